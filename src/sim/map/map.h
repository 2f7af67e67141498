/* The tile map: cells, lines across them, and what walls and floors do to bodies (H1 to H4). */
#ifndef MD_SIM_MAP_MAP_H
#define MD_SIM_MAP_MAP_H

#include "sim/internal.h"

/* Against walls no body is wider than this, so that each fits a gap of one cell. It is also the
 * longest step that one takes along an axis, so that none passes through a wall. */
#define MD_WALL_RADIUS 18.0f
#define MD_HAIR 0.01f /* a distance that is next to none */

static inline float md_longest_stride(const md_world *world)
{
    return world->map.level ? MD_WALL_RADIUS : MD_MOST;
}

/* Finds the map's size in cells. A level that does not repeat gives the world its own size. */
void md_map_measure(md_world *world);
/* What md_map_create() will allocate for a measured map. */
uint64_t md_map_bytes(const md_map *map);
/* Lays the level's tiles over a measured map. False if out of memory. */
bool md_map_create(md_world *world);
void md_map_destroy(md_map *map);

/* For a distance that a world can hold. */
static inline int32_t md_cell_along(float distance)
{
    float cells = distance / MD_CELL;
    int32_t whole = (int32_t)cells;
    return whole - (cells < (float)whole);
}

/* Any cell outside the map is one of the ring of open floor round it. */
static inline uint32_t md_cell_index(const md_map *map, int32_t column, int32_t line)
{
    if ((uint32_t)column >= (uint32_t)map->width || (uint32_t)line >= (uint32_t)map->height) {
        column = column < -1 ? -1 : (column > map->width ? map->width : column);
        line = line < -1 ? -1 : (line > map->height ? map->height : line);
    }
    return (uint32_t)((line + 1) * (map->width + 2) + column + 1);
}

static inline uint32_t md_cell_index_at(const md_map *map, md_vec point)
{
    return md_cell_index(map, md_cell_along(point.x), md_cell_along(point.y));
}

static inline const md_cell *md_cell_at(const md_world *world, md_vec point)
{
    return &world->map.cells[md_cell_index_at(&world->map, point)];
}

static inline const md_cell *md_cell_of(const md_world *world, int32_t column, int32_t line)
{
    return &world->map.cells[md_cell_index(&world->map, column, line)];
}

static inline md_vec md_cell_middle(int32_t column, int32_t line)
{
    return md_spot_middle((md_spot){column, line});
}

/* The point of a cell that is nearest to another point. */
static inline md_vec md_cell_nearest(int32_t column, int32_t line, md_vec point)
{
    md_vec low = {(float)column * MD_CELL, (float)line * MD_CELL};
    return (md_vec){md_clamp(point.x, low.x, low.x + MD_CELL),
                    md_clamp(point.y, low.y, low.y + MD_CELL)};
}

/* The blank area for fixture 0. */
static inline const md_area_def *md_area_of(const md_world *world, uint32_t fixture)
{
    return &world->defs->areas[world->map.patches[fixture].area];
}

static inline md_vec md_heart_of(const md_world *world, uint32_t fixture)
{
    return md_spot_middle(world->map.patches[fixture].heart);
}

static inline bool md_is_solid(const md_world *world, const md_cell *cell)
{
    return cell->wall || (cell->door && world->fixtures[cell->fixture].openness < 1.0f);
}

/* If a lift were that far from rest. */
static inline float md_floor_with(const md_world *world, const md_cell *cell, float openness)
{
    if (!cell->lift)
        return cell->floor;
    float height = md_area_of(world, cell->fixture)->height;
    return openness == 1.0f ? height : cell->floor + (height - cell->floor) * openness;
}

static inline float md_floor_of(const md_world *world, const md_cell *cell)
{
    return cell->lift ? md_floor_with(world, cell, world->fixtures[cell->fixture].openness)
                      : cell->floor;
}

static inline bool md_flies(const md_world *world, uint32_t row)
{
    return md_body_type(world, row)->hover > 0.0f;
}

/* The share of the way from a to b that is free of walls and shut doors: 1 if all of it is. */
float md_clear_share(const md_world *world, md_vec a, md_vec b);
/* As far from a toward b as stays `margin` short of the first wall. */
md_vec md_short_of_walls(const md_world *world, md_vec a, md_vec b, float margin);
/* Whether a point can walk, or fly, straight from a to b. */
bool md_way_is_open(const md_world *world, md_vec a, md_vec b, bool flies);

static inline bool md_sees(const md_world *world, md_vec a, md_vec b)
{
    return !world->map.level || md_clear_share(world, a, b) == 1.0f;
}

/* The point itself if it is not in a wall, else the middle of the nearest open cell. */
md_vec md_open_spot(const md_world *world, md_vec point);
/* The middle of a random cell of an area; `otherwise` if the map has none. */
md_vec md_spot_in_area(md_world *world, md_ref area, md_vec otherwise);

/* For a row that has just moved: takes back a step into a cell that blocks it, and finds what is
 * `blocking` it where it now stands. */
void md_cross_cells(md_world *world, uint32_t row);
/* Moves one body as far toward a point, at most a stride away, as walls and ledges allow. */
void md_step_to(md_world *world, uint32_t row, md_vec to);
/* Whether two heights are near enough for a bite or a pickup, by a body of that row. */
bool md_within_height(const md_world *world, uint32_t row, float other_z, float other_hover);
/* One tick of gravity and of lifts for something that does not fly. Returns whether it is at rest.
 */
bool md_fall(const md_world *world, md_vec position, float *z, float *speed, float seconds);

/* Spawns what the level's legend places, and starts its rules. */
void md_level_begin(md_world *world);
md_vec md_start_of(const md_world *world, uint32_t player);

/* The patch of an area whose heart is nearest, or 0. */
uint32_t md_nearest_fixture(const md_world *world, md_ref area, md_vec from);
void md_operate(md_world *world, md_ref area, md_operation operation);
/* The switch that a player is near enough to press, or 0. */
uint32_t md_switch_in_reach(const md_world *world, uint32_t player);
void md_press_switch(md_world *world, uint32_t player);
/* Doors, lifts and triggers. */
void md_phase_fixtures(md_world *world);
/* Heights and liquids. */
void md_phase_floors(md_world *world);

/* Whether a creature could get to a point that is not far off. */
bool md_has_way(md_world *world, uint32_t row, md_vec goal);
/* Sets or ends a creature's detour toward a point (C14). `player` is who stands there, or
 * MD_MAX_PLAYERS for nobody. Returns false if it knows that it cannot get there. */
bool md_find_way(md_world *world, uint32_t row, md_vec goal, uint32_t player);
/* The same for a goal in a fixture, however far off. It sets a detour even where the way is open.
 */
bool md_find_long_way(md_world *world, uint32_t row, md_vec goal, uint32_t fixture);

/* Before and after the fixtures are overwritten. The flow fields are kept unless a way has opened
 * or closed in between. */
void md_note_ways(md_world *world);
void md_compare_ways(md_world *world);

#define MD_NO_WAY UINT16_MAX
/* How many cells a walker crosses from a point to a player, with the doors as they are. */
uint32_t md_steps_to_player(md_world *world, md_vec from, uint32_t player);

#endif
