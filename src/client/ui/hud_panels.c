#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#include <math.h>

#define ARMOUR_SEGMENTS 10
#define WIDEST_EXPERIENCE 480.0f

static void draw_run(md_canvas *canvas, const md_hud *hud)
{
    md_rect panel = {MD_MARGIN, MD_MARGIN, MD_SIDE_WIDTH, MD_RUN_HEIGHT};
    md_hud_open_panel(canvas, hud, panel);
    md_text_style mode = md_label_style(MD_ALIGN_LEFT);
    mode.width = 130;
    md_text(canvas, md_rect_at(panel, 12, 15), mode, md_run_name(&hud->run));
    md_text(canvas, md_rect_at(panel, 12, 34), md_figure_style(21, MD_ALIGN_LEFT),
            md_figure_time(hud->run.tick).text);

    md_text_style kills = md_figure_style(21, MD_ALIGN_RIGHT);
    kills.width = 100;
    md_text(canvas, md_rect_at(panel, 200, 15), md_label_style(MD_ALIGN_RIGHT), "Kills");
    md_text(canvas, md_rect_at(panel, 200, 34), kills, md_figure_count(hud->run.kills).text);
}

bool md_hud_find_side_place(const md_hud *hud, float width, float height, md_rect *place)
{
    /* It is the panel with its gap above it that slides, so that all gaps come out alike. */
    const float margin = MD_HUD_GAP - 2;
    md_rect rect = {MD_MARGIN, MD_MARGIN + MD_RUN_HEIGHT + 2, width, margin + height};
    bool found = md_room_slide(md_hud_room(hud), &rect, (md_vec){0, 2}, 150);
    *place = (md_rect){rect.x, rect.y + margin, width, height};
    return found;
}

static void draw_cross(md_canvas *canvas, md_vec centre, md_rgba colour)
{
    md_box box = {.colour = colour, .radius = 1.5f};
    md_canvas_box(canvas, md_rect_around(centre, 18, 7), box);
    md_canvas_box(canvas, md_rect_around(centre, 7, 18), box);
}

void md_hud_health_bar(md_canvas *canvas, md_rect bar, const md_feedback *feedback)
{
    md_box layers[] = {
        {.colour = md_faded(MD_RED, 0.2f)}, {.colour = 0xffd9d0ffu}, md_glossy(MD_RED)};
    float shares[] = {1, feedback->trail > feedback->health ? feedback->trail : 0,
                      feedback->health};
    for (size_t i = 0; i < MD_COUNT(layers); i++) {
        layers[i].slant = 4;
        layers[i].radius = 1.5f;
        md_canvas_box(canvas, md_rect_share(bar, shares[i]), layers[i]);
    }
}

static void draw_shield(md_canvas *canvas, md_vec centre, md_rgba colour)
{
    md_canvas_box(canvas, (md_rect){centre.x - 7, centre.y - 8, 14, 10},
                  (md_box){.colour = colour, .radius = 2});
    md_canvas_arc(canvas, md_add(centre, (md_vec){0, 1}), (md_arc){colour, 5, 5, 0, 1});
    for (int side = -1; side <= 1; side += 2)
        md_canvas_box(canvas, md_rect_around(md_add(centre, (md_vec){2.5f * (float)side, 4}), 5, 8),
                      (md_box){.colour = colour, .radius = 1, .slant = 5 * (float)side});
}

static void draw_armour(md_canvas *canvas, const md_hud *hud, md_rect panel)
{
    const md_armour_def *armour = &hud->run.defs->armours[hud->body.armour];
    float points = hud->body.armour_points;
    md_rgba colour = points > 0 ? md_opaque(armour->look.colour) : 0x4a5666ffu;
    draw_shield(canvas, md_rect_at(panel, 22, 47), colour);
    md_text_style figure = md_figure_style(18, MD_ALIGN_RIGHT);
    figure.width = 46;
    figure.colour = points > 0 ? md_blend(colour, MD_WHITE, 0.6f) : colour;
    md_textf(canvas, md_rect_at(panel, 82, 47), figure, "%.0f", ceilf(points));

    float filled = ARMOUR_SEGMENTS * md_divide(points, armour->max_points);
    md_box empty = {.colour = md_faded(colour, 0.24f), .slant = 3}, full = md_glossy(colour);
    full.slant = empty.slant;
    for (int i = 0; i < ARMOUR_SEGMENTS; i++) {
        md_rect segment = {panel.x + 90 + 18.6f * (float)i, panel.y + 42, 16, 9};
        md_canvas_box(canvas, segment, empty);
        md_canvas_box(canvas, md_rect_share(segment, filled - (float)i), full);
    }
}

