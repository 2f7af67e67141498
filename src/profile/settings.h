/* The player's options, and the text file that keeps them. To add an option, add a member here and
 * a row in settings_table.c: the file and the options screen follow. */
#ifndef MD_PROFILE_SETTINGS_H
#define MD_PROFILE_SETTINGS_H

#include "core/errors.h"
#include "profile/folders.h"

#define MD_NAME_SIZE 97 /* bytes of a player's name with its terminator: 24 of any letter */
#define MD_SETTING_TEXT_SIZE 4096 /* holds the text of any value */
#define MD_MAX_BINDINGS 128

enum {
    MD_WINDOW_MODE_WINDOWED,
    MD_WINDOW_MODE_BORDERLESS,
    MD_WINDOW_MODE_FULLSCREEN
};
enum {
    MD_SETTING_QUALITY_AUTO,
    MD_SETTING_QUALITY_LOW,
    MD_SETTING_QUALITY_MEDIUM,
    MD_SETTING_QUALITY_HIGH
};
enum {
    MD_SETTING_GORE_OFF,
    MD_SETTING_GORE_LESS,
    MD_SETTING_GORE_FULL
};
enum {
    MD_REPLAY_SPACE_10_MB,
    MD_REPLAY_SPACE_100_MB,
    MD_REPLAY_SPACE_1_GB,
    MD_REPLAY_SPACE_UNLIMITED
};
enum {
    MD_TRIGGER_MODE_HOLD,
    MD_TRIGGER_MODE_TOGGLE
};

typedef struct {
    uint32_t width, height; /* both 0 suits the desktop */
} md_setting_size;

/* A line such as `bind.keys.reload = R, Q`. Its text means nothing here. */
typedef struct {
    char action[48]; /* "keys.reload" */
    char text[208];  /* "R, Q"; may be empty */
    uint32_t line;   /* where it was read, or 0 */
} md_binding_text;

/* Plain data: copy it freely. A float is a share, where 1 is 100%. */
typedef struct {
    uint32_t window_mode; /* MD_WINDOW_MODE_ */
    md_setting_size size;
    bool vsync;
    uint32_t quality; /* MD_SETTING_QUALITY_ */
    float interface_scale;

    float master_volume, effects_volume, music_volume;

    float shake, flashes, camera_lead;
    uint32_t gore; /* MD_SETTING_GORE_ */
    bool colour_blind;

    uint32_t trigger; /* MD_TRIGGER_MODE_ */
    bool swap_needs_key;
    float inner_dead_zone, outer_dead_zone; /* shares of a stick's travel, from centre and rim */
    float aim_assist, rumble;

    bool unlock_all;
    uint32_t replay_space; /* MD_REPLAY_SPACE_ */
    char name[MD_NAME_SIZE];
    char word_list[MD_SETTING_TEXT_SIZE]; /* a path; empty for the mode's own words */
    char mods[MD_SETTING_TEXT_SIZE];      /* the ids of those that are on, with commas between */
    char address[260], port[6];

    md_binding_text bindings[MD_MAX_BINDINGS]; /* an action that has none keeps its default */
    uint32_t binding_count;
} md_settings;

/* What `replay_space` allows. */
uint64_t md_settings_replay_bytes(const md_settings *settings);

typedef enum {
    MD_SETTING_SWITCH,  /* bool */
    MD_SETTING_CHOICE,  /* uint32_t, an index into `choices` */
    MD_SETTING_PERCENT, /* float */
    MD_SETTING_SIZE,    /* md_setting_size */
    MD_SETTING_TEXT     /* char[high + 1] */
} md_setting_type;

typedef enum {
    MD_SETTINGS_VIDEO,
    MD_SETTINGS_SOUND,
    MD_SETTINGS_COMFORT,
    MD_SETTINGS_CONTROLS,
    MD_SETTINGS_GAME,
    MD_SETTINGS_MODS, /* this and the next have screens of their own */
    MD_SETTINGS_ONLINE,
    MD_SETTING_GROUP_COUNT
} md_setting_group;

typedef struct {
    const char *word;  /* in the file */
    const char *label; /* on screen */
} md_setting_choice;

typedef struct {
    const char *name; /* in the file */
    md_setting_type type;
    md_setting_group group;
    size_t offset;       /* in md_settings */
    const char *initial; /* the default, as the file spells it */
    const char *label, *help;
    /* A switch or a choice: 0 to the last index, by 1. A percentage: whole percent. A size: pixels
     * of a side. A text: `high` bytes at most. */
    int32_t low, high, step;
    const md_setting_choice *choices; /* of a switch or a choice */
} md_setting;

/* In the order of their groups. */
extern const md_setting md_setting_table[];
extern const uint32_t md_setting_count;
extern const char *const md_setting_group_labels[MD_SETTING_GROUP_COUNT];

/* Null if there is none of that name. */
const md_setting *md_setting_named(const char *name);
void md_settings_reset(md_settings *settings);

/* A switch, a choice or a percentage as a number from `low` to `high`. Setting one clamps it. */
int32_t md_setting_get(const md_settings *settings, const md_setting *row);
void md_setting_set(md_settings *settings, const md_setting *row, int32_t value);
/* Any value, as the file spells it. */
void md_setting_print(const md_settings *settings, const md_setting *row, char *text, size_t size);
/* False, with nothing changed and an error that has a fix, if `text` is no value of that row. */
bool md_setting_parse(md_settings *settings, const md_setting *row, const char *text,
                      md_origin origin, md_errors *errors);

/* Null if that action has no line. */
const md_binding_text *md_settings_binding(const md_settings *settings, const char *action);
/* A null `text` removes the line. False, with nothing changed, if it does not fit. */
bool md_settings_bind(md_settings *settings, const char *action, const char *text);

bool md_settings_mod_is_on(const md_settings *settings, const char *id);
/* False, with nothing changed, if the list is full. */
bool md_settings_switch_mod(md_settings *settings, const char *id, bool on);

typedef struct {
    md_path path;
    md_settings known; /* as last loaded or saved */
} md_settings_file;

/* Reads the file at `path`, or the user's if that is null. Always fills `settings`: what is missing
 * or bad has its default. Each bad line, or a file that cannot be read, adds to `errors`. */
void md_settings_load(md_settings_file *file, const char *path, md_settings *settings,
                      md_errors *errors);
/* Writes what has changed since the last load or save into the file as it is now, so that comments,
 * bad lines, and changes by an editor or another copy of the game all stay. With no file yet, it
 * writes one that explains every option. Otherwise it is free if nothing has changed.
 * False, with an entry in `errors`, if it could not: the file is intact, and the next call tries
 * those changes again. */
bool md_settings_save(md_settings_file *file, const md_settings *settings, md_errors *errors);

#endif
