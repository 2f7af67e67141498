#include "client/render/crowd.h"

#include "client/render/figure.h"

#include <stdlib.h>

#define SPECK_RADIUS 4.0f  /* pixels, below which a sprite tells no more than a speck */
#define SPECK_VIEW 3600.0f /* units from top to bottom, beyond which sprites would be too many */
#define LOOK_AHEAD 24      /* rows */
#define LARGE_RADIUS 34.0f
#define CLOSE 240.0f
#define KINDS 256 /* in the table of those in view; a power of two */

/* What all creatures of one template and body type share. */
typedef struct {
    uint32_t key;
    const md_sprite_set *set;
    float per_radius; /* its scale, for each unit of its radius */
    float rate, idle, shadow;
    md_rgb tint;
    md_frame_layer layer;
} kind;

typedef struct {
    md_frame *frame;
    md_bodies_view bodies;
    kind kinds[KINDS];
} crowd;

static uint32_t times_byte(uint32_t colour, uint32_t tint, uint32_t shift)
{
    return (colour >> shift & 0xff) * ((tint >> shift & 0xff) + 1) >> 8 << shift;
}

static md_colour tinted(md_colour colour, md_colour tint)
{
    return times_byte(colour, tint, 16) | times_byte(colour, tint, 8) | times_byte(colour, tint, 0);
}

static kind learn_kind(const md_frame *frame, md_ref creature, md_ref type, uint32_t key)
{
    const md_body_def *body = &frame->defs->bodies[type];
    md_appearance appearance = md_appearance_of(frame->defs, creature, type);
    const md_sprite_set *set = md_atlas_set(frame->atlas, appearance.rig, MD_STAND_IN_BODY);
    float height = body->hover + body->look.lift;
    return (kind){
        .key = key,
        .set = set,
        .per_radius = md_divide(1.0f, body->radius),
        .rate = body->look.rate / 100.0f * body->radius,
        .idle = md_fraction(body->look.idle_rate * frame->now),
        .shadow = body->look.shadow + 0.45f * height,
        .tint = appearance.tint,
        .layer = height >= MD_FLYING_HEIGHT ? MD_LAYER_FLYERS : MD_LAYER_WALKERS,
    };
}

static inline const kind *kind_at(crowd *all, uint32_t row)
{
    md_ref creature = all->bodies.creature[row], type = all->bodies.type[row];
    uint32_t key = (uint32_t)type << 16 | creature;
    kind *known = &all->kinds[creature % KINDS];
    if (!known->set || known->key != key)
        *known = learn_kind(all->frame, creature, type, key);
    return known;
}

static inline md_vec place_at(const crowd *all, uint32_t row)
{
    const md_bodies_view *bodies = &all->bodies;
    return md_frame_place(all->frame, (md_vec){bodies->x[row], bodies->y[row]},
                          (md_vec){bodies->step_x[row], bodies->step_y[row]});
}

static inline uint32_t owner_mark(md_body_id id)
{
    return (id | 0x80) << 24;
}

static void glance_at(const md_frame *frame, uint32_t row)
{
    md_status_view worn[16];
    md_body_view body = md_view_body_at(frame->world, row);
    md_ref rig = md_appearance_of(frame->defs, body.creature, body.type).rig;
    md_colour colour =
        tinted(md_atlas_set(frame->atlas, rig, MD_STAND_IN_BODY)->colour, body.tint >> 8);
    md_glance glance = {.tint = body.tint};
    uint32_t count = md_view_statuses(frame->world, body.id, worn, MD_COUNT(worn));
    for (uint32_t i = 0; i < count; i++)
        if (frame->defs->statuses[worn[i].status].look.tint > 0.0f)
            glance.status = worn[i].status;
    if (glance.status) {
        md_colour wash = frame->defs->statuses[glance.status].look.colour;
        colour = (colour >> 1 & 0x7f7f7f) + (wash >> 1 & 0x7f7f7f);
    }
    frame->motions->glances[md_slot_of(body.id)] = glance;
    frame->motions->dabs[md_slot_of(body.id)] = owner_mark(body.id) | colour;
}

/* Brings the body's glance up to date too. */
static inline uint32_t dab_of(const md_frame *frame, const uint32_t *dabs, md_body_id id,
                              uint32_t row)
{
    if ((dabs[md_slot_of(id)] & 0xff000000) != owner_mark(id))
        glance_at(frame, row);
    return dabs[md_slot_of(id)];
}

/* Squaring is near enough to the curve of sRGB for a tint. */
static inline float light_of(uint32_t byte)
{
    return md_square((float)(byte & 0xff) * (1.0f / 255.0f));
}

