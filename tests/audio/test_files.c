/* Sounds from a mod's files. Those are made by sox, which shares no code with our readers. */
#include "audio/listening.h"
#include "cli/program.h"
#include "core/random.h"
#include "mod/loading.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HALF_SINE (-9.03) /* decibels */

/* A mod whose sound "it" is half a second of that pitch at half of full scale. */
static md_path tone_mod(const char *file, const char *rate, const char *bits, const char *encoding,
                        const char *channels, const char *hertz)
{
    static uint32_t made;
    char name[32], lua[96], inside[64];
    snprintf(name, sizeof name, "mod %u", ++made);
    snprintf(lua, sizeof lua, "sound 'it' { file = '%s', volume = 1 }", file);
    snprintf(inside, sizeof inside, "%s/%s", name, file);
    md_path mod = scratch_mod(name, lua);
    assert_int_equal(process_run("sox", WORDS("sox", "-R", "-r", rate, "-c", channels, "-n", "-b",
                                              bits, "-e", encoding, scratch_path(inside).text,
                                              "synth", "0.5", "sine", hertz, "vol", "0.5")),
                     0);
    return mod;
}

static md_defs *load(const md_path *mod)
{
    /* An empty base mod loads far sooner than the real one. */
    md_path base = scratch_path("base");
    if (mkdir(base.text, S_IRWXU) == 0) {
        FILE *manifest = fopen(scratch_path("base/mod.json").text, "w");
        assert_true(manifest && fputs("{\"id\": \"base\"}", manifest) >= 0);
        fclose(manifest);
        fclose(fopen(scratch_path("base/main.lua").text, "w"));
    }
    const char *paths[] = {base.text, mod->text};
    return load_mods((md_mod_list){.paths = paths, .path_count = 2});
}

static recording record_it(const md_defs *defs, md_errors *warnings)
{
    md_clips *clips = md_clips_create(defs, warnings);
    assert_non_null(clips);
    md_ref it = md_defs_find(defs, MD_KIND_SOUND, "it");
    md_clips_render(clips, it);
    recording tape = record_clip(md_clip_of(clips, it));
    md_clips_destroy(clips);
    return tape;
}

static recording record_mod(md_path mod)
{
    md_defs *defs = load(&mod);
    md_errors warnings = {0};
    recording tape = record_it(defs, &warnings);
    md_errors_print(&warnings, stderr);
    assert_int_equal(warnings.warnings, 0);
    md_defs_destroy(defs);
    return tape;
}

static void test_every_common_format_keeps_its_pitch_level_and_length(void **state)
{
    (void)state;
    static const char *const formats[][5] = {
        {"a.wav", "8000", "8", "unsigned", "1"}, {"a.wav", "44100", "16", "signed", "2"},
        {"a.wav", "48000", "24", "signed", "6"}, {"a.wav", "96000", "32", "signed", "4"},
        {"a.wav", "22050", "32", "float", "1"},  {"a.wav", "192000", "64", "float", "2"},
        {"a.ogg", "44100", "16", "signed", "2"}, {"a.ogg", "11025", "16", "signed", "1"},
        {"a.ogg", "48000", "16", "signed", "5"},
    };
    for (size_t i = 0; i < MD_COUNT(formats); i++) {
        const char *const *format = formats[i];
        recording tape =
            record_mod(tone_mod(format[0], format[1], format[2], format[3], format[4], "1000"));
        expect_within(format[1], tape.frames, 24000, 5);
        expect_within(format[1], level_at(tape, 1000), HALF_SINE, 0.4);
        expect_within(format[1], level_of(tape), HALF_SINE, 0.4);
        expect_within(format[1], balance_of(tape), 0, 0.1);
        free(tape.stereo);
    }
}

static void test_resampling_adds_no_false_tones(void **state)
{
    (void)state;
    recording raised = record_mod(tone_mod("a.wav", "22050", "16", "signed", "1", "8000"));
    expect_within("the tone", level_at(raised, 8000), HALF_SINE, 0.1);
    expect_between("its mirror image", level_at(raised, 22050 - 8000), -200, HALF_SINE - 75);
    recording lowered = record_mod(tone_mod("a.wav", "96000", "16", "signed", "1", "30000"));
    expect_between("what is too high", level_of(excerpt(lowered, 0.1f, 0.4f)), -200,
                   HALF_SINE - 70);
    free(raised.stereo);
    free(lowered.stereo);
}

