/* Rules W: the trigger, heat, and where guns come from. */
#include "support/fixture.h"

static md_player_view first_player(const fixture *f)
{
    return md_view_player(f->world, 0);
}

static float angle_of(md_vec v)
{
    return md_atan2(v.y, v.x);
}

static void test_W1_a_weapon_behaves_as_it_is_defined(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "ammo 'darts' {} projectile 'dart' {}"
        "weapon 'blowpipe' { name = 'Blowpipe', ammo = 'darts', clip = 3, pool = 30,"
        "  interval = 0.25, pellets = 2, projectile = 'dart', heat = 0.3, reload = 2 }");
    md_body_id player = fixture_player(&f, 0);
    fixture_give(&f, player, MD_KIND_WEAPON, "blowpipe");
    fixture_shoot(&f, 2000, 1000);
    expect_equal("clip", first_player(&f).clip, 3);
    expect_near("interval", first_player(&f).cooldown, 0.25);
    expect_within("heat", first_player(&f).heat, 0.3, 0.01);
    expect_equal("pellets", md_view_shot_count(f.world), 2);
    expect_equal("projectile", md_view_shot(f.world, 1).projectile,
                 fixture_ref(&f, MD_KIND_PROJECTILE, "dart"));

    /* These two events name the weapon, which is how its sounds get played. */
    md_ref blowpipe = fixture_ref(&f, MD_KIND_WEAPON, "blowpipe");
    expect_equal("fire events", fixture_count(&f, MD_EVENT_FIRE, player), 1);
    expect_equal("fired", fixture_event(&f, MD_EVENT_FIRE, player, 0).cause.ref, blowpipe);
    f.input[0].buttons = MD_BUTTON_RELOAD;
    fixture_run(&f, 1);
    expect_equal("reloaded", fixture_event(&f, MD_EVENT_RELOAD, player, 0).ref, blowpipe);
    expect_near("reload", fixture_event(&f, MD_EVENT_RELOAD, player, 0).amount, 2);
    fixture_destroy(&f);
}

static void test_W2_a_shot_spends_a_round_raises_the_count_and_knows_its_owner(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    f.setup.players = 2;
    fixture_restart(&f);
    f.input[1].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 1);
    expect_equal("rounds", md_view_player(f.world, 1).rounds, 4);
    expect_equal("shots", md_view_player(f.world, 1).shots, 1);
    expect_equal("the other's rounds", first_player(&f).rounds, 5);
    expect_equal("owner", md_view_shot(f.world, 0).owner, fixture_player(&f, 1));
    assert_true(md_view_shot(f.world, 0).from_player);
    fixture_destroy(&f);
}

static void test_W2_the_trigger_does_nothing_during_a_cooldown_of_whole_ticks(void **state)
{
    (void)state;
    static const struct {
        const char *interval;
        int ticks;
    } cases[] = {{"0", 1}, {"0.05", 3}, {"0.1", 6}, {"0.11", 7}, {"0.6", 36}, {"0.7117", 43}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("patch.weapon 'gun' { interval = %s }", cases[i].interval);
        f.input[0].buttons = MD_BUTTON_FIRE;
        fixture_run(&f, 1);
        for (int shot = 0; shot < 4; shot++)
            expect_equal(cases[i].interval, fixture_run_until(&f, MD_EVENT_FIRE, 99),
                         cases[i].ticks);
        fixture_destroy(&f);
    }
}

static void test_W2_an_empty_clip_reloads_and_nothing_fires_meanwhile(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    f.input[0].buttons = MD_BUTTON_FIRE;
    assert_true(fixture_run_until(&f, MD_EVENT_RELOAD, 31));
    fixture_run(&f, 59);
    expect_equal("shots", first_player(&f).shots, 5);
    expect_equal("rounds", first_player(&f).rounds, 0);
    expect_equal("reloads", fixture_count(&f, MD_EVENT_RELOAD, ANYBODY), 1);
    fixture_destroy(&f);
}

