/* Shows a run from the first player's side: the scene, the camera and the HUD, kept in step. The
 * window and screenshots both draw through it, so they cannot differ. */
#ifndef MD_CLIENT_PRESENTER_H
#define MD_CLIENT_PRESENTER_H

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
} md_presenter_desc;

struct md_presenter {
    md_presenter_desc desc;
    md_window *window;
    md_painter *painter;
    md_scene *scene;
    md_camera camera;
    md_feedback feedback;
};

/* Borrows the window and the definitions. False, with an entry added to `errors`, on failure.
 * Close it either way, and do not move it. */
bool md_presenter_open(md_presenter *presenter, md_window *window, md_presenter_desc desc,
                       md_errors *errors);
void md_presenter_close(md_presenter *presenter);

/* Call at the start of a run, and then the other after every tick. */
void md_presenter_reset(md_presenter *presenter, const md_world *world);
void md_presenter_observe(md_presenter *presenter, const md_world *world);

/* The body of the player whose side is shown. */
md_body_view md_presenter_player(const md_world *world);
md_vec md_presenter_pixels(const md_presenter *presenter);
/* Draws the world, and returns what the HUD needs to be drawn over it. */
md_hud md_presenter_draw_world(md_presenter *presenter, const md_world *world, float alpha);

#endif
