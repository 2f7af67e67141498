/* The base game's bonuses and statuses. */
#include "base/range.h"

/* How many ticks pass before the body, or for id 0 the world, no longer wears the status. */
static int ticks_worn(fixture *f, md_body_id id, const char *status)
{
    int ticks = 0;
    for (; fixture_wears(f, id, status) > 0 && ticks < 60 * MD_TICK_RATE; ticks++)
        fixture_run(f, 1);
    return ticks;
}

static void test_X4_a_medikit_heals_50_up_to_100(void **state)
{
    (void)state;
    fixture f = range_open();
    range_wound(&f, range_player(&f), 70.0f);
    range_bonus(&f, "medikit");
    expect_equal("the first", fixture_body(&f, range_player(&f)).health, 80);
    range_bonus(&f, "medikit");
    expect_equal("the second", fixture_body(&f, range_player(&f)).health, 100);
    fixture_destroy(&f);
}

static void test_X4_timed_bonuses_last_their_seconds(void **state)
{
    (void)state;
    static const struct {
        const char *id;
        bool on_world;
        int seconds;
    } cases[] = {
        {"speed", false, 8},      {"fire_bullets", false, 4},     {"freeze", true, 5},
        {"shield", false, 7},     {"overdrive", true, 10},        {"terror", true, 8},
        {"slow_motion", true, 6}, {"double_experience", true, 6},
    };
    fixture f = range_open();
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        range_bonus(&f, cases[i].id);
        md_body_id wearer = cases[i].on_world ? 0 : range_player(&f);
        expect_equal(cases[i].id, ticks_worn(&f, wearer, cases[i].id),
                     cases[i].seconds * MD_TICK_RATE);
    }
    fixture_destroy(&f);
}

static void test_X4_freeze_stops_every_enemy(void **state)
{
    (void)state;
    fixture f = range_open();
    md_body_id lizard = range_spawn(&f, "lizard", 900.0f);
    range_spawn(&f, "biter", -35.0f);
    range_spawn(&f, "spider_den", 500.0f);
    range_bonus(&f, "freeze");
    md_body_id latecomer = range_spawn(&f, "trooper", 200.0f);
    fixture_run(&f, 5 * MD_TICK_RATE - 1);
    expect_point("the lizard", fixture_body(&f, lizard).position, RANGE_X + 900, RANGE_Y);
    expect_point("the latecomer", fixture_body(&f, latecomer).position, RANGE_X + 200, RANGE_Y);
    expect_equal("wounds", fixture_damage_taken(&f, range_player(&f)), 0);
    expect_equal("creatures", md_view_run(f.world).spawned, 4);
    expect_within("the player's speed", range_walk(&f, 1), 100, 0.01);
    fixture_run(&f, 30);
    assert_true(fixture_body(&f, lizard).position.x < RANGE_X + 890.0f);
    fixture_destroy(&f);
}

static void test_P3_speed_is_half_as_fast_again(void **state)
{
    (void)state;
    fixture f = range_open();
    range_bonus(&f, "speed");
    expect_within("speed", range_walk(&f, 60), 150, 0.01);
    fixture_destroy(&f);
}

static void test_fire_bullets_are_free_fast_and_piercing(void **state)
{
    (void)state;
    fixture f = range_open();
    range_fire(&f, 1);
    fixture_run(&f, 90);
    range_bonus(&f, "fire_bullets");
    md_body_id first = range_spawn(&f, "straw", 60.0f);
    md_body_id second = range_spawn(&f, "dummy", 120.0f);
    expect_near("the second in line", range_hit(&f, second), 238);
    assert_false(fixture_alive(&f, first));
    range_fire(&f, 90);
    expect_equal("a shot every 0.14 s", range_gunner(&f).shots, 2 + 10);
    expect_equal("rounds", range_gunner(&f).rounds, 10);
    fixture_destroy(&f);
}

static void test_fire_bullets_keep_a_shotguns_pellets_and_pace(void **state)
{
    (void)state;
    fixture f = range_open();
    range_equip(&f, "shotgun");
    range_bonus(&f, "fire_bullets");
    range_fire(&f, 1);
    expect_equal("pellets", md_view_shot_count(f.world), 8);
    expect_equal("kind", md_view_shot(f.world, 0).projectile,
                 fixture_ref(&f, MD_KIND_PROJECTILE, "fire_bullet"));
    range_fire(&f, 35);
    expect_equal("shots", range_gunner(&f).shots, 1);
    fixture_destroy(&f);
}

static void test_chain_lightning_jumps_32_times_over_close_neighbours(void **state)
{
    (void)state;
    fixture f = range_open();
    md_body_id first = range_spawn(&f, "dummy", 100.0f);
    md_body_id second = range_spawn(&f, "dummy", 300.0f);
    md_body_id close = fixture_spawn(&f, "dummy", RANGE_X + 100.0f, RANGE_Y + 60.0f);
    range_bonus(&f, "chain_lightning");
    fixture_run(&f, 20 * MD_TICK_RATE);
    expect_equal("the first hit", fixture_event(&f, MD_EVENT_IMPACT, ANYBODY, 0).subject, first);
    expect_equal("the second", fixture_event(&f, MD_EVENT_IMPACT, ANYBODY, 1).subject, second);
    expect_equal("hits", fixture_count(&f, MD_EVENT_IMPACT, ANYBODY), 1 + 32);
    assert_true(fixture_damage_taken(&f, close) >= 25.0f);
    fixture_destroy(&f);
}

