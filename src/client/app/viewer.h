/* A replay being watched: its speed, its seeks and its camera. It knows no window, clock or
 * profile.
 *
 * A frame is: md_viewer_begin_frame(), then md_viewer_advance() until that is idle. */
#ifndef MD_CLIENT_APP_VIEWER_H
#define MD_CLIENT_APP_VIEWER_H

#include "client/app/pace.h"
#include "client/screens/camera.h"
#include "replay/playback.h"

/* Speeds and zooms are counted in doublings. */
#define MD_SLOWEST_REPLAY (-2)
#define MD_FASTEST_REPLAY 5

typedef struct {
    md_replay *replay;
    const md_defs *defs;
    md_playback *playback;
    uint32_t stand_ins; /* as md_defs_stand_ins() */

    bool paused;
    bool held; /* the timeline is being dragged, which holds it without pausing it */
    bool bare; /* the interface is hidden */
    int32_t speed;
    md_lens lens;
    float covered;      /* the share of the window's height that the controls take */
    md_scene_view view; /* as last drawn. Whoever shows it keeps this up to date */

    /* The rest is private. */
    md_pace pace;
    bool seeking;
    uint32_t target;
    uint32_t origin;  /* the earliest tick that the seek has been at */
    double seek_time; /* seconds */
    bool surveyed;
} md_viewer;

/* What md_viewer_advance() did to the world. */
typedef enum {
    MD_VIEWER_IDLE,     /* nothing, and the frame's work is done */
    MD_VIEWER_SURVEYED, /* nothing */
    MD_VIEWER_JUMPED,   /* moved it, in a way that is not to be followed tick by tick */
    MD_VIEWER_RAN_UP,   /* one of the last ticks of a seek: to be seen but not heard */
    MD_VIEWER_PLAYED    /* one tick */
} md_viewer_work;

/* Borrows both, as md_playback_create() does. False if out of memory. */
bool md_viewer_open(md_viewer *viewer, md_replay *replay, const md_defs *defs);
void md_viewer_close(md_viewer *viewer);

/* The arguments are those of the like calls in pace.h. */
void md_viewer_begin_frame(md_viewer *viewer, double elapsed, double drawing);
md_viewer_work md_viewer_advance(md_viewer *viewer, double spent);
float md_viewer_alpha(const md_viewer *viewer);

static inline const md_world *md_viewer_world(const md_viewer *viewer)
{
    return md_playback_world(viewer->playback);
}

static inline uint32_t md_viewer_length(const md_viewer *viewer)
{
    return viewer->replay->tape.ticks;
}

/* Where it is, or is on its way to. */
uint32_t md_viewer_place(const md_viewer *viewer);
/* Whether time is passing by itself. */
bool md_viewer_is_playing(const md_viewer *viewer);
/* From 0 to 1 during a seek that is long enough to be noticed; otherwise negative. */
float md_viewer_progress(const md_viewer *viewer);

/* Starts a seek. The tick may lie before the start or beyond the end. */
void md_viewer_go(md_viewer *viewer, int64_t tick);
/* Pauses, or plays: from the start if it is at the end. */
void md_viewer_toggle(md_viewer *viewer);
/* Pauses, and moves by that many ticks. */
void md_viewer_nudge(md_viewer *viewer, int32_t ticks);
/* These change them by so many steps, as far as they go. */
void md_viewer_hasten(md_viewer *viewer, int32_t steps);
void md_viewer_zoom(md_viewer *viewer, int32_t steps);
/* Frees the camera, and moves it by that share of the window's width and height. */
void md_viewer_pan(md_viewer *viewer, md_vec by);
/* Everybody, then each of several players, then the free camera. */
void md_viewer_next_camera(md_viewer *viewer);

#endif
