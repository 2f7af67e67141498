/* Who takes what, and what it gives them (I1, I5 to I7, I10). One rule serves players and
 * creatures, and decides both what is picked up and what is worth fetching. */
#ifndef MD_SIM_PICKUPS_H
#define MD_SIM_PICKUPS_H

#include "sim/internal.h"

bool md_would_take(const md_world *world, const md_body *body, const md_item *item);
/* Whether it is a gun that this player takes only with the use button, which is up (I12). */
bool md_holds_back(const md_world *world, const md_body *body, const md_item *item);
/* Does nothing unless that body would take it, and does not hold back. */
void md_pick_up(md_world *world, md_body_id taker, md_item *item);
/* As if the body had picked up a new one, whether or not it is a collector. */
void md_give_item(md_world *world, md_body_id taker, md_ref item);
/* A player's command. */
void md_use_pack(md_world *world, uint32_t number, int32_t place);

/* Sends a collector for the nearest item in sight that it would take. False if there is none. */
bool md_choose_errand(md_world *world, uint32_t row);
/* Calls off each errand whose item is gone or no longer wanted. */
void md_check_errands(md_world *world);

#endif
