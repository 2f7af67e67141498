/* Where to walk: the bot imagines a second's walk in each of several ways, and takes the best. */
#ifndef MD_BOT_FOOTWORK_H
#define MD_BOT_FOOTWORK_H

#include "bot/glimpse.h"

typedef struct {
    md_vec position;
    md_vec way; /* the present one: a unit vector, or zero */
    float radius, speed;
    md_vec world_size;
    float glimpse_age; /* seconds */
} md_walker;

/* A unit vector, or zero to stand still. */
md_vec md_footwork(const md_walker *walker, const md_glimpse *glimpse);

#endif
