/* Pruning the folder of replays. */
#include "profile/disk.h"

#include "profile/archive.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define SIZE ((size_t)1000)

static md_errors notes;

typedef struct {
    char text[32];
} name;

static name name_of(uint32_t number)
{
    name made;
    snprintf(made.text, sizeof made.text, "%u.mdr", number);
    return made;
}

static void put_replay(md_archive_part part, const char *file)
{
    md_path path = md_archive_path(part, file);
    md_create_folders_for(path.text);
    FILE *out = fopen(path.text, "w");
    assert_non_null(out);
    fwrite((char[SIZE]){0}, 1, SIZE, out);
    fclose(out);
}

static bool exists(uint32_t number)
{
    return md_archive_find(name_of(number).text).text[0] != '\0';
}

/* Runs 0 to 19, from the oldest. The even ones are the last ten of the high scores. */
static md_profile *profile_with_runs(void)
{
    setenv("MADDER_HOME", scratch_path(".").text, 1);
    md_profile *profile = md_profile_open(NULL, &notes);
    md_score best = score_of(500);
    for (uint32_t i = 10; i < MD_HIGH_SCORES; i++)
        md_profile_add_score(profile, &best);
    for (uint32_t i = 0; i < 20; i++) {
        md_score score = score_of(i % 2 ? 5 : 100 + i);
        snprintf(score.replay, sizeof score.replay, "%s", name_of(i).text);
        md_profile_add_score(profile, &score);
        md_profile_set_recording(profile, score.replay, MD_RECORDING_ENTERED);
        put_replay(MD_ARCHIVE_FINISHED, score.replay);
    }
    assert_true(md_profile_save(profile, &notes));
    return profile;
}

static void finish(md_profile *profile)
{
    md_profile_close(profile, &notes);
    md_errors_free(&notes);
}

static void test_the_oldest_go_until_the_rest_fit(void **state)
{
    (void)state;
    md_profile *profile = profile_with_runs();
    expect_equal("deleted", md_archive_prune(profile, 10 * SIZE), 0);
    expect_equal("deleted", md_archive_prune(profile, 4 * SIZE), 6);
    for (uint32_t i = 0; i < 20; i++)
        expect_equal(name_of(i).text, exists(i), i % 2 == 0 || i > 12);
    expect_equal("rank", md_profile_rank_of_recording(profile, "18.mdr"), MD_HIGH_SCORES - 9);
    expect_equal("rank among equals", md_profile_rank_of_recording(profile, "3.mdr"),
                 MD_HIGH_SCORES + 2);
    finish(profile);
}

static void test_no_room_at_all_spares_what_matters(void **state)
{
    (void)state;
    md_profile *profile = profile_with_runs(), *other = md_profile_open(NULL, &notes);
    md_profile_set_recording(other, "3.mdr", MD_RECORDING_KEPT);
    md_profile_close(other, &notes);
    put_replay(MD_ARCHIVE_FINISHED, name_of(20).text);
    put_replay(MD_ARCHIVE_SUSPENDED, name_of(21).text);
    scratch_write("data/outside.mdr", "");
    md_profile_set_recording(profile, "../outside.mdr", MD_RECORDING_ENTERED);
    md_profile_save(profile, &notes);
    md_archive_prune(profile, 0);
    for (uint32_t i = 0; i < 22; i++)
        expect_equal(name_of(i).text, exists(i), i % 2 == 0 || i == 3 || i >= 19);
    assert_int_equal(access(scratch_path("data/outside.mdr").text, F_OK), 0);

    /* One that is put back is the player's, and one that is beaten is no high score. */
    put_replay(MD_ARCHIVE_FINISHED, name_of(1).text);
    md_score better = score_of(1000);
    md_profile_add_score(profile, &better);
    md_profile_save(profile, &notes);
    expect_equal("deleted", md_archive_prune(profile, 0), 1);
    assert_true(exists(1) && !exists(0));
    finish(profile);
}

static void test_nothing_goes_while_the_profile_cannot_be_read(void **state)
{
    (void)state;
    md_profile *profile = profile_with_runs();
    holder held = holder_start("data/profile.db", "BEGIN EXCLUSIVE");
    md_profile_save(profile, &notes);
    expect_equal("deleted while it is busy", md_archive_prune(profile, 0), 0);
    holder_release(held);
    run_sql("data/profile.db", "PRAGMA user_version = 99");
    md_profile_save(profile, &notes);
    expect_equal("deleted once it is newer", md_archive_prune(profile, 0), 0);
    finish(profile);

    unlink(scratch_path("data/profile.db.backup").text);
    scratch_write("data/profile.db", "damaged beyond any reading, and with no backup");
    profile = md_profile_open(NULL, &notes);
    md_profile_save(profile, &notes);
    expect_equal("deleted by a new profile", md_archive_prune(profile, 0), 0);
    finish(profile);
}

static void test_a_suspended_run_has_one_holder(void **state)
{
    (void)state;
    md_hold first = {0}, second = {0};
    setenv("MADDER_HOME", scratch_path(".").text, 1);
    assert_int_equal(md_archive_reserve("survival", &first), 0);
    assert_int_equal(md_archive_reserve("survival", &second), 0);
    assert_string_not_equal(first.name, second.name);
    md_archive_release(&second);
    md_hold named = first;
    put_replay(MD_ARCHIVE_SUSPENDED, named.name);
    assert_int_equal(md_archive_hold(named.name, &second), EAGAIN);
    md_archive_file_away(&first);
    assert_int_equal(md_archive_hold(named.name, &second), ENOENT);
    assert_int_equal(rmdir(md_archive_folder(MD_ARCHIVE_SUSPENDED).text), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_the_oldest_go_until_the_rest_fit),
        SCRATCH_TEST(test_no_room_at_all_spares_what_matters),
        SCRATCH_TEST(test_nothing_goes_while_the_profile_cannot_be_read),
        SCRATCH_TEST(test_a_suspended_run_has_one_holder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
