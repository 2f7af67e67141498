/* A uniform grid over the bodies, made by a counting sort at the start of each tick. */
#ifndef MD_SIM_CROWD_GRID_H
#define MD_SIM_CROWD_GRID_H

#include "core/maths.h"

/* A body as it was when the grid was made. The dead, and giants, are points at MD_NOWHERE, so the
 * kernels leave them alone. */
typedef struct {
    float x, y;
    float radius;
    uint32_t row;
} md_grid_entry;

#define MD_NOWHERE (-1e9f)
#define MD_ZONE_CELLS 4 /* along the side of a zone */

typedef struct {
    uint32_t count; /* rows below this are in the grid; later ones are newer than it */
    md_vec corner;
    float cell_size, per_unit; /* the second is the inverse of the first */
    uint32_t width, height;    /* in cells, with an empty border of one */
    uint32_t cell_capacity;
    uint32_t *starts;       /* each cell's first entry, and one past the last cell's */
    uint32_t *cells;        /* by row */
    md_grid_entry *entries; /* by cell, then by row */
    uint32_t *giants;       /* the rows of bodies too wide for a cell */
    uint32_t giant_count;

    /* A search must look this much farther, for bodies are wide and have since moved. */
    float largest_radius, longest_step;
    float widest; /* a body with a larger radius is a giant */

    /* A zone is a square block of cells. */
    uint32_t zones_across;
    uint32_t *zone_of;    /* by row */
    uint64_t *zones;      /* a bit for each side that is in it */
    uint64_t crowd_sides; /* those of all bodies but the players */
} md_grid;

/* Until the next build, searches look at every body. */
static inline void md_grid_void(md_grid *grid)
{
    grid->count = 0;
}

/* For a row in the grid whose statuses have given it another side. */
static inline void md_grid_note_side(md_grid *grid, uint32_t row, uint8_t side)
{
    grid->crowd_sides |= (uint64_t)1 << side;
    grid->zones[grid->zone_of[row]] |= (uint64_t)1 << side;
}

/* The column or line of cells at a distance from the corner, kept within `cells`. */
static inline uint32_t md_grid_index(const md_grid *grid, float distance, uint32_t cells)
{
    return (uint32_t)(int32_t)md_clamp(distance * grid->per_unit + 1.0f, 1.0f,
                                       (float)(int32_t)(cells - 2));
}

#endif
