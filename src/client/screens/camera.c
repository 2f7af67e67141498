#include "client/screens/camera.h"

#include "client/ui/rect.h"

#define CATCH_UP 0.12f /* the share of the way to the target that is covered in a tick */

md_camera md_camera_at(md_vec target, md_vec arena)
{
    return (md_camera){.arena = arena, .before = target, .now = target};
}

static md_vec between(md_vec from, md_vec to, float share)
{
    return md_add(from, md_scale(md_sub(to, from), share));
}

void md_camera_follow(md_camera *camera, md_vec target)
{
    camera->before = camera->now;
    camera->now = between(camera->now, target, CATCH_UP);
}

static float kept_inside(float centre, float seen, float arena)
{
    return seen < arena ? md_clamp(centre, seen / 2, arena - seen / 2) : arena / 2;
}

static md_vec framed(const md_camera *camera, md_vec centre, md_vec seen)
{
    return (md_vec){kept_inside(centre.x, seen.x, camera->arena.x),
                    kept_inside(centre.y, seen.y, camera->arena.y)};
}

md_scene_view md_camera_view(const md_camera *camera, md_vec pixels, float alpha, md_vec shake)
{
    float zoom = md_sqrt(pixels.x * pixels.y / (MD_DESIGN_WIDTH * MD_DESIGN_HEIGHT));
    md_vec seen = md_scale(pixels, 1 / zoom);
    /* Framed before the shake too, or a player near the edge would feel none of it. */
    md_vec steady = framed(camera, between(camera->before, camera->now, alpha), seen);
    return (md_scene_view){
        .centre = framed(camera, md_add(steady, shake), seen),
        .zoom = zoom,
        .width = (int32_t)pixels.x,
        .height = (int32_t)pixels.y,
        .alpha = alpha,
    };
}
