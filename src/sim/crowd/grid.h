/* A uniform grid over the bodies, made by a counting sort at the start of each tick. */
#ifndef MD_SIM_CROWD_GRID_H
#define MD_SIM_CROWD_GRID_H

#include "core/maths.h"

/* The bodies as they were when the grid was made, in the order of their cells. The radius of the
 * dead and of giants is MD_NO_RADIUS. */
typedef struct {
    float *x, *y, *radius;
    uint32_t *tag; /* a side above a row */
} md_grid_entries;

#define MD_TAG_SIDE_SHIFT 24
#define MD_TAG_ROW ((1 << MD_TAG_SIDE_SHIFT) - 1)
/* It fails every comparison, so separation finds no overlap with it and a search no gap. */
#define MD_NO_RADIUS __builtin_nanf("")

#define MD_ZONE_SHIFT 2 /* a zone is a square block of cells, 1 << this along a side */
#define MD_ZONE_RINGS 2

typedef struct {
    uint32_t count; /* rows below this are in the grid; later ones are newer than it */
    md_vec corner;
    float cell_size, per_unit; /* the second is the inverse of the first */
    uint32_t width, height;    /* in cells, with an empty border of one */
    uint32_t cell_capacity;
    uint32_t *starts;           /* each cell's first entry, and one past the last cell's */
    uint32_t *cells, *entry_of; /* by row */
    md_grid_entries entries;
    uint32_t *giants; /* the entries of bodies too wide for a cell */
    uint32_t giant_count;

    float widest;         /* a body with a larger radius is a giant */
    float largest_radius; /* of all */
    float slack;          /* the farthest that any has moved since */

    uint32_t zones_across; /* with an empty border of one */
    uint32_t *zone_of;     /* by row */
    /* By zone, a bit for each side that is within no, one or two zones of it. Players are left out:
     * a search looks at them directly. */
    uint64_t *sides_within[1 + MD_ZONE_RINGS];
    uint64_t crowd_sides; /* those that are anywhere */
    uint64_t turncoats;   /* those that a body has joined since, wherever it is */
} md_grid;

/* Until the next build, searches look at every body. */
static inline void md_grid_void(md_grid *grid)
{
    grid->count = 0;
}

/* For a row whose statuses have given it that side, or that radius. */
void md_grid_note_side(md_grid *grid, uint32_t row, uint8_t side);
void md_grid_note_radius(md_grid *grid, uint32_t row, float radius);

/* The column or line of cells at a distance from the corner, kept within `cells`. */
static inline uint32_t md_grid_index(const md_grid *grid, float distance, uint32_t cells)
{
    return (uint32_t)(int32_t)md_clamp(distance * grid->per_unit + 1.0f, 1.0f,
                                       (float)(int32_t)(cells - 2));
}

typedef struct {
    uint32_t first_line, last_line, first_column, last_column;
} md_cell_range;

#define MD_ALL_SIDES UINT64_MAX
#define MD_SAMPLE 32

/* For the bodies that come within `margin` of a box. */
typedef struct {
    md_vec middle, half;
    float margin;
    bool centres;   /* must come that near, and not just their circles */
    uint64_t sides; /* a bit for each that is sought */
    md_cell_range cells;
    /* Of a line of cells that holds more than this, it looks at MD_SAMPLE that `choice` picks. */
    uint32_t longest_span, choice;
} md_search;

/* Rows in no particular order: all that were sought, and some that only came close. The dead are
 * among them. Valid until the next search. */
typedef struct {
    uint32_t *rows;
    uint32_t count;
    uint32_t looks; /* how many it took to find them */
} md_nearby;

#endif
