#include "client/ui/level_map.h"

#include "client/render/options.h"

#define MOST_SIDE 110 /* squares that are drawn. A larger level has several cells to one */
#define MOST_SKETCH_SIDE 40
#define LARGEST_CELL 16.0f
#define MOST_OBJECTIVES 8
#define WALL 0xaab6c4ffu
#define SKETCHED_WALL 0x0b0e14c0u
#define FLOOR 0x303a48ffu
#define HIGH_FLOOR 0x66748affu
#define LIFT 0x58c878ffu

/* Which squares are drawn, and where. */
typedef struct {
    md_rect rect;
    md_spot first;
    int32_t columns, lines, stride;
    float side; /* in points: a whole number of pixels, so that no seam opens */
} sheet;

static int32_t first_in_view(float focus, int32_t shown, int32_t cells)
{
    return md_to_int(md_clamp(focus / MD_CELL - (float)shown / 2, 0, (float)(cells - shown)));
}

static sheet lay_out(const md_canvas *canvas, md_rect within, const md_level_map *map)
{
    const md_level_def *level = &map->defs->levels[map->level];
    uint32_t longest = md_max_u32(level->width, level->height);
    uint32_t most = map->ground ? MOST_SKETCH_SIDE : MOST_SIDE;
    sheet s = {.stride = map->cell > 0 ? 1 : (int32_t)((longest - 1) / most + 1)};
    md_vec squares = {md_max(md_floor((float)level->width / (float)s.stride), 1),
                      md_max(md_floor((float)level->height / (float)s.stride), 1)};
    float fit = md_min(md_min(within.width / squares.x, within.height / squares.y), LARGEST_CELL);
    s.side = md_max(md_floor((map->cell > 0 ? map->cell : fit) * canvas->scale), 1) / canvas->scale;
    s.columns = md_to_int(md_min(squares.x, within.width / s.side + 0.01f));
    s.lines = md_to_int(md_min(squares.y, within.height / s.side + 0.01f));
    s.first = (md_spot){first_in_view(map->focus.x, s.columns, md_to_int(squares.x)),
                        first_in_view(map->focus.y, s.lines, md_to_int(squares.y))};
    s.rect =
        md_rect_around(md_rect_centre(within), s.side * (float)s.columns, s.side * (float)s.lines);
    s.rect.x = md_floor(s.rect.x * canvas->scale) / canvas->scale;
    s.rect.y = md_floor(s.rect.y * canvas->scale) / canvas->scale;
    return s;
}

/* 0 for open ground. */
static md_rgba sketched_colour_of(const md_level_map *map, md_spot at)
{
    const md_defs *defs = map->defs;
    const md_tile_def *tile = &defs->tiles[md_entry_at_spot(&defs->levels[map->level], at)->tile];
    if (tile->wall)
        return SKETCHED_WALL;
    return tile->liquid ? md_opaque(defs->liquids[tile->liquid].look.colour) : 0;
}

/* 0 if it has not been seen. */
static md_rgba colour_of(const md_level_map *map, md_spot at)
{
    const md_defs *defs = map->defs;
    if (!md_surveyed(map->survey, at))
        return 0;
    const md_legend_entry *entry = md_entry_at_spot(&defs->levels[map->level], at);
    const md_tile_def *tile = &defs->tiles[entry->tile];
    const md_area_def *area = &defs->areas[entry->area];
    bool shut = area->kind == MD_AREA_DOOR &&
                (!map->world || md_view_cell(map->world, at.column, at.line).solid);
    if (area->secret && (shut || !map->world))
        return WALL;
    if (shut)
        return area->key ? md_opaque(defs->items[area->key].look.colour) : 0xb08850ffu;
    if (area->kind == MD_AREA_LIFT)
        return LIFT;
    if (tile->wall && area->kind != MD_AREA_DOOR)
        return area->on[MD_ON_PRESS].count && !area->secret ? MD_WHITE : WALL;
    if (tile->liquid)
        return md_blend(FLOOR, md_opaque(defs->liquids[tile->liquid].look.colour), 0.7f);
    return md_blend(FLOOR, HIGH_FLOOR, md_clamp(tile->floor / 72, 0, 1));
}

