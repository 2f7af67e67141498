/* What the kernels share: marks, and lists of rows. */
#ifndef MD_SIM_CROWD_KERNELS_ROWS_H
#define MD_SIM_CROWD_KERNELS_ROWS_H

#include "sim/crowd/kernels.h"
#include "sim/crowd/kernels/lanes.h"

/* Long work is several short passes, as one long one would wait on its own results. They take this
 * many rows at a time, which stay in the nearest cache. */
#define BATCH 256

static inline ints marked(ints marks, int32_t mark)
{
    return (marks & mark) != 0;
}

static inline ints set_mark(ints marks, int32_t mark, ints where)
{
    return (marks & ~mark) | (where & mark);
}

/* The length of a list of rows, in order, without any padding that got into it. */
static inline uint32_t without_padding(const uint32_t *list, uint32_t length, uint32_t rows)
{
    while (length && list[length - 1] >= rows)
        length--;
    return length;
}

static uint32_t find_marked(const md_world *world, int32_t mark)
{
    const uint32_t *marks = world->rows.marks;
    const uint32_t count = world->state->rows;
    uint32_t *list = world->listed;
    uint32_t listed = 0;
    for (uint32_t i = 0; i < count; i += MD_LANES)
        listed = append(list, listed, counting_from(i), marked(load_ints(marks + i), mark));
    return without_padding(list, listed, count);
}

#endif
