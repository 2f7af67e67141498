/* A body's stats: its base values folded with the statuses that apply to it (S6, S8).
 *
 * Most are folded when they are asked for. Those that the crowd loop reads of every body are kept
 * in its row, and worked out again whenever a status comes or goes, and at the start of each tick
 * for the wearers of one that gives them by a formula that may move. A body without statuses costs
 * nothing. */
#ifndef MD_SIM_STATS_H
#define MD_SIM_STATS_H

#include "sim/statuses.h"

#define MD_LARGEST_RADIUS 2000.0f

float md_fold_stat(const md_world *world, const md_body *body, md_stat stat);

static inline float md_stat_of(const md_world *world, const md_body *body, md_stat stat)
{
    if (md_traits_near(world, body) & MD_TRAIT_OF_STAT(stat))
        return md_fold_stat(world, body, stat);
    return md_stat_infos[stat].fold == MD_FOLD_PRODUCT ? 1.0f : 0.0f;
}

static inline bool md_flag_of(const md_world *world, const md_body *body, md_stat stat)
{
    return md_stat_of(world, body, stat) != 0.0f;
}

/* The products of its statuses' factors on damage of one type. */
float md_dealt_factor(const md_world *world, const md_body *body, md_ref type);
float md_taken_factor(const md_world *world, const md_body *body, md_ref type);
/* Null if there is none for that key. */
const md_formula *md_entry_for(md_entries entries, int32_t key);
/* What its statuses have it fire in place of `usual`. */
md_ref md_projectile_of(const md_world *world, const md_body *body, md_ref usual);
/* 0 unless a status lends it one (S9). */
md_ref md_lent_weapon(const md_world *world, const md_body *body);
/* For one that is marked as travelling. */
const md_journey_def *md_journey_of(const md_world *world, const md_body *body);
/* Its side by its own statuses alone: this decides which of the world's statuses apply to it. */
uint8_t md_own_side(const md_world *world, const md_body *body);

static inline float md_size_now(const md_world *world, uint32_t row)
{
    return world->rows.radius[row] / md_body_type(world, row)->radius * MD_NOMINAL_SIZE;
}

/* What a body's row keeps. */
typedef struct {
    float radius, pace;
    uint32_t marks;
    md_ref type;
    uint8_t side;
} md_derived;

md_derived md_derived_of(const md_world *world, const md_body *body);
void md_derive_body(md_world *world, const md_body *body);
void md_derive_all(md_world *world);
/* After a status came to or left that body, or with a null body the world. */
void md_derive_after(md_world *world, const md_body *body, const md_status_def *def);
/* Whether it gives a kept stat by a formula whose value may move. */
bool md_status_keeps_changing(const md_status_def *def);
/* Whether such a status applies to the body. */
bool md_body_keeps_changing(const md_world *world, const md_body *body);
/* Also sets the time scale for the tick. */
void md_phase_derive(md_world *world);

#endif
