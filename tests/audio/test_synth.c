/* Each word of a recipe does what the schema says, and no valid recipe breaks the bounds. */
#include "audio/listening.h"
#include "core/random.h"
#include "defs/schema.h"

#include <stdlib.h>
#include <string.h>

static recording synthesise(const char *fields)
{
    fixture f = fixture_with("sound 'it' { %s }", fields);
    md_clips *clips = clips_of(&f);
    recording tape = record_clip(md_clip_of(clips, fixture_ref(&f, MD_KIND_SOUND, "it")));
    md_clips_destroy(clips);
    fixture_destroy(&f);
    return tape;
}

static void test_pitch_follows_the_recipe(void **state)
{
    (void)state;
    static const struct {
        const char *layer;
        float from, to, hertz, slack;
    } cases[] = {
        {"wave = 'sine', pitch = 500", 0.0f, 1.0f, 500, 2},
        {"wave = 'triangle', pitch = 500", 0.0f, 1.0f, 500, 2},
        {"wave = 'square', pitch = 500", 0.0f, 1.0f, 500, 2},
        {"wave = 'saw', pitch = 500", 0.0f, 1.0f, 500, 2},
        {"wave = 'sine', pitch = 4000, pitch_end = 250, glide = 0.5", 0.23f, 0.27f, 1000, 30},
        {"wave = 'sine', pitch = 4000, pitch_end = 250, glide = 0.5", 0.5f, 1.0f, 250, 3},
        {"wave = 'sine', pitch = 1000, vibrato = { rate = 1, depth = 0.5 }", 0.22f, 0.28f, 1500,
         30},
        {"wave = 'sine', repeats = { count = 2, interval = 0.2, pitch = 2 }", 0.4f, 0.9f, 1760, 3},
        {"wave = 'noise', filter = 'bandpass', cutoff = 3000, resonance = 100", 0, 1, 3000, 100},
        {"wave = 'noise', filter = 'lowpass', cutoff = 300", 0.0f, 1.0f, 300, 60},
        {"wave = 'noise', filter = 'highpass', cutoff = 15000", 0.0f, 1.0f, 19000, 2000},
        {"wave = 'noise', filter = 'bandpass', cutoff = 200, cutoff_end = 2000, glide = 0.2, "
         "resonance = 100",
         0.5f, 1.0f, 2000, 100},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        char fields[256];
        snprintf(fields, sizeof fields, "layers = { { hold = 1, %s } }", cases[i].layer);
        recording tape = synthesise(fields);
        expect_within(cases[i].layer, frequency_of(excerpt(tape, cases[i].from, cases[i].to)),
                      cases[i].hertz, cases[i].slack);
        free(tape.stereo);
    }
}

static void test_envelope_follows_the_recipe(void **state)
{
    (void)state;
    recording tape = synthesise("volume = 0.8, layers = { { wave = 'sine', pitch = 4000, "
                                "delay = 0.1, attack = 0.2, hold = 0.1, decay = 0.2, "
                                "repeats = { count = 1, interval = 0.5, volume = 0.25 } } }");
    expect_equal("frames", tape.frames, 52800);
    expect_equal("the delay", peak_of(excerpt(tape, 0.0f, 0.1f)), 0);
    expect_within("half the attack", peak_of(excerpt(tape, 0.19f, 0.2f)), 0.4, 0.01);
    expect_within("the hold", peak_of(excerpt(tape, 0.39f, 0.4f)), 0.8, 0.01);
    expect_within("half the decay", peak_of(excerpt(tape, 0.5f, 0.51f)), 0.05, 0.01);
    expect_within("the repeat", peak_of(excerpt(tape, 0.6f, 1.0f)), 0.2, 0.01);
    free(tape.stereo);
}

static void test_drive_adds_loudness_but_no_peak(void **state)
{
    (void)state;
    static const char *const driven[] = {"drive = 10, layers = { { wave = 'sine' } }",
                                         "layers = { { wave = 'sine', drive = 10 } }"};
    recording clean = synthesise("layers = { { wave = 'sine' } }");
    for (size_t i = 0; i < MD_COUNT(driven); i++) {
        recording tape = synthesise(driven[i]);
        expect_within(driven[i], peak_of(tape), peak_of(clean), 0.001);
        expect_between(driven[i], loudness_of(tape) - loudness_of(clean), 4, 12);
        free(tape.stereo);
    }
    free(clean.stereo);
}

static void test_a_tail_rings_on_and_dies_away(void **state)
{
    (void)state;
    recording tape = synthesise("tail = { seconds = 1, volume = 1 }, "
                                "layers = { { wave = 'noise', decay = 0.05 } }");
    float early = loudness_of(excerpt(tape, 0.2f, 0.3f));
    expect_between("after the sound", early, -50, -20);
    expect_within("half the tail later", loudness_of(excerpt(tape, 0.7f, 0.8f)), early - 30, 4);
    expect_within("balance", balance_of(tape), 0, 1);
    free(tape.stereo);
}

static void test_a_recipe_gives_the_same_samples_whatever_is_beside_it(void **state)
{
    (void)state;
    const char *fields = "tail = { seconds = 0.2 }, layers = { { wave = 'crackle' } }";
    char crowded[256];
    snprintf(crowded, sizeof crowded, "%s } sound 'earlier' { %s", fields, fields);
    recording alone = synthesise(fields);
    recording again = synthesise(crowded);
    assert_int_equal(alone.frames, again.frames);
    assert_memory_equal(alone.stereo, again.stereo, 2 * sizeof(float) * alone.frames);
    free(alone.stereo);
    free(again.stereo);
}

