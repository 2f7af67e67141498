/* The kernels that make the grid, and search it. */
#ifndef MD_SIM_CROWD_KERNELS_PLACES_H
#define MD_SIM_CROWD_KERNELS_PLACES_H

#include "sim/crowd/kernels/rows.h"

static md_bounds bounds(const md_world *world)
{
    const float *xs = world->rows.x;
    const float *ys = world->rows.y;
    floats low_x = all(xs[0]), high_x = low_x, low_y = all(ys[0]), high_y = low_y;
    for (uint32_t i = 0, count = world->state->rows; i < count; i += MD_LANES) {
        low_x = least(low_x, load(xs + i));
        high_x = greatest(high_x, load(xs + i));
        low_y = least(low_y, load(ys + i));
        high_y = greatest(high_y, load(ys + i));
    }
    return (md_bounds){{-greatest_lane(-low_x), -greatest_lane(-low_y)},
                       {greatest_lane(high_x), greatest_lane(high_y)}};
}

/* As md_grid_index(). */
static inline ints grid_index(floats distance, float per_unit, uint32_t cells)
{
    return to_ints(clamp(distance * per_unit + 1.0f, all(1.0f), all((float)(cells - 2))));
}

static uint32_t locate(md_world *world)
{
    const md_grid grid = world->grid;
    const md_columns rows = world->rows;
    uint32_t *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t i = 0; i < grid.count; i += MD_LANES) {
        ints column = grid_index(load(rows.x + i) - grid.corner.x, grid.per_unit, grid.width);
        ints line = grid_index(load(rows.y + i) - grid.corner.y, grid.per_unit, grid.height);
        store_ints(grid.cells + i, line * (int32_t)grid.width + column);
        store_ints(grid.zone_of + i, ((line >> MD_ZONE_SHIFT) + 1) * (int32_t)grid.zones_across +
                                         (column >> MD_ZONE_SHIFT) + 1);
        ints misfit =
            marked(load_ints(rows.marks + i), MD_MARK_DEAD) | (load(rows.radius + i) > grid.widest);
        listed = append(list, listed, counting_from(i), misfit);
    }
    return without_padding(list, listed, grid.count);
}

static uint32_t find_newcomers(const md_world *world)
{
    const uint32_t *zone_of = world->grid.zone_of;
    const uint8_t *sides = world->rows.side;
    const uint32_t count = world->grid.count;
    uint32_t *list = world->listed;
    list[0] = MD_MAX_PLAYERS;
    uint32_t listed = 1;
    for (uint32_t i = MD_MAX_PLAYERS + 1; i < count; i += MD_LANES) {
        ints differs = (load_ints(zone_of + i) != load_ints(zone_of + i - 1)) |
                       (load_bytes(sides + i) != load_bytes(sides + i - 1));
        listed = append(list, listed, counting_from(i), differs);
    }
    return without_padding(list, listed, count);
}

static inline ints is_among(ints sides, uint64_t wanted)
{
    ints half = pick_ints(sides < 32, (int32_t)(uint32_t)wanted + (ints){0},
                          (int32_t)(uint32_t)(wanted >> 32) + (ints){0});
    return (half >> (sides & 31) & 1) != 0;
}

static void search(const md_grid *grid, const md_search *sought, md_nearby *found)
{
    const md_grid_entries entries = grid->entries;
    const md_search s = *sought;
    const float margin = s.margin + grid->slack;
    const float girth = s.centres ? 0.0f : 1.0f;
    const uint32_t *starts = &grid->starts[(size_t)s.cells.first_line * grid->width];
    uint32_t count = found->count, looks = 0;
    for (uint32_t line = s.cells.first_line; line <= s.cells.last_line; line++) {
        uint32_t begin = starts[s.cells.first_column], end = starts[s.cells.last_column + 1];
        starts += grid->width;
        if (end - begin > s.longest_span) {
            begin += s.choice % (end - begin - MD_SAMPLE + 1);
            end = begin + MD_SAMPLE;
        }
        looks += end - begin;
        do {
            floats dx = magnitude(load(entries.x + begin) - s.middle.x) - s.half.x;
            floats dy = magnitude(load(entries.y + begin) - s.middle.y) - s.half.y;
            dx = greatest(dx, all(0.0f));
            dy = greatest(dy, all(0.0f));
            floats reach = load(entries.radius + begin) * girth + margin;
            ints tags = load_ints(entries.tag + begin), row = tags & MD_TAG_ROW;
            ints match = ~(dx * dx + dy * dy > reach * reach) & (row >= MD_MAX_PLAYERS) &
                         (counting_from(begin) < (int32_t)end);
            if (s.sides != MD_ALL_SIDES)
                match &= is_among(tags >> MD_TAG_SIDE_SHIFT, s.sides);
            count = append(found->rows, count, row, match);
            begin += MD_LANES;
        } while (begin < end);
    }
    found->count = count;
    found->looks += looks;
}

#endif
