/* From a level's map, which is text, to its cells. */
#include "defs/build.h"

#include "core/utf8.h"
#include "defs/map_sites.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *start;
    uint32_t width; /* in characters */
} map_row;

typedef struct {
    uint32_t code;
    uint8_t entry;
} sign;

typedef struct {
    md_map_source map;
    map_row *rows;
    uint32_t row_count;
    sign signs[MD_MAX_SIGNS]; /* in order of their codes */
} map_reader;

static void fault_in_row(const md_map_source *map, uint32_t row, const char *what)
{
    md_error_at(map->builder->errors, md_row_origin(map->value, row), "level \"%s\": map row %u%s",
                map->level->id, row + 1, what);
}

void md_map_fault(const md_map_source *map, uint32_t cell, const char *what)
{
    uint32_t width = map->level->width;
    md_error_at(map->builder->errors, md_row_origin(map->value, cell / width),
                "level \"%s\": map %s: %s", map->level->id,
                md_cell_phrase(map->value, width, cell).text, what);
}

static map_row trimmed(const char *start, const char *end)
{
    map_row row = {.start = start + strspn(start, MD_MAP_BLANKS)};
    while (end > row.start && strchr(MD_MAP_BLANKS, end[-1]))
        end--;
    for (const char *at = row.start; at < end; row.width++)
        md_utf8_next(&at);
    return row;
}

/* A map that is too high is left with one empty row beyond the limit. */
static void cut_rows(map_reader *reader)
{
    reader->rows = md_arena_alloc(reader->map.scratch, MD_MAX_MAP_SIDE + 1, sizeof(map_row));
    const char *text = reader->map.level->map;
    for (uint32_t kept = 0; *text && kept < MD_MAX_MAP_SIDE;) {
        const char *end = text + strcspn(text, "\n");
        map_row row = trimmed(text, end);
        if (row.width > 0 || kept > 0)
            reader->rows[kept++] = row;
        if (row.width > 0)
            reader->row_count = kept;
        text = end + (*end == '\n');
    }
    if (text[strspn(text, MD_MAP_BLANKS "\n")])
        reader->row_count = MD_MAX_MAP_SIDE + 1;
}

/* The width of most rows, by Boyer and Moore's vote, so that an odd first row is the one blamed. */
static uint32_t usual_width(const map_reader *reader)
{
    uint32_t width = 0;
    uint32_t lead = 0;
    for (uint32_t row = 0; row < reader->row_count; row++) {
        if (lead == 0)
            width = reader->rows[row].width;
        lead = reader->rows[row].width == width ? lead + 1 : lead - 1;
    }
    return lead > 0 && width > 0 ? width : reader->rows[0].width;
}

static bool is_rectangle(const map_reader *reader, uint32_t width)
{
    md_errors *errors = reader->map.builder->errors;
    if (reader->row_count > MD_MAX_MAP_SIDE || width > MD_MAX_MAP_SIDE) {
        fault_in_row(&reader->map, width > MD_MAX_MAP_SIDE ? 0 : MD_MAX_MAP_SIDE,
                     width > MD_MAX_MAP_SIDE ? " is too long" : " is one too many");
        md_error_fix(errors, "A map can have %d cells each way.", MD_MAX_MAP_SIDE);
        return false;
    }
    uint32_t earlier_errors = errors->errors;
    for (uint32_t row = 0; row < reader->row_count; row++) {
        uint32_t own = reader->rows[row].width;
        if (own == width)
            continue;
        md_phrase what;
        snprintf(what.text, sizeof what.text, " has %u cell%s, where other rows have %u", own,
                 md_plural(own), width);
        fault_in_row(&reader->map, row, what.text);
        md_error_fix(errors, "Make the rows equally long. Spaces round a row do not count.");
    }
    return errors->errors == earlier_errors;
}

static int by_code(const void *left, const void *right)
{
    uint32_t a = ((const sign *)left)->code;
    uint32_t b = ((const sign *)right)->code;
    return (a > b) - (a < b);
}

static void index_signs(map_reader *reader)
{
    for (uint32_t i = 0; i < reader->map.level->legend.count; i++) {
        const char *text = reader->map.level->legend.items[i].sign;
        reader->signs[i] = (sign){md_utf8_next(&text), (uint8_t)i};
    }
    qsort(reader->signs, reader->map.level->legend.count, sizeof(sign), by_code);
}

static void report_unknown_sign(const map_reader *reader, uint32_t cell, const char *start)
{
    const char *end = start;
    uint32_t code = md_utf8_next(&end);
    md_phrase what;
    if (code > ' ' && code < 0x7f)
        snprintf(what.text, sizeof what.text, "\"%c\" is not in the legend", *start);
    else
        snprintf(what.text, sizeof what.text, "\"%.*s\" (U+%04X) is not in the legend",
                 code < ' ' ? 0 : (int)(end - start), start, code);
    md_map_fault(&reader->map, cell, what.text);
    md_error_fix(reader->map.builder->errors, "Use a sign that is, or add this one to `legend`.");
}

/* Of a run of faults with one sign, only the first is reported. */
static bool read_cells(const map_reader *reader, uint8_t *cells)
{
    const md_level_def *level = reader->map.level;
    uint32_t last_unknown = 0;
    for (uint32_t row = 0, cell = 0; row < level->height; row++) {
        const char *text = reader->rows[row].start;
        for (uint32_t column = 0; column < level->width; column++, cell++) {
            const char *start = text;
            sign key = {.code = md_utf8_next(&text)};
            const sign *found =
                bsearch(&key, reader->signs, level->legend.count, sizeof key, by_code);
            if (found) {
                cells[cell] = found->entry;
            } else if (key.code != last_unknown) {
                report_unknown_sign(reader, cell, start);
                last_unknown = key.code;
            }
        }
    }
    return last_unknown == 0;
}

static void read_map(map_reader *reader)
{
    md_level_def *level = reader->map.level;
    md_site site = {reader->map.value, NULL};
    cut_rows(reader);
    if (reader->row_count == 0) {
        md_build_error(reader->map.builder, site, "its map is empty");
        md_error_fix(reader->map.builder->errors, "Write rows of signs between [[ and ]].");
        return;
    }
    level->width = usual_width(reader);
    level->height = reader->row_count;
    if (!is_rectangle(reader, level->width))
        return;
    uint8_t *cells = md_build_alloc(reader->map.builder, site, level->height, level->width);
    level->cells = cells;
    index_signs(reader);
    if (cells && read_cells(reader, cells))
        md_check_map(&reader->map);
}

void md_build_map(md_builder *builder, md_site site, md_level_def *level)
{
    map_reader reader = {
        .map = {builder, level, md_value_get(site.value, "map"), .scratch = md_arena_create()}};
    read_map(&reader);
    md_arena_destroy(reader.map.scratch);
}
