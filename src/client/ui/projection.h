/* Between places in the world and pixels on the screen. */
#ifndef MD_CLIENT_UI_PROJECTION_H
#define MD_CLIENT_UI_PROJECTION_H

#include "client/render/scene.h"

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

#endif
