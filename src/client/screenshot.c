#include "client/screenshot.h"

#include "client/platform/png.h"
#include "client/presenter.h"

static void play_to_tick(md_presenter *presenter, md_run *run, const md_screenshot_desc *desc)
{
    const md_world *world = md_run_world(run);
    md_presenter_reset(presenter, world);
    for (uint32_t tick = 0; tick < desc->tick && md_view_run(world).outcome == MD_RUNNING; tick++) {
        if (desc->progress && tick % MD_TICK_RATE == 0)
            desc->progress("Ticks", tick, desc->tick);
        md_run_step(run, NULL);
        md_presenter_observe(presenter, world);
    }
    if (desc->progress)
        desc->progress("Ticks", desc->tick, desc->tick);
}

static void draw(md_presenter *presenter, const md_world *world)
{
    md_hud hud = md_presenter_draw_world(presenter, world, 1);
    md_canvas *canvas = md_painter_begin(presenter->painter, md_presenter_pixels(presenter));
    md_hud_draw(canvas, &hud);
    if (hud.player.alive)
        md_hud_crosshair(canvas, &hud, md_hud_point(canvas, &hud, hud.player.aim));
    md_painter_finish(presenter->painter);
}

bool md_screenshot(md_run *run, const md_screenshot_desc *desc, md_errors *errors)
{
    md_window *window =
        md_window_open(&(md_window_desc){.size = desc->size, .offscreen = true}, errors);
    if (!window)
        return false;
    const md_world *world = md_run_world(run);
    md_presenter presenter;
    md_presenter_desc shown = {.defs = md_view_run(world).defs, .quality = desc->quality};
    bool ready = md_presenter_open(&presenter, window, shown, errors);
    if (ready) {
        play_to_tick(&presenter, run, desc);
        draw(&presenter, world);
    }
    bool saved = ready && md_png_save(window, desc->path, errors);
    md_presenter_close(&presenter);
    md_window_close(window);
    return saved;
}
