/* Turns an image into the pieces of every level of the atlas. */
#ifndef MD_ART_MIPMAPS_H
#define MD_ART_MIPMAPS_H

#include "art/bakery.h"

/* Averages squares of four texels of four bytes, in place. Both sides are even. */
void md_mipmaps_halve(void *texels, uint32_t width, uint32_t height);
/* The image goes to (x, y). The pieces include the gap on all its sides, so no filter ever reads a
 * texel that was not delivered, and the atlas need not be cleared. Out of memory, none come. */
void md_mipmaps_deliver(const md_bake_options *to, const md_texel *texels, md_image_frame frame,
                        uint32_t x, uint32_t y);

#endif
