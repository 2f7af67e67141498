/* A real world for a test to arrange, step and read. Whatever goes wrong here fails the test: Lua
 * that does not load, an id that names nothing, a tick after which the world breaks an invariant.
 */
#ifndef MD_TESTS_FIXTURE_H
#define MD_TESTS_FIXTURE_H

#include "core/errors.h"
#include "sim/stage.h"
#include "sim/view.h"
#include "support/expect.h"

/* Stands for any subject where events are counted or found. */
#define ANYBODY UINT32_MAX

typedef struct {
    md_defs *defs;
    md_setup setup; /* change it, then call fixture_restart() */
    md_world *world;
    md_input input[MD_MAX_PLAYERS]; /* held from tick to tick, but a command is sent only once */
    md_event *log;                  /* every event since the start or fixture_forget() */
    size_t logged, log_room;
    uint32_t seen; /* how many of the world's present events are in the log */
} fixture;

/* A world of the mode "bare", from Lua (a printf format) over the prelude in fixture.c. */
fixture fixture_with(const char *lua, ...) MD_PRINTF(1, 2);
/* The same on a map, whose signs are: . floor, # wall, @ start, - a step 20 high, = a ledge 60
 * high, ~ the liquid "water", and the areas D "door", L "lift", P "plate" and S "switch", which is
 * in a wall. The Lua can patch those, and add a sign with `sign("z", { creature = "dummy" })`. */
fixture fixture_on(const char *map, const char *lua, ...) MD_PRINTF(2, 3);
/* A world of one of the base game's modes, with Lua (which may be "") on top and no prelude. */
fixture fixture_base(const char *mode, const char *lua);
/* Replaces the world with a new one from `setup`, and clears the inputs and the log. */
void fixture_restart(fixture *f);
void fixture_destroy(fixture *f);
/* Through a snapshot. Both must have equal definitions and set-ups. */
void fixture_copy_world(const fixture *from, fixture *to);

md_ref fixture_ref(const fixture *f, md_kind kind, const char *id);
md_cause fixture_cause(const fixture *f, md_kind kind, const char *id);

/* Arranging. */

/* Facing +x. 0 if the pool is full. */
md_body_id fixture_spawn(fixture *f, const char *creature, float x, float y);
md_body_id fixture_spawn_facing(fixture *f, const char *creature, md_vec at, float heading);
void fixture_place(fixture *f, md_body_id id, float x, float y);
/* Returns the item's serial, or 0 if there is no room. */
uint32_t fixture_drop(fixture *f, const char *item, float x, float y);
/* Drops it at the body's feet, and runs one tick. */
void fixture_serve(fixture *f, md_body_id id, const char *item);
/* A weapon, perk, item or status. */
void fixture_give(fixture *f, md_body_id id, md_kind kind, const char *gift);
void fixture_grant(fixture *f, md_body_id id, const char *status);
/* Runs the `on.pickup` actions of an item, which the prelude's `script "id" {...}` defines. */
void fixture_act(fixture *f, const char *script, md_body_id self, md_body_id other);

/* Playing. */

void fixture_run(fixture *f, int ticks);
/* Runs until a tick has such an event. Returns how many ticks that took, or 0 after `most`. */
int fixture_run_until(fixture *f, md_event_kind kind, int most);
void fixture_aim(fixture *f, uint32_t player, float x, float y);
/* One tick with the first player's trigger held, aimed at that point. */
void fixture_shoot(fixture *f, float x, float y);
/* The first player walks at full speed, each axis being -1, 0 or 1, and then stands. */
void fixture_walk(fixture *f, int x, int y, int ticks);
/* One tick with the first player's button held, and one with it let go. */
void fixture_tap(fixture *f, uint8_t button);
/* One tick with that command. */
void fixture_command(fixture *f, uint32_t player, md_command command, int32_t argument);

/* Reading. */

md_body_id fixture_player(const fixture *f, uint32_t number);
md_body_view fixture_body(const fixture *f, md_body_id id);
bool fixture_alive(const fixture *f, md_body_id id);
/* Maximum health less health. The body must exist. */
float fixture_damage_taken(const fixture *f, md_body_id id);
float fixture_variable(const fixture *f, const char *id);
/* Instances of a status or perk that apply to a body, or for id 0 that the world wears. */
uint32_t fixture_wears(const fixture *f, md_body_id id, const char *status);
/* The first of them, which must exist. */
md_status_view fixture_status(const fixture *f, md_body_id id, const char *status);
/* Bodies made from a template. Writes the ids of at most `most`, ascending, and counts them all. */
uint32_t fixture_census(const fixture *f, const char *creature, md_body_id *ids, uint32_t most);

/* How many of an item lie about, and the nth of them, from 0, which must exist. */
uint32_t fixture_lying(const fixture *f, const char *item);
md_item_view fixture_item(const fixture *f, const char *item, uint32_t nth);
/* The first player's rounds of an ammo class. */
float fixture_reserve(const fixture *f, const char *ammo);

uint32_t fixture_count(const fixture *f, md_event_kind kind, uint32_t subject);
/* The nth such event in the log, from 0, which must exist. */
md_event fixture_event(const fixture *f, md_event_kind kind, uint32_t subject, uint32_t nth);
/* Empties the log. */
void fixture_forget(fixture *f);

/* The text of tests/sim/random_mod.lua, which wants `local seed = N` before it. */
const char *fixture_random_mod(void);

/* The size of a seeded sweep: `full` if MADDER_SOAK is set in the environment, as by `make soak`.
 */
uint32_t fixture_sweep_size(uint32_t slice, uint32_t full);

#endif
