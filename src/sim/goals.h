/* A level's objectives, from the first stage to the win or the failure (M1 to M6). */
#ifndef MD_SIM_GOALS_H
#define MD_SIM_GOALS_H

#include "sim/internal.h"

static inline const md_level_def *md_level_of(const md_world *world)
{
    return &world->defs->levels[world->setup.level];
}

/* How an objective stands. */
typedef struct {
    float done, goal; /* in things, or for a timed one in seconds */
    bool met;
    uint32_t supply, needed; /* of what it cannot do without; 0 needed if nothing can be lost */
} md_goal_progress;

/* These take the objective's index in its level. */
md_goal_progress md_measure_goal(const md_world *world, uint32_t index);
/* Seconds until its limit; negative if it has none. */
float md_goal_time_left(const md_world *world, uint32_t index);
/* Whether the body of that row is one that it is about, dead or alive. */
bool md_goal_concerns(const md_world *world, const md_goal_def *goal, uint32_t row);
/* The first living player who stands in an area, or MD_MAX_PLAYERS. */
uint32_t md_player_in(const md_world *world, md_ref area);

void md_goals_begin_stage(md_world *world);
void md_goals_note_death(md_world *world, uint32_t row);
void md_goals_note_pickup(md_world *world, md_body_id taker, md_ref item);
void md_phase_goals(md_world *world);

#endif
