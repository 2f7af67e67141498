/* The values that hold others: records, actions, lists and entries. */
#include "defs/build.h"

#include <stdlib.h>
#include <string.h>

/* Past this many, fields are no longer looked up, so that millions of them take no time. */
#define MOST_COUNTED_ERRORS 10000

static void build_one(md_builder *builder, md_site site, const md_field *field, char *out);

/* The items of a list, which are first counted and then built. */
typedef struct {
    const md_field *field;
    const md_field_path *path;
    char *items;              /* null while counting */
    const md_value **sources; /* if not null, gets each item's value */
    uint32_t count;
} list_walk;

static void visit_item(md_builder *builder, list_walk *list, const md_value *item)
{
    if (list->sources)
        list->sources[list->count] = item;
    list->count++;
    if (!list->items)
        return;
    char *out = list->items + (list->count - 1) * md_field_size(list->field);
    md_field_path path = {list->path, NULL, list->count};
    md_build_default(list->field, out);
    build_one(builder, (md_site){item, &path}, list->field, out);
}

static void visit_unnamed(md_builder *builder, list_walk *list, const md_value *parent)
{
    for (const md_value *item = parent->first; item; item = item->next) {
        if (item->key)
            continue;
        if (md_is_spliced(item, list->field))
            visit_unnamed(builder, list, item);
        else
            visit_item(builder, list, item);
    }
}

static bool is_short_enough(md_builder *builder, md_site site, const md_field *field,
                            uint32_t count)
{
    uint32_t most = field->most ? field->most : MD_MAX_LIST;
    if (count > most) {
        md_build_error(builder, site, "has %u items", count);
        md_error_fix(builder->errors, "Use %u at most.", most);
    }
    return count <= most;
}

typedef void list_visitor(md_builder *builder, list_walk *list, const md_value *value);

static list_visitor *visitor_for(const md_value *value)
{
    return value->type == MD_VALUE_LIST ? visit_unnamed : visit_item;
}

void md_build_find_items(const md_value *value, const md_field *field, const md_value **items)
{
    visitor_for(value)(NULL, &(list_walk){.field = field, .sources = items}, value);
}

static void build_list(md_builder *builder, md_site site, const md_field *field,
                       list_visitor *visit, char *out)
{
    list_walk list = {.field = field, .path = site.path};
    visit(builder, &list, site.value);
    if (!is_short_enough(builder, site, field, list.count))
        return;
    list.items =
        list.count ? md_build_alloc(builder, site, list.count, md_field_size(field)) : NULL;
    if (!list.items)
        return;
    list.count = 0;
    visit(builder, &list, site.value);
    memcpy(out, &(md_any_list){list.items, list.count}, sizeof(md_any_list));
}

static void build_field(md_builder *builder, md_site site, const md_field *field, char *out)
{
    if (!(field->flags & MD_LISTED))
        build_one(builder, site, field, out);
    else
        build_list(builder, site, field, visitor_for(site.value), out);
}

/* -1, after an error, if it names nothing. */
static int32_t entry_key(md_builder *builder, md_site site, md_kind kind)
{
    const char *name = site.value->key;
    if (kind) {
        md_ref ref = md_build_ref(builder, site, kind, name);
        return ref ? ref : -1;
    }
    int32_t stat = md_word_find(md_stat_words, name);
    if (stat < 0) {
        md_nearest nearest = {.typed = name};
        md_offer_words(&nearest, md_stat_words);
        md_build_unknown_field(builder, site, &nearest);
    }
    return stat;
}

static md_entry build_entry(md_builder *builder, md_site site, const md_field *table, int32_t key)
{
    md_field field = *table;
    field.type = MD_FIELD_FORMULA;
    if (!table->kind) {
        field.low = md_stat_infos[key].low;
        field.high = md_stat_infos[key].high;
        field.help = md_stat_words[key].help;
    }
    md_entry entry = {.key = key};
    md_build_formula(builder, site, &field, &entry.value);
    return entry;
}

static int compare_entries(const void *a, const void *b)
{
    return ((const md_entry *)a)->key - ((const md_entry *)b)->key;
}

static void build_entries(md_builder *builder, md_site site, const md_field *field, md_entries *out)
{
    const md_value *first = site.value->first;
    if (!md_value_is_table(site.value) || (first && !first->key)) {
        md_build_mismatch(builder, site, field);
        return;
    }
    if (!is_short_enough(builder, site, field, md_value_count(site.value)))
        return;
    md_entry *entries = md_build_alloc(builder, site, md_value_count(site.value), sizeof *entries);
    uint64_t seen[MD_MAX_ROWS / 64 + 1] = {0};
    uint32_t count = 0;
    for (const md_value *child = first; entries && child; child = child->next) {
        md_field_path path = {site.path, child->key, 0};
        int32_t key = entry_key(builder, (md_site){child, &path}, field->kind);
        if (key < 0)
            continue;
        if (seen[key / 64] >> key % 64 & 1) {
            md_build_error(builder, (md_site){child, &path}, "is given twice");
            return;
        }
        seen[key / 64] |= UINT64_C(1) << key % 64;
        entries[count++] = build_entry(builder, (md_site){child, &path}, field, key);
    }
    /* No two keys are equal, so every qsort gives the same order. */
    if (count > 1)
        qsort(entries, count, sizeof *entries, compare_entries);
    *out = (md_entries){count ? entries : NULL, count};
}

