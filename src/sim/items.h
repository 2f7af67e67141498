/* Items on the ground: dropping, falling, fading and respawning (I2, I3, I7, K4, L2 to L4). */
#ifndef MD_SIM_ITEMS_H
#define MD_SIM_ITEMS_H

#include "sim/rules/rules.h"

typedef struct {
    md_ref item;              /* 0 draws one by the items' weights */
    md_ref weapon;            /* in place of the item's own */
    md_possession possession; /* of the scope's self, in place of an item */
    md_vec position;
    float seconds; /* of its statuses; 0 leaves that to them */
} md_drop_order;

/* Returns the serial of the last item that it made, or 0. */
uint32_t md_drop(md_world *world, md_drop_order order, const md_scope *scope);
/* One that a level places: it never fades, and may respawn. */
void md_place_item(md_world *world, md_ref item, md_ref weapon, md_vec position);
/* One that lies nowhere yet. Its `def` is 0 if it would be a weapon item with no weapon. */
md_item md_new_item(md_world *world, md_ref item, md_ref weapon);
/* Lays a body's own gun in hand on the ground, with its share of the reserve. Returns its serial,
 * or 0, and the body keeps it, if it cannot. */
uint32_t md_drop_gun(md_world *world, const md_body *body, md_vec position);
bool md_has_room_for_gun(const md_world *world);
/* A player's command: the gun lands a little way ahead. */
void md_throw_gun(md_world *world, uint32_t number);

/* Null if it is gone or hidden. */
md_item *md_item_of(const md_world *world, uint32_t serial);
uint32_t md_items_lying(const md_world *world, md_ref item);

static inline bool md_is_lying(const md_item *item)
{
    return !item->gone && !item->hidden;
}

/* Removes the rows of those that are gone. */
void md_items_sweep(md_world *world);
void md_phase_items(md_world *world);

#endif
