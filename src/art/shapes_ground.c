/* The shapes of marks on the ground. */
#include "art/shape_recipes.h"

static float droplets(md_vec at, const md_shape_variant *which, uint32_t count)
{
    float cover = 0.0f;
    for (const md_droplet *one = which->droplets; one < which->droplets + count; one++)
        if (md_abs(at.y - one->centre.y) < one->radius + MD_SHAPE_TEXEL) {
            md_vec from = md_sub(at, one->centre);
            cover =
                md_max(cover, md_within(md_length((md_vec){0.7f * from.x, from.y}) - one->radius));
        }
    return cover;
}

static md_grounded pool(md_vec at, const md_shape_variant *which)
{
    if (md_length(at) > 2.0f * MD_POOL_RADIUS)
        return (md_grounded){.shade = 1.0f, .cover = droplets(at, which, MD_DROPLETS)};
    float ragged = md_clouds(md_scale(at, 7.0f), which->seed) - 0.5f;
    float depth = MD_POOL_RADIUS * (1.0f + 1.7f * ragged) - md_length(at);
    float deep = md_smoothstep(0.0f, 0.2f, depth);
    return (md_grounded){
        .shade = 1.0f - 0.45f * deep,
        .height = 0.012f * md_smoothstep(-0.01f, 0.05f, depth) + 0.03f * deep * ragged,
        .cover = md_max(md_smoothstep(-0.02f, 0.03f, depth), droplets(at, which, MD_DROPLETS))};
}

static md_grounded spatter(md_vec at, const md_shape_variant *which)
{
    return (md_grounded){.shade = 0.9f, .cover = droplets(at, which, MD_DROPLETS / 2)};
}

/* What a heavy shot throws out behind its victim: a fan of streaks from x = -0.8. */
static md_grounded smear(md_vec at, const md_shape_variant *which)
{
    float along = md_max((at.x + 0.85f) / 1.7f, 0.0f), across = at.y / (0.06f + 0.4f * along);
    if (md_abs(across) > 1.2f)
        return (md_grounded){.shade = 0.9f, .cover = droplets(at, which, MD_DROPLETS / 4)};
    float reach = 1.9f * md_clouds((md_vec){1.2f * along, 2.6f * across}, which->seed) - 0.3f;
    float depth = reach * md_smoothstep(1.2f, 0.2f, md_abs(across)) - along;
    float cover = md_smoothstep(0.0f, 0.06f, depth) * md_smoothstep(0.0f, 0.06f, along);
    return (md_grounded){.shade = 0.75f + 0.25f * along,
                         .height = 0.006f * cover,
                         .cover = md_max(cover, droplets(at, which, MD_DROPLETS / 4))};
}

static md_grounded scorch(md_vec at, const md_shape_variant *which)
{
    float out = md_length(at);
    float rays = md_clouds(md_scale(md_unit(at, at), 5.0f), which->seed);
    float grit = md_clouds(md_scale(at, 12.0f), which->seed + 100);
    return (md_grounded){.shade = 0.3f + 0.7f * grit,
                         .height = 0.05f * md_smoothstep(0.1f, 0.4f, out) + 0.02f * grit,
                         .cover =
                             md_smoothstep(0.45f + 0.6f * rays, 0.1f, out + 0.25f * grit - 0.1f)};
}

static md_grounded stain(md_vec at, const md_shape_variant *which)
{
    float wander = md_clouds(md_scale(at, 6.0f), which->seed);
    float vein = md_bell(wander - 0.5f, 0.045f);
    float out = md_length(at) + 0.5f * (md_clouds(md_scale(at, 3.0f), which->seed + 100) - 0.5f);
    return (md_grounded){.shade = 0.3f + 0.7f * vein,
                         .height = 0.008f * vein,
                         .cover = md_max(0.9f * md_smoothstep(0.85f, 0.45f, out),
                                         vein * md_smoothstep(0.95f, 0.7f, out))};
}

static md_grounded casing(md_vec at, const md_shape_variant *which)
{
    (void)which;
    float cover = md_within(md_abs(at.x) - 0.8f) * md_within(md_abs(at.y) - 0.6f);
    return (md_grounded){.shade = 1.0f, .height = -0.4f * at.y * at.y, .cover = cover};
}

md_grounded (*const md_ground_recipes[MD_SHAPE_CELLS])(md_vec at, const md_shape_variant *which) = {
    [MD_SHAPE_POOL] = pool,   [MD_SHAPE_SPATTER] = spatter, [MD_SHAPE_SCORCH] = scorch,
    [MD_SHAPE_SMEAR] = smear, [MD_SHAPE_STAIN] = stain,     [MD_SHAPE_CASING] = casing,
};
