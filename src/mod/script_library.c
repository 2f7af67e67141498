/* Lua's basic functions, as far as they are bounded and repeatable. Leaving out `pcall`,
 * coroutines and metatables is what keeps a script from outliving the error that stops it. */
#include "mod/script.h"

#include "core/maths.h"

#include <lualib.h>
#include <string.h>

#define STEPS_PER_PRINTED_BYTE 100

void md_push_copy(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    lua_newtable(lua);
    uint32_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, index); count++) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    md_script_charge(lua, count);
}

bool md_push_kept(lua_State *lua, const void *address)
{
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, address) == LUA_TTABLE)
        return false;
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, address);
    return true;
}

void md_append(lua_State *lua)
{
    md_script_charge(lua, 1);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

_Noreturn void md_fail_unknown(lua_State *lua, const char *what, const md_nearest *nearest)
{
    md_errors *errors = md_script_of(lua)->errors;
    md_error_at(errors, md_script_origin(lua), "unknown %s \"%.64s\"", what, nearest->typed);
    md_suggest(errors, nearest);
    md_script_stop(lua);
}

void md_guard(lua_State *lua, const char *name, lua_CFunction guard)
{
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, guard, 1);
    lua_setfield(lua, -2, name);
}

/* In this frame, so that its errors name the function that the script called. */
int md_call_guarded(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static bool is_left_out(const char *name)
{
    static const char *const names[] = {
        "collectgarbage", "coroutine", "debug",        "dofile",  "getmetatable", "io",
        "load",           "loadfile",  "os",           "package", "pcall",        "rawequal",
        "rawget",         "rawlen",    "setmetatable", "rawset",  "xpcall",
    };
    for (size_t i = 0; i < MD_COUNT(names); i++)
        if (strcmp(names[i], name) == 0)
            return true;
    return false;
}

static int unknown_name(lua_State *lua)
{
    md_nearest nearest = {.typed = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?"};
    const char *what = lua_tostring(lua, lua_upvalueindex(1));
    bool is_global = strcmp(what, MD_GLOBAL) == 0;
    if (is_global && is_left_out(nearest.typed))
        md_script_fail(lua, "`%s` is not available to mods\nSee \"Limits\" in docs/modding.md.",
                       nearest.typed);
    if (is_global && strcmp(nearest.typed, "definition") == 0)
        md_script_fail(lua,
                       "`definition` is only for tests\nWrite it as in read.weapon \"pistol\".");
    lua_Integer count = md_push_sorted_keys(lua, 1);
    for (lua_Integer i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, -1, i) == LUA_TSTRING)
            md_nearest_offer(&nearest, lua_tostring(lua, -1));
        lua_pop(lua, 1);
        md_script_charge(lua, 1);
    }
    md_script_fail(lua, "unknown %s \"%.64s\"\nDid you mean \"%.64s\"?%s", what, nearest.typed,
                   nearest.best ? nearest.best : "",
                   is_global && nearest.edits > MD_SLIP_EDITS ? " An id or other text needs quotes."
                                                              : "");
}

void md_make_strict(lua_State *lua, const char *what)
{
    lua_newtable(lua);
    lua_pushstring(lua, what);
    lua_pushcclosure(lua, unknown_name, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

/* As luaL_tolstring(), but never an address. */
static const char *push_text(lua_State *lua, int index)
{
    if (lua_topointer(lua, index) && !lua_isstring(lua, index))
        return lua_pushstring(lua,
                              md_to_node(lua, index) ? MD_NODE_TYPE : luaL_typename(lua, index));
    return luaL_tolstring(lua, index, NULL);
}

static int tostring(lua_State *lua)
{
    luaL_checkany(lua, 1);
    push_text(lua, 1);
    return 1;
}

/* To standard error, since standard output may be JSON. */
static int print(lua_State *lua)
{
    int count = lua_gettop(lua);
    for (int i = 1; i <= count; i++) {
        const char *text = push_text(lua, i);
        md_script_charge(lua, (double)(strlen(text) + 1) * STEPS_PER_PRINTED_BYTE);
        md_print_plain(text, true, stderr);
        fputc(i < count ? '\t' : '\n', stderr);
        lua_pop(lua, 1);
    }
    return 0;
}

void md_open_basics(lua_State *lua)
{
    static const char *const kept[] = {"assert",   "error", "ipairs",  "select",
                                       "tonumber", "type",  "_VERSION"};
    luaopen_base(lua);
    for (size_t i = 0; i < MD_COUNT(kept); i++) {
        lua_getfield(lua, -1, kept[i]);
        lua_setfield(lua, -3, kept[i]);
    }
    lua_pop(lua, 1);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"tostring", tostring}, {"print", print}, {0}}, 0);
    luaopen_utf8(lua);
    lua_setfield(lua, -2, "utf8");
}
