/* Rules C5 to C9: whom a creature goes for, and how it gets there. */
#include "steering_cases.h"
#include "support/fixture.h"

#include <stdio.h>

static const char hunters[] =
    "creature 'runner' { body = 'monster', speed = 90, bite = 1, steering = 'charge' }"
    "creature 'watcher' { body = 'monster', bite = 1 }"
    "body 'ally' { radius = 10, factions = { 'good' } } creature 'ally' { body = 'ally' }";

static float angle_of(md_vec v)
{
    return md_atan2(v.y, v.x);
}

/* The cases' points are moved by this much, so that all lie well inside the world. */
static md_vec inside(md_vec point)
{
    return md_add(point, (md_vec){400, 400});
}

static md_body_id stage_case(fixture *f, const steering_case *c, float heading)
{
    fixture_restart(f);
    md_stage_place(f->world, fixture_player(f, 0), inside(c->player), 0);
    md_body_id link = fixture_spawn_facing(f, "dummy", inside(c->link), 0);
    if (c->link_dead) {
        fixture_act(f, "slay", 0, link);
        fixture_run(f, 1);
    }
    md_body_id id = fixture_spawn_facing(f, "subject", inside(c->position),
                                         heading < 0 ? heading + MD_TAU : heading);
    md_stage_steer(f->world, id,
                   &(md_stage_steering){.steering = c->steering,
                                        .flank_angle = c->flank_angle,
                                        .target_point = inside(c->last_point),
                                        .link = link,
                                        .offset = c->offset,
                                        .hold = c->hold});
    return id;
}

static void test_C5_nine_steering_modes_match_the_reference_cases(void **state)
{
    (void)state;
    for (size_t i = 0; i < MD_COUNT(steering_cases); i++) {
        const steering_case *c = &steering_cases[i];
        char name[32];
        (void)snprintf(name, sizeof name, "case %zu", i);
        fixture f = fixture_with("creature 'subject' { body = 'monster', health = 5000,"
                                 "  speed = 60, orbit_angle = %g, orbit_radius = %g }",
                                 (double)c->orbit_angle, (double)c->orbit_radius);
        /* One that already faces the wanted way does not turn, which shows what that way is. */
        bool orbits = c->steering == MD_STEER_ORBIT && !c->link_dead;
        md_body_id id = stage_case(&f, c, orbits ? c->facing : c->want_angle);
        fixture_run(&f, 1);

        md_body_view body = fixture_body(&f, id);
        md_vec want = inside(c->want_point);
        expect_point(name, body.target_point, want.x, want.y);
        expect_angle(name, md_sub(body.target_point, inside(c->position)), c->want_angle);
        if (!orbits)
            expect_angle(name, body.heading, c->want_angle);
        expect_equal(name, body.steering, c->want_flank ? MD_STEER_FLANK : c->steering);
        expect_within(name, md_length(body.step), c->hold > 0 ? 0 : 1 - c->want_slowdown, 0.001);
        expect_near(name, fixture_damage_taken(&f, id), c->want_damage);
        fixture_destroy(&f);
    }
}

static void test_C5_the_flag_tells_when_the_point_was_replaced_by_the_target(void **state)
{
    (void)state;
    static const struct {
        float offset;
        bool forced;
    } cases[] = {{39, true}, {41, false}, {399, false}, {401, true}};
    fixture f = fixture_with("%s", hunters);
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        md_stage_steering escort = {.steering = MD_STEER_ESCORT,
                                    .link = fixture_spawn(&f, "dummy", 500, 500),
                                    .offset = {cases[i].offset, 0}};
        md_body_id id = fixture_spawn(&f, "runner", 500, 500);
        md_stage_steer(f.world, id, &escort);
        fixture_run(&f, 1);
        expect_equal("forced", fixture_body(&f, id).forced, cases[i].forced);
        expect_near("x", fixture_body(&f, id).target_point.x,
                    cases[i].forced ? 1000 : 500 + cases[i].offset);
    }
    fixture_destroy(&f);
}

