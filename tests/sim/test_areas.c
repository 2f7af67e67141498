/* Rule H4: doors, switches and trigger areas. */
#include "support/fixture.h"

static const char keys[] = "item 'blue' { kind = 'key' } item 'red' { kind = 'key' }";

static float player_x(const fixture *f)
{
    return fixture_body(f, fixture_player(f, 0)).position.x;
}

static bool is_shut(const fixture *f, int32_t column)
{
    return md_view_cell(f->world, column, 0).solid;
}

static void test_H4_a_door_opens_for_a_player_within_reach_and_is_a_wall_until_then(void **state)
{
    (void)state;
    fixture f = fixture_on("@.D..", " ");
    fixture_walk(&f, 1, 0, 12);
    expect_equal("36 units off", md_view_fixture(f.world, 1).openness, 0);
    fixture_walk(&f, 1, 0, 29);
    assert_true(is_shut(&f, 2));
    expect_near("held up", player_x(&f), 70);
    fixture_run(&f, 1);
    assert_false(is_shut(&f, 2));
    fixture_walk(&f, 1, 0, 300);
    expect_near("through", player_x(&f), 190);
    assert_false(is_shut(&f, 2));
    expect_equal("events", fixture_count(&f, MD_EVENT_OPERATE, 1), 1);
    fixture_destroy(&f);
}

static void test_H4_a_locked_door_opens_only_for_a_player_with_its_key(void **state)
{
    (void)state;
    fixture f = fixture_on("@.D..", "%s patch.area 'door' { key = 'blue' }", keys);
    f.setup.players = 2;
    fixture_restart(&f);
    md_body_id player = fixture_player(&f, 0);
    fixture_place(&f, fixture_player(&f, 1), 15, 20);
    fixture_give(&f, fixture_player(&f, 1), MD_KIND_ITEM, "blue");
    fixture_give(&f, player, MD_KIND_ITEM, "red");
    fixture_walk(&f, 1, 0, 120);
    expect_near("locked out", player_x(&f), 70);
    expect_equal("told once", fixture_count(&f, MD_EVENT_LOCKED, player), 1);
    expect_equal("of which key", fixture_event(&f, MD_EVENT_LOCKED, player, 0).ref,
                 fixture_ref(&f, MD_KIND_ITEM, "blue"));
    fixture_give(&f, player, MD_KIND_ITEM, "blue");
    fixture_walk(&f, 1, 0, 120);
    expect_near("through", player_x(&f), 190);
    assert_int_not_equal(md_view_player(f.world, 0).keys[1], 0);
    fixture_destroy(&f);
}

static void
test_H4_neither_creatures_nor_the_dead_open_doors_and_only_a_rule_opens_a_manual_one(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@.D..M.",
        "%s area 'gate' { kind = 'door', automatic = false, key = 'red' } sign('M', { area = "
        "'gate' })"
        "patch.creature 'dummy' { speed = 100 } script 'open' { operate { area = 'gate' } }",
        keys);
    md_body_id player = fixture_player(&f, 0);
    fixture_spawn(&f, "dummy", 130, 20);
    fixture_give(&f, player, MD_KIND_ITEM, "red");
    fixture_place(&f, player, 250, 20);
    fixture_run(&f, 60);
    fixture_act(&f, "slay", 0, player);
    fixture_place(&f, player, 70, 20);
    fixture_run(&f, 60);
    expect_equal("moved", fixture_count(&f, MD_EVENT_OPERATE, ANYBODY), 0);
    fixture_act(&f, "open", 0, 0);
    fixture_run(&f, 30);
    assert_true(is_shut(&f, 2) && !is_shut(&f, 5));
    fixture_destroy(&f);
}

static void test_H4_a_door_shuts_after_its_wait_but_not_on_a_body_or_a_key(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@...D.D.D.\n"
        "....#.#.#.",
        "%s patch.area 'door' { wait = 1 } script 'open' { operate { area = 'door' } }", keys);
    fixture_act(&f, "open", 0, 0);
    fixture_run(&f, 30);
    md_body_id dummy = fixture_spawn(&f, "dummy", 260, 20);
    fixture_drop(&f, "red", 340, 35);
    fixture_run(&f, 60);
    assert_false(is_shut(&f, 4));
    fixture_run(&f, 1);
    assert_true(is_shut(&f, 4));
    fixture_run(&f, 100);
    assert_false(is_shut(&f, 6) || is_shut(&f, 8));
    fixture_act(&f, "slay", 0, dummy);
    fixture_run(&f, 2);
    assert_true(is_shut(&f, 6));
    fixture_destroy(&f);
}

