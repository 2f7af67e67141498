/* The kernels that move bodies, and keep them in the world and out of its walls (C8, C9, H2). */
#ifndef MD_SIM_CROWD_KERNELS_WALKING_H
#define MD_SIM_CROWD_KERNELS_WALKING_H

#include "sim/crowd/kernels/rows.h"
#include "sim/map/map.h"

#define SLIDE_OFF 2.0f /* units a tick by which a body is eased out of a wall that it overlaps */

/* As md_take_slide(). */
static inline void slide(md_short_vec *knock, ints loose, float share, floats *x, floats *y)
{
    ints packed = load_ints(knock) & loose;
    floats left_x = to_floats(packed >> 16), left_y = to_floats(shift_up(packed, 16) >> 16);
    ints kept_x = to_ints(left_x * (1.0f - share)), kept_y = to_ints(left_y * (1.0f - share));
    store_ints(knock, shift_up(kept_x, 16) | (kept_y & 0xffff));
    *x = (left_x - to_floats(kept_x)) * (1.0f / MD_KNOCK_STEPS);
    *y = (left_y - to_floats(kept_y)) * (1.0f / MD_KNOCK_STEPS);
}

static void walk(md_world *world)
{
    const md_columns rows = world->rows;
    const float *speed_scales = world->speed_scales;
    float *from_xs = world->from_x, *from_ys = world->from_y;
    const md_vec size = world->state->size;
    const float seconds = md_seconds(world->state->time_scale);
    const float haste = md_min(world->state->time_scale, 1.0f);
    const float friction = world->mode->crowd.friction * haste;
    const floats stride = all(md_longest_stride(world));
    for (uint32_t i = MD_MAX_PLAYERS, count = world->state->rows; i < count; i += MD_LANES) {
        ints marks = load_ints(rows.marks + i);
        ints loose = ~marked(marks, MD_MARK_ANCHORED);
        ints shove = load_ints(rows.shove + i);
        /* Without this brake the back of a pack would crush its front into one heap. */
        floats freedom = 1.0f - to_floats(shove & MD_SHOVE_BRAKE) * (1.0f / MD_SHOVE_BRAKE);
        floats walked = load(rows.pace + i) * load(speed_scales + i) * seconds * freedom;
        floats gait = load(rows.gait + i);
        store(rows.gait + i, gait + walked - only(gait >= MD_GAIT_PERIOD, all(MD_GAIT_PERIOD)));

        shove &= loose;
        floats push_x = to_floats(shove >> MD_SHOVE_X_SHIFT);
        floats push_y =
            to_floats(shift_up(shove, MD_SHOVE_X_SHIFT - MD_SHOVE_Y_SHIFT) >> MD_SHOVE_X_SHIFT);
        floats slide_x, slide_y;
        slide(rows.knock + i, loose, friction, &slide_x, &slide_y);

        floats from_x = load(rows.x + i), from_y = load(rows.y + i);
        floats x = from_x + (load(rows.heading_x + i) * walked + push_x * (haste / MD_SHOVE_STEPS) +
                             slide_x);
        floats y = from_y + (load(rows.heading_y + i) * walked + push_y * (haste / MD_SHOVE_STEPS) +
                             slide_y);
        store(from_xs + i, from_x);
        store(from_ys + i, from_y);

        floats radius = load(rows.radius + i);
        floats inset = least(least(x, size.x - x), least(y, size.y - y));
        ints outside = marked(marks, MD_MARK_OUTSIDE) & (inset < radius);
        floats margin = pick(outside, all(-MD_OUTSKIRTS), radius);
        /* Not even the world's edge may move a wide body farther, or it would pass through walls.
         */
        store(rows.x + i,
              clamp(clamp(x, margin, size.x - margin), from_x - stride, from_x + stride));
        store(rows.y + i,
              clamp(clamp(y, margin, size.y - margin), from_y - stride, from_y + stride));
        store_ints(rows.marks + i, set_mark(marks, MD_MARK_OUTSIDE, outside));
    }
}

/* As md_cell_along(). */
static inline ints cell_along(floats distance)
{
    floats cells = distance / MD_CELL;
    ints whole = to_ints(cells);
    return whole + (cells < to_floats(whole));
}

/* As md_cell_index(), for one axis. */
static inline ints within_ring(ints cell, int32_t cells)
{
    return to_ints(clamp(to_floats(cell + 1), all(0.0f), all((float)(cells + 1))));
}

