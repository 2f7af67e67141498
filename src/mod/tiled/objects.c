/* Object layers: templates, and the cells that each object's shape stands for. */
#include "mod/tiled/reader.h"

#include "core/maths.h"

#include <math.h>
#include <string.h>

#define MOST_CORNERS 1024
#define MOST_TEMPLATES 256

struct md_template {
    const json_t *tree;
    md_tileset tileset; /* its node is null unless its object is a tile */
    uint32_t count;     /* of templates, from this one on */
    struct md_template *next;
};

/* An object, and the template's object that gives whatever it does not say itself. */
typedef struct {
    const json_t *own, *inherited;
} object;

/* In pixels, before it is turned round `anchor`. */
typedef struct {
    md_tiled_point anchor, low, high;
    md_vec turn;
    bool round;
    md_tiled_point corners[MOST_CORNERS]; /* of a polygon */
    uint32_t corner_count;
} shape;

static const json_t *holder_of(object o, const char *key)
{
    return json_object_get(o.own, key) ? o.own : o.inherited;
}

/* Null if it has none, or if that is false. */
static const json_t *part_of(object o, const char *key)
{
    const json_t *part = json_object_get(holder_of(o, key), key);
    return json_is_false(part) ? NULL : part;
}

static double number_of(md_tiled_reader *reader, object o, const char *key)
{
    return md_tiled_number(reader, holder_of(o, key), key);
}

/* Null if the object has none, or after a fault. */
static struct md_template *template_of(md_tiled_reader *reader, const json_t *node)
{
    const char *path = md_tiled_text(node, "template");
    const char *name = *path ? md_tiled_resolve(reader, reader->name, path, "template") : NULL;
    const json_t *tree = name ? md_tiled_load(reader, name, "template") : NULL;
    struct md_template *found = reader->templates;
    while (found && found->tree != tree)
        found = found->next;
    if (found || !tree)
        return found;
    const json_t *tileset = json_object_get(tree, "tileset");
    found = md_arena_alloc(reader->scratch, 1, sizeof *found);
    *found = (struct md_template){tree, md_tileset_of(reader, tileset, name),
                                  reader->templates ? reader->templates->count + 1 : 1,
                                  reader->templates};
    reader->templates = found;
    if (found->count > MOST_TEMPLATES)
        md_tiled_fail(reader, "Detach some objects from theirs.",
                      "the map has more than %d templates", MOST_TEMPLATES);
    return found;
}

/* XML has "x,y x,y", which this makes the list that JSON has. */
static json_t *corners_in(const char *text, md_arena *arena)
{
    json_t *corners = json_array();
    while (*(text += strspn(text, " ")) && json_array_size(corners) <= MOST_CORNERS) {
        size_t pair = strcspn(text, " "), first = strcspn(text, ", ");
        const char *second =
            first < pair ? md_arena_text(arena, text + first + 1, pair - first - 1) : "";
        json_array_append_new(corners, json_pack("{s:s%,s:s}", "x", text, first, "y", second));
        text += pair;
    }
    return corners;
}

static void read_polygon(md_tiled_reader *reader, const json_t *polygon, shape *out)
{
    json_t *made = json_is_array(polygon)
                       ? NULL
                       : corners_in(md_tiled_text(polygon, "points"), reader->scratch);
    const json_t *corners = made ? made : polygon;
    size_t count = json_array_size(corners);
    if (count < 3 || count > MOST_CORNERS)
        md_tiled_fail(reader, "Redraw it.", "a polygon needs 3 to %d points", MOST_CORNERS);
    for (size_t i = 0; i < count && md_tiled_spend(reader, 16); i++) {
        md_tiled_point at = {md_tiled_number(reader, json_array_get(corners, i), "x"),
                             md_tiled_number(reader, json_array_get(corners, i), "y")};
        out->corners[out->corner_count++] = at;
        out->low = i ? (md_tiled_point){fmin(out->low.x, at.x), fmin(out->low.y, at.y)} : at;
        out->high = i ? (md_tiled_point){fmax(out->high.x, at.x), fmax(out->high.y, at.y)} : at;
    }
    json_decref(made);
}

