/* Rules S6 and S8: how statuses combine into stats. */
#include "support/fixture.h"

static float stat(const fixture *f, md_body_id id, md_stat which)
{
    return md_view_stat(f->world, id, which);
}

static void test_S6_each_stat_has_one_fold(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "status 'one' { stats = { speed = 2, melee_only = true, dodge = 0.3, clip_extra = 2 } }"
        "status 'two' { stats = { speed = 0.5, melee_only = false, dodge = 0.2, clip_extra = 3 } "
        "}");
    md_body_id player = fixture_player(&f, 0);
    fixture_grant(&f, player, "one");
    fixture_grant(&f, player, "two");
    fixture_run(&f, 1);
    expect_equal("product", stat(&f, player, MD_STAT_SPEED), 1);
    expect_equal("or", stat(&f, player, MD_STAT_MELEE_ONLY), 1);
    expect_equal("highest", stat(&f, player, MD_STAT_DODGE), 0.3f);
    expect_equal("sum", stat(&f, player, MD_STAT_CLIP_EXTRA), 5);
    fixture_destroy(&f);
}

static void test_S6_a_choice_goes_to_the_highest_priority_and_then_by_name(void **state)
{
    (void)state;
    static const struct {
        const char *first, *second, *want;
    } cases[] = {{"ant", "bee", "ant"},
                 {"bee", "ant", "ant"},
                 {"ant", "cow", "cow"},
                 {"cow", "ant", "cow"},
                 {"asp", "bee", "bee"}};
    fixture f = fixture_with("for _, row in ipairs { { 'bee', 0 }, { 'ant', 0 }, { 'cow', 1 },"
                             "  { 'asp', -1 } } do body(row[1]) {}"
                             "  status(row[1]) { body = row[1], priority = row[2] } end");
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
        fixture_grant(&f, dummy, cases[i].first);
        fixture_grant(&f, dummy, cases[i].second);
        fixture_run(&f, 1);
        assert_string_equal(md_defs_id(f.defs, MD_KIND_BODY, fixture_body(&f, dummy).type),
                            cases[i].want);
    }
    fixture_destroy(&f);
}

static void test_S6_the_order_of_application_never_matters_to_the_last_bit(void **state)
{
    (void)state;
    static const char *const scripts[] = {"g1", "g2", "g3", "g4", "g5", "g6"};
    fixture f = fixture_with(
        "for i, n in ipairs { 1.1, 0.7, 1.3, 0.37, 1.9, 2.3 } do"
        "  status('s' .. i) { stacks = 3, stats = { speed = var.strength, kill_extra = "
        "var.strength } }"
        "  script('g' .. i) { grant { status = 's' .. math.min(i, 4), strength = n } } end");
    md_body_id player = fixture_player(&f, 0);
    float product = 0, sum = 0;
    for (size_t order = 0; order < 720; order += 7) {
        fixture_restart(&f);
        size_t left[] = {0, 1, 2, 3, 4, 5}, digits = order;
        for (size_t count = MD_COUNT(left); count > 0; digits /= count--) {
            fixture_act(&f, scripts[left[digits % count]], player, 0);
            left[digits % count] = left[count - 1];
        }
        fixture_run(&f, 1);
        if (order == 0) {
            product = stat(&f, player, MD_STAT_SPEED);
            sum = stat(&f, player, MD_STAT_KILL_EXTRA);
        }
        expect_equal("product", stat(&f, player, MD_STAT_SPEED), product);
        expect_equal("sum", stat(&f, player, MD_STAT_KILL_EXTRA), sum);
    }
    expect_near("product", product, 1.1 * 0.7 * 1.3 * 0.37 * 1.9 * 2.3);
    fixture_destroy(&f);
}

