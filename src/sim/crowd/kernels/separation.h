/* The kernels that keep bodies apart (C14).
 *
 * Up to BLOCK bodies that are neighbours in the grid's order are run against the three lines of
 * cells round them. Each has two lanes, one for the even entries and one for the odd, and the block
 * is the same size whatever the width of a vector. So every build makes the same sums. */
#ifndef MD_SIM_CROWD_KERNELS_SEPARATION_H
#define MD_SIM_CROWD_KERNELS_SEPARATION_H

#include "sim/crowd/kernels/rows.h"

#define BLOCK 8
#define LONGEST_SPAN 48u

typedef struct {
    uint32_t first, count; /* entries */
    uint32_t begin[3], end[3];
} block;

static inline uint32_t even(uint32_t number)
{
    return number & ~1u;
}

static inline bool find_spans(const md_grid *grid, block *b)
{
    uint32_t first_cell = grid->cells[grid->entries.tag[b->first] & MD_TAG_ROW];
    uint32_t last_cell = grid->cells[grid->entries.tag[b->first + b->count - 1] & MD_TAG_ROW];
    uint32_t covered = 0, longest = 0;
    for (uint32_t line = 0; line < 3; line++) {
        uint32_t shift = line * grid->width - grid->width;
        b->begin[line] = md_max_u32(even(grid->starts[first_cell + shift - 1]), covered);
        b->end[line] = covered = even(grid->starts[last_cell + shift + 2] + 1);
        longest = md_max_u32(longest, b->end[line] - b->begin[line]);
    }
    return longest <= LONGEST_SPAN;
}

/* For a block that is all in one cell, as in a pile: keeps the part nearest to it in order. */
static void cut_spans(block *b)
{
    for (uint32_t line = 0; line < 3; line++) {
        if (b->end[line] - b->begin[line] <= LONGEST_SPAN)
            continue;
        bool own = b->first < b->end[line] && b->first + b->count > b->begin[line];
        uint32_t middle = own ? b->first + b->count / 2 : (b->begin[line] + b->end[line]) / 2;
        uint32_t begin = md_max_u32(middle, b->begin[line] + LONGEST_SPAN / 2) - LONGEST_SPAN / 2;
        b->begin[line] = md_min_u32(even(begin), b->end[line] - LONGEST_SPAN);
        b->end[line] = b->begin[line] + LONGEST_SPAN;
    }
}

/* A block that reaches over too many bodies is halved. */
static inline block block_at(const md_grid *grid, uint32_t first, uint32_t end)
{
    block b = {.first = first, .count = md_min_u32(BLOCK, end - first)};
    while (!find_spans(grid, &b)) {
        if (first + b.count <=
            grid->starts[grid->cells[grid->entries.tag[first] & MD_TAG_ROW] + 1]) {
            cut_spans(&b);
            break;
        }
        b.count = (b.count + 1) / 2;
    }
    return b;
}

/* How hard two bodies that far apart push each other, for each unit of that distance. */
static inline floats weigh(floats dx, floats dy, floats reach)
{
    return greatest(reach * reach / (dx * dx + dy * dy + 1.0f) - 1.0f, all(0.0f));
}

/* A hair's breadth, different for each entry, so that bodies on one point part. */
static inline floats nudge(ints entry, uint32_t shift)
{
    ints scrambled = (ints)((uints)(entry + 1) * 0x9e3779b1u);
    return to_floats(shift_up(scrambled, shift) >> 24) * (MD_CROWD_NUDGE / 128.0f);
}

static inline void sum_lanes(const md_grid_entries *entries, const md_pushes *sums, const block *b,
                             uint32_t own)
{
    ints entry = (counting_from(0) >> 1) + (int32_t)own;
    floats x = load_doubled(entries->x + own) + nudge(entry, 0);
    floats y = load_doubled(entries->y + own) + nudge(entry, 8);
    floats radius = load_doubled(entries->radius + own) + MD_CROWD_GAP;

    /* Each will meet itself among its neighbours, so the sums start at minus that. */
    floats hair_x = x - load_doubled(entries->x + own), hair_y = y - load_doubled(entries->y + own);
    floats overlap = -only(((entry ^ counting_from(0)) & 1) == 0,
                           weigh(hair_x, hair_y, radius + load_doubled(entries->radius + own)));
    floats push_x = hair_x * overlap, push_y = hair_y * overlap;
#pragma GCC unroll 3
    for (uint32_t line = 0; line < 3; line++) {
        for (size_t other = b->begin[line]; other < b->end[line]; other += 2) {
            floats dx = x - load_pair(entries->x + other), dy = y - load_pair(entries->y + other);
            floats weight = weigh(dx, dy, radius + load_pair(entries->radius + other));
            push_x += dx * weight;
            push_y += dy * weight;
            overlap += weight;
        }
    }
    store_pair_sums(sums->x + own, push_x);
    store_pair_sums(sums->y + own, push_y);
    store_pair_sums(sums->overlap + own, overlap);
}

static void sum_pushes(md_world *world, uint32_t first, uint32_t end)
{
    const md_grid grid = world->grid;
    const md_pushes sums = world->pushes;
    while (first < end) {
        block b = block_at(&grid, first, end);
        for (uint32_t own = 0; own < b.count; own += MD_LANES / 2)
            sum_lanes(&grid.entries, &sums, &b, first + own);
        first += b.count;
    }
}

static void keep_pushes(md_world *world, uint32_t first, uint32_t end)
{
    const md_crowd_def crowd = world->mode->crowd;
    const md_pushes sums = world->pushes;
    const uint32_t *tags = world->grid.entries.tag;
    md_shove *shoves = world->rows.shove;
    for (; first < end; first += BATCH) {
        md_shove packed[BATCH];
        uint32_t count = md_min_u32(BATCH, end - first);
        for (uint32_t i = 0; i < count; i += MD_LANES) {
            floats x = load(sums.x + first + i), y = load(sums.y + first + i);
            floats scale =
                MD_SHOVE_STEPS *
                least(crowd.max_push / greatest(length(x, y), all(1e-6f)), all(crowd.push));
            floats brake =
                clamp(load(sums.overlap + first + i) * crowd.brake, all(0.0f), all(1.0f));
            store_ints(packed + i, shift_up(to_ints(x * scale), MD_SHOVE_X_SHIFT) |
                                       (to_ints(y * scale) & MD_SHOVE_AXIS) << MD_SHOVE_Y_SHIFT |
                                       to_ints(brake * (float)MD_SHOVE_BRAKE));
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            shoves[tags[first + i] & MD_TAG_ROW] = packed[i];
    }
}

#endif
