/* The shapes of things in the air. */
#include "art/shape_recipes.h"

static md_airborne glow(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float light = md_bell(md_length(at), 1.0f);
    return (md_airborne){.colour = light, .cover = light};
}

static md_airborne streak(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float along = md_smoothstep(-1.0f, 0.9f, at.x), tip = md_smoothstep(1.0f, 0.88f, at.x);
    float width = 0.45f + 0.55f * along;
    return (md_airborne){.colour = along * along * tip * md_bell(at.y, width),
                         .white = along * along * along * tip * md_bell(at.y, 0.5f * width)};
}

static md_airborne bolt(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float along = md_smoothstep(-1.05f, 0.6f, at.x);
    float off = md_length((md_vec){md_max(at.x - 0.6f, 0.0f) * 2.5f, at.y});
    float core = md_length((md_vec){(at.x - 0.55f) * (at.x > 0.55f ? 1.6f : 0.7f), at.y});
    return (md_airborne){.colour = along * along * md_bell(off, 0.3f + 0.7f * along),
                         .white = md_bell(core, 0.45f),
                         .cover = along * md_smoothstep(0.4f + 0.6f * along, 0.1f, off)};
}

static md_airborne orb(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float out = md_length(at) / MD_SHAPE_RIM;
    return (md_airborne){.colour = md_within(out - 0.78f) + 0.03f * md_within(out - 1.0f),
                         .white = md_smoothstep(0.56f, 0.42f, out),
                         .cover = md_within(out - 1.0f)};
}

static md_airborne wave(md_vec at, const md_shape_variant *which)
{
    float beyond = md_length(at) - MD_SHAPE_RIM;
    float front = md_bell(beyond, beyond > 0.0f ? 0.04f : 0.1f) +
                  0.2f * md_bell(beyond, 0.45f) * md_within(beyond);
    if (front <= 0.0f)
        return (md_airborne){0};
    return (md_airborne){.colour = front * (0.3f + 0.8f * md_clouds(md_scale(at, 4), which->seed))};
}

static md_airborne halo(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float beyond = md_length(at) - MD_SHAPE_RIM, line = md_within(md_abs(beyond) - 0.02f);
    return (md_airborne){.colour = line + 0.08f * md_bell(beyond, 0.16f),
                         .cover = md_max(line, 0.45f * md_within(beyond))};
}

static md_airborne bubble(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float beyond = md_length(at) - MD_SHAPE_RIM;
    float skin = beyond > 0.0f ? md_bell(beyond, 0.08f) : 0.03f + md_bell(beyond, 0.3f);
    return (md_airborne){.colour = skin, .white = 0.3f * md_bell(beyond, 0.035f)};
}

static md_airborne hexagon(md_vec at, const md_shape_variant *which)
{
    (void)which;
    md_vec corner = {md_abs(at.x), md_abs(at.y)};
    float beyond = md_max(corner.x, 0.5f * corner.x + 0.866f * corner.y) - MD_SHAPE_RIM;
    float edge = md_within(md_abs(beyond + 0.1f) - 0.065f);
    return (md_airborne){.colour = edge + md_within(beyond + 0.1f) *
                                              (0.03f + 0.1f * md_bell(beyond, 0.5f)),
                         .white = 0.12f * edge,
                         .cover = md_within(beyond - 0.03f) * 0.94f};
}

static md_airborne drop(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float cover = md_smoothstep(1.0f, 0.6f, md_length(at));
    return (md_airborne){.colour = cover, .cover = cover};
}

static md_airborne shard(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float cover = md_within(md_abs(at.x - 0.3f * md_abs(at.y)) + 2.0f * md_abs(at.y) - 0.85f);
    return (md_airborne){.colour = cover * (at.y > 0.0f ? 0.45f : 1.0f), .cover = cover};
}

static md_airborne helix(md_vec at, const md_shape_variant *which)
{
    md_airborne core = streak((md_vec){at.x, 3.0f * at.y}, which);
    float along = md_smoothstep(-1.0f, 0.6f, at.x) * md_smoothstep(1.0f, 0.8f, at.x);
    float strand = md_abs(at.y) - 0.7f * md_abs(md_sin(3.0f * MD_PI * at.x));
    core.colour = md_max(core.colour, 0.6f * along * along * md_bell(strand, 0.3f));
    return core;
}