/* A copy of just the right size, so that the sanitizer sees any read past its end. */
static uint32_t warnings_when_damaged(const md_file *whole, uint32_t size, uint32_t place,
                                      uint8_t flip)
{
    uint8_t *bytes = malloc(size + (size == 0));
    assert_non_null(bytes);
    memcpy(bytes, whole->bytes, size);
    bytes[place] ^= flip;
    md_sound_def sounds[2] = {
        [1] = {.id = "it", .file = {whole->name, whole->path, bytes, size}, .volume = 1}};
    md_errors warnings = {0};
    recording tape = record_it(&(md_defs){.sounds = sounds, .count[MD_KIND_SOUND] = 2}, &warnings);
    uint32_t count = warnings.warnings;
    if (count) {
        assert_string_equal(warnings.items[0].file, whole->path);
        expect_within("the stand-in", peak_of(tape), 0.2, 0.01);
    }
    md_errors_free(&warnings);
    free(tape.stereo);
    free(bytes);
    return count;
}

static void test_a_damaged_file_is_named_and_has_a_stand_in(void **state)
{
    (void)state;
    md_rng rng = {1};
    for (int ogg = 0; ogg < 2; ogg++) {
        md_path mod = tone_mod(ogg ? "a.ogg" : "a.wav", "48000", "16", "signed", "1", "440");
        md_defs *defs = load(&mod);
        const md_file *file = &defs->sounds[md_defs_find(defs, MD_KIND_SOUND, "it")].file;
        assert_int_equal(warnings_when_damaged(file, file->size, 0, 0), 0);
        for (uint32_t size = 1; size < file->size; size += 1 + size / 8)
            assert_int_equal(warnings_when_damaged(file, size, 0, 0), 1);
        /* A WAV has no checksum: with a wrong header it may still be a sound, but nothing worse. */
        for (uint32_t i = 0; i < fixture_sweep_size(88, 4400); i++) {
            uint32_t place = ogg ? md_rng_below(&rng, file->size) : i % 44;
            uint8_t flip = (uint8_t)(1 + md_rng_below(&rng, 255));
            assert_in_range(warnings_when_damaged(file, file->size, place, flip), ogg, 1);
        }
        md_defs_destroy(defs);
    }
}

static void test_the_commands_name_what_cannot_be_used(void **state)
{
    (void)state;
    md_path mod = tone_mod("a.wav", "8000", "4", "ima-adpcm", "1", "440");
    assert_int_equal(MADDER("mod", "check", mod.text), 1);
    expect_text("madder.err",
                "a.wav: warning: sound \"it\" cannot use this file: it is a compressed");
    expect_text("madder.err", "1 file cannot be used");

    mod = scratch_mod("huge", "sound 'it' { file = 'a.wav' } sound 'long' { file = 'b.wav' }");
    md_path huge = scratch_path("huge/a.wav");
    fclose(fopen(huge.text, "wb"));
    assert_int_equal(truncate(huge.text, 1 << 30), 0);
    assert_int_equal(process_run("sox", WORDS("sox", "-r", "4000", "-n", "-b", "8",
                                              scratch_path("huge/b.wav").text, "trim", "0", "601")),
                     0);
    md_path out = scratch_path("out.wav");
    const json_t *report =
        MADDER_JSON("sound", "--mod", mod.text, "--only", "it", "--out", out.text);
    expect_text("madder.err", "main.lua:1: warning: \"a.wav\" is too large, at 1024.0 MB");
    expect_text("madder.err",
                "b.wav: warning: sound \"long\" cannot use this file: it is too long");
    expect_between("the stand-in", number_at(report, "seconds"), 0.1, 0.2);

    assert_int_equal(MADDER("sound", "--only", "pistl_shot", "--out", out.text), 1);
    expect_text("madder.err", "Did you mean \"pistol_shot\"?");
    assert_int_equal(MADDER("sound", "--only", "pistol_shot", "--out", "/dev/full"), 1);
    expect_text("madder.err", "cannot write /dev/full");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_common_format_keeps_its_pitch_level_and_length),
        SCRATCH_TEST(test_resampling_adds_no_false_tones),
        SCRATCH_TEST(test_a_damaged_file_is_named_and_has_a_stand_in),
        SCRATCH_TEST(test_the_commands_name_what_cannot_be_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
