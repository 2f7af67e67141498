/* The ground, as square chunks that are made when first seen or marked, and that keep their marks.
 * Once MD_MAX_CHUNKS exist, the one seen longest ago gives way, so a huge world forgets its far
 * parts and needs no more memory than a large one. */
#ifndef MD_CLIENT_RENDER_GROUND_H
#define MD_CLIENT_RENDER_GROUND_H

#include "client/render/terrain.h"

#define MD_MAX_CHUNKS 256

typedef struct {
    int32_t x, y;
    uint64_t seen;       /* the number of the last frame that showed it */
    float dried, wet_to; /* the time up to which it has been dried, and at which all will be dry */
    md_gl_target layers; /* colour, and surface */
    md_quads liquids;
} md_chunk;

/* Starts as {0}. */
typedef struct {
    md_ground_desc desc;
    md_chunk chunks[MD_MAX_CHUNKS];
    uint32_t chunk_count;
    uint64_t frame;
    md_quads waiting; /* marks not yet stamped */
    md_quads scratch;
} md_ground;

/* Forgets every chunk and mark. */
void md_ground_reset(md_ground *ground, const md_ground_desc *desc);
void md_ground_free(md_ground *ground);

/* `now` is the world's time in seconds, here and below. */
void md_ground_mark(md_ground *ground, md_quad mark, float now);
/* Whether so many marks wait that md_ground_stamp() should be called though nothing is drawn. */
bool md_ground_is_behind(const md_ground *ground);

/* These two change the framebuffer and the framing. */
void md_ground_stamp(md_ground *ground, md_gpu *gpu, float now);
/* Stamps, makes and dries whatever it takes to show `area`. */
void md_ground_prepare(md_ground *ground, md_gpu *gpu, md_area area, float now);

/* These draw the area last prepared, with the program in use. */
void md_ground_draw(const md_ground *ground, const md_gpu *gpu);
void md_ground_draw_liquids(const md_ground *ground, const md_gpu *gpu);

#endif
