#include "client/ui/hud.h"

#include "client/ui/bosses.h"
#include "client/ui/words.h"

#include <math.h>

#define BAR_WIDTH 212.0f /* that of the panel above */
#define BAR_HEIGHT 38.0f
#define FIRST_TOP (MD_MARGIN + 88) /* under the place for a remark */

static void draw_bar(md_canvas *canvas, const md_hud *hud, const md_body_view *boss, float top)
{
    md_rect panel = {MD_MARGIN, top, BAR_WIDTH, BAR_HEIGHT};
    md_hud_open_panel(canvas, hud, panel);
    md_text_style name = {.size = 13, .colour = MD_WHITE, .capitals = true, .width = 140};
    md_text(canvas, md_rect_at(panel, 12, 13), name,
            md_name_of(hud->run.defs, (md_cause){MD_KIND_CREATURE, boss->creature}));
    md_text_style figure = md_label_style(MD_ALIGN_RIGHT);
    figure.width = 44;
    md_text(canvas, md_rect_at(panel, BAR_WIDTH - 12, 13), figure,
            md_figure_count((uint32_t)md_to_int(ceilf(boss->health))).text);
    md_bar(canvas, (md_rect){panel.x + 12, panel.y + 23, BAR_WIDTH - 24, 8},
           md_divide(boss->health, boss->max_health),
           md_blend(MD_RED, MD_WHITE, 0.4f * boss->flash));
}

void md_hud_boss_bars(md_canvas *canvas, const md_hud *hud)
{
    md_bosses bosses = md_bosses_near(hud->world, hud->body.position);
    for (uint32_t i = 0; i < bosses.count; i++) {
        md_body_view boss = md_view_body(hud->world, bosses.ids[i]);
        draw_bar(canvas, hud, &boss, FIRST_TOP + (BAR_HEIGHT + 6) * (float)i);
    }
    canvas->opacity = 1;
}
