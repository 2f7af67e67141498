/* The read-only view of a world between ticks: all that a client or a bot may know. */
#ifndef MD_SIM_VIEW_H
#define MD_SIM_VIEW_H

#include "sim/world.h"

typedef enum {
    MD_RUNNING,
    MD_DEAD, /* lost in any way: see md_failure */
    MD_WON
} md_outcome;

/* "running", "dead" and "won", then null. */
extern const char *const md_outcome_names[];

/* Why a run was lost while a player still stood. */
typedef enum {
    MD_FAILURE_NONE,
    MD_FAILURE_WARD, /* too few are left of those to protect or escort */
    MD_FAILURE_ITEM, /* or of the items to collect */
    MD_FAILURE_TIME,
    MD_FAILURE_RULE, /* an objective's `fails`, or `end_level` */
    MD_FAILURE_COUNT
} md_failure;

typedef enum {
    MD_GOAL_PENDING,
    MD_GOAL_ACTIVE,
    MD_GOAL_MET,
    MD_GOAL_FAILED
} md_goal_state;

typedef struct {
    const md_defs *defs;
    md_ref mode;
    md_ref map; /* the level being played, or 0 */
    uint64_t seed;
    uint32_t tick;
    float seconds; /* of world time, which slow motion stretches */
    float time_scale;
    md_vec size; /* the world spans (0, 0) to here */
    md_outcome outcome;
    uint32_t score, xp, level;
    uint32_t level_xp, next_level_xp; /* where this level starts and ends; the end is 0 if never */
    uint32_t kills, spawned, alive;   /* creatures only */
    uint32_t capacity;                /* slots of bodies: every md_slot_of() is below this */
    md_cause overrun;                 /* the first rule to go over a tick's budget, if any has */
    bool own_words;                   /* the set-up brought the words to type */
    md_ref difficulty;                /* 0 in a mode that has none */
    uint32_t secrets_found, secrets;
    md_failure failure;
    uint32_t failed; /* the number of the level's objective that lost the run, from 1; or 0 */
} md_run_view;

typedef struct {
    md_body_id id;         /* 0 for an empty player slot */
    md_ref creature, type; /* its template, and its body type with statuses applied */
    bool alive;            /* false only for players, who stay when dead */
    bool asleep;           /* it has not noticed the players yet */
    bool pinned;
    md_vec position;
    md_vec step; /* how far it moved in the last tick; draw it at position - step * (1 - alpha) */
    md_vec heading;
    float z, radius;
    float size; /* with statuses applied; MD_NOMINAL_SIZE draws its rig as it is */
    float health, max_health;
    float flash;   /* 1 when just hit, fading to 0 */
    float gait;    /* units walked, scaled to the nominal size, modulo MD_GAIT_PERIOD */
    uint32_t tint; /* 0xRRGGBBAA */
    float floor;   /* the height of the ground under it */
    md_ref liquid; /* that it stands in */
    md_ref armour; /* its class */
    float armour_points;
    md_ref weapon;       /* in hand, lent or its own */
    md_body_id attacker; /* the latest */
    /* What a creature is up to. */
    md_body_id target, link;
    md_vec target_point;
    md_steering steering;
    bool forced; /* the target point is the target itself, by the near and far rule */
    bool in_contact;
    bool grudge;       /* its target is one */
    bool detour;       /* it is finding its way round something, or to an item */
    uint32_t errand;   /* the serial of the item that it is going to fetch, or 0 */
    float cooldown;    /* seconds until its ranged attack is ready */
    uint32_t children; /* that its spawn slot has made */
} md_body_view;

#define MD_GAIT_PERIOD 65536.0f

/* Columns over all bodies, for culling without a call for each. The first MD_MAX_PLAYERS rows are
 * the player slots, whose id is 0 when empty. Rows change places from tick to tick. */
typedef struct {
    uint32_t count;
    const md_body_id *id;
    const float *x, *y, *radius;
    const md_ref *creature, *type;
    const float *step_x, *step_y, *heading_x, *heading_y;
    const float *gait; /* units walked, whatever its size, modulo MD_GAIT_PERIOD */
} md_bodies_view;

typedef struct {
    md_ref weapon; /* 0 for an empty slot */
    float rounds, heat;
    float reserve; /* negative if bottomless */
} md_gun_view;

