/* The definitions of places. Their schema is in schema_levels.c. */
#ifndef MD_DEFS_LEVELS_H
#define MD_DEFS_LEVELS_H

#include "defs/looks.h"
#include "defs/missions.h"
#include "defs/rules.h"
#include "defs/sounds.h"

#define MD_CELL 40.0f /* the side of a map's cell, in units */

/* Limits that loading enforces. */
#define MD_MAX_MAP_SIDE 1024 /* cells */
#define MD_MAX_MAP_BYTES (1 << 20)
#define MD_MAX_SIGNS 255
#define MD_MAX_LIQUIDS 255
#define MD_MAX_FIXTURES 1024 /* separate patches of areas in one level */
#define MD_MAX_PLACED_ITEMS 2048

typedef struct {
    const char *id, *name;
    float speed;
    md_steady_damage damage;
    md_ref status, sound;
    md_liquid_look look;
} md_liquid_def;

typedef struct {
    const char *id;
    bool wall;
    float floor;
    md_ref liquid;
    md_tile_look look;
} md_tile_def;

typedef enum {
    MD_AREA_PLAIN,
    MD_AREA_DOOR,
    MD_AREA_LIFT,
    MD_AREA_KIND_COUNT
} md_area_kind;

typedef struct {
    const char *id, *name;
    md_area_kind kind;
    bool automatic, once, secret;
    md_ref key;
    float height, seconds, wait;
    md_actions on[MD_TRIGGER_COUNT];
    md_ref sound;
    md_area_look look;
} md_area_def;

typedef struct {
    const char *sign;
    md_ref tile; /* loading fills in the first entry's */
    md_ref area, creature, item, weapon;
    float heading;
    bool start, awake;
} md_legend_entry;

typedef struct {
    float sight, hearing; /* both 0 if nothing sleeps */
} md_sleep_def;

typedef struct {
    const char *id, *name, *text;
    md_ref mode;
    const char *map;
    MD_LIST(md_legend_entry) legend;
    bool repeats;
    md_refs statuses;
    MD_LIST(md_goal_def) objectives;
    md_start_kit kit;
    md_sleep_def sleep;
    float par;
    md_unlocks unlocks;
    md_actions on[MD_TRIGGER_COUNT];
    md_level_look look;
    md_mode_sounds sounds;
    /* Derived from `map`. Row 0 of the table has no cells. */
    uint32_t width, height;
    const uint8_t *cells; /* row by row: an index into `legend` */
} md_level_def;

#endif
