#include "profile/ranking.h"

#include "profile/ledger.h"

#include <string.h>

const md_bar_name md_bar_names[MD_BAR_COUNT] = {
    [MD_BAR_UNVERIFIED] = {"unverified", "it does not verify"},
    [MD_BAR_CUT_SHORT] = {"cut_short", "its recording was cut short"},
    [MD_BAR_DEFINITIONS] = {"definitions", "its definitions are not known to be the game's own"},
    [MD_BAR_MODS] = {"mods", "it was played with mods"},
    [MD_BAR_OWN_WORDS] = {"own_words", "it has its own words"},
    [MD_BAR_INVULNERABLE] = {"invulnerable", "the players were invulnerable"},
    [MD_BAR_GIFTS] = {"gifts", "the players were given something"},
    [MD_BAR_CREATURE_LIMIT] = {"creature_limit", "it has its own limit of creatures"},
    [MD_BAR_PRACTICE] = {"practice", "it is a practice run"},
    [MD_BAR_BOTS] = {"bots", "a bot played"},
    [MD_BAR_NOT_THE_DAILY_RUN] = {"not_the_daily_run", "it is not the daily run that it names"},
    [MD_BAR_MISSION_NOT_WON] = {"mission_not_won", "the mission was not won"},
    [MD_BAR_TUTORIAL] = {"tutorial", "it is the tutorial"},
};

static bool is_daily_run(const md_replay *replay)
{
    const md_setup *setup = &replay->opening.setup;
    md_day day;
    memcpy(day.text, replay->summary.label.day, sizeof day.text);
    return setup->seed == md_daily_seed(day) && setup->all_unlocked;
}

/* That is a look of the mode, so a replay does not hold it. */
static bool is_tutorial(const md_run_view *run, const md_defs *base)
{
    const char *id = md_defs_id(run->defs, MD_KIND_MODE, run->mode);
    return base && base->modes[md_defs_find(base, MD_KIND_MODE, id)].look.tutorial;
}

md_ranking md_ranking_of(const md_replay *replay, const md_verdict *verdict, const md_defs *base)
{
    const md_setup *setup = &replay->opening.setup;
    const md_replay_label *label = &replay->summary.label;
    md_run_view run = md_view_run(md_run_world(verdict->run));
    md_pedigree pedigree = md_pedigree_of(replay, base);
    md_ranking ranking = {
        .pedigree = pedigree,
        .league =
            md_league_of(setup, label->mods[0] || !md_is_unmodified(pedigree), label->bots != 0),
        .bars =
            {
                [MD_BAR_UNVERIFIED] = verdict->finding != MD_FOUND_TRUE,
                [MD_BAR_CUT_SHORT] = replay->summary.cut_short,
                [MD_BAR_DEFINITIONS] = !md_is_unmodified(pedigree),
                [MD_BAR_MODS] = label->mods[0] != '\0',
                [MD_BAR_OWN_WORDS] = setup->words.count > 0,
                [MD_BAR_INVULNERABLE] = setup->invulnerable,
                [MD_BAR_GIFTS] = setup->gifts.count > 0,
                [MD_BAR_CREATURE_LIMIT] = setup->creatures > 0,
                [MD_BAR_PRACTICE] = label->practice,
                [MD_BAR_BOTS] = label->bots != 0,
                [MD_BAR_NOT_THE_DAILY_RUN] = label->day[0] && !is_daily_run(replay),
                [MD_BAR_MISSION_NOT_WON] =
                    run.defs->levels[run.map].objectives.count && run.outcome != MD_WON,
                [MD_BAR_TUTORIAL] = is_tutorial(&run, base),
            },
        .eligible = true,
    };
    for (md_bar bar = 0; bar < MD_BAR_COUNT; bar++)
        ranking.eligible &= !ranking.bars[bar];
    return ranking;
}
