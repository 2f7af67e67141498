/* Running and reading a mod's own files. */
#include "mod/script.h"

#include "mod/names.h"

#include <string.h>

/* Says where the value on top of the stack was written. */
static void set_site(lua_State *lua, md_table_site *site)
{
    md_push_sites(lua);
    lua_pushvalue(lua, -2);
    lua_pushlightuserdata(lua, site);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

/* __site(number, value) of outline.h. */
static int note_site(lua_State *lua)
{
    const md_outline *file = lua_touserdata(lua, lua_upvalueindex(1));
    lua_Unsigned number = (lua_Unsigned)lua_tointeger(lua, 1);
    lua_settop(lua, 2);
    if (number < file->table_count && (lua_istable(lua, 2) || lua_isstring(lua, 2)))
        set_site(lua, &file->tables[number]);
    return 1;
}

/* Pushes the function, or else a message. */
static bool compiles(lua_State *lua, const char *code, const char *chunk)
{
    return luaL_loadbufferx(lua, code, strlen(code), chunk, "t") == LUA_OK;
}

static void compile(lua_State *lua, const char *code, const char *chunk)
{
    if (compiles(lua, code, chunk))
        return;
    /* Lua shows a byte that it cannot print as <\NNN>. */
    const char *message = lua_tostring(lua, -1);
    md_script_fail(lua, "%.300s\n%s", message,
                   strstr(message, "'<\\")
                       ? "Retype the line: outside quotes Lua takes plain ASCII, so no accents, "
                         "curly quotes or non-breaking spaces."
                       : "Look here and just before for a missing comma, quote, bracket or `end`.");
}

/* A file with nothing wrong is compiled only once. Any other is first compiled as it was written,
 * so that a syntax error speaks of the modder's own text. */
static void compile_outlined(lua_State *lua, md_outline *outline, const char *file,
                             const char *text, const char *chunk)
{
    md_script *script = md_script_of(lua);
    md_errors faults = {0};
    *outline = md_outline_of(file, text, script->arena, &faults);
    bool sound = !faults.errors && !outline->lenient;
    md_errors_free(&faults);
    int top = lua_gettop(lua);
    if (sound && compiles(lua, outline->code, chunk))
        return;
    compile(lua, text, chunk);
    lua_settop(lua, top);
    *outline = md_outline_of(file, text, script->arena, script->errors);
    compile(lua, outline->code, chunk);
}

void md_script_run_text(lua_State *lua, const char *file, const char *text, int globals)
{
    md_script *script = md_script_of(lua);
    globals = lua_absindex(lua, globals);
    if (script->file_count == MD_MAX_FILES)
        md_script_fail(lua, "the mods have more than %d Lua files\nJoin some.", MD_MAX_FILES);
    const char *chunk = md_arena_format(script->arena, MD_CHUNK_NAME, script->file_count);
    md_outline *outline = &script->files[script->file_count++];
    script->source_bytes += strlen(text);
    compile_outlined(lua, outline, file, text, chunk);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);

    lua_pushlightuserdata(lua, outline);
    lua_pushcclosure(lua, note_site, 1);
    md_push_power(lua);
    lua_call(lua, 2, 1);
}

const md_package *md_running_package(lua_State *lua)
{
    const md_package *package = md_script_of(lua)->package;
    if (!package)
        md_script_fail(lua, "inline Lua has no files\nPut it in a mod's folder.");
    return package;
}

static const char *read_or_stop(lua_State *lua, const char *name)
{
    md_script *script = md_script_of(lua);
    const char *text = md_package_read(md_running_package(lua), name, md_script_origin(lua),
                                       script->arena, script->errors);
    if (!text)
        md_script_stop(lua);
    return text;
}

static int read_text(lua_State *lua)
{
    md_script *script = md_script_of(lua);
    const char *name = luaL_checkstring(lua, 1);
    lua_pushstring(lua, read_or_stop(lua, name));
    md_table_site *site = md_arena_alloc(script->arena, 1, sizeof *site);
    site->origin = (md_origin){md_package_file(script->package, name, script->arena), 1};
    set_site(lua, site);
    return 1;
}