/* Where in its box the position of a tile's object is, as shares of its size. */
static md_tiled_point alignment_of(const md_tileset *tileset)
{
    const char *word = md_tiled_text(tileset->content, "objectalignment");
    if (!*word || strcmp(word, "unspecified") == 0)
        return (md_tiled_point){0, 1};
    return (md_tiled_point){strstr(word, "left")    ? 0
                            : strstr(word, "right") ? 1
                                                    : 0.5,
                            strstr(word, "top")      ? 0
                            : strstr(word, "bottom") ? 1
                                                     : 0.5};
}

static void read_shape(md_tiled_reader *reader, object o, const md_tileset *tileset, shape *out)
{
    md_tiled_point size = {number_of(reader, o, "width"), number_of(reader, o, "height")};
    if (tileset && size.x == 0 && size.y == 0)
        size = (md_tiled_point){md_tiled_number(reader, tileset->content, "tilewidth"),
                                md_tiled_number(reader, tileset->content, "tileheight")};
    md_tiled_point share = tileset ? alignment_of(tileset) : (md_tiled_point){0};
    out->low = (md_tiled_point){-share.x * size.x, -share.y * size.y};
    out->high = (md_tiled_point){out->low.x + size.x, out->low.y + size.y};
    out->round = part_of(o, "ellipse");
    out->corner_count = 0;
    if (part_of(o, "polygon"))
        read_polygon(reader, part_of(o, "polygon"), out);
    if (part_of(o, "polyline") || part_of(o, "capsule"))
        md_tiled_fail(reader, "Use a point, a rectangle, an ellipse, a polygon or a tile.",
                      "a %s stands for no cells", part_of(o, "polyline") ? "polyline" : "capsule");
}

static md_tiled_point turned(md_tiled_point at, double cosine, double sine)
{
    return (md_tiled_point){at.x * cosine - at.y * sine, at.x * sine + at.y * cosine};
}

/* From the shape's own pixels to the map's tiles. */
static md_tiled_point on_map(const md_tiled_reader *reader, const shape *s, md_tiled_point at)
{
    at = turned(at, s->turn.x, s->turn.y);
    return (md_tiled_point){(s->anchor.x + at.x) / reader->tile_width,
                            (s->anchor.y + at.y) / reader->tile_height};
}

