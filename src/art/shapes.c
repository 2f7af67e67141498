#include "art/shapes.h"

#include "core/random.h"

#include <stdlib.h>

#define TEXEL (2.0f / MD_SHAPE_SIDE)
#define DROPLETS 44

typedef struct {
    float colour, white, heat, cover;
} airborne;

typedef struct {
    float shade, height, cover;
} grounded;

typedef struct {
    md_vec centre;
    float radius;
} droplet;

/* What tells a shape's variants apart. */
typedef struct {
    uint32_t seed;
    droplet droplets[DROPLETS];
} variant;

/* 1 inside a boundary and 0 outside it, from the signed distance. */
static float inside(float distance)
{
    return md_smoothstep(TEXEL, -TEXEL, distance);
}

/* 1 at the centre, easing to 0 at `reach`. */
static float bell(float distance, float reach)
{
    return md_square(md_smoothstep(reach, 0.0f, md_abs(distance)));
}

static airborne glow(md_vec at, const variant *which)
{
    (void)which;
    float light = bell(md_length(at), 1.0f);
    return (airborne){.colour = light, .cover = light};
}

static airborne streak(md_vec at, const variant *which)
{
    (void)which;
    float along = md_smoothstep(-1.0f, 0.9f, at.x), tip = md_smoothstep(1.0f, 0.88f, at.x);
    float width = 0.45f + 0.55f * along;
    return (airborne){.colour = along * along * tip * bell(at.y, width),
                      .white = along * along * along * tip * bell(at.y, 0.5f * width)};
}

static airborne bolt(md_vec at, const variant *which)
{
    (void)which;
    float along = md_smoothstep(-1.05f, 0.6f, at.x);
    float off = md_length((md_vec){md_max(at.x - 0.6f, 0.0f) * 2.5f, at.y});
    float core = md_length((md_vec){(at.x - 0.55f) * (at.x > 0.55f ? 1.6f : 0.7f), at.y});
    return (airborne){.colour = along * along * bell(off, 0.3f + 0.7f * along),
                      .white = bell(core, 0.45f),
                      .cover = along * md_smoothstep(0.4f + 0.6f * along, 0.1f, off)};
}

static airborne orb(md_vec at, const variant *which)
{
    (void)which;
    float out = md_length(at) / MD_SHAPE_RIM;
    return (airborne){.colour = inside(out - 0.78f) + 0.03f * inside(out - 1.0f),
                      .white = md_smoothstep(0.56f, 0.42f, out),
                      .cover = inside(out - 1.0f)};
}

static airborne wave(md_vec at, const variant *which)
{
    float beyond = md_length(at) - MD_SHAPE_RIM;
    float front =
        bell(beyond, beyond > 0.0f ? 0.04f : 0.1f) + 0.2f * bell(beyond, 0.45f) * inside(beyond);
    return (airborne){.colour = front * (0.3f + 0.8f * md_clouds(md_scale(at, 4), which->seed))};
}

static airborne halo(md_vec at, const variant *which)
{
    (void)which;
    float beyond = md_length(at) - MD_SHAPE_RIM, line = inside(md_abs(beyond) - 0.02f);
    return (airborne){.colour = line + 0.08f * bell(beyond, 0.16f),
                      .cover = md_max(line, 0.45f * inside(beyond))};
}

static airborne bubble(md_vec at, const variant *which)
{
    (void)which;
    float beyond = md_length(at) - MD_SHAPE_RIM;
    float skin = beyond > 0.0f ? bell(beyond, 0.08f) : 0.03f + bell(beyond, 0.3f);
    return (airborne){.colour = skin, .white = 0.3f * bell(beyond, 0.035f)};
}

static airborne hexagon(md_vec at, const variant *which)
{
    (void)which;
    md_vec corner = {md_abs(at.x), md_abs(at.y)};
    float beyond = md_max(corner.x, 0.5f * corner.x + 0.866f * corner.y) - MD_SHAPE_RIM;
    float edge = inside(md_abs(beyond + 0.1f) - 0.065f);
    return (airborne){.colour = edge + inside(beyond + 0.1f) * (0.03f + 0.1f * bell(beyond, 0.5f)),
                      .white = 0.12f * edge,
                      .cover = inside(beyond - 0.03f) * 0.94f};
}

