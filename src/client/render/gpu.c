#include "client/render/gpu.h"

#include "client/render/sources.h"

#include <pthread.h>
#include <stdlib.h>

#define STAGE_BINDING 0
#define SHAPE_MIP_LEVELS 4

/* The shared sources that a fragment shader can have before it. */
enum {
    LAMPS = 1,
    SOIL = 2,
    PLAN = 4,
    TILES = 8,    /* needs SOIL and PLAN */
    TERRAIN = 16, /* needs SOIL */
    STAMPS = 32
};

static const struct {
    const char *name, *vertex, *fragment;
    uint32_t needs;
    bool direct; /* whether it is also made for MD_OUTPUT_DIRECT */
} recipes[MD_PROGRAM_COUNT] = {
    [MD_PROGRAM_EARTH] = {"earth", quad_vert, earth_frag, .needs = SOIL | TERRAIN},
    [MD_PROGRAM_SNOW] = {"snow", quad_vert, snow_frag, .needs = SOIL | TERRAIN},
    [MD_PROGRAM_SAND] = {"sand", quad_vert, sand_frag, .needs = SOIL | TERRAIN},
    [MD_PROGRAM_ASH] = {"ash", quad_vert, ash_frag, .needs = SOIL | TERRAIN},
    [MD_PROGRAM_MUD] = {"mud", quad_vert, mud_frag, .needs = SOIL | TERRAIN},
    [MD_PROGRAM_BANK] = {"bank", quad_vert, bank_frag, .needs = SOIL | PLAN | TILES},
    [MD_PROGRAM_SLABS] = {"slabs", quad_vert, slabs_frag, .needs = SOIL | PLAN | TILES},
    [MD_PROGRAM_TILES] = {"tiles", quad_vert, tiles_frag, .needs = SOIL | PLAN | TILES},
    [MD_PROGRAM_EDGES] = {"edges", quad_vert, edges_frag, .needs = SOIL | PLAN | TILES},
    [MD_PROGRAM_RELIEF] = {"relief", quad_vert, relief_frag, .needs = SOIL | PLAN | TILES},
    [MD_PROGRAM_HOLLOWS] = {"hollows", quad_vert, hollows_frag, .needs = SOIL | PLAN | TILES},
    [MD_PROGRAM_THING] = {"thing", quad_vert, thing_frag, .needs = STAMPS},
    [MD_PROGRAM_MARK] = {"mark", quad_vert, mark_frag, .needs = PLAN | STAMPS},
    [MD_PROGRAM_RECALL] = {"recall", quad_vert, recall_frag, .needs = 0},
    [MD_PROGRAM_AGE] = {"age", quad_vert, age_frag, .needs = 0},
    [MD_PROGRAM_WAVES] = {"waves", screen_vert, waves_frag, .needs = SOIL},
    [MD_PROGRAM_SHADE] = {"shade", quad_vert, shade_frag, .needs = 0},
    [MD_PROGRAM_LIGHT] = {"light", quad_vert, light_frag, PLAN, true},
    [MD_PROGRAM_SHADOW] = {"shadow", quad_vert, shadow_frag, 0, true},
    [MD_PROGRAM_GROUND] = {"ground", quad_vert, ground_frag, LAMPS, true},
    [MD_PROGRAM_LIQUID] = {"liquid", quad_vert, liquid_frag, LAMPS, true},
    [MD_PROGRAM_FIXTURE_SHADOW] = {"fixture shadow", quad_vert, fixture_shadow_frag, PLAN, true},
    [MD_PROGRAM_FIXTURE] = {"fixture", quad_vert, fixture_frag, LAMPS, true},
    [MD_PROGRAM_SPECK] = {"speck", speck_vert, speck_frag, 0, true},
    [MD_PROGRAM_SPRITE] = {"sprite", quad_vert, sprite_frag, LAMPS, true},
    [MD_PROGRAM_AIRBORNE] = {"airborne", quad_vert, airborne_frag, 0, true},
    [MD_PROGRAM_PICTURE] = {"picture", quad_vert, picture_frag, 0, true},
    [MD_PROGRAM_BLUR] = {"blur", screen_vert, blur_frag, .needs = 0},
    [MD_PROGRAM_FINISH] = {"finish", screen_vert, finish_frag, 0, true},
};

static const char *const sampler_names[MD_UNIT_COUNT] = {
    [MD_UNIT_FIRST] = "first",
    [MD_UNIT_SECOND] = "second",
    [MD_UNIT_MARKS] = "marks",
    [MD_UNIT_MARK_TIMES] = "mark_times",
    [MD_UNIT_ALBEDO_ATLAS] = "albedo_atlas",
    [MD_UNIT_SURFACE_ATLAS] = "surface_atlas",
    [MD_UNIT_SHAPES] = "shapes",
    [MD_UNIT_PLAN_CELLS] = "plan_cells",
    [MD_UNIT_PLAN_LEGEND] = "plan_legend",
    [MD_UNIT_WAVES] = "waves",
    [MD_UNIT_SHADE_MAP] = "shade_map",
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
                                    needs & TERRAIN ? scene_terrain_glsl : "",
                                    needs & STAMPS ? scene_stamps_glsl : "",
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

static const void *buffer_offset(size_t offset)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer. */
    return (const void *)offset;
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
        glVertexAttribPointer(i, attributes[i].floats, GL_FLOAT, GL_FALSE, sizeof(md_quad),
                              buffer_offset(attributes[i].offset));
        glVertexAttribDivisor(i, 1);
    }
    glGenVertexArrays(1, &gpu->speck_array);
    glBindVertexArray(gpu->speck_array);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(md_speck), NULL);
    glVertexAttribIPointer(1, 1, GL_UNSIGNED_INT, sizeof(md_speck),
                           buffer_offset(offsetof(md_speck, look)));
}

