#include "client/render/gpu.h"

#include "client/render/sources.h"

#include <stdlib.h>

#define STAGE_BINDING 0
#define SHAPE_MIP_LEVELS 4

/* The shared sources that a fragment shader can have before it. */
enum {
    LAMPS = 1,
    SOIL = 2,
    PLAN = 4,
    TILES = 8 /* needs the two before it */
};

static const struct {
    const char *name, *vertex, *fragment;
    uint32_t needs;
} recipes[MD_PROGRAM_COUNT] = {
    [MD_PROGRAM_TERRAIN] = {"terrain", quad_vert, terrain_frag, SOIL},
    [MD_PROGRAM_BANK] = {"bank", quad_vert, bank_frag, SOIL | PLAN | TILES},
    [MD_PROGRAM_SLABS] = {"slabs", quad_vert, slabs_frag, SOIL | PLAN | TILES},
    [MD_PROGRAM_TILES] = {"tiles", quad_vert, tiles_frag, SOIL | PLAN | TILES},
    [MD_PROGRAM_EDGES] = {"edges", quad_vert, edges_frag, SOIL | PLAN | TILES},
    [MD_PROGRAM_RELIEF] = {"relief", quad_vert, relief_frag, SOIL | PLAN | TILES},
    [MD_PROGRAM_HOLLOWS] = {"hollows", quad_vert, hollows_frag, SOIL | PLAN | TILES},
    [MD_PROGRAM_MARK] = {"mark", quad_vert, mark_frag, PLAN},
    [MD_PROGRAM_DRY] = {"dry", quad_vert, dry_frag, 0},
    [MD_PROGRAM_LIGHT] = {"light", quad_vert, light_frag, PLAN},
    [MD_PROGRAM_SHADOW] = {"shadow", quad_vert, shadow_frag, 0},
    [MD_PROGRAM_GROUND] = {"ground", quad_vert, ground_frag, LAMPS},
    [MD_PROGRAM_LIQUID] = {"liquid", quad_vert, liquid_frag, LAMPS | SOIL},
    [MD_PROGRAM_FIXTURE_SHADOW] = {"fixture shadow", quad_vert, fixture_shadow_frag, PLAN},
    [MD_PROGRAM_FIXTURE] = {"fixture", quad_vert, fixture_frag, LAMPS},
    [MD_PROGRAM_SPRITE] = {"sprite", quad_vert, sprite_frag, LAMPS},
    [MD_PROGRAM_AIRBORNE] = {"airborne", quad_vert, airborne_frag, 0},
    [MD_PROGRAM_PICTURE] = {"picture", quad_vert, picture_frag, 0},
    [MD_PROGRAM_BLUR] = {"blur", screen_vert, blur_frag, 0},
    [MD_PROGRAM_FINISH] = {"finish", screen_vert, finish_frag, 0},
};

static const char *const sampler_names[MD_UNIT_COUNT] = {
    [MD_UNIT_FIRST] = "first",
    [MD_UNIT_SECOND] = "second",
    [MD_UNIT_ALBEDO_ATLAS] = "albedo_atlas",
    [MD_UNIT_SURFACE_ATLAS] = "surface_atlas",
    [MD_UNIT_SHAPES] = "shapes",
    [MD_UNIT_PLAN_CELLS] = "plan_cells",
    [MD_UNIT_PLAN_LEGEND] = "plan_legend",
    [MD_UNIT_SHADOWS] = "shadows",
    [MD_UNIT_LAMP_COLOUR] = "lamp_colour",
    [MD_UNIT_LAMP_DIRECTION] = "lamp_direction",
    [MD_UNIT_BLOOM_NEAR] = "bloom_near",
    [MD_UNIT_BLOOM_MIDDLE] = "bloom_middle",
    [MD_UNIT_BLOOM_FAR] = "bloom_far",
};

