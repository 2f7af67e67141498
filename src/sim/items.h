/* Items on the ground: dropping and picking up (I1, I4, I10, K4). */
#ifndef MD_SIM_ITEMS_H
#define MD_SIM_ITEMS_H

#include "sim/rules/rules.h"

typedef struct {
    md_ref item;   /* 0 draws one by the items' weights */
    md_ref weapon; /* in place of the item's own */
    md_vec position;
    float seconds; /* of its statuses; 0 leaves that to them */
} md_drop_order;

void md_drop(md_world *world, md_drop_order order, const md_scope *scope);
/* Null if it is gone. */
md_item *md_item_of(const md_world *world, uint32_t serial);
uint32_t md_items_lying(const md_world *world, md_ref item);
/* Does nothing unless that body can take it. */
void md_pick_up(md_world *world, md_body_id taker, md_item *item);
/* As if the body had picked up a new one. */
void md_give_item(md_world *world, md_body_id taker, md_ref item);
/* Removes the rows of those that are gone. */
void md_items_sweep(md_world *world);
void md_phase_items(md_world *world);

#endif
