#include "mod/patch.h"

#include "defs/tree.h"
#include "mod/pick.h"
#include "mod/shelf.h"
#include "mod/written.h"

#include <string.h>

#define COMPARISONS_TO_A_STEP 8.0

typedef struct {
    const md_patch_target *target;
    md_arena *arena;
    md_errors *errors;
    const md_package *writer; /* null if there are to be no warnings */
    const char *path;         /* of the value in hand; only for warnings */
    uint32_t depth;           /* of the value in hand, as far as searches have led down */
} patcher;

static void merge(const patcher *p, const md_record *record, md_value *table, md_value *changes);

static bool is_edit(const md_value *value, const char *name)
{
    return value->type == MD_VALUE_EDIT && strcmp(value->text, name) == 0;
}

static md_phrase subject_of(const patcher *p)
{
    md_phrase subject;
    snprintf(subject.text, sizeof subject.text, "%s \"%.64s\"", md_kind_name(p->target->kind),
             p->target->definition->key);
    return subject;
}

static void report(const patcher *p, const md_value *at, const md_value *edit, const char *fault)
{
    md_error_at(p->errors, at->origin, "%s: `%s` on %s %s", subject_of(p).text, edit->text,
                edit->key, fault);
}

static void spend(const patcher *p, double comparisons)
{
    p->target->spend(p->target->user, comparisons / COMPARISONS_TO_A_STEP);
}

