/* It goes by the schema, so that no new field can be forgotten. */
#include "art/twin.h"

#include "defs/fields.h"

#include <string.h>

static bool same_record(const md_record *record, const char *a, const char *b);

static bool same_file(const md_file *a, const md_file *b)
{
    if (!a->bytes || !b->bytes)
        return !a->bytes && !b->bytes && strcmp(a->name, b->name) == 0;
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

static bool same_value(const md_field *field, const char *a, const char *b)
{
    switch (field->type) {
    case MD_FIELD_NUMBER:
    case MD_FIELD_WHOLE:
    case MD_FIELD_BOOL:
    case MD_FIELD_COLOUR:
    case MD_FIELD_ENUM:
        return memcmp(a, b, md_field_size(field)) == 0;
    case MD_FIELD_FILE:
        return same_file((const md_file *)a, (const md_file *)b);
    case MD_FIELD_RECORD:
        return same_record(field->record, a, b);
    default: /* no rig or sound has one; making it again would be right in any case */
        return false;
    }
}

static bool same_field(const md_field *field, const char *a, const char *b)
{
    md_any_list ours = md_field_values(field, a), theirs = md_field_values(field, b);
    size_t size = md_field_size(field);
    bool same = ours.count == theirs.count;
    for (size_t i = 0; same && i < ours.count; i++)
        same = same_value(field, (const char *)ours.items + i * size,
                          (const char *)theirs.items + i * size);
    return same;
}

static bool same_record(const md_record *record, const char *a, const char *b)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);)
        if (!same_field(walk.field, a + walk.offset, b + walk.offset))
            return false;
    return true;
}

md_ref md_twin_of(const md_defs *defs, md_kind kind, md_ref ref, const md_defs *others)
{
    md_ref namesake = md_defs_find(others, kind, md_defs_id(defs, kind, ref));
    bool same = namesake && same_record(md_kinds[kind].record, md_defs_row(defs, kind, ref),
                                        md_defs_row(others, kind, namesake));
    return same ? namesake : 0;
}
