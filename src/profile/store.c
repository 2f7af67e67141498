#include "profile/store.h"

#include "profile/files.h"
#include "profile/parcels.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAME "profile.db"
#define BACKUP_SUFFIX ".backup"
#define MOST_DAMAGED_BYTES (1u << 30)
#define OPEN_WAIT_MS 1000 /* for each lock: ours, and SQLite's to read and to write */
#define SAVE_WAIT_MS 15

static md_database_status status_of_errno(int error)
{
    if (error == 0)
        return MD_DATABASE_OK;
    if (error == EAGAIN)
        return MD_DATABASE_BUSY;
    return error == ENOSPC || error == EDQUOT || error == EFBIG ? MD_DATABASE_FULL
                                                                : MD_DATABASE_DENIED;
}

static const char *reason(md_database_status status)
{
    static const char *const reasons[] = {
        [MD_DATABASE_MISSING] = "it has gone",
        [MD_DATABASE_BUSY] = "another program is using it",
        [MD_DATABASE_FULL] = "the disk is full",
        [MD_DATABASE_DENIED] = "there is no access to it or its folder",
        [MD_DATABASE_FAILED] = "the disk or the file gave an error",
        [MD_DATABASE_NEWER] = "it is from a newer version of Madder",
        [MD_DATABASE_DAMAGED] = "it is damaged",
    };
    return reasons[status];
}

static md_origin origin_of(const md_store *store)
{
    return (md_origin){store->path.text[0] ? store->path.text : NULL, 0};
}

static bool has_additions(const md_store *store)
{
    const char *sql = "SELECT EXISTS (SELECT 1 FROM scores) OR EXISTS (SELECT 1 FROM unlocks)"
                      " OR EXISTS (SELECT 1 FROM flags) OR EXISTS (SELECT 1 FROM statistics)"
                      " OR EXISTS (SELECT 1 FROM recordings)";
    return md_database_number(md_database_query(store->added, sql, "")) != 0;
}

static void forget_additions(md_store *store)
{
    sqlite3_close(store->added);
    store->added = md_database_create(store->migrations);
}

static md_database_status write_parcel(md_store *store)
{
    int error = md_parcel_write(store->path.text, store->added, store->all);
    if (!error)
        forget_additions(store);
    return status_of_errno(error);
}

static md_parcels load_parcels(md_store *store, md_errors *notes)
{
    md_parcels found = md_parcels_load(store->path.text, store->migrations);
    if (found.damaged.text[0] && !store->told_of_parcel) {
        store->told_of_parcel = true;
        md_warning_at(notes, (md_origin){found.damaged.text, 0},
                      "Some scores that were waiting to join your profile are damaged.");
        md_error_fix(notes, "The rest are safe. Move %s away to hear no more of it.",
                     md_file_name_of(found.damaged.text));
    }
    return found;
}

static int merge_news(sqlite3 *db, const md_parcels *found, sqlite3 *added)
{
    int result = md_parcels_merge(found, db);
    return result == SQLITE_OK ? md_database_merge(db, added) : result;
}

/* One transaction. Closing rolls it back if it was not committed. */
static md_database_status merge_on_disk(const md_store *store, const md_parcels *found,
                                        uint32_t wait_ms)
{
    sqlite3 *file;
    int result = md_database_open(store->path.text, wait_ms, &file);
    /* EXTRA, or a power cut could bring the journal back after the parcels are gone. */
    if (result == SQLITE_OK)
        result =
            sqlite3_exec(file, "PRAGMA synchronous = EXTRA; BEGIN EXCLUSIVE", NULL, NULL, NULL);
    md_database_status status = md_database_status_of(result);
    if (status == MD_DATABASE_OK)
        status = md_database_migrate(file, store->migrations);
    if (status == MD_DATABASE_OK)
        status = md_database_status_of(merge_news(file, found, store->added));
    if (status == MD_DATABASE_OK)
        status = md_database_status_of(sqlite3_exec(file, "COMMIT", NULL, NULL, NULL));
    sqlite3_close(file);
    return status;
}

/* The journal of a save that was cut short can outlive its file, and SQLite would apply it to the
 * next file of that name. */
static int write_anew(const md_store *store, sqlite3 *rows)
{
    md_path journal;
    if (md_path_with_suffix(&journal, store->path.text, "-journal"))
        unlink(journal.text);
    return md_database_write(rows, store->path.text);
}

static bool name_free_place(const char *path, md_path *aside)
{
    struct stat entry;
    for (uint32_t number = 1;; number++) {
        char suffix[32];
        snprintf(suffix, sizeof suffix, ".damaged-%u", number);
        if (!md_path_with_suffix(aside, path, suffix))
            return false;
        if (lstat(aside->text, &entry) != 0)
            return true;
    }
}

/* By a copy, so that there is no moment without a profile, which would pass for a fresh start. */
static bool set_aside(const char *path, md_path *aside)
{
    md_bytes bytes = {0};
    bool copied = name_free_place(path, aside) &&
                  md_file_read(path, MOST_DAMAGED_BYTES, &bytes) == 0 &&
                  md_file_replace(aside->text, bytes.data, bytes.size) == 0;
    free(bytes.data);
    return copied;
}

/* False if there may be one that is good, though not for this build or not just now. */
static bool load_backup(const md_store *store, sqlite3 **backup)
{
    md_path path;
    if (!md_path_with_suffix(&path, store->path.text, BACKUP_SUFFIX))
        return false;
    md_database_status status = md_database_load(path.text, store->migrations, 0, backup);
    return status == MD_DATABASE_OK || status == MD_DATABASE_MISSING ||
           status == MD_DATABASE_DAMAGED;
}

