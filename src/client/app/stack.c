#include "client/app/app.h"
#include "core/memory.h"

#include "client/screens/screens.h"

#include <stdlib.h>

void *md_app_open(md_app *app, const md_screen *screen)
{
    md_layer *layer = md_zeroed(sizeof *layer);
    void *state = md_zeroed(screen->state_size + 1);
    *layer =
        (md_layer){.screen = screen, .below = app->top, .context = screen->context, .state = state};
    app->top = layer;
    if (screen->open)
        screen->open(app, state);
    return state;
}

static void retire_top(md_app *app)
{
    md_layer *layer = app->top;
    app->top = layer->below;
    layer->below = app->closed;
    app->closed = layer;
    if (layer->screen->close)
        layer->screen->close(app);
}

void md_app_close(md_app *app)
{
    bool hid = !app->top->screen->overlay;
    retire_top(app);
    if (hid && app->top)
        app->top->memory.age = 0;
    md_app_save_settings(app);
}

void *md_app_replace(md_app *app, const md_screen *screen)
{
    retire_top(app);
    return md_app_open(app, screen);
}

void md_app_close_all(md_app *app)
{
    while (app->top)
        retire_top(app);
}

void md_app_free_closed(md_app *app)
{
    while (app->closed) {
        md_layer *layer = app->closed;
        app->closed = layer->below;
        free(layer->state);
        free(layer);
    }
}

void md_app_show_notices(md_app *app, md_errors errors)
{
    md_errors_free(&app->notices);
    app->notices = errors;
    if (!app->top || app->top->screen != &md_screen_notices)
        md_app_open(app, &md_screen_notices);
    md_ui_sound(&app->ui, MD_SOUND_ERROR);
}

bool md_app_is_fighting(const md_app *app)
{
    return app->top && app->top->screen == &md_screen_fight;
}

bool md_app_in_run(const md_app *app)
{
    return app->match && app->match->plan.people;
}
