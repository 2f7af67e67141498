#include "art/shapes.h"

#include "art/shape_recipes.h"
#include "core/random.h"

#include <stdlib.h>

_Static_assert(MD_SHAPE_CELLS <= MD_SHAPE_COLUMNS * (MD_SHAPES_HEIGHT / MD_SHAPE_SIDE),
               "the shapes need another row");

static bool has_recipe(uint32_t cell)
{
    return md_air_recipes[cell] || md_ground_recipes[cell];
}

uint32_t md_shape_cell(md_shape shape, uint32_t choice)
{
    uint32_t variants = 1;
    while (shape + variants < MD_SHAPE_CELLS && !has_recipe(shape + variants))
        variants++;
    return shape + choice % variants;
}

/* Most droplets are thrown forward, and every fourth lies on one of two trails. */
static md_shape_variant make_variant(uint32_t seed)
{
    md_shape_variant made = {.seed = seed};
    md_rng rng = md_rng_keyed(seed, 0);
    float trail = md_rng_between(&rng, 0.1f, 0.35f);
    for (uint32_t i = 0; i < MD_DROPLETS; i++) {
        float out = md_rng_unit(&rng);
        float turn = md_rng_between(&rng, -1.0f, 1.0f);
        float size = md_square(md_rng_unit(&rng));
        float angle = i % 4 ? MD_PI * turn * md_abs(turn) : (i % 8 ? trail : -0.6f * trail);
        float reach = md_mix(0.9f, 0.5f, md_abs(angle) / MD_PI);
        made.droplets[i] = (md_droplet){md_scale(md_direction(angle), md_mix(0.2f, reach, out)),
                                        0.008f + 0.045f * size * (1.15f - out)};
    }
    for (uint32_t x = 0; x < MD_SHAPE_SIDE; x++)
        made.zigzag[x] =
            md_clouds((md_vec){3.0f * (MD_SHAPE_TEXEL * (float)x - 1.0f), 0.0f}, seed) - 0.5f;
    return made;
}

static md_vec texel_centre(uint32_t x, uint32_t y)
{
    return (md_vec){((float)x + 0.5f) * MD_SHAPE_TEXEL - 1.0f,
                    ((float)y + 0.5f) * MD_SHAPE_TEXEL - 1.0f};
}

static void draw_cell(uint8_t *image, uint32_t cell, md_shape shape)
{
    const md_shape_variant which = make_variant(cell);
    uint8_t *corner =
        image +
        4 * MD_SHAPE_SIDE * (cell / MD_SHAPE_COLUMNS * MD_SHAPES_WIDTH + cell % MD_SHAPE_COLUMNS);
    float heights[MD_SHAPE_SIDE] = {0}; /* of the row above, and of this one so far */
    for (uint32_t i = 0; i < MD_SHAPE_SIDE * MD_SHAPE_SIDE; i++) {
        uint32_t x = i % MD_SHAPE_SIDE, y = i / MD_SHAPE_SIDE;
        md_vec at = texel_centre(x, y);
        uint8_t *texel = corner + 4 * (y * MD_SHAPES_WIDTH + x);
        /* Nothing reaches the cell's edge, where mipmaps would mix it with its neighbours. */
        float fade = md_smoothstep(1.0f, 0.94f, md_max(md_abs(at.x), md_abs(at.y)));
        if (md_air_recipes[shape]) {
            md_airborne value = md_air_recipes[shape](at, &which);
            texel[0] = md_to_byte(md_sqrt(value.colour) * fade);
            texel[1] = md_to_byte(md_sqrt(value.white) * fade);
            texel[2] = md_to_byte(value.heat);
            texel[3] = md_to_byte(value.cover * fade);
        } else {
            md_grounded value = md_ground_recipes[shape](at, &which);
            texel[0] = md_to_byte(value.shade * fade);
            texel[1] =
                md_to_byte(0.5f + (heights[x ? x - 1 : 0] - value.height) / MD_SHAPE_TEXEL / 2);
            texel[2] = md_to_byte(0.5f + (heights[x] - value.height) / MD_SHAPE_TEXEL / 2);
            texel[3] = md_to_byte(value.cover * fade);
            heights[x] = value.height;
        }
    }
}

uint8_t *md_shapes_draw(void)
{
    uint8_t *image = calloc(MD_SHAPES_WIDTH * MD_SHAPES_HEIGHT, 4);
    md_shape shape = MD_SHAPE_GLOW;
    for (uint32_t cell = 0; image && cell < MD_SHAPE_CELLS; cell++) {
        shape = has_recipe(cell) ? (md_shape)cell : shape;
        draw_cell(image, cell, shape);
    }
    return image;
}