static patcher step_into(const patcher *p, const char *step)
{
    patcher inner = *p;
    if (p->writer)
        inner.path = md_arena_format(p->arena, "%s%s%.64s", p->path, *p->path ? "." : "", step);
    return inner;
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

static bool is_within(const char *path, const char *outer)
{
    size_t length = strlen(outer);
    return strncmp(path, outer, length) == 0 && (!path[length] || path[length] == '.');
}

/* Such a mod's `unset` of the value in hand, of a part of it or of what holds it; or null. */
static const md_value *find_rival_unset(const patcher *p)
{
    spend(p, md_value_count(p->target->unsets));
    for (const md_value *unset = p->target->unsets->first; unset; unset = unset->next)
        if (find_rival(p, unset) &&
            (is_within(p->path, unset->key) || is_within(unset->key, p->path)))
            return unset;
    return NULL;
}

/* `change` is about to take the place of `old`, which may be null. */
static void warn_of_rival(const patcher *p, const md_value *old, const md_value *change)
{
    if (!p->writer || p->errors->kept >= MD_MAX_ERRORS / 2)
        return;
    const md_value *rival = old ? find_rival(p, old) : NULL;
    if (!rival && !is_edit(change, MD_EDIT_UNSET))
        rival = find_rival_unset(p);
    if (!rival)
        return;
    const char *other = md_writer_of(rival)->info.id;
    md_warning_at(p->errors, change->origin, "%s: %s is %s by mod \"%s\", at %s:%u",
                  subject_of(p).text, p->path, is_edit(rival, MD_EDIT_UNSET) ? "unset" : "also set",
                  other, rival->origin.file, rival->origin.line);
    md_error_fix(p->errors,
                 "Whichever loads last wins. To settle it, list \"%s\" under \"depends\" or "
                 "\"optional_depends\" in this mod's mod.json.",
                 other);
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

static void report_no_item(const patcher *p, const md_value *list, const md_value *edit,
                           const md_value *wish)
{
    md_nearest nearest = {.typed = wish->text};
    for (const md_value *item = list->first; item && p->errors->errors < MD_MAX_ERRORS;
         item = item->next)
        if (item->type == MD_VALUE_TEXT && wish->type == MD_VALUE_TEXT)
            md_nearest_offer(&nearest, item->text);
    report(p, wish, edit,
           md_arena_format(p->arena, "finds no item for %s", md_value_describe(wish).text));
    if (list->first)
        md_error_fix(p->errors,
                     "Give a position from 1 to %u, a name in the list, or fields that are "
                     "written in the item.",
                     md_value_count(list));
    else
        md_error_fix(p->errors, "The list is empty.");
    md_suggest(p->errors, &nearest);
}

/* Its item is null after an error. `inner` gets the patcher for that item. */
static md_picked_item pick(const patcher *p, md_value *list, const md_value *edit,
                           const md_value *wish, patcher *inner)
{
    md_picked_item found = md_pick_item(list, wish, MD_MAX_VALUE_DEPTH - p->depth);
    spend(p, (double)found.comparisons);
    if (!found.item) {
        report_no_item(p, list, edit, wish);
        return found;
    }
    *inner = step_into(p, found.parent == list ? md_number_phrase((float)found.position).text
                                               : found.item->text);
    inner->depth += found.depth;
    return found;
}

/* The list's own items are first made nil, so that positions mean the list as it was. */
static void drop_items(const patcher *p, md_value *list, const md_value *edit)
{
    for (const md_value *wish = edit->first; wish; wish = wish->next) {
        patcher inner;
        md_picked_item found = pick(p, list, edit, wish, &inner);
        if (!found.item)
            continue;
        warn_of_rival(&inner, found.item, wish);
        if (found.parent == list)
            *found.item = (md_value){.type = MD_VALUE_NIL, .text = "", .next = found.item->next};
        else
            md_value_remove(found.parent, found.item);
    }
    for (const md_value *item = list->first; item; item = item->next)
        if (item->type == MD_VALUE_NIL)
            md_value_remove(list, item);
    list->shelf = edit->shelf; /* what is gone cannot tell who did it */
}

static void change_item(const patcher *p, md_value *list, const md_field *field,
                        const md_value *edit)
{
    patcher inner;
    md_value *to = edit->first->next;
    md_value *item = pick(p, list, edit, edit->first, &inner).item;
    if (!item)
        return;
    const md_record *record = md_record_of(item, field);
    bool is_action = item->type == MD_VALUE_ACTION;
    bool gives_actions = is_action && to->type == MD_VALUE_LIST && to->first;
    if (record && (is_action || md_value_is_table(item)) && md_value_is_table(to) &&
        !gives_actions) {
        merge(&inner, record, item, to);
        return;
    }
    warn_of_rival(&inner, item, to);
    to->key = item->key;
    to->next = item->next;
    *item = *to;
}

static md_value *edit_list(const patcher *p, const md_field *field, md_value *old, md_value *edit)
{
    if (!(field->flags & MD_LISTED)) {
        report(p, edit, edit, "finds no list");
        md_error_fix(p->errors, "Give this field a plain value.");
        return old;
    }
    if (edit->last && edit->last->key) {
        report(p, edit, edit, "has named fields");
        md_error_fix(p->errors, "Give each item braces of its own: %s { { %s = ... } }.",
                     edit->text, edit->last->key);
        return old;
    }
    md_value *list = as_list(p, old, field, edit->origin);
    list->shelf = old && old->type == MD_VALUE_LIST ? old->shelf : NULL;
    if (md_value_count(list) > MD_MAX_LIST || md_value_count(edit) > MD_MAX_LIST)
        report(p, edit, edit, "meets too long a list");
    else if (is_edit(edit, MD_EDIT_WITHOUT))
        drop_items(p, list, edit);
    else if (is_edit(edit, MD_EDIT_CHANGE))
        change_item(p, list, field, edit);
    else
        for (md_value *item = edit->first, *next; item; item = next) {
            next = item->next;
            md_value_add(list, NULL, item);
        }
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

/* What a field becomes, or null for its default. `field` is null for an entry or an unknown name.
 */
static md_value *changed(const patcher *p, const md_field *field, md_value *old, md_value *change)
{
    if (is_edit(change, MD_EDIT_UNSET)) {
        warn_of_rival(p, old, change);
        if (p->writer)
            md_value_add(p->target->unsets, p->path, change);
        return NULL;
    }
    if (field && change->type == MD_VALUE_EDIT)
        return edit_list(p, field, old, change);
    bool merges = field && (field->type == MD_FIELD_RECORD || field->type == MD_FIELD_ENTRIES);
    if (!merges || (field->flags & MD_LISTED) || !md_value_is_table(change)) {
        warn_of_rival(p, old, change);
        return change;
    }
    md_value *table = as_table(p, old, field, change->origin);
    merge(p, field->record, table, change);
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
                                    const md_value *table, const md_value *edit)
{
    md_nearest nearest = {.typed = edit->key};
    if (record)
        md_offer_fields(&nearest, record);
    for (const md_value *entry = table->first; !record && entry; entry = entry->next)
        md_nearest_offer(&nearest, entry->key);
    report(p, edit, edit, "finds no such field");
    md_suggest(p->errors, &nearest);
}

/* `record` is null for entries. */
static void merge(const patcher *p, const md_record *record, md_value *table, md_value *changes)
{
    name_unnamed(p, record, table);
    name_unnamed(p, record, changes);
    if (md_value_count(table) > MD_MAX_LIST || md_value_count(changes) > MD_MAX_LIST) {
        md_error_at(p->errors, changes->origin, "%s: a table has more than %d fields",
                    subject_of(p).text, MD_MAX_LIST);
        return;
    }
    for (md_value *change = changes->first, *next; change; change = next) {
        next = change->next;
        const char *key = change->key;
        const md_field *field = md_written_field(record, key);
        md_value *old = md_value_get(table, key);
        if (old)
            md_value_remove(table, old);
        else if (!field && is_edit(change, MD_EDIT_UNSET) && p->errors->errors < MD_MAX_ERRORS)
            report_nothing_to_unset(p, record, table, change);
        patcher inner = step_into(p, key);
        md_value *result = changed(&inner, field, old, change);
        if (result)
            md_value_add(table, key, result);
    }
}

void md_patch(const md_patch_target *target, md_value *changes)
{
    patcher p = {.target = target,
                 .arena = target->arena,
                 .errors = target->errors,
                 .writer = target->unsets ? md_writer_of(changes) : NULL,
                 .path = ""};
    merge(&p, md_kinds[target->kind].record, target->definition, changes);
}
