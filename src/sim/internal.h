/* The world as its systems see it: the state, and the scratch space that is rebuilt, never saved.
 */
#ifndef MD_SIM_INTERNAL_H
#define MD_SIM_INTERNAL_H

#include "core/sort.h"
#include "sim/crowd/grid.h"
#include "sim/map/cells.h"
#include "sim/stage.h"
#include "sim/state.h"

/* Rows past the last that a kernel may read and write. */
#define MD_PADDING 16
/* How many entries ahead a loop over scattered data asks for its memory. */
#define MD_LOOK_AHEAD 8
/* How far outside the world a body can be. */
#define MD_OUTSKIRTS 2000.0f
/* The most health, damage or reward, and the greatest walking speed. */
#define MD_MOST 1e9f
#define MD_TOP_SPEED 1200.0f

/* One array of the state: a snapshot takes the part in use. */
typedef struct {
    size_t base; /* the offset of its pointer in md_world */
    size_t item_size;
    size_t used; /* the offset of its count in md_state */
    uint32_t capacity;
} md_table;

typedef struct {
    uint32_t bodies, statuses, creature_statuses, shots, items, events, rules, keys;
} md_capacity;

/* By entry of the grid, the sums over a body's neighbours. */
typedef struct {
    float *x, *y, *overlap;
} md_pushes;

struct md_world {
    const md_defs *defs;
    const md_mode_def *mode;
    md_setup setup; /* with its lists copied */
    md_capacity capacity;

    md_state *state;
    md_columns rows;
    md_body *bodies;
    md_kit *kits;        /* entry 0 is blank */
    md_status *statuses; /* entry 0 is unused */
    uint32_t *wearers;   /* instances of each status */
    uint32_t *census; /* bodies of each template, but for players, until their deaths are handled */
    md_shot *shots;   /* in the order fired */
    md_item *items;   /* in the order dropped */
    md_fixture *fixtures; /* entry 0 is blank */
    md_tally *tallies;    /* one for each gameplay definition */
    md_name *names;       /* in the order given */
    md_hit *dying;        /* the hits that killed bodies whose deaths are not yet handled */
    md_hit *postponed;    /* hits raised after the deaths phase */
    md_table tables[48];
    uint32_t table_count;

    /* Follows from the state. */
    uint64_t shared_traits;         /* of all that the world and factions wear */
    uint32_t *living;               /* by slot: see md_living_row() */
    uint64_t *wearing;              /* a bit for each slot whose body has statuses */
    uint64_t enemies[MD_MAX_SIDES]; /* for each side, a bit for each side that it is hostile to */

    /* Follows from the definitions. */
    const struct md_kernels *kernels;

    uint64_t *traits;  /* by status: see statuses.h */
    float *turn_rates; /* by template */
    md_vec *orbits;    /* by template: the post of an orbiter that faces +x */
    float slowest_turn_rate, longest_reach, longest_range;
    bool has_collectors;
    uint32_t first_tally[MD_KIND_EFFECT + 1]; /* by kind; the last is their count */
    md_map map;

    /* Lives within a tick. */
    md_grid grid;
    md_pushes pushes;
    uint32_t *target_rows; /* a body's own row if it has no target */
    float *speed_scales;
    float *from_x, *from_y; /* where each body was before it moved */
    uint32_t *blocking; /* by row, the cells round it that it may not enter: see MD_ROUGH_EAST */
    uint64_t *owing;    /* a bit for each slot whose statuses have more to do than count down */
    md_sort_key *shot_order;          /* in which they fly */
    float *formula_stack;             /* no formula runs inside another */
    uint32_t *nearby;                 /* the rows that the last search of a box found */
    uint32_t *listed;                 /* rows that a pass over the crowd has set aside */
    uint32_t *removed, removed_count; /* rows to compact away */
    md_sort_key *keys;                /* a stack of lists being sorted and walked */
    uint32_t keys_used;
    struct md_rule *rules; /* the queue of triggered rules */
    uint32_t rule_count, rule_steps;
    const struct md_rule *running; /* or null */
    uint32_t steps_before_running;
    bool deaths_done;
    uint32_t next_drop; /* from 1 while a death's drops are rolled, else 0 */
    uint32_t *recount;  /* for the checks: by row, by template or by status */
    md_event *events;
    uint32_t event_count, events_lost;

    void *block; /* holds every array above */
    md_phase_watcher watcher;
};

static inline void *md_table_base(const md_world *world, const md_table *table)
{
    void *base;
    memcpy(&base, (const char *)world + table->base, sizeof base);
    return base;
}

/* How many of its entries are in use. */
static inline uint32_t md_table_count(const md_table *table, const md_state *state)
{
    uint32_t count;
    memcpy(&count, (const char *)state + table->used, sizeof count);
    return count;
}

/* Rounded to 1/1024 of a tick, so that 0.6 s is 36 ticks and no hair more. */
static inline float md_ticks(float seconds)
{
    return md_floor(seconds * (MD_TICK_RATE * 1024.0f) + 0.5f) / 1024.0f;
}

static inline float md_seconds(float ticks)
{
    return ticks / MD_TICK_RATE;
}

