/* Everything that a world remembers from one tick to the next. None of it holds a pointer.
 * Timers count ticks, in floats, so that whole ticks are exact and slow motion can take parts.
 *
 * A new value goes in hash.c and in the checks of sim/checks too, and tests/sim/test_state.c fails
 * until it does. */
#ifndef MD_SIM_STATE_H
#define MD_SIM_STATE_H

#include "core/random.h"
#include "sim/view.h"

/* Snapshots go to strangers, and padding could carry whatever was on the stack. So each gap is a
 * member called `unused`, which is always zero. */
#pragma GCC diagnostic push
#pragma GCC diagnostic warning "-Wpadded"

/* Two small numbers in a word, x above y, each counting steps of some part of a unit. */
typedef uint32_t md_short_vec;
#define MD_KNOCK_STEPS 64.0f
#define MD_POST_STEPS 8.0f

/* Rounds toward zero, and saturates. */
static inline md_short_vec md_shorten(md_vec v, float steps)
{
    int32_t x = (int32_t)md_clamp(v.x * steps, -INT16_MAX, INT16_MAX);
    int32_t y = (int32_t)md_clamp(v.y * steps, -INT16_MAX, INT16_MAX);
    return (uint32_t)x << 16 | ((uint32_t)y & UINT16_MAX);
}

static inline md_vec md_lengthen(md_short_vec v, float steps)
{
    return (md_vec){(float)(int16_t)(v >> 16) / steps, (float)(int16_t)v / steps};
}

/* What a body's neighbours did to it when they were last summed, in one word: a signed push along
 * each axis, above the share of its walk that their overlap brakes. */
typedef uint32_t md_shove;
#define MD_SHOVE_X_SHIFT 20
#define MD_SHOVE_Y_SHIFT 8
#define MD_SHOVE_AXIS 0xfff
#define MD_SHOVE_STEPS 127.0f /* to a unit, so that the longest push of 16 fits */
#define MD_SHOVE_BRAKE 0xff

/* What the crowd loop reads of every body in every tick, as one array a field. A body's row
 * changes as the arrays are sorted and compacted; only the players keep theirs. */
#define MD_COLUMNS(X)                                                                     \
    X(md_body_id, id)                                                                     \
    X(float, x)                                                                           \
    X(float, y)                                                                           \
    X(float, z)                                                                           \
    X(float, heading_x)                                                                   \
    X(float, heading_y)                                                                   \
    X(float, point_x) /* the target point */                                              \
    X(float, point_y)                                                                     \
    X(md_short_vec, knock) /* knock-back still to travel */                               \
    X(md_shove, shove)                                                                    \
    X(float, gait)                                                                        \
    X(float, bite_timer)                                                                  \
    X(float, cooldown) /* of its ranged attack */                                         \
    X(float, pause)    /* until its hold, or its run between stops, ends */               \
    X(md_body_id, target)                                                                 \
    X(md_body_id, link)                                                                   \
    X(md_short_vec, post) /* from its link */                                             \
    X(md_ref, creature)                                                                   \
    X(uint8_t, steering)                                                                  \
    X(uint8_t, flank)  /* its flank angle, in MD_FLANK_ANGLES to a turn */                \
    X(uint8_t, liquid) /* that it stands in */                                            \
    X(uint8_t, flash)  /* ticks left of its hit flash */                                  \
    X(uint32_t, marks)                                                                    \
    /* Its base values folded with its statuses, as are MD_DERIVED_MARKS: see stats.h. */ \
    X(float, radius)                                                                      \
    X(float, pace)                                                                        \
    X(md_ref, type)                                                                       \
    X(uint8_t, side)

/* With the last tick's movement. That is for the view, and like the events it is not remembered. */
#define MD_ALL_COLUMNS(X) \
    MD_COLUMNS(X)         \
    X(float, step_x)      \
    X(float, step_y)

typedef struct {
#define X(type, name) type *name;
    MD_ALL_COLUMNS(X)
#undef X
} md_columns;

#define MD_FLANK_ANGLES 20

enum {
    MD_MARK_PINNED = 1 << 0,
    MD_MARK_ANCHORED = 1 << 1, /* nothing pushes it */
    MD_MARK_WEIGHTLESS = 1 << 2,
    MD_MARK_DISARMED = 1 << 3,
    MD_MARK_BITES = 1 << 4,
    MD_MARK_SHOOTS = 1 << 5,
    MD_MARK_FLEES = 1 << 6,
    MD_MARK_TRAVELS = 1 << 22, /* it wears a journey */
    MD_DERIVED_MARKS = ((1 << 7) - 1) | MD_MARK_TRAVELS,

