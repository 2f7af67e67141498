/* Turns the bodies in view into sprites. */
#include "client/render/frame.h"

#include "art/appearance.h"
#include "core/random.h"

#include <stdlib.h>

#define FLYING_HEIGHT 12.0f /* from which a body is drawn over the walkers */
#define MOST_STATUSES 64
#define RIPPLES 2
#define ROW_BITS 32

/* A status that players know by name can always be seen, even before it has a look. */
static md_aura aura_of(const md_status_def *status)
{
    bool unseen = status->look.aura == MD_AURA_USUAL && status->look.tint == 0.0f;
    return unseen && status->owner_kind == MD_KIND_STATUS && status->name[0] ? MD_AURA_ORBIT
                                                                             : status->look.aura;
}

static void show_statuses(md_frame *frame, const md_body_view *body, md_quad *sprite)
{
    md_status_view worn[MOST_STATUSES];
    uint32_t count = md_view_statuses(frame->world, body->id, worn, MOST_STATUSES);
    for (uint32_t i = 0; i < count; i++) {
        bool repeated = false;
        for (uint32_t earlier = 0; earlier < i; earlier++)
            repeated |= worn[earlier].status == worn[i].status;
        if (repeated)
            continue;
        const md_status_def *status = &frame->defs->statuses[worn[i].status];
        md_rgb colour = md_rgb_of(status->look.colour);
        /* A player stays recognisable, whatever they wear. */
        md_quad_wash(sprite, colour, status->look.tint * (md_is_player(body->id) ? 0.3f : 1.0f));
        md_frame_add_aura(frame, aura_of(status), colour,
                          (md_wearer){body->id, sprite->centre, body->radius});
        if (status->look.warning > 0.0f)
            md_frame_add_warning(frame, sprite->centre, status->look.warning,
                                 1.0f - md_divide(worn[i].left, worn[i].total), colour);
    }
}

/* It darkens the ground, and its line is drawn again where no crowd can hide it. */
static void add_ring(md_frame *frame, md_vec at, float radius, md_rgb colour)
{
    md_quad ring = md_quad_round(MD_SHAPE_HALO, at, radius / MD_SHAPE_RIM,
                                 (md_finish){md_rgb_scale(colour, 0.5f), .opacity = 1.0f});
    md_frame_add(frame, MD_LAYER_UNDERFOOT, ring);
    ring.opacity = 0.0f;
    md_frame_add(frame, MD_LAYER_EFFECTS, ring);
}

/* It takes on a little of the liquid's colour, has hardly a shadow, and sends out rings. */
static void wade(md_frame *frame, const md_body_view *body, float phase, md_quad *sprite)
{
    md_rgb colour = md_rgb_of(frame->defs->liquids[body->liquid].look.colour);
    md_quad_wash(sprite, colour, 0.15f);
    sprite->shadow *= 0.3f;
    for (uint32_t i = 0; i < RIPPLES; i++) {
        float age = md_fraction(0.7f * frame->now + phase + (float)i / RIPPLES);
        md_rgb crest = md_rgb_scale(md_rgb_mix(colour, MD_RGB_WHITE, 0.4f),
                                    0.7f * md_sin(MD_PI * age) * (1.0f - age));
        md_frame_add(frame, MD_LAYER_UNDERFOOT,
                     md_quad_round(MD_SHAPE_WAVE, sprite->centre,
                                   body->radius * (1.0f + 2.0f * age),
                                   (md_finish){.colour = crest}));
    }
}

static void add_body(md_frame *frame, const md_body_view *body)
{
    md_appearance appearance = md_appearance_of(frame->defs, body->creature, body->type);
    const md_body_look *look = appearance.look;
    const md_sprite_set *set = md_atlas_set(frame->atlas, appearance.rig, MD_STAND_IN_BODY);
    md_rng own = md_rng_keyed(body->id, 0);
    float scale = body->size / MD_NOMINAL_SIZE,
          height = md_max(body->z - body->floor, 0.0f) + look->lift;
    float phase = md_rng_unit(&own);
    float gait = body->gait - md_divide(md_length(body->step), scale) * (1.0f - frame->alpha);
    uint32_t pose = md_appearance_frame(&appearance, set->frames, gait,
                                        body->pinned ? 0.0f : frame->now, phase);

    md_vec at = md_frame_place(frame, body->position, body->step);
    md_quad sprite = md_quad_of_sprite(md_sprite_of(set, pose, md_variant_of(body->id)), at,
                                       body->heading, scale);
    sprite.colour = md_rgb_times(appearance.tint, md_rgb_of(body->tint >> 8));
    sprite.opacity = (float)(body->tint & 0xff) / 255.0f;
    sprite.shadow = look->shadow * scale + 0.45f * height;
    if (body->liquid)
        wade(frame, body, phase, &sprite);
    show_statuses(frame, body, &sprite);
    md_quad_wash(&sprite, (md_rgb){2.6f, 2.0f, 1.8f}, 0.6f * body->flash * body->flash);
    md_frame_add(frame, height >= FLYING_HEIGHT ? MD_LAYER_FLYERS : MD_LAYER_WALKERS, sprite);

    md_frame_add_light(frame, at, md_light_colour(&look->light), look->light.radius);
    if (look->ring > 0.0f)
        add_ring(frame, at, look->ring * scale, md_rgb_of(look->ring_colour));
}

static int ascending(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Rows change places between ticks, so overlapping bodies would flicker if drawn in their order.
 * They are drawn from the highest slot down, which also puts the players on top. */
static uint32_t order_bodies_in_view(md_frame *frame)
{
    md_bodies_view bodies = md_view_bodies(frame->world);
    if (bodies.count > frame->order_room) {
        free(frame->order);
        frame->order = malloc(2 * sizeof *frame->order * bodies.count);
        frame->order_room = frame->order ? 2 * bodies.count : 0;
    }
    if (!frame->order)
        return 0;
    uint32_t count = 0;
    for (uint32_t row = 0; row < bodies.count; row++) {
        /* Tails, wings and shadows reach well beyond a body's circle. */
        float reach = 3.0f * bodies.radius[row] + 60.0f;
        if (bodies.id[row] &&
            md_area_touches(frame->area, (md_vec){bodies.x[row], bodies.y[row]}, reach))
            frame->order[count++] = (uint64_t)~bodies.id[row] << ROW_BITS | row;
    }
    qsort(frame->order, count, sizeof *frame->order, ascending);
    return count;
}

void md_frame_add_bodies(md_frame *frame)
{
    uint32_t count = order_bodies_in_view(frame);
    for (uint32_t i = 0; i < count; i++) {
        md_body_view body = md_view_body_at(frame->world, (uint32_t)frame->order[i]);
        if (body.alive)
            add_body(frame, &body);
    }
}
