/* The sequencer, heard through pure tones. At 240 beats a minute a bar lasts one second. */
#include "audio/listening.h"
#include "client/audio/sequencer.h"
#include "mod/loading.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    md_defs *defs;
    md_clips *clips;
    md_sequencer *sequencer;
    md_music_wish wish;
    recording tape;
} stage;

static const md_ref in_order[] = {1, 2};
static const md_refs first_piece = {in_order, 1}, second_piece = {in_order + 1, 1},
                     both_pieces = {in_order, 2};

static stage stage_with(const char *lua)
{
    char source[1024];
    snprintf(source, sizeof source,
             "for id, pitch in pairs { a = 440, b = 1000, c = 3000 } do "
             "  sound(id) { layers = { wave = 'sine', pitch = pitch, hold = 3.5 } } end "
             "local function piece(id, fields) fields.tempo = 240 music(id)(fields) end %s",
             lua);
    stage s = {.defs = load_lua(source), .wish = {.pieces = &first_piece}};
    s.clips = clips_of(&(fixture){.defs = s.defs});
    s.sequencer = malloc(sizeof *s.sequencer);
    assert_non_null(s.sequencer);
    md_sequencer_open(s.sequencer, s.defs, s.clips);
    return s;
}

static void stage_destroy(stage *s)
{
    free(s->tape.stereo);
    free(s->sequencer);
    md_clips_destroy(s->clips);
    md_defs_destroy(s->defs);
}

static void play_until(stage *s, float seconds)
{
    while ((float)s->tape.frames < seconds * MD_AUDIO_RATE) {
        md_audio_block block;
        md_sequencer_render(s->sequencer, s->wish, &block);
        s->wish.stings = 0;
        memcpy(record_more(&s->tape, MD_BLOCK_FRAMES), &block, sizeof block);
    }
}

/* Whether that pitch is there in the tenth of a second from `time`. */
static bool sounds(const stage *s, float time, double hertz)
{
    return level_at(excerpt(s->tape, time, time + 0.1f), hertz) > -20.0f;
}

static double above_a(int semitones)
{
    return 440.0 * pow(2.0, semitones / 12.0);
}

static void test_notes_follow_the_scale_the_key_and_the_chord(void **state)
{
    (void)state;
    static const struct {
        const char *piece, *layer;
        int semitones[4];
    } cases[] = {
        {"", "notes = '1 3 5 8'", {0, 3, 7, 12}},
        {"", "notes = [[1' 5, 3# 2b]]", {12, -5, 4, 1}},
        {"key = 2, scale = { 0, 2, 4, 7, 9 },", "notes = '1 3 4 6'", {2, 6, 9, 14}},
        {"key = 5,", "notes = 'x . 1 -', transpose = -12", {-12, -12, -7, -7}},
        {"sections = { name = 's', chords = '3 - 6, .' },", "notes = '1 3 1 3'", {3, 7, -4, 0}},
        {"sections = { name = 's', chords = '3', transpose = 1 },",
         "notes = '1 3 1 3', follows = 'key'",
         {1, 4, 1, 4}},
        {"", "notes = '1 5 7 9', fold = true", {0, -5, -2, 2}},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        char lua[256];
        snprintf(lua, sizeof lua, "piece('p', { %s layers = { sound = 'a', %s } })", cases[i].piece,
                 cases[i].layer);
        stage s = stage_with(lua);
        play_until(&s, 1);
        for (int beat = 0; beat < 4; beat++) {
            float time = 0.25f * (float)beat + 0.1f;
            int want = cases[i].semitones[beat];
            expect_equal(lua, sounds(&s, time, above_a(want)), true);
            expect_equal(lua, sounds(&s, time, above_a(want + 2)), false);
        }
        stage_destroy(&s);
    }
}

static void test_a_stack_is_a_chord_and_a_rest_ends_it(void **state)
{
    (void)state;
    stage s = stage_with("piece('p', { layers = { sound = 'a', notes = '4 - . .', volume = 1.5, "
                         "                        stack = { 1, 3, 5 } } })");
    play_until(&s, 1);
    assert_true(sounds(&s, 0.35f, above_a(5)) && sounds(&s, 0.35f, above_a(8)) &&
                sounds(&s, 0.35f, above_a(12)));
    expect_between("the rest", peak_of(excerpt(s.tape, 0.57f, 0.99f)), 0, SILENCE);
    stage_destroy(&s);
}

static void test_layers_come_and_go_on_the_bar(void **state)
{
    (void)state;
    stage s = stage_with("piece('p', { layers = { { sound = 'a', notes = '1', to = 0.4 }, "
                         "                        { sound = 'b', notes = '1', from = 0.5 } } })");
    play_until(&s, 0.3f);
    s.wish.intensity = 0.55f;
    play_until(&s, 1.3f);
    s.wish.intensity = 0.49f; /* too slight a fall */
    play_until(&s, 2.3f);
    s.wish.intensity = 0;
    play_until(&s, 5);
    assert_true(sounds(&s, 0.89f, 440) && !sounds(&s, 0.89f, 1000));
    assert_true(!sounds(&s, 1.05f, 440) && sounds(&s, 1.0f, 1000));
    assert_true(sounds(&s, 2.89f, 1000));
    assert_true(!sounds(&s, 3.05f, 1000) && !sounds(&s, 3.5f, 440));
    assert_true(sounds(&s, 4.0f, 440));
    stage_destroy(&s);
}