typedef struct {
    md_ref item; /* 0 for an empty place */
    uint16_t count;
} md_pack_view;

typedef struct {
    bool joined, alive;
    md_body_id body;
    md_vec aim;
    md_ref weapon; /* in hand */
    float rounds;
    uint32_t clip;
    float reserve;  /* negative if bottomless */
    float cooldown; /* seconds */
    bool reloading;
    float reloaded; /* how far the reload has come, from 0 to 1 */
    float heat;
    float spread; /* the radius round the aim point within which the next shot is aimed */
    uint32_t shots;
    uint32_t picks; /* perks still to pick */
    uint32_t offer_count;
    md_ref offer[MD_MAX_OFFER];
    md_cause killed_by;
    bool lent;          /* the gun in hand is not their own */
    uint32_t gun_slots; /* how many guns they can take up */
    uint32_t hand;      /* the slot of their own gun in hand */
    md_gun_view guns[MD_MAX_GUNS];
    float reserves[MD_MAX_AMMO_CLASSES + 1]; /* by ammo class */
    uint32_t grenades;
    md_pack_view pack[MD_MAX_PACK];
    md_ref keys[MD_MAX_KEYS]; /* items; 0 after the last */
    uint32_t switch_in_reach; /* the fixture that the use button would press, or 0 */
    bool typing;              /* their letters are for MD_COMMAND_LETTER */
    float rescued;            /* while fallen, how far they have been helped up, from 0 to 1 */
} md_player_view;

typedef struct {
    uint32_t serial;
    md_ref projectile;
    md_cause cause; /* the weapon, perk or creature behind it */
    md_body_id owner;
    bool from_player;
    md_vec position, step, origin;
    md_vec direction;
    float speed; /* units a second */
    float age;   /* seconds */
} md_shot_view;

typedef struct {
    uint32_t serial;
    md_ref item, weapon;
    md_vec position;
    float z;
    float age, left;    /* seconds; `left` is negative if it lies for ever */
    bool hidden;        /* taken, and to come back in `left` seconds */
    float amount;       /* of health, armour or reserve rounds still in it */
    float rounds, heat; /* of its gun; rounds are negative if nobody has held it */
    md_ref ammo; /* the class of its reserve rounds; a gun may be taken and leave some lying */
} md_item_view;

typedef struct {
    md_ref status;
    md_body_id source;
    float strength;
    float left, total; /* seconds; both negative if it has no limit */
} md_status_view;

/* One square of the map, MD_CELL wide. Outside the map, and with no map, all is open floor. */
typedef struct {
    md_ref tile, liquid;
    uint32_t fixture; /* that it is part of, or 0 */
    float floor;      /* as it is now, on a lift */
    bool solid;       /* a wall, or a door that is not fully open */
} md_cell_view;

/* One connected patch of an area: a door, lift, switch or trigger. */
typedef struct {
    md_ref area;
    int32_t left, top, right, bottom; /* the cells at the corners of its box */
    float openness;                   /* from 0, shut or at rest, to 1, open or at its `height` */
    float step;                       /* how much that changed in the last tick */
    bool opening;          /* which end it is making for; a switch flips this when pressed */
    bool spent;            /* its rules run once, and have */
    bool visited, pressed; /* by any player, at any time */
} md_fixture_view;

/* What the players have done to other bodies by one weapon, perk or other cause. A status counts
 * for the weapon or perk that gave it. */
typedef struct {
    double damage;  /* health taken, with no overkill */
    uint32_t kills; /* of creatures */
} md_tally;

#define MD_MAX_OBJECTIVE_MARKS 8

typedef struct {
    md_vec position;
    float radius;
    md_body_id body;  /* if it is a creature */
    uint32_t fixture; /* if it is a patch of an area; the position is then in one of its cells */
} md_objective_mark;

typedef struct {
    md_ref status;          /* whose `objective` it is; 0 for one of the level's */
    uint32_t number;        /* among the level's, from 1; 0 for a status's */
    const md_goal_def *def; /* null for a status's. It has the kind, and what it is about */
    md_goal_state state;
    const char *text;
    float done, goal; /* the goal is 0 if it counts nothing */
    bool timed;       /* those two are seconds */
    float left;       /* seconds of the status, or until the `time_limit`; negative with neither */
    /* Of the level's, the nearest to the players, nearest first. Its creatures are to be killed,
     * but for those of a protect or an escort. */
    md_objective_mark marks[MD_MAX_OBJECTIVE_MARKS];
    uint32_t mark_count;
    uint32_t destinations; /* the first this many marks are to be gone to; the rest are creatures */
} md_objective_view;

