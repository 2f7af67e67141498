/* Games that are killed, and disks that will not have a recording. */
#include "keeping/person.h"

#include "core/random.h"
#include "support/fixture.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define TWO_SECONDS (2 * MD_TICK_RATE)

/* Between the test and its child. */
static struct {
    atomic_uint tick;  /* that the child has played */
    atomic_uint limit; /* at which it waits to be killed, so that a busy test cannot miss it */
} * shared;

static void share_memory(void)
{
    int file = open(scratch_path("shared").text, O_RDWR | O_CREAT, 0600);
    assert_int_equal(ftruncate(file, sizeof *shared), 0);
    shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    assert_true(shared != MAP_FAILED);
    close(file);
}

/* Takes the run up from wherever it is. */
static void go_on(void)
{
    open_game(NULL);
    if (app->keeping.suspended[0])
        continue_run();
    else if (runs_entered() == 0)
        md_app_play_plan(app, installed.plan);
    while (md_app_in_run(app) && !md_match_has_ended(app->match)) {
        while (tick_now() >= atomic_load(&shared->limit))
            md_system_sleep(0.001);
        play_to(tick_now() + 1);
        atomic_store(&shared->tick, tick_now());
    }
    close_game();
}

static uint32_t ticks_recorded(void)
{
    md_archive_part part =
        count_replays(MD_ARCHIVE_FINISHED) ? MD_ARCHIVE_FINISHED : MD_ARCHIVE_SUSPENDED;
    md_replay_summary summary = {0};
    md_errors errors = {0};
    if (count_replays(part))
        md_replay_peek(md_archive_path(part, latest_replay(part).name).text, &summary, &errors);
    expect_silence(&errors);
    return summary.ticks;
}

/* Once it has come to that tick, and `seconds` more have passed. */
static void kill_at(uint32_t tick, double seconds)
{
    int status = 0;
    uint32_t before = ticks_recorded();
    atomic_store(&shared->tick, 0);
    atomic_store(&shared->limit, md_max_u32(tick, before) + 2 * TWO_SECONDS);
    pid_t child = child_start(go_on);
    pid_t ended = 0;
    while (atomic_load(&shared->tick) < tick && !(ended = waitpid(child, &status, WNOHANG)))
        md_system_sleep(0.0002);
    md_system_sleep(seconds);
    if (!ended) {
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
    }
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    uint32_t after = ticks_recorded();
    assert_true(after >= before);
    assert_true(after + TWO_SECONDS >= atomic_load(&shared->tick));
}

static void test_a_run_that_is_killed_again_and_again_ends_as_if_it_never_was(void **state)
{
    (void)state;
    const uint32_t kills = fixture_sweep_size(3, 100);
    md_rng random = md_rng_keyed(9, 0);
    install(NULL);
    installed.checkpoint_seconds = 0.004;
    legacy straight = played_straight(NULL);
    share_memory();
    for (uint32_t i = 1; i <= kills; i++) {
        /* In play, or the last time as the run is entered. Then as the game starts and catches up.
         */
        kill_at(straight.ticks * i / kills, 0.004 * (double)md_rng_unit(&random));
        kill_at(0, 0.25 * (double)md_rng_unit(&random));
    }
    atomic_store(&shared->limit, TO_THE_END);
    go_on();
    open_game(NULL);
    expect_legacy(straight);
    munmap(shared, sizeof *shared);
}

static void play_and_crash(void)
{
    open_game("survival");
    play_to(500);
    md_checkpointer_begin(app->match->checkpointer); /* waits for the last to be written */
    play_to(510);
    tap(MD_KEY_ESCAPE);
    frame(0);
}

static void test_a_crash_on_the_pause_screen_loses_nothing_and_finds_a_checkpoint(void **state)
{
    (void)state;
    install(NULL);
    installed.checkpoint_seconds = 1e-9;
    child_finish(child_start(play_and_crash));
    open_game(NULL);
    continue_run();
    expect_equal("tick", tick_now(), 510);
    expect_between("ticks played again", app->keeping.replayed, 1, 470);
}

