/* What a player's statuses add to the picture, beyond their own body. */
#ifndef MD_CLIENT_RENDER_EXTRAS_H
#define MD_CLIENT_RENDER_EXTRAS_H

#include "sim/view.h"

/* The look of the first status that gives a living player that extra, or null. */
const md_status_look *md_extra_of(const md_world *world, md_body_id player, md_extra extra);

#endif
