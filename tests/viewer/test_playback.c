#include "viewer/films.h"

#include "core/random.h"
#include "defs/dress.h"
#include "replay/checkpoints.h"
#include "replay/playback.h"
#include "run/run.h"
#include "support/fixture.h"

#include <glob.h>

#define AMPLE ((size_t)MD_CHECKPOINT_MEGABYTES << 20)

static film made;
static md_replay *replay;

static md_playback *open_film(film_desc desc)
{
    shoot_film(&made, "run.mdr", desc);
    replay = load_film(&made);
    return md_playback_create(replay, replay->opening.defs, AMPLE);
}

static void close_film(md_playback *playback)
{
    md_playback_destroy(playback);
    md_replay_destroy(replay);
}

static uint32_t count_moments(const md_playback *playback, md_moment_kind kind)
{
    const md_playback_notes *notes = md_playback_notes_of(playback);
    uint32_t count = 0;
    for (uint32_t i = 0; i < notes->moment_count; i++)
        count += notes->moments[i].kind == kind;
    return count;
}

static void wander(md_playback *playback, md_rng *rng, size_t cap)
{
    for (int seek = 0; seek < 12; seek++) {
        uint32_t tick = md_rng_bits(rng) % (made.ticks + 1);
        while (!md_playback_seek(playback, tick, 97))
            expect_as_filmed(&made, md_playback_world(playback));
        assert_int_equal(md_playback_tick(playback), tick);
        md_playback_survey(playback, md_rng_bits(rng) % 300);
        md_playback_step(playback);
        expect_as_filmed(&made, md_playback_world(playback));
        assert_true(md_playback_checkpoint_bytes(playback) <= cap);
    }
}

static void test_any_seeks_under_any_cap_give_the_hashes_of_playing_straight_through(void **state)
{
    (void)state;
    md_playback *playback = open_film((film_desc){.seed = 3, .ticks = 2400});
    size_t first = md_playback_checkpoint_bytes(playback);
    const size_t caps[] = {AMPLE, 6 * first, first};
    md_rng rng = md_rng_keyed(1, 2);
    for (size_t i = 0; i < MD_COUNT(caps); i++) {
        md_playback_destroy(playback);
        playback = md_playback_create(replay, replay->opening.defs, caps[i]);
        wander(playback, &rng, caps[i]);
        assert_true(md_playback_seek(playback, UINT32_MAX, UINT32_MAX));
        assert_false(md_playback_step(playback));
        assert_false(md_playback_notes_of(playback)->differs);
        assert_true(made.levels > 0);
        assert_int_equal(count_moments(playback, MD_MOMENT_LEVEL), made.levels);
    }
    close_film(playback);
}

static void test_after_the_survey_no_seek_takes_two_seconds_of_ticks(void **state)
{
    (void)state;
    md_playback *playback =
        open_film((film_desc){.players = 2, .ticks = LONGEST_FILM, .idle = true});
    assert_false(md_playback_survey(playback, 100));
    assert_int_equal(md_playback_notes_of(playback)->surveyed, 100);
    assert_true(md_playback_survey(playback, UINT32_MAX));
    assert_int_equal(md_playback_tick(playback), 0);
    for (uint32_t back = 0; back <= made.ticks; back += 119)
        assert_true(md_playback_seek(playback, made.ticks - back, 2 * MD_TICK_RATE - 1));

    const md_playback_notes *notes = md_playback_notes_of(playback);
    assert_int_equal(count_moments(playback, MD_MOMENT_DEATH), 2);
    assert_int_equal(notes->moments[notes->moment_count - 1].tick, made.ticks);
    close_film(playback);
}

static void test_objectives_that_are_met_are_marked(void **state)
{
    (void)state;
    md_playback *playback = open_film((film_desc){
        .lua = "tile 'a' {} level 'wait' { map = '...', legend = { ['.'] = 'a' }, objectives = {"
               "{ kind = 'survive', seconds = 1 }, { kind = 'survive', seconds = 1 } } }",
        .level = "wait",
        .ticks = 300});
    md_playback_survey(playback, UINT32_MAX);
    assert_int_equal(count_moments(playback, MD_MOMENT_OBJECTIVE), 2);
    close_film(playback);
}

