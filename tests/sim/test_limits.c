/* Rules T6 and T7: what happens at the edge of every number, budget and pool. */
#include "support/fixture.h"

static void test_T6_no_formula_lets_a_nan_or_an_infinity_in(void **state)
{
    (void)state;
    /* `var.b` is 0, which the loader cannot know. */
    static const struct {
        const char *formula;
        float want;
    } cases[] = {
        {"5 / var.b", 0},
        {"var.b / var.b", 0},
        {"5 // var.b", 0},
        {"5 % var.b", 0},
        {"sqrt(var.b - 4)", 0},
        {"(var.b - 8) ^ 0.5", 0},
        {"(var.b + 10) ^ 1000", 1e9f},
        {"-((var.b + 10) ^ 1000)", -1e9f},
        {"(var.b + 1e9) ^ 4 * 1e9 * 1e9", 1e9f},
        {"(var.b + 1e9) ^ 4 * 1e9 * 1e9 * var.b", 0},
        {"(var.b + 1e9) ^ 4 * 1e9 - (var.b + 1e9) ^ 4 * 1e9", 0},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("script 's' { store('a', 7), store('a', %s) }", cases[i].formula);
        fixture_act(&f, "s", 0, 0);
        fixture_run(&f, 1);
        expect_equal(cases[i].formula, fixture_variable(&f, "a"), cases[i].want);
        fixture_destroy(&f);
    }
}

static void test_T6_results_are_clamped_to_their_fields_range(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "creature 'odd' { body = 'monster', size = var.b + 9000, health = var.b - 5 }"
        "status 'fast' { stacks = 4, stats = { speed = 90 } }"
        "script 'mend' { damage { amount = var.b - 50 }, heal { amount = var.b - 50 } }");
    md_body_view odd = fixture_body(&f, fixture_spawn(&f, "odd", 500, 500));
    expect_equal("size", odd.size, 500);
    expect_equal("health", odd.health, 0.001f);

    md_body_id player = fixture_player(&f, 0);
    fixture_act(&f, "mend", player, 0);
    for (int i = 0; i < 4; i++)
        fixture_grant(&f, player, "fast");
    fixture_run(&f, 1);
    expect_equal("after negative amounts", fixture_body(&f, player).health, 100);
    expect_equal("folded speed", md_view_stat(f.world, player, MD_STAT_SPEED), 100);
    fixture_destroy(&f);
}

static void test_T6_counters_saturate(void **state)
{
    (void)state;
    fixture f = fixture_with("script 'rich' { group { count = 9, experience { amount = 1e9 } } }"
                             "creature 'prize' { body = 'monster', reward = 1e9 }");
    fixture_act(&f, "rich", 0, 0);
    expect_equal("experience", md_view_run(f.world).xp, UINT32_MAX);
    fixture_act(&f, "slay", fixture_player(&f, 0), fixture_spawn(&f, "prize", 500, 500));
    fixture_run(&f, 1);
    expect_equal("after one more kill", md_view_run(f.world).xp, UINT32_MAX);
    fixture_destroy(&f);
}

