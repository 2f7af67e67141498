/* A profile survives damage, locks, permissions, a full disk and other versions. */
#include "profile/disk.h"

#include "core/hash.h"
#include "profile/store.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static md_errors notes;

static md_profile *open_profile(void)
{
    return md_profile_open(scratch_path("p.db").text, &notes);
}

static bool play(md_profile *profile, uint32_t points)
{
    md_score score = score_of(points);
    md_profile_add_score(profile, &score);
    md_profile_count(profile, "", "", "runs", 1);
    return md_profile_save(profile, &notes);
}

static void finish(md_profile *profile)
{
    md_profile_close(profile, &notes);
    expect_silence(&notes);
}

static void expect_runs_saved(uint32_t runs)
{
    md_profile *profile = open_profile();
    expect_equal("scores", count_scores(profile), runs);
    expect_equal("runs", md_profile_statistic(profile, "", "", "runs"), runs);
    finish(profile);
    assert_int_equal(count_files(".pending"), 0);
}

static void save_runs(uint32_t runs)
{
    md_profile *profile = open_profile();
    for (uint32_t i = 0; i < runs; i++)
        assert_true(play(profile, i));
    finish(profile);
}

#define KINDS_OF_DAMAGE 7

static void damage(int kind)
{
    md_bytes bytes = bytes_of("p.db");
    if (kind == 3)
        memset(bytes.data + 4096, 0, 4096);
    if (kind == 0)
        scratch_write("p.db", "");
    else if (kind == 1)
        scratch_write("p.db", "These are my notes, and no database at all.");
    else if (kind == 2)
        put_bytes("p.db", bytes.data, bytes.size / 2);
    else if (kind == 3)
        put_bytes("p.db", bytes.data, bytes.size);
    else if (kind == 4)
        run_sql("p.db", "DROP TABLE statistics");
    else if (kind == 5)
        run_sql("p.db", "ALTER TABLE scores DROP COLUMN mods");
    else
        run_sql("p.db", "PRAGMA application_id = 7");
    free(bytes.data);
}

static void test_a_damaged_profile_is_set_aside_and_the_backup_restored(void **state)
{
    (void)state;
    save_runs(2);
    for (int kind = 0; kind < KINDS_OF_DAMAGE; kind++) {
        damage(kind);
        md_bytes damaged = bytes_of("p.db");
        md_profile_close(open_profile(), &notes);
        char aside[32];
        snprintf(aside, sizeof aside, "p.db.damaged-%d", kind + 1);
        assert_non_null(strstr(notes.items->message, "from the last backup"));
        expect_told(&notes, aside);
        expect_bytes(aside, damaged);
        expect_runs_saved(2);
    }
}

static void test_with_no_sound_backup_a_new_profile_starts(void **state)
{
    (void)state;
    scratch_write("p.db", "one");
    scratch_write("p.db.backup", "two");
    md_profile *profile = open_profile();
    expect_told(&notes, "A new one was started");
    assert_true(play(profile, 1));
    finish(profile);
    expect_runs_saved(1);
    assert_string_equal(scratch_text("p.db.damaged-1"), "one");
}

static void test_damage_during_play_loses_nothing(void **state)
{
    (void)state;
    md_profile *profile = open_profile();
    assert_true(play(profile, 1) && play(profile, 2));
    damage(3);
    assert_true(play(profile, 3));
    expect_told(&notes, "from memory");
    finish(profile);
    expect_runs_saved(3);
}

/* With no room in its cache, SQLite has to write its journal and change the file. */
#define UNFINISHED_SAVE                                                         \
    "PRAGMA cache_size = 1; BEGIN; DELETE FROM scores; DELETE FROM statistics;" \
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 9999)"    \
    "INSERT INTO flags SELECT i, 1 FROM n"

static void test_the_journal_of_a_deleted_profile_does_not_harm_the_next(void **state)
{
    (void)state;
    save_runs(5);
    holder_release(holder_start("p.db", UNFINISHED_SAVE));
    assert_int_equal(count_files("-journal"), 1);
    assert_int_equal(remove(scratch_path("p.db").text), 0);
    save_runs(1);
    expect_runs_saved(1);
}

static void test_a_newer_backup_is_not_passed_over(void **state)
{
    (void)state;
    save_runs(1);
    run_sql("p.db.backup", "PRAGMA user_version = 99");
    scratch_write("p.db", "damaged");
    md_bytes backup = bytes_of("p.db.backup");
    md_profile *profile = open_profile();
    assert_true(play(profile, 1));
    expect_told(&notes, "left as it is");
    finish(profile);
    expect_bytes("p.db.backup", backup);
    assert_string_equal(scratch_text("p.db"), "damaged");
}

