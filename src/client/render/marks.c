#include "client/render/marks.h"

/* The other places in a mark's `extra`. */
enum {
    IS_SPRITE = 0,
    FADING = 2,
    RELIEF = 3
};

md_vec md_any_direction(md_rng *rng)
{
    return md_direction(MD_TAU * md_rng_unit(rng));
}

static md_quad shape_mark(md_shape shape, uint32_t choice, md_vec at, md_vec axis, float half,
                          md_rgb colour, float opacity)
{
    md_quad mark = md_quad_of_shape(shape, choice, at, axis, (md_vec){half, half});
    mark.colour = colour;
    mark.opacity = opacity;
    mark.extra[RELIEF] = 1.0f;
    return mark;
}

static md_quad blood_mark(md_shape shape, md_rng *rng, md_vec at, md_vec way, float half,
                          md_colour blood)
{
    const md_rgb dust = {0.05f, 0.035f, 0.025f};
    md_rgb dry = md_rgb_mix(md_rgb_scale(md_rgb_of(blood), 0.42f), dust, 0.14f);
    md_quad mark = shape_mark(shape, md_rng_bits(rng), at, way, half, dry, 0.8f);
    mark.extra[MD_MARK_WETNESS] = 1.0f;
    return mark;
}

md_quad md_mark_pool(md_rng *rng, md_vec at, md_vec way, float radius, md_colour blood)
{
    return blood_mark(MD_SHAPE_POOL, rng, at, way, radius / MD_POOL_RADIUS, blood);
}

md_quad md_mark_spatter(md_rng *rng, md_vec at, md_vec way, float reach, md_colour blood)
{
    return blood_mark(MD_SHAPE_SPATTER, rng, at, way, reach, blood);
}

md_quad md_mark_smear(md_rng *rng, md_vec at, md_vec way, float reach, md_colour blood)
{
    return blood_mark(MD_SHAPE_SMEAR, rng, at, way, reach, blood);
}

md_quad md_mark_thing(const md_sprite *sprite, md_vec at, md_vec axis, float scale,
                      float brightness)
{
    md_quad mark = md_quad_of_sprite(sprite, at, axis, scale);
    mark.colour = md_rgb_scale(MD_RGB_WHITE, brightness);
    mark.extra[IS_SPRITE] = mark.extra[RELIEF] = 1.0f;
    return mark;
}

/* Faint and drab, so that no one takes it for the living. */
md_quad md_mark_corpse(md_quad sprite)
{
    sprite.colour = md_rgb_times(sprite.colour, (md_rgb){0.36f, 0.32f, 0.28f});
    sprite.opacity = 0.4f;
    sprite.extra[IS_SPRITE] = sprite.extra[RELIEF] = 1.0f;
    sprite.extra[FADING] = 0.8f;
    return sprite;
}

md_quad md_mark_piece(md_quad sprite)
{
    sprite.colour = md_rgb_scale(sprite.colour, 0.55f);
    sprite.opacity = 0.75f;
    sprite.extra[IS_SPRITE] = sprite.extra[RELIEF] = 1.0f;
    sprite.extra[FADING] = 0.4f;
    return sprite;
}

md_quad md_mark_scorch(md_rng *rng, md_vec at, float radius, md_colour colour)
{
    return shape_mark(MD_SHAPE_SCORCH, 0, at, md_any_direction(rng), 1.3f * radius,
                      md_rgb_of(colour), 0.68f);
}

md_quad md_mark_stain(md_rng *rng, md_vec at, float radius, md_colour colour)
{
    return shape_mark(MD_SHAPE_STAIN, 0, at, md_any_direction(rng), radius,
                      md_rgb_scale(md_rgb_of(colour), 2.0f), 0.9f);
}

md_quad md_mark_casing(md_vec at, md_vec axis, float half_length, md_rgb colour)
{
    md_quad mark = shape_mark(MD_SHAPE_CASING, 0, at, axis, half_length, colour, 0.9f);
    mark.low.y *= 0.45f;
    mark.high.y *= 0.45f;
    return mark;
}

void md_marks_add_thing(md_quads *marks, const md_sprite *sprite, md_vec at, md_vec axis,
                        float scale, float brightness)
{
    for (uint32_t i = 1; i <= 4; i++) {
        md_vec offset = md_scale((md_vec){0.6f, 0.8f}, 2.0f * scale * (float)i);
        md_quad shadow = md_mark_thing(sprite, md_add(at, offset), axis, scale, 0.0f);
        shadow.opacity = 0.17f;
        shadow.extra[RELIEF] = 0.0f;
        md_quads_add(marks, shadow);
    }
    md_quads_add(marks, md_mark_thing(sprite, at, axis, scale, brightness));
}
