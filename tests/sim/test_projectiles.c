/* How projectiles fly, pierce and run their rules. */
#include "support/fixture.h"

static void test_a_projectile_flies_at_its_speed_and_accelerates_within_limits(void **state)
{
    (void)state;
    static const struct {
        const char *fields;
        float speed;
    } cases[] = {
        {"", 600},
        {"acceleration = 200", 700},
        {"acceleration = 2000, max_speed = 900", 900},
        {"acceleration = -2000", 0},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("patch.projectile 'slug' { %s }", cases[i].fields);
        fixture_shoot(&f, 2000, 1000);
        fixture_run(&f, 29);
        md_shot_view shot = md_view_shot(f.world, 0);
        expect_near(cases[i].fields, shot.speed, cases[i].speed);
        expect_within("step", shot.step.x, cases[i].speed / 60, 0.1);
        expect_near("age", shot.age, 0.5);
        fixture_destroy(&f);
    }
}

static void test_a_projectile_runs_its_rules_each_tick_and_when_its_time_is_up(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.projectile 'slug' { seconds = 0.5, on = {"
                             "  tick = tally('a'), hit = store('c', 1),"
                             "  finish = store('b', var.b + var.travelled) } }");
    fixture_shoot(&f, 2000, 1000);
    fixture_run(&f, 60);
    expect_equal("in flight", md_view_shot_count(f.world), 0);
    expect_equal("ticks", fixture_variable(&f, "a"), 30);
    expect_near("distance at the end", fixture_variable(&f, "b"), 300);
    expect_equal("hits", fixture_variable(&f, "c"), 0);
    fixture_destroy(&f);
}

static void test_damage_can_fall_with_the_distance_to_the_hit(void **state)
{
    (void)state;
    static const struct {
        float distance, want;
    } cases[] = {{20, 66.5f}, {50, 66.5f}, {100, 38}, {200, 23.75f}, {400, 16.625f}};
    fixture f = fixture_with("patch.projectile 'slug' { speed = 5000,"
                             "  damage = 0.95 * (3000 / max(var.travelled, 50) + 10) }");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        /* Past the muzzle and the two radii. */
        md_body_id dummy = fixture_spawn(&f, "dummy", 1027 + cases[i].distance, 1000);
        fixture_shoot(&f, 2000, 1000);
        fixture_run(&f, 10);
        expect_near("damage", fixture_damage_taken(&f, dummy), cases[i].want);
    }
    fixture_destroy(&f);
}

static void test_a_piercing_shot_clears_weak_bodies_and_stops_at_a_tough_one(void **state)
{
    (void)state;
    static const int speeds[] = {600, 20000};
    for (size_t i = 0; i < MD_COUNT(speeds); i++) {
        fixture f = fixture_with("patch.projectile 'slug' { pierce = 100, speed = %d }"
                                 "creature 'frail' { body = 'monster', health = 5 }",
                                 speeds[i]);
        md_body_id last = fixture_spawn(&f, "frail", 1300, 1000);
        md_body_id tough = fixture_spawn(&f, "dummy", 1250, 1000);
        for (int n = 0; n < 3; n++)
            fixture_spawn(&f, "frail", 1100 + 30 * (float)n, 1000);
        fixture_shoot(&f, 2000, 1000);
        fixture_run(&f, 60);
        expect_equal("kills", md_view_run(f.world).kills, 3);
        expect_near("a pool that overkill did not grow", fixture_damage_taken(&f, tough), 96);
        assert_true(fixture_alive(&f, last));
        fixture_destroy(&f);
    }
}

static void test_a_slow_piercing_shot_hits_each_of_two_overlapping_survivors_once(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.projectile 'slug' { pierce = 100, speed = 60 }"
                             "status 'hard' { stats = { damage_taken = 0.001 } }"
                             "creature 'nut' { body = 'monster', health = 1,"
                             "  on = { start = grant { status = 'hard' } } }");
    md_body_id first = fixture_spawn(&f, "nut", 1050, 1000);
    md_body_id second = fixture_spawn(&f, "nut", 1055, 1000);
    fixture_shoot(&f, 2000, 1000);
    fixture_run(&f, 80);
    expect_equal("first", fixture_count(&f, MD_EVENT_IMPACT, first), 1);
    expect_equal("second", fixture_count(&f, MD_EVENT_IMPACT, second), 1);
    fixture_destroy(&f);
}

