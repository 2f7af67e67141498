/* Lines across the map, and places on it. */
#include "sim/map/map.h"

/* Visits each cell that a line passes through, one side step at a time. */
typedef struct {
    md_spot at, toward;
    md_vec next, stride; /* shares of the line: to the next border, and between borders */
    float entered;
} trace;

static inline void start_axis(float from, float along, int32_t cell, float *next, float *stride)
{
    bool moves = md_abs(along) > 1e-6f;
    float border = (float)(cell + (along > 0.0f)) * MD_CELL;
    *next = moves ? (border - from) / along : 2.0f;
    *stride = moves ? MD_CELL / md_abs(along) : 2.0f;
}

static inline trace start_trace(md_vec a, md_vec b)
{
    trace t = {.at = {md_cell_along(a.x), md_cell_along(a.y)},
               .toward = {b.x > a.x ? 1 : -1, b.y > a.y ? 1 : -1}};
    start_axis(a.x, b.x - a.x, t.at.column, &t.next.x, &t.stride.x);
    start_axis(a.y, b.y - a.y, t.at.line, &t.next.y, &t.stride.y);
    return t;
}

static const md_cell *traced_cell(const md_world *world, const trace *t)
{
    return md_cell_of(world, t->at.column, t->at.line);
}

/* The roughness is asked first, as it is small enough to stay in the cache. */
static inline bool is_stopped(const md_world *world, const trace *t)
{
    uint32_t index = md_cell_index(&world->map, t->at.column, t->at.line);
    return (world->map.edges[index] & MD_ROUGH_HERE) &&
           md_is_solid(world, &world->map.cells[index]);
}

/* False once the line has ended. Which axis is next cannot be guessed, so there is no branch. */
static inline bool advance(trace *t)
{
    bool down = t->next.y < t->next.x;
    t->entered = md_min(t->next.y, t->next.x);
    t->next.x += t->stride.x * (float)!down;
    t->next.y += t->stride.y * (float)down;
    t->at.column += t->toward.column * !down;
    t->at.line += t->toward.line * down;
    return t->entered < 1.0f;
}

/* True for most lines, which can be seen to cross only dry, open and level floor with no trace. */
static inline bool is_plainly_open(const md_map *map, md_vec a, md_vec b)
{
    enum {
        E = MD_ROUGH_EAST,
        S = MD_ROUGH_SOUTH,
        W = MD_ROUGH_WEST,
        N = MD_ROUGH_NORTH
    };
    static const uint16_t crossed[3][3] = {
        {N | W | MD_ROUGH_NORTH_WEST, N, N | E | MD_ROUGH_NORTH_EAST},
        {W, 0, E},
        {S | W | MD_ROUGH_SOUTH_WEST, S, S | E | MD_ROUGH_SOUTH_EAST}};
    md_spot from = {md_cell_along(a.x), md_cell_along(a.y)};
    int32_t across = md_cell_along(b.x) - from.column, down = md_cell_along(b.y) - from.line;
    uint32_t span = md_max_u32((uint32_t)__builtin_abs(across), (uint32_t)__builtin_abs(down));
    if ((uint32_t)from.column >= (uint32_t)map->width ||
        (uint32_t)from.line >= (uint32_t)map->height)
        return false;
    md_edges edges = map->edges[md_cell_index(map, from.column, from.line)];
    return span <= 1 ? !(edges & (MD_ROUGH_HERE | crossed[down + 1][across + 1]))
                     : span <= md_clearance(edges);
}

float md_clear_share(const md_world *world, md_vec a, md_vec b)
{
    if (!world->map.level || is_plainly_open(&world->map, a, b))
        return 1.0f;
    trace t = start_trace(a, b);
    do {
        if (is_stopped(world, &t))
            return md_max(t.entered, 0.0f);
    } while (advance(&t));
    return 1.0f;
}

md_vec md_short_of_walls(const md_world *world, md_vec a, md_vec b, float margin)
{
    md_vec way = md_unit(md_sub(b, a), (md_vec){0});
    float length = md_distance(a, b) + margin;
    float share = md_clear_share(world, a, md_add(a, md_scale(way, length)));
    return share == 1.0f ? b : md_add(a, md_scale(way, md_max(length * share - margin, 0.0f)));
}

bool md_way_is_open(const md_world *world, md_vec a, md_vec b, bool flies)
{
    if (is_plainly_open(&world->map, a, b))
        return true;
    trace t = start_trace(a, b);
    bool climbs = !flies && world->map.has_ledges;
    float floor = climbs ? md_floor_of(world, traced_cell(world, &t)) : 0.0f;
    while (advance(&t)) {
        float next = climbs ? md_floor_of(world, traced_cell(world, &t)) : 0.0f;
        if (is_stopped(world, &t) || next > floor + world->mode->crowd.step)
            return false;
        floor = next;
    }
    return true;
}

md_vec md_open_spot(const md_world *world, md_vec point)
{
    const md_map *map = &world->map;
    if (!md_is_solid(world, md_cell_at(world, point)))
        return point;
    int32_t column = md_cell_along(point.x);
    int32_t line = md_cell_along(point.y);
    md_vec best = point;
    float nearest = MD_MOST;
    /* Ring by ring, until no farther ring can hold a nearer cell. */
    for (int32_t ring = 1;
         ring <= map->width + map->height && (float)(ring - 1) * MD_CELL < nearest; ring++) {
        for (int32_t y = line - ring; y <= line + ring; y++) {
            int32_t stride = y == line - ring || y == line + ring ? 1 : 2 * ring;
            for (int32_t x = column - ring; x <= column + ring; x += stride) {
                md_vec middle = md_cell_middle(x, y);
                float distance = md_distance(middle, point);
                if (distance < nearest && md_is_inside(world, middle, 0.0f) &&
                    !md_is_solid(world, md_cell_at(world, middle))) {
                    nearest = distance;
                    best = middle;
                }
            }
        }
    }
    return best;
}

md_vec md_spot_in_area(md_world *world, md_ref area, md_vec otherwise)
{
    const md_map *map = &world->map;
    md_lottery lottery = {.rng = &world->state->rng};
    for (uint32_t fixture = 1; fixture < world->state->fixtures; fixture++) {
        if (map->patches[fixture].area == area)
            md_lottery_enter(&lottery, fixture, (float)map->patches[fixture].count);
    }
    if (!lottery.winner)
        return otherwise;
    const md_patch *patch = &map->patches[lottery.winner];
    int32_t drawn = (int32_t)map->members[patch->first + md_rng_below(lottery.rng, patch->count)];
    return md_cell_middle(drawn % map->width, drawn / map->width);
}
