/* Names on creatures, and players who shoot by typing them (Y1 to Y5). */
#ifndef MD_SIM_TYPING_H
#define MD_SIM_TYPING_H

#include "sim/internal.h"

static inline bool md_is_typed(const md_world *world)
{
    return world->mode->typing.words.count > 0;
}

/* A player's command. */
void md_type_letter(md_world *world, uint32_t number, int32_t code);
/* The input with its aim and its buttons replaced by what the player's typing asks for. */
md_input md_typed_input(md_world *world, uint32_t number, md_input input);
/* Takes the names of the dead, and gives names to those who have none. */
void md_phase_names(md_world *world);
/* Whether its words are in the list, and spell its letters. It trusts nothing in the name. */
bool md_name_is_well_made(const md_world *world, const md_name *name);

#endif