static md_airborne crescent(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float beyond = md_length((md_vec){at.x + 0.7f, 1.3f * at.y}) - 1.45f;
    float tips = md_smoothstep(0.95f, 0.4f, md_abs(at.y));
    return (md_airborne){.colour = tips * md_bell(beyond, beyond > 0.0f ? 0.15f : 0.9f),
                         .white = 0.6f * tips * tips * md_bell(beyond, 0.14f)};
}

static md_airborne star(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float out = md_length(at), angle = md_atan2(at.y, at.x);
    float reach = 0.75f + 0.25f * md_cos(4.0f * angle);
    float ray = md_bell(out * md_sin(4.0f * angle), 0.42f * md_max(1.0f - out / reach, 0.01f));
    ray *= md_smoothstep(reach, 0.3f, out);
    return (md_airborne){.colour = md_max(ray, md_bell(out, 0.75f)),
                         .white = md_max(0.4f * ray * ray, md_bell(out, 0.4f)),
                         .cover = md_bell(out, 0.9f)};
}

static md_airborne saw(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float out = md_length(at) / MD_SHAPE_RIM, angle = md_atan2(at.y, at.x);
    float edge = 0.78f + 0.3f * md_fraction(10.0f * angle / MD_TAU);
    float steel = md_within(out - edge + 0.07f) * md_within(0.24f - out);
    float sheen = out > 0.66f ? 1.0f : 0.35f + 0.3f * md_sin(2.0f * angle);
    return (md_airborne){.colour = steel * sheen, .cover = md_within(out - edge)};
}

/* A rocket: a pale nose, a dark band and fins. */
static md_airborne hull(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float off = md_abs(at.y), tube = 0.45f * md_sqrt(md_clamp(2.2f * (0.9f - at.x), 0.0f, 1.0f));
    float fins = 0.9f * md_smoothstep(-0.2f, -0.8f, at.x);
    float cover = md_within(off - md_max(tube, fins) + MD_SHAPE_TEXEL) * md_within(-0.85f - at.x);
    float round = md_smoothstep(0.55f, 0.0f, off), nose = md_within(0.35f - at.x);
    return (md_airborne){.colour = cover * (off > tube ? 0.4f : nose * round),
                         .white = cover * (1.0f - nose) * round * md_within(at.x - 0.2f),
                         .cover = cover};
}

static md_airborne disc(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float beyond = md_length(at) - MD_SHAPE_RIM, cover = md_within(beyond);
    return (md_airborne){.colour = cover * (0.3f + 0.7f * md_bell(beyond, 0.3f)), .cover = cover};
}

/* A rim of stripes with a dark edge, which tells of danger in any colour. */
static md_airborne hazard(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float beyond = md_length(at) - MD_SHAPE_RIM;
    float stripe =
        md_smoothstep(-0.2f, 0.2f, md_sin(20.0f * md_atan2(at.y, at.x) + 30.0f * beyond));
    float line = md_within(md_abs(beyond) - 0.007f),
          band = md_within(md_abs(beyond + 0.025f) - 0.025f);
    return (md_airborne){.colour = md_max(line, 0.55f * band * stripe),
                         .cover = 0.55f * md_within(md_abs(beyond + 0.016f) - 0.036f)};
}

/* How deep `at` lies in a pointed petal that grows from the origin: 1 on its spine at the base. */
static float petal(md_vec at, float angle, float length, float width)
{
    md_vec own = md_rotate(at, md_direction(-angle));
    float along = own.x / length;
    float girth = width * md_smoothstep(-0.08f, 0.22f, along) * md_max(1.0f - along, 0.0f);
    return md_clamp(md_divide(girth - md_abs(own.y), width), 0.0f, 1.0f);
}

static md_airborne burning(float depth, md_vec at, const md_shape_variant *which)
{
    if (depth <= 0.0f)
        return (md_airborne){0};
    depth *= 0.4f + 1.4f * md_clouds((md_vec){at.x * 3, at.y * 9}, which->seed);
    return (md_airborne){.colour = md_smoothstep(0.0f, 0.55f, depth),
                         .white = md_smoothstep(0.2f, 0.8f, depth)};
}

/* The muzzle flashes have their root at x = -0.9, and are alike on both sides. */
static md_vec from_root(md_vec at)
{
    return (md_vec){at.x + 0.9f, md_abs(at.y)};
}

