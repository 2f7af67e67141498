/* From Lua's values to the tree, each with the line that it was written on. */
#include "mod/script.h"

#include "defs/tree.h"
#include "mod/written.h"

#include <stdlib.h>
#include <string.h>

#define STEPS_PER_VALUE 4
#define FEW_NAMES 32

md_node *md_push_node(lua_State *lua, md_value_type type, const char *text)
{
    md_node *node = lua_newuserdatauv(lua, sizeof *node, 1);
    *node = (md_node){.type = type, .text = text, .origin = md_script_origin(lua)};
    luaL_setmetatable(lua, MD_NODE_TYPE);
    lua_insert(lua, -2);
    lua_setiuservalue(lua, -2, 1);
    return node;
}

md_node *md_to_node(lua_State *lua, int index)
{
    return luaL_testudata(lua, index, MD_NODE_TYPE);
}

void md_node_use(md_node *node)
{
    if (node && node->unused) {
        *node->unused -= 1;
        node->unused = NULL;
    }
}

void md_push_sites(lua_State *lua)
{
    static const char key = 0;
    if (!md_push_kept(lua, &key))
        return;
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
}

static _Noreturn void refuse(lua_State *lua, md_origin origin, const char *what, const char *fix)
{
    md_errors *errors = md_script_of(lua)->errors;
    md_error_at(errors, origin, "%s", what);
    md_error_fix(errors, "%s", fix);
    md_script_stop(lua);
}

/* Lua keeps it for as long as the value is in a table or on the stack. */
static const char *text_at(lua_State *lua, int index, md_origin origin)
{
    size_t length = 0;
    const char *text = lua_tolstring(lua, index, &length);
    if (strlen(text) != length)
        refuse(lua, origin, "a text holds a zero byte", "Take it out.");
    return text;
}

static const char *copy_text(lua_State *lua, const char *text)
{
    return md_arena_copy(md_script_of(lua)->arena, text);
}

/* Null for a table or text that Lua put together. */
static const md_table_site *site_of(lua_State *lua, int index)
{
    md_push_sites(lua);
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    const md_table_site *site = lua_touserdata(lua, -1);
    lua_pop(lua, 2);
    return site;
}

/* Null if the constructor does not have it, or has too many to search. */
static const md_item_line *item_named(md_table_site site, const char *name)
{
    const md_item_line *item = site.named;
    for (uint32_t passed = 0; item && passed < MD_MAX_LIST; passed++, item = item->next)
        if (item->key[0] == name[0] && strcmp(item->key, name) == 0)
            return item;
    return NULL;
}

static md_value *convert(lua_State *lua, int index, md_origin origin, uint32_t depth);

typedef struct {
    const char **names; /* Lua's own texts */
    size_t named, unnamed;
} table_keys;

/* Counts them all, and keeps as many names as there is room for. */
static table_keys list_keys(lua_State *lua, int table, const char **names, size_t room,
                            md_origin origin)
{
    table_keys keys = {.names = names};
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            keys.unnamed++;
        else if (keys.named++ < room)
            names[keys.named - 1] = text_at(lua, -2, origin);
    }
    return keys;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_unnamed(lua_State *lua, int table, md_table_site site, size_t count,
                        md_value *parent, uint32_t depth)
{
    for (size_t place = 1; place <= count; place++) {
        md_origin origin = site.origin;
        if (site.unnamed) {
            origin.line = site.unnamed->line;
            site.unnamed = site.unnamed->next;
        }
        if (lua_rawgeti(lua, table, (lua_Integer)place) == LUA_TNIL)
            refuse(lua, origin, "this list has a hole",
                   "Look for a nil in it, such as the result of a function that returns nothing. "
                   "To patch one item of a list, write change(2, { field = value }).");
        md_value_add(parent, NULL, convert(lua, lua_gettop(lua), origin, depth + 1));
        lua_pop(lua, 1);
    }
}

