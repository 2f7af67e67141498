/* A level's legend, which must be sound before its map can be read. */
#include "defs/build.h"

#include "core/utf8.h"

#include <string.h>

static void fault(md_builder *builder, const md_value *source, const md_legend_entry *entry,
                  const char *what, const char *fix)
{
    if (source->place)
        md_build_error(builder, (md_site){source, NULL}, "%s", what);
    else
        md_build_error(builder, (md_site){source, NULL}, "the sign \"%.16s\" %s", entry->sign,
                       what);
    md_error_fix(builder->errors, "%s", fix);
}

static void check_sign(md_builder *builder, const md_value *source, const md_level_def *level,
                       const md_legend_entry *entry)
{
    const char *rest = entry->sign;
    uint32_t code = *rest ? md_utf8_next(&rest) : 0;
    if (code <= ' ' || *rest) {
        fault(builder, source, entry, "is not one visible character",
              "Use one letter, digit or other mark for each sign.");
        return;
    }
    for (const md_legend_entry *other = level->legend.items; other < entry; other++) {
        if (strcmp(other->sign, entry->sign) == 0) {
            fault(builder, source, entry, "is in the legend twice",
                  "Give one of them another sign, or join the two entries.");
            return;
        }
    }
}

static void check_meaning(md_builder *builder, const md_value *source, const md_level_def *level,
                          const md_legend_entry *entry)
{
    const md_defs *defs = builder->defs;
    bool wall = defs->tiles[entry->tile].wall;
    bool places = entry->creature || entry->item || entry->start;
    md_area_kind kind = defs->areas[entry->area].kind;
    if (wall && (places || kind != MD_AREA_PLAIN))
        fault(builder, source, entry,
              entry->creature ? "puts a creature in a wall"
              : entry->item   ? "puts an item in a wall"
              : entry->start  ? "starts the players in a wall"
                              : "puts a door or lift in a wall",
              source->place
                  ? "Move it, or paint a floor under it."
                  : "Give it a `tile` that is no wall. With none it has the first entry's.");
    else if (places && kind == MD_AREA_DOOR)
        fault(builder, source, entry, "puts something in a shut door",
              "Place it in a cell beside the door.");
    if (entry->weapon && (!entry->item || defs->items[entry->item].kind != MD_ITEM_WEAPON))
        fault(builder, source, entry, "has a `weapon` but no item to hold it",
              "Give it an `item` of the kind \"weapon\".");
    if (level->repeats && (places || entry->area))
        fault(builder, source, entry, "is more than a tile, and only tiles repeat",
              "Take out `repeats`, or spawn and drop things from the level's on.start.");
}

void md_build_level(md_builder *builder, md_site site, md_level_def *level)
{
    const md_value *sources[MD_MAX_SIGNS] = {NULL};
    const md_field *field = md_field_named(md_kinds[MD_KIND_LEVEL].record, "legend").field;
    md_build_find_items(md_value_get(site.value, field->name), field, sources);
    md_legend_entry *legend = (md_legend_entry *)level->legend.items;
    uint32_t earlier_errors = builder->errors->errors;
    for (uint32_t i = 0; i < level->legend.count; i++) {
        if (!legend[i].tile)
            legend[i].tile = legend[0].tile;
        check_sign(builder, sources[i], level, &legend[i]);
        check_meaning(builder, sources[i], level, &legend[i]);
    }
    if (builder->errors->errors == earlier_errors)
        md_build_map(builder, site, level);
}