static void test_W2_only_a_status_lets_a_gun_fire_during_a_reload(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'reckless' { stats = { fire_reloading = true } }");
    fixture_shoot(&f, 0, 0);
    f.input[0].buttons = MD_BUTTON_RELOAD;
    fixture_run(&f, 10);
    fixture_shoot(&f, 0, 0);
    expect_equal("without it", first_player(&f).shots, 1);
    fixture_grant(&f, fixture_player(&f, 0), "reckless");
    fixture_shoot(&f, 0, 0);
    fixture_shoot(&f, 0, 0);
    expect_equal("with it, and the cooldown", first_player(&f).shots, 2);
    expect_equal("rounds", first_player(&f).rounds, 4);
    assert_true(first_player(&f).reloading);
    fixture_destroy(&f);
}

static void test_W2_a_shot_may_spend_a_fraction_of_a_round(void **state)
{
    (void)state;
    static const struct {
        const char *cost;
        uint32_t shots;
    } cases[] = {{"0.25", 20}, {"0.1", 50}, {"2", 3}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("patch.weapon 'gun' { cost = %s, interval = 0 }", cases[i].cost);
        f.input[0].buttons = MD_BUTTON_FIRE;
        assert_true(fixture_run_until(&f, MD_EVENT_RELOAD, 99));
        expect_equal(cases[i].cost, first_player(&f).shots, cases[i].shots);
        expect_equal("rounds left", first_player(&f).rounds, 0);
        fixture_destroy(&f);
    }
}

typedef struct {
    float low, high;
} range;

/* The angles of all shots in flight. */
static range fan(const fixture *f)
{
    range angles = {MD_PI, -MD_PI};
    for (uint32_t row = 0; row < md_view_shot_count(f->world); row++) {
        float angle = angle_of(md_view_shot(f->world, row).direction);
        angles = (range){md_min(angles.low, angle), md_max(angles.high, angle)};
    }
    return angles;
}

static void test_W2_pellets_spread_about_the_aim_each_at_its_own_speed(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.weapon 'gun' { pellets = 200, spread = 0.2, pellet_speed = random(1, 2) }");
    fixture_shoot(&f, 1000, 1500);
    expect_between("leftmost", fan(&f).low - MD_PI / 2, -0.201, -0.18);
    expect_between("rightmost", fan(&f).high - MD_PI / 2, 0.18, 0.201);
    uint32_t fast = 0;
    for (uint32_t row = 0; row < 200; row++) {
        expect_between("speed", md_view_shot(f.world, row).speed, 600, 1200);
        fast += md_view_shot(f.world, row).speed > 900;
    }
    expect_between("the faster half", fast, 70, 130);
    fixture_destroy(&f);
}

static void test_W2_an_arc_fans_the_pellets_evenly(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { pellets = 5, arc = 1 }");
    fixture_shoot(&f, 1000, 1500);
    for (uint32_t row = 0; row < 5; row++)
        expect_within("a pellet's turn", angle_of(md_view_shot(f.world, row).direction) - MD_PI / 2,
                      0.25 * row - 0.5, 1e-4);
    fixture_destroy(&f);
}

static void test_W3_one_round_fires_all_the_pellets(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { clip = 8, interval = 0.6, pellets = 8 }"
                             "patch.projectile 'slug' { speed = 1 }");
    f.input[0].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 1 + 7 * 36);
    expect_equal("rounds", first_player(&f).rounds, 0);
    expect_equal("shots", first_player(&f).shots, 8);
    expect_equal("pellets", md_view_shot_count(f.world), 64);
    fixture_destroy(&f);
}