static void
test_C5_the_target_is_the_nearest_hostile_in_sight_or_else_the_nearest_player(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", hunters);
    f.setup.players = 2;
    fixture_restart(&f);
    md_body_id far_player = fixture_player(&f, 0), near_player = fixture_player(&f, 1);
    fixture_place(&f, far_player, 1900, 1900);
    fixture_place(&f, near_player, 1500, 1500);
    md_body_id watcher = fixture_spawn(&f, "watcher", 500, 500);
    fixture_spawn(&f, "dummy", 520, 500);
    fixture_spawn(&f, "ally", 500, 830);
    fixture_run(&f, 16);
    expect_equal("with none in sight", fixture_body(&f, watcher).target, near_player);

    md_body_id second = fixture_spawn(&f, "ally", 780, 500);
    md_body_id first = fixture_spawn(&f, "ally", 500, 300);
    fixture_run(&f, 16);
    expect_equal("with two in sight", fixture_body(&f, watcher).target, first);
    fixture_act(&f, "slay", 0, first);
    fixture_run(&f, 17);
    expect_equal("with one dead", fixture_body(&f, watcher).target, second);
    fixture_place(&f, far_player, 400, 500);
    fixture_run(&f, 16);
    expect_equal("with a player nearer", fixture_body(&f, watcher).target, far_player);

    fixture_act(&f, "slay", 0, far_player);
    fixture_act(&f, "slay", 0, second);
    fixture_run(&f, 17);
    expect_equal("with that player dead", fixture_body(&f, watcher).target, near_player);
    fixture_destroy(&f);
}

static void test_C5_with_no_target_a_creature_holds(void **state)
{
    (void)state;
    fixture f = fixture_with("%s script 'raise' { revive { to = 'fallen' } }", hunters);
    md_body_id runner = fixture_spawn(&f, "runner", 500, 500);
    fixture_run(&f, 5);
    fixture_act(&f, "slay", 0, fixture_player(&f, 0));
    fixture_run(&f, 17);
    md_body_view before = fixture_body(&f, runner);
    expect_equal("target", before.target, 0);
    fixture_run(&f, 30);
    expect_point("position", fixture_body(&f, runner).position, before.position.x,
                 before.position.y);
    expect_angle("heading", fixture_body(&f, runner).heading, angle_of(before.heading));
    fixture_act(&f, "raise", 0, 0);
    fixture_run(&f, 17);
    expect_near("speed with a new target", md_length(fixture_body(&f, runner).step), 1.5);
    fixture_destroy(&f);
}

/* How many ticks in a row it goes on as it did in the last one: moving, or standing. */
static int spell(fixture *f, md_body_id id, bool moving)
{
    int ticks = 0;
    for (; ticks < 999 && (md_length(fixture_body(f, id).step) > 0) == moving; ticks++)
        fixture_run(f, 1);
    return ticks;
}

static void test_C5_the_stop_and_go_timer_forces_a_hold(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'darter' { body = 'monster', speed = 30,"
                             "  steering = 'charge', stop_and_go = { run = 1, stop = 0.5 } }");
    md_body_id darter = fixture_spawn(&f, "darter", 100, 100);
    fixture_run(&f, 1);
    expect_between("first run", spell(&f, darter, true), 1, 61);
    for (int round = 0; round < 3; round++) {
        expect_equal("mode when stopped", fixture_body(&f, darter).steering, MD_STEER_HOLD);
        expect_within("stop", spell(&f, darter, false), 30, 1);
        expect_equal("mode after a stop", fixture_body(&f, darter).steering, MD_STEER_FLANK);
        expect_within("run", spell(&f, darter, true), 60, 1);
    }
    fixture_destroy(&f);
}

static void test_C5_a_timed_hold_neither_moves_nor_turns_and_then_flanks(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "creature 'lurker' { body = 'monster', speed = 60, steering = 'hold', hold = 0.5 }");
    md_body_id lurker = fixture_spawn_facing(&f, "lurker", (md_vec){500, 500}, 3);
    fixture_run(&f, 30);
    expect_point("position", fixture_body(&f, lurker).position, 500, 500);
    expect_angle("heading", fixture_body(&f, lurker).heading, 3);
    expect_equal("mode", fixture_body(&f, lurker).steering, MD_STEER_HOLD);
    fixture_run(&f, 1);
    expect_equal("mode", fixture_body(&f, lurker).steering, MD_STEER_FLANK);
    fixture_destroy(&f);
}

