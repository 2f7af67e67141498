#include "client/render/passes.h"

/* The heights of targets, in pixels. */
#define LOW_HEIGHT 405   /* the most for the world at low quality */
#define HIGH_HEIGHT 1440 /* what high quality supersamples toward */
#define LAMP_HEIGHT 180
#define LOW_LAMP_HEIGHT 72
#define SHADOW_HEIGHT 720

typedef struct {
    md_passes *targets;
    md_gpu *gpu;
    const md_frame *frame;
    const md_destination *to;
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

static int32_t world_height(const md_destination *to)
{
    if (to->quality == MD_QUALITY_LOW)
        return at_most(to->height, LOW_HEIGHT);
    if (to->quality == MD_QUALITY_HIGH && to->height < HIGH_HEIGHT)
        return at_most(2 * to->height, HIGH_HEIGHT);
    return to->height;
}

static void clear(void)
{
    glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void draw_layer(const job *j, md_layer layer, md_program program, md_output output)
{
    md_gpu_use(j->gpu, program, output, MD_BLEND_OVER);
    md_gpu_draw(j->gpu, j->frame->layers[layer].items, j->frame->layers[layer].count);
}

static void gather_lamps(const job *j)
{
    int32_t height =
        at_most(j->to->height, j->output == MD_OUTPUT_DIRECT ? LOW_LAMP_HEIGHT : LAMP_HEIGHT);
    md_gl_target *lamps = &j->targets->lamps;
    md_gl_target_use_pair(lamps, width_for(j, height), height);
    clear();
    draw_layer(j, MD_LAYER_LIGHTS, MD_PROGRAM_LIGHT, j->output);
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
    clear();
    const md_quads *walkers = &j->frame->layers[MD_LAYER_WALKERS];
    md_gpu_use(j->gpu, MD_PROGRAM_SHADOW, MD_OUTPUT_LINEAR, MD_BLEND_HIGHEST);
    md_gpu_load(j->gpu, walkers->items, walkers->count);
    for (size_t i = 0; i < MD_COUNT(stamps); i++) {
        md_gpu_set(j->gpu, stamps[i].along, stamps[i].mip_level, stamps[i].sun, stamps[i].contact);
        md_gpu_draw_loaded(walkers->count);
    }
    md_gl_bind_texture(MD_UNIT_SHADOWS, j->targets->shadows.texture);
}

/* `darkness` is that of a shadow laid straight onto the picture first, if it is above 0. */
static void draw_bodies(const job *j, md_layer layer, float along, float darkness)
{
    const md_quads *bodies = &j->frame->layers[layer];
    md_gpu_load(j->gpu, bodies->items, bodies->count);
    if (darkness > 0.0f) {
        md_gpu_use(j->gpu, MD_PROGRAM_SHADOW, MD_OUTPUT_DIRECT, MD_BLEND_OVER);
        md_gpu_set(j->gpu, along, 0.0f, darkness, 0.0f);
        md_gpu_draw_loaded(bodies->count);
    }
    md_gpu_use(j->gpu, MD_PROGRAM_SPRITE, j->output, MD_BLEND_OVER);
    md_gpu_draw_loaded(bodies->count);
}

static void draw_world(const job *j, const md_ground *ground)
{
    bool direct = j->output == MD_OUTPUT_DIRECT;
    int32_t height = world_height(j->to);
    md_gl_target_use(&j->targets->world, direct ? GL_RGBA8 : GL_RGBA16F, width_for(j, height),
                     height);
    clear();
    md_gpu_use(j->gpu, MD_PROGRAM_GROUND, j->output, MD_BLEND_OFF);
    md_ground_draw(ground, j->gpu);
    draw_layer(j, MD_LAYER_FIXTURE_SHADOWS, MD_PROGRAM_FIXTURE_SHADOW, j->output);
    draw_layer(j, MD_LAYER_FIXTURES, MD_PROGRAM_FIXTURE, j->output);
    draw_layer(j, MD_LAYER_FALLEN, MD_PROGRAM_SPRITE, j->output);
    md_gpu_use(j->gpu, MD_PROGRAM_LIQUID, j->output, MD_BLEND_OVER);
    md_ground_draw_liquids(ground, j->gpu);
    draw_layer(j, MD_LAYER_UNDERFOOT, MD_PROGRAM_AIRBORNE, j->output);
    draw_bodies(j, MD_LAYER_WALKERS, 0.6f, direct ? 0.45f : 0.0f);
    draw_bodies(j, MD_LAYER_FLYERS, 1.0f, direct ? 0.36f : 0.6f);
    draw_layer(j, MD_LAYER_EFFECTS, MD_PROGRAM_AIRBORNE, j->output);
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
                    const md_destination *to)
{
    bool low = to->quality == MD_QUALITY_LOW;
    const job j = {passes, gpu, frame, to, low ? MD_OUTPUT_DIRECT : MD_OUTPUT_LINEAR};
    gather_lamps(&j);
    if (!low)
        gather_shadows(&j);
    draw_world(&j, ground);
    if (!low)
        bloom(&j);
    finish(&j);
}

void md_passes_free(md_passes *passes)
{
    md_gl_target_free(&passes->lamps);
    md_gl_target_free(&passes->shadows);
    md_gl_target_free(&passes->world);
    for (uint32_t i = 0; i < MD_BLOOM_LEVELS; i++) {
        md_gl_target_free(&passes->bloom[i]);
        md_gl_target_free(&passes->half_blurred[i]);
    }
}
