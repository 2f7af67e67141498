/* Loads each file of tests as one more mod, builds the definitions, and then runs its tests. */
#include "scenario/suite.h"

#include "mod/loader.h"
#include "scenario/scenario.h"
#include "sim/stage.h"

#include <stdlib.h>
#include <string.h>

#define MAX_TESTS 1024 /* in one file */

typedef struct {
    const char *name;
    md_origin origin;
    int function; /* in the registry */
} test_entry;

typedef struct {
    md_suite suite;
    const char *name; /* within its mod */
    test_entry tests[MAX_TESTS];
    uint32_t test_count;
} test_file;

static test_file *file_of(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, "test file");
    test_file *file = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return file;
}

md_suite *md_suite_of(lua_State *lua)
{
    md_suite *suite = &file_of(lua)->suite;
    if (!suite->defs)
        md_script_fail(lua, "this can be used only inside a test\n"
                            "Write test(\"name\", function() ... end) round it.");
    return suite;
}

static int add_test(lua_State *lua)
{
    test_file *file = file_of(lua);
    if (lua_type(lua, 1) != LUA_TSTRING || !lua_isfunction(lua, 2))
        md_script_fail(lua, "`test` takes a name and a function\n"
                            "Write test(\"name\", function() ... end).");
    if (file->suite.defs)
        md_script_fail(lua, "a test cannot add another\nMove it to the top level of the file.");
    if (file->test_count == MAX_TESTS)
        md_script_fail(lua, "the file has more than %d tests\nSplit it.", MAX_TESTS);
    lua_settop(lua, 2);
    test_entry entry = {
        .name = md_arena_format(md_script_of(lua)->arena, "%.200s", lua_tostring(lua, 1)),
        .origin = md_script_origin(lua),
    };
    entry.function = luaL_ref(lua, LUA_REGISTRYINDEX);
    file->tests[file->test_count++] = entry;
    return 0;
}

static int run_top_level(lua_State *lua)
{
    const test_file *file = lua_touserdata(lua, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "test file");
    md_script *script = md_script_of(lua);
    const char *path = md_package_file(script->package, file->name, script->arena);
    const char *text = md_package_read(script->package, file->name, (md_origin){path, 0},
                                       script->arena, script->errors);
    if (!text)
        md_script_stop(lua);
    md_push_globals(lua);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"test", add_test}, {"world", md_make_world}, {0}}, 0);
    md_open_expect(lua);
    md_open_lookups(lua);
    md_script_run_text(lua, path, text, -1);
    return 0;
}

static int call_test(lua_State *lua)
{
    const test_entry *entry = lua_touserdata(lua, 1);
    md_open_handles(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, entry->function);
    lua_call(lua, 0, 0);
    return 0;
}

static void end_world(md_test_world *owner, md_errors *errors)
{
    md_run_view run = md_view_run(owner->world);
    if (run.overrun.kind) {
        md_warning_at(errors, owner->origin, "in this world the rules of %s \"%s\" were cut off",
                      md_kind_name(run.overrun.kind),
                      md_defs_id(run.defs, run.overrun.kind, run.overrun.ref));
        md_error_fix(errors, "Look for rules that trigger each other without end.");
    }
    const char *fault = md_world_fault(owner->world);
    if (fault) {
        md_error_at(errors, owner->origin, "this world broke an invariant: %s", fault);
        md_error_fix(errors, "That is a fault in Madder itself; please report it with this test.");
    }
    md_run_destroy(owner->run);
    free(owner->log.data);
}

static void run_test(md_script *script, md_test *test, test_entry *entry, md_test_observer observer)
{
    md_errors *of_the_file = script->errors;
    md_errors errors = {0};
    script->errors = &errors;
    if (md_script_run(script, call_test, entry) && test->checks == 0) {
        md_warning_at(&errors, entry->origin, "this test checks nothing");
        md_error_fix(&errors, "Use `expect`, `assert` or `wait_until`.");
    }
    for (uint32_t i = 0; i < test->world_count; i++)
        end_world(&test->worlds[i], &errors);
    observer.report(&(md_test_result){entry->name, entry->origin, &errors}, observer.context);
    md_errors_free(&errors);
    script->errors = of_the_file;
    uint32_t next_number = test->number + 1;
    memset(test, 0, sizeof *test);
    test->number = next_number;
}

/* Leaves the tested mod as the running one, for `require` and `read_text`. */
static md_defs *load_file(md_loader *loader, const char *tested, test_file *file)
{
    md_script *script = loader->script;
    md_package *package = md_package_at(&loader->plan, tested);
    if (!package)
        return NULL;
    script->package = package;
    return md_script_run(script, run_top_level, file) ? md_loader_build(loader) : NULL;
}

/* Returns how many results it reported. */
static uint32_t run_file(const md_mod_list *mods, const char *tested, const char *name,
                         md_test_observer observer)
{
    md_errors errors = {0};
    md_loader loader;
    bool mods_ran = md_loader_open(&loader, mods, &errors);
    md_arena *arena = loader.script->arena;
    test_file *file = md_arena_alloc(arena, 1, sizeof *file);
    file->name = name;
    md_defs *defs = file->suite.defs = mods_ran ? load_file(&loader, tested, file) : NULL;
    for (uint32_t i = 0; defs && i < file->test_count; i++)
        run_test(loader.script, &file->suite.test, &file->tests[i], observer);
    if (!defs) {
        const md_package *package = loader.script->package;
        md_origin origin = {package ? md_package_file(package, name, arena) : name, 0};
        observer.report(&(md_test_result){NULL, origin, &errors}, observer.context);
    }
    uint32_t results = defs ? file->test_count : 1;
    md_defs_destroy(defs);
    md_loader_close(&loader);
    md_errors_free(&errors);
    return results;
}

static md_texts list_files(const char *tested, md_arena *arena, md_errors *errors)
{
    md_package package;
    if (!md_package_open(&package, tested, arena, errors))
        return (md_texts){0};
    md_texts files = md_package_list(&package, "tests", ".lua", arena);
    md_package_close(&package);
    return files;
}

void md_scenarios_run(const md_mod_list *mods, const char *tested, md_test_observer observer,
                      md_errors *errors)
{
    /* Once without any test, so that a fault in the mods is told once and not for every file. */
    md_defs *defs = md_mods_load(mods, errors);
    if (!defs)
        return;
    md_defs_destroy(defs);

    md_arena *arena = md_arena_create();
    md_texts files = list_files(tested, arena, errors);
    uint32_t results = 0;
    for (uint32_t i = 0; i < files.count; i++)
        results += run_file(mods, tested, files.items[i], observer);
    md_arena_destroy(arena);
    if (results == 0) {
        md_error_at(errors, (md_origin){tested, 0}, "this mod has no tests");
        md_error_fix(errors, "Put test(\"name\", function() ... end) in a file tests/NAME.lua.");
    }
}
