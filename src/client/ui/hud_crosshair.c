#include "client/ui/hud_parts.h"

#include <math.h>

#define LEAST_RADIUS 10.0f
#define GREATEST_RADIUS 160.0f
#define GAUGE_GAP 14.0f    /* from the ring to the outside of the ammunition's arc */
#define GAUGE_LENGTH 52.0f /* points, along that arc */
#define MOST_PIPS 12

static bool has_crosshair(const md_hud *hud)
{
    return hud->player.alive && !hud->player.typing;
}

/* A pointer's is drawn where that is now, with no tick's delay. */
static md_vec centre_of(const md_canvas *canvas, const md_hud *hud)
{
    const md_seats *seats = hud->desc.seats;
    if (!hud->desc.bots && md_seats_aims_by_mouse(seats, hud->number))
        return (md_vec){seats->pointer.x * canvas->size.x, seats->pointer.y * canvas->size.y};
    md_vec reach = hud->desc.bots ? md_sub(hud->player.aim, hud->body.position)
                                  : md_seats_aim(seats, hud->number);
    return md_add(md_hud_body_point(canvas, hud, &hud->body),
                  md_scale(reach, md_hud_span(canvas, hud, 1)));
}

static float radius_of(const md_canvas *canvas, const md_hud *hud)
{
    float spread = hud->player.reloading ? 0 : md_hud_span(canvas, hud, hud->player.spread);
    return md_clamp(spread, LEAST_RADIUS, GREATEST_RADIUS);
}

md_rect md_hud_crosshair_place(const md_canvas *canvas, const md_hud *hud)
{
    float side = has_crosshair(hud) ? 2 * (radius_of(canvas, hud) + GAUGE_GAP) : 0;
    return md_rect_around(centre_of(canvas, hud), side, side);
}

/* Four strokes that point outward, turned by a unit vector. */
static void draw_spokes(md_canvas *canvas, md_vec at, md_vec way, float from, float to,
                        md_rgba colour)
{
    for (int i = 0; i < 4; i++, way = (md_vec){-way.y, way.x}) {
        md_canvas_line(canvas, md_add(at, md_scale(way, from - 0.5f)),
                       md_add(at, md_scale(way, to + 0.5f)), 4, md_faded(colour & 0xffu, 0.8f));
        md_canvas_line(canvas, md_add(at, md_scale(way, from)), md_add(at, md_scale(way, to)), 2,
                       colour);
    }
}

/* An arc under the ring that empties from the right; a small clip's rounds can be counted. */
static void draw_ammunition(md_canvas *canvas, const md_player_view *player, md_vec at,
                            float radius)
{
    float sweep = GAUGE_LENGTH / (MD_TAU * radius), start = 0.5f - sweep / 2;
    md_rgba colour = md_hud_clip_is_low(player) ? MD_DANGER : MD_GOLD;
    md_canvas_arc(canvas, at, (md_arc){md_faded(MD_INK, 0.75f), radius + 1, 5, start, sweep});
    uint32_t pips = player->clip <= MOST_PIPS ? md_max_u32(player->clip, 1) : 1;
    float left = (float)pips * md_divide(player->rounds, (float)player->clip);
    float each = sweep / (float)pips, gap = 1.5f / (MD_TAU * radius);
    for (uint32_t i = 0; i < pips; i++) {
        float filled = (each - gap) * md_clamp(left - (float)i, 0, 1);
        float end = start + sweep - each * (float)i - gap / 2;
        md_canvas_arc(canvas, at, (md_arc){colour, radius, 3, end - filled, filled});
    }
}

static void draw_marks(md_canvas *canvas, const md_feedback *feedback, md_vec at)
{
    const md_vec diagonal = md_direction(MD_PI / 4);
    float spring = 3 * (1 - feedback->kill);
    if (feedback->kill > 0)
        draw_spokes(canvas, at, diagonal, 5 + spring, 13 + spring,
                    md_faded(MD_DANGER, 2 * feedback->kill));
    else if (feedback->hit > 0)
        draw_spokes(canvas, at, diagonal, 4, 8, md_faded(MD_WHITE, 2 * feedback->hit));
}

/* The ring is where the next shot may land. During a reload it is a dial instead. */
void md_hud_crosshair(md_canvas *canvas, const md_hud *hud)
{
    if (!has_crosshair(hud))
        return;
    md_vec pixel = md_scale(centre_of(canvas, hud), canvas->scale);
    md_vec at = md_scale((md_vec){roundf(pixel.x), roundf(pixel.y)}, 1 / canvas->scale);
    md_rgba colour = md_hud_is_shared(hud) ? hud->colour : MD_WHITE;
    float radius = radius_of(canvas, hud);
    if (hud->player.reloading) {
        md_edged_arc(canvas, at, (md_arc){md_blend(colour, MD_INK, 0.6f), 18, 5, 0, 1});
        md_canvas_arc(
            canvas, at,
            (md_arc){md_hud_is_shared(hud) ? colour : MD_CYAN, 18, 5, 0, hud->player.reloaded});
    } else {
        md_edged_arc(canvas, at, (md_arc){colour, radius + 1, 2, 0, 1});
        draw_spokes(canvas, at, (md_vec){1, 0}, radius - 3, radius + 6, colour);
        if (hud->player.weapon)
            draw_ammunition(canvas, &hud->player, at, radius + GAUGE_GAP);
    }
    draw_marks(canvas, hud->feedback, at);
    md_edged_arc(canvas, at, (md_arc){colour, 1.75f, 1.75f, 0, 1});
}
