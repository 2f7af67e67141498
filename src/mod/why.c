/* The field is looked up afresh after every change to its definition, so this need not know what a
 * patch can do. */
#include "mod/why.h"

#include "defs/tree.h"
#include "mod/dump.h"
#include "mod/shelf.h"
#include "mod/written.h"

#include <string.h>

struct md_why {
    md_arena *arena;
    md_origin asker;
    md_kind kind;
    const char *id;
    md_texts steps; /* of the path, after the id */
    const md_why_step *last;
    md_origin written; /* of the value as it was last seen */
};

/* "on.hit[2].amount" is taken as "on.hit.2.amount". */
static md_texts split(const char *path, md_arena *arena)
{
    const char **steps = md_arena_alloc(arena, strlen(path), sizeof *steps);
    uint32_t count = 0;
    while (*(path += strspn(path, ".[]"))) {
        size_t length = strcspn(path, ".[]");
        steps[count++] = md_arena_text(arena, path, length);
        path += length;
    }
    return (md_texts){steps, count};
}

md_why *md_why_create(const char *path, md_origin asker, md_arena *arena, md_errors *errors)
{
    md_texts steps = split(path, arena);
    if (steps.count < 2) {
        md_error_at(errors, asker, "\"%.200s\" names no field", path);
        md_error_fix(errors, "Write KIND.ID.FIELD, as `madder mod dump` nests them.");
        return NULL;
    }
    md_kind kind = md_kind_find(steps.items[0]);
    if (!kind) {
        md_nearest nearest = {.typed = steps.items[0]};
        md_offer_kinds(&nearest);
        md_error_at(errors, asker, "unknown kind \"%.64s\"", nearest.typed);
        md_suggest(errors, &nearest);
        return NULL;
    }
    md_why *why = md_arena_alloc(arena, 1, sizeof *why);
    *why = (md_why){.arena = arena,
                    .asker = asker,
                    .kind = kind,
                    .id = steps.items[1],
                    .steps = {steps.items + 2, steps.count - 2}};
    return why;
}

/* A value as it was written, and what the schema takes it for. */
typedef struct {
    const md_value *value;
    const md_field *field; /* null if the schema has no more to say */
    bool is_list;
} spot;

static void copy_items(md_value *list, const md_value *parent, const md_field *field,
                       md_arena *arena)
{
    for (const md_value *item = parent->first; item && !item->key; item = item->next) {
        if (md_is_spliced(item, field)) {
            copy_items(list, item, field, arena);
        } else {
            md_value *copy = md_value_new(arena, item->type, item->origin);
            *copy = *item;
            md_value_add(list, NULL, copy);
        }
    }
}

/* With its items numbered as the builder will. `holder` is a list, or a table that holds them. */
static spot list_in(const md_value *holder, md_origin origin, const md_field *field,
                    md_arena *arena)
{
    md_value *list = md_value_new(arena, MD_VALUE_LIST, origin);
    copy_items(list, holder, field, arena);
    return (spot){list, field, true};
}

static spot spot_of(const md_value *value, const md_field *field, md_arena *arena)
{
    if (!value || !field || !(field->flags & MD_LISTED))
        return (spot){value, field, false};
    if (value->type == MD_VALUE_LIST)
        return list_in(value, value->origin, field, arena);
    md_value lone = *value;
    lone.key = NULL;
    lone.next = NULL;
    return list_in(&(md_value){.first = &lone}, value->origin, field, arena);
}

static spot step_into(spot at, const char *step, md_arena *arena)
{
    const md_value *value = at.value;
    if (at.is_list)
        return (spot){md_child_at_step(value, step), at.field, false};
    if (value->type == MD_VALUE_ACTION && strcmp(step, MD_VERB_KEY) == 0) {
        md_value *verb = md_value_new(arena, MD_VALUE_TEXT, value->origin);
        verb->text = value->text;
        return (spot){.value = verb};
    }
    const md_record *record = md_record_of(value, at.field);
    const md_field *field = record ? md_field_named(record, step).field : NULL;
    if (!md_value_is_table(value) && value->type != MD_VALUE_ACTION)
        return spot_of(field && (field->flags & MD_SHORTHAND) ? value : NULL, field, arena);
    if (field && (field->flags & MD_POSITIONAL) && value->first && !value->first->key)
        return list_in(value, value->first->origin, field, arena);
    return spot_of(md_value_get(value, step), field, arena);
}

