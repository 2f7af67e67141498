#include "client/watch.h"

#include "client/platform/system.h"

#include <stdio.h>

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

/* What is going on, if it is not just what was asked for. */
static void draw_status(md_canvas *canvas, const md_hud *hud, const md_viewer *viewer)
{
    float progress = md_viewer_progress(viewer), speed = md_pace_speed(&viewer->pace);
    char text[80];
    if (progress >= 0)
        snprintf(text, sizeof text, "Seeking: %d%%", md_to_int(100 * progress));
    else if (speed < 1 && md_viewer_is_playing(viewer))
        snprintf(text, sizeof text, "The computer cannot keep up: playing at about %.2g× speed.",
                 (double)(speed * md_pow(2, (float)viewer->speed)));
    else
        return;
    md_hud_remark(canvas, hud, text);
}

void md_watch_draw(const md_viewer *viewer, md_presenter *presenter, md_canvas *canvas,
                   float interface_scale)
{
    md_hud hud =
        md_presenter_draw_world(presenter, md_viewer_world(viewer), md_viewer_alpha(viewer));
    md_canvas_zoom(canvas, interface_scale);
    float height = canvas->size.y;
    canvas->size.y *= 1 - viewer->covered;
    if (viewer->bare)
        md_room_clear(&presenter->memory.room, canvas->size);
    else
        md_hud_draw(canvas, &hud);
    draw_status(canvas, &hud, viewer);
    canvas->size.y = height;
}
