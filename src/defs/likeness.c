#include "defs/likeness.h"

#include "core/maths.h"
#include "defs/fields.h"

#include <string.h>

#define CHOICE 4.0f

static float gap(float a, float b)
{
    return md_divide(md_abs(a - b), md_max(md_abs(a), md_abs(b)));
}

static float formula_gap(const md_formula *a, const md_formula *b)
{
    return a->count || b->count ? gap((float)a->count, (float)b->count)
                                : gap(a->constant, b->constant);
}

static float length_of(const char *list)
{
    md_any_list any;
    memcpy(&any, list, sizeof any);
    return (float)any.count;
}

static const char *id_in(const md_field *field, md_specimen ref)
{
    return md_defs_id(ref.defs, field->kind, *(const md_ref *)ref.at);
}

static float field_gap(const md_field *field, md_specimen a, md_specimen b)
{
    if ((field->flags & MD_LISTED) || field->type == MD_FIELD_ENTRIES)
        return gap(length_of(a.at), length_of(b.at));
    switch (field->type) {
    case MD_FIELD_NUMBER:
        return gap(*(const float *)a.at, *(const float *)b.at);
    case MD_FIELD_WHOLE:
        return gap((float)*(const int32_t *)a.at, (float)*(const int32_t *)b.at);
    case MD_FIELD_BOOL:
    case MD_FIELD_ENUM:
        return memcmp(a.at, b.at, md_field_size(field)) != 0 ? CHOICE : 0.0f;
    case MD_FIELD_REF:
        return strcmp(id_in(field, a), id_in(field, b)) != 0 ? 1.0f : 0.0f;
    case MD_FIELD_FORMULA:
        return formula_gap((const md_formula *)a.at, (const md_formula *)b.at);
    case MD_FIELD_RECORD:
        return md_unlikeness(field->record, a, b);
    default:
        return 0.0f;
    }
}

float md_unlikeness(const md_record *record, md_specimen a, md_specimen b)
{
    float sum = 0.0f;
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);)
        if (!(walk.field->flags & MD_LOOK))
            sum += field_gap(walk.field, (md_specimen){a.defs, a.at + walk.offset},
                             (md_specimen){b.defs, b.at + walk.offset});
    return sum;
}
