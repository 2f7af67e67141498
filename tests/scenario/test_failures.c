/* What `mod test` says when a test fails or is wrongly written. yard/ holds the tests that pass. */
#include "cli/program.h"
#include "core/bytes.h"
#include "scenario/scenario.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define YARD MD_SOURCE_DIR "/tests/scenario/yard"

/* A test's last statements, and parts of the error and the fix that they must give. */
typedef struct {
    const char *lua, *message, *fix;
} failure;

static md_path mod_with_tests(const char *main_lua, const char *tests)
{
    md_path mod = scratch_mod("m", main_lua);
    assert_int_equal(mkdir(scratch_path("m/tests").text, 0700), 0);
    FILE *file = fopen(scratch_path("m/tests/all.lua").text, "wb");
    assert_non_null(file);
    assert_true(fputs(tests, file) >= 0 && fclose(file) == 0);
    return mod;
}

typedef struct {
    const failure *cases;
    uint32_t reported, right;
} tally;

/* Case N is on line N + 1. */
static void judge(const md_test_result *result, void *context)
{
    tally *count = context;
    failure want = count->cases[count->reported++];
    const md_error *error = result->errors->errors == 1 ? result->errors->items : NULL;
    if (error && error->line == count->reported && strstr(error->file, "m/tests/all.lua") &&
        strstr(error->message, want.message) && strstr(error->fix, want.fix)) {
        count->right++;
        return;
    }
    print_error("%s\nshould give ...%s... / ...%s...\nbut gave: ", want.lua, want.message,
                want.fix);
    md_errors_print(result->errors, stderr);
}

