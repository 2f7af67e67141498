/* Finding the way round walls (C14). All who chase one goal share one flow field, and a creature
 * reads it only when it looks for its target, or reaches the point that it was making for. */
#include "sim/map/map.h"

#define NEAR_GOAL 200.0f /* within this, a creature goes straight if the whole line is open */
#define LOOK_AHEAD \
    60.0f /* how much of a longer line must be open: more than a walk between looks */
#define CELLS_TO_WAYPOINT 3
#define CELLS_TO_WAY_IN 32

/* The nearest cell that is on the map. */
static inline md_spot spot_of(const md_world *world, md_vec point)
{
    point = md_inside(world, point, 0.5f);
    return (md_spot){(int32_t)(point.x / MD_CELL), (int32_t)(point.y / MD_CELL)};
}

static const md_cell *cell_of(const md_world *world, md_spot at)
{
    return md_cell_of(world, at.column, at.line);
}

/* An automatic lift will come to whichever end suits; another is taken to be where it is going,
 * or where it was stopped. */
static float planned_floor(const md_world *world, const md_cell *cell, bool highest)
{
    if (!cell->lift || world->fixtures[cell->fixture].stopped)
        return md_floor_of(world, cell);
    const md_area_def *area = md_area_of(world, cell->fixture);
    if (!area->automatic)
        return world->fixtures[cell->fixture].opening ? area->height : cell->floor;
    return highest ? md_max(area->height, cell->floor) : md_min(area->height, cell->floor);
}

static bool can_step(const md_world *world, const md_cell *from, const md_cell *to, bool flies)
{
    if (md_is_solid(world, from) || md_is_solid(world, to))
        return false;
    return flies || planned_floor(world, to, false) <=
                        planned_floor(world, from, true) + world->mode->crowd.step;
}

/* All that can_step() reads of a fixture, as one number. */
static float way_through(const md_world *world, uint32_t number)
{
    const md_fixture *fixture = &world->fixtures[number];
    const md_area_def *area = md_area_of(world, number);
    if (area->kind != MD_AREA_LIFT)
        return area->kind == MD_AREA_DOOR && fixture->openness < 1.0f;
    if (fixture->stopped)
        return fixture->openness;
    return area->automatic ? -1.0f : (float)fixture->opening;
}

void md_note_ways(md_world *world)
{
    for (uint32_t i = 1; i < world->state->fixtures; i++)
        world->map.patches[i].way = way_through(world, i);
}

void md_compare_ways(md_world *world)
{
    for (uint32_t i = 1; i < world->state->fixtures; i++)
        world->map.version += world->map.patches[i].way != way_through(world, i);
}

/* Null outside the field's window. */
static uint16_t *entry_of(const md_flow_field *field, md_spot at)
{
    uint32_t column = (uint32_t)(at.column - field->left);
    uint32_t line = (uint32_t)(at.line - field->top);
    bool within = column < (uint32_t)field->width && line < (uint32_t)field->height;
    return within ? &field->steps[(line + 1) * field->stride + column + 1] : NULL;
}

static uint32_t steps_from(const md_flow_field *field, md_spot at)
{
    const uint16_t *entry = entry_of(field, at);
    return entry ? *entry : MD_NO_WAY;
}

/* Everything unreached, inside a border that looks reached. */
static void clear_field(md_flow_field *field)
{
    size_t width = (size_t)field->width;
    for (int32_t line = 0; line < field->height + 2; line++) {
        uint16_t *steps = &field->steps[(size_t)line * field->stride];
        memset(steps + 1, line == 0 || line > field->height ? 0 : 0xff, width * sizeof *steps);
        steps[0] = steps[width + 1] = 0;
    }
}

/* The sides from which a body cannot step into a cell, of those that are rough. */
static uint32_t closed_sides(const md_world *world, uint32_t cell, const int32_t sides[4],
                             bool flies)
{
    const md_map *map = &world->map;
    uint32_t closed = map->edges[cell] >> MD_EDGES_WALLS_SHIFT;
    uint32_t doubtful = (map->edges[cell] & MD_ROUGH_HERE ? 15 : map->edges[cell] & 15) & ~closed;
    for (; doubtful; doubtful &= doubtful - 1) {
        uint32_t way = (uint32_t)__builtin_ctz(doubtful);
        closed |=
            (uint32_t)!can_step(world, &map->cells[cell] + sides[way], &map->cells[cell], flies)
            << way;
    }
    return closed;
}

