/* What wounds and deaths leave. */
#ifndef MD_CLIENT_RENDER_GORE_H
#define MD_CLIENT_RENDER_GORE_H

#include "client/render/aftermath.h"

/* Notes whether a wound is one that tears its victim apart, should it kill in this tick. */
void md_gore_weigh(md_aftermath *after, const md_event *hurt);
void md_gore_wound(md_aftermath *after, const md_world *world, const md_event *hurt);
/* A death has two parts: what flies, and what stays. Each stands for `crowd` deaths round it. */
void md_gore_burst(md_aftermath *after, const md_world *world, const md_event *death, float crowd);
void md_gore_remains(md_aftermath *after, const md_event *death, float crowd);

#endif