/* All in one file, so that each also shows that a failure leaves the next test unharmed. */
static void expect_failures(const failure *cases, size_t count)
{
    md_bytes tests = {0};
    for (size_t i = 0; i < count; i++)
        md_bytes_print(&tests,
                       "test('t', function() local w = world { mode = 'yard', creatures = 9 } "
                       "local p = w:player() %s end)\n",
                       cases[i].lua);
    md_path mod = mod_with_tests("", (const char *)tests.data);
    free(tests.data);
    md_mod_list mods = {.paths = (const char *const[]){MD_SOURCE_DIR "/mods/base", YARD, mod.text},
                        .path_count = 3};
    md_errors errors = {0};
    tally seen = {.cases = cases};
    md_scenarios_run(&mods, mod.text, (md_test_observer){judge, &seen}, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    expect_equal("cases that failed in the right words", seen.right, count);
}

static void test_a_failed_check_says_what_it_found_and_wanted(void **state)
{
    (void)state;
    static const failure cases[] = {
        {"expect.equal(p.health, 90, 'health')", "health is 100, and should be 90", ""},
        {"expect.equal(p.armour, 'x')", "the value is nil, and should be \"x\"", ""},
        {"expect.equal(1 << 40, (1 << 40) + 1)", "should be 1099511627777", ""},
        {"expect.equal(0 / 0, 0 / 0)", "nan", ""},
        {"expect.equal(p, w:player(2))", "player 1, and should be player 2", ""},
        {"expect.differs(0.1, 0.1)", "should be anything but 0.1", ""},
        {"expect.near(1, 2, 0.5)", "is 1, and should be 2, give or take 0.5", ""},
        {"expect.near(nil, 0, 1)", "is nil", ""},
        {"expect.above(2, 2)", "should be above 2", ""},
        {"expect.below('1', 2)", "is \"1\", and should be below 2", ""},
        {"expect.between(4, 1, 3)", "should be from 1 to 3", ""},
        {"expect.between(0, 1, 3)", "should be from 1 to 3", ""},
        {"expect.that(p.lent, '100%s lent')", "100%s lent is false, and should be true", ""},
        {"assert(p.health < 0, 'too well')", "too well", ""},
        {"w:wait_until(function() end, 0.1, 'rain')", "waited 0.1 s for rain in vain", ""},
    };
    expect_failures(cases, MD_COUNT(cases));
}

static void test_a_slip_cannot_pass_for_a_check(void **state)
{
    (void)state;
    static const failure cases[] = {
        {"expect.equal(p.helth, nil)", "unknown player field \"helth\"", "\"health\""},
        {"expect.equal(w.kils, nil)", "unknown world field", "\"kills\""},
        {"expect.equal(w:drop('yard_aid', p).hiden, nil)", "unknown field", "\"hidden\""},
        {"expect.equal(#w:events('hurts'), 0)", "unknown event", "\"hurt\""},
        {"expect.equal(#w:events('hurt', { subjet = p }), 0)", "unknown field", "\"subject\""},
        {"expect.equal(p:has('yard_hast'), false)", "unknown status", "\"yard_haste\""},
        {"expect.equal(p:stat('sped'), 1)", "unknown stat", "\"speed\""},
        {"expect.equal(nil)", "wrong arguments", "equal(got, want, what)"},
        {"expect.equal(1, 1.05, 0.1)", "the note is 0.1", ""},
        {"expect.that(above(1, 2))", "a formula has no value in a test", "`<`"},
        {"assert(equal(1, 2))", "a formula has no value in a test", ""},
        {"expect.differs({}, {})", "two tables", "fields"},
        {"expect.equals(1, 1)", "unknown check", "\"equal\""},
        {"p.health = 5", "cannot be set", "`act`"},
        {"patch.weapon 'yard_gun' { clip = 1 }", "definitions are fixed", "top level"},
        {"test('u', print)", "cannot add another", "top level"},
    };
    expect_failures(cases, MD_COUNT(cases));
}

static void test_a_wrong_argument_gives_its_fix(void **state)
{
    (void)state;
    static const failure cases[] = {
        {"world {}", "has no mode", "`level`"},
        {"world 'yard'", "the options are \"yard\"", "mode ="},
        {"world { mode = 'yard', sead = 1 }", "unknown option \"sead\"", "\"seed\""},
        {"world { mode = 'yard', players = 5 }", "`players` is 5", "from 1 to 4"},
        {"w.step()", "a world is needed here", "colon"},
        {"w:step(0.5)", "ticks is 0.5", "whole number"},
        {"w:wait(-1)", "the time is -1", "from 0"},
        {"w:spawn('yard_pots', p)", "unknown creature", "\"yard_post\""},
        {"w:spawn('yard_post', 1, 2)", "the point is 1", "{ x, y }"},
        {"w:spawn('yard_post', { 1, 0 / 0 })", "the point's y is", "a number"},
        {"for i = 1, 99 do w:spawn('yard_post', p) end", "no room", "`creatures`"},
        {"w:find('?')", "no cell", ""},
        {"p:give('yard_haste')", "a kind and an id", ""},
        {"p:hold { fier = true }", "unknown option", "\"fire\""},
        {"p:hold { fire = 1 }", "fire is 1", "true or false"},
        {"p:hold { move = p, toward = p }", "both", ""},
        {"p:command('use_pack', 0)", "its number is 0", "from 1 to"},
        {"p:command('leave') p:command('join')", "one command in a tick", "w:step()"},
        {"p.hold(w:spawn('yard_post', p), {})", "is no player", ""},
        {"w:spawn('yard_post', p):hold {}", "unknown creature field \"hold\"", ""},
        {"p:act(heal { amount = -1 })", "actions.1.amount is -1", "Health to give"},
        {"p:act(heal { amount = 1, to = p })", "cannot hold a world or a body", "other"},
        {"p:act()", "actions.1 is", "action"},
        {"p:hostile_to(world { mode = 'yard' }:player())", "belongs to another world", ""},
        {"print(w:player(2).health)", "player 2 is not in the world", "`alive`"},
        {"kept = p error('so that the next can go on')", "go on", ""},
        {"print(kept.health)", "ended with an earlier test", "in each test"},
    };
    expect_failures(cases, MD_COUNT(cases));
}

static void test_an_endless_test_is_stopped_and_the_next_has_fresh_limits(void **state)
{
    (void)state;
    static const failure cases[] = {
        {"while true do end", "ran too long", "never ends"},
        {"w:step() w:wait(1800)", "more than 108000 ticks", "never ends"},
        {"while true do world { mode = 'yard', creatures = 1 } end", "more than 256 worlds", ""},
        {"w:act(group { count = 1e5, show { effect = 'explosion' } }) w:events()",
         "more events than could be kept", "w:forget()"},
        {"local s = 'x' while true do s = s .. s end", "too much memory", ""},
        {"hoard = {} local s = ('x'):rep(1e5) for i = 1, 1e9 do hoard[i] = s .. i end",
         "too much memory", ""},
    };
    expect_failures(cases, MD_COUNT(cases));
}

static void test_the_command_reports_each_test_and_fails_if_one_does(void **state)
{
    (void)state;
    md_path mod = mod_with_tests("", "\xef\xbb\xbftest('\"één\"', function() assert(true) end)\r\n"
                                     "test('idle', function() end)\r\n"
                                     "test('two', function()\r\nexpect.equal(1, 2) end)");
    assert_int_equal(MADDER("mod", "test", mod.text), 1);
    expect_text("madder.out", "ok     \"één\"\n");
    expect_text("madder.out", "FAILED two (");
    expect_text("madder.out", "2 passed, 1 failed.");
    expect_text("madder.err", "all.lua:2: warning: this test checks nothing");
    expect_text("madder.err", "all.lua:4: the value is 1, and should be 2");

    assert_int_equal(MADDER("mod", "test", mod.text, "--json"), 1);
    const json_t *report = output_as_json(0);
    const json_t *tests = json_object_get(report, "tests");
    const json_t *errors = json_object_get(json_array_get(tests, 2), "errors");
    assert_true(json_is_false(json_object_get(report, "ok")));
    expect_equal("passed", number_at(report, "passed"), 2);
    assert_string_equal(text_at(json_array_get(tests, 0), "name"), "\"één\"");
    expect_equal("line", number_at(json_array_get(errors, 0), "line"), 4);
}

static void test_a_file_that_does_not_load_is_a_failure(void **state)
{
    (void)state;
    md_path mod = mod_with_tests("", "test('t', print)\nworld { mode = 'survival' }");
    assert_int_equal(MADDER("mod", "test", mod.text), 1);
    expect_text("madder.out", "all.lua did not load");
    expect_text("madder.err", "all.lua:2: this can be used only inside a test");
}

static void test_a_mod_without_tests_or_with_errors_is_a_failure(void **state)
{
    (void)state;
    assert_int_equal(MADDER("mod", "test", scratch_mod("bare", "").text), 1);
    expect_text("madder.err", "has no tests");
    assert_int_equal(MADDER("mod", "test", mod_with_tests("weapn 'x' {}", "").text, "--json"), 1);
    expect_equal("errors", json_array_size(json_object_get(output_as_json(0), "errors")), 1);
}

static void test_rules_without_end_are_cut_off_and_named(void **state)
{
    (void)state;
    md_path mod = mod_with_tests(
        "status 'echo' { on = { hurt = damage { amount = 1e-4 } } } mode 'plain' { player = "
        "'player' }",
        "test('t', function() local w = world { mode = 'plain' } local p = w:player()\n"
        "p:give('status', 'echo') p:act(damage { amount = 1 }) w:step()\n"
        "expect.equal(w.overrun, 'echo') end)");
    assert_int_equal(MADDER("mod", "test", mod.text), 0);
    expect_text("madder.err", "all.lua:1: warning: in this world the rules of status \"echo\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_failed_check_says_what_it_found_and_wanted),
        SCRATCH_TEST(test_a_slip_cannot_pass_for_a_check),
        SCRATCH_TEST(test_a_wrong_argument_gives_its_fix),
        SCRATCH_TEST(test_an_endless_test_is_stopped_and_the_next_has_fresh_limits),
        SCRATCH_TEST(test_the_command_reports_each_test_and_fails_if_one_does),
        SCRATCH_TEST(test_a_file_that_does_not_load_is_a_failure),
        SCRATCH_TEST(test_a_mod_without_tests_or_with_errors_is_a_failure),
        SCRATCH_TEST(test_rules_without_end_are_cut_off_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
