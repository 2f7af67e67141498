/* `expect`: checks whose failures say what was found, and what was wanted. */
#include "scenario/suite.h"

#include <float.h>
#include <math.h>

/* Counts the check, and refuses one that could pass only because an argument was left out. */
static void begin(lua_State *lua, int arguments, const char *usage)
{
    md_suite_of(lua)->test.checks++;
    if (lua_gettop(lua) < arguments || lua_gettop(lua) > arguments + 1)
        md_script_fail(lua, "`expect` was given the wrong arguments\nWrite expect.%s.", usage);
    lua_settop(lua, arguments + 1);
    if (!lua_isnil(lua, -1))
        md_arg_text(lua, -1, "note");
}

/* The stack is as begin() left it. `relation` and `link` go before the second and third values. */
static int judge(lua_State *lua, bool holds, const char *relation, const char *link)
{
    if (holds)
        return 0;
    int note = lua_gettop(lua);
    const char *what = lua_isnil(lua, note) ? "the value" : lua_tostring(lua, note);
    const char *got = md_push_shown(lua, 1);
    const char *first = note > 2 ? md_push_shown(lua, 2) : "";
    const char *second = note > 3 ? md_push_shown(lua, 3) : "";
    md_script_fail(lua, "%.120s is %.80s, and should be %s%.80s%s%s", what, got, relation, first,
                   link, second);
}

static bool fits_float(double number)
{
    return fabs(number) <= FLT_MAX;
}

bool md_are_equal(lua_State *lua, int a, int b)
{
    bool are_numbers = lua_type(lua, a) == LUA_TNUMBER && lua_type(lua, b) == LUA_TNUMBER;
    if (!are_numbers || (lua_isinteger(lua, a) && lua_isinteger(lua, b)))
        return lua_rawequal(lua, a, b);
    double x = lua_tonumber(lua, a);
    double y = lua_tonumber(lua, b);
    return fits_float(x) && fits_float(y) ? (float)x == (float)y : x == y;
}

/* What is no number fails every comparison. */
static double found(lua_State *lua)
{
    return lua_type(lua, 1) == LUA_TNUMBER ? lua_tonumber(lua, 1) : NAN;
}

static double bound(lua_State *lua, int index)
{
    return md_arg_number(lua, index, "the bound", -HUGE_VAL, HUGE_VAL);
}

static int that(lua_State *lua)
{
    /* A call such as text:find() leaves more values than the one that is meant. */
    if (lua_gettop(lua) > 1)
        lua_settop(lua, lua_type(lua, 2) == LUA_TSTRING ? 2 : 1);
    begin(lua, 1, "that(value, what)");
    return judge(lua, md_is_true(lua, 1), "true", "");
}

static void refuse_tables(lua_State *lua)
{
    if (lua_istable(lua, 1) && lua_istable(lua, 2))
        md_script_fail(lua, "two tables cannot be compared\nCompare their fields or lengths.");
}

static int equal(lua_State *lua)
{
    begin(lua, 2, "equal(got, want, what)");
    refuse_tables(lua);
    return judge(lua, md_are_equal(lua, 1, 2), "", "");
}

static int differs(lua_State *lua)
{
    begin(lua, 2, "differs(got, other, what)");
    refuse_tables(lua);
    return judge(lua, !md_are_equal(lua, 1, 2), "anything but ", "");
}

static int near(lua_State *lua)
{
    begin(lua, 3, "near(got, want, tolerance, what)");
    double want = bound(lua, 2);
    double tolerance = md_arg_number(lua, 3, "the tolerance", 0, HUGE_VAL);
    return judge(lua, fabs(found(lua) - want) <= tolerance, "", ", give or take ");
}

static int above(lua_State *lua)
{
    begin(lua, 2, "above(got, low, what)");
    return judge(lua, found(lua) > bound(lua, 2) && !md_are_equal(lua, 1, 2), "above ", "");
}

static int below(lua_State *lua)
{
    begin(lua, 2, "below(got, high, what)");
    return judge(lua, found(lua) < bound(lua, 2) && !md_are_equal(lua, 1, 2), "below ", "");
}

static int between(lua_State *lua)
{
    begin(lua, 3, "between(got, low, high, what)");
    bool high_enough = found(lua) >= bound(lua, 2) || md_are_equal(lua, 1, 2);
    bool low_enough = found(lua) <= bound(lua, 3) || md_are_equal(lua, 1, 3);
    return judge(lua, high_enough && low_enough, "from ", " to ");
}

/* Lua's own, which the top level of a file may use too. */
static int counted_assert(lua_State *lua)
{
    if (!md_script_of(lua)->root) {
        md_suite_of(lua)->test.checks++;
        md_is_true(lua, 1);
    }
    return md_call_guarded(lua);
}

void md_open_expect(lua_State *lua)
{
    static const luaL_Reg checks[] = {
        {"that", that},   {"equal", equal}, {"differs", differs}, {"near", near},
        {"above", above}, {"below", below}, {"between", between}, {0},
    };
    md_guard(lua, "assert", counted_assert);
    lua_newtable(lua);
    luaL_setfuncs(lua, checks, 0);
    md_make_strict(lua, "check");
    lua_setfield(lua, -2, "expect");
}
