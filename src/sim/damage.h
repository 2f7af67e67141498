/* The damage door, through which every loss of health passes (D2 to D4), and death (K1 to K5). */
#ifndef MD_SIM_DAMAGE_H
#define MD_SIM_DAMAGE_H

#include "sim/internal.h"

typedef enum {
    MD_HIT_MISSED,  /* dodged, postponed, or there was nobody alive to hit */
    MD_HIT_BLOCKED, /* by a shield or an immunity */
    MD_HIT_LANDED,
    MD_HIT_KILLED
} md_hit_result;

/* A kill only latches the death, and rules are only queued, so this never calls itself. After the
 * tick's deaths have been handled, a hit waits for the next tick. */
md_hit_result md_damage(md_world *world, md_hit hit);
/* Up to the maximum. Returns the health gained. */
float md_heal(md_world *world, md_body *body, float amount);
/* `push` is how far it moves a plain body of nominal size. */
void md_knock_back(md_world *world, const md_body *body, md_vec push);

static inline uint8_t md_flash_ticks(const md_world *world)
{
    return (uint8_t)(world->mode->crowd.flash * MD_TICK_RATE + 0.5f);
}

void md_fade_flashes(md_world *world);
void md_phase_postponed_hits(md_world *world);
void md_phase_deaths(md_world *world);

#endif
