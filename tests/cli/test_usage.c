/* Help, wrong usage, and finding files. */
#include "cli/program.h"

#include <string.h>

static void test_version(void **state)
{
    (void)state;
    assert_int_equal(MADDER("--version"), 0);
    assert_string_equal(scratch_text("madder.out"), "madder " MD_VERSION "\n");
}

static void test_help_lists_commands_and_their_own_flags(void **state)
{
    (void)state;
    static const char *const commands[] = {"play", "sim", "shot", "bench", "mod check", "mod dump"};
    assert_int_equal(MADDER("--help"), 0);
    for (size_t i = 0; i < MD_COUNT(commands); i++)
        expect_text("madder.out", commands[i]);

    assert_int_equal(MADDER("shot", "--help"), 0);
    expect_text("madder.out", "Usage: madder shot --out FILE");
    expect_text("madder.out", "auto, low, medium, high");
    assert_null(strstr(scratch_text("madder.out"), "--runs"));

    assert_int_equal(MADDER("help", "mod", "check"), 0);
    expect_text("madder.out", "Usage: madder mod check [PATH]");
    assert_int_equal(MADDER("mod", "--help"), 0);
    expect_text("madder.out", "mod dump");
}

static void test_the_manual_names_every_flag_of_the_man_page(void **state)
{
    (void)state;
    const char *script =
        "for flag in $(\"$0\" manual | tr -d '\\\\' | grep -oP '(?<=fB)--[a-z-]+(?=fR)'); do\n"
        "  grep -q -w -e \"$flag\" \"$1\" && echo \"$flag\" || echo \"$flag\" >&2\n"
        "done";
    const char *manual = MD_SOURCE_DIR "/docs/commands.md";
    assert_int_equal(process_run("sh", WORDS("sh", "-c", script, MD_PROGRAM, manual)), 0);
    expect_text("sh.out", "--password-file");
    assert_string_equal(scratch_text("sh.err"), "");
}

typedef struct {
    const char *words[6];
    const char *says;
} refusal;

static void expect_refusals(const refusal *cases, size_t count, int status)
{
    for (size_t i = 0; i < count; i++) {
        const char *const *words = cases[i].words;
        expect_equal(cases[i].says, MADDER(words[0], words[1], words[2], words[3], words[4]),
                     status);
        expect_text("madder.err", cases[i].says);
        assert_string_equal(scratch_text("madder.out"), "");
    }
}

static void test_wrong_usage_exits_2_and_gives_the_fix(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {{"smi"}, "Did you mean \"sim\"?"},
        {{"smi", "--help"}, "Did you mean \"sim\"?"},
        {{"mod"}, "Did you mean \"mod "},
        {{"mod", "chek"}, "Did you mean \"mod check\"?"},
        {{"--verison"}, "Did you mean \"--version\"?"},
        {{"sim", "--sede", "1"}, "Did you mean \"--seed\"?"},
        {{"sim", "--%s%n"}, "unknown flag \"--%s%n\""},
        {{"sim", "--out", "a.png"}, "Did you mean \"madder shot\"?"},
        {{"sim", "--bot", "idel"}, "Did you mean \"idle\"?"},
        {{"sim", "--seed"}, "--seed needs a value"},
        {{"sim", "--mode", "--json"}, "--mode needs a value"},
        {{"sim", "--mode="}, "--mode needs a value"},
        {{"sim", "--json=no"}, "--json takes no value"},
        {{"host", "--headless", "--bind=127.0.0.1", "--size=640x480"}, "--size is for a game in a"},
        {{"sim", "survival"}, "unexpected argument \"survival\""},
        {{"mod", "check", "a", "b"}, "unexpected argument \"b\""},
        {{"sim", "--seed", "-1"}, "from 0 to 18446744073709551615"},
        {{"sim", "--seed", "18446744073709551616"}, "from 0 to 18446744073709551615"},
        {{"sim", "--ticks", "NaN"}, "--ticks is \"NaN\""},
        {{"sim", "--ticks", "1e3"}, "Use a whole number"},
        {{"sim", "--ticks", "4294967297"}, "Use a whole number"},
        {{"sim", "--players", "5"}, "from 1 to 4"},
        {{"sim", "--runs", "0"}, "from 1 to"},
        {{"sim", "--runs", "2", "--events", "unwritten"}, "--events logs one run"},
        {{"bench", "--ticks", "0"}, "Use 1 or more"},
        {{"shot", "--ticks", "1"}, "needs --out FILE"},
        {{"shot", "--out", "a.png"}, "needs --ticks N or --overview"},
        {{"shot", "--out=a.png", "--screen=armory"}, "Did you mean \"armoury\"?"},
        {{"shot", "--out=a.png", "--screen=title", "--zoom=2"}, "are for a run"},
        {{"shot", "--out=a.png", "--ticks=1", "--scale=150"}, "--scale is for a screen"},
        {{"sound", "--out=a.wav", "--intensity=50"}, "Name it with --only"},
        {{"shot", "--size", "640"}, "such as 1280x720"},
        {{"shot", "--size", "640x0"}, "such as 1280x720"},
    };
    expect_refusals(cases, MD_COUNT(cases), 2);
}

