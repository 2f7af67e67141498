#include "client/render/particles.h"

#include "client/render/muzzles.h"

#define LEAST_PIXELS 0.6f /* of a particle's radius */

void md_particles_add(md_particles *particles, md_particle particle)
{
    particles->items[particles->next] = particle;
    particles->next = (particles->next + 1) % MD_MAX_PARTICLES;
}

/* The tail runs on into the wound. */
static void show_spent(const md_particle *spent, md_frame *frame, float age)
{
    float length = md_min(spent->travel, spent->shot->length + 30.0f) * (1.0f - 0.7f * age);
    md_frame_add_streak(frame, spent->shot,
                        &(md_shot_view){
                            .position = spent->origin,
                            .origin = md_sub(spent->origin, md_scale(spent->way, length)),
                            .direction = spent->way,
                        });
}

static md_quad plain_quad(const md_particle *particle, const md_frame *frame, md_vec at, float size,
                          float age)
{
    static const struct {
        md_shape shape;
        float slimness, spin, white;
        bool solid, flashes;
    } forms[MD_PARTICLE_SHAPE_COUNT] = {
        [MD_PARTICLE_GLOW] = {MD_SHAPE_GLOW, 1.0f, .flashes = true},
        [MD_PARTICLE_SMOKE] = {MD_SHAPE_PUFF, 1.0f, .spin = 0.6f, .solid = true},
        [MD_PARTICLE_SPARK] = {MD_SHAPE_STREAK, 0.2f, .white = 0.8f},
        [MD_PARTICLE_RING] = {MD_SHAPE_WAVE, .slimness = 1.0f},
        [MD_PARTICLE_DROP] = {MD_SHAPE_DROP, 0.6f, .solid = true},
        [MD_PARTICLE_SHARD] = {MD_SHAPE_SHARD, 1.0f, .spin = 7.0f, .solid = true},
        [MD_PARTICLE_ARC] = {MD_SHAPE_ARC, 0.6f, .white = 2.5f},
        [MD_PARTICLE_FLASH] = {MD_SHAPE_STAR, 1.0f, .white = 3.0f, .flashes = true},
        [MD_PARTICLE_BUBBLE] = {MD_SHAPE_BUBBLE, 1.0f, .white = 0.6f},
    };
    uint32_t shape = particle->shape, choice = particle->choice;
    float fade = forms[shape].solid ? md_smoothstep(1.0f, 0.5f, age) : md_square(1.0f - age);
    if (shape == MD_PARTICLE_SMOKE)
        fade = particle->heat * md_smoothstep(1.0f, 0.15f, age) * md_smoothstep(-0.1f, 0.12f, age);
    if (shape == MD_PARTICLE_ARC)
        choice += md_frame_flicker(frame);
    if (forms[shape].flashes)
        fade *= md_mix(0.08f, 1.0f, frame->options.flashes);
    md_vec axis = md_rotate(particle->way, md_direction(forms[shape].spin * age));
    md_quad quad = md_quad_of_shape(forms[shape].shape, choice, at, axis,
                                    (md_vec){size, size * forms[shape].slimness});
    return md_quad_finished(quad, (md_finish){md_rgb_scale(particle->colour, fade),
                                              forms[shape].solid ? fade : 0.0f,
                                              .white = forms[shape].white * fade});
}

/* With flashes off, a fire is never white-hot. */
static md_quad fire_quad(const md_particle *particle, const md_frame *frame, md_vec at, float size,
                         float age)
{
    float heat = particle->heat * (1.0f - 0.85f * age * md_sqrt(age));
    return md_quad_fire(particle->choice, at, md_direction((float)(particle->choice % 64) + age),
                        size, md_min(heat, md_mix(0.85f, 3.0f, frame->options.flashes)),
                        0.9f * md_smoothstep(1.0f, 0.55f, age));
}

static void show(const md_particle *particle, md_frame *frame, float age)
{
    float left = 1.0f - age, eased = 1.0f - left * left * left;
    md_vec at = md_add(particle->origin, md_scale(particle->way, particle->travel * eased));
    float size = particle->size * md_mix(1.0f, particle->growth, eased);
    switch (particle->shape) {
    case MD_PARTICLE_LIGHT:
        md_frame_add_flash(frame, at, md_rgb_scale(particle->colour, left * left * left), size);
        break;
    case MD_PARTICLE_MUZZLE:
        md_muzzle_show(particle, frame, age);
        break;
    case MD_PARTICLE_SPENT:
        show_spent(particle, frame, age);
        break;
    default:
        if (size * frame->zoom >= LEAST_PIXELS && md_area_touches(frame->area, at, 1.5f * size))
            md_frame_add(frame, MD_LAYER_EFFECTS,
                         particle->shape == MD_PARTICLE_FIRE
                             ? fire_quad(particle, frame, at, size, age)
                             : plain_quad(particle, frame, at, size, age));
    }
}

void md_particles_show(const md_particles *particles, md_frame *frame)
{
    for (uint32_t i = 0; i < MD_MAX_PARTICLES; i++) {
        const md_particle *particle = &particles->items[(particles->next + i) % MD_MAX_PARTICLES];
        float lived = frame->now - particle->born;
        if (lived >= 0.0f && lived < particle->seconds)
            show(particle, frame, lived / particle->seconds);
    }
}
