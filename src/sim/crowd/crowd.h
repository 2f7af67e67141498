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

/* Walks rows: all whose circles can touch a box, and some more. The order is unspecified. */
typedef struct {
    const md_world *world;
    uint32_t next_player, next_new; /* these are not found through the grid */
    md_vec middle, reach;           /* the box outside which only a giant can touch */
    uint32_t entry, entries_end;
    uint32_t line, last_line, first_column, last_column;
} md_scan;

/* The box round two points, widened by `margin`. */
md_scan md_scan_box(const md_world *world, md_vec a, md_vec b, float margin);

static inline bool md_scan_next(md_scan *scan, uint32_t *row)
{
    const md_grid *grid = &scan->world->grid;
    for (;;) {
        while (scan->entry < scan->entries_end) {
            const md_grid_entry *entry = &grid->entries[scan->entry++];
            bool near = md_abs(entry->x - scan->middle.x) <= scan->reach.x &&
                        md_abs(entry->y - scan->middle.y) <= scan->reach.y;
            if ((near || entry->x == MD_NOWHERE) && entry->row >= MD_MAX_PLAYERS) {
                *row = entry->row;
                return true;
            }
        }
        if (scan->line > scan->last_line)
            break;
        size_t first_cell = (size_t)scan->line++ * grid->width;
        scan->entry = grid->starts[first_cell + scan->first_column];
        scan->entries_end = grid->starts[first_cell + scan->last_column + 1];
    }
    while (scan->next_player < MD_MAX_PLAYERS && !scan->world->rows.id[scan->next_player])
        scan->next_player++;
    *row = scan->next_player < MD_MAX_PLAYERS ? scan->next_player++ : scan->next_new++;
    return *row < scan->world->state->rows;
}

#endif
