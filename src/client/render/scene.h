/* The picture of a world: ground, bodies, shots, pickups and effects, lit and finished. Text and
 * the HUD are drawn over it by the caller. Every call needs the OpenGL context to be current. */
#ifndef MD_CLIENT_RENDER_SCENE_H
#define MD_CLIENT_RENDER_SCENE_H

#include "client/render/options.h"
#include "client/tidings.h"
#include "core/errors.h"

typedef struct md_scene md_scene;

typedef struct {
    const md_defs *defs; /* borrowed */
    md_quality quality;
    const char *cache; /* an existing folder for baked sprites, or null to keep none */
    /* If it is set, the sprites that a run starts with are made before the scene is returned, and
     * the rest in the background. It is called on the caller's thread, with 0 to 1, if any were not
     * cached, and may draw. If it is null, each sprite is made when it is first shown. */
    void (*progress)(void *user, float done);
    void *user;
} md_scene_desc;

/* A point p of the world lands on the pixel (p - centre) * zoom + size / 2, from the top left.
 * The art is made for a zoom of 1 at 1280x720. */
typedef struct {
    md_vec centre;
    float zoom;
    int32_t width, height; /* of the target, in pixels */
    float alpha;           /* 0 shows the previous tick and 1 the latest */
} md_scene_view;

#define MD_PICTURE_PARTS 3

typedef struct {
    md_vec from, to;  /* texture coordinates of the top left and the bottom right */
    md_vec low, high; /* where those corners lie, in world units from the picture's top left */
} md_picture_part;

/* Rectangles of a mipmapped RGBA texture, in sRGB with premultiplied alpha, from the lowest up. */
typedef struct {
    uint32_t texture; /* 0 if there is no picture */
    uint32_t part_count;
    md_picture_part parts[MD_PICTURE_PARTS];
    md_vec size;      /* in world units, which gives its proportions */
    md_colour colour; /* to multiply it by: a glyph is white, and takes its owner's colour */
} md_picture;

/* Null, with an entry added to `errors`, on failure. */
md_scene *md_scene_create(const md_scene_desc *desc, md_errors *errors);
/* Accepts null. */
void md_scene_destroy(md_scene *scene);
const md_defs *md_scene_defs(const md_scene *scene);
/* Goes over to other definitions, and makes only the sprites that differ. It borrows the old ones
 * until it returns, and needs a reset before it shows a world. False, with an entry added to
 * `errors`, if it has to keep them. */
bool md_scene_set_defs(md_scene *scene, const md_defs *defs, md_errors *errors);
/* Takes effect at the next draw, which repaints the ground, and keeps the marks on the ground. A
 * scene that was made at low quality gets its finer sprites at the next reset. */
void md_scene_set_quality(md_scene *scene, md_quality quality);
/* A new scene has MD_SCENE_DEFAULTS. Marks that are already on the ground stay as they are. */
void md_scene_set_options(md_scene *scene, md_scene_options options);

/* Starts on a new run: fresh ground, and no marks or particles. Call it before the other two. */
void md_scene_reset(md_scene *scene, const md_world *world);
/* For a world that is at another tick of the same run: keeps the ground, and the marks that were
 * made before that tick. */
void md_scene_jump(md_scene *scene, const md_world *world);
/* Takes in the last tick's tidings. Call it after every tick, whether or not that one is drawn. */
void md_scene_observe(md_scene *scene, const md_world *world, const md_tidings *tidings);
/* Fills the framebuffer that is bound. Leaves it bound, with the viewport set to all of it and
 * blending off; the program, vertex array and textures in use are changed. */
void md_scene_draw(md_scene *scene, const md_world *world, const md_scene_view *view);
/* How many it has made since it was created. */
uint64_t md_scene_draw_calls(const md_scene *scene);

/* Where a body is drawn. */
md_vec md_scene_place(const md_scene *scene, const md_body_view *body, float alpha);
/* How far recent blasts ask the camera to be moved in this frame, in world units. */
md_vec md_scene_shake(const md_scene *scene, float alpha);
/* A weapon's side view, a creature from above and facing right, or the glyph of an item, status or
 * perk. Valid until the scene is reset. */
md_picture md_scene_picture(const md_scene *scene, md_cause of);

#endif
