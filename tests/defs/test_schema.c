/* What the loader takes for granted in the schema's tables, so that a new row cannot break it. */
#include "defs/build.h"
#include "mod/loading.h"
#include "mod/reference.h"

#include <stdlib.h>
#include <string.h>

static void check_record(const md_record *record, uint32_t depth);

static void check_field(const md_record *record, md_field_walk walk, uint32_t depth)
{
    const md_field *field = walk.field;
    bool listed = field->flags & MD_LISTED;
    bool ranged = field->type == MD_FIELD_NUMBER || field->type == MD_FIELD_WHOLE ||
                  field->type == MD_FIELD_FORMULA;
    const char *fault = NULL;
    if (!md_is_snake_case(field->name) || md_field_named(record, field->name).field != field)
        fault = "needs a snake_case name of its own";
    if (!field->help || !field->help[0] || strchr(field->help, '|'))
        fault = "needs help that fits in a table";
    if (walk.offset + (listed ? sizeof(md_any_list) : md_field_size(field)) > record->size)
        fault = "lies outside its struct";
    if (ranged && !listed && !md_field_admits(field, field->initial))
        fault = "has a default outside its range";
    if (fault)
        fail_msg("%s: %s %s", record->name, field->name, fault);
    if (field->record && depth < 8)
        check_record(field->record, depth + 1);
}

static void check_record(const md_record *record, uint32_t depth)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);)
        check_field(record, walk, depth);
}

static void test_every_field_is_well_formed(void **state)
{
    (void)state;
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        check_record(md_kinds[kind].record, 0);
    for (md_verb verb = 0; verb < MD_VERB_COUNT; verb++) {
        check_record(&md_verbs[verb], 0);
        assert_null(md_field_named(&md_verbs[verb], "verb").field); /* the dump's own key */
    }
}

static void expect_no_file_in(const md_record *record, uint32_t depth)
{
    for (md_field_walk walk = md_fields_of(record); md_next_field(&walk);) {
        if (walk.field->flags & MD_LOOK)
            continue;
        if (walk.field->type == MD_FIELD_FILE)
            fail_msg("%s: %s is a file outside looks and sounds", record->name, walk.field->name);
        if (walk.field->record && depth < 8)
            expect_no_file_in(walk.field->record, depth + 1);
    }
}

static void test_no_result_can_depend_on_a_file(void **state)
{
    (void)state;
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        if (!md_kinds[kind].look)
            expect_no_file_in(md_kinds[kind].record, 0);
    for (md_verb verb = 0; verb < MD_VERB_COUNT; verb++)
        expect_no_file_in(&md_verbs[verb], 0);
}

static void test_no_two_words_of_the_language_collide(void **state)
{
    (void)state;
    const char *names[256] = {"var",    "mem",     "self",  "other", "it",     "patch",  "remove",
                              "append", "without", "unset", "type",  "select", "next",   "pairs",
                              "print",  "error",   "table", "math",  "string", "require"};
    size_t count = 0;
    while (names[count])
        count++;
    for (md_kind kind = 1; kind < MD_KIND_COUNT; kind++)
        names[count++] = md_kind_name(kind);
    for (md_verb verb = 0; verb < MD_VERB_COUNT; verb++)
        names[count++] = md_verbs[verb].name;
    for (md_opcode code = 0; code < MD_OP_COUNT; code++)
        if (md_ops[code].name && md_is_snake_case(md_ops[code].name))
            names[count++] = md_ops[code].name;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            assert_string_not_equal(names[i], names[j]);
}

static void test_the_reference_page_is_current(void **state)
{
    (void)state;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    md_reference_print(out);
    fclose(out);

    FILE *page = fopen(MD_SOURCE_DIR "/docs/reference.md", "rb");
    assert_non_null(page);
    size_t same = 0;
    while (same < size && fgetc(page) == (unsigned char)text[same])
        same++;
    bool current = same == size && fgetc(page) == EOF;
    fclose(page);
    free(text);
    if (!current)
        fail_msg("run: build/madder mod reference > docs/reference.md");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_field_is_well_formed),
        cmocka_unit_test(test_no_result_can_depend_on_a_file),
        cmocka_unit_test(test_no_two_words_of_the_language_collide),
        cmocka_unit_test(test_the_reference_page_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
