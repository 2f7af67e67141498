/* Paints fresh ground from a terrain's recipe. */
#ifndef MD_CLIENT_RENDER_TERRAIN_H
#define MD_CLIENT_RENDER_TERRAIN_H

#include "client/render/gpu.h"
#include "core/random.h"

typedef struct {
    const md_defs *defs;
    const md_floor_plan *plan;
    const md_atlas *atlas;
    md_vec world_size;
    uint64_t seed;
    float density; /* texels to a unit, in the smallest chunks */
    float texel;   /* units, in the chunk that is being painted. The ground sets it */
} md_ground_desc;

/* Uses a program that has scene_soil.glsl, and gives it the terrain's recipe. */
void md_terrain_use(const md_ground_desc *desc, md_gpu *gpu, md_program program, md_blend blend);
/* The dice of one square of a grid. `layer` picks unrelated ones. */
md_rng md_terrain_dice(const md_ground_desc *desc, int32_t x, int32_t y, uint64_t layer);
/* Any variant of any of the rigs, of which there must be one. */
const md_sprite *md_terrain_pick(const md_ground_desc *desc, const md_refs *rigs, md_rng *rng);

/* Fills the bound pair of textures, which is framed as `area`. Any two areas agree where
 * they meet. */
void md_terrain_paint(const md_ground_desc *desc, md_gpu *gpu, md_area area);
/* Adds the marks of the things that lie about. */
void md_terrain_add_scatter(const md_ground_desc *desc, md_area area, md_quads *marks);

#endif