    MD_MARK_DEAD = 1 << 7, /* the death latch; also an empty player slot */
    MD_MARK_PROP = 1 << 8,
    MD_MARK_DARTS = 1 << 9,      /* it has a stop-and-go timer */
    MD_MARK_NEW = 1 << 10,       /* it must look for a target, whether or not it is its turn */
    MD_MARK_OUTSIDE = 1 << 11,   /* it has not walked into the world yet */
    MD_MARK_UNSETTLED = 1 << 12, /* its height may have to change */
    MD_MARK_POSTED = 1 << 13,    /* its target point for this tick is already set */
    MD_MARK_FORCED = 1 << 14,
    MD_MARK_CLOSE = 1 << 15,   /* its target may be within reach of a bite */
    MD_MARK_GRUDGE = 1 << 16,  /* its target is one */
    MD_MARK_DETOUR = 1 << 17,  /* its target point stays until it next looks for a target */
    MD_MARK_WAITING = 1 << 18, /* it can neither see nor reach its target */
    MD_MARK_ERRAND = 1 << 19,  /* its kit names one */
    MD_MARK_BUMPED = 1 << 20,  /* into a wall, since it last looked */
    MD_MARK_BREEDS = 1 << 21,  /* it has a spawn slot */
    MD_MARK_ASLEEP = 1 << 23,
    MD_ALL_MARKS = (1 << 24) - 1
};

/* The rest of a body, in its slot. These are base values, which no status overwrites. */
typedef struct {
    md_body_id id; /* that of its last occupant while the slot is free */
    uint32_t row;  /* or MD_FREE_SLOT with the next free slot */
    float health, max_health, size, speed, bite, reward;

    uint32_t tint;
    md_body_id attacker; /* the latest; once it is dead, its killer */

    uint32_t statuses; /* the first of its list, or 0 */
    uint32_t kit;      /* its entry in that table, or 0 */
} md_body;

#define MD_FREE_SLOT 0x80000000u

typedef struct {
    md_ref weapon;
    bool fresh; /* nobody has held it */
    uint8_t unused;
    float rounds, heat, cooldown;
    float reload_left, reload_total; /* the total is 0 unless it is reloading */
} md_gun;

/* What only some bodies need: a spawn slot, armour, an errand, a fall or a creature's gun. */
typedef struct {
    md_body_id owner;
    md_ref armour;
    uint16_t unused;
    float armour_points;
    float spawn_timer;
    uint32_t spawned;
    uint32_t errand; /* the serial of an item */
    float fall;      /* downward speed */
    md_gun gun;
} md_kit;

/* Lists of instances are sorted by definition, so the order of application leaves no trace. */
typedef struct {
    md_ref def;
    uint8_t faction; /* that wears it, for one in the world's list */
    bool ended;      /* it is in no wearer's list */
    uint32_t next;
    md_body_id wearer, source;
    md_cause cause; /* of what it does: the weapon or perk that gave it, else itself */
    float strength;
    float left, total; /* ticks, or MD_FOREVER */
    float elapsed;     /* ticks for which its damage is still owed */
    float memory[MD_MAX_MEMORY];
    float timers[MD_MAX_TIMERS];
} md_status;

#define MD_FOREVER (-1.0f)

/* Code points, with their case folded. */
typedef struct {
    uint32_t items[MD_LONGEST_NAME];
    uint32_t count;
} md_letters;

/* What a creature is called. Once that has been typed it is empty, until `rest` is over. */
typedef struct {
    md_body_id body;
    uint32_t words[MD_MAX_NAME_WORDS], word_count; /* places in the run's list */
    md_letters letters;
    float rest;
} md_name;

typedef struct {
    md_letters typed;
    md_body_id victim;     /* whose name was finished in this tick */
    uint32_t right, wrong; /* letters */
    uint32_t busy;         /* ticks in which there was a name to type */
} md_typist;

typedef struct {
    bool joined;
    bool reviving; /* gets up at the end of the tick */
    uint8_t buttons;
    uint8_t hand; /* the gun slot in use */
    uint8_t offer_count;
    uint8_t unused[3];
    md_vec aim;
    uint32_t still; /* ticks */
    uint32_t shots, picks;
    md_cause killed_by;
    float rescued;  /* ticks of help that they have had while fallen */
    md_vec footing; /* where they last stood out of harm, in a mode with rescues */
    md_typist typist;
    uint16_t at_door, on_fixture; /* in the last tick */
    md_gun guns[MD_MAX_GUNS];
    md_gun lent; /* in hand while it has a weapon */
    float grenade_cooldown;
    md_pack_view pack[MD_MAX_PACK];
    md_ref keys[MD_MAX_KEYS];
    float reserves[MD_MAX_AMMO_CLASSES + 1];
    md_ref offer[MD_MAX_OFFER];
    uint8_t perks[MD_MAX_PERKS + 1]; /* times picked */
} md_player;

