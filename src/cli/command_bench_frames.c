/* madder bench --frames: times whole frames as the window makes them, at 30 to a second of play. */
#include "cli/picture.h"

#include "cli/json.h"
#include "cli/statistics.h"
#include "client/platform/png.h"
#include "client/presenter.h"

#include <stdlib.h>
#include <time.h>

#define SCENE "bench"
#define DEFAULT_CREATURES 150
#define TICKS_A_FRAME (MD_TICK_RATE / 30)
/* Drawn but not timed: drivers finish compiling a program when it is first used. */
#define WARM_UP_FRAMES 30

typedef struct {
    const md_options *options;
    md_run *run;
    md_window *window;
    md_presenter presenter;
    double *times; /* of each frame */
} bench;

typedef struct {
    double start_ms; /* from the command's start to the first frame shown */
    double wall_ms, wall_ms_p99, cpu_ms;
    double creatures, draw_calls;
} figures;

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void play(bench *b, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        md_run_step(b->run, NULL);
        md_presenter_observe(&b->presenter, md_run_world(b->run));
    }
}

static void show_frame(bench *b)
{
    play(b, TICKS_A_FRAME);
    md_presenter_draw(&b->presenter, md_run_world(b->run));
    md_window_present(b->window);
    md_window_finish_drawing(b->window);
    md_window_keep_alive(b->window);
}

static void time_frames(bench *b, figures *result)
{
    uint32_t frames = b->options->frames;
    uint64_t calls = md_scene_draw_calls(b->presenter.scene);
    double cpu = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    for (uint32_t i = 0; i < frames; i++) {
        double start = milliseconds(CLOCK_MONOTONIC);
        show_frame(b);
        b->times[i] = milliseconds(CLOCK_MONOTONIC) - start;
        result->creatures += (double)md_view_run(md_run_world(b->run)).alive / frames;
    }
    result->cpu_ms = (milliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) / frames;
    result->draw_calls = (double)(md_scene_draw_calls(b->presenter.scene) - calls) / frames;
    result->wall_ms = md_mean(b->times, frames);
    result->wall_ms_p99 = md_quantile(b->times, frames, 0.99);
}

/* Presenting leaves the framebuffer undefined, so the last frame is drawn once more. */
static bool save_last_frame(bench *b, md_errors *errors)
{
    md_presenter_draw(&b->presenter, md_run_world(b->run));
    uint8_t *pixels = md_window_read_pixels(b->window);
    if (!pixels)
        md_error_at(errors, MD_COMMAND_LINE, "out of memory for the picture");
    bool saved = pixels && md_png_save(pixels, md_window_size(b->window), b->options->out, errors);
    free(pixels);
    return saved;
}

static void print(const bench *b, const figures *result, bool offscreen)
{
    static const char *const qualities[MD_QUALITY_COUNT] = {
        [MD_QUALITY_LOW] = "low", [MD_QUALITY_MEDIUM] = "medium", [MD_QUALITY_HIGH] = "high"};
    const char *quality = qualities[b->presenter.desc.quality];
    md_pixel_size size = md_window_size(b->window);
    bool software = md_window_is_software(b->window);
    if (b->options->json) {
        md_cli_begin_answer();
        printf("\"frames\": %u, \"creatures\": %.1f, \"width\": %u, \"height\": %u, "
               "\"quality\": \"%s\", \"offscreen\": %s, \"software\": %s, ",
               b->options->frames, result->creatures, size.width, size.height, quality,
               md_json_bool(offscreen), md_json_bool(software));
        printf("\"frame_ms_mean\": %.2f, \"frame_ms_p99\": %.2f, \"cpu_ms_mean\": %.2f, "
               "\"draw_calls\": %.1f, \"start_ms\": %.0f",
               result->wall_ms, result->wall_ms_p99, result->cpu_ms, result->draw_calls,
               result->start_ms);
        return;
    }
    printf("scene  %.0f creatures, %ux%u %s, %s quality, drawn %s\n", result->creatures, size.width,
           size.height, offscreen ? "offscreen" : "in a window", quality,
           software ? "in software" : "by a graphics card");
    printf("frame  %.1f ms mean (%.0f a second), %.1f ms 99th percentile, of %u\n", result->wall_ms,
           1000.0 / result->wall_ms, result->wall_ms_p99, b->options->frames);
    printf("cost   %.1f ms of CPU over all threads, %.0f draw calls for the world\n",
           result->cpu_ms, result->draw_calls);
    printf("start  %.0f ms to the first frame\n", result->start_ms);
}

