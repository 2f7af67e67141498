/* The user's folder of replays. A run is recorded in its subfolder "suspended", and stays there for
 * as long as it can be continued; once it is entered in the profile, it is filed away above. So a
 * crash needs no marker, and nothing that looks at finished replays can harm an unfinished one.
 *
 * A recording is known by its file's name. The calls that return an int give 0 or an errno. */
#ifndef MD_PROFILE_ARCHIVE_H
#define MD_PROFILE_ARCHIVE_H

#include "profile/profile.h"

#define MD_REPLAY_SUFFIX ".mdr"

typedef enum {
    MD_ARCHIVE_FINISHED,
    MD_ARCHIVE_SUSPENDED
} md_archive_part;

/* These are empty if the user has no home. */
md_path md_archive_folder(md_archive_part part);
md_path md_archive_path(md_archive_part part, const char *name);
md_path md_archive_checkpoint_path(const char *name);
/* The path of a recording in whichever part has it. Empty if neither does. */
md_path md_archive_find(const char *name);

/* The sole right to a suspended recording, among all copies of the game. Starts as {0}. */
typedef struct {
    char name[MD_FILE_NAME_SIZE]; /* empty if nothing is held */
    int lock;
} md_hold;

/* Holds a name that has never been used, for a run of that mode that starts now. */
int md_archive_reserve(const char *mode, md_hold *hold);
/* EAGAIN if it is held, ENOENT if it is not suspended. */
int md_archive_hold(const char *name, md_hold *hold);
/* These three let go, and do nothing if nothing is held. */
void md_archive_release(md_hold *hold);
void md_archive_file_away(md_hold *hold);
int md_archive_discard(md_hold *hold);

typedef struct {
    char name[MD_FILE_NAME_SIZE];
    md_archive_part part;
    int64_t changed; /* nanoseconds since 1970 */
} md_archive_entry;

/* Starts as {0}; free(items) when done. */
typedef struct {
    md_archive_entry *items;
    uint32_t count, room;
} md_archive_list;

/* Adds the replays of that part, the last changed first. It opens none of them. */
void md_archive_scan(md_archive_part part, md_archive_list *list);

/* Deletes a finished replay. */
int md_archive_delete(md_profile *profile, const char *name);
/* Deletes the oldest of md_profile_spare_recordings() until they take at most `most_bytes`, but
 * never the latest. Call it straight after md_profile_save(). Returns how many it deleted. */
uint32_t md_archive_prune(md_profile *profile, uint64_t most_bytes);

#endif
