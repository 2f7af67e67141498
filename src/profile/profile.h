/* What a player has achieved: scores, unlocks, statistics and flags, keyed by the names of content.
 *
 * Reading and adding work on a copy in memory: they cannot fail and never touch the disk. Only
 * opening, saving and closing do, and whatever goes wrong there, one can still play. Their trouble
 * comes as warnings in `notes`, whose message and fix are written for the player. */
#ifndef MD_PROFILE_PROFILE_H
#define MD_PROFILE_PROFILE_H

#include "core/bytes.h"
#include "profile/daily.h"
#include "profile/settings.h"

#define MD_ID_SIZE 128 /* holds any id of content, with its kind */
#define MD_FILE_NAME_SIZE 256

typedef struct md_profile md_profile;

/* Opens the profile at `path`, or the user's if that is null. Never null. */
md_profile *md_profile_open(const char *path, md_errors *notes);
/* The same, but it creates, repairs and saves nothing. Its trouble comes as errors. */
md_profile *md_profile_inspect(const char *path, md_errors *errors);
/* Puts all that was added on disk, whole or not at all, and reads what other copies of the game
 * have saved. Call it when a run ends, and not in every frame; it waits 50 ms at most for another
 * copy. False if something is still only in memory, which the next call tries again. */
bool md_profile_save(md_profile *profile, md_errors *notes);
/* Saves, and frees. Accepts a null profile. */
void md_profile_close(md_profile *profile, md_errors *notes);

/* Runs of one league rank only against each other. */
typedef enum {
    MD_LEAGUE_STANDARD,
    MD_LEAGUE_MODDED,   /* with mods, or a word list of one's own */
    MD_LEAGUE_ASSISTED, /* invulnerable, given gifts or with a bot; with mods or without */
    MD_LEAGUE_COUNT
} md_league;

/* "standard", "modded", "assisted". */
const char *md_league_name(md_league league);

/* Names one table of scores. */
typedef struct {
    char mode[MD_ID_SIZE];
    char map[MD_ID_SIZE];        /* the id of the level that was played, or empty */
    char difficulty[MD_ID_SIZE]; /* an id, or empty in a mode that has none */
    uint32_t players;
    md_day day; /* of a daily run; otherwise empty */
    md_league league;
} md_board;

typedef struct {
    md_board board;
    char name[MD_NAME_SIZE];
    uint32_t score, ticks, kills, level;
    uint64_t seed;
    int64_t date;                   /* seconds since 1970, UTC */
    char outcome[16];               /* "dead", "won" or "quit" */
    char killed_by[MD_ID_SIZE];     /* "KIND.ID", or empty */
    char best_weapon[MD_ID_SIZE];   /* an id, or empty */
    char mods[1024];                /* ids with commas between, or empty */
    char replay[MD_FILE_NAME_SIZE]; /* its recording in profile/archive.h, or empty */
} md_score;

/* Returns its rank in its table, from 1. The higher score wins, and then the earlier. */
uint32_t md_profile_add_score(md_profile *profile, const md_score *score);
/* Gives another name to a score that was added, whether or not it has been saved since. */
void md_profile_rename_score(md_profile *profile, const md_score *added, const char *name);

/* These write at most `most` entries, and return how many they wrote. */
/* The best first. */
uint32_t md_profile_scores(const md_profile *profile, const md_board *board, md_score *scores,
                           uint32_t most);
/* The tables that have scores, by league, mode, level and players, and then the latest day first.
 * It starts after the first `skip`. */
uint32_t md_profile_boards(const md_profile *profile, uint32_t skip, md_board *boards,
                           uint32_t most);

/* What is to become of a recording in profile/archive.h. The numbers are saved. */
typedef enum {
    MD_RECORDING_UNKNOWN, /* suspended, or somebody else's */
    MD_RECORDING_ENTERED, /* its run is over, and is in this profile */
    MD_RECORDING_KEPT,    /* the same, and the player wants it for good */
    MD_RECORDING_GONE     /* it was deleted, so a file of that name was put back by the player */
} md_recording_state;

#define MD_HIGH_SCORES 100 /* in each table: those that the game shows, whose replays stay */

void md_profile_set_recording(md_profile *profile, const char *name, md_recording_state state);
md_recording_state md_profile_recording(const md_profile *profile, const char *name);
/* The rank in its table of that recording's score, or 0 if it has none. */
uint32_t md_profile_rank_of_recording(const md_profile *profile, const char *name);
/* The names of those that are entered, and neither kept nor of a high score: the latest first, each
 * with its terminator. None, unless the last save could read the profile. Free `data`. */
md_bytes md_profile_spare_recordings(const md_profile *profile);

/* `kind` is a kind's name, such as "weapon". True if it was locked until now. */
bool md_profile_unlock(md_profile *profile, const char *kind, const char *id);
bool md_profile_is_unlocked(const md_profile *profile, const char *kind, const char *id);

/* A fact with any name, such as "seen_tutorial". All are false at first. */
void md_profile_set_flag(md_profile *profile, const char *name, bool value);
bool md_profile_flag(const md_profile *profile, const char *name);

/* A statistic is a sum, named by a kind, an id and a measure: ("weapon", "pistol", "kills"). For a
 * total, the kind and id are both "". profile/ledger.h lists those that a run adds to. */
void md_profile_count(md_profile *profile, const char *kind, const char *id, const char *measure,
                      double amount);
/* 0 if it was never counted. */
double md_profile_statistic(const md_profile *profile, const char *kind, const char *id,
                            const char *measure);

typedef struct {
    char id[MD_ID_SIZE];
    double amount;
} md_leader;

/* The ids of a kind with the most of a measure, the greatest first. Returns how many it wrote. */
uint32_t md_profile_leaders(const md_profile *profile, const char *kind, const char *measure,
                            md_leader *leaders, uint32_t most);

#endif
