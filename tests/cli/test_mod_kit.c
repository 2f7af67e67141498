/* From `mod new` to a zip, as a new modder goes. */
#include "cli/program.h"

#include <string.h>
#include <sys/stat.h>
#include <utime.h>

static void test_a_new_mod_checks_tests_and_plays(void **state)
{
    (void)state;
    md_path mod = scratch_path("a folder/Café \"Guns\" 2");
    const json_t *made = MADDER_JSON("mod", "new", mod.text);
    assert_string_equal(text_at(made, "id"), "cafe_guns_2");
    assert_string_equal(text_at(made, "weapon"), "cafe_guns_2_spark_fan");
    const json_t *checked = MADDER_JSON("mod", "check", mod.text);
    expect_equal("warnings", json_array_size(json_object_get(checked, "warnings")), 0);
    expect_equal("passed", number_at(MADDER_JSON("mod", "test", mod.text), "passed"), 1);
    const json_t *run =
        MADDER_JSON("sim", "--mod", mod.text, "--give", "cafe_guns_2_spark_fan", "--ticks", "900");
    assert_true(number_at(run, "kills") > 0);
}

static void test_any_folder_name_gives_an_id(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"мод", "my_mod"},
        {"base", "my_base"},
        {"9 lives/", "my_9_lives"},
        {"A name that goes on for much longer than an id", "a_name_that_goes_on_for_much_lon"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        md_path mod = scratch_path(cases[i][0]);
        assert_string_equal(text_at(MADDER_JSON("mod", "new", mod.text), "id"), cases[i][1]);
    }
}

static void test_a_new_mod_overwrites_nothing(void **state)
{
    (void)state;
    md_path used = scratch_path("used"), fresh = scratch_path("it's");
    scratch_write("used/main.lua", "mine");
    assert_int_equal(MADDER("mod", "new", used.text), 1);
    expect_text("madder.err", "has files in it already");
    assert_string_equal(scratch_text("used/main.lua"), "mine");
    assert_string_equal(scratch_text("used/mod.json"), "");

    scratch_write("it's/.luarc.json", "mine");
    assert_int_equal(MADDER("mod", "new", fresh.text), 0);
    expect_text("madder.out", "it'\\''s' --mode survival --give it_s_spark_fan");
    assert_string_equal(scratch_text("it's/.luarc.json"), "mine");
    assert_int_equal(MADDER("mod", "new"), 2);
}

static void test_a_zip_has_no_litter_and_no_trace_of_when_it_was_made(void **state)
{
    (void)state;
    md_path mod = scratch_path("m"), main = scratch_path("m/main.lua");
    md_path first = scratch_path("m/first.zip"), second = scratch_path("second.zip");
    assert_int_equal(MADDER("mod", "new", mod.text), 0);
    const json_t *packed = MADDER_JSON("mod", "zip", mod.text, "--out", first.text);
    expect_equal("files", json_array_size(json_object_get(packed, "files")), 3);
    assert_string_equal(text_at(packed, "out"), first.text);

    static const char *const litter[] = {"m/.git/HEAD", "m/main.lua~", "m/tests/Thumbs.db",
                                         "m/#main.lua#"};
    for (size_t i = 0; i < MD_COUNT(litter); i++)
        scratch_write(litter[i], "x");
    assert_int_equal(utime(main.text, &(struct utimbuf){1000000000, 1000000000}), 0);
    assert_int_equal(chmod(main.text, 0700), 0);
    assert_int_equal(MADDER("mod", "zip", mod.text, "--out", second.text), 0);
    assert_int_equal(process_run("cmp", WORDS("cmp", first.text, second.text)), 0);
    assert_int_equal(MADDER("mod", "test", second.text), 0);
}

static void test_nothing_is_packed_from_a_bad_mod_or_over_another_file(void **state)
{
    (void)state;
    md_path bad = scratch_mod("bad", "weapon 'w' {}"), good = scratch_mod("good", "");
    md_path out = scratch_path("out.zip");
    assert_int_equal(MADDER("mod", "zip", bad.text, "--out", out.text), 1);
    expect_text("madder.err", "main.lua:1");
    assert_string_equal(scratch_text("out.zip"), "");
    scratch_write("out.zip", "mine");
    assert_int_equal(MADDER("mod", "zip", good.text, "--out", out.text), 1);
    assert_string_equal(scratch_text("out.zip"), "mine");
}

static void test_an_error_is_shown_after_any_number_of_warnings(void **state)
{
    (void)state;
    md_path mod = scratch_mod(
        "noisy", "area 'lost' {}\n"
                 "for i = 1, 60 do\n"
                 "  level('l' .. i) { map = '.', legend = { ['.'] = 'ground' },\n"
                 "    on = { start = spawn { creature = 'zombie', area = 'lost' } } }\n"
                 "end\n"
                 "tile 'ground' {} tile 'rock' { wall = true }\n"
                 "level 'walled' { map = '.#.', legend = { ['.'] = 'ground', ['#'] = 'rock' } }");
    assert_int_equal(MADDER("mod", "check", mod.text), 1);
    expect_text("madder.err", "players start here, in the middle, in a wall");
}

static void test_what_a_mod_prints_has_no_control_characters(void **state)
{
    (void)state;
    assert_int_equal(MADDER("mod", "check", scratch_mod("loud", "print('a\\27[1m', 'é\\nb')").text),
                     0);
    expect_text("madder.err", "a?[1m\té\nb\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_new_mod_checks_tests_and_plays),
        SCRATCH_TEST(test_any_folder_name_gives_an_id),
        SCRATCH_TEST(test_a_new_mod_overwrites_nothing),
        SCRATCH_TEST(test_a_zip_has_no_litter_and_no_trace_of_when_it_was_made),
        SCRATCH_TEST(test_nothing_is_packed_from_a_bad_mod_or_over_another_file),
        SCRATCH_TEST(test_an_error_is_shown_after_any_number_of_warnings),
        SCRATCH_TEST(test_what_a_mod_prints_has_no_control_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
