/* From a level's definition to the cells of a world, and to what stands on them at the start. */
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/spawn.h"
#include "sim/statuses.h"

#include <stdlib.h>

#define START_SPACING 64.0f

static const md_legend_entry *entry_at(const md_level_def *level, int32_t column, int32_t line)
{
    size_t index =
        (size_t)((uint32_t)line % level->height) * level->width + (uint32_t)column % level->width;
    return &level->legend.items[level->cells[index]];
}

static void lay_tiles(md_world *world)
{
    md_map *map = &world->map;
    for (int32_t line = 0; line < map->height; line++) {
        for (int32_t column = 0; column < map->width; column++) {
            md_ref tile = entry_at(map->level, column, line)->tile;
            const md_tile_def *def = &world->defs->tiles[tile];
            map->cells[md_cell_index(map, column, line)] = (md_cell){.floor = def->floor,
                                                                     .tile = tile,
                                                                     .liquid = (uint8_t)def->liquid,
                                                                     .wall = def->wall};
        }
    }
}

/* Adds a cell to a fixture if it is of that fixture's area. */
static void add_to_fixture(md_world *world, uint16_t fixture, int32_t column, int32_t line)
{
    md_map *map = &world->map;
    md_patch *patch = &map->patches[fixture];
    md_cell *cell = &map->cells[md_cell_index(map, column, line)];
    bool on_map = column >= 0 && line >= 0 && column < map->width && line < map->height;
    if (!on_map || cell->fixture || entry_at(map->level, column, line)->area != patch->area)
        return;
    cell->fixture = fixture;
    cell->door = md_area_of(world, fixture)->kind == MD_AREA_DOOR;
    cell->lift = md_area_of(world, fixture)->kind == MD_AREA_LIFT;
    patch->left = column < patch->left ? column : patch->left;
    patch->right = column > patch->right ? column : patch->right;
    patch->bottom = line > patch->bottom ? line : patch->bottom;
    map->members[patch->first + patch->count++] = (uint32_t)(line * map->width + column);
}

static md_spot find_heart(const md_map *map, const md_patch *patch)
{
    md_spot heart = {0};
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < patch->count; i++) {
        int32_t member = (int32_t)map->members[patch->first + i];
        md_spot spot = {member % map->width, member / map->width};
        int32_t off = abs(2 * spot.column - patch->left - patch->right) +
                      abs(2 * spot.line - patch->top - patch->bottom);
        heart = off < least ? spot : heart;
        least = off < least ? off : least;
    }
    return heart;
}

static void flood_fixture(md_world *world, md_ref area, int32_t column, int32_t line)
{
    md_map *map = &world->map;
    uint16_t fixture = (uint16_t)world->state->fixtures++;
    md_patch *patch = &map->patches[fixture];
    *patch =
        (md_patch){area, column, line, column, line, .first = patch[-1].first + patch[-1].count};
    world->fixtures[fixture].timer = md_ticks(md_area_of(world, fixture)->wait);
    add_to_fixture(world, fixture, column, line);
    for (uint32_t i = 0; i < patch->count; i++) {
        column = (int32_t)map->members[patch->first + i] % map->width;
        line = (int32_t)map->members[patch->first + i] / map->width;
        add_to_fixture(world, fixture, column - 1, line);
        add_to_fixture(world, fixture, column + 1, line);
        add_to_fixture(world, fixture, column, line - 1);
        add_to_fixture(world, fixture, column, line + 1);
    }
    patch->heart = find_heart(map, patch);
    map->secrets += md_area_of(world, fixture)->secret;
}

static void find_fixtures(md_world *world)
{
    md_map *map = &world->map;
    for (int32_t line = 0; line < map->height; line++) {
        for (int32_t column = 0; column < map->width; column++) {
            md_ref area = entry_at(map->level, column, line)->area;
            if (area && !map->cells[md_cell_index(map, column, line)].fixture &&
                world->state->fixtures <= MD_MAX_FIXTURES)
                flood_fixture(world, area, column, line);
        }
    }
}

static bool is_special(const md_cell *cell)
{
    return cell->wall || cell->door || cell->lift || cell->liquid;
}

static void find_roughness(md_world *world, md_spot at)
{
    md_map *map = &world->map;
    uint32_t index = md_cell_index(map, at.column, at.line);
    const md_cell *here = &map->cells[index];
    uint32_t rough = is_special(here) ? MD_ROUGH_HERE : 0;
    for (uint32_t way = 0; way < 8; way++) {
        md_spot next = md_beside(at, way);
        const md_cell *cell = &map->cells[md_cell_index(map, next.column, next.line)];
        rough |= (uint32_t)(is_special(cell) || cell->floor != here->floor) << way;
        rough |= (uint32_t)cell->wall << (MD_EDGES_WALLS_SHIFT + way);
        map->has_ledges |= cell->lift || cell->floor > here->floor + world->mode->crowd.step;
    }
    map->edges[index] = rough;
}

/* A sweep each way, in which a smooth cell takes one more than the least of its neighbours. Those
 * of the ring keep none. */
static void find_clearances(md_map *map)
{
    for (int32_t way = 1; way >= -1; way -= 2) {
        ptrdiff_t side = way, above = way * (ptrdiff_t)(map->width + 2);
        for (int32_t i = 0; i < map->width * map->height; i++) {
            int32_t cell = way > 0 ? i : map->width * map->height - 1 - i;
            md_edges *here = &map->edges[md_cell_index(map, cell % map->width, cell / map->width)];
            if (*here & MD_ROUGH_ANY)
                continue;
            uint32_t least = md_min_u32(
                md_min_u32(md_clearance(here[-side]), md_clearance(here[-above])),
                md_min_u32(md_clearance(here[-above - 1]), md_clearance(here[-above + 1])));
            *here = md_min_u32(least + 1, way > 0 ? MD_MOST_CLEARANCE : md_clearance(*here))
                    << MD_EDGES_CLEARANCE_SHIFT;
        }
    }
}

