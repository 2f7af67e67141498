#include "client/dev/overlays.h"

#include "client/ui/projection.h"
#include "client/ui/room.h"
#include "client/ui/theme.h"
#include "sim/stage.h"

#define MOST_LABELLED 40
#define MOST_THINGS 150 /* shots, and items */
#define LABEL_PITCH 13.0f
#define MOST_WORN 32
#define LABEL_LINES 3
#define MOST_CELLS 1000
#define RINGS 256 /* into which distances from the focus are sorted */
#define GREEN 0x7df08affu

typedef struct {
    md_canvas *canvas;
    const md_overlay_desc *desc;
    const md_world *world;
    const md_defs *defs;
    md_vec reach;                         /* half of the view, in units */
    uint32_t rows[MD_MOST_MARKED], count; /* the nearest first */
    md_status_view shared[MOST_WORN];
    uint32_t shared_count;
    md_room labels;
    uint32_t label_count;
} sheet;

md_vec md_overlay_body_point(const md_canvas *canvas, const md_scene_view *view,
                             const md_body_view *body)
{
    return md_to_point(canvas, view, md_sub(body->position, md_scale(body->step, 1 - view->alpha)));
}

static md_vec point_of(const sheet *s, md_vec place)
{
    return md_to_point(s->canvas, &s->desc->view, place);
}

static md_vec body_point(const sheet *s, const md_body_view *body)
{
    return md_overlay_body_point(s->canvas, &s->desc->view, body);
}

static float span_of(const sheet *s, float units)
{
    return md_to_points(s->canvas, &s->desc->view, units);
}

static bool is_in_view(const sheet *s, md_vec place, float radius)
{
    md_vec offset = md_sub(place, s->desc->view.centre);
    return md_abs(offset.x) < s->reach.x + radius && md_abs(offset.y) < s->reach.y + radius;
}

/* RINGS if it is not to be seen. */
static uint32_t ring_of(const sheet *s, const md_bodies_view *bodies, uint32_t row)
{
    md_vec place = {bodies->x[row], bodies->y[row]};
    if (!bodies->id[row] || !is_in_view(s, place, bodies->radius[row]))
        return RINGS;
    float share = md_distance(place, s->desc->focus) / (2 * md_length(s->reach));
    return (uint32_t)(md_min(share, 1) * (RINGS - 1));
}

/* A counting sort, of which only the head is kept. */
static void choose_bodies(sheet *s)
{
    md_bodies_view bodies = md_view_bodies(s->world);
    uint32_t next[RINGS + 2] = {0};
    for (uint32_t row = 0; row < bodies.count; row++)
        next[ring_of(s, &bodies, row) + 1]++;
    for (uint32_t ring = 1; ring <= RINGS; ring++)
        next[ring] += next[ring - 1];
    s->count = md_min_u32(next[RINGS], MD_MOST_MARKED);
    for (uint32_t row = 0; row < bodies.count; row++) {
        uint32_t place = next[ring_of(s, &bodies, row)]++;
        if (place < s->count)
            s->rows[place] = row;
    }
}

static void ring(const sheet *s, md_vec centre, float radius, float stroke, md_rgba colour)
{
    md_edged_arc(s->canvas, centre, (md_arc){colour, md_max(radius, 2.5f), stroke, 0, 1});
}

static void draw_circle(sheet *s, const md_body_view *body)
{
    md_vec centre = body_point(s, body);
    float radius = span_of(s, body->radius);
    md_rgba colour = body->in_contact ? MD_RED : GREEN;
    ring(s, centre, radius, 1.25f, colour);
    md_canvas_line(s->canvas, centre, md_add(centre, md_scale(body->heading, radius)), 1.25f,
                   colour);
}

static void draw_circles_of_things(const sheet *s)
{
    for (uint32_t i = 0, drawn = 0; i < md_view_shot_count(s->world) && drawn < MOST_THINGS; i++) {
        md_shot_view shot = md_view_shot(s->world, i);
        float radius = s->defs->projectiles[shot.projectile].radius;
        md_vec place = md_sub(shot.position, md_scale(shot.step, 1 - s->desc->view.alpha));
        if (!is_in_view(s, place, radius))
            continue;
        ring(s, point_of(s, place), span_of(s, radius), 1.25f, MD_GOLD);
        drawn++;
    }
    for (uint32_t i = 0, drawn = 0; i < md_view_item_count(s->world) && drawn < MOST_THINGS; i++) {
        md_item_view item = md_view_item(s->world, i);
        float radius = s->defs->items[item.item].radius;
        if (item.hidden || !is_in_view(s, item.position, radius))
            continue;
        ring(s, point_of(s, item.position), span_of(s, radius), 1.25f, MD_CYAN);
        drawn++;
    }
}

static void draw_target(sheet *s, const md_body_view *body)
{
    if (md_is_player(body->id))
        return;
    md_vec from = body_point(s, body), point = point_of(s, body->target_point);
    md_body_view target = md_view_body(s->world, body->target);
    md_body_view link = md_view_body(s->world, body->link);
    md_rgba colour = body->detour ? MD_CYAN : MD_GOLD;
    if (target.id)
        md_canvas_line(s->canvas, from, body_point(s, &target), 1, md_faded(MD_RED, 0.6f));
    if (link.id)
        md_canvas_line(s->canvas, from, body_point(s, &link), 1.5f, MD_WHITE);
    md_canvas_line(s->canvas, from, point, 1.25f, md_faded(colour, 0.85f));
    md_canvas_arc(s->canvas, point, (md_arc){colour, 2.5f, 2.5f, 0, 1});
}

