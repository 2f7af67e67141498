/* A search from what a player can choose or draw, along the references that bring things about.
 * Conditions are not judged, so whatever it reports is certain. */
#include "mod/unused.h"

#include "core/maths.h"
#include "defs/fields.h"
#include "mod/shelf.h"

#include <string.h>

#define MOST_WARNINGS (MD_MAX_ERRORS / 2) /* leaves room for those of other kinds */

/* How each kind that is looked at comes to appear. */
static const char *const fixes[MD_KIND_COUNT] = {
    [MD_KIND_AREA] = "Put it in a level's legend",
    [MD_KIND_ARMOUR] = "Give it to a creature or an item",
    [MD_KIND_BODY] = "Make it a creature's `body`",
    [MD_KIND_CREATURE] = "`spawn` it in a rule of a mode, or put it in a level's legend",
    [MD_KIND_DIFFICULTY] = "List it in a mode's `difficulties`",
    [MD_KIND_ITEM] = "Give it a `weight`, `drop` it in a rule, or put it in a level's legend",
    [MD_KIND_PERK] = "Let it be offered: see its `weight`, `locked` and `requires`. Or `grant` it",
    [MD_KIND_PROJECTILE] = "Make it a weapon's `projectile`, or `fire` it in a rule",
    [MD_KIND_STATUS] = "`grant` it in a rule, or list it in an item's or a level's `statuses`",
    [MD_KIND_WEAPON] = "Take away `secret` or `locked`, or have something give or unlock it",
};

typedef struct {
    md_kind kind;
    md_ref ref;
} row;

typedef struct {
    const md_defs *defs;
    bool *reached[MD_KIND_COUNT];
    row *queue;
    uint32_t queued, done;
} search;

static void reach(search *s, md_kind kind, md_ref ref)
{
    if (ref && md_defs_is_copy(s->defs, kind, ref)) {
        kind = s->defs->statuses[ref].owner_kind;
        ref = md_defs_find(s->defs, kind, s->defs->statuses[ref].id);
    }
    if (!ref || s->reached[kind][ref])
        return;
    s->reached[kind][ref] = true;
    s->queue[s->queued++] = (row){kind, ref};
}

/* Whether the field only asks about what it names, or keeps that away. */
static bool only_mentions(const md_record *record, const md_field *field)
{
    static const char *const names[] = {"immune",   "requires", "without_perks", "only_perks",
                                        "collects", "key",      "mascot"};
    if (field->type != MD_FIELD_REF)
        return false;
    for (size_t i = 0; i < MD_COUNT(names); i++)
        if (strcmp(field->name, names[i]) == 0)
            return true;
    return record == &md_verbs[MD_DO_REVOKE] ||
           (field->kind == MD_KIND_AREA && record >= md_verbs && record < md_verbs + MD_VERB_COUNT);
}

static void follow_record(search *s, const md_record *record, const char *data);

static void follow_value(search *s, const md_field *field, const void *data)
{
    if (field->type == MD_FIELD_REF)
        reach(s, field->kind, *(const md_ref *)data);
    else if (field->type == MD_FIELD_ACTION)
        follow_record(s, &md_verbs[((const md_action *)data)->verb], data);
    else if (field->type == MD_FIELD_RECORD)
        follow_record(s, field->record, data);
}

static void follow_record(search *s, const md_record *record, const char *data)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        if (only_mentions(record, walk.field))
            continue;
        md_any_list list = md_field_values(walk.field, data + walk.offset);
        for (uint32_t i = 0; i < list.count; i++)
            follow_value(s, walk.field, (const char *)list.items + i * md_field_size(walk.field));
    }
}

static bool can_be_drawn(md_formula weight)
{
    return weight.count > 0 || weight.constant > 0.0f;
}

static bool is_offered(const search *s, const md_perk_def *perk)
{
    for (uint32_t i = 0; i < perk->requires.count; i++)
        if (!s->reached[MD_KIND_PERK][perk->requires.items[i]])
            return false;
    return !perk->locked && can_be_drawn(perk->weight);
}

static bool comes_by_itself(const search *s, md_kind kind, md_ref ref)
{
    switch (kind) {
    case MD_KIND_WEAPON:
        return !s->defs->weapons[ref].secret && !s->defs->weapons[ref].locked;
    case MD_KIND_ITEM:
        return can_be_drawn(s->defs->items[ref].weight);
    case MD_KIND_PERK:
        return is_offered(s, &s->defs->perks[ref]);
    default:
        return !fixes[kind] && !md_kinds[kind].look;
    }
}

/* A perk may be offered only once another is, so this goes round until nothing is added. */
static void reach_all(search *s)
{
    for (uint32_t before = UINT32_MAX; before != s->queued;) {
        before = s->queued;
        for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
            for (md_ref ref = 1; ref < s->defs->count[kind]; ref++)
                if (comes_by_itself(s, kind, ref))
                    reach(s, kind, ref);
        for (; s->done < s->queued; s->done++) {
            row next = s->queue[s->done];
            follow_record(s, md_kinds[next.kind].record, md_defs_row(s->defs, next.kind, next.ref));
        }
    }
}

static bool is_built_on(const md_load_plan *plan, const md_package *mod)
{
    for (uint32_t later = mod ? mod->place + 1 : plan->count; later < plan->count; later++)
        if (plan->packages[later].builds_on[mod->place])
            return true;
    return false;
}

void md_warn_of_unused(const md_defs *defs, const md_value *root, const md_load_plan *plan,
                       md_errors *errors)
{
    md_arena *arena = md_arena_create();
    search s = {.defs = defs};
    size_t rows = 0;
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        s.reached[kind] = md_arena_alloc(arena, defs->count[kind], sizeof(bool));
        rows += defs->count[kind];
    }
    s.queue = md_arena_alloc(arena, rows, sizeof *s.queue);
    reach_all(&s);
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++) {
        const md_value *source = md_value_at(md_value_get(root, md_kind_name(kind)), 0);
        for (; source && fixes[kind] && errors->kept < MOST_WARNINGS; source = source->next) {
            if (s.reached[kind][md_defs_find(defs, kind, source->key)] ||
                is_built_on(plan, md_writer_of(source)))
                continue;
            md_warning_at(errors, source->origin, "%s \"%s\" can never appear in a run",
                          md_kind_name(kind), source->key);
            md_error_fix(errors, "%s, or remove it.", fixes[kind]);
        }
    }
    md_arena_destroy(arena);
}
