/* The bot among walls, liquids, doors and lifts, and with more than one thing in its hands. */
#include "bot/bot.h"
#include "support/fixture.h"

#include <stdio.h>

#define SECONDS MD_TICK_RATE

/* Signs: * a bonus, k a key, X the exit, z an enemy, c a crate, o a barrel. */
static const char things[] =
    "item 'bonus' {} sign('*', { item = 'bonus' }) "
    "item 'key' { kind = 'key' } sign('k', { item = 'key' }) "
    "area 'exit' { on = { enter = { end_level { won = true } } } } sign('X', { area = 'exit' }) "
    "sign('z', { creature = 'dummy' }) "
    "body 'thing' { prop = true, radius = 16 } "
    "creature 'crate' { body = 'thing', health = 30 } sign('c', { creature = 'crate' }) "
    "creature 'barrel' { body = 'thing', health = 30, "
    "  on = { death = { blast { radius = 100, amount = 40 } } } } "
    "sign('o', { creature = 'barrel' }) ";

static const char acid[] = "patch.liquid 'water' { damage = { per_second = 10 } }";

static fixture open_map(const char *map, const char *lua)
{
    return fixture_on(map, "%s %s", things, lua);
}

/* With a new bot, until the ticks pass or the run ends. */
static md_outcome play(fixture *f, int ticks)
{
    md_bot *bot = md_bot_create(MD_BOT_DEFAULT, 0, f->setup.seed);
    assert_non_null(bot);
    for (int tick = 0; tick < ticks && md_view_run(f->world).outcome == MD_RUNNING; tick++) {
        f->input[0] = md_bot_play(bot, f->world);
        fixture_run(f, 1);
    }
    md_bot_destroy(bot);
    return md_view_run(f->world).outcome;
}

static float harm_to(const fixture *f)
{
    return fixture_damage_taken(f, fixture_player(f, 0));
}

static void test_it_finds_its_way_unharmed_to_a_bonus(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"wall", "###"}, {"ledge", "==="}, {"acid", "~~~"}, {"barrels", "ooo"}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        /* The hollow of a U faces it, well inside an arena. */
        static const char blank[] = "..............\n..............\n..............\n"
                                    "..............\n";
        char map[256];
        snprintf(map, sizeof map,
                 "%s.....%s......\n.......%c......\n....@..%c.*....\n.......%c......\n"
                 ".....%s......\n%s",
                 blank, cases[i][1], *cases[i][1], *cases[i][1], *cases[i][1], cases[i][1], blank);
        fixture f = open_map(map, acid);
        play(&f, 8 * SECONDS);
        expect_equal(cases[i][0], fixture_lying(&f, "bonus"), 0);
        expect_equal("harm", harm_to(&f), 0);
        expect_equal("shots", md_view_player(f.world, 0).shots, 0);
        fixture_destroy(&f);
    }
}

static void test_it_wades_through_acid_for_the_exit_but_not_for_a_bonus(void **state)
{
    (void)state;
    fixture f = open_map("*~~..@.X", acid);
    assert_int_equal(play(&f, 10 * SECONDS), MD_WON);
    expect_equal("harm", harm_to(&f), 0);
    fixture_destroy(&f);

    f = open_map("@.~~.X", acid);
    assert_int_equal(play(&f, 10 * SECONDS), MD_WON);
    expect_between("harm", harm_to(&f), 6, 8);
    fixture_destroy(&f);
}

static void test_it_shoots_what_is_in_the_open_and_not_at_walls(void **state)
{
    (void)state;
    fixture f = open_map("z#............\n##.@..........\n##............", "");
    play(&f, 3 * SECONDS);
    expect_equal("shots at the hidden one", md_view_player(f.world, 0).shots, 0);
    md_body_id far = fixture_spawn(&f, "dummy", 540, 60);
    play(&f, 3 * SECONDS);
    assert_true(fixture_damage_taken(&f, far) > 0.0f);
    fixture_destroy(&f);
}

static void test_it_holds_its_fire_past_a_barrel_beside_it(void **state)
{
    (void)state;
    fixture f = open_map("@o....z", "patch.creature 'hero' { speed = 0 }");
    play(&f, 3 * SECONDS);
    expect_equal("shots", md_view_player(f.world, 0).shots, 0);
    fixture_destroy(&f);
}