static void flood(const md_world *world, md_flow_field *field, md_spot goal)
{
    const int32_t sides[4] = {1, (int32_t)field->stride, -1, -(int32_t)field->stride};
    /* An entry of the field is this much before its cell of the map. */
    const uint32_t shift = (uint32_t)field->top * field->stride + (uint32_t)field->left;
    const md_edges *rough = world->map.edges + shift;
    uint16_t *steps = field->steps;
    uint32_t *last = world->map.queue;
    clear_field(field);
    *entry_of(field, goal) = 0;
    *last = (uint32_t)(entry_of(field, goal) - steps);
    for (const uint32_t *next = last; next <= last && steps[*next] + 1 < MD_NO_WAY; next++) {
        uint32_t here = *next;
        uint16_t onward = (uint16_t)(steps[here] + 1);
        uint32_t closed = rough[here] & (MD_ROUGH_HERE | 15)
                              ? closed_sides(world, here + shift, sides, field->flies)
                              : 0;
#pragma GCC unroll 4
        for (uint32_t way = 0; way < 4; way++) {
            uint32_t from = here + (uint32_t)sides[way];
            if (steps[from] == MD_NO_WAY && !(closed >> way & 1)) {
                steps[from] = onward;
                *++last = from;
            }
        }
    }
}

static void fit_window(int32_t middle, int32_t reach, int32_t cells, int32_t *first, int32_t *count)
{
    *first = middle > reach ? middle - reach : 0;
    *count = (middle + reach < cells ? middle + reach + 1 : cells) - *first;
}

static const md_flow_field *refresh(md_world *world, uint32_t number, md_spot goal, bool flies)
{
    md_map *map = &world->map;
    md_flow_field *field = &map->fields[number];
    uint32_t cell = md_cell_index(map, goal.column, goal.line);
    if (field->goal == cell && field->version == map->version && field->flies == flies)
        return field;
    *field = (md_flow_field){.goal = cell,
                             .version = map->version,
                             .flies = flies,
                             .stride = (uint32_t)map->width + 2,
                             .steps = field->steps};
    int32_t reach = number >= MD_WHOLE_FIELDS ? MD_LOCAL_FIELD_REACH : map->width + map->height;
    fit_window(goal.column, reach, map->width, &field->left, &field->width);
    fit_window(goal.line, reach, map->height, &field->top, &field->height);
    flood(world, field, goal);
    return field;
}

static const md_flow_field *field_toward(md_world *world, md_spot goal, uint32_t player, bool flies)
{
    uint32_t cell = md_cell_index(&world->map, goal.column, goal.line);
    flies = flies && world->map.has_ledges; /* else one field serves both */
    uint32_t number = player >= MD_MAX_PLAYERS
                          ? MD_WHOLE_FIELDS + md_scramble(2 * cell + flies) % MD_LOCAL_FIELDS
                          : 4 * player + 2u * flies + (uint32_t)(goal.column + goal.line) % 2;
    return refresh(world, number, goal, flies);
}

/* The neighbour that is fewest steps from the goal. A corner counts only if both ways to it do. */
static md_spot downhill(const md_world *world, const md_flow_field *field, md_spot at)
{
    const md_cell *here = cell_of(world, at);
    uint32_t steps = steps_from(field, at);
    uint32_t rough = world->map.edges[md_cell_index(&world->map, at.column, at.line)];
    bool leads_on[4];
    md_spot best = at;
    for (uint32_t way = 0; way < 4; way++) {
        md_spot next = md_beside(at, way);
        leads_on[way] = steps_from(field, next) + 1 == steps &&
                        (!(rough & (MD_ROUGH_HERE | 1u << way)) ||
                         can_step(world, here, cell_of(world, next), field->flies));
        best = leads_on[way] ? next : best;
    }
    for (uint32_t way = 0; way < 4; way++) {
        md_spot corner = md_beside(at, 4 + way);
        if (leads_on[way] && leads_on[(way + 1) % 4] && steps_from(field, corner) + 2 == steps &&
            can_step(world, here, cell_of(world, corner), field->flies))
            return corner;
    }
    return best;
}

static md_vec waypoint(const md_world *world, const md_flow_field *field, md_vec from, md_vec goal,
                       uint32_t cells)
{
    md_spot at = spot_of(world, from);
    md_vec point = goal;
    for (uint32_t i = 0; i < cells && steps_from(field, at) > 0; i++) {
        at = downhill(world, field, at);
        md_vec next = steps_from(field, at) ? md_cell_middle(at.column, at.line) : goal;
        if (i > 0 && !md_way_is_open(world, from, next, field->flies))
            break;
        point = next;
    }
    return point;
}

/* Whether the way from there takes no more steps than it would on open ground. */
static bool is_unhindered(const md_world *world, const md_flow_field *field, md_vec point,
                          md_spot goal)
{
    md_spot at = spot_of(world, point);
    return steps_from(field, at) ==
           (uint32_t)(__builtin_abs(at.column - goal.column) + __builtin_abs(at.line - goal.line));
}

