#include "client/ui/words.h"

#include <math.h>
#include <stdio.h>

md_figure md_figure_count(uint32_t count)
{
    char digits[11];
    int length = snprintf(digits, sizeof digits, "%u", count);
    md_figure figure = {""};
    char *out = figure.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return figure;
}

md_figure md_figure_time(uint32_t ticks)
{
    uint32_t seconds = ticks / MD_TICK_RATE, minutes = seconds / 60, hours = minutes / 60;
    md_figure figure;
    if (hours)
        snprintf(figure.text, sizeof figure.text, "%u:%02u:%02u", hours, minutes % 60,
                 seconds % 60);
    else
        snprintf(figure.text, sizeof figure.text, "%02u:%02u", minutes, seconds % 60);
    return figure;
}

md_figure md_figure_par(const md_level_def *level)
{
    return md_figure_time((uint32_t)md_to_int(level->par * MD_TICK_RATE));
}

md_figure md_figure_amount(double amount)
{
    md_figure figure;
    if (!(amount >= 1e9))
        return md_figure_count(amount > 0 ? (uint32_t)(amount + 0.5) : 0);
    snprintf(figure.text, sizeof figure.text, "%u billion",
             (uint16_t)fmin(amount / 1e9, UINT16_MAX));
    return figure;
}

md_figure md_figure_number(float number)
{
    md_figure figure;
    if (number >= 100)
        return md_figure_amount(number);
    snprintf(figure.text, sizeof figure.text, "%.3g", round(100.0 * number) / 100);
    return figure;
}

md_figure md_figure_points(const md_defs *defs, md_ref mode, uint32_t score)
{
    if (!defs->modes[mode].look.score_is_time)
        return md_figure_count(score);
    return md_figure_time(md_min_u32(score, UINT32_MAX / MD_TICK_RATE) * MD_TICK_RATE);
}

md_figure md_figure_score(const md_run_view *run)
{
    return md_figure_points(run->defs, run->mode, run->score);
}

static const char *given_name(const md_defs *defs, md_cause cause)
{
    switch (cause.kind) {
    case MD_KIND_AREA:
        return defs->areas[cause.ref].name;
    case MD_KIND_BODY:
        return defs->bodies[cause.ref].name;
    case MD_KIND_CREATURE: {
        const md_creature_def *creature = &defs->creatures[cause.ref];
        return *creature->name ? creature->name : defs->bodies[creature->body].name;
    }
    case MD_KIND_DAMAGE_TYPE:
        return defs->damage_types[cause.ref].name;
    case MD_KIND_ITEM:
        return defs->items[cause.ref].name;
    case MD_KIND_CHAPTER:
        return defs->chapters[cause.ref].name;
    case MD_KIND_DIFFICULTY:
        return defs->difficulties[cause.ref].name;
    case MD_KIND_LEVEL:
        return defs->levels[cause.ref].name;
    case MD_KIND_LIQUID:
        return defs->liquids[cause.ref].name;
    case MD_KIND_MODE:
        return defs->modes[cause.ref].status.name;
    case MD_KIND_PERK:
        return defs->perks[cause.ref].status.name;
    case MD_KIND_STATUS:
        return defs->statuses[cause.ref].name;
    case MD_KIND_WEAPON:
        return defs->weapons[cause.ref].name;
    default:
        return "";
    }
}

const char *md_name_of(const md_defs *defs, md_cause cause)
{
    if (!cause.ref)
        return "";
    const char *name = given_name(defs, cause);
    return *name ? name : md_defs_id(defs, cause.kind, cause.ref);
}

const char *md_name_by_id(const md_defs *defs, md_kind kind, const char *id)
{
    md_ref ref = md_defs_find(defs, kind, id);
    return ref ? md_name_of(defs, (md_cause){(uint16_t)kind, ref}) : id;
}

md_ref md_chosen_level(const md_run_view *run)
{
    bool own = run->map == run->defs->modes[run->mode].level;
    return own && !run->defs->levels[run->map].objectives.count ? 0 : run->map;
}

const char *md_run_name(const md_run_view *run)
{
    md_ref level = md_chosen_level(run);
    return md_name_of(run->defs, level ? (md_cause){MD_KIND_LEVEL, level}
                                       : (md_cause){MD_KIND_MODE, run->mode});
}
