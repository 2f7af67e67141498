#include "client/watch.h"

#include "client/platform/system.h"

#define FASTEST_HEARD 1 /* above this speed only a sample of the ticks is heard, or it is a din */

static void follow_tick(const md_viewer *viewer, md_presenter *presenter, md_audio *audio,
                        bool heard)
{
    const md_world *world = md_viewer_world(viewer);
    uint32_t every = viewer->speed > FASTEST_HEARD ? 1u << (viewer->speed - FASTEST_HEARD) : 1;
    md_presenter_observe(presenter, world);
    if (heard && md_playback_tick(viewer->playback) % every == 0)
        md_audio_hear(audio, world, md_view_events(world), md_presenter_ears(presenter));
}

double md_watch_advance(md_viewer *viewer, md_presenter *presenter, md_audio *audio, bool timed)
{
    const md_world *world = md_viewer_world(viewer);
    double start = md_system_seconds(), spent = 0;
    bool jumped = false;
    md_viewer_work work;
    do {
        work = md_viewer_advance(viewer, spent);
        if (work == MD_VIEWER_JUMPED) {
            jumped = true;
        } else if (work != MD_VIEWER_SURVEYED) {
            md_presenter_set_lens(presenter, viewer->lens, world);
            if (jumped) {
                md_presenter_jump(presenter, world);
                md_audio_jump(audio);
            }
            jumped = false;
        }
        if (work == MD_VIEWER_RAN_UP || work == MD_VIEWER_PLAYED)
            follow_tick(viewer, presenter, audio, work == MD_VIEWER_PLAYED);
        spent = timed ? md_system_seconds() - start : 0;
    } while (work != MD_VIEWER_IDLE);
    viewer->view = md_presenter_view(presenter);
    return spent;
}

void md_watch_draw(const md_viewer *viewer, md_presenter *presenter, md_canvas *canvas,
                   float interface_scale)
{
    md_hud hud =
        md_presenter_draw_world(presenter, md_viewer_world(viewer), md_viewer_alpha(viewer));
    if (viewer->bare)
        return;
    md_canvas_zoom(canvas, interface_scale);
    float height = canvas->size.y;
    canvas->size.y *= 1 - viewer->covered;
    md_hud_draw(canvas, &hud);
    canvas->size.y = height;
}
