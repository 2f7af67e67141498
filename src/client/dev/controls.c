/* The keys of a dev run, its time, and where its pointer is. */
#include "client/dev/dev.h"

#include "client/screens/screens.h"
#include "client/ui/projection.h"

#define AHEAD 160.0f /* units from the player */

static bool has_panel(const md_app *app)
{
    return app->top->screen == &md_screen_sandbox;
}

bool md_dev_shows_run(const md_app *app)
{
    return md_app_in_run(app) && (md_app_is_fighting(app) || has_panel(app));
}

bool md_dev_pointed_place(const md_app *app, md_vec *place)
{
    const md_scene_view *view = &app->dev->view;
    md_vec pixels = md_view_pixels(view), pointer = app->seats.pointer;
    md_vec pixel = {pointer.x * pixels.x, pointer.y * pixels.y};
    float scale = md_pixels_per_point(pixels) * md_app_menu_zoom(app);
    if (app->seats.latest >= MD_DEVICE_PAD || view->zoom <= 0 ||
        (has_panel(app) && pixel.x < MD_SANDBOX_WIDTH * scale))
        return false;
    *place = md_to_world(view, pixel);
    return true;
}

md_vec md_dev_place(const md_app *app)
{
    md_vec place;
    if (md_dev_pointed_place(app, &place))
        return place;
    md_body_view player = md_view_body_at(md_match_world(app->match), app->seats.lone);
    return md_add(player.position, md_scale(player.heading, AHEAD));
}

static bool press_in_run(md_app *app, md_key key)
{
    md_sandbox *sandbox = &app->dev->sandbox;
    if ((key == MD_KEY_SANDBOX || key == MD_PAD_SELECT) && has_panel(app))
        md_app_resume(app);
    else if (key == MD_KEY_SANDBOX || key == MD_PAD_SELECT)
        md_app_open(app, &md_screen_sandbox);
    else if (key == MD_KEY_SPAWN)
        md_sandbox_spawn(app, md_dev_place(app));
    else if (key == MD_KEY_FREEZE)
        sandbox->frozen = !sandbox->frozen;
    else if (key == MD_KEY_STEP)
        md_sandbox_step(sandbox);
    else if (key == MD_KEY_SLOW)
        sandbox->slowness = (sandbox->slowness + 1) % (MD_SLOWEST + 1);
    else if (key == MD_KEY_CLEAR)
        md_sandbox_clear(app);
    else if (key == MD_KEY_MOVE)
        md_sandbox_move(app, md_dev_place(app));
    else
        return false;
    return true;
}

static bool press(md_app *app, md_key key)
{
    if (key == MD_KEY_PROBLEMS)
        app->dev->problems_hidden = !app->dev->problems_hidden;
    else if (key == MD_KEY_RESTART && md_app_in_run(app) && !app->viewer)
        md_dev_restart(app);
    else
        return md_dev_shows_run(app) && press_in_run(app, key);
    return true;
}

static void come_back(md_app *app)
{
    if (app->dev->away && md_app_in_run(app))
        md_pace_lead_in(&app->match->pace);
    app->dev->away = false;
}

bool md_dev_signal(md_app *app, const md_signal *signal)
{
    switch (signal->kind) {
    case MD_SIGNAL_FOCUS_LOST:
        /* The pause screen would hide what is being edited in the next window. */
        app->dev->away = true;
        md_seats_signal(&app->seats, signal);
        return true;
    case MD_SIGNAL_FOCUS_GAINED:
        come_back(app);
        return false;
    case MD_SIGNAL_PRESS:
        come_back(app);
        return app->top->context != MD_CONTEXT_CAPTURE && press(app, signal->key);
    case MD_SIGNAL_REPEAT:
        return signal->key == MD_KEY_STEP && press(app, signal->key);
    default:
        return false;
    }
}

static bool stands_still(const md_app *app)
{
    return app->dev->sandbox.frozen || app->dev->away || has_panel(app);
}

void md_dev_begin_frame(md_app *app, double elapsed, double drawing)
{
    if (stands_still(app))
        md_pace_stand_still(&app->match->pace);
    else
        md_pace_begin_frame_at(&app->match->pace, elapsed, drawing,
                               1.0 / (1 << app->dev->sandbox.slowness));
}

bool md_dev_take_tick(md_app *app, double spent)
{
    md_sandbox *sandbox = &app->dev->sandbox;
    if (sandbox->steps) {
        sandbox->steps--;
        return true;
    }
    if (!stands_still(app))
        return md_pace_take_tick(&app->match->pace, spent);
    /* A perk that has been picked needs its tick. */
    bool picked = false;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        picked |= app->match->picks[player] != 0;
    return picked;
}
