/* Every sprite of a set of definitions, laid out in one pair of images. The layout is made at once;
 * the texels follow from the bakery, at the latest when a sprite is asked for. So a picture never
 * depends on how far the baking has come. */
#ifndef MD_ART_ATLAS_H
#define MD_ART_ATLAS_H

#include "art/bakery.h"
#include "art/paint.h"
#include "art/stand_ins.h"

typedef struct {
    md_vec low, high; /* in world units from the rig's origin */
    md_vec from, to;  /* texture coordinates */
    md_vec grip;      /* where this pose holds a gun */
} md_sprite;

/* The sprites of one rig. */
typedef struct {
    const md_rig_def *rig;
    md_reels reels; /* no poses if its sheet could not be used */
    uint32_t variants, images;
    md_colour colour; /* what it looks like from far away */
    md_drawing drawing;
    md_bakery *bakery;
    const md_bake_order *orders; /* for each pose */
    const md_sprite *items;      /* for each image of each pose */
} md_sprite_set;

typedef struct {
    const md_defs *defs;
    bool coarse;
    uint32_t width, height;
    md_sprite_set *sets; /* the stand-ins, then the rigs from row 1 */
    uint32_t set_count, order_count;
    md_bake_order *orders;
    md_sprite *sprites;
    md_bakery *bakery;
} md_atlas;

/* Neither side will be longer than `longest_side`. False, with an entry in `errors`, on failure; a
 * bad image only adds a warning. `defs` must outlive it. */
bool md_atlas_make(md_atlas *atlas, const md_defs *defs, const md_bake_options *options,
                   uint32_t longest_side, md_errors *errors);
/* The same, to follow `old`, which may be {0} and is not needed afterwards. The poses that `old`
 * has of rigs that have not changed count as delivered: the caller brings their texels over. */
bool md_atlas_remake(md_atlas *atlas, const md_atlas *old, const md_defs *defs,
                     const md_bake_options *options, uint32_t longest_side, md_errors *errors);
void md_atlas_free(md_atlas *atlas);

/* Its first sprite, which is its picture, can be used at once; take others by md_sprite_of(). */
static inline const md_sprite_set *md_atlas_set(const md_atlas *atlas, md_ref rig,
                                                md_stand_in otherwise)
{
    const md_sprite_set *own = &atlas->sets[MD_STAND_IN_COUNT - 1u + rig];
    const md_sprite_set *set = rig && own->reels.poses > 0 ? own : &atlas->sets[otherwise];
    if (!set->orders[0].delivered)
        md_bakery_hurry(set->bakery, &set->orders[0]);
    return set;
}

/* Any `variant` is good: it wraps. */
static inline const md_sprite *md_sprite_of(const md_sprite_set *set, uint32_t pose,
                                            uint32_t variant)
{
    if (!set->orders[pose].delivered)
        md_bakery_hurry(set->bakery, &set->orders[pose]);
    return &set->items[pose * set->images + variant % set->variants];
}

/* What lies over a pose to give it a player's colour; null if the rig has no livery. */
static inline const md_sprite *md_livery_of(const md_sprite_set *set, uint32_t pose)
{
    return set->images > set->variants ? md_sprite_of(set, pose, 0) + set->variants : NULL;
}

#endif
