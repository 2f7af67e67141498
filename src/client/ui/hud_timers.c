#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#define MOST_STATUSES 128
#define SHORTEST_TIMER 1.0f /* seconds: anything briefer would only flicker */
#define TIMER_WIDTH 174.0f

/* Perks and modes are statuses too, and a mod's machinery has no name. */
static bool is_worth_showing(const md_defs *defs, md_status_view status)
{
    const md_status_def *def = &defs->statuses[status.status];
    if (status.total < 0)
        return *def->name && def->owner_kind == MD_KIND_STATUS;
    return *def->name && status.total >= SHORTEST_TIMER;
}

static bool is_among(md_status_view status, const md_status_view *list, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (list[i].status == status.status)
            return true;
    return false;
}

/* Of several stacks only the first is shown, and what the world wears is shown once for all. */
uint32_t md_hud_statuses(const md_hud *hud, md_body_id id, md_status_view out[MD_MAX_TIMERS_SHOWN])
{
    md_status_view worn[MOST_STATUSES], shared[MOST_STATUSES];
    uint32_t count = md_view_statuses(hud->world, id, worn, MOST_STATUSES), shown = 0;
    uint32_t shared_count = id ? md_view_statuses(hud->world, 0, shared, MOST_STATUSES) : 0;
    for (uint32_t i = 0; i < count && shown < MD_MAX_TIMERS_SHOWN; i++)
        if (is_worth_showing(hud->run.defs, worn[i]) && !is_among(worn[i], out, shown) &&
            !is_among(worn[i], shared, shared_count))
            out[shown++] = worn[i];
    return shown;
}

void md_hud_dial(md_canvas *canvas, const md_hud *hud, md_status_view status, md_vec centre,
                 float radius)
{
    md_picture glyph = md_scene_picture(hud->scene, (md_cause){MD_KIND_STATUS, status.status});
    float left = status.total < 0 ? 1 : status.left / status.total;
    md_canvas_arc(canvas, centre, (md_arc){MD_TRACK, radius, radius / 5, 0, 1});
    md_canvas_arc(canvas, centre, (md_arc){md_opaque(glyph.colour), radius, radius / 5, 0, left});
    md_icon(canvas, md_rect_around(centre, 1.1f * radius, 1.1f * radius), glyph);
}

static void draw_timer(md_canvas *canvas, const md_hud *hud, md_status_view status)
{
    md_rect panel = {canvas->size.x - MD_MARGIN - TIMER_WIDTH, MD_MARGIN, TIMER_WIDTH, 40};
    if (!md_room_slide(md_hud_room(hud), &panel, (md_vec){0, 5}, 100))
        return;
    md_cause cause = {MD_KIND_STATUS, status.status};
    md_hud_open_panel(canvas, hud, panel);
    md_hud_dial(canvas, hud, status, md_rect_at(panel, 23, 20), 15.5f);

    bool endless = status.total < 0;
    md_text_style name = md_label_style(MD_ALIGN_LEFT);
    name.colour = MD_PALE;
    name.width = 120;
    md_text(canvas, md_rect_at(panel, 46, endless ? 20 : 13), name,
            md_name_of(hud->run.defs, cause));
    md_text_style time = {.size = 14,
                          .colour = md_opaque(md_scene_picture(hud->scene, cause).colour)};
    if (!endless)
        md_textf(canvas, md_rect_at(panel, 46, 28), time, "%.1f s", (double)status.left);
}

static void draw_timers_of(md_canvas *canvas, const md_hud *hud, md_body_id id)
{
    md_status_view statuses[MD_MAX_TIMERS_SHOWN];
    uint32_t count = md_hud_statuses(hud, id, statuses);
    for (uint32_t i = 0; i < count; i++)
        draw_timer(canvas, hud, statuses[i]);
}

void md_hud_timers(md_canvas *canvas, const md_hud *hud)
{
    if (!md_hud_is_shared(hud) && hud->body.id)
        draw_timers_of(canvas, hud, hud->body.id);
    draw_timers_of(canvas, hud, 0);
}
