/* Every sprite of a set of definitions, packed into one pair of images. */
#ifndef MD_ART_ATLAS_H
#define MD_ART_ATLAS_H

#include "art/sheets.h"
#include "art/stand_ins.h"
#include "core/errors.h"
#include "defs/defs.h"

#define MD_ATLAS_MIP_LEVELS 3 /* below the full size, at which sprites still do not touch */

typedef struct {
    md_vec low, high; /* in world units from the rig's origin */
    md_vec from, to;  /* texture coordinates */
} md_sprite;

/* The sprites of one rig. */
typedef struct {
    const md_sprite *items;
    uint32_t frames, corpses, variants;
} md_sprite_set;

typedef struct {
    uint32_t width, height;
    uint8_t *albedo, *surface; /* four bytes a texel, as in md_texel */
    md_sprite_set *sets;       /* the stand-ins, then the rigs from row 1 */
    md_sprite *sprites;
} md_atlas;

/* Neither side will be longer than `longest_side`. False, with an entry in `errors`, on failure. */
bool md_atlas_make(md_atlas *atlas, const md_defs *defs, const md_bake_options *options,
                   uint32_t longest_side, md_errors *errors);
/* Frees the images, once they have been uploaded, and keeps the sprites. */
void md_atlas_drop_images(md_atlas *atlas);
void md_atlas_free(md_atlas *atlas);

static inline const md_sprite_set *md_atlas_set(const md_atlas *atlas, md_ref rig,
                                                md_stand_in otherwise)
{
    return &atlas->sets[rig ? MD_STAND_IN_COUNT - 1u + rig : otherwise];
}

/* The dead poses follow the frames. Any `variant` is good: it wraps. */
static inline const md_sprite *md_sprite_of(const md_sprite_set *set, uint32_t pose,
                                            uint32_t variant)
{
    return &set->items[pose * set->variants + variant % set->variants];
}

#endif
