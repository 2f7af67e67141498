/* The textures that an atlas is delivered into. */
#ifndef MD_CLIENT_RENDER_ATLAS_TEXTURES_H
#define MD_CLIENT_RENDER_ATLAS_TEXTURES_H

#include "client/render/gpu.h"

/* Makes the two fit an atlas that has just been made to follow `old`, whose texels they hold. They
 * then have the poses that count as delivered, and nothing else that can be relied on. */
void md_atlas_make_textures(md_gpu *gpu, const md_atlas *atlas, const md_atlas *old);
/* For md_bake_options, with an md_gpu as `gpu`. It leaves all bindings as they were, because a
 * sprite can be asked for in the middle of any drawing. */
void md_atlas_upload(void *gpu, const md_atlas_piece *piece);

#endif
