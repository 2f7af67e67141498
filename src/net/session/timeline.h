/* Rollback, with two worlds. One runs only the true turns, once each. The other runs ahead of it on
 * guesses, and when one proves wrong it becomes a copy of the first and runs ahead again. So there
 * is no ring of snapshots, and nothing is copied while nothing is predicted. */
#ifndef MD_NET_SESSION_TIMELINE_H
#define MD_NET_SESSION_TIMELINE_H

#include "net/session.h"
#include "net/session/echoes.h"
#include "net/session/track.h"
#include "run/run.h"

#define MD_MOST_PREDICTED 30

typedef struct {
    const md_tape *tape;
    const md_track *tracks[MD_MAX_PLAYERS]; /* what is known beyond the tape; each may be null */
    void *listener;
    void (*on_tick)(void *listener, const md_session_tick *tick);
    void *user;
    double (*stopwatch)(void *user); /* may be null */
} md_timeline_config;

typedef struct {
    md_timeline_config config;
    md_run *truth, *forecast;
    uint32_t confirmed,
        predicted;    /* their ticks. The forecast counts only while it is not behind */
    bool misled;      /* the forecast has run a turn that proved wrong */
    uint32_t reached; /* the furthest tick of any run */
    md_turn guesses[MD_MOST_PREDICTED];
    md_bytes origin, copy, bookmark; /* snapshots: of tick 0, the latest, and the one marked */
    md_echoes echoes;
    double tick_cost; /* seconds, smoothed */
    uint32_t rollbacks, ticks_rerun;
} md_timeline;

/* Borrows `defs`, and all that `config` points to. Null if out of memory. */
md_timeline *md_timeline_create(const md_defs *defs, const md_setup *setup,
                                const md_timeline_config *config);
/* Accepts null. */
void md_timeline_destroy(md_timeline *timeline);

/* Runs toward that tick, but for no longer than suits a frame. True if it got there. */
bool md_timeline_advance(md_timeline *timeline, uint32_t target, bool catching_up);
const md_world *md_timeline_shown(const md_timeline *timeline);
/* A snapshot of the confirmed world, which lasts until the next call on the timeline. */
const md_bytes *md_timeline_snapshot(md_timeline *timeline);

/* Remembers the confirmed world as it is now. */
void md_timeline_mark(md_timeline *timeline);
/* The world that was last marked. It takes the forecast's place, so advance no more. */
const md_world *md_timeline_recall(md_timeline *timeline);

/* Goes back to tick 0. */
void md_timeline_restart(md_timeline *timeline);
/* Takes a stranger's snapshot, which must be as `claim` says, for the confirmed world. If it is
 * refused, goes back to tick 0 and returns false. */
bool md_timeline_adopt(md_timeline *timeline, const md_bytes *snapshot, md_check claim);

#endif
