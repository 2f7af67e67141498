/* What statuses put round their wearers. An aura follows from the time alone, and keeps no state.
 */
#include "client/render/frame_effects.h"

#include "client/render/marks.h"

#define WISPS 4
#define LEAST_PIXELS 5.0f /* of the wearer's radius; below it, the tint alone tells */
#define RICH_QUADS 900    /* in a layer, beyond which auras give way to shots and blasts */
#define MOST_QUADS 2400
#define MOST_SIGNS 48
#define ORBIT 25.0f /* from the wearer's circle */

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
    md_frame_add_glimmer(frame, wearer.at, md_rgb_scale(colour, 1.5f), 5.0f * wearer.radius);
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

/* A creature's is small and faint, as a whole crowd may wear one. */
static void add_bubble(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    float strength = wearer.player ? 1.0f : 0.25f, room = wearer.player ? 20.0f : 11.0f;
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_round(MD_SHAPE_BUBBLE, wearer.at, (wearer.radius + room) / MD_SHAPE_RIM,
                               (md_finish){md_rgb_scale(colour, strength), .white = strength}));
}

static void add_crystals(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    md_rng rng = md_rng_keyed(wearer.key, 0);
    md_vec way = md_any_direction(&rng);
    for (uint32_t i = 0; i < WISPS; i++) {
        way = md_rotate(way, md_direction(md_rng_between(&rng, 1.0f, 2.0f)));
        float size = wearer.radius * md_rng_between(&rng, 0.7f, 1.05f);
        md_quad shard = md_quad_of_shape(MD_SHAPE_SHARD, 0, md_add(wearer.at, md_scale(way, size)),
                                         way, (md_vec){size, 0.7f * size});
        md_frame_add(
            frame, MD_LAYER_EFFECTS,
            md_quad_finished(shard, (md_finish){md_rgb_scale(colour, 1.2f), .opacity = 0.7f}));
    }
}

static void add_arcs(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    for (uint32_t i = 0; i < WISPS; i += 2) {
        wisp bolt = wisp_of(frame, wearer, i, md_mix(0.8f, 0.12f, frame->options.flashes));
        md_quad arc = md_quad_of_shape(MD_SHAPE_ARC, bolt.choice, wearer.at, bolt.axis,
                                       (md_vec){1.5f * wearer.radius, wearer.radius});
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_finished(arc, (md_finish){md_rgb_scale(colour, 2.0f), .white = 1.0f}));
    }
}

/* Each colour has its own angle, so that statuses do not hide each other. */
static md_vec orbit_of(const md_frame *frame, md_rgb colour)
{
    return md_direction(2.0f * frame->now + 5.0f * colour.r + 9.0f * colour.g + 7.0f * colour.b);
}

static void add_orbit(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    const float cut = 0.85f; /* of the ring's width */
    md_quad arc = md_quad_round(MD_SHAPE_HALO, wearer.at, (wearer.radius + ORBIT) / MD_SHAPE_RIM,
                                (md_finish){.colour = md_rgb_scale(colour, 1.6f)});
    arc.low.x = md_mix(arc.low.x, arc.high.x, cut);
    arc.from.x = md_mix(arc.from.x, arc.to.x, cut);
    arc.axis = orbit_of(frame, colour);
    md_frame_add(frame, MD_LAYER_EFFECTS, arc);
}

static void add_drips(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    for (uint32_t i = 0; i < WISPS; i++) {
        wisp drip = wisp_of(frame, wearer, i, 0.8f);
        float left = md_smoothstep(1.0f, 0.7f, drip.age);
        drip.at.y += (1.0f + 1.3f * drip.age) * drip.age * wearer.radius;
        md_quad drop = md_quad_of_shape(MD_SHAPE_DROP, 0, drip.at, MD_EAST,
                                        (md_vec){3.2f, 3.5f + 4.0f * drip.age});
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_finished(
                         drop, (md_finish){md_rgb_scale(colour, 1.3f * left), .opacity = left}));
    }
}

static void add_swarm(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    md_rng rng = md_rng_keyed(wearer.key, 0);
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_round(MD_SHAPE_PUFF, wearer.at, 1.9f * wearer.radius,
                               (md_finish){md_rgb_scale(colour, 0.14f), .opacity = 0.25f}));
    for (uint32_t i = 0; i < 2 * WISPS; i++) {
        float phase = MD_TAU * md_rng_unit(&rng);
        float rate = md_rng_between(&rng, 4.0f, 9.0f) * frame->now;
        md_vec loop = {md_sin(rate + phase), md_sin(1.3f * rate + 3.0f * phase)};
        md_frame_add(frame, MD_LAYER_EFFECTS,
                     md_quad_round(MD_SHAPE_DROP,
                                   md_add(wearer.at, md_scale(loop, 1.2f * wearer.radius)), 2.4f,
                                   (md_finish){.opacity = 1.0f}));
    }
}

