/* Follows one run, and turns it into a score and statistics. It adds to these measures:
 *
 *   totals, "mode"  runs, wins, deaths, seconds, score, kills, damage, shots, perks, pickups
 *   "weapon"        kills, damage, shots, seconds (in hand)
 *   "creature"      kills (of it, by players), deaths (of players, by it)
 *   "perk"          picks, kills, damage
 */
#ifndef MD_PROFILE_LEDGER_H
#define MD_PROFILE_LEDGER_H

#include "profile/profile.h"
#include "sim/view.h"

/* `bots` says whether one played in any seat. */
md_league md_league_of(const md_setup *setup, bool modded, bool bots);

typedef struct md_ledger md_ledger;

/* For a run that starts now. `mods` has the ids of those beside the base mod, with commas between,
 * and `day` is empty unless it is a daily run. Borrows `defs` alone. Never null. */
md_ledger *md_ledger_create(const md_defs *defs, const md_setup *setup, const char *mods,
                            md_day day, bool bots);
/* Accepts null. */
void md_ledger_destroy(md_ledger *ledger);
/* Call it after every tick. */
void md_ledger_watch(md_ledger *ledger, const md_world *world);
/* What it has seen, for a ledger of the same definitions. Reading fails as `in` does. */
void md_ledger_write(const md_ledger *ledger, md_bytes *out);
void md_ledger_read(md_ledger *ledger, md_reader *in);

/* The score as the run stands, dated now. */
md_score md_ledger_score(const md_ledger *ledger, const md_world *world, const char *name);
/* Adds the run to the statistics, unless it was assisted. Call it once, when the run ends. */
void md_ledger_count(const md_ledger *ledger, const md_world *world, md_profile *profile);

/* The locked weapons and perks of `defs` that the profile has unlocked, for md_setup. Writes at
 * most `most`, and returns how many it wrote. */
uint32_t md_profile_unlocks(const md_profile *profile, const md_defs *defs, md_cause *unlocks,
                            uint32_t most);

#endif
