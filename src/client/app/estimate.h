/* What a formula comes to outside a run, for showing to people: at the start of a run for one
 * player, with no status, perk or item in play. */
#ifndef MD_CLIENT_APP_ESTIMATE_H
#define MD_CLIENT_APP_ESTIMATE_H

#include "defs/defs.h"

/* With every roll at its lowest and at its highest, the lesser first. */
typedef struct {
    float low, high;
} md_estimate;

typedef struct {
    md_estimate size, health, speed, bite, reward;
} md_creature_estimate;

md_estimate md_estimate_of(const md_defs *defs, const md_formula *formula);
md_creature_estimate md_estimate_creature(const md_defs *defs, md_ref creature);
/* The middle of its range. */
md_colour md_estimate_tint(const md_defs *defs, md_ref creature);
/* Of a hit at point blank. */
md_estimate md_estimate_damage(const md_defs *defs, md_ref projectile);

#endif