static void test_the_form_fills_and_the_next_piece_come_in_order(void **state)
{
    (void)state;
    stage s = stage_with(
        "piece('p', { sections = { { name = 'x', chords = '1|1' }, { name = 'y', chords = '1' } }, "
        "  form = { 'y', 'x' }, layers = { { sound = 'b', notes = '1', sections = 'y' }, "
        "    { sound = 'a', notes = '1', fills = '8', sections = 'x' } } }) "
        "piece('q', { sections = { name = 'x', chords = '1' }, "
        "  layers = { sound = 'c', notes = '1' } })");
    expect_within("its length", md_music_seconds(&s.defs->music[1]), 3, 0.001);
    s.wish.pieces = &both_pieces;
    play_until(&s, 5);
    static const double bars[] = {1000, 440, 880, 3000, 1000};
    for (size_t bar = 0; bar < MD_COUNT(bars); bar++)
        for (size_t other = 0; other < 4; other++)
            assert_int_equal(sounds(&s, (float)bar + 0.5f, bars[other]), bars[other] == bars[bar]);
    stage_destroy(&s);
}

static void test_a_loop_keeps_time_while_it_is_silent(void **state)
{
    (void)state;
    stage s = stage_with("sound 'stem' { layers = { { wave = 'sine', hold = 1.2 }, "
                         "  { wave = 'sine', pitch = 1000, delay = 1.5, hold = 0.799 } } } "
                         "piece('p', { layers = { sound = 'stem', from = 0.5 } })");
    play_until(&s, 1.5f);
    s.wish.intensity = 1;
    play_until(&s, 5);
    expect_between("before it enters", peak_of(excerpt(s.tape, 0, 1.99f)), 0, SILENCE);
    assert_true(sounds(&s, 2.1f, 1000) && sounds(&s, 2.6f, 440) && sounds(&s, 4.1f, 1000));
    stage_destroy(&s);
}

static void test_the_last_sting_stops_the_piece_and_is_waited_for(void **state)
{
    (void)state;
    stage s = stage_with("piece('p', { layers = { { sound = 'a', notes = '1' }, "
                         "  { sound = 'b', notes = '1 . . .', sting = 'level' }, "
                         "  { sound = 'b', notes = '8|-', sting = 'defeat' } } }) "
                         "piece('q', { layers = { sound = 'c', notes = '1' } })");
    play_until(&s, 0.3f);
    s.wish.stings = MD_STING_BIT(MD_STING_LEVEL);
    play_until(&s, 1.45f);
    assert_true(!sounds(&s, 0.27f, 1000) && sounds(&s, 0.38f, 1000) && !sounds(&s, 1.3f, 1000));
    s.wish = (md_music_wish){&first_piece, .stings = MD_STING_BIT(MD_STING_DEFEAT), .over = true};
    play_until(&s, 2);
    s.wish = (md_music_wish){&second_piece, .patient = true};
    play_until(&s, 4);
    assert_true(sounds(&s, 3.1f, 2000) && !sounds(&s, 3.1f, 440) && !sounds(&s, 3.1f, 3000));
    assert_true(sounds(&s, 3.6f, 3000));
    stage_destroy(&s);
}

static void test_extreme_music_stays_in_bounds(void **state)
{
    (void)state;
    stage s = stage_with(
        "local layers = {} for i = 1, 48 do layers[i] = { sound = 'a', volume = 4, release = 8, "
        "  notes = string.rep(i % 2 == 0 and [[9'''''''']] or '1,,,,,,,,', 32), "
        "  stack = { 1, 5, 9, 15 }, echo = 1, reverb = 2, pan = 1 } end "
        "music 'p' { tempo = 300, beats = 1, scale = { 0 }, layers = layers }");
    play_until(&s, 0.5f);
    expect_between("peak", peak_of(s.tape), 0.1, 1000);
    stage_destroy(&s);
}

static void test_a_slip_in_a_piece_is_reported(void **state)
{
    (void)state;
#define LAYER(fields) "sound 's' {} music 'p' {\nlayers = { {\nsound = 's',\n" fields " } } }"
    static const refusal cases[] = {
        {LAYER("notes = '1 2 | 3 é'"), 4, "notes cannot have \"é\" where it is in bar 2", "1 to 9"},
        {LAYER("notes = { 'x',\n'x# x' }"), 5, "layers.1.notes cannot have \"#\"", "After a note"},
        {LAYER("notes = '1 |'"), 4, "nothing in bar 2", "silent bar"},
        {LAYER("notes = string.rep('x', 33)"), 4, "too many steps in bar 1", "32 at most"},
        {LAYER("from = 0.8, to = 0.2"), 2, "never plays", "Swap"},
        {LAYER("sting = 'boss'"), 2, "has no notes", "notes = \"x\""},
        {"music 'p' { sections = { name = 'verse', chords = '1' },\nform = { 'vers' } }", 2,
         "names the section \"vers\"", "\"verse\""},
        {"music 'p' { sections = { { name = 'a', chords = '1' },\n{ name = 'a', chords = '1' } } }",
         2, "second section named", "Rename"},
        {"music 'p' {\nscale = { 0, 4, 2 } }", 2, "does not rise from 0", "major scale"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_notes_follow_the_scale_the_key_and_the_chord),
        cmocka_unit_test(test_a_stack_is_a_chord_and_a_rest_ends_it),
        cmocka_unit_test(test_layers_come_and_go_on_the_bar),
        cmocka_unit_test(test_the_form_fills_and_the_next_piece_come_in_order),
        cmocka_unit_test(test_a_loop_keeps_time_while_it_is_silent),
        cmocka_unit_test(test_the_last_sting_stops_the_piece_and_is_waited_for),
        cmocka_unit_test(test_extreme_music_stays_in_bounds),
        cmocka_unit_test(test_a_slip_in_a_piece_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
