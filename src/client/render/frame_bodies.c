/* Turns the bodies in view into sprites. */
#include "client/render/crowd.h"
#include "client/render/figure.h"
#include "core/sort.h"

#include <string.h>

#define MOST_STATUSES 64
#define RIPPLES 2
#define FULL_FLASH_RADIUS 20.0f
#define BEACON_RINGS 3
#define USUAL_VIEW 720.0f /* units from the top of the picture to the bottom */
#define BEACON_FROM 2.0f  /* times that, from which players are marked and no longer shrink */

/* Each that a body wears, once. */
typedef struct {
    md_status_view items[MOST_STATUSES];
    uint32_t count;
    float windup; /* how far the warning of a blow has run, or 0 */
} worn_statuses;

static void list_statuses(const md_frame *frame, md_body_id id, worn_statuses *worn)
{
    uint32_t count = md_view_statuses(frame->world, id, worn->items, MOST_STATUSES);
    worn->count = 0;
    worn->windup = 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        md_status_view status = worn->items[i];
        bool repeated = false;
        for (uint32_t earlier = 0; earlier < worn->count; earlier++)
            repeated |= worn->items[earlier].status == status.status;
        if (!repeated)
            worn->items[worn->count++] = status;
        if (frame->defs->statuses[status.status].look.warning > 0.0f && status.total > 0.0f)
            worn->windup = 1.0f - status.left / status.total;
    }
}

static void add_part(md_frame *frame, md_frame_layer layer, md_quad part)
{
    if (part.opacity > 0.0f)
        md_frame_add(frame, layer, part);
}

/* It darkens the ground, and its line is drawn again where no crowd can hide it. */
static void add_ring(md_frame *frame, md_vec at, float radius, md_rgb colour)
{
    md_quad ring = md_quad_round(MD_SHAPE_HALO, at, radius / MD_SHAPE_RIM,
                                 (md_finish){md_rgb_scale(colour, 0.55f), .opacity = 1.0f});
    md_frame_add(frame, MD_LAYER_UNDERFOOT, ring);
    ring.opacity = 0.0f;
    md_frame_add(frame, MD_LAYER_EFFECTS, ring);
}

/* 1, until the camera is so far out that a player has to be shown larger than life. */
static float enlargement(const md_frame *frame)
{
    return md_max((frame->area.high.y - frame->area.low.y) / (BEACON_FROM * USUAL_VIEW), 1.0f);
}

/* Far out a player is drawn again over everything, on a dark disc, with rings that close in. */
static void add_beacon(md_frame *frame, const md_body_figure *figure, md_quad torso, md_rgb colour)
{
    float size = enlargement(frame), strength = md_smoothstep(1.0f, 1.8f, size);
    if (strength == 0.0f)
        return;
    for (uint32_t i = 0; i < BEACON_RINGS; i++) {
        float age = md_fraction(0.5f * frame->now + (float)i / BEACON_RINGS);
        md_frame_add(
            frame, MD_LAYER_BADGES,
            md_quad_round(MD_SHAPE_WAVE, figure->at, size * md_mix(150.0f, 54.0f, age),
                          (md_finish){.colour = md_rgb_scale(colour, 2.0f * strength * age)}));
        md_frame_add(
            frame, MD_LAYER_BADGES,
            md_quad_round(MD_SHAPE_HALO, figure->at, 54.0f * size,
                          (md_finish){md_rgb_scale(colour, strength), .opacity = 0.7f * strength}));
    }
    torso.opacity *= strength;
    torso.colour = md_rgb_scale(torso.colour, 1.4f); /* for the light that it does not get */
    md_frame_add(frame, MD_LAYER_SIGNS, torso);
    md_rgb unlit = {md_sqrt(colour.r), md_sqrt(colour.g), md_sqrt(colour.b)};
    add_part(frame, MD_LAYER_SIGNS, md_livery_over(figure->set, figure->pose, torso, unlit));
}

/* It takes on a little of the liquid's colour, has hardly a shadow, and sends out rings. */
static void wade(md_frame *frame, const md_body_view *body, md_vec at, md_quad *finish)
{
    md_rgb colour = md_rgb_of(frame->defs->liquids[body->liquid].look.colour);
    md_quad_wash(finish, colour, 0.15f);
    finish->shadow *= 0.3f;
    for (uint32_t i = 0; i < RIPPLES; i++) {
        float age = md_fraction(0.7f * frame->now + md_phase_of(body->id) + (float)i / RIPPLES);
        md_rgb crest = md_rgb_scale(md_rgb_mix(colour, MD_RGB_WHITE, 0.4f),
                                    0.7f * md_sin(MD_PI * age) * (1.0f - age));
        md_frame_add(frame, MD_LAYER_UNDERFOOT,
                     md_quad_round(MD_SHAPE_WAVE, at, body->radius * (1.0f + 2.0f * age),
                                   (md_finish){.colour = crest}));
    }
}

