/* Follows the player. It moves on ticks and is drawn between them, like everything else. */
#ifndef MD_CLIENT_SCREENS_CAMERA_H
#define MD_CLIENT_SCREENS_CAMERA_H

#include "client/render/scene.h"

typedef struct {
    md_vec arena; /* its size */
    md_vec before, now;
} md_camera;

md_camera md_camera_at(md_vec target, md_vec arena);
/* Call after every tick. */
void md_camera_follow(md_camera *camera, md_vec target);
/* A window of any size and shape sees the same area of the world, and nothing beyond the arena
 * unless the arena is too small to fill it. `shake` is in world units. */
md_scene_view md_camera_view(const md_camera *camera, md_vec pixels, float alpha, md_vec shake);

#endif