static uint32_t find_rough(md_world *world)
{
    const md_columns rows = world->rows;
    const md_map *map = &world->map;
    const float *from_x = world->from_x, *from_y = world->from_y;
    const md_edges *edges = map->edges;
    const int32_t width = map->width, height = map->height;
    const uint32_t count = world->state->rows;
    uint32_t *blocking = world->blocking, *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t first = MD_MAX_PLAYERS; first < count; first += BATCH) {
        uint32_t cells[BATCH], crossed[BATCH];
        uint32_t size = 0;
        for (uint32_t i = first; size < BATCH && i < count; i += MD_LANES, size += MD_LANES) {
            ints column = cell_along(load(rows.x + i)), line = cell_along(load(rows.y + i));
            store_ints(cells + size,
                       within_ring(line, height) * (width + 2) + within_ring(column, width));
            ints off_map = ((uints)(column + 1) > (uint32_t)width + 1) |
                           ((uints)(line + 1) > (uint32_t)height + 1);
            store_ints(crossed + size, (column != cell_along(load(from_x + i))) |
                                           (line != cell_along(load(from_y + i))) | off_map);
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < size; i++)
            cells[i] = edges[cells[i]];
        for (uint32_t i = 0; i < size; i += MD_LANES) {
            ints rough = load_ints(cells + i) & MD_ROUGH_ANY;
            ints walls = load_ints(cells + i) >> MD_EDGES_WALLS_SHIFT;
            store_ints(blocking + first + i, walls);
            listed = append(list, listed, counting_from(first + i),
                            (rough != walls) | ((rough != 0) & load_ints(crossed + i)));
        }
    }
    return without_padding(list, listed, count);
}

/* How far circles must move to clear the cells round those that their centres are in. Each is
 * narrower than a cell, so only the three toward the nearest corner can touch it. */
static inline void way_out(floats *x, floats *y, floats radius, ints blocking)
{
    floats off_x = *x - (to_floats(cell_along(*x)) + 0.5f) * MD_CELL;
    floats off_y = *y - (to_floats(cell_along(*y)) + 0.5f) * MD_CELL;
    ints west = off_x < 0.0f, north = off_y < 0.0f;
    ints side = MD_ROUGH_EAST ^ (west & (MD_ROUGH_EAST ^ MD_ROUGH_WEST));
    ints end = MD_ROUGH_SOUTH ^ (north & (MD_ROUGH_SOUTH ^ MD_ROUGH_NORTH));
    ints corners = ((MD_ROUGH_SOUTH_EAST | MD_ROUGH_NORTH_EAST) ^ (west & MD_ROUGH_CORNERS)) &
                   ((MD_ROUGH_SOUTH_EAST | MD_ROUGH_SOUTH_WEST) ^ (north & MD_ROUGH_CORNERS));
    ints cornered = (blocking & (side | end | corners)) == corners;

    floats gap_x = greatest(MD_CELL * 0.5f - magnitude(off_x), all(MD_HAIR));
    floats gap_y = greatest(MD_CELL * 0.5f - magnitude(off_y), all(MD_HAIR));
    floats round_corner = only(cornered, greatest(radius / length(gap_x, gap_y) - 1.0f, all(0.0f)));
    floats out_x =
        only((blocking & side) != 0, greatest(radius - gap_x, all(0.0f))) + gap_x * round_corner;
    floats out_y =
        only((blocking & end) != 0, greatest(radius - gap_y, all(0.0f))) + gap_y * round_corner;
    *x = pick(west, out_x, -out_x);
    *y = pick(north, out_y, -out_y);
}

static void ease_off_walls(md_world *world, uint32_t first, uint32_t end)
{
    const md_columns rows = world->rows;
    const float *from_x = world->from_x, *from_y = world->from_y;
    const uint32_t *blocking = world->blocking;
    for (uint32_t i = first; i < end; i += MD_LANES) {
        ints marks = load_ints(rows.marks + i);
        ints eased = (counting_from(i) < (int32_t)end) & ~marked(marks, MD_MARK_ANCHORED);
        ints blocked = load_ints(blocking + i) & eased;
        if (!lanes_set(blocked != 0))
            continue;
        floats x = load(rows.x + i), y = load(rows.y + i);
        floats out_x = x, out_y = y;
        way_out(&out_x, &out_y, least(load(rows.radius + i), all(MD_WALL_RADIUS)), blocked);
        floats most = magnitude(x - load(from_x + i)) + magnitude(y - load(from_y + i)) + SLIDE_OFF;
        floats to_x = pick(blocked != 0, x + clamp(out_x, -most, most), x);
        floats to_y = pick(blocked != 0, y + clamp(out_y, -most, most), y);
        store(rows.x + i, to_x);
        store(rows.y + i, to_y);
        store_ints(rows.marks + i, marks | (((to_x != x) | (to_y != y)) & MD_MARK_BUMPED));
    }
}

static float measure_steps(md_world *world)
{
    const md_columns rows = world->rows;
    const float *from_x = world->from_x, *from_y = world->from_y;
    floats longest = {0};
    for (uint32_t i = MD_MAX_PLAYERS, count = world->state->rows; i < count; i += MD_LANES) {
        floats x = load(rows.x + i) - load(from_x + i), y = load(rows.y + i) - load(from_y + i);
        store(rows.step_x + i, x);
        store(rows.step_y + i, y);
        longest = greatest(longest, only(counting_from(i) < (int32_t)count, x * x + y * y));
    }
    return md_sqrt(greatest_lane(longest));
}

#endif
