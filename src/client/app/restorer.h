/* Brings a suspended run back to its last tick, on a thread of its own: from its checkpoint if that
 * agrees with its recording, and otherwise from tick 0. It changes no file. */
#ifndef MD_CLIENT_APP_RESTORER_H
#define MD_CLIENT_APP_RESTORER_H

#include "client/app/app.h"
#include "replay/replay.h"

typedef struct md_restorer md_restorer;

typedef struct {
    md_replay *replay; /* its tape ends at the match's tick, with a hash */
    md_match *match;   /* from md_match_create_unseated(). Null on failure */
    uint32_t replayed; /* ticks that no checkpoint spared */
    double seconds;    /* what those cost */
    md_errors errors;
} md_restoration;

/* The installed definitions must last until it is finished. Never null. */
md_restorer *md_restorer_start(const md_app *app, const char *name);
/* From 0 to 1. */
float md_restorer_progress(const md_restorer *restorer);
bool md_restorer_is_done(const md_restorer *restorer);
/* Stops it if it is not done, and frees it. */
md_restoration md_restorer_finish(md_restorer *restorer);
void md_restoration_free(md_restoration *restoration);

#endif