static void
test_S6_applying_again_keeps_one_instance_with_the_longer_time_and_greater_strength(void **state)
{
    (void)state;
    static const char *const orders[][2] = {{"long", "strong"}, {"strong", "long"}};
    fixture f = fixture_with(
        "status 'hex' { on = { start = tally('a') } }"
        "script 'long' { grant { to = 'other', status = 'hex', seconds = 9, strength = 1 } }"
        "script 'strong' { grant { to = 'other', status = 'hex', seconds = 2, strength = 5 } }");
    for (size_t i = 0; i < MD_COUNT(orders); i++) {
        fixture_restart(&f);
        md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
        md_body_id player = fixture_player(&f, 0);
        fixture_act(&f, orders[i][0], i == 1 ? player : 0, dummy);
        fixture_act(&f, orders[i][1], i == 0 ? player : 0, dummy);
        expect_equal("the stronger's source", fixture_status(&f, dummy, "hex").source, player);
        expect_equal("instances", fixture_wears(&f, dummy, "hex"), 1);
        expect_equal("start rules", fixture_variable(&f, "a"), 1);
        expect_near("time", fixture_status(&f, dummy, "hex").left, 9);
        expect_equal("strength", fixture_status(&f, dummy, "hex").strength, 5);
        fixture_grant(&f, dummy, "hex");
        fixture_act(&f, "long", 0, dummy);
        assert_true(fixture_status(&f, dummy, "hex").left < 0);
    }
    fixture_destroy(&f);
}

static void test_S6_a_status_that_stacks_keeps_instances_up_to_its_limit(void **state)
{
    (void)state;
    fixture f =
        fixture_with("status 'barb' { seconds = 1, stacks = 3, damage = { per_second = 10 } }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    for (int i = 0; i < 5; i++)
        fixture_grant(&f, dummy, "barb");
    expect_equal("instances", fixture_wears(&f, dummy, "barb"), 3);
    fixture_run(&f, 99);
    expect_near("damage", fixture_damage_taken(&f, dummy), 30);
    fixture_destroy(&f);
}

static void test_S8_stats_follow_their_formulas_in_every_tick_and_leave_no_trace(void **state)
{
    (void)state;
    fixture f =
        fixture_with("body 'frog' { radius = 4 }"
                     "creature 'runner' { body = 'monster', speed = 60, steering = 'charge' }"
                     "status 'surge' { seconds = 0.5, body = 'frog', factions = { 'good', 'evil' },"
                     "  stats = { size = 1.7 } }"
                     "status 'haste' { seconds = 1, stats = { speed = 1 + var.a, size = 0.3 } }"
                     "script 'more' { tally('a') }");
    md_body_id runner = fixture_spawn(&f, "runner", 100, 1000);
    md_body_view before = fixture_body(&f, runner);
    fixture_grant(&f, runner, "haste");
    for (int tick = 0; tick < 5; tick++) {
        fixture_run(&f, 1);
        expect_point("step", fixture_body(&f, runner).step, 1 + tick, 0);
        fixture_act(&f, "more", 0, 0);
    }
    fixture_grant(&f, runner, "surge");
    fixture_run(&f, 1);
    expect_near("radius under both", fixture_body(&f, runner).radius, 4 * 1.7 * 0.3);
    fixture_run(&f, 40);
    expect_near("radius under one", fixture_body(&f, runner).radius, 10 * 0.3);
    fixture_run(&f, 40);
    md_body_view after = fixture_body(&f, runner);
    expect_point("step", after.step, 1, 0);
    expect_equal("radius", after.radius, before.radius);
    expect_equal("size", after.size, before.size);
    expect_equal("type", after.type, before.type);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_S6_each_stat_has_one_fold),
        cmocka_unit_test(test_S6_a_choice_goes_to_the_highest_priority_and_then_by_name),
        cmocka_unit_test(test_S6_the_order_of_application_never_matters_to_the_last_bit),
        cmocka_unit_test(
            test_S6_applying_again_keeps_one_instance_with_the_longer_time_and_greater_strength),
        cmocka_unit_test(test_S6_a_status_that_stacks_keeps_instances_up_to_its_limit),
        cmocka_unit_test(test_S8_stats_follow_their_formulas_in_every_tick_and_leave_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
