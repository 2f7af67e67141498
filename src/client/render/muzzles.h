/* The flash at the end of a gun, which follows the gun while it lasts. */
#ifndef MD_CLIENT_RENDER_MUZZLES_H
#define MD_CLIENT_RENDER_MUZZLES_H

#include "client/render/particles.h"

/* From the body's centre to the end of its gun. */
md_vec md_muzzle_offset(const md_defs *defs, const md_body_view *body);
/* `age` runs from 0 to 1. */
void md_muzzle_show(const md_particle *flash, md_frame *frame, float age);

#endif
