#include "profile/database.h"

#include "core/maths.h"
#include "core/memory.h"
#include "profile/files.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>

#define APPLICATION_ID 0x4d414452 /* "MADR" */

/* Never change a step that has been released: add one. */
static const char *const steps[] = {
    "CREATE TABLE scores ("
    " mode TEXT NOT NULL, map TEXT NOT NULL, difficulty TEXT NOT NULL,"
    " players INT NOT NULL, day TEXT NOT NULL,"
    " league TEXT NOT NULL CHECK (league IN ('standard', 'modded', 'assisted')),"
    " name TEXT NOT NULL, score INT NOT NULL, ticks INT NOT NULL, kills INT NOT NULL,"
    " level INT NOT NULL, seed INT NOT NULL, date INT NOT NULL, outcome TEXT NOT NULL,"
    " killed_by TEXT NOT NULL, best_weapon TEXT NOT NULL, mods TEXT NOT NULL,"
    " replay TEXT NOT NULL, stamp INT NOT NULL UNIQUE) STRICT;"
    "CREATE INDEX ranking ON scores (mode, map, difficulty, players, day, league, score DESC, "
    "date);"
    "CREATE INDEX score_of_replay ON scores (replay);"
    "CREATE TABLE recordings (name TEXT PRIMARY KEY, state INT NOT NULL, entered INT NOT NULL)"
    " STRICT, WITHOUT ROWID;"
    "CREATE TABLE unlocks (kind TEXT, id TEXT, PRIMARY KEY (kind, id)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE flags (name TEXT PRIMARY KEY, value INT NOT NULL) STRICT, WITHOUT ROWID;"
    "CREATE TABLE statistics (kind TEXT, id TEXT, measure TEXT, amount REAL NOT NULL,"
    " PRIMARY KEY (kind, id, measure)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE merged (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;",
};

const md_migrations md_profile_migrations = {steps, MD_COUNT(steps)};

