/* madder bench: times whole ticks of the simulation. The scene is a mode, and so is data. */
#include "cli/cli.h"

#include "cli/spacing.h"
#include "cli/state_costs.h"
#include "cli/statistics.h"
#include "cli/stopwatch.h"
#include "client/render/sprite_list.h"

#include <inttypes.h>
#include <stdlib.h>

#define SCENE "bench"
#define DEFAULT_TICKS (10 * MD_TICK_RATE)
/* Played but not timed: the crowd is spawned, and its memory touched for the first time. */
#define WARM_UP_TICKS MD_TICK_RATE
/* Reading the clock so often disturbs a tick, so the phases are timed in some more at the end. */
#define MOST_WATCHED_TICKS 64
#define SPRITE_LISTS 15

typedef struct {
    uint32_t ticks, kills;
    double creatures, projectiles; /* means over the timed ticks */
    double under_status;           /* a share of the creatures, at the end */
    double tick_ms_mean, tick_ms_p99, tick_ms_max;
    uint32_t most_kills; /* in one tick */
    md_stopwatch watch;
    uint32_t watched_ticks;
    double sprite_list_ms;
    md_state_costs state_ms;
    md_spacing spacing;
    size_t state_bytes, peak_bytes;
    const char *kernels;
    md_summary end;
} bench_result;

/* The bot stands in for a person, so its thinking is no part of a tick. */
static double timed_step(md_run *run, md_bot *bot)
{
    md_input input = md_bot_play(bot, md_run_world(run));
    double start = md_thread_milliseconds();
    md_run_step(run, &input);
    return md_thread_milliseconds() - start;
}

static void time_ticks(md_run *run, md_bot *bot, double *times, bench_result *result)
{
    const md_world *world = md_run_world(run);
    for (uint32_t i = 0; i < WARM_UP_TICKS; i++)
        timed_step(run, bot);
    uint32_t kills_before = md_view_run(world).kills;
    for (uint32_t i = 0; i < result->ticks; i++) {
        uint32_t kills = md_view_run(world).kills;
        times[i] = timed_step(run, bot);
        result->most_kills = md_max_u32(result->most_kills, md_view_run(world).kills - kills);
        result->creatures += md_view_run(world).alive;
        result->projectiles += md_view_shot_count(world);
        if ((i + 1) % MD_TICK_RATE == 0 || i + 1 == result->ticks)
            md_cli_progress("Ticks", i + 1, result->ticks);
    }
    result->creatures /= result->ticks;
    result->projectiles /= result->ticks;
    result->kills = md_view_run(world).kills - kills_before;
    result->tick_ms_mean = md_mean(times, result->ticks);
    result->tick_ms_p99 = md_quantile(times, result->ticks, 0.99);
    result->tick_ms_max = md_quantile(times, result->ticks, 1.0);
}

static void time_phases(md_run *run, md_bot *bot, bench_result *result)
{
    result->watched_ticks = md_min_u32(result->ticks, MOST_WATCHED_TICKS);
    md_stopwatch_attach(&result->watch, md_run_stage(run));
    for (uint32_t i = 0; i < result->watched_ticks; i++) {
        md_input input = md_bot_play(bot, md_run_world(run));
        md_stopwatch_start(&result->watch);
        md_run_step(run, &input);
    }
    md_stage_watch(md_run_stage(run), (md_phase_watcher){0});
}

/* For a 1280x720 view of the whole world, so that nobody is culled. */
static bool time_sprite_list(const md_world *world, bench_result *result)
{
    md_errors errors = {0};
    md_sprite_list *list = md_sprite_list_create(world, &errors);
    md_errors_free(&errors);
    if (!list)
        return false;
    md_vec size = md_view_run(world).size, view = {1280.0f, 720.0f};
    double times[SPRITE_LISTS];
    for (uint32_t i = 0; i < SPRITE_LISTS; i++) {
        double start = md_thread_milliseconds();
        md_sprite_list_build(list, md_scale(size, 0.5f), view,
                             md_min(view.x / size.x, view.y / size.y));
        times[i] = md_thread_milliseconds() - start;
    }
    result->sprite_list_ms = md_quantile(times, SPRITE_LISTS, 0.5);
    md_sprite_list_destroy(list);
    return true;
}

/* A collapsed or idle crowd would be cheap, so the result says what kind of crowd it was. */
static bool inspect_crowd(const md_world *world, bench_result *result)
{
    uint32_t rows = md_view_bodies(world).count;
    md_circle *circles = calloc(rows, sizeof *circles);
    if (!circles)
        return false;
    md_status_view statuses[16];
    uint32_t on_everyone = md_view_statuses(world, 0, statuses, MD_COUNT(statuses));
    uint32_t count = 0;
    uint32_t wearers = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < rows; row++) {
        md_body_view body = md_view_body_at(world, row);
        circles[count++] = (md_circle){body.position, body.radius};
        wearers += md_view_statuses(world, body.id, statuses, MD_COUNT(statuses)) > on_everyone;
    }
    result->under_status = count ? (double)wearers / count : 0.0;
    md_vec centre = md_view_body_at(world, 0).position;
    bool measured = md_spacing_measure(circles, count, centre, &result->spacing);
    free(circles);
    return measured;
}