static void test_no_changed_byte_crashes_or_costs_the_file(void **state)
{
    (void)state;
    save_runs(3);
    md_bytes sound = bytes_of("p.db");
    for (uint64_t round = 0; round < 120; round++) {
        /* Pages have their headers at the start and their rows at the end. */
        uint64_t bits = md_hash_u64(1, round);
        size_t page = bits % (sound.size / 4096), within = (bits >> 16) % 160;
        size_t at = page * 4096 + (round % 2 ? within : 4095 - within);
        sound.data[at] ^= (uint8_t)(1u << (bits >> 32) % 8);
        put_bytes("p.db", sound.data, sound.size);
        md_profile *profile = open_profile();
        md_bytes changed = {0};
        md_bytes_put(&changed, sound.data, sound.size);
        expect_bytes(count_files("damaged") ? "p.db.damaged-1" : "p.db", changed);
        assert_true(count_scores(profile) == 3 || notes.kept == 1);
        md_profile_close(profile, &notes);
        md_errors_free(&notes);
        remove(scratch_path("p.db.damaged-1").text);
        sound.data[at] ^= (uint8_t)(1u << (bits >> 32) % 8);
    }
    free(sound.data);
}

static void test_a_lock_delays_scores_and_loses_none(void **state)
{
    (void)state;
    static const char *const locks[] = {NULL, "BEGIN EXCLUSIVE", "BEGIN IMMEDIATE",
                                        "BEGIN; SELECT * FROM scores"};
    save_runs(1);
    for (uint32_t i = 0; i < MD_COUNT(locks); i++) {
        md_profile *profile = open_profile();
        holder held = holder_start("p.db", locks[i]);
        assert_true(play(profile, 1) && play(profile, 2));
        assert_int_equal(count_scores(profile), 3 + 2 * i);
        finish(profile);
        assert_int_equal(count_files(".pending"), 2);
        holder_release(held);
        expect_runs_saved(3 + 2 * i);
    }
}

static void test_a_parcel_counts_once_even_if_it_outlives_its_merge(void **state)
{
    (void)state;
    save_runs(1);
    md_bytes parcel = bytes_of("p.db");
    assert_int_equal(remove(scratch_path("p.db").text), 0);
    for (int i = 0; i < 2; i++) {
        put_bytes("p.db.1-1.pending", parcel.data, parcel.size);
        expect_runs_saved(1);
    }
    free(parcel.data);

    scratch_write("p.db.2-1.pending", "damaged");
    md_profile *profile = open_profile();
    assert_true(play(profile, 1));
    expect_told(&notes, "waiting to join");
    finish(profile);
    assert_string_equal(scratch_text("p.db.2-1.pending"), "damaged");
}

static void play_twelve(void)
{
    save_runs(12);
}

static void test_four_copies_at_once_lose_no_score(void **state)
{
    (void)state;
    pid_t copies[4];
    for (size_t i = 0; i < MD_COUNT(copies); i++)
        copies[i] = child_start(play_twelve);
    for (size_t i = 0; i < MD_COUNT(copies); i++)
        child_finish(copies[i]);
    expect_runs_saved(48);
}

static void play_in_a_read_only_home(void)
{
    become_ordinary_user();
    save_runs(1);
    md_path file = scratch_path("p.db"), folder = scratch_path(".");
    assert_int_equal(chmod(folder.text, 0500), 0);
    md_profile *profile = open_profile();
    assert_false(play(profile, 1) || play(profile, 2));
    expect_told(&notes, "no access");
    assert_int_equal(count_scores(profile), 3);
    assert_int_equal(chmod(folder.text, 0700), 0);
    finish(profile);

    assert_int_equal(chmod(file.text, 0), 0);
    profile = open_profile();
    assert_true(play(profile, 3));
    expect_told(&notes, "left as it is");
    finish(profile);
    assert_int_equal(chmod(file.text, 0600), 0);
}

static void test_a_read_only_home_or_unreadable_profile_still_lets_one_play(void **state)
{
    (void)state;
    child_finish(child_start(play_in_a_read_only_home));
    expect_runs_saved(4);
    assert_int_equal(count_files("damaged"), 0);
}

static void test_no_home_at_all_still_lets_one_play(void **state)
{
    (void)state;
    md_profile *profile = md_profile_open("", &notes);
    assert_false(play(profile, 1) || play(profile, 2));
    expect_told(&notes, "cannot be saved");
    assert_int_equal(count_scores(profile), 2);
    finish(profile);
}

/* The limit passes every size at which a journal, the profile or a parcel can be cut short. */
static void play_on_a_full_disk(void)
{
    md_profile *profile = open_profile();
    uint32_t refused = 0;
    for (uint32_t run = 0; run < 20; run++) {
        limit_file_size(run * 2300);
        refused += !play(profile, run);
        limit_file_size(SIZE_MAX);
        assert_int_equal(count_scores(profile), run + 2);
    }
    assert_in_range(refused, 1, 19);
    assert_non_null(strstr(notes.items->message, "the disk is full"));
    md_errors_free(&notes);
    finish(profile);
}

