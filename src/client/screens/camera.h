/* Keeps the players in view. It moves on ticks and is drawn between them, like everything else. */
#ifndef MD_CLIENT_SCREENS_CAMERA_H
#define MD_CLIENT_SCREENS_CAMERA_H

#include "client/render/scene.h"

/* What the camera is asked to show in one tick. */
typedef struct {
    md_vec players[MD_MAX_PLAYERS];
    uint32_t count;
    md_vec aim;   /* of a lone player */
    bool pointed; /* that aim is a pointer's, which lies on the screen and moves with the camera */
    float lead;   /* 0 to 1: how far to lean toward it */
    float zoom;   /* the closest that it may come: 1 is the usual view */
} md_framing;

typedef struct {
    md_vec middle; /* of the players */
    md_vec span;   /* the size of the box that must be seen round that */
    md_vec lead, kick;
    float zoom;
} md_camera_pose;

/* What someone who only watches does to the view. Starts as {0}, which leaves it alone. */
typedef struct {
    uint32_t player; /* the only one to follow, from 1; or 0 for all */
    bool free;       /* it looks at `centre`, wherever they are */
    md_vec centre;
    float zoom; /* doublings */
} md_lens;

typedef struct {
    md_vec arena; /* its size */
    md_camera_pose before, now;
    md_lens lens; /* the caller may change it at any time */
} md_camera;

md_camera md_camera_at(const md_framing *framing, md_vec arena);
/* Call after every tick. */
void md_camera_follow(md_camera *camera, const md_framing *framing);
/* Throws the view that way, in units. It springs back. */
void md_camera_kick(md_camera *camera, md_vec by);

/* The view to aim in, free of kicks. A window of any size and shape sees the same area of the
 * world, unless it takes more to show all the players. */
md_scene_view md_camera_view(const md_camera *camera, md_vec pixels, float alpha);
/* The same, moved by the kicks and by `shake`, in units of the usual view. */
md_scene_view md_camera_shaken(const md_camera *camera, md_vec pixels, float alpha, md_vec shake);

/* The framing's zoom with that many creatures alive. */
float md_pulled_back(const md_pull_back_look *look, uint32_t alive);

#endif