static GLuint make_program(md_program which, md_output output, md_errors *errors)
{
    const char *direct = output == MD_OUTPUT_DIRECT ? "#define DIRECT 1\n" : "#define DIRECT 0\n";
    const char *const vertex[] = {direct,          "#define PASSED out\n", scene_common_glsl,
                                  scene_quad_glsl, recipes[which].vertex,  NULL};
    uint32_t needs = recipes[which].needs;
    const char *const fragment[] = {direct,
                                    "#define PASSED in\n",
                                    scene_common_glsl,
                                    scene_quad_glsl,
                                    needs & LAMPS ? scene_lamps_glsl : "",
                                    needs & SOIL ? scene_soil_glsl : "",
                                    needs & PLAN ? scene_plan_glsl : "",
                                    needs & TILES ? scene_tiles_glsl : "",
                                    recipes[which].fragment,
                                    NULL};
    GLuint program = md_gl_program(recipes[which].name, vertex, fragment, errors);
    if (!program)
        return 0;
    glUseProgram(program);
    for (GLint unit = 0; unit < MD_UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    GLuint stage = glGetUniformBlockIndex(program, "Stage");
    if (stage != GL_INVALID_INDEX)
        glUniformBlockBinding(program, stage, STAGE_BINDING);
    return program;
}

static GLuint mipmapped(uint32_t width, uint32_t height, const uint8_t *pixels, GLint levels)
{
    GLuint texture = md_gl_texture(GL_RGBA8, (int32_t)width, (int32_t)height, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

static void make_arrays(md_gpu *gpu)
{
    static const struct {
        GLint floats;
        size_t offset;
    } attributes[] = {
        {4, offsetof(md_quad, centre)}, {4, offsetof(md_quad, low)},
        {4, offsetof(md_quad, from)},   {4, offsetof(md_quad, colour)},
        {4, offsetof(md_quad, extra)},  {1, offsetof(md_quad, shadow)},
    };
    glGenBuffers(1, &gpu->stage);
    glGenBuffers(1, &gpu->instances);
    glGenVertexArrays(1, &gpu->bare_array);
    glGenVertexArrays(1, &gpu->quad_array);
    glBindVertexArray(gpu->quad_array);
    glBindBuffer(GL_ARRAY_BUFFER, gpu->instances);
    for (GLuint i = 0; i < MD_COUNT(attributes); i++) {
        glEnableVertexAttribArray(i);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer. */
        const void *offset = (const void *)attributes[i].offset;
        glVertexAttribPointer(i, attributes[i].floats, GL_FLOAT, GL_FALSE, sizeof(md_quad), offset);
        glVertexAttribDivisor(i, 1);
    }
}

bool md_gpu_make(md_gpu *gpu, const md_atlas *atlas, md_errors *errors)
{
    *gpu = (md_gpu){0};
    for (md_output output = 0; output < MD_OUTPUT_COUNT; output++)
        for (md_program which = 0; which < MD_PROGRAM_COUNT; which++) {
            gpu->programs[output][which] = make_program(which, output, errors);
            if (!gpu->programs[output][which])
                return false;
        }
    uint8_t *shapes = md_shapes_draw();
    if (!shapes) {
        md_error_at(errors, (md_origin){0}, "out of memory while drawing the effects' shapes");
        return false;
    }
    gpu->shapes = mipmapped(MD_SHAPES_WIDTH, MD_SHAPES_HEIGHT, shapes, SHAPE_MIP_LEVELS);
    free(shapes);
    gpu->albedo = mipmapped(atlas->width, atlas->height, atlas->albedo, MD_ATLAS_MIP_LEVELS);
    gpu->surface = mipmapped(atlas->width, atlas->height, atlas->surface, MD_ATLAS_MIP_LEVELS);
    make_arrays(gpu);
    return true;
}

void md_gpu_free(md_gpu *gpu)
{
    for (md_output output = 0; output < MD_OUTPUT_COUNT; output++)
        for (md_program which = 0; which < MD_PROGRAM_COUNT; which++)
            glDeleteProgram(gpu->programs[output][which]);
    glDeleteVertexArrays(2, (const GLuint[]){gpu->quad_array, gpu->bare_array});
    glDeleteBuffers(2, (const GLuint[]){gpu->instances, gpu->stage});
    glDeleteTextures(3, (const GLuint[]){gpu->albedo, gpu->surface, gpu->shapes});
    *gpu = (md_gpu){0};
}

static void bind_mipmapped(md_unit_name unit, GLuint texture, GLint filter)
{
    md_gl_bind_texture(unit, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    filter == GL_NEAREST_MIPMAP_NEAREST ? GL_NEAREST : GL_LINEAR);
}

void md_gpu_begin(md_gpu *gpu, const md_plan *plan, float now, bool smooth)
{
    gpu->plan = plan;
    gpu->now = now;
    md_gl_bind_texture(MD_UNIT_PLAN_CELLS, plan->cells);
    md_gl_bind_texture(MD_UNIT_PLAN_LEGEND, plan->legend);
    GLint filter = smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    bind_mipmapped(MD_UNIT_ALBEDO_ATLAS, gpu->albedo, filter);
    bind_mipmapped(MD_UNIT_SURFACE_ATLAS, gpu->surface,
                   smooth ? filter : GL_NEAREST_MIPMAP_NEAREST);
    bind_mipmapped(MD_UNIT_SHAPES, gpu->shapes, filter);
    glBindVertexArray(gpu->quad_array);
    glBindBuffer(GL_ARRAY_BUFFER, gpu->instances);
    glBindBufferBase(GL_UNIFORM_BUFFER, STAGE_BINDING, gpu->stage);
}

void md_gpu_end(void)
{
    glDisable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glActiveTexture(GL_TEXTURE0);
}

void md_gpu_frame(md_gpu *gpu, md_area area, const md_terrain_def *daylight)
{
    md_vec scale = {2.0f / (area.high.x - area.low.x), -2.0f / (area.high.y - area.low.y)};
    md_rgb sun = md_rgb_of(daylight->sun), ambient = md_rgb_of(daylight->ambient);
    const float stage[4][4] = {
        {scale.x, scale.y, -1.0f - area.low.x * scale.x, 1.0f - area.low.y * scale.y},
        {sun.r, sun.g, sun.b},
        {ambient.r, ambient.g, ambient.b},
        {(float)gpu->plan->width, (float)gpu->plan->height, gpu->plan->has_walls, gpu->now},
    };
    glBindBuffer(GL_UNIFORM_BUFFER, gpu->stage);
    glBufferData(GL_UNIFORM_BUFFER, sizeof stage, stage, GL_STREAM_DRAW);
}

void md_gpu_use(md_gpu *gpu, md_program program, md_output output, md_blend blend)
{
    static const struct {
        GLenum equation, source, target;
    } blends[] = {
        [MD_BLEND_OFF] = {GL_FUNC_ADD, GL_ONE, GL_ZERO},
        [MD_BLEND_OVER] = {GL_FUNC_ADD, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [MD_BLEND_STAMP] = {GL_FUNC_ADD, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
        [MD_BLEND_MULTIPLY] = {GL_FUNC_ADD, GL_ZERO, GL_SRC_COLOR},
        [MD_BLEND_SUBTRACT] = {GL_FUNC_REVERSE_SUBTRACT, GL_ONE, GL_ONE},
        [MD_BLEND_HIGHEST] = {GL_MAX, GL_ONE, GL_ONE},
    };
    gpu->current = gpu->programs[output][program];
    glUseProgram(gpu->current);
    if (blend == MD_BLEND_OFF)
        glDisable(GL_BLEND);
    else
        glEnable(GL_BLEND);
    glBlendEquation(blends[blend].equation);
    if (blend == MD_BLEND_STAMP)
        glBlendFuncSeparate(blends[blend].source, blends[blend].target, GL_ZERO, GL_ONE);
    else
        glBlendFunc(blends[blend].source, blends[blend].target);
}

GLint md_gpu_uniform(const md_gpu *gpu, const char *name)
{
    return glGetUniformLocation(gpu->current, name);
}

void md_gpu_set(const md_gpu *gpu, float x, float y, float z, float w)
{
    glUniform4f(md_gpu_uniform(gpu, "setting"), x, y, z, w);
}

void md_gpu_load(const md_gpu *gpu, const md_quad *quads, uint32_t count)
{
    glBindBuffer(GL_ARRAY_BUFFER, gpu->instances);
    if (count > 0)
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *quads), quads, GL_STREAM_DRAW);
}

void md_gpu_draw_loaded(uint32_t count)
{
    if (count > 0)
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
}

void md_gpu_draw(const md_gpu *gpu, const md_quad *quads, uint32_t count)
{
    md_gpu_load(gpu, quads, count);
    md_gpu_draw_loaded(count);
}

void md_gpu_cover(const md_gpu *gpu)
{
    glBindVertexArray(gpu->bare_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindVertexArray(gpu->quad_array);
}
