/* The newly dead. Each is thrown by the blow that killed it, plays its death, loses its colour, and
 * then sinks into the faint corpse that has been stamped under it, so that ground with a thousand
 * dead on it is still quiet. */
#ifndef MD_CLIENT_RENDER_FALLEN_H
#define MD_CLIENT_RENDER_FALLEN_H

#include "client/render/frame.h"

#define MD_MAX_FALLEN 128

typedef struct {
    const md_sprite_set *set; /* null in an empty place */
    md_body_id id;
    uint32_t pose;      /* its last */
    md_vec rest, slide; /* where it comes to lie, and the way there from where it died */
    md_vec heading;     /* as it died */
    float spin;         /* radians that it turns as it falls */
    float scale, shadow, height;
    md_rgb tint;
    float died;
} md_corpse;

/* Starts as {0}. When it is full, the oldest gives way. */
typedef struct {
    md_corpse items[MD_MAX_FALLEN];
    uint32_t next;
    md_corpse players[MD_MAX_PLAYERS]; /* they stay until they get up */
} md_fallen;

/* Starts the death that an event tells of, and gives the corpse as it will lie, `slide` further on.
 * False if the body leaves none. */
bool md_fallen_add(md_fallen *fallen, const md_defs *defs, const md_atlas *atlas,
                   const md_event *death, md_vec slide, float now, md_quad *at_rest);
/* Lays out the players who died before the watching began. */
void md_fallen_begin(md_fallen *fallen, const md_world *world, const md_atlas *atlas);
/* Takes away the creatures whose death was a wrong guess. */
void md_fallen_forget_living(md_fallen *fallen, const md_world *world);
void md_fallen_show(const md_fallen *fallen, md_frame *frame);

#endif
