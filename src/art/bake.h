/* Bakes one pose of a rig into pictures. The same rig gives the same bytes everywhere. */
#ifndef MD_ART_BAKE_H
#define MD_ART_BAKE_H

#include "art/solid.h"

/* Raise it with any change to what a rig bakes into: it is part of the cache's key. */
#define MD_BAKER_VERSION 1
#define MD_MOST_GLOW 4.0f

typedef struct {
    uint8_t albedo[4];  /* red, green and blue in sRGB, times coverage; coverage */
    uint8_t surface[4]; /* the normal's x and y about 128; gloss; glow over MD_MOST_GLOW */
} md_texel;

#define MD_EMPTY_TEXEL ((md_texel){.surface = {128, 128, 0, 0}})

/* Cropped to what it shows. */
typedef struct {
    uint32_t width, height;
    md_vec corner; /* its top left, in world units from the rig's origin */
    float texel;   /* world units */
} md_image_frame;

typedef struct {
    md_image_frame frame;
    md_texel *texels; /* from malloc */
} md_image;

#define MD_MAX_IMAGE_SIDE 512 /* a larger rig is baked more coarsely */

uint32_t md_rig_variant_count(const md_rig_def *rig);
/* Writes an image for each variant. The rig has at most MD_MAX_SOLIDS solids. False if out of
 * memory; the caller frees the images' texels either way. */
bool md_bake_pose(const md_rig_def *rig, uint32_t pose, md_image *variants);

#endif
