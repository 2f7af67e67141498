/* Lets off particles and stamps marks, within the bounds that aftermath.h describes. */
#ifndef MD_CLIENT_RENDER_BURSTS_H
#define MD_CLIENT_RENDER_BURSTS_H

#include "client/render/aftermath.h"

typedef struct {
    md_vec at, way; /* `way` is a unit vector */
    float radius;
} md_burst;

/* Whether anything within `reach` of the place could be seen soon. */
bool md_is_watched(const md_aftermath *after, md_vec at, float reach);
/* The event's direction, or any if it has none. */
md_vec md_way_of(md_aftermath *after, const md_event *event);

/* Takes one particle from the allowance, if any is left. */
void md_burst_particle(md_aftermath *after, md_particle particle);
void md_burst_layer(md_aftermath *after, const md_effect_layer *layer, md_burst burst);
/* With its light, scorch and shake. A radius of 0 is the effect's own, and effect 0 is nothing. */
void md_burst_effect(md_aftermath *after, const md_world *world, md_ref ref, md_burst burst);
void md_burst_sparks(md_aftermath *after, md_vec at, md_vec way, md_colour colour);

/* Stamps it now or, if its event is a guess, once that is confirmed. */
void md_stamp_mark(md_aftermath *after, md_quad mark);
/* The same, if the tick has room for another. */
void md_leave_mark(md_aftermath *after, md_quad mark);

#endif
