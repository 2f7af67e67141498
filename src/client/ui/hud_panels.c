#include "client/ui/hud.h"

#include "client/ui/words.h"

#include <math.h>

#define GAUGE_WIDTH 290.0f
#define GAUGE_HEIGHT 64.0f
#define MOST_TIMERS 8
#define MOST_STATUSES 128
#define SHORTEST_TIMER 1.0f /* seconds: anything briefer would only flicker */

/* Draws a panel, and makes it and what follows see-through while the player is under it. */
static void open_panel(md_canvas *canvas, const md_hud *hud, md_rect rect)
{
    md_vec offset = md_sub(md_hud_player_point(canvas, hud), md_rect_centre(rect));
    float gap = md_max(md_abs(offset.x) - rect.width / 2, md_abs(offset.y) - rect.height / 2);
    canvas->opacity = md_clamp(gap / 60, 0.35f, 1);
    md_panel(canvas, rect);
}

static void draw_run(md_canvas *canvas, const md_hud *hud)
{
    md_rect panel = {MD_MARGIN, MD_MARGIN, 212, 50};
    open_panel(canvas, hud, panel);
    md_text_style mode = md_label_style(MD_ALIGN_LEFT);
    mode.width = 140;
    md_text(canvas, md_rect_at(panel, 12, 15), mode,
            md_name_of(hud->run.defs, (md_cause){MD_KIND_MODE, hud->run.mode}));
    md_text(canvas, md_rect_at(panel, 12, 34), md_figure_style(21, MD_ALIGN_LEFT),
            md_figure_time(hud->run.tick).text);

    md_text_style kills = md_figure_style(21, MD_ALIGN_RIGHT);
    kills.width = 100;
    md_text(canvas, md_rect_at(panel, 200, 15), md_label_style(MD_ALIGN_RIGHT), "Kills");
    md_text(canvas, md_rect_at(panel, 200, 34), kills, md_figure_count(hud->run.kills).text);
}

static void draw_cross(md_canvas *canvas, md_vec centre, md_rgba colour)
{
    md_box box = {.colour = colour, .radius = 1.5f};
    md_canvas_box(canvas, md_rect_around(centre, 20, 8), box);
    md_canvas_box(canvas, md_rect_around(centre, 8, 20), box);
}

static void draw_health_bar(md_canvas *canvas, md_rect bar, const md_feedback *feedback)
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

static void draw_health(md_canvas *canvas, const md_hud *hud)
{
    md_rect panel = {MD_MARGIN, canvas->size.y - MD_MARGIN - GAUGE_HEIGHT, GAUGE_WIDTH,
                     GAUGE_HEIGHT};
    bool low = hud->body.alive && hud->feedback->health <= MD_LOW_HEALTH;
    float alarm = low ? md_pulse(hud->seconds, 1.5f) : 0;
    open_panel(canvas, hud, panel);
    if (low)
        md_canvas_box(canvas, panel,
                      (md_box){.colour = md_faded(MD_RED, 0.4f + 0.6f * alarm),
                               .radius = MD_CORNER,
                               .stroke = 2});
    draw_cross(canvas, md_rect_at(panel, 23, 32), md_blend(0xff4d58ffu, MD_WHITE, 0.5f * alarm));

    /* Rounded up, so that the living never read 0. */
    md_text_style figure = md_figure_style(27, MD_ALIGN_CENTRE);
    figure.width = 52;
    figure.colour = low ? 0xff7a80ffu : MD_WHITE;
    md_textf(canvas, md_rect_at(panel, 64, 32), figure, "%.0f",
             hud->body.alive ? ceilf(hud->body.health) : 0);

    md_text_style label = md_label_style(MD_ALIGN_LEFT);
    label.colour = low ? figure.colour : label.colour;
    md_text(canvas, md_rect_at(panel, 100, 18), label, low ? "Low health" : "Health");
    draw_health_bar(canvas, (md_rect){panel.x + 99, panel.y + 32, 177, 19}, hud->feedback);
}

static void draw_experience(md_canvas *canvas, const md_hud *hud)
{
    const md_run_view *run = &hud->run;
    md_rect panel = {canvas->size.x / 2 - 240, canvas->size.y - MD_MARGIN - 26, 480, 26};
    open_panel(canvas, hud, panel);
    md_text_style level = {.size = 13, .colour = MD_GOLD, .capitals = true, .width = 70};
    md_textf(canvas, md_rect_at(panel, 12, 13), level, "Level %u", run->level);

    float share = 1;
    md_text_style figures = {.size = 12, .colour = MD_PALE, .align = MD_ALIGN_RIGHT, .width = 94};
    md_vec end = md_rect_at(panel, 469, 13);
    if (run->next_level_xp) {
        share = md_divide((float)run->xp - (float)run->level_xp,
                          (float)run->next_level_xp - (float)run->level_xp);
        md_textf(canvas, end, figures, "%s / %s", md_figure_count(run->xp).text,
                 md_figure_count(run->next_level_xp).text);
    } else {
        md_text(canvas, end, figures, md_figure_count(run->xp).text);
    }
    md_bar(canvas, (md_rect){panel.x + 88, panel.y + 9, 280, 8}, share, MD_GOLD);
}

