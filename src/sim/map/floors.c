/* What the ground does to bodies: walls and ledges stop them, gravity and lifts set their height,
 * and liquids slow, hurt and douse them (H1 to H3, S3). */
#include "sim/bodies.h"
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"
#include "sim/damage.h"
#include "sim/foresight.h"
#include "sim/map/map.h"
#include "sim/rules/rules.h"
#include "sim/stats.h"
#include "sim/statuses.h"

static inline bool blocks(const md_world *world, const md_cell *cell, float highest)
{
    return md_is_solid(world, cell) || md_floor_of(world, cell) > highest;
}

/* The neighbours of a cell that block a body, as bits of its roughness. */
static uint32_t blocking_neighbours(const md_world *world, md_spot at, float highest)
{
    const md_map *map = &world->map;
    uint32_t index = md_cell_index(map, at.column, at.line);
    if (at.column < -1 || at.line < -1 || at.column > map->width || at.line > map->height)
        return 0;
    uint32_t blocking = map->edges[index] >> MD_EDGES_WALLS_SHIFT;
    uint32_t doubtful =
        (map->edges[index] & MD_ROUGH_HERE ? UINT8_MAX : map->edges[index] & UINT8_MAX) & ~blocking;
    for (; doubtful; doubtful &= doubtful - 1) {
        uint32_t way = (uint32_t)__builtin_ctz(doubtful);
        md_spot next = md_beside(at, way);
        blocking |= (uint32_t)blocks(world, md_cell_of(world, next.column, next.line), highest)
                    << way;
    }
    return blocking;
}

void md_cross_cells(md_world *world, uint32_t row)
{
    md_columns *rows = &world->rows;
    bool climbs = world->map.has_ledges && !md_flies(world, row);
    float highest = climbs ? rows->z[row] + world->mode->crowd.step : MD_MOST;
    md_vec wanted = md_position(world, row);
    md_vec from = {world->from_x[row], world->from_y[row]};
    md_vec to = wanted;

    /* The centre never enters a cell that blocks it, however small the body. */
    md_spot start = {md_cell_along(from.x), md_cell_along(from.y)};
    md_spot at = {md_cell_along(to.x), md_cell_along(to.y)};
    if (at.column != start.column || at.line != start.line) {
        if (at.column != start.column &&
            blocks(world, md_cell_of(world, at.column, start.line), highest)) {
            to.x = from.x;
            at.column = start.column;
        }
        if (at.line != start.line &&
            blocks(world, md_cell_of(world, at.column, at.line), highest)) {
            to.y = from.y;
            at.line = start.line;
        }
        const md_cell *cell = md_cell_of(world, at.column, at.line);
        if (cell->liquid || cell->lift ||
            cell->floor != md_cell_of(world, start.column, start.line)->floor)
            rows->marks[row] |= MD_MARK_UNSETTLED;
    }
    world->blocking[row] = blocking_neighbours(world, at, highest);
    rows->x[row] = to.x;
    rows->y[row] = to.y;
    rows->marks[row] |= to.x != wanted.x || to.y != wanted.y ? MD_MARK_BUMPED : 0;
}

void md_step_to(md_world *world, uint32_t row, md_vec to)
{
    md_columns *rows = &world->rows;
    world->from_x[row] = rows->x[row];
    world->from_y[row] = rows->y[row];
    rows->x[row] = to.x;
    rows->y[row] = to.y;
    if (world->map.level) {
        md_cross_cells(world, row);
        world->kernels->ease_off_walls(world, row, row + 1);
    }
    rows->step_x[row] = rows->x[row] - world->from_x[row];
    rows->step_y[row] = rows->y[row] - world->from_y[row];
}

bool md_within_height(const md_world *world, uint32_t row, float other_z, float other_hover)
{
    float above = world->rows.z[row] - other_z;
    float step = world->mode->crowd.step;
    return above <= step + md_body_type(world, row)->hover && -above <= step + other_hover;
}

