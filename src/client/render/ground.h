/* The ground, as square chunks that are painted and marked when they come into view. A wider view
 * gets larger chunks of as many texels, so neither the world's size nor the zoom costs memory. */
#ifndef MD_CLIENT_RENDER_GROUND_H
#define MD_CLIENT_RENDER_GROUND_H

#include "client/render/mark_log.h"
#include "client/render/terrain.h"

#define MD_MAX_CHUNKS 80

typedef struct {
    int32_t x, y;
    float side; /* in units */
} md_chunk_place;

typedef struct {
    md_chunk_place place;
    uint64_t wanted, shown; /* the last frame that had it in or near the view, and in it */
    md_gl_target soil;      /* colour and surface, which never change */
    md_gl_target marks;     /* their colour, and when they will have sunk */
    float epoch;            /* from which those times count */
    uint64_t next_mark;     /* the first of the log's that it lacks */
    bool marked;            /* whether `marks` holds anything yet */
    md_quads liquids;
} md_ground_chunk;

/* Starts as {0}. */
typedef struct {
    md_ground_desc desc;
    md_mark_log log;
    md_ground_chunk chunks[MD_MAX_CHUNKS];
    uint64_t frame;
    float now;
    md_quads scratch;
} md_ground;

/* Forgets every chunk and mark. */
void md_ground_reset(md_ground *ground, const md_ground_desc *desc);
void md_ground_free(md_ground *ground);
/* The chunks are painted anew, with their marks. */
void md_ground_set_density(md_ground *ground, float density);

/* `now` is the world's time in seconds, here and below. */
void md_ground_mark(md_ground *ground, md_quad mark, float now);
/* Takes back the marks that were made at that time or later. */
void md_ground_rewind(md_ground *ground, float now);

/* Paints and marks whatever it takes to show `area`. Changes the framebuffer and the framing. */
void md_ground_prepare(md_ground *ground, md_gpu *gpu, md_area area, float now);

/* These draw the area last prepared, with the program in use. */
void md_ground_draw(const md_ground *ground, md_gpu *gpu);
void md_ground_draw_liquids(const md_ground *ground, md_gpu *gpu);

#endif
