/* What happens in a frame: signals become passes of the open screen, and time becomes ticks. */
#include "client/app/app.h"

#include "client/app/install.h"
#include "client/dev/dev.h"
#include "client/screens/screens.h"
#include "client/ui/page.h"

/* A frame this long means that the machine slept or the program was stopped. */
#define ABSENCE 5.0
/* Presses this soon after a guarded screen opens were meant for the fight. */
#define GUARD 0.3f
#define CURTAIN_SECONDS 0.35f
#define LONGEST_BACKDROP (200 * MD_TICK_RATE)

float md_app_menu_zoom(const md_app *app)
{
    return md_min(app->settings.interface_scale, MD_MOST_MENU_ZOOM);
}

static void run_pass(md_app *app, md_layer *layer, md_canvas *canvas, md_ui_event event)
{
    md_canvas_zoom(canvas, md_app_menu_zoom(app));
    md_ui_begin(&app->ui, canvas, &layer->memory, event);
    layer->screen->run(app, &app->ui, layer->state);
    md_ui_end(&app->ui);
    canvas->opacity = 1;
}

static void sync_context(md_app *app)
{
    md_input_context context = app->top->context;
    if (context == MD_CONTEXT_FIGHT &&
        md_view_player(md_match_world(app->match), app->seats.lone).typing)
        context = MD_CONTEXT_TYPING;
    md_seats_set_context(&app->seats, context);
}

static void deliver(md_app *app, md_ui_event event)
{
    md_layer *layer = app->top;
    /* A screen that has never been laid out has no focus yet for the event to find. */
    if (!layer->memory.focus)
        run_pass(app, layer, app->canvas, (md_ui_event){.kind = MD_UI_SPENT});
    app->canvas->count = 0;
    if (app->top == layer)
        run_pass(app, layer, app->canvas, event);
    md_app_free_closed(app);
    sync_context(app);
}

/* A mouse can report a thousand moves a second, of which only the last before an event matters. */
static void deliver_pointer(md_app *app)
{
    if (app->pointer_moved && !md_app_is_fighting(app))
        deliver(app, (md_ui_event){.kind = MD_UI_POINT});
    app->pointer_moved = false;
}

static void interrupt(md_app *app)
{
    if (!md_app_is_fighting(app))
        return;
    if (md_match_has_ended(app->match) && !app->online)
        md_show_results(app);
    else
        md_app_open(app, &md_screen_pause);
}

static void press(md_app *app, md_intent intent)
{
    bool hasty = intent.nav == MD_NAV_ACCEPT || intent.nav == MD_NAV_AGAIN ||
                 intent.key == MD_KEY_MOUSE_LEFT;
    /* Space both opens the perks and accepts, and there it only puts them away again. */
    bool toggles = intent.control == MD_CONTROL_PERKS && app->top->screen == &md_screen_perks;
    if (hasty && !toggles && app->top->screen->guarded && app->top->memory.age < GUARD)
        return;
    deliver_pointer(app);
    deliver(app, (md_ui_event){.kind = MD_UI_PRESS, .intent = intent});
}

static void obey(md_app *app, md_intent intent)
{
    md_settings *settings = &app->settings;
    switch (intent.kind) {
    case MD_INTENT_PRESS:
        press(app, intent);
        break;
    case MD_INTENT_PAUSE:
        interrupt(app);
        break;
    case MD_INTENT_PERKS:
        md_offer_perks(app, intent.player);
        break;
    case MD_INTENT_FULLSCREEN:
        settings->window_mode = settings->window_mode == MD_WINDOW_MODE_WINDOWED
                                    ? MD_WINDOW_MODE_BORDERLESS
                                    : MD_WINDOW_MODE_WINDOWED;
        break;
    case MD_INTENT_NONE:
        break;
    }
}

