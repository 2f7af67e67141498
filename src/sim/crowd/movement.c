/* Moving the crowd (C8, C9, C14). Bodies too wide for a cell are separated here, one at a time.
 *
 * Separation is the dearest step, so each tick does it for one band of the grid, in turn from the
 * top. The rest of the crowd moves by the pushes that it was last given. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"
#include "sim/map/map.h"

#define LONGEST_GIANT_SPAN 64 /* of a line of cells, so that a pile of giants is not quadratic */

/* Whole lines of cells. */
typedef struct {
    uint32_t first_line, end_line;
    uint32_t first_entry, end_entry;
} band;

/* The bands hold about as many bodies each. */
static uint32_t first_line_of_band(const md_grid *grid, uint32_t number, uint32_t bands)
{
    if (number == 0 || number == bands)
        return number ? grid->height : 0;
    return grid->cells[grid->entries[grid->count * number / bands].row] / grid->width;
}

static band band_for_this_tick(const md_world *world)
{
    const md_grid *grid = &world->grid;
    uint32_t bands = (uint32_t)world->mode->crowd.bands;
    uint32_t number = world->state->tick % bands;
    band due = {.first_line = first_line_of_band(grid, number, bands),
                .end_line = first_line_of_band(grid, number + 1, bands)};
    due.first_entry = grid->starts[(size_t)due.first_line * grid->width];
    due.end_entry = grid->starts[(size_t)due.end_line * grid->width];
    return due;
}

static void add_push(md_world *world, uint32_t row, md_vec apart, float weight)
{
    world->rows.push_x[row] += apart.x * weight * world->mode->crowd.push;
    world->rows.push_y[row] += apart.y * weight * world->mode->crowd.push;
    world->rows.overlap[row] += weight * world->mode->crowd.brake;
}

/* The kernel's push, but the larger of two bodies gives way less. */
static void separate_pair(md_world *world, uint32_t giant, bool giant_due, uint32_t entry,
                          const band *due)
{
    md_columns *rows = &world->rows;
    uint32_t other = world->grid.entries[entry].row;
    if (other == giant || md_marked(world, other, MD_MARK_DEAD))
        return;
    md_vec apart = md_sub(md_position(world, giant), md_position(world, other));
    if (apart.x == 0.0f && apart.y == 0.0f)
        apart = md_scale(md_direction((float)giant), MD_CROWD_NUDGE);
    float reach = rows->radius[giant] + rows->radius[other] + MD_CROWD_GAP;
    float weight = md_max(reach * reach / (md_dot(apart, apart) + 1.0f) - 1.0f, 0.0f);
    float ratio =
        other < MD_MAX_PLAYERS ? 1.0f : md_min(rows->radius[other] / rows->radius[giant], 1.0f);
    if (giant_due)
        add_push(world, giant, apart, weight * ratio * ratio);
    /* Another giant takes its push in its own turn. */
    if (world->grid.entries[entry].x != MD_NOWHERE && entry >= due->first_entry &&
        entry < due->end_entry)
        add_push(world, other, md_scale(apart, -1.0f), weight);
}

static void separate_giant(md_world *world, uint32_t giant, const band *due)
{
    const md_grid *grid = &world->grid;
    const md_columns *rows = &world->rows;
    md_vec centre = md_position(world, giant);
    float radius = rows->radius[giant] + MD_CROWD_GAP;
    md_cell_range box = md_cells_near(grid, centre, centre, radius);
    if (box.last_line < due->first_line || box.first_line >= due->end_line)
        return;
    uint32_t touching = 0;
    for (uint32_t line = box.first_line; line <= box.last_line; line++) {
        const uint32_t *starts = &grid->starts[(size_t)line * grid->width];
        uint32_t begin = starts[box.first_column];
        uint32_t end = starts[box.last_column + 1];
        uint32_t stride = (end - begin) / LONGEST_GIANT_SPAN + 1;
        for (uint32_t i = begin + (stride > 1 ? giant % stride : 0); i < end; i += stride) {
            uint32_t row = grid->entries[i].row;
            md_vec apart = md_sub(md_position(world, row), centre);
            float reach = radius + rows->radius[row];
            world->listed[touching] = i;
            touching += md_dot(apart, apart) < reach * reach;
        }
    }
    uint32_t own_line = grid->cells[giant] / grid->width;
    for (uint32_t i = 0; i < touching; i++)
        separate_pair(world, giant, own_line >= due->first_line && own_line < due->end_line,
                      world->listed[i], due);
}

void md_move(md_world *world)
{
    md_grid *grid = &world->grid;
    band due = band_for_this_tick(world);
    world->kernels->separate(world, due.first_entry, due.end_entry);
    for (uint32_t i = 0; i < grid->giant_count; i++)
        separate_giant(world, grid->giants[i], &due);
    grid->longest_step = world->kernels->move(world);

    uint32_t count = world->map.level ? world->kernels->find_rough(world) : 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = world->listed[i];
        md_collide(world, row);
        float step = md_max(md_abs(world->rows.step_x[row]), md_abs(world->rows.step_y[row]));
        grid->longest_step = md_max(grid->longest_step, step);
    }
}