static void test_H4_each_patch_of_an_area_acts_on_its_own_and_a_rule_moves_them_all(void **state)
{
    (void)state;
    fixture f = fixture_on("@D...D\n"
                           ".D....",
                           "script 'flip' { operate { area = 'door', to = 'toggle' } }");
    expect_equal("fixtures", md_view_fixture_count(f.world), 2);
    fixture_run(&f, 30);
    assert_true(!is_shut(&f, 1) && !md_view_cell(f.world, 1, 1).solid && is_shut(&f, 5));
    fixture_place(&f, fixture_player(&f, 0), 140, 20);
    fixture_act(&f, "flip", 0, 0);
    fixture_run(&f, 30);
    assert_true(is_shut(&f, 1) && !is_shut(&f, 5));
    fixture_destroy(&f);
}

static void test_H4_a_switch_runs_once_for_each_press_within_reach(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@.S",
        "patch.area 'switch' { on = { press = { tally('a'), store('b', self.is_player) } } }");
    fixture_walk(&f, 1, 0, 12);
    fixture_tap(&f, MD_BUTTON_USE);
    expect_equal("36 units off", fixture_variable(&f, "a"), 0);
    fixture_walk(&f, 1, 0, 1);
    expect_equal("prompt", md_view_player(f.world, 0).switch_in_reach, 1);
    expect_equal("unpressed", fixture_variable(&f, "a"), 0);
    fixture_tap(&f, MD_BUTTON_USE);
    f.input[0].buttons = MD_BUTTON_USE;
    fixture_run(&f, 30);
    expect_equal("tapped, then held", fixture_variable(&f, "a"), 2);
    expect_equal("self is the player", fixture_variable(&f, "b"), 1);
    expect_equal("events", fixture_count(&f, MD_EVENT_PRESS, fixture_player(&f, 0)), 2);
    fixture_destroy(&f);
}

static void test_H4_a_switch_cannot_be_pressed_through_a_wall(void **state)
{
    (void)state;
    fixture f = fixture_on("@#S\n"
                           "...",
                           "patch.mode 'bare' { handling = { reach = 200 } } patch.area 'switch' { "
                           "on = { press = tally('a') } }");
    fixture_tap(&f, MD_BUTTON_USE);
    expect_equal("behind the wall", fixture_variable(&f, "a"), 0);
    fixture_place(&f, fixture_player(&f, 0), 100, 70);
    fixture_tap(&f, MD_BUTTON_USE);
    expect_equal("round it", fixture_variable(&f, "a"), 1);
    fixture_destroy(&f);
}

static void test_H4_a_switch_or_a_trigger_may_need_a_key_and_run_only_once(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@PS",
        "%s patch.area 'switch' { key = 'red', once = true, on = { press = tally('a') } }"
        "patch.area 'plate' { key = 'red', once = true, on = { enter = tally('b') } }",
        keys);
    for (int round = 0; round < 3; round++) {
        fixture_walk(&f, 1, 0, 20);
        fixture_tap(&f, MD_BUTTON_USE);
        fixture_walk(&f, -1, 0, 20);
        expect_equal("switch", fixture_variable(&f, "a"), round > 0);
        expect_equal("trigger", fixture_variable(&f, "b"), round > 0);
        fixture_give(&f, fixture_player(&f, 0), MD_KIND_ITEM, "red");
    }
    expect_equal("refusals", fixture_count(&f, MD_EVENT_LOCKED, ANYBODY), 2);
    fixture_destroy(&f);
}

static void test_H4_a_trigger_runs_each_time_that_a_player_steps_in(void **state)
{
    (void)state;
    fixture f = fixture_on("@PP.", "patch.area 'plate' { on = { enter = tally('a') } }");
    fixture_spawn(&f, "dummy", 60, 20);
    fixture_walk(&f, 1, 0, 9);
    expect_equal("a creature", fixture_variable(&f, "a"), 0);
    fixture_walk(&f, 1, 0, 55);
    expect_equal("across", fixture_variable(&f, "a"), 1);
    fixture_walk(&f, -1, 0, 20);
    expect_equal("and back", fixture_variable(&f, "a"), 2);
    fixture_destroy(&f);
}