static const struct {
    const char *rows, *addition;
} tables[MD_TABLE_COUNT] = {
    [MD_TABLE_SCORES] = {"SELECT " MD_SCORE_COLUMNS ", stamp FROM scores ORDER BY rowid",
                         "INSERT INTO scores (" MD_SCORE_COLUMNS ", stamp)"
                         " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                         " ON CONFLICT (stamp) DO UPDATE SET name = excluded.name"},
    [MD_TABLE_UNLOCKS] = {"SELECT kind, id FROM unlocks",
                          "INSERT OR IGNORE INTO unlocks (kind, id) VALUES (?, ?)"},
    [MD_TABLE_FLAGS] = {"SELECT name, value FROM flags",
                        "INSERT OR REPLACE INTO flags (name, value) VALUES (?, ?)"},
    [MD_TABLE_STATISTICS] =
        {"SELECT kind, id, measure, amount FROM statistics",
         "INSERT INTO statistics (kind, id, measure, amount) VALUES (?, ?, ?, ?)"
         " ON CONFLICT DO UPDATE SET amount = amount + excluded.amount"},
    [MD_TABLE_RECORDINGS] = {"SELECT name, state, entered FROM recordings",
                             "INSERT INTO recordings (name, state, entered) VALUES (?, ?, ?)"
                             " ON CONFLICT DO UPDATE SET state = excluded.state"},
    [MD_TABLE_MERGED] = {"SELECT name FROM merged",
                         "INSERT OR IGNORE INTO merged (name) VALUES (?)"},
};

const char *md_table_addition(md_sql_table table)
{
    return tables[table].addition;
}

md_database_status md_database_status_of(int result)
{
    switch (result) {
    case SQLITE_OK:
        return MD_DATABASE_OK;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return MD_DATABASE_BUSY;
    case SQLITE_FULL:
        return MD_DATABASE_FULL;
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        return MD_DATABASE_DENIED;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return MD_DATABASE_DAMAGED;
    default:
        return MD_DATABASE_FAILED;
    }
}

sqlite3_stmt *md_database_query(sqlite3 *db, const char *sql, const char *types, ...)
{
    sqlite3_stmt *query = NULL;
    if (sqlite3_prepare_v2(db, sql, -1, &query, NULL) != SQLITE_OK)
        return NULL;
    va_list values;
    va_start(values, types);
    for (int i = 0; types[i]; i++) {
        if (types[i] == 's')
            sqlite3_bind_text(query, i + 1, va_arg(values, const char *), -1, SQLITE_STATIC);
        else if (types[i] == 'i')
            sqlite3_bind_int64(query, i + 1, va_arg(values, int64_t));
        else
            sqlite3_bind_double(query, i + 1, va_arg(values, double));
    }
    va_end(values);
    return query;
}

double md_database_number(sqlite3_stmt *query)
{
    double number = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_double(query, 0) : 0;
    sqlite3_finalize(query);
    return number;
}

static int open_with(const char *path, int flags, sqlite3 **db)
{
    int result = sqlite3_open_v2(path, db, flags, NULL);
    if (result != SQLITE_OK)
        return result;
    /* A profile may have come from anyone, and is only data. */
    sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    return SQLITE_OK;
}

static sqlite3 *open_memory(void)
{
    sqlite3 *db;
    if (open_with(":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &db) != SQLITE_OK)
        md_out_of_memory();
    return db;
}

int md_database_open(const char *path, uint32_t wait_ms, sqlite3 **db)
{
    /* SQLite would take a relative path that starts with "file:" for a URI. */
    char *plain = md_needed(sqlite3_mprintf("%s%s", path[0] == '/' ? "" : "./", path));
    int result = open_with(plain, SQLITE_OPEN_READWRITE, db);
    sqlite3_free(plain);
    return result == SQLITE_OK ? sqlite3_busy_timeout(*db, (int)wait_ms) : result;
}

static int read_pragma(sqlite3 *db, const char *sql, int64_t *value)
{
    sqlite3_stmt *query = md_database_query(db, sql, "");
    if (!query)
        return sqlite3_errcode(db);
    *value = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    return sqlite3_finalize(query);
}

md_database_status md_database_migrate(sqlite3 *db, const md_migrations *migrations)
{
    int64_t version = 0;
    int result = read_pragma(db, "PRAGMA user_version", &version);
    if (version > migrations->version)
        return MD_DATABASE_NEWER;
    for (; result == SQLITE_OK && version >= 0 && version < migrations->version; version++) {
        char stamp[96];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                 APPLICATION_ID, (int)version + 1);
        result = sqlite3_exec(db, migrations->steps[version], NULL, NULL, NULL);
        if (result == SQLITE_OK)
            result = sqlite3_exec(db, stamp, NULL, NULL, NULL);
    }
    return md_database_status_of(result);
}

sqlite3 *md_database_create(const md_migrations *migrations)
{
    sqlite3 *db = open_memory();
    if (md_database_migrate(db, migrations) != MD_DATABASE_OK)
        md_out_of_memory();
    return db;
}

/* Reads only the header, for the rest of a newer profile may look like damage to this build. */
static md_database_status identify(sqlite3 *file, const md_migrations *migrations)
{
    int64_t id = 0, version = 0;
    int result = read_pragma(file, "PRAGMA application_id", &id);
    if (result == SQLITE_OK)
        result = read_pragma(file, "PRAGMA user_version", &version);
    if (result != SQLITE_OK)
        return md_database_status_of(result);
    if (version > migrations->version)
        return MD_DATABASE_NEWER;
    return id == APPLICATION_ID && version > 0 ? MD_DATABASE_OK : MD_DATABASE_DAMAGED;
}

static int copy_pages(sqlite3 *to, sqlite3 *from)
{
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    if (!backup)
        return sqlite3_errcode(to);
    int result = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    return result == SQLITE_DONE ? SQLITE_OK : result;
}

static md_database_status read_file(const char *path, const md_migrations *migrations,
                                    uint32_t wait_ms, sqlite3 *copy)
{
    struct stat entry;
    if (lstat(path, &entry) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return MD_DATABASE_MISSING;
    if (stat(path, &entry) != 0 || !S_ISREG(entry.st_mode))
        return MD_DATABASE_DENIED;
    sqlite3 *file;
    int result = md_database_open(path, wait_ms, &file);
    if (result == SQLITE_OK)
        result = sqlite3_exec(file, "BEGIN", NULL, NULL, NULL);
    md_database_status status = md_database_status_of(result);
    if (status == MD_DATABASE_OK)
        status = identify(file, migrations);
    if (status == MD_DATABASE_OK)
        status = md_database_status_of(copy_pages(copy, file));
    sqlite3_close(file);
    return status;
}

static bool is_intact(sqlite3 *db)
{
    const char *sql = "SELECT integrity_check = 'ok' FROM pragma_integrity_check(1)";
    return md_database_number(md_database_query(db, sql, "")) != 0;
}

static bool has_every_column(sqlite3 *db)
{
    bool all = true;
    for (md_sql_table table = 0; table < MD_TABLE_COUNT; table++) {
        sqlite3_stmt *rows = md_database_query(db, tables[table].rows, "");
        sqlite3_stmt *addition = md_database_query(db, tables[table].addition, "");
        all = all && rows && addition;
        sqlite3_finalize(rows);
        sqlite3_finalize(addition);
    }
    return all;
}

md_database_status md_database_load(const char *path, const md_migrations *migrations,
                                    uint32_t wait_ms, sqlite3 **db)
{
    *db = open_memory();
    md_database_status status = read_file(path, migrations, wait_ms, *db);
    if (status == MD_DATABASE_OK)
        status = is_intact(*db) ? md_database_migrate(*db, migrations) : MD_DATABASE_DAMAGED;
    if (status == MD_DATABASE_OK && !has_every_column(*db))
        status = MD_DATABASE_DAMAGED;
    if (status != MD_DATABASE_OK) {
        sqlite3_close(*db);
        *db = NULL;
    }
    return status;
}

int md_database_write(sqlite3 *db, const char *path)
{
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(db, "main", &size, 0);
    int error = bytes ? md_file_replace(path, bytes, (size_t)size) : ENOMEM;
    sqlite3_free(bytes);
    return error;
}

static int copy_rows(sqlite3_stmt *rows, sqlite3_stmt *addition)
{
    int result;
    while ((result = sqlite3_step(rows)) == SQLITE_ROW) {
        for (int i = 0; i < sqlite3_column_count(rows); i++)
            sqlite3_bind_value(addition, i + 1, sqlite3_column_value(rows, i));
        result = sqlite3_step(addition);
        if (result != SQLITE_DONE)
            return result;
        sqlite3_reset(addition);
    }
    return result == SQLITE_DONE ? SQLITE_OK : result;
}

int md_database_merge(sqlite3 *db, sqlite3 *from)
{
    int result = SQLITE_OK;
    for (md_sql_table table = 0; table < MD_TABLE_COUNT && result == SQLITE_OK; table++) {
        sqlite3_stmt *rows = md_database_query(from, tables[table].rows, "");
        sqlite3_stmt *addition = md_database_query(db, tables[table].addition, "");
        result = rows && addition ? copy_rows(rows, addition) : SQLITE_ERROR;
        sqlite3_finalize(rows);
        sqlite3_finalize(addition);
    }
    return result;
}
