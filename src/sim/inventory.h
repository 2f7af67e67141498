/* What a body carries beside its guns: armour, reserves, the pack and the key ring (I8, I9, I11).
 */
#ifndef MD_SIM_INVENTORY_H
#define MD_SIM_INVENTORY_H

#include "sim/internal.h"

/* How many points of a class, or with class 0 of a shard, a body's armour has room for. */
float md_armour_room(const md_world *world, const md_body *body, md_ref armour);
void md_add_armour(md_world *world, md_body *body, md_ref armour, float points);
/* Spends armour on a hit, and returns how much of the damage it took. */
float md_absorb(md_world *world, const md_body *body, float damage);

float md_reserve_room(const md_world *world, const md_player *player, md_ref ammo);
/* As many as fit. */
void md_add_rounds(const md_world *world, md_player *player, md_ref ammo, float rounds);

/* How many are in the pack or on the key ring. */
uint32_t md_carried(const md_player *player, md_ref item);
/* Whether the pack has room for a powerup, or the ring for a key. */
bool md_can_stow(const md_world *world, const md_player *player, md_ref item);
/* Only if it can. */
void md_stow(const md_world *world, md_player *player, md_ref item);
/* Takes one from that place in the pack; 0 if there is none. */
md_ref md_unpack(md_player *player, int32_t place);

#endif