/* The colour, wash and shadow that all of a figure's quads share. */
static md_quad finish_of(md_frame *frame, const md_body_view *body, const md_body_figure *figure,
                         const worn_statuses *worn)
{
    md_rgb tint = md_rgb_times(figure->appearance.tint, md_living_tint(md_rgb_of(body->tint >> 8)));
    md_quad finish = {
        .colour = md_rgb_scale(tint, md_shade_of(body->id)),
        .opacity = (float)(body->tint & 0xff) / 255.0f,
        .shadow =
            figure->appearance.look->shadow * body->size / MD_NOMINAL_SIZE + 0.45f * figure->height,
    };
    if (body->liquid)
        wade(frame, body, figure->at, &finish);
    for (uint32_t i = 0; i < worn->count; i++) {
        const md_status_look *look = &frame->defs->statuses[worn->items[i].status].look;
        /* A player stays recognisable, whatever they wear. */
        md_quad_wash(&finish, md_rgb_of(look->colour),
                     look->tint * (md_is_player(body->id) ? 0.3f : 1.0f));
        md_frame_add_status(
            frame, &worn->items[i],
            (md_wearer){body->id, figure->at, body->radius, md_is_player(body->id)});
    }
    /* A large body is hit all the time, and would strobe. */
    md_quad_flash(&finish, frame,
                  body->flash * md_min(md_divide(FULL_FLASH_RADIUS, body->radius), 1.0f));
    return finish;
}

static md_quad finished(md_quad part, const md_quad *finish, md_vec about, float size)
{
    part.centre = md_add(about, md_scale(md_sub(part.centre, about), size));
    part.low = md_scale(part.low, size);
    part.high = md_scale(part.high, size);
    part.colour = finish->colour;
    part.opacity *= finish->opacity;
    part.shadow = finish->shadow;
    memcpy(part.extra, finish->extra, sizeof part.extra);
    return part;
}

/* The torso, a player's colour on it, and the gun. */
static void add_upper_parts(md_frame *frame, md_frame_layer layer, md_body_id id,
                            const md_body_figure *figure, md_quad torso, md_quad gun)
{
    add_part(frame, layer, torso);
    if (md_is_player(id))
        add_part(frame, layer,
                 md_livery_over(figure->set, figure->pose, torso, md_livery_colour(frame, id)));
    add_part(frame, layer, gun);
}

static md_quad through_smoke(md_quad part)
{
    part.opacity *= 0.65f * part.opacity; /* one who is faint stays so */
    return part;
}

static void add_body(md_frame *frame, const md_body_view *body)
{
    worn_statuses worn;
    list_statuses(frame, body->id, &worn);
    md_body_figure figure = md_figure_of(frame, body, worn.windup);
    md_quad finish = finish_of(frame, body, &figure, &worn);
    bool player = md_is_player(body->id);
    float size = player ? enlargement(frame) : 1.0f;
    md_frame_layer layer = figure.height >= MD_FLYING_HEIGHT ? MD_LAYER_FLYERS : MD_LAYER_WALKERS;

    md_quad legs = finished(figure.legs, &finish, figure.at, size);
    legs.shadow *= 0.4f;
    add_part(frame, layer, legs);
    md_quad torso = finished(figure.torso, &finish, figure.at, size);
    md_quad gun = finished(figure.gun, &finish, figure.at, size);
    add_upper_parts(frame, layer, body->id, &figure, torso, gun);
    if (player)
        add_upper_parts(frame, MD_LAYER_PLAYERS, body->id, &figure, through_smoke(torso),
                        through_smoke(gun));

    const md_body_look *look = figure.appearance.look;
    md_frame_add_light(frame, figure.at, md_light_colour(&look->light), look->light.radius * size);
    md_rgb colour =
        md_rgb_of(player ? md_player_colour(md_slot_of(body->id), frame->options.colour_blind)
                         : look->ring_colour);
    if (look->ring > 0.0f)
        add_ring(frame, figure.at, look->ring * size * body->size / MD_NOMINAL_SIZE, colour);
    if (player)
        add_beacon(frame, &figure, torso, colour);
}

/* Rows change places between ticks, so overlapping bodies would flicker if drawn in their order.
 * They are drawn from the highest slot down, which also puts the players on top. */
void md_frame_add_bodies(md_frame *frame)
{
    uint32_t rows[MD_MOST_FIGURES];
    md_sort_key order[MD_MOST_FIGURES];
    uint32_t count = md_frame_add_crowd(frame, rows);
    const md_body_id *ids = md_view_bodies(frame->world).id;
    for (uint32_t i = 0; i < count; i++)
        order[i] = md_key_of(~ids[rows[i]], rows[i]);
    md_sort(order, count);
    for (uint32_t i = 0; i < count; i++) {
        md_body_view body = md_view_body_at(frame->world, md_key_payload(order[i]));
        if (body.alive)
            add_body(frame, &body);
    }
}