/* One pip to a round, or a plain bar where pips would be too thin to count. */
static void draw_rounds(md_canvas *canvas, md_rect row, uint32_t clip, float rounds, md_rgba colour)
{
    float pixel = 1 / canvas->scale;
    uint32_t rows = row.width / (float)clip < 3 ? 2 : 1, across = (clip + rows - 1) / rows;
    float pitch = floorf(md_min(row.width / (float)across, 20) / pixel) * pixel;
    if (pitch < md_max(2 * pixel, 2)) {
        md_bar(canvas, md_rect_grown(row, -2), rounds / (float)clip, colour);
        return;
    }
    float gap = md_max(roundf(md_min(pitch * 0.35f, 4) / pixel), 1) * pixel;
    float height = (row.height + 2) / (float)rows;
    for (uint32_t i = 0; i < clip; i++) {
        uint32_t column = i / rows;
        md_rect pip = {row.x + (float)column * pitch, row.y + (float)(i % rows) * height,
                       pitch - gap, height - 2};
        md_box box = (float)i < rounds ? md_glossy(colour) : (md_box){.colour = MD_TRACK};
        box.radius = 1.5f;
        md_canvas_box(canvas, pip, box);
    }
}

static void draw_weapon(md_canvas *canvas, const md_hud *hud)
{
    const md_player_view *player = &hud->player;
    md_cause weapon = {MD_KIND_WEAPON, player->weapon};
    md_rect panel = {canvas->size.x - MD_MARGIN - GAUGE_WIDTH,
                     canvas->size.y - MD_MARGIN - GAUGE_HEIGHT, GAUGE_WIDTH, GAUGE_HEIGHT};
    open_panel(canvas, hud, panel);
    md_canvas_picture(canvas, (md_rect){panel.x + 12, panel.y + 10, 98, 44},
                      md_scene_picture(hud->scene, weapon));

    bool low = player->rounds <= (float)player->clip / 4 && player->rounds < (float)player->clip;
    md_text_style figure = md_figure_style(26, MD_ALIGN_RIGHT);
    figure.width = 50;
    figure.colour = player->reloading ? MD_GREY : low ? 0xff9a4dffu : MD_WHITE;
    float taken =
        md_textf(canvas, md_rect_at(panel, 278, 19), figure, "%.0f", ceilf(player->rounds));

    md_text_style name = md_label_style(MD_ALIGN_LEFT);
    name.width = 152 - taken;
    name.colour = player->reloading ? MD_CYAN : name.colour;
    md_text(canvas, md_rect_at(panel, 120, 18), name,
            player->reloading ? "Reloading" : md_name_of(hud->run.defs, weapon));

    uint32_t clip = md_max_u32(player->clip, 1);
    md_rect row = {panel.x + 120, panel.y + 37, 160, 16};
    if (player->reloading)
        md_bar(canvas, (md_rect){row.x, row.y + 4, row.width - 2, 8}, player->reloaded, MD_CYAN);
    else
        draw_rounds(canvas, row, clip, player->rounds, MD_GOLD);
}

static void draw_timer(md_canvas *canvas, const md_hud *hud, md_status_view status, uint32_t place)
{
    md_cause cause = {MD_KIND_STATUS, status.status};
    md_rect panel = {canvas->size.x - MD_MARGIN - 174, MD_MARGIN + 46 * (float)place, 174, 40};
    open_panel(canvas, hud, panel);
    md_picture glyph = md_scene_picture(hud->scene, cause);
    md_rgba colour = md_opaque(glyph.colour);
    md_vec centre = md_rect_at(panel, 23, 20);
    md_canvas_arc(canvas, centre, (md_arc){MD_TRACK, 15.5f, 3, 0, 1});
    md_canvas_arc(canvas, centre, (md_arc){colour, 15.5f, 3, 0, status.left / status.total});
    md_canvas_picture(canvas, md_rect_around(centre, 19, 19), glyph);

    md_text_style name = md_label_style(MD_ALIGN_LEFT);
    name.colour = MD_PALE;
    name.width = 120;
    md_text(canvas, md_rect_at(panel, 46, 13), name, md_name_of(hud->run.defs, cause));
    md_textf(canvas, md_rect_at(panel, 46, 28), (md_text_style){.size = 14, .colour = colour},
             "%.1f s", status.left);
}

/* The player's own statuses, then those of the world that act on others, such as a freeze. Of
 * several stacks only the first is shown. */
static void draw_timers(md_canvas *canvas, const md_hud *hud)
{
    md_status_view statuses[2 * MOST_STATUSES];
    uint32_t count = md_view_statuses(hud->world, hud->body.id, statuses, MOST_STATUSES);
    count += md_view_statuses(hud->world, 0, &statuses[count], MOST_STATUSES);
    for (uint32_t i = 0, shown = 0; i < count && shown < MOST_TIMERS; i++) {
        uint32_t first = 0;
        while (statuses[first].status != statuses[i].status)
            first++;
        bool named = *hud->run.defs->statuses[statuses[i].status].name;
        if (first == i && named && statuses[i].total >= SHORTEST_TIMER)
            draw_timer(canvas, hud, statuses[i], shown++);
    }
}

void md_hud_panels(md_canvas *canvas, const md_hud *hud)
{
    draw_run(canvas, hud);
    draw_health(canvas, hud);
    draw_experience(canvas, hud);
    if (hud->player.weapon)
        draw_weapon(canvas, hud);
    draw_timers(canvas, hud);
    canvas->opacity = 1;
}
