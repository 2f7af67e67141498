/* The scene's programs, textures and buffers, and the calls that draw with them. */
#ifndef MD_CLIENT_RENDER_GPU_H
#define MD_CLIENT_RENDER_GPU_H

#include "client/render/plan.h"
#include "client/render/specks.h"

/* Each is named for its fragment shader. */
typedef enum {
    MD_PROGRAM_EARTH,
    MD_PROGRAM_SNOW,
    MD_PROGRAM_SAND,
    MD_PROGRAM_ASH,
    MD_PROGRAM_MUD,
    MD_PROGRAM_BANK,
    MD_PROGRAM_SLABS,
    MD_PROGRAM_TILES,
    MD_PROGRAM_EDGES,
    MD_PROGRAM_RELIEF,
    MD_PROGRAM_HOLLOWS,
    MD_PROGRAM_THING,
    MD_PROGRAM_MARK,
    MD_PROGRAM_RECALL,
    MD_PROGRAM_AGE,
    MD_PROGRAM_WAVES,
    MD_PROGRAM_SHADE,
    MD_PROGRAM_LIGHT,
    MD_PROGRAM_SHADOW,
    MD_PROGRAM_GROUND,
    MD_PROGRAM_LIQUID,
    MD_PROGRAM_FIXTURE_SHADOW,
    MD_PROGRAM_FIXTURE,
    MD_PROGRAM_SPECK,
    MD_PROGRAM_SPRITE,
    MD_PROGRAM_AIRBORNE,
    MD_PROGRAM_PICTURE,
    MD_PROGRAM_BLUR,
    MD_PROGRAM_FINISH,
    MD_PROGRAM_COUNT
} md_program;

/* The texture unit of each sampler that a shader can name. */
typedef enum {
    MD_UNIT_FIRST,
    MD_UNIT_SECOND,
    MD_UNIT_MARKS,
    MD_UNIT_MARK_TIMES,
    MD_UNIT_ALBEDO_ATLAS,
    MD_UNIT_SURFACE_ATLAS,
    MD_UNIT_SHAPES,
    MD_UNIT_PLAN_CELLS,
    MD_UNIT_PLAN_LEGEND,
    MD_UNIT_WAVES,
    MD_UNIT_SHADE_MAP,
    MD_UNIT_SHADOWS,
    MD_UNIT_LAMP_COLOUR,
    MD_UNIT_LAMP_DIRECTION,
    MD_UNIT_BLOOM_NEAR,
    MD_UNIT_BLOOM_MIDDLE,
    MD_UNIT_BLOOM_FAR,
    MD_UNIT_COUNT
} md_unit_name;

/* What a program writes: linear light that is finished later, or sRGB that needs no more. */
typedef enum {
    MD_OUTPUT_LINEAR,
    MD_OUTPUT_DIRECT,
    MD_OUTPUT_COUNT
} md_output;

typedef enum {
    MD_BLEND_OFF,
    MD_BLEND_OVER,  /* with premultiplied alpha */
    MD_BLEND_STAMP, /* with straight alpha, keeping the alpha that is there */
    MD_BLEND_MULTIPLY,
    MD_BLEND_SUBTRACT, /* from what is there */
    MD_BLEND_HIGHEST
} md_blend;

typedef struct {
    GLuint programs[MD_OUTPUT_COUNT][MD_PROGRAM_COUNT];
    GLuint current;
    GLuint quad_array, speck_array, bare_array, instances, stage;
    GLuint albedo, surface; /* see atlas_textures.h */
    GLuint shapes;
    const md_floor_plan *plan; /* these two are as md_gpu_begin() was told */
    float now;
    uint64_t draw_calls; /* since it was made */
} md_gpu;

/* False, with an entry in `errors`, on failure. Either way it is to be freed. */
bool md_gpu_make(md_gpu *gpu, md_errors *errors);
void md_gpu_free(md_gpu *gpu);

/* Binds what every draw needs, after others have used OpenGL. Unless `smooth`, textures are
 * filtered more roughly, which is much faster in software. */
void md_gpu_begin(md_gpu *gpu, const md_floor_plan *plan, float now, bool smooth);
/* Leaves blending off and the first texture unit active. */
void md_gpu_end(void);
/* Makes `area` fill the target, with the top of the world at the top of the picture. */
void md_gpu_frame(md_gpu *gpu, md_area area);

void md_gpu_use(md_gpu *gpu, md_program program, md_output output, md_blend blend);
/* A uniform of the program in use, and that which is called `setting`. */
GLint md_gpu_uniform(const md_gpu *gpu, const char *name);
void md_gpu_set(const md_gpu *gpu, float x, float y, float z, float w);

/* Quads stay loaded, to be drawn as often as is needed, until the next are. */
void md_gpu_load(const md_gpu *gpu, const md_quad *quads, uint32_t count);
void md_gpu_draw_loaded(md_gpu *gpu, uint32_t count);
void md_gpu_draw(md_gpu *gpu, const md_quad *quads, uint32_t count);
void md_gpu_draw_specks(md_gpu *gpu, const md_specks *specks);
/* Runs a program that has screen.vert over the whole target. */
void md_gpu_cover(md_gpu *gpu);

#endif
