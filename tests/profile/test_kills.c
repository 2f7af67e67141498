/* A child saves scores and settings without pause, and is killed at a random moment of that. */
#include "profile/disk.h"

#include "core/hash.h"
#include "support/fixture.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define HEADING "# my own comment\nunknown = 1\ngore = less\n"

static int reports[2]; /* a pipe: the child says what it has saved, once the save has returned */

typedef struct {
    uint32_t scores, setting;
} progress;

static void report(progress saved)
{
    assert_int_equal(write(reports[1], &saved, sizeof saved), sizeof saved);
}

static uint32_t load_settings(md_settings_file *file, md_settings *settings)
{
    md_errors errors = {0};
    md_settings_load(file, scratch_path("s.txt").text, settings, &errors);
    expect_told(&errors, "no option \"unknown\"");
    return (uint32_t)strtoul(settings->name, NULL, 10);
}

/* Whole sessions, so that opening, parcels and the backup are hit too. */
static void save_for_ever(void)
{
    static md_settings_file file;
    static md_settings settings;
    md_errors notes = {0};
    progress saved = {count_saved_scores("p.db"), load_settings(&file, &settings)};
    for (report(saved);;) {
        md_profile *profile = md_profile_open(scratch_path("p.db").text, &notes);
        md_score score = score_of(saved.scores + 1);
        md_profile_add_score(profile, &score);
        md_profile_count(profile, "", "", "runs", 1);
        assert_true(md_profile_save(profile, &notes));
        saved.scores++;
        report(saved);
        md_profile_close(profile, &notes);

        snprintf(settings.name, sizeof settings.name, "%u", saved.setting + 1);
        assert_true(md_settings_bind(&settings, "echo", settings.name));
        assert_true(md_settings_save(&file, &settings, &notes));
        saved.setting++;
        report(saved);
    }
}

/* Lets the child go on for `seconds` after its nth report. Returns its last, and how long the
 * reports after the first took. */
static progress run_and_kill(uint32_t nth, double seconds, double *took)
{
    assert_int_equal(pipe(reports), 0);
    pid_t child = child_start(save_for_ever);
    close(reports[1]);
    progress saved = {0};
    double start = 0;
    for (uint32_t i = 0; i < nth; i++) {
        assert_int_equal(read(reports[0], &saved, sizeof saved), sizeof saved);
        start = i == 0 ? md_system_seconds() : start;
    }
    *took = md_system_seconds() - start;
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
    int status = 0;
    assert_int_equal(kill(child, SIGKILL), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (read(reports[0], &saved, sizeof saved) > 0)
        continue;
    close(reports[0]);
    return saved;
}

/* What was reported is there, and what was under way is there wholly or not at all. */
static void expect_nothing_lost(progress saved)
{
    static md_score scores[16384];
    md_errors errors = {0};
    md_board board = score_of(0).board;
    md_profile *profile = md_profile_open(scratch_path("p.db").text, &errors);
    uint32_t count = md_profile_scores(profile, &board, scores, MD_COUNT(scores));
    assert_in_range(count, saved.scores, saved.scores + 1);
    for (uint32_t i = 0; i < count; i++)
        assert_int_equal(scores[i].score, count - i);
    expect_equal("runs", md_profile_statistic(profile, "", "", "runs"), count);
    md_profile_close(profile, &errors);
    md_profile_close(md_profile_inspect(scratch_path("p.db.backup").text, &errors), &errors);
    expect_silence(&errors);

    static md_settings_file file;
    static md_settings settings;
    assert_in_range(load_settings(&file, &settings), saved.setting, saved.setting + 1);
    assert_string_equal(md_settings_binding(&settings, "echo")->text, settings.name);
    expect_text("s.txt", HEADING);
}

static void test_a_kill_at_any_moment_of_saving_loses_nothing(void **state)
{
    (void)state;
    scratch_write("s.txt", HEADING "name = 0\nbind.echo = 0\n");
    uint32_t kills = fixture_sweep_size(200, 600), journals = 0, drafts = 0;
    double round = 0, took = 0;
    for (uint32_t i = 0; i < kills; i++) {
        /* The moments are spread over one round of saving, however fast this disk is just now. */
        if (i % 20 == 0)
            expect_nothing_lost(run_and_kill(3, 0, &round));
        double share = (double)(md_hash_u64(0, i) % 1000) / 1000;
        holder held = i % 5 == 4 ? holder_start("p.db", "BEGIN IMMEDIATE") : (holder){0};
        progress saved = run_and_kill(1, md_min((float)(round * share), 0.25f), &took);
        if (held.child)
            holder_release(held);
        journals += count_files("-journal");
        drafts += count_files(".new") > 0;
        expect_nothing_lost(saved);
    }
    print_message("%u kills: %u left a journal, %u found a draft\n", kills, journals, drafts);
    assert_true(journals + drafts > 0);
    assert_int_equal(count_files("damaged"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_kill_at_any_moment_of_saving_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
