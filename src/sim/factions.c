#include "sim/factions.h"

#include "sim/stats.h"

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

void md_set_stance(md_world *world, md_ref of, md_ref toward, md_stance stance)
{
    md_state *state = world->state;
    uint32_t bit = 1u << toward;
    uint32_t hostile = (state->hostile[of] & ~bit) | (stance == MD_STANCE_HOSTILE ? bit : 0);
    uint32_t friendly = (state->friendly[of] & ~bit) | (stance == MD_STANCE_FRIENDLY ? bit : 0);
    state->stances_changed |= hostile != state->hostile[of] || friendly != state->friendly[of];
    state->hostile[of] = hostile;
    state->friendly[of] = friendly;
}

void md_apply_stances(md_world *world)
{
    if (!world->state->stances_changed)
        return;
    world->state->stances_changed = false;
    md_factions_derive(world);
    md_derive_all(world); /* the world's statuses may now apply to others */
    for (uint32_t row = MD_MAX_PLAYERS; row < world->state->rows; row++)
        world->rows.marks[row] |= MD_MARK_NEW;
}

static bool may_bear_grudge(const md_defs *defs, uint32_t own, uint32_t theirs)
{
    for (; own; own &= own - 1) {
        int faction = __builtin_ctz(own);
        const md_faction_def *def = &defs->factions[faction];
        if ((!def->infighting && (theirs >> faction & 1)) || (set_of(def->forgives) & theirs))
            return false;
    }
    return true;
}

void md_provoke(md_world *world, const md_body *victim, md_body_id attacker)
{
    md_columns *rows = &world->rows;
    const md_defs *defs = world->defs;
    uint32_t row = victim->row;
    float chance = md_body_type(world, row)->grudge;
    const md_body *culprit = md_living(world, attacker);
    if (chance == 0.0f || !world->mode->grudges || !culprit || culprit == victim ||
        !md_is_creature(world, row))
        return;
    if (!may_bear_grudge(defs, defs->sides[rows->side[row]],
                         defs->sides[rows->side[culprit->row]]) ||
        !md_rng_chance(&world->state->rng, chance))
        return;
    rows->marks[row] |= MD_MARK_GRUDGE | (rows->target[row] != attacker ? MD_MARK_NEW : 0);
    rows->target[row] = attacker;
    world->target_rows[row] = culprit->row;
}

void md_end_grudges(md_world *world, md_body_id against)
{
    md_columns *rows = &world->rows;
    for (uint32_t row = MD_MAX_PLAYERS; row < world->state->rows; row++) {
        if (rows->target[row] == against && md_marked(world, row, MD_MARK_GRUDGE))
            rows->marks[row] = (rows->marks[row] & ~(uint32_t)MD_MARK_GRUDGE) | MD_MARK_NEW;
    }
}
