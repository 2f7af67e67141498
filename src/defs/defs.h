/* The definitions: everything that mods say about a game, checked and read-only.
 * Each field's unit, range, default and meaning stand once, in the schema (schema_*.c).
 * Fields named `name`, `text`, `tint`, `look` and `sounds` are presentation: no result depends on
 * them. */
#ifndef MD_DEFS_DEFS_H
#define MD_DEFS_DEFS_H

#include "defs/levels.h"
#include "defs/sounds.h"

#define MD_TICK_RATE 60
#define MD_NOMINAL_SIZE 50.0f /* the size at which a body has its type's radius */

/* Limits that loading enforces. */
#define MD_MAX_AMMO_CLASSES 31
#define MD_MAX_FACTIONS 31
#define MD_MAX_SIDES 64
#define MD_MAX_PERKS 511
#define MD_MAX_VARIABLES 255
#define MD_MAX_MEMORY 4
#define MD_MAX_TIMERS 4
#define MD_MAX_STACKS 16
#define MD_MAX_GUNS 12
#define MD_MAX_OFFER 8
#define MD_MAX_PACK 6 /* different powerups */
#define MD_MAX_KEYS 8
#define MD_MAX_PLAYERS 4
#define MD_MAX_NAME_WORDS 6 /* in a name to be typed */
#define MD_LONGEST_NAME 32  /* letters */
#define MD_MAX_CREATURES 2000000

/* Every definition starts with its id. */
typedef struct {
    const char *id, *name;
    bool endless;
    float capacity; /* derived: the largest pool among its weapons */
} md_ammo_def;

typedef struct {
    const char *id, *name;
    float share, max_points;
    md_armour_look look;
} md_armour_def;

typedef struct {
    const char *id, *name;
} md_damage_type_def;

typedef struct {
    const char *id;
    float initial;
} md_variable_def;

typedef struct {
    const char *id, *name;
    md_refs hostile, friendly, forgives;
    bool infighting;
} md_faction_def;

typedef struct {
    float angle, arc, chance, factor;
} md_weak_spot;

typedef struct {
    const char *id, *name;
    float radius, reach, sight, hover, knock_back, grudge;
    bool prop;
    md_ref bite_type;
    md_refs factions, immune, collects;
    md_entries taken;
    MD_LIST(md_weak_spot) weak_spots;
    md_body_look look;
    md_body_sounds sounds;
    uint8_t side; /* derived: its factions, as an index into md_defs.sides */
} md_body_def;

typedef enum {
    MD_STEER_FLANK,
    MD_STEER_TIGHT_FLANK,
    MD_STEER_WIDE_FLANK,
    MD_STEER_CHARGE,
    MD_STEER_THRALL,
    MD_STEER_ESCORT,
    MD_STEER_TETHER,
    MD_STEER_ORBIT,
    MD_STEER_HOLD,
    MD_STEERING_COUNT
} md_steering;

typedef struct {
    md_ref creature;
    int32_t count;
    md_formula x, y;
    bool chain, loop;
} md_followers;

typedef struct {
    md_ref projectile, weapon, sound;
    md_formula interval;
    float min_range, max_range, spread;
    bool aimed;
} md_ranged_def;

typedef struct {
    md_ref creature;
    float first, interval;
    int32_t limit;
} md_spawner_def;

typedef struct {
    int32_t count;
    float above_size, shrink, health_share, speed_gain, bite_share, reward_share;
} md_split_def;

typedef struct {
    md_formula run, stop;
} md_stop_and_go_def;

typedef struct {
    md_formula red, green, blue, alpha;
} md_tint_def;

/* A spawn template. */
typedef struct {
    const char *id, *name;
    md_ref body, armour;
    md_formula size, health, speed, bite, reward;
    float turn_rate;
    md_steering steering;
    float hold, orbit_angle, orbit_radius;
    md_stop_and_go_def stop_and_go;
    md_ranged_def ranged;
    md_spawner_def spawner;
    md_split_def split;
    MD_LIST(md_followers) followers;
    md_actions drops;
    md_actions on[MD_TRIGGER_COUNT];
    md_tint_def tint;
    md_creature_look look;
} md_creature_def;

typedef struct {
    const char *id;
    float speed, acceleration, max_speed, homing, radius, seconds, pierce, push;
    md_formula damage;
    md_ref type;
    bool ghost, lobbed;
    md_actions on[MD_TRIGGER_COUNT];
    md_ref wall_sound, perk_sound;
    md_projectile_look look;
} md_projectile_def;

typedef struct {
    const char *id, *name, *text;
    md_ref ammo, projectile;
    int32_t clip, pool, pellets;
    float interval, reload, cost, arc, spread, heat;
    md_formula pellet_speed;
    bool locked, secret;
    md_actions on[MD_TRIGGER_COUNT];
    md_ref fire_sound, reload_sound;
    md_weapon_look look;
} md_weapon_def;

typedef enum {
    MD_AFFECTS_ALL,
    MD_AFFECTS_PLAYERS,
    MD_AFFECTS_CREATURES,
    MD_AFFECTS_ENEMIES,
    MD_AFFECTS_COUNT
} md_affects;

/* Perks and modes are statuses with more fields. The status table holds a copy of each, under the
 * same id, so whatever can name a status can name them. */
