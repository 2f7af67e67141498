/* What is stamped into the ground for good: blood, corpses, scorches, casings and scatter. */
#ifndef MD_CLIENT_RENDER_MARKS_H
#define MD_CLIENT_RENDER_MARKS_H

#include "client/render/quads.h"
#include "core/random.h"

/* Where a mark's `extra` holds its wetness, from 0 to 1 (mark.frag). */
#define MD_MARK_WETNESS 1

/* `blood` is its colour when fresh. Droplets are thrown toward `way`. */
md_quad md_mark_pool(md_rng *rng, md_vec at, md_vec way, float radius, md_colour blood);
md_quad md_mark_spatter(md_rng *rng, md_vec at, md_vec way, float reach, md_colour blood);
md_quad md_mark_smear(md_rng *rng, md_vec at, md_vec way, float reach, md_colour blood);
md_quad md_mark_corpse(md_quad sprite);
md_quad md_mark_piece(md_quad sprite);
md_quad md_mark_scorch(md_rng *rng, md_vec at, float radius, md_colour colour);
md_quad md_mark_stain(md_rng *rng, md_vec at, float radius, md_colour colour);
md_quad md_mark_casing(md_vec at, md_vec axis, float half_length, md_rgb colour);
/* A thing that lies on the ground. The second adds one, and its shadow. */
md_quad md_mark_thing(const md_sprite *sprite, md_vec at, md_vec axis, float scale,
                      float brightness);
void md_marks_add_thing(md_quads *marks, const md_sprite *sprite, md_vec at, md_vec axis,
                        float scale, float brightness);

md_vec md_any_direction(md_rng *rng);

#endif
