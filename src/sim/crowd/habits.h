/* What a creature may do in place of hunting: sleep, or make a journey (M7, M8). */
#ifndef MD_SIM_CROWD_HABITS_H
#define MD_SIM_CROWD_HABITS_H

#include "sim/internal.h"

/* For one that is asleep, when it would look for a target. Returns whether it still is. */
bool md_sleeps_on(md_world *world, uint32_t row);
void md_wake(md_world *world, uint32_t row);
/* For one that wears a journey, once it has its target. False if it fights that instead. */
bool md_travel(md_world *world, uint32_t row);

#endif
