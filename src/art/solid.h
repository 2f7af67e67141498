/* A rig in one pose, as plain solids with a signed distance each. Lengths are the rig's own. */
#ifndef MD_ART_SOLID_H
#define MD_ART_SOLID_H

#include "art/paint.h"
#include "art/reels.h"

typedef struct {
    const md_rig_part *part;
    md_part_shape shape;
    uint32_t group; /* the links of one limb share it, and do not melt into each other */
    md_vec3 points[3];
    float radii[3];
    md_vec3 half;
    float hole;
    md_vec3 axes[3];   /* where its own x, y and z point */
    md_vec3 offset;    /* from its place at rest, so that its skin can move with it */
    md_vec3 low, high; /* round it and all that it can melt into */
} md_solid;

/* Writes at most md_rig_solid_count() solids, and returns how many. */
uint32_t md_rig_pose(const md_rig_def *rig, md_pose pose, md_solid *solids);
/* Where its gun is held in that pose, in world units. */
md_vec md_rig_grip(const md_rig_def *rig, md_pose pose);

/* Sets `low` and `high` from the rest. */
void md_solid_bound(md_solid *solid);
float md_solid_distance(const md_solid *solid, md_vec3 at);
/* False only if a vertical line through `at` passes it by more than its blend. */
bool md_solid_lies_under(const md_solid *solid, md_vec at);

#endif
