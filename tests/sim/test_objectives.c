/* Rules M1 to M6: objectives, failure, secrets and difficulty. */
#include "support/fixture.h"

static const char cast[] =
    "creature 'ally' { body = 'hero', health = 50 } creature 'brute' { body = 'monster' }"
    "body 'crate' { prop = true } creature 'crate' { body = 'crate' }"
    "item 'orb' {} item 'key' { kind = 'key' } item 'spark' { lifetime = 1 }"
    "creature 'carrier' { body = 'monster', drops = drop { item = 'orb' } } area 'camp' {}"
    "script 'vaporise' { damage { to = 'other', amount = 1e9, pure = true, no_drop = true } }"
    "for character, entry in pairs { d = { creature = 'dummy' }, a = { creature = 'ally' },"
    "  b = { creature = 'brute' }, c = { creature = 'crate' }, r = { creature = 'carrier' },"
    "  o = { item = 'orb' }, k = { item = 'key' }, C = { area = 'camp' },"
    "  p = { creature = 'dummy', area = 'plate' } } do sign(character, entry) end "
    "patch.area 'switch' { on = { press = tally 'c' } } ";

static fixture mission(const char *map, const char *objectives)
{
    return fixture_on(map, "%s patch.level 'here' { objectives = { %s } }", cast, objectives);
}

static md_outcome outcome(const fixture *f)
{
    return md_view_run(f->world).outcome;
}

static md_objective_view objective(const fixture *f, uint32_t number)
{
    return md_view_objective(f->world, number);
}

static md_body_id one_of(const fixture *f, const char *creature)
{
    md_body_id id = 0;
    assert_true(fixture_census(f, creature, &id, 1) > 0);
    return id;
}

static void kill_by(fixture *f, const char *script, const char *creature)
{
    fixture_act(f, script, fixture_player(f, 0), one_of(f, creature));
    fixture_run(f, 1);
}

static void slay(fixture *f, const char *creature)
{
    kill_by(f, "slay", creature);
}

/* Has the first player stand in that cell of the first line for a tick. */
static void visit(fixture *f, int column)
{
    fixture_place(f, fixture_player(f, 0), 20 + 40 * (float)column, 20);
    fixture_run(f, 1);
}

static void expect_progress(const fixture *f, uint32_t number, float done, float goal)
{
    expect_near("done", objective(f, number).done, done);
    expect_near("goal", objective(f, number).goal, goal);
}

static void expect_failure(const fixture *f, md_failure why, uint32_t number)
{
    md_run_view run = md_view_run(f->world);
    expect_equal("outcome", run.outcome, MD_DEAD);
    expect_equal("failure", run.failure, why);
    expect_equal("objective", run.failed, number);
    assert_string_not_equal(md_failure_text(&run), "");
}

static void test_M1_objectives_come_in_order_with_their_rules_and_the_last_wins(void **state)
{
    (void)state;
    fixture f = fixture_on(
        "@.P.C",
        "%s status 'siege' {} patch.level 'here' { objectives = {"
        "{ kind = 'reach', area = 'plate', text = 'Go', statuses = 'siege',"
        "  on = { start = note('a', 1), finish = { note('a', 2), store('b', self.x) } } },"
        "{ kind = 'reach', area = 'camp', on = { start = note('a', 1 + var.stage),"
        "  finish = note('a', 4) } } } }",
        cast);
    md_objective_view active[4];
    visit(&f, 4);
    expect_equal("active", md_view_objectives(f.world, active, 4), 1);
    assert_string_equal(active[0].text, "Go");
    expect_equal("destinations", active[0].destinations, 1);
    expect_point("mark", active[0].marks[0].position, 100, 20);
    expect_equal("worn", fixture_wears(&f, 0, "siege"), 1);
    visit(&f, 2);
    expect_equal("no longer", fixture_wears(&f, 0, "siege"), 0);
    expect_equal("self", fixture_variable(&f, "b"), 100);
    expect_equal("not yet", outcome(&f), MD_RUNNING);
    visit(&f, 4);
    expect_equal("outcome", outcome(&f), MD_WON);
    expect_equal("rules", fixture_variable(&f, "a"), 1234);
    expect_equal("told", fixture_event(&f, MD_EVENT_OBJECTIVE, 2, 1).amount, MD_GOAL_MET);
    fixture_destroy(&f);
}

