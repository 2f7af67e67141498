/* The texels of a sprite, whether it was baked from solids or drawn by hand. */
#ifndef MD_ART_IMAGE_H
#define MD_ART_IMAGE_H

#include "core/maths.h"

#define MD_MOST_GLOW 4.0f
#define MD_MAX_IMAGE_SIDE 512 /* a larger rig is baked more coarsely */

typedef struct {
    uint8_t albedo[4];  /* red, green and blue in sRGB, times coverage; coverage */
    uint8_t surface[4]; /* the normal's x and y about 128; gloss; glow over MD_MOST_GLOW */
} md_texel;

#define MD_EMPTY_TEXEL ((md_texel){.surface = {128, 128, 0, 0}})

typedef struct {
    uint32_t width, height;
    md_vec corner; /* its top left, in world units from the rig's origin */
    float texel;   /* world units */
} md_image_frame;

static inline size_t md_image_area(md_image_frame frame)
{
    return (size_t)frame.width * frame.height;
}

/* Takes 0 for the texels of a shape and anything large for the rest, and leaves each one's distance
 * to that shape, to within a few percent. */
void md_image_spread(float *distances, uint32_t width, uint32_t height);

#endif
