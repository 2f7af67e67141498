#include "client/render/aftermath.h"

#include "art/appearance.h"
#include "client/render/extras.h"
#include "client/render/marks.h"

#define SHAKE_DECAY 0.86f  /* each tick */
#define SHAKE_RANGE 900.0f /* from the nearest player, beyond which a blast is not felt */
#define FLASH_SECONDS 0.075f
#define SPENT_SECONDS 0.05f
#define ARMOUR_GLINT 0xa0d0ff
#define DUST 0x787470
#define MOST_TRAIL_STEPS 16

static void mark(md_aftermath *after, md_quad quad)
{
    md_ground_mark(after->ground, quad, after->now);
}

/* The event's direction, or any if it has none. */
static md_vec way_of(md_aftermath *after, const md_event *event)
{
    return md_unit(event->direction, md_any_direction(&after->rng));
}

static void let_off(md_aftermath *after, const md_effect_layer *layer, md_vec at, md_vec way,
                    float radius)
{
    md_particles_add_layer(&after->particles, &after->rng, layer,
                           &(md_burst){at, way, radius, after->before});
}

static void shake(md_aftermath *after, const md_world *world, md_vec at, float amount)
{
    for (uint32_t i = 0; amount > after->shake && i < MD_MAX_PLAYERS; i++) {
        md_body_view player = md_view_body_at(world, i);
        float nearness = md_smoothstep(SHAKE_RANGE, 0.0f, md_distance(player.position, at));
        if (player.id)
            after->shake = md_max(after->shake, amount * nearness);
    }
}

/* A radius of 0 is the effect's own. */
static void show_effect(md_aftermath *after, const md_world *world, md_ref ref, md_vec at,
                        md_vec way, float radius)
{
    const md_effect_def *effect = &after->defs->effects[ref];
    radius = radius > 0.0f ? radius : effect->radius;
    float scale = radius / effect->radius;
    for (uint32_t i = 0; i < effect->layers.count; i++)
        let_off(after, &effect->layers.items[i], at, way, radius);
    if (effect->light.radius > 0.0f)
        md_particles_add(
            &after->particles,
            (md_particle){
                .shape = MD_PARTICLE_LIGHT,
                .born = after->before,
                .seconds = effect->layers.count ? effect->layers.items[0].seconds : 0.5f,
                .origin = at,
                .size = effect->light.radius * scale,
                .growth = 1.0f,
                .colour = md_light_colour(&effect->light),
            });
    if (effect->scorch > 0.0f)
        mark(after, md_mark_scorch(&after->rng, at, effect->scorch * radius));
    shake(after, world, at, effect->shake * md_min(scale, 2.0f));
}

static void spray(md_aftermath *after, md_colour colour, md_vec at, md_vec way, float radius,
                  int32_t drops, float arc)
{
    md_effect_layer mist = {.shape = MD_PARTICLE_SMOKE,
                            .count = 1 + drops / 6,
                            .colour = colour,
                            .brightness = 1.7f,
                            .seconds = 0.3f,
                            .size = 0.22f,
                            .growth = 1.9f,
                            .travel = 0.5f,
                            .arc = arc};
    md_effect_layer droplets = {.shape = MD_PARTICLE_DROP,
                                .count = drops,
                                .colour = colour,
                                .brightness = 2.2f,
                                .seconds = 0.38f,
                                .size = 0.075f,
                                .growth = 0.6f,
                                .scatter = 0.2f,
                                .travel = 1.2f,
                                .arc = arc};
    let_off(after, &mist, at, way, radius);
    let_off(after, &droplets, at, way, radius);
}

static void on_fire(md_aftermath *after, const md_world *world, const md_event *event)
{
    const md_projectile_look *shot = &after->defs->projectiles[event->ref].look;
    md_weapon_look look = {.flash = 22.0f, .flash_colour = shot->colour};
    if (event->cause.kind == MD_KIND_WEAPON)
        look = after->defs->weapons[event->cause.ref].look;
    else if (event->cause.kind != MD_KIND_CREATURE)
        return;

    float size = look.flash * md_rng_between(&after->rng, 0.85f, 1.15f);
    if (size > 0.0f)
        md_particles_add(&after->particles, (md_particle){
                                                .shape = MD_PARTICLE_MUZZLE,
                                                .born = after->before,
                                                .seconds = FLASH_SECONDS,
                                                .size = size,
                                                .colour = md_rgb_of(look.flash_colour),
                                                .choice = md_rng_bits(&after->rng),
                                                .owner = event->subject,
                                            });
    shake(after, world, event->position, look.shake);
    if (!look.casings)
        return;
    md_vec way = md_rotate(event->direction, md_direction(md_rng_between(&after->rng, 1.5f, 2.4f)));
    float thrown = md_rng_between(&after->rng, 24.0f, 60.0f);
    mark(after, md_mark_casing(&after->rng, md_add(event->position, md_scale(way, thrown))));
}

