/* Turns projectiles into streaks, bolts, flames and orbs. */
#include "client/render/frame.h"

#define BARREL 26.0f /* a shot starts inside its gun, where its tail is not shown */
#define ENEMY_PINK 0xff38b8
#define TUMBLE 9.0f   /* radians that a thrown thing turns in its flight */
#define FLICKER 30.0f /* changes of an arc in a second */

/* A shape that stretches back from just ahead of the shot. */
static md_quad tail_of(md_shape shape, uint32_t choice, const md_shot_view *shot, float length,
                       float width, md_finish finish)
{
    float nose = 0.5f * width;
    float flown = md_max(md_distance(shot->position, shot->origin) - BARREL, 0.0f);
    md_quad quad =
        md_quad_of_shape(shape, choice, shot->position, shot->direction, (md_vec){nose, width});
    quad.low.x = -md_min(length, flown + nose);
    return md_quad_finished(quad, finish);
}

static void add_orb(md_frame *frame, const md_shot_view *shot, const md_projectile_def *def)
{
    bool plain = def->look.shape == MD_SHOT_PLAIN;
    md_rgb colour = md_rgb_of(plain ? ENEMY_PINK : def->look.colour);
    float radius = md_max(plain ? 10.0f : 0.5f * def->look.width, def->radius);
    md_finish tail = {.colour = md_rgb_scale(colour, plain ? 2.0f : def->look.brightness)};
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 tail_of(MD_SHAPE_BOLT, 0, shot, plain ? 4.6f * radius : def->look.length,
                         1.5f * radius, tail));
    md_frame_add(
        frame, MD_LAYER_EFFECTS,
        md_quad_round(MD_SHAPE_GLOW, shot->position, 2.8f * radius, (md_finish){.colour = colour}));
    md_frame_add(frame, MD_LAYER_THREATS,
                 md_quad_round(MD_SHAPE_ORB, shot->position, radius / MD_SHAPE_RIM,
                               (md_finish){md_rgb_scale(colour, 1.3f), .opacity = 1, .white = 2}));
}

static void add_flame(md_frame *frame, const md_shot_view *shot, const md_projectile_def *def)
{
    float age = md_min(shot->age / def->seconds, 1.0f);
    if (md_distance(shot->position, shot->origin) < BARREL)
        return;
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_fire(shot->serial, shot->position,
                              md_direction((float)(shot->serial % 64) + 3.0f * age),
                              def->look.width * (0.18f + 0.62f * md_sqrt(age)), 1.45f - 1.1f * age,
                              0.9f * md_smoothstep(1.0f, 0.65f, age)));
}

static void add_rocket(md_frame *frame, const md_shot_view *shot, const md_projectile_look *look,
                       md_rgb light)
{
    md_shot_view exhaust = *shot;
    exhaust.position = md_sub(shot->position, md_scale(shot->direction, look->width));
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 tail_of(MD_SHAPE_BOLT, 0, &exhaust, look->length, 1.2f * look->width,
                         (md_finish){.colour = light, .white = 3.0f}));
    md_quad hull = md_quad_of_shape(MD_SHAPE_DROP, 0, shot->position, shot->direction,
                                    (md_vec){1.4f * look->width, 0.5f * look->width});
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_finished(hull, (md_finish){{0.5f, 0.55f, 0.6f}, .opacity = 1.0f}));
}

/* Its shadow keeps to its true place. */
static void add_thrown(md_frame *frame, const md_shot_view *shot, const md_projectile_def *def)
{
    float along =
        md_clamp((shot->age - MD_TICK_SECONDS * (1.0f - frame->alpha)) / def->seconds, 0.0f, 1.0f);
    float rise = 4.0f * along * (1.0f - along), height = rise * def->look.length;
    md_vec at = md_sub(shot->position, md_scale((md_vec){0.375f, 0.5f}, height));
    md_quad sprite =
        md_quad_fitted(md_atlas_set(frame->atlas, def->look.rig, MD_STAND_IN_BODY)->items, at,
                       md_rotate(shot->direction, md_direction(TUMBLE * along)),
                       def->look.width * (1.0f + 0.6f * rise));
    sprite.shadow = 2.0f + 0.5f * height;
    md_frame_add(frame, MD_LAYER_FLYERS, sprite);
}

static void add_blaze(md_frame *frame, const md_shot_view *shot, const md_projectile_def *def)
{
    float left = md_smoothstep(def->seconds, 0.7f * def->seconds, shot->age);
    md_frame_add_aura(frame, MD_AURA_FLAMES, md_rgb_of(def->look.colour),
                      (md_wearer){shot->serial, shot->position,
                                  0.5f * def->look.width * md_mix(0.3f, 1.0f, left)});
}

void md_frame_add_shot(md_frame *frame, const md_shot_view *shot)
{
    const md_projectile_def *def = &frame->defs->projectiles[shot->projectile];
    const md_projectile_look *look = &def->look;
    md_rgb light = md_rgb_scale(md_rgb_of(look->colour), look->brightness);
    md_finish bright = {.colour = light, .white = md_min(1.5f * look->brightness, 3.5f)};
    md_shot_shape plain = shot->from_player ? MD_SHOT_TRACER : MD_SHOT_ORB;
    switch (look->shape == MD_SHOT_PLAIN ? plain : look->shape) {
    case MD_SHOT_TRACER:
        /* Never shorter than a tick's flight, or a fast one would be a row of dashes. */
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     tail_of(MD_SHAPE_STREAK, 0, shot, md_max(look->length, md_length(shot->step)),
                             look->width, bright));
        break;
    case MD_SHOT_PLASMA:
        bright.opacity = 0.6f;
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     tail_of(MD_SHAPE_BOLT, 0, shot, look->length, look->width, bright));
        break;
    case MD_SHOT_ARC:
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     tail_of(MD_SHAPE_ARC, shot->serial + (uint32_t)md_to_int(frame->now * FLICKER),
                             shot, look->length, look->width, bright));
        break;
    case MD_SHOT_FLAME:
        add_flame(frame, shot, def);
        break;
    case MD_SHOT_ROCKET:
        add_rocket(frame, shot, look, light);
        break;
    case MD_SHOT_ORB:
        add_orb(frame, shot, def);
        break;
    case MD_SHOT_THROWN:
        add_thrown(frame, shot, def);
        break;
    case MD_SHOT_BLAZE:
        add_blaze(frame, shot, def);
        break;
    case MD_SHOT_WARNING:
        md_frame_add_warning(frame, shot->position, 0.5f * look->width,
                             md_min(shot->age / def->seconds, 1.0f), md_rgb_of(look->colour));
        break;
    default:
        break;
    }
    md_frame_add_light(frame, shot->position, md_light_colour(&look->light), look->light.radius);
}

void md_frame_add_shots(md_frame *frame)
{
    for (uint32_t row = 0; row < md_view_shot_count(frame->world); row++) {
        md_shot_view shot = md_view_shot(frame->world, row);
        shot.position = md_frame_place(frame, shot.position, shot.step);
        md_frame_add_shot(frame, &shot);
    }
}
