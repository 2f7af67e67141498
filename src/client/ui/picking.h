/* What lies under a pointer or an aim. */
#ifndef MD_CLIENT_UI_PICKING_H
#define MD_CLIENT_UI_PICKING_H

#include "sim/view.h"

/* The body whose edge is nearest to a place, if that is on it or near it; else 0. */
md_body_id md_body_near(const md_world *world, md_vec place);
/* The same, of those that are not players. */
md_body_id md_creature_near(const md_world *world, md_vec place);

#endif
