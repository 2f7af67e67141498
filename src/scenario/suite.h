/* Shared by the files of this folder. Whatever takes a lua_State may end the test with an error. */
#ifndef MD_SCENARIO_SUITE_H
#define MD_SCENARIO_SUITE_H

#include "core/bytes.h"
#include "mod/script.h"
#include "run/run.h"

/* For each test. */
#define MD_MAX_TEST_WORLDS 256
#define MD_MAX_TEST_CREATURES 100000
#define MD_MAX_TEST_TICKS (30 * 60 * MD_TICK_RATE)
#define MD_MAX_TEST_SECONDS 60 /* of processor time in the simulation */
#define MD_MAX_TEST_EVENTS 1000000

/* A place, or a body wherever it goes. */
typedef struct {
    md_vec position;
    md_body_id body;
} md_point;

/* What a test holds down for one player. */
typedef struct {
    md_vec move;
    md_point toward, aim;
    bool walks; /* toward that point, in place of `move` */
    uint8_t buttons;
    md_command command;
    int32_t argument;
} md_controls;

typedef struct {
    md_run *run;
    md_world *world;
    md_origin origin;
    md_controls controls[MD_MAX_PLAYERS];
    md_bytes log;    /* of md_event */
    uint32_t logged; /* how many of the world's present events have been taken */
    bool log_has_gaps;
} md_test_world;

typedef struct {
    uint32_t number;
    md_test_world worlds[MD_MAX_TEST_WORLDS];
    uint32_t world_count, ticks, events, checks;
    double seconds;
} md_test;

/* One file of tests. */
typedef struct {
    md_defs *defs; /* null until the file's top level has run */
    md_test test;  /* the one that is running */
} md_suite;

/* What a world or a body is to Lua. */
typedef struct {
    uint32_t test;
    md_test_world *owner;
    md_body_id id; /* 0 for a world; for a player, only the slot counts */
} md_handle;

static inline md_body_id md_player_handle_id(uint32_t number)
{
    return number << MD_GENERATION_BITS | 1;
}

#define MD_WORLD_TYPE "world"
#define MD_BODY_TYPE "body"

/* suite.c. Ends the load if no test is running. */
md_suite *md_suite_of(lua_State *lua);

/* arguments.c. These take the value at a stack index, and say what is wrong with it. */
/* How a message shows any value. Pushes the text. */
const char *md_push_shown(lua_State *lua, int index);
double md_arg_number(lua_State *lua, int index, const char *what, double low, double high);
lua_Integer md_arg_whole(lua_State *lua, int index, const char *what, lua_Integer low,
                         lua_Integer high);
bool md_arg_flag(lua_State *lua, int index, const char *what); /* nil is false */
/* As Lua's `if` would say, but a formula, which it always takes as true, is an error. */
bool md_is_true(lua_State *lua, int index);
const char *md_arg_text(lua_State *lua, int index, const char *what);
/* Its place in `names`, which ends with a null. */
uint32_t md_arg_choice(lua_State *lua, int index, const char *what, const char *const *names);
md_ref md_arg_ref(lua_State *lua, int index, md_kind kind);
md_ref md_arg_optional_ref(lua_State *lua, int index, md_kind kind);
md_point md_arg_point(lua_State *lua, int index);
/* The table at `index` may have only those keys. Pushes the value of each, in that order, and
 * returns the index of the first. */
int md_arg_options(lua_State *lua, int index, const char *const *names);

/* handles.c */
void md_open_handles(lua_State *lua); /* before each test */
void md_push_world(lua_State *lua, md_test_world *owner);
/* Nil for 0. One body is always the same Lua value. */
void md_push_body(lua_State *lua, md_test_world *owner, md_body_id id);
md_test_world *md_arg_world(lua_State *lua, int index);
/* The body must still be there. */
md_handle md_arg_body(lua_State *lua, int index);
/* The player need not have joined. */
md_handle md_arg_player(lua_State *lua, int index);
/* A body that is still there, and of this world. */
md_body_id md_arg_body_of(lua_State *lua, int index, const md_test_world *owner);

/* views.c: the structs of sim/view.h as Lua sees them. */
struct md_reading;
typedef struct {
    const char *name; /* null after the last */
    void (*push)(struct md_reading reading);
    size_t offset;
    uint32_t detail; /* for `push`, such as the kind of a reference or the bit of a flag */
} md_lua_member;

extern const md_lua_member md_run_members[], md_body_members[], md_player_members[],
    md_status_members[], md_item_members[], md_shot_members[], md_event_members[],
    md_cell_members[], md_fixture_members[], md_objective_members[], md_name_members[],
    md_typing_members[];

typedef struct {
    uint32_t number;
    md_vec middle;
    md_fixture_view view;
} md_numbered_fixture;

/* Null if there is none. */
const md_lua_member *md_member_named(const md_lua_member *members, const char *name);
/* As the Lua language server writes it. */
const char *md_member_type(const md_lua_member *member);
/* False, with nothing pushed, if there is no member of that name. */
bool md_push_member(lua_State *lua, md_test_world *owner, const md_lua_member *members,
                    const void *view, const char *name);
/* Pushes a table of them all. */
void md_push_view(lua_State *lua, md_test_world *owner, const md_lua_member *members,
                  const void *view);
void md_offer_members(md_nearest *nearest, const md_lua_member *members);
/* The value at `index` must be the name of one. */
void md_check_member(lua_State *lua, int index, const md_lua_member *members);

/* worlds.c */
int md_make_world(lua_State *lua);
extern const luaL_Reg md_world_commands[];
/* Brings the log up to date. */
void md_log_events(md_test *test, md_test_world *owner);
void md_act(lua_State *lua, md_test_world *owner, int actions, md_body_id self, md_body_id other);

/* queries.c */
extern const luaL_Reg md_world_queries[];
/* For a world or a body. */
extern const luaL_Reg md_status_queries[];
md_vec md_middle_of_cell(float column, float row); /* counted from 0 */
md_cell_view md_cell_under(const md_world *world, md_vec point);
/* The item must be lying in the world. */
uint32_t md_item_row(lua_State *lua, const md_test_world *owner, uint32_t serial);

/* bodies.c */
extern const luaL_Reg md_body_methods[], md_player_methods[];
/* The input for the next tick, which uses up the command. */
md_input md_take_input(md_test_world *owner, uint32_t player);

/* expect.c */
/* Adds `expect` to the table on top of the stack, and has its `assert` count as a check. */
void md_open_expect(lua_State *lua);
/* As `==`, but fractions are compared as the simulation's floats. */
bool md_are_equal(lua_State *lua, int a, int b);

/* lookups.c */
/* Adds the functions that need no world to the table on top of the stack. */
void md_open_lookups(lua_State *lua);
void md_push_point(lua_State *lua, md_vec point);

#endif
