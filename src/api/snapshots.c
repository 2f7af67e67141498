#include "api/api.h"
#include "core/hash.h"

#include <stdalign.h>
#include <stdlib.h>

struct md_sim_snapshot {
    md_game *game;
    uint64_t setup; /* its digest */
    size_t size;
    alignas(max_align_t) uint8_t bytes[];
};

/* Of all that md_sim_create() can vary. A sim from a replay is the only one of its game. */
static uint64_t digest_of(const md_setup *setup)
{
    const uint64_t values[] = {setup->mode, setup->level,   setup->difficulty,
                               setup->seed, setup->players, setup->invulnerable};
    uint64_t digest = 0;
    for (size_t i = 0; i < MD_COUNT(values); i++)
        digest = md_hash_u64(digest, values[i]);
    for (uint32_t i = 0; i < setup->gifts.count; i++)
        digest =
            md_hash_u64(md_hash_u64(digest, setup->gifts.items[i].kind), setup->gifts.items[i].ref);
    return digest;
}

md_sim_snapshot *md_sim_snapshot_create(const md_sim *sim)
{
    if (!sim)
        return NULL;
    const md_world *world = md_run_world(sim->run);
    size_t size = md_world_snapshot_size(world);
    md_sim_snapshot *snapshot = malloc(sizeof *snapshot + size);
    if (!snapshot)
        return NULL;
    *snapshot = (md_sim_snapshot){md_api_hold(sim->game), digest_of(&sim->setup), size};
    md_world_snapshot(world, snapshot->bytes);
    return snapshot;
}

void md_sim_snapshot_destroy(md_sim_snapshot *snapshot)
{
    if (snapshot)
        md_game_destroy(snapshot->game);
    free(snapshot);
}

static void restore(md_sim *sim, const md_sim_snapshot *snapshot, md_errors *errors)
{
    if (sim->recorder) {
        md_error_at(errors, (md_origin){0}, "a run cannot go back while it is being recorded");
        md_error_fix(errors, "Restore into a second sim, or finish the recording first.");
    } else if (snapshot->game != sim->game || snapshot->setup != digest_of(&sim->setup) ||
               !md_run_restore(sim->run, snapshot->bytes, snapshot->size)) {
        md_error_at(errors, (md_origin){0}, "the snapshot is of another game or set-up");
        md_error_fix(errors, "Create both sims from one game, with equal set-ups.");
    }
}

bool md_sim_restore(md_sim *sim, const md_sim_snapshot *snapshot, md_problems *problems)
{
    md_errors errors = {0};
    md_api_host host = md_api_enter();
    if (md_api_require(sim, "sim", &errors) && md_api_require(snapshot, "snapshot", &errors))
        restore(sim, snapshot, &errors);
    md_api_leave(&host);
    return md_api_report(&errors, problems);
}
