/* Keeping the players of a mission in one place, with one key ring (M9, M10). */
#ifndef MD_SIM_PARTY_H
#define MD_SIM_PARTY_H

#include "sim/internal.h"

/* The player who last moved the mission on, or else the first alive; MD_MAX_PLAYERS if none is. */
uint32_t md_leader(const md_world *world);
/* In a mode that is played `together`, brings to the leader all who cannot walk there. */
void md_gather_party(md_world *world);
/* In such a mode, brings a player to the leader if they and no living player can meet. */
void md_bring_within_reach(md_world *world, uint32_t number);
/* In a mode with `shared_keys`, gives each player every key that any has had. */
void md_share_keys(md_world *world);

#endif
