/* Looks straight down at a posed rig. */
#ifndef MD_ART_TRACE_H
#define MD_ART_TRACE_H

#include "art/solid.h"

typedef struct {
    const md_rig_material *material; /* null where there is nothing */
    md_vec3 normal;                  /* with the material's bumps */
    float upness;                    /* the z of the normal without them */
    float height;
    uint32_t group; /* of the solid that it is on */
    float pattern;  /* the share of the material's second colour */
} md_surface;

/* Fills `count` surfaces, at `first` and then `step` apart along x. */
void md_trace_row(const md_solid *solids, uint32_t solid_count, md_vec first, float step,
                  md_surface *surfaces, uint32_t count);

#endif
