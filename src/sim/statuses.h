/* Status instances: giving, ending, and what time does to them (S1, S2, S4 to S6, S11). */
#ifndef MD_SIM_STATUSES_H
#define MD_SIM_STATUSES_H

#include "sim/internal.h"

typedef struct {
    md_ref status;
    md_body_id wearer; /* 0 for the world, or with `faction` for that faction */
    md_ref faction;
    md_body_id source;
    md_cause cause; /* of the rule that gives it, if any */
    float seconds;  /* 0 leaves that to the definition */
    float strength;
} md_grant_order;

/* Does nothing if the wearer is dead or immune, or the pool is full. */
void md_grant(md_world *world, md_grant_order order);
void md_grant_to_world(md_world *world, md_refs statuses);
/* Ends each instance that this body, or else this faction, or else the world wears. */
void md_revoke(md_world *world, md_body_id wearer, md_ref faction, md_ref status);
/* Ends the instance at a link of that wearer's list, or of the world's if it is null. */
void md_status_finish(md_world *world, uint32_t *link, md_body *wearer);
/* Ends all of a body's statuses, and runs none of their rules. */
void md_end_statuses(md_world *world, md_body *body);
/* Takes a player's list off them without ending it, and returns its first. It does nothing, and no
 * time passes for it, until it is put on a body that has no statuses. Then derive that body. */
uint32_t md_shelve_statuses(md_world *world, md_body *body);
void md_unshelve_statuses(md_world *world, md_body *body, uint32_t first);

/* Counts down a body's own statuses, and queues their repeating rules that are due. */
void md_statuses_advance(md_world *world, const md_body *body);
/* The same for the mode, whose turn is the last in the tick. */
void md_mode_advance(md_world *world);
void md_phase_statuses(md_world *world);
/* Frees the instances that ended, which queued rules could still read until now. */
void md_statuses_end_tick(md_world *world);
/* Works out each definition's traits. */
void md_statuses_prepare(md_world *world);
/* Works out `wearing` and `shared_traits` from the state. */
void md_statuses_index(md_world *world);

static inline const md_status_def *md_status_def_of(const md_world *world, const md_status *status)
{
    return &world->defs->statuses[status->def];
}

/* Whether an instance in the world's list applies to a body. */
bool md_status_covers(const md_world *world, const md_status *status, const md_body *body);

/* A status's traits are a bit for each thing that it does, so that a question about one thing can
 * pass over the statuses that have nothing to say. The lowest bits are the stats. */
#define MD_TRAIT_OF_STAT(stat) ((uint64_t)1 << (stat))
#define MD_TRAIT_OF_TRIGGER(trigger) MD_TRAIT_OF_STAT(MD_STAT_COUNT + (trigger))
#define MD_TRAIT_DEALT MD_TRAIT_OF_TRIGGER(MD_TRIGGER_COUNT)
#define MD_TRAIT_TAKEN (MD_TRAIT_DEALT << 1)
#define MD_TRAIT_CHOICE (MD_TRAIT_DEALT << 2)
#define MD_TRAIT_IMMUNE (MD_TRAIT_DEALT << 3)
#define MD_TRAIT_DAMAGE (MD_TRAIT_DEALT << 4)
#define MD_TRAIT_TIMERS (MD_TRAIT_DEALT << 5)
#define MD_TRAIT_ANY (MD_TRAIT_DEALT << 6)
_Static_assert(MD_STAT_COUNT + MD_TRIGGER_COUNT + 7 <= 64, "a status's traits fit one word");

/* All that may apply to a body: the world's are counted whether or not they cover it. */
static inline uint64_t md_traits_near(const md_world *world, const md_body *body)
{
    uint64_t traits = world->shared_traits;
    for (uint32_t i = body->statuses; i; i = world->statuses[i].next)
        traits |= world->traits[world->statuses[i].def];
    return traits;
}

/* Walks the instances that apply to a body and have one of some traits: its own, then the world's
 * and its factions'. */
typedef struct {
    const md_world *world;
    const md_body *body;
    uint64_t traits;
    uint32_t next;
    bool shared;
} md_worn;

static inline md_worn md_worn_by(const md_world *world, const md_body *body, uint64_t traits)
{
    return (md_worn){world, body, traits, body->statuses, false};
}

/* Null after the last. */
static inline const md_status *md_worn_next(md_worn *worn)
{
    const md_world *world = worn->world;
    for (;;) {
        if (!worn->next) {
            if (worn->shared || !(world->shared_traits & worn->traits))
                return NULL;
            worn->shared = true;
            worn->next = world->state->world_statuses;
        }
        const md_status *status = &world->statuses[worn->next];
        worn->next = status->next;
        if ((world->traits[status->def] & worn->traits) &&
            (!worn->shared || md_status_covers(world, status, worn->body)))
            return status;
    }
}

/* How many ticks this tick is worth to an instance (P5). */
static inline float md_status_pace(const md_world *world, const md_status *status)
{
    const md_status_def *def = md_status_def_of(world, status);
    if (world->traits[status->def] & MD_TRAIT_OF_STAT(MD_STAT_TIME_SCALE) &&
        def->owner_kind != MD_KIND_MODE)
        return 1.0f;
    return !status->wearer && def->affects == MD_AFFECTS_PLAYERS
               ? 1.0f
               : md_pace_of_time(world, status->wearer);
}

bool md_has_status(const md_world *world, const md_body *body, md_ref status);

/* Leaves in the world's `listed` the slots whose bits are set, in order, and returns how many. */
uint32_t md_list_slots(md_world *world, const uint64_t *set);

#endif
