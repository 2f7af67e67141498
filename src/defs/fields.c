#include "defs/fields.h"

#include "core/maths.h"

#include <assert.h>
#include <string.h>

static_assert(sizeof(md_steering) == sizeof(int32_t), "enum fields are stored as int32_t");

md_field_walk md_fields_of(const md_record *record)
{
    return (md_field_walk){.open = {{.next = record->fields}}};
}

bool md_next_field(md_field_walk *walk)
{
    for (;;) {
        const md_field *field = walk->open[walk->depth].next;
        if (!field->name && walk->depth == 0) {
            walk->field = NULL;
            return false;
        }
        if (!field->name) {
            walk->depth--;
            continue;
        }
        walk->open[walk->depth].next++;
        walk->field = field;
        walk->offset = walk->open[walk->depth].offset + field->offset;
        if (field->type != MD_FIELD_INLINE)
            return true;
        walk->depth++;
        assert(walk->depth < MD_COUNT(walk->open));
        walk->open[walk->depth].next = field->record->fields;
        walk->open[walk->depth].offset = walk->offset;
    }
}

md_field_walk md_field_named(const md_record *record, const char *name)
{
    md_field_walk walk = md_fields_of(record);
    while (md_next_field(&walk) && strcmp(walk.field->name, name) != 0)
        continue;
    return walk;
}

md_field_walk md_field_flagged(const md_record *record, uint32_t flag)
{
    md_field_walk walk = md_fields_of(record);
    while (md_next_field(&walk) && !(walk.field->flags & flag))
        continue;
    return walk;
}

size_t md_field_size(const md_field *field)
{
    static const size_t sizes[] = {
        [MD_FIELD_NUMBER] = sizeof(float),       [MD_FIELD_WHOLE] = sizeof(int32_t),
        [MD_FIELD_BOOL] = sizeof(bool),          [MD_FIELD_TEXT] = sizeof(char *),
        [MD_FIELD_COLOUR] = sizeof(md_colour),   [MD_FIELD_ENUM] = sizeof(int32_t),
        [MD_FIELD_REF] = sizeof(md_ref),         [MD_FIELD_MEMORY] = sizeof(int32_t),
        [MD_FIELD_FORMULA] = sizeof(md_formula), [MD_FIELD_ENTRIES] = sizeof(md_entries),
        [MD_FIELD_ACTION] = sizeof(md_action),   [MD_FIELD_FILE] = sizeof(md_file),
    };
    return field->record ? field->record->size : sizes[field->type];
}

md_any_list md_field_values(const md_field *field, const char *at)
{
    md_any_list values = {at, 1};
    if (field->flags & MD_LISTED)
        memcpy(&values, at, sizeof values);
    return values;
}

md_phrase md_field_expects(const md_field *field)
{
    md_phrase phrase;
    switch (field->type) {
    case MD_FIELD_NUMBER:
    case MD_FIELD_WHOLE:
    case MD_FIELD_FORMULA:
        snprintf(phrase.text, sizeof phrase.text, "a %s from %.7g to %.7g",
                 field->type == MD_FIELD_NUMBER  ? "number"
                 : field->type == MD_FIELD_WHOLE ? "whole number"
                                                 : "number or formula",
                 field->low, field->high);
        return phrase;
    case MD_FIELD_BOOL:
        return (md_phrase){"true or false"};
    case MD_FIELD_TEXT:
        return (md_phrase){"text in quotes"};
    case MD_FIELD_FILE:
        return (md_phrase){"the name of a file in this mod, such as \"folder/name.ext\""};
    case MD_FIELD_COLOUR:
        return (md_phrase){"six hex digits in quotes, such as \"2484f5\""};
    case MD_FIELD_ENUM:
        snprintf(phrase.text, sizeof phrase.text, "a word in quotes, such as \"%s\"",
                 field->words[0].name);
        return phrase;
    case MD_FIELD_REF:
        snprintf(phrase.text, sizeof phrase.text, "the id of some %s", md_kind_name(field->kind));
        return phrase;
    case MD_FIELD_MEMORY:
        return (md_phrase){"a name from the status's `memory`"};
    case MD_FIELD_ENTRIES:
        snprintf(phrase.text, sizeof phrase.text, "a table of the form { %s = number }",
                 field->kind ? md_kind_name(field->kind) : "stat");
        return phrase;
    case MD_FIELD_ACTION:
        return (md_phrase){"an action, such as heal { amount = 5 }"};
    default:
        return (md_phrase){"a table of the form { field = value }"};
    }
}

