/* The read-only view of a world between ticks: all that a client or a bot may know. */
#ifndef MD_SIM_VIEW_H
#define MD_SIM_VIEW_H

#include "sim/world.h"

typedef enum {
    MD_RUNNING,
    MD_DEAD,
    MD_WON
} md_outcome;

typedef struct {
    const md_defs *defs;
    md_ref mode;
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
} md_run_view;

typedef struct {
    md_body_id id;         /* 0 for an empty player slot */
    md_ref creature, type; /* its template, and its body type with statuses applied */
    bool alive;            /* false only for players, who stay when dead */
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
    /* What a creature is up to. */
    md_body_id target, link;
    md_vec target_point;
    md_steering steering;
    bool forced; /* the target point is the target itself, by the near and far rule */
    bool in_contact;
    float cooldown; /* seconds until its ranged attack is ready */
} md_body_view;

#define MD_GAIT_PERIOD 65536.0f

/* Columns over all bodies, for culling without a call for each. The first MD_MAX_PLAYERS rows are
 * the player slots, whose id is 0 when empty. Rows change places from tick to tick. */
typedef struct {
    uint32_t count;
    const md_body_id *id;
    const float *x, *y, *radius;
} md_bodies_view;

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
} md_player_view;

typedef struct {
    uint32_t serial;
    md_ref projectile;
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
    float age, left; /* seconds; `left` is negative if it lies for ever */
} md_item_view;

typedef struct {
    md_ref status;
    md_body_id source;
    float strength;
    float left, total; /* seconds; both negative if it has no limit */
} md_status_view;

md_run_view md_view_run(const md_world *world);
/* The last tick's, valid until the next step or restore. */
md_events md_view_events(const md_world *world);

md_bodies_view md_view_bodies(const md_world *world);
md_body_view md_view_body_at(const md_world *world, uint32_t row);
/* Its id is 0 if `id` is stale. */
md_body_view md_view_body(const md_world *world, md_body_id id);
bool md_view_hostile(const md_world *world, md_body_id a, md_body_id b);
float md_view_stat(const md_world *world, md_body_id id, md_stat stat);
/* The statuses that apply to a body, the world's and its factions' included; for id 0, those that
 * the world and factions wear. Writes at most `most`, and returns how many it wrote. */
uint32_t md_view_statuses(const md_world *world, md_body_id id, md_status_view *out, uint32_t most);

md_player_view md_view_player(const md_world *world, uint32_t number);
/* How many times that player has picked the perk. */
uint32_t md_view_perk(const md_world *world, uint32_t number, md_ref perk);

uint32_t md_view_shot_count(const md_world *world);
md_shot_view md_view_shot(const md_world *world, uint32_t row);
uint32_t md_view_item_count(const md_world *world);
md_item_view md_view_item(const md_world *world, uint32_t row);
float md_view_variable(const md_world *world, md_ref variable);

#endif
