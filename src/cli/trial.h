/* A run that bots play without a window, and what is measured on the way. */
#ifndef MD_CLI_TRIAL_H
#define MD_CLI_TRIAL_H

#include "cli/cli.h"
#include "replay/recorder.h"

#define MD_NEVER UINT32_MAX

typedef struct {
    md_cause cause;
    md_tally tally;
} md_credit;

typedef struct {
    md_summary summary;
    /* Ticks, or MD_NEVER. The screen is the first player's, at the design size. */
    uint32_t first_level_up, first_enemy_seen;
    md_credit *credits; /* each cause that did damage, in the order of kinds and then ids */
    uint32_t credit_count;
} md_trial;

typedef struct {
    const md_cli_game *game; /* its seed is the first trial's, and the rest count up */
    md_bot_kind bot;
    uint32_t ticks, count;
    /* These two are for a count of 1. */
    md_event_log log;
    md_recorder *recorder; /* may be null */
} md_trial_plan;

/* Plays on all cores, and shows progress. The result has `plan->count` entries in the order of
 * their seeds, whatever the number of cores. Null if out of memory. */
md_trial *md_trials_play(const md_trial_plan *plan);
void md_trials_destroy(md_trial *trials, uint32_t count);

/* These print to standard output, and JSON as the answer to --json. Those for many return false if
 * out of memory. */
void md_trial_print_json(const md_trial *trial);
bool md_trials_print_json(const md_trial *trials, uint32_t count);
bool md_trials_print_table(const md_trial *trials, uint32_t count);

#endif
