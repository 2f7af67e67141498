#include "client/render/passes.h"

#include <stdlib.h>

/* The heights of targets, in pixels. */
#define LOW_HEIGHT 360   /* for the world at low quality, unless that is under half size */
#define HIGH_HEIGHT 1440 /* what high quality supersamples toward */
#define SHADE_HEIGHT 180
#define SHADOW_HEIGHT 720

#define WAVES_MIP_LEVELS 8
#define WAVES_SIDE (1 << WAVES_MIP_LEVELS)

typedef struct {
    md_passes *targets;
    md_gpu *gpu;
    const md_frame *frame;
    const md_pass_target *to;
    md_output output;
} job;

/* The width that goes with a height, in the destination's proportions. */
static int32_t width_for(const job *j, int32_t height)
{
    return md_to_int(md_clamp((float)height * (float)j->to->width / (float)j->to->height + 0.5f,
                              1.0f, 2.0f * (float)j->to->width));
}

static int32_t at_most(int32_t height, int32_t most)
{
    return height < most ? height : most;
}

static int32_t world_height(const md_pass_target *to)
{
    if (to->quality == MD_QUALITY_LOW)
        return to->height > 2 * LOW_HEIGHT ? (to->height + 1) / 2 : at_most(to->height, LOW_HEIGHT);
    if (to->quality == MD_QUALITY_HIGH && to->height < HIGH_HEIGHT)
        return at_most(2 * to->height, HIGH_HEIGHT);
    return to->height;
}

static void draw_layer(const job *j, md_frame_layer layer, md_program program, md_output output)
{
    md_gpu_use(j->gpu, program, output, MD_BLEND_OVER);
    md_gpu_draw(j->gpu, j->frame->layers[layer].items, j->frame->layers[layer].count);
}

