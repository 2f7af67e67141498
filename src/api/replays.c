#include "api/api.h"
#include "replay/verify.h"

#include <stdlib.h>

static void record(md_sim *sim, const char *path, md_errors *errors)
{
    if (sim->recorder || md_view_run(md_run_world(sim->run)).tick > 0) {
        md_error_at(errors, (md_origin){path, 0}, "this run has begun, or is being recorded");
        md_error_fix(errors, "Call md_sim_record() once, before the first step.");
        return;
    }
    if (!md_opening_fits(sim->game->defs, &sim->setup, errors))
        return;
    md_replay_label label = md_replay_label_of(sim->game->defs, &sim->setup);
    label.bots = (1u << MD_MAX_PLAYERS) - 1;
    md_bytes opening = md_opening_write(sim->game->defs, &sim->setup);
    sim->recorder = md_recorder_open(path, &label, &opening, NULL, errors);
    free(opening.data);
}

bool md_sim_record(md_sim *sim, const char *path, md_problems *problems)
{
    md_errors errors = {0};
    md_api_host host = md_api_enter();
    if (md_api_require(sim, "sim", &errors) && md_api_require(path, "path", &errors))
        record(sim, path, &errors);
    md_api_leave(&host);
    return md_api_report(&errors, problems);
}

static void finish(md_sim *sim, md_errors *errors)
{
    if (!sim->recorder) {
        md_error_at(errors, (md_origin){0}, "this run is not being recorded");
        md_error_fix(errors, "Call md_sim_record() before the first step.");
        return;
    }
    md_replay_result result = md_replay_result_of(md_run_world(sim->run));
    md_recorder_close(sim->recorder, &result, errors);
    sim->recorder = NULL;
}

bool md_sim_finish_recording(md_sim *sim, md_problems *problems)
{
    md_errors errors = {0};
    md_api_host host = md_api_enter();
    if (md_api_require(sim, "sim", &errors))
        finish(sim, &errors);
    md_api_leave(&host);
    return md_api_report(&errors, problems);
}

/* It may return a sim although it has added an error. */
static md_sim *verify(const char *path, md_errors *errors)
{
    md_replay *replay = md_replay_load(path, errors);
    if (!replay)
        return NULL;
    md_game *game = md_api_game_of(replay->opening.defs, replay);
    md_sim *sim = md_api_sim_of(game);
    md_game_destroy(game);
    sim->setup = replay->opening.setup;
    md_verdict verdict;
    if (md_replay_verify(replay, (md_verify_progress){0}, &verdict)) {
        sim->run = verdict.run;
        md_verdict_explain(&verdict, replay, path, errors);
    } else {
        md_error_at(errors, (md_origin){path, 0}, "there is not enough memory for its world");
    }
    return sim;
}

md_sim *md_sim_create_verified(const char *path, md_problems *problems)
{
    md_errors errors = {0};
    md_api_host host = md_api_enter();
    md_sim *sim = md_api_require(path, "path", &errors) ? verify(path, &errors) : NULL;
    md_api_leave(&host);
    if (md_api_report(&errors, problems))
        return sim;
    md_sim_destroy(sim);
    return NULL;
}
