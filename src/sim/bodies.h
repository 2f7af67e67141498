/* The pool of bodies: slots, rows and kits. */
#ifndef MD_SIM_BODIES_H
#define MD_SIM_BODIES_H

#include "sim/internal.h"

/* A blank body in a free slot and a new row. Null if the pool is full. */
md_body *md_body_claim(md_world *world);
/* A blank body in a player's slot and row, with a new id. */
md_body *md_body_claim_player(md_world *world, uint32_t number);
/* Makes a player's slot empty. */
void md_body_vacate_player(md_world *world, uint32_t number);
/* Its id goes stale at once. Its row stays, marked dead, until md_bodies_compact(). */
void md_body_release(md_world *world, md_body *body);
/* Rows change places, so the grid is void after this. */
void md_bodies_compact(md_world *world);
/* Swaps row `first` with the first partner, then the next row with the next. None is a player's. */
void md_bodies_swap(md_world *world, uint32_t first, const uint32_t *partners, uint32_t count);
/* After a restore: works out `living`, and has no body take a step. */
void md_bodies_index(md_world *world);

/* Made blank if it has none yet. Valid until a body is released. */
md_kit *md_kit_of(md_world *world, md_body *body);
/* Takes this tick's share out of a player's knock-back. */
md_vec md_take_slide(md_world *world, uint32_t row);
/* On the floor, at the nearest point that is not in a wall. */
void md_body_place(md_world *world, uint32_t row, md_vec position);

#endif