static md_rgba colour_of_square(const md_level_map *map, const sheet *s, int32_t x, int32_t y)
{
    md_spot at = {(s->first.column + x) * s->stride, (s->first.line + y) * s->stride};
    return map->ground ? sketched_colour_of(map, at) : colour_of(map, at);
}

static void draw_ground(md_canvas *canvas, md_rect rect, md_rgba colour)
{
    md_canvas_box(canvas, rect, (md_box){.colour = 0x000000a0u, .radius = 4, .blur = 8});
    md_canvas_box(canvas, rect,
                  (md_box){.colour = colour, .bottom = md_blend(colour, MD_INK, 0.3f)});
}

/* Neighbours of one colour are one box. */
static void draw_cells(md_canvas *canvas, const md_level_map *map, const sheet *s)
{
    for (int32_t y = 0; y < s->lines; y++) {
        for (int32_t x = 0, end = 1; x < s->columns; x = end++) {
            md_rgba colour = colour_of_square(map, s, x, y);
            while (end < s->columns && colour_of_square(map, s, end, y) == colour)
                end++;
            md_rect strip = {s->rect.x + s->side * (float)x, s->rect.y + s->side * (float)y,
                             s->side * (float)(end - x), s->side};
            md_canvas_box(canvas, strip, (md_box){.colour = colour});
        }
    }
}

/* One that is off the sheet is pinned to its edge. */
static void draw_pin(md_canvas *canvas, const sheet *s, md_vec place, md_rgba colour, bool hollow)
{
    float radius = md_clamp(s->side * 0.7f, 3.5f, 6), per_unit = 1 / (MD_CELL * (float)s->stride);
    md_vec at = {(place.x * per_unit - (float)s->first.column) * s->side,
                 (place.y * per_unit - (float)s->first.line) * s->side};
    at = md_rect_at(s->rect, md_clamp(at.x, 0, s->rect.width), md_clamp(at.y, 0, s->rect.height));
    md_canvas_arc(canvas, at, (md_arc){MD_INK, radius + 1.2f, radius + 1.2f, 0, 1});
    md_canvas_arc(canvas, at, (md_arc){colour, radius, hollow ? 1.8f : radius, 0, 1});
}

static void draw_pins(md_canvas *canvas, const md_level_map *map, const sheet *s)
{
    const md_world *world = map->world;
    for (uint32_t i = 0; i < md_view_item_count(world); i++) {
        md_item_view item = md_view_item(world, i);
        const md_item_def *def = &map->defs->items[item.item];
        md_spot at = {md_to_int(item.position.x / MD_CELL), md_to_int(item.position.y / MD_CELL)};
        if (def->kind == MD_ITEM_KEY && md_surveyed(map->survey, at))
            draw_pin(canvas, s, item.position, md_opaque(def->look.colour), true);
    }
    md_objective_view objectives[MOST_OBJECTIVES];
    for (uint32_t i = 0, count = md_view_objectives(world, objectives, MOST_OBJECTIVES); i < count;
         i++)
        for (uint32_t mark = 0; mark < objectives[i].mark_count; mark++)
            draw_pin(canvas, s, objectives[i].marks[mark].position, MD_GOLD, true);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_body_view body = md_view_body_at(world, i);
        if (body.id)
            draw_pin(canvas, s, body.position, md_opaque(md_player_colour(i, map->colour_blind)),
                     !body.alive);
    }
}

void md_draw_level_map(md_canvas *canvas, md_rect within, const md_level_map *map)
{
    sheet s = lay_out(canvas, within, map);
    if (map->ground)
        draw_ground(canvas, s.rect, map->ground);
    draw_cells(canvas, map, &s);
    if (map->world)
        draw_pins(canvas, map, &s);
}
