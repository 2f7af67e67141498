/* The one vocabulary of behaviour: triggers, selectors, actions and stats.
 * Their names and help are in schema_rules.c and schema_statuses.c. */
#ifndef MD_DEFS_RULES_H
#define MD_DEFS_RULES_H

#include "defs/formula.h"

typedef enum {
    MD_ON_START,
    MD_ON_FINISH,
    MD_ON_PICK,
    MD_ON_TICK,
    MD_ON_FIRE,
    MD_ON_RELOAD,
    MD_ON_HIT,
    MD_ON_HURT,
    MD_ON_BITE,
    MD_ON_BITTEN,
    MD_ON_KILL,
    MD_ON_DEATH,
    MD_ON_PICKUP,
    MD_ON_LEVEL,
    MD_ON_ENTER,
    MD_ON_PRESS,
    MD_TRIGGER_COUNT
} md_trigger;

typedef enum {
    /* One that the rule already knows. */
    MD_WHO_IT,
    MD_WHO_SELF,
    MD_WHO_OTHER,
    MD_WHO_ATTACKER,
    MD_WHO_VICTIM,
    MD_WHO_SOURCE,
    MD_WHO_WORLD,
    MD_WHO_NOBODY,
    /* A search. */
    MD_WHO_PLAYERS,
    MD_WHO_FALLEN,
    MD_WHO_CREATURES,
    MD_WHO_ENEMIES,
    MD_WHO_TARGETS,
    MD_WHO_BODIES,
    MD_WHO_ITEMS,
    MD_WHO_COUNT
} md_who;

typedef enum {
    MD_AT_HERE,
    MD_AT_SELF,
    MD_AT_OTHER,
    MD_AT_IT,
    MD_AT_AIM,
    MD_AT_ORIGIN,
    MD_AT_EDGE,
    MD_PLACE_COUNT
} md_place;

typedef enum {
    MD_PICK_ALL,
    MD_PICK_NEAREST,
    MD_PICK_RANDOM,
    MD_PICK_COUNT
} md_pick;

typedef struct {
    md_who who;
    md_place at;
    md_pick pick;
    md_ref faction;
    md_formula x, y, radius;
    md_formula where;
} md_selector;

typedef enum {
    MD_DO_DAMAGE,
    MD_DO_HEAL,
    MD_DO_REVIVE,
    MD_DO_PUSH,
    MD_DO_GRANT,
    MD_DO_REVOKE,
    MD_DO_FIRE,
    MD_DO_BLAST,
    MD_DO_SPAWN,
    MD_DO_DROP,
    MD_DO_COLLECT,
    MD_DO_EQUIP,
    MD_DO_REFILL,
    MD_DO_EXPERIENCE,
    MD_DO_LEVEL_UP,
    MD_DO_SET,
    MD_DO_STANCE,
    MD_DO_OPERATE,
    MD_DO_WAKE,
    MD_DO_END_LEVEL,
    MD_DO_SHOW,
    MD_DO_GROUP,
    MD_DO_CHOOSE,
    MD_VERB_COUNT
} md_verb;

typedef enum {
    MD_STANCE_NEUTRAL,
    MD_STANCE_HOSTILE,
    MD_STANCE_FRIENDLY,
    MD_STANCE_COUNT
} md_stance;

typedef enum {
    MD_OPERATE_OPEN,
    MD_OPERATE_CLOSE,
    MD_OPERATE_TOGGLE,
    MD_OPERATE_STOP,
    MD_OPERATION_COUNT
} md_operation;

typedef enum {
    MD_POSSESSION_NONE,
    MD_POSSESSION_GUN,
    MD_POSSESSION_KEYS,
    MD_POSSESSION_PACK,
    MD_POSSESSION_COUNT
} md_possession;

/* What a loss of health skips. */
typedef struct {
    bool no_dodge, no_armour, no_experience, no_drop, pure;
} md_hit_flags;

typedef struct md_action md_action;
typedef MD_LIST(md_action) md_actions;

/* Each verb uses the fields that the schema lists for it; the rest are zero. */
struct md_action {
    md_verb verb;
    md_formula when, weight;
    md_selector to;
    md_place at;
    md_formula x, y;
    md_formula amount, count, radius, seconds, angle, arc, spread, falloff, push;
    md_ref ref;     /* the status, projectile, creature, item or variable that it names */
    md_ref weapon;  /* for equip and drop */
    md_ref type;    /* of damage */
    md_ref effect;  /* presentation */
    int32_t memory; /* a cell of the status's memory, or -1 */
    md_ref area;    /* as a place, or to operate */
    md_ref toward;  /* the second faction of a stance */
    md_stance stance;
    md_operation operation;
    md_possession possession;
    bool won;
    md_hit_flags flags;
    md_actions actions, otherwise;
};

typedef struct {
    md_formula seconds, first;
    md_actions actions;
} md_timer;

typedef struct {
    md_formula per_second;
    md_ref type;
} md_steady_damage;

typedef struct {
    const char *text;
    md_formula done, goal, x, y;
    float radius;
    md_ref creature, item, area;
} md_objective_def;

typedef struct {
    md_ref area;
    float follow, leash;
    bool fights;
} md_journey_def;

static inline bool md_is_journey(const md_journey_def *journey)
{
    return journey->area || journey->follow > 0.0f;
}

/* How the values that several statuses give to one stat are combined (S6). */
typedef enum {
    MD_FOLD_PRODUCT,
    MD_FOLD_SUM,
    MD_FOLD_HIGHEST,
    MD_FOLD_FLAG
} md_fold;

typedef enum {
    MD_STAT_SPEED,
    MD_STAT_SIZE,
    MD_STAT_PINNED,
    MD_STAT_WEIGHTLESS,
    MD_STAT_DISARMED,
    MD_STAT_MELEE_ONLY,
    MD_STAT_FLEES,
    MD_STAT_BITE,
    MD_STAT_DAMAGE_DEALT,
    MD_STAT_DAMAGE_TAKEN,
    MD_STAT_DODGE,
    MD_STAT_SHIELDED,
    MD_STAT_KNOCK_BACK,
    MD_STAT_INTERVAL,
    MD_STAT_RELOAD_TIME,
    MD_STAT_RELOAD_RATE,
    MD_STAT_FIRE_RELOADING,
    MD_STAT_CLIP,
    MD_STAT_CLIP_EXTRA,
    MD_STAT_GUNS_EXTRA,
    MD_STAT_AMMO_USE,
    MD_STAT_HEAT,
    MD_STAT_SHOT_SPEED,
    MD_STAT_KILL_REWARD,
    MD_STAT_KILL_PAYMENTS,
    MD_STAT_KILL_EXTRA,
    MD_STAT_POWERUP_TIME,
    MD_STAT_OFFER_EXTRA,
    MD_STAT_TIME_SCALE,
    MD_STAT_COUNT
} md_stat;

typedef struct {
    md_fold fold;
    float low, high; /* of each value given, and of the result */
} md_stat_info;

extern const md_stat_info md_stat_infos[MD_STAT_COUNT];

#endif
