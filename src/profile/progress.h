/* How far a player has come in the campaign. It is kept as flags and unlocks, by the ids of levels,
 * so it outlasts a change of mods, and two copies of the game cannot undo each other's. */
#ifndef MD_PROFILE_PROGRESS_H
#define MD_PROFILE_PROGRESS_H

#include "profile/profile.h"
#include "sim/view.h"

/* The best that has been done in a mission, in any number of runs. */
typedef struct {
    bool won, under_par, all_secrets;
    md_ref difficulty; /* the hardest on which it was won; 0 if it has none */
} md_honours;

md_honours md_honours_in(const md_profile *profile, const md_defs *defs, md_ref level);
bool md_is_under_par(const md_run_view *run);

#define MD_MAX_REWARDS 16

typedef struct {
    md_cause items[MD_MAX_REWARDS];
    uint32_t count;
} md_rewards;

/* The first of the weapons and perks that a mission unlocks. */
md_rewards md_rewards_of(const md_defs *defs, md_ref level);
/* Notes a run of a mission that was won. Returns the first of what was locked until now. */
md_rewards md_note_victory(md_profile *profile, const md_run_view *run);

/* A mission that would unlock a weapon or perk, or 0 if none is needed for it any more. */
md_ref md_mission_to_unlock(const md_profile *profile, const md_defs *defs, md_cause reward);

/* The one that the player last chose, if the mode has it; else the mode's own. */
md_ref md_chosen_difficulty(const md_profile *profile, const md_defs *defs, md_ref mode);
void md_choose_difficulty(md_profile *profile, const md_defs *defs, md_ref difficulty);

#endif
