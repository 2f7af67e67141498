/* Rough judgements of guns, perks and items, from their definitions and never from their ids, so
 * that they hold for any mod. Only comparisons between two of a sort mean anything. */
#ifndef MD_BOT_TASTE_H
#define MD_BOT_TASTE_H

#include "sim/view.h"

/* A typical value. Most facts that formulas read are yes or no, so each holds half of the time. */
float md_guess(const md_formula *formula);
/* Useful damage a second against a crowd, reloads included. */
float md_weapon_worth(const md_defs *defs, md_ref weapon);
/* How far its shots fly. */
float md_weapon_range(const md_defs *defs, md_ref weapon);
/* About 1 for a perk that doubles damage; negative for one that does harm. */
float md_perk_worth(const md_defs *defs, md_ref perk, md_ref in_hand);
/* 1 for an ordinary bonus; negative for a gun that is worse than the one in hand.
 * `wounds` is the share of health that is missing. */
float md_item_worth(const md_defs *defs, const md_item_view *item, md_ref in_hand, float wounds);

#endif
