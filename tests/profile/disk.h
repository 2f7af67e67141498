/* Files and child processes for a SCRATCH_TEST() of the profile. */
#ifndef MD_TESTS_PROFILE_DISK_H
#define MD_TESTS_PROFILE_DISK_H

#include "client/process.h"
#include "core/bytes.h"
#include "profile/profile.h"

/* These name files in the scratch folder, and create the folders that they need. */
void put_bytes(const char *name, const void *data, size_t size);
md_bytes bytes_of(const char *name);
/* Frees `want`. */
void expect_bytes(const char *name, md_bytes want);
/* How many names in the scratch folder have `part` in them. */
uint32_t count_files(const char *part);
void run_sql(const char *name, const char *sql);

/* Exactly one entry, whose message or fix has `part` in it. Empties the list. */
void expect_told(md_errors *errors, const char *part);
void expect_silence(md_errors *errors);

/* A score of one player in the mode "survival", dated by its points. */
md_score score_of(uint32_t points);
/* How many scores that table has. */
uint32_t count_scores(const md_profile *profile);
/* The same of a file, which must open with nothing to tell. */
uint32_t count_saved_scores(const char *name);

/* Runs `work` in a forked child, where a failed check ends the child and so fails child_finish().
 */
pid_t child_start(void (*work)(void));
void child_finish(pid_t child);
/* For a child. From here on permissions bind it, even if the tests run as root. */
void become_ordinary_user(void);
/* For a child. No file can grow beyond this; SIZE_MAX lifts the limit. */
void limit_file_size(size_t bytes);

/* A child that holds a lock from when this returns until holder_release(). */
typedef struct {
    pid_t child;
    int pipe;
} holder;

/* Takes SQLite's lock by running `sql`, or if that is null, the game's own. */
holder holder_start(const char *name, const char *sql);
void holder_release(holder held);

#endif