static void test_a_run_that_was_entered_but_not_filed_is_not_entered_again(void **state)
{
    (void)state;
    install(NULL);
    open_game("rush");
    play_to(300);
    leave_by("Give up");
    md_archive_entry entry = latest_replay(MD_ARCHIVE_FINISHED);
    assert_int_equal(rename(md_archive_path(MD_ARCHIVE_FINISHED, entry.name).text,
                            md_archive_path(MD_ARCHIVE_SUSPENDED, entry.name).text),
                     0);
    md_app_continue(app, entry.name);
    expect_screen("title");
    expect_equal("suspended", count_replays(MD_ARCHIVE_SUSPENDED), 0);
    expect_equal("runs", runs_entered(), 1);
    expect_equal("ticks", latest_verified().ticks, 300);
}

/* Takes the toasts away, and returns how many were of recording. */
static uint32_t complaints(void)
{
    uint32_t count = 0;
    frame(0);
    for (uint32_t i = 0; i < app->toasts.count; i++)
        count += strstr(app->toasts.texts[i], "not being recorded") != NULL;
    app->toasts = (md_toasts){0};
    return count;
}

static void expect_one_complaint_in_two_runs(void)
{
    open_game("rush");
    play_to(300);
    expect_equal("complaints", complaints(), 1);
    tap(MD_KEY_ESCAPE);
    frame(0);
    assert_true(has_widget("Give up") && !has_widget("Suspend"));
    md_app_suspend(app); /* as closing the window does */
    md_app_show_title(app);
    frame(0);
    assert_false(has_widget("Continue"));
    md_app_play(app, (md_offer){.mode = md_defs_find(app->defs, MD_KIND_MODE, "rush")});
    play_to(TO_THE_END);
    expect_equal("complaints", complaints(), 0);
    expect_equal("runs, as neither could be suspended", runs_entered(), 2);
    md_show_results(app);
    click("Watch");
    expect_screen("results");
    close_game();
}

static void play_in_a_read_only_home(void)
{
    become_ordinary_user();
    assert_int_equal(chmod(scratch_path(".").text, 0500), 0);
    expect_one_complaint_in_two_runs();
    chmod(scratch_path(".").text, 0700);
}

static void play_on_a_full_disk(void)
{
    limit_file_size(100);
    expect_one_complaint_in_two_runs();
}

static void test_a_read_only_home_or_a_full_disk_is_told_once(void **state)
{
    (void)state;
    install(NULL);
    child_finish(child_start(play_in_a_read_only_home));
    child_finish(child_start(play_on_a_full_disk));
    expect_equal("suspended", count_replays(MD_ARCHIVE_SUSPENDED), 0);
}

static void fill_the_disk_in_a_run(void)
{
    open_game("rush");
    play_to(250);
    limit_file_size(100);
    play_to(TO_THE_END);
    expect_equal("complaints", complaints(), 1);
    close_game();
}

static void test_a_run_that_a_full_disk_kept_from_the_profile_stays_suspended(void **state)
{
    (void)state;
    install(NULL);
    child_finish(child_start(fill_the_disk_in_a_run));
    open_game(NULL);
    expect_equal("runs", runs_entered(), 0);
    continue_run();
    expect_equal("tick", tick_now(), 240);
}

static void test_a_run_too_large_to_record_says_so_and_writes_no_checkpoint(void **state)
{
    (void)state;
    install("patch.mode 'rush' { limits = { creatures = 1e4, rule_steps = 1e4 } }");
    installed.checkpoint_seconds = 1e-9;
    open_game("rush");
    play_to(100);
    frame(0);
    assert_non_null(strstr(app->toasts.texts[app->toasts.count - 1], "steps of rules"));
    md_path checkpoint = md_archive_checkpoint_path(md_recording_hold(app->match->recording)->name);
    md_checkpointer_begin(app->match->checkpointer); /* waits for any that is being written */
    assert_int_not_equal(access(checkpoint.text, F_OK), 0);
    close_game();
    expect_equal("replays", count_replays(MD_ARCHIVE_FINISHED), 0);
    expect_equal("suspended", count_replays(MD_ARCHIVE_SUSPENDED), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_a_run_that_is_killed_again_and_again_ends_as_if_it_never_was),
        APP_TEST(test_a_crash_on_the_pause_screen_loses_nothing_and_finds_a_checkpoint),
        APP_TEST(test_a_run_that_was_entered_but_not_filed_is_not_entered_again),
        APP_TEST(test_a_read_only_home_or_a_full_disk_is_told_once),
        APP_TEST(test_a_run_that_a_full_disk_kept_from_the_profile_stays_suspended),
        APP_TEST(test_a_run_too_large_to_record_says_so_and_writes_no_checkpoint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
