/* The newly dead. Each slides to rest, loses its colour, and then sinks into the faint corpse that
 * has been stamped under it, so that ground with a thousand dead on it is still quiet. */
#ifndef MD_CLIENT_RENDER_FALLEN_H
#define MD_CLIENT_RENDER_FALLEN_H

#include "client/render/frame.h"

#define MD_MAX_FALLEN 128

typedef struct {
    md_quad sprite; /* at rest */
    md_vec slide;   /* from where it died to there */
    float died;
} md_corpse;

/* Starts as {0}. When it is full, the oldest gives way. */
typedef struct {
    md_corpse items[MD_MAX_FALLEN];
    uint32_t next;
} md_fallen;

void md_fallen_add(md_fallen *fallen, const md_corpse *corpse);
void md_fallen_show(const md_fallen *fallen, md_frame *frame);

#endif
