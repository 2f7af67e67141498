#include "client/render/particles.h"

#define FLICKER 24.0f /* changes of an arc in a second */

void md_particles_add(md_particles *particles, md_particle particle)
{
    particles->items[particles->next] = particle;
    particles->next = (particles->next + 1) % MD_MAX_PARTICLES;
}

/* They are made from the outside in, so that a fire's hot heart lies on top. */
void md_particles_add_layer(md_particles *particles, md_rng *rng, const md_effect_layer *layer,
                            const md_burst *burst)
{
    float variety = layer->count > 1 ? 1.0f : 0.0f;
    for (int32_t i = layer->count; i > 0; i--) {
        float out = md_sqrt(((float)i - md_rng_unit(rng)) / (float)layer->count);
        float turn = layer->arc * md_rng_between(rng, -0.5f, 0.5f);
        md_vec way = md_rotate(burst->way, md_direction(turn));
        float span = 1.0f - 0.4f * variety * md_rng_unit(rng);
        float size = 1.0f + variety * md_rng_between(rng, -0.3f, 0.3f);
        md_particles_add(
            particles,
            (md_particle){
                .shape = layer->shape,
                .born = burst->now,
                .seconds = layer->seconds * span,
                .origin = md_add(burst->at, md_scale(way, out * layer->scatter * burst->radius)),
                .way = way,
                .travel = out * layer->travel * burst->radius,
                .size = size * layer->size * burst->radius,
                .growth = layer->growth,
                .colour = md_rgb_scale(md_rgb_of(layer->colour), layer->brightness),
                .heat = layer->brightness * (1.0f - 0.5f * variety * out * out),
                .choice = md_rng_bits(rng),
            });
    }
}

static void show_muzzle(const md_particle *flash, md_frame *frame, float age)
{
    md_body_view body = md_view_body(frame->world, flash->owner);
    if (!body.id)
        return;
    const md_body_look *look = &frame->defs->bodies[body.type].look;
    md_vec offset = md_scale((md_vec){look->muzzle_x, look->muzzle_y}, body.size / MD_NOMINAL_SIZE);
    md_vec muzzle =
        md_add(md_frame_place(frame, body.position, body.step), md_rotate(offset, body.heading));
    float strength = 1.0f - age * age, half = 0.58f * flash->size * (0.75f + 0.25f * strength);
    md_quad petals = md_quad_of_shape(MD_SHAPE_FLASH, flash->choice,
                                      md_add(muzzle, md_scale(body.heading, 0.85f * half)),
                                      body.heading, (md_vec){half, half});
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_finished(petals, (md_finish){md_rgb_scale(flash->colour, 5.0f * strength),
                                                      .white = 4.0f * strength}));
    md_frame_add_light(
        frame, md_add(muzzle, md_scale(body.heading, 0.3f * half)),
        md_rgb_scale(md_rgb_mix(flash->colour, MD_RGB_WHITE, 0.2f), 0.1f * flash->size * strength),
        80.0f + 5.0f * flash->size);
}

/* The tail runs on into the wound. */
static void show_spent(const md_particle *spent, md_frame *frame, float age)
{
    float length =
        md_min(spent->travel, frame->defs->projectiles[spent->projectile].look.length + 30.0f);
    md_shot_view shot = {
        .projectile = spent->projectile,
        .from_player = true,
        .position = spent->origin,
        .origin = md_sub(spent->origin, md_scale(spent->way, length * (1.0f - 0.7f * age))),
        .direction = spent->way,
    };
    md_frame_add_shot(frame, &shot);
}

static md_quad plain_quad(const md_particle *particle, md_vec at, float size, float age)
{
    static const struct {
        md_shape shape;
        float slimness, spin, white;
        bool solid;
    } forms[MD_PARTICLE_SHAPE_COUNT] = {
        [MD_PARTICLE_GLOW] = {MD_SHAPE_GLOW, 1.0f, 0, 0, false},
        [MD_PARTICLE_SMOKE] = {MD_SHAPE_PUFF, 1.0f, 0.6f, 0, true},
        [MD_PARTICLE_SPARK] = {MD_SHAPE_STREAK, 0.2f, 0, 0.8f, false},
        [MD_PARTICLE_RING] = {MD_SHAPE_WAVE, 1.0f, 0, 0, false},
        [MD_PARTICLE_DROP] = {MD_SHAPE_DROP, 0.6f, 0, 0, true},
        [MD_PARTICLE_SHARD] = {MD_SHAPE_SHARD, 1.0f, 7.0f, 0, true},
        [MD_PARTICLE_ARC] = {MD_SHAPE_ARC, 0.6f, 0, 2.5f, false},
    };
    uint32_t shape = particle->shape, choice = particle->choice;
    float fade = forms[shape].solid ? md_smoothstep(1.0f, 0.5f, age) : md_square(1.0f - age);
    if (shape == MD_PARTICLE_SMOKE)
        fade = 0.8f * md_smoothstep(1.0f, 0.25f, age);
    if (shape == MD_PARTICLE_ARC)
        choice += (uint32_t)(age * particle->seconds * FLICKER);
    md_vec axis = md_rotate(particle->way, md_direction(forms[shape].spin * age));
    md_quad quad = md_quad_of_shape(forms[shape].shape, choice, at, axis,
                                    (md_vec){size, size * forms[shape].slimness});
    return md_quad_finished(quad, (md_finish){md_rgb_scale(particle->colour, fade),
                                              forms[shape].solid ? fade : 0.0f,
                                              .white = forms[shape].white * fade});
}

static void show(const md_particle *particle, md_frame *frame, float age)
{
    float left = 1.0f - age, eased = 1.0f - left * left * left;
    md_vec at = md_add(particle->origin, md_scale(particle->way, particle->travel * eased));
    float size = particle->size * md_mix(1.0f, particle->growth, eased);
    switch (particle->shape) {
    case MD_PARTICLE_LIGHT:
        md_frame_add_light(frame, at, md_rgb_scale(particle->colour, left * left * left), size);
        break;
    case MD_PARTICLE_MUZZLE:
        show_muzzle(particle, frame, age);
        break;
    case MD_PARTICLE_SPENT:
        show_spent(particle, frame, age);
        break;
    case MD_PARTICLE_FIRE:
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_fire(particle->choice, at,
                                  md_direction((float)(particle->choice % 64) + age), size,
                                  particle->heat * (1.0f - 0.75f * age * md_sqrt(age)),
                                  0.9f * md_smoothstep(1.0f, 0.6f, age)));
        break;
    default:
        md_frame_add(frame, MD_LAYER_EFFECTS, plain_quad(particle, at, size, age));
    }
}

void md_particles_show(const md_particles *particles, md_frame *frame)
{
    for (uint32_t i = 0; i < MD_MAX_PARTICLES; i++) {
        const md_particle *particle = &particles->items[(particles->next + i) % MD_MAX_PARTICLES];
        float lived = md_max(frame->now - particle->born, 0.0f);
        if (lived < particle->seconds)
            show(particle, frame, lived / particle->seconds);
    }
}
