/* Rules P: moving, aiming, reloading and slow motion. */
#include "support/fixture.h"

static md_player_view first_player(const fixture *f)
{
    return md_view_player(f->world, 0);
}

static void test_P1_a_shot_leaves_from_the_new_position_toward_the_new_aim(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    fixture_aim(&f, 0, 0, 1000);
    fixture_run(&f, 1);
    f.input[0].move_x = MD_AXIS_FULL;
    fixture_shoot(&f, 1002, 1100);
    expect_point("origin", md_view_shot(f.world, 0).origin, 1002, 1016);
    expect_angle("direction", md_view_shot(f.world, 0).direction, MD_PI / 2);
    fixture_destroy(&f);
}

static void test_P1_a_gun_fires_in_the_tick_that_ends_its_reload(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { clip = 1 }");
    f.input[0].buttons = MD_BUTTON_FIRE;
    assert_true(fixture_run_until(&f, MD_EVENT_RELOADED, 100));
    expect_equal("shots", first_player(&f).shots, 2);
    fixture_destroy(&f);
}

static void test_P1_own_timers_run_after_firing_and_before_creatures(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.weapon 'gun' { on = { fire = note('a', 1) } }"
        "perk 'hook' { every = { { seconds = 0, note('a', 2), store('b', self.rounds) } } }"
        "creature 'biter' { body = 'monster', bite = 1, on = { bite = note('a', 3) } }");
    fixture_give(&f, fixture_player(&f, 0), MD_KIND_PERK, "hook");
    fixture_spawn(&f, "biter", 978, 1000);
    fixture_shoot(&f, 2000, 1000);
    expect_equal("order", fixture_variable(&f, "a"), 123);
    expect_equal("rounds that the hook saw", fixture_variable(&f, "b"), 4);
    fixture_destroy(&f);
}

static void test_P1_two_players_with_one_timed_perk_each_have_their_own_timer(void **state)
{
    (void)state;
    fixture f = fixture_with("perk 'pulse' { every = { { seconds = 1, damage { amount = 1 } } } }");
    f.setup.players = 2;
    fixture_restart(&f);
    md_body_id early = fixture_player(&f, 0), late = fixture_player(&f, 1);
    fixture_give(&f, early, MD_KIND_PERK, "pulse");
    fixture_run(&f, 25);
    fixture_give(&f, late, MD_KIND_PERK, "pulse");
    expect_equal("until the first", fixture_run_until(&f, MD_EVENT_HURT, 99), 35);
    expect_equal("the second's pulses so far", fixture_damage_taken(&f, late), 0);
    expect_equal("until the second", fixture_run_until(&f, MD_EVENT_HURT, 99), 25);
    expect_equal("the first's pulses", fixture_damage_taken(&f, early), 1);
    fixture_destroy(&f);
}

static void test_P2_a_stick_gives_any_speed_up_to_full_and_a_diagonal_no_more(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int8_t x, y;
        float dx, dy;
    } cases[] = {
        {"at rest", 0, 0, 0, 0},          {"right", 127, 0, 120, 0},
        {"up", 0, -127, 0, -120},         {"diagonal", 127, 127, 84.853f, 84.853f},
        {"half tilt", 64, 0, 60.472f, 0}, {"slight diagonal", -30, 40, -28.346f, 37.795f},
        {"past full", -128, 0, -120, 0},
    };
    fixture f = fixture_with(" ");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture_restart(&f);
        f.input[0] = (md_input){.move_x = cases[i].x, .move_y = cases[i].y};
        fixture_run(&f, 60);
        expect_point(cases[i].name, fixture_body(&f, fixture_player(&f, 0)).position,
                     1000 + cases[i].dx, 1000 + cases[i].dy);
    }
    fixture_destroy(&f);
}

static void test_P2_the_player_stays_in_the_world(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { width = 200, height = 300 }");
    md_body_id player = fixture_player(&f, 0);
    f.input[0] = (md_input){.move_x = 127, .move_y = 127};
    fixture_run(&f, 150);
    expect_point("far corner", fixture_body(&f, player).position, 190, 290);
    f.input[0] = (md_input){.move_x = -127, .move_y = -127};
    fixture_run(&f, 300);
    expect_point("near corner", fixture_body(&f, player).position, 10, 10);
    fixture_destroy(&f);
}

static void test_P3_statuses_multiply_movement_and_can_depend_on_a_reload(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'quick' { stats = { speed = 1.5 } }"
                             "perk 'eager' { stats = { speed = when(self.reloading, 1.25, 1) } }");
    md_body_id player = fixture_player(&f, 0);
    fixture_grant(&f, player, "quick");
    fixture_give(&f, player, MD_KIND_PERK, "eager");
    f.input[0].move_x = MD_AXIS_FULL;
    fixture_shoot(&f, 0, 0);
    expect_point("with the bonus", fixture_body(&f, player).step, 3, 0);
    f.input[0].buttons = MD_BUTTON_RELOAD;
    fixture_run(&f, 2);
    expect_point("reloading too", fixture_body(&f, player).step, 3.75, 0);
    fixture_run(&f, 70);
    expect_point("reloaded", fixture_body(&f, player).step, 3, 0);
    fixture_destroy(&f);
}