static inline void fill_sprite(crowd *all, uint32_t row, const kind *its, md_quad *quad)
{
    const md_bodies_view *bodies = &all->bodies;
    md_body_id id = bodies->id[row];
    float radius = bodies->radius[row], scale = radius * its->per_radius, shade = md_shade_of(id);
    float cycles = md_divide(bodies->gait[row] * its->rate, radius) + its->idle + md_phase_of(id);
    uint32_t turn = (uint32_t)md_to_int(256.0f * cycles) & 0xff;
    const md_sprite *sprite = md_sprite_of(
        its->set, turn * its->set->reels.of[MD_ANIM_WALK].count >> 8, md_variant_of(id));
    dab_of(all->frame, all->frame->motions->dabs, id, row);
    md_glance glance = all->frame->motions->glances[md_slot_of(id)];
    md_rgb tint = {light_of(glance.tint >> 24), light_of(glance.tint >> 16),
                   light_of(glance.tint >> 8)};
    *quad = (md_quad){
        .centre = place_at(all, row),
        .axis = {bodies->heading_x[row], bodies->heading_y[row]},
        .low = md_scale(sprite->low, scale),
        .high = md_scale(sprite->high, scale),
        .from = sprite->from,
        .to = sprite->to,
        .colour = md_rgb_scale(md_rgb_times(its->tint, md_living_tint(tint)), shade),
        .opacity = (float)(glance.tint & 0xff) * (1.0f / 255.0f),
        .shadow = its->shadow * scale,
    };
    if (glance.status) {
        const md_status_look *look = &all->frame->defs->statuses[glance.status].look;
        md_quad_wash(quad, md_rgb_of(look->colour), look->tint);
    }
}

static void add_sprite(crowd *all, uint32_t row)
{
    const kind *its = kind_at(all, row);
    md_quads *layer = &all->frame->layers[its->layer];
    uint32_t count = layer->count;
    if (count < layer->room)
        layer->count++;
    else
        md_quads_add(layer, (md_quad){0});
    if (layer->count > count)
        fill_sprite(all, row, its, &layer->items[count]);
}

/* Adds the specks, and lists the other rows that are in view in `frame->rows`. A speck moves less
 * than a pixel in a tick, so it is not placed between ticks. */
static uint32_t sift(md_frame *frame, md_bodies_view bodies, md_speck *specks)
{
    const md_vec middle = md_area_middle(frame->area), half = md_sub(frame->area.high, middle);
    const float smallest = 2.0f * half.y > SPECK_VIEW
                               ? LARGE_RADIUS
                               : md_min(SPECK_RADIUS / frame->zoom, LARGE_RADIUS);
    const uint32_t *dabs = frame->motions->dabs;
    uint32_t listed = 0, small = 0;
    for (uint32_t row = 0; row < bodies.count; row++) {
        md_vec at = {bodies.x[row], bodies.y[row]};
        float radius = bodies.radius[row];
        float beyond = md_max(md_abs(at.x - middle.x) - half.x, md_abs(at.y - middle.y) - half.y);
        /* Tails, wings and shadows reach well beyond a body's circle. */
        if (beyond > 3.0f * radius + 60.0f || !bodies.id[row])
            continue;
        __builtin_prefetch(
            &dabs[md_slot_of(bodies.id[md_min_u32(row + LOOK_AHEAD, bodies.count - 1)])]);
        if (radius < smallest && row >= MD_MAX_PLAYERS)
            specks[small++] =
                (md_speck){at, md_speck_look(dab_of(frame, dabs, bodies.id[row], row), radius)};
        else
            frame->rows[listed++] = row;
    }
    frame->specks.count += small;
    return listed;
}

static bool make_room(md_frame *frame, uint32_t count)
{
    if (count > frame->row_room) {
        free(frame->rows);
        frame->rows = malloc(2 * sizeof *frame->rows * count);
        frame->row_room = frame->rows ? 2 * count : 0;
    }
    return frame->rows != NULL;
}

/* The middle of the view is where the fight is. */
static bool is_notable(const crowd *all, uint32_t row)
{
    md_vec off =
        md_sub((md_vec){all->bodies.x[row], all->bodies.y[row]}, md_area_middle(all->frame->area));
    return row < MD_MAX_PLAYERS || all->bodies.radius[row] >= LARGE_RADIUS ||
           md_dot(off, off) < md_square(CLOSE);
}

uint32_t md_frame_add_crowd(md_frame *frame, uint32_t rows[MD_MOST_FIGURES])
{
    crowd all = {.frame = frame, .bodies = md_view_bodies(frame->world)};
    md_speck *specks = md_specks_reserve(&frame->specks, all.bodies.count);
    if (!specks || frame->motions->slots == 0 || !make_room(frame, all.bodies.count))
        return 0;
    uint32_t listed = sift(frame, all.bodies, specks), figures = 0;
    for (uint32_t i = 0; i < listed; i++) {
        uint32_t row = frame->rows[i];
        uint32_t later =
            md_slot_of(all.bodies.id[frame->rows[md_min_u32(i + LOOK_AHEAD, listed - 1)]]);
        __builtin_prefetch(&frame->motions->glances[later]);
        if (figures < MD_MOST_FIGURES && (listed <= MD_MOST_FIGURES || is_notable(&all, row)))
            rows[figures++] = row;
        else
            add_sprite(&all, row);
    }
    return figures;
}
