#include "mod/placeholders.h"

#include "core/bytes.h"
#include "core/maths.h"
#include "defs/fields.h"
#include "defs/tree.h"
#include "mod/numbers.h"
#include "mod/written.h"

#include <stdlib.h>
#include <string.h>

#define MAX_PLACEHOLDERS 20000

typedef struct {
    md_defs *defs;
    const md_value **numbers[MD_KIND_COUNT]; /* by row */
    md_errors *errors;
    md_arena *scratch;
    md_value **exported[MD_KIND_COUNT]; /* by row, each made when it is first asked for */
    uint32_t filled_count;

    /* The text in hand. */
    md_kind kind;
    md_ref ref;
    md_origin origin;
    const char *placeholder;
    md_bytes out;
} filler;

enum {
    PERCENT,
    CHANGE,
    MORE,
    LESS,
    FASTER
};

static const md_word formats[] = {
    [PERCENT] = {.name = "percent"}, [CHANGE] = {.name = "change"}, [MORE] = {.name = "more"},
    [LESS] = {.name = "less"},       [FASTER] = {.name = "faster"}, {.name = NULL},
};

static void report(const filler *f, const char *fault, const char *fix)
{
    md_error_at(f->errors, f->origin, "%s \"%s\": text has {%.100s}, which %s",
                md_kind_name(f->kind), md_defs_id(f->defs, f->kind, f->ref), f->placeholder, fault);
    md_error_fix(f->errors, "%s", fix);
}

static void report_unknown(const filler *f, const md_nearest *nearest)
{
    report(f, md_arena_format(f->scratch, "finds no \"%.64s\"", nearest->typed),
           "Follow the fields that `madder mod dump` shows. For a brace itself, write {{.");
    md_suggest(f->errors, nearest);
}

/* Ends `text` at its first `sign`, and gives what followed, or null. */
static char *cut(char *text, char sign)
{
    char *place = strchr(text, sign);
    if (place)
        *place++ = '\0';
    return place;
}

static md_value *export_with_numbers(const filler *f, md_kind kind, md_ref ref)
{
    md_value *fields = md_defs_export_one(f->defs, kind, ref, f->scratch);
    const md_value *numbers = f->numbers[kind][ref];
    md_value *copy = md_value_new(f->scratch, MD_VALUE_TABLE, f->origin);
    if (numbers)
        *copy = *numbers;
    md_value_add(fields, MD_NUMBERS_FIELD, copy);
    return fields;
}

static const md_value *definition(filler *f, md_kind kind, md_ref ref)
{
    if (!f->exported[kind])
        f->exported[kind] = md_arena_alloc(f->scratch, f->defs->count[kind], sizeof(md_value *));
    if (!f->exported[kind][ref])
        f->exported[kind][ref] = export_with_numbers(f, kind, ref);
    return f->exported[kind][ref];
}

static const md_value *other_definition(filler *f, const char *kind_name, const char *id)
{
    md_kind kind = md_kind_find(kind_name);
    md_ref ref = md_defs_find(f->defs, kind, id);
    if (ref)
        return definition(f, kind, ref);
    md_nearest nearest = {.typed = kind ? id : kind_name};
    if (kind)
        md_offer_ids(&nearest, f->defs, kind);
    else
        md_offer_kinds(&nearest);
    report_unknown(f, &nearest);
    return NULL;
}

static const md_value *step(const filler *f, const md_value *parent, const char *name)
{
    const md_value *child = md_child_at_step(parent, name);
    if (child)
        return child;
    md_nearest nearest = {.typed = name};
    for (const md_value *each = parent->first; each && each->key; each = each->next)
        md_nearest_offer(&nearest, each->key);
    report_unknown(f, &nearest);
    return NULL;
}

/* Null after an error. */
static const md_value *look_up(filler *f, char *path)
{
    char *rest = cut(path, '.');
    const char *id = cut(path, ':');
    const md_value *value =
        id ? other_definition(f, path, id) : step(f, definition(f, f->kind, f->ref), path);
    while (value && rest) {
        const char *name = rest;
        rest = cut(rest, '.');
        value = step(f, value, name);
    }
    return value;
}

