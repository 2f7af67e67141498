/* The passes over every creature, as arithmetic on several at once.
 *
 * The folder `kernels` is compiled once for any processor, and again for AVX2 and for AVX-512. All
 * give the same bits: no result depends on the width of a vector or uses an approximate
 * instruction. A kernel applies no rule that has side effects; it lists the rows that need one, in
 * the world's `listed`, and returns how many. Each may touch MD_PADDING rows past the last. */
#ifndef MD_SIM_CROWD_KERNELS_H
#define MD_SIM_CROWD_KERNELS_H

#include "sim/internal.h"

/* The space that separation keeps between two circles. */
#define MD_CROWD_GAP 1.0f
/* Separation sees a body up to this far from where it is, so that those on one point part. */
#define MD_CROWD_NUDGE (1.0f / 32.0f)
#define MD_TICKS_BETWEEN_SEARCHES 16

typedef struct {
    md_vec low, high;
} md_bounds;

/* The rows whose steering has a timer that runs, and those whose steering has a link. */
typedef struct {
    uint32_t *holders, holder_count;
    uint32_t *followers, follower_count;
} md_steerers;

typedef struct md_kernels {
    /* Lists the rows that have a mark. */
    uint32_t (*find_marked)(const md_world *world, int32_t mark);

    /* The box round the centres of all rows. */
    md_bounds (*bounds)(const md_world *world);
    /* Fills the grid's `cells` and `zone_of`, and lists the dead and those wider than `widest`. */
    uint32_t (*locate)(md_world *world);
    /* Lists the creatures that differ from the row before in zone or side. */
    uint32_t (*find_newcomers)(const md_world *world);
    /* Adds the creatures that may be what is sought. */
    void (*search)(const md_grid *grid, const md_search *sought, md_nearby *found);

    /* Finds the rows of targets that are living players, marks as new those whose turn it is to
     * search, and lists all whose target is anyone else. */
    uint32_t (*follow_players)(md_world *world);
    /* Runs the stop-and-go timers, and adds to the lists the rows that `steer` needs help with. */
    void (*pace_pauses)(md_world *world, md_steerers *lists);
    /* Finds each target point, and turns toward it (C5, C7). */
    void (*steer)(md_world *world);
    /* Runs the attack timers, and lists the rows that are ready, and may be near enough, to attack.
     */
    uint32_t (*engage)(md_world *world);

    /* Fills `pushes` for some entries of the grid, from the bodies that fit a cell (C14). */
    void (*sum_pushes)(md_world *world, uint32_t first_entry, uint32_t end);
    /* Makes those sums the shoves of their rows. */
    void (*keep_pushes)(md_world *world, uint32_t first_entry, uint32_t end);

    /* Walking, shoves, knock-back and bounds (C8, C9). */
    void (*walk)(md_world *world);
    /* Fills `blocking` with the walls round each row, and lists those with more to look at. */
    uint32_t (*find_rough)(md_world *world);
    /* Moves some rows clear of what is `blocking` them. */
    void (*ease_off_walls)(md_world *world, uint32_t first_row, uint32_t end);
    /* Fills the creatures' steps, and returns the longest. */
    float (*measure_steps)(md_world *world);
} md_kernels;

extern const md_kernels md_kernels_portable, md_kernels_avx2, md_kernels_avx512;

#endif
