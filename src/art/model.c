/* What can be told of a rig without baking it. */
#include "art/bake.h"

#include "core/hash.h"

#include <float.h>

#define MARGIN 2.0f /* world units round the solids, for the outline and its shade */

uint32_t md_rig_variant_count(const md_rig_def *rig)
{
    uint32_t most = 0;
    for (uint32_t i = 0; i < rig->parts.count; i++)
        most = md_max_u32(most, rig->parts.items[i].material.variants.count);
    return most + 1;
}

bool md_rig_has_livery(const md_rig_def *rig)
{
    for (uint32_t i = 0; i < rig->parts.count; i++)
        if (rig->parts.items[i].material.livery)
            return true;
    return false;
}

static md_vec flat_point(const md_rig_part *part, uint32_t index)
{
    return (md_vec){part->points.items[index].x, part->points.items[index].y};
}

static float link_footprint(const md_rig_part *part, uint32_t link)
{
    uint32_t corners = md_part_corners(part);
    if (part->shape < MD_PART_LIMB)
        return MD_PI * part->half_length * part->half_width;
    md_vec from = flat_point(part, corners == 3 ? 0 : link);
    md_vec to = md_sub(flat_point(part, link + corners - 1), from);
    if (corners == 3)
        return 0.5f * md_abs(md_cross(md_sub(flat_point(part, link + 1), from), to));
    return md_length(to) * part->points.items[link].radius;
}

static float footprint(const md_rig_part *part)
{
    float area = 0.0f;
    for (uint32_t i = 0; !part->paint && !part->legs && i < md_part_links(part); i++)
        area += link_footprint(part, i);
    return area * (float)(part->copies * (1 + part->mirror));
}

/* Dark parts count for less: what the eye takes from a body is its brightest large area. */
md_colour md_rig_colour(const md_rig_def *rig)
{
    md_colour best = 0xffffff;
    float most = 0.0f;
    for (uint32_t i = 0; i < rig->parts.count; i++) {
        md_colour colour = rig->parts.items[i].material.colours.colour;
        md_rgb light = md_rgb_of(colour);
        float weight = 0.0f;
        for (uint32_t other = 0; other < rig->parts.count; other++)
            if (rig->parts.items[other].material.colours.colour == colour)
                weight += footprint(&rig->parts.items[other]);
        weight *= md_max(light.r, md_max(light.g, light.b));
        best = weight > most ? colour : best;
        most = md_max(most, weight);
    }
    return best;
}

static md_image_frame fit(const md_model *model)
{
    const md_rig_def *rig = model->rig;
    md_vec low = {FLT_MAX, FLT_MAX}, high = {-FLT_MAX, -FLT_MAX};
    for (const md_solid *solid = model->solids; solid < model->solids + model->count; solid++) {
        if (solid->part->paint)
            continue;
        float slack = 0.75f * solid->part->blend; /* a melt swells by a quarter of its width */
        low = (md_vec){md_min(low.x, solid->low.x + slack), md_min(low.y, solid->low.y + slack)};
        high =
            (md_vec){md_max(high.x, solid->high.x - slack), md_max(high.y, solid->high.y - slack)};
    }
    if (low.x > high.x)
        low = high = (md_vec){0};
    float margin = rig->flat ? 0.5f : MARGIN / rig->detail;
    low = md_sub(md_scale(low, rig->scale), (md_vec){margin, margin});
    high = md_add(md_scale(high, rig->scale), (md_vec){margin, margin});
    float longest = md_max(high.x - low.x, high.y - low.y);
    float texel =
        md_max((rig->flat ? 0.25f : 0.5f) / rig->detail, longest / (MD_MAX_IMAGE_SIDE - 4));
    texel *= model->coarse ? 2.0f : 1.0f;
    /* Every frame shares one grid of pairs of texels, so that still parts do not shimmer, at full
     * size or in the first mipmap. */
    md_vec first = {2.0f * md_floor(0.5f * low.x / texel), 2.0f * md_floor(0.5f * low.y / texel)};
    return (md_image_frame){
        .width = (uint32_t)(high.x / texel - first.x) + 1,
        .height = (uint32_t)(high.y / texel - first.y) + 1,
        .corner = md_scale(first, texel),
        .texel = texel,
    };
}

void md_model_pose(md_model *model, const md_rig_def *rig, md_pose pose)
{
    model->rig = rig;
    model->dead = pose.anim == MD_ANIM_DEAD;
    model->coarse = false;
    model->count = md_rig_pose(rig, pose, model->solids);
    model->frame = fit(model);
}

void md_model_coarsen(md_model *model)
{
    model->coarse = true;
    model->frame = fit(model);
}

static uint64_t hash_numbers(uint64_t hash, const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = md_hash_float(hash, numbers[i]);
    return hash;
}

static uint64_t hash_solid(uint64_t hash, const md_solid *solid)
{
    const md_rig_part *part = solid->part;
    const md_rig_material *material = &part->material;
    const float numbers[] = {part->blend,         (float)part->paint,     (float)material->pattern,
                             material->frequency, material->gloss,        material->glow,
                             material->bump,      (float)material->livery};
    hash = hash_numbers(hash, numbers, MD_COUNT(numbers));
    hash = md_hash_bytes(hash, &material->colours, sizeof material->colours);
    hash = md_hash_bytes(hash, material->variants.items,
                         material->variants.count * sizeof(md_rig_colours));
    return md_hash_bytes(hash, &solid->shape, offsetof(md_solid, low) - offsetof(md_solid, shape));
}

uint64_t md_model_key(const md_model *model)
{
    const md_rig_def *rig = model->rig;
    const float numbers[] = {rig->scale,           rig->detail,
                             (float)rig->flat,     (float)model->dead,
                             (float)model->coarse, (float)md_rig_variant_count(rig)};
    uint64_t hash = hash_numbers(MD_BAKER_VERSION, numbers, MD_COUNT(numbers));
    for (uint32_t i = 0; i < model->count; i++)
        hash = hash_solid(hash, &model->solids[i]);
    return hash;
}
