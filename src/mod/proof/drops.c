/* Ledges that a player can step off and not climb again. Each is tried by a tour of its own, which
 * goes there as soon as it can, by the shortest way, and jumps. */
#include "mod/proof/trial.h"

/* Of a tour's cells, added up over one level's trials. A small map has them all tried. */
#define MOST_WORK (1u << 24)

static bool passes_both_ways(const void *tour, uint32_t from, uint32_t to)
{
    return md_tour_can_step(tour, from, to) && md_tour_can_step(tour, to, from);
}

static bool is_stranded(const md_level_trial *trial, uint32_t above, uint32_t below)
{
    md_arena *arena = md_arena_create();
    md_tour *jumper = md_tour_create(trial->defs, trial->level, arena);
    md_tour_put(jumper, trial->start);
    while (jumper->round < trial->tour->round_of[above])
        md_tour_round(jumper);
    for (uint32_t at = above; at != trial->start; at = trial->tour->walk.from[at])
        md_tour_touch(jumper, at);
    md_tour_touch(jumper, trial->start);
    md_tour_follow_rules(jumper);
    /* The door below may have been shut when the ledge was first come to. */
    while (!md_tour_can_step(jumper, above, below) && md_tour_round(jumper))
        continue;
    md_tour_put(jumper, below);
    md_tour_finish(jumper);
    bool stranded = trial->tour->won ? !jumper->won : !md_flood_has(&jumper->walk, trial->start);
    md_arena_destroy(arena);
    return stranded;
}

static void warn(const md_level_trial *trial, uint32_t above, uint32_t below)
{
    md_trial_report(trial, false, below, "a player who drops here from %s can be stranded, %s",
                    md_trial_cell(trial, above).text,
                    trial->tour->won ? "with no way to finish" : "with no way back");
    md_error_fix(trial->errors, "Add steps or a lift out, or a wall along the edge.");
}

void md_check_drops(const md_level_trial *trial)
{
    const md_tour *tour = trial->tour;
    md_flood tried = md_flood_create(trial->level, trial->scratch);
    uint32_t trials = MOST_WORK / md_cell_count(trial->level);
    for (uint32_t i = 0; i < tour->walk.count; i++) {
        uint32_t above = tour->walk.order[i];
        for (uint32_t side = 0; side < MD_SIDES && trials > 0; side++) {
            uint32_t below = md_cell_beside(trial->level, above, side);
            if (md_flood_has(&tried, below) || !md_tour_can_step(tour, above, below) ||
                md_tour_can_step(tour, below, above))
                continue;
            trials--;
            if (is_stranded(trial, above, below))
                warn(trial, above, below);
            md_flood_add(&tried, below);
            md_flood_spread(&tried, passes_both_ways, tour);
        }
    }
}