/* Null if nothing is written there. */
static const md_value *find_written(const md_why *why, const md_value *definition, md_arena *arena)
{
    const md_field whole = {.type = MD_FIELD_RECORD, .record = md_kinds[why->kind].record};
    spot at = {definition, &whole, false};
    for (uint32_t i = 0; at.value && i < why->steps.count; i++)
        at = step_into(at, why->steps.items[i], arena);
    return at.value;
}

static bool is_same_place(md_origin a, md_origin b)
{
    return a.file == b.file && a.line == b.line;
}

static bool is_same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

void md_why_note(md_why *why, md_kind kind, const char *id, const md_value *definition,
                 const char *mod, md_origin origin)
{
    if (kind != why->kind || strcmp(id, why->id) != 0)
        return;
    md_arena *scratch = md_arena_create();
    const md_value *value = find_written(why, definition, scratch);
    const char *text = value ? md_dump_value(value, scratch) : NULL;
    bool replaced = value && !is_same_place(value->origin, why->written);
    if (replaced || !is_same_text(text, why->last ? why->last->value : NULL)) {
        /* A table that is merged into keeps its origin, as does an item that moves up in its list,
         * and a value that is gone has none. */
        const md_package *writer = replaced ? md_writer_of(value) : NULL;
        bool moved = writer && strcmp(writer->info.id, mod) != 0;
        origin = replaced && !moved ? value->origin : origin;
        md_why_step *step = md_arena_alloc(why->arena, 1, sizeof *step);
        *step = (md_why_step){md_arena_copy(why->arena, mod),
                              {md_arena_copy(why->arena, origin.file), origin.line},
                              md_arena_copy(why->arena, text),
                              why->last};
        why->last = step;
    }
    why->written = value ? value->origin : (md_origin){0};
    md_arena_destroy(scratch);
}

static void report_no_field(const md_why *why, const md_value *parent, uint32_t step,
                            md_errors *errors)
{
    md_nearest nearest = {.typed = why->steps.items[step]};
    for (const md_value *each = parent->first; each && each->key; each = each->next)
        md_nearest_offer(&nearest, each->key);
    md_error_at(errors, why->asker, "%s \"%s\" has no \"%.64s\"%s%.64s", md_kind_name(why->kind),
                why->id, nearest.typed, step ? " in " : "", step ? why->steps.items[step - 1] : "");
    if (parent->type == MD_VALUE_LIST)
        md_error_fix(errors, "That list has %u item%s, and they count from 1.",
                     md_value_count(parent), md_plural(md_value_count(parent)));
    else
        md_error_fix(errors, "Follow the fields that `madder mod dump` shows.");
    md_suggest(errors, &nearest);
}

bool md_why_answer_for(const md_why *why, const md_defs *defs, md_why_answer *answer,
                       md_errors *errors)
{
    const md_why_step *last = why->last;
    md_ref ref = md_defs_find(defs, why->kind, why->id);
    bool defined = ref && !md_defs_is_copy(defs, why->kind, ref);
    if (!defined && !last) {
        md_nearest nearest = {.typed = why->id};
        md_offer_ids(&nearest, defs, why->kind);
        md_error_at(errors, why->asker, "unknown %s \"%.64s\"", md_kind_name(why->kind), why->id);
        if (ref)
            md_error_fix(errors, "It is a %s.", md_kind_name(defs->statuses[ref].owner_kind));
        else
            md_suggest(errors, &nearest);
        return false;
    }
    const md_value *value = defined ? md_defs_export_one(defs, why->kind, ref, why->arena) : NULL;
    for (uint32_t i = 0; value && i < why->steps.count; i++) {
        const md_value *child = md_child_at_step(value, why->steps.items[i]);
        if (!child && !last) {
            report_no_field(why, value, i, errors);
            return false;
        }
        value = child;
    }
    /* What is only written, as `numbers` are, is not in the dump. */
    const char *written = last ? last->value : NULL;
    const char *built = value ? md_dump_value(value, why->arena) : written;
    *answer = (md_why_answer){built ? built : "null", last, .is_default = value && !written};
    return true;
}
