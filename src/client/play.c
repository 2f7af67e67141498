#include "client/play.h"

#include "client/platform/speaker.h"
#include "client/platform/system.h"
#include "client/presenter.h"
#include "client/screens/governor.h"
#include "client/screens/screens.h"
#include "client/ui/projection.h"

#include <inttypes.h>

#define REMARK_SECONDS 6.0

typedef struct {
    const md_play_desc *desc;
    md_errors *errors;
    md_window *window;
    md_presenter presenter;
    md_speaker speaker;
    md_governor governor;
    md_flow flow;
    bool quitting;

    md_run *run;
    uint32_t runs;         /* started so far */
    md_run_view standing;  /* stops changing when the run ends, though the world goes on */
    double frame_start;    /* in md_system_seconds() */
    double ticking;        /* seconds that the last frame spent on ticks */
    const char *remark;    /* may be null */
    double remark_seconds; /* left to show it */
} game;

static const md_world *world_of(const game *g)
{
    return md_run_world(g->run);
}

static void show_loading(md_presenter *presenter, float done, const char *task)
{
    md_window_keep_alive(presenter->window);
    md_draw_loading(md_painter_begin(presenter->painter, md_presenter_pixels(presenter)), done,
                    task);
    md_painter_finish(presenter->painter);
    md_window_present(presenter->window);
}

static void show_baking(md_presenter *presenter, float done)
{
    show_loading(presenter, 0.9f * done, "Preparing the sprites");
}

static void remark(game *g, const char *text)
{
    fprintf(stderr, "madder: %s\n  Choose for yourself with --quality.\n", text);
    g->remark = text;
    g->remark_seconds = REMARK_SECONDS;
}

static bool out_of_memory(game *g)
{
    md_error_at(g->errors, (md_origin){0}, "out of memory");
    return false;
}

static bool open_game(game *g)
{
    g->window = md_window_open(&(md_window_desc){.size = g->desc->size}, g->errors);
    if (!g->window)
        return false;
    g->governor =
        (md_governor){.quality = g->desc->quality, .refresh = md_window_refresh_seconds(g->window)};
    if (g->desc->adapts && md_window_is_software(g->window)) {
        g->governor.quality = MD_QUALITY_LOW;
        remark(g, "No graphics card is in use, so the picture is at low quality.");
    }
    md_presenter_desc shown = {g->desc->defs, g->governor.quality, show_baking, NULL};
    if (!md_presenter_open(&g->presenter, g->window, shown, g->errors))
        return false;
    show_loading(&g->presenter, 0.9f, "Making sounds");
    g->speaker.audio = md_audio_create(g->desc->defs, g->errors);
    if (!g->speaker.audio)
        return out_of_memory(g);
    md_speaker_maintain(&g->speaker);
    show_loading(&g->presenter, 1, "Laying the ground");
    return true;
}

static void abandon_run(game *g)
{
    if (g->run && g->standing.outcome == MD_RUNNING)
        g->desc->on_end(g->desc->user, world_of(g));
    md_run_destroy(g->run);
    g->run = NULL;
}

static void close_game(game *g)
{
    abandon_run(g);
    md_speaker_close(&g->speaker);
    md_audio_destroy(g->speaker.audio);
    md_presenter_close(&g->presenter);
    md_window_close(g->window);
}

/* Tells the flow and the caller how the run now stands. */
static void take_stock(game *g)
{
    const md_world *world = world_of(g);
    if (g->standing.outcome == MD_RUNNING) {
        g->standing = md_view_run(world);
        g->desc->on_tick(g->desc->user, world);
        if (g->standing.outcome != MD_RUNNING)
            g->desc->on_end(g->desc->user, world);
    }
    md_player_view player = md_view_player(world, 0);
    md_flow_observe(&g->flow, g->standing.outcome, &player);
    if (g->standing.tick >= g->desc->ticks)
        g->quitting = true;
}

static bool start_run(game *g)
{
    abandon_run(g);
    md_setup setup = g->desc->setup;
    if (g->runs++ > 0)
        setup.seed = md_system_fresh_seed();
    g->run = md_run_create(g->desc->defs, &setup, 1, g->desc->bot);
    if (!g->run)
        return out_of_memory(g);
    g->standing = (md_run_view){0};
    md_flow_restart(&g->flow);
    md_audio_reset(g->speaker.audio);
    md_presenter_reset(&g->presenter, world_of(g));
    take_stock(g);

    /* The first picture makes the ground and compiles shaders: time that is not the run's. */
    md_presenter_draw_world(&g->presenter, world_of(g), 1);
    md_window_finish_drawing(g->window);
    g->frame_start = md_system_seconds();
    g->ticking = 0;
    return true;
}

