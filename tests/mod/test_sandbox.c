/* Lua is bounded, and does the same on every run. */
#include "mod/loader.h"
#include "mod/loading.h"

#include <stdlib.h>

#define SLOW "ran too long", "never ends"
#define HUNGRY "too much memory", "MB"

static void test_endless_lua_is_stopped_at_its_line(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"\nwhile true do end", 2, SLOW},
        {"\nlocal function f() return f() end f()", 2, SLOW},
        {"\nlocal function f() return 1 + f() end f()", 2, "stack overflow", ""},
        {"\nlocal s = (''):rep(1 << 50)", 2, SLOW},
        {"\ntable.move({}, 1, 1 << 50, 2)", 2, SLOW},
        {"\ntable.insert({}, -(1 << 50), 1)", 2, SLOW},
        {"\ntable.remove({}, -(1 << 50))", 2, SLOW},
        {"\nlocal s = ('a'):rep(9000):gsub('', ('%0'):rep(99999))", 2, SLOW},
        {"\nlocal s = ('a'):rep(99):find(('a*'):rep(20) .. 'b')", 2, "too long", "simpler"},
        {"\nlocal s = string.match(('a'):rep(40), ('a?'):rep(40) .. 'b')", 2, "too long", ""},
        {"\nfor _ in ('('):rep(1e6):gmatch('%b()') do end", 2, "too long", "split"},
        {"\nlocal s = ('a'):rep(1e6):find(('a'):rep(5e5) .. 'b', 1, true)", 2, "too long", ""},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

/* Each of these steps takes so long that only the clock can stop them. */
static void test_slow_steps_meet_the_clock(void **state)
{
    (void)state;
    static const refusal slow = {
        "local a = ('\\0'):rep(1e6) local b = a .. 'b'\nwhile a < b do end", 2, SLOW};
    expect_refusals(&slow, 1);
}

/* The wall time after which Lua is stopped, if it gets this share of a processor. */
static double seconds_until_stopped(double share)
{
    double waited = 0.0;
    while (md_script_time_left(waited * share, waited) > 1e-6)
        waited += md_script_time_left(waited * share, waited);
    return waited;
}

static void test_the_clock_stops_lua_within_five_seconds_on_a_busy_machine(void **state)
{
    (void)state;
    expect_near("alone", seconds_until_stopped(1.0), MD_MAX_SECONDS);
    for (int rivals = 2; rivals <= 8; rivals++)
        expect_between("among rivals", seconds_until_stopped(1.0 / rivals), MD_MAX_SECONDS, 5.0);
    /* A sound mod outlasts a machine that goes to sleep in the middle of it. */
    assert_true(md_script_time_left(0.1, 3600.0) > 0.0);
}

static int take_an_hour(lua_State *lua)
{
    md_script *script = md_script_of(lua);
    script->processor_start -= 3600.0;
    script->next_look -= 3600.0;
    md_script_charge(lua, 1);
    return 0;
}

static void test_under_valgrind_only_steps_stop_lua(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_loader loader;
    assert_true(md_loader_open(&loader, &(md_mod_list){0}, &errors));
    setenv("LD_PRELOAD", "/usr/libexec/valgrind/vgpreload_core-amd64-linux.so", 1);
    assert_true(md_script_run(loader.script, take_an_hour, NULL));
    expect_refusals(&(refusal){"\nwhile true do end", 2, SLOW}, 1);
    unsetenv("LD_PRELOAD");
    assert_false(md_script_run(loader.script, take_an_hour, NULL));
    md_loader_close(&loader);
    md_errors_free(&errors);
}