static void test_a_ghost_hits_nothing(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.projectile 'slug' { ghost = true }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 1100, 1000);
    fixture_shoot(&f, 2000, 1000);
    fixture_run(&f, 29);
    expect_equal("damage", fixture_damage_taken(&f, dummy), 0);
    expect_point("position", md_view_shot(f.world, 0).position, 1316, 1000);
    fixture_destroy(&f);
}

static void test_a_homing_shot_turns_toward_an_enemy_no_faster_than_its_rate(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.projectile 'slug' { homing = 3, speed = 200 }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 1100, 1250);
    fixture_shoot(&f, 1200, 1000);
    fixture_run(&f, 9);
    md_vec direction = md_view_shot(f.world, 0).direction;
    expect_between("turned", md_atan2(direction.y, direction.x), 0.01, 0.501);
    fixture_run(&f, 150);
    expect_near("damage", fixture_damage_taken(&f, dummy), 10);
    fixture_destroy(&f);
}

static void test_a_chain_of_shots_spares_each_last_victim_and_counts_its_depth(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.projectile 'slug' { on = { hit = fire { projectile = 'slug',"
        "  when = below(var.depth, 2), at = 'other',"
        "  toward = { who = 'enemies', pick = 'nearest', where = above(it.x, other.x) } } } }");
    md_body_id ids[4];
    for (size_t i = 0; i < MD_COUNT(ids); i++)
        ids[i] = fixture_spawn(&f, "dummy", 1100 + 100 * (float)i, 1000 + 50 * (float)(i % 2));
    fixture_shoot(&f, 2000, 1000);
    fixture_run(&f, 90);
    for (size_t i = 0; i < MD_COUNT(ids); i++)
        expect_near("damage", fixture_damage_taken(&f, ids[i]), i < 3 ? 10 : 0);
    expect_equal("owner", fixture_event(&f, MD_EVENT_HURT, ids[2], 0).other, fixture_player(&f, 0));
    fixture_destroy(&f);
}

static void test_a_shot_outlives_its_owner(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "script 'spit' { fire { projectile = 'slug', at = 'self', toward = 'players' } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 700, 1000);
    fixture_act(&f, "spit", dummy, 0);
    fixture_act(&f, "slay", 0, dummy);
    fixture_run(&f, 40);
    expect_near("damage", fixture_damage_taken(&f, fixture_player(&f, 0)), 10);
    fixture_destroy(&f);
}

static void test_a_shots_rules_happen_where_it_is_and_on_the_side_that_fired_it(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "damage_type 'fire' {} projectile 'shell' { speed = 600, seconds = 0.5, type = 'fire',"
        "  on = { finish = { store('a', damage_is('fire')),"
        "    blast { radius = 99, amount = 8, falloff = 0, effect = 'puff' } } } }"
        "script 'lob' { fire { projectile = 'shell', at = 'self', toward = 'players' } }");
    md_body_id gunner = fixture_spawn(&f, "dummy", 1000, 650);
    md_body_id kin = fixture_spawn(&f, "dummy", 1050, 950);
    fixture_act(&f, "lob", gunner, 0);
    fixture_act(&f, "slay", 0, gunner);
    fixture_run(&f, 40);
    md_event burst = fixture_event(&f, MD_EVENT_EFFECT, ANYBODY, 0);
    expect_point("place", burst.position, 1000, 950);
    expect_angle("direction", burst.direction, MD_PI / 2);
    expect_equal("type", fixture_variable(&f, "a"), 1);
    expect_near("its dead owner's enemy", fixture_damage_taken(&f, fixture_player(&f, 0)), 8);
    expect_equal("and kin", fixture_damage_taken(&f, kin), 0);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_projectile_flies_at_its_speed_and_accelerates_within_limits),
        cmocka_unit_test(test_a_projectile_runs_its_rules_each_tick_and_when_its_time_is_up),
        cmocka_unit_test(test_damage_can_fall_with_the_distance_to_the_hit),
        cmocka_unit_test(test_a_piercing_shot_clears_weak_bodies_and_stops_at_a_tough_one),
        cmocka_unit_test(test_a_slow_piercing_shot_hits_each_of_two_overlapping_survivors_once),
        cmocka_unit_test(test_a_ghost_hits_nothing),
        cmocka_unit_test(test_a_homing_shot_turns_toward_an_enemy_no_faster_than_its_rate),
        cmocka_unit_test(test_a_chain_of_shots_spares_each_last_victim_and_counts_its_depth),
        cmocka_unit_test(test_a_shot_outlives_its_owner),
        cmocka_unit_test(test_a_shots_rules_happen_where_it_is_and_on_the_side_that_fired_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
