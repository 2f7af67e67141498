/* Walks each definition beside its counterpart in the wardrobe. */
#include "defs/dress.h"

#include "defs/build.h"
#include "defs/dresser.h"
#include "defs/likeness.h"
#include "defs/schema_rows.h"

#include <string.h>

static md_any_list list_at(const char *at)
{
    md_any_list list = {0};
    if (at)
        memcpy(&list, at, sizeof list);
    return list;
}

/* The dressed definitions share the wardrobe's tables of presentation, but no others. */
static md_ref own_ref(const md_dresser *dresser, md_kind kind, md_ref ref)
{
    if (md_kinds[kind].look)
        return ref;
    return md_defs_find(dresser->defs, kind, md_defs_id(dresser->wardrobe, kind, ref));
}

static void lend_refs(md_dresser *dresser, md_kind kind, md_refs *to, md_refs from)
{
    md_ref *refs = md_arena_alloc(dresser->defs->arena, from.count, sizeof *refs);
    *to = (md_refs){refs, 0};
    for (uint32_t i = 0; i < from.count; i++) {
        refs[to->count] = own_ref(dresser, kind, from.items[i]);
        to->count += refs[to->count] != 0;
    }
}

/* One that names something which is missing is not lent. */
static void lend_formula(md_dresser *dresser, md_formula *to, md_formula from)
{
    md_op *ops = md_arena_alloc(dresser->defs->arena, from.count, sizeof *ops);
    for (uint32_t i = 0; i < from.count; i++) {
        md_op op = from.ops[i];
        md_kind kind = op.code == MD_OP_VARIABLE ? MD_KIND_VARIABLE : md_ops[op.code].kind;
        if (kind)
            op.index = own_ref(dresser, kind, op.index);
        if (kind && !op.index)
            return;
        ops[i] = op;
    }
    *to = from;
    to->ops = ops;
}

void md_lend_look(md_dresser *dresser, const md_field *field, char *to, const char *from)
{
    if (field->type == MD_FIELD_REF && (field->flags & MD_LISTED))
        lend_refs(dresser, field->kind, (md_refs *)to, *(const md_refs *)from);
    else if (field->flags & MD_LISTED)
        memcpy(to, from, sizeof(md_any_list));
    else if (field->type == MD_FIELD_REF)
        *(md_ref *)to = own_ref(dresser, field->kind, *(const md_ref *)from);
    else if (field->type == MD_FIELD_FORMULA)
        lend_formula(dresser, (md_formula *)to, *(const md_formula *)from);
    else if (field->type == MD_FIELD_RECORD)
        for (md_field_walk walk = md_fields_of(field->record); md_next_field(&walk);)
            md_lend_look(dresser, walk.field, to + walk.offset, from + walk.offset);
    else
        memcpy(to, from, md_field_size(field));
}

static void strip(const md_field *field, char *at)
{
    if (field->flags & MD_LISTED) {
        memset(at, 0, sizeof(md_any_list));
        return;
    }
    memset(at, 0, md_field_size(field));
    md_build_default(field, at);
}

static const md_record *record_of(const md_field *field, const char *item)
{
    return field->type == MD_FIELD_ACTION ? &md_verbs[((const md_action *)item)->verb]
                                          : field->record;
}

static bool may_match(const md_field *field, const char *a, const char *b)
{
    if (field->record == &md_goal_record)
        return ((const md_goal_def *)a)->kind == ((const md_goal_def *)b)->kind;
    return record_of(field, a) == record_of(field, b);
}

/* Items have no ids, and a mod may have added or removed some. So it is the likest, and of equals
 * the nearest by place. Null if none will do. */
static const char *counterpart(const md_dresser *dresser, const md_field *field, const char *item,
                               uint32_t place, md_any_list among)
{
    const char *best = NULL;
    float least = 0.0f;
    for (uint32_t i = 0; i < among.count; i++) {
        const char *other = (const char *)among.items + i * md_field_size(field);
        if (!may_match(field, item, other))
            continue;
        float gap = md_unlikeness(record_of(field, item), (md_specimen){dresser->defs, item},
                                  (md_specimen){dresser->wardrobe, other});
        if (!best || gap < least || (gap == least && i <= place)) {
            best = other;
            least = gap;
        }
    }
    return best;
}

