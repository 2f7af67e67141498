/* The whole path from a world to samples, as a device and a game loop use it. */
#include "audio/listening.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

static fixture firing_range(void)
{
    fixture f =
        fixture_with("sound 'bang' { layers = { wave = 'noise', hold = 1 } } "
                     "patch.weapon 'gun' { fire_sound = 'bang', clip = 1e4, interval = 0 }");
    fixture_aim(&f, 0, 1500, 1000);
    f.input[0].buttons = MD_BUTTON_FIRE;
    return f;
}

static void observe_ticks(fixture *f, md_audio *audio, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture_run(f, 1);
        md_audio_hear(audio, f->world, md_view_events(f->world),
                      (md_ears){{1000, 1000}, MD_USUAL_VIEW});
    }
}

/* The peak of the second half of the next tenth of a second, by when any fade is over. */
static float settled_peak(md_audio *audio)
{
    float stereo[2 * MD_AUDIO_RATE / 10];
    recording tape = {stereo, MD_AUDIO_RATE / 10};
    md_audio_mix(audio, stereo, tape.frames);
    return peak_of(excerpt(tape, 0.05f, 0.1f));
}

static void test_the_size_of_the_buffer_changes_nothing(void **state)
{
    (void)state;
    static const uint32_t sizes[] = {6000, 1, 75, 500};
    recording tapes[MD_COUNT(sizes)] = {0};
    for (size_t i = 0; i < MD_COUNT(sizes); i++) {
        fixture f = firing_range();
        md_audio *audio = audio_of(&f);
        observe_ticks(&f, audio, 5);
        while (tapes[i].frames < sizes[0])
            md_audio_mix(audio, record_more(&tapes[i], sizes[i]), sizes[i]);
        expect_between("peak", peak_of(tapes[i]), 0.3, 0.9);
        assert_memory_equal(tapes[i].stereo, tapes[0].stereo, 2 * sizeof(float) * sizes[0]);
        md_audio_destroy(audio);
        fixture_destroy(&f);
    }
    for (size_t i = 0; i < MD_COUNT(sizes); i++)
        free(tapes[i].stereo);
}

static void test_a_reset_drops_only_what_came_before(void **state)
{
    (void)state;
    fixture f = firing_range();
    md_audio *audio = audio_of(&f);
    observe_ticks(&f, audio, 1);
    expect_between("playing", settled_peak(audio), 0.3, 0.9);
    observe_ticks(&f, audio, 10);
    md_audio_reset(audio);
    expect_within("after a reset", settled_peak(audio), 0, SILENCE);
    md_audio_reset(audio);
    observe_ticks(&f, audio, 1);
    expect_between("a shot straight after one", settled_peak(audio), 0.3, 0.9);
    md_audio_pause(audio, true);
    expect_within("paused", settled_peak(audio), 0, SILENCE);
    md_audio_pause(audio, false);
    expect_between("resumed", settled_peak(audio), 0.1, 0.9);
    md_audio_destroy(audio);
    fixture_destroy(&f);
}

static void test_the_game_runs_on_while_nothing_mixes(void **state)
{
    (void)state;
    fixture f = firing_range();
    md_audio *audio = audio_of(&f);
    observe_ticks(&f, audio, 2000);
    expect_between("when a device comes", settled_peak(audio), 0.3, 0.9);
    md_audio_destroy(audio);
    fixture_destroy(&f);
}

/* The gun is 200 Hz, the interface 500, and the music 1,000 in the menu and 2,000 in a run. */
static fixture tuned_range(void)
{
    fixture f = fixture_with(
        "local function tone(id, pitch, role) sound(id) { volume = 0.2, pitch_variation = 0, "
        "  role = role, layers = { wave = 'sine', pitch = pitch, hold = 3 } } end "
        "tone('bang', 200) tone('beep', 500, 'accept') tone('note', 1000) "
        "patch.sound 'bang' { volume = 0.5, interval = 60 } "
        "patch.weapon 'gun' { fire_sound = 'bang' } "
        "music 'menu' { role = 'menu', layers = { sound = 'note' } } "
        "music 'unused' { role = 'run', layers = { sound = 'note' } } "
        "music 'named' { layers = { sound = 'note', notes = '8', volume = 1.4 } } "
        "patch.mode 'bare' { sounds = { music = 'named' } }");
    fixture_aim(&f, 0, 1500, 1000);
    return f;
}

