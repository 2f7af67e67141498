/* An atlas that is delivered into memory, where a test can read it. */
#ifndef MD_TESTS_ART_WALL_H
#define MD_TESTS_ART_WALL_H

#include "art/atlas.h"

typedef struct {
    md_atlas atlas;
    md_errors notes;
    md_texel *texels; /* of the full size */
    uint64_t digest;  /* of every piece, whatever their order */
    uint32_t pieces;
} wall;

void wall_open(wall *w, const md_defs *defs, const char *cache);
/* Asks for every pose of a rig. */
void wall_show(wall *w, md_ref rig);
/* The texel of a sprite at a place in world units from its rig's origin. */
md_texel wall_texel(const wall *w, const md_sprite *sprite, float x, float y);
void wall_close(wall *w);

#endif
