/* libmadder: Madder's simulation, for C99 and C++. It opens no window and plays no sound.
 *
 * Load mods into a game, start a sim of it, and step that with your inputs or a bot's. Equal mods,
 * set-up and inputs give the same run on every platform. library.md in the manual has an example.
 *
 * Structs   Each begins with `struct_size`. Zero the struct and set that to its sizeof before you
 *           pass it, to be read or to be filled. Later versions only add members at the end, and
 *           zero always means the default, so a program goes on working with a later library.
 * Names     Content, outcomes and events go by the names that mods and the command line use. A name
 *           that is handed out is never null: "" stands for none. It lasts as long as its game.
 * Owning    What a _create or _load call returns is yours to _destroy, in any order. No call keeps
 *           a pointer to a struct or a text of yours.
 * Failing   A null handle or a number out of range does no harm: the call returns false, 0 or null.
 *           A call that takes `problems` empties it, and then says there why it failed. You may
 *           pass null for it. A world or a snapshot that does not fit in memory is such a failure,
 *           but if there is no memory even for definitions, the library ends the program.
 * Threads   A game and a snapshot never change, so threads may share them. A sim or a list of
 *           problems is for one thread at a time. The library starts no threads.
 * Units     x runs to the right and y down. A cell of the map is MD_SIM_CELL units wide. */
#ifndef MD_MADDER_H
#define MD_MADDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define MD_API __attribute__((visibility("default")))
#else
#define MD_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The library */

#define MD_LIBRARY_MAJOR 0
#define MD_LIBRARY_MINOR 1
#define MD_LIBRARY_PATCH 0
/* Of this header, as one number that grows: 1.2.3 is 1002003. */
#define MD_LIBRARY_VERSION (MD_LIBRARY_MAJOR * 1000000 + MD_LIBRARY_MINOR * 1000 + MD_LIBRARY_PATCH)

/* The same number, of the library that is running. */
MD_API uint32_t md_library_version(void);
/* The folder of the installed base mod, or null. It is looked for once: from where the library is,
 * and then as madder/mods/base in each of XDG_DATA_DIRS. */
MD_API const char *md_library_base_mod(void);

/* Problems: the errors and warnings of one call */

typedef struct md_problems md_problems;

/* Its texts are never null, and last until the list is next passed to a call that fills it. */
typedef struct md_problem {
    size_t struct_size;
    const char *file; /* "" if it is in none */
    const char *message;
    const char *fix; /* may be "" */
    uint32_t line;   /* from 1; 0 for the whole file */
    bool warning;    /* the call did not fail because of it */
} md_problem;

MD_API md_problems *md_problems_create(void);
MD_API void md_problems_destroy(md_problems *problems);
MD_API uint32_t md_problems_count(const md_problems *problems);
MD_API bool md_problems_at(const md_problems *problems, uint32_t index, md_problem *problem);
/* All of them as the command line prints them, or "". It lasts as a problem's texts do. */
MD_API const char *md_problems_text(const md_problems *problems);

/* A game: the definitions that some mods make */

typedef struct md_game md_game;

typedef struct md_game_setup {
    size_t struct_size;
    const char *base;        /* the base mod's folder or zip; null for md_library_base_mod() */
    const char *const *mods; /* more folders or zips, and then null */
} md_game_setup;

/* With a null `setup`, loads the base mod alone. */
MD_API md_game *md_game_load(const md_game_setup *setup, md_problems *problems);
/* Its memory stays until its sims and snapshots are gone too. */
MD_API void md_game_destroy(md_game *game);
/* The ids of a kind, such as "mode", "level", "weapon" or "perk", in order. Null after the last. */
MD_API const char *md_game_id(const md_game *game, const char *kind, uint32_t index);

/* A sim: one run of a game */

typedef struct md_sim md_sim;

#define MD_SIM_TICK_RATE 60 /* ticks in a second */

/* The flags of `madder sim`. As there, every weapon and perk is unlocked. */
typedef struct md_sim_setup {
    size_t struct_size;
    uint64_t seed;            /* 0 is a seed like any other */
    const char *mode;         /* null for the level's, or else "survival" */
    const char *level;        /* null for the mode's */
    const char *difficulty;   /* null for the mode's */
    const char *const *gifts; /* each "ID" or "KIND.ID", and then null */
    uint32_t players;         /* 0 means 1 */
    uint32_t flags;
} md_sim_setup;

enum {
    MD_SIM_INVULNERABLE = 1 /* players lose no health */
};

/* `setup` may be null. The players stand still until they are given an input or a bot. */
MD_API md_sim *md_sim_create(const md_game *game, const md_sim_setup *setup, md_problems *problems);
/* Finishes its recording, if it has one. */
MD_API void md_sim_destroy(md_sim *sim);

