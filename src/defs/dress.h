/* Looks, sounds, names and texts for definitions that came without any: from a replay or a host. */
#ifndef MD_DEFS_DRESS_H
#define MD_DEFS_DRESS_H

#include "defs/defs.h"

/* Replaces all the presentation of `defs` with that of `wardrobe`, matched by kind and id. What the
 * wardrobe lacks is named from its id, and looks and sounds like whatever there plays most like it.
 *
 * No gameplay value or reference changes, and it cannot fail. Dress before making a world, which
 * keeps each creature's tint. `defs` then borrows from `wardrobe` until it is dressed again. */
void md_defs_dress(md_defs *defs, const md_defs *wardrobe);

/* How many of the definitions that can be seen or named `wardrobe` lacks. */
uint32_t md_defs_stand_ins(const md_defs *defs, const md_defs *wardrobe);

#endif