static void dress_record(md_dresser *dresser, const md_record *record, char *to, const char *from);

static void dress_list(md_dresser *dresser, const md_field *field, md_any_list to, md_any_list from)
{
    for (uint32_t i = 0; i < to.count; i++) {
        char *item = (char *)to.items + i * md_field_size(field);
        const char *model = counterpart(dresser, field, item, i, from);
        dress_record(dresser, record_of(field, item), item, model);
        if (!model && field->type == MD_FIELD_ACTION && ((md_action *)item)->verb == MD_DO_BLAST)
            md_dress_orphan_blast(dresser, (md_action *)item);
    }
}

/* With a null `from` it gets the defaults. */
static void dress_record(md_dresser *dresser, const md_record *record, char *to, const char *from)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        const md_field *field = walk.field;
        char *member = to + walk.offset;
        const char *model = from ? from + walk.offset : NULL;
        bool has_parts = field->type == MD_FIELD_RECORD || field->type == MD_FIELD_ACTION;
        if (field->flags & MD_LOOK) {
            strip(field, member);
            if (model)
                md_lend_look(dresser, field, member, model);
        } else if (has_parts && (field->flags & MD_LISTED)) {
            dress_list(dresser, field, list_at(member), list_at(model));
        } else if (has_parts) {
            dress_record(dresser, field->record, member, model);
        }
    }
}

/* 0 for an orphan. */
static md_ref namesake(const md_defs *defs, const md_defs *wardrobe, md_kind kind, md_ref ref)
{
    md_ref found = md_defs_find(wardrobe, kind, md_defs_id(defs, kind, ref));
    return md_defs_is_copy(wardrobe, kind, found) ? 0 : found;
}

static void dress_kind(md_dresser *dresser, md_kind kind)
{
    const md_defs *defs = dresser->defs;
    for (md_ref ref = 1; ref < defs->count[kind]; ref++) {
        if (md_defs_is_copy(defs, kind, ref))
            continue;
        md_ref model = namesake(defs, dresser->wardrobe, kind, ref);
        dress_record(dresser, md_kinds[kind].record, md_defs_row(defs, kind, ref),
                     model ? md_defs_row(dresser->wardrobe, kind, model) : NULL);
        if (!model)
            md_dress_orphan(dresser, kind, ref);
    }
}

static void renew_copies(const md_defs *defs)
{
    for (md_ref ref = 1; ref < defs->count[MD_KIND_STATUS]; ref++) {
        const md_status_def *copy = &defs->statuses[ref];
        if (md_defs_is_copy(defs, MD_KIND_STATUS, ref))
            memcpy(md_defs_row(defs, MD_KIND_STATUS, ref),
                   md_defs_row(defs, copy->owner_kind, copy->owner), sizeof *copy);
    }
}

void md_defs_dress(md_defs *defs, const md_defs *wardrobe)
{
    md_dresser dresser = {.defs = defs, .wardrobe = wardrobe};
    md_find_blasts(&dresser);
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        if (!md_kinds[kind].look) {
            dress_kind(&dresser, kind);
            continue;
        }
        size_t table = md_kinds[kind].table;
        memcpy((char *)defs + table, (const char *)wardrobe + table, sizeof(void *));
        defs->count[kind] = wardrobe->count[kind];
    }
    md_name_orphans(&dresser);
    renew_copies(defs);
}

uint32_t md_defs_stand_ins(const md_defs *defs, const md_defs *wardrobe)
{
    uint32_t count = 0;
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        if (md_kinds[kind].look || !md_field_flagged(md_kinds[kind].record, MD_LOOK).field)
            continue;
        for (md_ref ref = 1; ref < defs->count[kind]; ref++)
            count += !md_defs_is_copy(defs, kind, ref) && !namesake(defs, wardrobe, kind, ref);
    }
    return count;
}
