/* Each instance of a status is in exactly one list: its wearer's, the world's, that of a player
 * who is away, or that of the free. */
#include "sim/statuses.h"
#include "sim/checks/checks.h"
#include "sim/stats.h"

#define STRONGEST 1e6f

typedef struct {
    uint32_t instances, creatures, changing;
} count;

static const char *check_instance(const md_world *world, const md_status *status)
{
    MD_REQUIRE(status->def && md_is_ref(world, MD_KIND_STATUS, status->def) &&
                   md_is_ref(world, MD_KIND_FACTION, status->faction) &&
                   md_is_cause(world, status->cause),
               "a status names a definition that there is not");
    MD_REQUIRE(md_is_bool(&status->ended) && md_is_id(world, status->wearer) &&
                   md_is_id(world, status->source) && md_within(status->strength, 0.0f, STRONGEST),
               "a status holds a value that is out of range");
    MD_REQUIRE(md_is_time_left(status->total) && md_is_timer(status->elapsed) &&
                   (status->total == MD_FOREVER ? status->left == MD_FOREVER
                                                : md_within(status->left, 0.0f, status->total)),
               "a status's time is out of range");
    for (uint32_t i = 0; i < MD_MAX_MEMORY; i++)
        MD_REQUIRE(md_is_amount(md_abs(status->memory[i])), "a status's memory is out of range");
    for (uint32_t i = 0; i < MD_MAX_TIMERS; i++)
        MD_REQUIRE(md_is_timer(status->timers[i]), "a status's timer is out of range");
    return NULL;
}

/* A loop would go out of order, or stack too high. */
static const char *check_list(const md_world *world, uint32_t first, md_body_id wearer, count *seen)
{
    md_sort_key last = 0;
    int32_t stacked = 0;
    for (uint32_t i = first; i; i = world->statuses[i].next) {
        MD_REQUIRE(i < world->state->statuses, "a list of statuses is broken");
        const md_status *status = &world->statuses[i];
        const md_status_def *def = md_status_def_of(world, status);
        md_sort_key key = md_key_of(status->def, status->faction);
        stacked = key == last ? stacked + 1 : 1;
        MD_REQUIRE(status->wearer == wearer && !status->ended && !(wearer && status->faction),
                   "a status is in another wearer's list");
        MD_REQUIRE(key >= last && stacked <= def->stacks, "a list of statuses is out of order");
        last = key;
        world->recount[status->def]++;
        seen->instances++;
        seen->creatures += wearer && !md_is_player(wearer);
        seen->changing += md_status_keeps_changing(def);
    }
    return NULL;
}

static const char *check_free(const md_world *world, uint32_t left)
{
    for (uint32_t i = world->state->free_status; i; i = world->statuses[i].next, left--) {
        MD_REQUIRE(left && i < world->state->statuses && world->statuses[i].ended,
                   "the list of free statuses is broken");
    }
    MD_REQUIRE(!left && !world->state->ended_status, "a status has outlived its wearer");
    return NULL;
}

const char *md_check_statuses(const md_world *world)
{
    const md_state *state = world->state;
    for (uint32_t i = 1; i < state->statuses; i++)
        MD_CHECK(check_instance(world, &world->statuses[i]));

    count seen = {0};
    size_t size = state->status_kinds * sizeof *world->recount;
    memset(world->recount, 0, size);
    MD_CHECK(check_list(world, state->world_statuses, 0, &seen));
    for (const md_body *body = world->bodies; body < world->bodies + state->slots; body++)
        MD_CHECK(check_list(world, body->statuses, body->id, &seen));
    MD_REQUIRE(memcmp(world->recount, world->wearers, size) == 0 &&
                   seen.creatures == state->creature_statuses &&
                   seen.creatures <= world->capacity.creature_statuses &&
                   seen.changing == state->changing_statuses,
               "a count of statuses is wrong");
    /* What is shelved is in none of those counts. */
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        MD_CHECK(check_list(world, state->absences[i].statuses, world->bodies[i].id, &seen));
    return check_free(world, state->statuses - 1 - seen.instances);
}