static void test_C6_a_dead_link_strikes_thralls_and_tethers_once_through_the_door(void **state)
{
    (void)state;
    static const struct {
        const char *steering;
        float want;
    } cases[] = {{"thrall", 500}, {"tether", 500}, {"escort", 0}, {"orbit", 0}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with(
            "status 'hardy' { stats = { damage_taken = 0.5 } }"
            "creature 'minion' { body = 'monster', health = 900, speed = 30, steering = '%s',"
            "  on = { start = grant { status = 'hardy' } } }"
            "creature 'boss' { body = 'monster', followers = { { creature = 'minion', x = 99 } } }",
            cases[i].steering);
        md_body_id boss = fixture_spawn(&f, "boss", 300, 300), minion = 0;
        fixture_census(&f, "minion", &minion, 1);
        fixture_run(&f, 20);
        expect_near("while it lives", fixture_damage_taken(&f, minion), 0);
        fixture_act(&f, "slay", 0, boss);
        fixture_run(&f, 20);
        expect_near(cases[i].steering, fixture_damage_taken(&f, minion), cases[i].want);
        expect_equal(cases[i].steering, fixture_body(&f, minion).steering, MD_STEER_FLANK);
        fixture_destroy(&f);
    }
}

static void test_C6_a_link_does_not_follow_a_slot_into_its_next_occupant(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.mode 'bare' { limits = { creatures = 2 } }"
        "creature 'minion' { body = 'monster', health = 5000, speed = 30, steering = 'tether' }"
        "creature 'boss' { body = 'monster', followers = { { creature = 'minion', x = 99 } } }"
        "status 'doom' { damage = { per_second = 1e6 } }");
    md_body_id boss = fixture_spawn(&f, "boss", 300, 300), minion = 0;
    fixture_census(&f, "minion", &minion, 1);
    fixture_grant(&f, boss, "doom");
    fixture_run(&f, 1);
    md_body_id heir = fixture_spawn(&f, "dummy", 300, 300);
    expect_equal("slot", md_slot_of(heir), md_slot_of(boss));
    fixture_run(&f, 1);
    expect_near("damage", fixture_damage_taken(&f, minion), 1000);
    expect_equal("mode", fixture_body(&f, minion).steering, MD_STEER_FLANK);
    fixture_destroy(&f);
}

static void test_C7_the_heading_eases_the_short_way_within_the_turn_rate(void **state)
{
    (void)state;
    /* The target lies along +x. At speed 90 a creature turns at up to 4 rad/s. */
    static const struct {
        const char *name;
        float heading, turn_rate, want_rate;
    } cases[] = {
        {"far off", 2, 8, -4},
        {"far off, the other way", MD_TAU - 2, 8, 4},
        {"almost behind", 3.1f, 8, -4},
        {"just past behind", 3.2f, 8, 4},
        {"half a radian off", 0.5f, 8, -2},
        {"a tenth off", MD_TAU - 0.1f, 8, 0.4f},
        {"on course", 0, 8, 0},
        {"capped", 2, 1.5f, -1.5f},
        {"under the cap", 0.25f, 1.5f, -1},
        {"unable to turn", 2, 0, 0},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("%s patch.creature 'runner' { turn_rate = %g }", hunters,
                                 (double)cases[i].turn_rate);
        md_body_id id = fixture_spawn_facing(&f, "runner", (md_vec){300, 1000}, cases[i].heading);
        fixture_run(&f, 1);
        float turn = md_cross(md_direction(cases[i].heading), fixture_body(&f, id).heading);
        expect_within(cases[i].name, turn * 60, cases[i].want_rate,
                      0.01f + 0.02f * md_abs(cases[i].want_rate));
        fixture_destroy(&f);
    }
}

static void test_C7_a_creature_facing_straight_away_comes_round_without_a_snap(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", hunters);
    md_body_id id = fixture_spawn(&f, "runner", 1500, 1000);
    for (int tick = 0; tick < 150; tick++) {
        md_vec before = fixture_body(&f, id).heading;
        fixture_run(&f, 1);
        expect_between("turn", md_distance(before, fixture_body(&f, id).heading), 0, 4.05 / 60);
        expect_near("length", md_length(fixture_body(&f, id).heading), 1);
    }
    md_body_view body = fixture_body(&f, id);
    expect_angle("heading", body.heading, angle_of(md_sub((md_vec){1000, 1000}, body.position)));
    fixture_destroy(&f);
}