static void add_pulse(md_frame *frame, md_wearer wearer, md_rgb colour)
{
    for (uint32_t i = 0; i < WISPS; i += 2) {
        float age = wisp_of(frame, wearer, i, 0.8f).age;
        md_frame_add(
            frame, MD_LAYER_EFFECTS,
            md_quad_round(MD_SHAPE_HALO, wearer.at, (wearer.radius + 10.0f) * (1.8f - 1.3f * age),
                          (md_finish){.colour = md_rgb_scale(colour, 1.5f * md_sin(MD_PI * age))}));
    }
}

/* One quad for one of very many, or of very small, burning bodies. */
static void add_ember(md_frame *frame, md_wearer wearer)
{
    wisp flame = wisp_of(frame, wearer, 0, 0.45f);
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_fire(flame.choice, wearer.at, flame.axis, 1.3f * wearer.radius,
                              1.4f - 0.5f * flame.age, 0.8f));
}

static bool is_affordable(const md_frame *frame, md_wearer wearer)
{
    return md_is_player(wearer.key) || (wearer.radius * frame->zoom >= LEAST_PIXELS &&
                                        frame->layers[MD_LAYER_EFFECTS].count < RICH_QUADS &&
                                        frame->layers[MD_LAYER_UNDERFOOT].count < RICH_QUADS);
}

void md_frame_add_aura(md_frame *frame, md_aura aura, md_rgb colour, md_wearer wearer)
{
    if (!is_affordable(frame, wearer)) {
        if (aura == MD_AURA_FLAMES && frame->layers[MD_LAYER_EFFECTS].count < MOST_QUADS)
            add_ember(frame, wearer);
        return;
    }
    md_rgb pulse = md_rgb_scale(colour, 1.0f + 0.25f * md_sin(9.0f * frame->now));
    switch (aura) {
    case MD_AURA_USUAL:
    case MD_AURA_NONE:
    case MD_AURA_SIGN:
        break;
    case MD_AURA_BUBBLE:
        add_bubble(frame, wearer, pulse);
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
    case MD_AURA_DRIPS:
        add_drips(frame, wearer, colour);
        break;
    case MD_AURA_SWARM:
        add_swarm(frame, wearer, colour);
        break;
    case MD_AURA_PULSE:
        add_pulse(frame, wearer, colour);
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
    float throb = 1.0f + 0.25f * frame->options.flashes * md_sin(5.0f * MD_TAU * due * due);
    md_frame_add(frame, MD_LAYER_UNDERFOOT,
                 md_quad_round(MD_SHAPE_DISC, at, whole,
                               (md_finish){md_rgb_scale(colour, 0.12f), .opacity = 0.4f}));
    md_frame_add(frame, MD_LAYER_EFFECTS,
                 md_quad_round(MD_SHAPE_DISC, at, whole * due,
                               (md_finish){.colour = md_rgb_scale(colour, 0.6f * throb)}));
    md_quad rim = md_quad_round(MD_SHAPE_HAZARD, at, whole,
                                (md_finish){md_rgb_scale(colour, throb), .opacity = 1.0f});
    rim.axis = md_direction(due * due);
    md_frame_add(frame, MD_LAYER_THREATS, rim);
}

static void add_sign(md_frame *frame, const md_status_look *look, md_vec at)
{
    if (!look->glyph || frame->layers[MD_LAYER_SIGNS].count >= MOST_SIGNS)
        return;
    md_rgb colour = md_rgb_of(look->colour);
    md_frame_add(frame, MD_LAYER_BADGES,
                 md_quad_round(MD_SHAPE_DROP, at, 11.0f,
                               (md_finish){md_rgb_scale(colour, 0.02f), .opacity = 0.8f}));
    md_quad glyph = md_quad_fitted(
        md_atlas_set(frame->atlas, look->glyph, MD_STAND_IN_GLYPH)->items, at, MD_EAST, 14.0f);
    glyph.colour = md_rgb_mix(colour, MD_RGB_WHITE, 0.35f);
    md_frame_add(frame, MD_LAYER_SIGNS, glyph);
}

/* A status that players know by name can always be seen, even before it has a look. */
static md_aura aura_of(const md_status_def *status)
{
    bool unseen = status->look.aura == MD_AURA_USUAL && status->look.tint == 0.0f;
    return unseen && status->owner_kind == MD_KIND_STATUS && status->name[0] ? MD_AURA_ORBIT
                                                                             : status->look.aura;
}

void md_frame_add_status(md_frame *frame, const md_status_view *worn, md_wearer wearer)
{
    const md_status_def *status = &frame->defs->statuses[worn->status];
    const md_status_look *look = &status->look;
    md_aura aura = aura_of(status);
    md_rgb colour = md_rgb_of(look->colour);
    md_frame_add_aura(frame, aura, colour, wearer);
    if (aura == MD_AURA_SIGN && is_affordable(frame, wearer))
        add_sign(frame, look, (md_vec){wearer.at.x, wearer.at.y - wearer.radius - 12.0f});
    if (aura == MD_AURA_ORBIT && is_affordable(frame, wearer))
        add_sign(frame, look,
                 md_add(wearer.at, md_scale(orbit_of(frame, colour), wearer.radius + ORBIT)));
    if (look->warning > 0.0f)
        md_frame_add_warning(frame, wearer.at, look->warning,
                             1.0f - md_divide(worn->left, worn->total),
                             md_frame_danger(frame, look->colour));
}
