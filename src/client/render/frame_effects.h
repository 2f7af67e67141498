/* What shots, auras, pickups and particles share as they are added to a frame. */
#ifndef MD_CLIENT_RENDER_FRAME_EFFECTS_H
#define MD_CLIENT_RENDER_FRAME_EFFECTS_H

#include "client/render/frame.h"

#define MD_MAX_EFFECT_LIGHTS 64 /* effects add no light to a frame that has so many */

/* A light that the picture can do without. A flash is one that the player can turn down. */
void md_frame_add_glimmer(md_frame *frame, md_vec at, md_rgb colour, float radius);
void md_frame_add_flash(md_frame *frame, md_vec at, md_rgb colour, float radius);
/* Counts the changes of whatever flickers. It stands still with flashes off. */
uint32_t md_frame_flicker(const md_frame *frame);
/* The colour of something that will hurt a player, in the palette that they have chosen. */
md_rgb md_frame_danger(const md_frame *frame, md_colour usual);

/* The length, or as much more as it takes to cover `pixels` when the view is far out. */
static inline float md_frame_at_least(const md_frame *frame, float length, float pixels)
{
    return md_max(length, pixels / frame->zoom);
}

/* The look of a projectile from that cause: its gun's, if the gun has one for it. */
const md_projectile_look *md_look_of_shot(const md_defs *defs, md_ref projectile, md_cause cause);
/* A tracer or helix, with its tip at `shot->position` and no tail behind `shot->origin`. */
void md_frame_add_streak(md_frame *frame, const md_projectile_look *look, const md_shot_view *shot);

#endif