static void test_P4_aim_is_independent_of_movement(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    f.input[0].move_y = MD_AXIS_FULL;
    fixture_shoot(&f, 500, 1002);
    md_body_view player = fixture_body(&f, fixture_player(&f, 0));
    expect_point("step", player.step, 0, 2);
    expect_angle("heading", player.heading, MD_PI);
    expect_angle("shot", md_view_shot(f.world, 0).direction, MD_PI);
    fixture_destroy(&f);
}

static void test_P4_aiming_at_ones_own_feet_keeps_the_heading(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    fixture_aim(&f, 0, 1000, 0);
    fixture_run(&f, 1);
    fixture_shoot(&f, 1000, 1000);
    expect_angle("shot", md_view_shot(f.world, 0).direction, -MD_PI / 2);
    fixture_destroy(&f);
}

static fixture in_slow_motion(const char *lua)
{
    fixture f = fixture_with("status 'slow' { seconds = 10, stats = { time_scale = 0.25 } }"
                             "status 'ache' { seconds = 2, damage = { per_second = 20 } }"
                             "script 'slow' { grant { to = 'world', status = 'slow' } } %s",
                             lua);
    fixture_act(&f, "slow", 0, 0);
    return f;
}

static void test_P5_other_bodies_and_their_shots_and_statuses_slow_down(void **state)
{
    (void)state;
    fixture f = in_slow_motion("creature 'runner' { body = 'monster', speed = 120,"
                               "  steering = 'charge' }"
                               "script 'spit' { fire { projectile = 'slug', at = 'self' } }");
    md_body_id runner = fixture_spawn(&f, "runner", 200, 1000);
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    fixture_grant(&f, dummy, "ache");
    fixture_act(&f, "spit", dummy, 0);
    fixture_run(&f, 60);
    expect_equal("ticks", md_view_run(f.world).tick, 60);
    expect_near("scale", md_view_run(f.world).time_scale, 0.25);
    expect_near("world time", md_view_run(f.world).seconds, 0.25);
    expect_point("runner", fixture_body(&f, runner).position, 230, 1000);
    expect_near("shot's step", md_length(md_view_shot(f.world, 0).step), 2.5);
    expect_near("status damage", fixture_damage_taken(&f, dummy), 5);
    expect_near("status time", fixture_status(&f, dummy, "ache").left, 1.75);
    fixture_destroy(&f);
}

static void test_P5_spawners_waves_bites_and_ranged_attacks_slow_down(void **state)
{
    (void)state;
    fixture f = in_slow_motion("patch.mode 'bare' { every = { { seconds = 0.25, tally('a') } } }"
                               "creature 'den' { body = 'monster',"
                               "  spawner = { creature = 'dummy', first = 0.25, interval = 0.25 } }"
                               "creature 'biter' { body = 'monster', bite = 1 }"
                               "creature 'gunner' { body = 'monster', ranged = { projectile = "
                               "'slug', interval = 0.25 } }");
    fixture_spawn(&f, "den", 300, 300);
    fixture_spawn(&f, "biter", 978, 1000);
    md_body_id gunner = fixture_spawn(&f, "gunner", 1200, 1000);
    fixture_run(&f, 270);
    expect_equal("waves", fixture_variable(&f, "a"), 4);
    expect_equal("children", fixture_census(&f, "dummy", NULL, 0), 4);
    expect_equal("bites", fixture_count(&f, MD_EVENT_BITE, ANYBODY), 3);
    expect_equal("shots", fixture_count(&f, MD_EVENT_FIRE, gunner), 4);
    fixture_destroy(&f);
}

static void test_P5_players_and_their_weapons_shots_and_statuses_keep_their_pace(void **state)
{
    (void)state;
    fixture f = in_slow_motion("");
    md_body_id player = fixture_player(&f, 0);
    fixture_grant(&f, player, "ache");
    f.input[0] = (md_input){.move_x = MD_AXIS_FULL, .buttons = MD_BUTTON_FIRE};
    fixture_run(&f, 25);
    expect_equal("shots", first_player(&f).shots, 5);
    expect_near("shot's step", md_length(md_view_shot(f.world, 0).step), 10);
    fixture_run(&f, 35);
    expect_point("position", fixture_body(&f, player).position, 1120, 1000);
    expect_near("status damage", fixture_damage_taken(&f, player), 20);
    expect_near("status time", fixture_status(&f, player, "ache").left, 1);
    assert_true(fixture_run_until(&f, MD_EVENT_RELOADED, 35));
    fixture_destroy(&f);
}

