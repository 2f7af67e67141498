#include "profile/profile.h"

#include "core/hash.h"
#include "core/memory.h"
#include "profile/store.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define ON_BOARD \
    "mode = ? AND map = ? AND difficulty = ? AND players = ? AND day = ? AND league = ?"
#define BOARD_TYPES "sssiss"
#define BOARD_VALUES(board)                                                      \
    (board)->mode, (board)->map, (board)->difficulty, (int64_t)(board)->players, \
        (board)->day.text, md_league_name((board)->league)

struct md_profile {
    md_store store;
};

static md_profile *open_profile(const char *path, bool read_only, md_errors *notes)
{
    md_profile *profile = md_zeroed(sizeof *profile);
    md_store_open(&profile->store, path, &md_profile_migrations, read_only, notes);
    return profile;
}

md_profile *md_profile_open(const char *path, md_errors *notes)
{
    return open_profile(path, false, notes);
}

md_profile *md_profile_inspect(const char *path, md_errors *errors)
{
    return open_profile(path, true, errors);
}

bool md_profile_save(md_profile *profile, md_errors *notes)
{
    return md_store_save(&profile->store, notes);
}

void md_profile_close(md_profile *profile, md_errors *notes)
{
    if (profile)
        md_store_close(&profile->store, notes);
    free(profile);
}

/* A new row goes both where it can be read and where it waits to be saved. */
#define ADD_ROW(profile, table, ...)                                                      \
    (md_database_number(                                                                  \
         md_database_query((profile)->store.all, md_table_addition(table), __VA_ARGS__)), \
     md_database_number(                                                                  \
         md_database_query((profile)->store.added, md_table_addition(table), __VA_ARGS__)))
#define QUERY(profile, ...) md_database_query((profile)->store.all, __VA_ARGS__)

const char *md_league_name(md_league league)
{
    static const char *const names[MD_LEAGUE_COUNT] = {
        [MD_LEAGUE_STANDARD] = "standard",
        [MD_LEAGUE_MODDED] = "modded",
        [MD_LEAGUE_ASSISTED] = "assisted",
    };
    return names[league];
}

/* A row with a stamp that is already there only changes its name. */
static void put_score(md_profile *profile, const md_score *score, const char *name, int64_t stamp)
{
    ADD_ROW(profile, MD_TABLE_SCORES, BOARD_TYPES "siiiiiisssssi", BOARD_VALUES(&score->board),
            name, (int64_t)score->score, (int64_t)score->ticks, (int64_t)score->kills,
            (int64_t)score->level, (int64_t)score->seed, score->date, score->outcome,
            score->killed_by, score->best_weapon, score->mods, score->replay, stamp);
}

/* Tells one score from every other, even from its twin in another copy of the game. */
static int64_t fresh_stamp(void)
{
    uint64_t bits;
    sqlite3_randomness(sizeof bits, &bits);
    return (int64_t)md_hash_u64(bits, (uint64_t)getpid());
}

uint32_t md_profile_add_score(md_profile *profile, const md_score *score)
{
    const char *sql = "SELECT count(*) FROM scores WHERE " ON_BOARD
                      " AND score >= ?7 AND (score > ?7 OR date <= ?8)";
    double ahead =
        md_database_number(QUERY(profile, sql, BOARD_TYPES "ii", BOARD_VALUES(&score->board),
                                 (int64_t)score->score, score->date));
    put_score(profile, score, score->name, fresh_stamp());
    return (uint32_t)ahead + 1;
}

void md_profile_rename_score(md_profile *profile, const md_score *added, const char *name)
{
    const char *sql = "SELECT stamp FROM scores WHERE " ON_BOARD
                      " AND score = ? AND date = ? AND seed = ? ORDER BY rowid DESC";
    sqlite3_stmt *query = QUERY(profile, sql, BOARD_TYPES "iii", BOARD_VALUES(&added->board),
                                (int64_t)added->score, added->date, (int64_t)added->seed);
    bool found = sqlite3_step(query) == SQLITE_ROW;
    int64_t stamp = found ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_finalize(query);
    if (found)
        put_score(profile, added, name, stamp);
}

