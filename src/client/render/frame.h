/* All that one frame shows, gathered from the world into lists before anything is drawn. */
#ifndef MD_CLIENT_RENDER_FRAME_H
#define MD_CLIENT_RENDER_FRAME_H

#include "client/render/motions.h"
#include "client/render/options.h"
#include "client/render/plan.h"
#include "client/render/specks.h"
#include "sim/view.h"

/* After the lights, in the order in which they are drawn. */
typedef enum {
    MD_LAYER_LIGHTS,
    MD_LAYER_FIXTURE_SHADOWS,
    MD_LAYER_FIXTURES,
    MD_LAYER_FALLEN,    /* sprites, under any liquid */
    MD_LAYER_UNDERFOOT, /* shapes */
    MD_LAYER_WALKERS,   /* sprites */
    MD_LAYER_FLYERS,    /* sprites */
    MD_LAYER_EFFECTS,   /* shapes */
    MD_LAYER_PLAYERS,   /* sprites: each once more, so that no smoke or wing hides them */
    /* These go over the finished picture, so that nothing can hide or bleach them. */
    MD_LAYER_BADGES,  /* shapes */
    MD_LAYER_SIGNS,   /* unlit sprites, with colours in sRGB */
    MD_LAYER_THREATS, /* shapes */
    MD_LAYER_COUNT
} md_frame_layer;

typedef struct {
    const md_world *world;
    const md_defs *defs;
    const md_atlas *atlas;
    const md_floor_plan *plan;
    const md_motions *motions;
    md_scene_options options;
    md_quality quality;
    md_area area;
    float zoom; /* pixels of the target to a unit */
    float alpha;
    float now; /* the world's time at `alpha`, in seconds */
    md_quads layers[MD_LAYER_COUNT];
    md_specks specks; /* drawn under the walkers */
    uint32_t *rows;   /* scratch for md_frame_add_crowd() */
    uint32_t row_room;
} md_frame;

/* Empties the lists, for a view of `size` pixels with `zoom` of them to a unit. */
void md_frame_clear(md_frame *frame, md_vec centre, md_vec size, float zoom);
void md_frame_free(md_frame *frame);

/* These two leave out what is not in view. */
void md_frame_add(md_frame *frame, md_frame_layer layer, md_quad quad);
void md_frame_add_light(md_frame *frame, md_vec at, md_rgb colour, float radius);

/* Where something that has just made `step` is at this moment between the ticks. */
static inline md_vec md_frame_place(const md_frame *frame, md_vec position, md_vec step)
{
    return md_sub(position, md_scale(step, 1.0f - frame->alpha));
}

/* Which of its rig's variants a body wears, alive and dead. */
static inline uint32_t md_variant_of(md_body_id id)
{
    return md_slot_of(id);
}

/* A tint changes a hue by taking light away, and would leave a living body as dull as a corpse.
 * This gives much of that light back. A grey tint stays as it is. */
static inline md_rgb md_living_tint(md_rgb tint)
{
    float brightest = md_max(tint.r, md_max(tint.g, tint.b));
    float luminance = tint.g + 0.3f * (tint.r - tint.g) + 0.15f * (tint.b - tint.g);
    return md_rgb_scale(tint, 2.2f - 1.2f * md_divide(luminance, brightest));
}

static inline md_rgb md_light_colour(const md_light_look *light)
{
    return md_rgb_scale(md_rgb_of(light->colour), light->brightness);
}

/* Each is in the file of its name. */
void md_frame_add_places(md_frame *frame);
void md_frame_add_weather(md_frame *frame);
void md_frame_add_bodies(md_frame *frame);
void md_frame_add_shots(md_frame *frame);
void md_frame_add_items(md_frame *frame);
/* In extras.c. */
void md_frame_add_extras(md_frame *frame);

/* What an aura surrounds. Equal keys flicker alike. */
typedef struct {
    uint32_t key;
    md_vec at;
    float radius;
    bool player;
} md_wearer;

/* In frame_auras.c: a status's aura, sign and warning, but not its tint. */
void md_frame_add_status(md_frame *frame, const md_status_view *worn, md_wearer wearer);
void md_frame_add_aura(md_frame *frame, md_aura aura, md_rgb colour, md_wearer wearer);
/* In frame_auras.c. Marks where a blow will fall, which it does when `due` reaches 1. */
void md_frame_add_warning(md_frame *frame, md_vec at, float radius, float due, md_rgb colour);

#endif
