#include "client/render/frame_effects.h"

#define LEAST_LIGHT_PIXELS 20.0f /* of its radius */
#define FLICKER 27.0f            /* changes in a second */
#define PLAIN_DANGER 0xffe81c    /* far from the players' blue for those who miss red or green */

void md_frame_add_glimmer(md_frame *frame, md_vec at, md_rgb colour, float radius)
{
    if (frame->layers[MD_LAYER_LIGHTS].count < MD_MAX_EFFECT_LIGHTS &&
        radius * frame->zoom >= LEAST_LIGHT_PIXELS)
        md_frame_add_light(frame, at, colour, radius);
}

void md_frame_add_flash(md_frame *frame, md_vec at, md_rgb colour, float radius)
{
    /* Lights are compressed as they add up, so a bright one must lose more than its share. */
    float share = md_square(frame->options.flashes);
    if (share > 0.0f)
        md_frame_add_glimmer(frame, at, md_rgb_scale(colour, share), radius);
}

uint32_t md_frame_flicker(const md_frame *frame)
{
    return (uint32_t)md_to_int(frame->now * FLICKER * frame->options.flashes);
}

md_rgb md_frame_danger(const md_frame *frame, md_colour usual)
{
    return md_rgb_of(frame->options.colour_blind ? PLAIN_DANGER : usual);
}

const md_projectile_look *md_look_of_shot(const md_defs *defs, md_ref projectile, md_cause cause)
{
    const md_weapon_def *gun = &defs->weapons[cause.kind == MD_KIND_WEAPON ? cause.ref : 0];
    return gun->projectile == projectile && gun->look.shot.shape != MD_SHOT_PLAIN
               ? &gun->look.shot
               : &defs->projectiles[projectile].look;
}
