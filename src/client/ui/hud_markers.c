#include "client/ui/hud.h"

#include "client/render/extras.h"
#include "client/ui/words.h"

#include <math.h>

#define NAMING_RANGE 260.0f /* world units */
#define NAMING_FADE 50.0f
#define MOST_NAMES 12
#define AIM_SLACK 12.0f /* by which the aim may miss a body and still be on it */

/* An arc with a dark edge, which shows on any ground. */
static void draw_edged_arc(md_canvas *canvas, md_vec centre, md_arc arc)
{
    md_arc edge = arc;
    edge.colour = md_faded(arc.colour & 0xffu, 0.8f);
    edge.radius += 1.25f;
    edge.stroke += 2.5f;
    md_canvas_arc(canvas, centre, edge);
    md_canvas_arc(canvas, centre, arc);
}

static void redden_edges(md_canvas *canvas, float strength)
{
    const float depth = 70;
    md_rect screen = {0, 0, canvas->size.x, canvas->size.y};
    md_canvas_box(canvas, md_rect_grown(screen, depth),
                  (md_box){.colour = md_faded(0xc40a14ffu, strength),
                           .radius = 3 * depth,
                           .stroke = 1.3f * depth,
                           .blur = depth});
}

/* The arcs carry the news by shape and place, so it does not rest on the red flash alone. */
void md_hud_wounds(md_canvas *canvas, const md_hud *hud)
{
    const md_feedback *feedback = hud->feedback;
    bool low = md_hud_health_is_low(hud);
    float dread = low ? 0.3f + 0.2f * md_pulse(hud->seconds, 1.5f) : 0;
    redden_edges(canvas, md_max(0.6f * feedback->wound, dread));
    if (!hud->body.alive)
        return;

    md_vec player = md_hud_player_point(canvas, hud);
    float radius = 44 * hud->view.zoom / canvas->scale;
    if (md_length(feedback->wound_from) > 0) {
        float toward = md_atan2(feedback->wound_from.x, -feedback->wound_from.y) / MD_TAU;
        md_rgba colour = md_faded(0xff4040ffu, 2 * feedback->wound);
        float outward = 27 - 8 * feedback->wound;
        draw_edged_arc(canvas, player,
                       (md_arc){colour, radius + outward, 5, toward - 0.07f, 0.14f});
    }
    if (low || feedback->trail > feedback->health) {
        md_rect bar = md_rect_around(md_add(player, (md_vec){0, radius}), 52, 5);
        md_canvas_box(canvas, md_rect_grown(bar, 2), (md_box){.colour = MD_INK, .radius = 4});
        md_bar(canvas, bar, feedback->health, MD_RED);
    }
}

static md_rect name_tag(const md_canvas *canvas, md_vec item, md_text_style style, const char *name)
{
    return md_rect_around(md_add(item, (md_vec){0, -32}), md_text_width(canvas, style, name) + 14,
                          19);
}

/* Moves a tag up until it is clear of those already placed. */
static md_rect stacked(md_rect tag, const md_rect *placed, uint32_t count)
{
    for (uint32_t i = 0; i < count;) {
        bool clear = !md_rects_overlap(tag, placed[i]);
        tag.y = clear ? tag.y : placed[i].y - tag.height - 2;
        i = clear ? i + 1 : 0;
    }
    return tag;
}

/* Supplies lie about in numbers, and their glyphs say enough from afar. */
static float naming_range(const md_defs *defs, const md_item_view *item)
{
    md_item_kind kind = defs->items[item->item].kind;
    bool supply = kind == MD_ITEM_HEALTH || kind == MD_ITEM_ARMOUR || kind == MD_ITEM_AMMO;
    return supply ? NAMING_RANGE / 2 : NAMING_RANGE;
}

