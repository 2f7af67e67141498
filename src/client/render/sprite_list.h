/* Builds a frame's list of bodies just as the scene does, but with no OpenGL and no baking, so that
 * the cost of it can be measured. */
#ifndef MD_CLIENT_RENDER_SPRITE_LIST_H
#define MD_CLIENT_RENDER_SPRITE_LIST_H

#include "core/errors.h"
#include "sim/view.h"

typedef struct md_sprite_list md_sprite_list;

typedef struct {
    uint32_t sprites, specks;
} md_sprite_counts;

/* The world must outlive it. Null, with an entry in `errors`, on failure. */
md_sprite_list *md_sprite_list_create(const md_world *world, md_errors *errors);
/* Accepts null. */
void md_sprite_list_destroy(md_sprite_list *list);

/* For a view of `size` pixels, with `zoom` of them to a unit. */
md_sprite_counts md_sprite_list_build(md_sprite_list *list, md_vec centre, md_vec size, float zoom);

#endif
