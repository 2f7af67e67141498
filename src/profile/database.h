/* A profile as a SQLite database: its schema, migrations and merging. Private to this layer. */
#ifndef MD_PROFILE_DATABASE_H
#define MD_PROFILE_DATABASE_H

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

/* Step N is the SQL that turns version N into N + 1, where 0 is an empty database. */
typedef struct {
    const char *const *steps;
    uint32_t version;
} md_migrations;

extern const md_migrations md_profile_migrations;

#define MD_SCORE_COLUMNS                                                                          \
    "mode, map, difficulty, players, day, league, name, score, ticks, kills, level, seed, date, " \
    "outcome, "                                                                                   \
    "killed_by, best_weapon, mods, replay"

typedef enum {
    MD_TABLE_SCORES,
    MD_TABLE_UNLOCKS,
    MD_TABLE_FLAGS,
    MD_TABLE_STATISTICS,
    MD_TABLE_RECORDINGS,
    MD_TABLE_MERGED,
    MD_TABLE_COUNT
} md_sql_table;

/* The statement that adds a row to a table, or folds it into the row that has its key. */
const char *md_table_addition(md_sql_table table);

typedef enum {
    MD_DATABASE_OK,
    MD_DATABASE_MISSING,
    MD_DATABASE_BUSY,
    MD_DATABASE_FULL,
    MD_DATABASE_DENIED,
    MD_DATABASE_FAILED, /* for any other reason that is no sign of damage */
    MD_DATABASE_NEWER,
    MD_DATABASE_DAMAGED
} md_database_status;

/* What a result of SQLite's means. */
md_database_status md_database_status_of(int result);

/* An empty profile in memory. Never null. */
sqlite3 *md_database_create(const md_migrations *migrations);
/* Opens a file that exists. Close `*db` even after a failure. */
int md_database_open(const char *path, uint32_t wait_ms, sqlite3 **db);
/* Copies a file into memory, checks it, and migrates the copy. `*db` is null on failure. */
md_database_status md_database_load(const char *path, const md_migrations *migrations,
                                    uint32_t wait_ms, sqlite3 **db);
/* Writes all of `db` as the file at `path`, as md_file_replace() does. */
int md_database_write(sqlite3 *db, const char *path);

/* Do these two within a transaction, and roll it back if they fail. */
md_database_status md_database_migrate(sqlite3 *db, const md_migrations *migrations);
/* Adds every row of `from`. Returns a result of SQLite's. */
int md_database_merge(sqlite3 *db, sqlite3 *from);

/* Prepares `sql` and binds a value for each letter of `types`: s for a string, which must outlive
 * the statement, i for an int64_t and d for a double. Null on failure, which sqlite3_step() and
 * sqlite3_finalize() accept. */
sqlite3_stmt *md_database_query(sqlite3 *db, const char *sql, const char *types, ...);
/* Steps once and finalizes. The first column of the first row, or 0 if there is none. */
double md_database_number(sqlite3_stmt *query);

#endif
