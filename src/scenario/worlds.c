/* Making a world, arranging it and running it. */
#include "scenario/suite.h"

#include "defs/tree.h"
#include "sim/stage.h"

#include <math.h>
#include <stdlib.h>

/* Runs simulation work, which has a clock of its own. */
static void simulate(lua_State *lua, void (*work)(void *), void *argument)
{
    md_test *test = &md_suite_of(lua)->test;
    if (test->seconds > MD_MAX_TEST_SECONDS)
        md_script_fail(lua,
                       "the test's worlds have run for more than %d seconds of processor time\n"
                       "Use fewer ticks or creatures.",
                       MD_MAX_TEST_SECONDS);
    test->seconds += md_script_set_aside(md_script_of(lua), work, argument);
}

static md_setup read_setup(lua_State *lua, const md_defs *defs)
{
    static const char *const names[] = {"mode",      "level",        "seed",       "players",
                                        "creatures", "invulnerable", "difficulty", NULL};
    enum {
        MODE,
        LEVEL,
        SEED,
        PLAYERS,
        CREATURES,
        INVULNERABLE,
        DIFFICULTY
    };
    int at = md_arg_options(lua, 1, names);
    md_setup setup = {.seed = 1, .all_unlocked = true};
    setup.mode = md_arg_optional_ref(lua, at + MODE, MD_KIND_MODE);
    setup.level = md_arg_optional_ref(lua, at + LEVEL, MD_KIND_LEVEL);
    setup.difficulty = md_arg_optional_ref(lua, at + DIFFICULTY, MD_KIND_DIFFICULTY);
    if (!lua_isnil(lua, at + SEED))
        setup.seed = (uint64_t)md_arg_whole(lua, at + SEED, "`seed`", 0, LUA_MAXINTEGER);
    if (!lua_isnil(lua, at + PLAYERS))
        setup.players = (uint32_t)md_arg_whole(lua, at + PLAYERS, "`players`", 1, MD_MAX_PLAYERS);
    if (!lua_isnil(lua, at + CREATURES))
        setup.creatures =
            (uint32_t)md_arg_whole(lua, at + CREATURES, "`creatures`", 1, MD_MAX_TEST_CREATURES);
    setup.invulnerable = md_arg_flag(lua, at + INVULNERABLE, "`invulnerable`");
    if (!setup.mode)
        setup.mode = defs->levels[setup.level].mode;
    if (!setup.mode)
        md_script_fail(lua, "this world has no mode\nGive it a `mode`, or a `level` that has one.");
    return setup;
}

typedef struct {
    const md_defs *defs;
    md_setup setup;
    md_run *run;
} order;

static void create_run(void *argument)
{
    order *wanted = argument;
    wanted->run = md_run_create(wanted->defs, &wanted->setup, MD_MAX_PLAYERS, MD_BOT_DEFAULT);
}

int md_make_world(lua_State *lua)
{
    md_suite *suite = md_suite_of(lua);
    order wanted = {suite->defs, read_setup(lua, suite->defs), NULL};
    if (suite->test.world_count == MD_MAX_TEST_WORLDS)
        md_script_fail(lua, "the test makes more than %d worlds\nSplit it.", MD_MAX_TEST_WORLDS);
    simulate(lua, create_run, &wanted);
    if (!wanted.run)
        md_script_fail(lua, "there is no memory for this world\nGive it fewer `creatures`.");
    md_test_world *owner = &suite->test.worlds[suite->test.world_count++];
    *owner = (md_test_world){
        .run = wanted.run, .world = md_run_stage(wanted.run), .origin = md_script_origin(lua)};
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        owner->controls[i].aim.position = md_view_player(owner->world, i).aim;
    md_push_world(lua, owner);
    return 1;
}

void md_log_events(md_test *test, md_test_world *owner)
{
    md_events events = md_view_events(owner->world);
    uint32_t fresh = events.count - owner->logged;
    owner->log_has_gaps |= (fresh && events.lost) || test->events + fresh > MD_MAX_TEST_EVENTS;
    if (fresh && !owner->log_has_gaps) {
        md_bytes_put(&owner->log, events.items + owner->logged, fresh * sizeof(md_event));
        test->events += fresh;
    }
    owner->logged = events.count;
}

static void step_once(void *argument)
{
    md_test_world *owner = argument;
    md_input inputs[MD_MAX_PLAYERS];
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        inputs[i] = md_take_input(owner, i);
    md_run_step(owner->run, inputs);
}