static void test_P5_the_status_that_sets_the_scale_runs_on_unscaled_time(void **state)
{
    (void)state;
    fixture f = in_slow_motion("status 'stop' { seconds = 1, stats = { time_scale = 0 } }");
    expect_equal("worn by the world", fixture_run_until(&f, MD_EVENT_STATUS_END, 999), 600);
    fixture_grant(&f, fixture_player(&f, 0), "stop");
    expect_equal("worn by a player", fixture_run_until(&f, MD_EVENT_STATUS_END, 999), 60);
    expect_near("world time", md_view_run(f.world).seconds, 2.5);
    fixture_grant(&f, fixture_spawn(&f, "dummy", 500, 500), "stop");
    fixture_run(&f, 1);
    expect_equal("worn by a creature", md_view_run(f.world).time_scale, 1);
    fixture_destroy(&f);
}

static void
test_P6_a_reload_ends_with_a_full_clip_whether_it_lands_on_zero_or_skips_past(void **state)
{
    (void)state;
    static const struct {
        const char *name, *stats;
        int ticks;
    } cases[] = {
        {"plain", "", 60},
        {"half as long", "reload_time = 0.5", 30},
        {"seven times the rate", "reload_rate = 7", 9},
        {"in one step", "reload_rate = 100", 1},
        {"standing still", "reload_rate = when(self.still, 3, 1)", 20},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("status 'knack' { stats = { %s } }", cases[i].stats);
        fixture_grant(&f, fixture_player(&f, 0), "knack");
        fixture_shoot(&f, 0, 0);
        f.input[0].buttons = MD_BUTTON_RELOAD;
        expect_equal("the button", fixture_run_until(&f, MD_EVENT_RELOAD, 5), 1);
        assert_true(first_player(&f).reloading);
        expect_equal(cases[i].name, fixture_run_until(&f, MD_EVENT_RELOADED, 99), cases[i].ticks);
        expect_equal(cases[i].name, first_player(&f).rounds, 5);
        assert_false(first_player(&f).reloading);
        fixture_destroy(&f);
    }
}

static void test_P6_a_reload_of_no_length_still_fills_the_clip(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.weapon 'gun' { reload = 0 }");
    fixture_shoot(&f, 0, 0);
    f.input[0].buttons = MD_BUTTON_RELOAD;
    fixture_run(&f, 2);
    expect_equal("rounds", first_player(&f).rounds, 5);
    fixture_destroy(&f);
}

static void test_P6_the_button_does_nothing_to_a_full_clip(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    f.input[0].buttons = MD_BUTTON_RELOAD;
    expect_equal("reloads", fixture_run_until(&f, MD_EVENT_RELOAD, 10), 0);
    fixture_destroy(&f);
}

static void test_P6_standing_still_is_counted_from_the_last_step(void **state)
{
    (void)state;
    fixture f = fixture_with("script 'read' { store('a', self.still) }");
    fixture_run(&f, 60);
    f.input[0].move_y = MD_AXIS_FULL;
    fixture_run(&f, 5);
    f.input[0].move_y = 0;
    fixture_run(&f, 30);
    fixture_act(&f, "read", fixture_player(&f, 0), 0);
    expect_near("still", fixture_variable(&f, "a"), 0.5);
    expect_near("gait", fixture_body(&f, fixture_player(&f, 0)).gait, 10);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_P1_a_shot_leaves_from_the_new_position_toward_the_new_aim),
        cmocka_unit_test(test_P1_a_gun_fires_in_the_tick_that_ends_its_reload),
        cmocka_unit_test(test_P1_own_timers_run_after_firing_and_before_creatures),
        cmocka_unit_test(test_P1_two_players_with_one_timed_perk_each_have_their_own_timer),
        cmocka_unit_test(test_P2_a_stick_gives_any_speed_up_to_full_and_a_diagonal_no_more),
        cmocka_unit_test(test_P2_the_player_stays_in_the_world),
        cmocka_unit_test(test_P3_statuses_multiply_movement_and_can_depend_on_a_reload),
        cmocka_unit_test(test_P4_aim_is_independent_of_movement),
        cmocka_unit_test(test_P4_aiming_at_ones_own_feet_keeps_the_heading),
        cmocka_unit_test(test_P5_other_bodies_and_their_shots_and_statuses_slow_down),
        cmocka_unit_test(test_P5_spawners_waves_bites_and_ranged_attacks_slow_down),
        cmocka_unit_test(test_P5_players_and_their_weapons_shots_and_statuses_keep_their_pace),
        cmocka_unit_test(test_P5_the_status_that_sets_the_scale_runs_on_unscaled_time),
        cmocka_unit_test(
            test_P6_a_reload_ends_with_a_full_clip_whether_it_lands_on_zero_or_skips_past),
        cmocka_unit_test(test_P6_a_reload_of_no_length_still_fills_the_clip),
        cmocka_unit_test(test_P6_the_button_does_nothing_to_a_full_clip),
        cmocka_unit_test(test_P6_standing_still_is_counted_from_the_last_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
