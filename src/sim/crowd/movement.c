/* Moving the crowd (C8, C9, C14). Bodies too wide for a cell are separated here, one at a time. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"
#include "sim/map/map.h"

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
    const md_columns *rows = &world->rows;
    uint32_t other = entry->row;
    if (other == giant || md_marked(world, other, MD_MARK_DEAD))
        return;
    md_vec apart = md_sub(md_nudged(md_position(world, giant), rows->id[giant]),
                          md_nudged(md_position(world, other), rows->id[other]));
    float reach = rows->radius[giant] + rows->radius[other] + MD_CROWD_GAP;
    float weight = md_max(reach * reach / (md_dot(apart, apart) + 1.0f) - 1.0f, 0.0f);
    float ratio =
        other < MD_MAX_PLAYERS ? 1.0f : md_min(rows->radius[other] / rows->radius[giant], 1.0f);
    add_push(world, giant, apart, weight * ratio * ratio);
    if (entry->x != MD_NOWHERE) /* another giant takes its push in its own turn */
        add_push(world, other, md_scale(apart, -1.0f), weight);
}

static void separate_giant(md_world *world, uint32_t giant)
{
    const md_grid *grid = &world->grid;
    const md_columns rows = world->rows;
    md_vec centre = md_position(world, giant);
    float radius = rows.radius[giant] + MD_CROWD_GAP;
    md_scan box = md_scan_box(world, centre, centre, radius);
    uint32_t touching = 0;
    for (uint32_t line = box.line; line <= box.last_line; line++) {
        const uint32_t *starts = &grid->starts[(size_t)line * grid->width];
        uint32_t begin = starts[box.first_column];
        uint32_t end = starts[box.last_column + 1];
        uint32_t stride = (end - begin) / LONGEST_GIANT_SPAN + 1;
        for (uint32_t i = begin + (stride > 1 ? giant % stride : 0); i < end; i += stride) {
            uint32_t row = grid->entries[i].row;
            md_vec apart = {rows.x[row] - centre.x, rows.y[row] - centre.y};
            float reach = radius + rows.radius[row];
            world->listed[touching] = i;
            touching += md_dot(apart, apart) < reach * reach;
        }
    }
    for (uint32_t i = 0; i < touching; i++)
        separate_pair(world, giant, &grid->entries[world->listed[i]]);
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
    for (uint32_t i = 0, count = world->map.level ? world->kernels->find_rough(world) : 0;
         i < count; i++) {
        uint32_t row = world->listed[i];
        md_collide(world, row);
        grid->longest_step = md_max(grid->longest_step, md_max(md_abs(world->rows.step_x[row]),
                                                               md_abs(world->rows.step_y[row])));
    }
}
