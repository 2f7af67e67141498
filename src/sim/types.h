/* What crosses the simulation's border: ids, inputs and events. */
#ifndef MD_SIM_TYPES_H
#define MD_SIM_TYPES_H

#include "core/maths.h"
#include "defs/defs.h"

#define MD_TICK_SECONDS (1.0f / MD_TICK_RATE)

/* Names a body: its slot above its generation, so ids sort by slot. Player N has slot N. Zero names
 * nobody, and an id goes stale when its body is removed. */
typedef uint32_t md_body_id;
#define MD_GENERATION_BITS 11

static inline uint32_t md_slot_of(md_body_id id)
{
    return id >> MD_GENERATION_BITS;
}

static inline bool md_is_player(md_body_id id)
{
    return id != 0 && md_slot_of(id) < MD_MAX_PLAYERS;
}

/* A cell of the map. */
typedef struct {
    int32_t column, line;
} md_spot;

static inline md_vec md_spot_middle(md_spot spot)
{
    return md_scale((md_vec){(float)spot.column + 0.5f, (float)spot.line + 0.5f}, MD_CELL);
}

#define MD_AXIS_FULL 127

enum {
    MD_BUTTON_FIRE = 1,
    MD_BUTTON_RELOAD = 2,
    MD_BUTTON_GRENADE = 4,
    MD_BUTTON_USE = 8,     /* presses the nearest switch, when it goes down */
    MD_BUTTON_CHOOSY = 16, /* no gun replaces the one in hand unless MD_BUTTON_USE is held too */
    MD_ALL_BUTTONS = 31
};

/* Arguments of MD_COMMAND_LETTER that take back the last letter, and all of them. */
#define MD_LETTER_ERASE 8
#define MD_LETTER_CLEAR 21

typedef enum {
    MD_COMMAND_NONE,
    MD_COMMAND_PICK_PERK,  /* the card, from 0 */
    MD_COMMAND_USE_PACK,   /* the place in the pack, from 0 */
    MD_COMMAND_SWITCH_GUN, /* the gun slot, from 0 */
    MD_COMMAND_LETTER,     /* a Unicode code point */
    MD_COMMAND_JOIN,
    MD_COMMAND_LEAVE,
    MD_COMMAND_DROP_GUN /* the one in hand */
} md_command;

/* One player's input for one tick (T5). Any bit pattern is safe: what makes no sense is ignored. */
typedef struct {
    int8_t move_x, move_y; /* -MD_AXIS_FULL to MD_AXIS_FULL */
    uint8_t buttons;       /* those held */
    uint8_t command;       /* md_command */
    int32_t argument;
    int32_t aim_x, aim_y; /* a point in the world */
} md_input;

/* The definition behind something that happened. */
typedef struct {
    uint16_t kind; /* md_kind */
    md_ref ref;
} md_cause;

/* After each kind: what `subject`, `other`, `ref` and `amount` are, where it has them. */
typedef enum {
    MD_EVENT_SPAWN,    /* the body; -; its template */
    MD_EVENT_FIRE,     /* the shooter; -; the projectile. `cause` is the weapon or template */
    MD_EVENT_RELOAD,   /* the player; -; the weapon; seconds */
    MD_EVENT_RELOADED, /* the player; -; the weapon */
    MD_EVENT_IMPACT,   /* the body hit; the shooter; the projectile; how far it flew */
    MD_EVENT_HURT,     /* the victim; the attacker; its body type; health lost */
    MD_EVENT_BITE,     /* the biter; the victim; the biter's body type */
    MD_EVENT_BLOCK,    /* who dodged or was shielded; the attacker */
    MD_EVENT_HEAL,     /* the body; -; -; health gained */
    MD_EVENT_DEATH,    /* the body; the killer; its body type; experience paid. It asks for
                          blood, a corpse, a burst and a sound from the death bank (K5) */
    MD_EVENT_EFFECT,   /* whose rule it was; -; the effect; its radius or 0 */
    MD_EVENT_DROP,     /* the item's serial; -; the item */
    MD_EVENT_PICKUP,   /* the taker; the item's serial; the item. `cause` is its weapon, if any */
    MD_EVENT_STATUS_START, /* the wearer, or 0 for the world; the source; the status; seconds */
    MD_EVENT_STATUS_END,   /* the wearer, or 0 for the world; -; the status */
    MD_EVENT_LEVEL,        /* -; -; -; the new level */
    MD_EVENT_PERK,         /* the player; -; the perk */
    MD_EVENT_WALL_IMPACT,  /* the shot's serial; the shooter; the projectile; how far it flew */
    MD_EVENT_SPLASH,       /* the body that stepped in; -; the liquid */
    MD_EVENT_OPERATE,      /* the fixture that starts to move; -; its area; 1 if opening, else 0 */
    MD_EVENT_PRESS,        /* the player; the fixture; its area */
    MD_EVENT_LOCKED,       /* the player who tried without the key; the fixture; the key */
    MD_EVENT_USE,          /* the player; -; the item taken from the pack */
    MD_EVENT_OBJECTIVE, /* its number in the level, from 1; -; the level; its new md_goal_state */
    MD_EVENT_SECRET,    /* the player who found it; the fixture; its area; how many are found */
    MD_EVENT_OVERRUN,   /* once in a run: rules from `cause` went over the tick's budget */
    MD_EVENT_KIND_COUNT
} md_event_kind;

enum {
    MD_EVENT_WEAK_SPOT = 1, /* a hurt that found one */
    MD_EVENT_DIRECT = 2,    /* a hurt from a projectile */
    MD_EVENT_ARMOURED = 4   /* a hurt that armour softened */
};

/* Something to see or hear (T4). The steady damage of a status makes no event. */
typedef struct {
    uint32_t tick;
    uint8_t kind; /* md_event_kind */
    uint8_t flags;
    md_ref ref;
    uint32_t subject, other;
    md_cause cause;
    md_vec position;
    md_vec direction; /* of the shot or blow: a unit vector, or zero */
    float amount;
    /* Of the subject, if that is a body, which may be gone by the time the event is read. */
    md_ref creature;
    md_vec heading;
    float size, z;
    uint32_t tint;
} md_event;

typedef struct {
    const md_event *items;
    uint32_t count;
    uint32_t lost; /* did not fit */
} md_events;

/* "spawn", "fire" and so on. */
const char *md_event_name(md_event_kind kind);
/* The kind of definition that such an event's `ref` names. */
md_kind md_event_ref_kind(md_event_kind kind);

#endif
