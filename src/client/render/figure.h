/* How one body stands in one frame: its pose, and where its legs, torso and gun are. */
#ifndef MD_CLIENT_RENDER_FIGURE_H
#define MD_CLIENT_RENDER_FIGURE_H

#include "art/appearance.h"
#include "client/render/frame.h"

#define MD_FLYING_HEIGHT 12.0f /* from which a body is drawn over the walkers */

typedef struct {
    md_appearance appearance;
    const md_sprite_set *set;
    md_vec at;    /* its place on the ground */
    float height; /* above it */
    uint32_t pose;
    /* White and without shadow. Where it has no legs of their own or no gun, these are clear. */
    md_quad legs, gun, torso;
    md_vec muzzle, aim; /* where its shots seem to leave it, and which way */
} md_body_figure;

/* `windup` is how far it is through the warning of a blow, or 0. Legs and torso turn as the frames'
 * time passes, so asking twice in a frame gives the same. */
md_body_figure md_figure_of(const md_frame *frame, const md_body_view *body, float windup);

/* From 0 to 1, and the same all its life: keeps a crowd from marching in step. */
static inline float md_phase_of(md_body_id id)
{
    return (float)(id * 0x9e3779b1u >> 8) / 16777216.0f;
}

/* How much lighter or darker than its kind a creature is, which parts it from its neighbours. */
static inline float md_shade_of(md_body_id id)
{
    return md_is_player(id) ? 1.0f : 0.8f + 0.3f * md_phase_of(id * 0x85ebca6bu >> 7);
}

/* Whitens a sprite that has just been hit, as far as the options let it. */
void md_quad_flash(md_quad *sprite, const md_frame *frame, float flash);
/* A player's colour as it is laid over their livery: deeper, for the light bleaches it. */
md_rgb md_livery_colour(const md_frame *frame, md_body_id player);
/* The livery that goes over the quad of a pose; clear if there is none. */
md_quad md_livery_over(const md_sprite_set *set, uint32_t pose, md_quad body, md_rgb colour);

#endif
