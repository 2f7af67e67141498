/* Bodies that are too small on the screen for a sprite to tell: each is one shaded point. */
#ifndef MD_CLIENT_RENDER_SPECKS_H
#define MD_CLIENT_RENDER_SPECKS_H

#include "core/maths.h"

/* Laid out as speck.vert reads it. */
typedef struct {
    md_vec at;
    uint32_t look; /* from md_speck_look() */
} md_speck;

/* Starts as {0}. */
typedef struct {
    md_speck *items;
    uint32_t count, room;
} md_specks;

/* `colour` is 0xRRGGBB in sRGB, before light, and `radius` is in world units. */
static inline uint32_t md_speck_look(uint32_t colour, float radius)
{
    return (uint32_t)md_to_int(md_clamp(radius, 1.0f, 255.0f)) << 24 | (colour & 0xffffff);
}

/* Room for `more` after those it has, which the caller fills and then adds to `count`. Null if out
 * of memory. */
md_speck *md_specks_reserve(md_specks *specks, uint32_t more);
void md_specks_free(md_specks *specks);

#endif
