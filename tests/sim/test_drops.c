/* Rules L1 to L4: what the dead leave, where it lands, and dropped guns. */
#include "core/random.h"
#include "support/fixture.h"

static const char loot[] =
    "item 'coin' {} item 'gem' {} item 'key' { kind = 'key' } item 'lamp' { pack = 5 }"
    "ammo 'lead' {} item 'box' { kind = 'ammo', ammo = 'lead', amount = 25 }"
    "for i, id in ipairs { 'rifle', 'cannon', 'carbine' } do"
    "  weapon(id) { projectile = 'slug', ammo = 'lead', clip = 4 + 2 * i, pool = 60, interval = 0, "
    "reload = 0.1, heat = 0.1 } end "
    "item 'dropped' { kind = 'weapon' } patch.creature 'hero' { health = 1e6 }"
    "patch.mode 'bare' { bottomless = false, guns = 3, gun_item = 'dropped', weapon = 'rifle', "
    "limits = { items = 2000 } }";

static void slay(fixture *f, md_body_id victim, md_body_id killer)
{
    fixture_act(f, "slay", killer, victim);
    fixture_run(f, 1);
}

static void test_L1_a_creature_a_player_and_a_prop_each_drop_their_entries_in_order(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "%s local drops = { drop { item = 'gem' }, drop { item = 'coin' }, drop { item = 'key' } }"
        "patch.creature 'hero' { drops = drops } patch.creature 'dummy' { drops = drops }"
        "body 'crate' { prop = true } creature 'crate' { body = 'crate', drops = drops }",
        loot);
    md_body_id victims[] = {fixture_spawn(&f, "dummy", 300, 300),
                            fixture_spawn(&f, "crate", 600, 300), fixture_player(&f, 0)};
    static const char *const order[] = {"gem", "coin", "key"};
    for (size_t i = 0; i < MD_COUNT(victims); i++) {
        fixture_forget(&f);
        slay(&f, victims[i], 0);
        fixture_run(&f, 3);
        expect_equal("drops", fixture_count(&f, MD_EVENT_DROP, ANYBODY), 3);
        for (uint32_t n = 0; n < 3; n++)
            expect_equal(order[n], fixture_event(&f, MD_EVENT_DROP, ANYBODY, n).ref,
                         fixture_ref(&f, MD_KIND_ITEM, order[n]));
    }
    fixture_destroy(&f);
}

static void test_L2_an_entry_has_a_probability_and_a_condition_on_the_killer(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "%s patch.creature 'dummy' { drops = { drop { item = 'coin', when = chance(0.25) },"
        "  drop { item = 'gem', when = no(owns(other, 'cannon')) } } }",
        loot);
    md_body_id player = fixture_player(&f, 0);
    for (int i = 0; i < 400; i++) {
        if (i == 30) {
            fixture_give(&f, player, MD_KIND_WEAPON, "cannon");
            fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, 0);
        }
        slay(&f, fixture_spawn(&f, "dummy", 300, 300), player);
    }
    expect_between("by chance", fixture_lying(&f, "coin"), 70, 130);
    expect_equal("until the killer had a cannon", fixture_lying(&f, "gem"), 30);
    fixture_destroy(&f);
}

static void test_L2_a_possession_leaves_its_owner_for_the_ground(void **state)
{
    (void)state;
    fixture f =
        fixture_with("%s local all = { drop { possession = 'gun' }, drop { possession = 'keys' }, "
                     "drop { possession = 'pack' } }"
                     "patch.creature 'hero' { drops = all } patch.creature 'dummy' { drops = all }",
                     loot);
    md_body_id player = fixture_player(&f, 0);
    slay(&f, fixture_spawn(&f, "dummy", 300, 300), 0);
    expect_equal("from one that has nothing", md_view_item_count(f.world), 0);
    fixture_serve(&f, player, "key");
    fixture_serve(&f, player, "lamp");
    fixture_serve(&f, player, "lamp");
    slay(&f, player, 0);
    expect_equal("guns", fixture_lying(&f, "dropped"), 1);
    expect_equal("keys", fixture_lying(&f, "key"), 1);
    expect_equal("pack", fixture_lying(&f, "lamp"), 2);
    md_player_view left = md_view_player(f.world, 0);
    assert_false(left.weapon || left.keys[0] || left.pack[0].item || left.pack[0].count);
    fixture_destroy(&f);
}

static const char five_coins[] =
    "patch.creature 'dummy' { drops = group { count = 5, drop { item = 'coin' } } }";

static void test_L3_the_nth_drop_of_each_death_lands_at_the_nth_offset(void **state)
{
    (void)state;
    static const md_vec offsets[] = {{0, 0}, {30, 0}, {-30, 0}, {0, 30}, {0, -30}};
    fixture f = fixture_with("%s %s", loot, five_coins);
    fixture_act(&f, "slay", 0, fixture_spawn(&f, "dummy", 300, 300));
    slay(&f, fixture_spawn_facing(&f, "dummy", (md_vec){600, 300}, 2), 0);
    for (uint32_t i = 0; i < 10; i++) {
        md_vec want = md_add(offsets[i % 5], (md_vec){i < 5 ? 300 : 600, 300});
        expect_point("item", fixture_item(&f, "coin", i).position, want.x, want.y);
        expect_point("event", fixture_event(&f, MD_EVENT_DROP, ANYBODY, i).position, want.x,
                     want.y);
    }
    fixture_destroy(&f);
}