static void test_H4_a_switch_moves_a_lift_opens_a_door_sets_a_stance_and_spawns(void **state)
{
    (void)state;
    fixture f = fixture_on("S@..D.L.PP.P\n"
                           "...........P",
                           "patch.area 'switch' { on = { press = { operate { area = 'lift' }, "
                           "operate { area = 'door' },"
                           "  stance { of = 'evil', toward = 'good', becomes = 'neutral' },"
                           "  spawn { creature = 'dummy', area = 'plate', count = 400 } } } }");
    fixture_tap(&f, MD_BUTTON_USE);
    fixture_run(&f, 60);
    assert_false(is_shut(&f, 4));
    expect_equal("lift", md_view_cell(f.world, 6, 0).floor, 60);
    md_body_id spawned[400];
    expect_equal("spawned", fixture_census(&f, "dummy", spawned, 400), 400);
    assert_false(md_view_hostile(f.world, spawned[0], fixture_player(&f, 0)));
    static const md_vec cells[] = {{340, 20}, {380, 20}, {460, 20}, {460, 60}};
    int placed = 0;
    for (size_t cell = 0; cell < MD_COUNT(cells); cell++) {
        int here = 0;
        for (size_t i = 0; i < MD_COUNT(spawned); i++)
            here += md_distance(fixture_body(&f, spawned[i]).position, cells[cell]) == 0;
        expect_between("in one cell of the area", here, 70, 130);
        placed += here;
    }
    expect_equal("in the area", placed, 400);
    fixture_destroy(&f);
}

static void test_H4_a_trigger_ends_the_level_and_the_first_outcome_stands(void **state)
{
    (void)state;
    for (int won = 0; won < 2; won++) {
        fixture f = fixture_on("@P",
                               "patch.area 'plate' { on = { enter = { end_level { won = %s }, "
                               "end_level { won = %s } } } }",
                               won ? "true" : "false", won ? "false" : "true");
        fixture_walk(&f, 1, 0, 9);
        expect_equal("before", md_view_run(f.world).outcome, MD_RUNNING);
        fixture_walk(&f, 1, 0, 1);
        expect_equal("after", md_view_run(f.world).outcome, won ? MD_WON : MD_DEAD);
        fixture_act(&f, "slay", 0, fixture_player(&f, 0));
        fixture_run(&f, 1);
        expect_equal("after a death", md_view_run(f.world).outcome, won ? MD_WON : MD_DEAD);
        fixture_destroy(&f);
    }
}

static void test_T2_floors_follow_projectiles_and_come_before_items(void **state)
{
    (void)state;
    fixture f = fixture_on("@P.", "item 'coin' { radius = 0, on = { pickup = note('a', 3) } }"
                                  "patch.area 'plate' { on = { enter = note('a', 2) } }"
                                  "patch.projectile 'slug' { on = { tick = note('a', 1) } }");
    fixture_place(&f, fixture_player(&f, 0), 39, 20);
    fixture_drop(&f, "coin", 41, 8);
    fixture_place(&f, fixture_player(&f, 0), 41, 12);
    fixture_shoot(&f, 100, 12);
    expect_equal("order", fixture_variable(&f, "a"), 123);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_H4_a_door_opens_for_a_player_within_reach_and_is_a_wall_until_then),
        cmocka_unit_test(test_H4_a_locked_door_opens_only_for_a_player_with_its_key),
        cmocka_unit_test(
            test_H4_neither_creatures_nor_the_dead_open_doors_and_only_a_rule_opens_a_manual_one),
        cmocka_unit_test(test_H4_a_door_shuts_after_its_wait_but_not_on_a_body_or_a_key),
        cmocka_unit_test(test_H4_each_patch_of_an_area_acts_on_its_own_and_a_rule_moves_them_all),
        cmocka_unit_test(test_H4_a_switch_runs_once_for_each_press_within_reach),
        cmocka_unit_test(test_H4_a_switch_cannot_be_pressed_through_a_wall),
        cmocka_unit_test(test_H4_a_switch_or_a_trigger_may_need_a_key_and_run_only_once),
        cmocka_unit_test(test_H4_a_trigger_runs_each_time_that_a_player_steps_in),
        cmocka_unit_test(test_H4_a_switch_moves_a_lift_opens_a_door_sets_a_stance_and_spawns),
        cmocka_unit_test(test_H4_a_trigger_ends_the_level_and_the_first_outcome_stands),
        cmocka_unit_test(test_T2_floors_follow_projectiles_and_come_before_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
