/* A rig in one pose, as plain solids with a signed distance each. Lengths are the rig's own. */
#ifndef MD_ART_SOLID_H
#define MD_ART_SOLID_H

#include "art/paint.h"
#include "defs/looks.h"

#define MD_CORPSE_POSES 3

typedef struct {
    const md_rig_part *part;
    md_part_shape shape;
    uint32_t group; /* the links of one limb share it, and do not melt into each other */
    md_vec3 points[3];
    float radii[3];
    md_vec3 half;
    md_vec unturn;  /* undoes its yaw */
    md_vec3 offset; /* from its place at rest, so that its skin can move with it */
    md_vec3 low, high;
} md_solid;

/* The walk cycle's frames come first among a rig's poses, and then any dead ones. */
uint32_t md_rig_pose_count(const md_rig_def *rig);
/* Writes md_rig_solid_count() solids. */
void md_rig_pose(const md_rig_def *rig, uint32_t pose, md_solid *solids);

float md_solid_distance(const md_solid *solid, md_vec3 at);

#endif