static md_airborne flash(md_vec at, const md_shape_variant *which)
{
    md_vec from = from_root(at);
    float splay = which->seed % 2 ? 0.95f : 0.75f;
    return burning(md_max(petal(from, 0.0f, 1.85f, 0.42f), petal(from, splay, 0.8f, 0.2f)), at,
                   which);
}

static md_airborne brake(md_vec at, const md_shape_variant *which)
{
    md_vec from = from_root(at), port = {from.x - 0.15f, from.y};
    float sides = petal(port, which->seed % 2 ? 1.5f : 1.3f, 0.95f, 0.24f);
    return burning(md_max(petal(from, 0.0f, 1.85f, 0.3f), sides), at, which);
}

static md_airborne cone(md_vec at, const md_shape_variant *which)
{
    md_vec from = from_root(at);
    float splay = which->seed % 2 ? 0.3f : 0.24f;
    float sides = md_max(petal(from, splay, 1.7f, 0.24f), petal(from, 2.0f * splay, 1.4f, 0.2f));
    return burning(md_max(petal(from, 0.0f, 1.85f, 0.26f), sides), at, which);
}

static md_airborne lance(md_vec at, const md_shape_variant *which)
{
    (void)which;
    md_vec from = from_root(at), port = {from.x - 0.25f, from.y};
    float depth = md_max(petal(from, 0.0f, 1.85f, 0.16f), petal(port, 0.5f * MD_PI, 0.5f, 0.05f));
    return (md_airborne){.colour = md_smoothstep(0.0f, 0.6f, depth), .white = depth * depth};
}

static md_airborne arc(md_vec at, const md_shape_variant *which)
{
    float taper = md_smoothstep(1.0f, 0.6f, md_abs(at.x));
    float off = at.y - 2.0f * taper * which->zigzag[md_to_int((at.x + 1.0f) / MD_SHAPE_TEXEL)];
    return (md_airborne){.colour = taper * (md_bell(off, 0.16f) + 0.06f * md_bell(off, 0.5f)),
                         .white = taper * md_bell(off, 0.08f)};
}

static md_airborne puff(md_vec at, const md_shape_variant *which)
{
    if (md_length(at) > 1.0f)
        return (md_airborne){0};
    float billow = md_clouds(md_scale(at, 2.6f), which->seed);
    float depth = 1.0f - md_length(at) - 0.85f * (1.0f - billow) + 0.22f;
    float cover = md_smoothstep(0.0f, 0.35f, depth) * md_smoothstep(1.0f, 0.85f, md_length(at));
    if (depth < -0.1f)
        return (md_airborne){0};
    float grain = md_clouds(md_scale(at, 5.0f), which->seed + 100);
    return (md_airborne){.colour = cover * (0.4f + 0.8f * grain),
                         .heat = 0.3f + 0.5f * md_smoothstep(0.0f, 0.7f, depth) +
                                 0.75f * (grain - 0.4f),
                         .cover = cover};
}

md_airborne (*const md_air_recipes[MD_SHAPE_CELLS])(md_vec at, const md_shape_variant *which) = {
    [MD_SHAPE_GLOW] = glow,     [MD_SHAPE_STREAK] = streak,   [MD_SHAPE_BOLT] = bolt,
    [MD_SHAPE_ORB] = orb,       [MD_SHAPE_WAVE] = wave,       [MD_SHAPE_HALO] = halo,
    [MD_SHAPE_BUBBLE] = bubble, [MD_SHAPE_HEXAGON] = hexagon, [MD_SHAPE_DROP] = drop,
    [MD_SHAPE_SHARD] = shard,   [MD_SHAPE_FLASH] = flash,     [MD_SHAPE_ARC] = arc,
    [MD_SHAPE_PUFF] = puff,     [MD_SHAPE_HELIX] = helix,     [MD_SHAPE_CRESCENT] = crescent,
    [MD_SHAPE_STAR] = star,     [MD_SHAPE_SAW] = saw,         [MD_SHAPE_HULL] = hull,
    [MD_SHAPE_DISC] = disc,     [MD_SHAPE_HAZARD] = hazard,   [MD_SHAPE_LANCE] = lance,
    [MD_SHAPE_BRAKE] = brake,   [MD_SHAPE_CONE] = cone,
};
