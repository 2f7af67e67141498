#include "client/render/quads.h"

#include <stdlib.h>

void md_quads_add(md_quads *quads, md_quad quad)
{
    if (quads->count == quads->room) {
        uint32_t room = md_max_u32(256, 2 * quads->room);
        md_quad *items = realloc(quads->items, room * sizeof *items);
        if (!items)
            return;
        quads->items = items;
        quads->room = room;
    }
    quads->items[quads->count++] = quad;
}

void md_quads_free(md_quads *quads)
{
    free(quads->items);
    *quads = (md_quads){0};
}

float md_quad_reach(const md_quad *quad)
{
    return md_length(
        (md_vec){md_max(-quad->low.x, quad->high.x), md_max(-quad->low.y, quad->high.y)});
}

md_quad md_quad_over(md_area area)
{
    return (md_quad){
        .axis = MD_EAST, .low = area.low, .high = area.high, .from = area.low, .to = area.high};
}

md_quad md_quad_of_sprite(const md_sprite *sprite, md_vec centre, md_vec axis, float scale)
{
    return (md_quad){
        .centre = centre,
        .axis = axis,
        .low = md_scale(sprite->low, scale),
        .high = md_scale(sprite->high, scale),
        .from = sprite->from,
        .to = sprite->to,
        .colour = MD_RGB_WHITE,
        .opacity = 1.0f,
    };
}

md_quad md_quad_fitted(const md_sprite *sprite, md_vec centre, md_vec axis, float width)
{
    md_vec size = md_sub(sprite->high, sprite->low);
    md_quad quad = md_quad_of_sprite(sprite, centre, axis, 1.0f);
    quad.high = md_scale(size, 0.5f * width / md_max(size.x, size.y));
    quad.low = md_scale(quad.high, -1.0f);
    return quad;
}

/* A sprite's `extra` is a colour, and how far the body is washed with it (sprite.frag). */
void md_quad_wash(md_quad *sprite, md_rgb colour, float share)
{
    float *held = sprite->extra, total = md_mix(held[3], 1.0f, share);
    md_rgb mixed = md_rgb_mix((md_rgb){held[0], held[1], held[2]}, colour, md_divide(share, total));
    held[0] = mixed.r;
    held[1] = mixed.g;
    held[2] = mixed.b;
    held[3] = total;
}

md_quad md_quad_of_shape(md_shape shape, uint32_t choice, md_vec centre, md_vec axis, md_vec half)
{
    const md_vec size = {(float)MD_SHAPE_SIDE / MD_SHAPES_WIDTH,
                         (float)MD_SHAPE_SIDE / MD_SHAPES_HEIGHT};
    uint32_t cell = md_shape_cell(shape, choice);
    uint32_t column = cell % MD_SHAPE_COLUMNS, row = cell / MD_SHAPE_COLUMNS;
    md_vec from = {(float)column * size.x, (float)row * size.y};
    return (md_quad){
        .centre = centre,
        .axis = axis,
        .low = md_scale(half, -1.0f),
        .high = half,
        .from = from,
        .to = md_add(from, size),
        .opacity = 1.0f,
    };
}

md_quad md_quad_round(md_shape shape, md_vec centre, float radius, md_finish finish)
{
    return md_quad_finished(md_quad_of_shape(shape, 0, centre, MD_EAST, (md_vec){radius, radius}),
                            finish);
}

md_quad md_quad_fire(uint32_t choice, md_vec centre, md_vec axis, float radius, float heat,
                     float opacity)
{
    const md_rgb soot = {0.025f, 0.018f, 0.015f};
    return md_quad_finished(
        md_quad_of_shape(MD_SHAPE_PUFF, choice, centre, axis, (md_vec){radius, radius}),
        (md_finish){.colour = md_rgb_scale(soot, opacity), .opacity = opacity, .heat = heat});
}
