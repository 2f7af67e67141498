#include "core/random.h"
#include "replay/forgery.h"
#include "replay/verify.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define NAME "мой забег.mdr"
#define PATH (scratch_path(NAME).text)

/* Returns how many ticks it has. */
static uint32_t expect_true(bool cut_short)
{
    md_replay *replay = load(NAME);
    md_verdict verdict;
    assert_true(md_replay_verify(replay, (md_verify_progress){0}, &verdict));
    assert_int_equal(verdict.finding, MD_FOUND_TRUE);
    assert_int_equal(replay->summary.cut_short, cut_short);
    uint32_t ticks = replay->tape.ticks;
    assert_int_equal(verdict.result.ticks, ticks);
    assert_in_range(verdict.checks, ticks / MD_REEL_TICKS, ticks / MD_REEL_TICKS + 2);
    md_verdict_free(&verdict);
    md_replay_destroy(replay);
    return ticks;
}

static void test_a_run_of_any_length_comes_back(void **state)
{
    (void)state;
    static const uint32_t lengths[] = {0, 1, 119, 120, 121, 1000};
    fixture f = fixture_with("%s", "");
    for (size_t i = 0; i < MD_COUNT(lengths); i++) {
        fixture_restart(&f);
        take(&f, PATH, lengths[i]);
        assert_int_equal(expect_true(false), lengths[i]);
    }
    assert_int_equal(count_files(".new"), 0);
    fixture_destroy(&f);
}

static void test_the_last_label_counts_and_a_peek_sees_it(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_recorder *recorder = take_open(&f, PATH, NULL);
    take_play(&f, recorder, 50);
    md_replay_label label = {.date = 1234,
                             .version = "9.9",
                             .mode = "bare",
                             .level = "here",
                             .difficulty = "hard",
                             .mods = "a,b",
                             .day = "2031-12-24",
                             .names = {"Zoë", "", "\033[2J", "Bo"},
                             .devices = {"keys", "pad_2"},
                             .bots = 10,
                             .practice = true,
                             .online = true};
    md_recorder_relabel(recorder, &label);
    take_close(&f, recorder);

    md_errors errors = {0};
    md_replay_summary summary;
    assert_true(md_replay_peek(PATH, &summary, &errors));
    md_bytes want = {0}, got = {0};
    label.names[2][0] = '\0';
    md_replay_label_write(&label, &want);
    md_replay_label_write(&summary.label, &got);
    assert_int_equal(got.size, want.size);
    assert_memory_equal(got.data, want.data, want.size);
    assert_string_equal(summary.label.names[3], "Bo");
    assert_true(summary.ticks == 50 && summary.result.hash == md_world_hash(f.world));
    free(want.data);
    free(got.data);
    fixture_destroy(&f);
}

static void test_a_flush_loses_nothing_and_a_recording_can_go_on(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_recorder *recorder = take_open(&f, PATH, NULL);
    take_play(&f, recorder, 190);
    assert_int_equal(expect_true(true), MD_REEL_TICKS);
    md_recorder_flush(recorder);
    assert_int_equal(expect_true(true), 190);
    take_close(&f, recorder);

    md_errors errors = {0};
    md_replay *replay = load(NAME);
    recorder = md_recorder_open(PATH, &replay->summary.label, &replay->opening_bytes, &replay->tape,
                                &errors);
    md_replay_destroy(replay);
    assert_int_equal(expect_true(true), 190);
    take_play(&f, recorder, 300);
    take_close(&f, recorder);
    assert_int_equal(expect_true(false), 490);
    fixture_destroy(&f);
}

