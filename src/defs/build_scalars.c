/* Defaults, and the values that have no parts. */
#include "defs/build.h"

#include "core/utf8.h"

#include <stdlib.h>
#include <string.h>

/* Stores a number as the field's own type. */
static void store(const md_field *field, double number, char *out)
{
    switch (field->type) {
    case MD_FIELD_NUMBER:
        *(float *)out = (float)number;
        break;
    case MD_FIELD_BOOL:
        *(bool *)out = number != 0.0;
        break;
    case MD_FIELD_REF:
        *(md_ref *)out = (md_ref)number;
        break;
    case MD_FIELD_FORMULA:
        *(md_formula *)out = (md_formula){
            .constant = (float)number, .low = (float)field->low, .high = (float)field->high};
        break;
    case MD_FIELD_WHOLE:
    case MD_FIELD_COLOUR:
    case MD_FIELD_ENUM:
    case MD_FIELD_MEMORY:
        *(int32_t *)out = (int32_t)number;
        break;
    default:
        break;
    }
}

void md_build_default(const md_field *field, char *out)
{
    if (field->type == MD_FIELD_TEXT) {
        *(const char **)out = "";
    } else if (field->type == MD_FIELD_FILE) {
        *(md_file *)out = (md_file){.name = "", .path = ""};
    } else if (field->type == MD_FIELD_RECORD) {
        md_build_defaults(field->record, out);
        md_field_walk shorthand = md_field_flagged(field->record, MD_SHORTHAND);
        if (shorthand.field && field->initial != 0.0)
            store(shorthand.field, field->initial, out + shorthand.offset);
    } else {
        store(field, field->type == MD_FIELD_MEMORY ? -1.0 : field->initial, out);
    }
}

void md_build_defaults(const md_record *record, char *out)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);)
        if (!(walk.field->flags & MD_LISTED))
            md_build_default(walk.field, out + walk.offset);
}

bool md_field_admits(const md_field *field, double number)
{
    if (field->type == MD_FIELD_WHOLE)
        return number >= field->low && number <= field->high && number == (double)(int64_t)number;
    /* Compared as it will be stored, so that whatever was accepted is accepted again. */
    return number > -1e38 && number < 1e38 && (float)number >= (float)field->low &&
           (float)number <= (float)field->high;
}

static bool is_utf8(const char *text)
{
    while (*text) {
        const char *start = text;
        if (md_utf8_next(&text) == MD_REPLACEMENT_CHARACTER && text == start + 1)
            return false;
    }
    return true;
}

static void build_text(md_builder *builder, md_site site, const md_field *field, char *out)
{
    const char *text = site.value->text;
    size_t length = strlen(text);
    uint32_t most = field->most && !(field->flags & MD_LISTED) ? field->most : MD_MAX_TEXT;
    if (length > most) {
        md_build_error(builder, site, "is %zu bytes long", length);
        md_error_fix(builder->errors, "Use %u at most.", most);
    } else if (!is_utf8(text)) {
        md_build_error(builder, site, "is not valid UTF-8");
        md_error_fix(builder->errors, "Save the file as UTF-8.");
    } else {
        char *copy = md_build_alloc(builder, site, length + 1, 1);
        if (copy)
            *(const char **)out = memcpy(copy, text, length + 1);
    }
}

static void build_file(md_builder *builder, md_site site, const md_field *field, md_file *out)
{
    if (site.value->text[0] == '\0')
        md_build_mismatch(builder, site, field);
    else
        build_text(builder, site, field, (char *)&out->name);
    out->path = out->name;
    md_shelf *shelf = site.value->shelf;
    if (shelf && out->name[0])
        shelf->fetch(shelf, site.value->origin, builder->defs->files, out);
}

static void build_colour(md_builder *builder, md_site site, const md_field *field, char *out)
{
    const char *digits = site.value->text + (site.value->text[0] == '#');
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6)
        store(field, (double)strtol(digits, NULL, 16), out);
    else
        md_build_mismatch(builder, site, field);
}

static void build_word(md_builder *builder, md_site site, const md_field *field, char *out)
{
    int32_t word = md_word_find(field->words, site.value->text);
    if (word >= 0) {
        store(field, word, out);
        return;
    }
    char choices[240] = "";
    for (const md_word *each = field->words; each->name; each++) {
        size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", used ? ", " : "", each->name);
    }
    md_nearest nearest = {.typed = site.value->text};
    md_offer_words(&nearest, field->words);
    md_build_error(builder, site, "cannot be \"%.64s\"", site.value->text);
    md_error_fix(builder->errors, "Did you mean \"%s\"? The choices are %s.", nearest.best,
                 choices);
}

static bool fits(const md_value *value, const md_field *field)
{
    if (field->type == MD_FIELD_NUMBER || field->type == MD_FIELD_WHOLE)
        return value->type == MD_VALUE_NUMBER && md_field_admits(field, value->number);
    return value->type == (field->type == MD_FIELD_BOOL ? MD_VALUE_BOOL : MD_VALUE_TEXT);
}

void md_build_scalar(md_builder *builder, md_site site, const md_field *field, char *out)
{
    const md_value *value = site.value;
    if (!fits(value, field))
        md_build_mismatch(builder, site, field);
    else if (field->type == MD_FIELD_TEXT)
        build_text(builder, site, field, out);
    else if (field->type == MD_FIELD_FILE)
        build_file(builder, site, field, (md_file *)out);
    else if (field->type == MD_FIELD_COLOUR)
        build_colour(builder, site, field, out);
    else if (field->type == MD_FIELD_ENUM)
        build_word(builder, site, field, out);
    else if (field->type == MD_FIELD_REF)
        store(field, md_build_ref(builder, site, field->kind, value->text), out);
    else if (field->type == MD_FIELD_MEMORY)
        store(field, md_build_cell(builder, site, value->text), out);
    else
        store(field, value->number, out);
}
