/* madder sim: bots play one run or many, without a window. */
#include "cli/record.h"
#include "cli/trial.h"

#include <stdlib.h>

/* An invulnerable player, or a mode without danger, would otherwise play for ever. */
#define LONGEST_RUN (60 * 60 * MD_TICK_RATE)

static void warn_of_overrun(const md_trial *trials, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (md_summary_warn_of_overrun(&trials[i].summary))
            return;
}

static void warn_of_endless_runs(const md_trial *trials, uint32_t count)
{
    uint32_t endless = 0;
    for (uint32_t i = 0; i < count; i++)
        endless += trials[i].summary.run.outcome == MD_RUNNING;
    if (endless)
        md_cli_warn("stopped %u of %u run%s after an hour of play\n"
                    "  Set another limit with --ticks N.",
                    endless, count, md_plural(count));
}

/* False if out of memory. */
static bool report(const md_trial *trials, uint32_t count, const md_options *options)
{
    warn_of_overrun(trials, count);
    if (!options->given[MD_OPTION_TICKS])
        warn_of_endless_runs(trials, count);
    if (options->given[MD_OPTION_RUNS])
        return options->json ? md_trials_print_json(trials, count)
                             : md_trials_print_table(trials, count);
    if (options->json)
        md_trial_print_json(trials);
    else
        md_summary_print(&trials->summary, stdout);
    return true;
}

/* `trial` is null if it was never played. */
static bool finish_recording(md_recorder *recorder, const md_trial *trial)
{
    md_replay_result result = {0};
    if (trial)
        result = md_replay_result_from(&trial->summary.run, trial->summary.hash);
    return md_cli_finish_recording(recorder, trial ? &result : NULL);
}

static md_exit play_and_report(const md_cli_game *game, const md_options *options)
{
    md_trial_plan plan = {
        .game = game,
        .bot = options->bot,
        .ticks = options->given[MD_OPTION_TICKS] ? options->ticks : LONGEST_RUN,
        .count = md_max_u32(options->runs, 1),
    };
    if (!md_event_log_open(&plan.log, options->events))
        return MD_EXIT_FAILED;
    plan.recorder = options->record ? md_cli_record_bots(game, options->record) : NULL;
    if (options->record && !plan.recorder) {
        md_event_log_close(&plan.log);
        return MD_EXIT_FAILED;
    }
    md_trial *trials = md_trials_play(&plan);
    bool recorded = finish_recording(plan.recorder, trials);
    md_exit status = MD_EXIT_OK;
    if (!md_event_log_close(&plan.log) || !recorded)
        status = MD_EXIT_FAILED;
    else if (!trials || !report(trials, plan.count, options))
        status = md_cli_fail("out of memory: lower the mode's limits, or use fewer --runs");
    md_trials_destroy(trials, plan.count);
    return status;
}

md_exit md_cli_sim(const md_options *options)
{
    if ((options->events || options->record) && options->runs > 1) {
        md_cli_fail("%s one run\n  Leave out --runs, and pick the run with --seed.",
                    options->events ? "--events logs" : "--record records");
        return MD_EXIT_USAGE;
    }
    md_cli_game game;
    if (!md_cli_game_open(&game, options))
        return MD_EXIT_FAILED;
    md_exit status = play_and_report(&game, options);
    md_cli_game_close(&game);
    return status;
}