static void run_ticks(lua_State *lua, md_test_world *owner, uint32_t ticks)
{
    md_test *test = &md_suite_of(lua)->test;
    if (ticks > MD_MAX_TEST_TICKS - test->ticks)
        md_script_fail(lua,
                       "the test runs more than %d ticks\n"
                       "Look for a loop that never ends, or split the test.",
                       MD_MAX_TEST_TICKS);
    test->ticks += ticks;
    for (; ticks > 0; ticks--) {
        md_log_events(test, owner);
        simulate(lua, step_once, owner);
        owner->logged = 0;
    }
}

static uint32_t ticks_in_seconds_at(lua_State *lua, int index)
{
    double seconds =
        md_arg_number(lua, index, "the time", 0, (double)MD_MAX_TEST_TICKS / MD_TICK_RATE);
    return (uint32_t)lround(seconds * MD_TICK_RATE);
}

static int step(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    lua_Integer ticks = 1;
    if (!lua_isnoneornil(lua, 2))
        ticks = md_arg_whole(lua, 2, "the number of ticks", 0, (lua_Integer)MD_MAX_TEST_TICKS);
    run_ticks(lua, owner, (uint32_t)ticks);
    return 0;
}

static int wait_for(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    run_ticks(lua, owner, ticks_in_seconds_at(lua, 2));
    return 0;
}

static int wait_until(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    if (!lua_isfunction(lua, 2))
        md_script_fail(lua, "`wait_until` takes a function\n"
                            "Write w:wait_until(function() return ... end, seconds).");
    uint32_t most = ticks_in_seconds_at(lua, 3);
    const char *what = lua_isnoneornil(lua, 4) ? "the condition" : md_arg_text(lua, 4, "note");
    md_suite_of(lua)->test.checks++;
    for (uint32_t ticks = 0;; ticks++) {
        lua_pushvalue(lua, 2);
        lua_call(lua, 0, 1);
        if (md_is_true(lua, -1)) {
            lua_pushnumber(lua, (double)ticks / MD_TICK_RATE);
            return 1;
        }
        lua_pop(lua, 1);
        if (ticks == most)
            md_script_fail(lua, "waited %g s for %.200s in vain", lua_tonumber(lua, 3), what);
        run_ticks(lua, owner, 1);
    }
}

static int spawn(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_ref creature = md_arg_ref(lua, 2, MD_KIND_CREATURE);
    md_vec position = md_arg_point(lua, 3).position;
    float heading =
        lua_isnoneornil(lua, 4) ? 0.0f : (float)md_arg_number(lua, 4, "the heading", -6.3, 6.3);
    /* To the simulation a negative heading means a random one. */
    while (heading < 0.0f)
        heading += MD_TAU;
    md_body_id id = md_stage_spawn(owner->world, creature, position, heading);
    if (!id)
        md_script_fail(lua, "the world has no room for another body\nGive it more `creatures`.");
    md_push_body(lua, owner, id);
    return 1;
}

static int drop(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_ref item = md_arg_ref(lua, 2, MD_KIND_ITEM);
    uint32_t serial = md_stage_drop(owner->world, item, md_arg_point(lua, 3).position);
    md_item_view view = md_view_item(owner->world, md_item_row(lua, owner, serial));
    md_push_view(lua, owner, md_item_members, &view);
    return 1;
}

typedef struct {
    md_world *world;
    md_actions actions;
    md_body_id self, other;
} deed;

static void do_deed(void *argument)
{
    const deed *d = argument;
    md_stage_act(d->world, &d->actions, d->self, d->other);
}

void md_act(lua_State *lua, md_test_world *owner, int actions, md_body_id self, md_body_id other)
{
    deed d = {.world = owner->world, .self = self, .other = other};
    const md_value *value = md_to_value(lua, actions, md_script_origin(lua));
    if (!md_defs_build_actions(md_suite_of(lua)->defs, value, &d.actions,
                               md_script_of(lua)->errors))
        md_script_stop(lua);
    simulate(lua, do_deed, &d);
}

static int act(lua_State *lua)
{
    lua_settop(lua, 2);
    md_act(lua, md_arg_world(lua, 1), 2, 0, 0);
    return 0;
}

static int forget(lua_State *lua)
{
    md_test_world *owner = md_arg_world(lua, 1);
    md_suite_of(lua)->test.events -= (uint32_t)(owner->log.size / sizeof(md_event));
    free(owner->log.data);
    owner->log = (md_bytes){0};
    owner->logged = md_view_events(owner->world).count;
    owner->log_has_gaps = false;
    return 0;
}

const luaL_Reg md_world_commands[] = {
    {"step", step}, {"wait", wait_for}, {"wait_until", wait_until}, {"spawn", spawn},
    {"drop", drop}, {"act", act},       {"forget", forget},         {0},
};
