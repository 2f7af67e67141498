/* Glyphs say what items are. Names on all of them would hide the fight, so each player gets one. */
#include "client/ui/caps.h"
#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#define NAMING_RANGE 220.0f /* world units */
#define NAMING_FADE 50.0f
#define YIELD 10.0f      /* points from a crosshair at which a name starts to fade */
#define ITEM_REACH 20.0f /* world units from the middle of an item to the edge of its picture */

typedef struct {
    uint32_t row;
    md_item_view item;
    float within;     /* how far inside the naming range it is; 0 if there is no item */
    md_prompt prompt; /* to take it with, if that needs a key */
} label;

/* Supplies lie about in numbers, and their glyphs say enough from afar. */
static float naming_range(const md_defs *defs, const md_item_view *item)
{
    md_item_kind kind = defs->items[item->item].kind;
    bool supply = kind == MD_ITEM_HEALTH || kind == MD_ITEM_ARMOUR || kind == MD_ITEM_AMMO;
    return supply ? NAMING_RANGE / 2 : NAMING_RANGE;
}

static bool outranks(const label *a, const label *b)
{
    return !a->prompt.kind != !b->prompt.kind ? !b->prompt.kind : a->within > b->within;
}

/* Of the items that the player can see, one that waits for their key, or else the nearest. */
static label label_for(const md_hud *hud)
{
    label best = {0};
    for (uint32_t row = 0; row < md_view_item_count(hud->world); row++) {
        label next = {.row = row, .item = md_view_item(hud->world, row)};
        next.within = naming_range(hud->run.defs, &next.item) -
                      md_distance(next.item.position, hud->body.position);
        if (next.item.hidden || next.within <= 0)
            continue;
        if (!hud->desc.replayed && md_view_needs_use(hud->world, hud->body.id, row))
            next.prompt = md_control_prompt(hud->desc.seats, hud->number, MD_CONTROL_USE);
        if (outranks(&next, &best) &&
            md_view_clear_share(hud->world, hud->body.position, next.item.position) >= 1)
            best = next;
    }
    return best;
}

/* A name fades before a crosshair, where jumping aside would catch the eye. */
static float clearance(md_rect tag, const md_rect *crosshairs, uint32_t count)
{
    float least = YIELD;
    for (uint32_t i = 0; i < count; i++)
        if (crosshairs[i].width > 0)
            least = md_min(least, md_rect_gap(tag, crosshairs[i]));
    return least / YIELD;
}

static bool hides_an_item(const md_canvas *canvas, const md_hud *hud, md_rect tag)
{
    md_rect reached = md_rect_grown(tag, md_hud_span(canvas, hud, ITEM_REACH));
    for (uint32_t row = 0; row < md_view_item_count(hud->world); row++) {
        md_item_view item = md_view_item(hud->world, row);
        if (!item.hidden && md_rect_holds(reached, md_hud_point(canvas, hud, item.position)))
            return true;
    }
    return false;
}

/* Above the item, or else below it, or else a line farther out. It hides another item only if it
 * must. `tag` starts on the item. */
static bool find_place(const md_canvas *canvas, const md_hud *hud, md_rect *tag)
{
    float near = md_hud_span(canvas, hud, ITEM_REACH) + tag->height / 2 + 2;
    const float offsets[] = {-near, near, -near - tag->height - 2, near + tag->height + 2};
    const md_rect start = *tag;
    bool found = false;
    for (size_t i = 0; i < MD_COUNT(offsets); i++) {
        md_rect place = {start.x, start.y + offsets[i], start.width, start.height};
        if (!md_room_is_free(md_hud_room(hud), place))
            continue;
        bool clear = !hides_an_item(canvas, hud, place);
        if (clear || !found)
            *tag = place;
        if (clear)
            return true;
        found = true;
    }
    return found;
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
    if (!find_place(canvas, hud, &tag))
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
    float side = 2 * md_hud_halo(canvas, hud);
    md_rect body = md_rect_around(md_hud_body_point(canvas, hud, &hud->body), side, side);
    if (md_room_is_free(md_hud_room(hud), body))
        md_room_take(md_hud_room(hud), body);
}

/* Players who want the same item share its name. */
static void add_label(label *labels, uint32_t *count, label named)
{
    if (named.within <= 0)
        return;
    uint32_t same = 0;
    while (same < *count && labels[same].row != named.row)
        same++;
    if (same == *count)
        labels[(*count)++] = named;
    else if (outranks(&named, &labels[same]))
        labels[same] = named;
}

void md_hud_item_names(md_canvas *canvas, const md_hud *hud)
{
    md_rect crosshairs[MD_MAX_PLAYERS];
    label labels[MD_MAX_PLAYERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < hud->local_count; i++) {
        md_hud theirs = md_hud_for(hud, hud->locals[i]);
        crosshairs[i] = md_hud_crosshair_place(canvas, &theirs);
        keep_player_clear(canvas, &theirs);
        add_label(labels, &count, label_for(&theirs));
    }
    for (uint32_t i = 0; i < count; i++)
        draw_label(canvas, hud, &labels[i], crosshairs);
    canvas->opacity = 1;
}
