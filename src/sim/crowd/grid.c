/* Making the grid, and searching it. */
#include "sim/bodies.h"
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"

#define TICKS_BETWEEN_SORTS 64

/* The cost follows the area, so the grid covers only what is occupied, and a crowd that is spread
 * thin gets larger cells. */
static void fit_cells(md_grid *grid, md_box box, float cell_size)
{
    md_vec extent = md_sub(box.high, box.low);
    uint32_t most = md_min_u32(grid->cell_capacity, 4 * grid->count + 1024);
    grid->corner = box.low;
    for (;;) {
        grid->cell_size = cell_size;
        grid->per_unit = 1.0f / cell_size;
        grid->width = (uint32_t)(extent.x / cell_size) + 3;
        grid->height = (uint32_t)(extent.y / cell_size) + 3;
        grid->zones_across = grid->width / MD_ZONE_CELLS + 1;
        if (grid->width * grid->height <= most)
            return;
        cell_size *= 1.5f;
    }
}

/* Counts two places on. Filling then goes one place on, which leaves each start in its own place.
 */
static void count_cells(md_grid *grid)
{
    const uint32_t *restrict cells = grid->cells;
    uint32_t *restrict counts = grid->starts + 2;
    size_t cell_count = (size_t)grid->width * grid->height;
    memset(grid->starts, 0, (cell_count + 2) * sizeof *counts);
#pragma GCC unroll 4
    for (size_t row = 0, count = grid->count; row < count; row++)
        counts[cells[row]]++;
    uint32_t total = 0;
#pragma GCC unroll 4
    for (size_t cell = 0; cell < cell_count; cell++) {
        total += counts[cell];
        counts[cell] = total;
    }
}

static void fill_cells(md_world *world)
{
    const md_columns rows = world->rows;
    const uint32_t *cells = world->grid.cells;
    uint32_t *restrict ends = world->grid.starts + 1;
    md_grid_entry *restrict entries = world->grid.entries;
#pragma GCC unroll 4
    for (size_t row = 0, count = world->grid.count; row < count; row++)
        entries[ends[cells[row]]++] =
            (md_grid_entry){rows.x[row], rows.y[row], rows.radius[row], (uint32_t)row};
}

/* Players are left out: a search looks at them directly. */
static void mark_zones(md_world *world)
{
    md_grid *grid = &world->grid;
    const uint8_t *sides = world->rows.side;
    const uint32_t *zone_of = grid->zone_of;
    uint64_t *restrict zones = grid->zones;
    size_t zone_count = (size_t)grid->zones_across * (grid->height / MD_ZONE_CELLS + 1);
    memset(zones, 0, zone_count * sizeof *zones);
#pragma GCC unroll 4
    for (size_t row = MD_MAX_PLAYERS, count = grid->count; row < count; row++)
        zones[zone_of[row]] |= (uint64_t)1 << sides[row];
    grid->crowd_sides = 0;
    for (size_t zone = 0; zone < zone_count; zone++)
        grid->crowd_sides |= zones[zone];
}

/* A search by halves, for a pile may hold thousands in one cell. */
static md_grid_entry *entry_of(const md_grid *grid, uint32_t row)
{
    uint32_t first = grid->starts[grid->cells[row]];
    for (uint32_t count = grid->starts[grid->cells[row] + 1] - first; count > 1; count -= count / 2)
        first += grid->entries[first + count / 2].row <= row ? count / 2 : 0;
    return &grid->entries[first];
}

/* Takes the dead and the giants out of the kernels' way, and lists the giants. */
static void set_aside(md_world *world)
{
    md_grid *grid = &world->grid;
    grid->largest_radius = grid->widest = (grid->cell_size - MD_CROWD_GAP) * 0.5f;
    grid->giant_count = 0;
    for (uint32_t i = 0, count = world->kernels->find_misfits(world); i < count; i++) {
        uint32_t row = world->listed[i];
        md_grid_entry *entry = entry_of(grid, row);
        grid->largest_radius = md_max(grid->largest_radius, entry->radius);
        entry->x = entry->y = MD_NOWHERE;
        entry->radius = 0.0f;
        if (!md_marked(world, row, MD_MARK_DEAD))
            grid->giants[grid->giant_count++] = row;
    }
}

static void build_grid(md_world *world)
{
    md_grid *grid = &world->grid;
    grid->count = world->state->rows;
    for (uint32_t row = grid->count; row < grid->count + MD_PADDING; row++) {
        world->rows.x[row] = world->rows.x[0];
        world->rows.y[row] = world->rows.y[0];
    }
    fit_cells(grid, world->kernels->bounds(world), world->mode->crowd.cell);
    world->kernels->locate(world);
    count_cells(grid);
    fill_cells(world);
    mark_zones(world);
    set_aside(world);
    grid->longest_step = 0.0f;
}

void md_crowd_arrange(md_world *world)
{
    build_grid(world);
    if (world->state->tick % TICKS_BETWEEN_SORTS != 0)
        return;
    uint32_t count = 0;
    for (; count < MD_MAX_PLAYERS; count++)
        world->listed[count] = count;
    for (uint32_t i = 0; i < world->grid.count; i++) {
        if (world->grid.entries[i].row >= MD_MAX_PLAYERS)
            world->listed[count++] = world->grid.entries[i].row;
    }
    md_bodies_reorder(world, world->listed);
    build_grid(world);
}

typedef struct {
    const float *x, *y, *radius;
    md_vec middle, reach;
    uint32_t *rows;
    uint32_t count;
} box_search;

/* Most rows fail, in no order that a processor could learn, so this has no branch. */
static inline void offer_row(box_search *box, uint32_t row, bool eligible)
{
    float gap = md_max(md_abs(box->x[row] - box->middle.x) - box->reach.x,
                       md_abs(box->y[row] - box->middle.y) - box->reach.y);
    box->rows[box->count] = row;
    box->count += (uint32_t)(gap <= box->radius[row]) & (uint32_t)eligible;
}

md_nearby md_bodies_near(const md_world *world, md_vec a, md_vec b, float margin)
{
    const md_grid *grid = &world->grid;
    const md_columns *rows = &world->rows;
    md_vec reach = {md_abs(a.x - b.x) * 0.5f + margin + 0.1f,
                    md_abs(a.y - b.y) * 0.5f + margin + 0.1f};
    box_search box = {rows->x,       rows->y, rows->radius, md_scale(md_add(a, b), 0.5f), reach,
                      world->nearby, 0};

    /* Players move before the crowd does, and the newest rows are not in the grid. */
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        if (rows->id[row])
            offer_row(&box, row, true);
    }
    uint32_t newest = md_max_u32(grid->count, MD_MAX_PLAYERS);
    uint32_t looks = world->state->rows - newest;
    for (uint32_t row = newest; row < world->state->rows; row++)
        offer_row(&box, row, true);
    if (grid->count == 0)
        return (md_nearby){box.rows, box.count, looks};

    md_cell_range cells = md_cells_near(grid, a, b, margin);
    for (uint32_t line = cells.first_line; line <= cells.last_line; line++) {
        const uint32_t *starts = &grid->starts[(size_t)line * grid->width];
        const md_grid_entry *entry = &grid->entries[starts[cells.first_column]];
        const md_grid_entry *end = &grid->entries[starts[cells.last_column + 1]];
        looks += (uint32_t)(end - entry);
        for (; entry < end; entry++)
            offer_row(&box, entry->row, entry->row >= MD_MAX_PLAYERS);
    }
    return (md_nearby){box.rows, box.count, looks};
}
