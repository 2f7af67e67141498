/* The crowd loop: what creatures do in a tick (C4). */
#ifndef MD_SIM_CROWD_CROWD_H
#define MD_SIM_CROWD_CROWD_H

#include "sim/internal.h"

/* Picks the kernels, and fills the tables that follow from the definitions. */
void md_crowd_prepare(md_world *world);
/* Makes the grid, and sorts some of the rows to match it. */
void md_crowd_arrange(md_world *world);

/* The steps of C4, in order. Each is done for all creatures before the next. */
void md_phase_targets(md_world *world);
void md_phase_steering(md_world *world);
void md_phase_separation(md_world *world);
void md_phase_movement(md_world *world);
void md_phase_attacks(md_world *world);

/* Whether a body is touching one that it bites (C10). */
bool md_in_contact(const md_world *world, uint32_t row);

/* Makes the lanes past the last row hold bodies that do nothing. */
void md_still_the_padding(md_world *world);
/* Leaves in the world's `listed` the rows that have a mark, and returns how many there are. */
uint32_t md_list_marked(md_world *world, int32_t mark);

#endif
