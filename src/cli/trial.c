#include "cli/trial.h"

#include "client/screens/camera.h"
#include "client/ui/rect.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#define TICKS_PER_PROGRESS (10 * MD_TICK_RATE)
#define MOST_THREADS 256

/* Threads take the trials in turn, and each writes only those that it took. */
typedef struct {
    const md_trial_plan *plan;
    md_trial *trials;
    atomic_uint taken, finished;
    atomic_bool out_of_memory;
} batch;

static bool enemy_on_screen(const md_world *world)
{
    const md_vec screen = {MD_DESIGN_WIDTH, MD_DESIGN_HEIGHT};
    md_body_view player = md_view_body_at(world, 0);
    md_framing framing = {.players = {player.position}, .count = 1, .zoom = 1};
    md_camera camera = md_camera_at(&framing, md_view_run(world).size);
    md_vec centre = md_camera_view(&camera, screen, 1.0f).centre;
    md_bodies_view bodies = md_view_bodies(world);
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++) {
        if (md_abs(bodies.x[row] - centre.x) < screen.x / 2 &&
            md_abs(bodies.y[row] - centre.y) < screen.y / 2 &&
            md_view_hostile(world, bodies.id[row], player.id))
            return true;
    }
    return false;
}

static void observe(md_trial *trial, const md_world *world, const md_event_log *log)
{
    md_run_view run = md_view_run(world);
    if (trial->first_level_up == MD_NEVER && run.level > 1)
        trial->first_level_up = run.tick;
    if (trial->first_enemy_seen == MD_NEVER && enemy_on_screen(world))
        trial->first_enemy_seen = run.tick;
    md_event_log_write(log, world);
}

/* Returns how many there are. `out` may be null. */
static uint32_t list_credits(const md_world *world, md_credit *out)
{
    const md_defs *defs = md_view_run(world).defs;
    uint32_t count = 0;
    for (md_kind kind = MD_KIND_NONE + 1; kind < MD_KIND_COUNT; kind++) {
        for (uint32_t ref = 1; ref < defs->count[kind]; ref++) {
            md_cause cause = {(uint16_t)kind, (md_ref)ref};
            md_tally tally = md_view_tally(world, cause);
            if (tally.damage > 0.0 && out)
                out[count] = (md_credit){cause, tally};
            count += tally.damage > 0.0;
        }
    }
    return count;
}

static bool sum_up(md_trial *trial, const md_world *world)
{
    trial->summary = md_summary_of(world);
    trial->credits = calloc(list_credits(world, NULL) + 1, sizeof *trial->credits);
    if (trial->credits)
        trial->credit_count = list_credits(world, trial->credits);
    return trial->credits != NULL;
}

static bool play_one(const md_trial_plan *plan, uint32_t number, md_trial *trial)
{
    md_setup setup = plan->game->setup;
    setup.seed += number;
    md_run *run = md_run_create(plan->game->defs, &setup, 0, plan->bot);
    if (!run)
        return false;
    const md_world *world = md_run_world(run);
    *trial = (md_trial){.first_level_up = MD_NEVER, .first_enemy_seen = MD_NEVER};
    observe(trial, world, &plan->log);
    for (uint32_t tick = 0; tick < plan->ticks && md_view_run(world).outcome == MD_RUNNING;
         tick++) {
        if (plan->count == 1 && tick % TICKS_PER_PROGRESS == 0)
            md_cli_progress("Ticks", tick, plan->ticks);
        md_run_step(run, NULL);
        md_recorder_add(plan->recorder, md_run_last_turn(run), world);
        observe(trial, world, &plan->log);
    }
    bool ok = sum_up(trial, world);
    md_run_destroy(run);
    return ok;
}

static void *play_in_turn(void *argument)
{
    batch *work = argument;
    for (uint32_t number = work->taken++; number < work->plan->count; number = work->taken++) {
        if (!play_one(work->plan, number, &work->trials[number]))
            work->out_of_memory = true;
        md_cli_progress("Runs", ++work->finished, work->plan->count);
    }
    return NULL;
}

/* This thread works too, so the batch is finished even if no other can be started. */
static void play_on_all_cores(batch *work)
{
    uint32_t count = work->plan->count;
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    uint32_t wanted = md_min_u32(cores > 1 ? (uint32_t)cores : 1, count) - 1;
    pthread_t threads[MOST_THREADS];
    uint32_t started = 0;
    md_cli_progress("Runs", 0, count);
    while (started < md_min_u32(wanted, MOST_THREADS) &&
           pthread_create(&threads[started], NULL, play_in_turn, work) == 0)
        started++;
    play_in_turn(work);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    md_cli_progress("Runs", count, count);
}

md_trial *md_trials_play(const md_trial_plan *plan)
{
    batch work = {.plan = plan, .trials = calloc(plan->count, sizeof *work.trials)};
    if (!work.trials)
        return NULL;
    play_on_all_cores(&work);
    if (!work.out_of_memory)
        return work.trials;
    md_trials_destroy(work.trials, plan->count);
    return NULL;
}

void md_trials_destroy(md_trial *trials, uint32_t count)
{
    for (uint32_t i = 0; trials && i < count; i++)
        free(trials[i].credits);
    free(trials);
}
