/* A map's size, and its layers from the bottom up. */
#include "mod/tiled/reader.h"

#include "mod/names.h"

#include <math.h>
#include <string.h>

#define MOST_TILESETS 64
#define DEEPEST_GROUP 16
#define SIZE_FIX "Make it smaller: Map, Resize Map."

bool md_names_tiled_map(const md_value *map)
{
    if (!map || map->type != MD_VALUE_TEXT || strchr(map->text, '\n'))
        return false;
    return md_name_ends_with(map->text, ".tmx") || md_name_ends_with(map->text, ".tmj") ||
           md_name_ends_with(map->text, ".json");
}

static bool check_size(md_tiled_reader *reader, int32_t width, int32_t height)
{
    if (width > MD_TILED_MAX_SIDE || height > MD_TILED_MAX_SIDE)
        md_tiled_fail(reader, SIZE_FIX, "%d by %d tiles is more than the limit of %d each way",
                      width, height, MD_TILED_MAX_SIDE);
    if (width < 1 || height < 1)
        md_tiled_fail(reader, "Paint some.", "it has no tiles");
    return !reader->failed;
}

static void stretch(int32_t *first, int32_t *count, int32_t tile)
{
    int32_t end = *count && *first + *count > tile ? *first + *count : tile + 1;
    *first = *count && *first < tile ? *first : tile;
    *count = end - *first;
}

static void paint(md_tiled_reader *reader, const md_tiled_place *source, uint32_t gid)
{
    if (!reader->cells) {
        stretch(&reader->left, &reader->width, reader->place.x);
        stretch(&reader->top, &reader->height, reader->place.y);
        check_size(reader, reader->width, reader->height);
        return;
    }
    const md_tiled_thing *thing = md_tiled_painted(reader, gid);
    if (thing)
        md_tiled_put(reader, thing, source);
}

/* `block` is the layer itself, or one of its chunks. */
static void read_block(md_tiled_reader *reader, const json_t *layer, const json_t *block,
                       md_map_corner shift, const md_tiled_place *source)
{
    int32_t width = md_tiled_whole(reader, block, "width");
    int32_t height = md_tiled_whole(reader, block, "height");
    int32_t left = shift.x + md_tiled_whole(reader, block, "x");
    int32_t top = shift.y + md_tiled_whole(reader, block, "y");
    reader->place = (md_tiled_place){source->layer, source->line, 0, block != layer, left, top};
    size_t count = (size_t)width * (size_t)height;
    if (!check_size(reader, width, height) || !md_tiled_spend(reader, count) ||
        !md_tiled_decode(reader, layer, json_object_get(block, "data"), reader->gids, count))
        return;
    reader->place.has_tile = true;
    for (int32_t i = 0; i < width * height && !reader->failed; i++) {
        reader->place.x = left + i % width;
        reader->place.y = top + i / width;
        if (reader->gids[i])
            paint(reader, source, reader->gids[i]);
    }
}

static void read_tiles(md_tiled_reader *reader, const json_t *layer, md_tiled_point offset)
{
    md_tiled_point tiles = {offset.x / reader->tile_width, offset.y / reader->tile_height};
    if (tiles.x != floor(tiles.x) || tiles.y != floor(tiles.y) ||
        fabs(tiles.x) + fabs(tiles.y) > 1e6) {
        md_tiled_fail(reader, "Make its offset, with those of its groups, a few whole tiles.",
                      "its offset of %g, %g pixels is off the grid", offset.x, offset.y);
        return;
    }
    md_map_corner shift = {(int32_t)tiles.x, (int32_t)tiles.y};
    md_tiled_place *source = md_arena_alloc(reader->scratch, 1, sizeof *source);
    *source = reader->place;
    const json_t *chunks = md_tiled_list(reader, layer, "chunks");
    if (!reader->infinite)
        read_block(reader, layer, layer, shift, source);
    for (size_t i = 0; reader->infinite && i < json_array_size(chunks) && !reader->failed; i++)
        read_block(reader, layer, json_array_get(chunks, i), shift, source);
    const char *data = md_tiled_text(layer, "data");
    if (reader->infinite && !chunks &&
        (json_array_size(json_object_get(layer, "data")) || data[strspn(data, " \t\r\n")]))
        md_tiled_fail(reader, MD_TILED_RESAVE, "the map is infinite, and this has no chunks");
}

