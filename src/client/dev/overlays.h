/* Drawings of what the simulation knows, over the picture. None changes the run. */
#ifndef MD_CLIENT_DEV_OVERLAYS_H
#define MD_CLIENT_DEV_OVERLAYS_H

#include "client/dev/sandbox.h"

/* Of all that is in view, only this many bodies nearest to the focus are marked. */
#define MD_MOST_MARKED 300

typedef struct {
    md_world *world; /* for its cache of flow fields */
    md_scene_view view;
    md_vec focus;       /* a place in the world */
    uint32_t player;    /* to whom the flow field leads */
    md_body_id subject; /* toward whom stances are shown */
} md_overlay_desc;

/* `shown` is by md_overlay. */
void md_overlays_draw(md_canvas *canvas, const md_overlay_desc *desc, const bool *shown);
/* Where a body lies on the canvas between two ticks. */
md_vec md_overlay_body_point(const md_canvas *canvas, const md_scene_view *view,
                             const md_body_view *body);

/* inspector.c */
/* Rings the body, and tells all about it in a panel at the right of `room`. */
void md_inspector_draw(md_canvas *canvas, md_rect room, const md_world *world,
                       const md_scene_view *view, md_body_id id);

#endif
