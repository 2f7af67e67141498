/* Worlds and bodies as Lua values. They hold no state: each read asks the world afresh. */
#include "scenario/suite.h"

#include <string.h>

#define BODIES "bodies of the test" /* in the registry */

static const luaL_Reg *const world_methods[] = {md_world_commands, md_world_queries,
                                                md_status_queries, NULL};
/* A creature has all but the first. */
static const luaL_Reg *const player_methods[] = {md_player_methods, md_body_methods,
                                                 md_status_queries, NULL};

static void push_handle(lua_State *lua, const char *type, md_test_world *owner, md_body_id id)
{
    md_handle *handle = lua_newuserdatauv(lua, sizeof *handle, 0);
    *handle = (md_handle){md_suite_of(lua)->test.number, owner, id};
    luaL_setmetatable(lua, type);
}

void md_push_world(lua_State *lua, md_test_world *owner)
{
    push_handle(lua, MD_WORLD_TYPE, owner, 0);
}

void md_push_body(lua_State *lua, md_test_world *owner, md_body_id id)
{
    if (!id) {
        lua_pushnil(lua);
        return;
    }
    /* A player is the same to a test after leaving and joining again. */
    if (md_is_player(id))
        id = md_player_handle_id(md_slot_of(id));
    lua_Integer key = (lua_Integer)(owner - md_suite_of(lua)->test.worlds) << 32 | id;
    lua_getfield(lua, LUA_REGISTRYINDEX, BODIES);
    if (lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_handle(lua, MD_BODY_TYPE, owner, id);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_remove(lua, -2);
}

static md_handle handle_at(lua_State *lua, int index, const char *type)
{
    const md_handle *handle = luaL_testudata(lua, index, type);
    if (!handle)
        md_script_fail(lua, "a %s is needed here, and not %.80s\n%s", type,
                       md_push_shown(lua, index),
                       index == 1 ? "Call a method with a colon, as in w:step()." : "");
    if (handle->test != md_suite_of(lua)->test.number)
        md_script_fail(lua, "this %s ended with an earlier test\nMake a world in each test.", type);
    return *handle;
}

md_test_world *md_arg_world(lua_State *lua, int index)
{
    return handle_at(lua, index, MD_WORLD_TYPE).owner;
}

/* Its id is 0 if it is gone. */
static md_body_view view_of(md_handle body)
{
    const md_world *world = body.owner->world;
    if (md_is_player(body.id))
        return md_view_body(world, md_view_player(world, md_slot_of(body.id)).body);
    return md_view_body(world, body.id);
}

static _Noreturn void fail_gone(lua_State *lua, int index)
{
    md_script_fail(lua, "%s is not in the world\nCheck `alive` first.", md_push_shown(lua, index));
}

md_handle md_arg_body(lua_State *lua, int index)
{
    md_handle body = handle_at(lua, index, MD_BODY_TYPE);
    body.id = view_of(body).id;
    if (!body.id)
        fail_gone(lua, index);
    return body;
}

md_handle md_arg_player(lua_State *lua, int index)
{
    md_handle player = handle_at(lua, index, MD_BODY_TYPE);
    if (!md_is_player(player.id))
        md_script_fail(lua, "%s is no player", md_push_shown(lua, index));
    return player;
}

md_body_id md_arg_body_of(lua_State *lua, int index, const md_test_world *owner)
{
    md_handle body = md_arg_body(lua, index);
    if (body.owner != owner)
        md_script_fail(lua, "%s belongs to another world", md_push_shown(lua, index));
    return body.id;
}

static bool push_method(lua_State *lua, const luaL_Reg *const *sets, const char *name)
{
    for (; *sets; sets++) {
        for (const luaL_Reg *method = *sets; method->name; method++) {
            if (strcmp(method->name, name) == 0) {
                lua_pushcfunction(lua, method->func);
                return true;
            }
        }
    }
    return false;
}

static void offer_methods(md_nearest *nearest, const luaL_Reg *const *sets)
{
    for (; *sets; sets++)
        for (const luaL_Reg *method = *sets; method->name; method++)
            md_nearest_offer(nearest, method->name);
}

static int read_world(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_nearest nearest = {.typed = md_arg_text(lua, 2, "field")};
    if (push_method(lua, world_methods, nearest.typed))
        return 1;
    md_run_view run = md_view_run(owner->world);
    if (md_push_member(lua, owner, md_run_members, &run, nearest.typed))
        return 1;
    md_offer_members(&nearest, md_run_members);
    offer_methods(&nearest, world_methods);
    md_fail_unknown(lua, "world field", &nearest);
}

static bool push_player_member(lua_State *lua, md_handle player, const char *name)
{
    md_player_view view = md_view_player(player.owner->world, md_slot_of(player.id));
    return md_push_member(lua, player.owner, md_player_members, &view, name);
}

static int read_body(lua_State *lua)
{
    md_handle body = handle_at(lua, 1, MD_BODY_TYPE);
    const char *name = md_arg_text(lua, 2, "field");
    bool is_player = md_is_player(body.id);
    const luaL_Reg *const *methods = player_methods + !is_player;
    if (push_method(lua, methods, name) || (is_player && push_player_member(lua, body, name)))
        return 1;
    md_body_view view = view_of(body);
    if (!view.id && strcmp(name, "id") != 0 && strcmp(name, "alive") != 0)
        fail_gone(lua, 1);
    if (!view.id)
        view = (md_body_view){.id = body.id};
    if (md_push_member(lua, body.owner, md_body_members, &view, name))
        return 1;
    md_nearest nearest = {.typed = name};
    md_offer_members(&nearest, md_body_members);
    if (is_player)
        md_offer_members(&nearest, md_player_members);
    offer_methods(&nearest, methods);
    md_fail_unknown(lua, is_player ? "player field" : "creature field", &nearest);
}

static int refuse_write(lua_State *lua)
{
    md_script_fail(lua, "a field of a world or a body cannot be set\n"
                        "Change it as play would, with `act`, `give` or `place`.");
}

static void define_type(lua_State *lua, const char *type, lua_CFunction read)
{
    luaL_newmetatable(lua, type);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"__index", read}, {"__newindex", refuse_write}, {0}}, 0);
    lua_pop(lua, 1);
}

void md_open_handles(lua_State *lua)
{
    define_type(lua, MD_WORLD_TYPE, read_world);
    define_type(lua, MD_BODY_TYPE, read_body);
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, BODIES);
}