static void on_impact(md_aftermath *after, const md_world *world, const md_event *event)
{
    const md_projectile_look *look = &after->defs->projectiles[event->ref].look;
    /* A fast shot may hit before it is ever drawn, so its last stretch is shown now. */
    if (look->shape == MD_SHOT_TRACER ||
        (look->shape == MD_SHOT_PLAIN && md_is_player(event->other)))
        md_particles_add(&after->particles, (md_particle){
                                                .shape = MD_PARTICLE_SPENT,
                                                .born = after->before,
                                                .seconds = SPENT_SECONDS,
                                                .origin = event->position,
                                                .way = event->direction,
                                                .travel = event->amount,
                                                .projectile = event->ref,
                                            });
    show_effect(after, world, look->impact, event->position, md_scale(way_of(after, event), -1.0f),
                0.0f);
}

static void strike_sparks(md_aftermath *after, md_vec at, md_vec way, md_colour colour)
{
    md_effect_layer sparks = {.shape = MD_PARTICLE_SPARK,
                              .count = 4,
                              .colour = colour,
                              .brightness = 4.0f,
                              .seconds = 0.2f,
                              .size = 0.2f,
                              .growth = 0.6f,
                              .travel = 1.0f,
                              .arc = 2.6f};
    let_off(after, &sparks, at, way, 32.0f);
}

/* Flames, and what only comes to rest there, kick up no dust. */
static void on_wall_impact(md_aftermath *after, const md_world *world, const md_event *event)
{
    const md_projectile_def *def = &after->defs->projectiles[event->ref];
    on_impact(after, world, event);
    if (def->ghost || def->look.shape == MD_SHOT_FLAME)
        return;
    md_vec back = md_scale(way_of(after, event), -1.0f);
    spray(after, DUST, event->position, back, 24.0f, 3, 2.4f);
    strike_sparks(after, event->position, back, def->look.colour);
}

static void on_hurt(md_aftermath *after, const md_world *world, const md_event *event)
{
    const md_body_look *look = &after->defs->bodies[event->ref].look;
    if (md_is_player(event->subject))
        shake(after, world, event->position, md_min(1.0f + 0.3f * event->amount, 6.0f));
    if (event->flags & MD_EVENT_ARMOURED)
        strike_sparks(after, event->position, md_scale(way_of(after, event), -1.0f), ARMOUR_GLINT);
    if (!look->bleeds || event->amount < 1.0f)
        return;
    md_vec way = way_of(after, event);
    float reach = md_min(22.0f + 0.4f * event->amount, 40.0f);
    spray(after, look->blood, event->position, way, reach,
          event->flags & MD_EVENT_WEAK_SPOT ? 12 : 5, 1.2f);
    bool gory = md_extra_of(world, event->other, MD_EXTRA_GORE) != NULL;
    if (gory)
        spray(after, look->blood, event->position, way, 1.5f * reach, 8, 2.2f);
    if (gory || md_rng_chance(&after->rng, md_min(event->amount / 80.0f, 0.4f)))
        mark(after, md_mark_spatter(&after->rng, event->position, way, 1.2f * reach, look->blood));
}

static void leave_corpse(md_aftermath *after, const md_event *event, md_vec slide)
{
    md_appearance appearance = md_appearance_of(after->defs, event->creature, event->ref);
    const md_sprite_set *set = md_atlas_set(after->atlas, appearance.corpse, MD_STAND_IN_BODY);
    if (set->corpses == 0)
        return;
    uint32_t pose = set->frames + md_rng_below(&after->rng, set->corpses);
    md_quad sprite = md_quad_of_sprite(
        md_sprite_of(set, pose, md_variant_of(event->subject)), md_add(event->position, slide),
        md_unit(event->heading, MD_EAST), event->size / MD_NOMINAL_SIZE);
    sprite.colour = md_rgb_times(appearance.tint, md_rgb_of(event->tint >> 8));
    md_fallen_add(&after->fallen, &(md_corpse){sprite, slide, after->before});
    mark(after, md_mark_corpse(sprite));
}

static void on_death(md_aftermath *after, const md_world *world, const md_event *event)
{
    const md_body_def *body = &after->defs->bodies[event->ref];
    const md_body_look *look = &body->look;
    md_vec at = event->position, way = way_of(after, event);
    float scale = event->size / MD_NOMINAL_SIZE, radius = body->radius * scale;
    md_vec slide = md_scale(way, 9.0f * md_min(body->knock_back, 2.0f));
    if (look->bleeds) {
        float spill = radius * md_rng_between(&after->rng, 0.55f, 1.0f);
        mark(after, md_mark_pool(&after->rng, md_add(at, slide), way, spill, look->blood));
        spray(after, look->blood, at, way, md_min(2.2f * radius, 70.0f), 14, 4.0f);
    }
    leave_corpse(after, event, slide);
    show_effect(after, world, look->death_effect, at, way,
                after->defs->effects[look->death_effect].radius * scale);
}

static void stain(md_aftermath *after, md_ref creature, md_vec at, float size)
{
    const md_body_look *look = &after->defs->bodies[after->defs->creatures[creature].body].look;
    if (look->stain > 0.0f)
        mark(after, md_mark_stain(&after->rng, at, look->stain * size / MD_NOMINAL_SIZE,
                                  look->stain_colour));
}

