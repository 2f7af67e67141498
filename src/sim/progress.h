/* Experience, levels and perks (K3, X1 to X3). */
#ifndef MD_SIM_PROGRESS_H
#define MD_SIM_PROGRESS_H

#include "sim/internal.h"

#define MD_TOP_LEVEL 9999

/* Adds the whole part of `amount`, which may be negative. */
void md_add_experience(md_world *world, float amount);
/* Returns the experience paid. */
uint32_t md_pay_for_kill(md_world *world, const md_body *victim, md_body_id killer);
/* Does nothing at the highest level. */
void md_gain_level(md_world *world);
/* 0 if the current level never ends. */
uint32_t md_next_level_xp(const md_world *world);

/* Whether the run's set-up unlocks a weapon or perk. */
bool md_unlocked(const md_world *world, md_kind kind, md_ref ref);
void md_give_perk(md_world *world, md_body_id id, md_ref perk);
/* Does nothing unless that card is on offer to a living player. */
void md_pick_perk(md_world *world, uint32_t number, int32_t card);

/* Levels, the mode's repeating rules, and offers. */
void md_phase_progress(md_world *world);

#endif
