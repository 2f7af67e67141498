#include "art/bake.h"

#include "art/trace.h"

#include <stdlib.h>

#define MARGIN 4             /* texels round the solids, for the outline */
#define OUTLINE 2.2f         /* texels */
#define OCCLUSION_REACH 3.5f /* world units */

/* A traced pose, before it is coloured and cropped. */
typedef struct {
    const md_rig_def *rig;
    bool dead;
    int32_t width, height;
    md_vec corner;
    float texel;
    md_surface *surfaces;
    float *occlusion;
} canvas;

uint32_t md_rig_variant_count(const md_rig_def *rig)
{
    uint32_t most = 0;
    for (uint32_t i = 0; i < rig->parts.count; i++)
        most = md_max_u32(most, rig->parts.items[i].material.variants.count);
    return most + 1;
}

static void fit(canvas *art, const md_solid *solids, uint32_t count)
{
    md_vec low = {0}, high = {0};
    for (uint32_t i = 0; i < count; i++) {
        low = (md_vec){md_min(low.x, solids[i].low.x), md_min(low.y, solids[i].low.y)};
        high = (md_vec){md_max(high.x, solids[i].high.x), md_max(high.y, solids[i].high.y)};
    }
    low = md_scale(low, art->rig->scale);
    high = md_scale(high, art->rig->scale);
    float longest = md_max(high.x - low.x, high.y - low.y);
    art->texel =
        md_max(art->rig->flat ? 0.25f : 0.5f, longest / (MD_MAX_IMAGE_SIDE - 2 * MARGIN - 4));
    /* Every frame shares one grid of texels, so that still parts do not shimmer. */
    md_vec first = {md_floor(low.x / art->texel) - MARGIN, md_floor(low.y / art->texel) - MARGIN};
    art->corner = md_scale(first, art->texel);
    art->width = md_to_int(high.x / art->texel - first.x) + MARGIN + 1;
    art->height = md_to_int(high.y / art->texel - first.y) + MARGIN + 1;
}

/* Null off the canvas and where there is nothing. */
static const md_surface *surface_at(const canvas *art, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= art->width || y >= art->height)
        return NULL;
    const md_surface *surface = &art->surfaces[y * art->width + x];
    return surface->material ? surface : NULL;
}

/* The share of the neighbourhood that stands higher. */
static void occlude(canvas *art)
{
    md_vec taps[12];
    const size_t count = MD_COUNT(taps);
    for (size_t i = 0; i < count; i++) {
        float reach = OCCLUSION_REACH / art->texel * (float)(i % 3 + 1) / 3.0f;
        taps[i] = md_scale(md_direction(MD_TAU * (float)i / (float)count), reach);
    }
    for (int32_t i = 0; i < art->width * art->height; i++) {
        const md_surface *here = &art->surfaces[i];
        float sum = 0.0f;
        for (size_t tap = 0; here->material && tap < count; tap++) {
            const md_surface *there = surface_at(art, i % art->width + md_to_int(taps[tap].x),
                                                 i / art->width + md_to_int(taps[tap].y));
            if (there)
                sum += md_smoothstep(0.8f, 4.0f, (there->height - here->height) * art->rig->scale);
        }
        art->occlusion[i] = sum / (float)count;
    }
}

/* The margin keeps every surface's neighbours on the canvas. */
static float shade_at(const canvas *art, int32_t index)
{
    const float *around = &art->occlusion[index];
    float occlusion =
        (2.0f * around[0] + around[-1] + around[1] + around[-art->width] + around[art->width]) / 6;
    return md_max(0.25f, 1.0f - 1.4f * occlusion) *
           (0.42f + 0.58f * md_smoothstep(0.1f, 0.85f, art->surfaces[index].upness));
}

static md_texel outline_at(const canvas *art, int32_t x, int32_t y)
{
    int32_t nearest = 100;
    for (int32_t dy = -2; dy <= 2; dy++)
        for (int32_t dx = -2; dx <= 2; dx++)
            if (dx * dx + dy * dy < nearest && surface_at(art, x + dx, y + dy))
                nearest = dx * dx + dy * dy;
    float coverage = md_clamp(OUTLINE + 0.5f - md_sqrt((float)nearest), 0.0f, 0.9f);
    md_texel texel = MD_EMPTY_TEXEL;
    texel.albedo[0] = texel.albedo[1] = texel.albedo[2] = md_to_byte(0.07f * coverage);
    texel.albedo[3] = md_to_byte(coverage);
    return texel;
}

