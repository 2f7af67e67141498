#include "profile/disk.h"

#include "profile/database.h"
#include "profile/files.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534

void put_bytes(const char *name, const void *data, size_t size)
{
    md_path path = scratch_path(name);
    md_create_folders_for(path.text);
    assert_int_equal(md_file_replace(path.text, data, size), 0);
}

md_bytes bytes_of(const char *name)
{
    md_bytes bytes = {0};
    assert_int_equal(md_file_read(scratch_path(name).text, 1u << 26, &bytes), 0);
    return bytes;
}

void expect_bytes(const char *name, md_bytes want)
{
    md_bytes got = bytes_of(name);
    assert_int_equal(got.size, want.size);
    assert_memory_equal(got.data, want.data, want.size);
    free(got.data);
    free(want.data);
}

uint32_t count_files(const char *part)
{
    struct dirent **entries = NULL;
    uint32_t count = 0;
    for (int i = scandir(scratch_path(".").text, &entries, NULL, NULL); i-- > 0;) {
        count += strstr(entries[i]->d_name, part) != NULL;
        free(entries[i]);
    }
    free(entries);
    return count;
}

void run_sql(const char *name, const char *sql)
{
    sqlite3 *db;
    assert_int_equal(sqlite3_open(scratch_path(name).text, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

void expect_told(md_errors *errors, const char *part)
{
    if (errors->kept != 1 ||
        !(strstr(errors->items->message, part) || strstr(errors->items->fix, part))) {
        md_errors_print(errors, stderr);
        fail_msg("wanted one entry with \"%s\", and there are %u", part, errors->kept);
    }
    md_errors_free(errors);
}

void expect_silence(md_errors *errors)
{
    md_errors_print(errors, stderr);
    assert_int_equal(errors->kept, 0);
}

md_score score_of(uint32_t points)
{
    return (md_score){
        .board = {.mode = "survival", .players = 1},
        .name = "Ann",
        .score = points,
        .date = 1900000000 + (int64_t)points,
        .outcome = "dead",
    };
}

uint32_t count_scores(const md_profile *profile)
{
    static md_score scores[4096];
    md_board board = score_of(0).board;
    return md_profile_scores(profile, &board, scores, MD_COUNT(scores));
}

uint32_t count_saved_scores(const char *name)
{
    md_errors notes = {0};
    md_profile *profile = md_profile_open(scratch_path(name).text, &notes);
    uint32_t count = count_scores(profile);
    md_profile_close(profile, &notes);
    expect_silence(&notes);
    return count;
}

static pid_t fork_checked(void)
{
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
    /* Or cmocka would go on to run the other tests in the child. */
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        signal(SIGSEGV, SIG_DFL);
    }
    return child;
}

pid_t child_start(void (*work)(void))
{
    pid_t child = fork_checked();
    if (child == 0) {
        work();
        _exit(0);
    }
    return child;
}

void child_finish(pid_t child)
{
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

void become_ordinary_user(void)
{
    if (geteuid() != 0)
        return;
    assert_int_equal(chown(scratch_path(".").text, NOBODY, NOBODY), 0);
    assert_int_equal(setgid(NOBODY), 0);
    assert_int_equal(setuid(NOBODY), 0);
}

void limit_file_size(size_t bytes)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes == SIZE_MAX ? limit.rlim_max : bytes;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void take_lock(const char *path, const char *sql)
{
    int lock;
    sqlite3 *db;
    if (!sql) {
        assert_int_equal(md_file_lock(path, 0, &lock), 0);
        return;
    }
    assert_int_equal(md_database_open(path, 0, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
}

holder holder_start(const char *name, const char *sql)
{
    int ends[2];
    char byte = 0;
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    pid_t child = fork_checked();
    close(ends[child == 0 ? 0 : 1]);
    if (child == 0) {
        take_lock(scratch_path(name).text, sql);
        _exit(write(ends[1], &byte, 1) == 1 && read(ends[1], &byte, 1) == 0 ? 0 : 1);
    }
    assert_int_equal(read(ends[0], &byte, 1), 1);
    return (holder){child, ends[0]};
}

void holder_release(holder held)
{
    close(held.pipe);
    child_finish(held.child);
}