static void test_the_first_hash_that_differs_is_noticed(void **state)
{
    (void)state;
    md_playback *playback = open_film((film_desc){.ticks = 1500});
    md_check *checks = replay->tape.checks;
    uint32_t last = replay->tape.check_count - 1;
    checks[last - 1].hash++;
    checks[last].hash++;
    md_playback_seek(playback, checks[last - 1].tick - 1, UINT32_MAX);
    assert_false(md_playback_notes_of(playback)->differs);
    md_playback_survey(playback, UINT32_MAX);
    assert_true(md_playback_notes_of(playback)->differs);
    assert_int_equal(md_playback_notes_of(playback)->differs_at, checks[last - 1].tick);
    close_film(playback);

    playback = open_film((film_desc){.ticks = 10});
    replay->summary.result.hash++;
    md_playback_survey(playback, UINT32_MAX);
    assert_int_equal(md_playback_notes_of(playback)->differs_at, 10);
    close_film(playback);
}

/* Among them are random mods, of which the base mod has nothing. */
static void test_the_corpus_plays_as_recorded_when_it_is_dressed_and_sought_in(void **state)
{
    (void)state;
    fixture base = fixture_base("survival", "");
    glob_t corpus;
    assert_int_equal(glob(MD_SOURCE_DIR "/tests/replay/corpus/*.mdr", 0, NULL, &corpus), 0);
    for (size_t i = 0; i < corpus.gl_pathc; i++) {
        snprintf(made.path.text, sizeof made.path.text, "%s", corpus.gl_pathv[i]);
        replay = load_film(&made);
        md_defs_dress(replay->opening.defs, base.defs);
        md_playback *playback = md_playback_create(replay, replay->opening.defs, AMPLE);
        md_playback_seek(playback, 130, UINT32_MAX);
        md_playback_seek(playback, 125, UINT32_MAX);
        md_playback_seek(playback, fixture_sweep_size(240, UINT32_MAX), UINT32_MAX);
        expect_equal(made.path.text, md_playback_notes_of(playback)->differs, false);
        close_film(playback);
    }
    globfree(&corpus);
    fixture_destroy(&base);
}

static uint32_t gap_at(const md_checkpoints *checkpoints, uint32_t tick)
{
    const md_checkpoint *before = md_checkpoint_before(checkpoints, tick);
    return before[1].tick - before->tick;
}

static void test_checkpoints_thin_out_all_along_and_least_where_the_interest_is(void **state)
{
    (void)state;
    static md_checkpoints checkpoints;
    const uint32_t length = 1200, interest = 300;
    shoot_film(&made, "run.mdr", (film_desc){.ticks = 1});
    replay = load_film(&made);
    md_run *run = md_run_create(replay->opening.defs, &replay->opening.setup, 0, MD_BOT_DEFAULT);
    for (uint32_t tick = 0; tick <= length; tick++, md_run_step(run, NULL)) {
        checkpoints.most_bytes = 40 * md_world_snapshot_size(md_run_world(run));
        md_checkpoints_lay(&checkpoints, md_run_world(run), interest);
        assert_true(checkpoints.bytes <= checkpoints.most_bytes);
    }
    for (uint32_t tick = 0; tick < length; tick++)
        expect_between("a gap", gap_at(&checkpoints, tick), 1, 3 * length / 40.0);
    assert_true(gap_at(&checkpoints, interest) < gap_at(&checkpoints, 1000));
    md_checkpoints_free(&checkpoints);
    md_run_destroy(run);
    md_replay_destroy(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_any_seeks_under_any_cap_give_the_hashes_of_playing_straight_through),
        SCRATCH_TEST(test_after_the_survey_no_seek_takes_two_seconds_of_ticks),
        SCRATCH_TEST(test_objectives_that_are_met_are_marked),
        SCRATCH_TEST(test_the_first_hash_that_differs_is_noticed),
        SCRATCH_TEST(test_the_corpus_plays_as_recorded_when_it_is_dressed_and_sought_in),
        SCRATCH_TEST(test_checkpoints_thin_out_all_along_and_least_where_the_interest_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