static bool polygon_holds(const shape *s, md_tiled_point at)
{
    bool inside = false;
    for (uint32_t i = 0; i < s->corner_count; i++) {
        md_tiled_point a = s->corners[i], b = s->corners[(i + 1) % s->corner_count];
        inside ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    return inside;
}

static bool holds_middle_of(const md_tiled_reader *reader, const shape *s, int32_t x, int32_t y)
{
    md_tiled_point at = turned((md_tiled_point){(x + 0.5) * reader->tile_width - s->anchor.x,
                                                (y + 0.5) * reader->tile_height - s->anchor.y},
                               s->turn.x, -s->turn.y);
    if (at.x < s->low.x || at.y < s->low.y || at.x >= s->high.x || at.y >= s->high.y)
        return false;
    double across = 2 * (at.x - s->low.x) / (s->high.x - s->low.x) - 1;
    double down = 2 * (at.y - s->low.y) / (s->high.y - s->low.y) - 1;
    return s->corner_count ? polygon_holds(s, at) : !s->round || across * across + down * down <= 1;
}

static int32_t within(double tile, int32_t first, int32_t count)
{
    return (int32_t)fmin(fmax(floor(tile), first), first + count - 1);
}

/* Returns whether the shape holds the middle of any cell. What sticks out of the map is cut off. */
static bool fill(md_tiled_reader *reader, const shape *s, const md_tiled_thing *thing,
                 const md_tiled_place *source)
{
    md_tiled_point low = on_map(reader, s, s->low), high = low;
    const md_tiled_point corners[] = {s->high, {s->low.x, s->high.y}, {s->high.x, s->low.y}};
    for (size_t i = 0; i < MD_COUNT(corners); i++) {
        md_tiled_point at = on_map(reader, s, corners[i]);
        low = (md_tiled_point){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (md_tiled_point){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    int32_t left = within(low.x, reader->left, reader->width);
    int32_t right = within(high.x, reader->left, reader->width);
    int32_t bottom = within(high.y, reader->top, reader->height);
    bool any = false;
    for (int32_t y = within(low.y, reader->top, reader->height); y <= bottom; y++) {
        for (int32_t x = left; x <= right && md_tiled_spend(reader, 1 + s->corner_count / 8); x++) {
            if (!holds_middle_of(reader, s, x, y))
                continue;
            reader->place.x = x;
            reader->place.y = y;
            any |= md_tiled_put(reader, thing, source);
        }
    }
    return any;
}

static void stand_at(md_tiled_reader *reader, md_tiled_point tile)
{
    reader->place.has_tile = true;
    reader->place.x = (int32_t)fmin(fmax(floor(tile.x), INT32_MIN / 2), INT32_MAX / 2);
    reader->place.y = (int32_t)fmin(fmax(floor(tile.y), INT32_MIN / 2), INT32_MAX / 2);
}

/* Ground is laid over all that a shape covers. Anything else stands in its middle. */
static void lay(md_tiled_reader *reader, const shape *s, const md_tiled_thing *thing)
{
    md_tiled_place *source = md_arena_alloc(reader->scratch, 1, sizeof *source);
    *source = reader->place;
    source->has_tile = false;
    bool is_ground = !thing->fields[MD_TILED_CREATURE].given &&
                     !thing->fields[MD_TILED_ITEM].given && !thing->fields[MD_TILED_START].given;
    if (is_ground && fill(reader, s, thing, source))
        return;
    stand_at(reader,
             on_map(reader, s,
                    (md_tiled_point){(s->low.x + s->high.x) / 2, (s->low.y + s->high.y) / 2}));
    md_tiled_put(reader, thing, source);
}

/* What the object's tile says, if it has one. That is of the map's tilesets or the template's. */
static const md_tileset *describe_tile(md_tiled_reader *reader, object o,
                                       struct md_template *template, md_tiled_thing *thing)
{
    uint32_t gid = md_tiled_gid(reader, holder_of(o, "gid"));
    md_tilesets tilesets = reader->tilesets;
    if (template && holder_of(o, "gid") == o.inherited)
        tilesets = (md_tilesets){&template->tileset, template->tileset.node != NULL};
    return gid ? md_tiled_describe_tile(reader, tilesets, gid, thing) : NULL;
}

static void read_object(md_tiled_reader *reader, const json_t *node, md_tiled_point offset,
                        shape *s)
{
    s->anchor = (md_tiled_point){offset.x + md_tiled_number(reader, node, "x"),
                                 offset.y + md_tiled_number(reader, node, "y")};
    stand_at(reader,
             (md_tiled_point){s->anchor.x / reader->tile_width, s->anchor.y / reader->tile_height});
    struct md_template *template = template_of(reader, node);
    object o = {node, template ? json_object_get(template->tree, "object") : NULL};
    if (part_of(o, "text"))
        return;
    md_tiled_thing *thing = md_arena_alloc(reader->scratch, 1, sizeof *thing);
    const md_tileset *tileset = describe_tile(reader, o, template, thing);
    md_tiled_describe(reader, o.inherited, thing);
    md_tiled_describe(reader, o.own, thing);
    if (!md_tiled_complete(reader, thing, md_tiled_text(holder_of(o, "name"), "name")) ||
        md_tiled_is_note(thing))
        return;
    double turns = number_of(reader, o, "rotation") / 360;
    md_tiled_face(thing, md_tiled_gid(reader, holder_of(o, "gid")), turns);
    s->turn = turns == 0 ? (md_vec){1, 0} : md_direction((float)(turns - floor(turns)) * MD_TAU);
    read_shape(reader, o, tileset, s);
    if (!reader->failed)
        lay(reader, s, thing);
}

void md_tiled_read_objects(md_tiled_reader *reader, const json_t *layer, md_tiled_point offset)
{
    const json_t *objects = md_tiled_list(reader, layer, "objects");
    shape s = {0};
    for (size_t i = 0; i < json_array_size(objects) && !reader->failed; i++) {
        const json_t *node = json_array_get(objects, i);
        reader->place.line = (uint32_t)md_tiled_whole(reader, node, MD_TILED_LINE);
        reader->place.object = md_tiled_whole(reader, node, "id");
        read_object(reader, node, offset, &s);
    }
}