static void make_waves(md_gl_target *waves, md_gpu *gpu)
{
    uint8_t *texels = malloc((size_t)4 * WAVES_SIDE * WAVES_SIDE);
    if (texels && md_gl_target_use(waves, GL_RGBA8, WAVES_SIDE, WAVES_SIDE)) {
        md_gpu_use(gpu, MD_PROGRAM_WAVES, MD_OUTPUT_LINEAR, MD_BLEND_OFF);
        md_gpu_cover(gpu);
        glReadPixels(0, 0, WAVES_SIDE, WAVES_SIDE, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        md_gl_bind_texture(MD_UNIT_WAVES, waves->texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        md_gl_add_mipmaps(texels, WAVES_SIDE, WAVES_SIDE, WAVES_MIP_LEVELS);
    }
    free(texels);
}

static void bind_waves(const job *j)
{
    md_gl_target *waves = &j->targets->waves;
    if (!waves->texture)
        make_waves(waves, j->gpu);
    md_gl_bind_texture(MD_UNIT_WAVES, waves->texture);
}

static void gather_shade(const job *j, const md_ground *ground)
{
    int32_t height = at_most(j->to->height, SHADE_HEIGHT);
    md_gl_target_use(&j->targets->shade, GL_RGBA8, width_for(j, height), height);
    md_gpu_use(j->gpu, MD_PROGRAM_SHADE, MD_OUTPUT_LINEAR, MD_BLEND_OFF);
    md_ground_draw(ground, j->gpu);
    draw_layer(j, MD_LAYER_FIXTURE_SHADOWS, MD_PROGRAM_FIXTURE_SHADOW, MD_OUTPUT_LINEAR);
    md_gl_bind_texture(MD_UNIT_SHADE_MAP, j->targets->shade.texture);
}

/* At high quality it reads the mask of shadows, to find what stands in a light's way. */
static void gather_lamps(const job *j)
{
    static const int32_t heights[MD_QUALITY_COUNT] = {
        [MD_QUALITY_LOW] = 72, [MD_QUALITY_MEDIUM] = 180, [MD_QUALITY_HIGH] = 360};
    int32_t height = at_most(j->to->height, heights[j->to->quality]);
    md_gl_target *lamps = &j->targets->lamps;
    md_gl_target_use_pair(lamps, GL_RGBA8, width_for(j, height), height);
    md_gl_clear(0.0f);
    const md_quads *lights = &j->frame->layers[MD_LAYER_LIGHTS];
    md_gpu_use(j->gpu, MD_PROGRAM_LIGHT, j->output, MD_BLEND_OVER);
    md_gpu_set(j->gpu, 0.0f, j->to->quality == MD_QUALITY_HIGH, 0.0f, 0.0f);
    md_gpu_draw(j->gpu, lights->items, lights->count);
    md_gl_bind_texture(MD_UNIT_LAMP_COLOUR, lamps->texture);
    md_gl_bind_texture(MD_UNIT_LAMP_DIRECTION, lamps->second);
}

/* Shadows go into a mask, so that those of a crowd do not add up to black. */
static void gather_shadows(const job *j)
{
    static const struct {
        float along, mip_level, sun, contact;
    } stamps[] = {{0.1f, 3, 0, 0.85f}, {0.33f, 1.5f, 1, 0}, {0.66f, 1.5f, 1, 0}, {1, 2, 1, 0}};
    int32_t height = at_most(j->to->height, SHADOW_HEIGHT);
    md_gl_target_use(&j->targets->shadows, GL_RGBA8, width_for(j, height), height);
    md_gl_clear(0.0f);
    const md_quads *walkers = &j->frame->layers[MD_LAYER_WALKERS];
    md_gpu_use(j->gpu, MD_PROGRAM_SHADOW, MD_OUTPUT_LINEAR, MD_BLEND_HIGHEST);
    md_gpu_load(j->gpu, walkers->items, walkers->count);
    for (size_t i = 0; i < MD_COUNT(stamps); i++) {
        md_gpu_set(j->gpu, stamps[i].along, stamps[i].mip_level, stamps[i].sun, stamps[i].contact);
        md_gpu_draw_loaded(j->gpu, walkers->count);
    }
    md_gl_bind_texture(MD_UNIT_SHADOWS, j->targets->shadows.texture);
}

/* `darkness` is that of a shadow laid straight onto the picture first, if it is above 0. */
static void draw_bodies(const job *j, md_frame_layer layer, float along, float darkness)
{
    const md_quads *bodies = &j->frame->layers[layer];
    md_gpu_load(j->gpu, bodies->items, bodies->count);
    if (darkness > 0.0f) {
        md_gpu_use(j->gpu, MD_PROGRAM_SHADOW, MD_OUTPUT_DIRECT, MD_BLEND_OVER);
        md_gpu_set(j->gpu, along, 0.0f, darkness, 0.0f);
        md_gpu_draw_loaded(j->gpu, bodies->count);
    }
    md_gpu_use(j->gpu, MD_PROGRAM_SPRITE, j->output, MD_BLEND_OVER);
    md_gpu_set(j->gpu, 0.0f, layer == MD_LAYER_FALLEN ? 0.25f : 1.0f, 0.0f, 0.0f);
    md_gpu_draw_loaded(j->gpu, bodies->count);
}

static void draw_specks(const job *j)
{
    float seen = j->frame->area.high.y - j->frame->area.low.y;
    md_gpu_use(j->gpu, MD_PROGRAM_SPECK, j->output, MD_BLEND_OVER);
    md_gpu_set(j->gpu, (float)j->targets->world.height / seen, 0.0f, 0.0f, 0.0f);
    md_gpu_draw_specks(j->gpu, &j->frame->specks);
}

static void draw_world(const job *j, const md_ground *ground)
{
    bool direct = j->output == MD_OUTPUT_DIRECT;
    int32_t height = world_height(j->to);
    md_gl_target_use(&j->targets->world, direct ? GL_RGBA8 : GL_RGBA16F, width_for(j, height),
                     height);
    md_gpu_use(j->gpu, MD_PROGRAM_GROUND, j->output, MD_BLEND_OFF);
    md_ground_draw(ground, j->gpu);
    draw_layer(j, MD_LAYER_FIXTURE_SHADOWS, MD_PROGRAM_FIXTURE_SHADOW, j->output);
    draw_layer(j, MD_LAYER_FIXTURES, MD_PROGRAM_FIXTURE, j->output);
    draw_bodies(j, MD_LAYER_FALLEN, 0.0f, 0.0f);
    md_gpu_use(j->gpu, MD_PROGRAM_LIQUID, j->output, MD_BLEND_OVER);
    md_ground_draw_liquids(ground, j->gpu);
    draw_layer(j, MD_LAYER_UNDERFOOT, MD_PROGRAM_AIRBORNE, j->output);
    draw_specks(j);
    draw_bodies(j, MD_LAYER_WALKERS, 0.6f, direct ? 0.45f : 0.0f);
    draw_bodies(j, MD_LAYER_FLYERS, 1.0f, direct ? 0.36f : 0.6f);
    draw_layer(j, MD_LAYER_EFFECTS, MD_PROGRAM_AIRBORNE, j->output);
    draw_bodies(j, MD_LAYER_PLAYERS, 0.0f, 0.0f);
}

/* Each level blurs the one before it by a step and a half of its own coarser texels. */
static void bloom(const job *j)
{
    static const int32_t heights[MD_BLOOM_LEVELS] = {360, 120, 45};
    const float threshold = 1.1f;
    md_passes *targets = j->targets;
    md_gpu_use(j->gpu, MD_PROGRAM_BLUR, MD_OUTPUT_LINEAR, MD_BLEND_OFF);
    for (uint32_t i = 0; i < MD_BLOOM_LEVELS; i++) {
        int32_t height = at_most(j->to->height, heights[i]), width = width_for(j, height);
        md_gl_target_use(&targets->half_blurred[i], GL_RGBA16F, width, height);
        md_gl_bind_texture(MD_UNIT_FIRST,
                           i ? targets->bloom[i - 1].texture : targets->world.texture);
        md_gpu_set(j->gpu, 1.0f / (float)width, 0.0f, i ? 0.0f : threshold, 0.0f);
        md_gpu_cover(j->gpu);

        md_gl_target_use(&targets->bloom[i], GL_RGBA16F, width, height);
        md_gl_bind_texture(MD_UNIT_FIRST, targets->half_blurred[i].texture);
        md_gpu_set(j->gpu, 0.0f, 1.0f / (float)height, 0.0f, 0.0f);
        md_gpu_cover(j->gpu);
        md_gl_bind_texture(MD_UNIT_BLOOM_NEAR + i, targets->bloom[i].texture);
    }
}

static void finish(const job *j)
{
    glBindFramebuffer(GL_FRAMEBUFFER, j->to->framebuffer);
    glViewport(0, 0, j->to->width, j->to->height);
    md_gl_bind_texture(MD_UNIT_FIRST, j->targets->world.texture);
    md_gpu_use(j->gpu, MD_PROGRAM_FINISH, j->output, MD_BLEND_OFF);
    md_gpu_cover(j->gpu);
    draw_layer(j, MD_LAYER_BADGES, MD_PROGRAM_AIRBORNE, MD_OUTPUT_DIRECT);
    draw_layer(j, MD_LAYER_SIGNS, MD_PROGRAM_PICTURE, MD_OUTPUT_DIRECT);
    draw_layer(j, MD_LAYER_THREATS, MD_PROGRAM_AIRBORNE, MD_OUTPUT_DIRECT);
}

void md_passes_draw(md_passes *passes, md_gpu *gpu, const md_frame *frame, const md_ground *ground,
                    const md_pass_target *to)
{
    bool low = to->quality == MD_QUALITY_LOW;
    const job j = {passes, gpu, frame, to, low ? MD_OUTPUT_DIRECT : MD_OUTPUT_LINEAR};
    bind_waves(&j);
    if (!low) {
        gather_shade(&j, ground);
        gather_shadows(&j);
    }
    gather_lamps(&j);
    draw_world(&j, ground);
    if (!low)
        bloom(&j);
    finish(&j);
}

void md_passes_free(md_passes *passes)
{
    md_gl_target_free(&passes->waves);
    md_gl_target_free(&passes->shade);
    md_gl_target_free(&passes->lamps);
    md_gl_target_free(&passes->shadows);
    md_gl_target_free(&passes->world);
    for (uint32_t i = 0; i < MD_BLOOM_LEVELS; i++) {
        md_gl_target_free(&passes->bloom[i]);
        md_gl_target_free(&passes->half_blurred[i]);
    }
}
