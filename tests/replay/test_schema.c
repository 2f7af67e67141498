/* Whatever definitions a released replay may hold must still be read, and mean the same. The corpus
 * uses only some of the schema, so corpus/schema.txt lists all that was released, a promise to a
 * line: its name, a tab, the least and most that it allows, a tab, and what may not change.
 * With --print, this prints that list for today's schema. */
#include "core/bytes.h"
#include "defs/fields.h"
#include "defs/tree.h"
#include "support/expect.h"

#include <stdlib.h>
#include <string.h>

#define LIMIT(out, name) promise_limit(out, #name, name)

static void promise_limit(md_bytes *out, const char *name, double most)
{
    md_bytes_print(out, "%s\t0 %.9g\t\n", name, most);
}

static void promise_words(md_bytes *out, const char *owner, const char *field, const md_word *words)
{
    for (; words && words->name; words++)
        md_bytes_print(out, "%s.%s=%s\t0 0\t\n", owner, field, words->name);
}

static void promise_field(md_bytes *out, const char *owner, const md_field *field)
{
    static const char *const types[] = {
        [MD_FIELD_NUMBER] = "number",   [MD_FIELD_WHOLE] = "whole",
        [MD_FIELD_BOOL] = "bool",       [MD_FIELD_TEXT] = "text",
        [MD_FIELD_COLOUR] = "colour",   [MD_FIELD_FILE] = "file",
        [MD_FIELD_ENUM] = "word",       [MD_FIELD_REF] = "id",
        [MD_FIELD_MEMORY] = "memory",   [MD_FIELD_FORMULA] = "formula",
        [MD_FIELD_ENTRIES] = "entries", [MD_FIELD_ACTION] = "action",
        [MD_FIELD_RECORD] = "record",   [MD_FIELD_INLINE] = "inline"};
    md_bytes_print(out, "%s.%s\t%.9g %.9g\t%s%s %s ", owner, field->name, field->low, field->high,
                   types[field->type], field->flags & MD_LISTED ? "s" : "",
                   field->kind ? md_kind_name(field->kind) : "-");
    if (field->flags & MD_REQUIRED)
        md_bytes_print(out, "required\n");
    else if (field->words)
        md_bytes_print(out, "%s\n", field->words[(int)field->initial].name);
    else
        md_bytes_print(out, "%.9g\n", field->initial);
    if (field->most || field->flags & MD_LISTED)
        md_bytes_print(out, "%s.%s#\t0 %u\t\n", owner, field->name,
                       field->most ? field->most : MD_MAX_LIST);
    promise_words(out, owner, field->name, field->words);
}

static void promise_record(md_bytes *out, const char *name, const md_record *record)
{
    uint32_t required = 0;
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        if (walk.field->flags & MD_LOOK)
            continue;
        required += (walk.field->flags & MD_REQUIRED) != 0;
        promise_field(out, name, walk.field);
        char path[256];
        snprintf(path, sizeof path, "%s.%s", name, walk.field->name);
        if (walk.field->record)
            promise_record(out, path, walk.field->record);
    }
    md_bytes_print(out, "%s.*\t%u 0\trequired fields\n", name, required);
}

static void promise_formulas(md_bytes *out)
{
    for (md_opcode op = 0; op < MD_OP_COUNT; op++)
        if (md_ops[op].name)
            md_bytes_print(out, "formula.%s/%u\t0 0\t\n", md_ops[op].name, md_ops[op].operands);
    promise_words(out, "formula", "subject", md_subject_words);
    promise_words(out, "formula", "var", md_var_words);
    promise_words(out, "formula", "property", md_property_words);
    for (uint32_t i = 0; md_stat_words[i].name; i++)
        md_bytes_print(out, "stat.%s\t%.9g %.9g\tnumber %u\n", md_stat_words[i].name,
                       (double)md_stat_infos[i].low, (double)md_stat_infos[i].high, i);
}

/* It starts with a newline, as each of its lines does. */
static char *todays_promises(void)
{
    md_bytes out = {0};
    md_bytes_print(&out, "\n");
    for (md_kind kind = MD_KIND_NONE + 1; kind < MD_KIND_COUNT; kind++) {
        if (md_kinds[kind].look)
            continue;
        md_bytes_print(&out, "%s#\t0 %u\t\n", md_kind_name(kind), md_kind_limit(kind));
        promise_record(&out, md_kind_name(kind), md_kinds[kind].record);
    }
    for (md_verb verb = 0; verb < MD_VERB_COUNT; verb++) {
        char name[64];
        snprintf(name, sizeof name, "verb.%s", md_verbs[verb].name);
        promise_record(&out, name, &md_verbs[verb]);
    }
    promise_formulas(&out);
    LIMIT(&out, MD_MAX_NAME);
    LIMIT(&out, MD_MAX_TEXT);
    LIMIT(&out, MD_MAX_NESTING);
    LIMIT(&out, MD_MAX_VALUES);
    LIMIT(&out, MD_MAX_VALUE_DEPTH);
    LIMIT(&out, MD_MAX_FORMULA_OPS);
    LIMIT(&out, MD_FORMULA_STACK);
    LIMIT(&out, MD_MAX_DEFS_MEGABYTES);
    return (char *)out.data;
}

typedef struct {
    double low, high;
    const char *rest; /* up to a newline */
} terms;

static terms terms_of(const char *line)
{
    char *at = strchr(line, '\t');
    assert_non_null(at);
    double low = strtod(at, &at);
    double high = strtod(at, &at);
    return (terms){low, high, at};
}

static bool is_kept(const char *today, const char *promise)
{
    char name[256];
    snprintf(name, sizeof name, "\n%.*s\t", (int)strcspn(promise, "\t"), promise);
    const char *line = strstr(today, name);
    if (!line)
        return false;
    terms then = terms_of(promise), now = terms_of(line);
    return now.low <= then.low && now.high >= then.high &&
           strncmp(now.rest, then.rest, strlen(then.rest)) == 0;
}

static void test_the_schema_keeps_every_promise_of_a_release(void **state)
{
    (void)state;
    char *today = todays_promises();
    FILE *released = fopen(MD_SOURCE_DIR "/tests/replay/corpus/schema.txt", "r");
    assert_non_null(released);
    uint32_t count = 0, broken = 0;
    for (char line[512]; fgets(line, sizeof line, released); count++) {
        if (!is_kept(today, line)) {
            print_error("older replays rely on this (see docs/replays.md): %s", line);
            broken++;
        }
    }
    assert_int_equal(fclose(released), 0);
    free(today);
    assert_in_range(count, 500, UINT32_MAX);
    assert_int_equal(broken, 0);
}

static void test_a_promise_may_be_widened_and_nothing_else(void **state)
{
    (void)state;
    const char *today = "\ngun.clip\t1 99\twhole - 5\n";
    assert_true(is_kept(today, "gun.clip\t1 99\twhole - 5\n"));
    assert_true(is_kept(today, "gun.clip\t2 50\twhole - 5\n"));
    assert_false(is_kept(today, "gun.clip\t0 99\twhole - 5\n"));
    assert_false(is_kept(today, "gun.clip\t1 100\twhole - 5\n"));
    assert_false(is_kept(today, "gun.clip\t1 99\twhole - 6\n"));
    assert_false(is_kept(today, "gun.cli\t1 99\twhole - 5\n"));
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--print") == 0) {
        char *today = todays_promises();
        fputs(today + 1, stdout);
        free(today);
        return EXIT_SUCCESS;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_schema_keeps_every_promise_of_a_release),
        cmocka_unit_test(test_a_promise_may_be_widened_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
