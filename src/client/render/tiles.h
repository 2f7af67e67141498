/* Paints a map into fresh ground: floors, walls, the shadows of heights, and what stands on tiles.
 */
#ifndef MD_CLIENT_RENDER_TILES_H
#define MD_CLIENT_RENDER_TILES_H

#include "client/render/terrain.h"

/* Whether the tiles leave any of the terrain's ground to be seen. */
bool md_tiles_show_ground(const md_floor_plan *plan, md_area area);
/* Over the terrain in the bound pair of textures, which is framed as `area`. `scratch` is
 * overwritten. */
void md_tiles_paint(const md_ground_desc *desc, md_gpu *gpu, md_area area, md_quads *scratch);
/* Adds the marks of the tiles' rigs: heaps, what grows round ponds, and ornaments. */
void md_tiles_add_things(const md_ground_desc *desc, md_area area, md_quads *marks);
/* Adds quads for liquid.frag that cover all the liquid in `area`. */
void md_tiles_add_liquids(const md_ground_desc *desc, md_area area, md_quads *liquids);

#endif
