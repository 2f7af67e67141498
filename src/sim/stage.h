/* Arranges a world from outside, between ticks: for tests, scenarios and sandboxes. Each call goes
 * through the same code as play does. A staged run no longer follows from its inputs alone. */
#ifndef MD_SIM_STAGE_H
#define MD_SIM_STAGE_H

#include "sim/world.h"

/* 0 if the pool is full. A negative heading is drawn at random. */
md_body_id md_stage_spawn(md_world *world, md_ref creature, md_vec position, float heading);
/* No lower than the floor, and out of any wall. */
void md_stage_place(md_world *world, md_body_id id, md_vec position, float z);
/* Puts an item on the ground, as a drop, and returns its serial; 0 if there is no room. */
uint32_t md_stage_drop(md_world *world, md_ref item, md_vec position);
/* Gives a weapon, perk, item or status. */
void md_stage_give(md_world *world, md_body_id id, md_cause gift);
/* Runs actions as a rule would, and whatever they trigger. Deaths settle in the next tick. */
void md_stage_act(md_world *world, const md_actions *actions, md_body_id self, md_body_id other);
/* Takes away shots, drops that are no keys, and creatures, with no death and so no reward. Props
 * stay, and in a level with objectives so do those that they name, and all who leave the players
 * alone. */
void md_stage_clear(md_world *world);
/* In place of the set-up's `invulnerable`. */
void md_stage_protect(md_world *world, bool invulnerable);

/* What steers a creature, which play fills from its template and formation. */
typedef struct {
    md_steering steering;
    float flank_angle; /* rounded to a multiple of 18 degrees */
    md_vec target_point;
    md_body_id link;
    md_vec offset;
    float hold; /* seconds */
} md_stage_steering;

void md_stage_steer(md_world *world, md_body_id id, const md_stage_steering *steering);
/* Shuffles the order of the bodies' arrays, on which nothing but separation may depend (T3). */
void md_stage_shuffle(md_world *world, uint64_t seed);

/* For timing: told the name of each phase of a tick as it ends. It changes no result. */
typedef struct {
    void (*on_phase)(void *user, const char *name); /* may be null */
    void *user;
} md_phase_watcher;

void md_stage_watch(md_world *world, md_phase_watcher watcher);

/* One cell of the flow field that leads walkers to a player. */
typedef struct {
    bool reaches;   /* false in a wall, where there is no way, and with no map */
    uint32_t steps; /* cells to cross */
    md_spot next;
} md_flow;

/* It may fill the world's cache of fields, and changes no result. */
md_flow md_stage_flow(md_world *world, uint32_t player, md_spot at);

/* Null if the world keeps every invariant, else which one it breaks. */
const char *md_world_fault(const md_world *world);

#endif