static void test_L3_a_drop_stays_clear_of_walls_and_ledges_and_then_falls(void **state)
{
    (void)state;
    fixture f = fixture_on("@....\n"
                           "..#..\n"
                           ".=.v.\n"
                           "..-..\n"
                           ".....",
                           "%s %s tile 'pit' { floor = -50 } sign('v', { tile = 'pit' })", loot,
                           five_coins);
    slay(&f, fixture_spawn(&f, "dummy", 100, 100), 0);
    expect_equal("over the pit", fixture_item(&f, "coin", 1).z, 0);
    fixture_run(&f, 30);
    static const struct {
        const char *name;
        md_vec at;
        double z;
    } cases[] = {{"at its feet", {100, 100}, 0},
                 {"in the pit", {130, 100}, -50},
                 {"below the ledge", {100, 100}, 0},
                 {"on the step", {100, 130}, 20},
                 {"short of the wall", {100, 92}, 0}};
    for (uint32_t i = 0; i < MD_COUNT(cases); i++) {
        expect_point(cases[i].name, fixture_item(&f, "coin", i).position, cases[i].at.x,
                     cases[i].at.y);
        expect_equal(cases[i].name, fixture_item(&f, "coin", i).z, cases[i].z);
    }
    fixture_destroy(&f);
}

static void test_L3_a_thrown_gun_lands_ahead_but_not_beyond_a_wall_or_up_a_ledge(void **state)
{
    (void)state;
    static const struct {
        const char *map;
        double x;
    } cases[] = {
        {".....\n.@...\n.....", 116}, {".....\n.@#..\n.....", 68}, {".....\n.@=..\n.....", 60}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_on(cases[i].map, "%s", loot);
        fixture_command(&f, 0, MD_COMMAND_DROP_GUN, 0);
        expect_point(cases[i].map, fixture_item(&f, "dropped", 0).position, cases[i].x, 60);
        fixture_destroy(&f);
    }
}

static void test_L4_clip_heat_and_a_share_of_the_reserve_travel_with_a_gun(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.mode 'bare' { handling = { cooling = 0 } }", loot);
    f.setup.players = 2;
    fixture_restart(&f);
    md_body_id player = fixture_player(&f, 0), friend = fixture_player(&f, 1);
    fixture_place(&f, friend, 300, 300);
    fixture_serve(&f, player, "box");
    fixture_give(&f, player, MD_KIND_WEAPON, "gun");
    fixture_give(&f, player, MD_KIND_WEAPON, "cannon");
    fixture_shoot(&f, 2000, 1000);
    fixture_shoot(&f, 2000, 1000);
    fixture_command(&f, 0, MD_COMMAND_DROP_GUN, 0);
    md_item_view item = fixture_item(&f, "dropped", 0);
    expect_equal("half of 25, in whole rounds", item.amount, 12);
    expect_equal("kept", fixture_reserve(&f, "lead"), 13);
    expect_equal("in hand", md_view_player(f.world, 0).weapon,
                 fixture_ref(&f, MD_KIND_WEAPON, "rifle"));
    fixture_place(&f, friend, item.position.x, item.position.y);
    fixture_run(&f, 1);
    md_player_view taker = md_view_player(f.world, 1);
    expect_equal("weapon", taker.weapon, fixture_ref(&f, MD_KIND_WEAPON, "cannon"));
    expect_equal("clip", taker.rounds, 6);
    expect_near("heat", taker.heat, 0.2);
    expect_equal("reserve", taker.reserve, 12);
    fixture_place(&f, friend, 300, 300);
    fixture_command(&f, 0, MD_COMMAND_DROP_GUN, 0);
    expect_equal("with the last gun of its class", fixture_item(&f, "dropped", 0).amount, 13);
    fixture_destroy(&f);
}

static void test_L4_a_creature_that_takes_a_gun_leaves_its_reserve_lying(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.body 'monster' { collects = { 'dropped' } }", loot);
    fixture_serve(&f, fixture_player(&f, 0), "box");
    fixture_aim(&f, 0, 2000, 1000);
    fixture_run(&f, 1);
    md_body_id dummy = fixture_spawn(&f, "dummy", 1056, 1000);
    fixture_command(&f, 0, MD_COMMAND_DROP_GUN, 0);
    expect_equal("taken", fixture_body(&f, dummy).weapon, fixture_ref(&f, MD_KIND_WEAPON, "rifle"));
    expect_equal("left lying", fixture_item(&f, "dropped", 0).amount, 25);
    fixture_walk(&f, 1, 0, 20);
    expect_equal("picked up again", fixture_reserve(&f, "lead"), 25);
    fixture_destroy(&f);
}

