#include "art/bake.h"

#include "art/trace.h"

#include <stdlib.h>

#define OUTLINE 2.2f         /* texels, of a model that is not coarse */
#define HALO 5.5f            /* texels of shade, which part a body from those that it overlaps */
#define OCCLUSION_REACH 3.5f /* world units */
#define OCCLUSION_TAPS 12
#define SEAM_DROP 0.35f /* from one part to the next, at which a line is inked between them */

/* A traced pose, before it is coloured. */
typedef struct {
    const md_model *model;
    int32_t width, height;
    md_surface *surfaces;
    float *occlusion, *distances;
} canvas;

/* Null off the canvas and where there is nothing. */
static const md_surface *surface_at(const canvas *art, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= art->width || y >= art->height)
        return NULL;
    const md_surface *surface = &art->surfaces[y * art->width + x];
    return surface->material ? surface : NULL;
}

static void trace(canvas *art)
{
    const md_model *model = art->model;
    float step = model->frame.texel / model->rig->scale;
    md_vec corner = md_scale(model->frame.corner, 1.0f / model->rig->scale);
    for (int32_t y = 0; y < art->height; y++)
        md_trace_row(model->solids, model->count,
                     md_add(corner, (md_vec){0.5f * step, ((float)y + 0.5f) * step}), step,
                     &art->surfaces[y * art->width], (uint32_t)art->width);
    for (int32_t i = 0; i < art->width * art->height; i++)
        art->distances[i] = art->surfaces[i].material ? 0.0f : 2.0f * HALO;
    md_image_spread(art->distances, model->frame.width, model->frame.height);
}

/* The share of the neighbourhood that stands higher. */
static void occlude(canvas *art)
{
    int32_t across[OCCLUSION_TAPS], down[OCCLUSION_TAPS];
    for (int32_t i = 0; i < OCCLUSION_TAPS; i++) {
        float reach = OCCLUSION_REACH / art->model->frame.texel * (float)(i % 3 + 1) / 3.0f;
        md_vec tap = md_scale(md_direction(MD_TAU * (float)i / OCCLUSION_TAPS), reach);
        across[i] = md_to_int(tap.x);
        down[i] = md_to_int(tap.y);
    }
    float scale = art->model->rig->scale;
    for (int32_t y = 0; y < art->height; y++)
        for (int32_t x = 0; x < art->width; x++) {
            const md_surface *here = surface_at(art, x, y);
            float sum = 0.0f;
            for (int32_t tap = 0; here && tap < OCCLUSION_TAPS; tap++) {
                const md_surface *there = surface_at(art, x + across[tap], y + down[tap]);
                if (there && there->height > here->height)
                    sum += md_smoothstep(0.8f, 4.0f, (there->height - here->height) * scale);
            }
            art->occlusion[y * art->width + x] = sum / OCCLUSION_TAPS;
        }
}

