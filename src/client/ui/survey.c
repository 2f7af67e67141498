#include "client/ui/survey.h"

#include <stdlib.h>
#include <string.h>

#define RAYS 192
#define TICKS_TO_SWEEP 8 /* in which each ray is cast once */
#define SIGHT 15         /* cells */

static bool is_on(const md_level_def *level, md_spot at)
{
    return (uint32_t)at.column < level->width && (uint32_t)at.line < level->height;
}

static void see(md_survey *survey, const md_level_def *level, md_spot at)
{
    if (is_on(level, at))
        survey->seen[at.line][at.column / 8] |= (uint8_t)(1 << at.column % 8);
}

/* It shows the first wall that it meets too. */
static void cast(md_survey *survey, const md_world *world, const md_level_def *level, md_vec from,
                 md_vec way)
{
    float reach = SIGHT * MD_CELL;
    reach = reach * md_view_clear_share(world, from, md_add(from, md_scale(way, reach))) + 1;
    for (uint32_t i = 0; i <= 2 * SIGHT; i++) {
        md_vec point = md_add(from, md_scale(way, md_min((float)i * MD_CELL / 2, reach)));
        see(survey, level, (md_spot){md_to_int(point.x / MD_CELL), md_to_int(point.y / MD_CELL)});
    }
}

void md_survey_observe(md_survey *survey, const md_world *world)
{
    md_run_view run = md_view_run(world);
    const md_level_def *level = &run.defs->levels[run.map];
    md_bodies_view bodies = md_view_bodies(world);
    uint32_t stride = run.tick ? TICKS_TO_SWEEP : 1;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS && level->objectives.count; i++)
        for (uint32_t ray = run.tick % stride; ray < RAYS && bodies.id[i]; ray += stride)
            cast(survey, world, level, (md_vec){bodies.x[i], bodies.y[i]},
                 md_direction(MD_TAU * (float)ray / RAYS));
}

static bool leads_on(const md_defs *defs, const md_legend_entry *entry)
{
    const md_area_def *area = &defs->areas[entry->area];
    return !area->secret && (!defs->tiles[entry->tile].wall || area->kind == MD_AREA_DOOR);
}

void md_survey_plan(md_survey *survey, const md_defs *defs, md_ref ref)
{
    const md_level_def *level = &defs->levels[ref];
    size_t cells = (size_t)level->width * level->height, count = 0;
    md_spot *queue = malloc((cells + 1) * sizeof *queue);
    memset(survey, 0, sizeof *survey);
    if (!queue)
        return;
    queue[0] = (md_spot){(int32_t)level->width / 2, (int32_t)level->height / 2};
    for (size_t i = cells; i-- > 0;)
        if (level->legend.items[level->cells[i]].start)
            queue[0] = (md_spot){(int32_t)(i % level->width), (int32_t)(i / level->width)};
    see(survey, level, queue[count++]);
    for (size_t next = 0; next < count; next++) {
        for (int32_t way = 0; way < 9; way++) {
            md_spot at = {queue[next].column + way % 3 - 1, queue[next].line + way / 3 - 1};
            if (!is_on(level, at) || md_surveyed(survey, at))
                continue;
            /* A wall shows from its corner too, but the way goes on only by a side. */
            bool open = leads_on(defs, md_entry_at_spot(level, at));
            if (!open || way % 2)
                see(survey, level, at);
            if (open && way % 2)
                queue[count++] = at;
        }
    }
    free(queue);
}