/* Playing */

/* Buttons. */
enum {
    MD_SIM_FIRE = 1,
    MD_SIM_RELOAD = 2,
    MD_SIM_GRENADE = 4,
    MD_SIM_USE = 8,    /* presses the nearest switch, when it goes down */
    MD_SIM_CHOOSY = 16 /* no gun replaces the one in hand unless MD_SIM_USE is held too */
};

/* Commands, and their arguments. One that makes no sense at that moment does nothing. */
enum {
    MD_SIM_PICK_PERK = 1,  /* the card, from 0 */
    MD_SIM_USE_PACK = 2,   /* the place in the pack, from 0 */
    MD_SIM_SWITCH_GUN = 3, /* the gun slot, from 0 */
    MD_SIM_LETTER = 4,     /* a Unicode code point; 8 takes back the last, and 21 all */
    MD_SIM_JOIN = 5,
    MD_SIM_LEAVE = 6,
    MD_SIM_DROP_GUN = 7
};

typedef struct md_sim_input {
    size_t struct_size;
    float move_x, move_y; /* from -1 to 1 */
    float aim_x, aim_y;   /* a point in the world, which is rounded to whole units */
    uint32_t buttons;     /* those held */
    uint32_t command;     /* or 0 */
    int64_t argument;
} md_sim_input;

/* Players are numbered from 0 to 3. The input holds until the next one, but its command is given
 * only once. It takes the player back from a bot. */
MD_API bool md_sim_set_input(md_sim *sim, uint32_t player, const md_sim_input *input);
/* Has one of Madder's bots, "default" or "idle", play from now on. */
MD_API bool md_sim_set_bot(md_sim *sim, uint32_t player, const char *bot);
/* Runs one tick. False, and does nothing, if the run was over already. */
MD_API bool md_sim_step(md_sim *sim);

/* Reading. The calls that end in _at count from 0, and return false after the last. */

/* Its members are named as the keys of `madder sim --json` are. */
typedef struct md_sim_summary {
    size_t struct_size;
    const char *outcome; /* "running", "dead" or "won" */
    const char *mode;
    const char *map; /* the id of the level that is played */
    uint32_t ticks;
    uint32_t score, xp, level;      /* the players' progress */
    uint32_t kills, spawned, alive; /* creatures */
    float width, height;            /* the world spans (0, 0) to here */
} md_sim_summary;

typedef struct md_sim_player {
    size_t struct_size;
    const char *weapon; /* in hand */
    uint32_t body;
    float x, y;
    float health, max_health, armour;
    float rounds;  /* in the clip */
    float reserve; /* negative if bottomless */
    uint32_t clip, grenades;
    uint32_t picks; /* perks still to pick */
    bool alive, reloading;
} md_sim_player;

/* A player, a creature or a prop. */
typedef struct md_sim_body {
    size_t struct_size;
    const char *creature, *type; /* its template, and its body type */
    uint32_t id;                 /* names it for as long as it exists; never 0 */
    uint32_t target;             /* the body that it is after, or 0 */
    float x, y, radius;
    float step_x, step_y;       /* how far it moved in the last tick */
    float heading_x, heading_y; /* a unit vector */
    float health, max_health;
    bool alive; /* false only for players, who stay when dead */
    bool player, prop;
} md_sim_body;

typedef struct md_sim_item {
    size_t struct_size;
    const char *item, *weapon; /* what it is, and the gun that it gives */
    uint32_t serial;
    float x, y;
    bool hidden; /* taken, and to come back */
} md_sim_item;

/* A projectile in flight. */
typedef struct md_sim_shot {
    size_t struct_size;
    const char *projectile;
    uint32_t serial;
    uint32_t owner; /* a body */
    float x, y;
    float step_x, step_y;
} md_sim_shot;

/* Something that lasts, such as a fire, a powerup or a perk. */
typedef struct md_sim_status {
    size_t struct_size;
    const char *status;
    uint32_t source; /* the body that gave it, or 0 */
    float strength;
    float seconds_left; /* negative if it has no limit */
} md_sim_status;

/* What is asked of the players now. */
typedef struct md_sim_objective {
    size_t struct_size;
    const char *text;   /* as players are told */
    const char *kind;   /* "reach", "protect" and so on, of a level's; "" of a status's */
    uint32_t number;    /* among the level's, from 1; 0 of a status's */
    uint32_t body;      /* the nearest creature that it is about, or 0 */
    float done, goal;   /* the goal is 0 if it counts nothing */
    float seconds_left; /* negative if it has no limit */
    float x, y, radius; /* the nearest place to go to; the radius is 0 if there is none */
    bool timed;         /* `done` and `goal` are seconds */
    bool optional;
} md_sim_objective;