bool md_fall(const md_world *world, md_vec position, float *z, float *speed, float seconds)
{
    const md_cell *cell = md_cell_at(world, position);
    float floor = md_floor_of(world, cell);
    const md_fixture *lift = &world->fixtures[cell->fixture];
    float floor_before = md_floor_with(world, cell, lift->openness - lift->step);
    bool standing = *speed == 0.0f && *z <= floor_before + MD_HAIR;
    *speed += world->mode->crowd.gravity * seconds;
    *z = standing ? floor : md_max(*z - *speed * seconds, floor);
    if (*z == floor)
        *speed = 0.0f;
    return *z == floor;
}

/* Returns whether its height needs no more attention until it moves or changes. */
static bool settle(md_world *world, uint32_t row, const md_cell *cell)
{
    md_body *body = md_body_at(world, row);
    float *z = &world->rows.z[row];
    float seconds = md_seconds(md_pace_of_time(world, body->id));
    float floor = md_floor_of(world, cell);
    float hover = md_marked(world, row, MD_MARK_PINNED) ? 0.0f : md_body_type(world, row)->hover;
    bool weightless = md_marked(world, row, MD_MARK_WEIGHTLESS);
    bool walks = !weightless && hover == 0.0f;
    float fall = walks ? world->kits[body->kit].fall : 0.0f;
    bool landed = walks && md_fall(world, md_position(world, row), z, &fall, seconds);
    if (fall != world->kits[body->kit].fall)
        md_kit_of(world, body)->fall = fall;
    if (walks)
        return landed;
    float climb = weightless ? 0.0f : world->mode->crowd.climb * seconds;
    *z = md_max(md_clamp(floor + hover, *z - climb, *z + climb), floor + md_min(hover, MD_HAIR));
    return weightless || *z == floor + hover;
}

static void douse(md_world *world, md_body *body, md_ref liquid)
{
    for (uint32_t *link = &body->statuses; *link;) {
        md_status *status = &world->statuses[*link];
        if (md_lists(md_status_def_of(world, status)->doused_by, liquid))
            md_status_finish(world, link, body);
        else
            link = &status->next;
    }
}

static void soak(md_world *world, uint32_t row, md_ref liquid)
{
    md_body *body = md_body_at(world, row);
    const md_liquid_def *def = &world->defs->liquids[liquid];
    if (world->rows.liquid[row] != liquid) {
        world->rows.liquid[row] = (uint8_t)liquid;
        md_derive_body(world, body);
        if (liquid)
            md_emit_for(world, body, (md_event){.kind = MD_EVENT_SPLASH, .ref = liquid});
    }
    if (!liquid || body->health <= 0.0f)
        return;
    douse(world, body, liquid);
    if (def->status)
        md_grant(world,
                 (md_grant_order){.status = def->status, .wearer = body->id, .strength = 1.0f});
    if (md_formula_is_zero(&def->damage.per_second))
        return;
    md_scope scope = md_scope_of(world, body->id);
    md_damage(world, (md_hit){
                         .victim = body->id,
                         .amount = md_evaluate(world, &def->damage.per_second, &scope) * scope.dt,
                         .type = def->damage.type,
                         .cause = {MD_KIND_LIQUID, liquid},
                         .steady = true,
                     });
}

void md_phase_floors(md_world *world)
{
    md_columns *rows = &world->rows;
    uint32_t wet = 0;
    for (uint32_t i = 0, count = md_list_marked(world, MD_MARK_UNSETTLED); i < count; i++) {
        if (i + MD_LOOK_AHEAD < count)
            md_foresee_body(md_body_at(world, world->listed[i + MD_LOOK_AHEAD]));
        uint32_t row = world->listed[i];
        const md_cell *cell = md_cell_at(world, md_position(world, row));
        if (settle(world, row, cell) && !cell->liquid && !cell->lift)
            rows->marks[row] &= ~(uint32_t)MD_MARK_UNSETTLED;
        uint8_t liquid = rows->z[row] == md_floor_of(world, cell) ? cell->liquid : 0;
        if (liquid || rows->liquid[row])
            world->keys[wet++] = md_key_of(rows->id[row], liquid);
    }
    md_sort(world->keys, wet);
    for (uint32_t i = 0; i < wet; i++)
        soak(world, md_body_of(world, md_key_order(world->keys[i]))->row,
             (md_ref)md_key_payload(world->keys[i]));
}
