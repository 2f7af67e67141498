/* Moving the crowd (C8, C9, C14). Bodies too wide for a cell are separated here, one at a time.
 *
 * Separation is the dearest step, so each tick does it for one band of the grid, in turn from the
 * top. The rest of the crowd moves by the shoves that it was last given. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"
#include "sim/crowd/search.h"
#include "sim/map/map.h"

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
    return grid->cells[grid->entries.tag[grid->count * number / bands] & MD_TAG_ROW] / grid->width;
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

/* To an entry outside the band this does no harm, as its sums are never read. */
static void add_push(const md_pushes *sums, uint32_t entry, md_vec apart, float weight)
{
    sums->x[entry] += apart.x * weight;
    sums->y[entry] += apart.y * weight;
    sums->overlap[entry] += weight;
}

/* The kernel's push, but the larger of two bodies gives way less. */
static void separate_pair(md_world *world, uint32_t giant, uint32_t other)
{
    const md_grid *grid = &world->grid;
    const float *radius = world->rows.radius;
    if (other == giant || other >= grid->count || md_marked(world, other, MD_MARK_DEAD))
        return;
    md_vec apart = md_sub(md_position(world, giant), md_position(world, other));
    if (md_dot(apart, apart) == 0.0f)
        apart = md_scale(md_direction((float)giant), MD_CROWD_NUDGE);
    float reach = radius[giant] + radius[other] + MD_CROWD_GAP;
    float weight = md_max(reach * reach / (md_dot(apart, apart) + 1.0f) - 1.0f, 0.0f);
    float ratio = other < MD_MAX_PLAYERS ? 1.0f : md_min(radius[other] / radius[giant], 1.0f);
    add_push(&world->pushes, grid->entry_of[giant], apart, weight * ratio * ratio);
    /* Another giant takes its push in its own turn. */
    if (grid->entries.radius[grid->entry_of[other]] >= 0.0f)
        add_push(&world->pushes, grid->entry_of[other], md_scale(apart, -1.0f), weight);
}

static void separate_giant(md_world *world, uint32_t giant, const band *due)
{
    md_vec centre = md_position(world, giant);
    md_search search =
        md_search_near(world, centre, centre, world->rows.radius[giant] + MD_CROWD_GAP);
    if (search.cells.last_line < due->first_line || search.cells.first_line >= due->end_line)
        return;
    md_nearby near = md_run_search(world, &search);
    for (uint32_t i = 0; i < near.count; i++)
        separate_pair(world, giant, near.rows[i]);
}

void md_phase_separation(md_world *world)
{
    const md_grid *grid = &world->grid;
    band due = band_for_this_tick(world);
    world->kernels->sum_pushes(world, due.first_entry, due.end_entry);
    for (uint32_t i = 0; i < grid->giant_count; i++)
        separate_giant(world, grid->entries.tag[grid->giants[i]] & MD_TAG_ROW, &due);
    world->kernels->keep_pushes(world, due.first_entry, due.end_entry);
}

void md_phase_movement(md_world *world)
{
    world->kernels->walk(world);
    if (world->map.level) {
        for (uint32_t i = 0, count = world->kernels->find_rough(world); i < count; i++)
            md_cross_cells(world, world->listed[i]);
        world->kernels->ease_off_walls(world, MD_MAX_PLAYERS, world->state->rows);
    }
    world->grid.slack = world->kernels->measure_steps(world);
}
