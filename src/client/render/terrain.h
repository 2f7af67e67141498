/* Paints fresh ground from a terrain's recipe. */
#ifndef MD_CLIENT_RENDER_TERRAIN_H
#define MD_CLIENT_RENDER_TERRAIN_H

#include "client/render/gpu.h"

typedef struct {
    const md_terrain_def *terrain;
    const md_atlas *atlas;
    md_vec world_size;
    uint64_t seed;
    float density; /* texels to a unit, in chunks made from now on */
} md_ground_desc;

/* Fills the bound pair of textures, which is framed as `area`. Any two areas agree where
 * they meet. `scratch` is overwritten. */
void md_terrain_paint(const md_ground_desc *desc, md_gpu *gpu, md_area area, md_quads *scratch);

#endif
