/* madder replay video, with the real ffmpeg. */
#include "cli/program.h"

#include "support/expect.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static md_path record(void)
{
    md_path replay = scratch_path("run.mdr");
    assert_int_equal(MADDER("sim", "--mode=rush", "--ticks=300", "--record", replay.text), 0);
    return replay;
}

static void expect_refusal(int status, const char *reason)
{
    assert_int_equal(status, 1);
    if (!strstr(scratch_text("madder.err"), reason))
        fail_msg("\"%s\" is not in: %s", reason, scratch_text("madder.err"));
}

static void test_it_has_picture_and_sound_of_one_length_under_any_name(void **state)
{
    (void)state;
    setenv("MADDER_HOME", scratch_path("home").text, 1);
    md_path replay = record(), out = scratch_path("-фильм: $(a) 100%d.mp4");
    const json_t *result = MADDER_JSON("replay", "video", replay.text, "--from=240", "--every=4",
                                       "--size=160x90", "--out", out.text);
    expect_keys(result, "replays.md", "frames seconds out " VERDICT_KEYS);
    expect_equal("frames", number_at(result, "frames"), 15);

    assert_int_equal(process_run("ffprobe", WORDS("ffprobe", "-v", "error", "-show_entries",
                                                  "stream=codec_name,width,duration", "-of",
                                                  "csv=p=0", out.text)),
                     0);
    assert_non_null(strstr(scratch_text("ffprobe.out"), "h264,160,1.0"));
    assert_non_null(strstr(scratch_text("ffprobe.out"), "aac,1.0"));

    assert_int_equal(
        process_run("ffmpeg",
                    WORDS("ffmpeg", "-nostdin", "-i", out.text, "-af", "silencedetect=d=0.5", "-vf",
                          "freezedetect=d=0.5,blackdetect=d=0.1", "-f", "null", "-")),
        0);
    assert_null(strstr(scratch_text("ffmpeg.err"), "_start"));
}

static void test_what_cannot_be_filmed_is_refused_and_nothing_is_lost(void **state)
{
    (void)state;
    md_path replay = record(), out = scratch_path("a.mp4");
    expect_refusal(MADDER("replay", "video", replay.text, "--out", replay.text), "replay itself");
    expect_refusal(MADDER("replay", "video", replay.text, "--out", out.text, "--size=161x90"),
                   "--size 160x90");
    expect_refusal(MADDER("replay", "video", replay.text, "--out", out.text, "--from=300"),
                   "of its 300 ticks");

    const char *usual = getenv("PATH");
    char *search = strdup(usual ? usual : "");
    setenv("PATH", scratch_path("nowhere").text, 1);
    int status = MADDER("replay", "video", replay.text, "--out", out.text);
    setenv("PATH", search, 1);
    free(search);
    expect_refusal(status, "cannot start ffmpeg");
    assert_int_not_equal(stat(out.text, &(struct stat){0}), 0);
    assert_int_equal(MADDER("replay", "verify", replay.text), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_it_has_picture_and_sound_of_one_length_under_any_name),
        SCRATCH_TEST(test_what_cannot_be_filmed_is_refused_and_nothing_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
