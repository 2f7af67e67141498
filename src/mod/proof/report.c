/* Says where a tour did not come, and what kept it away. */
#include "mod/proof/trial.h"

#include "defs/map_sites.h"

#include <stdarg.h>

typedef struct {
    char why[200];
    const char *fix;
} reason;

md_phrase md_trial_cell(const md_level_trial *trial, uint32_t cell)
{
    return md_cell_phrase(trial->map, trial->level->width, cell);
}

md_origin md_trial_origin(const md_level_trial *trial)
{
    const md_value *objectives = md_value_get(trial->source, "objectives");
    return objectives ? objectives->origin : trial->source->origin;
}

void md_trial_report(const md_level_trial *trial, bool error, uint32_t cell, const char *format,
                     ...)
{
    char what[320];
    va_list args;
    va_start(args, format);
    vsnprintf(what, sizeof what, format, args);
    va_end(args);
    void (*add)(md_errors *, md_origin, const char *, ...) = error ? md_error_at : md_warning_at;
    if (cell == MD_NO_CELL)
        add(trial->errors, md_trial_origin(trial), "level \"%s\": %s", trial->level->id, what);
    else
        add(trial->errors, md_row_origin(trial->map, cell / trial->level->width),
            "level \"%s\": map %s: %s", trial->level->id, md_trial_cell(trial, cell).text, what);
}

static bool passes_doors(const void *user, uint32_t from, uint32_t to)
{
    const md_tour *tour = user;
    return !md_tour_is_wall(tour, to) && md_tour_rise(tour, from, to) <= tour->mode->crowd.step;
}

static bool passes_ledges(const void *tour, uint32_t from, uint32_t to)
{
    (void)from;
    return !md_tour_is_wall(tour, to);
}

/* A door is more likely the way that was meant than a ledge, so doors go first. */
void md_trial_look_beyond(md_level_trial *trial)
{
    const md_flood *walk = &trial->tour->walk;
    trial->beyond = md_flood_create(trial->level, trial->scratch);
    for (uint32_t i = 0; i < walk->count; i++)
        md_flood_add(&trial->beyond, walk->order[i]);
    md_flood_spread(&trial->beyond, passes_doors, trial->tour);
    md_flood_spread(&trial->beyond, passes_ledges, trial->tour);
}

static reason blame_door(const md_level_trial *trial, uint32_t door, md_ref sought)
{
    md_ref area = md_entry_at(trial->level, door)->area;
    const md_area_def *def = &trial->defs->areas[area];
    md_phrase where = md_trial_cell(trial, door);
    reason found = {.fix = "Move the key to the players' side of that door."};
    if (!def->automatic) {
        bool operated = trial->all->areas[area].operated;
        snprintf(found.why, sizeof found.why, "the door \"%s\" at %.32s is opened %s", def->id,
                 where.text, operated ? "only by rules that cannot run before" : "by no rule");
        found.fix = operated ? "Move its switch, or whatever opens it, to the players' side."
                             : "Add a switch whose `press` operates it, or make it `automatic`.";
    } else if (def->key == sought) {
        snprintf(found.why, sizeof found.why, "it lies behind its own door, \"%s\" at %.32s",
                 def->id, where.text);
    } else {
        snprintf(found.why, sizeof found.why, "the door \"%s\" at %.32s needs the key \"%s\"",
                 def->id, where.text, trial->defs->items[def->key].id);
        if (!trial->all->met[MD_KIND_ITEM][def->key])
            found.fix = "The level has no such key: place it, or have a rule drop it.";
    }
    return found;
}

static reason blame_ledge(const md_level_trial *trial, uint32_t below, uint32_t above)
{
    reason found = {.fix = "Add steps or a lift, or lower that floor."};
    const uint32_t cells[] = {below, above};
    for (size_t i = 0; i < 2; i++) {
        md_ref area = md_entry_at(trial->level, cells[i])->area;
        const md_area_def *def = &trial->defs->areas[area];
        if (def->kind != MD_AREA_LIFT || def->automatic || trial->tour->areas[area].operated)
            continue;
        snprintf(found.why, sizeof found.why, "no rule that can run moves the lift \"%s\" at %.32s",
                 def->id, md_trial_cell(trial, cells[i]).text);
        found.fix = "Put a switch that operates it within reach, or make it `automatic`.";
        return found;
    }
    snprintf(found.why, sizeof found.why, "the step up to %.32s is %g high, and players climb %g",
             md_trial_cell(trial, above).text, (double)md_tour_rise(trial->tour, below, above),
             (double)trial->tour->mode->crowd.step);
    return found;
}

/* The cell itself, or one at its side if it is a wall. */
static uint32_t footing_for(const md_level_trial *trial, uint32_t cell)
{
    for (uint32_t side = 0; side < MD_SIDES && md_tour_is_wall(trial->tour, cell); side++)
        if (md_flood_has(&trial->beyond, md_cell_beside(trial->level, cell, side)))
            return md_cell_beside(trial->level, cell, side);
    return cell;
}

static reason blame(const md_level_trial *trial, uint32_t cell)
{
    const md_legend_entry *entry = md_entry_at(trial->level, cell);
    const uint32_t *from = trial->beyond.from;
    uint32_t at = footing_for(trial, cell);
    if (from[at] == MD_NO_CELL)
        return (reason){"walls shut it in", "Open a way to it, or move it."};
    if (from[at] == at) {
        if (!md_tour_has_key_to(trial->tour, entry->area))
            return (reason){"players come to it without its key", "Put the key within reach."};
        return (reason){"players come to it, but the rule cannot run",
                        "Check what its `when` waits for."};
    }
    while (from[from[at]] != from[at])
        at = from[at];
    return md_tour_is_solid(trial->tour, at) ? blame_door(trial, at, entry->item)
                                             : blame_ledge(trial, from[at], at);
}

void md_trial_report_cut_off(const md_level_trial *trial, bool error, uint32_t cell,
                             const char *what)
{
    reason found = blame(trial, cell);
    md_trial_report(trial, error, cell, "%s is out of reach: %s", what, found.why);
    md_error_fix(trial->errors, "%s", found.fix);
}
