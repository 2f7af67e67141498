/* `pairs`, `next` and `table`, in an order that never varies and with their work counted. */
#include "mod/script.h"

#include <lualib.h>

/* Whether the value at `a` goes before that at `b`. */
typedef bool ordering(lua_State *lua, int a, int b);

static int rank_of_key(lua_State *lua, int index)
{
    int type = lua_type(lua, index);
    if (type != LUA_TNUMBER && type != LUA_TSTRING && type != LUA_TBOOLEAN)
        md_script_fail(lua,
                       "a table has a %s as a key, and so has no fixed order\n"
                       "Use texts or numbers as keys.",
                       lua_typename(lua, type));
    return type == LUA_TNUMBER ? 0 : type == LUA_TSTRING ? 1 : 2 + lua_toboolean(lua, index);
}

static bool key_before(lua_State *lua, int a, int b)
{
    int rank = rank_of_key(lua, a);
    int other_rank = rank_of_key(lua, b);
    if (rank != other_rank || lua_isboolean(lua, a))
        return rank < other_rank;
    return lua_compare(lua, a, b, LUA_OPLT);
}

/* The second argument of table.sort decides, if there is one. */
static bool value_before(lua_State *lua, int a, int b)
{
    if (lua_isnil(lua, 2))
        return lua_compare(lua, a, b, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, a);
    lua_pushvalue(lua, b);
    lua_call(lua, 2, 1);
    bool before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return before;
}

/* A stable merge sort of [start, end) of `list`. The table on top is its spare room. */
static void sort_range(lua_State *lua, int list, lua_Integer start, lua_Integer end,
                       ordering *before)
{
    if (end - start < 2)
        return;
    lua_Integer middle = start + (end - start) / 2;
    sort_range(lua, list, start, middle, before);
    sort_range(lua, list, middle, end, before);

    int spare = lua_gettop(lua);
    for (lua_Integer i = start; i < middle; i++) {
        lua_rawgeti(lua, list, i);
        lua_rawseti(lua, spare, i - start + 1);
    }
    for (lua_Integer left = start, right = middle, out = start; left < middle; out++) {
        md_script_charge(lua, 1);
        lua_rawgeti(lua, spare, left - start + 1);
        lua_rawgeti(lua, list, right);
        bool take_right = right < end && before(lua, spare + 2, spare + 1);
        lua_settop(lua, take_right ? spare + 2 : spare + 1);
        lua_rawseti(lua, list, out);
        lua_settop(lua, spare);
        *(take_right ? &right : &left) += 1;
    }
}

static void sort_list(lua_State *lua, int list, lua_Integer count, ordering *before)
{
    luaL_checkstack(lua, 8, NULL);
    md_script_charge(lua, (double)count);
    lua_newtable(lua);
    sort_range(lua, list, 1, count + 1, before);
    lua_pop(lua, 1);
}

lua_Integer md_push_sorted_keys(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    lua_newtable(lua);
    int keys = lua_gettop(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, index);) {
        lua_copy(lua, -2, -1);
        rank_of_key(lua, -1);
        lua_rawseti(lua, keys, ++count);
    }
    sort_list(lua, keys, count, key_before);
    return count;
}

/* Upvalues: the table, its keys, and how many of those are done. */
static int next_pair(lua_State *lua)
{
    for (lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));; lua_settop(lua, 0)) {
        if (lua_rawgeti(lua, lua_upvalueindex(2), ++done) == LUA_TNIL)
            return 1;
        lua_pushinteger(lua, done);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
    }
}

static int pairs(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    md_push_sorted_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

static int next(lua_State *lua)
{
    enum {
        TABLE = 1,
        AFTER,
        BEST,
        KEY
    };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        md_script_charge(lua, 1);
        if ((lua_isnil(lua, AFTER) || key_before(lua, AFTER, KEY)) &&
            (lua_isnil(lua, BEST) || key_before(lua, KEY, BEST)))
            lua_copy(lua, KEY, BEST);
    }
    lua_pushvalue(lua, BEST);
    return lua_rawget(lua, TABLE) == LUA_TNIL ? 1 : 2;
}

static int sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    sort_list(lua, 1, luaL_len(lua, 1), value_before);
    return 0;
}

/* A table with holes can claim any length, and shifting walks all of it. */
static int shift(lua_State *lua)
{
    if (lua_istable(lua, 1))
        md_script_charge(lua, (double)luaL_len(lua, 1) - (double)luaL_checkinteger(lua, 2));
    return md_call_guarded(lua);
}

static int insert(lua_State *lua)
{
    return lua_gettop(lua) == 3 ? shift(lua) : md_call_guarded(lua);
}

static int remove_item(lua_State *lua)
{
    return lua_isnoneornil(lua, 2) ? md_call_guarded(lua) : shift(lua);
}

static int move(lua_State *lua)
{
    /* In whole numbers, as doubles cannot tell the largest apart. */
    lua_Integer first = luaL_checkinteger(lua, 2);
    lua_Integer last = luaL_checkinteger(lua, 3);
    if (last > first)
        md_script_charge(lua, (double)((lua_Unsigned)last - (lua_Unsigned)first));
    return md_call_guarded(lua);
}

void md_open_tables(lua_State *lua)
{
    luaL_setfuncs(lua, (const luaL_Reg[]){{"pairs", pairs}, {"next", next}, {0}}, 0);
    luaopen_table(lua);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"sort", sort}, {0}}, 0);
    md_guard(lua, "insert", insert);
    md_guard(lua, "remove", remove_item);
    md_guard(lua, "move", move);
    md_make_strict(lua, "table function");
    lua_setfield(lua, -2, "table");
}