static void test_M1_a_stage_waits_for_all_alongside_and_the_win_for_all_throughout(void **state)
{
    (void)state;
    fixture f = mission("@.P.C.o.k.d", "{ kind = 'collect', item = 'key', optional = true },"
                                       "{ kind = 'reach', area = 'plate' },"
                                       "{ kind = 'reach', area = 'camp', alongside = true },"
                                       "{ kind = 'clear' },"
                                       "{ kind = 'collect', item = 'orb', throughout = true }");
    md_objective_view active[8];
    expect_equal("at first", md_view_objectives(f.world, active, 8), 4);
    visit(&f, 4);
    expect_equal("one of two", objective(&f, 4).state, MD_GOAL_PENDING);
    visit(&f, 2);
    slay(&f, "dummy");
    expect_equal("cleared", objective(&f, 4).state, MD_GOAL_MET);
    expect_equal("with no orb", outcome(&f), MD_RUNNING);
    visit(&f, 6);
    expect_equal("with it", outcome(&f), MD_WON);
    expect_equal("the optional one", objective(&f, 1).state, MD_GOAL_ACTIVE);
    fixture_destroy(&f);
}

static void test_M2_clear_counts_enemies_and_marks_the_nearest_first(void **state)
{
    (void)state;
    fixture f = mission("ddddd.ddddb.@ac", "{ kind = 'clear' }");
    expect_progress(&f, 1, 0, 10);
    md_objective_view view = objective(&f, 1);
    expect_equal("marks", view.mark_count, MD_MAX_OBJECTIVE_MARKS);
    expect_equal("nearest", view.marks[0].body, one_of(&f, "brute"));
    expect_point("farthest", view.marks[MD_MAX_OBJECTIVE_MARKS - 1].position, 100, 20);
    slay(&f, "ally");
    for (int i = 0; i < 9; i++)
        slay(&f, "dummy");
    expect_progress(&f, 1, 9, 10);
    slay(&f, "brute");
    expect_equal("outcome", outcome(&f), MD_WON);
    fixture_destroy(&f);
}

static void test_M2_clear_can_be_narrowed_or_given_a_quota(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{ kind = 'clear', creature = 'brute' }", "brute"},
        {"{ kind = 'clear', faction = 'good' }", "ally"},
        {"{ kind = 'clear', area = 'plate' }", "dummy"},
        {"{ kind = 'clear', count = 1 }", "brute"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = mission("@.p.d.b.a.c", cases[i][0]);
        slay(&f, "crate");
        expect_progress(&f, 1, 0, 1);
        slay(&f, cases[i][1]);
        expect_equal(cases[i][0], outcome(&f), MD_WON);
        fixture_destroy(&f);
    }
}

static void test_M2_destroy_counts_early_kills_and_waits_for_a_first_target(void **state)
{
    (void)state;
    fixture f = mission("@.P.cc", "{ kind = 'reach', area = 'plate' },"
                                  "{ kind = 'destroy', creature = 'crate' },"
                                  "{ kind = 'destroy', creature = 'brute' }");
    slay(&f, "crate");
    visit(&f, 2);
    expect_progress(&f, 2, 1, 2);
    slay(&f, "crate");
    fixture_run(&f, 10);
    expect_equal("with no brute yet", objective(&f, 3).state, MD_GOAL_ACTIVE);
    fixture_spawn(&f, "brute", 20, 20);
    slay(&f, "brute");
    expect_equal("outcome", outcome(&f), MD_WON);
    fixture_destroy(&f);
}

