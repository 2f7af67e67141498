/* The words that make, read, change and remove definitions, and the verbs of actions. */
#include "mod/legend.h"
#include "mod/patch.h"
#include "mod/script.h"
#include "mod/tiled/tiled.h"
#include "mod/why.h"

#include <string.h>

/* `KIND "id"` gives a function that takes the fields. Its upvalues: */
enum {
    KIND = 1,
    ID,
    TARGET /* the definition in the tree; null after an error */
};

static md_kind kind_of_call(lua_State *lua)
{
    return (md_kind)lua_tointeger(lua, lua_upvalueindex(KIND));
}

static const char *id_of_call(lua_State *lua)
{
    const char *kind = md_kind_name(kind_of_call(lua));
    if (lua_type(lua, 1) != LUA_TSTRING)
        md_script_fail(lua, "`%s` needs an id first\nWrite %s \"my_id\" { field = value }.", kind,
                       kind);
    return md_to_value(lua, 1, md_script_origin(lua))->text;
}

static md_value *table_of_call(lua_State *lua)
{
    const md_value *root = md_script_of(lua)->root;
    if (!root)
        md_script_fail(lua, "the definitions are fixed by now\nMove this out of the test, to the "
                            "top level of its file.");
    return md_value_get(root, md_kind_name(kind_of_call(lua)));
}

/* A table of definitions is a chain, so Lua keeps an index of each, from ids to its members. */
static void push_index(lua_State *lua, md_kind kind)
{
    md_push_kept(lua, &md_kinds[kind]);
}

static md_value *look_up(lua_State *lua, const char *id)
{
    push_index(lua, kind_of_call(lua));
    lua_getfield(lua, -1, id);
    md_value *definition = lua_touserdata(lua, -1);
    lua_pop(lua, 2);
    return definition;
}

/* Null takes it out of the index. */
static void set_in_index(lua_State *lua, const char *id, md_value *definition)
{
    push_index(lua, kind_of_call(lua));
    if (definition)
        lua_pushlightuserdata(lua, definition);
    else
        lua_pushnil(lua);
    lua_setfield(lua, -2, id);
    lua_pop(lua, 1);
}

static void import_map(lua_State *lua, md_value *fields)
{
    md_script *script = md_script_of(lua);
    if (!md_tiled_import(fields, md_running_package(lua), script->arena, script->errors))
        md_script_stop(lua);
    md_script_charge(lua, (double)strlen(md_value_get(fields, "map")->text));
}

static md_value *fields_of_call(lua_State *lua)
{
    md_script *script = md_script_of(lua);
    lua_settop(lua, 1);
    md_value *fields = lua_istable(lua, 1) ? md_to_value(lua, 1, md_script_origin(lua)) : NULL;
    if (!fields || !md_value_is_table(fields))
        md_script_fail(lua,
                       "%s \"%.64s\" needs a table of fields\nWrite { field = value } after it.",
                       md_kind_name(kind_of_call(lua)), lua_tostring(lua, lua_upvalueindex(ID)));
    if (kind_of_call(lua) == MD_KIND_LEVEL && md_names_tiled_map(md_value_get(fields, "map")))
        import_map(lua, fields);
    else if (kind_of_call(lua) == MD_KIND_LEVEL)
        md_expand_legend(md_value_get(fields, "legend"), lua_tostring(lua, lua_upvalueindex(ID)),
                         script->arena, script->errors);
    return fields;
}

/* Gives the function that takes the fields, or calls it if they came with the id. */
static int await_fields(lua_State *lua, md_value *target, lua_CFunction take)
{
    bool has_fields = lua_gettop(lua) > 1;
    lua_pushvalue(lua, lua_upvalueindex(KIND));
    lua_pushvalue(lua, 1);
    lua_pushlightuserdata(lua, target);
    lua_pushcclosure(lua, take, 3);
    if (has_fields) {
        lua_pushvalue(lua, 2);
        lua_call(lua, 1, 1);
    }
    return 1;
}

/* `definition` is null if it has been removed. */
static void note_change(lua_State *lua, const char *id, const md_value *definition)
{
    const md_script *script = md_script_of(lua);
    if (script->listener.on_change && script->package && definition)
        script->listener.on_change(script->listener.user, kind_of_call(lua), id,
                                   &script->package->info);
    if (script->why)
        md_why_note(script->why, kind_of_call(lua), id, definition,
                    script->package ? script->package->info.id : "", md_script_origin(lua));
}

