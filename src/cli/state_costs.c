#include "cli/state_costs.h"

#include "cli/statistics.h"
#include "cli/stopwatch.h"

#include <stdlib.h>

#define ROUNDS 3

typedef struct {
    void *bytes;
    size_t size, room;
} saved;

static bool save(saved *to, const md_world *world)
{
    to->size = md_world_snapshot_size(world);
    if (to->size > to->room) {
        free(to->bytes);
        to->room = 2 * to->size;
        to->bytes = malloc(to->room);
    }
    if (to->bytes)
        md_world_snapshot(world, to->bytes);
    return to->bytes != NULL;
}

static bool time_round(md_run *run, md_bot *bot, saved *before, saved *latest, md_state_costs *took)
{
    const md_world *world = md_run_world(run);
    md_input inputs[MD_ROLLBACK_TICKS];
    bool whole = save(before, world);
    for (uint32_t i = 0; i < MD_ROLLBACK_TICKS; i++) {
        inputs[i] = md_bot_play(bot, world);
        md_run_step(run, &inputs[i]);
    }
    double start = md_thread_milliseconds();
    md_world_hash(world);
    took->hash = md_thread_milliseconds() - start;

    start = md_thread_milliseconds();
    whole = whole && md_run_restore(run, before->bytes, before->size);
    for (uint32_t i = 0; whole && i < MD_ROLLBACK_TICKS; i++) {
        md_run_step(run, &inputs[i]);
        whole = save(latest, world);
    }
    took->rollback = md_thread_milliseconds() - start;

    start = md_thread_milliseconds();
    whole = whole && md_run_admit(run, latest->bytes, latest->size);
    took->admit = md_thread_milliseconds() - start;
    return whole;
}

bool md_measure_state_costs(md_run *run, md_bot *bot, md_state_costs *costs)
{
    double hash[ROUNDS] = {0}, admit[ROUNDS] = {0}, rollback[ROUNDS] = {0};
    saved before = {0}, latest = {0};
    bool whole = true;
    for (uint32_t i = 0; whole && i < ROUNDS; i++) {
        whole = time_round(run, bot, &before, &latest, costs);
        hash[i] = costs->hash;
        admit[i] = costs->admit;
        rollback[i] = costs->rollback;
    }
    free(before.bytes);
    free(latest.bytes);
    *costs = (md_state_costs){md_quantile(hash, ROUNDS, 0.5), md_quantile(admit, ROUNDS, 0.5),
                              md_quantile(rollback, ROUNDS, 0.5)};
    return whole;
}
