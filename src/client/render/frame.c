#include "client/render/frame.h"

#include <stdlib.h>

void md_frame_clear(md_frame *frame, md_vec centre, md_vec size, float zoom)
{
    md_vec half = md_scale(size, 0.5f / zoom);
    frame->area = (md_area){md_sub(centre, half), md_add(centre, half)};
    frame->zoom = zoom;
    for (md_frame_layer layer = 0; layer < MD_LAYER_COUNT; layer++)
        frame->layers[layer].count = 0;
    frame->specks.count = 0;
}

void md_frame_free(md_frame *frame)
{
    for (md_frame_layer layer = 0; layer < MD_LAYER_COUNT; layer++)
        md_quads_free(&frame->layers[layer]);
    md_specks_free(&frame->specks);
    free(frame->rows);
    *frame = (md_frame){0};
}

void md_frame_add(md_frame *frame, md_frame_layer layer, md_quad quad)
{
    if (md_area_touches(frame->area, quad.centre, md_quad_reach(&quad) + quad.shadow))
        md_quads_add(&frame->layers[layer], quad);
}

void md_frame_add_light(md_frame *frame, md_vec at, md_rgb colour, float radius)
{
    if (radius > 0.0f)
        md_frame_add(frame, MD_LAYER_LIGHTS,
                     (md_quad){.centre = at,
                               .axis = MD_EAST,
                               .low = {-radius, -radius},
                               .high = {radius, radius},
                               .from = {-1.0f, -1.0f},
                               .to = {1.0f, 1.0f},
                               .colour = colour,
                               .extra = {radius}});
}