static void test_W4_firing_adds_heat_up_to_a_limit_and_it_fades(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { handling = { min_heat = 0.01 } }"
                             "patch.weapon 'gun' { heat = 0.2, interval = 0 }");
    expect_near("at rest", first_player(&f).heat, 0.01);
    fixture_shoot(&f, 0, 0);
    expect_near("one shot", first_player(&f).heat, 0.21);
    for (int i = 0; i < 3; i++)
        fixture_shoot(&f, 0, 0);
    expect_near("the most", first_player(&f).heat, 0.48);
    fixture_run(&f, 30);
    expect_near("half a second on", first_player(&f).heat, 0.28);
    fixture_run(&f, 60);
    expect_near("cold", first_player(&f).heat, 0.01);
    fixture_destroy(&f);
}

static void test_W4_heat_widens_the_spread(void **state)
{
    (void)state;
    static const float heats[] = {0, 0.1f, 0.4f};
    for (size_t i = 0; i < MD_COUNT(heats); i++) {
        fixture f = fixture_with("patch.mode 'bare' { handling = { min_heat = %g } }"
                                 "patch.projectile 'slug' { speed = 1 }"
                                 "patch.weapon 'gun' { clip = 999, interval = 0 }",
                                 (double)heats[i]);
        f.input[0] = (md_input){.buttons = MD_BUTTON_FIRE, .aim_x = 1400, .aim_y = 1000};
        fixture_run(&f, 400);
        float widest = heats[i] / 2;
        expect_near("circle", first_player(&f).spread, 400 * widest);
        expect_between("leftmost", -fan(&f).low, 0.75f * widest, 1.05f * widest);
        expect_between("rightmost", fan(&f).high, 0.75f * widest, 1.05f * widest);
        fixture_destroy(&f);
    }
}

static void test_W4_bites_add_heat(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { handling = { from_bites = 0.01 } }"
                             "creature 'biter' { body = 'monster', bite = 20 }");
    fixture_spawn(&f, "biter", 978, 1000);
    fixture_run(&f, 1);
    expect_near("heat", first_player(&f).heat, 0.2);
    fixture_destroy(&f);
}

static void
test_W5_a_class_holds_its_largest_pool_and_bottomless_reserves_never_run_out(void **state)
{
    (void)state;
    fixture f = fixture_with("ammo 'lead' {}"
                             "patch.weapon 'gun' { ammo = 'lead', pool = 6, reload = 0.1 }"
                             "weapon 'big' { projectile = 'slug', ammo = 'lead', pool = 9 }");
    expect_equal("capacity", f.defs->ammo[fixture_ref(&f, MD_KIND_AMMO, "lead")].capacity, 9);
    f.input[0].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 600);
    assert_true(first_player(&f).shots > 70);
    assert_true(first_player(&f).reserve < 0);
    fixture_destroy(&f);
}

static void test_W5_a_mode_sets_how_many_guns_one_carries(void **state)
{
    (void)state;
    for (int guns = 1; guns <= 2; guns++) {
        fixture f = fixture_with("patch.mode 'bare' { guns = %d }"
                                 "weapon 'rifle' { projectile = 'slug', clip = 30 }",
                                 guns);
        fixture_shoot(&f, 0, 0);
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_WEAPON, "rifle");
        expect_equal("the new gun's rounds", first_player(&f).rounds, 30);
        fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, 0);
        expect_equal("rounds in the first slot", first_player(&f).rounds, guns == 1 ? 30 : 4);
        fixture_command(&f, 0, MD_COMMAND_SWITCH_GUN, 1);
        expect_equal("rounds in the last slot", first_player(&f).rounds, 30);
        fixture_destroy(&f);
    }
}

static void test_W6_a_new_gun_arrives_full_and_ready(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { interval = 5 }"
                             "weapon 'rifle' { projectile = 'slug', clip = 30 }"
                             "item 'crate' { kind = 'weapon', weapon = 'rifle' }");
    fixture_shoot(&f, 0, 0);
    f.input[0].buttons = MD_BUTTON_RELOAD;
    fixture_run(&f, 5);
    assert_true(first_player(&f).reloading && first_player(&f).cooldown > 0);
    fixture_give(&f, fixture_player(&f, 0), MD_KIND_ITEM, "crate");
    expect_equal("rounds", first_player(&f).rounds, 30);
    assert_false(first_player(&f).reloading);
    fixture_shoot(&f, 0, 0);
    expect_equal("shots", first_player(&f).shots, 2);
    fixture_destroy(&f);
}