static float shade_at(const canvas *art, int32_t x, int32_t y)
{
    static const int32_t around[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const md_surface *here = &art->surfaces[y * art->width + x];
    float occlusion = 2.0f * art->occlusion[y * art->width + x], ink = 1.0f;
    for (size_t i = 0; i < MD_COUNT(around); i++) {
        const md_surface *there = surface_at(art, x + around[i][0], y + around[i][1]);
        if (!there)
            continue;
        occlusion += art->occlusion[there - art->surfaces];
        if (there->group != here->group && there->height - here->height > SEAM_DROP &&
            md_dot3(there->normal, here->normal) < 0.8f && there->material->glow <= 1.0f)
            ink = art->model->coarse ? 0.7f : 0.4f;
    }
    return ink * md_max(0.25f, 1.0f - 1.4f * occlusion / 6.0f) *
           (0.42f + 0.58f * md_smoothstep(0.1f, 0.85f, here->upness));
}

static md_texel outline_at(float distance)
{
    float line = md_clamp(OUTLINE + 0.5f - distance, 0.0f, 0.92f);
    float halo = 0.55f * md_smoothstep(HALO, 1.0f, distance);
    md_texel texel = MD_EMPTY_TEXEL;
    texel.albedo[0] = texel.albedo[1] = texel.albedo[2] = md_to_byte(0.06f * line);
    texel.albedo[3] = md_to_byte(md_max(line, halo));
    return texel;
}

/* Within two steps of a gamma of 2.2, for the price of two roots. */
static uint8_t encode(float linear)
{
    float root = md_sqrt(linear);
    return md_to_byte(root * (1.25f - 0.25f * md_sqrt(root)));
}

static md_texel coloured(md_texel texel, md_rgb colour)
{
    texel.albedo[0] = encode(colour.r);
    texel.albedo[1] = encode(colour.g);
    texel.albedo[2] = encode(colour.b);
    return texel;
}

static md_rgb colour_of(const md_surface *surface, uint32_t variant)
{
    const md_rig_material *material = surface->material;
    const md_rig_colours *colours = variant >= 1 && variant <= material->variants.count
                                        ? &material->variants.items[variant - 1]
                                        : &material->colours;
    return md_rgb_mix(md_rgb_of(colours->colour), md_rgb_of(colours->pattern_colour),
                      surface->pattern);
}

/* Writes one texel of each image. Those of an image are `area` after those of the last. */
static void colour_in(const canvas *art, int32_t x, int32_t y, uint32_t variants, bool livery,
                      md_texel *texel)
{
    size_t area = md_image_area(art->model->frame);
    const md_surface *surface = surface_at(art, x, y);
    bool flat = art->model->rig->flat;
    if (livery)
        texel[variants * area] = MD_EMPTY_TEXEL;
    if (!surface) {
        float distance = art->distances[y * art->width + x];
        distance = art->model->coarse ? 2.0f * distance : distance;
        md_texel edge = flat ? MD_EMPTY_TEXEL : outline_at(distance);
        for (uint32_t i = 0; i < variants; i++)
            texel[i * area] = edge;
        return;
    }

    const md_rig_material *material = surface->material;
    float glow = art->model->dead ? 0.0f : material->glow;
    float gloss = art->model->dead ? 0.45f * material->gloss : material->gloss;
    float shade = !flat && glow <= 1.0f ? shade_at(art, x, y) : 1.0f;
    md_texel bare = {
        .albedo = {0, 0, 0, 255},
        .surface = {md_to_byte(0.5f + 0.5f * surface->normal.x),
                    md_to_byte(0.5f + 0.5f * surface->normal.y), md_to_byte(gloss),
                    md_to_byte(glow / MD_MOST_GLOW)},
    };
    for (uint32_t i = 0; i < variants; i++)
        texel[i * area] = coloured(bare, md_rgb_scale(colour_of(surface, i), shade));
    if (material->livery) {
        md_rgb own = md_rgb_scale(colour_of(surface, 0), shade);
        float grey = md_max(own.r, md_max(own.g, own.b));
        texel[variants * area] = coloured(bare, (md_rgb){grey, grey, grey});
    }
}

bool md_model_bake(const md_model *model, md_texel *texels)
{
    size_t area = md_image_area(model->frame);
    canvas art = {
        .model = model,
        .width = (int32_t)model->frame.width,
        .height = (int32_t)model->frame.height,
        .surfaces = calloc(area, sizeof *art.surfaces),
        .occlusion = calloc(area, sizeof *art.occlusion),
        .distances = calloc(area, sizeof *art.distances),
    };
    bool done = art.surfaces && art.occlusion && art.distances;
    if (done) {
        trace(&art);
        occlude(&art);
        uint32_t variants = md_rig_variant_count(model->rig);
        bool livery = md_rig_has_livery(model->rig);
        for (int32_t y = 0; y < art.height; y++)
            for (int32_t x = 0; x < art.width; x++)
                colour_in(&art, x, y, variants, livery, texels++);
    }
    free(art.distances);
    free(art.occlusion);
    free(art.surfaces);
    return done;
}