static void test_a_full_disk_keeps_scores_until_there_is_room(void **state)
{
    (void)state;
    save_runs(1);
    child_finish(child_start(play_on_a_full_disk));
    expect_runs_saved(21);
    assert_int_equal(count_files("damaged") + count_files(".new"), 0);
}

static void open_on_a_full_disk(void)
{
    limit_file_size(4);
    md_profile *profile = open_profile();
    limit_file_size(SIZE_MAX);
    expect_told(&notes, "left as it is");
    finish(profile);
}

static void test_a_damaged_profile_stays_if_it_cannot_be_set_aside(void **state)
{
    (void)state;
    scratch_write("p.db", "precious");
    child_finish(child_start(open_on_a_full_disk));
    assert_string_equal(scratch_text("p.db"), "precious");
}

/* Today's steps and one more, as the next version would have them. */
static md_migrations with_step(const char *sql)
{
    static const char *steps[16];
    md_migrations today = md_profile_migrations;
    memcpy((void *)steps, today.steps, today.version * sizeof *steps);
    steps[today.version] = sql;
    return (md_migrations){steps, today.version + 1};
}

static double ask(const md_store *store, const char *sql)
{
    return md_database_number(md_database_query(store->all, sql, ""));
}

static void test_an_older_profile_is_migrated_and_a_newer_one_left_alone(void **state)
{
    (void)state;
    save_runs(2);
    md_migrations next = with_step("ALTER TABLE scores ADD COLUMN motto TEXT NOT NULL DEFAULT ''");
    md_store store;
    md_store_open(&store, scratch_path("p.db").text, &next, false, &notes);
    expect_equal("scores", ask(&store, "SELECT count(motto) FROM scores"), 2);
    sqlite3_exec(store.added, "INSERT INTO flags VALUES ('seen', 1)", NULL, NULL, NULL);
    md_store_close(&store, &notes);

    md_bytes newer = bytes_of("p.db"), backup = bytes_of("p.db.backup");
    md_profile *profile = open_profile();
    assert_true(play(profile, 5));
    assert_int_equal(count_scores(profile), 1);
    expect_told(&notes, "newer version");
    finish(profile);
    expect_bytes("p.db", newer);
    expect_bytes("p.db.backup", backup);

    md_store_open(&store, scratch_path("p.db").text, &next, false, &notes);
    expect_equal("scores", ask(&store, "SELECT count(motto) FROM scores"), 3);
    expect_equal("loose tables",
                 ask(&store, "SELECT count(*) FROM pragma_table_list"
                             " WHERE NOT strict AND name NOT LIKE 'sqlite%'"),
                 0);
    md_store_close(&store, &notes);
    expect_silence(&notes);
    assert_int_equal(count_files(".pending"), 0);
}

static void test_a_migration_that_fails_changes_nothing(void **state)
{
    (void)state;
    save_runs(2);
    md_bytes before = bytes_of("p.db");
    md_migrations next = with_step("UPDATE flags SET value = 0; UPDATE scores SET score = 'text'");
    md_store store;
    md_store_open(&store, scratch_path("p.db").text, &next, false, &notes);
    md_store_close(&store, &notes);
    expect_told(&notes, "left as it is");
    expect_bytes("p.db", before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_damaged_profile_is_set_aside_and_the_backup_restored),
        SCRATCH_TEST(test_with_no_sound_backup_a_new_profile_starts),
        SCRATCH_TEST(test_damage_during_play_loses_nothing),
        SCRATCH_TEST(test_the_journal_of_a_deleted_profile_does_not_harm_the_next),
        SCRATCH_TEST(test_a_newer_backup_is_not_passed_over),
        SCRATCH_TEST(test_no_changed_byte_crashes_or_costs_the_file),
        SCRATCH_TEST(test_a_lock_delays_scores_and_loses_none),
        SCRATCH_TEST(test_a_parcel_counts_once_even_if_it_outlives_its_merge),
        SCRATCH_TEST(test_four_copies_at_once_lose_no_score),
        SCRATCH_TEST(test_a_read_only_home_or_unreadable_profile_still_lets_one_play),
        SCRATCH_TEST(test_no_home_at_all_still_lets_one_play),
        SCRATCH_TEST(test_a_full_disk_keeps_scores_until_there_is_room),
        SCRATCH_TEST(test_a_damaged_profile_stays_if_it_cannot_be_set_aside),
        SCRATCH_TEST(test_an_older_profile_is_migrated_and_a_newer_one_left_alone),
        SCRATCH_TEST(test_a_migration_that_fails_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
