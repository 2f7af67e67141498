/* Status instances: giving, ending, and what time does to them (S1, S2, S4 to S6, S11). */
#ifndef MD_SIM_STATUSES_H
#define MD_SIM_STATUSES_H

#include "sim/internal.h"

typedef struct {
    md_ref status;
    md_body_id wearer; /* 0 for the world, or with `faction` for that faction */
    md_ref faction;
    md_body_id source;
    float seconds; /* 0 leaves that to the definition */
    float strength;
} md_grant_order;

/* Does nothing if the wearer is dead or immune, or the pool is full. */
void md_grant(md_world *world, md_grant_order order);
/* Ends each instance that this body, or else this faction, or else the world wears. */
void md_revoke(md_world *world, md_body_id wearer, md_ref faction, md_ref status);
/* Ends the instance at a link of that wearer's list, or of the world's if it is null. */
void md_status_finish(md_world *world, uint32_t *link, md_body *wearer);
/* Ends all of a body's statuses, and runs none of their rules. */
void md_end_statuses(md_world *world, md_body *body);

/* Counts down a body's own statuses, and queues their repeating rules that are due. */
void md_statuses_advance(md_world *world, const md_body *body);
/* The same for the mode, whose turn is the last in the tick. */
void md_mode_advance(md_world *world);
void md_phase_statuses(md_world *world);
/* Frees the instances that ended, which queued rules could still read until now. */
void md_statuses_end_tick(md_world *world);
/* Works out `wearing` from the bodies. */
void md_statuses_index(md_world *world);

static inline const md_status_def *md_status_def_of(const md_world *world, const md_status *status)
{
    return &world->defs->statuses[status->def];
}

/* How many ticks this tick is worth to an instance (P5). */
static inline float md_status_pace(const md_world *world, const md_status *status)
{
    const md_status_def *def = md_status_def_of(world, status);
    bool sets_the_scale =
        def->stat_mask >> MD_STAT_TIME_SCALE & 1 && def->owner_kind != MD_KIND_MODE;
    if (sets_the_scale || (!status->wearer && def->affects == MD_AFFECTS_PLAYERS))
        return 1.0f;
    return md_pace_of_time(world, status->wearer);
}

/* Whether an instance in the world's list applies to a body. */
bool md_status_covers(const md_world *world, const md_status *status, const md_body *body);

/* Walks the instances that apply to a body: its own, then the world's and its factions'. */
typedef struct {
    const md_world *world;
    const md_body *body;
    uint32_t next;
    bool shared;
} md_worn;

static inline md_worn md_worn_by(const md_world *world, const md_body *body)
{
    return (md_worn){world, body, body->statuses, false};
}

/* Null after the last. */
static inline const md_status *md_worn_next(md_worn *worn)
{
    if (!worn->next && !worn->shared) {
        worn->shared = true;
        worn->next = worn->world->state->world_statuses;
    }
    while (worn->next) {
        const md_status *status = &worn->world->statuses[worn->next];
        worn->next = status->next;
        if (!worn->shared || md_status_covers(worn->world, status, worn->body))
            return status;
    }
    return NULL;
}

bool md_has_status(const md_world *world, const md_body *body, md_ref status);

/* The first body with statuses of its own at or after a slot, or null. */
md_body *md_next_wearer(const md_world *world, uint32_t slot);

#endif
