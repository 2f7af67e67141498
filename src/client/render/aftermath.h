/* What the world's events leave behind: particles, marks on the ground and a shaking camera.
 *
 * All of it is bounded, whatever happens in the world. Nothing flies far out of view. Of more
 * events of one kind than a tick can show, an even sample is shown, each larger. Particles are paid
 * from an allowance that refills slowly, so a long slaughter gets coarser and not slower. */
#ifndef MD_CLIENT_RENDER_AFTERMATH_H
#define MD_CLIENT_RENDER_AFTERMATH_H

#include "client/render/fallen.h"
#include "client/render/ground.h"
#include "client/render/particles.h"
#include "client/render/pieces.h"
#include "client/render/shake.h"
#include "client/tidings.h"
#include "core/random.h"

#define MD_PARTICLE_ALLOWANCE 1600 /* the most that one tick can let off, beside muzzle flashes */
#define MD_PARTICLE_INCOME 70      /* what each tick adds to the allowance */
#define MD_MARKS_PER_TICK 384
#define MD_SOAKED_PLACES 4096
#define MD_TORN_PLACES 256
#define MD_MAX_HELD_MARKS 2048

/* It waits to hear whether the event that made it really happened. */
typedef struct {
    md_quad mark;
    md_serial origin;
} md_held_mark;

typedef struct {
    const md_defs *defs;
    const md_atlas *atlas;
    const md_scene_options *options;
    md_ground *ground;
    /* What was last drawn. While `zoom` is 0, everything counts as near and in view. */
    md_area view;
    float zoom;

    md_particles particles;
    md_pieces pieces;
    md_fallen fallen;
    md_shake shake;
    md_rng rng;
    float before, now; /* the world's time at each end of the last tick */
    float allowance;
    uint32_t marks;                  /* made in this tick */
    float soaked[MD_SOAKED_PLACES];  /* by a hash of the place: until when it takes no more blood */
    md_body_id torn[MD_TORN_PLACES]; /* by slot: who took a blow in this tick that leaves gibs */

    bool tentative;   /* as the last tidings were */
    md_serial origin; /* of the event that is being taken in */
    md_held_mark held[MD_MAX_HELD_MARKS];
    uint32_t held_count;
} md_aftermath;

/* Takes in what is there before any tick. The four pointers must be set, and the rest zero. */
void md_aftermath_begin(md_aftermath *aftermath, const md_world *world);
/* Takes in one tick. */
void md_aftermath_observe(md_aftermath *aftermath, const md_world *world,
                          const md_tidings *tidings);
/* Adds what is in the air to the frame, and notes the frame's view for the ticks to come. */
void md_aftermath_show(md_aftermath *aftermath, md_frame *frame);

#endif
