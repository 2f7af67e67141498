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

static wisp wisp_of(const md_frame *frame, md_wearer wearer, uint32_t number, float seconds)
{
    md_rng own = md_rng_keyed(wearer.key, 0);
    float lives = frame->now / seconds + (float)number / WISPS + md_rng_unit(&own);
    md_rng rng = md_rng_keyed(wearer.key, (uint64_t)md_to_int(lives) * WISPS + number);
    wisp made = {.age = md_fraction(lives), .axis = md_any_direction(&rng)};
    made.at = md_add(wearer.at, md_scale(made.axis, 0.8f * wearer.radius * md_rng_unit(&rng)));
    made.at.y -= made.age * wearer.radius;
    made.choice = md_rng_bits(&rng);
    return made;
}

static void add_flames(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    for (uint32_t i = 0; i < WISPS; i++) {
        wisp flame = wisp_of(frame, wearer, i, 0.45f);
        float swell = md_sin(MD_PI * flame.age);
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_fire(flame.choice, flame.at, flame.axis,
                                  wearer.radius * (0.6f + 0.5f * swell), 1.45f - 0.8f * flame.age,
                                  0.9f * swell));
    }
    md_frame_add_light(frame, wearer.at, md_rgb_scale(colour, 1.5f), 5.0f * wearer.radius);
}

static void add_fumes(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    for (uint32_t i = 0; i < WISPS; i++) {
        wisp mote = wisp_of(frame, wearer, i, 1.1f);
        md_finish finish = {.colour = md_rgb_scale(colour, 2.6f * md_sin(MD_PI * mote.age))};
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_round(MD_SHAPE_BUBBLE, mote.at, 4.0f + 5.0f * mote.age, finish));
    }
}

static void add_crystals(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    md_rng rng = md_rng_keyed(wearer.key, 0);
    for (uint32_t i = 0; i < WISPS; i++) {
        md_vec way = md_any_direction(&rng);
        float size = wearer.radius * md_rng_between(&rng, 0.5f, 0.8f);
        md_quad shard = md_quad_of_shape(MD_SHAPE_SHARD, 0, md_add(wearer.at, md_scale(way, size)),
                                         way, (md_vec){size, 0.7f * size});
        md_frame_add(
            frame, MD_LAYER_EFFECTS,
            md_quad_finished(shard, (md_finish){md_rgb_scale(colour, 0.7f), .opacity = 0.6f}));
    }
}

static void add_arcs(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    for (uint32_t i = 0; i < WISPS; i += 2) {
        wisp bolt = wisp_of(frame, wearer, i, 0.12f);
        md_quad arc = md_quad_of_shape(MD_SHAPE_ARC, bolt.choice, wearer.at, bolt.axis,
                                       (md_vec){1.5f * wearer.radius, wearer.radius});
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_finished(arc, (md_finish){md_rgb_scale(colour, 2.0f), .white = 1.0f}));
    }
}

/* Two ends of a ring. Each colour has its own angle, so that statuses do not hide each other. */
static void add_orbit(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    const float cut = 0.85f; /* of the ring's width */
    float angle = 3.0f * frame->now + 5.0f * colour.r + 3.0f * colour.g + 7.0f * colour.b;
    md_quad arc = md_quad_round(MD_SHAPE_HALO, wearer.at, (wearer.radius + 22.0f) / MD_SHAPE_RIM,
                                (md_finish){.colour = md_rgb_scale(colour, 1.6f)});
    arc.low.x = md_mix(arc.low.x, arc.high.x, cut);
    arc.from.x = md_mix(arc.from.x, arc.to.x, cut);
    for (uint32_t i = 0; i < 2; i++) {
        arc.axis = md_direction(angle + MD_PI * (float)i);
        md_frame_add(frame, MD_LAYER_EFFECTS, arc);
    }
}

void md_frame_add_aura(md_frame *frame, md_aura aura, md_rgb colour, md_wearer wearer)
{
    md_rgb pulse = md_rgb_scale(colour, 1.0f + 0.25f * md_sin(9.0f * frame->now));
    switch (aura) {
    default:
        break;
    case MD_AURA_BUBBLE:
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_round(MD_SHAPE_BUBBLE, wearer.at,
                                   (wearer.radius + 20.0f) / MD_SHAPE_RIM,
                                   (md_finish){pulse, .white = 1.0f}));
        break;
    case MD_AURA_GLOW:
        md_frame_add(frame, MD_LAYER_UNDERFOOT,
                     md_quad_round(MD_SHAPE_GLOW, wearer.at, 3.5f * wearer.radius,
                                   (md_finish){.colour = pulse}));
        break;
    case MD_AURA_FLAMES:
        add_flames(frame, wearer, colour);
        break;
    case MD_AURA_FUMES:
        add_fumes(frame, wearer, colour);
        break;
    case MD_AURA_CRYSTALS:
        add_crystals(frame, wearer, colour);
        break;
    case MD_AURA_ARCS:
        add_arcs(frame, wearer, colour);
        break;
    case MD_AURA_ORBIT:
        add_orbit(frame, wearer, colour);
        break;
    }
}

/* The rim goes over the finished picture, so that no crowd or blast can hide it. */
void md_frame_add_warning(md_frame *frame, md_vec at, float radius, float due, md_rgb colour)
{
    float whole = radius / MD_SHAPE_RIM;
    float throb = 0.8f + 0.2f * md_sin(8.0f * MD_TAU * due * due);
    md_frame_add(frame, MD_LAYER_UNDERFOOT,
                 md_quad_round(MD_SHAPE_DROP, at, whole,
                               (md_finish){md_rgb_scale(colour, 0.06f), .opacity = 0.35f}));
    md_frame_add(frame, MD_LAYER_UNDERFOOT,
                 md_quad_round(MD_SHAPE_DROP, at, whole * due,
                               (md_finish){.colour = md_rgb_scale(colour, 0.45f * throb)}));
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_round(MD_SHAPE_HALO, at, whole * due, (md_finish){.colour = colour}));
    md_frame_add(frame, MD_LAYER_THREATS,
                 md_quad_round(MD_SHAPE_HALO, at, whole,
                               (md_finish){.colour = md_rgb_scale(colour, throb)}));
}
