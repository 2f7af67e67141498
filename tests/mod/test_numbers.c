/* A definition's own numbers: in its fields, in its text and under a patch. */
#include "mod/loading.h"

#define STATUS(fields) "status 's' { " fields " } "
#define PATCH(fields) "patch.status 's' { " fields " }"
#define PATIENCE                                              \
    "perk 'p' { numbers = { share = 0.05, most = 30 },"       \
    " text = '{numbers.share|percent} up to {numbers.most}'," \
    " stats = { speed = 1 + own.share * min(self.still, own.most) } } "

static void test_numbers_stand_wherever_a_number_can(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {STATUS("numbers = { a = 3 }, seconds = own.a, stacks = own.a"),
         STATUS("seconds = 3, stacks = 3")},
        {STATUS("numbers = { a = 3, b = 2 }, seconds = max(own.a ^ own.b, 1, -own.b) / 2"),
         STATUS("seconds = 4.5")},
        {STATUS("numbers = { a = 3 }, seconds = when(above(own.a, 2), 5, 6)"),
         STATUS("seconds = 5")},
        {STATUS("numbers = { a = 4 }, on = { kill = heal { amount = var.xp * (1 / own.a) } }"),
         STATUS("on = { kill = heal { amount = var.xp * 0.25 } }")},
        {STATUS("numbers = { a = 4 }, on = { kill = heal { amount = dice(1, own.a) } }"),
         STATUS("on = { kill = heal { amount = dice(1, 4) } }")},
        {"local t = own.a status 'a' { numbers = { a = 1 }, seconds = t }"
         "status 'b' { numbers = { a = 2 }, seconds = t }",
         "status 'a' { seconds = 1 } status 'b' { seconds = 2 }"},
        {STATUS("numbers = {}"), STATUS("")},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++)
        expect_same_defs(cases[i][0], cases[i][1]);
}

static void test_a_patch_merges_numbers(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {STATUS("numbers = { a = 1, b = 2 }, seconds = own.a + own.b") PATCH("numbers = { b = 5 }"),
         STATUS("seconds = 6")},
        {STATUS("") PATCH("numbers = { a = 2 }, seconds = own.a"), STATUS("seconds = 2")},
        {STATUS("numbers = { a = 1 }, seconds = own.a")
             PATCH("numbers = { a = unset }, seconds = 7"),
         STATUS("seconds = 7")},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++)
        expect_same_defs(cases[i][0], cases[i][1]);
}

static void test_texts_show_numbers_as_patched(void **state)
{
    (void)state;
    md_defs *defs = load_lua(PATIENCE "perk 'q' { text = '{perk:p.numbers.most}' }"
                                      "patch.perk 'p' { numbers = { most = 10 } }");
    assert_string_equal(defs->perks[1].text, "5% up to 10");
    assert_string_equal(defs->perks[2].text, "10");
    md_defs_destroy(defs);
}

static void test_faulty_numbers_are_explained(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {STATUS("numbers = { share = 1 },\nseconds = own.shore"), 2,
         "own.shore is not among its numbers", "\"share\""},
        {STATUS("\nseconds = own.time"), 2, "own.time", "numbers = { time = ... }"},
        {STATUS("\nnumbers = 3"), 2, "not a table of named numbers", "numbers = {"},
        {STATUS("\nnumbers = { 1, 2 }"), 2, "not a table of named numbers", "numbers = {"},
        {STATUS("numbers = {\na = var.xp }"), 2, "numbers.a is a formula", "plain"},
        {STATUS("numbers = {\na = 'x' }"), 2, "numbers.a is the text", "plain"},
        {STATUS("numbers = {\na = math.huge }"), 2, "numbers.a is inf", "finite"},
        {STATUS("numbers = {\nBig = 1 }"), 2, "not snake_case", "small letters"},
        {"local t = {} for i = 1, 65 do t['n' .. i] = i end\n" STATUS("numbers = t"), 2,
         "too large", "64"},
        {STATUS("numbers = { a = 99 },\nstacks = own.a"), 2, "stacks is 99", "16"},
        {STATUS("numbers = { a = 1 },\nseconds = own.a * var.xp"), 2, "a formula", "number"},
        {PATIENCE "\npatch.perk 'p' { text = '{numbers.mist}' }", 2, "finds no \"mist\"", "most"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_a_number_that_nothing_reads_gets_a_warning(void **state)
{
    (void)state;
    static const struct {
        const char *lua;
        uint32_t warnings;
    } cases[] = {
        {PATIENCE, 0},
        {PATIENCE "patch.perk 'p' { numbers = { mist = 1 } }", 1},
        {PATIENCE "patch.perk 'p' { stats = { speed = 2 } }", 2},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_errors errors = {0};
        md_defs *defs = md_mods_load(&(md_mod_list){.source = cases[i].lua}, &errors);
        assert_non_null(defs);
        expect_equal(cases[i].lua, errors.warnings, cases[i].warnings);
        md_defs_destroy(defs);
        md_errors_free(&errors);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_numbers_stand_wherever_a_number_can),
        cmocka_unit_test(test_a_patch_merges_numbers),
        cmocka_unit_test(test_texts_show_numbers_as_patched),
        cmocka_unit_test(test_faulty_numbers_are_explained),
        cmocka_unit_test(test_a_number_that_nothing_reads_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