static void test_it_finishes_levels(void **state)
{
    (void)state;
    static const char opener[] = "patch.area 'door' { automatic = false } "
                                 "local open = { operate { area = 'door' } } "
                                 "patch.area 'switch' { on = { press = open } } patch.area 'plate' "
                                 "{ on = { enter = open } }";
    static const struct {
        const char *name, *map, *lua;
    } cases[] = {
        {"a door", "@..D..X", ""},
        {"a key off the screen", "k.......................................@.D.X",
         "patch.area 'door' { key = 'key' }"},
        {"a maze",
         "@#.......................................\n"
         ".#.#####################################.\n"
         "...#X....................................",
         ""},
        {"a switch", "S..@..D.X", opener},
        {"a switch far from its door", "S.......................................@.D.X", opener},
        {"a plate", "P..@..D.X", opener},
        {"a door that opens in its own time", "@......D.X",
         "patch.area 'door' { automatic = false } "
         "patch.mode 'bare' { every = { { seconds = 20, operate { area = 'door' } } } }"},
        {"a door that opens on a kill", "z....#..\n.###.#..\n....@D.X",
         "patch.area 'door' { automatic = false } "
         "patch.creature 'dummy' { health = 30, on = { death = { operate { area = 'door' } } } }"},
        {"a lift", "@..L==.X", "patch.area 'lift' { automatic = true, wait = 1 }"},
        {"a lift with a switch", "###S####\n@..L==.X",
         "patch.area 'switch' { on = { press = { operate { area = 'lift' } } } }"},
        {"a crate in the way", "@...c..X", ""},
        {"a barrel in the way", "....@o..X", ""},
        {"a trap", "@.P.X\n.....",
         "patch.area 'plate' { on = { enter = { end_level { won = false } } } }"},
        {"a bonus that keeps coming back", "*@.....X", "patch.item 'bonus' { respawn = 0.3 }"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = open_map(cases[i].map, cases[i].lua);
        expect_equal(cases[i].name, play(&f, 60 * SECONDS), MD_WON);
        expect_equal(cases[i].name, harm_to(&f), 0);
        fixture_destroy(&f);
    }
}

static void test_it_knows_nothing_of_the_map_off_the_screen(void **state)
{
    (void)state;
    static const char *const maps[] = {"X....................@.....................",
                                       ".....................@....................X"};
    float x[2];
    for (size_t i = 0; i < 2; i++) {
        fixture f = open_map(maps[i], "");
        play(&f, 1 * SECONDS);
        x[i] = fixture_body(&f, fixture_player(&f, 0)).position.x;
        assert_int_equal(play(&f, 30 * SECONDS), MD_WON);
        fixture_destroy(&f);
    }
    expect_equal("where it first went", x[0], x[1]);
}

static void test_it_passes_by_an_item_that_it_would_not_take(void **state)
{
    (void)state;
    fixture f = fixture_with("item 'charm' { pack = 1 }");
    md_body_id hero = fixture_player(&f, 0);
    fixture_give(&f, hero, MD_KIND_ITEM, "charm");
    fixture_drop(&f, "charm", 1100, 1000);
    play(&f, 2 * SECONDS);
    expect_point("place", fixture_body(&f, hero).position, 1000, 1000);
    fixture_destroy(&f);
}

static void test_it_bites_when_it_can_only_bite(void **state)
{
    (void)state;
    fixture f =
        open_map("@.#..z\n......", "status 'jaws' { stats = { melee_only = 1, bite = 9 } }");
    fixture_grant(&f, fixture_player(&f, 0), "jaws");
    play(&f, 5 * SECONDS);
    assert_true(fixture_count(&f, MD_EVENT_BITE, fixture_player(&f, 0)) >= 2);
    fixture_destroy(&f);
}

static void test_it_holds_its_best_gun_that_has_rounds(void **state)
{
    (void)state;
    fixture f = fixture_with("ammo 'scarce' {} patch.mode 'bare' { guns = 2, bottomless = false } "
                             "weapon 'cannon' { projectile = 'slug', ammo = 'scarce', clip = 3, "
                             "  pool = 3, interval = 0.1, pellets = 9 }");
    md_body_id hero = fixture_player(&f, 0);
    fixture_give(&f, hero, MD_KIND_WEAPON, "cannon");
    fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, 0);
    fixture_spawn(&f, "dummy", 1300, 1000);
    play(&f, 3 * SECONDS);
    assert_int_equal(fixture_event(&f, MD_EVENT_FIRE, hero, 0).cause.ref,
                     fixture_ref(&f, MD_KIND_WEAPON, "cannon"));
    md_player_view player = md_view_player(f.world, 0);
    expect_equal("rounds in the cannon", player.guns[1].rounds, 0);
    expect_equal("slot in hand", player.hand, 0);
    assert_true(player.shots > 3);
    fixture_destroy(&f);
}