static void add_named(lua_State *lua, int table, md_table_site site, const char *name,
                      md_value *parent, uint32_t depth)
{
    const md_item_line *item = item_named(site, name);
    md_origin origin = item ? (md_origin){site.origin.file, item->line} : site.origin;
    lua_pushstring(lua, name);
    lua_rawget(lua, table);
    md_value *child = convert(lua, lua_gettop(lua), origin, depth + 1);
    md_value_add(parent, item ? item->key : copy_text(lua, name), child)->origin = origin;
    lua_pop(lua, 1);
}

static void add_children(lua_State *lua, int table, md_value *parent, uint32_t depth)
{
    const md_table_site *written = site_of(lua, table);
    md_table_site site = written ? *written : (md_table_site){.origin = parent->origin};
    const char *few[FEW_NAMES];
    table_keys keys = list_keys(lua, table, few, FEW_NAMES, site.origin);
    if (keys.named > FEW_NAMES) {
        const char **many = md_arena_alloc(md_script_of(lua)->arena, keys.named, sizeof *many);
        keys = list_keys(lua, table, many, keys.named, site.origin);
    }
    qsort(keys.names, keys.named, sizeof *keys.names, by_text);
    add_unnamed(lua, table, site, keys.unnamed, parent, depth);
    for (size_t i = 0; i < keys.named; i++)
        add_named(lua, table, site, keys.names[i], parent, depth);
}

static void convert_text(lua_State *lua, int index, md_value *value)
{
    const md_table_site *site = site_of(lua, index);
    value->type = MD_VALUE_TEXT;
    value->text = copy_text(lua, text_at(lua, index, value->origin));
    value->first_line = site ? &site->origin : NULL;
}

/* One with a `verb` is an action, as `read` gives it. */
static void convert_table(lua_State *lua, int index, md_value *value, uint32_t depth)
{
    value->type = MD_VALUE_LIST;
    add_children(lua, index, value, depth);
    const md_value *verb = md_value_get(value, MD_VERB_KEY);
    if (verb && verb->type == MD_VALUE_TEXT) {
        md_value_remove(value, verb);
        value->type = MD_VALUE_ACTION;
        value->text = verb->text;
    }
}

static void convert_node(lua_State *lua, int index, md_value *value, uint32_t depth)
{
    md_node *node = md_to_node(lua, index);
    if (!node)
        refuse(lua, value->origin, "an action cannot hold a world or a body",
               "Write body:act(actions, other), in which they are \"self\" and \"other\".");
    md_node_use(node);
    value->type = node->type;
    value->text = node->text;
    if (lua_getiuservalue(lua, index, 1) == LUA_TTABLE) {
        value->origin = node->origin;
        add_children(lua, lua_gettop(lua), value, depth);
    }
    lua_pop(lua, 1);
}

static md_value *convert(lua_State *lua, int index, md_origin origin, uint32_t depth)
{
    luaL_checkstack(lua, 12, NULL);
    md_script_charge(lua, STEPS_PER_VALUE);
    if (depth > MD_MAX_VALUE_DEPTH)
        refuse(lua, origin, "this is nested too deeply",
               "Look for a table that holds itself, or a formula that grows in a long loop.");
    md_value *value = md_value_new(md_script_of(lua)->arena, MD_VALUE_NIL, origin);
    value->shelf = md_script_of(lua)->shelf;
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        value->type = MD_VALUE_BOOL;
        value->number = lua_toboolean(lua, index);
        break;
    case LUA_TNUMBER:
        value->type = MD_VALUE_NUMBER;
        value->number = lua_tonumber(lua, index);
        break;
    case LUA_TSTRING:
        convert_text(lua, index, value);
        break;
    case LUA_TTABLE:
        convert_table(lua, index, value, depth);
        break;
    case LUA_TUSERDATA:
        convert_node(lua, index, value, depth);
        break;
    case LUA_TFUNCTION:
        refuse(lua, origin, "a definition cannot hold a function: Lua runs only while mods load",
               "Use a formula, or actions such as refill {} with their braces.");
    default:
        break;
    }
    return value;
}

md_value *md_to_value(lua_State *lua, int index, md_origin origin)
{
    return convert(lua, lua_absindex(lua, index), origin, 0);
}
