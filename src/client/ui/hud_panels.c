#include "client/ui/hud.h"

#include "client/ui/words.h"

#include <math.h>

#define ARMOUR_SEGMENTS 10
#define WARNING 0xff9a4dffu
#define MOST_TIMERS 8
#define MOST_STATUSES 128
#define SHORTEST_TIMER 1.0f /* seconds: anything briefer would only flicker */

void md_hud_open_panel(md_canvas *canvas, const md_hud *hud, md_rect rect)
{
    md_vec offset = md_sub(md_hud_player_point(canvas, hud), md_rect_centre(rect));
    float gap = md_max(md_abs(offset.x) - rect.width / 2, md_abs(offset.y) - rect.height / 2);
    canvas->opacity = md_clamp(gap / 60, 0.35f, 1);
    md_panel(canvas, rect);
}

static void draw_run(md_canvas *canvas, const md_hud *hud)
{
    md_rect panel = {MD_MARGIN, MD_MARGIN, 212, 50};
    md_hud_open_panel(canvas, hud, panel);
    md_text_style mode = md_label_style(MD_ALIGN_LEFT);
    mode.width = 140;
    md_text(canvas, md_rect_at(panel, 12, 15), mode, md_run_name(&hud->run));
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
    md_canvas_box(canvas, md_rect_around(centre, 18, 7), box);
    md_canvas_box(canvas, md_rect_around(centre, 7, 18), box);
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

    float filled = ARMOUR_SEGMENTS * md_divide(points, armour->most);
    md_box empty = {.colour = md_faded(colour, 0.24f), .slant = 3}, full = md_glossy(colour);
    full.slant = empty.slant;
    for (int i = 0; i < ARMOUR_SEGMENTS; i++) {
        md_rect segment = {panel.x + 90 + 18.6f * (float)i, panel.y + 42, 16, 9};
        md_canvas_box(canvas, segment, empty);
        md_canvas_box(canvas, md_rect_share(segment, filled - (float)i), full);
    }
}

static void draw_health(md_canvas *canvas, const md_hud *hud)
{
    md_rect panel = {MD_MARGIN, canvas->size.y - MD_MARGIN - MD_GAUGE_HEIGHT, MD_GAUGE_WIDTH,
                     MD_GAUGE_HEIGHT};
    bool low = md_hud_health_is_low(hud);
    float alarm = low ? md_pulse(hud->seconds, 1.5f) : 0;
    md_hud_open_panel(canvas, hud, panel);
    if (low)
        md_canvas_box(canvas, panel,
                      (md_box){.colour = md_faded(MD_RED, 0.4f + 0.6f * alarm),
                               .radius = MD_CORNER,
                               .stroke = 2});
    bool armour_exists = hud->run.defs->count[MD_KIND_ARMOUR] > 1;
    float y = armour_exists ? 21 : panel.height / 2;
    draw_cross(canvas, md_rect_at(panel, 22, y), md_blend(0xff4d58ffu, MD_WHITE, 0.5f * alarm));

    /* Rounded up, so that the living never read 0. */
    md_text_style figure = md_figure_style(25, MD_ALIGN_RIGHT);
    figure.width = 46;
    figure.colour = low ? 0xff7a80ffu : MD_WHITE;
    md_textf(canvas, md_rect_at(panel, 82, y), figure, "%.0f",
             hud->body.alive ? ceilf(hud->body.health) : 0);
    draw_health_bar(canvas, (md_rect){panel.x + 92, panel.y + y - 8, 184, 16}, hud->feedback);
    if (armour_exists)
        draw_armour(canvas, hud, panel);
}

static void draw_experience(md_canvas *canvas, const md_hud *hud)
{
    const md_run_view *run = &hud->run;
    md_rect panel = {canvas->size.x / 2 - 240, canvas->size.y - MD_MARGIN - 26, 480, 26};
    md_hud_open_panel(canvas, hud, panel);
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
    bool low = player->rounds <= (float)player->clip / 4;
    md_text_style figure = md_figure_style(26, MD_ALIGN_RIGHT);
    figure.width = 50;
    figure.colour = player->reloading ? MD_GREY : low ? WARNING : MD_WHITE;
    return width +
           md_textf(canvas, (md_vec){end.x - width, end.y}, figure, "%.0f", ceilf(player->rounds));
}

