/* madder shot: a bot plays to a tick, and that frame is saved. */
#include "cli/picture.h"

#include "cli/json.h"
#include "cli/usage.h"
#include "client/screenshot.h"

#define OVERVIEW_SIDE 1600.0f /* pixels at most */

md_quality md_cli_quality_of(const md_options *options)
{
    static const md_quality qualities[] = {
        [MD_CLI_QUALITY_AUTO] = MD_QUALITY_HIGH,
        [MD_CLI_QUALITY_LOW] = MD_QUALITY_LOW,
        [MD_CLI_QUALITY_MEDIUM] = MD_QUALITY_MEDIUM,
        [MD_CLI_QUALITY_HIGH] = MD_QUALITY_HIGH,
    };
    return qualities[options->quality];
}

/* Unless a size is asked for, an overview has the shape of the world. */
static md_pixel_size size_of(const md_options *options, md_vec world)
{
    if (!options->overview || options->given[MD_OPTION_SIZE])
        return (md_pixel_size){options->size.width, options->size.height};
    md_vec size = md_scale(world, md_min(OVERVIEW_SIDE / md_max(world.x, world.y), 1));
    uint32_t least = (uint32_t)md_flags[MD_OPTION_SIZE].low;
    return (md_pixel_size){md_max_u32((uint32_t)(size.x + 0.5f), least),
                           md_max_u32((uint32_t)(size.y + 0.5f), least)};
}

bool md_cli_screenshot(const md_cli_game *game, const md_options *options, uint32_t tick,
                       const char *path, md_summary *summary)
{
    md_run *run = md_run_create(game->defs, &game->setup, 0, options->bot);
    if (!run) {
        md_cli_fail("out of memory: lower the mode's limits");
        return false;
    }
    md_screenshot_desc desc = {
        .tick = tick,
        .size = size_of(options, md_view_run(md_run_world(run)).size),
        .quality = md_cli_quality_of(options),
        .frames = options->frames,
        .every = options->every,
        .overview = options->overview,
        .zoom = options->zoom,
        .at = options->given[MD_OPTION_AT] ? &options->at : NULL,
        .path = path,
        .progress = md_cli_progress,
    };
    md_errors errors = {0};
    bool saved = md_screenshot(run, &desc, &errors);
    md_cli_tell(&errors);
    md_errors_free(&errors);
    *summary = md_summary_of(md_run_world(run));
    md_run_destroy(run);
    return saved;
}

static void print_result(const md_options *options, const md_summary *summary)
{
    if (options->json) {
        md_cli_begin_answer();
        md_summary_print_json(summary, stdout);
        md_json_print_member("out", options->out, stdout);
    } else {
        md_summary_print(summary, stdout);
        printf("Screenshot: %s\n", options->out);
    }
}

static bool flags_agree(const md_options *options)
{
    const bool *given = options->given;
    if ((given[MD_OPTION_TICKS] || options->overview) == given[MD_OPTION_SCREEN]) {
        md_cli_fail("\"shot\" needs --ticks N or --overview for a run, or else --screen NAME");
        return false;
    }
    if (options->overview && (given[MD_OPTION_ZOOM] || given[MD_OPTION_AT])) {
        md_cli_fail("--overview shows the whole level, so leave out --zoom and --at");
        return false;
    }
    if (options->screen && (given[MD_OPTION_ZOOM] || given[MD_OPTION_AT] ||
                            given[MD_OPTION_FRAMES] || given[MD_OPTION_EVERY])) {
        md_cli_fail(
            "--zoom, --at, --frames and --every are for a run\n  Leave them out, or --screen.");
        return false;
    }
    if (given[MD_OPTION_SCALE] && !options->screen) {
        md_cli_fail("--scale is for a screen\n  Leave it out, or add --screen NAME.");
        return false;
    }
    return true;
}

md_exit md_cli_shot(const md_options *options)
{
    if (!flags_agree(options))
        return MD_EXIT_USAGE;
    md_cli_game game;
    if (!md_cli_game_open(&game, options))
        return MD_EXIT_FAILED;
    if (options->screen) {
        md_exit status = md_cli_shoot_screens(&game, options);
        md_cli_game_close(&game);
        return status;
    }
    md_summary summary;
    bool saved = md_cli_screenshot(&game, options, options->ticks, options->out, &summary);
    if (saved) {
        md_summary_warn_of_overrun(&summary);
        if (summary.run.tick < options->ticks)
            md_cli_warn("the run ended at tick %u, before tick %u, so the picture "
                        "shows its end\n  Try another --seed, or --invulnerable.",
                        summary.run.tick, options->ticks);
        print_result(options, &summary);
    }
    md_cli_game_close(&game);
    return saved ? MD_EXIT_OK : MD_EXIT_FAILED;
}
