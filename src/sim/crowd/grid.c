/* Making the grid, and keeping the rows in its order. */
#include "sim/bodies.h"
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"

#define TICKS_TO_SORT 64

/* The cost follows the area, so the grid covers only what is occupied, and a crowd that is spread
 * thin gets larger cells. */
static void fit_cells(md_grid *grid, md_bounds box, float cell_size)
{
    md_vec extent = md_sub(box.high, box.low);
    uint32_t most = md_min_u32(grid->cell_capacity, 4 * grid->count + 1024);
    grid->corner = box.low;
    for (;;) {
        grid->cell_size = cell_size;
        grid->per_unit = 1.0f / cell_size;
        grid->width = (uint32_t)(extent.x / cell_size) + 3;
        grid->height = (uint32_t)(extent.y / cell_size) + 3;
        grid->zones_across = (grid->width >> MD_ZONE_SHIFT) + 3;
        grid->largest_radius = grid->widest = (cell_size - MD_CROWD_GAP) * 0.5f;
        if ((uint64_t)grid->width * grid->height <= most)
            return;
        cell_size *= 1.5f;
    }
}

/* Leaves each row's place within its cell in `entry_of`. */
static void count_cells(md_grid *grid)
{
    const uint32_t *restrict cells = grid->cells;
    uint32_t *restrict places = grid->entry_of;
    uint32_t *restrict counts = grid->starts + 1;
    size_t cell_count = (size_t)grid->width * grid->height;
    memset(grid->starts, 0, (cell_count + 1) * sizeof *counts);
#pragma GCC unroll 4
    for (size_t row = 0, count = grid->count; row < count; row++)
        places[row] = counts[cells[row]]++;
    uint32_t total = 0;
#pragma GCC unroll 4
    for (size_t cell = 0; cell < cell_count; cell++) {
        total += counts[cell];
        counts[cell] = total;
    }
}

static uint32_t tag_of(uint32_t row, uint8_t side)
{
    return (uint32_t)side << MD_TAG_SIDE_SHIFT | row;
}

static void fill_cells(md_world *world)
{
    const md_columns rows = world->rows;
    const md_grid grid = world->grid;
#pragma GCC unroll 2
    for (size_t row = 0; row < grid.count; row++) {
        size_t entry = grid.entry_of[row] += grid.starts[grid.cells[row]];
        grid.entries.x[entry] = rows.x[row];
        grid.entries.y[entry] = rows.y[row];
        grid.entries.radius[entry] = rows.radius[row];
        grid.entries.tag[entry] = tag_of((uint32_t)row, rows.side[row]);
    }
    for (uint32_t entry = grid.count; entry < grid.count + MD_PADDING; entry++) {
        grid.entries.x[entry] = grid.entries.y[entry] = 0.0f;
        grid.entries.radius[entry] = MD_NO_RADIUS;
    }
}

/* Takes the dead and the giants out of the kernels' way, and lists the giants. */
static void set_aside(md_world *world, uint32_t misfits)
{
    md_grid *grid = &world->grid;
    grid->giant_count = 0;
    for (uint32_t i = 0; i < misfits; i++) {
        uint32_t row = world->listed[i];
        grid->largest_radius = md_max(grid->largest_radius, world->rows.radius[row]);
        grid->entries.radius[grid->entry_of[row]] = MD_NO_RADIUS;
        grid->giants[grid->giant_count] = grid->entry_of[row];
        grid->giant_count += !md_marked(world, row, MD_MARK_DEAD);
    }
}

static size_t zone_count(const md_grid *grid)
{
    return (size_t)grid->zones_across * ((grid->height >> MD_ZONE_SHIFT) + 3);
}

/* Each zone but those of the border takes in its eight neighbours. */
static void spread_sides(const md_grid *grid, const uint64_t *restrict from, uint64_t *restrict to)
{
    size_t across = grid->zones_across, count = zone_count(grid);
    memset(to, 0, count * sizeof *to);
    for (size_t zone = across + 1; zone < count - across - 1; zone++) {
        const uint64_t *above = from + zone - across, *below = from + zone + across;
        to[zone] = above[-1] | above[0] | above[1] | from[zone - 1] | from[zone] | from[zone + 1] |
                   below[-1] | below[0] | below[1];
    }
}