static void test_T7_a_gun_is_kept_when_there_is_no_room_to_put_it_down(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@.i\n"
        "...\n"
        "...",
        "%s patch.mode 'bare' { guns = 1, limits = { items = 1 } }"
        "item 'cannon' { kind = 'weapon', weapon = 'cannon' } sign('i', { item = 'cannon' })",
        loot);
    fixture_drop(&f, "coin", 60, 88);
    fixture_command(&f, 0, MD_COMMAND_DROP_GUN, 0);
    fixture_walk(&f, 1, 0, 40);
    expect_equal("in hand", md_view_player(f.world, 0).weapon,
                 fixture_ref(&f, MD_KIND_WEAPON, "rifle"));
    expect_equal("lying", fixture_lying(&f, "cannon"), 1);
    fixture_destroy(&f);
}

/* In clips, in reserves, on the ground and fired. */
static float all_rounds(const fixture *f)
{
    float rounds = 0;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_player_view player = md_view_player(f->world, i);
        rounds += (float)player.shots + player.reserves[fixture_ref(f, MD_KIND_AMMO, "lead")];
        for (size_t slot = 0; slot < MD_MAX_GUNS; slot++)
            rounds += player.guns[slot].rounds;
    }
    for (uint32_t row = 0; row < md_view_item_count(f->world); row++)
        rounds += md_view_item(f->world, row).amount + md_view_item(f->world, row).rounds;
    return rounds;
}

static void fumble(md_input *input, md_rng *rng)
{
    static const uint8_t commands[] = {MD_COMMAND_DROP_GUN, MD_COMMAND_SWITCH_GUN};
    if (!md_rng_chance(rng, 0.15f))
        return;
    input->move_x = (int8_t)md_rng_between(rng, -127, 127);
    input->move_y = (int8_t)md_rng_between(rng, -127, 127);
    input->aim_x = (int32_t)md_rng_below(rng, 200);
    input->buttons = md_rng_chance(rng, 0.02f) ? MD_BUTTON_FIRE : MD_BUTTON_RELOAD;
    input->command = commands[md_rng_below(rng, 2)];
    input->argument = (int32_t)md_rng_below(rng, 3);
}

static void test_L4_rounds_are_conserved_through_any_drops_pickups_and_deaths(void **state)
{
    (void)state;
    uint32_t seeds = fixture_sweep_size(24, 1000), pickups = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        fixture f = fixture_with(
            "%s patch.creature 'hero' { drops = group { count = 2, drop { possession = 'gun' } } }"
            "patch.mode 'bare' { width = 200, height = 200, guns = %u, limits = { items = %u }, "
            "every = { seconds = 1,"
            "  revive { to = 'fallen' }, damage { to = { who = 'players', pick = 'random' }, "
            "amount = 1e9 } } }",
            loot, seed % 3 + 1, seed % 4 ? 64 : 2);
        f.setup.players = MD_MAX_PLAYERS;
        f.setup.seed = seed;
        fixture_restart(&f);
        md_rng rng = md_rng_keyed(seed, 0);
        for (uint32_t i = 0; i < 3 * MD_MAX_PLAYERS; i++) {
            md_body_id player = fixture_player(&f, md_rng_below(&rng, MD_MAX_PLAYERS));
            fixture_give(&f, player, MD_KIND_ITEM, "box");
            fixture_give(&f, player, MD_KIND_WEAPON, i % 2 ? "cannon" : "carbine");
        }
        float rounds = all_rounds(&f);
        fixture_forget(&f);
        for (int tick = 0; tick < 600; tick++) {
            for (size_t i = 0; i < MD_MAX_PLAYERS; i++)
                fumble(&f.input[i], &rng);
            fixture_run(&f, 1);
            if (all_rounds(&f) != rounds)
                fail_msg("seed %u, tick %d: %g rounds of %g", seed, tick, (double)all_rounds(&f),
                         (double)rounds);
        }
        pickups += fixture_count(&f, MD_EVENT_PICKUP, ANYBODY);
        fixture_destroy(&f);
    }
    assert_true(pickups > 10 * seeds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_L1_a_creature_a_player_and_a_prop_each_drop_their_entries_in_order),
        cmocka_unit_test(test_L2_an_entry_has_a_probability_and_a_condition_on_the_killer),
        cmocka_unit_test(test_L2_a_possession_leaves_its_owner_for_the_ground),
        cmocka_unit_test(test_L3_the_nth_drop_of_each_death_lands_at_the_nth_offset),
        cmocka_unit_test(test_L3_a_drop_stays_clear_of_walls_and_ledges_and_then_falls),
        cmocka_unit_test(test_L3_a_thrown_gun_lands_ahead_but_not_beyond_a_wall_or_up_a_ledge),
        cmocka_unit_test(test_L4_clip_heat_and_a_share_of_the_reserve_travel_with_a_gun),
        cmocka_unit_test(test_L4_a_creature_that_takes_a_gun_leaves_its_reserve_lying),
        cmocka_unit_test(test_T7_a_gun_is_kept_when_there_is_no_room_to_put_it_down),
        cmocka_unit_test(test_L4_rounds_are_conserved_through_any_drops_pickups_and_deaths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
