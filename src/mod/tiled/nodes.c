/* Reading the attributes of a tree's nodes, and reporting faults. */
#include "mod/tiled/reader.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

#define MOST_WORK (32u * MD_TILED_MAX_SIDE * MD_TILED_MAX_SIDE)
#define LARGEST 1e8 /* a few of these add up within an int32_t */

const char *md_tiled_place_text(md_tiled_place place, md_arena *arena)
{
    const char *text = md_arena_format(arena, "layer \"%.40s\"", place.layer);
    if (place.object)
        text = md_arena_format(arena, "%s, object %d", text, place.object);
    return place.has_tile ? md_arena_format(arena, "%s, tile %d, %d", text, place.x, place.y)
                          : text;
}

bool md_tiled_fail(md_tiled_reader *reader, const char *fix, const char *format, ...)
{
    if (reader->failed)
        return false;
    reader->failed = true;
    char what[256];
    va_list args;
    va_start(args, format);
    vsnprintf(what, sizeof what, format, args);
    va_end(args);
    md_tiled_place place = reader->place;
    md_origin origin = {md_package_file(reader->package, reader->name, reader->scratch),
                        place.line};
    if (place.layer)
        md_error_at(reader->errors, origin, "%s: %s", md_tiled_place_text(place, reader->scratch),
                    what);
    else
        md_error_at(reader->errors, origin, "%s", what);
    md_error_fix(reader->errors, "%s", fix);
    return false;
}

bool md_tiled_spend(md_tiled_reader *reader, size_t cells)
{
    reader->work += cells;
    if (reader->work > MOST_WORK)
        md_tiled_fail(reader, "Merge some layers, or use fewer large objects.",
                      "the layers and objects cover more than %u tiles in all", MOST_WORK);
    return !reader->failed;
}

const char *md_tiled_text(const json_t *node, const char *key)
{
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

bool md_tiled_flag(const json_t *node, const char *key)
{
    const char *text = md_tiled_text(node, key);
    return json_is_true(json_object_get(node, key)) || strcmp(text, "1") == 0 ||
           strcmp(text, "true") == 0;
}

/* 0 if it is missing, and NaN if it is no number. Jansson reads one the same in every locale. */
static double number_in(const json_t *value)
{
    if (!value)
        return 0;
    json_t *parsed =
        json_is_string(value) ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL) : NULL;
    value = parsed ? parsed : value;
    double number = json_is_number(value) ? json_number_value(value) : NAN;
    json_decref(parsed);
    return number;
}

static double checked(md_tiled_reader *reader, const char *key, double number, bool fits)
{
    if (!fits)
        md_tiled_fail(reader, MD_TILED_RESAVE, "\"%s\" is no number that it can be", key);
    return fits ? number : 0;
}

double md_tiled_number(md_tiled_reader *reader, const json_t *node, const char *key)
{
    double number = number_in(json_object_get(node, key));
    return checked(reader, key, number, fabs(number) <= LARGEST);
}

int32_t md_tiled_whole(md_tiled_reader *reader, const json_t *node, const char *key)
{
    double number = md_tiled_number(reader, node, key);
    return (int32_t)checked(reader, key, number, number == floor(number));
}

uint32_t md_tiled_gid(md_tiled_reader *reader, const json_t *node)
{
    double gid = number_in(json_object_get(node, "gid"));
    return (uint32_t)checked(reader, "gid", gid,
                             gid >= 0 && gid <= UINT32_MAX && gid == floor(gid));
}

const json_t *md_tiled_list(md_tiled_reader *reader, const json_t *node, const char *key)
{
    const json_t *list = json_object_get(node, key);
    if (list && !json_is_array(list))
        md_tiled_fail(reader, MD_TILED_RESAVE, "\"%s\" is no list, as in files before Tiled 1.2",
                      key);
    return reader->failed ? NULL : list;
}

const json_t *md_tiled_property(md_tiled_reader *reader, const json_t *node, const char *name)
{
    const json_t *properties = md_tiled_list(reader, node, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++)
        if (strcmp(md_tiled_text(json_array_get(properties, i), "name"), name) == 0)
            return json_array_get(properties, i);
    return NULL;
}