static uint32_t times_dropped(const fixture *f, const char *weapon)
{
    uint32_t count = 0;
    for (uint32_t row = 0; row < md_view_item_count(f->world); row++)
        count += md_view_item(f->world, row).weapon == fixture_ref(f, MD_KIND_WEAPON, weapon);
    return count;
}

static void test_W6_random_drops_come_from_the_available_weapons(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.mode 'bare' { weapons = { 'listed' }, limits = { items = 400 } }"
        "weapon 'free' { projectile = 'slug' }"
        "weapon 'secret' { projectile = 'slug', secret = true }"
        "for _, id in ipairs { 'listed', 'earned', 'locked' } do"
        "  weapon(id) { projectile = 'slug', locked = true } end "
        "item 'crate' { kind = 'weapon' }"
        "script 'rain' { group { count = 300, drop { item = 'crate', x = 99, y = 99 } } }");
    md_cause earned = fixture_cause(&f, MD_KIND_WEAPON, "earned");
    f.setup.unlocks.items = &earned;
    f.setup.unlocks.count = 1;
    fixture_restart(&f);
    fixture_act(&f, "rain", 0, 0);
    expect_between("without a lock", times_dropped(&f, "free"), 50, 130);
    expect_between("in the mode's list", times_dropped(&f, "listed"), 50, 130);
    expect_between("unlocked", times_dropped(&f, "earned"), 50, 130);
    expect_equal("locked", times_dropped(&f, "locked"), 0);
    expect_equal("secret", times_dropped(&f, "secret"), 0);

    f.setup.all_unlocked = true;
    fixture_restart(&f);
    fixture_act(&f, "rain", 0, 0);
    expect_between("with all unlocked", times_dropped(&f, "locked"), 35, 110);
    expect_equal("still secret", times_dropped(&f, "secret"), 0);
    fixture_destroy(&f);
}

static void test_W6_with_no_weapon_available_none_drops(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { secret = true } item 'crate' { kind = 'weapon' }"
                             "script 'lay' { drop { item = 'crate' } }");
    fixture_act(&f, "lay", 0, 0);
    expect_equal("items", md_view_item_count(f.world), 0);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_W1_a_weapon_behaves_as_it_is_defined),
        cmocka_unit_test(test_W2_a_shot_spends_a_round_raises_the_count_and_knows_its_owner),
        cmocka_unit_test(test_W2_the_trigger_does_nothing_during_a_cooldown_of_whole_ticks),
        cmocka_unit_test(test_W2_an_empty_clip_reloads_and_nothing_fires_meanwhile),
        cmocka_unit_test(test_W2_only_a_status_lets_a_gun_fire_during_a_reload),
        cmocka_unit_test(test_W2_a_shot_may_spend_a_fraction_of_a_round),
        cmocka_unit_test(test_W2_pellets_spread_about_the_aim_each_at_its_own_speed),
        cmocka_unit_test(test_W2_an_arc_fans_the_pellets_evenly),
        cmocka_unit_test(test_W3_one_round_fires_all_the_pellets),
        cmocka_unit_test(test_W4_firing_adds_heat_up_to_a_limit_and_it_fades),
        cmocka_unit_test(test_W4_heat_widens_the_spread),
        cmocka_unit_test(test_W4_bites_add_heat),
        cmocka_unit_test(
            test_W5_a_class_holds_its_largest_pool_and_bottomless_reserves_never_run_out),
        cmocka_unit_test(test_W5_a_mode_sets_how_many_guns_one_carries),
        cmocka_unit_test(test_W6_a_new_gun_arrives_full_and_ready),
        cmocka_unit_test(test_W6_random_drops_come_from_the_available_weapons),
        cmocka_unit_test(test_W6_with_no_weapon_available_none_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
