/* Whether a tour has come to all that an objective is about. */
#include "mod/proof/tour.h"

/* Of the things on the map that an objective is about. */
typedef struct {
    uint32_t met;
    uint32_t missed; /* the cell of one that was not, or MD_NO_CELL */
} tally;

static void count(tally *so_far, uint32_t cell, bool met)
{
    so_far->met += met;
    if (!met && so_far->missed == MD_NO_CELL)
        so_far->missed = cell;
}

static bool lists_any(md_refs list, uint32_t factions)
{
    for (uint32_t i = 0; i < list.count; i++)
        if (factions >> list.items[i] & 1)
            return true;
    return false;
}

static uint32_t factions_of(const md_defs *defs, md_ref creature)
{
    return defs->sides[defs->bodies[defs->creatures[creature].body].side];
}

/* As the two sides stand at the start. */
static bool is_enemy(const md_tour *tour, md_ref creature)
{
    const md_defs *defs = tour->defs;
    uint32_t theirs = factions_of(defs, creature), ours = factions_of(defs, tour->mode->player);
    bool hostile = false;
    for (uint32_t faction = 1; faction < defs->count[MD_KIND_FACTION]; faction++)
        hostile |= theirs >> faction & 1 && lists_any(defs->factions[faction].hostile, ours);
    return hostile && !(theirs & ours) && !defs->bodies[defs->creatures[creature].body].prop;
}

static bool is_quarry(const md_tour *tour, const md_goal_def *goal, md_ref creature)
{
    if (goal->creature || !creature)
        return creature == goal->creature && creature;
    if (goal->faction)
        return factions_of(tour->defs, creature) >> goal->faction & 1;
    return is_enemy(tour, creature);
}

static tally count_quarry(const md_tour *tour, const md_goal_def *goal)
{
    tally found = {0, MD_NO_CELL};
    for (uint32_t cell = 0; cell < md_cell_count(tour->level); cell++) {
        const md_legend_entry *entry = md_entry_at(tour->level, cell);
        bool spared = goal->awake && !entry->awake && md_has_sleepers(tour->level);
        if (is_quarry(tour, goal, entry->creature) && !spared &&
            (goal->kind != MD_GOAL_CLEAR || !goal->area || entry->area == goal->area))
            count(&found, cell, tour->closest[cell] >= MD_MET_SEEN);
    }
    return found;
}

static tally count_items(const md_tour *tour, md_ref item)
{
    tally found = {0, MD_NO_CELL};
    for (uint32_t cell = 0; cell < md_cell_count(tour->level); cell++)
        if (md_entry_at(tour->level, cell)->item == item)
            count(&found, cell, tour->closest[cell] == MD_MET_NEAR);
    return found;
}

static bool is_at_hand(const md_tour *tour, uint32_t cell)
{
    bool near = tour->closest[cell] == MD_MET_NEAR;
    for (uint32_t side = 0; side < MD_SIDES; side++)
        near |= tour->closest[md_cell_beside(tour->level, cell, side)] == MD_MET_NEAR;
    return near;
}

bool md_tour_can_use(const md_tour *tour, md_flood *patches, uint32_t cell)
{
    md_ref area = md_entry_at(tour->level, cell)->area;
    bool is_switch = tour->defs->areas[area].on[MD_ON_PRESS].count;
    bool near = false;
    uint32_t first = patches->count;
    md_flood_patch(patches, cell);
    for (const uint32_t *at = patches->order + first; at < patches->order + patches->count; at++)
        near |= is_switch ? is_at_hand(tour, *at) : tour->closest[*at] == MD_MET_NEAR;
    return near && md_tour_has_key_to(tour, area);
}

static tally count_switches(md_tour *tour, md_ref area)
{
    tally found = {0, MD_NO_CELL};
    md_flood_clear(&tour->patches);
    for (uint32_t cell = 0; cell < md_cell_count(tour->level); cell++)
        if (md_entry_at(tour->level, cell)->area == area && !md_flood_has(&tour->patches, cell))
            count(&found, cell, md_tour_can_use(tour, &tour->patches, cell));
    return found;
}

/* `made` is how close the player has come to those that rules make, of which there may be any
 * number. A count that is worked out in play is taken to be met by one. */
static md_tour_verdict weigh(const md_goal_def *goal, tally found, md_meeting made,
                             md_meeting needed)
{
    bool supplied = made >= needed;
    bool met = md_formula_is_zero(&goal->count)
                   ? found.missed == MD_NO_CELL && (supplied || (found.met && !made))
                   : supplied || (float)found.met >= (goal->count.count ? 1 : goal->count.constant);
    return (md_tour_verdict){met, found.missed};
}

/* With nobody about, all is clear. */
static md_tour_verdict judge_clearing(const md_tour *tour, const md_goal_def *goal)
{
    tally found = count_quarry(tour, goal);
    md_meeting best = MD_MET_NOT;
    bool some_hide = false;
    for (md_ref creature = 1; creature < tour->defs->count[MD_KIND_CREATURE]; creature++) {
        md_meeting made = is_quarry(tour, goal, creature) ? tour->made_creatures[creature] : 0;
        best = made > best ? made : best;
        some_hide |= made == MD_MET_EXISTS && !goal->area;
    }
    if (md_formula_is_zero(&goal->count))
        return (md_tour_verdict){found.missed == MD_NO_CELL && !some_hide, found.missed};
    return weigh(goal, found, best, MD_MET_SEEN);
}

static md_tour_verdict judge_area(const md_tour *tour, md_ref area, md_meeting needed)
{
    return (md_tour_verdict){tour->met[MD_KIND_AREA][area] >= needed,
                             md_first_cell_of(tour->level, MD_KIND_AREA, area)};
}

static md_tour_verdict judge_creatures(const md_tour *tour, const md_goal_def *goal)
{
    return weigh(goal, count_quarry(tour, goal), tour->made_creatures[goal->creature], MD_MET_SEEN);
}

md_tour_verdict md_tour_judge(md_tour *tour, const md_goal_def *goal)
{
    switch (goal->kind) {
    case MD_GOAL_CLEAR:
        return judge_clearing(tour, goal);
    case MD_GOAL_DESTROY:
        return judge_creatures(tour, goal);
    case MD_GOAL_HOLD:
    case MD_GOAL_REACH:
        return judge_area(tour, goal->area, MD_MET_NEAR);
    case MD_GOAL_PRESS:
        return weigh(goal, count_switches(tour, goal->area), MD_MET_NOT, MD_MET_NEAR);
    case MD_GOAL_COLLECT:
        return weigh(goal, count_items(tour, goal->item), tour->made_items[goal->item],
                     MD_MET_NEAR);
    case MD_GOAL_ESCORT: {
        md_tour_verdict wards = judge_creatures(tour, goal);
        return wards.met ? judge_area(tour, goal->area, MD_MET_SEEN) : wards;
    }
    default:
        return (md_tour_verdict){true, MD_NO_CELL};
    }
}
