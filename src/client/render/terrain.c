#include "client/render/terrain.h"

#include "client/render/marks.h"

#define PLOT 44.0f    /* the side of a square that holds at most one scattered thing */
#define OVERHANG 2    /* plots over which a thing may reach */
#define HEAP_DEPTH 70 /* how far beyond the world's edge things are heaped */

static void set_colour(const md_gpu *gpu, const char *name, md_colour colour)
{
    md_rgb light = md_rgb_of(colour);
    glUniform3f(glGetUniformLocation(gpu->current, name), light.r, light.g, light.b);
}

static void paint_soil(const md_ground_desc *desc, md_gpu *gpu, md_area area)
{
    const md_terrain_def *terrain = desc->terrain;
    md_gpu_use(gpu, MD_PROGRAM_TERRAIN, MD_OUTPUT_LINEAR, MD_BLEND_OFF);
    set_colour(gpu, "dirt", terrain->dirt);
    set_colour(gpu, "dust", terrain->dust);
    set_colour(gpu, "grass", terrain->grass);
    set_colour(gpu, "stone", terrain->stone);
    glUniform4f(glGetUniformLocation(gpu->current, "amounts"), terrain->grass_cover,
                terrain->cracks, terrain->pebbles, terrain->tracks);
    glUniform1ui(glGetUniformLocation(gpu->current, "seed"), (GLuint)md_scramble(desc->seed));
    md_quad soil = {.axis = MD_EAST,
                    .low = area.low,
                    .high = area.high,
                    .from = area.low,
                    .to = area.high,
                    .extra = {desc->world_size.x, desc->world_size.y}};
    md_gpu_draw(gpu, &soil, 1);
}

static void scatter_plot(const md_ground_desc *desc, int32_t x, int32_t y, md_quads *marks)
{
    md_rng rng = md_rng_keyed(desc->seed, (uint64_t)(uint32_t)x << 32 | (uint32_t)y);
    md_vec at = {0};
    at.x = ((float)x + md_rng_unit(&rng)) * PLOT;
    at.y = ((float)y + md_rng_unit(&rng)) * PLOT;
    float outside =
        md_max(md_max(-at.x, at.x - desc->world_size.x), md_max(-at.y, at.y - desc->world_size.y));
    float chance = desc->terrain->scatter_density * md_square(PLOT / 1000.0f);
    if (outside > 12.0f)
        chance = outside < HEAP_DEPTH ? 0.9f : 0.15f;
    if (!md_rng_chance(&rng, chance))
        return;

    const md_refs *rigs = &desc->terrain->scatter;
    md_ref rig = rigs->items[md_rng_below(&rng, rigs->count)];
    const md_sprite *sprite =
        md_sprite_of(md_atlas_set(desc->atlas, rig, MD_STAND_IN_BODY), 0, md_rng_bits(&rng));
    float scale = md_rng_between(&rng, 0.6f, 1.25f);
    md_marks_add_thing(marks, sprite, at, md_any_direction(&rng), scale,
                       md_mix(1.15f, 0.55f, md_smoothstep(0.0f, HEAP_DEPTH, outside)));
}

void md_terrain_paint(const md_ground_desc *desc, md_gpu *gpu, md_area area, md_quads *scratch)
{
    paint_soil(desc, gpu, area);
    if (desc->terrain->scatter.count == 0)
        return;

    scratch->count = 0;
    int32_t left = md_to_int(md_floor(area.low.x / PLOT)) - OVERHANG;
    int32_t top = md_to_int(md_floor(area.low.y / PLOT)) - OVERHANG;
    for (int32_t y = top; (float)(y - OVERHANG) * PLOT < area.high.y; y++)
        for (int32_t x = left; (float)(x - OVERHANG) * PLOT < area.high.x; x++)
            scatter_plot(desc, x, y, scratch);
    md_gpu_use(gpu, MD_PROGRAM_MARK, MD_OUTPUT_LINEAR, MD_BLEND_STAMP);
    md_gpu_draw(gpu, scratch->items, scratch->count);
}
