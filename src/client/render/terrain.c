#include "client/render/terrain.h"

#include "client/render/marks.h"

#define PLOT 44.0f /* the side of a square that holds at most one scattered thing */
#define OVERHANG 2 /* plots over which a thing may reach */
/* How far beyond the world's edge its border of things starts, is thickest, and ends. */
#define BORDER_START 44.0f
#define BORDER_THICK 130.0f
#define BORDER_END 700.0f

static void set_colour(const md_gpu *gpu, const char *name, md_colour colour)
{
    md_rgb light = md_rgb_of(colour);
    glUniform3f(md_gpu_uniform(gpu, name), light.r, light.g, light.b);
}

void md_terrain_use(const md_ground_desc *desc, md_gpu *gpu, md_program program, md_blend blend)
{
    const md_terrain_def *terrain = desc->plan->terrain;
    md_gpu_use(gpu, program, MD_OUTPUT_LINEAR, blend);
    set_colour(gpu, "dirt", terrain->dirt);
    set_colour(gpu, "dust", terrain->dust);
    set_colour(gpu, "grass", terrain->grass);
    set_colour(gpu, "stone", terrain->stone);
    glUniform4f(md_gpu_uniform(gpu, "amounts"), terrain->grass_cover, terrain->cracks,
                terrain->pebbles, terrain->tracks);
    glUniform1f(md_gpu_uniform(gpu, "texel_size"), desc->texel);
    glUniform1ui(md_gpu_uniform(gpu, "seed"), (GLuint)md_scramble(desc->seed));
}

md_rng md_terrain_dice(const md_ground_desc *desc, int32_t x, int32_t y, uint64_t layer)
{
    return md_rng_keyed(desc->seed + layer, (uint64_t)(uint32_t)x << 32 | (uint32_t)y);
}

const md_sprite *md_terrain_pick(const md_ground_desc *desc, const md_refs *rigs, md_rng *rng)
{
    md_ref rig = rigs->items[md_rng_below(rng, rigs->count)];
    return md_sprite_of(md_atlas_set(desc->atlas, rig, MD_STAND_IN_BODY), 0, md_rng_bits(rng));
}

void md_terrain_paint(const md_ground_desc *desc, md_gpu *gpu, md_area area)
{
    static const md_program programs[] = {
        [MD_SOIL_EARTH] = MD_PROGRAM_EARTH, [MD_SOIL_SNOW] = MD_PROGRAM_SNOW,
        [MD_SOIL_SAND] = MD_PROGRAM_SAND,   [MD_SOIL_ASH] = MD_PROGRAM_ASH,
        [MD_SOIL_MUD] = MD_PROGRAM_MUD,
    };
    md_terrain_use(desc, gpu, programs[desc->plan->terrain->soil], MD_BLEND_OFF);
    md_quad soil = md_quad_over(area);
    soil.extra[0] = desc->world_size.x;
    soil.extra[1] = desc->world_size.y;
    md_gpu_draw(gpu, &soil, 1);
}

/* Whether there is nothing but ground for some way round a point. */
static bool is_open(const md_floor_plan *plan, md_vec at)
{
    md_span cells = md_span_of((md_area){at, at}, 0.5f * MD_CELL, MD_CELL);
    return md_floor_plan_at(plan, cells.left, cells.top)->plain &&
           md_floor_plan_at(plan, cells.right, cells.top)->plain &&
           md_floor_plan_at(plan, cells.left, cells.bottom)->plain &&
           md_floor_plan_at(plan, cells.right, cells.bottom)->plain;
}

static void scatter_plot(const md_ground_desc *desc, int32_t x, int32_t y, md_quads *marks)
{
    md_rng rng = md_terrain_dice(desc, x, y, 0);
    md_vec at = {0};
    at.x = ((float)x + md_rng_unit(&rng)) * PLOT;
    at.y = ((float)y + md_rng_unit(&rng)) * PLOT;
    float outside =
        md_max(md_max(-at.x, at.x - desc->world_size.x), md_max(-at.y, at.y - desc->world_size.y));
    const md_terrain_def *terrain = desc->plan->terrain;
    bool border = outside > BORDER_START;
    const md_refs *rigs = border && terrain->border.count ? &terrain->border : &terrain->scatter;
    float chance = terrain->scatter_density * md_square(PLOT / 1000.0f);
    if (border)
        chance = outside < BORDER_THICK ? 0.8f : 0.5f * (1.0f - outside / BORDER_END);
    if (!rigs->count || !md_rng_chance(&rng, chance) || !is_open(desc->plan, at))
        return;

    const md_sprite *sprite = md_terrain_pick(desc, rigs, &rng);
    float scale = md_rng_between(&rng, 0.65f, 1.25f) * (border ? 1.4f : 1.0f);
    float light =
        outside > 0.0f ? md_mix(0.6f, 0.25f, md_smoothstep(0.0f, 300.0f, outside)) : 1.15f;
    md_marks_add_thing(marks, sprite, at, md_any_direction(&rng), scale, light);
}

void md_terrain_add_scatter(const md_ground_desc *desc, md_area area, md_quads *marks)
{
    md_span plots = md_span_of(area, OVERHANG * PLOT, PLOT);
    for (int32_t y = plots.top; y <= plots.bottom; y++)
        for (int32_t x = plots.left; x <= plots.right; x++)
            scatter_plot(desc, x, y, marks);
}