static void on_splash(md_aftermath *after, const md_event *event)
{
    md_colour colour = after->defs->liquids[event->ref].look.colour;
    md_effect_layer ring = {.shape = MD_PARTICLE_RING,
                            .count = 1,
                            .colour = colour,
                            .brightness = 2.5f,
                            .seconds = 0.6f,
                            .size = 0.4f,
                            .growth = 2.6f};
    md_effect_layer drops = {.shape = MD_PARTICLE_DROP,
                             .count = 12,
                             .colour = colour,
                             .brightness = 3.0f,
                             .seconds = 0.45f,
                             .size = 0.05f,
                             .growth = 0.6f,
                             .scatter = 0.35f,
                             .travel = 0.6f,
                             .arc = MD_TAU};
    let_off(after, &ring, event->position, MD_EAST, event->size);
    let_off(after, &drops, event->position, MD_EAST, event->size);
}

/* A ring and motes that say "something good happened here". */
static void sparkle(md_aftermath *after, md_vec at, md_colour colour, float radius)
{
    md_effect_layer ring = {.shape = MD_PARTICLE_RING,
                            .count = 1,
                            .colour = colour,
                            .brightness = 2.0f,
                            .seconds = 0.4f,
                            .size = 0.35f,
                            .growth = 3.5f};
    md_effect_layer motes = {.shape = MD_PARTICLE_SPARK,
                             .count = 10,
                             .colour = colour,
                             .brightness = 3.0f,
                             .seconds = 0.45f,
                             .size = 0.18f,
                             .growth = 0.6f,
                             .scatter = 0.3f,
                             .travel = 0.9f,
                             .arc = MD_TAU};
    let_off(after, &ring, at, MD_EAST, radius);
    let_off(after, &motes, at, MD_EAST, radius);
}

static void react(md_aftermath *after, const md_world *world, const md_event *event)
{
    switch (event->kind) {
    case MD_EVENT_SPAWN:
        stain(after, event->ref, event->position, event->size);
        break;
    case MD_EVENT_FIRE:
        on_fire(after, world, event);
        break;
    case MD_EVENT_IMPACT:
        on_impact(after, world, event);
        break;
    case MD_EVENT_HURT:
        on_hurt(after, world, event);
        break;
    case MD_EVENT_DEATH:
        on_death(after, world, event);
        break;
    case MD_EVENT_EFFECT:
        show_effect(after, world, event->ref, event->position, way_of(after, event), event->amount);
        break;
    case MD_EVENT_BLOCK:
        sparkle(after, event->position, ARMOUR_GLINT, 28.0f);
        break;
    case MD_EVENT_WALL_IMPACT:
        on_wall_impact(after, world, event);
        break;
    case MD_EVENT_SPLASH:
        on_splash(after, event);
        break;
    case MD_EVENT_PRESS:
        sparkle(after, event->position, after->defs->areas[event->ref].look.colour, 36.0f);
        break;
    case MD_EVENT_PICKUP:
    case MD_EVENT_USE:
        sparkle(after, event->position, after->defs->items[event->ref].look.colour, 50.0f);
        break;
    default:
        break;
    }
}

/* At whole multiples of the effect's radius from the origin, so it is even at any speed. */
static void leave_trail(md_aftermath *after, const md_world *world, const md_shot_view *shot)
{
    md_ref trail = after->defs->projectiles[shot->projectile].look.trail;
    if (!trail)
        return;
    float apart = after->defs->effects[trail].radius, step = md_length(shot->step);
    float flown = md_distance(shot->position, shot->origin);
    float back = md_fraction(flown / apart) * apart;
    for (uint32_t i = 0; i < MOST_TRAIL_STEPS && back < md_min(step, flown - 30.0f); i++) {
        show_effect(after, world, trail, md_sub(shot->position, md_scale(shot->direction, back)),
                    shot->direction, 0.0f);
        back += apart;
    }
}

void md_aftermath_begin(md_aftermath *aftermath, const md_world *world)
{
    md_run_view run = md_view_run(world);
    aftermath->rng = md_rng_keyed(run.seed, run.tick);
    aftermath->before = aftermath->now = run.seconds;
    for (uint32_t row = MD_MAX_PLAYERS; row < md_view_bodies(world).count; row++) {
        md_body_view body = md_view_body_at(world, row);
        stain(aftermath, body.creature, body.position, body.size);
    }
}

void md_aftermath_observe(md_aftermath *aftermath, const md_world *world)
{
    aftermath->before = aftermath->now;
    aftermath->now = md_view_run(world).seconds;
    aftermath->shake = aftermath->shake > 0.05f ? aftermath->shake * SHAKE_DECAY : 0.0f;
    md_events events = md_view_events(world);
    for (uint32_t i = 0; i < events.count; i++)
        react(aftermath, world, &events.items[i]);
    for (uint32_t row = 0; row < md_view_shot_count(world); row++) {
        md_shot_view shot = md_view_shot(world, row);
        leave_trail(aftermath, world, &shot);
    }
}
