/* Keeps a profile on disk. Private to this layer.
 *
 * No file stays open. Each visit takes the lock, reads the profile afresh, and merges in what was
 * added here, so copies of the game never undo each other. What cannot go into the profile now goes
 * into a parcel beside it.
 */
#ifndef MD_PROFILE_STORE_H
#define MD_PROFILE_STORE_H

#include "core/errors.h"
#include "profile/database.h"
#include "profile/folders.h"

typedef struct {
    md_path path;
    const md_migrations *migrations;
    bool read_only;
    sqlite3 *all;   /* in memory: the profile, its parcels and `added` */
    sqlite3 *added; /* in memory: what is in no file yet */
    bool loaded;    /* `all` has had the profile's rows */
    bool current;   /* and the last visit could read them all */
    bool wrote;     /* the profile was changed from here */
    bool told_of_parcel;
    md_database_status told_reading, told_saving; /* so that the same trouble is told once */
} md_store;

/* These are as in profile.h. Write each new row to both `all` and `added`. */
void md_store_open(md_store *store, const char *path, const md_migrations *migrations,
                   bool read_only, md_errors *notes);
bool md_store_save(md_store *store, md_errors *notes);
void md_store_close(md_store *store, md_errors *notes);

#endif
