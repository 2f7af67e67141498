/* What the picture remembers of each body in order to animate it. It is learnt from events, and the
 * simulation never sees it. */
#ifndef MD_CLIENT_RENDER_MOTIONS_H
#define MD_CLIENT_RENDER_MOTIONS_H

#include "sim/view.h"

typedef struct {
    md_body_id id;
    float flinched, shoved, struck, fired, stepped, seen; /* when it last was or did */
    md_vec shove; /* how far the last blow throws its picture */
    float recoil; /* and the last shot its gun */
    float gait;
    uint32_t children;
    md_vec legs, torso; /* the ways that they point, as last seen */
} md_motion;

/* As much of a body's colouring as a far crowd shows. It is small, to stay in the cache. */
typedef struct {
    uint32_t tint; /* 0xRRGGBBAA */
    md_ref status; /* the latest that tints it, or 0 */
} md_glance;

/* Starts as {0}. Both tables are indexed by slot. */
typedef struct {
    md_motion *motions;
    md_glance *glances;
    uint32_t slots; /* 0 if out of memory, and then no body is shown */
} md_motions;

/* Forgets everything, and takes in the bodies that are there. */
void md_motions_reset(md_motions *motions, const md_world *world);
/* Takes in one tick, which began at `now`. */
void md_motions_observe(md_motions *motions, const md_world *world, float now);
void md_motions_free(md_motions *motions);

/* That of a body whose slot is below `slots`. */
md_motion *md_motion_of(const md_motions *motions, md_body_id id);

#endif
