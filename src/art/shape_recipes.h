/* The formulas of the shapes. Each gives the texel at a point from (-1, -1) to (1, 1). Noise is
 * most of their cost, so each leaves it out wherever it cannot show. */
#ifndef MD_ART_SHAPE_RECIPES_H
#define MD_ART_SHAPE_RECIPES_H

#include "art/shapes.h"

#define MD_SHAPE_TEXEL (2.0f / MD_SHAPE_SIDE)
#define MD_DROPLETS 44

typedef struct {
    float colour, white, heat, cover;
} md_airborne;

typedef struct {
    float shade, height, cover;
} md_grounded;

typedef struct {
    md_vec centre;
    float radius;
} md_droplet;

/* What tells a shape's variants apart. */
typedef struct {
    uint32_t seed;
    md_droplet droplets[MD_DROPLETS];
    float zigzag[MD_SHAPE_SIDE]; /* by column */
} md_shape_variant;

/* 1 inside a boundary and 0 outside it, from the signed distance. */
static inline float md_within(float distance)
{
    return md_smoothstep(MD_SHAPE_TEXEL, -MD_SHAPE_TEXEL, distance);
}

/* 1 at the centre, easing to 0 at `reach`. */
static inline float md_bell(float distance, float reach)
{
    return md_square(md_smoothstep(reach, 0.0f, md_abs(distance)));
}

/* A shape is in one of the two. The cells after a recipe's, up to the next, are its variants. */
extern md_airborne (*const md_air_recipes[MD_SHAPE_CELLS])(md_vec at,
                                                           const md_shape_variant *which);
extern md_grounded (*const md_ground_recipes[MD_SHAPE_CELLS])(md_vec at,
                                                              const md_shape_variant *which);

#endif
