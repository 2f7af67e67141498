#include "mod/patch.h"

#include "mod/numbers.h"
#include "mod/shelf.h"

#include <string.h>

typedef struct {
    md_kind kind;
    const char *id;
    const md_package *writer; /* null if there are to be no warnings */
    const char *path;         /* of the table in hand, with a dot after it; only for warnings */
    md_arena *arena;
    md_errors *errors;
} patcher;

static void merge(const patcher *p, const md_record *record, md_value *target, md_value *changes);

static bool is_edit(const md_value *value, const char *name)
{
    return value->type == MD_VALUE_EDIT && strcmp(value->text, name) == 0;
}

static void report(const patcher *p, const md_value *at, const md_value *edit, const char *fault)
{
    md_error_at(p->errors, at->origin, "%s \"%s\": `%s` on %s %s", md_kind_name(p->kind), p->id,
                edit->text, edit->key, fault);
}

static void add_flattened(md_value *list, md_value *item, const md_field *field)
{
    if (!md_is_spliced(item, field)) {
        md_value_add(list, NULL, item);
        return;
    }
    for (md_value *inner = item->first, *next; inner; inner = next) {
        next = inner->next;
        add_flattened(list, inner, field);
    }
}

/* The field's items as the builder would number them, however they were written. */
static md_value *as_list(const patcher *p, md_value *old, const md_field *field, md_origin origin)
{
    md_value *list = md_value_new(p->arena, MD_VALUE_LIST, origin);
    if (old && old->type != MD_VALUE_LIST)
        md_value_add(list, NULL, old);
    else
        for (md_value *item = md_value_at(old, 0), *next; item; item = next) {
            next = item->next;
            add_flattened(list, item, field);
        }
    return list;
}

static bool is_meant(const md_value *item, uint32_t position, const md_value *wish)
{
    if (wish->type == MD_VALUE_NUMBER)
        return wish->number == position;
    return wish->type == MD_VALUE_TEXT && item->type == MD_VALUE_TEXT &&
           strcmp(wish->text, item->text) == 0;
}

/* Dropped items are first made nil, so that positions mean the list as it was. */
static void drop(const patcher *p, md_value *list, const md_value *edit, const md_value *wish)
{
    md_nearest nearest = {.typed = wish->text};
    uint32_t position = 0;
    for (md_value *item = list->first; item; item = item->next) {
        if (is_meant(item, ++position, wish)) {
            item->type = MD_VALUE_NIL;
            return;
        }
    }
    for (const md_value *item = list->first; item && p->errors->errors < MD_MAX_ERRORS;
         item = item->next)
        if (item->type == MD_VALUE_TEXT && wish->type == MD_VALUE_TEXT)
            md_nearest_offer(&nearest, item->text);
    report(p, wish, edit,
           md_arena_format(p->arena, "finds no item for %s", md_value_describe(wish).text));
    md_error_fix(p->errors, "Give a name in the list, or a position from 1 to %u.", position);
    md_suggest(p->errors, &nearest);
}

static md_value *edit_list(const patcher *p, const md_field *field, md_value *old, md_value *edit)
{
    if (!(field->flags & MD_LISTED) || (edit->last && edit->last->key)) {
        report(p, edit, edit, field->flags & MD_LISTED ? "has named fields" : "finds no list");
        md_error_fix(p->errors, "Write LIST = %s { item, item }. Other fields take a plain value.",
                     edit->text);
        return old;
    }
    md_value *list = as_list(p, old, field, edit->origin);
    if (md_value_count(list) > MD_MAX_LIST || md_value_count(edit) > MD_MAX_LIST) {
        report(p, edit, edit, "meets too long a list");
        return list;
    }
    /* What was appended tells who wrote it, but what was dropped cannot. */
    list->shelf = is_edit(edit, MD_EDIT_WITHOUT) ? edit->shelf : old ? old->shelf : NULL;
    for (md_value *item = edit->first, *next; item; item = next) {
        next = item->next;
        if (is_edit(edit, MD_EDIT_APPEND))
            md_value_add(list, NULL, item);
        else
            drop(p, list, edit, item);
    }
    for (const md_value *item = list->first; item; item = item->next)
        if (item->type == MD_VALUE_NIL)
            md_value_remove(list, item);
    return list;
}

static md_value *as_table(const patcher *p, md_value *old, const md_field *field, md_origin origin)
{
    if (old && md_value_is_table(old))
        return old;
    md_value *table = md_value_new(p->arena, MD_VALUE_TABLE, origin);
    const md_field *shorthand =
        field->record ? md_field_flagged(field->record, MD_SHORTHAND).field : NULL;
    if (old && shorthand)
        md_value_add(table, shorthand->name, old);
    return table;
}