static int take_definition(lua_State *lua)
{
    const md_value *fields = fields_of_call(lua);
    md_value *target = lua_touserdata(lua, lua_upvalueindex(TARGET));
    if (target) {
        target->first = fields->first;
        target->last = fields->last;
        note_change(lua, target->key, target);
    }
    lua_pushvalue(lua, lua_upvalueindex(ID));
    return 1;
}

static int define(lua_State *lua)
{
    md_script *script = md_script_of(lua);
    const char *id = id_of_call(lua);
    md_value *table = table_of_call(lua);
    const md_value *twin = look_up(lua, id);
    md_origin origin = md_script_origin(lua);
    if (twin) {
        md_error_at(script->errors, origin, "%s \"%.64s\" is already defined, at %s:%u", table->key,
                    id, twin->origin.file, twin->origin.line);
        md_error_fix(script->errors, "To change it, write patch.%s \"%.64s\" { ... }.", table->key,
                     id);
        return await_fields(lua, NULL, take_definition);
    }
    md_value *added = md_value_add(table, id, md_value_new(script->arena, MD_VALUE_TABLE, origin));
    added->shelf = script->shelf;
    set_in_index(lua, id, added);
    return await_fields(lua, added, take_definition);
}

/* Null, after an error, if there is no such definition. */
static md_value *existing(lua_State *lua, const md_value *table, const char *verb)
{
    md_errors *errors = md_script_of(lua)->errors;
    md_nearest nearest = {.typed = id_of_call(lua)};
    md_value *found = look_up(lua, nearest.typed);
    if (found)
        return found;
    for (const md_value *each = table->first; each && errors->errors < MD_MAX_ERRORS;
         each = each->next)
        md_nearest_offer(&nearest, each->key);
    md_error_at(errors, md_script_origin(lua), "there is no %s \"%.64s\" to %s", table->key,
                nearest.typed, verb);
    md_error_fix(errors, "Define it first, or list its mod under \"depends\" in mod.json.");
    md_suggest(errors, &nearest);
    return NULL;
}

/* Of md_patch_target. */
static md_value *unsets_of(lua_State *lua, const md_value *definition)
{
    md_script *script = md_script_of(lua);
    if (!script->advise)
        return NULL;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, definition);
    md_value *unsets = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    if (!unsets) {
        unsets = md_value_new(script->arena, MD_VALUE_TABLE, definition->origin);
        lua_pushlightuserdata(lua, unsets);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, definition);
    }
    return unsets;
}

static void spend(void *lua, double steps)
{
    md_script_charge(lua, steps);
}

static int take_patch(lua_State *lua)
{
    md_script *script = md_script_of(lua);
    md_value *fields = fields_of_call(lua);
    md_value *target = lua_touserdata(lua, lua_upvalueindex(TARGET));
    script->open_patches -= script->open_patches > 0;
    if (target) {
        md_patch(&(md_patch_target){kind_of_call(lua), target, unsets_of(lua, target),
                                    script->arena, script->errors, spend, lua},
                 fields);
        note_change(lua, target->key, target);
    }
    return 0;
}

static int patch(lua_State *lua)
{
    md_script *script = md_script_of(lua);
    if (script->open_patches++ == 0)
        script->open_patch = md_script_origin(lua);
    return await_fields(lua, existing(lua, table_of_call(lua), "patch"), take_patch);
}

static int remove_definition(lua_State *lua)
{
    md_value *table = table_of_call(lua);
    const md_value *target = existing(lua, table, "remove");
    if (!target)
        return 0;
    md_script_charge(lua, md_value_count(table) / 16.0);
    set_in_index(lua, target->key, NULL);
    md_value_remove(table, target);
    note_change(lua, target->key, NULL);
    return 0;
}

static int read_definition(lua_State *lua)
{
    if (!md_script_of(lua)->root)
        md_script_fail(lua, "`read` works only while the mods load\n"
                            "Inside a test, use definition(kind, id).");
    const md_value *definition = existing(lua, table_of_call(lua), "read");
    if (!definition)
        md_script_stop(lua);
    md_push_definition(lua, kind_of_call(lua), definition);
    return 1;
}

