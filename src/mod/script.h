/* Shared by the script_*.c files, which run mods' Lua and leave a tree of definitions.
 * Nothing in a mod can catch an error, so raising one always ends the load, or the test. */
#ifndef MD_MOD_SCRIPT_H
#define MD_MOD_SCRIPT_H

#include "defs/fields.h"
#include "mod/outline.h"
#include "mod/plan.h"
#include "mod/pool.h"

#include <lauxlib.h>
#include <lua.h>

/* For all the mods of one load together. */
#define MD_MAX_STEPS 20000000
#define MD_MAX_SECONDS 2      /* of processor time */
#define MD_PATIENCE_SECONDS 3 /* of wall time, after which the next is the limit instead */
#define MD_LEAST_SECONDS 0.6
#define MD_MAX_LUA_MEGABYTES 128
#define MD_MAX_CHURN_MEGABYTES 256 /* allocated in all, whether freed since or not */
#define MD_MAX_TREE_MEGABYTES 96   /* files' texts, and definitions as written */
/* Each of those is granted once more for every so much Lua that has been read. */
#define MD_ALLOWANCE_MEGABYTES 2
#define MD_MAX_ALLOWANCE 6 /* times in all */
#define MD_MAX_FILES 8192

typedef struct {
    md_arena *arena;
    md_errors *errors;
    lua_State *state;
    md_pool *pool;
    const md_load_plan *plan;
    bool advise;
    struct md_why *why; /* may be null */
    md_mod_listener listener;
    md_value *root;      /* null once it has been built */
    md_package *package; /* whose Lua is running; null for inline Lua */
    md_shelf *shelf;     /* of that package */
    md_outline files[MD_MAX_FILES];
    uint32_t file_count;
    size_t source_bytes; /* of those files */

    /* Patches that have their id but not yet their fields, and where the first of them is. */
    uint32_t open_patches;
    md_origin open_patch;

    uint64_t steps;
    double processor_start, wall_start, next_look;
    size_t live_bytes, churned_bytes;
    bool running, out_of_memory;
} md_script;

/* What a formula, an action, a patch's edit or a word such as `self` is to Lua: a userdata that
 * becomes an md_value with this type and text. Its user value is the table of its children. */
typedef struct {
    md_value_type type;
    const char *text;
    md_origin origin;
    uint32_t *unused; /* its line's count, until it is used */
} md_node;

/* script_sandbox.c */
void md_script_open(md_script *script);
void md_script_close(md_script *script);
/* Calls `body` under fresh limits, with `argument` as a light userdata. False if it was cut short
 * by an error, which has then been reported. */
bool md_script_run(md_script *script, lua_CFunction body, void *argument);
/* Does work that is not counted as Lua's time, and returns the processor time that it took. */
double md_script_set_aside(md_script *script, void (*work)(void *), void *argument);
/* The least wall time for which Lua may yet run, after so much processor time and wall time. */
double md_script_time_left(double used, double waited);
md_script *md_script_of(lua_State *lua);
/* Counts work done in C against the limits. */
void md_script_charge(lua_State *lua, double steps);
/* The line of Lua that is running. Its file is null if there is none. */
md_origin md_script_origin(lua_State *lua);
/* Null if no Lua is running. */
md_line_notes *md_script_line(lua_State *lua);
/* Ends the load. What follows a newline in the message is its fix. */
_Noreturn void md_script_fail(lua_State *lua, const char *format, ...) MD_PRINTF(2, 3);
/* Ends the load after an error that has been reported. */
_Noreturn void md_script_stop(lua_State *lua);
/* The chunk name by which an error finds its way back to one of `files`. */
#define MD_CHUNK_NAME "=#%u"

/* script_files.c. `globals` is a stack index; the result of the file is pushed. */
void md_script_run_text(lua_State *lua, const char *file, const char *text, int globals);
/* The package whose Lua is running. Ends the load if that is inline Lua. */
const md_package *md_running_package(lua_State *lua);
/* Adds `require`, `read_text` and `mod_version` to the table on top of the stack. */
void md_open_files(lua_State *lua);

/* Each of these adds its names to the table on top of the stack. */
void md_open_basics(lua_State *lua);   /* script_library.c */
void md_open_tables(lua_State *lua);   /* script_tables.c */
void md_open_strings(lua_State *lua);  /* script_strings.c */
void md_open_maths(lua_State *lua);    /* script_maths.c */
void md_open_formulas(lua_State *lua); /* script_formulas.c */
void md_open_kinds(lua_State *lua);    /* script_kinds.c */

/* script_library.c */
/* Pushes a table that holds what the table at `index` does. */
void md_push_copy(lua_State *lua, int index);
/* Pushes the table that the registry keeps under that address. True if it has just been made. */
bool md_push_kept(lua_State *lua, const void *address);
/* Moves the value on top to the end of the list below it. */
void md_append(lua_State *lua);
/* Ends the load with `unknown WHAT "name"`, and the nearest right one. */
_Noreturn void md_fail_unknown(lua_State *lua, const char *what, const md_nearest *nearest);
/* Replaces a function of the table on top with `guard`, which has the original as its upvalue. */
void md_guard(lua_State *lua, const char *name, lua_CFunction guard);
int md_call_guarded(lua_State *lua);
/* Makes it an error, with the nearest right name, to read a missing name from the table on top. */
void md_make_strict(lua_State *lua, const char *what);
#define MD_GLOBAL "name" /* the `what` of the globals */

/* script_kinds.c: the kind that an argument names. */
md_kind md_arg_kind(lua_State *lua, int index);

/* script_read.c: pushes a copy of its fields, from which the same definition can be made. */
void md_push_definition(lua_State *lua, md_kind kind, const md_value *definition);

/* script_tables.c: pushes the list of a table's keys, numbers first and each type in order. */
lua_Integer md_push_sorted_keys(lua_State *lua, int index);

/* script_maths.c */
double md_script_power(double base, double exponent);

/* script_formulas.c: pushes the value of `__power` (outline.h). */
void md_push_power(lua_State *lua);
/* After the last file: reports the formulas that Lua made and dropped. */
void md_report_unused_formulas(const md_script *script);

/* script_values.c */
#define MD_NODE_TYPE "formula or action" /* as Lua's own messages call it */
/* Replaces the table of children on top of the stack with a node. Borrows `text`. */
md_node *md_push_node(lua_State *lua, md_value_type type, const char *text);
md_node *md_to_node(lua_State *lua, int index); /* null if it is something else */
void md_node_use(md_node *node);
/* Pushes the table from Lua's tables and texts to the md_table_site that made each. */
void md_push_sites(lua_State *lua);
md_value *md_to_value(lua_State *lua, int index, md_origin origin);

#endif
