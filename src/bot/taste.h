/* Rough judgements of guns, perks, items and places, from their definitions and never from their
 * ids, so that they hold for any mod. Only comparisons between two of a sort mean anything. */
#ifndef MD_BOT_TASTE_H
#define MD_BOT_TASTE_H

#include "bot/situation.h"

#define MD_KEY_WORTH 5.0f /* more than any other item has */

/* A typical value. Most facts that formulas read are yes or no, so each holds half of the time. */
float md_guess(const md_formula *formula);
/* Useful damage a second against a crowd, reloads included. */
float md_weapon_worth(const md_defs *defs, md_ref weapon);
/* How far its shots fly. */
float md_weapon_range(const md_defs *defs, md_ref weapon);
/* Of the guns that it can fire now. */
float md_longest_range(const md_situation *now);
/* About 1 for a perk that doubles damage; negative for one that does harm. */
float md_perk_worth(const md_defs *defs, md_ref perk, md_ref in_hand);
/* Of an item that it would take: 1 for an ordinary bonus; negative for a gun that would replace a
 * better one. */
float md_item_worth(const md_situation *now, const md_item_view *item);
/* Of going back for health or rounds that it once passed by; 0 unless it is in real need. */
float md_supply_worth(const md_situation *now, md_ref item);
/* Whether a gun has few rounds left, and no more to come. */
bool md_is_running_dry(const md_defs *defs, const md_gun_view *gun);
bool md_liquid_harms(const md_defs *defs, md_ref liquid);

/* The first action with that verb in a rule, however deep and whatever its condition; or null. */
const md_action *md_find_action(const md_actions *actions, md_verb verb);
/* Of the widest blast among a definition's rules; or 0. */
float md_blast_radius(const md_actions on[MD_TRIGGER_COUNT]);
/* How a definition's rules can end the level. MD_RUNNING if they cannot. */
md_outcome md_ending_of(const md_actions on[MD_TRIGGER_COUNT]);
/* Whether a rule can open a way, give something or move the story on. An ambush cannot. */
bool md_can_help(const md_actions *actions);
/* How far from where it runs a rule does damage; or 0. */
float md_harm_radius(const md_actions *actions);

static inline bool md_can_win(const md_actions on[MD_TRIGGER_COUNT])
{
    return md_ending_of(on) == MD_WON;
}

#endif
