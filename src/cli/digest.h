/* What many trials come to: how each figure is spread, and what each cause did. */
#ifndef MD_CLI_DIGEST_H
#define MD_CLI_DIGEST_H

#include "cli/statistics.h"
#include "cli/trial.h"

typedef enum {
    MD_FIGURE_SECONDS,
    MD_FIGURE_FIRST_LEVEL_UP,
    MD_FIGURE_FIRST_ENEMY_SEEN,
    MD_FIGURE_TICKS,
    MD_FIGURE_SCORE,
    MD_FIGURE_LEVEL,
    MD_FIGURE_XP,
    MD_FIGURE_KILLS,
    MD_FIGURE_COUNT
} md_run_figure;

/* Times are in seconds. Negative for something that never happened. */
double md_trial_figure(const md_trial *trial, md_run_figure figure);

/* Over the trials in which the cause did damage. */
typedef struct {
    md_cause cause;
    md_spread damage, kills;
    double share; /* of all damage in all trials */
} md_cause_digest;

typedef struct {
    md_spread figures[MD_FIGURE_COUNT]; /* each over the trials in which it happened */
    md_cause_digest *causes;            /* by kind, and within one the most damage first */
    size_t cause_count;
} md_digest;

/* False if out of memory. Otherwise free `causes`. */
bool md_digest_of(md_digest *digest, const md_trial *trials, uint32_t count);

#endif