static airborne drop(md_vec at, const variant *which)
{
    (void)which;
    float cover = md_smoothstep(1.0f, 0.6f, md_length(at));
    return (airborne){.colour = cover, .cover = cover};
}

static airborne shard(md_vec at, const variant *which)
{
    (void)which;
    float cover = inside(md_abs(at.x - 0.3f * md_abs(at.y)) + 2.0f * md_abs(at.y) - 0.85f);
    return (airborne){.colour = cover * (at.y > 0.0f ? 0.45f : 1.0f), .cover = cover};
}

static airborne helix(md_vec at, const variant *which)
{
    airborne core = streak((md_vec){at.x, 3.0f * at.y}, which);
    float along = md_smoothstep(-1.0f, 0.6f, at.x) * md_smoothstep(1.0f, 0.8f, at.x);
    float strand = md_abs(at.y) - 0.7f * md_abs(md_sin(3.0f * MD_PI * at.x));
    core.colour = md_max(core.colour, 0.6f * along * along * bell(strand, 0.3f));
    return core;
}

static airborne crescent(md_vec at, const variant *which)
{
    (void)which;
    float beyond = md_length((md_vec){at.x + 0.7f, 1.3f * at.y}) - 1.45f;
    float tips = md_smoothstep(0.95f, 0.4f, md_abs(at.y));
    return (airborne){.colour = tips * bell(beyond, beyond > 0.0f ? 0.15f : 0.9f),
                      .white = 0.6f * tips * tips * bell(beyond, 0.14f)};
}

static airborne star(md_vec at, const variant *which)
{
    (void)which;
    float out = md_length(at), angle = md_atan2(at.y, at.x);
    float reach = 0.75f + 0.25f * md_cos(4.0f * angle);
    float ray = bell(out * md_sin(4.0f * angle), 0.42f * md_max(1.0f - out / reach, 0.01f));
    ray *= md_smoothstep(reach, 0.3f, out);
    return (airborne){.colour = md_max(ray, bell(out, 0.75f)),
                      .white = md_max(0.4f * ray * ray, bell(out, 0.4f)),
                      .cover = bell(out, 0.9f)};
}

static airborne saw(md_vec at, const variant *which)
{
    (void)which;
    float out = md_length(at) / MD_SHAPE_RIM, angle = md_atan2(at.y, at.x);
    float edge = 0.78f + 0.3f * md_fraction(10.0f * angle / MD_TAU);
    float steel = inside(out - edge + 0.07f) * inside(0.24f - out);
    float sheen = out > 0.66f ? 1.0f : 0.35f + 0.3f * md_sin(2.0f * angle);
    return (airborne){.colour = steel * sheen, .cover = inside(out - edge)};
}

/* A rocket: a pale nose, a dark band and fins. */
static airborne hull(md_vec at, const variant *which)
{
    (void)which;
    float off = md_abs(at.y), tube = 0.45f * md_sqrt(md_clamp(2.2f * (0.9f - at.x), 0.0f, 1.0f));
    float fins = 0.9f * md_smoothstep(-0.2f, -0.8f, at.x);
    float cover = inside(off - md_max(tube, fins) + TEXEL) * inside(-0.85f - at.x);
    float round = md_smoothstep(0.55f, 0.0f, off), nose = inside(0.35f - at.x);
    return (airborne){.colour = cover * (off > tube ? 0.4f : nose * round),
                      .white = cover * (1.0f - nose) * round * inside(at.x - 0.2f),
                      .cover = cover};
}

static airborne disc(md_vec at, const variant *which)
{
    (void)which;
    float beyond = md_length(at) - MD_SHAPE_RIM, cover = inside(beyond);
    return (airborne){.colour = cover * (0.3f + 0.7f * bell(beyond, 0.3f)), .cover = cover};
}

