#include "client/render/extras.h"
#include "client/ui/hud_parts.h"
#include "client/ui/picking.h"

#include <math.h>

#define RESCUE_DASHES 12
#define HALO 40.0f       /* units from a player to the marks round them */
#define LEAST_HALO 20.0f /* points */

void md_hud_dread(md_canvas *canvas, const md_hud *hud)
{
    float strength = 0;
    for (uint32_t i = 0; i < hud->local_count; i++) {
        md_hud theirs = md_hud_for(hud, hud->locals[i]);
        strength = md_max(strength, 0.6f * theirs.feedback->wound * hud->desc.options.flashes);
        if (md_hud_health_is_low(&theirs))
            strength = md_max(strength, 0.3f + 0.2f * md_hud_alarm_beat(hud));
    }
    /* One player's trouble should not cloud the view of all. */
    strength *= md_hud_is_shared(hud) ? 0.4f : 1;
    const float depth = 70;
    md_rect screen = {0, 0, canvas->size.x, canvas->size.y};
    md_canvas_box(canvas, md_rect_grown(screen, depth),
                  (md_box){.colour = md_faded(0xc40a14ffu, strength),
                           .radius = 3 * depth,
                           .stroke = 1.3f * depth,
                           .blur = depth});
}

/* The arc and the figure carry the news by shape and place, so it rests on no flash or shake. */
static void draw_wound(md_canvas *canvas, const md_feedback *feedback, md_vec at, float halo)
{
    md_rgba colour = md_faded(MD_DANGER, 2.5f * feedback->wound);
    float radius = halo + 22 - 10 * feedback->wound;
    if (md_length(feedback->wound_from) > 0) {
        float toward = md_atan2(feedback->wound_from.x, -feedback->wound_from.y) / MD_TAU;
        md_edged_arc(canvas, at, (md_arc){colour, radius, 5, toward - 0.08f, 0.16f});
        md_edged_arrow(canvas, md_add(at, md_scale(feedback->wound_from, radius + 3)),
                       feedback->wound_from, 6, colour);
    } else {
        md_edged_arc(canvas, at, (md_arc){colour, radius, 2.5f, 0, 1});
    }
    md_text_style style = {
        .size = 15, .colour = md_faded(0xff9088ffu, 2.5f * feedback->wound), .shadow = true};
    md_textf(canvas, md_add(at, (md_vec){32, halo}), style, "-%.0f",
             (double)md_max(feedback->lost, 1));
}

static void draw_health(md_canvas *canvas, const md_hud *hud, md_vec at)
{
    md_rect bar = md_rect_around(at, 52, 5);
    bool low = md_hud_health_is_low(hud);
    md_canvas_box(canvas, md_rect_grown(bar, low ? 3 : 2), (md_box){.colour = MD_INK, .radius = 5});
    md_bar(canvas, bar, hud->feedback->health, MD_DANGER);
    if (!low)
        return;
    md_rgba colour = md_faded(MD_DANGER, 0.5f + 0.5f * md_hud_alarm_beat(hud));
    md_canvas_box(canvas, md_rect_grown(bar, 3),
                  (md_box){.colour = colour, .radius = 5, .stroke = 1});
    md_text_style style = md_label_style(MD_ALIGN_CENTRE);
    style.colour = MD_WHITE;
    style.shadow = true;
    md_text(canvas, md_add(at, (md_vec){0, 14}), style, "Low health");
}

/* The ring to stand in, which fills as they are helped up. */
static void draw_rescue(md_canvas *canvas, const md_hud *hud, md_vec at)
{
    const md_rescue_def *rescue = &hud->run.defs->modes[hud->run.mode].rescue;
    if (!md_hud_allows_rescue(hud))
        return;
    float radius = md_max(md_hud_span(canvas, hud, rescue->radius), 16);
    md_canvas_arc(canvas, at, (md_arc){md_faded(hud->colour, 0.14f), radius, radius, 0, 1});
    for (int i = 0; i < RESCUE_DASHES; i++)
        md_edged_arc(canvas, at,
                     (md_arc){hud->colour, radius, 2,
                              (float)i / RESCUE_DASHES + 0.03f * hud->seconds,
                              0.55f / RESCUE_DASHES});
    md_edged_arc(canvas, at, (md_arc){hud->colour, radius + 2, 7, 0, hud->player.rescued});
    md_vec sign = md_add(at, (md_vec){0, -radius - 14});
    md_edged_arc(canvas, sign, (md_arc){hud->colour, 11, 11, 0, 1});
    md_canvas_box(canvas, md_rect_around(sign, 13, 4), (md_box){.colour = MD_INK, .radius = 1});
    md_canvas_box(canvas, md_rect_around(sign, 4, 13), (md_box){.colour = MD_INK, .radius = 1});
}

static bool has_company(const md_hud *hud)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        count += md_view_bodies(hud->world).id[i] != 0;
    return count > 1;
}

float md_hud_halo(const md_canvas *canvas, const md_hud *hud)
{
    return md_max(md_hud_span(canvas, hud, HALO), LEAST_HALO);
}

void md_hud_player_marks(md_canvas *canvas, const md_hud *hud)
{
    md_vec at = md_hud_body_point(canvas, hud, &hud->body);
    if (!hud->body.alive) {
        draw_rescue(canvas, hud, at);
        return;
    }
    float halo = md_hud_halo(canvas, hud);
    if (has_company(hud))
        md_hud_badge(canvas, hud, md_add(at, (md_vec){0, -halo - 4}), 7.5f);
    if (hud->feedback->wound > 0)
        draw_wound(canvas, hud->feedback, at, halo);
    if (md_hud_health_is_low(hud) || hud->feedback->trail > hud->feedback->health)
        draw_health(canvas, hud, md_add(at, (md_vec){0, halo}));
}

void md_hud_aimed_health(md_canvas *canvas, const md_hud *hud)
{
    const md_status_look *look = md_extra_of(hud->world, hud->body.id, MD_EXTRA_HEALTH);
    if (!look)
        return;
    md_body_view body = md_view_body(hud->world, md_creature_near(hud->world, hud->player.aim));
    if (!body.alive)
        return;
    md_vec place = md_scene_place(hud->scene, &body, hud->desc.view.alpha);
    place.y -= body.radius + 14;
    md_rect bar = md_rect_around(md_hud_point(canvas, hud, place), 48, 5);
    md_rect whole = {bar.x, bar.y - 18, bar.width, bar.height + 18};
    if (!md_room_is_free(md_hud_room(hud), whole))
        return;
    md_room_take(md_hud_room(hud), whole);
    md_canvas_box(canvas, md_rect_grown(bar, 2), (md_box){.colour = MD_INK, .radius = 4});
    md_bar(canvas, bar, body.health / body.max_health, md_opaque(look->colour));
    md_text_style style = md_figure_style(13, MD_ALIGN_CENTRE);
    style.shadow = true;
    md_textf(canvas, md_rect_at(bar, bar.width / 2, -11), style, "%.0f",
             (double)ceilf(body.health));
}

void md_hud_lead_in(md_canvas *canvas, const md_hud *hud, float left)
{
    float radius = md_max(md_hud_span(canvas, hud, 33), LEAST_HALO) + 190 * left * left;
    for (uint32_t i = 0; i < hud->local_count; i++) {
        md_hud theirs = md_hud_for(hud, hud->locals[i]);
        md_edged_arc(canvas, md_hud_body_point(canvas, hud, &theirs.body),
                     (md_arc){md_faded(theirs.colour, 4 * left), radius, 3, 0, 1});
    }
}
