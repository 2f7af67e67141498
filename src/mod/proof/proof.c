#include "mod/proof/proof.h"

#include "defs/tree.h"
#include "mod/proof/trial.h"

static void note_ender(void *user, md_ruler ruler, const md_action *action)
{
    md_level_trial *trial = user;
    if (action->verb == MD_DO_END_LEVEL && action->won && trial->ender.kind != MD_KIND_AREA)
        trial->ender = ruler;
}

/* Where a lone player starts. */
static uint32_t find_start(const md_level_def *level)
{
    for (uint32_t cell = 0; cell < md_cell_count(level); cell++)
        if (md_entry_at(level, cell)->start)
            return cell;
    return level->height / 2 * level->width + level->width / 2;
}

static bool is_unfinished(const md_level_trial *trial)
{
    return (trial->all->won || trial->level->objectives.count) && !trial->tour->won;
}

static void report_cut_off(const md_level_trial *trial, bool error, uint32_t cell, const char *noun,
                           const char *id)
{
    md_phrase what;
    snprintf(what.text, sizeof what.text, "%s \"%s\"", noun, id);
    md_trial_report_cut_off(trial, error, cell, what.text);
}

static void check_keys(const md_level_trial *trial)
{
    const md_defs *defs = trial->defs;
    for (md_ref item = 1; item < defs->count[MD_KIND_ITEM]; item++) {
        if (defs->items[item].kind != MD_ITEM_KEY ||
            trial->tour->met[MD_KIND_ITEM][item] == MD_MET_NEAR)
            continue;
        uint32_t cell = md_first_cell_of(trial->level, MD_KIND_ITEM, item);
        if (cell != MD_NO_CELL)
            report_cut_off(trial, true, cell, "the key", defs->items[item].id);
    }
}

/* Patch by patch, since a rule may count how many of them were pressed. */
static void check_switches_and_secrets(const md_level_trial *trial)
{
    md_flood patches = md_flood_create(trial->level, trial->scratch);
    for (uint32_t cell = 0; cell < md_cell_count(trial->level); cell++) {
        const md_area_def *area = &trial->defs->areas[md_entry_at(trial->level, cell)->area];
        bool is_switch = area->on[MD_ON_PRESS].count;
        if ((is_switch || area->secret) && !md_flood_has(&patches, cell) &&
            !md_tour_can_use(trial->tour, &patches, cell))
            report_cut_off(trial, is_switch && is_unfinished(trial), cell,
                           is_switch ? "the switch" : "the secret", area->id);
    }
}

static void check_starts(const md_level_trial *trial)
{
    for (uint32_t cell = 0; cell < md_cell_count(trial->level); cell++)
        if (md_entry_at(trial->level, cell)->start && !md_flood_has(&trial->tour->walk, cell))
            md_trial_report_cut_off(trial, false, cell, "from the first player's start, this one");
}

static const char *subject_of(const md_defs *defs, const md_goal_def *goal)
{
    if (goal->item)
        return defs->items[goal->item].id;
    if (goal->creature)
        return defs->creatures[goal->creature].id;
    return goal->kind == MD_GOAL_PRESS ? defs->areas[goal->area].id : "enemies";
}

static void report_goal(const md_level_trial *trial, uint32_t index)
{
    const md_goal_def *goal = &trial->level->objectives.items[index];
    md_tour_verdict verdict = md_tour_judge(trial->tour, goal);
    bool error = !goal->optional && is_unfinished(trial);
    const char *kind = md_goal_kind_words[goal->kind].name;
    md_phrase what;
    snprintf(what.text, sizeof what.text, "what objective %u (%s) needs", index + 1, kind);
    if (verdict.met) {
        md_trial_report(trial, error, MD_NO_CELL, "the `when` of objective %u stays 0", index + 1);
        md_error_fix(trial->errors, "Put what it waits for within the players' reach.");
    } else if (verdict.missed != MD_NO_CELL) {
        md_trial_report_cut_off(trial, error, verdict.missed, what.text);
    } else {
        md_trial_report(trial, error, MD_NO_CELL,
                        "objective %u (%s) needs more of \"%s\" than comes within reach", index + 1,
                        kind, subject_of(trial->defs, goal));
        md_error_fix(trial->errors, "Place more, or have a rule that runs by then make it where "
                                    "players can come.");
    }
}

/* Those of later stages never began, and are not at fault. */
static void check_goals(const md_level_trial *trial)
{
    for (uint32_t i = 0; i < trial->level->objectives.count; i++)
        if (!trial->tour->achieved[i] &&
            trial->level->objectives.items[i].stage <= trial->tour->stage)
            report_goal(trial, i);
}

static void check_ending(const md_level_trial *trial)
{
    if (!is_unfinished(trial) || trial->level->objectives.count)
        return;
    md_ruler ender = trial->ender;
    const char *id = md_defs_id(trial->defs, ender.kind, ender.ref);
    uint32_t cell = md_first_cell_of(trial->level, ender.kind, ender.ref);
    if (cell != MD_NO_CELL) {
        report_cut_off(trial, true, cell, "the level cannot be finished, for", id);
        return;
    }
    md_trial_report(trial, true, MD_NO_CELL,
                    "it cannot be finished: the `end_level` of %s \"%s\" never runs",
                    md_kind_name(ender.kind), id);
    md_error_fix(trial->errors, "Put what sets that rule off within the players' reach.");
}

static md_tour *tour_from_start(const md_level_trial *trial, bool unhindered)
{
    md_tour *tour = md_tour_create(trial->defs, trial->level, trial->scratch);
    tour->unhindered = unhindered;
    md_tour_put(tour, trial->start);
    md_tour_finish(tour);
    return tour;
}

static void prove(md_level_trial *trial)
{
    trial->start = find_start(trial->level);
    trial->all = tour_from_start(trial, true);
    md_check_spawns(trial);
    if (trial->level->repeats)
        return;
    if (md_tour_is_solid(trial->all, trial->start)) {
        md_trial_report(trial, true, trial->start, "players start here, in the middle, in a wall");
        md_error_fix(trial->errors, "Mark a cell with `start = true`.");
        return;
    }
    md_tour_inspect(trial->all, note_ender, trial);
    trial->tour = tour_from_start(trial, false);
    md_trial_look_beyond(trial);
    check_keys(trial);
    check_switches_and_secrets(trial);
    check_starts(trial);
    check_goals(trial);
    check_ending(trial);
    if (!is_unfinished(trial))
        md_check_drops(trial);
}

void md_prove_levels(const md_defs *defs, const md_value *root, md_errors *errors)
{
    md_arena *arena = md_arena_create();
    const md_value **sources = md_values_by_row(root, defs, MD_KIND_LEVEL, arena);
    for (md_ref ref = 1; ref < defs->count[MD_KIND_LEVEL]; ref++) {
        const md_value *source = sources[ref];
        md_level_trial trial = {
            .defs = defs,
            .level = &defs->levels[ref],
            .root = root,
            .source = source,
            .map = md_value_get(source, "map"),
            .errors = errors,
            .scratch = md_arena_create(),
        };
        prove(&trial);
        md_arena_destroy(trial.scratch);
    }
    md_arena_destroy(arena);
}
