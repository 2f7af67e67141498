/* Times what replays and online play do to a world between its ticks. */
#ifndef MD_CLI_STATE_COSTS_H
#define MD_CLI_STATE_COSTS_H

#include "run/run.h"

#define MD_ROLLBACK_TICKS 10

/* Medians, in milliseconds. A rollback is a restore and then MD_ROLLBACK_TICKS, each with its
 * snapshot. */
typedef struct {
    double hash, admit, rollback;
} md_state_costs;

/* Plays on a little, with the bot as the run's one person. False if out of memory, or if the
 * world refused its own snapshot. */
bool md_measure_state_costs(md_run *run, md_bot *bot, md_state_costs *costs);

#endif
