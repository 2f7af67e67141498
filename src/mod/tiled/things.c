/* What tiles and objects are, by their class and properties, and the tilesets that say so. */
#include "mod/tiled/reader.h"

#include "core/maths.h"
#include "core/nearest.h"

#include <math.h>
#include <string.h>

#define FLIPPED_ACROSS 0x80000000u
#define FLIPPED_DOWN 0x40000000u
#define FLIPPED_DIAGONALLY 0x20000000u
#define FLIPS 0xf0000000u /* the fourth is a hexagon's, which a tile can keep in any map */
#define FIRST_FLIP 29     /* the bit */
#define WAYS 8            /* that the three flips make */
#define MOST_TILES 65536
#define NOTE "note" /* the class of what is only for the map's maker */

#define CLASSES "tile, area, creature, item, start or " NOTE

const md_tiled_field_info md_tiled_fields[MD_TILED_FIELDS] = {
    [MD_TILED_TILE] = {"tile", MD_VALUE_TEXT, MD_TILED_TILE},
    [MD_TILED_AREA] = {"area", MD_VALUE_TEXT, MD_TILED_AREA},
    [MD_TILED_CREATURE] = {"creature", MD_VALUE_TEXT, MD_TILED_CREATURE},
    [MD_TILED_ITEM] = {"item", MD_VALUE_TEXT, MD_TILED_ITEM},
    [MD_TILED_START] = {"start", MD_VALUE_BOOL, MD_TILED_START},
    [MD_TILED_WEAPON] = {"weapon", MD_VALUE_TEXT, MD_TILED_ITEM},
    [MD_TILED_HEADING] = {"heading", MD_VALUE_NUMBER, MD_TILED_CREATURE},
    [MD_TILED_AWAKE] = {"awake", MD_VALUE_BOOL, MD_TILED_CREATURE},
};

/* Among the first `count` fields. After a fault, `count`. */
static md_tiled_field field_named(md_tiled_reader *reader, const char *name, md_tiled_field count)
{
    md_nearest nearest = {.typed = name};
    for (md_tiled_field field = 0; field < count; field++) {
        if (strcmp(md_tiled_fields[field].name, name) == 0)
            return field;
        md_nearest_offer(&nearest, md_tiled_fields[field].name);
    }
    bool is_first_fault = !reader->failed;
    if (count == MD_TILED_SLOTS)
        md_tiled_fail(reader, "Set its Class (Type before Tiled 1.9) to " CLASSES ".",
                      "the class \"%.48s\" is unknown", name);
    else
        md_tiled_fail(reader, "Use tile, area, creature, heading, awake, item, weapon or start.",
                      "the property \"%.48s\" is unknown", name);
    if (is_first_fault && nearest.edits <= MD_SLIP_EDITS)
        md_error_guess(reader->errors, nearest.best, true);
    return count;
}

static bool is_boolean(const json_t *property)
{
    const char *text = md_tiled_text(property, "value");
    return json_is_boolean(json_object_get(property, "value")) || strcmp(text, "true") == 0 ||
           strcmp(text, "false") == 0;
}

/* An empty text or a false takes back what the object's tile or template says. */
static void read_property(md_tiled_reader *reader, const json_t *property, md_tiled_thing *thing)
{
    const char *name = md_tiled_text(property, "name");
    md_tiled_field field = field_named(reader, name, MD_TILED_FIELDS);
    if (field == MD_TILED_FIELDS)
        return;
    md_value_type type = md_tiled_fields[field].type;
    if (type == MD_VALUE_TEXT && json_is_string(json_object_get(property, "value"))) {
        thing->fields[field].text = md_tiled_text(property, "value");
        thing->fields[field].given = *thing->fields[field].text;
    } else if (type == MD_VALUE_BOOL && is_boolean(property)) {
        thing->fields[field].number = thing->fields[field].given = md_tiled_flag(property, "value");
    } else if (type == MD_VALUE_NUMBER) {
        thing->fields[field].number = md_tiled_number(reader, property, "value");
        thing->fields[field].given = true;
    } else {
        md_tiled_fail(reader, "Right-click the property to convert it.",
                      "the property \"%s\" is no %s", name,
                      type == MD_VALUE_TEXT ? "string" : "bool");
    }
}

