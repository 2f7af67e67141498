/* Who is hostile to whom (F1 to F3). Bodies carry a side: the index of their set of factions. */
#ifndef MD_SIM_FACTIONS_H
#define MD_SIM_FACTIONS_H

#include "sim/internal.h"

/* Takes the stances from the definitions. */
void md_factions_begin(md_world *world);
/* Works out `enemies` from the stances. */
void md_factions_derive(md_world *world);

/* Holds from the next tick (F5). */
void md_set_stance(md_world *world, md_ref of, md_ref toward, md_stance stance);
void md_apply_stances(md_world *world);
/* After a hit: by chance the victim turns on its attacker (F7, F8). */
void md_provoke(md_world *world, const md_body *victim, md_body_id attacker);
/* For a player who gets up before their death has been noticed. */
void md_end_grudges(md_world *world, md_body_id against);

static inline bool md_hostile(const md_world *world, uint8_t side, uint8_t to)
{
    return world->enemies[side] >> to & 1;
}

static inline bool md_side_has(const md_world *world, uint8_t side, md_ref faction)
{
    return world->defs->sides[side] >> faction & 1;
}

/* Whether they share a faction. */
static inline bool md_same_side(const md_world *world, uint8_t a, uint8_t b)
{
    return (world->defs->sides[a] & world->defs->sides[b]) != 0;
}

/* That of a player with no statuses. */
static inline uint8_t md_players_side(const md_world *world)
{
    const md_defs *defs = world->defs;
    return defs->bodies[defs->creatures[world->mode->player].body].side;
}

#endif