static void test_T6_rules_without_end_are_cut_off_and_reported_once(void **state)
{
    (void)state;
    static const struct {
        const char *name, *rules;
    } cases[] = {
        {"one after another", "on = { hurt = damage { amount = 1e-4 } }"},
        {"two for each", "on = { hurt = { damage { amount = 1e-4 }, damage { amount = 1e-4 } } }"},
        {"nested counts",
         "on = { hurt = group { count = 2e6, group { count = 2e6, tally('a') } } }"},
        {"empty counts", "on = { hurt = group { count = 2e6, group { count = 2e6 } } }"},
        {"granting itself", "on = { hurt = revoke { status = 'loop' },"
                            "  start = revoke { status = 'loop' },"
                            "  finish = grant { status = 'loop' } }"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with("patch.mode 'bare' { limits = { statuses = 16 } }"
                                 "status 'loop' { %s } status 'goad' { every = { { seconds = 0,"
                                 "  damage { amount = 1 } } } }",
                                 cases[i].rules);
        md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
        fixture_grant(&f, dummy, "goad");
        fixture_grant(&f, dummy, "loop");
        fixture_run(&f, 3);
        expect_equal(cases[i].name, fixture_count(&f, MD_EVENT_OVERRUN, ANYBODY), 1);
        md_cause blamed = md_view_run(f.world).overrun;
        expect_equal(cases[i].name, blamed.kind, MD_KIND_STATUS);
        expect_equal(cases[i].name, blamed.ref, fixture_ref(&f, MD_KIND_STATUS, "loop"));
        fixture_destroy(&f);
    }
}

static void test_T6_the_budget_drops_the_last_rules_and_is_new_each_tick(void **state)
{
    (void)state;
    fixture f =
        fixture_with("patch.mode 'bare' { limits = { rule_steps = 1 }, every = { { seconds = 0,"
                     "  tally('a'), group { count = 5000, tally('b') }, tally('c') } } }");
    fixture_run(&f, 1);
    float in_one_tick = fixture_variable(&f, "b");
    expect_between("actions run", in_one_tick, 500, 1024);
    fixture_run(&f, 2);
    expect_equal("before the excess", fixture_variable(&f, "a"), 3);
    expect_equal("within it", fixture_variable(&f, "b"), 3 * in_one_tick);
    expect_equal("after it", fixture_variable(&f, "c"), 0);
    fixture_destroy(&f);
}

static void test_T6_creatures_that_breed_and_die_without_end_do_not_hang_a_tick(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'mayfly' { body = 'monster', on = {"
                             "  start = damage { amount = 1e6 },"
                             "  death = spawn { creature = 'mayfly', count = 2 } } }");
    fixture_spawn(&f, "mayfly", 500, 500);
    fixture_run(&f, 20);
    assert_true(md_view_run(f.world).kills >= 20);
    fixture_destroy(&f);
}

static void test_T6_a_curve_that_never_rises_does_not_hang_a_tick(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { next_level = 10 }"
                             "script 'pay' { experience { amount = 10 } }");
    fixture_act(&f, "pay", 0, 0);
    fixture_run(&f, 3);
    assert_true(md_view_run(f.world).level >= 2);
    fixture_destroy(&f);
}

static void test_T7_a_full_creature_pool_refuses_every_kind_of_spawn(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "patch.mode 'bare' { limits = { creatures = 4 } }"
        "creature 'den' { body = 'monster',"
        "  spawner = { creature = 'dummy', first = 0, interval = 0 } }"
        "creature 'pack' { body = 'monster', followers = { { creature = 'dummy', count = 9 } } }"
        "creature 'blob' { body = 'monster', split = { count = 8 } }"
        "script 'flood' { spawn { creature = 'dummy', count = 50 } }");
    fixture_spawn(&f, "den", 500, 500);
    md_body_id blob = fixture_spawn(&f, "blob", 500, 500);
    fixture_spawn(&f, "pack", 500, 500);
    fixture_act(&f, "flood", 0, 0);
    fixture_run(&f, 5);
    expect_equal("alive", md_view_run(f.world).alive, 4);
    expect_equal("spawned", md_view_run(f.world).spawned, 4);
    fixture_act(&f, "slay", 0, blob);
    fixture_run(&f, 2);
    expect_equal("after a split", md_view_run(f.world).alive, 4);
    fixture_command(&f, 1, MD_COMMAND_JOIN, 0);
    assert_true(md_view_player(f.world, 1).alive);
    fixture_destroy(&f);
}