static bool make_programs(md_gpu *gpu, md_errors *errors)
{
    for (md_output output = 0; output < MD_OUTPUT_COUNT; output++)
        for (md_program which = 0; which < MD_PROGRAM_COUNT; which++) {
            if (output == MD_OUTPUT_DIRECT && !recipes[which].direct)
                continue;
            gpu->programs[output][which] = make_program(which, output, errors);
            if (!gpu->programs[output][which])
                return false;
        }
    return true;
}

static void *draw_shapes(void *pixels)
{
    *(uint8_t **)pixels = md_shapes_draw();
    return NULL;
}

bool md_gpu_make(md_gpu *gpu, md_errors *errors)
{
    *gpu = (md_gpu){0};
    /* The shapes take about as long as the driver does over the rest, so they are drawn beside it.
     */
    uint8_t *shapes = NULL;
    pthread_t drawer;
    bool beside = pthread_create(&drawer, NULL, draw_shapes, (void *)&shapes) == 0;
    bool made = make_programs(gpu, errors);
    make_arrays(gpu);
    if (beside)
        pthread_join(drawer, NULL);
    else
        shapes = md_shapes_draw();
    if (!shapes) {
        md_error_at(errors, (md_origin){0}, "out of memory while drawing the effects' shapes");
        return false;
    }
    gpu->shapes = md_gl_texture(GL_RGBA8, MD_SHAPES_WIDTH, MD_SHAPES_HEIGHT, shapes);
    md_gl_add_mipmaps(shapes, MD_SHAPES_WIDTH, MD_SHAPES_HEIGHT, SHAPE_MIP_LEVELS);
    free(shapes);
    return made;
}

void md_gpu_free(md_gpu *gpu)
{
    for (md_output output = 0; output < MD_OUTPUT_COUNT; output++)
        for (md_program which = 0; which < MD_PROGRAM_COUNT; which++)
            glDeleteProgram(gpu->programs[output][which]);
    glDeleteVertexArrays(3, (const GLuint[]){gpu->quad_array, gpu->speck_array, gpu->bare_array});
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

void md_gpu_begin(md_gpu *gpu, const md_floor_plan *plan, float now, bool smooth)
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

/* Makes up for what the daylight lacks of that which the bodies were coloured for. */
static md_rgb fill_light(md_rgb sun, md_rgb ambient)
{
    float lack = md_max(0.72f - 0.7f * sun.g - ambient.g, 0.0f);
    return md_rgb_scale((md_rgb){1.15f, 1.2f, 1.3f}, lack);
}

void md_gpu_frame(md_gpu *gpu, md_area area)
{
    const md_terrain_def *terrain = gpu->plan->terrain;
    md_vec scale = {2.0f / (area.high.x - area.low.x), -2.0f / (area.high.y - area.low.y)};
    md_rgb sun = md_rgb_of(terrain->sun), ambient = md_rgb_of(terrain->ambient);
    md_rgb fill = fill_light(sun, ambient);
    const float stage[5][4] = {
        {scale.x, scale.y, -1.0f - area.low.x * scale.x, 1.0f - area.low.y * scale.y},
        {sun.r, sun.g, sun.b, terrain->clouds},
        {ambient.r, ambient.g, ambient.b},
        {fill.r, fill.g, fill.b},
        {(float)gpu->plan->width, (float)gpu->plan->height, gpu->plan->stops_light, gpu->now},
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

void md_gpu_draw_loaded(md_gpu *gpu, uint32_t count)
{
    if (count == 0)
        return;
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
    gpu->draw_calls++;
}

void md_gpu_draw(md_gpu *gpu, const md_quad *quads, uint32_t count)
{
    md_gpu_load(gpu, quads, count);
    md_gpu_draw_loaded(gpu, count);
}

static void draw_array(md_gpu *gpu, GLuint array, GLenum primitive, uint32_t vertices)
{
    glBindVertexArray(array);
    glDrawArrays(primitive, 0, (GLsizei)vertices);
    glBindVertexArray(gpu->quad_array);
    gpu->draw_calls++;
}

void md_gpu_draw_specks(md_gpu *gpu, const md_specks *specks)
{
    if (specks->count == 0)
        return;
    glBindBuffer(GL_ARRAY_BUFFER, gpu->instances);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(specks->count * sizeof *specks->items),
                 specks->items, GL_STREAM_DRAW);
    glEnable(GL_PROGRAM_POINT_SIZE);
    draw_array(gpu, gpu->speck_array, GL_POINTS, specks->count);
}

void md_gpu_cover(md_gpu *gpu)
{
    draw_array(gpu, gpu->bare_array, GL_TRIANGLES, 3);
}
