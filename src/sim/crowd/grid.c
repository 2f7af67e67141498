/* Making the grid, and searching it. */
#include "sim/bodies.h"
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"

#define TICKS_BETWEEN_SORTS 32

/* The cost follows the area, so the grid covers only what is occupied, and a crowd that is spread
 * thin gets larger cells. */
static void fit_cells(md_grid *grid, md_box box, float cell_size)
{
    md_vec extent = md_sub(box.high, box.low);
    uint32_t most = md_min_u32(grid->cell_capacity, 4 * grid->count + 1024);
    grid->corner = box.low;
    for (;;) {
        grid->cell_size = cell_size;
        grid->width = (uint32_t)(extent.x / cell_size) + 3;
        grid->height = (uint32_t)(extent.y / cell_size) + 3;
        grid->zones_across = grid->width / MD_ZONE_CELLS + 1;
        if (grid->width * grid->height <= most)
            return;
        cell_size *= 1.5f;
    }
}

static void sort_into_cells(md_world *world)
{
    md_grid *grid = &world->grid;
    const md_columns rows = world->rows;
    const uint32_t *cells = grid->cells;
    uint32_t count = grid->count;
    uint32_t cell_count = grid->width * grid->height;

    /* Counted two places on, and filled one place on, which leaves each start in its own place. */
    uint32_t *starts = grid->starts;
    memset(starts, 0, (cell_count + 2) * sizeof *starts);
    for (uint32_t row = 0; row < count; row++)
        starts[cells[row] + 2]++;
    for (uint32_t cell = 2, total = 0; cell < cell_count + 2; cell++) {
        total += starts[cell];
        starts[cell] = total;
    }

    uint64_t *zones = grid->zones;
    const uint32_t *zone_of = grid->zone_of;
    md_grid_entry *entries = grid->entries;
    memset(zones, 0,
           (size_t)grid->zones_across * (grid->height / MD_ZONE_CELLS + 1) * sizeof *zones);
    float widest = (grid->cell_size - MD_CROWD_GAP) * 0.5f;
    uint64_t sides = 0;
    grid->largest_radius = widest;
    grid->giant_count = 0;
    for (uint32_t row = 0; row < count; row++) {
        uint8_t side = rows.side[row];
        sides |= (uint64_t)(row >= MD_MAX_PLAYERS) << side;
        zones[zone_of[row]] |= (uint64_t)1 << side;
        md_vec at = md_nudged((md_vec){rows.x[row], rows.y[row]}, rows.id[row]);
        md_grid_entry entry = {at.x, at.y, rows.radius[row], row & 0xffffff, side};
        if ((rows.marks[row] & MD_MARK_DEAD) || entry.radius > widest) {
            grid->largest_radius = md_max(grid->largest_radius, entry.radius);
            grid->giants[grid->giant_count] = row;
            grid->giant_count += !(rows.marks[row] & MD_MARK_DEAD);
            entry.x = entry.y = MD_NOWHERE;
            entry.radius = 0.0f;
        }
        entries[starts[cells[row] + 1]++] = entry;
    }
    grid->crowd_sides = sides;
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
    sort_into_cells(world);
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

md_scan md_scan_box(const md_world *world, md_vec a, md_vec b, float margin)
{
    const md_grid *grid = &world->grid;
    md_scan scan = {.world = world, .next_new = md_max_u32(grid->count, MD_MAX_PLAYERS), .line = 1};
    if (grid->count == 0)
        return scan;
    margin += grid->largest_radius + grid->longest_step + 0.5f;
    scan.first_column =
        md_grid_index(grid, md_min(a.x, b.x) - margin - grid->corner.x, grid->width);
    scan.last_column = md_grid_index(grid, md_max(a.x, b.x) + margin - grid->corner.x, grid->width);
    scan.line = md_grid_index(grid, md_min(a.y, b.y) - margin - grid->corner.y, grid->height);
    scan.last_line = md_grid_index(grid, md_max(a.y, b.y) + margin - grid->corner.y, grid->height);
    return scan;
}
