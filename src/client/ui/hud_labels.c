#include "client/ui/caps.h"
#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#define NAMING_RANGE 260.0f /* world units */
#define NAMING_FADE 50.0f
#define YIELD 10.0f /* points from a crosshair at which a name starts to fade */
#define MOST_NAMES 12

typedef struct {
    md_item_view item;
    float within;     /* how far inside the naming range it is */
    md_prompt prompt; /* to take it with, if that needs a key */
} label;

/* Supplies lie about in numbers, and their glyphs say enough from afar. */
static float naming_range(const md_defs *defs, const md_item_view *item)
{
    md_item_kind kind = defs->items[item->item].kind;
    bool supply = kind == MD_ITEM_HEALTH || kind == MD_ITEM_ARMOUR || kind == MD_ITEM_AMMO;
    return supply ? NAMING_RANGE / 2 : NAMING_RANGE;
}

/* As the nearest local player who can see it would have it. */
static label label_of(const md_hud *hud, uint32_t row)
{
    md_bodies_view bodies = md_view_bodies(hud->world);
    label named = {.item = md_view_item(hud->world, row)};
    for (uint32_t i = 0; i < hud->local_count && !named.item.hidden; i++) {
        uint32_t number = hud->locals[i];
        md_vec from = {bodies.x[number], bodies.y[number]};
        float within =
            naming_range(hud->run.defs, &named.item) - md_distance(named.item.position, from);
        if (within <= named.within ||
            md_view_clear_share(hud->world, from, named.item.position) < 1)
            continue;
        named.within = within;
        named.prompt = !hud->desc.replayed && md_view_needs_use(hud->world, bodies.id[number], row)
                           ? md_control_prompt(hud->desc.seats, number, MD_CONTROL_USE)
                           : (md_prompt){0};
    }
    return named;
}

static float gap_between(md_rect a, md_rect b)
{
    md_vec apart = md_sub(md_rect_centre(a), md_rect_centre(b));
    return md_max(md_abs(apart.x) - (a.width + b.width) / 2,
                  md_abs(apart.y) - (a.height + b.height) / 2);
}

/* A name fades before a crosshair, where jumping aside would catch the eye. */
static float clearance(md_rect tag, const md_rect *crosshairs, uint32_t count)
{
    float least = YIELD;
    for (uint32_t i = 0; i < count; i++)
        if (crosshairs[i].width > 0)
            least = md_min(least, gap_between(tag, crosshairs[i]));
    return least / YIELD;
}

/* Above the item, or else below it, or else a line farther out. */
static bool find_place(const md_room *room, md_rect *tag, md_vec item, float reach)
{
    static const float lines[] = {-1, 1, -2, 2};
    for (size_t i = 0; i < MD_COUNT(lines); i++) {
        float side = lines[i] < 0 ? -1 : 1;
        tag->y = item.y + side * reach + (lines[i] - side) * (tag->height + 2) - tag->height / 2;
        if (md_room_is_free(room, *tag))
            return true;
    }
    return false;
}

static void draw_label(md_canvas *canvas, const md_hud *hud, const label *named,
                       const md_rect *crosshairs)
{
    md_cause cause = md_item_cause(named->item.item, named->item.weapon);
    const char *name = md_name_of(hud->run.defs, cause);
    md_text_style style = md_label_style(MD_ALIGN_LEFT);
    style.colour =
        named->item.weapon ? MD_WHITE : md_opaque(md_scene_picture(hud->scene, cause).colour);
    style.width = 180;
    float cap = named->prompt.kind ? md_prompt_cap_width(canvas, &named->prompt) + 2 : 0;
    md_vec at = md_hud_point(canvas, hud, named->item.position);
    md_rect tag =
        md_rect_around(at, cap + md_text_width(canvas, style, name) + 14, cap > 0 ? 26 : 19);
    if (!find_place(md_hud_room(hud), &tag, at, md_hud_span(canvas, hud, 20) + tag.height / 2 + 2))
        return;
    float opacity =
        md_min(named->within / NAMING_FADE, clearance(tag, crosshairs, hud->local_count));
    if (opacity <= 0)
        return;
    md_room_take(md_hud_room(hud), tag);
    canvas->opacity = opacity;
    md_canvas_box(canvas, tag, (md_box){.colour = md_faded(MD_INK, 0.72f), .radius = 4});
    md_prompt_cap(canvas, md_rect_at(tag, 2, tag.height / 2), &named->prompt);
    md_text(canvas, md_rect_at(tag, cap + 7, tag.height / 2), style, name);
}

static void keep_player_clear(const md_canvas *canvas, const md_hud *hud)
{
    float side = 2 * md_hud_span(canvas, hud, hud->body.radius);
    md_rect body = md_rect_around(md_hud_body_point(canvas, hud, &hud->body), side, side);
    if (md_room_is_free(md_hud_room(hud), body))
        md_room_take(md_hud_room(hud), body);
}

/* The older item keeps its place, so that no name jumps when a new one drops beside it. */
void md_hud_item_names(md_canvas *canvas, const md_hud *hud)
{
    md_rect crosshairs[MD_MAX_PLAYERS];
    for (uint32_t i = 0; i < hud->local_count; i++) {
        md_hud theirs = md_hud_for(hud, hud->locals[i]);
        crosshairs[i] = md_hud_crosshair_place(canvas, &theirs);
        keep_player_clear(canvas, &theirs);
    }
    uint32_t count = 0, items = md_view_item_count(hud->world);
    for (uint32_t row = 0; row < items && count < MOST_NAMES; row++) {
        label named = label_of(hud, row);
        if (named.within <= 0)
            continue;
        draw_label(canvas, hud, &named, crosshairs);
        count++;
    }
    canvas->opacity = 1;
}
