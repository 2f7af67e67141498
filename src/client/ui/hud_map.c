#include "client/ui/hud_parts.h"
#include "client/ui/level_map.h"
#include "client/ui/projection.h"
#include "client/ui/words.h"

#include <math.h>

#define MAP_WIDTH 162.0f /* points, along the world's longer side */
#define BORDER 6.0f
#define HEADING 22.0f
#define WALL 0x66727fffu
#define ROOM_FOR_ONE 1100.0f /* square units that a creature has in a packed crowd */

/* Darker to lighter, so that it reads without its hue. */
static md_rgba shade_of(const md_radar *radar, uint32_t column, uint32_t line)
{
    static const struct {
        float packed;
        md_rgba colour;
    } shades[] = {
        {0.75f, 0xffb070ffu}, {0.35f, 0xf05a3cffu}, {0.1f, 0xc02c30ffu}, {0, 0x80202affu}};
    float crowd = radar->crowd[line][column];
    float packed = crowd * ROOM_FOR_ONE / (radar->cell * radar->cell);
    if (radar->walls[line][column])
        return WALL;
    for (size_t i = 0; i < MD_COUNT(shades) && crowd > 0.4f; i++)
        if (packed >= shades[i].packed)
            return shades[i].colour;
    return 0;
}

/* Where a cell starts, on a whole pixel, so that no seam opens between two. */
static float edge_of(const md_canvas *canvas, float start, uint32_t cells)
{
    return roundf((start + MAP_WIDTH * (float)cells / MD_MAP_SIDE) * canvas->scale) / canvas->scale;
}

/* Neighbours of one shade are one box. */
static void draw_line(md_canvas *canvas, const md_radar *radar, md_rect map, uint32_t line)
{
    float top = edge_of(canvas, map.y, line), height = edge_of(canvas, map.y, line + 1) - top;
    for (uint32_t first = 0, end = 0; first < radar->columns; first = end) {
        md_rgba colour = shade_of(radar, first, line);
        while (end < radar->columns && shade_of(radar, end, line) == colour)
            end++;
        float left = edge_of(canvas, map.x, first);
        md_canvas_box(canvas, (md_rect){left, top, edge_of(canvas, map.x, end) - left, height},
                      (md_box){.colour = colour});
    }
}

static md_vec on_map(const md_hud *hud, md_rect map, md_vec place)
{
    return md_rect_at(map, map.width * md_clamp(place.x / hud->run.size.x, 0, 1),
                      map.height * md_clamp(place.y / hud->run.size.y, 0, 1));
}

static void draw_overlay(md_canvas *canvas, const md_hud *hud, md_rect map)
{
    const md_scene_view *view = &hud->desc.view;
    md_vec from = on_map(hud, map, md_to_world(view, (md_vec){0}));
    md_vec to = on_map(hud, map, md_to_world(view, md_view_pixels(view)));
    md_canvas_box(canvas, (md_rect){from.x, from.y, to.x - from.x, to.y - from.y},
                  (md_box){.colour = 0xffffffd0u, .stroke = 1});
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_hud theirs = md_hud_for(hud, i);
        if (theirs.player.joined)
            md_edged_arc(canvas, on_map(hud, map, theirs.body.position),
                         (md_arc){theirs.colour, 3.5f, theirs.body.alive ? 3.5f : 1.2f, 0, 1});
    }
}

/* With room for that height inside its border. */
static md_rect open_panel(md_canvas *canvas, const md_hud *hud, float height)
{
    float width = MAP_WIDTH + 2 * BORDER;
    md_rect panel = {canvas->size.x - MD_MARGIN - width, MD_MARGIN, width, height + 2 * BORDER};
    md_hud_open_panel(canvas, hud, panel);
    return panel;
}

static void draw_surroundings(md_canvas *canvas, const md_hud *hud)
{
    md_rect panel = open_panel(canvas, hud, 0.7f * MAP_WIDTH);
    md_draw_level_map(canvas, md_rect_grown(panel, -BORDER),
                      &(md_level_map){hud->run.defs, hud->run.map, &hud->desc.memory->survey,
                                      hud->world, hud->desc.options.colour_blind, .cell = 4,
                                      .focus = hud->desc.view.centre});
}

static void draw_crowd(md_canvas *canvas, const md_hud *hud)
{
    const md_radar *radar = &hud->desc.memory->radar;
    float width = MAP_WIDTH * (float)radar->columns / MD_MAP_SIDE;
    float height = MAP_WIDTH * (float)radar->lines / MD_MAP_SIDE;
    md_rect panel = open_panel(canvas, hud, HEADING + height);
    md_text(canvas, md_rect_at(panel, BORDER + 3, 15), md_label_style(MD_ALIGN_LEFT), "Alive");
    md_text(canvas, md_rect_at(panel, panel.width - BORDER - 3, 15),
            md_figure_style(17, MD_ALIGN_RIGHT), md_figure_count(hud->run.alive).text);
    md_rect map = {panel.x + (panel.width - width) / 2, panel.y + HEADING + BORDER, width, height};
    md_canvas_box(canvas, map, (md_box){.colour = 0xffffff10u});
    for (uint32_t line = 0; line < radar->lines; line++)
        draw_line(canvas, radar, map, line);
    draw_overlay(canvas, hud, map);
}

void md_hud_map(md_canvas *canvas, const md_hud *hud)
{
    if (hud->desc.memory->radar.columns > 0)
        draw_crowd(canvas, hud);
    else if (hud->run.defs->levels[hud->run.map].objectives.count)
        draw_surroundings(canvas, hud);
}
