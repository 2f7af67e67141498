#include "defs/flood.h"

#include <string.h>

uint32_t md_cell_beside(const md_level_def *level, uint32_t cell, uint32_t side)
{
    uint32_t x = cell % level->width;
    uint32_t y = cell / level->width;
    const uint32_t cells[MD_SIDES] = {
        x > 0 ? cell - 1 : cell, x + 1 < level->width ? cell + 1 : cell,
        y > 0 ? cell - level->width : cell, y + 1 < level->height ? cell + level->width : cell};
    return cells[side];
}

md_flood md_flood_create(const md_level_def *level, md_arena *arena)
{
    uint32_t cells = md_cell_count(level);
    md_flood flood = {
        .level = level,
        .order = md_arena_alloc(arena, cells, sizeof(uint32_t)),
        .from = md_arena_alloc(arena, cells, sizeof(uint32_t)),
        .shore = md_arena_alloc(arena, cells, sizeof(uint32_t)),
    };
    memset(flood.from, 0xff, cells * sizeof(uint32_t));
    return flood;
}

void md_flood_clear(md_flood *flood)
{
    for (uint32_t i = 0; i < flood->count; i++)
        flood->from[flood->order[i]] = MD_NO_CELL;
    flood->count = flood->spread = flood->shore_count = 0;
}

static void take(md_flood *flood, uint32_t cell, uint32_t from)
{
    flood->from[cell] = from;
    flood->order[flood->count++] = cell;
}

void md_flood_add(md_flood *flood, uint32_t cell)
{
    if (!md_flood_has(flood, cell))
        take(flood, cell, cell);
}

static void spread_from(md_flood *flood, uint32_t cell, md_passage *passes, const void *user)
{
    bool stopped = false;
    for (uint32_t side = 0; side < MD_SIDES; side++) {
        uint32_t next = md_cell_beside(flood->level, cell, side);
        if (md_flood_has(flood, next))
            continue;
        if (passes(user, cell, next))
            take(flood, next, cell);
        else
            stopped = true;
    }
    if (stopped)
        flood->shore[flood->shore_count++] = cell;
}

void md_flood_spread(md_flood *flood, md_passage *passes, const void *user)
{
    uint32_t earlier = flood->shore_count;
    flood->shore_count = 0;
    for (uint32_t i = 0; i < earlier; i++)
        spread_from(flood, flood->shore[i], passes, user);
    while (flood->spread < flood->count)
        spread_from(flood, flood->order[flood->spread++], passes, user);
}

static bool shares_area(const void *level, uint32_t from, uint32_t to)
{
    return md_entry_at(level, from)->area == md_entry_at(level, to)->area;
}

void md_flood_patch(md_flood *flood, uint32_t cell)
{
    flood->shore_count = 0;
    md_flood_add(flood, cell);
    md_flood_spread(flood, shares_area, flood->level);
}