static void test_M2_survive_runs_always_and_hold_only_while_a_player_is_there(void **state)
{
    (void)state;
    fixture f = mission("@.L", "{ kind = 'survive', seconds = 2 },"
                               "{ kind = 'hold', area = 'lift', seconds = 1, alongside = true }");
    visit(&f, 2);
    fixture_run(&f, 29);
    visit(&f, 0);
    fixture_run(&f, 88);
    expect_progress(&f, 1, 119 / 60.0f, 2);
    expect_progress(&f, 2, 0.5f, 1);
    assert_true(objective(&f, 2).timed);
    visit(&f, 2);
    expect_equal("survived", objective(&f, 1).state, MD_GOAL_MET);
    fixture_run(&f, 28);
    expect_equal("a tick short", outcome(&f), MD_RUNNING);
    fixture_run(&f, 1);
    expect_equal("held", outcome(&f), MD_WON);
    fixture_destroy(&f);
}

static void test_M2_press_counts_each_switch_once_and_marks_the_rest(void **state)
{
    (void)state;
    fixture f = mission("S@....S", "{ kind = 'press', area = 'switch' }");
    fixture_tap(&f, MD_BUTTON_USE);
    fixture_tap(&f, MD_BUTTON_USE);
    expect_progress(&f, 1, 1, 2);
    expect_equal("marks", objective(&f, 1).mark_count, 1);
    expect_equal("the other", objective(&f, 1).marks[0].fixture, 2);
    visit(&f, 5);
    fixture_tap(&f, MD_BUTTON_USE);
    expect_equal("outcome", outcome(&f), MD_WON);
    fixture_destroy(&f);
}

static void test_M2_collect_counts_what_lies_and_what_is_carried(void **state)
{
    (void)state;
    fixture f = mission("@.o.r", "{ kind = 'collect', item = 'orb', creature = 'carrier' }");
    expect_equal("destinations", objective(&f, 1).destinations, 1);
    expect_equal("the carrier", objective(&f, 1).marks[1].body, one_of(&f, "carrier"));
    visit(&f, 2);
    slay(&f, "carrier");
    expect_progress(&f, 1, 1, 2);
    visit(&f, 4);
    expect_equal("outcome", outcome(&f), MD_WON);
    fixture_destroy(&f);
}

static void
test_M2_protect_lasts_for_its_time_or_its_stage_and_escort_ends_in_the_area(void **state)
{
    (void)state;
    fixture f = mission("@.P.C.a.b", "{ kind = 'protect', creature = 'brute' },"
                                     "{ kind = 'reach', area = 'plate' },"
                                     "{ kind = 'protect', creature = 'ally', seconds = 1 },"
                                     "{ kind = 'escort', creature = 'ally', area = 'camp' }");
    visit(&f, 2);
    slay(&f, "brute");
    fixture_run(&f, 59);
    expect_equal("protected", objective(&f, 3).state, MD_GOAL_MET);
    visit(&f, 4);
    expect_progress(&f, 4, 0, 1);
    fixture_place(&f, one_of(&f, "ally"), 180, 20);
    fixture_run(&f, 1);
    expect_equal("outcome", outcome(&f), MD_WON);
    fixture_destroy(&f);
}

static void test_M3_formulas_hold_an_objective_back_or_fail_it_and_so_does_its_limit(void **state)
{
    (void)state;
    fixture f =
        mission("@.b", "{ kind = 'survive', seconds = 0.1, when = no(living 'brute'),"
                       "  time_limit = 1, fails = above(var.enemies, 1), failure = 'Alas.' }");
    fixture_run(&f, 30);
    expect_near("left", objective(&f, 1).left, 0.5);
    slay(&f, "brute");
    expect_equal("outcome", outcome(&f), MD_WON);

    fixture_restart(&f);
    fixture_run(&f, 59);
    expect_equal("a tick to go", outcome(&f), MD_RUNNING);
    fixture_run(&f, 1);
    expect_failure(&f, MD_FAILURE_TIME, 1);

    fixture_restart(&f);
    fixture_spawn(&f, "dummy", 60, 20);
    fixture_run(&f, 2);
    expect_failure(&f, MD_FAILURE_RULE, 1);
    md_run_view run = md_view_run(f.world);
    assert_string_equal(md_failure_text(&run), "Alas.");
    fixture_destroy(&f);
}

