#include "sim/crowd/search.h"

#include "sim/crowd/kernels.h"
#include "sim/foresight.h"
#include "sim/map/map.h"

#define ROUNDING 0.1f    /* more than is lost in working out a gap */
#define LEAST_SPAN 64    /* that a search looks at whole, however few its cells */
#define SMALL_CROWD 2048 /* is searched whole, however it is piled */

/* Fills in the cells in which a body must have been, when the grid was made, to be found. */
static inline md_search with_cells(const md_world *world, md_search search)
{
    const md_grid *grid = &world->grid;
    search.margin += ROUNDING;
    if (grid->count == 0)
        return search;
    float margin = search.margin + grid->slack + (search.centres ? 0.0f : grid->largest_radius);
    md_vec middle = md_sub(search.middle, grid->corner);
    md_vec reach = {search.half.x + margin, search.half.y + margin};
    search.cells = (md_cell_range){
        .first_line = md_grid_index(grid, middle.y - reach.y, grid->height),
        .last_line = md_grid_index(grid, middle.y + reach.y, grid->height),
        .first_column = md_grid_index(grid, middle.x - reach.x, grid->width),
        .last_column = md_grid_index(grid, middle.x + reach.x, grid->width),
    };
    uint32_t columns = search.cells.last_column - search.cells.first_column;
    search.longest_span = grid->count > SMALL_CROWD ? LEAST_SPAN + MD_CRUSH * columns : UINT32_MAX;
    search.choice = (world->state->tick + md_order_of(md_abs(middle.x))) * 0x9e3779b1u;
    return search;
}

md_search md_search_near(const md_world *world, md_vec a, md_vec b, float margin)
{
    return with_cells(world, (md_search){
                                 .middle = md_scale(md_add(a, b), 0.5f),
                                 .half = {md_abs(a.x - b.x) * 0.5f, md_abs(a.y - b.y) * 0.5f},
                                 .margin = margin,
                                 .sides = MD_ALL_SIDES,
                             });
}

static inline void offer_row(const md_world *world, const md_search *search, md_nearby *found,
                             uint32_t row)
{
    float gap = md_max(md_abs(world->rows.x[row] - search->middle.x) - search->half.x,
                       md_abs(world->rows.y[row] - search->middle.y) - search->half.y);
    found->rows[found->count] = row;
    found->count += gap <= world->rows.radius[row] + search->margin;
}

md_nearby md_run_search(const md_world *world, const md_search *search)
{
    /* Players move before the crowd does, and the newest rows are not in the grid. */
    uint32_t newest = md_max_u32(world->grid.count, MD_MAX_PLAYERS);
    md_nearby found = {.rows = world->nearby, .looks = world->state->rows - newest};
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        if (world->rows.id[row])
            offer_row(world, search, &found, row);
    }
    for (uint32_t row = newest; row < world->state->rows; row++)
        offer_row(world, search, &found, row);
    if (world->grid.count)
        world->kernels->search(&world->grid, search, &found);
    return found;
}

md_nearby md_bodies_near(const md_world *world, md_vec a, md_vec b, float margin)
{
    md_search search = md_search_near(world, a, b, margin);
    search.longest_span = UINT32_MAX;
    return md_run_search(world, &search);
}

static const uint32_t *start_of_line(const md_grid *grid, const md_search *search, uint32_t line)
{
    return &grid->starts[(size_t)line * grid->width + search->cells.first_column];
}

void md_foresee_cells(const md_world *world, const md_search *search)
{
    for (uint32_t line = search->cells.first_line; line <= search->cells.last_line; line++)
        md_foresee(start_of_line(&world->grid, search, line));
}

void md_foresee_entries(const md_world *world, const md_search *search)
{
    const md_grid_entries *entries = &world->grid.entries;
    for (uint32_t line = search->cells.first_line; line <= search->cells.last_line; line++) {
        size_t first = *start_of_line(&world->grid, search, line);
        for (size_t entry = first; entry < first + 2 * (MD_PADDING - 1); entry += MD_PADDING - 1) {
            md_foresee(&entries->x[entry]);
            md_foresee(&entries->y[entry]);
            md_foresee(&entries->radius[entry]);
            md_foresee(&entries->tag[entry]);
        }
    }
}

/* A key that sorts by distance and then by id, or the last of all keys for one that will not do. */
static inline md_sort_key rank(const md_world *world, uint64_t enemies, md_vec from, uint32_t row)
{
    md_vec apart = md_sub(md_position(world, row), from);
    md_sort_key key = md_key_of(md_order_of(md_dot(apart, apart)), world->rows.id[row]);
    bool will_do = (enemies >> world->rows.side[row] & 1) & !md_marked(world, row, MD_MARK_DEAD);
    return will_do ? key : UINT64_MAX;
}

static bool sees_body(const md_world *world, md_vec from, md_sort_key key)
{
    return md_sees(world, from, md_position(world, md_living_row(world, md_key_payload(key))));
}

/* The first in rank of some rows that is in plain sight and ranks before `best`; else `best`. */
static md_sort_key first_in_sight(md_world *world, uint64_t enemies, md_vec from, md_nearby near,
                                  md_sort_key best)
{
    md_sort_key *keys = world->keys + world->keys_used;
    md_sort_key first = best;
    uint32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        md_sort_key key = keys[count] = rank(world, enemies, from, near.rows[i]);
        first = key < first ? key : first;
        count += key < best;
    }
    if (count == 0 || sees_body(world, from, first))
        return first;
    md_sort(keys, count);
    for (uint32_t i = 1; i < count; i++) {
        if (sees_body(world, from, keys[i]))
            return keys[i];
    }
    return best;
}

md_body_id md_nearest_enemy(md_world *world, uint8_t side, md_vec from, float sight,
                            md_body_id guess)
{
    uint64_t enemies = world->enemies[side];
    const md_sort_key none = md_key_of(md_order_of(sight * sight), UINT32_MAX);
    uint32_t likely[MD_MAX_PLAYERS + 1] = {0, 1, 2, 3, md_living_row(world, guess)};
    bool guessed =
        likely[MD_MAX_PLAYERS] >= MD_MAX_PLAYERS && likely[MD_MAX_PLAYERS] < world->grid.count;
    md_sort_key best = first_in_sight(
        world, enemies, from, (md_nearby){.rows = likely, .count = MD_MAX_PLAYERS + guessed}, none);
    if (world->grid.count && (enemies & world->grid.crowd_sides)) {
        md_search search = with_cells(world, (md_search){
                                                 .middle = from,
                                                 .margin = md_sqrt(md_value_of(md_key_order(best))),
                                                 .centres = true,
                                                 .sides = enemies,
                                             });
        md_nearby near = {.rows = world->nearby};
        world->kernels->search(&world->grid, &search, &near);
        best = first_in_sight(world, enemies, from, near, best);
    }
    return best == none ? 0 : md_key_payload(best);
}