static void put_share(filler *f, int32_t format, float number)
{
    float share = format == PERCENT  ? number
                  : format == LESS   ? 1.0f - number
                  : format == FASTER ? md_divide(1.0f, number) - 1.0f
                                     : number - 1.0f;
    float percent = md_floor(share * 1000.0f + 0.5f) / 10.0f;
    /* Whole numbers read better, and are near enough from 10 up. */
    if (md_abs(percent) >= 10.0f)
        percent = md_floor(percent + 0.5f);
    md_bytes_print(&f->out, "%s%s%%", format == CHANGE && percent >= 0.0f ? "+" : "",
                   md_number_phrase(percent).text);
}

static void put_value(filler *f, const md_value *value, const char *format)
{
    md_nearest nearest = {.typed = format};
    if (format && md_word_find(formats, format) < 0) {
        md_offer_words(&nearest, formats);
        report_unknown(f, &nearest);
    } else if (value->type == MD_VALUE_NUMBER && format) {
        put_share(f, md_word_find(formats, format), (float)value->number);
    } else if (value->type == MD_VALUE_NUMBER) {
        float hundredths = (float)value->number * 100.0f;
        bool rounds = md_abs(hundredths) >= 10.0f && md_abs(hundredths) < 1e6f;
        float shown = rounds ? md_floor(hundredths + 0.5f) / 100.0f : (float)value->number;
        md_bytes_print(&f->out, "%s", md_number_phrase(shown).text);
    } else if (value->type == MD_VALUE_TEXT && !format) {
        md_bytes_print(&f->out, "%s", value->text);
    } else {
        report(
            f, md_arena_format(f->scratch, "is %s", md_value_describe(value).text),
            "Only a plain number or a text can be shown. Patch the `text` along with the field.");
    }
}

/* `text` is just past an opening brace. Gives what follows the placeholder. */
static const char *put_placeholder(filler *f, const char *text)
{
    size_t length = strcspn(text, "}");
    f->placeholder = md_arena_text(f->scratch, text, length);
    if (!text[length]) {
        report(f, "is never closed", "End it with }. For a brace itself, write {{.");
        return text + length;
    }
    if (++f->filled_count > MAX_PLACEHOLDERS) {
        report(f, "is one placeholder too many", "Write some of the numbers out.");
        return "";
    }
    char *path = md_arena_text(f->scratch, text, length);
    const char *format = cut(path, '|');
    const md_value *value = look_up(f, path);
    if (value)
        put_value(f, value, format);
    if (f->out.size > MD_MAX_TEXT) {
        report(f, "makes it too long", "Show less.");
        return "";
    }
    return text + length + 1;
}

static const char *filled(filler *f, const char *text)
{
    f->out.size = 0;
    while (*text && f->errors->errors < MD_MAX_ERRORS) {
        if (text[0] == '{' && text[1] != '{') {
            text = put_placeholder(f, text + 1);
            continue;
        }
        md_bytes_put(&f->out, text, 1);
        text += (text[0] == '{' || text[0] == '}') && text[1] == text[0] ? 2 : 1;
    }
    return f->out.size ? md_arena_text(f->defs->arena, (const char *)f->out.data, f->out.size) : "";
}

void md_fill_placeholders(md_defs *defs, const md_value *root, const md_value *numbers,
                          md_errors *errors)
{
    filler f = {.defs = defs, .errors = errors, .scratch = md_arena_create()};
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        f.numbers[kind] = md_values_by_row(numbers, defs, kind, f.scratch);
    for (f.kind = 1; f.kind < MD_KIND_COUNT; f.kind++) {
        md_field_walk text = md_field_named(md_kinds[f.kind].record, "text");
        if (!text.field || text.field->type != MD_FIELD_TEXT || text.field->flags != MD_LOOK)
            continue;
        const md_value *table = md_value_get(root, md_kind_name(f.kind));
        for (const md_value *source = md_value_at(table, 0); source; source = source->next) {
            const md_value *written = md_value_get(source, "text");
            if (!written)
                continue;
            f.ref = md_defs_find(defs, f.kind, source->key);
            f.origin = written->origin;
            *(const char **)(md_defs_row(defs, f.kind, f.ref) + text.offset) =
                filled(&f, written->text);
        }
    }
    free(f.out.data);
    md_arena_destroy(f.scratch);
}
