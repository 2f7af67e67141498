/* Voices, loudness and the limiter, heard through steady tones. */
#include "audio/listening.h"
#include "client/audio/mixer.h"

#include <stdlib.h>
#include <string.h>

/* Of a 100 Hz sine at full scale. Anything much steeper from such tones is a click. */
#define TONE_SLOPE (MD_TAU * 100.0f / MD_AUDIO_RATE)

typedef struct {
    fixture f;
    md_clips *clips;
    md_mixer mixer;
    md_limiter limiter;
    recording tape;
} desk;

static desk desk_with(const char *lua)
{
    desk d = {.f = fixture_with("local function tone(id, pitch, fields) "
                                "  fields.layers = { wave = 'sine', pitch = pitch, attack = 0.01, "
                                "                    hold = 1 } "
                                "  sound(id)(fields) end %s",
                                lua)};
    d.clips = clips_of(&d.f);
    d.mixer = (md_mixer){.defs = d.f.defs, .clips = d.clips};
    return d;
}

static void desk_destroy(desk *d)
{
    free(d->tape.stereo);
    md_clips_destroy(d->clips);
    fixture_destroy(&d->f);
}

static md_cue cue_of(const desk *d, const char *sound)
{
    return (md_cue){.sound = fixture_ref(&d->f, MD_KIND_SOUND, sound), .gain = 1, .speed = 1};
}

/* Borrows what it adds to the tape. */
static recording render(desk *d, float seconds)
{
    uint32_t start = d->tape.frames;
    while ((float)(d->tape.frames - start) < seconds * MD_AUDIO_RATE) {
        md_audio_block block;
        md_mixer_render(&d->mixer, &block);
        md_limiter_pass(&d->limiter, &block);
        memcpy(record_more(&d->tape, MD_BLOCK_FRAMES), &block, sizeof block);
    }
    return (recording){d->tape.stereo + 2 * (size_t)start, d->tape.frames - start};
}

/* Of one sound, or of all for 0. */
static uint32_t voices_of(const desk *d, md_ref sound)
{
    uint32_t count = 0;
    for (size_t i = 0; i < MD_COUNT(d->mixer.voices); i++)
        count += d->mixer.voices[i].clip && (!sound || d->mixer.voices[i].cue.sound == sound);
    return count;
}

static void test_a_cue_sets_gain_pan_speed_and_delay(void **state)
{
    (void)state;
    desk d = desk_with("tone('a', 1000, {})");
    md_cue cue = cue_of(&d, "a");
    md_mixer_start(&d.mixer, cue);
    float plain = loudness_of(render(&d, 1.3f));
    expect_within("as it is", plain, -9.03, 0.1);
    expect_equal("voices at its end", voices_of(&d, 0), 0);

    md_mixer_start(&d.mixer, (md_cue){cue.sound, .gain = 0.5f, .pan = 0.6f, .speed = 1.5f});
    recording tape = render(&d, 0.6f);
    expect_within("loudness, which panning keeps", loudness_of(tape), plain - 6.02, 0.1);
    expect_within("balance", balance_of(tape), 6.02, 0.1);
    expect_within("pitch", frequency_of(tape), 1500, 10);

    render(&d, 0.5f);
    cue.delay = 0.1f;
    md_mixer_start(&d.mixer, cue);
    expect_equal("during a delay", peak_of(render(&d, 0.1f)), 0);
    expect_within("after it", peak_of(render(&d, 0.02f)), 0.5, 0.02);
    desk_destroy(&d);
}

static void test_a_sound_keeps_to_its_voices_without_clicks(void **state)
{
    (void)state;
    desk d = desk_with("tone('a', 100, { voices = 2, volume = 0.3 })");
    for (int i = 0; i < 10; i++) {
        md_mixer_start(&d.mixer, cue_of(&d, "a"));
        render(&d, 0.033f);
        expect_equal("voices", voices_of(&d, 0), i == 0 ? 1 : 2);
    }
    expect_between("steepest", steepest_of(d.tape), 0.3 * TONE_SLOPE, TONE_SLOPE);
    desk_destroy(&d);
}

