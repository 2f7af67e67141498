/* What statuses put round their wearers. An aura follows from the time alone, and keeps no state.
 */
#include "client/render/frame.h"

#include "client/render/marks.h"

#define WISPS 4

/* One of a stream of things that rise from a body and fade. */
typedef struct {
    md_vec at, axis;
    float age; /* from 0 to 1 */
    uint32_t choice;
} wisp;

static wisp wisp_of(const md_frame *frame, const md_body_view *body, md_vec at, uint32_t number,
                    float seconds)
{
    md_rng own = md_rng_keyed(body->id, 0);
    float lives = frame->now / seconds + (float)number / WISPS + md_rng_unit(&own);
    md_rng rng = md_rng_keyed(body->id, (uint64_t)md_to_int(lives) * WISPS + number);
    wisp made = {.age = md_fraction(lives), .axis = md_any_direction(&rng)};
    made.at = md_add(at, md_scale(made.axis, 0.8f * body->radius * md_rng_unit(&rng)));
    made.at.y -= made.age * body->radius;
    made.choice = md_rng_bits(&rng);
    return made;
}

static void add_flames(md_frame *frame, const md_body_view *body, md_vec at, md_rgb colour)
{
    for (uint32_t i = 0; i < WISPS; i++) {
        wisp flame = wisp_of(frame, body, at, i, 0.45f);
        float swell = md_sin(MD_PI * flame.age);
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_fire(flame.choice, flame.at, flame.axis,
                                  body->radius * (0.5f + 0.4f * swell), 1.15f - 0.7f * flame.age,
                                  0.9f * swell));
    }
    md_frame_add_light(frame, at, md_rgb_scale(colour, 1.5f), 5.0f * body->radius);
}

static void add_fumes(md_frame *frame, const md_body_view *body, md_vec at, md_rgb colour)
{
    for (uint32_t i = 0; i < WISPS; i++) {
        wisp mote = wisp_of(frame, body, at, i, 1.1f);
        md_finish finish = {.colour = md_rgb_scale(colour, 1.6f * md_sin(MD_PI * mote.age))};
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_round(MD_SHAPE_BUBBLE, mote.at, 2.5f + 3.0f * mote.age, finish));
    }
}

static void add_crystals(md_frame *frame, const md_body_view *body, md_vec at, md_rgb colour)
{
    md_rng rng = md_rng_keyed(body->id, 0);
    for (uint32_t i = 0; i < WISPS; i++) {
        md_vec way = md_any_direction(&rng);
        float size = body->radius * md_rng_between(&rng, 0.5f, 0.8f);
        md_quad shard = md_quad_of_shape(MD_SHAPE_SHARD, 0, md_add(at, md_scale(way, size)), way,
                                         (md_vec){size, 0.7f * size});
        md_frame_add(
            frame, MD_LAYER_EFFECTS,
            md_quad_finished(shard, (md_finish){md_rgb_scale(colour, 0.7f), .opacity = 0.6f}));
    }
}

void md_frame_add_aura(md_frame *frame, const md_status_look *look, const md_body_view *body,
                       md_vec at)
{
    md_rgb colour = md_rgb_of(look->colour);
    md_rgb pulse = md_rgb_scale(colour, 1.0f + 0.25f * md_sin(9.0f * frame->now));
    switch (look->aura) {
    case MD_AURA_NONE:
        break;
    case MD_AURA_BUBBLE:
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_round(MD_SHAPE_BUBBLE, at, (body->radius + 20.0f) / MD_SHAPE_RIM,
                                   (md_finish){pulse, .white = 1.0f}));
        break;
    case MD_AURA_GLOW:
        md_frame_add(
            frame, MD_LAYER_UNDERFOOT,
            md_quad_round(MD_SHAPE_GLOW, at, 3.5f * body->radius, (md_finish){.colour = pulse}));
        break;
    case MD_AURA_FLAMES:
        add_flames(frame, body, at, colour);
        break;
    case MD_AURA_FUMES:
        add_fumes(frame, body, at, colour);
        break;
    case MD_AURA_CRYSTALS:
        add_crystals(frame, body, at, colour);
        break;
    }
}