bool md_tiled_is_note(const md_tiled_thing *thing)
{
    return thing->class_name && strcmp(thing->class_name, NOTE) == 0;
}

void md_tiled_describe(md_tiled_reader *reader, const json_t *node, md_tiled_thing *thing)
{
    /* Tiled 1.9 alone wrote "class". */
    const char *class_name = md_tiled_text(node, *md_tiled_text(node, "class") ? "class" : "type");
    thing->class_name = *class_name ? class_name : thing->class_name;
    if (md_tiled_is_note(thing))
        return;
    if (thing->class_name)
        field_named(reader, thing->class_name, MD_TILED_SLOTS);
    const json_t *properties = md_tiled_list(reader, node, "properties");
    for (size_t i = 0; i < json_array_size(properties) && md_tiled_spend(reader, 1); i++)
        read_property(reader, json_array_get(properties, i), thing);
}

static bool check_companions(md_tiled_reader *reader, const md_tiled_thing *thing)
{
    for (md_tiled_field field = MD_TILED_SLOTS; field < MD_TILED_FIELDS; field++) {
        md_tiled_field slot = md_tiled_fields[field].slot;
        if (thing->fields[field].given && !thing->fields[slot].given)
            return md_tiled_fail(reader, "Remove it, or move it to what it is meant for.",
                                 "the property \"%s\" is of no use with no %s",
                                 md_tiled_fields[field].name, md_tiled_fields[slot].name);
    }
    return true;
}

bool md_tiled_complete(md_tiled_reader *reader, md_tiled_thing *thing, const char *name)
{
    if (md_tiled_is_note(thing)) {
        *thing = (md_tiled_thing){.class_name = NOTE};
        return !reader->failed;
    }
    if (!thing->class_name)
        return md_tiled_fail(reader,
                             "Set its Class (Type before Tiled 1.9) to " CLASSES
                             ", or give the layer the bool property \"ignore\".",
                             "it has no class, to say what it is");
    md_tiled_field own = field_named(reader, thing->class_name, MD_TILED_SLOTS);
    if (reader->failed)
        return false;
    if (own == MD_TILED_START)
        thing->fields[own].number = 1;
    else if (!thing->fields[own].given && *name)
        thing->fields[own].text = name;
    else if (!thing->fields[own].given)
        return md_tiled_fail(reader, "Give it that property, or make the id an object's Name.",
                             "it has no property \"%s\", to say which", thing->class_name);
    thing->fields[own].given = true;
    return check_companions(reader, thing);
}

void md_tiled_face(md_tiled_thing *thing, uint32_t gid, double turn)
{
    /* Where east goes, in quarter turns. The diagonal flip comes first. */
    double quarters =
        gid & FLIPPED_DIAGONALLY ? (gid & FLIPPED_DOWN ? 3 : 1) : (gid & FLIPPED_ACROSS ? 2 : 0);
    bool turned = turn != 0 || gid & (FLIPPED_ACROSS | FLIPPED_DOWN | FLIPPED_DIAGONALLY);
    if (!turned || !thing->fields[MD_TILED_CREATURE].given || thing->fields[MD_TILED_HEADING].given)
        return;
    double turns = quarters / 4 + turn;
    thing->fields[MD_TILED_HEADING].number = (turns - floor(turns)) * (double)MD_TAU;
    thing->fields[MD_TILED_HEADING].given = true;
}

md_tileset md_tileset_of(md_tiled_reader *reader, const json_t *node, const char *owner)
{
    return (md_tileset){(uint32_t)md_tiled_whole(reader, node, "firstgid"), node, .owner = owner};
}