static void test_the_higher_priority_wins_the_last_voice(void **state)
{
    (void)state;
    desk d = desk_with("for i = 1, 10 do tone('crowd_' .. i, 100 * i, { voices = 16 }) end "
                       "tone('low', 50, { priority = 3, volume = 1 }) "
                       "tone('vital', 70, { priority = 5, volume = 0.01 })");
    md_cue low = cue_of(&d, "low");
    md_cue vital = cue_of(&d, "vital");
    md_mixer_start(&d.mixer, low);
    for (uint32_t i = 0; i < 300; i++)
        md_mixer_start(&d.mixer, (md_cue){(md_ref)(1 + i % 10), .gain = 1, .speed = 1});
    md_mixer_start(&d.mixer, vital);
    md_mixer_start(&d.mixer, low);
    render(&d, 0.05f);
    expect_equal("voices", voices_of(&d, 0), MD_VOICES);
    expect_equal("the low one", voices_of(&d, low.sound), 0);
    expect_equal("the vital one", voices_of(&d, vital.sound), 1);
    desk_destroy(&d);
}

static void test_one_priority_shares_its_loudness(void **state)
{
    (void)state;
    desk d = desk_with("for i = 1, 30 do tone('t' .. i, 300 + 7 * i * i, { volume = 0.1 }) end");
    md_mixer_start(&d.mixer, cue_of(&d, "t1"));
    float one = loudness_of(render(&d, 1.3f));
    for (md_ref sound = 1; sound <= 30; sound++)
        md_mixer_start(&d.mixer, (md_cue){sound, .gain = 1, .speed = 1});
    expect_within("thirty beside one", loudness_of(render(&d, 1.0f)) - one, 3, 0.5);
    desk_destroy(&d);
}

static void test_the_limiter_neither_clips_nor_clicks_and_lets_go(void **state)
{
    (void)state;
    desk d = desk_with("for i = 0, 9 do tone('t' .. i, 100, { volume = 1, priority = i }) end "
                       "tone('z', 100, {})");
    for (md_ref sound = 1; sound <= 10; sound++)
        md_mixer_start(&d.mixer, (md_cue){sound, .gain = 1, .pan = 0.75f, .speed = 1});
    recording loud = render(&d, 1.6f);
    expect_between("peak", peak_of(loud), 0.85, MD_LIMITER_CEILING + 1e-4);
    expect_between("steepest", steepest_of(loud), 0.5 * TONE_SLOPE, 2 * TONE_SLOPE);
    md_mixer_start(&d.mixer, cue_of(&d, "z"));
    expect_within("a quiet sound after it", peak_of(render(&d, 0.1f)), 0.5, 0.01);
    desk_destroy(&d);
}

static void test_a_pause_holds_and_a_stop_ends_both_without_clicks(void **state)
{
    (void)state;
    desk d = desk_with("tone('a', 100, {})");
    md_mixer_start(&d.mixer, cue_of(&d, "a"));
    render(&d, 0.2f);
    d.mixer.paused = true;
    render(&d, 0.02f);
    expect_equal("paused", peak_of(render(&d, 2.0f)), 0);
    d.mixer.paused = false;
    expect_within("resumed", peak_of(render(&d, 0.3f)), 0.5, 0.02);
    md_mixer_stop(&d.mixer);
    render(&d, 0.02f);
    expect_equal("stopped", peak_of(render(&d, 0.1f)), 0);
    expect_equal("voices", voices_of(&d, 0), 0);
    expect_between("steepest", steepest_of(d.tape), 0.4 * TONE_SLOPE, 0.6 * TONE_SLOPE);
    desk_destroy(&d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_cue_sets_gain_pan_speed_and_delay),
        cmocka_unit_test(test_a_sound_keeps_to_its_voices_without_clicks),
        cmocka_unit_test(test_the_higher_priority_wins_the_last_voice),
        cmocka_unit_test(test_one_priority_shares_its_loudness),
        cmocka_unit_test(test_the_limiter_neither_clips_nor_clicks_and_lets_go),
        cmocka_unit_test(test_a_pause_holds_and_a_stop_ends_both_without_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