/* A rim of stripes with a dark edge, which tells of danger in any colour. */
static airborne hazard(md_vec at, const variant *which)
{
    (void)which;
    float beyond = md_length(at) - MD_SHAPE_RIM;
    float stripe =
        md_smoothstep(-0.2f, 0.2f, md_sin(20.0f * md_atan2(at.y, at.x) + 30.0f * beyond));
    float line = inside(md_abs(beyond) - 0.007f), band = inside(md_abs(beyond + 0.025f) - 0.025f);
    return (airborne){.colour = md_max(line, 0.55f * band * stripe),
                      .cover = 0.55f * inside(md_abs(beyond + 0.016f) - 0.036f)};
}

/* How deep `at` lies in a pointed petal that grows from the origin: 1 on its spine at the base. */
static float petal(md_vec at, float angle, float length, float width)
{
    md_vec own = md_rotate(at, md_direction(-angle));
    float along = own.x / length;
    float girth = width * md_smoothstep(-0.08f, 0.22f, along) * md_max(1.0f - along, 0.0f);
    return md_clamp(md_divide(girth - md_abs(own.y), width), 0.0f, 1.0f);
}

static airborne burning(float depth, md_vec at, const variant *which)
{
    depth *= 0.4f + 1.4f * md_clouds((md_vec){at.x * 3, at.y * 9}, which->seed);
    return (airborne){.colour = md_smoothstep(0.0f, 0.55f, depth),
                      .white = md_smoothstep(0.2f, 0.8f, depth)};
}

/* The muzzle flashes have their root at x = -0.9, and are alike on both sides. */
static md_vec from_root(md_vec at)
{
    return (md_vec){at.x + 0.9f, md_abs(at.y)};
}

static airborne flash(md_vec at, const variant *which)
{
    md_vec from = from_root(at);
    float splay = which->seed % 2 ? 0.95f : 0.75f;
    return burning(md_max(petal(from, 0.0f, 1.85f, 0.42f), petal(from, splay, 0.8f, 0.2f)), at,
                   which);
}

static airborne brake(md_vec at, const variant *which)
{
    md_vec from = from_root(at), port = {from.x - 0.15f, from.y};
    float sides = petal(port, which->seed % 2 ? 1.5f : 1.3f, 0.95f, 0.24f);
    return burning(md_max(petal(from, 0.0f, 1.85f, 0.3f), sides), at, which);
}

static airborne cone(md_vec at, const variant *which)
{
    md_vec from = from_root(at);
    float splay = which->seed % 2 ? 0.3f : 0.24f;
    float sides = md_max(petal(from, splay, 1.7f, 0.24f), petal(from, 2.0f * splay, 1.4f, 0.2f));
    return burning(md_max(petal(from, 0.0f, 1.85f, 0.26f), sides), at, which);
}

static airborne lance(md_vec at, const variant *which)
{
    (void)which;
    md_vec from = from_root(at), port = {from.x - 0.25f, from.y};
    float depth = md_max(petal(from, 0.0f, 1.85f, 0.16f), petal(port, 0.5f * MD_PI, 0.5f, 0.05f));
    return (airborne){.colour = md_smoothstep(0.0f, 0.6f, depth), .white = depth * depth};
}

static airborne arc(md_vec at, const variant *which)
{
    float taper = md_smoothstep(1.0f, 0.6f, md_abs(at.x));
    float off = at.y - 2.0f * taper * (md_clouds((md_vec){at.x * 3, 0}, which->seed) - 0.5f);
    return (airborne){.colour = taper * (bell(off, 0.16f) + 0.06f * bell(off, 0.5f)),
                      .white = taper * bell(off, 0.08f)};
}

static airborne puff(md_vec at, const variant *which)
{
    float billow = md_clouds(md_scale(at, 2.6f), which->seed);
    float depth = 1.0f - md_length(at) - 0.85f * (1.0f - billow) + 0.22f;
    float cover = md_smoothstep(0.0f, 0.35f, depth) * md_smoothstep(1.0f, 0.85f, md_length(at));
    float grain = md_clouds(md_scale(at, 5.0f), which->seed + 100);
    return (airborne){.colour = cover * (0.4f + 0.8f * grain),
                      .heat =
                          0.3f + 0.5f * md_smoothstep(0.0f, 0.7f, depth) + 0.75f * (grain - 0.4f),
                      .cover = cover};
}

