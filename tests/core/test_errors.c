#include "core/errors.h"
#include "core/nearest.h"
#include "support/expect.h"

#include <stdlib.h>
#include <string.h>

static void expect_printed(const md_errors *errors, const char *want)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    md_errors_print(errors, out);
    fclose(out);
    assert_string_equal(text, want);
    free(text);
}

static void test_errors_print_where_what_and_how_to_fix(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_error_at(&errors, (md_origin){"a.lua", 3}, "%s is %d", "100%s", 0);
    md_error_fix(&errors, "Use %d.", 1);
    md_warning_at(&errors, (md_origin){"b.lua", 0}, "odd");
    md_error_at(&errors, (md_origin){0}, "nowhere");
    expect_printed(&errors, "a.lua:3: 100%s is 0\n  Use 1.\nb.lua: warning: odd\nnowhere\n");
    md_errors_free(&errors);
}

static void test_a_file_name_is_printed_without_its_control_characters(void **state)
{
    (void)state;
    md_errors errors = {0};
    md_error_at(&errors, (md_origin){"é\x1b[1m\n.lua", 3}, "odd");
    expect_printed(&errors, "é?[1m?.lua:3: odd\n");
    md_errors_free(&errors);
}

static void test_warnings_cannot_crowd_out_an_error(void **state)
{
    (void)state;
    md_errors errors = {0};
    for (int i = 0; i < MD_MAX_ERRORS + 5; i++)
        md_warning_at(&errors, (md_origin){"a.lua", 1}, "odd");
    for (int i = 1; i <= 2; i++) {
        md_error_at(&errors, (md_origin){"b.lua", 2}, "error %d", i);
        md_error_fix(&errors, "fix %d", i);
        md_warning_at(&errors, (md_origin){"a.lua", 1}, "odd");
        md_error_fix(&errors, "of a warning");
    }
    expect_equal("kept", errors.kept, MD_MAX_ERRORS);
    const md_error *last_two = &errors.items[MD_MAX_ERRORS - 2];
    assert_string_equal(last_two[0].message, "error 1");
    assert_string_equal(last_two[0].fix, "fix 1");
    assert_string_equal(last_two[1].message, "error 2");
    assert_string_equal(last_two[1].fix, "fix 2");
    md_errors_free(&errors);
}

static void test_errors_past_the_limit_are_counted_and_leave_the_last_kept_alone(void **state)
{
    (void)state;
    md_errors errors = {0};
    for (int i = 1; i <= MD_MAX_ERRORS + 5; i++) {
        md_error_at(&errors, (md_origin){"a.lua", 1}, "%900d", i);
        md_error_fix(&errors, "%d", i);
    }
    expect_equal("counted", errors.errors, MD_MAX_ERRORS + 5);
    expect_equal("kept", errors.kept, MD_MAX_ERRORS);
    expect_equal("the last fix", strtol(errors.items[MD_MAX_ERRORS - 1].fix, NULL, 10),
                 MD_MAX_ERRORS);
    md_errors_free(&errors);
}

static void test_the_nearest_name_is_the_fewest_edits_away(void **state)
{
    (void)state;
    static const char *const names[] = {"speed", "spread", "clip", "reload"};
    static const struct {
        const char *typed, *best;
        uint32_t edits;
    } cases[] = {
        {"clip", "clip", 0},      {"cilp", "clip", 1},   {"relod", "reload", 1},
        {"spreads", "spread", 1}, {"spred", "speed", 1}, {"", "clip", 4},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_nearest nearest = {.typed = cases[i].typed};
        for (size_t name = 0; name < MD_COUNT(names); name++)
            md_nearest_offer(&nearest, names[name]);
        assert_string_equal(nearest.best, cases[i].best);
        expect_equal(cases[i].typed, nearest.edits, cases[i].edits);
    }
}

static void test_a_name_with_a_word_more_or_less_beats_all_but_a_slip(void **state)
{
    (void)state;
    static const char *const names[] = {"kind",      "time_limit", "clip",
                                        "slip_side", "unlimited",  "time"};
    static const char *const cases[][2] = {{"limit", "time_limit"},
                                           {"clip_capacity", "clip"},
                                           {"clip_size", "slip_side"},
                                           {"limi", "time"}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_nearest nearest = {.typed = cases[i][0]};
        for (size_t name = 0; name < MD_COUNT(names); name++)
            md_nearest_offer(&nearest, names[name]);
        assert_string_equal(nearest.best, cases[i][1]);
    }
}

static void test_a_very_long_name_is_still_compared(void **state)
{
    (void)state;
    char typed[5000] = "";
    memset(typed, 'a', sizeof typed - 1);
    md_nearest nearest = {.typed = typed};
    md_nearest_offer(&nearest, "b");
    md_nearest_offer(&nearest, "aaaa");
    assert_string_equal(nearest.best, "aaaa");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_errors_print_where_what_and_how_to_fix),
        cmocka_unit_test(test_a_file_name_is_printed_without_its_control_characters),
        cmocka_unit_test(test_warnings_cannot_crowd_out_an_error),
        cmocka_unit_test(test_errors_past_the_limit_are_counted_and_leave_the_last_kept_alone),
        cmocka_unit_test(test_the_nearest_name_is_the_fewest_edits_away),
        cmocka_unit_test(test_a_name_with_a_word_more_or_less_beats_all_but_a_slip),
        cmocka_unit_test(test_a_very_long_name_is_still_compared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