static size_t cells_with_ring(const md_map *map)
{
    return (size_t)(map->width + 2) * (size_t)(map->height + 2);
}

static size_t local_field_size(const md_map *map)
{
    return (size_t)MD_LOCAL_FIELD_SIDE * (size_t)(map->width + 2);
}

static size_t all_fields_size(const md_map *map)
{
    return cells_with_ring(map) * (size_t)MD_WHOLE_FIELDS + local_field_size(map) * MD_LOCAL_FIELDS;
}

uint64_t md_map_bytes(const md_map *map)
{
    uint64_t for_each_cell =
        sizeof *map->cells + sizeof *map->edges + sizeof *map->members + sizeof *map->queue;
    return for_each_cell * cells_with_ring(map) + (MD_MAX_FIXTURES + 1) * sizeof *map->patches +
           all_fields_size(map) * sizeof *map->steps;
}

static bool allocate(md_map *map)
{
    size_t cells = cells_with_ring(map);
    map->cells = calloc(cells, sizeof *map->cells);
    map->edges = calloc(cells, sizeof *map->edges);
    map->patches = calloc(MD_MAX_FIXTURES + 1, sizeof *map->patches);
    map->members = calloc(cells, sizeof *map->members);
    map->queue = calloc(cells, sizeof *map->queue);
    map->steps = calloc(all_fields_size(map), sizeof *map->steps);
    if (!map->cells || !map->edges || !map->patches || !map->members || !map->queue || !map->steps)
        return false;
    uint16_t *steps = map->steps;
    for (uint32_t i = 0; i < MD_COUNT(map->fields); i++) {
        map->fields[i].steps = steps;
        steps += i < MD_WHOLE_FIELDS ? cells : local_field_size(map);
    }
    return true;
}

void md_map_measure(md_world *world)
{
    md_map *map = &world->map;
    md_state *state = world->state;
    const md_level_def *level =
        world->setup.level ? &world->defs->levels[world->setup.level] : NULL;
    if (level && !level->repeats)
        state->size = (md_vec){(float)level->width * MD_CELL, (float)level->height * MD_CELL};
    *map = (md_map){.level = level, .version = 1};
    map->width = level ? -md_cell_along(-state->size.x) : 0;
    map->height = level ? -md_cell_along(-state->size.y) : 0;
}

bool md_map_create(md_world *world)
{
    md_map *map = &world->map;
    const md_level_def *level = map->level;
    world->state->fixtures = 1;
    if (!allocate(map))
        return false;
    if (level)
        lay_tiles(world);
    if (level && !level->repeats)
        find_fixtures(world);
    for (int32_t line = -1; line <= map->height; line++) {
        for (int32_t column = -1; column <= map->width; column++)
            find_roughness(world, (md_spot){column, line});
    }
    find_clearances(map);
    return true;
}

void md_map_destroy(md_map *map)
{
    free(map->cells);
    free(map->edges);
    free(map->patches);
    free(map->members);
    free(map->queue);
    free(map->steps);
}

/* Players take the starts in reading order, and share the last if there are too few. */
md_vec md_start_of(const md_world *world, uint32_t player)
{
    static const md_vec places[MD_MAX_PLAYERS] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    const md_map *map = &world->map;
    md_vec start = md_scale(world->state->size, 0.5f);
    uint32_t found = 0;
    int32_t cells = map->level && !map->level->repeats ? map->width * map->height : 0;
    for (int32_t i = 0; i < cells && found <= player; i++) {
        if (entry_at(map->level, i % map->width, i / map->width)->start) {
            start = md_cell_middle(i % map->width, i / map->width);
            found++;
        }
    }
    start = md_open_spot(world, start);
    if (found > player)
        return start;
    return md_short_of_walls(world, start, md_add(start, md_scale(places[player], START_SPACING)),
                             MD_WALL_RADIUS);
}

/* Its followers sleep with it. */
static void place_creature(md_world *world, const md_legend_entry *entry, md_vec position)
{
    const md_sleep_def *sleep = &world->map.level->sleep;
    uint32_t first = world->state->rows;
    md_spawn(world, entry->creature, position, entry->heading);
    if (entry->awake || (sleep->sight == 0.0f && sleep->hearing == 0.0f))
        return;
    for (uint32_t row = first; row < world->state->rows; row++)
        world->rows.marks[row] |= md_is_creature(world, row) ? MD_MARK_ASLEEP : 0;
}

void md_level_begin(md_world *world)
{
    const md_map *map = &world->map;
    const md_level_def *level = map->level;
    if (!level)
        return;
    for (int32_t i = 0; i < map->width * map->height && !level->repeats; i++) {
        const md_legend_entry *entry = entry_at(level, i % map->width, i / map->width);
        md_vec middle = md_cell_middle(i % map->width, i / map->width);
        if (entry->creature)
            place_creature(world, entry, middle);
        if (entry->item)
            md_place_item(world, entry->item, entry->weapon, middle);
    }
    md_grant_to_world(world, level->statuses);
    md_scope scope = md_scope_of(world, 0);
    scope.cause = (md_cause){MD_KIND_LEVEL, world->setup.level};
    md_queue(world, &level->on[MD_ON_START], &scope);
}