void md_hud_alarm(md_canvas *canvas, const md_hud *hud, md_rect panel)
{
    if (!md_hud_health_is_low(hud))
        return;
    md_rgba colour = md_faded(MD_DANGER, 0.45f + 0.55f * md_hud_alarm_beat(hud));
    md_canvas_box(canvas, panel, (md_box){.colour = md_faded(colour, 0.2f), .radius = MD_CORNER});
    md_canvas_box(canvas, panel, (md_box){.colour = colour, .radius = MD_CORNER, .stroke = 2});
}

static void draw_health(md_canvas *canvas, const md_hud *hud)
{
    md_rect panel = {MD_MARGIN, canvas->size.y - MD_MARGIN - MD_GAUGE_HEIGHT, MD_GAUGE_WIDTH,
                     MD_GAUGE_HEIGHT};
    bool low = md_hud_health_is_low(hud);
    float alarm = low ? md_hud_alarm_beat(hud) : 0;
    md_hud_open_panel(canvas, hud, panel);
    md_hud_alarm(canvas, hud, panel);
    bool armour_exists = hud->run.defs->count[MD_KIND_ARMOUR] > 1;
    float y = armour_exists ? 21 : panel.height / 2;
    draw_cross(canvas, md_rect_at(panel, 22, y), md_blend(0xff4d58ffu, MD_WHITE, 0.5f * alarm));

    /* Rounded up, so that the living never read 0. */
    md_text_style figure = md_figure_style(25, MD_ALIGN_RIGHT);
    figure.width = 46;
    figure.colour = low ? MD_ROSE : MD_WHITE;
    md_textf(canvas, md_rect_at(panel, 82, y), figure, "%.0f",
             hud->body.alive ? ceilf(hud->body.health) : 0);
    md_hud_health_bar(canvas, (md_rect){panel.x + 92, panel.y + y - 8, 184, 16}, hud->feedback);
    if (armour_exists)
        draw_armour(canvas, hud, panel);
}

/* Between a lone player's gauges, or else between the top corners. */
static md_rect experience_place(const md_canvas *canvas, const md_hud *hud)
{
    bool shared = md_hud_is_shared(hud);
    float side = MD_MARGIN + (shared ? MD_SIDE_WIDTH : MD_GAUGE_WIDTH) + 2 * MD_HUD_GAP;
    float width = md_min(canvas->size.x - 2 * side, WIDEST_EXPERIENCE);
    return (md_rect){(canvas->size.x - width) / 2,
                     shared ? MD_MARGIN : canvas->size.y - MD_MARGIN - 26, width, 26};
}

static void draw_experience(md_canvas *canvas, const md_hud *hud)
{
    const md_run_view *run = &hud->run;
    md_rect panel = experience_place(canvas, hud);
    md_hud_open_panel(canvas, hud, panel);
    md_text_style level = {.size = 13, .colour = MD_GOLD, .capitals = true, .width = 70};
    md_textf(canvas, md_rect_at(panel, 12, 13), level, "Level %u", run->level);

    bool figured = panel.width > 320;
    float share = md_divide((float)run->xp - (float)run->level_xp,
                            (float)run->next_level_xp - (float)run->level_xp);
    md_bar(canvas, (md_rect){panel.x + 88, panel.y + 9, panel.width - (figured ? 200 : 100), 8},
           run->next_level_xp ? share : 1, MD_GOLD);
    md_text_style figures = {.size = 12, .colour = MD_PALE, .align = MD_ALIGN_RIGHT, .width = 94};
    md_vec end = md_rect_at(panel, panel.width - 11, 13);
    if (figured && run->next_level_xp)
        md_textf(canvas, end, figures, "%s / %s", md_figure_count(run->xp).text,
                 md_figure_count(run->next_level_xp).text);
    else if (figured)
        md_text(canvas, end, figures, md_figure_count(run->xp).text);
}

static void draw_own_gauges(md_canvas *canvas, const md_hud *hud)
{
    draw_health(canvas, hud);
    if (hud->player.weapon)
        md_hud_weapon(canvas, hud);
    md_hud_gun_slots(canvas, hud);
    md_hud_pockets(canvas, hud);
    md_hud_keys(canvas, hud);
}

void md_hud_panels(md_canvas *canvas, const md_hud *hud)
{
    md_room_clear(md_hud_room(hud), canvas->size);
    draw_run(canvas, hud);
    md_hud_company(canvas, hud);
    md_hud_map(canvas, hud);
    if (md_hud_is_shared(hud))
        md_hud_cards(canvas, hud);
    else if (hud->player.typing)
        md_hud_typing_gauges(canvas, hud);
    else
        draw_own_gauges(canvas, hud);
    if (hud->run.next_level_xp || (hud->run.level > 1 && hud->run.xp))
        draw_experience(canvas, hud);
    md_hud_timers(canvas, hud);
    canvas->opacity = 1;
}
