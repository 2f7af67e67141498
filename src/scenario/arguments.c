/* From the values that a test passes to what the simulation takes. */
#include "scenario/suite.h"

#include <string.h>

#define FARTHEST 1e6 /* units */

static const char *push_shown_body(lua_State *lua, const md_handle *handle)
{
    if (md_is_player(handle->id))
        return lua_pushfstring(lua, "player %d", (int)md_slot_of(handle->id) + 1);
    return lua_pushfstring(lua, "body %I", (lua_Integer)handle->id);
}

const char *md_push_shown(lua_State *lua, int index)
{
    const md_handle *body = luaL_testudata(lua, index, MD_BODY_TYPE);
    if (body)
        return push_shown_body(lua, body);
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
        return lua_pushliteral(lua, "nil");
    case LUA_TSTRING:
        return lua_pushfstring(lua, "\"%s\"", lua_tostring(lua, index));
    case LUA_TNUMBER:
        if (!lua_isinteger(lua, index) && lua_tonumber(lua, index) > -1e38 &&
            lua_tonumber(lua, index) < 1e38)
            return lua_pushstring(lua, md_number_phrase((float)lua_tonumber(lua, index)).text);
        return luaL_tolstring(lua, index, NULL);
    case LUA_TBOOLEAN:
        return luaL_tolstring(lua, index, NULL);
    case LUA_TUSERDATA:
        return lua_pushstring(lua, md_to_node(lua, index) ? "a " MD_NODE_TYPE : "a world");
    default:
        return lua_pushfstring(lua, "a %s", luaL_typename(lua, index));
    }
}

double md_arg_number(lua_State *lua, int index, const char *what, double low, double high)
{
    double number = lua_tonumber(lua, index);
    if (lua_type(lua, index) != LUA_TNUMBER || !(number >= low && number <= high))
        md_script_fail(lua, "%s is %.80s\nUse a number from %g to %g.", what,
                       md_push_shown(lua, index), low, high);
    return number;
}

lua_Integer md_arg_whole(lua_State *lua, int index, const char *what, lua_Integer low,
                         lua_Integer high)
{
    int is_whole = 0;
    lua_Integer number = lua_tointegerx(lua, index, &is_whole);
    if (lua_type(lua, index) != LUA_TNUMBER || !is_whole || number < low || number > high)
        md_script_fail(lua, "%s is %.80s\nUse a whole number from %lld to %lld.", what,
                       md_push_shown(lua, index), (long long)low, (long long)high);
    return number;
}

bool md_arg_flag(lua_State *lua, int index, const char *what)
{
    if (!lua_isnoneornil(lua, index) && !lua_isboolean(lua, index))
        md_script_fail(lua, "%s is %.80s\nUse true or false.", what, md_push_shown(lua, index));
    return lua_toboolean(lua, index);
}

bool md_is_true(lua_State *lua, int index)
{
    if (md_to_node(lua, index))
        md_script_fail(lua, "a formula has no value in a test\n"
                            "Use Lua's own `<`, `==`, `and` and `not` on what the world shows.");
    return lua_toboolean(lua, index);
}

const char *md_arg_text(lua_State *lua, int index, const char *what)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        md_script_fail(lua, "the %s is %.80s\nUse a text, in quotes.", what,
                       md_push_shown(lua, index));
    return lua_tostring(lua, index);
}

uint32_t md_arg_choice(lua_State *lua, int index, const char *what, const char *const *names)
{
    md_nearest nearest = {.typed = md_arg_text(lua, index, what)};
    for (uint32_t i = 0; names[i]; i++)
        if (strcmp(names[i], nearest.typed) == 0)
            return i;
    for (; *names; names++)
        md_nearest_offer(&nearest, *names);
    md_fail_unknown(lua, what, &nearest);
}

md_ref md_arg_ref(lua_State *lua, int index, md_kind kind)
{
    const md_defs *defs = md_suite_of(lua)->defs;
    md_nearest nearest = {.typed = md_arg_text(lua, index, md_kind_name(kind))};
    md_ref ref = md_defs_find(defs, kind, nearest.typed);
    if (ref)
        return ref;
    md_offer_ids(&nearest, defs, kind);
    md_fail_unknown(lua, md_kind_name(kind), &nearest);
}

md_ref md_arg_optional_ref(lua_State *lua, int index, md_kind kind)
{
    return lua_isnoneornil(lua, index) ? 0 : md_arg_ref(lua, index, kind);
}

static float coordinate(lua_State *lua, int point, const char *name, lua_Integer place)
{
    if (lua_rawgeti(lua, point, place) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_getfield(lua, point, name);
    }
    double number =
        md_arg_number(lua, -1, place == 1 ? "the point's x" : "the point's y", -FARTHEST, FARTHEST);
    lua_pop(lua, 1);
    return (float)number;
}

md_point md_arg_point(lua_State *lua, int index)
{
    if (luaL_testudata(lua, index, MD_BODY_TYPE)) {
        md_handle body = md_arg_body(lua, index);
        return (md_point){md_view_body(body.owner->world, body.id).position, body.id};
    }
    if (!lua_istable(lua, index))
        md_script_fail(lua, "the point is %.80s\nUse { x, y }, or a body, an item or an event.",
                       md_push_shown(lua, index));
    index = lua_absindex(lua, index);
    md_point point = {.position.x = coordinate(lua, index, "x", 1)};
    point.position.y = coordinate(lua, index, "y", 2);
    return point;
}

int md_arg_options(lua_State *lua, int index, const char *const *names)
{
    if (!lua_istable(lua, index))
        md_script_fail(lua, "the options are %.80s\nWrite { %s = ... }.", md_push_shown(lua, index),
                       names[0]);
    lua_Integer count = md_push_sorted_keys(lua, index);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        md_arg_choice(lua, -1, "option", names);
        lua_pop(lua, 1);
    }
    int first = lua_gettop(lua) + 1;
    for (; *names; names++)
        lua_getfield(lua, index, *names);
    return first;
}
