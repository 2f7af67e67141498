/* The keys of `madder shot --json`; see test_keys.c. */
#include "cli/program.h"

#include <stdlib.h>

#define SHOT(...) \
    MADDER_JSON("shot", "--size=64x64", "--quality=low", "--out", out.text, __VA_ARGS__)

static void test_a_run_and_screens(void **state)
{
    (void)state;
    setenv("MADDER_HOME", scratch_path("home").text, 1);
    md_path out = scratch_path("a.png");
    expect_keys(SHOT("--ticks=0"), "commands.md", SUMMARY_KEYS "out " VERDICT_KEYS);

    const json_t *screens = SHOT("--screen=options:2,message");
    expect_keys(screens, "commands.md", "files " VERDICT_KEYS);
    const json_t *files = json_object_get(screens, "files");
    assert_int_equal(json_array_size(files), 2);
    assert_string_equal(json_string_value(json_array_get(files, 0)),
                        scratch_path("a-options-2.png").text);
    assert_memory_equal(scratch_text("a-options-2.png"), "\x89PNG", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(test_a_run_and_screens)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
