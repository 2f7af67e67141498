/* Moving the crowd (C8, C9, C14). Bodies too wide for a cell are separated here, one at a time. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"

#define LONGEST_GIANT_SPAN 64 /* of a line of cells, so that a pile of giants is not quadratic */

static void add_push(md_world *world, uint32_t row, md_vec apart, float weight)
{
    world->push_x[row] += apart.x * weight;
    world->push_y[row] += apart.y * weight;
    world->overlaps[row] += weight;
}

/* The kernel's push, but the larger of two bodies gives way less. */
static void separate_pair(md_world *world, uint32_t giant, const md_grid_entry *entry)
{
    float radius = world->rows.radius[giant];
    float other_radius = world->rows.radius[entry->row];
    md_vec apart = md_sub(md_position(world, giant), (md_vec){entry->x, entry->y});
    float square = md_dot(apart, apart);
    float reach = radius + other_radius + MD_CROWD_GAP;
    if (square >= reach * reach || entry->row == giant ||
        md_marked(world, entry->row, MD_MARK_DEAD))
        return;
    float weight = (reach * reach - square) / (square + 1.0f);
    float ratio = entry->row < MD_MAX_PLAYERS ? 1.0f : md_min(other_radius / radius, 1.0f);
    add_push(world, giant, apart, weight * ratio * ratio);
    if (entry->radius != MD_NO_RADIUS) /* another giant takes its push in its own turn */
        add_push(world, entry->row, md_scale(apart, -1.0f), weight);
}

static void separate_giant(md_world *world, uint32_t giant)
{
    const md_grid *grid = &world->grid;
    if (md_marked(world, giant, MD_MARK_DEAD))
        return;
    md_vec centre = md_position(world, giant);
    md_scan box = md_scan_box(world, centre, centre, world->rows.radius[giant] + MD_CROWD_GAP);
    for (uint32_t line = box.line; line <= box.last_line; line++) {
        const uint32_t *starts = &grid->starts[(size_t)line * grid->width];
        uint32_t begin = starts[box.first_column];
        uint32_t end = starts[box.last_column + 1];
        uint32_t stride = (end - begin) / LONGEST_GIANT_SPAN + 1;
        for (uint32_t i = begin + giant % stride; i < end; i += stride)
            separate_pair(world, giant, &grid->entries[i]);
    }
}

void md_move(md_world *world)
{
    md_grid *grid = &world->grid;
    for (uint32_t row = grid->count; row < world->state->rows + MD_PADDING; row++)
        world->push_x[row] = world->push_y[row] = world->overlaps[row] = 0.0f;
    world->kernels->separate(world);
    for (uint32_t i = 0; i < grid->giant_count; i++)
        separate_giant(world, grid->giants[i]);
    grid->longest_step = world->kernels->move(world);
}
