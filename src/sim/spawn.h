/* Making bodies from templates: formations, splitting and spawn slots (C2, C12, K7). */
#ifndef MD_SIM_SPAWN_H
#define MD_SIM_SPAWN_H

#include "sim/internal.h"

#define MD_ANY_HEADING (-1.0f)

/* Returns the leader, or 0 if the pool is full. A negative heading is drawn at random. */
md_body_id md_spawn(md_world *world, md_ref creature, md_vec position, float heading);
/* Fills a player's slot from the mode's template. */
md_body *md_spawn_player(md_world *world, uint32_t number, md_vec position);
/* The same for one who has been away: with no event and no `on.start`, and not yet derived. */
md_body *md_respawn_player(md_world *world, uint32_t number, md_vec position);
/* Leaves the children of a dying splitter. */
void md_split(md_world *world, const md_body *parent);
void md_phase_spawn_slots(md_world *world);

static inline void md_link(md_world *world, uint32_t row, md_body_id link, md_vec post)
{
    world->rows.link[row] = link;
    world->rows.post[row] = md_shorten(post, MD_POST_STEPS);
}

/* A stream of its own for each body, tick and purpose: for draws made in the order of rows (T3). */
typedef enum {
    MD_DRAW_TINT,
    MD_DRAW_PAUSE
} md_draw;

static inline md_rng md_rng_for(const md_world *world, md_body_id id, md_draw purpose)
{
    return md_rng_keyed(world->setup.seed + 1 + purpose, md_key_of(world->state->tick, id));
}

#endif
