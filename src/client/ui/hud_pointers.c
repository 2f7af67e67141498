#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#define POINTER_SIDE 44.0f /* of the square that holds a sign and its arrow */
#define DISC 14.0f
#define THREAT_SIDE 22.0f
#define MOST_PICKUPS 4
#define PICKUP_RANGE 260.0f /* points beyond the sides of the screen */
#define SAME_WAY 0.98f      /* the cosine of the angle between two */

/* A free square where the line from the middle along `way` nears the screen's edge. */
static bool find_edge(const md_canvas *canvas, const md_hud *hud, md_vec way, float side,
                      md_vec *centre)
{
    md_vec middle = md_scale(canvas->size, 0.5f);
    float inset = side / 2 + 3;
    float reach = md_min((middle.x - inset) / md_max(md_abs(way.x), 1e-3f),
                         (middle.y - inset) / md_max(md_abs(way.y), 1e-3f));
    md_rect square = md_rect_around(md_add(middle, md_scale(way, reach)), side, side);
    if (!md_room_slide(md_hud_room(hud), &square, md_scale(way, -3), (uint32_t)(reach / 6)))
        return false;
    md_room_take(md_hud_room(hud), square);
    *centre = md_rect_centre(square);
    return true;
}

bool md_hud_pointer(md_canvas *canvas, const md_hud *hud, md_vec place, md_rgba colour,
                    md_vec *centre)
{
    md_vec at = md_hud_point(canvas, hud, place);
    md_vec way = md_unit(md_sub(at, md_scale(canvas->size, 0.5f)), (md_vec){0, -1});
    if (md_rect_holds((md_rect){0, 0, canvas->size.x, canvas->size.y}, at) ||
        !find_edge(canvas, hud, way, POINTER_SIDE, centre))
        return false;
    md_edged_arrow(canvas, md_add(*centre, md_scale(way, DISC + 2)), way, 7, colour);
    md_canvas_arc(canvas, *centre, (md_arc){md_faded(MD_INK, 0.9f), DISC + 1, DISC + 1, 0, 1});
    md_canvas_arc(canvas, *centre, (md_arc){colour, DISC, 1.5f, 0, 1});
    return true;
}

static void point_to_players(md_canvas *canvas, const md_hud *hud)
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_hud theirs = md_hud_for(hud, i);
        md_rgba colour = theirs.body.alive ? theirs.colour : MD_DANGER;
        md_vec sign;
        if (theirs.player.joined &&
            md_hud_pointer(canvas, hud, theirs.body.position, colour, &sign))
            md_hud_badge(canvas, &theirs, sign, MD_POINTER_SIGN / 2);
    }
}

/* Only what has been dropped and will fade: a level's own are for the players to find. */
static bool is_worth_a_trip(const md_hud *hud, const md_item_view *item, uint32_t row)
{
    md_item_kind kind = hud->run.defs->items[item->item].kind;
    if (item->hidden || item->left < 0 || kind == MD_ITEM_ARMOUR || kind == MD_ITEM_AMMO)
        return false;
    for (uint32_t i = 0; i < hud->local_count; i++)
        if (md_view_would_take(hud->world, md_view_bodies(hud->world).id[hud->locals[i]], row))
            return true;
    return false;
}

/* A second sign in one direction would be pushed inward, and pass for a pickup itself. */
static bool is_new_way(md_vec way, const md_vec *ways, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (md_dot(way, ways[i]) > SAME_WAY)
            return false;
    return true;
}

static void point_to_pickups(md_canvas *canvas, const md_hud *hud)
{
    md_vec ways[MOST_PICKUPS];
    uint32_t shown = 0;
    for (uint32_t row = md_view_item_count(hud->world); row-- > 0 && shown < MOST_PICKUPS;) {
        md_item_view item = md_view_item(hud->world, row);
        md_vec offset = md_sub(item.position, hud->desc.view.centre), sign;
        ways[shown] = md_unit(offset, (md_vec){0});
        if (md_hud_span(canvas, hud, md_length(offset)) > canvas->size.x / 2 + PICKUP_RANGE ||
            !is_worth_a_trip(hud, &item, row) || !is_new_way(ways[shown], ways, shown))
            continue;
        md_picture glyph = md_scene_picture(hud->scene, md_item_cause(item.item, item.weapon));
        canvas->opacity = 0.9f * md_min(item.left / 2, 1);
        if (!md_hud_pointer(canvas, hud, item.position, md_opaque(glyph.colour), &sign))
            continue;
        /* A gun is too dull to show on the dark disc, so it is a silhouette on a pale one. */
        if (item.weapon) {
            md_canvas_arc(canvas, sign, (md_arc){MD_PALE, DISC, DISC, 0, 1});
            glyph.colour = 0x202020;
        }
        md_icon(canvas, md_rect_around(sign, item.weapon ? 2 * DISC : 16, 16), glyph);
        shown++;
    }
    canvas->opacity = 1;
}

static void point_to_threats(md_canvas *canvas, const md_hud *hud)
{
    for (uint32_t i = 0; i < MD_RADAR_SECTORS; i++) {
        md_threat threat = hud->desc.memory->radar.threats[i];
        md_vec centre;
        if (threat.urgency > 0.05f && find_edge(canvas, hud, threat.way, THREAT_SIDE, &centre))
            md_edged_arrow(canvas, centre, threat.way, 4 + 5 * threat.urgency,
                           md_faded(MD_DANGER, 1.3f * threat.urgency));
    }
}

void md_hud_pointers(md_canvas *canvas, const md_hud *hud)
{
    point_to_players(canvas, hud);
    point_to_pickups(canvas, hud);
    if (!hud->player.typing && hud->run.outcome == MD_RUNNING)
        point_to_threats(canvas, hud);
}