static void test_M4_a_mission_fails_at_once_when_it_can_no_longer_be_won(void **state)
{
    (void)state;
    static const struct {
        const char *objective, *victim;
        int deaths;
        md_failure why;
    } cases[] = {
        {"kind = 'protect', creature = 'ally', throughout = true", "ally", 1, MD_FAILURE_WARD},
        {"kind = 'protect', creature = 'ally', count = 2, seconds = 9", "ally", 2, MD_FAILURE_WARD},
        {"kind = 'escort', creature = 'ally', area = 'camp'", "ally", 3, MD_FAILURE_WARD},
        {"kind = 'collect', item = 'orb', creature = 'carrier'", "carrier", 1, MD_FAILURE_ITEM},
        {"kind = 'collect', item = 'orb', creature = 'carrier', count = 2", "carrier", 2,
         MD_FAILURE_ITEM},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_on("@.P.C.aaa.rr.o",
                               "%s patch.level 'here' { objectives = {"
                               "{ kind = 'reach', area = 'plate' }, { %s } } }",
                               cast, cases[i].objective);
        fixture_run(&f, 1);
        for (int death = 0; death < cases[i].deaths; death++) {
            expect_equal(cases[i].objective, outcome(&f), MD_RUNNING);
            kill_by(&f, "vaporise", cases[i].victim);
        }
        expect_failure(&f, cases[i].why, 2);
        fixture_destroy(&f);
    }
}

static void test_M4_an_item_that_fades_is_lost_but_one_yet_to_come_is_not(void **state)
{
    (void)state;
    fixture f = mission("@.....", "{ kind = 'collect', item = 'spark' }");
    fixture_run(&f, 100);
    fixture_drop(&f, "spark", 200, 20);
    fixture_run(&f, 59);
    expect_equal("while it lies", outcome(&f), MD_RUNNING);
    fixture_run(&f, 1);
    expect_failure(&f, MD_FAILURE_ITEM, 1);
    fixture_destroy(&f);
}

static void test_M4_the_failure_of_an_optional_objective_loses_nothing(void **state)
{
    (void)state;
    fixture f = mission("@.P.a", "{ kind = 'protect', creature = 'ally', optional = true,"
                                 "  on = { fail = tally 'a' } },"
                                 "{ kind = 'reach', area = 'plate' }");
    slay(&f, "ally");
    visit(&f, 2);
    expect_equal("its state", objective(&f, 1).state, MD_GOAL_FAILED);
    expect_equal("its rule", fixture_variable(&f, "a"), 1);
    expect_equal("outcome", outcome(&f), MD_WON);
    fixture_destroy(&f);
}

static void test_M4_an_optional_watch_lasts_until_the_win(void **state)
{
    (void)state;
    fixture f = mission("@.P.C.a", "{ kind = 'protect', creature = 'ally', optional = true },"
                                   "{ kind = 'reach', area = 'plate' },"
                                   "{ kind = 'reach', area = 'camp' }");
    visit(&f, 2);
    expect_equal("after its stage", objective(&f, 1).state, MD_GOAL_ACTIVE);
    visit(&f, 4);
    expect_equal("after the win", objective(&f, 1).state, MD_GOAL_MET);
    fixture_destroy(&f);
}

static void test_M5_each_patch_of_a_secret_counts_once(void **state)
{
    (void)state;
    fixture f = fixture_on("@.PP.P.S",
                           "%s patch.area 'plate' { secret = true }"
                           "patch.area 'switch' { secret = true }",
                           cast);
    for (int column = 0; column < 8; column++)
        visit(&f, column % 4);
    expect_equal("secrets", md_view_run(f.world).secrets, 3);
    expect_equal("found", md_view_run(f.world).secrets_found, 1);
    visit(&f, 6);
    fixture_tap(&f, MD_BUTTON_USE);
    fixture_tap(&f, MD_BUTTON_USE);
    expect_equal("with the switch", md_view_run(f.world).secrets_found, 2);
    expect_equal("events", fixture_count(&f, MD_EVENT_SECRET, fixture_player(&f, 0)), 2);
    fixture_destroy(&f);
}