static uint8_t encode(float linear)
{
    return md_to_byte(md_pow(linear, 1.0f / 2.2f));
}

static md_texel texel_at(const canvas *art, int32_t x, int32_t y, uint32_t variant)
{
    const md_surface *surface = surface_at(art, x, y);
    if (!surface)
        return art->rig->flat ? MD_EMPTY_TEXEL : outline_at(art, x, y);

    const md_rig_material *material = surface->material;
    const md_rig_colours *colours = variant >= 1 && variant <= material->variants.count
                                        ? &material->variants.items[variant - 1]
                                        : &material->colours;
    float glow = art->dead ? 0.0f : material->glow;
    md_rgb colour = md_rgb_mix(md_rgb_of(colours->colour), md_rgb_of(colours->pattern_colour),
                               surface->pattern);
    if (!art->rig->flat && glow <= 1.0f)
        colour = md_rgb_scale(colour, shade_at(art, y * art->width + x));
    return (md_texel){
        .albedo = {encode(colour.r), encode(colour.g), encode(colour.b), 255},
        .surface = {md_to_byte(0.5f + 0.5f * surface->normal.x),
                    md_to_byte(0.5f + 0.5f * surface->normal.y), md_to_byte(material->gloss),
                    md_to_byte(glow / MD_MOST_GLOW)},
    };
}

/* Shrinks the canvas's rectangle to what it shows and an outline's width round that. */
static md_image_frame crop(const canvas *art, int32_t *left, int32_t *top)
{
    int32_t right = -1, bottom = -1;
    *left = art->width;
    *top = art->height;
    for (int32_t i = 0; i < art->width * art->height; i++) {
        int32_t x = i % art->width, y = i / art->width;
        if (!art->surfaces[i].material)
            continue;
        *left = x < *left ? x : *left;
        *top = y < *top ? y : *top;
        right = x > right ? x : right;
        bottom = y;
    }
    if (right < 0)
        *left = *top = right = bottom = MARGIN;
    const int32_t rim = MARGIN - 1;
    *left -= rim;
    *top -= rim;
    return (md_image_frame){
        .width = (uint32_t)(right + rim + 1 - *left),
        .height = (uint32_t)(bottom + rim + 1 - *top),
        .corner = md_add(art->corner, md_scale((md_vec){(float)*left, (float)*top}, art->texel)),
        .texel = art->texel,
    };
}

static bool colour_in(const canvas *art, uint32_t variant, md_image *image)
{
    int32_t left = 0, top = 0;
    image->frame = crop(art, &left, &top);
    int32_t width = (int32_t)image->frame.width, height = (int32_t)image->frame.height;
    image->texels = malloc(sizeof(md_texel) * image->frame.width * image->frame.height);
    for (int32_t i = 0; image->texels && i < width * height; i++)
        image->texels[i] = texel_at(art, left + i % width, top + i / width, variant);
    return image->texels;
}

static void trace(canvas *art, const md_solid *solids, uint32_t count)
{
    float step = art->texel / art->rig->scale;
    md_vec corner = md_scale(art->corner, 1.0f / art->rig->scale);
    for (int32_t y = 0; y < art->height; y++)
        md_trace_row(solids, count, md_add(corner, (md_vec){0.5f * step, ((float)y + 0.5f) * step}),
                     step, &art->surfaces[y * art->width], (uint32_t)art->width);
}

bool md_bake_pose(const md_rig_def *rig, uint32_t pose, md_image *variants)
{
    uint32_t count = md_rig_solid_count(rig);
    md_solid *solids = calloc(count + 1, sizeof *solids);
    if (!solids)
        return false;
    md_rig_pose(rig, pose, solids);

    canvas art = {.rig = rig, .dead = pose >= (uint32_t)rig->frames};
    fit(&art, solids, count);
    size_t area = (size_t)art.width * (size_t)art.height;
    art.surfaces = calloc(area, sizeof *art.surfaces);
    art.occlusion = calloc(area, sizeof *art.occlusion);
    bool done = art.surfaces && art.occlusion;
    if (done) {
        trace(&art, solids, count);
        occlude(&art);
    }
    for (uint32_t i = 0; done && i < md_rig_variant_count(rig); i++)
        done = colour_in(&art, i, &variants[i]);
    free(art.occlusion);
    free(art.surfaces);
    free(solids);
    return done;
}
