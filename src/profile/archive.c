#include "profile/archive.h"

#include "core/hash.h"
#include "core/maths.h"
#include "core/memory.h"
#include "profile/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define CHECKPOINT_SUFFIX ".checkpoint"
#define HOLD_WAIT_MS 6 /* outlasts another copy that only looks whether it is held */
#define NANOSECONDS 1000000000

md_path md_archive_folder(md_archive_part part)
{
    return md_user_file(MD_FOLDER_DATA,
                        part == MD_ARCHIVE_SUSPENDED ? "replays/suspended" : "replays");
}

md_path md_archive_path(md_archive_part part, const char *name)
{
    md_path path = md_archive_folder(part);
    /* A name may come from a profile, and that from anyone. */
    bool plain = name[0] && !strchr(name, '/');
    return plain && path.text[0] && md_path_append(&path, name) ? path : (md_path){""};
}

static md_path beside(const char *name, const char *suffix)
{
    md_path path, recording = md_archive_path(MD_ARCHIVE_SUSPENDED, name);
    return recording.text[0] && md_path_with_suffix(&path, recording.text, suffix) ? path
                                                                                   : (md_path){""};
}

md_path md_archive_checkpoint_path(const char *name)
{
    return beside(name, CHECKPOINT_SUFFIX);
}

static bool exists(md_archive_part part, const char *name)
{
    return access(md_archive_path(part, name).text, F_OK) == 0;
}

md_path md_archive_find(const char *name)
{
    if (exists(MD_ARCHIVE_FINISHED, name))
        return md_archive_path(MD_ARCHIVE_FINISHED, name);
    return exists(MD_ARCHIVE_SUSPENDED, name) ? md_archive_path(MD_ARCHIVE_SUSPENDED, name)
                                              : (md_path){""};
}

static int lock(const char *name, md_hold *hold)
{
    md_path path = md_archive_path(MD_ARCHIVE_SUSPENDED, name);
    int error = md_file_lock(path.text, HOLD_WAIT_MS, &hold->lock);
    snprintf(hold->name, sizeof hold->name, "%s", error ? "" : name);
    return error;
}

int md_archive_reserve(const char *mode, md_hold *hold)
{
    struct timespec now;
    struct tm local = {0};
    char date[32], name[MD_FILE_NAME_SIZE];
    clock_gettime(CLOCK_REALTIME, &now);
    localtime_r(&now.tv_sec, &local);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M", &local);
    uint64_t moment = md_hash_u64((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    snprintf(name, sizeof name, "%s-%.48s-%08x" MD_REPLAY_SUFFIX, date, mode,
             (uint32_t)md_hash_u64(moment, (uint64_t)getpid()));
    return lock(name, hold);
}

int md_archive_hold(const char *name, md_hold *hold)
{
    int error = lock(name, hold);
    if (error || exists(MD_ARCHIVE_SUSPENDED, name))
        return error;
    md_archive_release(hold);
    return ENOENT;
}

void md_archive_release(md_hold *hold)
{
    /* The lock's file goes last, and only with the recording, or two could lock two such files. */
    static const char *const helpers[] = {CHECKPOINT_SUFFIX, CHECKPOINT_SUFFIX ".new", ".new",
                                          ".lock"};
    if (!hold->name[0])
        return;
    if (!exists(MD_ARCHIVE_SUSPENDED, hold->name))
        for (size_t i = 0; i < MD_COUNT(helpers); i++)
            unlink(beside(hold->name, helpers[i]).text);
    close(hold->lock);
    *hold = (md_hold){0};
}

void md_archive_file_away(md_hold *hold)
{
    /* If it fails, the profile still knows that the run is over, and it is tried again later. */
    if (hold->name[0] && !exists(MD_ARCHIVE_FINISHED, hold->name))
        rename(md_archive_path(MD_ARCHIVE_SUSPENDED, hold->name).text,
               md_archive_path(MD_ARCHIVE_FINISHED, hold->name).text);
    md_archive_release(hold);
}

static int remove_replay(md_archive_part part, const char *name)
{
    return unlink(md_archive_path(part, name).text) == 0 || errno == ENOENT ? 0 : errno;
}

int md_archive_discard(md_hold *hold)
{
    int error = hold->name[0] ? remove_replay(MD_ARCHIVE_SUSPENDED, hold->name) : 0;
    md_archive_release(hold);
    return error;
}

static bool is_replay_name(const char *name)
{
    size_t length = strlen(name), suffix = strlen(MD_REPLAY_SUFFIX);
    return length > suffix && length < MD_FILE_NAME_SIZE &&
           strcasecmp(name + length - suffix, MD_REPLAY_SUFFIX) == 0;
}

static md_archive_entry *append(md_archive_list *list)
{
    if (list->count == list->room) {
        list->room = 2 * list->room + 64;
        list->items = md_needed(realloc(list->items, list->room * sizeof *list->items));
    }
    return &list->items[list->count++];
}

static int latest_first(const void *a, const void *b)
{
    const md_archive_entry *first = a, *second = b;
    if (first->changed != second->changed)
        return first->changed > second->changed ? -1 : 1;
    return strcmp(second->name, first->name);
}

static int64_t time_of_change(DIR *folder, const char *name)
{
    struct stat about;
    if (fstatat(dirfd(folder), name, &about, 0) != 0 || about.st_mtim.tv_sec < 0)
        return 0;
    return about.st_mtim.tv_sec < INT64_MAX / NANOSECONDS
               ? (int64_t)about.st_mtim.tv_sec * NANOSECONDS + about.st_mtim.tv_nsec
               : INT64_MAX;
}

void md_archive_scan(md_archive_part part, md_archive_list *list)
{
    uint32_t first = list->count;
    DIR *folder = opendir(md_archive_folder(part).text);
    if (!folder)
        return;
    for (const struct dirent *file = readdir(folder); file; file = readdir(folder)) {
        if (!is_replay_name(file->d_name))
            continue;
        md_archive_entry *entry = append(list);
        *entry = (md_archive_entry){.part = part, .changed = time_of_change(folder, file->d_name)};
        memcpy(entry->name, file->d_name, strlen(file->d_name));
    }
    closedir(folder);
    if (list->count > first)
        qsort(list->items + first, list->count - first, sizeof *list->items, latest_first);
}

int md_archive_delete(md_profile *profile, const char *name)
{
    int error = remove_replay(MD_ARCHIVE_FINISHED, name);
    if (!error && md_profile_recording(profile, name) != MD_RECORDING_UNKNOWN)
        md_profile_set_recording(profile, name, MD_RECORDING_GONE);
    return error;
}

uint32_t md_archive_prune(md_profile *profile, uint64_t most_bytes)
{
    md_bytes names = md_profile_spare_recordings(profile);
    uint64_t total = 0;
    uint32_t deleted = 0;
    for (size_t at = 0; at < names.size; at += strlen((char *)names.data + at) + 1) {
        const char *name = (char *)names.data + at;
        struct stat about;
        if (!is_replay_name(name) ||
            lstat(md_archive_path(MD_ARCHIVE_FINISHED, name).text, &about) != 0)
            continue;
        bool latest = total == 0;
        total += (uint64_t)about.st_size;
        if (!latest && total > most_bytes)
            deleted += md_archive_delete(profile, name) == 0;
    }
    free(names.data);
    return deleted;
}
