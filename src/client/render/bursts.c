#include "client/render/bursts.h"

#include "client/render/marks.h"

#define MARGIN 160.0f      /* round the view, into which the camera may soon move */
#define SHAKE_RANGE 900.0f /* from the nearest player, beyond which a blast is not felt */
#define LEAST_PIXELS 0.8f  /* of the radius that a layer's particles reach */
#define UNWATCHED_MARKS 24 /* in a tick */
#define LESS_GORE 0.4f

bool md_is_watched(const md_aftermath *after, md_vec at, float reach)
{
    return after->zoom == 0.0f || md_area_touches(after->view, at, reach + MARGIN);
}

md_vec md_way_of(md_aftermath *after, const md_event *event)
{
    return md_unit(event->direction, md_any_direction(&after->rng));
}

void md_stamp_mark(md_aftermath *after, md_quad mark)
{
    if (!after->tentative)
        md_ground_mark(after->ground, mark, after->now);
    else if (after->held_count < MD_MAX_HELD_MARKS)
        after->held[after->held_count++] = (md_held_mark){mark, after->origin};
}

void md_leave_mark(md_aftermath *after, md_quad mark)
{
    bool watched = md_is_watched(after, mark.centre, md_quad_reach(&mark));
    if (after->marks >= (watched ? MD_MARKS_PER_TICK : UNWATCHED_MARKS))
        return;
    after->marks++;
    md_stamp_mark(after, mark);
}

void md_burst_particle(md_aftermath *after, md_particle particle)
{
    if (after->allowance < 1.0f)
        return;
    after->allowance--;
    md_particles_add(&after->particles, particle);
}

/* The share of a layer's particles that can be afforded. Gore goes first, and spares the last of
 * the allowance for the blasts that cause it. */
static float detail_of(const md_aftermath *after, const md_effect_layer *layer)
{
    float plenty = after->allowance / MD_PARTICLE_ALLOWANCE;
    if (!layer->gore)
        return md_min(2.5f * plenty, 1.0f);
    if (after->options->gore == MD_GORE_FULL)
        return md_clamp(2.5f * (plenty - 0.25f), 0.0f, 1.0f);
    bool shown = after->options->gore == MD_GORE_LESS && layer->shape != MD_PARTICLE_PIECE;
    return shown ? md_clamp(2.5f * (plenty - 0.25f), 0.0f, LESS_GORE) : 0.0f;
}

static bool is_visible(const md_aftermath *after, const md_effect_layer *layer, md_burst burst)
{
    float size = layer->size * md_max(layer->growth, 1.0f) * burst.radius;
    float thinness = layer->shape == MD_PARTICLE_SPARK ? 0.4f : 1.0f;
    return (after->zoom == 0.0f || size * thinness * after->zoom >= LEAST_PIXELS) &&
           md_is_watched(after, burst.at, size + (layer->scatter + layer->travel) * burst.radius);
}

static void throw_piece(md_aftermath *after, md_ref rig, const md_particle *like)
{
    after->allowance--;
    md_pieces_add(&after->pieces,
                  (md_piece){.rig = rig,
                             .choice = like->choice,
                             .born = like->born,
                             .seconds = like->seconds,
                             .origin = like->origin,
                             .rest = md_add(like->origin, md_scale(like->way, like->travel)),
                             .axis = md_any_direction(&after->rng),
                             .size = like->size,
                             .colour = like->colour,
                             .cause = after->origin});
}

