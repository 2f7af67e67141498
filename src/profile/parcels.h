/* A parcel is a small profile that lies beside the real one, with rows that could not go into it
 * at the time. It never changes, and is merged exactly once. Private to this layer. */
#ifndef MD_PROFILE_PARCELS_H
#define MD_PROFILE_PARCELS_H

#include "core/bytes.h"
#include "profile/database.h"
#include "profile/folders.h"

typedef struct {
    md_bytes list;
    uint32_t count;
    md_path damaged; /* one that was left out for that reason, or empty */
} md_parcels;

/* Writes `rows` as a new parcel of the profile at that path, and notes in `holder`, which has them
 * already, that it needs no merge. Needs no lock. Returns 0 or an errno. */
int md_parcel_write(const char *profile, sqlite3 *rows, sqlite3 *holder);

/* Reads all that this build can, oldest first. */
md_parcels md_parcels_load(const char *profile, const md_migrations *migrations);
/* Adds those that `db` has not had before. Returns a result of SQLite's. */
int md_parcels_merge(const md_parcels *parcels, sqlite3 *db);
void md_parcels_free(md_parcels *parcels, bool remove_files);

#endif
