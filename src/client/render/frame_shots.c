/* Turns projectiles into streaks, bolts, flames and orbs. */
#include "client/render/frame_effects.h"

#define BARREL 26.0f /* a shot starts inside its gun, where its tail is not shown */
#define ENEMY_PINK 0xff38b8
#define TUMBLE 9.0f     /* radians that a thrown thing turns in its flight */
#define MOST_SHOTS 1500 /* of the players', in a frame */
/* The least that these cover on the screen, however far out the view is. */
#define STREAK_PIXELS 1.6f
#define HEAD_PIXELS 3.0f
#define ORB_PIXELS 4.5f

/* A shape that stretches back from just ahead of the shot. */
static void add_tail(md_frame *frame, md_shape shape, const md_shot_view *shot, md_vec size,
                     md_finish finish)
{
    float width = md_frame_at_least(frame, size.y, STREAK_PIXELS), nose = 0.5f * width;
    float flown = md_max(md_distance(shot->position, shot->origin) - BARREL, 0.0f);
    md_quad quad = md_quad_of_shape(shape, shot->serial + md_frame_flicker(frame), shot->position,
                                    shot->direction, (md_vec){nose, width});
    quad.low.x = -md_min(size.x, flown + nose);
    md_frame_add(frame, MD_LAYER_EFFECTS, md_quad_finished(quad, finish));
}

static void add_head(md_frame *frame, md_shape shape, const md_shot_view *shot, md_vec axis,
                     md_vec half, md_finish finish)
{
    /* It swells as it leaves the gun, so that it never covers the one who fired. */
    float scale =
        md_frame_at_least(frame, half.x, HEAD_PIXELS) / half.x *
        md_smoothstep(0.6f * BARREL, 1.8f * BARREL, md_distance(shot->position, shot->origin));
    md_quad quad =
        md_quad_of_shape(shape, shot->serial, shot->position, axis, md_scale(half, scale));
    md_frame_add(frame, MD_LAYER_EFFECTS, md_quad_finished(quad, finish));
}

static md_finish bright(const md_projectile_look *look)
{
    return (md_finish){.colour = md_rgb_scale(md_rgb_of(look->colour), look->brightness),
                       .white = md_min(1.5f * look->brightness, 3.5f)};
}

static md_vec spun(const md_frame *frame, const md_shot_view *shot, float rate)
{
    return md_direction(rate * frame->now + (float)(shot->serial % 64));
}

/* Never shorter than a tick's flight, or a fast one would be a row of dashes. */
void md_frame_add_streak(md_frame *frame, const md_projectile_look *look, const md_shot_view *shot)
{
    add_tail(frame, look->shape == MD_SHOT_HELIX ? MD_SHAPE_HELIX : MD_SHAPE_STREAK, shot,
             (md_vec){md_max(look->length, md_length(shot->step)), look->width}, bright(look));
}

static void add_orb(md_frame *frame, const md_shot_view *shot, const md_projectile_look *look,
                    float circle)
{
    bool plain = look->shape == MD_SHOT_PLAIN;
    md_rgb colour = md_frame_danger(frame, plain ? ENEMY_PINK : look->colour);
    float radius =
        md_frame_at_least(frame, md_max(plain ? 10.0f : 0.5f * look->width, circle), ORB_PIXELS);
    add_tail(frame, MD_SHAPE_BOLT, shot,
             (md_vec){plain ? 4.6f * radius : look->length, 1.5f * radius},
             (md_finish){.colour = md_rgb_scale(colour, plain ? 2.0f : look->brightness)});
    /* The glow darkens what is under it, which parts the orb from a fire or a pale crowd. */
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_round(MD_SHAPE_GLOW, shot->position, 2.8f * radius,
                               (md_finish){colour, .opacity = 0.8f}));
    md_frame_add(frame, MD_LAYER_THREATS,
                 md_quad_round(MD_SHAPE_ORB, shot->position, radius / MD_SHAPE_RIM,
                               (md_finish){md_rgb_scale(colour, 1.3f), .opacity = 1, .white = 2}));
}

/* `age` runs from 0 to 1. */
static void add_flame(md_frame *frame, const md_shot_view *shot, const md_projectile_look *look,
                      float age)
{
    if (md_distance(shot->position, shot->origin) < BARREL)
        return;
    float radius = look->width * (0.18f + 0.62f * md_sqrt(age)),
          left = md_smoothstep(1.0f, 0.65f, age);
    if (look->shape == MD_SHOT_JET)
        add_head(
            frame, MD_SHAPE_PUFF, shot, shot->direction, (md_vec){radius + 12.0f, radius},
            (md_finish){.colour = md_rgb_scale(bright(look).colour, left * (1.0f - 0.7f * age))});
    else
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_fire(shot->serial, shot->position,
                                  md_direction((float)(shot->serial % 64) + 3.0f * age), radius,
                                  1.45f - 1.1f * age, 0.9f * left));
}

static void add_rocket(md_frame *frame, const md_shot_view *shot, const md_projectile_look *look)
{
    md_shot_view exhaust = *shot;
    exhaust.position = md_sub(shot->position, md_scale(shot->direction, 1.5f * look->width));
    add_tail(frame, MD_SHAPE_BOLT, &exhaust, (md_vec){look->length, 1.2f * look->width},
             bright(look));
    add_head(frame, MD_SHAPE_HULL, shot, shot->direction,
             (md_vec){1.6f * look->width, 0.85f * look->width},
             (md_finish){md_rgb_of(look->colour), .opacity = 1.0f, .white = 0.7f});
}

