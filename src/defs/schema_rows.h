/* Shorthand for writing the schema's tables. OWNER must name the struct being described; what
 * follows a row's help sets further members of its md_field. */
#ifndef MD_DEFS_SCHEMA_ROWS_H
#define MD_DEFS_SCHEMA_ROWS_H

#include "defs/schema.h"

#define ROW(name_, member, type_, ...)                                                   \
    {                                                                                    \
        .name = (name_), .type = (type_), .offset = offsetof(OWNER, member), __VA_ARGS__ \
    }
#define RANGED(name_, member, type_, low_, high_, initial_, ...)                     \
    ROW(name_, member, type_, .low = (low_), .high = (high_), .initial = (initial_), \
        .help = __VA_ARGS__)

#define NUMBER(member, ...) RANGED(#member, member, MD_FIELD_NUMBER, __VA_ARGS__)
#define WHOLE(member, ...) RANGED(#member, member, MD_FIELD_WHOLE, __VA_ARGS__)
#define FORMULA(member, ...) RANGED(#member, member, MD_FIELD_FORMULA, __VA_ARGS__)
#define BOOL(member, ...) RANGED(#member, member, MD_FIELD_BOOL, 0, 1, __VA_ARGS__)
#define COLOUR(member, ...) RANGED(#member, member, MD_FIELD_COLOUR, 0, 0xffffff, __VA_ARGS__)
#define TEXT(member, ...) ROW(#member, member, MD_FIELD_TEXT, .help = __VA_ARGS__)
#define MOD_FILE(member, ...) ROW(#member, member, MD_FIELD_FILE, .help = __VA_ARGS__)
#define ENUM(member, words_, ...) \
    ROW(#member, member, MD_FIELD_ENUM, .words = (words_), .help = __VA_ARGS__)
#define REF(member, kind_, ...) \
    ROW(#member, member, MD_FIELD_REF, .kind = (kind_), .help = __VA_ARGS__)
#define REFS(member, kind_, ...) REF(member, kind_, __VA_ARGS__, .flags = MD_LISTED)
#define RECORD(member, record_, ...) \
    ROW(#member, member, MD_FIELD_RECORD, .record = &(record_), .help = __VA_ARGS__)
#define ACTIONS(name_, member, ...) \
    ROW(name_, member, MD_FIELD_ACTION, .flags = MD_LISTED, .help = __VA_ARGS__)
#define END          \
    {                \
        .name = NULL \
    }

#define HUGE_AMOUNT 1e9  /* of health, damage or experience */
#define LONGEST_TIME 1e5 /* seconds */
#define WIDEST_WORLD 1e5 /* units */

/* Defined in schema_rules.c. */
extern const md_record md_timer_record, md_status_triggers, md_perk_triggers, md_creature_triggers,
    md_projectile_triggers, md_weapon_triggers, md_item_triggers, md_area_triggers,
    md_level_triggers;
/* In schema_levels.c. */
extern const md_record md_liquid_record, md_tile_record, md_area_record, md_level_record;
/* In schema_missions.c. */
extern const md_record md_goal_record, md_start_kit_record, md_unlocks_record, md_chapter_record,
    md_difficulty_record;
/* In schema_creatures.c, schema_statuses.c and schema_modes.c. */
extern const md_record md_body_record, md_creature_record, md_status_record, md_traits_record,
    md_perk_record, md_mode_record, md_steady_damage_record;
/* In schema_looks*.c. */
extern const md_record md_rig_record, md_terrain_record, md_effect_record, md_body_look_record,
    md_creature_look_record, md_projectile_look_record, md_weapon_look_record,
    md_status_look_record, md_item_look_record, md_mode_look_record;
extern const md_record md_liquid_look_record, md_tile_look_record, md_area_look_record,
    md_level_look_record, md_armour_look_record;
/* In schema_sounds.c. */
extern const md_record md_sound_record, md_body_sounds_record, md_mode_sounds_record;
/* In schema_music.c. */
extern const md_record md_music_record;

#endif