/* What the body of a player who has left comes back with. Their md_player keeps the rest. It is
 * blank unless they are away. */
typedef struct {
    float health, max_health;
    md_ref armour;
    uint16_t unused;
    float armour_points;
    uint32_t statuses; /* the first of a list that nobody wears, or 0 */
} md_absence;

static inline bool md_is_away(const md_absence *absence)
{
    return absence->max_health > 0.0f;
}

#define MD_SHOT_MEMORY 4

typedef struct {
    uint32_t serial;
    md_ref def;
    uint8_t side;
    bool spent;
    md_cause cause;
    md_body_id owner, target;
    md_body_id spared[MD_SHOT_MEMORY]; /* those it passed through last, the latest first */
    md_vec position, step, origin, direction;
    md_vec aim; /* where a homing shot looks for its first target */
    float speed, pierce, age;
    uint32_t depth;
} md_shot;

typedef struct {
    uint32_t serial;
    md_ref def;
    md_ref ammo; /* the class of `amount`, if that is rounds */
    bool gone;
    bool placed;  /* by the level */
    bool hidden;  /* until it respawns, after `left` */
    bool started; /* part of it has been taken, and with that its statuses and rules */
    md_ref placed_weapon;
    uint16_t unused;
    md_body_id dropper; /* until they have been apart */
    md_gun gun;
    md_vec position;
    float z, fall;
    float amount;
    float age, left; /* ticks; `left` may be MD_FOREVER */
    float seconds;   /* of its statuses, if not their own */
} md_item;

/* A door, lift, switch or trigger. */
typedef struct {
    float openness, step;
    float timer; /* of its wait at an end */
    bool opening, spent, visited, pressed;
    bool stopped; /* a lift, wherever it was */
    uint8_t unused[3];
} md_fixture;

/* One of the level's objectives. */
typedef struct {
    md_goal_state state;
    float elapsed, held; /* ticks since it began, and those with a player in its area */
    uint32_t tally;      /* deaths or pickups */
    uint32_t most;       /* that there has been of what it needs */
} md_goal;

typedef struct {
    md_goal goals[MD_MAX_GOALS];
    uint32_t stage;
    uint32_t leader;  /* the player who last moved it on */
    uint32_t enemies; /* that are awake */
    uint32_t secrets; /* found */
    md_failure failure;
    uint32_t failed;          /* the objective's number, from 1 */
    md_ref keys[MD_MAX_KEYS]; /* the ring that all share, in a mode where they do */
} md_mission_state;

/* A loss of health on its way to the damage door. */
typedef struct {
    md_body_id victim, source;
    float amount;
    md_ref type;
    md_cause cause;
    md_hit_flags flags;
    bool direct; /* a projectile, at `point` */
    bool steady; /* from a status: no dodge, shield, flash, event or trigger */
    uint8_t unused[3];
    md_vec point, direction;
    float push;
} md_hit;

typedef struct {
    uint32_t tick;
    float time_scale;
    uint64_t clock; /* world time, in MD_CLOCK_UNITS to a tick */
    md_vec size;
    md_rng rng; /* drawn from only in orders that no array's order can change (T3) */
    uint32_t xp, level, level_xp, kills, spawned, alive;
    uint32_t serials; /* given to shots and items */
    md_cause overrun;
    md_outcome ended;     /* by a rule */
    bool stances_changed; /* in this tick */
    uint8_t unused[3];

    /* How much of each table is in use. */
    uint32_t rows, slots, kits, statuses, status_kinds, templates, shots, items, fixtures, tallies,
        names, dying, postponed;

    uint32_t first_free_slot, last_free_slot; /* a queue, so that generations wear evenly */
    uint32_t free_status, ended_status;       /* lists; the ended are freed at the tick's end */
    uint32_t world_statuses;                  /* the list that the world and factions wear */
    uint32_t creature_statuses, changing_statuses; /* counts: see statuses.c and stats.c */

    uint32_t hostile[MD_MAX_FACTIONS + 1], friendly[MD_MAX_FACTIONS + 1]; /* a bit a faction */
    float variables[MD_MAX_VARIABLES + 1];
    md_mission_state mission;
    md_player players[MD_MAX_PLAYERS];
    md_absence absences[MD_MAX_PLAYERS];
} md_state;

#pragma GCC diagnostic pop
/* An md_tally has a gap, but is only ever written a member at a time. */
_Static_assert(sizeof(md_pack_view) == 4, "it has no gap either");

#define MD_CLOCK_UNITS 65536

#endif