void md_app_signal(md_app *app, const md_signal *signal)
{
    sync_context(app);
    if (!app->dev || !md_dev_signal(app, signal))
        obey(app, md_seats_signal(&app->seats, signal));
    if (signal->kind == MD_SIGNAL_CLOSE) {
        app->quitting = true;
    } else if (signal->kind == MD_SIGNAL_DROP) {
        md_app_take_drop(app, signal->path);
    } else if (signal->kind == MD_SIGNAL_FOCUS_GAINED) {
        md_app_look_for_mods(app);
    } else if (signal->kind == MD_SIGNAL_POINTER) {
        app->pointer_moved |= !signal->still;
    } else if (signal->kind == MD_SIGNAL_TEXT && !md_app_is_fighting(app)) {
        deliver(app, (md_ui_event){.kind = MD_UI_LETTER, .letter = signal->letter});
    } else if (signal->kind == MD_SIGNAL_RELEASE && signal->key == MD_KEY_MOUSE_LEFT) {
        deliver_pointer(app);
        deliver(app, (md_ui_event){.kind = MD_UI_RELEASE});
    }
    sync_context(app);
}

static bool is_running(const md_app *app)
{
    return app->match && !app->match->session && !app->viewer && !app->quitting &&
           (md_app_is_fighting(app) || !md_app_in_run(app));
}

static bool is_in_sandbox(const md_app *app)
{
    return app->dev && md_dev_shows_run(app) && !app->quitting;
}

void md_app_begin_frame(md_app *app, double elapsed, double drawing)
{
    if (app->dev)
        md_dev_tend(app);
    sync_context(app);
    deliver_pointer(app);
    if (elapsed >= ABSENCE) {
        md_seats_release(&app->seats);
        interrupt(app);
    }
    obey(app, md_seats_repeat(&app->seats, (float)elapsed));
    if (app->match && !md_app_in_run(app) &&
        (app->match->standing.tick >= LONGEST_BACKDROP || md_match_is_over(app->match)))
        md_app_stage_backdrop(app);
    md_app_tend_continue(app);
    md_app_tend_recording(app);
    if (app->viewer)
        md_viewer_begin_frame(app->viewer, elapsed, drawing);
    if (is_in_sandbox(app))
        md_dev_begin_frame(app, elapsed, drawing);
    else if (is_running(app))
        md_pace_begin_frame(&app->match->pace, elapsed, drawing);
    md_app_free_closed(app);
}

bool md_app_take_tick(md_app *app, double spent)
{
    if (is_in_sandbox(app))
        return md_dev_take_tick(app, spent);
    return is_running(app) && md_pace_take_tick(&app->match->pace, spent);
}

void md_app_tick(md_app *app, md_vec pointer)
{
    md_match *match = app->match;
    md_match_step(match, &app->seats, pointer);
    if (!md_app_in_run(app))
        return;
    if (!match->settled && app->desc.on_tick)
        app->desc.on_tick(app->desc.user, md_match_world(match));
    if (md_match_has_ended(match))
        md_app_settle(app);
    if (md_match_is_over(match))
        md_show_results(app);
    else
        md_offer_perks(app, match->picker);
    if (app->desc.ticks && match->standing.tick >= app->desc.ticks) {
        md_app_settle(app);
        app->quitting = true;
    }
    sync_context(app);
}

void md_app_draw(md_app *app, md_canvas *canvas, float elapsed)
{
    md_ui_event event = {.kind = MD_UI_DRAW, .elapsed = elapsed};
    if (!md_app_world(app))
        md_veil(canvas, MD_INK, 0x24090dffu);
    else if (app->curtain > 0)
        md_veil(canvas, md_faded(MD_INK, app->curtain), md_faded(MD_INK, app->curtain));
    app->curtain = md_max(app->curtain - elapsed / CURTAIN_SECONDS, 0);

    md_layer *ground = app->top;
    while (ground->screen->overlay && ground->below)
        ground = ground->below;
    if (ground != app->top)
        run_pass(app, ground, canvas, event);
    run_pass(app, app->top, canvas, event);
    if (app->dev)
        md_dev_draw_panels(app, canvas, elapsed);
    md_toasts_draw(&app->toasts, canvas, elapsed);
    sync_context(app);
}