/* `out` is how far out it lies among its fellows, from 0 to 1. */
static md_particle particle_of(md_rng *rng, const md_effect_layer *layer, md_burst burst, float out)
{
    float variety = layer->count > 1 ? 1.0f : 0.0f;
    float turn = layer->turn + layer->arc * md_rng_between(rng, -0.5f, 0.5f);
    md_vec way = md_rotate(burst.way, md_direction(turn));
    float span = 1.0f - 0.4f * variety * md_rng_unit(rng);
    float size = 1.0f + variety * md_rng_between(rng, -0.3f, 0.3f);
    bool smoke = layer->shape == MD_PARTICLE_SMOKE;
    return (md_particle){
        .shape = layer->shape,
        .born = layer->delay,
        .seconds = layer->seconds * span,
        .origin = md_add(burst.at, md_scale(way, out * layer->scatter * burst.radius)),
        .way = way,
        .travel = out * layer->travel * burst.radius,
        .size = size * layer->size * burst.radius,
        .growth = layer->growth,
        .colour = md_rgb_scale(md_rgb_of(layer->colour),
                               smoke ? md_max(layer->brightness, 1.0f) : layer->brightness),
        .heat = smoke ? 0.8f * md_min(layer->brightness, 1.0f)
                      : layer->brightness * (1.0f - 0.55f * variety * out * out),
        .choice = md_rng_bits(rng),
    };
}

/* They are made from the outside in, so that a fire's hot heart lies on top. Where there are fewer
 * than the layer asks for, puffs are larger, and so still fill their cloud. */
void md_burst_layer(md_aftermath *after, const md_effect_layer *layer, md_burst burst)
{
    float detail = detail_of(after, layer);
    if (detail <= 0.0f || !is_visible(after, layer, burst))
        return;
    float wanted = detail * (float)layer->count + md_rng_unit(&after->rng);
    int32_t count = md_to_int(md_clamp(wanted, 1.0f, (float)layer->count));
    bool puffs = layer->shape == MD_PARTICLE_FIRE || layer->shape == MD_PARTICLE_SMOKE;
    float swell = puffs ? md_min(md_sqrt(md_sqrt((float)layer->count / (float)count)), 2.0f) : 1.0f;
    for (int32_t i = count; i > 0 && after->allowance >= 1.0f; i--) {
        float out = md_sqrt(((float)i - md_rng_unit(&after->rng)) / (float)count);
        md_particle particle = particle_of(&after->rng, layer, burst, out);
        particle.born += after->before;
        particle.size *= swell;
        if (layer->shape != MD_PARTICLE_PIECE)
            md_burst_particle(after, particle);
        else if (layer->rig)
            throw_piece(after, layer->rig, &particle);
    }
}

static void rumble(md_aftermath *after, const md_world *world, md_vec at, float amount)
{
    for (uint32_t i = 0; amount > after->shake.rumble && i < MD_MAX_PLAYERS; i++) {
        md_body_view player = md_view_body_at(world, i);
        float nearness = md_smoothstep(SHAKE_RANGE, 0.0f, md_distance(player.position, at));
        if (player.id)
            md_shake_rumble(&after->shake, amount * nearness);
    }
}

void md_burst_effect(md_aftermath *after, const md_world *world, md_ref ref, md_burst burst)
{
    if (!ref)
        return;
    const md_effect_def *effect = &after->defs->effects[ref];
    burst.radius = burst.radius > 0.0f ? burst.radius : effect->radius;
    float scale = burst.radius / effect->radius, reach = effect->light.radius * scale;
    if (reach > 0.0f && md_is_watched(after, burst.at, reach))
        md_burst_particle(
            after, (md_particle){
                       .shape = MD_PARTICLE_LIGHT,
                       .born = after->before,
                       .seconds = effect->layers.count ? effect->layers.items[0].seconds : 0.5f,
                       .origin = burst.at,
                       .size = reach,
                       .growth = 1.0f,
                       .colour = md_light_colour(&effect->light),
                   });
    for (uint32_t i = 0; i < effect->layers.count; i++)
        md_burst_layer(after, &effect->layers.items[i], burst);
    if (effect->scorch > 0.0f)
        md_leave_mark(after, md_mark_scorch(&after->rng, burst.at, effect->scorch * burst.radius,
                                            effect->scorch_colour));
    rumble(after, world, burst.at, effect->shake * md_min(scale, 2.0f));
}

void md_burst_sparks(md_aftermath *after, md_vec at, md_vec way, md_colour colour)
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
    md_burst_layer(after, &sparks, (md_burst){at, way, 32.0f});
}