/* Reads the columns of a row from left to right. */
typedef struct {
    sqlite3_stmt *query;
    int column;
} cursor;

static int64_t next_whole(cursor *row)
{
    return sqlite3_column_int64(row->query, row->column++);
}

static void next_text(cursor *row, char *text, size_t size)
{
    const unsigned char *value = sqlite3_column_text(row->query, row->column++);
    snprintf(text, size, "%s", value ? (const char *)value : "");
}

static void read_board(cursor *row, md_board *board)
{
    char league[16];
    *board = (md_board){0};
    next_text(row, board->mode, sizeof board->mode);
    next_text(row, board->map, sizeof board->map);
    next_text(row, board->difficulty, sizeof board->difficulty);
    board->players = (uint32_t)next_whole(row);
    next_text(row, board->day.text, sizeof board->day.text);
    next_text(row, league, sizeof league);
    for (md_league each = 0; each < MD_LEAGUE_COUNT; each++)
        if (strcmp(league, md_league_name(each)) == 0)
            board->league = each;
}

static void read_score(cursor *row, md_score *score)
{
    read_board(row, &score->board);
    next_text(row, score->name, sizeof score->name);
    score->score = (uint32_t)next_whole(row);
    score->ticks = (uint32_t)next_whole(row);
    score->kills = (uint32_t)next_whole(row);
    score->level = (uint32_t)next_whole(row);
    score->seed = (uint64_t)next_whole(row);
    score->date = next_whole(row);
    next_text(row, score->outcome, sizeof score->outcome);
    next_text(row, score->killed_by, sizeof score->killed_by);
    next_text(row, score->best_weapon, sizeof score->best_weapon);
    next_text(row, score->mods, sizeof score->mods);
    next_text(row, score->replay, sizeof score->replay);
}

uint32_t md_profile_scores(const md_profile *profile, const md_board *board, md_score *scores,
                           uint32_t most)
{
    sqlite3_stmt *query = QUERY(profile,
                                "SELECT " MD_SCORE_COLUMNS " FROM scores WHERE " ON_BOARD
                                " ORDER BY score DESC, date, rowid",
                                BOARD_TYPES, BOARD_VALUES(board));
    uint32_t count = 0;
    while (count < most && sqlite3_step(query) == SQLITE_ROW)
        read_score(&(cursor){query, 0}, &scores[count++]);
    sqlite3_finalize(query);
    return count;
}

uint32_t md_profile_boards(const md_profile *profile, uint32_t skip, md_board *boards,
                           uint32_t most)
{
    sqlite3_stmt *query = QUERY(
        profile,
        "SELECT DISTINCT mode, map, difficulty, players, day, league FROM scores"
        " ORDER BY league != ?, league != ?, mode, map, difficulty, players, day != '', day DESC"
        " LIMIT -1 OFFSET ?",
        "ssi", md_league_name(MD_LEAGUE_STANDARD), md_league_name(MD_LEAGUE_MODDED), (int64_t)skip);
    uint32_t count = 0;
    while (count < most && sqlite3_step(query) == SQLITE_ROW)
        read_board(&(cursor){query, 0}, &boards[count++]);
    sqlite3_finalize(query);
    return count;
}

void md_profile_set_recording(md_profile *profile, const char *name, md_recording_state state)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    ADD_ROW(profile, MD_TABLE_RECORDINGS, "sii", name, (int64_t)state,
            (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000);
}

md_recording_state md_profile_recording(const md_profile *profile, const char *name)
{
    const char *sql = "SELECT state FROM recordings WHERE name = ? AND state BETWEEN 0 AND ?";
    return (md_recording_state)md_database_number(
        QUERY(profile, sql, "si", name, (int64_t)MD_RECORDING_GONE));
}

