#include "mod/mod.h"

#include "mod/placeholders.h"
#include "mod/script.h"

#include <string.h>
#include <sys/stat.h>

typedef struct {
    md_package *packages;
    uint32_t count;
    const char *source;
} load_plan;

static bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* A mod that is named twice is loaded once. */
static bool add_package(load_plan *plan, const char *path, md_arena *arena, md_errors *errors)
{
    for (uint32_t i = 0; i < plan->count; i++)
        if (is_same_file(plan->packages[i].path, path))
            return true;
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    md_package *package = &plan->packages[plan->count++];
    package->path = md_arena_text(arena, path, length);
    if (!md_package_open(package, arena, errors))
        return false;
    bool read = md_manifest_read(package, arena, errors);
    md_package_close();
    return read;
}

static bool make_plan(load_plan *plan, const md_mod_list *mods, md_arena *arena, md_errors *errors)
{
    plan->packages = md_arena_alloc(arena, mods->path_count, sizeof(md_package));
    if (mods->source)
        plan->source = md_clean_text(md_arena_text(arena, mods->source, strlen(mods->source)));
    bool all_read = true;
    for (uint32_t i = 0; i < mods->path_count; i++)
        all_read &= add_package(plan, mods->paths[i], arena, errors);
    return all_read && md_packages_order(plan->packages, plan->count, errors);
}

/* Each mod has globals of its own. */
static void run_main(lua_State *lua, const char *file, const char *text)
{
    lua_newtable(lua);
    md_open_basics(lua);
    md_open_tables(lua);
    md_open_strings(lua);
    md_open_maths(lua);
    md_open_formulas(lua);
    md_open_kinds(lua);
    md_open_files(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, "_G");
    md_make_strict(lua, MD_GLOBAL);
    md_script_run_text(lua, file, text, -1);
    lua_pop(lua, 2);
}

static void run_package(lua_State *lua, md_package *package)
{
    md_script *script = md_script_of(lua);
    const char *text = NULL;
    if (md_package_open(package, script->arena, script->errors))
        text = md_package_read(package, "main.lua", (md_origin){package->path, 0}, script->arena,
                               script->errors);
    if (!text)
        md_script_stop(lua);
    script->package = package;
    run_main(lua, md_package_file(package, "main.lua", script->arena), text);
    script->package = NULL;
    md_package_close();
}

static int run_plan(lua_State *lua)
{
    const load_plan *plan = lua_touserdata(lua, 1);
    for (uint32_t i = 0; i < plan->count; i++)
        run_package(lua, &plan->packages[i]);
    if (plan->source)
        run_main(lua, "inline.lua", plan->source);
    return 0;
}

/* Null if Lua did not run to its end, since building half a mod would bury the one real error. */
static const md_value *run_mods(const md_mod_list *mods, md_arena *arena, md_errors *errors)
{
    load_plan plan = {0};
    if (!make_plan(&plan, mods, arena, errors))
        return NULL;
    md_script *script = md_arena_alloc(arena, 1, sizeof *script);
    script->arena = arena;
    script->errors = errors;
    script->root = md_value_new(arena, MD_VALUE_TABLE, (md_origin){0});
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        md_value_add(script->root, md_kind_name(kind),
                     md_value_new(arena, MD_VALUE_TABLE, (md_origin){0}));

    bool finished = md_script_run(script, run_plan, &plan);
    md_package_close(); /* an error leaves its package open */
    if (!finished)
        return NULL;
    md_report_unused_formulas(script);
    return script->root;
}

md_defs *md_mods_load(const md_mod_list *mods, md_errors *errors)
{
    uint32_t earlier_errors = errors->errors;
    md_arena *arena = md_arena_create();
    const md_value *root = run_mods(mods, arena, errors);
    md_defs *defs = root ? md_defs_build(root, MD_DEFS_ALL, errors) : NULL;
    if (defs)
        md_fill_placeholders(defs, root, errors);
    md_arena_destroy(arena);
    if (errors->errors == earlier_errors)
        return defs;
    md_defs_destroy(defs);
    return NULL;
}
