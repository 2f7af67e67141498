/* Bakes one pose of a rig into pictures. The same rig gives the same bytes everywhere. */
#ifndef MD_ART_BAKE_H
#define MD_ART_BAKE_H

#include "art/image.h"
#include "art/solid.h"

/* Raise it with any change to what a rig bakes into: it is part of the cache's key. */
#define MD_BAKER_VERSION 3

/* A pose that is ready to bake. Its frame is known at once, so that an atlas can be laid out long
 * before it is filled. */
typedef struct {
    const md_rig_def *rig;
    bool dead, coarse;
    md_image_frame frame;
    uint32_t count;
    md_solid solids[MD_MAX_SOLIDS];
} md_model;

uint32_t md_rig_variant_count(const md_rig_def *rig);
bool md_rig_has_livery(const md_rig_def *rig);
/* The colour that covers most of it from above, roughly. */
md_colour md_rig_colour(const md_rig_def *rig);

/* A pose has an image for each variant. If the rig has a livery, one of that alone follows, in
 * grey. */
static inline uint32_t md_rig_image_count(const md_rig_def *rig)
{
    return md_rig_variant_count(rig) + md_rig_has_livery(rig);
}

/* The rig has at most MD_MAX_SOLIDS solids. */
void md_model_pose(md_model *model, const md_rig_def *rig, md_pose pose);
/* Gives a posed model half as many texels each way. */
void md_model_coarsen(md_model *model);
/* A digest of all that its images depend on. */
uint64_t md_model_key(const md_model *model);
/* Writes its images one after another. False if out of memory. */
bool md_model_bake(const md_model *model, md_texel *texels);

#endif
