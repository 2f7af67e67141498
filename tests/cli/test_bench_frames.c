/* madder bench --frames: that it draws what it says. Nothing here is timed. */
#include "cli/program.h"

#include "support/expect.h"

#include <stdlib.h>
#include <string.h>

static void test_it_reports_and_saves_the_frames_of_a_crowd(void **state)
{
    (void)state;
    setenv("MADDER_HOME", scratch_path("home").text, 1);
    md_path out = scratch_path("frame.png");
    const json_t *result =
        MADDER_JSON("bench", "--frames=3", "--size=160x90", "--quality=low", "--out", out.text);
    expect_keys(result, "drawing.md",
                "frames creatures width height quality offscreen software frame_ms_mean "
                "frame_ms_p99 cpu_ms_mean draw_calls start_ms " VERDICT_KEYS);
    expect_equal("frames", number_at(result, "frames"), 3);
    expect_between("creatures", number_at(result, "creatures"), 145, 150);
    expect_between("draw calls", number_at(result, "draw_calls"), 10, 120);
    assert_string_equal(text_at(result, "quality"), "low");
    assert_true(number_at(result, "cpu_ms_mean") > 0 && number_at(result, "start_ms") > 0);
    assert_memory_equal(scratch_text("frame.png"), "\x89PNG", 4);
}

static void test_a_frame_that_cannot_be_saved_is_a_failure_in_json_too(void **state)
{
    (void)state;
    setenv("MADDER_HOME", scratch_path("home").text, 1);
    assert_int_equal(MADDER("bench", "--frames=1", "--creatures=2", "--size=64x64", "--quality=low",
                            "--json", "--out", scratch_path("nowhere/frame.png").text),
                     1);
    expect_text("madder.out", "{\"ok\": false");
    expect_text("madder.out", "cannot write the picture");
}

static void test_flags_of_the_other_benchmark_are_refused(void **state)
{
    (void)state;
    assert_int_equal(MADDER("bench", "--quality=low"), 2);
    assert_non_null(strstr(scratch_text("madder.err"), "Add --frames"));
    assert_int_equal(MADDER("bench", "--frames=3", "--kernels=portable"), 2);
    assert_non_null(strstr(scratch_text("madder.err"), "for timing ticks"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_it_reports_and_saves_the_frames_of_a_crowd),
        SCRATCH_TEST(test_a_frame_that_cannot_be_saved_is_a_failure_in_json_too),
        SCRATCH_TEST(test_flags_of_the_other_benchmark_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
