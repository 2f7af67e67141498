#include "client/render/scene.h"

#include "client/render/aftermath.h"
#include "client/render/atlas_textures.h"
#include "client/render/passes.h"
#include "client/render/pictures.h"

#include <stdlib.h>
#include <string.h>

struct md_scene {
    md_scene_desc desc;
    char *cache; /* owns that of `desc` */
    const md_defs *defs;
    md_quality quality;
    md_scene_options options;
    md_atlas atlas;
    md_gpu gpu;
    md_floor_plan plan;
    md_ground ground;
    md_aftermath aftermath;
    md_motions motions;
    md_frame frame;
    md_passes passes;
};

/* The ground's texels to a unit. */
static const float densities[MD_QUALITY_COUNT] = {
    [MD_QUALITY_LOW] = 0.75f, [MD_QUALITY_MEDIUM] = 1.5f, [MD_QUALITY_HIGH] = 2.0f};

/* Low quality draws the world too small to show the finest sprites, and a software renderer takes
 * long over the room for them. But those that are there already cost nothing. */
static bool lay_out(md_scene *scene, const md_defs *defs, md_atlas *atlas, md_errors *errors)
{
    GLint longest_side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest_side);
    bool has_fine = scene->atlas.sets && !scene->atlas.coarse;
    md_bake_options baking = {scene->desc.cache, md_atlas_upload, &scene->gpu,
                              scene->quality == MD_QUALITY_LOW && !has_fine};
    if (!md_atlas_remake(atlas, &scene->atlas, defs, &baking, (uint32_t)longest_side, errors))
        return false;
    if (scene->desc.progress)
        md_bakery_start(atlas->bakery);
    return true;
}

/* Marks and corpses point into the atlas, so it is replaced only between runs. */
static void take_atlas(md_scene *scene, const md_atlas *atlas)
{
    glActiveTexture(GL_TEXTURE0);
    md_atlas_make_textures(&scene->gpu, atlas, &scene->atlas);
    md_atlas_free(&scene->atlas);
    scene->atlas = *atlas;
    if (scene->desc.progress)
        md_bakery_await(scene->atlas.bakery, scene->desc.progress, scene->desc.user);
}

/* If the fine one cannot be made, the coarse one stays. */
static void refine_atlas(md_scene *scene)
{
    md_errors ignored = {0};
    md_scene_set_defs(scene, scene->defs, &ignored);
    md_errors_free(&ignored);
}

md_scene *md_scene_create(const md_scene_desc *desc, md_errors *errors)
{
    md_scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        md_error_at(errors, (md_origin){0}, "out of memory for the scene");
        return NULL;
    }
    scene->desc = *desc;
    scene->desc.cache = scene->cache = desc->cache ? strdup(desc->cache) : NULL;
    scene->defs = desc->defs;
    scene->quality = desc->quality;
    scene->options = MD_SCENE_DEFAULTS;
    /* The other cores bake while this one compiles shaders. */
    md_atlas atlas;
    if (!lay_out(scene, desc->defs, &atlas, errors) || !md_gpu_make(&scene->gpu, errors)) {
        md_atlas_free(&atlas);
        md_scene_destroy(scene);
        return NULL;
    }
    take_atlas(scene, &atlas);
    return scene;
}

bool md_scene_set_defs(md_scene *scene, const md_defs *defs, md_errors *errors)
{
    md_atlas atlas;
    if (!lay_out(scene, defs, &atlas, errors))
        return false;
    scene->defs = defs;
    take_atlas(scene, &atlas);
    return true;
}

void md_scene_destroy(md_scene *scene)
{
    if (!scene)
        return;
    md_passes_free(&scene->passes);
    md_motions_free(&scene->motions);
    md_frame_free(&scene->frame);
    md_ground_free(&scene->ground);
    md_floor_plan_free(&scene->plan);
    md_gpu_free(&scene->gpu);
    md_atlas_free(&scene->atlas);
    free(scene->cache);
    free(scene);
}

const md_defs *md_scene_defs(const md_scene *scene)
{
    return scene->defs;
}

void md_scene_set_quality(md_scene *scene, md_quality quality)
{
    scene->quality = quality;
    md_ground_set_density(&scene->ground, densities[quality]);
}

void md_scene_set_options(md_scene *scene, md_scene_options options)
{
    options.flashes = md_clamp(options.flashes, 0.0f, 1.0f);
    scene->options = options;
}

