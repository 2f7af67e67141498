/* What makes a level a mission, and missions a campaign. The schema is in schema_missions.c. */
#ifndef MD_DEFS_MISSIONS_H
#define MD_DEFS_MISSIONS_H

#include "defs/rules.h"

#define MD_MAX_GOALS 32 /* objectives of one level */

typedef enum {
    MD_GOAL_CLEAR,
    MD_GOAL_DESTROY,
    MD_GOAL_SURVIVE,
    MD_GOAL_HOLD,
    MD_GOAL_REACH,
    MD_GOAL_PRESS,
    MD_GOAL_COLLECT,
    MD_GOAL_PROTECT,
    MD_GOAL_ESCORT,
    MD_GOAL_KIND_COUNT
} md_goal_kind;

typedef struct {
    md_actions start, finish, fail;
} md_goal_rules;

/* One of a level's `objectives`. */
typedef struct {
    md_goal_kind kind;
    const char *text, *failure;
    md_ref creature, faction, area, item;
    md_formula count, seconds, time_limit, when, fails;
    bool awake, optional, throughout, alongside;
    md_refs statuses;
    md_goal_rules on;
    uint32_t stage; /* derived, from 0: it begins when all that blocks the stages before is done */
} md_goal_def;

/* It asks only that nothing goes wrong, and is met when its stage, or the mission, is. */
static inline bool md_goal_is_watch(const md_goal_def *goal)
{
    return goal->kind == MD_GOAL_PROTECT && md_formula_is_zero(&goal->seconds);
}

/* The next stage waits for it. */
static inline bool md_goal_blocks(const md_goal_def *goal)
{
    return !goal->optional && !goal->throughout && !md_goal_is_watch(goal);
}

typedef struct {
    md_refs weapons, items, perks, statuses;
} md_start_kit;

typedef struct {
    md_refs weapons, perks;
} md_unlocks;

typedef struct {
    const char *id, *name, *text;
    int32_t order;
    md_refs missions; /* levels */
} md_chapter_def;

typedef struct {
    const char *id, *name, *text;
    float rank;
    md_refs statuses;
} md_difficulty_def;

#endif