static float settled_level(md_audio *audio, double hertz)
{
    float stereo[2 * MD_AUDIO_RATE / 10];
    recording tape = {stereo, MD_AUDIO_RATE / 10};
    md_audio_mix(audio, stereo, tape.frames);
    return level_at(excerpt(tape, 0.05f, 0.1f), hertz);
}

static void test_each_slider_has_its_own_sounds(void **state)
{
    (void)state;
    const double full = -17, half = full - 12;
    fixture f = tuned_range();
    md_audio *audio = audio_of(&f);
    md_audio_set_music(audio, MD_MUSIC_MENU);
    md_audio_play(audio, MD_SOUND_ACCEPT);
    md_audio_reset(audio);
    expect_within("the interface, through a reset", settled_level(audio, 500), full, 0.2);
    md_audio_set_volumes(audio, (md_volumes){1, 0.5f, 1});
    expect_within("the interface", settled_level(audio, 500), half, 0.2);
    expect_within("the music", settled_level(audio, 1000), full, 0.2);
    md_audio_set_volumes(audio, (md_volumes){0.5f, 1, 0});
    expect_within("the master", settled_level(audio, 500), half, 0.2);
    expect_between("no music", settled_level(audio, 1000), -200, -90);
    md_audio_pause(audio, true);
    expect_within("the interface in a pause", settled_level(audio, 500), half, 0.2);
    md_audio_destroy(audio);
    fixture_destroy(&f);
}

static void test_a_gun_ducks_the_modes_music(void **state)
{
    (void)state;
    fixture f = tuned_range();
    md_audio *audio = audio_of(&f);
    md_audio_set_music(audio, MD_MUSIC_RUN);
    observe_ticks(&f, audio, 1);
    float alone = settled_level(audio, 2000);
    expect_within("the music", alone, -17, 1);
    f.input[0].buttons = MD_BUTTON_FIRE;
    observe_ticks(&f, audio, 1);
    expect_within("under the gun", settled_level(audio, 2000), alone - 4.4, 0.3);
    float gun = settled_level(audio, 200);
    md_audio_set_music(audio, MD_MUSIC_MENU);
    expect_within("the gun behind the menu", settled_level(audio, 200), gun - 14, 0.2);
    md_audio_destroy(audio);
    fixture_destroy(&f);
}

typedef struct {
    md_audio *audio;
    atomic_bool stop;
    uint32_t broken; /* buffers */
} device;

static void *run_device(void *argument)
{
    device *speaker = argument;
    while (!speaker->stop) {
        float stereo[2 * 200];
        md_audio_mix(speaker->audio, stereo, 200);

        speaker->broken += !(peak_of((recording){stereo, 200}) < 1.0f);
    }
    return NULL;
}

static void test_another_thread_can_mix(void **state)
{
    (void)state;
    fixture f = firing_range();
    device speaker = {.audio = audio_of(&f)};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run_device, &speaker), 0);
    for (int round = 0; round < 500; round++) {
        md_audio_reset(speaker.audio);
        md_audio_pause(speaker.audio, round % 3 == 0);
        observe_ticks(&f, speaker.audio, 8);
    }
    speaker.stop = true;
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(speaker.broken, 0);
    md_audio_reset(speaker.audio);
    md_audio_pause(speaker.audio, false);
    expect_within("after the last reset", settled_peak(speaker.audio), 0, SILENCE);
    observe_ticks(&f, speaker.audio, 1);
    expect_between("the next shot", settled_peak(speaker.audio), 0.3, 0.9);
    md_audio_destroy(speaker.audio);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_size_of_the_buffer_changes_nothing),
        cmocka_unit_test(test_a_reset_drops_only_what_came_before),
        cmocka_unit_test(test_the_game_runs_on_while_nothing_mixes),
        cmocka_unit_test(test_each_slider_has_its_own_sounds),
        cmocka_unit_test(test_a_gun_ducks_the_modes_music),
        cmocka_unit_test(test_another_thread_can_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