static float droplets(md_vec at, const variant *which, uint32_t count)
{
    float cover = 0.0f;
    for (const droplet *one = which->droplets; one < which->droplets + count; one++)
        if (md_abs(at.y - one->centre.y) < one->radius + TEXEL) {
            md_vec from = md_sub(at, one->centre);
            cover = md_max(cover, inside(md_length((md_vec){0.7f * from.x, from.y}) - one->radius));
        }
    return cover;
}

static grounded pool(md_vec at, const variant *which)
{
    float ragged = md_clouds(md_scale(at, 7.0f), which->seed) - 0.5f;
    float depth = MD_POOL_RADIUS * (1.0f + 1.7f * ragged) - md_length(at);
    float deep = md_smoothstep(0.0f, 0.2f, depth);
    return (grounded){
        .shade = 1.0f - 0.45f * deep,
        .height = 0.012f * md_smoothstep(-0.01f, 0.05f, depth) + 0.03f * deep * ragged,
        .cover = md_max(md_smoothstep(-0.02f, 0.03f, depth), droplets(at, which, DROPLETS))};
}

static grounded spatter(md_vec at, const variant *which)
{
    return (grounded){.shade = 0.9f, .cover = droplets(at, which, DROPLETS / 2)};
}

/* What a heavy shot throws out behind its victim: a fan of streaks from x = -0.8. */
static grounded smear(md_vec at, const variant *which)
{
    float along = md_max((at.x + 0.85f) / 1.7f, 0.0f), across = at.y / (0.06f + 0.4f * along);
    float reach = 1.9f * md_clouds((md_vec){1.2f * along, 2.6f * across}, which->seed) - 0.3f;
    float depth = reach * md_smoothstep(1.2f, 0.2f, md_abs(across)) - along;
    float cover = md_smoothstep(0.0f, 0.06f, depth) * md_smoothstep(0.0f, 0.06f, along);
    return (grounded){.shade = 0.75f + 0.25f * along,
                      .height = 0.006f * cover,
                      .cover = md_max(cover, droplets(at, which, DROPLETS / 4))};
}

static grounded scorch(md_vec at, const variant *which)
{
    float out = md_length(at);
    float rays = md_clouds(md_scale(md_unit(at, at), 5.0f), which->seed);
    float grit = md_clouds(md_scale(at, 12.0f), which->seed + 100);
    return (grounded){.shade = 0.3f + 0.7f * grit,
                      .height = 0.05f * md_smoothstep(0.1f, 0.4f, out) + 0.02f * grit,
                      .cover = md_smoothstep(0.45f + 0.6f * rays, 0.1f, out + 0.25f * grit - 0.1f)};
}

static grounded stain(md_vec at, const variant *which)
{
    float wander = md_clouds(md_scale(at, 6.0f), which->seed);
    float vein = bell(wander - 0.5f, 0.045f);
    float out = md_length(at) + 0.5f * (md_clouds(md_scale(at, 3.0f), which->seed + 100) - 0.5f);
    return (grounded){.shade = 0.3f + 0.7f * vein,
                      .height = 0.008f * vein,
                      .cover = md_max(0.9f * md_smoothstep(0.85f, 0.45f, out),
                                      vein * md_smoothstep(0.95f, 0.7f, out))};
}

static grounded casing(md_vec at, const variant *which)
{
    (void)which;
    float cover = inside(md_abs(at.x) - 0.8f) * inside(md_abs(at.y) - 0.6f);
    return (grounded){.shade = 1.0f, .height = -0.4f * at.y * at.y, .cover = cover};
}

