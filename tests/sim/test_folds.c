/* Rules S6 and S8: how statuses combine into stats. */
#include "core/random.h"
#include "defs/schema.h"
#include "support/fixture.h"

#include <stdio.h>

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

#define RANDOM_STATUSES 8

/* The statuses s0 to s7 each change some stats and make some choices, at random from the seed. */
static fixture with_random_statuses(uint32_t seed)
{
    char names[2048] = "";
    for (size_t i = 0, used = 0; i < MD_STAT_COUNT; i++)
        used += (size_t)snprintf(names + used, sizeof names - used, "'%s',", md_stat_words[i].name);
    return fixture_with(
        "local seed, stats = %u, { %s }"
        "local function roll(sides) seed = (seed * 1103515245 + 12345) %% 2147483648 return seed "
        "// 65536 %% sides end "
        "local function maybe(value) if roll(2) == 0 then return value end end "
        "for i = 0, 7 do local changes = {}"
        "  for _, stat in ipairs(stats) do"
        "    if stat ~= 'time_scale' and roll(2) == 0 then changes[stat] = (roll(999) + 1) / 700 * "
        "var.strength end end"

        "  body('b' .. i) { radius = 3 + i } weapon('w' .. i) { projectile = 'slug' }"
        "  status('s' .. i) { seconds = 0.1 + i / 20, stacks = 1 + roll(2), stats = changes, "
        "priority = roll(3),"
        "    body = maybe('b' .. i), lends = maybe('w' .. i), factions = maybe { roll(2) == 0 and "
        "'good' or 'evil' } }"
        "  for _, n in ipairs { i, i + 8 } do"
        "    script('g' .. n) { grant { status = 's' .. i, strength = (roll(999) + 1) / 500 } } "
        "end end "
        "patch.creature 'dummy' { ranged = { weapon = 'gun', min_range = 0, max_range = 1 } }",
        seed, names);
}

/* Each status twice, with two strengths, in a random order. */
static void grant_in_any_order(fixture *f, md_body_id id, md_rng *rng)
{
    uint32_t left[2 * RANDOM_STATUSES];
    for (uint32_t i = 0; i < MD_COUNT(left); i++)
        left[i] = i;
    for (uint32_t count = MD_COUNT(left); count > 0; count--) {
        uint32_t *next = &left[md_rng_below(rng, count)];
        char script[16];
        (void)snprintf(script, sizeof script, "g%u", *next);
        fixture_act(f, script, id, 0);
        *next = left[count - 1];
    }
}

static bool are_alike(const fixture *f, md_body_id a, md_body_id b, md_body_id judge)
{
    md_body_view one = fixture_body(f, a), other = fixture_body(f, b);
    bool alike = one.type == other.type && one.radius == other.radius && one.size == other.size &&
                 one.weapon == other.weapon && one.pinned == other.pinned &&
                 one.health == other.health && one.max_health == other.max_health &&
                 md_view_hostile(f->world, a, judge) == md_view_hostile(f->world, b, judge);
    for (md_stat each = 0; each < MD_STAT_COUNT; each++)
        alike &= stat(f, a, each) == stat(f, b, each);
    return alike;
}

static void test_S6_random_statuses_combine_the_same_in_any_order(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= fixture_sweep_size(30, 2000); seed++) {
        fixture f = with_random_statuses(seed);
        md_rng rng = md_rng_keyed(seed, 0);
        md_body_id bodies[6];
        for (size_t i = 0; i < MD_COUNT(bodies); i++) {
            bodies[i] = fixture_spawn(&f, "dummy", 100, 100 + 300 * (float)i);
            grant_in_any_order(&f, bodies[i], &rng);
        }
        for (int tick = 0; tick < 30; tick++) {
            for (size_t i = 1; i < MD_COUNT(bodies); i++) {
                if (!are_alike(&f, bodies[0], bodies[i], fixture_player(&f, 0)))
                    fail_msg("seed %u, tick %d: the order shows", seed, tick);
            }
            fixture_run(&f, 1);
        }
        fixture_destroy(&f);
    }
}

static void test_S8_when_all_of_its_random_statuses_end_a_body_is_as_before(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= fixture_sweep_size(30, 2000); seed++) {
        fixture f = with_random_statuses(seed);
        md_rng rng = md_rng_keyed(seed, 0);
        fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
        /* Each wearer has a twin who wears nothing. */
        md_body_id pairs[][2] = {
            {fixture_player(&f, 0), fixture_player(&f, 1)},
            {fixture_spawn(&f, "dummy", 100, 100), fixture_spawn(&f, "dummy", 100, 900)}};
        for (size_t i = 0; i < MD_COUNT(pairs); i++) {
            grant_in_any_order(&f, pairs[i][0], &rng);
            assert_false(are_alike(&f, pairs[i][0], pairs[i][1], pairs[1 - i][1]));
            fixture_run(&f, 30);
            if (!are_alike(&f, pairs[i][0], pairs[i][1], pairs[1 - i][1]))
                fail_msg("seed %u: a trace is left", seed);
        }
        fixture_destroy(&f);
    }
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
        cmocka_unit_test(test_S6_random_statuses_combine_the_same_in_any_order),
        cmocka_unit_test(test_S8_when_all_of_its_random_statuses_end_a_body_is_as_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
