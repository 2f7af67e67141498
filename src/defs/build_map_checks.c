/* The faults of a map that no single cell shows. */
#include "defs/build.h"

#include "defs/flood.h"

void md_check_map(const md_map_source *map)
{
    md_errors *errors = map->builder->errors;
    md_flood patch = md_flood_create(map->level, map->scratch);
    uint32_t patches = 0;
    uint32_t items = 0;
    bool has_floor = false;
    for (uint32_t cell = 0; cell < md_cell_count(map->level); cell++) {
        const md_legend_entry *entry = md_entry_at(map->level, cell);
        has_floor |= !map->builder->defs->tiles[entry->tile].wall;
        if (entry->item && ++items == MD_MAX_PLACED_ITEMS + 1) {
            md_map_fault(map, cell, "this item is one too many");
            md_error_fix(errors, "A map can place %d items.", MD_MAX_PLACED_ITEMS);
        }
        if (!entry->area || md_flood_has(&patch, cell))
            continue;
        md_flood_patch(&patch, cell);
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
