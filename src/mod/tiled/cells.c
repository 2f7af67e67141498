/* What has been put in each cell, and the signs and legend that say the same. */
#include "mod/tiled/reader.h"

#include "core/utf8.h"
#include "defs/levels.h"

#include <string.h>

#define ASCII_SIGNS ('~' - '!' + 1)
#define FURTHER_SIGNS 0xc0 /* where Latin letters with accents begin */

static bool says(const md_tiled_thing *thing, md_tiled_field field)
{
    return thing && thing->fields[field].given;
}

static bool agree(const md_tiled_thing *a, const md_tiled_thing *b, md_tiled_field field)
{
    if (a == b || !says(a, field) || !says(b, field))
        return says(a, field) == says(b, field);
    return md_tiled_fields[field].type == MD_VALUE_TEXT
               ? strcmp(a->fields[field].text, b->fields[field].text) == 0
               : (float)a->fields[field].number == (float)b->fields[field].number;
}

bool md_tiled_put(md_tiled_reader *reader, const md_tiled_thing *thing,
                  const md_tiled_place *source)
{
    int32_t x = reader->place.x - reader->left, y = reader->place.y - reader->top;
    if (x < 0 || y < 0 || x >= reader->width || y >= reader->height)
        return md_tiled_fail(reader, "Move it in, or enlarge the map.", "this is outside the map");
    md_tiled_cell *cell = &reader->cells[y * reader->width + x];
    for (md_tiled_field slot = 0; slot < MD_TILED_SLOTS; slot++) {
        if (!says(thing, slot))
            continue;
        const md_tiled_thing *earlier = cell->things[slot];
        bool merges =
            slot == MD_TILED_TILE || (slot == MD_TILED_AREA && agree(earlier, thing, slot));
        if (earlier && !merges)
            return md_tiled_fail(
                reader, "Move one of the two: a cell has room for one of each class.",
                "this cell has its %s already, from %s", md_tiled_fields[slot].name,
                md_tiled_place_text(*cell->places[slot], reader->scratch));
        cell->things[slot] = thing;
        cell->places[slot] = source;
    }
    return true;
}

static bool mean_the_same(const md_tiled_cell *a, const md_tiled_cell *b)
{
    for (md_tiled_field field = 0; field < MD_TILED_FIELDS; field++) {
        md_tiled_field slot = md_tiled_fields[field].slot;
        if (!agree(a->things[slot], b->things[slot], field))
            return false;
    }
    return true;
}

typedef struct {
    md_tiled_reader *reader;
    md_arena *arena;
    const char *file;
    md_value *legend;
    const md_tiled_cell *meanings[MD_MAX_SIGNS];
    uint32_t count;
} writer;

static void spell_sign(uint32_t index, char sign[5])
{
    md_utf8_put(index < ASCII_SIGNS ? '!' + index : FURTHER_SIGNS + index - ASCII_SIGNS, sign);
}

static const char *kept(const writer *w, const char *text)
{
    return md_arena_copy(w->arena, text);
}

/* Each value has the place of the first cell that needed it, for the faults that it may have. */
static md_value *field_value(const writer *w, const md_tiled_cell *cell, md_tiled_field field)
{
    const md_tiled_field_info *info = &md_tiled_fields[field];
    const md_tiled_thing *thing = cell->things[info->slot];
    md_tiled_place place = *cell->places[info->slot];
    place.has_tile = true;
    place.x = w->reader->place.x;
    place.y = w->reader->place.y;
    md_value *value = md_value_new(w->arena, info->type, (md_origin){w->file, place.line});
    value->place = place.layer ? md_tiled_place_text(place, w->arena) : "its property \"tile\"";
    value->number = thing->fields[field].number;
    if (info->type == MD_VALUE_TEXT)
        value->text = kept(w, thing->fields[field].text);
    return value;
}

static void add_entry(writer *w, const md_tiled_cell *cell)
{
    md_value *entry = md_value_new(w->arena, MD_VALUE_TABLE, w->legend->origin);
    md_value *sign =
        md_value_add(entry, "sign", md_value_new(w->arena, MD_VALUE_TEXT, entry->origin));
    char text[5];
    spell_sign(w->count, text);
    sign->text = kept(w, text);
    for (md_tiled_field field = 0; field < MD_TILED_FIELDS; field++) {
        if (!says(cell->things[md_tiled_fields[field].slot], field))
            continue;
        md_value *value =
            md_value_add(entry, md_tiled_fields[field].name, field_value(w, cell, field));
        entry->origin = value->origin;
        entry->place = value->place;
    }
    md_value_add(w->legend, NULL, entry);
    w->meanings[w->count++] = cell;
}

/* Signs are given out in reading order, so the same map has the same ones however it was drawn. */
static bool find_sign(writer *w, const md_tiled_cell *cell, uint32_t *index)
{
    const md_tiled_place *at = &w->reader->place;
    if (!cell->things[MD_TILED_TILE])
        return md_tiled_fail(
            w->reader, "Paint it, or name the tile of empty cells in the map's property \"tile\".",
            "tile %d, %d has neither floor nor wall", at->x, at->y);
    if (*index < w->count && mean_the_same(w->meanings[*index], cell))
        return true;
    for (*index = 0; *index < w->count; ++*index)
        if (mean_the_same(w->meanings[*index], cell))
            return true;
    if (w->count == MD_MAX_SIGNS)
        return md_tiled_fail(
            w->reader, "Use fewer headings, or put things on fewer kinds of floor.",
            "tile %d, %d makes more than %d different kinds of cell", at->x, at->y, MD_MAX_SIGNS);
    add_entry(w, cell);
    return true;
}

bool md_tiled_write(md_tiled_reader *reader, const char *ground, md_value *fields, md_arena *arena)
{
    static const md_tiled_place whole_map = {0};
    const md_tiled_thing under = {.fields[MD_TILED_TILE] = {true, ground, 0}};
    md_origin origin = {md_package_file(reader->package, reader->name, arena), 0};
    writer w = {reader, arena, origin.file, .legend = md_value_new(arena, MD_VALUE_LIST, origin)};
    /* A sign has two bytes at most. */
    char *rows = md_arena_alloc(arena, (size_t)reader->height + 1, 2 * (size_t)reader->width + 3);
    char *end = rows;
    uint32_t sign = 0;
    for (int32_t i = 0; i < reader->width * reader->height; i++) {
        md_tiled_cell *cell = &reader->cells[i];
        reader->place = (md_tiled_place){.x = reader->left + i % reader->width,
                                         .y = reader->top + i / reader->width};
        if (!cell->things[MD_TILED_TILE] && *ground) {
            cell->things[MD_TILED_TILE] = &under;
            cell->places[MD_TILED_TILE] = &whole_map;
        }
        if (!find_sign(&w, cell, &sign))
            return false;
        spell_sign(sign, end);
        end += strlen(end);
        if ((i + 1) % reader->width == 0)
            *end++ = '\n';
    }
    md_map_corner *corner = md_arena_alloc(arena, 1, sizeof *corner);
    *corner = (md_map_corner){reader->left, reader->top};
    md_value *map = md_value_get(fields, "map");
    map->text = rows;
    map->origin = origin;
    map->first_line = NULL;
    map->corner = corner;
    md_value_add(fields, "legend", w.legend);
    return true;
}
