#include "client/ui/bosses.h"
#include "client/ui/hud_parts.h"
#include "client/ui/words.h"

#include <math.h>

#define BAR_HEIGHT 38.0f

static void draw_bar(md_canvas *canvas, const md_hud *hud, const md_body_view *boss)
{
    md_rect panel;
    if (!md_hud_find_side_place(hud, MD_SIDE_WIDTH, BAR_HEIGHT, &panel))
        return;
    md_hud_open_panel(canvas, hud, panel);
    md_text_style name = {.size = 13, .colour = MD_WHITE, .capitals = true, .width = 140};
    md_text(canvas, md_rect_at(panel, 12, 13), name,
            md_name_of(hud->run.defs, (md_cause){MD_KIND_CREATURE, boss->creature}));
    md_text_style figure = md_label_style(MD_ALIGN_RIGHT);
    figure.width = 44;
    md_text(canvas, md_rect_at(panel, MD_SIDE_WIDTH - 12, 13), figure,
            md_figure_count((uint32_t)md_to_int(ceilf(boss->health))).text);
    md_bar(canvas, (md_rect){panel.x + 12, panel.y + 23, MD_SIDE_WIDTH - 24, 8},
           md_divide(boss->health, boss->max_health),
           md_blend(MD_RED, MD_WHITE, 0.4f * boss->flash * hud->desc.options.flashes));
}

void md_hud_bosses(md_canvas *canvas, const md_hud *hud)
{
    const md_bosses *bosses = &hud->desc.memory->bosses;
    for (uint32_t i = 0; i < bosses->count; i++) {
        md_body_view boss = md_view_body(hud->world, bosses->ids[i]);
        if (boss.id)
            draw_bar(canvas, hud, &boss);
    }
    canvas->opacity = 1;
    for (uint32_t i = 0; i < bosses->count; i++) {
        md_body_view boss = md_view_body(hud->world, bosses->ids[i]);
        md_vec sign;
        if (boss.id && md_hud_pointer(canvas, hud, boss.position, MD_DANGER, &sign))
            md_icon(canvas, md_rect_around(sign, MD_POINTER_SIGN, MD_POINTER_SIGN),
                    md_scene_picture(hud->scene, (md_cause){MD_KIND_CREATURE, boss.creature}));
    }
}
