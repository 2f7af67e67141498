#include "client/app/restorer.h"

#include "client/platform/system.h"
#include "core/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct md_restorer {
    const md_app *app;
    md_path recording, checkpoint;
    pthread_t thread;
    bool threaded;
    atomic_bool stopping, done;
    _Atomic float progress;
    md_restoration result; /* the thread's until it is done */
};

static bool agrees(const md_match *match, const md_check *check)
{
    return check && check->hash == md_world_hash(md_match_world(match));
}

static bool read_checkpoint(md_restorer *restorer)
{
    md_match *match = restorer->result.match;
    md_bytes file = {0};
    md_reader body;
    bool read =
        md_checkpoint_read(restorer->checkpoint.text, &file, &body) && md_match_read(match, &body);
    free(file.data);
    return read &&
           agrees(match, md_tape_check_at(&restorer->result.replay->tape, match->standing.tick));
}

/* False if a hash differs, or it is stopped. */
static bool catch_up(md_restorer *restorer)
{
    md_match *match = restorer->result.match;
    const md_tape *tape = &restorer->result.replay->tape;
    uint32_t first = match->standing.tick;
    double start = md_system_thread_seconds();
    for (uint32_t tick = first; tick < tape->ticks && !md_match_has_ended(match); tick++) {
        md_match_repeat(match, &tape->turns[tick]);
        const md_check *check = md_tape_check_at(tape, tick + 1);
        if ((check && !agrees(match, check)) || atomic_load(&restorer->stopping))
            return false;
        atomic_store(&restorer->progress, (float)(tick - first) / (float)(tape->ticks - first));
    }
    restorer->result.replayed = match->standing.tick - first;
    restorer->result.seconds = md_system_thread_seconds() - start;
    return true;
}

static bool start_afresh(md_restorer *restorer, const md_defs *defs)
{
    md_restoration *result = &restorer->result;
    md_match_destroy(result->match);
    result->match = md_match_create_unseated(defs, &result->replay->opening.setup,
                                             &result->replay->summary.label);
    return result->match != NULL;
}

static void give_up(md_restorer *restorer)
{
    md_restoration *result = &restorer->result;
    md_origin origin = {.file = restorer->recording.text};
    if (result->match) {
        md_error_at(&result->errors, origin,
                    "cannot continue this run: by tick %u it differs from its recording",
                    result->match->standing.tick);
        md_error_fix(&result->errors,
                     "Try Madder %s, which it was played in, or delete it under Recent runs.",
                     result->replay->summary.label.version);
    } else {
        md_error_at(&result->errors, origin, "there is not enough memory to continue this run");
        md_error_fix(&result->errors, "Close other programs, and try again.");
    }
    md_match_destroy(result->match);
    result->match = NULL;
}

static void restore(md_restorer *restorer)
{
    md_restoration *result = &restorer->result;
    md_replay *replay = result->replay = md_replay_load(restorer->recording.text, &result->errors);
    if (!replay)
        return;
    md_tape *tape = &replay->tape;
    if (!replay->summary.cut_short)
        md_tape_add_check(tape, (md_check){tape->ticks, replay->summary.result.hash});
    const md_defs *defs = md_app_dress(restorer->app, &replay->opening);
    bool restored = start_afresh(restorer, defs) && read_checkpoint(restorer) && catch_up(restorer);
    if (!restored && !atomic_load(&restorer->stopping))
        restored = start_afresh(restorer, defs) && catch_up(restorer);
    if (!restored) {
        give_up(restorer);
        return;
    }
    md_tape_cut(tape, result->match->standing.tick);
    md_tape_add_check(tape, (md_check){tape->ticks, md_world_hash(md_match_world(result->match))});
}

static void *run(void *user)
{
    md_restorer *restorer = user;
    restore(restorer);
    atomic_store(&restorer->done, true);
    return NULL;
}

md_restorer *md_restorer_start(const md_app *app, const char *name)
{
    md_restorer *restorer = md_zeroed(sizeof *restorer);
    restorer->app = app;
    restorer->recording = md_archive_path(MD_ARCHIVE_SUSPENDED, name);
    restorer->checkpoint = md_archive_checkpoint_path(name);
    restorer->threaded = pthread_create(&restorer->thread, NULL, run, restorer) == 0;
    if (!restorer->threaded)
        run(restorer);
    return restorer;
}

float md_restorer_progress(const md_restorer *restorer)
{
    return atomic_load(&restorer->progress);
}

bool md_restorer_is_done(const md_restorer *restorer)
{
    return atomic_load(&restorer->done);
}

md_restoration md_restorer_finish(md_restorer *restorer)
{
    atomic_store(&restorer->stopping, true);
    if (restorer->threaded)
        pthread_join(restorer->thread, NULL);
    md_restoration result = restorer->result;
    free(restorer);
    return result;
}

void md_restoration_free(md_restoration *restoration)
{
    md_match_destroy(restoration->match);
    md_replay_destroy(restoration->replay);
    md_errors_free(&restoration->errors);
}