static void test_T7_players_shots_have_room_of_their_own(void **state)
{
    (void)state;
    fixture f =
        fixture_with("patch.mode 'bare' { limits = { projectiles = 3, player_projectiles = 2 } }"
                     "projectile 'mote' { speed = 0, ghost = true }"
                     "script 'volley' { fire { projectile = 'mote', count = 10 } }");
    fixture_act(&f, "volley", fixture_spawn(&f, "dummy", 500, 500), 0);
    expect_equal("a creature's", md_view_shot_count(f.world), 3);
    fixture_shoot(&f, 2000, 1000);
    expect_equal("and a player's", md_view_shot_count(f.world), 4);
    fixture_act(&f, "volley", fixture_player(&f, 0), 0);
    expect_equal("all", md_view_shot_count(f.world), 5);
    fixture_run(&f, 1);
    fixture_destroy(&f);
}

static const char few_items[] =
    "patch.mode 'bare' { limits = { items = 2, keys = 1 } }"
    "item 'brief' { lifetime = 5 } item 'long' { lifetime = 50 } item 'rock' {}"
    "item 'key' { kind = 'key' }"
    "for _, id in ipairs { 'brief', 'long', 'rock', 'key' } do"
    "  script('drop_' .. id) { drop { item = id, at = 'origin', x = 300, y = 300 } } end";

static void test_T7_a_full_item_pool_gives_up_the_one_with_least_time_left(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", few_items);
    fixture_act(&f, "drop_long", 0, 0);
    fixture_act(&f, "drop_brief", 0, 0);
    fixture_act(&f, "drop_rock", 0, 0);
    expect_equal("brief", fixture_lying(&f, "brief"), 0);
    expect_equal("long", fixture_lying(&f, "long"), 1);
    fixture_act(&f, "drop_rock", 0, 0);
    fixture_act(&f, "drop_long", 0, 0);
    fixture_run(&f, 1);
    expect_equal("what lies for ever stays", fixture_lying(&f, "rock"), 2);
    expect_equal("and the drop is refused", fixture_lying(&f, "long"), 0);
    fixture_destroy(&f);
}

static void test_T7_keys_have_room_of_their_own(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", few_items);
    for (int i = 0; i < 5; i++)
        fixture_act(&f, "drop_rock", 0, 0);
    fixture_act(&f, "drop_key", 0, 0);
    fixture_act(&f, "drop_key", 0, 0);
    fixture_run(&f, 1);
    expect_equal("rocks", fixture_lying(&f, "rock"), 2);
    expect_equal("keys", fixture_lying(&f, "key"), 1);
    fixture_destroy(&f);
}

static void test_T7_a_full_status_pool_refuses_creatures_but_not_players(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { limits = { creatures = 2, statuses = 2 } }"
                             "status 'mark' { stacks = 16, seconds = 1 }");
    md_body_id dummy = fixture_spawn(&f, "dummy", 500, 500);
    md_body_id player = fixture_player(&f, 0);
    for (int i = 0; i < 16; i++)
        fixture_grant(&f, dummy, "mark");
    expect_equal("creature", fixture_wears(&f, dummy, "mark"), 4);
    fixture_grant(&f, player, "mark");
    expect_equal("player", fixture_wears(&f, player, "mark"), 1);
    fixture_run(&f, 61);
    fixture_grant(&f, dummy, "mark");
    expect_equal("once there is room again", fixture_wears(&f, dummy, "mark"), 1);
    fixture_destroy(&f);
}

static void test_T7_creatures_that_churn_statuses_cannot_take_the_players_room(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'mark' {} script 'churn' {"
                             "  group { count = 5000, grant { to = 'other', status = 'mark' },"
                             "    revoke { to = 'other', status = 'mark' } },"
                             "  grant { status = 'mark' } }");
    fixture_act(&f, "churn", fixture_player(&f, 0), fixture_spawn(&f, "dummy", 500, 500));
    fixture_run(&f, 1);
    expect_equal("player", fixture_wears(&f, fixture_player(&f, 0), "mark"), 1);
    fixture_destroy(&f);
}