static void test_a_nuke_kills_what_is_near(void **state)
{
    (void)state;
    fixture f = range_with("patch.projectile 'gauss_slug' { ghost = true }\n"
                           "patch.projectile 'pistol_round' { ghost = true }");
    md_body_id near = range_spawn(&f, "straw", 200.0f);
    md_body_id far = range_spawn(&f, "straw", 300.0f);
    range_bonus(&f, "nuke");
    expect_between("shrapnel", md_view_shot_count(f.world), 4 + 2, 7 + 2);
    fixture_run(&f, 1);
    assert_false(fixture_alive(&f, near));
    expect_equal("the far one", fixture_damage_taken(&f, far), 0);
    expect_equal("the player", fixture_damage_taken(&f, range_player(&f)), 0);
    fixture_destroy(&f);
}

static void test_the_other_bonuses_do_what_they_say(void **state)
{
    (void)state;
    fixture f = range_open();
    md_body_id player = range_player(&f);
    range_bonus(&f, "plasma_burst");
    expect_equal("Plasma Burst", md_view_shot_count(f.world), 16);
    range_bonus(&f, "points");
    assert_true(range_xp(&f) == 28 || range_xp(&f) == 56);
    range_bonus(&f, "shield");
    range_spawn(&f, "biter", -35.0f);
    fixture_run(&f, 120);
    expect_equal("Shield", fixture_damage_taken(&f, player), 0);
    range_bonus(&f, "terror");
    md_body_id weak = range_spawn(&f, "straw", 35.0f);
    range_bonus(&f, "overdrive");
    range_bonus(&f, "slow_motion");
    fixture_run(&f, 5);
    assert_false(fixture_alive(&f, weak));
    expect_near("Overdrive", md_view_stat(f.world, player, MD_STAT_INTERVAL), 1 / 1.5);
    expect_near("Slow Motion", md_view_run(f.world).time_scale, 0.3);
    fixture_destroy(&f);
}

static void test_S1_burning_and_poison_take_health(void **state)
{
    (void)state;
    fixture f = range_open();
    md_body_id burnt = range_spawn(&f, "dummy", 100.0f);
    md_body_id poisoned = range_spawn(&f, "dummy", 200.0f);
    fixture_grant(&f, burnt, "burning");
    fixture_grant(&f, poisoned, "poison");
    fixture_run(&f, 10 * MD_TICK_RATE);
    expect_within("burning, for 4 s", fixture_damage_taken(&f, burnt), 80, 0.5);
    expect_within("poison, for good", fixture_damage_taken(&f, poisoned), 600, 0.5);
    fixture_destroy(&f);
}

static void test_S1_speed_and_rage_make_a_body_stronger(void **state)
{
    (void)state;
    fixture f = range_open();
    md_body_id dummy = range_target(&f, "dummy", 100.0f);
    fixture_grant(&f, range_player(&f), "rage");
    expect_within("damage", range_hit(&f, dummy), 1.5 * 126.35, 0.02);
    fixture_grant(&f, range_player(&f), "speed");
    expect_within("speed", range_walk(&f, 30), 100 * 1.2 * 1.5, 0.01);
    fixture_destroy(&f);
}

static void test_S1_shrinking_and_a_transformation_change_the_body(void **state)
{
    (void)state;
    fixture f = range_open();
    md_body_id alien = range_spawn(&f, "alien", 600.0f);
    float size = fixture_body(&f, alien).size;
    fixture_grant(&f, alien, "shrinking");
    fixture_grant(&f, alien, "zombified");
    fixture_run(&f, 1);
    expect_near("size", fixture_body(&f, alien).size, 0.65f * size);
    expect_equal("body", fixture_body(&f, alien).type, fixture_ref(&f, MD_KIND_BODY, "zombie"));
    fixture_destroy(&f);
}

static void test_S10_a_flyer_hangs_in_stasis_and_falls_when_paralysed(void **state)
{
    (void)state;
    static const struct {
        const char *status;
        float height;
    } cases[] = {{"stasis", 36}, {"paralysis", 0}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = range_open();
        md_body_id alien = range_spawn(&f, "alien", 900.0f);
        fixture_run(&f, MD_TICK_RATE);
        md_vec before = fixture_body(&f, alien).position;
        fixture_grant(&f, alien, cases[i].status);
        fixture_run(&f, MD_TICK_RATE);
        expect_point(cases[i].status, fixture_body(&f, alien).position, before.x, before.y);
        expect_near(cases[i].status, fixture_body(&f, alien).z, cases[i].height);
        fixture_destroy(&f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_X4_a_medikit_heals_50_up_to_100),
        cmocka_unit_test(test_X4_timed_bonuses_last_their_seconds),
        cmocka_unit_test(test_X4_freeze_stops_every_enemy),
        cmocka_unit_test(test_P3_speed_is_half_as_fast_again),
        cmocka_unit_test(test_fire_bullets_are_free_fast_and_piercing),
        cmocka_unit_test(test_fire_bullets_keep_a_shotguns_pellets_and_pace),
        cmocka_unit_test(test_chain_lightning_jumps_32_times_over_close_neighbours),
        cmocka_unit_test(test_a_nuke_kills_what_is_near),
        cmocka_unit_test(test_the_other_bonuses_do_what_they_say),
        cmocka_unit_test(test_S1_burning_and_poison_take_health),
        cmocka_unit_test(test_S1_speed_and_rage_make_a_body_stronger),
        cmocka_unit_test(test_S1_shrinking_and_a_transformation_change_the_body),
        cmocka_unit_test(test_S10_a_flyer_hangs_in_stasis_and_falls_when_paralysed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