static void draw_weapon(md_canvas *canvas, const md_hud *hud)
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

    md_rect row = {panel.x + 120, panel.y + 37, 160, 16};
    if (hindrance)
        md_text(canvas, md_rect_at(row, 0, 8),
                (md_text_style){.size = 15, .colour = WARNING, .capitals = true}, hindrance);
    else if (player->reloading)
        md_bar(canvas, (md_rect){row.x, row.y + 4, row.width - 2, 8}, player->reloaded, MD_CYAN);
    else
        draw_rounds(canvas, row, md_max_u32(player->clip, 1), player->rounds);
}

static void draw_timer(md_canvas *canvas, const md_hud *hud, md_status_view status, float top)
{
    md_cause cause = {MD_KIND_STATUS, status.status};
    md_rect panel = {canvas->size.x - MD_MARGIN - 174, top, 174, 40};
    md_hud_open_panel(canvas, hud, panel);
    md_picture glyph = md_scene_picture(hud->scene, cause);
    md_rgba colour = md_opaque(glyph.colour);
    bool endless = status.total < 0;
    md_vec centre = md_rect_at(panel, 23, 20);
    md_canvas_arc(canvas, centre, (md_arc){MD_TRACK, 15.5f, 3, 0, 1});
    md_canvas_arc(canvas, centre,
                  (md_arc){colour, 15.5f, 3, 0, endless ? 1 : status.left / status.total});
    md_icon(canvas, md_rect_around(centre, 17, 17), glyph);

    md_text_style name = md_label_style(MD_ALIGN_LEFT);
    name.colour = MD_PALE;
    name.width = 120;
    md_text(canvas, md_rect_at(panel, 46, endless ? 20 : 13), name,
            md_name_of(hud->run.defs, cause));
    if (!endless)
        md_textf(canvas, md_rect_at(panel, 46, 28), (md_text_style){.size = 14, .colour = colour},
                 "%.1f s", status.left);
}

/* Perks and modes are statuses too, and a mod's machinery has no name. */
static bool is_worth_showing(const md_defs *defs, md_status_view status)
{
    const md_status_def *def = &defs->statuses[status.status];
    if (status.total < 0)
        return *def->name && def->owner_kind == MD_KIND_STATUS;
    return *def->name && status.total >= SHORTEST_TIMER;
}

/* The player's own statuses, then those of the world that act on others, such as a freeze. Of
 * several stacks only the first is shown. */
static void draw_timers(md_canvas *canvas, const md_hud *hud, float top)
{
    md_status_view statuses[2 * MOST_STATUSES];
    uint32_t count = md_view_statuses(hud->world, hud->body.id, statuses, MOST_STATUSES);
    count += md_view_statuses(hud->world, 0, &statuses[count], MOST_STATUSES);
    for (uint32_t i = 0, shown = 0; i < count && shown < MOST_TIMERS; i++) {
        uint32_t first = 0;
        while (statuses[first].status != statuses[i].status)
            first++;
        if (first == i && is_worth_showing(hud->run.defs, statuses[i]))
            draw_timer(canvas, hud, statuses[i], top + 46 * (float)shown++);
    }
}

void md_hud_panels(md_canvas *canvas, const md_hud *hud)
{
    draw_run(canvas, hud);
    draw_health(canvas, hud);
    if (md_hud_has_levels(hud))
        draw_experience(canvas, hud);
    if (hud->player.weapon)
        draw_weapon(canvas, hud);
    md_hud_gun_slots(canvas, hud);
    md_hud_pockets(canvas, hud);
    draw_timers(canvas, hud, MD_MARGIN + md_hud_keys(canvas, hud));
    canvas->opacity = 1;
}
