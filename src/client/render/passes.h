/* Draws a gathered frame: lights, shadows, the lit world, bloom, and what goes over it all. */
#ifndef MD_CLIENT_RENDER_PASSES_H
#define MD_CLIENT_RENDER_PASSES_H

#include "client/render/frame.h"
#include "client/render/ground.h"
#include "client/render/scene.h"

#define MD_BLOOM_LEVELS 3

/* Starts as {0}. */
typedef struct {
    md_gl_target waves, shade, lamps, shadows, world;
    md_gl_target bloom[MD_BLOOM_LEVELS], half_blurred[MD_BLOOM_LEVELS];
} md_passes;

typedef struct {
    GLuint framebuffer;
    int32_t width, height;
    md_quality quality;
} md_pass_target;

/* The ground must be prepared and the GPU framed for the frame's area. */
void md_passes_draw(md_passes *passes, md_gpu *gpu, const md_frame *frame, const md_ground *ground,
                    const md_pass_target *to);
void md_passes_free(md_passes *passes);

#endif
