#include "client/ui/hud_parts.h"
#include "core/utf8.h"

#include <stdio.h>
#include <string.h>

#define TAG_HEIGHT 27.0f
#define TAG_PADDING 8.0f
#define EDGE 4.0f   /* points kept between a name and the screen's edge */
#define NUDGE 3.0f  /* the step by which names push each other aside */
#define HOMING 1.0f /* points in a frame by which one drifts back */
#define SLIP_SECONDS 0.3f
#define NEAR 220.0f /* units within which a name turns red */

static const md_text_style name_style = {.size = 19, .colour = MD_WHITE};

static float slip_of(const md_hud *hud)
{
    const md_hud_memory *memory = hud->desc.memory;
    return memory->slips ? md_max(1 - memory->since_slip / SLIP_SECONDS, 0) : 0;
}

static void draw_gauge(md_canvas *canvas, md_vec at, const char *label, const char *figure,
                       md_rgba colour)
{
    md_text_style style = md_figure_style(21, MD_ALIGN_CENTRE);
    style.colour = colour;
    md_text(canvas, md_add(at, (md_vec){0, 15}), md_label_style(MD_ALIGN_CENTRE), label);
    md_text(canvas, md_add(at, (md_vec){0, 34}), style, figure);
}

void md_hud_typing_gauges(md_canvas *canvas, const md_hud *hud)
{
    md_typing_view typing = md_view_typing(hud->world, hud->number);
    md_rect panel = {canvas->size.x - MD_MARGIN - MD_SIDE_WIDTH, MD_MARGIN, MD_SIDE_WIDTH,
                     MD_RUN_HEIGHT};
    md_hud_open_panel(canvas, hud, panel);
    char figure[16];
    snprintf(figure, sizeof figure, "%.0f", (double)typing.words_a_minute);
    draw_gauge(canvas, md_rect_at(panel, 56, 0), "Words/min", figure, MD_WHITE);
    snprintf(figure, sizeof figure, "%.0f%%", 100.0 * (double)typing.accuracy);
    draw_gauge(canvas, md_rect_at(panel, 158, 0), "Accuracy", figure,
               md_blend(MD_WHITE, MD_DANGER, 2 * slip_of(hud)));
}

