/* Between places in the world and pixels on the screen, or points on a canvas. */
#ifndef MD_CLIENT_UI_PROJECTION_H
#define MD_CLIENT_UI_PROJECTION_H

#include "client/ui/canvas.h"

static inline md_vec md_view_pixels(const md_scene_view *view)
{
    return (md_vec){(float)view->width, (float)view->height};
}

static inline md_vec md_to_pixel(const md_scene_view *view, md_vec place)
{
    md_vec middle = md_scale(md_view_pixels(view), 0.5f);
    return md_add(md_scale(md_sub(place, view->centre), view->zoom), middle);
}

static inline md_vec md_to_world(const md_scene_view *view, md_vec pixel)
{
    md_vec middle = md_scale(md_view_pixels(view), 0.5f);
    return md_add(md_scale(md_sub(pixel, middle), 1 / view->zoom), view->centre);
}

static inline md_vec md_to_point(const md_canvas *onto, const md_scene_view *view, md_vec place)
{
    return md_scale(md_to_pixel(view, place), 1 / onto->scale);
}

/* Of a length. */
static inline float md_to_points(const md_canvas *onto, const md_scene_view *view, float units)
{
    return units * view->zoom / onto->scale;
}

#endif