/* Some part of the value that a mod wrote which the patch's own does not depend on, or null. */
static const md_value *find_rival(const patcher *p, const md_value *value)
{
    const md_package *writer = md_writer_of(value);
    if (writer && !p->writer->builds_on[writer->place])
        return value;
    const md_value *rival = NULL;
    for (const md_value *part = value->first; part && !rival; part = part->next)
        rival = find_rival(p, part);
    return rival;
}

static void warn_of_rival(const patcher *p, const md_value *old, const md_value *change)
{
    const md_value *rival = old && p->writer ? find_rival(p, old) : NULL;
    if (!rival || p->errors->kept >= MD_MAX_ERRORS / 2)
        return;
    const char *other = md_writer_of(rival)->info.id;
    md_warning_at(p->errors, change->origin, "%s \"%s\": %s%s is also set by mod \"%s\", at %s:%u",
                  md_kind_name(p->kind), p->id, p->path, change->key, other, rival->origin.file,
                  rival->origin.line);
    md_error_fix(p->errors,
                 "Whichever loads last wins. To settle it, list \"%s\" under \"depends\" or "
                 "\"optional_depends\" in this mod's mod.json.",
                 other);
}

/* What a field becomes, or null for its default. `field` is null for an entry or an unknown name.
 */
static md_value *changed(const patcher *p, const md_field *field, md_value *old, md_value *change)
{
    if (field && change->type == MD_VALUE_EDIT && !is_edit(change, MD_EDIT_UNSET))
        return edit_list(p, field, old, change);
    bool merges = field && (field->type == MD_FIELD_RECORD || field->type == MD_FIELD_ENTRIES);
    if (!merges || (field->flags & MD_LISTED) || !md_value_is_table(change)) {
        warn_of_rival(p, old, change);
        return is_edit(change, MD_EDIT_UNSET) ? NULL : change;
    }
    patcher inner = *p;
    if (p->writer)
        inner.path = md_arena_format(p->arena, "%s%s.", p->path, change->key);
    md_value *table = as_table(p, old, field, change->origin);
    merge(&inner, field->record, table, change);
    return table;
}

/* Gathers a table's unnamed values under the name of the field that they fill. With no such field
 * they are kept under a name that the builder will refuse. */
static void name_unnamed(const patcher *p, const md_record *record, md_value *table)
{
    if (!table->first || table->first->key)
        return;
    const md_field *positional = record ? md_field_flagged(record, MD_POSITIONAL).field : NULL;
    md_value *list = md_value_new(p->arena, MD_VALUE_LIST, table->first->origin);
    while (table->first && !table->first->key) {
        md_value *item = table->first;
        md_value_remove(table, item);
        md_value_add(list, NULL, item);
    }
    md_value_add(table, positional ? positional->name : "1", list);
}

static void report_nothing_to_unset(const patcher *p, const md_record *record,
                                    const md_value *target, const md_value *edit)
{
    md_nearest nearest = {.typed = edit->key};
    if (record)
        md_offer_fields(&nearest, record);
    for (const md_value *entry = target->first; !record && entry; entry = entry->next)
        md_nearest_offer(&nearest, entry->key);
    report(p, edit, edit, "finds no such field");
    md_suggest(p->errors, &nearest);
}

/* Null for an entry or an unknown name. */
static const md_field *field_named(const patcher *p, const md_record *record, const char *name)
{
    static const md_field numbers = {.name = MD_NUMBERS_FIELD, .type = MD_FIELD_ENTRIES};
    if (record == md_kinds[p->kind].record && strcmp(name, numbers.name) == 0)
        return &numbers;
    return record ? md_field_named(record, name).field : NULL;
}

/* `record` is null for entries. */
static void merge(const patcher *p, const md_record *record, md_value *target, md_value *changes)
{
    name_unnamed(p, record, target);
    name_unnamed(p, record, changes);
    if (md_value_count(target) > MD_MAX_LIST || md_value_count(changes) > MD_MAX_LIST) {
        md_error_at(p->errors, changes->origin, "%s \"%s\": a table has more than %d fields",
                    md_kind_name(p->kind), p->id, MD_MAX_LIST);
        return;
    }
    for (md_value *change = changes->first, *next; change; change = next) {
        next = change->next;
        const char *key = change->key;
        const md_field *field = field_named(p, record, key);
        md_value *old = md_value_get(target, key);
        if (old)
            md_value_remove(target, old);
        else if (!field && is_edit(change, MD_EDIT_UNSET) && p->errors->errors < MD_MAX_ERRORS)
            report_nothing_to_unset(p, record, target, change);
        md_value *result = changed(p, field, old, change);
        if (result)
            md_value_add(target, key, result);
    }
}

void md_patch(md_kind kind, md_value *definition, md_value *changes, bool warn, md_arena *arena,
              md_errors *errors)
{
    patcher p = {kind, definition->key, warn ? md_writer_of(changes) : NULL, "", arena, errors};
    merge(&p, md_kinds[kind].record, definition, changes);
}