static void test_bad_input_exits_1_and_gives_the_nearest_name(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {{"sim", "--mode", "survivl"}, "Did you mean \"survival\"?"},
        {{"sim", "--give", "shotgnu"}, "Did you mean \"shotgun\"?"},
        {{"sim", "--give", "wepon.shotgun"}, "Did you mean \"weapon.shotgun\"?"},
        {{"sim", "--give", "survival"}, "no weapon, perk, item or status is \"survival\""},
        {{"sim", "--mod", "/dev/null/mod"}, "/dev/null/mod"},
        {{"sim", "--events", "/dev/null/log"}, "cannot write /dev/null/log"},
        {{"sim", "--ticks", "300", "--events", "/dev/full"}, "cannot write /dev/full"},
    };
    expect_refusals(cases, MD_COUNT(cases), 1);
}

static void test_with_json_a_failure_is_one_object_too(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"sim", "--mode", "survivl", "survival"},
        {"sim", "--events", "/dev/null/log", "/dev/null/log"},
        {"bench", "--case", "blst", "blast"},
        {"sound", "--ticks=1", "--out=/dev/null/a.wav", "/dev/null/a.wav"},
        {"replay", "verify", "/dev/null/a.mdr", "/dev/null/a.mdr"},
        {"mod", "check", "/dev/null/mod", "/dev/null/mod"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        assert_int_equal(MADDER(cases[i][0], cases[i][1], cases[i][2], "--json"), 1);
        const json_t *answer = output_as_json(0);
        assert_true(json_is_false(json_object_get(answer, "ok")));
        assert_int_equal(json_array_size(json_object_get(answer, "errors")), 1);
        expect_text("madder.out", cases[i][3]);
    }
}

static void test_lost_output_is_a_failure(void **state)
{
    (void)state;
    assert_int_equal(process_run("sh", WORDS("sh", "-c", "\"$0\" --help >/dev/full", MD_PROGRAM)),
                     1);
    expect_text("sh.err", "cannot write to standard output");
}

static void test_the_base_mod_is_found_from_anywhere_and_through_a_link(void **state)
{
    (void)state;
    md_path folder = scratch_mod("мои моды", "patch.mode 'survival' { score = 77 }");
    const char *script = "cd \"$1\" && ln -s \"$0\" ../link && PATH=.. link sim --ticks 1 --mod .";
    assert_int_equal(process_run("sh", WORDS("sh", "-c", script, MD_PROGRAM, folder.text)), 0);
    expect_text("sh.out", "score 77");
}

static void test_a_copied_program_uses_the_mods_beside_it(void **state)
{
    (void)state;
    md_path folder = scratch_path("игра %s/a/b");
    md_path copy = scratch_path("игра %s/a/b/madder");
    assert_int_equal(process_run("mkdir", WORDS("mkdir", "-p", folder.text)), 0);
    assert_int_equal(process_run("cp", WORDS("cp", MD_PROGRAM, folder.text)), 0);
    assert_int_equal(process_run("copy", WORDS(copy.text, "sim", "--ticks", "1")), 1);
    expect_text("copy.err", "cannot find the base mod");
    expect_text("copy.err", "игра %s/a/b");

    const char *mods = MD_SOURCE_DIR "/mods";
    assert_int_equal(process_run("cp", WORDS("cp", "-R", mods, folder.text)), 0);
    assert_int_equal(process_run("copy", WORDS(copy.text, "sim", "--ticks", "1")), 0);
}

static void test_naming_the_base_mod_does_not_load_it_twice(void **state)
{
    (void)state;
    const char *base = MD_SOURCE_DIR "/mods/../mods/base/";
    assert_int_equal(MADDER("mod", "check", base), 0);
}

static void test_a_dump_is_json_as_its_help_says(void **state)
{
    (void)state;
    assert_int_equal(MADDER("mod", "dump", "--help"), 0);
    expect_text("madder.out", "definitions as JSON.");
    assert_int_equal(MADDER("mod", "dump"), 0);
    expect_text("madder.out", "{\n \"ammo\": {");
}

static void test_a_mods_error_keeps_its_path_in_text_and_json(void **state)
{
    (void)state;
    md_path mod = scratch_mod("мод \"1\"\t\xff", "\npatch.weapon 'shotgun' { clpi = 12 }");
    assert_int_equal(MADDER("sim", "--mod", mod.text), 1);
    expect_text("madder.err", "мод \"1\"\t\xff/main.lua:2:");
    expect_text("madder.err", "Did you mean \"clip\"?");

    assert_int_equal(MADDER("mod", "check", "--json", "--", mod.text), 1);
    const json_t *error = json_array_get(json_object_get(output_as_json(0), "errors"), 0);
    assert_non_null(strstr(text_at(error, "file"), "мод \"1\"\t\uFFFD/main.lua"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_version),
        SCRATCH_TEST(test_help_lists_commands_and_their_own_flags),
        SCRATCH_TEST(test_the_manual_names_every_flag_of_the_man_page),
        SCRATCH_TEST(test_wrong_usage_exits_2_and_gives_the_fix),
        SCRATCH_TEST(test_bad_input_exits_1_and_gives_the_nearest_name),
        SCRATCH_TEST(test_with_json_a_failure_is_one_object_too),
        SCRATCH_TEST(test_lost_output_is_a_failure),
        SCRATCH_TEST(test_the_base_mod_is_found_from_anywhere_and_through_a_link),
        SCRATCH_TEST(test_a_copied_program_uses_the_mods_beside_it),
        SCRATCH_TEST(test_naming_the_base_mod_does_not_load_it_twice),
        SCRATCH_TEST(test_a_dump_is_json_as_its_help_says),
        SCRATCH_TEST(test_a_mods_error_keeps_its_path_in_text_and_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
