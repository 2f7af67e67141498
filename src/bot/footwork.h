/* Where to walk: the bot imagines a second's walk in each of several ways, and takes the best. */
#ifndef MD_BOT_FOOTWORK_H
#define MD_BOT_FOOTWORK_H

#include "bot/errands.h"

typedef struct {
    const md_situation *now;
    const md_glimpse *known;
    const md_chart *chart;
    const md_errand *errand;
    md_vec way;    /* the present one: a unit vector, or zero */
    bool in_arena; /* it has nowhere to get to, and keeps to the open middle */
} md_walker;

/* A unit vector, or zero to stand still. */
md_vec md_footwork(const md_walker *walker);

#endif
