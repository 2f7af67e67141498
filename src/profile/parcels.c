#include "profile/parcels.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define SUFFIX ".pending"

typedef struct {
    md_path path;
    sqlite3 *rows;
} parcel;

static const parcel *parcel_at(const md_parcels *parcels, uint32_t index)
{
    return (const parcel *)(const void *)parcels->list.data + index;
}

/* Notes in `db` that it has the rows of that parcel. `*is_new` says if it lacked the note. */
static int mark_merged(sqlite3 *db, const char *path, bool *is_new)
{
    sqlite3_stmt *mark =
        md_database_query(db, md_table_addition(MD_TABLE_MERGED), "s", md_file_name_of(path));
    int result = sqlite3_step(mark);
    sqlite3_finalize(mark);
    *is_new = sqlite3_changes(db) > 0;
    return result == SQLITE_DONE ? SQLITE_OK : result;
}

int md_parcel_write(const char *profile, sqlite3 *rows, sqlite3 *holder)
{
    /* No other process can come up with this name, and such names sort by age. */
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char suffix[80];
    snprintf(suffix, sizeof suffix, ".%011lld%09ld-%ld" SUFFIX, (long long)now.tv_sec, now.tv_nsec,
             (long)getpid());
    md_path path;
    if (!profile[0] || !md_path_with_suffix(&path, profile, suffix))
        return ENOENT;
    int error = md_database_write(rows, path.text);
    bool is_new;
    if (!error)
        mark_merged(holder, path.text, &is_new);
    return error;
}

static bool names_parcel(const char *name, const char *profile)
{
    size_t start = strlen(profile), length = strlen(name), end = strlen(SUFFIX);
    return length > start + end && strncmp(name, profile, start) == 0 && name[start] == '.' &&
           strcmp(name + length - end, SUFFIX) == 0;
}

static void load_one(md_parcels *parcels, const md_path *path, const md_migrations *migrations)
{
    parcel each = {.path = *path};
    md_database_status status = md_database_load(path->text, migrations, 0, &each.rows);
    if (status == MD_DATABASE_OK) {
        md_bytes_put(&parcels->list, &each, sizeof each);
        parcels->count++;
    } else if (status == MD_DATABASE_DAMAGED) {
        parcels->damaged = *path;
    }
}

md_parcels md_parcels_load(const char *profile, const md_migrations *migrations)
{
    md_parcels parcels = {0};
    struct dirent **entries = NULL;
    int count = profile[0] ? scandir(md_folder_of(profile).text, &entries, NULL, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        md_path path = md_folder_of(profile);
        if (names_parcel(name, md_file_name_of(profile)) && md_path_append(&path, name))
            load_one(&parcels, &path, migrations);
        free(entries[i]);
    }
    free(entries);
    return parcels;
}

int md_parcels_merge(const md_parcels *parcels, sqlite3 *db)
{
    int result = SQLITE_OK;
    for (uint32_t i = 0; i < parcels->count && result == SQLITE_OK; i++) {
        bool is_new;
        result = mark_merged(db, parcel_at(parcels, i)->path.text, &is_new);
        if (result == SQLITE_OK && is_new)
            result = md_database_merge(db, parcel_at(parcels, i)->rows);
    }
    return result;
}

void md_parcels_free(md_parcels *parcels, bool remove_files)
{
    for (uint32_t i = 0; i < parcels->count; i++) {
        if (remove_files)
            unlink(parcel_at(parcels, i)->path.text);
        sqlite3_close(parcel_at(parcels, i)->rows);
    }
    free(parcels->list.data);
}