void md_hud_item_names(md_canvas *canvas, const md_hud *hud)
{
    md_rect placed[MOST_NAMES];
    uint32_t count = 0, items = md_view_item_count(hud->world);
    for (uint32_t row = 0; row < items && count < MOST_NAMES; row++) {
        md_item_view item = md_view_item(hud->world, row);
        float within =
            naming_range(hud->run.defs, &item) - md_distance(item.position, hud->body.position);
        if (within <= 0 || item.hidden ||
            md_view_clear_share(hud->world, hud->body.position, item.position) < 1)
            continue;
        md_cause cause = md_item_cause(item.item, item.weapon);
        const char *name = md_name_of(hud->run.defs, cause);
        md_text_style style = md_label_style(MD_ALIGN_CENTRE);
        style.colour =
            item.weapon ? MD_WHITE : md_opaque(md_scene_picture(hud->scene, cause).colour);
        style.width = 180;
        md_vec at = md_hud_point(canvas, hud, item.position);
        md_rect tag = stacked(name_tag(canvas, at, style, name), placed, count);
        placed[count++] = tag;

        canvas->opacity = md_min(within / NAMING_FADE, 1);
        md_canvas_box(canvas, tag, (md_box){.colour = md_faded(MD_INK, 0.72f), .radius = 4});
        md_text(canvas, md_rect_centre(tag), style, name);
    }
    canvas->opacity = 1;
}

/* Its id is 0 if there is none. */
static md_body_view body_at_aim(const md_hud *hud)
{
    md_bodies_view bodies = md_view_bodies(hud->world);
    md_body_id nearest = 0;
    float least_gap = AIM_SLACK;
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++) {
        md_vec centre = {bodies.x[row], bodies.y[row]};
        float gap = md_distance(centre, hud->player.aim) - bodies.radius[row];
        if (gap < least_gap) {
            least_gap = gap;
            nearest = bodies.id[row];
        }
    }
    return md_view_body(hud->world, nearest);
}

void md_hud_aimed_health(md_canvas *canvas, const md_hud *hud)
{
    const md_status_look *look = md_extra_of(hud->world, hud->body.id, MD_EXTRA_HEALTH);
    md_body_view body = look ? body_at_aim(hud) : (md_body_view){0};
    if (!look || !body.alive)
        return;
    md_vec place = md_sub(body.position, md_scale(body.step, 1 - hud->view.alpha));
    place.y -= body.radius + 14;
    md_rect bar = md_rect_around(md_hud_point(canvas, hud, place), 48, 5);
    md_canvas_box(canvas, md_rect_grown(bar, 2), (md_box){.colour = MD_INK, .radius = 4});
    md_bar(canvas, bar, body.health / body.max_health, md_opaque(look->colour));
    md_text_style style = md_figure_style(13, MD_ALIGN_CENTRE);
    style.shadow = true;
    md_textf(canvas, md_rect_at(bar, bar.width / 2, -11), style, "%.0f",
             (double)ceilf(body.health));
}

static void draw_ticks(md_canvas *canvas, md_vec at, float radius, md_rgba colour)
{
    static const md_vec ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < MD_COUNT(ways); i++) {
        md_rect tick = md_rect_around(md_add(at, md_scale(ways[i], radius + 2)),
                                      2 + 8 * md_abs(ways[i].x), 2 + 8 * md_abs(ways[i].y));
        md_canvas_box(canvas, md_rect_grown(tick, 1), (md_box){.colour = 0xccu, .radius = 1});
        md_canvas_box(canvas, tick, (md_box){.colour = colour});
    }
}

/* The ring is where the next shot may land. During a reload it is a dial instead. */
void md_hud_crosshair(md_canvas *canvas, const md_hud *hud, md_vec at)
{
    at = md_scale((md_vec){roundf(at.x * canvas->scale), roundf(at.y * canvas->scale)},
                  1 / canvas->scale);
    float radius = md_clamp(hud->player.spread * hud->view.zoom / canvas->scale, 11, 160);
    md_rgba colour = md_blend(MD_WHITE, 0xff5a4dffu, hud->feedback->kill);
    if (hud->player.reloading) {
        draw_edged_arc(canvas, at, (md_arc){0xffffffa0u, 15, 4, 0, 1});
        md_canvas_arc(canvas, at, (md_arc){MD_CYAN, 15, 4, 0, hud->player.reloaded});
        draw_ticks(canvas, at, 20, colour);
    } else {
        draw_edged_arc(canvas, at, (md_arc){colour, radius + 1, 2, 0, 1});
        draw_ticks(canvas, at, radius, colour);
    }
    draw_edged_arc(canvas, at, (md_arc){colour, 1.75f, 1.75f, 0, 1});
}

void md_hud_lead_in(md_canvas *canvas, const md_hud *hud, float left)
{
    float radius = (33 + 190 * left * left) * hud->view.zoom / canvas->scale;
    draw_edged_arc(canvas, md_hud_player_point(canvas, hud),
                   (md_arc){md_faded(MD_CYAN, 4 * left), radius, 3, 0, 1});
}
