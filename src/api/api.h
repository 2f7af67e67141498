/* What lies behind the handles of include/madder, and what its calls share. */
#ifndef MD_API_API_H
#define MD_API_API_H

#include "replay/recorder.h"
#include "replay/replay.h"
#include "run/run.h"

#include <fenv.h>
#include <locale.h>
#include <madder/madder.h>
#include <stdatomic.h>

struct md_game {
    atomic_uint holders; /* its loader, its sims and its snapshots */
    md_defs *defs;
    md_replay *replay; /* that owns the definitions, if they are from one */
};

struct md_sim {
    md_game *game;
    md_run *run;
    md_setup setup;
    md_cause gifts[MD_MAX_GIFTS];
    md_turn held;
    md_recorder *recorder; /* may be null */
};

/* Takes the definitions, or the replay that they are of. That may be null. */
md_game *md_api_game_of(md_defs *defs, md_replay *replay);
/* md_game_destroy() lets go. */
md_game *md_api_hold(const md_game *game);
/* One that has yet to be given its set-up and run. */
md_sim *md_api_sim_of(const md_game *game);

/* Moves `errors` into `problems`, which may be null, and returns whether all were warnings. */
bool md_api_report(md_errors *errors, md_problems *problems);
/* Whether the argument is there. If not, adds an error that names it. */
bool md_api_require(const void *argument, const char *name, md_errors *errors);

/* Copies a caller's struct, which may be of any version or null, into ours of `size` bytes, and
 * zeroes what theirs lacks. False, with an error, if it has no size or uses what ours lacks. */
bool md_api_read(void *ours, size_t size, const void *theirs, md_errors *errors);
/* The other way. It leaves their size as it is. False if theirs is null or has no size. */
bool md_api_write(void *theirs, const void *ours, size_t size);

/* What a program may have changed that would change our results: a locale with a decimal comma,
 * another way to round, or the flushing of tiny numbers that -ffast-math turns on. */
typedef struct {
    fenv_t arithmetic;
    locale_t locale;
} md_api_host;

/* Gives this thread the defaults, until md_api_leave() is given the result. */
md_api_host md_api_enter(void);
void md_api_leave(const md_api_host *host);

#endif