static bool measure(const md_cli_game *game, bench_result *result)
{
    md_run *run = md_run_create(game->defs, &game->setup, 1, MD_BOT_DEFAULT);
    md_bot *bot = md_bot_create(MD_BOT_DEFAULT, 0, game->setup.seed);
    double *times = calloc(result->ticks, sizeof *times);
    bool whole = run && bot && times;
    if (whole) {
        const md_world *world = md_run_world(run);
        time_ticks(run, bot, times, result);
        result->state_bytes = md_world_snapshot_size(world);
        result->kernels = md_vectors_names[md_world_vectors(world)];
        result->end = md_summary_of(world);
        result->peak_bytes = md_peak_memory();
        whole = inspect_crowd(world, result) && time_sprite_list(world, result);
        time_phases(run, bot, result);
        whole = whole && md_measure_state_costs(run, bot, &result->state_ms);
    }
    free(times);
    md_bot_destroy(bot);
    md_run_destroy(run);
    return whole;
}

static double ns_each(const bench_result *result, double milliseconds)
{
    return result->creatures > 0.0 ? milliseconds * 1e6 / result->creatures : 0.0;
}

static double phase_ms(const bench_result *result, uint32_t phase)
{
    return result->watch.phases[phase].milliseconds / result->watched_ticks;
}

static void print_json(const bench_result *result)
{
    md_cli_begin_answer();
    printf("\"creatures\": %.1f, \"ticks\": %u, \"tick_ms_mean\": %.4f, \"tick_ms_p99\": %.4f, "
           "\"ns_per_creature\": %.1f, ",
           result->creatures, result->ticks, result->tick_ms_mean, result->tick_ms_p99,
           ns_each(result, result->tick_ms_mean));
    printf("\"sprite_list_ms\": %.4f, ", result->sprite_list_ms);
    printf("\"hash_ms\": %.4f, \"admit_ms\": %.4f, \"rollback_ms\": %.4f, ", result->state_ms.hash,
           result->state_ms.admit, result->state_ms.rollback);
    printf("\"tick_ms_max\": %.4f, \"most_kills\": %u, \"peak_bytes\": %zu, \"phase_ms\": {",
           result->tick_ms_max, result->most_kills, result->peak_bytes);
    for (uint32_t i = 0; i < result->watch.count; i++)
        printf("%s\"%s\": %.4f", i ? ", " : "", result->watch.phases[i].name, phase_ms(result, i));
    printf("}, \"spacing\": %.3f, \"spacing_p5\": %.3f, \"spacing_heart\": %.3f, ",
           result->spacing.mean, result->spacing.fifth_percentile, result->spacing.heart);
    printf("\"kills\": %u, \"projectiles\": %.1f, \"under_status\": %.3f, \"state_bytes\": %zu, "
           "\"kernels\": \"%s\", \"hash\": \"%016" PRIx64 "\"",
           result->kills, result->projectiles, result->under_status, result->state_bytes,
           result->kernels, result->end.hash);
}

static void print_text(const bench_result *result)
{
    printf("scene    %.0f creatures, %.0f%% under a status, %.0f projectiles, %u kill%s in %u "
           "tick%s\n",
           result->creatures, result->under_status * 100.0, result->projectiles, result->kills,
           md_plural(result->kills), result->ticks, md_plural(result->ticks));
    printf("tick     %.3f ms mean, %.3f ms 99th percentile, %.3f ms at most (%s)\n",
           result->tick_ms_mean, result->tick_ms_p99, result->tick_ms_max, result->kernels);
    printf("cost     %.1f ns per creature\n", ns_each(result, result->tick_ms_mean));
    printf("spacing  %.2f mean, %.2f 5th percentile, %.2f in the heart\n", result->spacing.mean,
           result->spacing.fifth_percentile, result->spacing.heart);
    printf("state    %zu bytes, hash %016" PRIx64 "\n", result->state_bytes, result->end.hash);
    printf("         %.3f ms to hash, %.3f ms to admit, %.3f ms to roll back %d ticks\n",
           result->state_ms.hash, result->state_ms.admit, result->state_ms.rollback,
           MD_ROLLBACK_TICKS);
    printf("sprites  %.3f ms to list, with all in view\n", result->sprite_list_ms);
    printf("memory   %.1f MB at its peak\n", (double)result->peak_bytes / 1e6);
    printf("\n%-12s %9s %12s\n", "phase", "ms", "ns/creature");
    for (uint32_t i = 0; i < result->watch.count; i++)
        printf("%-12s %9.4f %12.1f\n", result->watch.phases[i].name, phase_ms(result, i),
               ns_each(result, phase_ms(result, i)));
}

md_exit md_cli_bench(const md_options *options)
{
    if (md_cli_asks_for_frames(options))
        return md_cli_bench_frames(options);
    bench_result result = {
        .ticks = options->given[MD_OPTION_TICKS] ? options->ticks : DEFAULT_TICKS,
    };
    if (result.ticks == 0) {
        md_cli_fail("--ticks is 0\n  Use 1 or more: the ticks to time.");
        return MD_EXIT_USAGE;
    }
    md_options scene = *options;
    char mode[128];
    snprintf(mode, sizeof mode, SCENE "_%s", options->worst_case ? options->worst_case : "");
    scene.mode = options->worst_case ? mode : SCENE;
    scene.given[MD_OPTION_MODE] = true;
    scene.invulnerable = true;
    md_cli_game game;
    if (!md_cli_game_open(&game, &scene))
        return MD_EXIT_FAILED;
    game.setup.creatures = options->creatures;

    bool measured = measure(&game, &result);
    if (measured) {
        md_summary_warn_of_overrun(&result.end);
        (options->json ? print_json : print_text)(&result);
    }
    md_cli_game_close(&game);
    return measured ? MD_EXIT_OK : md_cli_fail("out of memory: use fewer --creatures or --ticks");
}