static void test_it_throws_grenades_at_crowds_that_are_not_too_near(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int enemies;
        float distance;
        uint32_t left;
    } cases[] = {{"a crowd", 5, 250, 0}, {"one", 1, 250, 1}, {"a crowd at hand", 5, 80, 1}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with(
            "ammo 'bombs' {} projectile 'bomb' { speed = 500, seconds = 0.8, lobbed = true, "
            "  on = { finish = { blast { radius = 100, amount = 1e5 } } } } "
            "weapon 'bomb' { projectile = 'bomb', ammo = 'bombs', clip = 1, pool = 5 } "
            "patch.mode 'bare' { grenade = 'bomb' } patch.creature 'hero' { speed = 0 }");
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_WEAPON, "bomb");
        for (int n = 0; n < cases[i].enemies; n++)
            fixture_spawn(&f, "dummy", 1000 + cases[i].distance, 960 + 20 * (float)n);
        play(&f, 2 * SECONDS);
        expect_equal(cases[i].name, md_view_player(f.world, 0).grenades, cases[i].left);
        expect_equal("kills", md_view_run(f.world).kills, cases[i].left ? 0 : cases[i].enemies);
        expect_equal("harm", harm_to(&f), 0);
        fixture_destroy(&f);
    }
}

static void test_it_keeps_each_powerup_in_its_pack_until_it_is_needed(void **state)
{
    (void)state;
    fixture f =
        fixture_with("item 'salve' { pack = 1, on = { pickup = { heal { amount = 70 } } } } "
                     "status 'fury' { seconds = 9 } item 'fury' { pack = 2, statuses = {'fury'} } "
                     "script 'maul' { damage { to = 'self', amount = 70 } }");
    md_body_id hero = fixture_player(&f, 0);
    fixture_give(&f, hero, MD_KIND_ITEM, "salve");
    fixture_give(&f, hero, MD_KIND_ITEM, "fury");
    fixture_give(&f, hero, MD_KIND_ITEM, "fury");
    play(&f, 1 * SECONDS);
    expect_equal("uses in peace", fixture_count(&f, MD_EVENT_USE, hero), 0);

    fixture_act(&f, "maul", hero, 0);
    play(&f, 1 * SECONDS);
    expect_equal("harm", harm_to(&f), 0);
    expect_equal("fury when hurt", fixture_wears(&f, hero, "fury"), 0);

    for (int n = 0; n < 8; n++)
        fixture_spawn(&f, "dummy", 1060, 930 + 20 * (float)n);
    play(&f, 2 * SECONDS);
    expect_equal("fury when beset", fixture_wears(&f, hero, "fury"), 1);
    expect_equal("uses", fixture_count(&f, MD_EVENT_USE, hero), 2);
    fixture_destroy(&f);
}

static void test_it_finishes_the_proving_ground(void **state)
{
    (void)state;
    fixture f = fixture_base("campaign", "");
    f.setup.level = fixture_ref(&f, MD_KIND_LEVEL, "proving_ground");
    f.setup.invulnerable = true;
    for (f.setup.seed = 1; f.setup.seed <= 3; f.setup.seed++) {
        fixture_restart(&f);
        assert_int_equal(play(&f, 300 * SECONDS), MD_WON);
    }
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_finds_its_way_unharmed_to_a_bonus),
        cmocka_unit_test(test_it_wades_through_acid_for_the_exit_but_not_for_a_bonus),
        cmocka_unit_test(test_it_shoots_what_is_in_the_open_and_not_at_walls),
        cmocka_unit_test(test_it_holds_its_fire_past_a_barrel_beside_it),
        cmocka_unit_test(test_it_finishes_levels),
        cmocka_unit_test(test_it_knows_nothing_of_the_map_off_the_screen),
        cmocka_unit_test(test_it_passes_by_an_item_that_it_would_not_take),
        cmocka_unit_test(test_it_bites_when_it_can_only_bite),
        cmocka_unit_test(test_it_holds_its_best_gun_that_has_rounds),
        cmocka_unit_test(test_it_throws_grenades_at_crowds_that_are_not_too_near),
        cmocka_unit_test(test_it_keeps_each_powerup_in_its_pack_until_it_is_needed),
        cmocka_unit_test(test_it_finishes_the_proving_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
