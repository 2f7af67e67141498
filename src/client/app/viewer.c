#include "client/app/viewer.h"

#include <math.h>

/* A seek ends with these ticks in view, so that there are flashes, sparks and falling bodies. */
#define RUN_UP (MD_TICK_RATE / 2)
#define SURVEY_SECONDS 0.004 /* of a frame that plays. One that does not has a seek's budget */
#define NOTICED 0.15         /* seconds */
#define ZOOM_STEP 0.25f
#define FARTHEST (-2.0f)
#define NEAREST 1.5f

bool md_viewer_open(md_viewer *viewer, md_replay *replay, const md_defs *defs)
{
    *viewer = (md_viewer){
        .replay = replay,
        .defs = defs,
        .playback = md_playback_create(replay, defs, (size_t)MD_CHECKPOINT_MEGABYTES << 20),
    };
    return viewer->playback != NULL;
}

void md_viewer_close(md_viewer *viewer)
{
    md_playback_destroy(viewer->playback);
    viewer->playback = NULL;
}

uint32_t md_viewer_place(const md_viewer *viewer)
{
    return viewer->seeking ? viewer->target : md_playback_tick(viewer->playback);
}

bool md_viewer_is_playing(const md_viewer *viewer)
{
    return !viewer->paused && !viewer->held && !viewer->seeking;
}

static bool is_there(const md_viewer *viewer, uint32_t player)
{
    return md_view_player(md_viewer_world(viewer), player).joined;
}

void md_viewer_begin_frame(md_viewer *viewer, double elapsed, double drawing)
{
    double played = md_viewer_is_playing(viewer) ? elapsed : 0;
    md_pace_begin_frame_at(&viewer->pace, played, drawing, ldexp(1, viewer->speed));
    viewer->seek_time = viewer->seeking ? viewer->seek_time + elapsed : 0;
}

static md_viewer_work seek(md_viewer *viewer)
{
    uint32_t tick = md_playback_tick(viewer->playback);
    uint32_t start = viewer->target - md_min_u32(viewer->target, RUN_UP);
    bool near = tick >= start && tick < viewer->target;
    if (near)
        md_playback_step(viewer->playback);
    else
        md_playback_seek(viewer->playback, start, 1);
    tick = md_playback_tick(viewer->playback);
    /* A leap to a checkpoint is no progress: it comes before the work. */
    if (viewer->origin == UINT32_MAX || tick < viewer->origin)
        viewer->origin = tick;
    viewer->seeking = tick != viewer->target;
    return near ? MD_VIEWER_RAN_UP : MD_VIEWER_JUMPED;
}

static md_viewer_work survey(md_viewer *viewer, double spent)
{
    double budget = md_viewer_is_playing(viewer) ? SURVEY_SECONDS : viewer->pace.budget / 3;
    if (viewer->surveyed || spent >= budget)
        return MD_VIEWER_IDLE;
    viewer->surveyed = md_playback_survey(viewer->playback, 1);
    return MD_VIEWER_SURVEYED;
}

static md_viewer_work work(md_viewer *viewer, double spent)
{
    if (viewer->seeking)
        return spent < viewer->pace.budget ? seek(viewer) : MD_VIEWER_IDLE;
    viewer->paused |= !viewer->held && md_viewer_place(viewer) == md_viewer_length(viewer);
    if (!md_viewer_is_playing(viewer) || !md_pace_take_tick(&viewer->pace, spent))
        return survey(viewer, spent);
    md_playback_step(viewer->playback);
    return MD_VIEWER_PLAYED;
}

md_viewer_work md_viewer_advance(md_viewer *viewer, double spent)
{
    md_viewer_work done = work(viewer, spent);
    if (viewer->lens.player && !is_there(viewer, viewer->lens.player - 1))
        viewer->lens.player = 0;
    return done;
}

float md_viewer_alpha(const md_viewer *viewer)
{
    return md_viewer_place(viewer) == md_viewer_length(viewer) ? 1 : md_pace_alpha(&viewer->pace);
}

float md_viewer_progress(const md_viewer *viewer)
{
    if (!viewer->seeking || viewer->seek_time < NOTICED)
        return -1;
    float origin = (float)viewer->origin, tick = (float)md_playback_tick(viewer->playback);
    return md_clamp(md_divide(tick - origin, (float)viewer->target - origin), 0, 1);
}

void md_viewer_go(md_viewer *viewer, int64_t tick)
{
    int64_t length = md_viewer_length(viewer);
    viewer->target = (uint32_t)(tick < 0 ? 0 : tick > length ? length : tick);
    viewer->origin = UINT32_MAX;
    viewer->seeking = viewer->target != md_playback_tick(viewer->playback);
    md_pace_force_tick(&viewer->pace);
}

void md_viewer_toggle(md_viewer *viewer)
{
    viewer->paused = !viewer->paused;
    if (!viewer->paused && md_viewer_place(viewer) == md_viewer_length(viewer))
        md_viewer_go(viewer, 0);
}

void md_viewer_nudge(md_viewer *viewer, int32_t ticks)
{
    viewer->paused = true;
    md_viewer_go(viewer, (int64_t)md_viewer_place(viewer) + ticks);
}

void md_viewer_hasten(md_viewer *viewer, int32_t steps)
{
    if (viewer->speed + steps >= MD_SLOWEST_REPLAY && viewer->speed + steps <= MD_FASTEST_REPLAY)
        viewer->speed += steps;
}

void md_viewer_zoom(md_viewer *viewer, int32_t steps)
{
    viewer->lens.zoom = md_clamp(viewer->lens.zoom + ZOOM_STEP * (float)steps, FARTHEST, NEAREST);
}

void md_viewer_pan(md_viewer *viewer, md_vec by)
{
    const md_scene_view *view = &viewer->view;
    md_lens *lens = &viewer->lens;
    md_vec from = lens->free ? lens->centre : view->centre;
    md_vec arena = md_view_run(md_viewer_world(viewer)).size;
    lens->free = true;
    lens->centre = (md_vec){
        md_clamp(from.x + md_divide(by.x * (float)view->width, view->zoom), 0, arena.x),
        md_clamp(from.y + md_divide(by.y * (float)view->height, view->zoom), 0, arena.y),
    };
}

void md_viewer_next_camera(md_viewer *viewer)
{
    md_lens *lens = &viewer->lens;
    uint32_t players = 0, next = 0;
    for (uint32_t player = MD_MAX_PLAYERS; player > 0; player--) {
        players += is_there(viewer, player - 1);
        next = is_there(viewer, player - 1) && player > lens->player ? player : next;
    }
    if (lens->free)
        *lens = (md_lens){.zoom = lens->zoom};
    else if (players > 1 && next)
        lens->player = next;
    else
        md_viewer_pan(viewer, (md_vec){0});
}
