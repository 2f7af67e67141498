/* From a level's map, which is text, to its cells. */
#include "defs/build.h"

#include "core/utf8.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r"

typedef struct {
    const char *start;
    uint32_t width; /* in characters */
    uint32_t line;  /* of the text, from 0 */
} map_row;

typedef struct {
    uint32_t code;
    uint8_t entry;
} sign;

typedef struct {
    md_builder *builder;
    md_level_def *level;
    const md_value *source; /* of the map */
    md_arena *scratch;
    map_row *rows;
    uint32_t row_count;
    sign signs[MD_MAX_SIGNS]; /* in order of their codes */
} map_reader;

/* Reports at the row's own line, unless Lua put the text together. */
static void fault_in_row(const map_reader *reader, uint32_t row, const char *what)
{
    md_value at = *reader->source;
    if (at.first_line)
        at.origin = (md_origin){at.first_line->file, at.first_line->line + reader->rows[row].line};
    md_build_error(reader->builder, (md_site){&at, NULL}, "map row %u%s", row + 1, what);
}

static void fault_in_cell(const map_reader *reader, uint32_t cell, const char *what)
{
    char text[160];
    snprintf(text, sizeof text, ", column %u: %s", cell % reader->level->width + 1, what);
    fault_in_row(reader, cell / reader->level->width, text);
}

static map_row trimmed(const char *start, const char *end, uint32_t line)
{
    map_row row = {.start = start + strspn(start, BLANKS), .line = line};
    while (end > row.start && strchr(BLANKS, end[-1]))
        end--;
    for (const char *at = row.start; at < end; row.width++)
        md_utf8_next(&at);
    return row;
}

/* Keeps one row more than a map may have, so that the error has a line to name. */
static void cut_rows(map_reader *reader)
{
    reader->rows = md_arena_alloc(reader->scratch, MD_MAX_MAP_SIDE + 1, sizeof(map_row));
    const char *text = reader->level->map;
    for (uint32_t line = 0, kept = 0; *text && kept <= MD_MAX_MAP_SIDE; line++) {
        const char *end = text + strcspn(text, "\n");
        map_row row = trimmed(text, end, line);
        if (row.width > 0 || kept > 0)
            reader->rows[kept++] = row;
        if (row.width > 0)
            reader->row_count = kept;
        text = end + (*end == '\n');
    }
    if (text[strspn(text, BLANKS "\n")])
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
    md_errors *errors = reader->builder->errors;
    if (reader->row_count > MD_MAX_MAP_SIDE || width > MD_MAX_MAP_SIDE) {
        fault_in_row(reader, width > MD_MAX_MAP_SIDE ? 0 : MD_MAX_MAP_SIDE,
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
                 own == 1 ? "" : "s", width);
        fault_in_row(reader, row, what.text);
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
    for (uint32_t i = 0; i < reader->level->legend.count; i++) {
        const char *text = reader->level->legend.items[i].sign;
        reader->signs[i] = (sign){md_utf8_next(&text), (uint8_t)i};
    }
    qsort(reader->signs, reader->level->legend.count, sizeof(sign), by_code);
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
    fault_in_cell(reader, cell, what.text);
    md_error_fix(reader->builder->errors, "Use a sign that is, or add this one to `legend`.");
}

/* Of a run of faults with one sign, only the first is reported. */
static bool read_cells(const map_reader *reader, uint8_t *cells)
{
    const md_level_def *level = reader->level;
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

static const md_legend_entry *entry_at(const md_level_def *level, uint32_t cell)
{
    return &level->legend.items[level->cells[cell]];
}

/* Marks the cells of one area that are joined to `first` by their sides. */
static void mark_patch(const md_level_def *level, uint32_t first, bool *seen, uint32_t *stack)
{
    md_ref area = entry_at(level, first)->area;
    uint32_t depth = 0;
    seen[first] = true;
    stack[depth++] = first;
    while (depth > 0) {
        uint32_t cell = stack[--depth];
        uint32_t x = cell % level->width;
        uint32_t y = cell / level->width;
        const uint32_t sides[] = {x > 0 ? cell - 1 : cell, x + 1 < level->width ? cell + 1 : cell,
                                  y > 0 ? cell - level->width : cell,
                                  y + 1 < level->height ? cell + level->width : cell};
        for (uint32_t i = 0; i < 4; i++) {
            if (!seen[sides[i]] && entry_at(level, sides[i])->area == area) {
                seen[sides[i]] = true;
                stack[depth++] = sides[i];
            }
        }
    }
}

static void check_contents(const map_reader *reader)
{
    const md_level_def *level = reader->level;
    md_errors *errors = reader->builder->errors;
    uint32_t cell_count = level->width * level->height;
    bool *seen = md_arena_alloc(reader->scratch, cell_count, sizeof *seen);
    uint32_t *stack = md_arena_alloc(reader->scratch, cell_count, sizeof *stack);
    uint32_t patches = 0;
    uint32_t items = 0;
    bool has_floor = false;
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        const md_legend_entry *entry = entry_at(level, cell);
        has_floor |= !reader->builder->defs->tiles[entry->tile].wall;
        if (entry->item && ++items == MD_MAX_PLACED_ITEMS + 1) {
            fault_in_cell(reader, cell, "this item is one too many");
            md_error_fix(errors, "A map can place %d items.", MD_MAX_PLACED_ITEMS);
        }
        if (!entry->area || seen[cell])
            continue;
        mark_patch(level, cell, seen, stack);
        if (++patches == MD_MAX_FIXTURES + 1) {
            fault_in_cell(reader, cell, "this patch of an area is one too many");
            md_error_fix(errors, "A map can have %d. Cells that share a side count as one.",
                         MD_MAX_FIXTURES);
        }
    }
    if (!has_floor) {
        md_build_error(reader->builder, (md_site){reader->source, NULL}, "its map is all walls");
        md_error_fix(errors, "Leave a cell for the players to stand in.");
    }
}

static void read_map(map_reader *reader)
{
    md_level_def *level = reader->level;
    md_site site = {reader->source, NULL};
    cut_rows(reader);
    if (reader->row_count == 0) {
        md_build_error(reader->builder, site, "its map is empty");
        md_error_fix(reader->builder->errors, "Write rows of signs between [[ and ]].");
        return;
    }
    level->width = usual_width(reader);
    level->height = reader->row_count;
    if (!is_rectangle(reader, level->width))
        return;
    uint8_t *cells = md_build_alloc(reader->builder, site, level->height, level->width);
    level->cells = cells;
    index_signs(reader);
    if (cells && read_cells(reader, cells))
        check_contents(reader);
}

void md_build_map(md_builder *builder, md_site site, md_level_def *level)
{
    map_reader reader = {.builder = builder,
                         .level = level,
                         .source = md_value_get(site.value, "map"),
                         .scratch = md_arena_create()};
    read_map(&reader);
    md_arena_destroy(reader.scratch);
}