#define MD_SIM_CELL 40 /* the width of a cell of the map */

typedef struct md_sim_cell {
    size_t struct_size;
    const char *tile, *liquid;
    const char *area; /* the door, lift, switch or trigger that it is part of */
    float floor;      /* its height now */
    bool solid;       /* a wall, or a door that is not fully open */
} md_sim_cell;

/* The table of events in commands.md says what the members mean for each type. */
typedef struct md_sim_event {
    size_t struct_size;
    const char *type;               /* "spawn", "hurt", "death" and so on. More may be added */
    const char *kind, *id;          /* the definition that it is about */
    const char *cause_kind, *cause; /* and the one behind it */
    const char *creature;           /* the subject's template */
    uint32_t tick;
    uint32_t subject, other;
    float x, y, amount;
    bool weak_spot;
} md_sim_event;

/* A digest of the state: the `hash` of the command line. It takes time in step with the crowd. */
MD_API uint64_t md_sim_hash(const md_sim *sim);
MD_API bool md_sim_get_summary(const md_sim *sim, md_sim_summary *summary);
/* False if nobody plays under that number. */
MD_API bool md_sim_get_player(const md_sim *sim, uint32_t number, md_sim_player *player);
/* The perk on a card that the player may pick. Null after the last. */
MD_API const char *md_sim_offer(const md_sim *sim, uint32_t player, uint32_t card);
/* False if that body is gone. */
MD_API bool md_sim_get_body(const md_sim *sim, uint32_t id, md_sim_body *body);
/* The players come first. The rest change places from tick to tick. */
MD_API bool md_sim_body_at(const md_sim *sim, uint32_t index, md_sim_body *body);
MD_API bool md_sim_item_at(const md_sim *sim, uint32_t index, md_sim_item *item);
MD_API bool md_sim_shot_at(const md_sim *sim, uint32_t index, md_sim_shot *shot);
/* Those that apply to a body, the world's and its factions' included; for body 0, only those. */
MD_API bool md_sim_status_at(const md_sim *sim, uint32_t body, uint32_t index,
                             md_sim_status *status);
/* It takes time in step with the crowd. */
MD_API bool md_sim_objective_at(const md_sim *sim, uint32_t index, md_sim_objective *objective);
/* Columns and rows count from 0. False outside the world. */
MD_API bool md_sim_get_cell(const md_sim *sim, uint32_t column, uint32_t row, md_sim_cell *cell);
/* The name to type on a body, as UTF-8. False if it has none, or `size` bytes cannot hold it. */
MD_API bool md_sim_get_name(const md_sim *sim, uint32_t body, char *name, size_t size);
/* The events of the last tick. If some did not fit, one of type "lost" ends them. */
MD_API bool md_sim_event_at(const md_sim *sim, uint32_t index, md_sim_event *event);
/* Whether the first body would attack the second. */
MD_API bool md_sim_is_hostile(const md_sim *sim, uint32_t body, uint32_t toward);
/* The share of a line that lies before the first wall or shut door: 1 if there is none. */
MD_API float md_sim_clear_share(const md_sim *sim, float from_x, float from_y, float to_x,
                                float to_y);

/* Snapshots: a world at one tick, in memory. To keep a run, record it. */

typedef struct md_sim_snapshot md_sim_snapshot;

MD_API md_sim_snapshot *md_sim_snapshot_create(const md_sim *sim);
MD_API void md_sim_snapshot_destroy(md_sim_snapshot *snapshot);
/* Puts the world back, in any sim of the same game and set-up that is not recording. Held inputs
 * stay as they are, and bots keep what they remember. */
MD_API bool md_sim_restore(md_sim *sim, const md_sim_snapshot *snapshot, md_problems *problems);

/* Replays: the .mdr files that `madder replay` reads */

/* Writes the run to that file as it goes, in place of any that is there. Call it before the first
 * step. The replay is marked as played by bots. */
MD_API bool md_sim_record(md_sim *sim, const char *path, md_problems *problems);
/* Seals the file. False if not all of it could be written, or nothing was being recorded. */
MD_API bool md_sim_finish_recording(md_sim *sim, md_problems *problems);
/* Plays a replay through, with the definitions in it, and returns a sim of how it ended. Null if
 * the file is damaged, or any hash or result in it is untrue. The file is not trusted. */
MD_API md_sim *md_sim_create_verified(const char *path, md_problems *problems);

#ifdef __cplusplus
}
#endif

#endif