/* Keeps the damaged file, and puts in its place the best there is: what this copy of the game read
 * earlier, or else the backup, or else an empty profile. */
static bool repair(md_store *store, md_errors *notes)
{
    md_path aside;
    sqlite3 *spare = NULL;
    if (access(store->path.text, W_OK) != 0 || !(store->loaded || load_backup(store, &spare)) ||
        !set_aside(store->path.text, &aside)) {
        sqlite3_close(spare);
        return false;
    }
    const char *outcome = store->loaded ? "Your scores were restored from memory."
                          : spare       ? "Your scores were restored from the last backup."
                                        : "A new one was started.";
    if (!store->loaded && !spare)
        spare = md_database_create(store->migrations);
    int error = write_anew(store, spare ? spare : store->all);
    sqlite3_close(spare);
    if (error) {
        unlink(aside.text);
        return false;
    }
    if (store->loaded)
        forget_additions(store);
    md_warning_at(notes, origin_of(store), "Your profile was damaged. %s", outcome);
    md_error_fix(notes, "The damaged file is kept beside it as %s.", md_file_name_of(aside.text));
    return true;
}

static void tell_of_reading(md_store *store, md_database_status status, md_errors *notes)
{
    if (status == store->told_reading || (status == MD_DATABASE_BUSY && store->loaded))
        return;
    store->told_reading = status;
    if (status == MD_DATABASE_OK)
        return;
    (store->read_only ? md_error_at : md_warning_at)(
        notes, origin_of(store), "Your profile cannot be read: %s.", reason(status));
    if (!store->read_only)
        md_error_fix(notes,
                     "It is left as it is. New scores wait beside it, and join it when they can.");
    else if (status == MD_DATABASE_DAMAGED)
        md_error_fix(notes, "Start the game, which keeps this file aside and restores the backup.");
    else if (status == MD_DATABASE_NEWER)
        md_error_fix(notes, "Use that version to see its scores.");
}

/* Reads the profile, and if `may_write`, puts the parcels and additions into it. */
static void visit(md_store *store, bool may_write, uint32_t wait_ms, md_errors *notes)
{
    const char *path = store->path.text;
    sqlite3 *fresh;
    md_database_status status = md_database_load(path, store->migrations, wait_ms, &fresh);
    if (status == MD_DATABASE_DAMAGED && may_write && repair(store, notes))
        status = md_database_load(path, store->migrations, wait_ms, &fresh);
    bool missing = status == MD_DATABASE_MISSING;
    tell_of_reading(store, missing ? MD_DATABASE_OK : status, notes);
    store->current = false;
    if (!fresh && !missing && store->all)
        return;
    store->loaded = fresh != NULL;
    if (!fresh)
        fresh = md_database_create(store->migrations);

    md_parcels found = load_parcels(store, notes);
    bool whole = merge_news(fresh, &found, store->added) == SQLITE_OK;
    bool written = false;
    if (may_write && whole && (found.count > 0 || has_additions(store))) {
        if (missing)
            written = write_anew(store, fresh) == 0;
        else if (status == MD_DATABASE_OK)
            written = merge_on_disk(store, &found, wait_ms) == MD_DATABASE_OK;
    }
    store->current = whole && !found.damaged.text[0] && (status == MD_DATABASE_OK || written);
    md_parcels_free(&found, written);
    if (written) {
        forget_additions(store);
        store->loaded = store->wrote = true;
    }
    sqlite3_close(store->all);
    store->all = fresh;
}

static void lock_and_visit(md_store *store, uint32_t wait_ms, md_errors *notes)
{
    int lock;
    bool locked = !store->read_only && md_file_lock(store->path.text, wait_ms, &lock) == 0;
    visit(store, locked, wait_ms, notes);
    if (locked)
        close(lock);
}

void md_store_open(md_store *store, const char *path, const md_migrations *migrations,
                   bool read_only, md_errors *notes)
{
    *store = (md_store){
        .path = md_user_file(MD_FOLDER_DATA, FILE_NAME),
        .migrations = migrations,
        .read_only = read_only,
        .added = md_database_create(migrations),
    };
    if (path && !md_path_with_suffix(&store->path, path, ""))
        store->path = (md_path){""};
    lock_and_visit(store, OPEN_WAIT_MS, notes);
}

bool md_store_save(md_store *store, md_errors *notes)
{
    lock_and_visit(store, SAVE_WAIT_MS, notes);
    if (store->read_only)
        return !has_additions(store);
    md_database_status status = has_additions(store) ? write_parcel(store) : MD_DATABASE_OK;
    if (status != MD_DATABASE_OK && status != store->told_saving) {
        md_warning_at(notes, origin_of(store), "Your scores cannot be saved: %s.", reason(status));
        md_error_fix(
            notes,
            "New scores last until you quit, and are saved if that is put right before then.");
    }
    store->told_saving = status;
    return status == MD_DATABASE_OK;
}

static void write_backup(const md_store *store)
{
    md_path path;
    int lock;
    if (!md_path_with_suffix(&path, store->path.text, BACKUP_SUFFIX) ||
        md_file_lock(store->path.text, SAVE_WAIT_MS, &lock) != 0)
        return;
    md_database_write(store->all, path.text);
    close(lock);
}

void md_store_close(md_store *store, md_errors *notes)
{
    if (!store->read_only && has_additions(store))
        md_store_save(store, notes);
    if (store->wrote && store->loaded)
        write_backup(store);
    sqlite3_close(store->all);
    sqlite3_close(store->added);
}
