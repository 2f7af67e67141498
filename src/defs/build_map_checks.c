/* The faults of a map that no single cell shows. */
#include "defs/build.h"

#define SIDES 4

/* A flood over a map's cells, each of which it takes up once. */
typedef struct {
    const md_level_def *level;
    bool *seen;
    uint32_t *stack;
    uint32_t depth;
} flood;

static uint32_t cell_count(const md_level_def *level)
{
    return level->width * level->height;
}

static const md_legend_entry *entry_at(const md_level_def *level, uint32_t cell)
{
    return &level->legend.items[level->cells[cell]];
}

static flood new_flood(const md_map_source *map)
{
    return (flood){
        .level = map->level,
        .seen = md_arena_alloc(map->scratch, cell_count(map->level), sizeof(bool)),
        .stack = md_arena_alloc(map->scratch, cell_count(map->level), sizeof(uint32_t)),
    };
}

static void reach(flood *f, uint32_t cell)
{
    if (!f->seen[cell])
        f->stack[f->depth++] = cell;
    f->seen[cell] = true;
}

/* At the map's edge, the cell itself. */
static uint32_t beside(const md_level_def *level, uint32_t cell, uint32_t side)
{
    uint32_t x = cell % level->width;
    uint32_t y = cell / level->width;
    const uint32_t cells[SIDES] = {x > 0 ? cell - 1 : cell, x + 1 < level->width ? cell + 1 : cell,
                                   y > 0 ? cell - level->width : cell,
                                   y + 1 < level->height ? cell + level->width : cell};
    return cells[side];
}

static void flood_patch(flood *f, uint32_t first)
{
    md_ref area = entry_at(f->level, first)->area;
    for (reach(f, first); f->depth > 0;) {
        uint32_t cell = f->stack[--f->depth];
        for (uint32_t side = 0; side < SIDES; side++)
            if (entry_at(f->level, beside(f->level, cell, side))->area == area)
                reach(f, beside(f->level, cell, side));
    }
}

static void check_counts(const md_map_source *map)
{
    md_errors *errors = map->builder->errors;
    flood patch = new_flood(map);
    uint32_t patches = 0;
    uint32_t items = 0;
    bool has_floor = false;
    for (uint32_t cell = 0; cell < cell_count(map->level); cell++) {
        const md_legend_entry *entry = entry_at(map->level, cell);
        has_floor |= !map->builder->defs->tiles[entry->tile].wall;
        if (entry->item && ++items == MD_MAX_PLACED_ITEMS + 1) {
            md_map_fault(map, cell, "this item is one too many");
            md_error_fix(errors, "A map can place %d items.", MD_MAX_PLACED_ITEMS);
        }
        if (!entry->area || patch.seen[cell])
            continue;
        flood_patch(&patch, cell);
        if (++patches == MD_MAX_FIXTURES + 1) {
            md_map_fault(map, cell, "this patch of an area is one too many");
            md_error_fix(errors, "A map can have %d. Cells that share a side count as one.",
                         MD_MAX_FIXTURES);
        }
    }
    if (!has_floor) {
        md_build_error(map->builder, (md_site){map->value, NULL}, "its map is all walls");
        md_error_fix(errors, "Leave a cell for the players to stand in.");
    }
}

/* Players' way from their start, as they gather keys. It gives them the benefit of every doubt:
 * heights are no obstacle, nor is a door that a rule can open or whose key may come from elsewhere.
 */
typedef struct {
    const md_builder *builder;
    flood flood;
    bool lacks[MD_MAX_ROWS + 1]; /* by item */
    /* By key, the door cells that wait for it, as lists linked by cell + 1. */
    uint32_t first_waiting[MD_MAX_ROWS + 1];
    uint32_t *next_waiting;
} tour;

/* 0 if the cell needs none that the players lack. */
static md_ref missing_key(const tour *t, const md_legend_entry *entry)
{
    const md_area_def *area = &t->builder->defs->areas[entry->area];
    bool locked = area->kind == MD_AREA_DOOR && !t->builder->operated[entry->area];
    return locked && t->lacks[area->key] ? area->key : 0;
}

static void take_key(tour *t, md_ref key)
{
    t->lacks[key] = false;
    for (uint32_t link = t->first_waiting[key]; link; link = t->next_waiting[link - 1])
        t->flood.stack[t->flood.depth++] = link - 1;
    t->first_waiting[key] = 0;
}

static void visit(tour *t, uint32_t cell)
{
    const md_legend_entry *entry = entry_at(t->flood.level, cell);
    md_ref key = missing_key(t, entry);
    if (key) {
        t->next_waiting[cell] = t->first_waiting[key];
        t->first_waiting[key] = cell + 1;
    } else if (!t->builder->defs->tiles[entry->tile].wall) {
        take_key(t, entry->item);
        for (uint32_t side = 0; side < SIDES; side++)
            reach(&t->flood, beside(t->flood.level, cell, side));
    }
}

static void start_tour(tour *t)
{
    const md_level_def *level = t->flood.level;
    for (uint32_t cell = 0; cell < cell_count(level); cell++) {
        const md_legend_entry *entry = entry_at(level, cell);
        t->lacks[entry->item] = entry->item && !t->builder->handed_out[entry->item];
        if (entry->start)
            reach(&t->flood, cell);
    }
    if (t->flood.depth == 0)
        reach(&t->flood, level->height / 2 * level->width + level->width / 2);
}

static void check_keys(const md_map_source *map)
{
    const md_level_def *level = map->level;
    tour *t = md_arena_alloc(map->scratch, 1, sizeof *t);
    t->builder = map->builder;
    t->flood = new_flood(map);
    t->next_waiting = md_arena_alloc(map->scratch, cell_count(level), sizeof(uint32_t));
    for (start_tour(t); t->flood.depth > 0;)
        visit(t, t->flood.stack[--t->flood.depth]);

    for (uint32_t cell = 0; cell < cell_count(level); cell++) {
        md_ref key = entry_at(level, cell)->item;
        if (!t->first_waiting[key])
            continue;
        t->first_waiting[key] = 0;
        md_warning_at(map->builder->errors, md_map_origin(map, cell / level->width),
                      "level \"%s\": map row %u, column %u: players come to a door that needs the "
                      "key \"%s\", and cannot reach it here",
                      level->id, cell / level->width + 1, cell % level->width + 1,
                      map->builder->defs->items[key].id);
        md_error_fix(map->builder->errors, "Move the key to their side of the door.");
    }
}

void md_check_map(const md_map_source *map)
{
    check_counts(map);
    check_keys(map);
}
