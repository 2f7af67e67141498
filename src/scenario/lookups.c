/* What a test can ask without a world: points, and the definitions. */
#include "scenario/suite.h"

#include "defs/tree.h"
#include "mod/written.h"

void md_push_point(lua_State *lua, md_vec point)
{
    lua_createtable(lua, 0, 2);
    lua_pushnumber(lua, point.x);
    lua_setfield(lua, -2, "x");
    lua_pushnumber(lua, point.y);
    lua_setfield(lua, -2, "y");
}

static int cell(lua_State *lua)
{
    double column = md_arg_number(lua, 1, "the column", -1e4, 1e4);
    double row = md_arg_number(lua, 2, "the row", -1e4, 1e4);
    md_push_point(lua, md_middle_of_cell((float)column - 1.0f, (float)row - 1.0f));
    return 1;
}

static int distance(lua_State *lua)
{
    md_vec from = md_arg_point(lua, 1).position;
    lua_pushnumber(lua, md_distance(from, md_arg_point(lua, 2).position));
    return 1;
}

static void push_value(lua_State *lua, const md_value *value);

static void push_children(lua_State *lua, const md_value *value)
{
    luaL_checkstack(lua, 4, NULL);
    lua_newtable(lua);
    for (const md_value *child = value->first; child; child = child->next) {
        push_value(lua, child);
        if (child->key)
            lua_setfield(lua, -2, child->key);
        else
            md_append(lua);
    }
}

static void push_value(lua_State *lua, const md_value *value)
{
    md_script_charge(lua, 1);
    switch (value->type) {
    case MD_VALUE_NIL:
        lua_pushnil(lua);
        break;
    case MD_VALUE_BOOL:
        lua_pushboolean(lua, value->number != 0.0);
        break;
    case MD_VALUE_NUMBER:
        lua_pushnumber(lua, value->number);
        break;
    case MD_VALUE_TEXT:
        lua_pushstring(lua, value->text);
        break;
    case MD_VALUE_FORMULA:
        lua_pushliteral(lua, "formula");
        break;
    case MD_VALUE_ACTION:
        push_children(lua, value);
        lua_pushstring(lua, value->text);
        lua_setfield(lua, -2, MD_VERB_KEY);
        break;
    default:
        push_children(lua, value);
    }
}

/* The first upvalue keeps each definition's tree, so that asking again takes no more memory. */
static int definition(lua_State *lua)
{
    const int trees = lua_upvalueindex(1);
    md_kind kind = md_arg_kind(lua, 1);
    md_ref ref = md_arg_ref(lua, 2, kind);
    lua_Integer key = (lua_Integer)ref * MD_KIND_COUNT + kind;
    lua_rawgeti(lua, trees, key);
    md_value *tree = lua_touserdata(lua, -1);
    if (!tree) {
        tree = md_defs_export_one(md_suite_of(lua)->defs, kind, ref, md_script_of(lua)->arena);
        lua_pushlightuserdata(lua, tree);
        lua_rawseti(lua, trees, key);
    }
    push_value(lua, tree);
    return 1;
}

void md_open_lookups(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        {"cell", cell}, {"distance", distance}, {"definition", definition}, {0}};
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 1);
}