typedef struct {
    const char *id, *name;
    float seconds;
    int32_t stacks, priority;
    md_affects affects;
    md_entries stats, dealt, taken;
    md_steady_damage damage;
    md_ref body, lends, projectile;
    md_refs factions, immune, doused_by;
    md_texts memory;
    md_actions on[MD_TRIGGER_COUNT];
    MD_LIST(md_timer) every;
    md_objective_def objective;
    md_journey_def journey;
    md_status_look look;
    /* Derived. */
    md_kind owner_kind; /* MD_KIND_STATUS, or the kind that it is a copy from */
    md_ref owner;       /* its row in that kind */
    uint64_t stat_mask; /* a bit for each key of `stats` */
    uint8_t side;       /* for `factions`, if that is not empty */
} md_status_def;

typedef struct {
    md_status_def status;
    const char *text;
    md_refs requires;
    md_formula weight;
    bool repeatable, locked;
    md_ref worn; /* derived: its row in the status table */
} md_perk_def;

typedef enum {
    MD_ITEM_HEALTH,
    MD_ITEM_ARMOUR,
    MD_ITEM_AMMO,
    MD_ITEM_WEAPON,
    MD_ITEM_KEY,
    MD_ITEM_POWERUP,
    MD_ITEM_KIND_COUNT
} md_item_kind;

typedef enum {
    MD_OVERFLOW_WASTE,
    MD_OVERFLOW_LEAVE,
    MD_OVERFLOW_REFUSE,
    MD_OVERFLOW_COUNT
} md_overflow;

typedef struct {
    const char *id, *name, *text;
    md_item_kind kind;
    float amount, max_health, radius, lifetime, respawn;
    md_overflow overflow;
    md_ref ammo, armour, weapon, sound;
    md_refs statuses, world_statuses;
    md_formula weight;
    int32_t limit, pack;
    md_actions on[MD_TRIGGER_COUNT];
    md_item_look look;
} md_item_def;

typedef struct {
    int32_t creatures, projectiles, player_projectiles, items, keys, statuses, rule_steps;
} md_limits;

/* The constants of the crowd loop. */
typedef struct {
    float flank, tight_flank, wide_flank, flank_range, near, far, tether_slack, turn_speed;
    float orphan_damage, bite_interval, flash;
    float cell, push, max_push, brake, friction, gravity, step, climb;
    int32_t bands;
} md_crowd_def;

typedef struct {
    float min_heat, max_heat, cooling, from_bites, muzzle, reach;
} md_handling_def;

typedef struct {
    float seconds, radius, health, fading;
    md_actions actions;
} md_rescue_def;

typedef struct {
    md_texts words; /* none unless the mode is played by typing */
    md_formula length;
    int32_t longest;
    float rest;
    md_actions hit, miss;
} md_typing_def;

typedef struct {
    md_status_def status;
    const char *text;
    bool hidden;
    md_formula width, height, score, next_level;
    md_ref level, player, weapon, grenade, gun_item, fallback_perk;
    md_refs weapons, without_perks, only_perks;
    int32_t players, guns, offer;
    bool grudges, bottomless, player_friendly_fire, creature_friendly_fire, only_player_kills_pay;
    bool together, shared_keys, all_unlocked;
    md_refs difficulties;
    md_ref difficulty;
    md_actions drops;
    md_limits limits;
    md_crowd_def crowd;
    md_handling_def handling;
    md_rescue_def rescue;
    md_typing_def typing;
    md_mode_look look;
    md_mode_sounds sounds;
    md_ref worn; /* derived: its row in the status table */
} md_mode_def;

typedef struct md_defs {
    /* Each has count[kind] rows, row 0 included. */
    const md_ammo_def *ammo;
    const md_area_def *areas;
    const md_armour_def *armours;
    const md_body_def *bodies;
    const md_chapter_def *chapters;
    const md_creature_def *creatures;
    const md_damage_type_def *damage_types;
    const md_difficulty_def *difficulties;
    const md_faction_def *factions;
    const md_item_def *items;
    const md_level_def *levels;
    const md_liquid_def *liquids;
    const md_mode_def *modes;
    const md_perk_def *perks;
    const md_projectile_def *projectiles;
    const md_status_def *statuses;
    const md_tile_def *tiles;
    const md_variable_def *variables;
    const md_weapon_def *weapons;
    const md_effect_def *effects;
    const md_music_def *music;
    const md_rig_def *rigs;
    const md_sound_def *sounds;
    const md_terrain_def *terrains;
    uint32_t count[MD_KIND_COUNT];

    /* A side is a set of factions that some body type or status names: bit N is faction N.
     * Side 0 is the empty set. */
    uint32_t sides[MD_MAX_SIDES];
    uint32_t side_count;

    md_mod_infos mods; /* that these came from, in the order of loading */

    struct md_arena *arena; /* owns all of the above, and this struct */
    struct md_arena *files; /* but this owns the bytes of each md_file */
} md_defs;

/* 0 if there is none of that id. */
md_ref md_defs_find(const md_defs *defs, md_kind kind, const char *id);
/* "" for row 0. */
const char *md_defs_id(const md_defs *defs, md_kind kind, md_ref ref);
/* The id most like `typed`, or null if the kind has no rows. */
const char *md_defs_nearest(const md_defs *defs, md_kind kind, const char *typed);
/* Accepts null. */
void md_defs_destroy(md_defs *defs);

#endif
