/* Where a level's rules put creatures and items. */
#include "mod/proof/trial.h"

typedef struct {
    const md_level_trial *trial;
    bool *checked; /* by area */
} inspection;

static md_phrase name_of(const md_defs *defs, md_ruler ruler)
{
    md_phrase name;
    snprintf(name.text, sizeof name.text, "%s \"%s\"", md_kind_name(ruler.kind),
             md_defs_id(defs, ruler.kind, ruler.ref));
    return name;
}

static md_origin origin_of(const md_level_trial *trial, md_ruler ruler)
{
    if (ruler.kind == MD_KIND_LEVEL)
        return md_trial_origin(trial);
    md_kind kind =
        ruler.kind == MD_KIND_STATUS ? trial->defs->statuses[ruler.ref].owner_kind : ruler.kind;
    const md_value *table = md_value_get(trial->root, md_kind_name(kind));
    return md_value_get(table, md_defs_id(trial->defs, ruler.kind, ruler.ref))->origin;
}

static bool is_shut(const md_level_trial *trial, uint32_t cell)
{
    md_ref area = md_entry_at(trial->level, cell)->area;
    return md_tour_is_wall(trial->all, cell) || trial->defs->areas[area].kind == MD_AREA_DOOR;
}

static void check_area(const md_level_trial *trial, md_ruler ruler, const md_action *action)
{
    const char *id = trial->defs->areas[action->area].id;
    md_phrase name = name_of(trial->defs, ruler);
    if (!trial->all->met[MD_KIND_AREA][action->area]) {
        md_warning_at(
            trial->errors, origin_of(trial, ruler),
            "level \"%s\": %s spawns or drops in the area \"%s\", which is not on the map",
            trial->level->id, name.text, id);
        md_error_fix(trial->errors,
                     "Put it on the map. Until then that happens where the rule is.");
        return;
    }
    for (uint32_t cell = 0; cell < md_cell_count(trial->level); cell++) {
        if (md_entry_at(trial->level, cell)->area == action->area && is_shut(trial, cell)) {
            md_trial_report(trial, true, cell,
                            "%s spawns or drops in the area \"%s\", which is in a wall here",
                            name.text, id);
            md_error_fix(trial->errors, "Keep that area to cells that are no wall or door.");
            return;
        }
    }
}

static void check_point(const md_level_trial *trial, md_ruler ruler, const md_action *action)
{
    uint32_t cell = md_fixed_cell(trial->level, action);
    if (cell == MD_NO_CELL || !is_shut(trial, cell))
        return;
    md_error_at(trial->errors, origin_of(trial, ruler),
                "level \"%s\": map %s: %s spawns or drops at x = %g, y = %g, which is in a wall",
                trial->level->id, md_trial_cell(trial, cell).text, name_of(trial->defs, ruler).text,
                (double)action->x.constant, (double)action->y.constant);
    md_error_fix(trial->errors, "Choose a point that is in no wall or door: a cell is %g units.",
                 (double)MD_CELL);
}

static void inspect(void *user, md_ruler ruler, const md_action *action)
{
    const inspection *seen = user;
    if (action->verb != MD_DO_SPAWN && action->verb != MD_DO_DROP)
        return;
    check_point(seen->trial, ruler, action);
    if (action->area && !seen->checked[action->area])
        check_area(seen->trial, ruler, action);
    seen->checked[action->area] = true;
}

void md_check_spawns(const md_level_trial *trial)
{
    inspection seen = {
        trial, md_arena_alloc(trial->scratch, trial->defs->count[MD_KIND_AREA], sizeof(bool))};
    md_tour_inspect(trial->all, inspect, &seen);
}
