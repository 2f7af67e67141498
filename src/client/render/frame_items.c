/* Turns pickups into glowing hexagons. */
#include "client/render/frame_effects.h"

#define RADIUS 15.5f
#define WEAPON_RADIUS 19.0f
#define LEAST_PIXELS 9.0f /* of its radius, however far out the view is */
#define POP_SECONDS 0.2f
#define WARNING_SECONDS 2.5f /* of blinking before it vanishes */

static md_quad sign_of(const md_frame *frame, const md_item_view *item, md_vec at, float radius)
{
    const md_item_look *look = &frame->defs->items[item->item].look;
    if (item->weapon) {
        md_ref gun = frame->defs->weapons[item->weapon].look.rig;
        md_quad side = md_quad_fitted(md_atlas_set(frame->atlas, gun, MD_STAND_IN_GUN)->items, at,
                                      md_direction(-0.4f), 2.9f * radius);
        side.colour = md_rgb_scale(MD_RGB_WHITE, 1.5f); /* or dark steel is lost on the hexagon */
        return side;
    }
    const md_sprite_set *set = md_atlas_set(frame->atlas, look->glyph, MD_STAND_IN_GLYPH);
    md_quad glyph = md_quad_fitted(set->items, at, MD_EAST, 1.15f * radius);
    if (set->rig->flat)
        glyph.colour = md_rgb_mix(md_rgb_of(look->colour), MD_RGB_WHITE, 0.7f);
    return glyph;
}

/* Where something will come back: a faint outline that brightens as its time nears. */
static void add_place_of(md_frame *frame, const md_item_view *item)
{
    const md_item_def *def = &frame->defs->items[item->item];
    float nearness = md_square(1.0f - md_clamp(md_divide(item->left, def->respawn), 0.0f, 1.0f));
    md_rgb colour = md_rgb_scale(md_rgb_of(def->look.colour), md_mix(0.1f, 0.45f, nearness));
    md_frame_add(frame, MD_LAYER_UNDERFOOT,
                 md_quad_round(MD_SHAPE_HEXAGON, item->position, RADIUS / MD_SHAPE_RIM,
                               (md_finish){colour, .opacity = 0.3f}));
}

/* One that is still falling is drawn up the screen, over its shadow. */
static md_vec raised(md_frame *frame, const md_item_view *item)
{
    md_span cell = md_span_of((md_area){item->position, item->position}, 0.0f, MD_CELL);
    float height = item->z - md_view_cell(frame->world, cell.left, cell.top).floor;
    if (height < 1.0f)
        return item->position;
    md_frame_add(
        frame, MD_LAYER_UNDERFOOT,
        md_quad_round(MD_SHAPE_GLOW, item->position, 2.0f * RADIUS, (md_finish){.opacity = 0.7f}));
    return (md_vec){item->position.x, item->position.y - 0.5f * height};
}

static void add_item(md_frame *frame, const md_item_view *item)
{
    md_rgb colour = md_rgb_of(frame->defs->items[item->item].look.colour);
    float beat = md_sin(4.0f * frame->now + (float)(item->serial % 16));
    float radius = md_frame_at_least(frame, item->weapon ? WEAPON_RADIUS : RADIUS, LEAST_PIXELS) *
                   (1.0f + 0.04f * beat) *
                   md_mix(0.3f, 1.0f, md_smoothstep(0.0f, POP_SECONDS, item->age));
    bool leaving = item->left >= 0.0f && item->left < WARNING_SECONDS;
    float shown =
        leaving ? 0.75f + 0.25f * md_sin(md_mix(6.0f, 16.0f, frame->options.flashes) * item->left)
                : 1.0f;
    md_vec at = raised(frame, item);

    md_frame_add_glimmer(frame, at, md_rgb_scale(colour, 1.0f * shown), 70.0f);
    md_frame_add(
        frame, MD_LAYER_EFFECTS,
        md_quad_round(MD_SHAPE_GLOW, at, 2.4f * radius,
                      (md_finish){.colour = md_rgb_scale(colour, shown * (0.9f + 0.2f * beat))}));
    /* A slow ring goes out from it, since what moves is found first in a full screen. */
    float ring = md_fraction(0.6f * item->age);
    md_frame_add(
        frame, MD_LAYER_UNDERFOOT,
        md_quad_round(MD_SHAPE_WAVE, at, radius * (1.2f + 2.0f * ring),
                      (md_finish){.colour = md_rgb_scale(colour, md_square(1.0f - ring))}));
    md_frame_add(frame, MD_LAYER_BADGES,
                 md_quad_round(MD_SHAPE_HEXAGON, at, radius / MD_SHAPE_RIM,
                               (md_finish){md_rgb_scale(colour, shown), shown, .white = shown}));
    md_quad sign = sign_of(frame, item, at, radius);
    sign.opacity = shown;
    md_frame_add(frame, MD_LAYER_SIGNS, sign);
}

void md_frame_add_items(md_frame *frame)
{
    for (uint32_t row = 0; row < md_view_item_count(frame->world); row++) {
        md_item_view item = md_view_item(frame->world, row);
        if (item.hidden)
            add_place_of(frame, &item);
        else
            add_item(frame, &item);
    }
}
