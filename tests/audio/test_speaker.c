/* The device, played by SDL's driver that writes to a file. */
#include "audio/listening.h"
#include "client/platform/speaker.h"
#include "client/process.h"

#include <stdlib.h>
#include <sys/stat.h>

static bool has_grown(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

static bool has_device(md_speaker *speaker)
{
    md_speaker_maintain(speaker);
    return speaker->device != 0;
}

static void test_without_a_driver_the_game_is_silent(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    md_speaker speaker = {.audio = audio_of(&f)};
    setenv("SDL_AUDIODRIVER", "missing", 1);
    assert_false(has_device(&speaker));
    assert_false(has_device(&speaker));
    md_speaker_close(&speaker);
    md_audio_destroy(speaker.audio);
    fixture_destroy(&f);
}

/* A write that fails is to SDL a device that has been unplugged. */
static void test_a_lost_device_is_replaced(void **state)
{
    (void)state;
    fixture f = fixture_with(" ");
    md_speaker speaker = {.audio = audio_of(&f)};
    md_path second = scratch_path("second.raw");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    assert_true(has_device(&speaker));
    setenv("SDL_DISKAUDIOFILE", second.text, 1);
    speaker.next_attempt = 0;
    WAIT_UNTIL(has_device(&speaker) && has_grown(second.text));
    md_speaker_close(&speaker);
    md_audio_destroy(speaker.audio);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_without_a_driver_the_game_is_silent),
        SCRATCH_TEST(test_a_lost_device_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