static void test_C8_a_creature_advances_along_its_heading_at_its_speed(void **state)
{
    (void)state;
    fixture f = fixture_with("%s patch.creature 'runner' { turn_rate = 0 }", hunters);
    md_body_id id = fixture_spawn_facing(&f, "runner", (md_vec){500, 500}, 2);
    fixture_run(&f, 60);
    expect_point("position", fixture_body(&f, id).position, 500 + 90 * md_cos(2),
                 500 + 90 * md_sin(2));
    expect_point("step", fixture_body(&f, id).step, 1.5f * md_cos(2), 1.5f * md_sin(2));
    fixture_destroy(&f);
}

static void test_C8_a_creature_within_one_unit_of_its_target_stays_put(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", hunters);
    md_body_id on_it = fixture_spawn(&f, "runner", 1000, 1000);
    md_body_id close = fixture_spawn(&f, "runner", 999.1f, 1000);
    md_body_id short_of_it = fixture_spawn(&f, "runner", 998.9f, 1000);
    fixture_run(&f, 1);
    expect_point("on it", fixture_body(&f, on_it).step, 0, 0);
    expect_point("close", fixture_body(&f, close).step, 0, 0);
    expect_point("short of it", fixture_body(&f, short_of_it).step, 1.5, 0);
    fixture_destroy(&f);
}

static void test_C9_a_creature_stays_inside_by_a_margin_that_follows_its_size(void **state)
{
    (void)state;
    for (int size = 50; size <= 200; size *= 2) {
        fixture f =
            fixture_with("%s patch.creature 'runner' { turn_rate = 0, size = %d }", hunters, size);
        md_body_id low = fixture_spawn_facing(&f, "runner", (md_vec){60, 60}, 1.25f * MD_PI);
        md_body_id high = fixture_spawn_facing(&f, "runner", (md_vec){1940, 1940}, 0.25f * MD_PI);
        fixture_run(&f, 90);
        float radius = (float)size / 5;
        expect_point("near corner", fixture_body(&f, low).position, radius, radius);
        expect_point("far corner", fixture_body(&f, high).position, 2000 - radius, 2000 - radius);
        fixture_destroy(&f);
    }
}

static void test_C9_one_spawned_outside_is_clamped_only_once_it_has_walked_in(void **state)
{
    (void)state;
    fixture f =
        fixture_with("%s script 'shove' { push { to = 'enemies', amount = 300 } }", hunters);
    md_body_id runner = fixture_spawn(&f, "runner", -60, 1000);
    for (int tick = 1; tick <= 60; tick++) {
        fixture_run(&f, 1);
        expect_point("walking in", fixture_body(&f, runner).position, -60 + 1.5 * tick, 1000);
    }
    fixture_act(&f, "shove", fixture_player(&f, 0), runner);
    fixture_run(&f, 3);
    expect_point("shoved back", fixture_body(&f, runner).position, 10, 1000);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_C5_nine_steering_modes_match_the_reference_cases),
        cmocka_unit_test(test_C5_the_flag_tells_when_the_point_was_replaced_by_the_target),
        cmocka_unit_test(
            test_C5_the_target_is_the_nearest_hostile_in_sight_or_else_the_nearest_player),
        cmocka_unit_test(test_C5_with_no_target_a_creature_holds),
        cmocka_unit_test(test_C5_the_stop_and_go_timer_forces_a_hold),
        cmocka_unit_test(test_C5_a_timed_hold_neither_moves_nor_turns_and_then_flanks),
        cmocka_unit_test(test_C6_a_dead_link_strikes_thralls_and_tethers_once_through_the_door),
        cmocka_unit_test(test_C6_a_link_does_not_follow_a_slot_into_its_next_occupant),
        cmocka_unit_test(test_C7_the_heading_eases_the_short_way_within_the_turn_rate),
        cmocka_unit_test(test_C7_a_creature_facing_straight_away_comes_round_without_a_snap),
        cmocka_unit_test(test_C8_a_creature_advances_along_its_heading_at_its_speed),
        cmocka_unit_test(test_C8_a_creature_within_one_unit_of_its_target_stays_put),
        cmocka_unit_test(test_C9_a_creature_stays_inside_by_a_margin_that_follows_its_size),
        cmocka_unit_test(test_C9_one_spawned_outside_is_clamped_only_once_it_has_walked_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