#define MD_MAX_NAMES 64 /* on creatures at one time; the rest wait for theirs */

typedef struct {
    md_body_id body;
    /* With spaces between its words, which need not be typed. Empty for a while once it has been.
     */
    char text[4 * MD_LONGEST_NAME + MD_MAX_NAME_WORDS];
    uint32_t typed; /* how many of its bytes the player has typed */
} md_name_view;

typedef struct {
    md_body_id target;     /* the nearest whose name they have begun, or 0 */
    uint32_t right, wrong; /* letters */
    float words_a_minute;  /* of five right letters, in the time that there was a name to type */
    float accuracy;        /* 0 to 1 */
} md_typing_view;

md_run_view md_view_run(const md_world *world);
/* The last tick's, valid until the next step or restore. */
md_events md_view_events(const md_world *world);

md_bodies_view md_view_bodies(const md_world *world);
md_body_view md_view_body_at(const md_world *world, uint32_t row);
/* Its id is 0 if `id` is stale. */
md_body_view md_view_body(const md_world *world, md_body_id id);
bool md_view_hostile(const md_world *world, md_body_id a, md_body_id b);
/* Bit N is set if it is in faction N, with statuses applied. 0 if `id` is stale. */
uint32_t md_view_factions(const md_world *world, md_body_id id);
float md_view_stat(const md_world *world, md_body_id id, md_stat stat);
/* The statuses that apply to a body, the world's and its factions' included; for id 0, those that
 * the world and factions wear. Writes at most `most`, and returns how many it wrote. */
uint32_t md_view_statuses(const md_world *world, md_body_id id, md_status_view *out, uint32_t most);
/* Likewise, leaving out the `first` so many. */
uint32_t md_view_statuses_from(const md_world *world, md_body_id id, uint32_t first,
                               md_status_view *out, uint32_t most);

md_player_view md_view_player(const md_world *world, uint32_t number);
/* How many times that player has picked the perk. */
uint32_t md_view_perk(const md_world *world, uint32_t number, md_ref perk);

uint32_t md_view_shot_count(const md_world *world);
md_shot_view md_view_shot(const md_world *world, uint32_t row);
uint32_t md_view_item_count(const md_world *world);
md_item_view md_view_item(const md_world *world, uint32_t row);
/* Whether that body would take the item in that row if it touched it. */
bool md_view_would_take(const md_world *world, md_body_id id, uint32_t row);
/* Whether that player would first have to hold the use button. */
bool md_view_needs_use(const md_world *world, md_body_id id, uint32_t row);

md_cell_view md_view_cell(const md_world *world, int32_t column, int32_t line);
/* Fixtures are numbered from 1 to this. */
uint32_t md_view_fixture_count(const md_world *world);
md_fixture_view md_view_fixture(const md_world *world, uint32_t fixture);
/* The share of the way from a to b that is free of walls and shut doors: 1 if all of it is. */
float md_view_clear_share(const md_world *world, md_vec a, md_vec b);
md_stance md_view_stance(const md_world *world, md_ref of, md_ref toward);

/* The level's active ones in their order, then those of statuses by id. Writes at most `most`, and
 * returns how many it wrote. */
uint32_t md_view_objectives(const md_world *world, md_objective_view *out, uint32_t most);
/* Likewise, leaving out the `first` so many. */
uint32_t md_view_objectives_from(const md_world *world, uint32_t first, md_objective_view *out,
                                 uint32_t most);
/* Any of the level's, by its number from 1. */
md_objective_view md_view_objective(const md_world *world, uint32_t number);
/* A sentence on why the run failed; "" if `failure` is none. */
const char *md_failure_text(const md_run_view *run);

uint32_t md_view_name_count(const md_world *world);
/* As the player of that number sees it. The oldest comes first. */
md_name_view md_view_name(const md_world *world, uint32_t index, uint32_t number);
md_typing_view md_view_typing(const md_world *world, uint32_t number);

md_tally md_view_tally(const md_world *world, md_cause cause);
float md_view_variable(const md_world *world, md_ref variable);

#endif