static void index_tiles(md_tiled_reader *reader, md_tileset *tileset)
{
    const json_t *tiles = md_tiled_list(reader, tileset->content, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        uint32_t id = (uint32_t)md_tiled_whole(reader, json_array_get(tiles, i), "id");
        if (id >= MOST_TILES) {
            md_tiled_fail(reader, "Split the tileset.",
                          "the tileset \"%.48s\" has more than %d tiles",
                          md_tiled_text(tileset->content, "name"), MOST_TILES);
            return;
        }
        tileset->tile_count = md_max_u32(tileset->tile_count, id + 1);
    }
    if (!md_tiled_spend(reader, tileset->tile_count + json_array_size(tiles)))
        return;
    tileset->tiles = md_arena_alloc(reader->scratch, tileset->tile_count, sizeof(void *));
    tileset->painted = md_arena_alloc(reader->scratch, tileset->tile_count, sizeof(void *));
    for (size_t i = 0; i < json_array_size(tiles); i++)
        tileset->tiles[md_tiled_whole(reader, json_array_get(tiles, i), "id")] =
            json_array_get(tiles, i);
}

/* A tileset is read at its first use, so that a fault in it can be given a layer and a tile. */
static bool open_tileset(md_tiled_reader *reader, md_tileset *tileset)
{
    if (tileset->content)
        return true;
    const char *source = md_tiled_text(tileset->node, "source");
    const char *name = *source ? md_tiled_resolve(reader, tileset->owner, source, "tileset") : NULL;
    tileset->content = name ? md_tiled_load(reader, name, "tileset") : tileset->node;
    index_tiles(reader, tileset);
    return !reader->failed;
}

/* Null after a fault. */
static md_tileset *tileset_with(md_tiled_reader *reader, md_tilesets tilesets, uint32_t gid)
{
    md_tileset *found = NULL;
    gid &= ~FLIPS;
    for (uint32_t i = 0; i < tilesets.count; i++) {
        md_tileset *each = &tilesets.items[i];
        if (each->first_gid <= gid && (!found || each->first_gid > found->first_gid))
            found = each;
    }
    if (!found)
        md_tiled_fail(reader, "Add its tileset to the map, or paint over it.",
                      "the tile %u is in no tileset", gid);
    return found && !reader->failed && open_tileset(reader, found) ? found : NULL;
}

/* Null if the tileset says nothing about it. */
static const json_t *node_of(const md_tileset *tileset, uint32_t gid)
{
    uint32_t id = (gid & ~FLIPS) - tileset->first_gid;
    return id < tileset->tile_count ? tileset->tiles[id] : NULL;
}

const md_tileset *md_tiled_describe_tile(md_tiled_reader *reader, md_tilesets tilesets,
                                         uint32_t gid, md_tiled_thing *thing)
{
    const md_tileset *tileset = tileset_with(reader, tilesets, gid);
    if (tileset)
        md_tiled_describe(reader, node_of(tileset, gid), thing);
    return tileset;
}

static md_tiled_thing *read_painted(md_tiled_reader *reader, const md_tileset *tileset,
                                    uint32_t gid)
{
    md_tiled_thing thing = {0};
    md_tiled_describe(reader, node_of(tileset, gid), &thing);
    if (!thing.class_name)
        md_tiled_fail(reader,
                      "Paint with Madder's tileset, give this tile a class in its own, or give the "
                      "layer the bool property \"ignore\".",
                      "this tile of the tileset \"%.48s\" has no class, to say what it is",
                      md_tiled_text(tileset->content, "name"));
    if (!md_tiled_complete(reader, &thing, "") || !md_tiled_spend(reader, sizeof thing))
        return NULL;
    md_tiled_thing *ways = md_arena_alloc(reader->scratch, WAYS, sizeof thing);
    for (uint32_t way = 0; way < WAYS; way++) {
        ways[way] = thing;
        md_tiled_face(&ways[way], way << FIRST_FLIP, 0);
    }
    return ways;
}

const md_tiled_thing *md_tiled_painted(md_tiled_reader *reader, uint32_t gid)
{
    md_tileset *tileset = tileset_with(reader, reader->tilesets, gid);
    if (!tileset)
        return NULL;
    uint32_t id = (gid & ~FLIPS) - tileset->first_gid;
    md_tiled_thing *ways = id < tileset->tile_count ? tileset->painted[id] : NULL;
    if (!ways && (ways = read_painted(reader, tileset, gid)))
        tileset->painted[id] = ways;
    return ways ? &ways[gid >> FIRST_FLIP] : NULL;
}