static void test_nothing_to_play_is_silence(void **state)
{
    (void)state;
    static const char *const cases[] = {
        "", "tail = { seconds = 1 }", "volume = 0, layers = { { wave = 'saw' } }",
        "layers = { { wave = 'saw', volume = 0 } }", "layers = { { wave = 'saw', delay = 4 } }"};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        recording tape = synthesise(cases[i]);
        expect_equal(cases[i], peak_of(tape), 0);
        free(tape.stereo);
    }
}

/* Sets each number and word of a record to an end of its range, or to its default. */
static void draw_extremes(const md_record *record, char *base, md_rng *rng)
{
    for (const md_field *field = record->fields; field->name; field++) {
        const double choices[] = {field->low, field->high, field->initial};
        double value = choices[md_rng_below(rng, MD_COUNT(choices))];
        void *member = base + field->offset;
        if (field->type == MD_FIELD_NUMBER)
            *(float *)member = (float)value;
        else if (field->type == MD_FIELD_WHOLE)
            *(int32_t *)member = (int32_t)value;
        else if (field->type == MD_FIELD_RECORD && !(field->flags & MD_LISTED))
            draw_extremes(field->record, member, rng);
    }
}

static void test_extreme_recipes_stay_in_bounds(void **state)
{
    (void)state;
    const md_record *sound_record = md_kinds[MD_KIND_SOUND].record;
    assert_string_equal(sound_record->fields[0].name, "layers");
    md_rng rng = {1};
    uint32_t audible = 0;
    for (uint32_t i = 0; i < 8 * MD_WAVE_COUNT * MD_FILTER_COUNT; i++) {
        md_sound_layer layer = {.wave = i % MD_WAVE_COUNT,
                                .filter = i / MD_WAVE_COUNT % MD_FILTER_COUNT};
        md_sound_def sounds[2] = {[1] = {.id = "extreme", .layers = {&layer, 1}}};
        draw_extremes(sound_record, (char *)&sounds[1], &rng);
        draw_extremes(sound_record->fields[0].record, (char *)&layer, &rng);
        fixture f = {.defs = &(md_defs){.sounds = sounds, .count[MD_KIND_SOUND] = 2}};
        md_clips *clips = clips_of(&f);
        recording tape = record_clip(md_clip_of(clips, 1));
        expect_between("frames", tape.frames, 1, MD_MAX_SOUND_SECONDS * MD_SYNTH_RATE);
        expect_between("peak", peak_of(tape), 0, sounds[1].volume);
        expect_equal("the last sample", tape.stereo[2 * tape.frames - 1], 0);
        audible += peak_of(tape) > 0.1f;
        free(tape.stereo);
        md_clips_destroy(clips);
    }
    expect_between("audible ones", audible, 30, 192);
}

static void test_too_many_sounds_are_cut_to_the_budget(void **state)
{
    (void)state;
    fixture f = fixture_with("sound 'short' { layers = { { wave = 'saw', attack = 0 } } } "
                             "for i = 1, 500 do sound('long_' .. i) { "
                             "  layers = { { wave = 'saw', delay = 4 } } } end");
    md_errors warnings = {0};
    md_clips *clips = md_clips_create(f.defs, &warnings);
    assert_non_null(clips);
    while (md_clips_render_next(clips))
        continue;
    uint32_t frames = 0;
    for (uint32_t sound = 0; sound < f.defs->count[MD_KIND_SOUND]; sound++)
        frames += md_clip_of(clips, (md_ref)sound)->frames;
    expect_between("seconds", frames / (double)MD_SYNTH_RATE, MD_SYNTH_BUDGET - 1, MD_SYNTH_BUDGET);
    expect_equal("the short one",
                 md_clip_of(clips, fixture_ref(&f, MD_KIND_SOUND, "short"))->frames, 9600);
    assert_int_equal(warnings.warnings, 1);
    assert_non_null(strstr(warnings.items[0].message, "cut to 0.96 s"));
    md_errors_free(&warnings);
    md_clips_destroy(clips);
    fixture_destroy(&f);
}

static void test_only_the_sounds_that_differ_are_made_again(void **state)
{
    (void)state;
    const char *const format = "sound '%s' { layers = { { wave = 'saw' } } } "
                               "sound 'kept' { layers = { { wave = 'sine' } } } "
                               "sound 'tuned' { layers = { { wave = 'saw', pitch = %d } } }";
    fixture before = fixture_with(format, "withdrawn", 200), f = fixture_with(format, "added", 300);
    md_clips *old = clips_of(&before), *clips = md_clips_create(f.defs, &(md_errors){0});
    const int16_t *samples = md_clip_of(old, fixture_ref(&before, MD_KIND_SOUND, "kept"))->stereo;
    md_clips_inherit(clips, old);
    md_clips_destroy(old);
    assert_ptr_equal(md_clip_of(clips, fixture_ref(&f, MD_KIND_SOUND, "kept"))->stereo, samples);
    assert_false(md_clip_is_ready(clips, fixture_ref(&f, MD_KIND_SOUND, "tuned")));
    assert_false(md_clip_is_ready(clips, fixture_ref(&f, MD_KIND_SOUND, "added")));
    md_clips_destroy(clips);
    fixture_destroy(&before);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_pitch_follows_the_recipe),
        cmocka_unit_test(test_envelope_follows_the_recipe),
        cmocka_unit_test(test_drive_adds_loudness_but_no_peak),
        cmocka_unit_test(test_a_tail_rings_on_and_dies_away),
        cmocka_unit_test(test_a_recipe_gives_the_same_samples_whatever_is_beside_it),
        cmocka_unit_test(test_nothing_to_play_is_silence),
        cmocka_unit_test(test_extreme_recipes_stay_in_bounds),
        cmocka_unit_test(test_too_many_sounds_are_cut_to_the_budget),
        cmocka_unit_test(test_only_the_sounds_that_differ_are_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