static void test_hungry_lua_is_stopped_at_its_line(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"local s = 'x'\nwhile true do s = s .. s end", 2, HUNGRY},
        {"\nlocal s = ('x'):rep(1 << 28)", 2, HUNGRY},
        {"local t, s = {}, ('x'):rep(1e5)\nfor i = 1, 1e9 do t[i] = s .. i end", 2, HUNGRY},
        {"local s = ('x'):rep(1e6)\nfor i = 1, 1e9 do local copy = s .. i end", 2, HUNGRY},
        {"local t = { ('x'):rep(1e5) } for i = 1, 50 do t = { t, t } end\nammo 'a' (t)", 2,
         "MB of memory", "copied into itself"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_there_is_no_way_out_and_no_way_to_catch_the_stop(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {"pcall(print)", 1, "`pcall` is not available", "Limits"},
        {"xpcall(print, print)", 1, "not available", ""},
        {"coroutine.wrap(print)", 1, "not available", ""},
        {"setmetatable({}, { __gc = print })", 1, "not available", ""},
        {"getmetatable('')", 1, "not available", ""},
        {"collectgarbage()", 1, "not available", ""},
        {"io.read()", 1, "not available", ""},
        {"os.time()", 1, "not available", ""},
        {"_G.debug.sethook()", 1, "not available", ""},
        {"load('return 1')", 1, "not available", ""},
        {"dofile('x')", 1, "not available", ""},
        {"string.dump(print)", 1, "unknown string function", ""},
        {"\x1bLua", 0, "binary chunk", ""},
        {"string.format('%p', 'x')", 1, "address", ""},
        {"string.format('%s', {})", 1, "text or number expected", ""},
        {"pairs { [{}] = 1 }", 1, "no fixed order", "texts or numbers"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_tables_are_walked_and_sorted_in_one_order(void **state)
{
    (void)state;
    expect_lua_passes(
        "local t = { b = 1, a = 1, [2] = 1, [-1.5] = 1, [true] = 1, [false] = 1, ab = 1 }\n"
        "local by_pairs, by_next = '', ''\n"
        "for key in next, t do by_next = by_next .. tostring(key) .. ' ' end\n"
        "for key in pairs(t) do by_pairs = by_pairs .. tostring(key) .. ' ' t.b = nil end\n"
        "assert(by_next == '-1.5 2 a ab b false true ', by_next)\n"
        "assert(by_pairs == '-1.5 2 a ab false true ', by_pairs)\n"
        "assert(next {} == nil and tostring({}) == 'table' and tostring(print) == 'function')\n"
        "local list = {} for i = 1, 200 do list[i] = { i * 7 % 5, i } end\n"
        "table.sort(list, function(a, b) return a[1] < b[1] end)\n"
        "for i = 2, 200 do local a, b = list[i - 1], list[i]\n"
        "  assert(a[1] < b[1] or a[1] == b[1] and a[2] < b[2]) end\n"
        "local plain = { 3, 1, 2 } table.sort(plain) assert(table.concat(plain) == '123')");
}

static void test_the_usual_library_is_there(void **state)
{
    (void)state;
    expect_lua_passes(
        "local t = { 1, 3 } table.insert(t, 2, 2) table.insert(t, 4) table.remove(t, 1)\n"
        "assert(table.remove(t) == 4 and table.concat(table.move(t, 1, 2, 3), ',') == '2,3,2,3')\n"
        "assert(('%5.1f %s %%p'):format(1, 'a') == '  1.0 a %p' and ('ab'):rep(2, '-') == "
        "'ab-ab')\n"
        "assert(('key = 12'):match('^(%w+)%s*=%s*(%d+)$') == 'key' and ('a_b'):gsub('_', ' ') == "
        "'a b')\n"
        "assert(table.concat(('a, b, '):split(', '), '|') == 'a|b|' and utf8.len('é') == 1)\n"
        "local function near(a, b) assert(math.abs(a - b) < 1e-6, a .. ' is not ' .. b) end\n"
        "near(math.sin(math.pi / 6), 0.5) near(math.cos(1), 0.5403023) near(math.tan(1), "
        "1.5574077)\n"
        "near(math.atan(1), math.pi / 4) near(math.atan(1, -1), 2.3561945) near(math.asin(0.5), "
        "0.5235988)\n"
        "near(math.acos(0.5), 1.0471976) near(math.exp(1), 2.7182818) near(math.log(10), "
        "2.3025851)\n"
        "near(math.log(1000, 10), 3) near(2 ^ (1 / 12), 1.0594631) assert(math.log(8, 2) == 3)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_endless_lua_is_stopped_at_its_line),
        cmocka_unit_test(test_slow_steps_meet_the_clock),
        cmocka_unit_test(test_the_clock_stops_lua_within_five_seconds_on_a_busy_machine),
        cmocka_unit_test(test_under_valgrind_only_steps_stop_lua),
        cmocka_unit_test(test_hungry_lua_is_stopped_at_its_line),
        cmocka_unit_test(test_there_is_no_way_out_and_no_way_to_catch_the_stop),
        cmocka_unit_test(test_tables_are_walked_and_sorted_in_one_order),
        cmocka_unit_test(test_the_usual_library_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