static md_rect moved(md_rect rect, md_vec by)
{
    return (md_rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

/* The free place nearest to where it stood: up or down if it can be, else to one side too. */
static bool make_way(const md_room *room, md_rect home, md_vec *offset)
{
    md_vec nearer = md_sub(*offset, md_scale(md_unit(*offset, (md_vec){0}), HOMING));
    nearer = md_length(*offset) > HOMING ? nearer : (md_vec){0};
    if (md_room_is_free(room, moved(home, nearer))) {
        *offset = nearer;
        return true;
    }
    /* One that has been left far behind starts again from its creature. */
    md_vec from = md_length(*offset) > 2.5f * TAG_HEIGHT ? (md_vec){0} : *offset;
    static const md_vec ways[] = {{0, -1}, {0, 1},   {1, 0}, {-1, 0},
                                  {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    for (uint32_t step = 0; NUDGE * (float)step < room->size.y / 2; step += 1 + step / 16) {
        for (size_t i = 0; i < MD_COUNT(ways); i++) {
            *offset = md_add(from, md_scale(ways[i], NUDGE * (float)step));
            if (md_room_is_free(room, moved(home, *offset)))
                return true;
        }
    }
    return false;
}

/* A creature's name, and where it has found room. */
typedef struct {
    md_name_view name;
    md_body_view body;
    md_vec at; /* of the body */
    md_rect rect;
} tag;

static md_vec last_offset(const md_hud_memory *memory, md_body_id body)
{
    for (uint32_t i = 0; i < MD_MAX_NAMES; i++)
        if (memory->tags[i].body == body)
            return memory->tags[i].offset;
    return (md_vec){0};
}

static bool place_tag(const md_canvas *canvas, const md_hud *hud, tag *named, md_vec *offset)
{
    md_room *room = md_hud_room(hud);
    named->body = md_view_body(hud->world, named->name.body);
    named->at = md_hud_body_point(canvas, hud, &named->body);
    float above = md_hud_span(canvas, hud, named->body.radius + 10) + TAG_HEIGHT / 2;
    float width = md_text_width(canvas, name_style, named->name.text) + 2 * TAG_PADDING;
    md_rect home = md_room_confine(
        room, md_rect_around(md_add(named->at, (md_vec){0, -above}), width, TAG_HEIGHT), EDGE);
    if (!make_way(room, home, offset))
        return false;
    named->rect = moved(home, *offset);
    md_room_take(room, named->rect);
    return true;
}

/* Hebrew, Arabic and their neighbours. */
static bool runs_leftward(const char *text)
{
    uint32_t first = md_utf8_next(&text);
    return first >= 0x590 && first < 0x900;
}

static void light_typed(md_canvas *canvas, const tag *named, md_vec pen, md_rgba colour)
{
    char typed[sizeof named->name.text];
    snprintf(typed, sizeof typed, "%.*s", (int)named->name.typed, named->name.text);
    md_text_style style = name_style;
    style.colour = MD_INK;
    float width = md_text_width(canvas, style, typed);
    md_rect lit = {named->rect.x + 2, named->rect.y + 2, TAG_PADDING - 2 + width, TAG_HEIGHT - 4};
    if (runs_leftward(typed)) {
        pen.x += named->rect.width - 2 * TAG_PADDING - width;
        lit.x = pen.x;
    }
    md_canvas_box(canvas, lit, (md_box){.colour = colour, .radius = 3});
    md_text(canvas, pen, style, typed);
}

/* The name that is being typed has a light round it, and the others stand back meanwhile. */
static void draw_tag(md_canvas *canvas, const md_hud *hud, const tag *named, bool begun)
{
    const md_name_view *name = &named->name;
    float danger = 2 * (1 - md_distance(named->body.position, hud->body.position) / NEAR);
    md_rgba edge = md_blend(0xffffff50u, MD_DANGER, md_max(danger, begun ? 0 : slip_of(hud)));
    if (name->typed)
        edge = md_blend(MD_GOLD, MD_DANGER, 2 * slip_of(hud));
    md_canvas_box(canvas, named->rect, (md_box){.colour = md_faded(MD_INK, 0.92f), .radius = 5});
    md_canvas_box(canvas, named->rect,
                  (md_box){.colour = edge, .radius = 5, .stroke = name->typed ? 2 : 1});

    md_vec pen = md_rect_at(named->rect, TAG_PADDING, TAG_HEIGHT / 2 - 1);
    md_text_style style = name_style;
    style.colour = begun && !name->typed ? MD_GREY : MD_WHITE;
    md_text(canvas, pen, style, name->text);
    if (name->typed)
        light_typed(canvas, named, pen, edge);
}

static void draw_tether(md_canvas *canvas, const md_hud *hud, const tag *named)
{
    md_rect rect = named->rect;
    md_vec from = {md_clamp(named->at.x, rect.x, rect.x + rect.width),
                   md_clamp(named->at.y, rect.y, rect.y + rect.height)};
    md_canvas_line(canvas, from, named->at, 1.5f, named->name.typed ? MD_GOLD : 0xffffff70u);
    if (named->name.typed)
        md_edged_arc(canvas, named->at,
                     (md_arc){MD_GOLD, md_hud_span(canvas, hud, named->body.radius + 8), 2, 0, 1});
}

void md_hud_creature_names(md_canvas *canvas, const md_hud *hud)
{
    if (!hud->player.typing || !hud->player.alive)
        return;
    tag tags[MD_MAX_NAMES];
    md_tag_place places[MD_MAX_NAMES] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < md_view_name_count(hud->world); i++) {
        tag *named = &tags[count];
        named->name = md_view_name(hud->world, i, hud->number);
        places[i] =
            (md_tag_place){named->name.body, last_offset(hud->desc.memory, named->name.body)};
        count += *named->name.text && place_tag(canvas, hud, named, &places[i].offset);
    }
    memcpy(hud->desc.memory->tags, places, sizeof places);
    for (uint32_t i = 0; i < count; i++)
        draw_tether(canvas, hud, &tags[i]);
    bool begun = md_view_typing(hud->world, hud->number).target != 0;
    for (uint32_t i = 0; i < count; i++)
        draw_tag(canvas, hud, &tags[i], begun);
}
