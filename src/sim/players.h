/* The players: their commands, and their turn in the tick (T5, P1 to P5). */
#ifndef MD_SIM_PLAYERS_H
#define MD_SIM_PLAYERS_H

#include "sim/internal.h"

/* Lays out the player slots, and joins those who are there from the start. */
void md_players_begin(md_world *world);
/* Gives a weapon, perk, item or status. */
void md_give(md_world *world, md_body_id id, md_cause gift);

void md_phase_commands(md_world *world, const md_input inputs[MD_MAX_PLAYERS]);
void md_phase_players(md_world *world, const md_input inputs[MD_MAX_PLAYERS]);
/* No player is alive, or a rule has ended it. Nobody can join any more, though a rule may still
 * revive someone. */
bool md_run_is_over(const md_world *world);

#endif
