/* `string`. No hook runs inside its functions, so each that can be slow is judged beforehand. */
#include "mod/script.h"

#include <lualib.h>
#include <string.h>

#define MAX_MATCH_WORK 2e8 /* letters compared in one call, at worst */

static int rep(lua_State *lua)
{
    md_script_charge(lua, (double)luaL_checkinteger(lua, 2) / 16);
    return md_call_guarded(lua);
}

/* How many parts of a pattern can each match in many ways. */
static uint32_t count_choices(const char *pattern, size_t length)
{
    uint32_t choices = 0;
    for (size_t i = 0; i < length; i++) {
        if (pattern[i] == '%') {
            i++;
            choices += pattern[i] == 'b' || (pattern[i] >= '1' && pattern[i] <= '9');
        } else {
            choices += pattern[i] && strchr("*+-?", pattern[i]);
        }
    }
    return choices;
}

/* Matching may try every way to cut the text at its start and after each choice. */
static void check_work(lua_State *lua, bool plain)
{
    size_t text_length = 0;
    size_t pattern_length = 0;
    luaL_checklstring(lua, 1, &text_length);
    const char *pattern = luaL_checklstring(lua, 2, &pattern_length);
    uint32_t cuts = 1 + (plain ? 0 : count_choices(pattern, pattern_length));
    double work = (double)pattern_length;
    for (uint32_t i = 1; i <= cuts && work <= MAX_MATCH_WORK; i++)
        work *= (double)(text_length + i) / i;
    if (work > MAX_MATCH_WORK)
        md_script_fail(
            lua,
            "this search could take too long on a text of %zu bytes\n"
            "Cut the text up with string.split(text, \"\\n\"), or use a simpler pattern.",
            text_length);
}

static int find(lua_State *lua)
{
    check_work(lua, lua_toboolean(lua, 4));
    return md_call_guarded(lua);
}

static int match(lua_State *lua)
{
    check_work(lua, false);
    return md_call_guarded(lua);
}

/* Each match walks the whole replacement, even where that adds nothing to the result. */
static int gsub(lua_State *lua)
{
    if (lua_type(lua, 3) == LUA_TSTRING)
        md_script_charge(lua, (double)lua_rawlen(lua, 1) * (double)lua_rawlen(lua, 3) / 16);
    return match(lua);
}

static int format(lua_State *lua)
{
    size_t length = 0;
    const char *form = luaL_checklstring(lua, 1, &length);
    for (size_t i = 0; i < length; i++) {
        if (form[i] != '%')
            continue;
        i += 1 + strspn(form + i + 1, "-+ #0123456789.");
        if (form[i] == 'p')
            md_script_fail(lua, "%%p would give an address, which differs from run to run");
    }
    for (int i = 2; i <= lua_gettop(lua); i++)
        luaL_argexpected(lua, lua_isstring(lua, i) || !lua_topointer(lua, i), i, "text or number");
    return md_call_guarded(lua);
}

/* string.split(text, separator): the pieces between, empty ones included. */
static int split(lua_State *lua)
{
    size_t length = 0;
    const char *text = luaL_checkstring(lua, 1);
    const char *separator = luaL_checklstring(lua, 2, &length);
    luaL_argcheck(lua, length > 0 && length == strlen(separator), 2, "no separator");
    check_work(lua, true);
    lua_newtable(lua);
    for (lua_Integer count = 1; text; count++) {
        md_script_charge(lua, 1);
        const char *end = text;
        while (*end && strncmp(end, separator, length) != 0)
            end++;
        lua_pushlstring(lua, text, (size_t)(end - text));
        lua_rawseti(lua, -2, count);
        text = *end ? end + length : NULL;
    }
    return 1;
}

void md_open_strings(lua_State *lua)
{
    /* The same table holds the methods of every string. */
    luaopen_string(lua);
    md_guard(lua, "rep", rep);
    md_guard(lua, "find", find);
    md_guard(lua, "match", match);
    md_guard(lua, "gmatch", match);
    md_guard(lua, "gsub", gsub);
    md_guard(lua, "format", format);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"split", split}, {0}}, 0);
    /* Bytecode, and the machine's own sizes and byte order. */
    for (const char *const *name =
             (const char *const[]){"dump", "pack", "packsize", "unpack", NULL};
         *name; name++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, *name);
    }
    md_make_strict(lua, "string function");
    lua_setfield(lua, -2, "string");
}