/* Left out where it would lie over another. */
static void label(sheet *s, md_vec centre, const char *text, md_rgba colour)
{
    md_text_style style = {.size = 11, .colour = colour, .align = MD_ALIGN_CENTRE, .width = 160};
    md_rect rect = md_rect_around(centre, md_text_width(s->canvas, style, text) + 8, LABEL_PITCH);
    if (!md_room_is_free(&s->labels, md_rect_grown(rect, -0.5f)))
        return;
    md_room_take(&s->labels, rect);
    md_canvas_box(s->canvas, rect, (md_box){.colour = md_faded(MD_INK, 0.85f), .radius = 3});
    md_text(s->canvas, centre, style, text);
    s->label_count++;
}

/* What the world or a faction wears would be on every body. The inspector lists that too. */
static bool is_shared(const sheet *s, md_ref status)
{
    for (uint32_t i = 0; i < s->shared_count; i++)
        if (s->shared[i].status == status)
            return true;
    return false;
}

static void draw_statuses(sheet *s, const md_body_view *body)
{
    md_status_view worn[MOST_WORN];
    uint32_t count = md_view_statuses(s->world, body->id, worn, MD_COUNT(worn)), lines = 0;
    md_vec pen = body_point(s, body);
    pen.y -= span_of(s, body->radius);
    for (uint32_t i = 0; i < count && lines < LABEL_LINES && s->label_count < MOST_LABELLED; i++) {
        const md_status_def *def = &s->defs->statuses[worn[i].status];
        char text[MD_MAX_NAME + 24];
        if (is_shared(s, worn[i].status))
            continue;
        snprintf(text, sizeof text, worn[i].left < 0 ? "%s" : "%s %.1f s", def->id,
                 (double)worn[i].left);
        label(s, (md_vec){pen.x, pen.y - LABEL_PITCH * (float)++lines}, text, MD_GOLD);
    }
}

static void draw_stance(sheet *s, const md_body_view *body)
{
    md_body_id subject = s->desc->subject;
    uint32_t factions = md_view_factions(s->world, body->id);
    bool hostile = body->id != subject && md_view_hostile(s->world, body->id, subject);
    bool kin = factions & md_view_factions(s->world, subject);
    md_rgba colour = hostile ? MD_RED : kin ? MD_CYAN : MD_PALE;
    md_vec centre = body_point(s, body);
    float radius = span_of(s, body->radius) + 5;
    ring(s, centre, radius, hostile ? 3 : 1.5f, colour);
    if (factions && s->label_count < MOST_LABELLED)
        label(s, (md_vec){centre.x, centre.y + radius + LABEL_PITCH / 2},
              s->defs->factions[__builtin_ctz(factions)].id, hostile ? MD_ROSE : colour);
}

static void draw_flow_cell(const sheet *s, md_spot at)
{
    md_flow flow = md_stage_flow(s->desc->world, s->desc->player, at);
    if (!flow.reaches || !flow.steps)
        return;
    md_vec from = md_spot_middle(at), way = md_sub(md_spot_middle(flow.next), from);
    md_rgba colour = md_blend(MD_GOLD, MD_CYAN, md_min((float)flow.steps / 30, 1));
    if (md_length(way) > 0)
        md_edged_arrow(s->canvas, point_of(s, from), md_scale(way, 1 / md_length(way)),
                       md_min(span_of(s, 5), 7), colour);
}

/* Four shapes go to a cell, so in a view that is pulled far back some cells are passed over. */
static void draw_flow(const sheet *s)
{
    md_vec low = md_sub(s->desc->view.centre, s->reach);
    md_spot first = {md_to_int(low.x / MD_CELL), md_to_int(low.y / MD_CELL)};
    int32_t columns = md_to_int(2 * s->reach.x / MD_CELL) + 2;
    int32_t lines = md_to_int(2 * s->reach.y / MD_CELL) + 2, stride = 1;
    while ((columns / stride + 1) * (lines / stride + 1) > MOST_CELLS)
        stride++;
    for (int32_t line = first.line / stride * stride; line < first.line + lines; line += stride)
        for (int32_t column = first.column / stride * stride; column < first.column + columns;
             column += stride)
            draw_flow_cell(s, (md_spot){column, line});
}

static void for_each_body(sheet *s, void (*draw)(sheet *, const md_body_view *))
{
    s->label_count = 0;
    for (uint32_t i = 0; i < s->count; i++) {
        md_body_view body = md_view_body_at(s->world, s->rows[i]);
        draw(s, &body);
    }
}

void md_overlays_draw(md_canvas *canvas, const md_overlay_desc *desc, const bool *shown)
{
    static const struct {
        md_overlay overlay;
        void (*draw)(sheet *, const md_body_view *);
    } layers[] = {{MD_OVERLAY_TARGETS, draw_target},
                  {MD_OVERLAY_CIRCLES, draw_circle},
                  {MD_OVERLAY_STANCES, draw_stance},
                  {MD_OVERLAY_STATUSES, draw_statuses}};
    sheet s = {canvas, desc, desc->world, md_view_run(desc->world).defs,
               .reach = md_scale(md_view_pixels(&desc->view), 0.5f / desc->view.zoom)};
    s.shared_count = md_view_statuses(s.world, 0, s.shared, MD_COUNT(s.shared));
    md_room_clear(&s.labels, canvas->size);
    if (shown[MD_OVERLAY_FLOW])
        draw_flow(&s);
    if (shown[MD_OVERLAY_CIRCLES])
        draw_circles_of_things(&s);
    for (size_t i = 0; i < MD_COUNT(layers); i++) {
        if (shown[layers[i].overlay] && !s.count)
            choose_bodies(&s);
        if (shown[layers[i].overlay])
            for_each_body(&s, layers[i].draw);
    }
}
