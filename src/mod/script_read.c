/* From the tree back to Lua's values, for `read`. A table holds only what was written, so that it
 * defines the same thing again, and finds the defaults when it is asked for them. */
#include "mod/script.h"

#include "mod/written.h"

#include <math.h>
#include <string.h>

#define STEPS_PER_VALUE 4
#define BYTES_TO_A_STEP 16
#define LARGEST_WHOLE 1e15

static void push_one(lua_State *lua, const md_value *value, const md_field *field);
static void give_defaults(lua_State *lua, const md_record *record, const md_field *field);

/* A whole one reads "12" in a text, and not "12.0". An integer would lose the sign of -0. */
static void push_number(lua_State *lua, double number)
{
    bool is_whole = fabs(number) < LARGEST_WHOLE && number == floor(number);
    if (is_whole && (number != 0.0 || !signbit(number)))
        lua_pushinteger(lua, (lua_Integer)number);
    else
        lua_pushnumber(lua, number);
}

/* Adds to the table on top, numbered as the builder would. */
static void add_unnamed(lua_State *lua, const md_value *parent, const md_field *field)
{
    for (const md_value *item = parent->first; item && !item->key; item = item->next) {
        if (field && md_is_spliced(item, field)) {
            add_unnamed(lua, item, field);
        } else {
            push_one(lua, item, field);
            md_append(lua);
        }
    }
}

static void push_field(lua_State *lua, const md_value *value, const md_field *field)
{
    if (!field || !(field->flags & MD_LISTED)) {
        push_one(lua, value, field);
        return;
    }
    lua_newtable(lua);
    if (value->type == MD_VALUE_LIST) {
        add_unnamed(lua, value, field);
    } else {
        push_one(lua, value, field);
        md_append(lua);
    }
}

/* `record` is null if the schema has nothing to say of them. */
static void push_children(lua_State *lua, const md_value *parent, const md_record *record)
{
    const md_field *positional = record ? md_field_flagged(record, MD_POSITIONAL).field : NULL;
    lua_newtable(lua);
    if (positional && parent->first && !parent->first->key &&
        !md_value_get(parent, positional->name)) {
        lua_newtable(lua);
        add_unnamed(lua, parent, positional);
        lua_setfield(lua, -2, positional->name);
    } else {
        add_unnamed(lua, parent, NULL);
    }
    for (const md_value *child = parent->first; child; child = child->next) {
        if (child->key) {
            push_field(lua, child, md_written_field(record, child->key));
            lua_setfield(lua, -2, child->key);
        }
    }
}

static void push_table(lua_State *lua, const md_value *value, const md_field *field)
{
    const md_record *record = md_record_of(value, field);
    push_children(lua, value, record);
    if (value->type == MD_VALUE_ACTION) {
        lua_pushstring(lua, value->text);
        lua_setfield(lua, -2, MD_VERB_KEY);
    }
    if (record)
        give_defaults(lua, record, field);
}

static void push_text(lua_State *lua, const char *text, const md_field *field)
{
    const md_field *shorthand =
        field && field->record ? md_field_flagged(field->record, MD_SHORTHAND).field : NULL;
    if (shorthand)
        lua_newtable(lua);
    lua_pushstring(lua, text);
    if (shorthand) {
        lua_setfield(lua, -2, shorthand->name);
        give_defaults(lua, field->record, field);
    }
}

static void push_one(lua_State *lua, const md_value *value, const md_field *field)
{
    luaL_checkstack(lua, 8, NULL);
    md_script_charge(lua, STEPS_PER_VALUE + (double)strlen(value->text) / BYTES_TO_A_STEP);
    switch (value->type) {
    case MD_VALUE_BOOL:
        lua_pushboolean(lua, value->number != 0.0);
        break;
    case MD_VALUE_NUMBER:
        push_number(lua, value->number);
        break;
    case MD_VALUE_TEXT:
        push_text(lua, value->text, field);
        break;
    case MD_VALUE_FORMULA:
    case MD_VALUE_EDIT:
        push_children(lua, value, NULL);
        md_push_node(lua, value->type, value->text);
        break;
    default:
        push_table(lua, value, field);
    }
}

/* Nil for what is simply absent: an id, a file, or a record that cannot be left empty. */
static void push_default(lua_State *lua, const md_field *field)
{
    if ((field->flags & MD_LISTED) || field->type == MD_FIELD_ENTRIES) {
        lua_newtable(lua);
        return;
    }
    switch (field->type) {
    case MD_FIELD_NUMBER:
    case MD_FIELD_WHOLE:
    case MD_FIELD_FORMULA:
        push_number(lua, field->initial);
        break;
    case MD_FIELD_BOOL:
        lua_pushboolean(lua, field->initial != 0.0);
        break;
    case MD_FIELD_TEXT:
        lua_pushliteral(lua, "");
        break;
    case MD_FIELD_COLOUR: {
        char digits[sizeof "ffffffff"];
        snprintf(digits, sizeof digits, "%06x", (unsigned)field->initial);
        lua_pushstring(lua, digits);
        break;
    }
    case MD_FIELD_ENUM:
        lua_pushstring(lua, field->words[(size_t)field->initial].name);
        break;
    default:
        if (field->record && !md_field_flagged(field->record, MD_REQUIRED).field)
            push_table(lua, &(md_value){.type = MD_VALUE_TABLE}, field);
        else
            lua_pushnil(lua);
    }
}

/* The __index of a record, which is its upvalue. */
static int find_default(lua_State *lua)
{
    const md_record *record = lua_touserdata(lua, lua_upvalueindex(1));
    if (lua_type(lua, 2) != LUA_TSTRING)
        return 0;
    md_nearest nearest = {.typed = lua_tostring(lua, 2)};
    const md_field *field = md_written_field(record, nearest.typed);
    if (!field) {
        md_offer_fields(&nearest, record);
        md_fail_unknown(lua, lua_pushfstring(lua, "%s field", record->name), &nearest);
    }
    push_default(lua, field);
    if (lua_istable(lua, -1)) { /* so that what the script puts in it is kept */
        lua_pushvalue(lua, -1);
        lua_setfield(lua, 1, field->name);
    }
    return 1;
}

/* To the table on top. `field` may be null. */
static void give_defaults(lua_State *lua, const md_record *record, const md_field *field)
{
    /* This one default is the field's and not the record's. */
    const md_field *shorthand = md_field_flagged(record, MD_SHORTHAND).field;
    if (shorthand && field && field->initial != 0.0) {
        if (lua_getfield(lua, -1, shorthand->name) == LUA_TNIL) {
            lua_pushstring(lua, shorthand->words[(size_t)field->initial].name);
            lua_setfield(lua, -3, shorthand->name);
        }
        lua_pop(lua, 1);
    }
    if (md_push_kept(lua, record)) {
        lua_pushlightuserdata(lua, (void *)record);
        lua_pushcclosure(lua, find_default, 1);
        lua_setfield(lua, -2, "__index");
    }
    lua_setmetatable(lua, -2);
}

void md_push_definition(lua_State *lua, md_kind kind, const md_value *definition)
{
    push_one(lua, definition,
             &(md_field){.type = MD_FIELD_RECORD, .record = md_kinds[kind].record});
}
