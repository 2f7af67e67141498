/* The pictures that effects and marks on the ground are made of, drawn by formula. */
#ifndef MD_ART_SHAPES_H
#define MD_ART_SHAPES_H

#include "art/paint.h"

/* A shape with variants is followed by their cells. Those that point somewhere point to +x. */
typedef enum {
    /* In the air. Red is the square root of how much of its colour it gives, green that of how
     * much white, and blue is heat; alpha is how much it hides. */
    MD_SHAPE_GLOW,
    MD_SHAPE_STREAK,
    MD_SHAPE_BOLT,
    MD_SHAPE_ORB,
    MD_SHAPE_WAVE,
    MD_SHAPE_HALO,
    MD_SHAPE_BUBBLE,
    MD_SHAPE_HEXAGON,
    MD_SHAPE_DROP,
    MD_SHAPE_SHARD,
    MD_SHAPE_HELIX,
    MD_SHAPE_CRESCENT,
    MD_SHAPE_STAR,
    MD_SHAPE_SAW,
    MD_SHAPE_HULL,
    MD_SHAPE_DISC,
    MD_SHAPE_HAZARD,
    MD_SHAPE_LANCE,
    MD_SHAPE_FLASH,
    MD_SHAPE_BRAKE = MD_SHAPE_FLASH + 2,
    MD_SHAPE_CONE = MD_SHAPE_BRAKE + 2,
    MD_SHAPE_ARC = MD_SHAPE_CONE + 2,
    MD_SHAPE_PUFF = MD_SHAPE_ARC + 4,
    /* On the ground. Red is its shade, green and blue are its normal, and alpha is coverage. */
    MD_SHAPE_POOL = MD_SHAPE_PUFF + 4,
    MD_SHAPE_SPATTER = MD_SHAPE_POOL + 4,
    MD_SHAPE_SMEAR = MD_SHAPE_SPATTER + 4,
    MD_SHAPE_SCORCH = MD_SHAPE_SMEAR + 3,
    MD_SHAPE_STAIN,
    MD_SHAPE_CASING,
    MD_SHAPE_CELLS
} md_shape;

#define MD_SHAPE_SIDE 192
#define MD_SHAPE_COLUMNS 8
#define MD_SHAPES_WIDTH (MD_SHAPE_SIDE * MD_SHAPE_COLUMNS)
#define MD_SHAPES_HEIGHT (MD_SHAPE_SIDE * 6)

/* The share of its cell's half width that the main body of these shapes takes. */
#define MD_SHAPE_RIM 0.8f /* orb, wave, halo, bubble, hexagon, drop, saw, disc, hazard */
#define MD_POOL_RADIUS 0.26f

/* The cell of one of the shape's variants. Any `choice` is good: it wraps. */
uint32_t md_shape_cell(md_shape shape, uint32_t choice);
/* MD_SHAPES_WIDTH by MD_SHAPES_HEIGHT texels of four bytes, from malloc; null if out of memory. */
uint8_t *md_shapes_draw(void);

#endif