static bool measure(bench *b, double began, md_errors *errors)
{
    const md_options *options = b->options;
    const md_world *world = md_run_world(b->run);
    md_window_desc window = {.size = {options->size.width, options->size.height},
                             .offscreen = !md_display_present()};
    b->window = md_window_open(&window, errors);
    if (!b->window)
        return false;
    bool weak = options->quality == MD_CLI_QUALITY_AUTO && md_window_is_software(b->window);
    md_presenter_desc shown = {.defs = md_view_run(world).defs,
                               .quality = weak ? MD_QUALITY_LOW : md_cli_quality_of(options)};
    if (!md_presenter_open(&b->presenter, b->window, shown, errors))
        return false;
    md_presenter_reset(&b->presenter, world);
    show_frame(b);
    figures result = {.start_ms = milliseconds(CLOCK_MONOTONIC) - began};
    play(b, options->ticks);
    for (uint32_t i = 0; i < WARM_UP_FRAMES; i++)
        show_frame(b);
    time_frames(b, &result);
    if (options->out && !save_last_frame(b, errors))
        return false;
    print(b, &result, window.offscreen);
    return true;
}

bool md_cli_asks_for_frames(const md_options *options)
{
    const bool *given = options->given;
    return given[MD_OPTION_FRAMES] || given[MD_OPTION_MODE] || given[MD_OPTION_LEVEL] ||
           given[MD_OPTION_OUT] || given[MD_OPTION_SIZE] || given[MD_OPTION_QUALITY];
}

md_exit md_cli_bench_frames(const md_options *options)
{
    if (!options->given[MD_OPTION_FRAMES]) {
        md_cli_fail("--mode, --level, --size, --quality and --out are for timing frames\n"
                    "  Add --frames 300, or leave them out to time ticks.");
        return MD_EXIT_USAGE;
    }
    if (options->given[MD_OPTION_CASE] || options->given[MD_OPTION_KERNELS]) {
        md_cli_fail("--case and --kernels are for timing ticks\n  Leave them out, or --frames.");
        return MD_EXIT_USAGE;
    }
    double began = milliseconds(CLOCK_MONOTONIC);
    bool packed = !options->given[MD_OPTION_MODE] && !options->given[MD_OPTION_LEVEL];
    md_options scene = *options;
    scene.mode = packed ? SCENE : options->mode;
    scene.given[MD_OPTION_MODE] |= packed;
    scene.invulnerable = true;
    md_cli_game game;
    if (!md_cli_game_open(&game, &scene))
        return MD_EXIT_FAILED;
    if (options->given[MD_OPTION_CREATURES])
        game.setup.creatures = options->creatures;
    else if (packed)
        game.setup.creatures = DEFAULT_CREATURES;

    md_errors errors = {0};
    bench b = {.options = options, .run = md_run_create(game.defs, &game.setup, 0, MD_BOT_DEFAULT)};
    b.times = calloc(options->frames, sizeof *b.times);
    if (!b.run || !b.times)
        md_error_at(&errors, MD_COMMAND_LINE, "out of memory: use fewer --creatures");
    bool measured = b.run && b.times && measure(&b, began, &errors);
    md_cli_tell(&errors);
    md_errors_free(&errors);
    md_presenter_close(&b.presenter);
    md_window_close(b.window);
    free(b.times);
    md_run_destroy(b.run);
    md_cli_game_close(&game);
    return measured ? MD_EXIT_OK : MD_EXIT_FAILED;
}
