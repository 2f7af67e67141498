/* A flood over a map's cells, from side to side, that can go on when what stopped it gives way. */
#ifndef MD_DEFS_FLOOD_H
#define MD_DEFS_FLOOD_H

#include "core/arena.h"
#include "defs/levels.h"

#define MD_SIDES 4
#define MD_NO_CELL UINT32_MAX

typedef struct {
    const md_level_def *level;
    uint32_t *order; /* the cells that it holds, as they came */
    uint32_t count;
    uint32_t spread; /* how many of those it has spread from */
    uint32_t *from;  /* by cell: where it came from, itself for a source, or MD_NO_CELL */
    uint32_t *shore; /* cells beside one that it was kept from */
    uint32_t shore_count;
} md_flood;

/* Whether a flood may pass from a cell to its neighbour. */
typedef bool md_passage(const void *user, uint32_t from, uint32_t to);

static inline uint32_t md_cell_count(const md_level_def *level)
{
    return level->width * level->height;
}

static inline const md_legend_entry *md_entry_at(const md_level_def *level, uint32_t cell)
{
    return &level->legend.items[level->cells[cell]];
}

static inline bool md_flood_has(const md_flood *flood, uint32_t cell)
{
    return flood->from[cell] != MD_NO_CELL;
}

/* At the map's edge, the cell itself. */
uint32_t md_cell_beside(const md_level_def *level, uint32_t cell, uint32_t side);

md_flood md_flood_create(const md_level_def *level, md_arena *arena);
void md_flood_clear(md_flood *flood);
/* Adds a source, unless it holds that cell already. */
void md_flood_add(md_flood *flood, uint32_t cell);
void md_flood_spread(md_flood *flood, md_passage *passes, const void *user);
/* Adds the connected cells of the area that `cell` is in, and no others. */
void md_flood_patch(md_flood *flood, uint32_t cell);

#endif