static void test_M6_a_difficulty_is_worn_and_read_but_only_in_a_mode_that_lists_it(void **state)
{
    (void)state;
    fixture f =
        fixture_with("status 'soft' {} difficulty 'fair' {} difficulty 'odd' { rank = 7 }"
                     "difficulty 'mild' { rank = -1, statuses = 'soft' }"
                     "patch.mode 'bare' { difficulties = { 'mild', 'fair' },"
                     "  difficulty = 'fair', on = { start = store('a', var.difficulty) } }");
    uint64_t usual = md_world_hash(f.world);
    f.setup.difficulty = fixture_ref(&f, MD_KIND_DIFFICULTY, "mild");
    fixture_restart(&f);
    expect_equal("rank", fixture_variable(&f, "a"), -1);
    expect_equal("worn", fixture_wears(&f, 0, "soft"), 1);
    f.setup.difficulty = fixture_ref(&f, MD_KIND_DIFFICULTY, "odd");
    fixture_restart(&f);
    assert_true(md_world_hash(f.world) == usual);
    expect_equal("played on", md_view_run(f.world).difficulty,
                 fixture_ref(&f, MD_KIND_DIFFICULTY, "fair"));
    fixture_destroy(&f);
}

static void test_a_snapshot_and_the_hash_carry_the_objectives(void **state)
{
    (void)state;
    static const char both[] = "{ kind = 'destroy', creature = 'brute' },"
                               "{ kind = 'hold', area = 'plate', seconds = 1, alongside = true }";
    fixture f = mission("@.P.bb", both), twin = mission("@.P.bb", both);
    visit(&f, 2);
    visit(&twin, 0);
    visit(&f, 0);
    visit(&twin, 0);
    assert_true(md_world_hash(f.world) != md_world_hash(twin.world));
    slay(&f, "brute");
    fixture_copy_world(&f, &twin);
    expect_progress(&twin, 1, 1, 2);
    expect_progress(&twin, 2, MD_TICK_SECONDS, 1);
    fixture_destroy(&f);
    fixture_destroy(&twin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_M1_objectives_come_in_order_with_their_rules_and_the_last_wins),
        cmocka_unit_test(test_M1_a_stage_waits_for_all_alongside_and_the_win_for_all_throughout),
        cmocka_unit_test(test_M2_clear_counts_enemies_and_marks_the_nearest_first),
        cmocka_unit_test(test_M2_clear_can_be_narrowed_or_given_a_quota),
        cmocka_unit_test(test_M2_destroy_counts_early_kills_and_waits_for_a_first_target),
        cmocka_unit_test(test_M2_survive_runs_always_and_hold_only_while_a_player_is_there),
        cmocka_unit_test(test_M2_press_counts_each_switch_once_and_marks_the_rest),
        cmocka_unit_test(test_M2_collect_counts_what_lies_and_what_is_carried),
        cmocka_unit_test(
            test_M2_protect_lasts_for_its_time_or_its_stage_and_escort_ends_in_the_area),
        cmocka_unit_test(test_M3_formulas_hold_an_objective_back_or_fail_it_and_so_does_its_limit),
        cmocka_unit_test(test_M4_a_mission_fails_at_once_when_it_can_no_longer_be_won),
        cmocka_unit_test(test_M4_an_item_that_fades_is_lost_but_one_yet_to_come_is_not),
        cmocka_unit_test(test_M4_the_failure_of_an_optional_objective_loses_nothing),
        cmocka_unit_test(test_M4_an_optional_watch_lasts_until_the_win),
        cmocka_unit_test(test_M5_each_patch_of_a_secret_counts_once),
        cmocka_unit_test(test_M6_a_difficulty_is_worn_and_read_but_only_in_a_mode_that_lists_it),
        cmocka_unit_test(test_a_snapshot_and_the_hash_carry_the_objectives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
