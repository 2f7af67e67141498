/* What the world's events leave behind: particles, marks on the ground and a shaking camera. */
#ifndef MD_CLIENT_RENDER_AFTERMATH_H
#define MD_CLIENT_RENDER_AFTERMATH_H

#include "client/render/fallen.h"
#include "client/render/ground.h"
#include "client/render/particles.h"

typedef struct {
    const md_defs *defs;
    const md_atlas *atlas;
    md_ground *ground;
    md_particles particles;
    md_fallen fallen;
    md_rng rng;
    float before, now; /* the world's time at each end of the last tick */
    float shake;       /* world units */
} md_aftermath;

/* Takes in what is there before any tick. The three pointers must be set, and the rest zero. */
void md_aftermath_begin(md_aftermath *aftermath, const md_world *world);
/* Takes in one tick. */
void md_aftermath_observe(md_aftermath *aftermath, const md_world *world);

#endif