bool md_is_spliced(const md_value *value, const md_field *field)
{
    if (value->type != MD_VALUE_LIST)
        return false;
    if (field->type == MD_FIELD_RECORD)
        return value->first && md_value_is_table(value->first) &&
               !md_field_flagged(field->record, MD_POSITIONAL).field;
    return field->type == MD_FIELD_ACTION;
}

md_opcode md_op_find(const char *name, uint32_t arguments)
{
    md_opcode code = 0;
    for (; code < MD_OP_COUNT; code++) {
        const md_op_info *info = &md_ops[code];
        uint32_t wanted = (uint32_t)info->subject + (info->kind ? 1u : 0u) + info->operands;
        bool fits = arguments == wanted || (info->variadic && arguments > wanted);
        if (fits && info->name && strcmp(info->name, name) == 0)
            break;
    }
    return code;
}

md_phrase md_op_signature(const md_op_info *info)
{
    static const char *const operands[] = {"", "a", "a, b", "a, b, c"};
    md_phrase phrase;
    const char *quote = info->kind ? "\"" : "";
    snprintf(phrase.text, sizeof phrase.text, "%s(%s%s%s%s%s%s)", info->name,
             info->subject ? "self, " : "", quote, info->kind ? md_kind_name(info->kind) : "",
             quote, operands[info->operands], info->variadic ? ", ..." : "");
    return phrase;
}

int32_t md_word_find(const md_word *words, const char *name)
{
    for (int32_t i = 0; words[i].name; i++)
        if (strcmp(words[i].name, name) == 0)
            return i;
    return -1;
}

md_kind md_kind_find(const char *name)
{
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        if (strcmp(md_kind_name(kind), name) == 0)
            return kind;
    return MD_KIND_NONE;
}

const char *md_kind_name(md_kind kind)
{
    return md_kinds[kind].record->name;
}

uint32_t md_kind_limit(md_kind kind)
{
    return md_kinds[kind].most ? md_kinds[kind].most : MD_MAX_ROWS;
}

char *md_defs_row(const md_defs *defs, md_kind kind, md_ref ref)
{
    char *table;
    memcpy(&table, (const char *)defs + md_kinds[kind].table, sizeof table);
    return table + ref * md_kinds[kind].record->size;
}

bool md_is_snake_case(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return name[0] >= 'a' && name[length] == '\0' && length <= MD_MAX_NAME;
}

void md_offer_words(md_nearest *nearest, const md_word *words)
{
    for (; words->name; words++)
        md_nearest_offer(nearest, words->name);
}

void md_offer_kinds(md_nearest *nearest)
{
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        md_nearest_offer(nearest, md_kind_name(kind));
}

void md_offer_fields(md_nearest *nearest, const md_record *record)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);)
        md_nearest_offer(nearest, walk.field->name);
}

void md_offer_ids(md_nearest *nearest, const md_defs *defs, md_kind kind)
{
    for (uint32_t ref = 1; ref < defs->count[kind]; ref++)
        md_nearest_offer(nearest, md_defs_id(defs, kind, (md_ref)ref));
}

void md_suggest(md_errors *errors, const md_nearest *nearest)
{
    if (nearest->best)
        md_error_guess(errors, nearest->best, nearest->edits <= MD_SLIP_EDITS);
}
