/* Searching among bodies, at a cost that follows how many are near. */
#ifndef MD_SIM_CROWD_SEARCH_H
#define MD_SIM_CROWD_SEARCH_H

#include "sim/internal.h"

/* The bodies whose circles come within `margin` of the box round two points. */
md_nearby md_bodies_near(const md_world *world, md_vec a, md_vec b, float margin);

/* The same, but that in a crush it looks at only some of the creatures, and at others in the next
 * tick. This is for what there are many of, such as shots: all of them, times all of a pile, would
 * be quadratic. A crush is a great crowd with over MD_CRUSH bodies to a cell, ten times its usual.
 */
#define MD_CRUSH 16
md_search md_search_near(const md_world *world, md_vec a, md_vec b, float margin);
md_nearby md_run_search(const md_world *world, const md_search *search);
/* Ask for the memory that a search will read. The second needs what the first asks for. */
void md_foresee_cells(const md_world *world, const md_search *search);
void md_foresee_entries(const md_world *world, const md_search *search);

/* The nearest living body within `sight`, with no wall between, that a side is hostile to; the
 * lowest id in a tie. It does not see creatures that appeared during this tick, and sees a crush as
 * above. 0 if there is none. `guess` may name a likely answer, which makes the search shorter. */
md_body_id md_nearest_enemy(md_world *world, uint8_t side, md_vec from, float sight,
                            md_body_id guess);

#endif
