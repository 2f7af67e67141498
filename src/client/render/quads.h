/* Textured rectangles: all that the scene draws, in instanced batches. */
#ifndef MD_CLIENT_RENDER_QUADS_H
#define MD_CLIENT_RENDER_QUADS_H

#include "art/atlas.h"
#include "art/shapes.h"

#define MD_EAST ((md_vec){1.0f, 0.0f})

/* Laid out as quad.vert reads it. */
typedef struct {
    md_vec centre, axis; /* `axis` is the unit vector that its own +x is turned to */
    md_vec low, high;    /* its corners, before it is turned */
    md_vec from, to;     /* their texture coordinates */
    md_rgb colour;
    float opacity;
    float extra[4]; /* each fragment shader says what these mean to it */
    float shadow;   /* its length */
} md_quad;

/* Starts as {0}. */
typedef struct {
    md_quad *items;
    uint32_t count, room;
} md_quads;

/* A part of the world. */
typedef struct {
    md_vec low, high;
} md_area;

static inline bool md_area_touches(md_area area, md_vec centre, float reach)
{
    return centre.x + reach > area.low.x && centre.x - reach < area.high.x &&
           centre.y + reach > area.low.y && centre.y - reach < area.high.y;
}

static inline md_vec md_area_middle(md_area area)
{
    return md_scale(md_add(area.low, area.high), 0.5f);
}

/* Out of memory, it leaves the quad out: the picture is poorer, and the game goes on. */
void md_quads_add(md_quads *quads, md_quad quad);
void md_quads_free(md_quads *quads);

/* How far from its centre any of it can be. */
float md_quad_reach(const md_quad *quad);

/* It covers `area`, which is its texture coordinates too. */
md_quad md_quad_over(md_area area);
/* White and opaque. */
md_quad md_quad_of_sprite(const md_sprite *sprite, md_vec centre, md_vec axis, float scale);
/* The same, scaled to a width and centred, whatever its own size and origin. */
md_quad md_quad_fitted(const md_sprite *sprite, md_vec centre, md_vec axis, float width);
/* Moves a lit sprite's own colours toward another, on top of any earlier wash. */
void md_quad_wash(md_quad *sprite, md_rgb colour, float share);
/* Black and opaque. `choice` picks among the shape's variants. */
md_quad md_quad_of_shape(md_shape shape, uint32_t choice, md_vec centre, md_vec axis, md_vec half);

/* What a shape in the air gives off and hides (airborne.frag). */
typedef struct {
    md_rgb colour;
    float opacity, white, heat;
} md_finish;

static inline md_quad md_quad_finished(md_quad quad, md_finish finish)
{
    quad.colour = finish.colour;
    quad.opacity = finish.opacity;
    quad.extra[0] = finish.white;
    quad.extra[1] = finish.heat;
    return quad;
}

/* A shape as wide as it is long, unturned. */
md_quad md_quad_round(md_shape shape, md_vec centre, float radius, md_finish finish);
/* A puff of flame, whose `heat` is about 1 when it is fresh. */
md_quad md_quad_fire(uint32_t choice, md_vec centre, md_vec axis, float radius, float heat,
                     float opacity);

#endif
