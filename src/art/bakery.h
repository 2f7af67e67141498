/* Fills an atlas pose by pose: from the cache where it can, ahead of need on other threads, and at
 * once on the caller's when a pose is needed first. Every call is for that one thread. */
#ifndef MD_ART_BAKERY_H
#define MD_ART_BAKERY_H

#include "art/drawing.h"

#define MD_ATLAS_MIP_LEVELS 3 /* below the full size, at which sprites still do not touch */
/* Sprites start at multiples of this, and have as many empty texels between them. */
#define MD_ATLAS_GAP (1u << MD_ATLAS_MIP_LEVELS)

/* A rectangle of one mipmap level of the atlas, in that level's texels. */
typedef struct {
    uint32_t level, x, y, width, height;
    const uint8_t *albedo, *surface; /* four bytes a texel, as in md_texel, in tight rows */
} md_atlas_piece;

typedef struct {
    const char *cache; /* an existing folder, or null */
    /* Takes each piece as it is finished. If it is null, nothing is ever baked. */
    void (*deliver)(void *user, const md_atlas_piece *piece);
    void *user;
    bool coarse; /* half as many texels each way, but for the pictures that menus show */
} md_bake_options;

/* One pose to be made. Its images lie side by side in the atlas, from (x, y) on. */
typedef struct {
    const md_rig_def *rig;
    const md_drawing *drawing; /* null if it is made of solids */
    md_pose pose;
    uint32_t number; /* of that pose */
    md_image_frame frame;
    uint32_t images;
    uint32_t x, y;
    bool coarse;
    bool early;     /* the start of a run is likely to show it */
    bool delivered; /* set by the bakery, which leaves alone an order that comes with it set */
    uint32_t old_x, old_y; /* of such an order: where its images lie in the atlas before this one */
} md_bake_order;

/* The room that a side of an image takes in the atlas, with the gap after it. */
static inline uint32_t md_atlas_pitch(uint32_t side)
{
    return (side + 2 * MD_ATLAS_GAP - 1) / MD_ATLAS_GAP * MD_ATLAS_GAP;
}

typedef struct md_bakery md_bakery;

/* `orders` must outlive it. Null if out of memory. */
md_bakery *md_bakery_create(md_bake_order *orders, uint32_t count, const md_bake_options *options);
/* Waits for the poses in hand, and drops the rest. Accepts null. */
void md_bakery_destroy(md_bakery *bakery);

/* Sets the other cores to work, on the early orders first. Call it at most once. */
void md_bakery_start(md_bakery *bakery);
/* Helps with the early orders, and delivers them. `progress` is called with 0 to 1 once any of
 * them has had to be baked. */
void md_bakery_await(md_bakery *bakery, void (*progress)(void *user, float done), void *user);
/* Delivers a few of the poses that have been finished in the background. Returns how many poses
 * are still to be delivered. */
uint32_t md_bakery_collect(md_bakery *bakery);
/* Delivers this one now. */
void md_bakery_hurry(md_bakery *bakery, const md_bake_order *order);
/* How many poses have been baked, and not found in the cache. */
uint32_t md_bakery_baked(md_bakery *bakery);

#endif
