/* The crowd loop: what creatures do in a tick (C4), and searching among bodies. */
#ifndef MD_SIM_CROWD_CROWD_H
#define MD_SIM_CROWD_CROWD_H

#include "sim/internal.h"

/* Picks the kernels, and fills the tables that follow from the definitions. */
void md_crowd_prepare(md_world *world);
/* Makes the grid, and now and then sorts the rows to match it, which keeps the caches warm. */
void md_crowd_arrange(md_world *world);
void md_phase_creatures(md_world *world);

/* The steps of C4. Each is done for all creatures before the next. */
void md_choose_targets(md_world *world);
void md_steer(md_world *world);
void md_move(md_world *world);
void md_attack(md_world *world);

/* The nearest living body within `sight`, with no wall between, that a side is hostile to; the
 * lowest id in a tie. It does not see creatures that appeared during this tick. 0 if there is none.
 * `guess` may name a likely answer, which only makes the search shorter. */
md_body_id md_nearest_enemy(md_world *world, uint8_t side, md_vec from, float sight,
                            md_body_id guess);

/* The cells in which a body must have been, when the grid was made, to touch a box now. */
typedef struct {
    uint32_t first_line, last_line, first_column, last_column;
} md_cell_range;

/* The box is that round two points, widened by `margin`. */
static inline md_cell_range md_cells_near(const md_grid *grid, md_vec a, md_vec b, float margin)
{
    margin += grid->largest_radius + grid->longest_step + 0.5f;
    return (md_cell_range){
        .first_line = md_grid_index(grid, md_min(a.y, b.y) - margin - grid->corner.y, grid->height),
        .last_line = md_grid_index(grid, md_max(a.y, b.y) + margin - grid->corner.y, grid->height),
        .first_column =
            md_grid_index(grid, md_min(a.x, b.x) - margin - grid->corner.x, grid->width),
        .last_column = md_grid_index(grid, md_max(a.x, b.x) + margin - grid->corner.x, grid->width),
    };
}

/* Rows in no particular order, the dead among them. Valid until the next such search. */
typedef struct {
    const uint32_t *rows;
    uint32_t count;
    uint32_t looks; /* how many it took to find them */
} md_nearby;

/* The bodies whose own boxes touch such a box. */
md_nearby md_bodies_near(const md_world *world, md_vec a, md_vec b, float margin);

#endif