static void mark_zones(md_world *world)
{
    md_grid *grid = &world->grid;
    uint64_t *zones = grid->sides_within[0];
    uint64_t sides = 0;
    memset(zones, 0, zone_count(grid) * sizeof *zones);
    for (uint32_t i = 0, count = world->kernels->find_newcomers(world); i < count; i++) {
        uint32_t row = world->listed[i];
        uint64_t side = (uint64_t)1 << world->rows.side[row];
        zones[grid->zone_of[row]] |= side;
        sides |= side;
    }
    grid->crowd_sides = sides;
    for (uint32_t ring = 0; ring < MD_ZONE_RINGS; ring++)
        spread_sides(grid, grid->sides_within[ring], grid->sides_within[ring + 1]);
}

void md_grid_note_side(md_grid *grid, uint32_t row, uint8_t side)
{
    if (row >= grid->count || row < MD_MAX_PLAYERS)
        return;
    grid->entries.tag[grid->entry_of[row]] = tag_of(row, side);
    grid->crowd_sides |= (uint64_t)1 << side;
    grid->turncoats |= (uint64_t)1 << side;
}

void md_grid_note_radius(md_grid *grid, uint32_t row, float radius)
{
    grid->largest_radius = md_max(grid->largest_radius, radius);
    if (row < grid->count && grid->entries.radius[grid->entry_of[row]] < radius)
        grid->entries.radius[grid->entry_of[row]] = radius;
}

static void swap_words(uint32_t *column, uint32_t a, uint32_t b)
{
    uint32_t kept = column[a];
    column[a] = column[b];
    column[b] = kept;
}

/* Neighbours in the world are neighbours in memory if the rows are in the grid's order. Each tick
 * puts one stretch of them right, so that no tick is much longer than the rest. */
static void sort_a_stretch(md_world *world)
{
    md_grid *grid = &world->grid;
    uint64_t stretch = world->state->tick % TICKS_TO_SORT;
    uint32_t first = (uint32_t)(grid->count * stretch / TICKS_TO_SORT);
    uint32_t end = (uint32_t)(grid->count * (stretch + 1) / TICKS_TO_SORT);
    uint32_t row = MD_MAX_PLAYERS + first;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        row -= grid->entry_of[player] < first;

    uint32_t first_row = row;
    for (uint32_t entry = first; entry < end; entry++) {
        uint32_t *tag = &grid->entries.tag[entry];
        uint32_t from = *tag & MD_TAG_ROW;
        if (from < MD_MAX_PLAYERS)
            continue;
        uint32_t *other_tag = &grid->entries.tag[grid->entry_of[row]];
        *other_tag = (*other_tag & ~(uint32_t)MD_TAG_ROW) | from;
        *tag = (*tag & ~(uint32_t)MD_TAG_ROW) | row;
        swap_words(grid->entry_of, row, from);
        swap_words(grid->cells, row, from);
        swap_words(grid->zone_of, row, from);
        world->listed[row++ - first_row] = from;
    }
    md_bodies_swap(world, first_row, world->listed, row - first_row);
}

void md_crowd_arrange(md_world *world)
{
    md_grid *grid = &world->grid;
    grid->count = world->state->rows;
    grid->slack = 0.0f;
    grid->turncoats = 0;
    for (uint32_t row = grid->count; row < grid->count + MD_PADDING; row++) {
        world->rows.x[row] = world->rows.x[0];
        world->rows.y[row] = world->rows.y[0];
    }
    fit_cells(grid, world->kernels->bounds(world), world->mode->crowd.cell);
    uint32_t misfits = world->kernels->locate(world);
    count_cells(grid);
    fill_cells(world);
    set_aside(world, misfits);
    mark_zones(world);
    sort_a_stretch(world);
}
