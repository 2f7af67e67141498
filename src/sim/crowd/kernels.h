/* The passes over every creature, as arithmetic on several at once.
 *
 * kernels.c is compiled once for any processor and once for AVX2, and both give the same bits: no
 * result sums across lanes or uses an approximate instruction. A kernel applies no rule that has
 * side effects; it lists the rows that need one. Each may touch MD_PADDING rows past the last. */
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
} md_box;

typedef struct md_kernels {
    const char *name;
    /* The box round the centres of all rows. */
    md_box (*bounds)(const md_world *world);
    /* Fills the grid's `cells` and `zone_of`. */
    void (*locate)(md_world *world);
    /* Lists the rows that are dead, or wider than the grid's `widest`. */
    uint32_t (*find_misfits)(md_world *world);
    /* Lists the rows that have a mark. */
    uint32_t (*find_marked)(md_world *world, int32_t mark);
    /* Finds the rows of targets that are living players, marks as new those whose turn it is to
     * search, and lists them with all whose target is anyone else. */
    uint32_t (*follow_targets)(md_world *world);
    /* Runs the stop-and-go timers, and lists the rows that `steer` cannot handle alone. */
    uint32_t (*pace_pauses)(md_world *world);
    /* Finds each target point, and turns toward it (C5, C7). */
    void (*steer)(md_world *world);
    /* Sums the pushes and overlaps between bodies that fit a cell (C14). */
    void (*separate)(md_world *world, uint32_t first_entry, uint32_t end);
    /* Walking, pushes, knock-back and bounds (C8, C9). Returns the longest step along an axis. */
    float (*move)(md_world *world);
    /* Lists the rows that are near a wall, a change of height or a liquid. */
    uint32_t (*find_rough)(md_world *world);
    /* Runs the attack timers, and lists the rows that may be near enough to bite or shoot. */
    uint32_t (*engage)(md_world *world);
} md_kernels;

extern const md_kernels md_kernels_portable, md_kernels_avx2;

#endif