static const char *push_file_of_module(lua_State *lua, const char *module)
{
    md_arena *arena = md_script_of(lua)->arena;
    const md_package *package = md_running_package(lua);
    const char *stem = luaL_gsub(lua, module, ".", "/");
    const char *file = md_arena_format(arena, "%s.lua", stem);
    const char *in_folder = md_arena_format(arena, "%s/init.lua", stem);
    bool found = md_package_has(package, file, arena);
    if (!found && md_package_has(package, module, arena))
        md_script_fail(lua,
                       "`require` takes a module's name, and \"%.200s\" is a file's\n"
                       "Leave out \".lua\".",
                       module);
    return lua_pushstring(lua,
                          !found && md_package_has(package, in_folder, arena) ? in_folder : file);
}

/* The registry keeps each mod's table of results under this key. */
static const char *results_key(lua_State *lua, const char *mod, size_t length)
{
    return md_arena_format(md_script_of(lua)->arena, "results of %.*s", (int)length, mod);
}

/* For "mod:module". It runs nothing, so one mod cannot change what another defines. */
static int borrow(lua_State *lua, const char *name, const char *colon)
{
    size_t length = (size_t)(colon - name);
    if (lua_getfield(lua, LUA_REGISTRYINDEX, results_key(lua, name, length)) != LUA_TTABLE)
        md_script_fail(lua,
                       "\"%.200s\" is in no mod that has been loaded\n"
                       "List that mod under \"depends\" in mod.json.",
                       name);
    int results = lua_gettop(lua);
    const char *stem = md_name_key(luaL_gsub(lua, colon + 1, ".", "/"), md_script_of(lua)->arena);
    if ((lua_getfield(lua, results, lua_pushfstring(lua, "%s.lua", stem)) == LUA_TNIL &&
         lua_getfield(lua, results, lua_pushfstring(lua, "%s/init.lua", stem)) == LUA_TNIL) ||
        lua_rawequal(lua, -1, results))
        md_script_fail(lua,
                       "\"%.200s\" is no module that its mod has run\n"
                       "Name one that it requires itself, without \".lua\".",
                       name);
    return 1;
}

/* Upvalues: the mod's globals, and each file's result, which is the table itself while it runs. */
static int require(lua_State *lua)
{
    const int results = lua_upvalueindex(2);
    const char *module = luaL_checkstring(lua, 1);
    const char *colon = strchr(module, ':');
    if (colon)
        return borrow(lua, module, colon);
    const char *name = push_file_of_module(lua, module);
    const char *key = md_name_key(name, md_script_of(lua)->arena);
    if (lua_getfield(lua, results, key) != LUA_TNIL) {
        if (lua_rawequal(lua, -1, results))
            md_script_fail(lua,
                           "\"%.200s\" is required while it is still running\n"
                           "Move what the files share into one that requires neither.",
                           module);
        return 1;
    }
    lua_pushvalue(lua, results);
    lua_setfield(lua, results, key);

    md_script *script = md_script_of(lua);
    const char *text = read_or_stop(lua, name);
    md_script_run_text(lua, md_package_file(script->package, name, script->arena), text,
                       lua_upvalueindex(1));
    if (lua_isnil(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, results, key);
    return 1;
}

/* Nil unless that mod is loaded, so that a mod can adapt to one of its "optional_depends". */
static int mod_version(lua_State *lua)
{
    const md_script *script = md_script_of(lua);
    const md_package *asker = script->package;
    const md_package *other = md_package_named(script->plan, luaL_checkstring(lua, 1));
    if (other && asker && !asker->builds_on[other->place])
        md_script_fail(lua,
                       "this mod may load before \"%s\" or after it\n"
                       "List that mod under \"optional_depends\" in mod.json.",
                       other->info.id);
    lua_pushstring(lua, other ? other->info.version : NULL);
    return 1;
}

/* Of the table on top of the stack. A mod's tests run after it, and do not replace its own. */
static void share_results(lua_State *lua)
{
    const md_package *package = md_script_of(lua)->package;
    if (!package)
        return;
    const char *key = results_key(lua, package->info.id, strlen(package->info.id));
    if (lua_getfield(lua, LUA_REGISTRYINDEX, key) == LUA_TNIL) {
        lua_pushvalue(lua, -2);
        lua_setfield(lua, LUA_REGISTRYINDEX, key);
    }
    lua_pop(lua, 1);
}

void md_open_files(lua_State *lua)
{
    lua_pushvalue(lua, -1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, "main.lua");
    share_results(lua);
    lua_pushcclosure(lua, require, 2);
    lua_setfield(lua, -2, "require");
    luaL_setfuncs(
        lua, (const luaL_Reg[]){{"read_text", read_text}, {"mod_version", mod_version}, {0}}, 0);
}