/* Hidden layers count, since hiding one is a way to work on another. */
static void read_layers(md_tiled_reader *reader, const json_t *group, md_tiled_point offset,
                        uint32_t depth)
{
    if (depth > DEEPEST_GROUP)
        md_tiled_fail(reader, "Ungroup some.", "groups are nested more than %d deep",
                      DEEPEST_GROUP);
    const json_t *layers = md_tiled_list(reader, group, "layers");
    for (size_t i = 0; i < json_array_size(layers) && !reader->failed; i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = md_tiled_text(layer, "type");
        reader->place = (md_tiled_place){
            .layer = md_tiled_text(layer, "name"),
            .line = (uint32_t)md_tiled_whole(reader, layer, MD_TILED_LINE),
        };
        md_tiled_point own = {offset.x + md_tiled_number(reader, layer, "offsetx"),
                              offset.y + md_tiled_number(reader, layer, "offsety")};
        if (md_tiled_flag(md_tiled_property(reader, layer, "ignore"), "value"))
            continue;
        if (strcmp(type, "group") == 0)
            read_layers(reader, layer, own, depth + 1);
        else if (strcmp(type, "tilelayer") == 0)
            read_tiles(reader, layer, own);
        else if (strcmp(type, "objectgroup") == 0 && reader->cells)
            md_tiled_read_objects(reader, layer, own);
        else if (strcmp(type, "objectgroup") != 0 && strcmp(type, "imagelayer") != 0)
            md_tiled_fail(reader, MD_TILED_RESAVE, "its type, \"%.32s\", is unknown", type);
    }
}

static void read_tilesets(md_tiled_reader *reader, const json_t *map)
{
    const json_t *list = md_tiled_list(reader, map, "tilesets");
    if (json_array_size(list) > MOST_TILESETS) {
        md_tiled_fail(reader, "Remove some.", "it has more than %d tilesets", MOST_TILESETS);
        return;
    }
    reader->tilesets.count = (uint32_t)json_array_size(list);
    reader->tilesets.items = md_arena_alloc(reader->scratch, MOST_TILESETS, sizeof(md_tileset));
    for (uint32_t i = 0; i < reader->tilesets.count; i++)
        reader->tilesets.items[i] = md_tileset_of(reader, json_array_get(list, i), reader->name);
}

/* An infinite map is as large as the box round its tiles. */
static bool read_grid(md_tiled_reader *reader, const json_t *map)
{
    const md_tiled_place whole = {.line = (uint32_t)md_tiled_whole(reader, map, MD_TILED_LINE)};
    reader->place = whole;
    const char *orientation = md_tiled_text(map, "orientation");
    if (strcmp(orientation, "orthogonal") != 0)
        return md_tiled_fail(reader, "In Map Properties, set Orientation to Orthogonal.",
                             "the map is %.32s, and Madder's cells are squares",
                             *orientation ? orientation : "of no orientation");
    reader->tile_width = md_tiled_whole(reader, map, "tilewidth");
    reader->tile_height = md_tiled_whole(reader, map, "tileheight");
    if (reader->tile_width < 1 || reader->tile_height < 1)
        return md_tiled_fail(reader, MD_TILED_RESAVE, "its tiles have no size");
    reader->infinite = md_tiled_flag(map, "infinite");
    if (reader->infinite) {
        read_layers(reader, map, (md_tiled_point){0}, 0);
        reader->place = whole;
    } else {
        reader->width = md_tiled_whole(reader, map, "width");
        reader->height = md_tiled_whole(reader, map, "height");
    }
    return check_size(reader, reader->width, reader->height);
}

static bool read_map(md_tiled_reader *reader, md_value *fields, md_arena *arena)
{
    const json_t *map = md_tiled_load(reader, reader->name, "map");
    if (!map || !read_grid(reader, map))
        return false;
    const char *ground = md_tiled_text(md_tiled_property(reader, map, "tile"), "value");
    read_tilesets(reader, map);
    reader->cells = md_arena_alloc(reader->scratch, (size_t)reader->width * (size_t)reader->height,
                                   sizeof(md_tiled_cell));
    read_layers(reader, map, (md_tiled_point){0}, 0);
    return !reader->failed && md_tiled_write(reader, ground, fields, arena);
}

bool md_tiled_import(md_value *fields, const md_package *package, md_arena *arena,
                     md_errors *errors)
{
    const md_value *map = md_value_get(fields, "map");
    const md_value *legend = md_value_get(fields, "legend");
    if (legend) {
        md_error_at(errors, legend->origin, "a level whose map is from Tiled takes no `legend`");
        md_error_fix(errors, "Take it out: the map's tiles and objects say what they are.");
        return false;
    }
    if (!md_package_has(package, map->text, arena)) {
        md_package_report_missing(package, map->text, map->origin, errors);
        return false;
    }
    md_tiled_reader reader = {.package = package,
                              .scratch = md_arena_create(),
                              .errors = errors,
                              .name = map->text,
                              .files = json_object()};
    reader.gids = md_arena_alloc(reader.scratch, (size_t)MD_TILED_MAX_SIDE * MD_TILED_MAX_SIDE,
                                 sizeof(uint32_t));
    bool read = read_map(&reader, fields, arena);
    json_decref(reader.files);
    md_arena_destroy(reader.scratch);
    return read;
}
