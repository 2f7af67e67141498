/* Shows a run to the players at this screen: the scene, the camera and the HUD, kept in step. The
 * window and screenshots both draw through it, so they cannot differ. */
#ifndef MD_CLIENT_PRESENTER_H
#define MD_CLIENT_PRESENTER_H

#include "client/audio/audio.h"
#include "client/input/seats.h"
#include "client/platform/window.h"
#include "client/screens/camera.h"
#include "client/ui/hud.h"
#include "client/ui/painter.h"

typedef struct md_presenter md_presenter;

typedef struct {
    const md_defs *defs;
    md_quality quality;
    /* Called with 0 as soon as the painter works, and up to 1 if sprites must be baked. May be
     * null. */
    void (*progress)(md_presenter *presenter, float done);
    void *user; /* for `progress` */
} md_presenter_desc;

typedef struct {
    md_scene_options scene; /* its flashes and palette hold for the HUD too */
    float shake;            /* 0 to 1, for recoil too */
    float lead;             /* 0 to 1: how far the camera leans toward the aim */
    bool replayed;          /* see md_hud_desc */
    bool hints;             /* a run starts with a reminder of the controls */
} md_presenter_options;

#define MD_PRESENTER_DEFAULTS \
    ((md_presenter_options){MD_SCENE_DEFAULTS, .shake = 1, .lead = 1, .hints = true})

struct md_presenter {
    /* The caller may change these three at any time. */
    md_presenter_options options;
    /* The players who have a seat are kept in view, with a panel and prompts for their device.
     * Null, as it is at first, is for a fight of bots, and shows them all. Borrowed. */
    const md_seats *seats;
    const md_lobby *lobby; /* who the others are, online; else null. Borrowed */

    md_presenter_desc desc;
    md_window *window;
    md_painter *painter;
    md_scene *scene;
    md_camera camera;
    md_hud_memory memory;
    md_seats empty_seats; /* whose default bindings are shown where there are no seats */
};

/* Borrows the window and the definitions. False, with an entry added to `errors`, on failure.
 * Close it either way, and do not move it. */
bool md_presenter_open(md_presenter *presenter, md_window *window, md_presenter_desc desc,
                       md_errors *errors);
void md_presenter_close(md_presenter *presenter);
/* As md_scene_set_defs(). */
bool md_presenter_set_defs(md_presenter *presenter, const md_defs *defs, md_errors *errors);

/* Call at the start of a run, and then the other after every tick. */
void md_presenter_reset(md_presenter *presenter, const md_world *world);
void md_presenter_observe(md_presenter *presenter, const md_world *world);
/* The same, where there are other tidings than the events of that tick. */
void md_presenter_tell(md_presenter *presenter, const md_world *world, const md_tidings *tidings);
/* For a world that is at another tick of the same run. Nothing from after that tick stays. */
void md_presenter_jump(md_presenter *presenter, const md_world *world);
/* It lasts until the next reset. */
void md_presenter_set_lens(md_presenter *presenter, md_lens lens, const md_world *world);

md_vec md_presenter_pixels(const md_presenter *presenter);
/* The view in which a pointer aims. It has no shake, which is for show and must not move a shot. */
md_scene_view md_presenter_view(const md_presenter *presenter);
/* In the middle of the local players, or of a free camera's view. */
md_ears md_presenter_ears(const md_presenter *presenter);

/* Draws the world alone, and returns what the HUD needs to be drawn over it. */
md_hud md_presenter_draw_world(md_presenter *presenter, const md_world *world, float alpha);
/* Draws the last tick, with the HUD. */
void md_presenter_draw(md_presenter *presenter, const md_world *world);

#endif
