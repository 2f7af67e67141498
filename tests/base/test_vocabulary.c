/* The vocabulary stays small: the base game has two uses for each word, or there is a reason. */
#include "defs/fields.h"
#include "support/fixture.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *word, *reason;
} excused[] = {
    {"verb revive", "it is for modes with extra lives, and base has one"},
    {"verb stance", "nothing else changes how whole factions stand, and base has one level"},
    {"condition carries", "nothing else reads the pack or the key ring"},
    {"condition member", "a selector's `faction` cannot be negated or combined, and this can"},
};

typedef enum {
    TRIGGER,
    VERB,
    CONDITION,
    SORT_COUNT
} sort;

typedef struct {
    char name[64]; /* its sort and its name */
    uint32_t users;
    const char *last_user;
} word;

typedef struct {
    word words[SORT_COUNT][MD_OP_COUNT]; /* by their enums, of which the opcodes are the longest */
    const char *user;                    /* the id of the definition being read */
} census;

static word *enter(census *c, sort which, size_t index, const char *name)
{
    static const char *const sorts[] = {"trigger", "verb", "condition"};
    assert_in_range(index, 0, MD_OP_COUNT - 1);
    word *entry = &c->words[which][index];
    snprintf(entry->name, sizeof entry->name, "%s %s", sorts[which], name);
    return entry;
}

static void count_use(const census *c, word *entry)
{
    entry->users += entry->last_user != c->user;
    entry->last_user = c->user;
}

static void read_formula(census *c, const md_formula *formula)
{
    for (uint32_t i = 0; i < formula->count; i++)
        count_use(c, &c->words[CONDITION][formula->ops[i].code]);
}

static void read_record(census *c, const md_record *record, const char *bytes);

static void read_value(census *c, const md_field *field, const void *value)
{
    if (field->type == MD_FIELD_FORMULA) {
        read_formula(c, value);
    } else if (field->type == MD_FIELD_ENTRIES) {
        const md_entries *entries = value;
        for (uint32_t i = 0; i < entries->count; i++)
            read_formula(c, &entries->items[i].value);
    } else if (field->type == MD_FIELD_ACTION) {
        md_verb verb = ((const md_action *)value)->verb;
        count_use(c, &c->words[VERB][verb]);
        read_record(c, &md_verbs[verb], value);
    } else if (field->type == MD_FIELD_RECORD) {
        read_record(c, field->record, value);
    }
}

static void read_record(census *c, const md_record *record, const char *bytes)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        md_any_list list = md_field_values(walk.field, bytes + walk.offset);
        if (strstr(record->name, " triggers")) {
            word *trigger = enter(c, TRIGGER, walk.offset / sizeof(md_actions), walk.field->name);
            if (list.count)
                count_use(c, trigger);
        }
        for (uint32_t i = 0; i < list.count; i++)
            read_value(c, walk.field, (const char *)list.items + i * md_field_size(walk.field));
    }
}

/* The benchmark's definitions are no part of the game. */
static void take_census(census *c, const md_defs *defs)
{
    for (size_t verb = 0; verb < MD_VERB_COUNT; verb++)
        enter(c, VERB, verb, md_verbs[verb].name);
    for (size_t op = 0; op < MD_OP_COUNT; op++)
        if (md_ops[op].kind != MD_KIND_NONE)
            enter(c, CONDITION, op, md_ops[op].name);
    for (md_kind kind = MD_KIND_NONE + 1; kind < MD_KIND_COUNT; kind++) {
        for (md_ref ref = 1; ref < defs->count[kind]; ref++) {
            c->user = md_defs_id(defs, kind, ref);
            if (!md_defs_is_copy(defs, kind, ref) && strncmp(c->user, "bench", 5) != 0)
                read_record(c, md_kinds[kind].record, md_defs_row(defs, kind, ref));
        }
    }
}

static bool is_excused(const word *entry)
{
    for (size_t i = 0; i < MD_COUNT(excused); i++)
        if (strcmp(excused[i].word, entry->name) == 0)
            return true;
    return false;
}

static void test_each_trigger_verb_and_condition_has_two_users_or_a_reason(void **state)
{
    (void)state;
    static census c;
    fixture f = fixture_base("survival", "");
    take_census(&c, f.defs);
    uint32_t faults = 0;
    uint32_t excuses_met = 0;
    for (size_t which = 0; which < SORT_COUNT; which++) {
        for (const word *entry = c.words[which]; entry < c.words[which] + MD_OP_COUNT; entry++) {
            excuses_met += is_excused(entry);
            if (!*entry->name || (entry->users < 2) == is_excused(entry))
                continue;
            print_error("%s is used by %u (%s): %s\n", entry->name, entry->users,
                        entry->users ? entry->last_user : "none",
                        is_excused(entry) ? "drop its excuse" : "use it, excuse it or remove it");
            faults++;
        }
    }
    assert_int_equal(faults, 0);
    assert_int_equal(excuses_met, MD_COUNT(excused));
    for (size_t trigger = 0; trigger < MD_TRIGGER_COUNT; trigger++)
        assert_true(*c.words[TRIGGER][trigger].name);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_trigger_verb_and_condition_has_two_users_or_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