/* The shapes that are a solid or shining head with a faint tail. */
static void add_comet(md_frame *frame, const md_shot_view *shot, const md_projectile_look *look)
{
    float radius = 0.5f * look->width, wobble = 1.0f + 0.25f * spun(frame, shot, 26.0f).x;
    md_finish solid = {bright(look).colour, .opacity = 1.0f}, shining = bright(look);
    add_tail(frame, look->shape == MD_SHOT_DART ? MD_SHAPE_STREAK : MD_SHAPE_BOLT, shot,
             (md_vec){look->length, radius},
             (md_finish){.colour = md_rgb_scale(solid.colour, 0.5f)});
    shining.opacity = 0.6f;
    if (look->shape == MD_SHOT_STAR)
        add_head(frame, MD_SHAPE_STAR, shot, spun(frame, shot, 9.0f),
                 (md_vec){look->width, look->width}, shining);
    else if (look->shape == MD_SHOT_SAW)
        add_head(frame, MD_SHAPE_SAW, shot, spun(frame, shot, -27.0f),
                 md_scale((md_vec){radius, radius}, 1.0f / MD_SHAPE_RIM), solid);
    else if (look->shape == MD_SHOT_DART)
        add_head(frame, MD_SHAPE_SHARD, shot, shot->direction,
                 (md_vec){1.6f * look->width, look->width}, solid);
    else
        add_head(frame, MD_SHAPE_PUFF, shot, shot->direction,
                 (md_vec){look->width * wobble, 0.8f * look->width / wobble}, solid);
}

/* Its shadow keeps to its true place. */
static void add_thrown(md_frame *frame, const md_shot_view *shot, const md_projectile_look *look,
                       float seconds)
{
    float along =
        md_clamp((shot->age - MD_TICK_SECONDS * (1.0f - frame->alpha)) / seconds, 0.0f, 1.0f);
    float rise = 4.0f * along * (1.0f - along), height = rise * look->length;
    md_vec at = md_sub(shot->position, md_scale((md_vec){0.375f, 0.5f}, height));
    md_quad sprite = md_quad_fitted(md_atlas_set(frame->atlas, look->rig, MD_STAND_IN_BODY)->items,
                                    at, md_rotate(shot->direction, md_direction(TUMBLE * along)),
                                    look->width * (1.0f + 0.6f * rise));
    sprite.shadow = 2.0f + 0.5f * height;
    md_frame_add(frame, MD_LAYER_FLYERS, sprite);
}

static void add_shot(md_frame *frame, const md_shot_view *shot, const md_projectile_look *look)
{
    const md_projectile_def *def = &frame->defs->projectiles[shot->projectile];
    float age = md_min(shot->age / def->seconds, 1.0f);
    md_finish finish = bright(look);
    md_vec size = {look->length, look->width};
    md_shot_shape plain = shot->from_player ? MD_SHOT_TRACER : MD_SHOT_ORB;
    switch (look->shape == MD_SHOT_PLAIN ? plain : look->shape) {
    case MD_SHOT_TRACER:
    case MD_SHOT_HELIX:
        md_frame_add_streak(frame, look, shot);
        break;
    case MD_SHOT_PLASMA:
        finish.opacity = 0.6f;
        add_tail(frame, MD_SHAPE_BOLT, shot, size, finish);
        break;
    case MD_SHOT_ARC:
        add_tail(frame, MD_SHAPE_ARC, shot, size, finish);
        break;
    case MD_SHOT_CRESCENT:
        add_head(frame, MD_SHAPE_CRESCENT, shot, shot->direction, md_scale(size, 0.5f), finish);
        break;
    case MD_SHOT_STAR:
    case MD_SHOT_DART:
    case MD_SHOT_GLOB:
    case MD_SHOT_SAW:
        add_comet(frame, shot, look);
        break;
    case MD_SHOT_FLAME:
    case MD_SHOT_JET:
        add_flame(frame, shot, look, age);
        break;
    case MD_SHOT_ROCKET:
        add_rocket(frame, shot, look);
        break;
    case MD_SHOT_ORB:
        add_orb(frame, shot, look, def->radius);
        break;
    case MD_SHOT_THROWN:
        add_thrown(frame, shot, look, def->seconds);
        break;
    case MD_SHOT_BLAZE:
        md_frame_add_aura(
            frame, MD_AURA_FLAMES, md_rgb_of(look->colour),
            (md_wearer){shot->serial, shot->position,
                        0.5f * look->width * md_mix(0.3f, 1.0f, md_smoothstep(1.0f, 0.7f, age)),
                        false});
        break;
    case MD_SHOT_WARNING:
        md_frame_add_warning(frame, shot->position, 0.5f * look->width, age,
                             md_frame_danger(frame, look->colour));
        break;
    case MD_SHOT_PLAIN:
    case MD_SHOT_HIDDEN:
        break;
    }
}

/* Enemy fire is never left out. */
void md_frame_add_shots(md_frame *frame)
{
    uint32_t shown = 0;
    for (uint32_t row = 0; row < md_view_shot_count(frame->world); row++) {
        md_shot_view shot = md_view_shot(frame->world, row);
        const md_projectile_look *look = md_look_of_shot(frame->defs, shot.projectile, shot.cause);
        float reach = md_max(look->length + look->width + md_length(shot.step), look->light.radius);
        shot.position = md_frame_place(frame, shot.position, shot.step);
        if (!md_area_touches(frame->area, shot.position, reach) ||
            (shot.from_player && shown++ >= MOST_SHOTS))
            continue;
        add_shot(frame, &shot, look);
        md_rgb light = look->shape == MD_SHOT_ORB ? md_frame_danger(frame, look->light.colour)
                                                  : md_rgb_of(look->light.colour);
        md_frame_add_glimmer(frame, shot.position, md_rgb_scale(light, look->light.brightness),
                             look->light.radius);
    }
}