static void build_action(md_builder *builder, md_site site, const md_field *field, md_action *out)
{
    for (md_verb verb = 0; site.value->type == MD_VALUE_ACTION && verb < MD_VERB_COUNT; verb++) {
        if (strcmp(md_verbs[verb].name, site.value->text) != 0)
            continue;
        uint32_t earlier_errors = builder->errors->errors;
        memset(out, 0, sizeof *out);
        out->verb = verb;
        out->memory = -1;
        md_build_defaults(&md_verbs[verb], (char *)out);
        md_build_record(builder, site, &md_verbs[verb], (char *)out);
        if (builder->errors->errors == earlier_errors)
            md_check_action(builder, site, out);
        return;
    }
    md_build_mismatch(builder, site, field);
}

static void build_nested(md_builder *builder, md_site site, const md_field *field, char *out)
{
    md_field_walk shorthand = md_field_flagged(field->record, MD_SHORTHAND);
    if (md_value_is_table(site.value))
        md_build_record(builder, site, field->record, out);
    else if (shorthand.field)
        build_field(builder, site, shorthand.field, out + shorthand.offset);
    else
        md_build_mismatch(builder, site, field);
}

static void build_one(md_builder *builder, md_site site, const md_field *field, char *out)
{
    if (field->type == MD_FIELD_FORMULA)
        md_build_formula(builder, site, field, (md_formula *)out);
    else if (field->type == MD_FIELD_ENTRIES)
        build_entries(builder, site, field, (md_entries *)out);
    else if (field->type == MD_FIELD_ACTION)
        build_action(builder, site, field, (md_action *)out);
    else if (field->type == MD_FIELD_RECORD)
        build_nested(builder, site, field, out);
    else
        md_build_scalar(builder, site, field, out);
}

static bool has_unnamed(const md_value *table)
{
    return table->first && !table->first->key;
}

static void check_keys(md_builder *builder, md_site site, const md_record *record)
{
    const md_field *positional = md_field_flagged(record, MD_POSITIONAL).field;
    if (has_unnamed(site.value) && (!positional || md_value_get(site.value, positional->name))) {
        md_build_error(builder, (md_site){site.value->first, site.path},
                       "holds %s without a field name", md_value_describe(site.value->first).text);
        md_error_fix(builder->errors, "Write each as field = value.");
    }
    for (const md_value *child = site.value->first; child; child = child->next) {
        if (builder->errors->errors > MOST_COUNTED_ERRORS)
            return;
        if (!child->key)
            continue;
        md_field_path path = {site.path, child->key, 0};
        if (md_field_named(record, child->key).field) {
            if (md_value_get(site.value, child->key) != child)
                md_build_error(builder, (md_site){child, &path}, "is given twice");
            continue;
        }
        md_nearest nearest = {.typed = child->key};
        if (builder->errors->errors < MD_MAX_ERRORS)
            md_offer_fields(&nearest, record);
        md_build_unknown_field(builder, (md_site){child, &path}, &nearest);
        if (record == md_kinds[MD_KIND_WEAPON].record &&
            md_field_named(md_kinds[MD_KIND_PROJECTILE].record, child->key).field)
            md_error_fix(builder->errors, "That is a field of the projectile that it fires.");
    }
}

static void build_member(md_builder *builder, md_site table, const md_field *field, char *out)
{
    md_field_path path = {table.path, field->name, 0};
    const md_value *value = md_value_get(table.value, field->name);
    bool left_out = (field->flags & MD_LOOK) && builder->part == MD_DEFS_GAMEPLAY;
    if (value && value->type != MD_VALUE_NIL)
        build_field(builder, (md_site){value, &path}, field, out);
    else if ((field->flags & MD_POSITIONAL) && has_unnamed(table.value))
        build_list(builder, (md_site){table.value, &path}, field, visit_unnamed, out);
    else if ((field->flags & MD_REQUIRED) && !left_out)
        md_build_missing_field(builder, table, field);
}

/* A status's memory can be named by the fields that the status table holds, and by no others. It
 * is built before them, so that the schema is free to list it anywhere. */
static void build_status(md_builder *builder, md_site site, const md_record *record, char *out)
{
    md_field_walk memory = md_field_named(record, "memory");
    build_member(builder, site, memory.field, out + memory.offset);
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        if (walk.offset < sizeof(md_status_def))
            builder->memory = ((const md_status_def *)out)->memory;
        if (walk.field != memory.field)
            build_member(builder, site, walk.field, out + walk.offset);
        builder->memory = (md_texts){0};
    }
}

void md_build_record(md_builder *builder, md_site site, const md_record *record, char *out)
{
    if (builder->nesting == MD_MAX_NESTING) {
        md_build_error(builder, (md_site){site.value, NULL}, "its parts are nested too deeply");
        md_error_fix(builder->errors, "Use %d levels at most.", MD_MAX_NESTING);
        return;
    }
    builder->nesting++;
    check_keys(builder, site, record);
    if (!site.path && md_is_status_kind(builder->kind))
        build_status(builder, site, record, out);
    else
        for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);)
            build_member(builder, site, walk.field, out + walk.offset);
    builder->nesting--;
}

bool md_defs_build_actions(md_defs *defs, const md_value *value, md_actions *actions,
                           md_errors *errors)
{
    static const md_field field = {
        .name = "actions", .type = MD_FIELD_ACTION, .flags = MD_LISTED, .help = ""};
    uint32_t earlier_errors = errors->errors;
    md_builder builder = {.defs = defs, .part = MD_DEFS_ALL, .errors = errors};
    md_field_path path = {NULL, field.name, 0};
    *actions = (md_actions){0};
    build_field(&builder, (md_site){value, &path}, &field, (char *)actions);
    return errors->errors == earlier_errors;
}
