#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#include <math.h>

/* One pip to a round, or a plain bar where pips would be too thin to count. */
static void draw_rounds(md_canvas *canvas, md_rect row, uint32_t clip, float rounds)
{
    float pixel = 1 / canvas->scale;
    uint32_t rows = row.width / (float)clip < 3 ? 2 : 1, across = (clip + rows - 1) / rows;
    float pitch = floorf(md_min(row.width / (float)across, 20) / pixel) * pixel;
    if (pitch < md_max(2 * pixel, 2)) {
        md_bar(canvas, md_rect_grown(row, -2), rounds / (float)clip, MD_GOLD);
        return;
    }
    float gap = md_max(roundf(md_min(pitch * 0.35f, 4) / pixel), 1) * pixel;
    float height = (row.height + 2) / (float)rows;
    for (uint32_t i = 0; i < clip; i++) {
        uint32_t column = i / rows;
        md_rect pip = {row.x + (float)column * pitch, row.y + (float)(i % rows) * height,
                       pitch - gap, height - 2};
        md_box box = (float)i < rounds ? md_glossy(MD_GOLD) : (md_box){.colour = MD_TRACK};
        box.radius = 1.5f;
        md_canvas_box(canvas, pip, box);
    }
}

/* Why the gun in hand cannot be fired, or null if it can. */
static const char *hindrance_of(const md_hud *hud)
{
    if (md_view_stat(hud->world, hud->body.id, MD_STAT_DISARMED) > 0)
        return "Disarmed";
    if (md_view_stat(hud->world, hud->body.id, MD_STAT_MELEE_ONLY) > 0)
        return "Bite them";
    return hud->player.rounds <= 0 && hud->player.reserve == 0 ? "No ammo" : NULL;
}

bool md_hud_clip_is_low(const md_player_view *player)
{
    return player->rounds <= (float)player->clip / 4;
}

void md_hud_clip(md_canvas *canvas, const md_hud *hud, md_rect row)
{
    const md_player_view *player = &hud->player;
    const char *hindrance = hindrance_of(hud);
    md_text_style warning = {
        .size = row.height - 1, .colour = MD_WARNING, .capitals = true, .width = row.width};
    if (hindrance)
        md_text(canvas, md_rect_at(row, 0, row.height / 2), warning, hindrance);
    else if (player->reloading)
        md_bar(canvas, md_rect_around(md_rect_centre(row), row.width - 2, 8), player->reloaded,
               MD_CYAN);
    else
        draw_rounds(canvas, row, md_max_u32(player->clip, 1), player->rounds);
}

/* The rounds in the clip, and those in reserve where they can run out. Returns the width. */
static float draw_ammunition(md_canvas *canvas, md_vec end, const md_player_view *player)
{
    float width = 0;
    if (player->reserve >= 0) {
        md_text_style reserve = {
            .size = 14, .colour = MD_GREY, .align = MD_ALIGN_RIGHT, .width = 40};
        width = 2 + md_textf(canvas, md_add(end, (md_vec){0, 4}), reserve, "/%.0f",
                             floorf(player->reserve));
    }
    md_text_style figure = md_figure_style(26, MD_ALIGN_RIGHT);
    figure.width = 50;
    figure.colour = player->reloading            ? MD_GREY
                    : md_hud_clip_is_low(player) ? MD_WARNING
                                                 : MD_WHITE;
    return width +
           md_textf(canvas, (md_vec){end.x - width, end.y}, figure, "%.0f", ceilf(player->rounds));
}

void md_hud_weapon(md_canvas *canvas, const md_hud *hud)
{
    const md_player_view *player = &hud->player;
    md_cause weapon = {MD_KIND_WEAPON, player->weapon};
    const char *hindrance = hindrance_of(hud);
    md_rect panel = {canvas->size.x - MD_MARGIN - MD_GAUGE_WIDTH,
                     canvas->size.y - MD_MARGIN - MD_GAUGE_HEIGHT, MD_GAUGE_WIDTH, MD_GAUGE_HEIGHT};
    md_hud_open_panel(canvas, hud, panel);
    md_picture picture = md_scene_picture(hud->scene, weapon);
    picture.colour = hindrance ? 0x606060 : picture.colour;
    md_canvas_picture(canvas, (md_rect){panel.x + 12, panel.y + 10, 98, 44}, picture);

    md_text_style label = md_label_style(MD_ALIGN_LEFT);
    label.width = 152 - draw_ammunition(canvas, md_rect_at(panel, 278, 19), player);
    label.colour = player->lent ? MD_GOLD : label.colour;
    md_text(canvas, md_rect_at(panel, 120, 18), label, md_name_of(hud->run.defs, weapon));
    md_hud_clip(canvas, hud, (md_rect){panel.x + 120, panel.y + 37, 160, 16});
}
