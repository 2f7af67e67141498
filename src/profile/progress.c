#include "profile/progress.h"

#include "defs/fields.h"

#include <stdio.h>

typedef struct {
    char text[3 * MD_ID_SIZE];
} flag;

/* "level.ID.WHAT", or with a difficulty "level.ID.WHAT.DIFFICULTY". */
static flag honour(const md_defs *defs, md_ref level, const char *what, md_ref difficulty)
{
    flag name;
    snprintf(name.text, sizeof name.text, "level.%s.%s%s%s", md_defs_id(defs, MD_KIND_LEVEL, level),
             what, difficulty ? "." : "", difficulty ? defs->difficulties[difficulty].id : "");
    return name;
}

md_honours md_honours_in(const md_profile *profile, const md_defs *defs, md_ref level)
{
    md_honours honours = {.won = md_profile_flag(profile, honour(defs, level, "won", 0).text)};
    if (!honours.won)
        return honours;
    honours.under_par = md_profile_flag(profile, honour(defs, level, "par", 0).text);
    honours.all_secrets = md_profile_flag(profile, honour(defs, level, "secrets", 0).text);
    for (md_ref each = 1; each < defs->count[MD_KIND_DIFFICULTY]; each++) {
        bool harder = !honours.difficulty ||
                      defs->difficulties[each].rank > defs->difficulties[honours.difficulty].rank;
        if (harder && md_profile_flag(profile, honour(defs, level, "won", each).text))
            honours.difficulty = each;
    }
    return honours;
}

bool md_is_under_par(const md_run_view *run)
{
    /* By whole seconds, as both are shown. */
    uint32_t seconds = run->tick / MD_TICK_RATE;
    return run->outcome == MD_WON && run->defs->levels[run->map].par > 0 &&
           (float)seconds <= run->defs->levels[run->map].par;
}

static void add(md_rewards *rewards, md_cause reward)
{
    if (rewards->count < MD_MAX_REWARDS)
        rewards->items[rewards->count++] = reward;
}

static md_cause nth_reward(const md_unlocks *unlocks, uint32_t index)
{
    return index < unlocks->weapons.count
               ? (md_cause){MD_KIND_WEAPON, unlocks->weapons.items[index]}
               : (md_cause){MD_KIND_PERK, unlocks->perks.items[index - unlocks->weapons.count]};
}

md_rewards md_rewards_of(const md_defs *defs, md_ref level)
{
    const md_unlocks *unlocks = &defs->levels[level].unlocks;
    md_rewards rewards = {0};
    for (uint32_t i = 0; i < unlocks->weapons.count + unlocks->perks.count; i++)
        add(&rewards, nth_reward(unlocks, i));
    return rewards;
}

md_rewards md_note_victory(md_profile *profile, const md_run_view *run)
{
    const md_defs *defs = run->defs;
    md_profile_set_flag(profile, honour(defs, run->map, "won", 0).text, true);
    md_profile_set_flag(profile, honour(defs, run->map, "won", run->difficulty).text, true);
    if (md_is_under_par(run))
        md_profile_set_flag(profile, honour(defs, run->map, "par", 0).text, true);
    if (run->secrets_found == run->secrets)
        md_profile_set_flag(profile, honour(defs, run->map, "secrets", 0).text, true);

    const md_unlocks *unlocks = &defs->levels[run->map].unlocks;
    md_rewards fresh = {0};
    for (uint32_t i = 0; i < unlocks->weapons.count + unlocks->perks.count; i++) {
        md_cause reward = nth_reward(unlocks, i);
        if (md_profile_unlock(profile, md_kind_name(reward.kind),
                              md_defs_id(defs, reward.kind, reward.ref)))
            add(&fresh, reward);
    }
    return fresh;
}

md_ref md_mission_to_unlock(const md_profile *profile, const md_defs *defs, md_cause reward)
{
    for (md_ref level = 1; level < defs->count[MD_KIND_LEVEL]; level++) {
        const md_unlocks *unlocks = &defs->levels[level].unlocks;
        for (uint32_t i = 0; i < unlocks->weapons.count + unlocks->perks.count; i++) {
            md_cause each = nth_reward(unlocks, i);
            if (each.kind == reward.kind && each.ref == reward.ref)
                return md_profile_is_unlocked(profile, md_kind_name(each.kind),
                                              md_defs_id(defs, each.kind, each.ref))
                           ? 0
                           : level;
        }
    }
    return 0;
}

static flag choice(const md_defs *defs, md_ref difficulty)
{
    flag name;
    snprintf(name.text, sizeof name.text, "difficulty.%s", defs->difficulties[difficulty].id);
    return name;
}

md_ref md_chosen_difficulty(const md_profile *profile, const md_defs *defs, md_ref mode)
{
    md_refs offered = defs->modes[mode].difficulties;
    for (uint32_t i = 0; i < offered.count; i++)
        if (md_profile_flag(profile, choice(defs, offered.items[i]).text))
            return offered.items[i];
    return defs->modes[mode].difficulty;
}

void md_choose_difficulty(md_profile *profile, const md_defs *defs, md_ref difficulty)
{
    for (md_ref each = 1; each < defs->count[MD_KIND_DIFFICULTY]; each++)
        md_profile_set_flag(profile, choice(defs, each).text, each == difficulty);
}