static void test_T6_more_late_damage_than_can_wait_is_reported(void **state)
{
    (void)state;
    fixture f =
        fixture_with("patch.mode 'bare' { every = { { seconds = 0,"
                     "  group { count = 12000, damage { to = 'players', amount = 1e-4 } } } } }");
    fixture_run(&f, 3);
    expect_equal("reports", fixture_count(&f, MD_EVENT_OVERRUN, ANYBODY), 1);
    fixture_destroy(&f);
}

static void test_T6_a_search_costs_budget_even_if_it_finds_nobody(void **state)
{
    (void)state;
    static const char *const searches[] = {"who = 'creatures', faction = 'good'",
                                           "who = 'creatures', faction = 'good', radius = 900"};
    for (size_t i = 0; i < MD_COUNT(searches); i++) {
        fixture f = fixture_with("script 'fill' { spawn { creature = 'dummy', count = 1000 } }"
                                 "script 'seek' { group { count = 10000, heal { to = { %s }, "
                                 "amount = 1 }, tally('a') } }",
                                 searches[i]);
        fixture_act(&f, "fill", 0, 0);
        fixture_act(&f, "seek", 0, 0);
        expect_between("searches within 65,536 steps", fixture_variable(&f, "a"), 3000, 4000);
        expect_equal("overruns", fixture_count(&f, MD_EVENT_OVERRUN, ANYBODY), 1);
        fixture_destroy(&f);
    }
}

static void test_T6_the_rule_that_is_named_is_on_the_endless_chain_and_no_bystander(void **state)
{
    (void)state;
    for (int cost = 0; cost < 40; cost += 3) {
        fixture f = fixture_with("status 'echo' { on = { hurt = damage { amount = 1e-4 } } }"
                                 "patch.mode 'bare' { on = { hurt = group { count = %d, tally('a') "
                                 "} } } script 'poke' { damage { amount = 1 } }",
                                 cost);
        fixture_grant(&f, fixture_player(&f, 0), "echo");
        fixture_act(&f, "poke", fixture_player(&f, 0), 0);
        expect_equal("kind", md_view_run(f.world).overrun.kind, MD_KIND_STATUS);
        expect_equal("status", md_view_run(f.world).overrun.ref,
                     fixture_ref(&f, MD_KIND_STATUS, "echo"));
        fixture_destroy(&f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_T6_no_formula_lets_a_nan_or_an_infinity_in),
        cmocka_unit_test(test_T6_results_are_clamped_to_their_fields_range),
        cmocka_unit_test(test_T6_counters_saturate),
        cmocka_unit_test(test_T6_rules_without_end_are_cut_off_and_reported_once),
        cmocka_unit_test(test_T6_the_budget_drops_the_last_rules_and_is_new_each_tick),
        cmocka_unit_test(test_T6_creatures_that_breed_and_die_without_end_do_not_hang_a_tick),
        cmocka_unit_test(test_T6_a_curve_that_never_rises_does_not_hang_a_tick),
        cmocka_unit_test(test_T7_a_full_creature_pool_refuses_every_kind_of_spawn),
        cmocka_unit_test(test_T7_players_shots_have_room_of_their_own),
        cmocka_unit_test(test_T7_a_full_item_pool_gives_up_the_one_with_least_time_left),
        cmocka_unit_test(test_T7_keys_have_room_of_their_own),
        cmocka_unit_test(test_T7_a_full_status_pool_refuses_creatures_but_not_players),
        cmocka_unit_test(test_T7_creatures_that_churn_statuses_cannot_take_the_players_room),
        cmocka_unit_test(test_T6_more_late_damage_than_can_wait_is_reported),
        cmocka_unit_test(test_T6_a_search_costs_budget_even_if_it_finds_nobody),
        cmocka_unit_test(test_T6_the_rule_that_is_named_is_on_the_endless_chain_and_no_bystander),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