/* One of the two functions is set. The cells after a recipe's, up to the next, are its variants. */
static const struct {
    airborne (*in_air)(md_vec at, const variant *which);
    grounded (*on_ground)(md_vec at, const variant *which);
} recipes[MD_SHAPE_CELLS] = {
    [MD_SHAPE_GLOW] = {glow, NULL},       [MD_SHAPE_STREAK] = {streak, NULL},
    [MD_SHAPE_BOLT] = {bolt, NULL},       [MD_SHAPE_ORB] = {orb, NULL},
    [MD_SHAPE_WAVE] = {wave, NULL},       [MD_SHAPE_HALO] = {halo, NULL},
    [MD_SHAPE_BUBBLE] = {bubble, NULL},   [MD_SHAPE_HEXAGON] = {hexagon, NULL},
    [MD_SHAPE_DROP] = {drop, NULL},       [MD_SHAPE_SHARD] = {shard, NULL},
    [MD_SHAPE_FLASH] = {flash, NULL},     [MD_SHAPE_ARC] = {arc, NULL},
    [MD_SHAPE_PUFF] = {puff, NULL},       [MD_SHAPE_POOL] = {NULL, pool},
    [MD_SHAPE_SPATTER] = {NULL, spatter}, [MD_SHAPE_SCORCH] = {NULL, scorch},
    [MD_SHAPE_HELIX] = {helix, NULL},     [MD_SHAPE_CRESCENT] = {crescent, NULL},
    [MD_SHAPE_STAR] = {star, NULL},       [MD_SHAPE_SAW] = {saw, NULL},
    [MD_SHAPE_HULL] = {hull, NULL},       [MD_SHAPE_DISC] = {disc, NULL},
    [MD_SHAPE_HAZARD] = {hazard, NULL},   [MD_SHAPE_LANCE] = {lance, NULL},
    [MD_SHAPE_BRAKE] = {brake, NULL},     [MD_SHAPE_CONE] = {cone, NULL},
    [MD_SHAPE_SMEAR] = {NULL, smear},     [MD_SHAPE_STAIN] = {NULL, stain},
    [MD_SHAPE_CASING] = {NULL, casing},
};

_Static_assert(MD_SHAPE_CELLS <= MD_SHAPE_COLUMNS * (MD_SHAPES_HEIGHT / MD_SHAPE_SIDE),
               "the shapes need another row");

static bool has_recipe(uint32_t cell)
{
    return recipes[cell].in_air || recipes[cell].on_ground;
}

uint32_t md_shape_cell(md_shape shape, uint32_t choice)
{
    uint32_t variants = 1;
    while (shape + variants < MD_SHAPE_CELLS && !has_recipe(shape + variants))
        variants++;
    return shape + choice % variants;
}

/* Most droplets are thrown forward, and every fourth lies on one of two trails. */
static variant make_variant(uint32_t seed)
{
    variant made = {.seed = seed};
    md_rng rng = md_rng_keyed(seed, 0);
    float trail = md_rng_between(&rng, 0.1f, 0.35f);
    for (uint32_t i = 0; i < DROPLETS; i++) {
        float out = md_rng_unit(&rng);
        float turn = md_rng_between(&rng, -1.0f, 1.0f);
        float size = md_square(md_rng_unit(&rng));
        float angle = i % 4 ? MD_PI * turn * md_abs(turn) : (i % 8 ? trail : -0.6f * trail);
        float reach = md_mix(0.9f, 0.5f, md_abs(angle) / MD_PI);
        made.droplets[i] = (droplet){md_scale(md_direction(angle), md_mix(0.2f, reach, out)),
                                     0.008f + 0.045f * size * (1.15f - out)};
    }
    return made;
}

static md_vec texel_centre(uint32_t x, uint32_t y)
{
    return (md_vec){((float)x + 0.5f) * TEXEL - 1.0f, ((float)y + 0.5f) * TEXEL - 1.0f};
}

static void draw_cell(uint8_t *image, uint32_t cell, md_shape shape)
{
    const variant which = make_variant(cell);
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
        if (recipes[shape].in_air) {
            airborne value = recipes[shape].in_air(at, &which);
            texel[0] = md_to_byte(md_sqrt(value.colour) * fade);
            texel[1] = md_to_byte(md_sqrt(value.white) * fade);
            texel[2] = md_to_byte(value.heat);
            texel[3] = md_to_byte(value.cover * fade);
        } else {
            grounded value = recipes[shape].on_ground(at, &which);
            texel[0] = md_to_byte(value.shade * fade);
            texel[1] =
                md_to_byte((0.5f + (heights[x ? x - 1 : 0] - value.height) / TEXEL / 2) * fade);
            texel[2] = md_to_byte(0.5f + (heights[x] - value.height) / TEXEL / 2);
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