static void start_afresh(md_scene *scene, const md_world *world)
{
    md_aftermath *aftermath = &scene->aftermath;
    memset(aftermath, 0, sizeof *aftermath);
    aftermath->defs = scene->defs;
    aftermath->atlas = &scene->atlas;
    aftermath->options = &scene->options;
    aftermath->ground = &scene->ground;
    md_aftermath_begin(aftermath, world);
    md_motions_reset(&scene->motions, world);
}

void md_scene_reset(md_scene *scene, const md_world *world)
{
    md_run_view run = md_view_run(world);
    const md_defs *defs = scene->defs;
    if (scene->atlas.coarse && scene->quality != MD_QUALITY_LOW)
        refine_atlas(scene);
    md_floor_plan_reset(&scene->plan, &run);
    md_ground_reset(&scene->ground, &(md_ground_desc){
                                        .defs = defs,
                                        .plan = &scene->plan,
                                        .atlas = &scene->atlas,
                                        .world_size = run.size,
                                        .seed = run.seed,
                                        .density = densities[scene->quality],
                                    });
    start_afresh(scene, world);
}

void md_scene_jump(md_scene *scene, const md_world *world)
{
    md_ground_rewind(&scene->ground, md_view_run(world).seconds);
    start_afresh(scene, world);
}

static GLuint bound_framebuffer(void)
{
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return (GLuint)framebuffer;
}

void md_scene_observe(md_scene *scene, const md_world *world, const md_tidings *tidings)
{
    md_aftermath_observe(&scene->aftermath, world, tidings);
    md_motions_observe(&scene->motions, world, tidings, scene->aftermath.before);
    if (!md_mark_log_is_crowded(&scene->ground.log))
        return;
    GLuint framebuffer = bound_framebuffer();
    md_gpu_begin(&scene->gpu, &scene->plan, scene->aftermath.now, scene->quality != MD_QUALITY_LOW);
    md_mark_log_settle(&scene->ground.log, &scene->gpu, &scene->ground.scratch);
    md_gpu_end();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

static void gather(md_scene *scene, const md_world *world, const md_scene_view *view)
{
    md_frame *frame = &scene->frame;
    md_frame_clear(frame, view->centre, (md_vec){(float)view->width, (float)view->height},
                   view->zoom);
    frame->world = world;
    frame->defs = scene->defs;
    frame->atlas = &scene->atlas;
    frame->plan = &scene->plan;
    frame->motions = &scene->motions;
    frame->options = scene->options;
    frame->quality = scene->quality;
    frame->alpha = view->alpha;
    frame->now = md_mix(scene->aftermath.before, scene->aftermath.now, view->alpha);

    md_frame_add_places(frame);
    md_frame_add_weather(frame);
    md_fallen_show(&scene->aftermath.fallen, frame);
    md_frame_add_bodies(frame);
    md_frame_add_extras(frame);
    md_frame_add_items(frame);
    md_aftermath_show(&scene->aftermath, frame);
    md_frame_add_shots(frame);
}

void md_scene_draw(md_scene *scene, const md_world *world, const md_scene_view *view)
{
    if (view->width <= 0 || view->height <= 0 || !(view->zoom > 0.0f))
        return;
    md_pass_target to = {bound_framebuffer(), view->width, view->height, scene->quality};
    md_bakery_collect(scene->atlas.bakery);
    gather(scene, world, view);
    md_floor_plan_follow_doors(&scene->plan, world);
    md_gpu_begin(&scene->gpu, &scene->plan, scene->frame.now, scene->quality != MD_QUALITY_LOW);
    md_ground_prepare(&scene->ground, &scene->gpu, scene->frame.area, scene->aftermath.now);
    md_gpu_frame(&scene->gpu, scene->frame.area);
    md_passes_draw(&scene->passes, &scene->gpu, &scene->frame, &scene->ground, &to);
    md_gpu_end();
}

uint64_t md_scene_draw_calls(const md_scene *scene)
{
    return scene->gpu.draw_calls;
}

md_vec md_scene_place(const md_scene *scene, const md_body_view *body, float alpha)
{
    return md_motions_place(&scene->motions, body, alpha);
}

md_vec md_scene_shake(const md_scene *scene, float alpha)
{
    const md_aftermath *aftermath = &scene->aftermath;
    float now = md_mix(aftermath->before, aftermath->now, alpha);
    return md_shake_offset(&aftermath->shake, now, alpha);
}

md_picture md_scene_picture(const md_scene *scene, md_cause of)
{
    md_picture picture = md_picture_of(scene->defs, &scene->atlas, of);
    picture.texture = picture.part_count > 0 ? scene->gpu.albedo : 0;
    return picture;
}
