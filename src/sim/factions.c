#include "sim/factions.h"

static uint32_t set_of(md_refs factions)
{
    uint32_t set = 0;
    for (uint32_t i = 0; i < factions.count; i++)
        set |= 1u << factions.items[i];
    return set;
}

void md_factions_begin(md_world *world)
{
    for (uint32_t i = 1; i < world->defs->count[MD_KIND_FACTION]; i++) {
        world->state->hostile[i] = set_of(world->defs->factions[i].hostile);
        world->state->friendly[i] = set_of(world->defs->factions[i].friendly);
    }
    md_factions_derive(world);
}

/* F3. */
static bool set_is_hostile(const md_state *state, uint32_t own, uint32_t theirs)
{
    if (own == 0 || (own & theirs))
        return false;
    for (uint32_t faction = 1; faction <= MD_MAX_FACTIONS; faction++) {
        if (!(own >> faction & 1))
            continue;
        if ((state->friendly[faction] & theirs) || !(state->hostile[faction] & theirs))
            return false;
    }
    return true;
}

void md_factions_derive(md_world *world)
{
    const md_defs *defs = world->defs;
    for (uint32_t a = 0; a < defs->side_count; a++) {
        world->enemies[a] = 0;
        for (uint32_t b = 0; b < defs->side_count; b++)
            world->enemies[a] |=
                (uint64_t)set_is_hostile(world->state, defs->sides[a], defs->sides[b]) << b;
    }
}
