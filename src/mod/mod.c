#include "mod/loader.h"

#include "mod/numbers.h"
#include "mod/placeholders.h"
#include "mod/proof/proof.h"
#include "mod/shelf.h"
#include "mod/unused.h"

#include <string.h>

void md_push_globals(lua_State *lua)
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
}

static void run_main(lua_State *lua, const char *file, const char *text)
{
    md_push_globals(lua);
    md_script_run_text(lua, file, text, -1);
    md_script *script = md_script_of(lua);
    if (script->open_patches) {
        md_error_at(script->errors, script->open_patch, "this patch has no table of fields");
        md_error_fix(script->errors, "Write { field = value } after the id.");
        script->open_patches = 0;
    }
    lua_pop(lua, 2);
}

static void run_package(lua_State *lua, md_package *package)
{
    md_script *script = md_script_of(lua);
    const char *text = md_package_read(package, "main.lua", (md_origin){package->path, 0},
                                       script->arena, script->errors);
    if (!text)
        md_script_stop(lua);
    script->package = package;
    script->shelf = md_shelf_create(package, script->arena, script->errors);
    run_main(lua, md_package_file(package, "main.lua", script->arena), text);
    script->package = NULL;
}

static int run_plan(lua_State *lua)
{
    const md_loader *loader = lua_touserdata(lua, 1);
    for (uint32_t i = 0; i < loader->plan.count; i++)
        run_package(lua, &loader->plan.packages[i]);
    md_script *script = loader->script;
    script->shelf = md_shelf_create(NULL, script->arena, script->errors);
    if (loader->source)
        run_main(lua, "inline.lua", loader->source);
    return 0;
}

bool md_loader_open(md_loader *loader, const md_mod_list *mods, md_errors *errors)
{
    md_arena *arena = md_arena_create();
    md_script *script = md_arena_alloc(arena, 1, sizeof *script);
    script->arena = arena;
    script->errors = errors;
    *loader = (md_loader){.script = script, .prove = mods->prove, .earlier_errors = errors->errors};
    script->advise = mods->advise;
    script->why = mods->why;
    script->listener = mods->listener;
    if (mods->source)
        loader->source = md_clean_text(md_arena_copy(arena, mods->source));
    if (!md_load_plan_make(&loader->plan, mods, arena, errors))
        return false;
    for (uint32_t i = 0; mods->digest && i < loader->plan.count; i++)
        md_package_hash_reads(&loader->plan.packages[i], mods->digest, arena);
    script->plan = &loader->plan;
    script->root = md_value_new(arena, MD_VALUE_TABLE, (md_origin){0});
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        md_value_add(script->root, md_kind_name(kind),
                     md_value_new(arena, MD_VALUE_TABLE, (md_origin){0}));
    md_script_open(script);
    return md_script_run(script, run_plan, loader);
}

static md_mod_info copy_info(md_mod_info info, md_arena *arena)
{
    const char **texts[] = {&info.path,    &info.id,     &info.name,
                            &info.version, &info.author, &info.description};
    for (size_t i = 0; i < MD_COUNT(texts); i++)
        *texts[i] = md_arena_copy(arena, *texts[i]);
    const char **depends = md_arena_alloc(arena, info.depends.count, sizeof *depends);
    for (uint32_t i = 0; i < info.depends.count; i++)
        depends[i] = md_arena_copy(arena, info.depends.items[i]);
    info.depends.items = depends;
    return info;
}

static void list_mods(const md_loader *loader, md_defs *defs)
{
    md_mod_info *infos = md_arena_alloc(defs->arena, loader->plan.count, sizeof *infos);
    for (uint32_t i = 0; i < loader->plan.count; i++)
        infos[i] = copy_info(loader->plan.packages[i].info, defs->arena);
    defs->mods = (md_mod_infos){infos, loader->plan.count};
}

md_defs *md_loader_build(md_loader *loader)
{
    md_script *script = loader->script;
    md_report_unused_formulas(script);
    const md_value *numbers = md_apply_numbers(script->root, script->arena, script->errors);
    md_defs *defs = md_defs_build(script->root, MD_DEFS_ALL, script->errors);
    if (defs) {
        md_fill_placeholders(defs, script->root, numbers, script->errors);
        list_mods(loader, defs);
    }
    if (defs && loader->prove)
        md_prove_levels(defs, script->root, script->errors);
    if (defs && script->advise)
        md_warn_of_unused(defs, script->root, &loader->plan, script->errors);
    script->root = NULL;
    if (script->errors->errors == loader->earlier_errors)
        return defs;
    md_defs_destroy(defs);
    return NULL;
}

void md_loader_close(md_loader *loader)
{
    md_load_plan_close(&loader->plan);
    md_script_close(loader->script);
    md_arena_destroy(loader->script->arena);
}

md_defs *md_mods_load(const md_mod_list *mods, md_errors *errors)
{
    md_loader loader;
    md_defs *defs = md_loader_open(&loader, mods, errors) ? md_loader_build(&loader) : NULL;
    md_loader_close(&loader);
    return defs;
}