static inline float md_world_seconds(const md_world *world)
{
    return (float)((double)world->state->clock / (MD_CLOCK_UNITS * MD_TICK_RATE));
}

/* How many ticks this tick is worth to a body and to what it owns (P5). */
static inline float md_pace_of_time(const md_world *world, md_body_id id)
{
    return md_is_player(id) ? 1.0f : world->state->time_scale;
}

/* Null if `id` is stale. A body that is dying, or a dead player, is still there. */
static inline md_body *md_body_of(const md_world *world, md_body_id id)
{
    uint32_t slot = md_slot_of(id);
    if (id == 0 || slot >= world->state->slots)
        return NULL;
    md_body *body = &world->bodies[slot];
    return body->id == id && !(body->row & MD_FREE_SLOT) ? body : NULL;
}

static inline bool md_marked(const md_world *world, uint32_t row, uint32_t marks)
{
    return (world->rows.marks[row] & marks) != 0;
}

/* Null if `id` is stale or its death is latched. */
static inline md_body *md_living(const md_world *world, md_body_id id)
{
    md_body *body = md_body_of(world, id);
    return body && body->health > 0.0f ? body : NULL;
}

#define MD_GENERATIONS ((1u << MD_GENERATION_BITS) - 1)
#define MD_NO_ROW (UINT32_MAX >> MD_GENERATION_BITS)
_Static_assert(MD_MAX_CREATURES + MD_MAX_PLAYERS < MD_NO_ROW, "a row fits beside a generation");

/* MD_NO_ROW where md_living() is null. This reads a twelfth of the memory that that does: a word
 * for each slot, with the row above the generation. */
static inline uint32_t md_living_row(const md_world *world, md_body_id id)
{
    uint32_t entry = world->living[md_min_u32(md_slot_of(id), world->state->slots - 1)];
    bool same = ((entry ^ id) & MD_GENERATIONS) == 0 && md_slot_of(id) < world->state->slots;
    return same ? entry >> MD_GENERATION_BITS : MD_NO_ROW;
}

/* After a body has come, gone, died, got up or changed its row. */
static inline void md_index_body(md_world *world, const md_body *body)
{
    bool lives = body->health > 0.0f && !(body->row & MD_FREE_SLOT);
    world->living[body - world->bodies] =
        lives ? body->row << MD_GENERATION_BITS | (body->id & MD_GENERATIONS)
              : MD_NO_ROW << MD_GENERATION_BITS;
}

static inline md_body *md_body_at(const md_world *world, uint32_t row)
{
    return &world->bodies[md_slot_of(world->rows.id[row])];
}

static inline md_vec md_position(const md_world *world, uint32_t row)
{
    return (md_vec){world->rows.x[row], world->rows.y[row]};
}

static inline md_vec md_heading(const md_world *world, uint32_t row)
{
    return (md_vec){world->rows.heading_x[row], world->rows.heading_y[row]};
}

static inline const md_creature_def *md_template(const md_world *world, uint32_t row)
{
    return &world->defs->creatures[world->rows.creature[row]];
}

static inline const md_body_def *md_own_body_type(const md_world *world, uint32_t row)
{
    return &world->defs->bodies[md_template(world, row)->body];
}

/* With statuses applied. */
static inline const md_body_def *md_body_type(const md_world *world, uint32_t row)
{
    return &world->defs->bodies[world->rows.type[row]];
}

static inline bool md_is_creature(const md_world *world, uint32_t row)
{
    return row >= MD_MAX_PLAYERS && !md_marked(world, row, MD_MARK_PROP);
}

/* Null unless `id` is a player in the run. */
static inline md_player *md_player_of(const md_world *world, md_body_id id)
{
    return md_is_player(id) && md_body_of(world, id) ? &world->state->players[md_slot_of(id)]
                                                     : NULL;
}

/* The nearest point at least `margin` inside the world; a negative margin reaches outside. */
static inline md_vec md_inside(const md_world *world, md_vec point, float margin)
{
    md_vec size = world->state->size;
    return (md_vec){md_clamp(point.x, margin, size.x - margin),
                    md_clamp(point.y, margin, size.y - margin)};
}

static inline bool md_is_inside(const md_world *world, md_vec point, float margin)
{
    md_vec nearest = md_inside(world, point, margin);
    return nearest.x == point.x && nearest.y == point.y;
}

static inline md_tally *md_tally_of(const md_world *world, md_cause cause)
{
    return &world->tallies[world->first_tally[cause.kind] + cause.ref];
}

static inline void md_set_detour(md_world *world, uint32_t row, md_vec point)
{
    world->rows.point_x[row] = point.x;
    world->rows.point_y[row] = point.y;
    world->rows.marks[row] |= MD_MARK_DETOUR;
}

/* Finishes what waits for the end of a tick, or of a change made between ticks. */
void md_tidy_up(md_world *world);

/* Stamps the tick on it. */
void md_emit(md_world *world, md_event event);
/* An event about a body: fills in `subject`, what describes it, and `position` if that is zero. */
void md_emit_for(md_world *world, const md_body *body, md_event event);

#endif