md_kind md_arg_kind(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        md_script_fail(lua, "the kind must be a text\nPut it in quotes, as in \"weapon\".");
    md_nearest nearest = {.typed = lua_tostring(lua, index)};
    md_kind kind = md_kind_find(nearest.typed);
    if (kind)
        return kind;
    md_offer_kinds(&nearest);
    md_fail_unknown(lua, "kind", &nearest);
}

static int ids(lua_State *lua)
{
    push_index(lua, md_arg_kind(lua, 1));
    md_push_sorted_keys(lua, -1);
    return 1;
}

/* A table is copied, with its site, so that the script may go on to reuse it. */
static void push_snapshot(lua_State *lua, int index)
{
    if (!lua_istable(lua, index)) {
        lua_pushvalue(lua, index);
        return;
    }
    md_push_copy(lua, index);
    md_push_sites(lua);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -3);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

static int make_change(lua_State *lua)
{
    const md_node *to = md_to_node(lua, 2);
    if (lua_gettop(lua) != 2 || lua_isnil(lua, 1) || lua_isnil(lua, 2) ||
        (to && to->type == MD_VALUE_EDIT))
        md_script_fail(lua, "`change` takes an item of the list, and what to change in it\n"
                            "Write change(2, { field = value }). To drop an item, use `without`.");
    lua_newtable(lua);
    for (int i = 1; i <= 2; i++) {
        push_snapshot(lua, i);
        md_append(lua);
    }
    md_push_node(lua, MD_VALUE_EDIT, MD_EDIT_CHANGE);
    return 1;
}

/* A verb, `append` or `without`. */
static int make_node(lua_State *lua)
{
    md_value_type type = (md_value_type)lua_tointeger(lua, lua_upvalueindex(1));
    const char *name = lua_touserdata(lua, lua_upvalueindex(2));
    if (lua_gettop(lua) == 0)
        lua_newtable(lua);
    if (lua_gettop(lua) > 1 || !lua_istable(lua, 1))
        md_script_fail(lua, "`%s` takes one table\nWrite %s { ... }.", name, name);
    push_snapshot(lua, 1);
    md_push_node(lua, type, name);
    return 1;
}

static void set_node_maker(lua_State *lua, md_value_type type, const char *name)
{
    lua_pushinteger(lua, type);
    lua_pushlightuserdata(lua, (void *)name);
    lua_pushcclosure(lua, make_node, 2);
    lua_setfield(lua, -2, name);
}

static void set_each_kind(lua_State *lua, lua_CFunction function)
{
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        lua_pushinteger(lua, kind);
        lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, md_kind_name(kind));
    }
}

static int refuse_call_without_kind(lua_State *lua)
{
    const char *name = lua_tostring(lua, lua_upvalueindex(1));
    md_script_fail(lua, "`%s` needs a kind before the id\nWrite it as in %s.weapon \"my_id\".",
                   name, name);
}

static void set_table_of_kinds(lua_State *lua, const char *name, lua_CFunction function)
{
    lua_newtable(lua);
    set_each_kind(lua, function);
    md_make_strict(lua, "kind");
    lua_getmetatable(lua, -1);
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, refuse_call_without_kind, 1);
    lua_setfield(lua, -2, "__call");
    lua_pop(lua, 1);
    lua_setfield(lua, -2, name);
}

void md_open_kinds(lua_State *lua)
{
    set_each_kind(lua, define);
    set_table_of_kinds(lua, "read", read_definition);
    set_table_of_kinds(lua, "patch", patch);
    set_table_of_kinds(lua, "remove", remove_definition);
    for (md_verb verb = 0; verb < MD_VERB_COUNT; verb++)
        set_node_maker(lua, MD_VALUE_ACTION, md_verbs[verb].name);
    set_node_maker(lua, MD_VALUE_EDIT, MD_EDIT_APPEND);
    set_node_maker(lua, MD_VALUE_EDIT, MD_EDIT_WITHOUT);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"ids", ids}, {MD_EDIT_CHANGE, make_change}, {0}}, 0);
    lua_pushnil(lua);
    md_push_node(lua, MD_VALUE_EDIT, MD_EDIT_UNSET);
    lua_setfield(lua, -2, MD_EDIT_UNSET);
}