bool md_has_way(md_world *world, uint32_t row, md_vec goal)
{
    md_vec from = md_position(world, row);
    bool flies = md_flies(world, row);
    if (!world->map.level || md_way_is_open(world, from, goal, flies))
        return true;
    const md_flow_field *field = field_toward(world, spot_of(world, goal), MD_MAX_PLAYERS, flies);
    return steps_from(field, spot_of(world, from)) != MD_NO_WAY;
}

/* Sends a creature that is outside the world along its edge, to where it can walk in. */
static void find_way_in(md_world *world, uint32_t row, const md_flow_field *field)
{
    md_vec from = md_position(world, row);
    md_spot nearest = spot_of(world, from);
    bool across = from.y < 0.0f || from.y > world->state->size.y;
    for (int32_t i = 1; i <= 2 * CELLS_TO_WAY_IN; i++) {
        md_spot at = nearest;
        *(across ? &at.column : &at.line) += i % 2 ? (i + 1) / 2 : -i / 2;
        if (steps_from(field, at) == MD_NO_WAY)
            continue;
        md_vec middle = md_cell_middle(at.column, at.line);
        md_set_detour(world, row, across ? (md_vec){middle.x, from.y} : (md_vec){from.x, middle.y});
        return;
    }
}

bool md_find_way(md_world *world, uint32_t row, md_vec goal, uint32_t player)
{
    md_columns *rows = &world->rows;
    bool bumped = md_marked(world, row, MD_MARK_BUMPED);
    bool in_formation =
        rows->steering[row] >= MD_STEER_ESCORT && rows->steering[row] <= MD_STEER_ORBIT;
    rows->marks[row] &= ~(uint32_t)(MD_MARK_BUMPED | MD_MARK_DETOUR | MD_MARK_WAITING);
    if (!world->map.level || md_marked(world, row, MD_MARK_ANCHORED) || (in_formation && !bumped))
        return true;

    md_vec from = md_position(world, row);
    bool flies = md_flies(world, row);
    float distance = md_distance(from, goal);
    /* Only the players have fields that are always at hand; others are made when nothing else does.
     */
    bool near = distance <= NEAR_GOAL || player >= MD_MAX_PLAYERS;
    if (near && (!bumped || player >= MD_MAX_PLAYERS) && md_way_is_open(world, from, goal, flies)) {
        if (bumped)
            md_set_detour(world, row, goal);
        return true;
    }

    md_spot end = spot_of(world, goal);
    const md_flow_field *field = field_toward(world, end, player, flies);
    const uint16_t *steps = entry_of(field, spot_of(world, from));
    if (!steps || *steps == MD_NO_WAY) {
        if (steps && !md_is_inside(world, from, 0.0f))
            find_way_in(world, row, field);
        return !steps || md_marked(world, row, MD_MARK_OUTSIDE);
    }
    if (!near && !bumped) {
        md_vec ahead = md_add(from, md_scale(md_sub(goal, from), LOOK_AHEAD / distance));

        if (is_unhindered(world, field, from, end) && is_unhindered(world, field, ahead, end) &&
            md_way_is_open(world, from, ahead, flies))
            return true;
    }
    md_set_detour(world, row, waypoint(world, field, from, goal, bumped ? 1 : CELLS_TO_WAYPOINT));
    return true;
}

bool md_find_long_way(md_world *world, uint32_t row, md_vec goal, uint32_t fixture)
{
    md_vec from = md_position(world, row);
    bool bumped = md_marked(world, row, MD_MARK_BUMPED);
    bool flies = md_flies(world, row);
    world->rows.marks[row] &= ~(uint32_t)(MD_MARK_BUMPED | MD_MARK_WAITING);
    const md_flow_field *field =
        refresh(world, MD_PLAYER_FIELDS + (2 * fixture + flies) % MD_JOURNEY_FIELDS,
                spot_of(world, goal), flies);
    if (steps_from(field, spot_of(world, from)) == MD_NO_WAY)
        return false;
    md_set_detour(world, row, waypoint(world, field, from, goal, bumped ? 1 : CELLS_TO_WAYPOINT));
    return true;
}

uint32_t md_steps_to_player(md_world *world, md_vec from, uint32_t player)
{
    if (!world->map.level)
        return 0;
    md_spot goal = spot_of(world, md_position(world, player));
    return steps_from(field_toward(world, goal, player, false), spot_of(world, from));
}

md_flow md_stage_flow(md_world *world, uint32_t player, md_spot at)
{
    if (!world->map.level || player >= MD_MAX_PLAYERS)
        return (md_flow){0};
    md_spot goal = spot_of(world, md_position(world, player));
    const md_flow_field *field = field_toward(world, goal, player, false);
    uint32_t steps = steps_from(field, at);
    if (steps == MD_NO_WAY)
        return (md_flow){0};
    return (md_flow){true, steps, downhill(world, field, at)};
}
