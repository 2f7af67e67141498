/* `math`, with the functions whose last bits vary between C libraries replaced by the engine's
 * own. Those have the precision of a float, as definitions do. */
#include "mod/script.h"

#include "core/maths.h"

#include <lualib.h>
#include <math.h>

#define EULER 2.71828183f

static float argument(lua_State *lua, int index)
{
    lua_Number number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, number > -1e38 && number < 1e38, index, "not a finite number");
    return (float)number;
}

static int give(lua_State *lua, double number)
{
    lua_pushnumber(lua, number);
    return 1;
}

double md_script_power(double base, double exponent)
{
    if (fabs(exponent) <= 1e9 && exponent == floor(exponent)) {
        double power = 1.0;
        for (uint32_t bits = (uint32_t)fabs(exponent); bits; bits >>= 1) {
            power *= bits & 1 ? base : 1.0;
            base *= base;
        }
        return exponent < 0.0 ? 1.0 / power : power;
    }
    if (!(base >= 0.0 && base < 1e38 && fabs(exponent) < 1e38) || (base == 0.0 && exponent < 0.0))
        return NAN;
    return exponent == 0.5 ? sqrt(base) : md_pow((float)base, (float)exponent);
}

/* To base 2: Halley's method on the exponential, for the part that frexpf() leaves. */
static double logarithm(float number)
{
    if (number <= 0.0f)
        return NAN;
    int twos = 0;
    double part = frexpf(number, &twos);
    double log = -0.3;
    for (int i = 0; i < 3; i++) {
        double power = md_pow(2.0f, (float)log);
        log += 2.0 * (part - power) / (part + power) / 0.6931471805599453;
    }
    return part == 0.5 ? twos - 1 : twos + log;
}

static int math_log(lua_State *lua)
{
    float base = lua_isnoneornil(lua, 2) ? EULER : argument(lua, 2);
    return give(lua, (float)(logarithm(argument(lua, 1)) / logarithm(base)));
}

static int math_exp(lua_State *lua)
{
    return give(lua, md_pow(EULER, argument(lua, 1)));
}

static int math_sin(lua_State *lua)
{
    return give(lua, md_sin(argument(lua, 1)));
}

static int math_cos(lua_State *lua)
{
    return give(lua, md_cos(argument(lua, 1)));
}

static int math_tan(lua_State *lua)
{
    return give(lua, md_sin(argument(lua, 1)) / md_cos(argument(lua, 1)));
}

static int math_atan(lua_State *lua)
{
    return give(lua, md_atan2(argument(lua, 1), lua_isnoneornil(lua, 2) ? 1.0f : argument(lua, 2)));
}

/* The other leg of a right triangle whose longest side is 1. */
static float other_leg(lua_State *lua)
{
    float leg = argument(lua, 1);
    luaL_argcheck(lua, md_abs(leg) <= 1.0f, 1, "not from -1 to 1");
    return md_sqrt((1.0f - leg) * (1.0f + leg));
}

static int math_asin(lua_State *lua)
{
    return give(lua, md_atan2(argument(lua, 1), other_leg(lua)));
}

static int math_acos(lua_State *lua)
{
    return give(lua, md_atan2(other_leg(lua), argument(lua, 1)));
}

static int no_random(lua_State *lua)
{
    md_script_fail(lua,
                   "math.random is not available: Lua runs once, when the mod loads\n"
                   "Use the formulas random(a, b), dice(a, b) or chance(p), drawn during play.");
}

void md_open_maths(lua_State *lua)
{
    static const char *const kept[] = {
        "abs",        "ceil", "deg", "floor", "fmod", "huge",      "max",  "maxinteger", "min",
        "mininteger", "modf", "pi",  "rad",   "sqrt", "tointeger", "type", "ult"};
    static const luaL_Reg own[] = {
        {"acos", math_acos},   {"asin", math_asin},       {"atan", math_atan}, {"cos", math_cos},
        {"exp", math_exp},     {"log", math_log},         {"sin", math_sin},   {"tan", math_tan},
        {"random", no_random}, {"randomseed", no_random}, {NULL, NULL}};
    luaL_newlib(lua, own);
    luaopen_math(lua);
    for (size_t i = 0; i < MD_COUNT(kept); i++) {
        lua_getfield(lua, -1, kept[i]);
        lua_setfield(lua, -3, kept[i]);
    }
    lua_pop(lua, 1);
    md_make_strict(lua, "math function");
    lua_setfield(lua, -2, "math");
}