uint32_t md_profile_rank_of_recording(const md_profile *profile, const char *name)
{
    const char *sql =
        "SELECT count(*) FROM (SELECT *, rowid AS place FROM scores WHERE replay = ? LIMIT 1) own"
        " JOIN scores other USING (mode, map, difficulty, players, day, league)"
        " WHERE other.score >= own.score"
        " AND (other.score > own.score OR (other.date, other.rowid) <= (own.date, own.place))";
    return name[0] ? (uint32_t)md_database_number(QUERY(profile, sql, "s", name)) : 0;
}

md_bytes md_profile_spare_recordings(const md_profile *profile)
{
    const char *sql = "SELECT name FROM recordings WHERE state = ? AND name NOT IN ("
                      " SELECT replay FROM (SELECT replay, row_number() OVER ("
                      "  PARTITION BY mode, map, difficulty, players, day, league"
                      "  ORDER BY score DESC, date, rowid) AS place FROM scores) WHERE place <= ?)"
                      " ORDER BY entered DESC";
    md_bytes names = {0};
    if (!profile->store.current)
        return names;
    sqlite3_stmt *query =
        QUERY(profile, sql, "ii", (int64_t)MD_RECORDING_ENTERED, (int64_t)MD_HIGH_SCORES);
    while (sqlite3_step(query) == SQLITE_ROW) {
        char name[MD_FILE_NAME_SIZE];
        next_text(&(cursor){query, 0}, name, sizeof name);
        md_bytes_put(&names, name, strlen(name) + 1);
    }
    sqlite3_finalize(query);
    return names;
}

bool md_profile_unlock(md_profile *profile, const char *kind, const char *id)
{
    if (md_profile_is_unlocked(profile, kind, id))
        return false;
    ADD_ROW(profile, MD_TABLE_UNLOCKS, "ss", kind, id);
    return true;
}

bool md_profile_is_unlocked(const md_profile *profile, const char *kind, const char *id)
{
    const char *sql = "SELECT 1 FROM unlocks WHERE kind = ? AND id = ?";
    return md_database_number(QUERY(profile, sql, "ss", kind, id)) != 0;
}

void md_profile_set_flag(md_profile *profile, const char *name, bool value)
{
    if (md_profile_flag(profile, name) != value)
        ADD_ROW(profile, MD_TABLE_FLAGS, "si", name, (int64_t)value);
}

bool md_profile_flag(const md_profile *profile, const char *name)
{
    return md_database_number(
               QUERY(profile, "SELECT value FROM flags WHERE name = ?", "s", name)) != 0;
}

void md_profile_count(md_profile *profile, const char *kind, const char *id, const char *measure,
                      double amount)
{
    if (amount != 0 && isfinite(amount))
        ADD_ROW(profile, MD_TABLE_STATISTICS, "sssd", kind, id, measure, amount);
}

double md_profile_statistic(const md_profile *profile, const char *kind, const char *id,
                            const char *measure)
{
    const char *sql = "SELECT amount FROM statistics WHERE kind = ? AND id = ? AND measure = ?";
    return md_database_number(QUERY(profile, sql, "sss", kind, id, measure));
}

uint32_t md_profile_leaders(const md_profile *profile, const char *kind, const char *measure,
                            md_leader *leaders, uint32_t most)
{
    const char *sql = "SELECT id, amount FROM statistics WHERE kind = ? AND measure = ?"
                      " ORDER BY amount DESC, id";
    sqlite3_stmt *query = QUERY(profile, sql, "ss", kind, measure);
    uint32_t count = 0;
    for (; count < most && sqlite3_step(query) == SQLITE_ROW; count++) {
        next_text(&(cursor){query, 0}, leaders[count].id, sizeof leaders[count].id);
        leaders[count].amount = sqlite3_column_double(query, 1);
    }
    sqlite3_finalize(query);
    return count;
}