static bool take_signals(game *g)
{
    md_signal signal;
    while (!g->quitting && md_window_poll(g->window, &signal)) {
        md_vec size = md_size_in_points(md_presenter_pixels(&g->presenter));
        md_request request = md_flow_signal(&g->flow, signal, size);
        if (request == MD_REQUEST_RESTART && !start_run(g))
            return false;
        if (request == MD_REQUEST_FULLSCREEN)
            md_window_toggle_fullscreen(g->window);
        g->quitting |= request == MD_REQUEST_QUIT;
    }
    return true;
}

static void tick(game *g)
{
    /* Aim ignores the shake, which is for show and must not move a shot. */
    md_vec pixels = md_presenter_pixels(&g->presenter);
    md_scene_view view = md_presenter_view(&g->presenter);
    md_vec aim = md_to_world(&view, md_flow_pointer(&g->flow, pixels));
    const md_world *world = world_of(g);
    md_player_view player = md_view_player(world, 0);
    md_input input = md_flow_input(&g->flow, &player, aim);
    md_run_step(g->run, &input);

    md_presenter_observe(&g->presenter, world);
    md_audio_observe(g->speaker.audio, world, md_presenter_focus(&g->presenter));
    take_stock(g);
}

static void adapt_quality(game *g, double drawing)
{
    if (!g->desc->adapts || !md_governor_observe(&g->governor, drawing))
        return;
    md_scene_set_quality(g->presenter.scene, g->governor.quality);
    remark(g, g->governor.quality == MD_QUALITY_LOW
                  ? "Frames are slow, so the picture is now at low quality."
                  : "Frames are slow, so the picture is now at medium quality.");
}

static void advance(game *g)
{
    double now = md_system_seconds();
    double elapsed = now - g->frame_start, drawing = elapsed - g->ticking;
    g->frame_start = now;
    md_flow_begin_frame(&g->flow, elapsed, drawing);
    if (g->flow.screen == MD_SCREEN_PLAY) {
        g->remark_seconds -= elapsed;
        adapt_quality(g, drawing);
    }
    g->ticking = 0;
    while (!g->quitting && md_flow_take_tick(&g->flow, g->ticking)) {
        tick(g);
        g->ticking = md_system_seconds() - now;
    }
}

static void draw_remarks(const game *g, md_canvas *canvas)
{
    float speed = md_pace_speed(&g->flow.pace);
    if (speed < 1) {
        char text[80];
        snprintf(text, sizeof text, "The computer cannot keep up: running at %d%% speed.",
                 5 * md_to_int(speed * 20));
        md_hud_remark(canvas, text);
    } else if (g->remark_seconds > 0) {
        md_hud_remark(canvas, g->remark);
    }
}

static void draw(game *g)
{
    const md_flow *flow = &g->flow;
    md_hud hud = md_presenter_draw_world(&g->presenter, world_of(g), md_pace_alpha(&flow->pace));
    hud.run = g->standing;
    md_canvas *canvas = md_painter_begin(g->presenter.painter, md_presenter_pixels(&g->presenter));
    if (flow->screen == MD_SCREEN_PLAY) {
        md_hud_draw(canvas, &hud);
        if (g->runs == 1 && !flow->ended)
            md_hud_controls_hint(canvas, &hud);
        draw_remarks(g, canvas);
        md_hud_lead_in(canvas, &hud, md_pace_lead_in_left(&flow->pace));
        md_hud_crosshair(canvas, &hud, md_flow_pointer(flow, canvas->size));
    } else {
        md_draw_screen(canvas, flow, &hud);
    }
    md_painter_finish(g->presenter.painter);
    md_window_present(g->window);
}

/* Brings the title, the pointer and the sound in line with the screen that is open. */
static void dress_window(game *g)
{
    static const char *const states[] = {
        [MD_SCREEN_PLAY] = "playing",
        [MD_SCREEN_PERKS] = "choosing a perk",
        [MD_SCREEN_PAUSE] = "paused",
        [MD_SCREEN_OVER] = "game over",
    };
    char title[80];
    snprintf(title, sizeof title, "Madder - %s - seed %" PRIu64, states[g->flow.screen],
             g->standing.seed);
    md_window_set_title(g->window, title);
    md_window_capture_pointer(g->window, g->flow.screen == MD_SCREEN_PLAY);
    md_audio_pause(g->speaker.audio, g->flow.screen == MD_SCREEN_PAUSE);
    md_speaker_maintain(&g->speaker);
}

static bool play_until_quit(game *g)
{
    while (take_signals(g)) {
        if (g->quitting)
            return true;
        advance(g);
        draw(g);
        dress_window(g);
        /* Where presenting does not wait for the screen, this spares the processor. */
        md_system_sleep(g->frame_start + g->governor.refresh / 2 - md_system_seconds());
    }
    return false;
}

bool md_play(const md_play_desc *desc, md_errors *errors)
{
    game g = {.desc = desc, .errors = errors, .flow = md_flow_new()};
    bool played = open_game(&g) && start_run(&g) && play_until_quit(&g);
    close_game(&g);
    return played;
}
