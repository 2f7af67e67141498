/* Guns: carrying them (guns.c), and a player's reloading and firing (firing.c). P6, W1 to W6. */
#ifndef MD_SIM_GUNS_H
#define MD_SIM_GUNS_H

#include "sim/internal.h"

static inline md_gun md_new_gun(md_ref weapon)
{
    return (md_gun){.weapon = weapon, .fresh = true};
}

/* A gun as it arrives in that body's hands: full, if nobody has held it (W6). */
md_gun md_ready_gun(const md_world *world, const md_body *holder, md_gun gun);
/* The gun that the body fires. Null if it has none, and for a creature with a lent one, which has
 * no state. */
md_gun *md_gun_of(const md_world *world, md_body_id id);
/* Its own gun in hand, even while another is lent. Null if it has none. */
md_gun *md_own_gun(const md_world *world, const md_body *body);
/* Lent or its own; 0 for none. */
md_ref md_weapon_in_hand(const md_world *world, const md_body *body);
bool md_owns(const md_world *world, const md_body *body, md_ref weapon);
/* Makes that weapon, or none, the one that is lent to a player (S9). */
void md_lend(md_world *world, const md_body *body, md_ref weapon);
/* These two have the holder's statuses applied. */
int32_t md_gun_slots(const md_world *world, const md_body *holder);
float md_clip_size(const md_world *world, const md_body *holder, md_ref weapon);
/* Null if the weapon's reserve never runs out. */
float *md_reserve_for(const md_world *world, md_player *player, md_ref weapon);
/* The same for the gun in hand, which is endless if it is lent. */
float *md_reserve_in_hand(const md_world *world, md_player *player);
/* How far its reload has come, from 0 to 1. */
float md_reloaded(const md_gun *gun);
/* The radius round the aim point within which the next shot is aimed. */
float md_spread(const md_world *world, uint32_t number);

/* One of the available weapons, and if possible none that a player has in hand. 0 if none is. */
md_ref md_draw_weapon(md_world *world);
/* Puts a gun in a living body's hand. For a player it takes a free slot if there is one. */
void md_equip(md_world *world, md_body_id id, md_gun gun);
void md_refill(md_world *world, md_body_id id);
/* Those of one shot. */
void md_spend_rounds(const md_world *world, const md_body *holder, md_gun *gun);
void md_add_heat(md_world *world, md_gun *gun, float heat);
void md_switch_gun(md_world *world, uint32_t number, int32_t slot);

/* Three steps of a living player's turn. */
void md_run_reload(md_world *world, uint32_t number);
void md_run_trigger(md_world *world, uint32_t number);
void md_run_grenade(md_world *world, uint32_t number);

#endif
