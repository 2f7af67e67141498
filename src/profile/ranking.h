/* Whether a stranger's replay may rank against others in the standard league. */
#ifndef MD_PROFILE_RANKING_H
#define MD_PROFILE_RANKING_H

#include "profile/profile.h"
#include "profile/releases.h"
#include "replay/verify.h"

/* What can stand in the way. */
typedef enum {
    MD_BAR_UNVERIFIED,
    MD_BAR_CUT_SHORT,
    MD_BAR_DEFINITIONS,
    MD_BAR_MODS,
    MD_BAR_OWN_WORDS,
    MD_BAR_INVULNERABLE,
    MD_BAR_GIFTS,
    MD_BAR_CREATURE_LIMIT,
    MD_BAR_PRACTICE,
    MD_BAR_BOTS,
    MD_BAR_NOT_THE_DAILY_RUN,
    MD_BAR_MISSION_NOT_WON,
    MD_BAR_TUTORIAL,
    MD_BAR_COUNT
} md_bar;

typedef struct {
    const char *id;   /* for programs */
    const char *text; /* for people: a clause */
} md_bar_name;

extern const md_bar_name md_bar_names[MD_BAR_COUNT];

typedef struct {
    md_pedigree pedigree;
    md_league league;
    bool bars[MD_BAR_COUNT];
    bool eligible; /* there is no bar */
} md_ranking;

/* `base` is as for md_pedigree_of(). */
md_ranking md_ranking_of(const md_replay *replay, const md_verdict *verdict, const md_defs *base);

#endif
