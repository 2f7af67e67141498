/* Asking for a body's memory some time before it is used. In a large crowd those that are hit lie
 * all over it, and waiting for each in turn would be most of their cost. It changes no result. */
#ifndef MD_SIM_FORESIGHT_H
#define MD_SIM_FORESIGHT_H

#include "sim/map/map.h"

/* A world with few rows stays in the caches. */
static inline bool md_needs_foresight(const md_world *world)
{
    return world->state->rows > 4096;
}

static inline void md_foresee(const void *address)
{
    __builtin_prefetch(address);
    /* Without this, gcc sees that a function of prefetches changes nothing, and drops its calls. */
    __asm__ volatile("");
}

/* Who is in a row, and where. */
static inline void md_foresee_place(const md_world *world, uint32_t row)
{
    md_foresee(&world->rows.id[row]);
    md_foresee(&world->rows.x[row]);
    md_foresee(&world->rows.y[row]);
    md_foresee(&world->rows.radius[row]);
    md_foresee(&world->rows.side[row]);
}

/* It may straddle two lines of the cache. */
static inline void md_foresee_body(const md_body *body)
{
    md_foresee(body);
    md_foresee(&body->kit);
}

/* The rest that a hit on it will need. */
static inline void md_foresee_hit(const md_world *world, uint32_t row)
{
    md_foresee_body(md_body_at(world, row));
    md_foresee(&world->rows.z[row]);
    md_foresee(&world->rows.heading_x[row]);
    md_foresee(&world->rows.heading_y[row]);
    md_foresee(&world->rows.knock[row]);
    md_foresee(&world->rows.marks[row]);
    md_foresee(&world->rows.creature[row]);
    md_foresee(&world->rows.type[row]);
    md_foresee(&world->rows.flash[row]);
}

/* What its body, once that has come, leads to. */
static inline void md_foresee_belongings(const md_world *world, const md_body *body)
{
    md_foresee(&world->kits[body->kit]);
    md_foresee(&world->statuses[body->statuses]);
    md_foresee(&world->statuses[body->statuses].elapsed);
}

/* For a loop that hits the bodies of `keys` in turn, and has come to number `at`. */
static inline void md_foresee_victims(const md_world *world, const md_sort_key *keys, uint32_t at,
                                      uint32_t count)
{
    if (at + 2 * MD_LOOK_AHEAD >= count)
        return;
    md_foresee_body(&world->bodies[md_slot_of(md_key_order(keys[at + 2 * MD_LOOK_AHEAD]))]);
    const md_body *body = md_body_of(world, md_key_order(keys[at + MD_LOOK_AHEAD]));
    if (body) {
        md_foresee_place(world, body->row);
        md_foresee_hit(world, body->row);
        md_foresee_belongings(world, body);
    }
}

/* The map under a row, and the first player's two flow fields there. */
static inline void md_foresee_ground(const md_world *world, uint32_t row)
{
    uint32_t cell = md_cell_index_at(&world->map, md_position(world, row));
    md_foresee(&world->map.edges[cell]);
    md_foresee(&world->map.fields[0].steps[cell]);
    md_foresee(&world->map.fields[1].steps[cell]);
}

#endif