static void test_a_recording_ends_with_its_run(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { every = { { seconds = 1, "
                             "  end_level { won = true } } } }");
    take(&f, PATH, 300);
    assert_in_range(expect_true(false), 59, 61);
    fixture_destroy(&f);
}

static void test_a_result_of_another_tick_is_an_error(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_recorder *recorder = take_open(&f, PATH, NULL);
    take_play(&f, recorder, 10);
    md_errors errors = {0};
    assert_false(md_recorder_close(recorder, &(md_replay_result){.ticks = 11}, &errors));
    expect_told(&errors, "not that of its last tick");
    assert_int_equal(expect_true(true), 10);
    fixture_destroy(&f);
}

static atomic_uint *ticks_recorded;

static void record_until_killed(void)
{
    fixture f = fixture_with("%s", "");
    md_recorder *recorder = take_open(&f, PATH, NULL);
    for (uint32_t tick = 1; tick <= 20 * MD_REEL_TICKS; tick++) {
        take_play(&f, recorder, 1);
        *ticks_recorded = tick;
    }
    alarm(600);
    pause();
}

static void test_a_kill_at_any_moment_loses_at_most_two_seconds(void **state)
{
    (void)state;
    scratch_write("counter", "room for it");
    int file = open(scratch_path("counter").text, O_RDWR | O_CLOEXEC);
    ticks_recorded =
        mmap(NULL, sizeof *ticks_recorded, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    assert_true(ticks_recorded != MAP_FAILED && close(file) == 0);
    md_rng rng = md_rng_keyed(1, 0);
    for (uint32_t round = 0; round < fixture_sweep_size(12, 200); round++) {
        uint32_t moment = 1 + md_rng_below(&rng, 10 * MD_REEL_TICKS);
        *ticks_recorded = 0;
        pid_t child = child_start(record_until_killed);
        while (*ticks_recorded < moment)
            assert_int_equal(waitpid(child, NULL, WNOHANG), 0);
        assert_true(kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child);
        uint32_t played = *ticks_recorded, kept = expect_true(true);
        expect_between("ticks lost", (double)played - kept, -1, 2 * MD_TICK_RATE);
    }
    munmap(ticks_recorded, sizeof *ticks_recorded);
}

static void record_on_a_full_disk(void)
{
    md_errors errors = {0};
    fixture f = fixture_with("%s", "");
    take(&f, PATH, 10);
    md_bytes old = bytes_of(NAME);
    size_t old_size = old.size;

    limit_file_size(old_size / 2);
    md_replay *replay = load(NAME);
    assert_null(md_recorder_open(PATH, &replay->summary.label, &replay->opening_bytes,
                                 &replay->tape, &errors));
    md_replay_destroy(replay);
    expect_told(&errors, "has room");
    expect_bytes(NAME, old);
    assert_int_equal(count_files(".new"), 0);

    limit_file_size(old_size + 2000);
    fixture_restart(&f);
    md_recorder *recorder = take_open(&f, PATH, NULL);
    take_play(&f, recorder, 3000);
    assert_true(md_recorder_has_failed(recorder));
    limit_file_size(SIZE_MAX);
    take_play(&f, recorder, 300);
    md_replay_result result = md_replay_result_of(f.world);
    assert_false(md_recorder_close(recorder, &result, &errors));
    expect_told(&errors, "File too large");
    assert_in_range(expect_true(true), MD_REEL_TICKS, 2999);
    fixture_destroy(&f);
}

static void test_a_full_disk_spares_the_old_file_and_what_was_written(void **state)
{
    (void)state;
    child_finish(child_start(record_on_a_full_disk));
}

static void test_no_number_of_labels_costs_the_recording(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_recorder *recorder = take_open(&f, PATH, NULL);
    for (uint32_t i = 0; i <= MD_MOST_NOTES; i++)
        md_recorder_relabel(recorder, &(md_replay_label){.bots = i % 2});
    take_play(&f, recorder, 50);
    take_close(&f, recorder);
    assert_int_equal(expect_true(false), 50);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_run_of_any_length_comes_back),
        SCRATCH_TEST(test_the_last_label_counts_and_a_peek_sees_it),
        SCRATCH_TEST(test_a_flush_loses_nothing_and_a_recording_can_go_on),
        SCRATCH_TEST(test_a_recording_ends_with_its_run),
        SCRATCH_TEST(test_a_result_of_another_tick_is_an_error),
        SCRATCH_TEST(test_a_kill_at_any_moment_loses_at_most_two_seconds),
        SCRATCH_TEST(test_a_full_disk_spares_the_old_file_and_what_was_written),
        SCRATCH_TEST(test_no_number_of_labels_costs_the_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
