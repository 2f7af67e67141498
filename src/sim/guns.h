/* Players' guns: carrying, reloading and firing (P6, W1 to W6). */
#ifndef MD_SIM_GUNS_H
#define MD_SIM_GUNS_H

#include "sim/internal.h"

static inline md_gun md_new_gun(md_ref weapon)
{
    return (md_gun){.weapon = weapon, .fresh = true};
}

/* Null unless that body holds a gun. */
md_gun *md_gun_of(const md_world *world, md_body_id id);
/* With the holder's statuses applied. */
float md_clip_size(const md_world *world, const md_body *holder, md_ref weapon);
/* Null if the weapon's reserve never runs out. */
float *md_reserve_for(const md_world *world, md_player *player, md_ref weapon);
/* How far its reload has come, from 0 to 1. */
float md_reloaded(const md_gun *gun);
/* The radius round the aim point within which the next shot is aimed. */
float md_spread(const md_world *world, uint32_t number);

/* One of the available weapons, and if possible none that a player has in hand. 0 if none is. */
md_ref md_draw_weapon(md_world *world);
/* Puts a gun in a living player's hand, in a free slot if there is one. */
void md_equip(md_world *world, md_body_id id, md_gun gun);
void md_refill(md_world *world, md_body_id id);
void md_add_heat(md_world *world, md_gun *gun, float heat);
void md_switch_gun(md_world *world, uint32_t number, int32_t slot);

/* Two steps of a living player's turn. */
void md_run_reload(md_world *world, uint32_t number);
void md_run_trigger(md_world *world, uint32_t number);

#endif
