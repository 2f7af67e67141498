/* What the picture remembers of each body in order to animate it. It is learnt from events, and the
 * simulation never sees it. */
#ifndef MD_CLIENT_RENDER_MOTIONS_H
#define MD_CLIENT_RENDER_MOTIONS_H

#include "client/tidings.h"

typedef struct {
    md_body_id id;
    float flinched, shoved, struck, fired, stepped, seen; /* when it last was or did */
    md_vec shove; /* how far the last blow throws its picture */
    float recoil; /* and the last shot its gun */
    float gait;
    uint32_t children;
    md_vec legs, torso; /* the ways that they point, as last seen */
    /* Only while the world may be corrected. */
    md_vec place, slip; /* where it was at tick `placed`, and how far off its picture still is */
    uint32_t placed;
} md_motion;

/* As much of a body's colouring as a great crowd shows. */
typedef struct {
    uint32_t tint; /* 0xRRGGBBAA */
    md_ref status; /* one that tints it, or 0 */
} md_glance;

/* Starts as {0}. The tables are indexed by slot. */
typedef struct {
    md_motion *motions;
    /* These two are a cache that crowd.c fills. A dab is a body's colour from afar, under a byte
     * that tells whose it is; 0 drops both entries. Dabs are all that a far crowd reads at random,
     * so they are kept small and apart. */
    uint32_t *dabs;
    md_glance *glances;
    uint32_t slots; /* 0 if out of memory, and then no body is shown */
    uint32_t tick;  /* the last that was taken in, if it may be corrected; else 0 */
} md_motions;

/* Forgets everything, and makes room for that world's bodies. */
void md_motions_reset(md_motions *motions, const md_world *world);
/* Takes in one tick, which began at `now`. */
void md_motions_observe(md_motions *motions, const md_world *world, const md_tidings *tidings,
                        float now);
void md_motions_free(md_motions *motions);

/* That of a body whose slot is below `slots`. */
md_motion *md_motion_of(const md_motions *motions, md_body_id id);
/* Where to draw a body, `alpha` of the way through the last tick. One that a correction has moved
 * glides to its true place. */
md_vec md_motions_place(const md_motions *motions, const md_body_view *body, float alpha);

#endif
