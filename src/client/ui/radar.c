#include "client/ui/radar.h"

#include "client/ui/projection.h"

#include <string.h>

#define THREAT_RANGE 260.0f /* units beyond the screen's edge */
#define THREAT_EASING 0.15f
#define FRESH_SHARE 0.12f /* of the map's running mean */
#define WALL_PROBES 5     /* each way, in a cell of the map */

static bool is_walled(const md_world *world, float cell, uint32_t column, uint32_t line)
{
    uint32_t solid = 0;
    for (uint32_t down = 0; down < WALL_PROBES; down++) {
        for (uint32_t across = 0; across < WALL_PROBES; across++) {
            float x = cell * ((float)column + ((float)across + 0.5f) / WALL_PROBES);
            float y = cell * ((float)line + ((float)down + 0.5f) / WALL_PROBES);
            md_cell_view under =
                md_view_cell(world, md_to_int(x / MD_CELL), md_to_int(y / MD_CELL));
            solid += under.solid && !under.fixture;
        }
    }
    return 3 * solid > WALL_PROBES * WALL_PROBES;
}

void md_radar_reset(md_radar *radar, const md_world *world)
{
    md_run_view run = md_view_run(world);
    memset(radar, 0, sizeof *radar);
    if (!run.defs->modes[run.mode].look.minimap)
        return;
    radar->cell = md_max(run.size.x, run.size.y) / MD_MAP_SIDE;
    radar->columns = md_max_u32((uint32_t)md_to_int(run.size.x / radar->cell + 0.5f), 1);
    radar->lines = md_max_u32((uint32_t)md_to_int(run.size.y / radar->cell + 0.5f), 1);
    for (uint32_t line = 0; line < radar->lines; line++)
        for (uint32_t column = 0; column < radar->columns; column++)
            radar->walls[line][column] = is_walled(world, radar->cell, column, line);
}

/* Every `stride`th row from `first`, which moves on from tick to tick. */
typedef struct {
    md_bodies_view bodies;
    uint32_t first, stride;
} sample;

static void count_crowd(md_radar *radar, const md_defs *defs, const sample *of)
{
    for (uint32_t line = 0; line < radar->lines; line++) {
        for (uint32_t column = 0; column < radar->columns; column++) {
            float *crowd = &radar->crowd[line][column];
            *crowd = *crowd > 0.01f ? *crowd * (1 - FRESH_SHARE) : 0;
        }
    }
    for (uint32_t row = of->first; row < of->bodies.count; row += of->stride) {
        float x = md_clamp(of->bodies.x[row] / radar->cell, 0, (float)radar->columns - 1);
        float y = md_clamp(of->bodies.y[row] / radar->cell, 0, (float)radar->lines - 1);
        if (!defs->bodies[of->bodies.type[row]].prop)
            radar->crowd[(uint32_t)y][(uint32_t)x] += FRESH_SHARE * (float)of->stride;
    }
}

/* A direction in which enemies can be seen already needs no warning. */
static void find_threats(md_threat *found, const md_world *world, const md_scene_view *view,
                         md_body_id player, const sample *of)
{
    bool seen[MD_RADAR_SECTORS] = {0};
    md_vec half = md_scale(md_view_pixels(view), 0.5f / view->zoom);
    for (uint32_t row = of->first; row < of->bodies.count; row += of->stride) {
        md_vec offset = md_sub((md_vec){of->bodies.x[row], of->bodies.y[row]}, view->centre);
        float beyond = md_max(md_abs(offset.x) - half.x, md_abs(offset.y) - half.y);
        float turns = md_atan2(offset.y, offset.x) / MD_TAU + 1;
        uint32_t sector = (uint32_t)(turns * MD_RADAR_SECTORS) % MD_RADAR_SECTORS;
        float urgency = 1 - beyond / THREAT_RANGE;
        if (seen[sector] || urgency <= found[sector].urgency ||
            !md_view_hostile(world, of->bodies.id[row], player) ||
            !md_is_player(md_view_body_at(world, row).target))
            continue;
        seen[sector] = beyond <= 0;
        found[sector] = (md_threat){md_unit(offset, (md_vec){0}), urgency};
        if (seen[sector])
            found[sector] = (md_threat){0};
    }
}

static void ease_threat(md_threat *shown, md_threat found)
{
    float share = shown->urgency < 0.05f && found.urgency > 0 ? 1 : THREAT_EASING;
    shown->way =
        md_unit(md_add(md_scale(shown->way, 1 - share), md_scale(found.way, share)), found.way);
    shown->urgency += (found.urgency - shown->urgency) * THREAT_EASING;
}

void md_radar_observe(md_radar *radar, const md_world *world, const md_scene_view *view,
                      md_body_id player)
{
    md_run_view run = md_view_run(world);
    sample some = {.bodies = md_view_bodies(world)};
    some.stride = some.bodies.count / MD_RADAR_SAMPLES + 1;
    some.first = MD_MAX_PLAYERS + run.tick % some.stride;
    if (radar->columns) {
        count_crowd(radar, run.defs, &some);
        return;
    }
    md_threat found[MD_RADAR_SECTORS] = {0};
    find_threats(found, world, view, player, &some);
    for (uint32_t i = 0; i < MD_RADAR_SECTORS; i++)
        ease_threat(&radar->threats[i], found[i]);
}
