/* Lines across the map, and places on it. */
#include "sim/map/map.h"

/* Visits each cell that a line passes through, one side step at a time. */
typedef struct {
    int32_t at[2], toward[2];
    float next[2], stride[2]; /* shares of the line: to the next border, and between borders */
    float entered;
} trace;

static inline trace start_trace(md_vec a, md_vec b)
{
    const float from[2] = {a.x, a.y};
    const float along[2] = {b.x - a.x, b.y - a.y};
    trace t = {0};
    for (int axis = 0; axis < 2; axis++) {
        t.at[axis] = md_cell_along(from[axis]);
        t.toward[axis] = along[axis] > 0.0f ? 1 : -1;
        bool moves = md_abs(along[axis]) > 1e-6f;
        float border = (float)(t.at[axis] + (along[axis] > 0.0f)) * MD_CELL;
        t.next[axis] = moves ? (border - from[axis]) / along[axis] : 2.0f;
        t.stride[axis] = moves ? MD_CELL / md_abs(along[axis]) : 2.0f;
    }
    return t;
}

static const md_cell *traced_cell(const md_world *world, const trace *t)
{
    return md_cell_of(world, t->at[0], t->at[1]);
}

/* The roughness is asked first, as it is small enough to stay in the cache. */
static bool is_stopped(const md_world *world, const trace *t)
{
    uint32_t index = md_cell_index(&world->map, t->at[0], t->at[1]);
    return (world->map.edges[index] & MD_ROUGH_HERE) &&
           md_is_solid(world, &world->map.cells[index]);
}

/* False once the line has ended. */
static bool advance(trace *t)
{
    int axis = t->next[1] < t->next[0];
    t->entered = t->next[axis];
    t->next[axis] += t->stride[axis];
    t->at[axis] += t->toward[axis];
    return t->entered < 1.0f;
}

float md_clear_share(const md_world *world, md_vec a, md_vec b)
{
    const md_map *map = &world->map;
    bool is_short = md_abs(b.x - a.x) < MD_CELL && md_abs(b.y - a.y) < MD_CELL;
    if (!map->level || (is_short && !map->edges[md_cell_index_at(map, a)]))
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
