#include "client/screens/charts.h"

#include "client/ui/theme.h"
#include "client/ui/words.h"

#include <math.h>

#define HORDE_COLOUR MD_RED
#define HEALTH_COLOUR MD_CYAN

void md_draw_chart_bar(md_canvas *canvas, md_rect row, md_chart_bar bar)
{
    md_rect icon = md_rect_around(md_rect_centre(md_cut_left(&row, 52, 10)), 52, 28);
    md_icon(canvas, icon, bar.picture);
    md_text_style figure = {.size = 13, .colour = MD_GREY, .align = MD_ALIGN_RIGHT};
    float taken = md_text(canvas, md_rect_at(row, row.width, 13), figure, bar.figure);
    md_text(canvas, md_rect_at(row, 0, 13),
            (md_text_style){.size = 14, .colour = MD_WHITE, .width = row.width - taken - 10},
            bar.name);
    md_bar(canvas, (md_rect){row.x, row.y + 26, row.width, 5}, bar.share, bar.colour);
}

/* Columns start on whole pixels, so that no seam shows between them. */
static md_vec plotted(const md_canvas *canvas, md_rect plot, uint32_t index, uint32_t count,
                      float share)
{
    float x = plot.x + plot.width * md_divide((float)index, (float)count - 1);
    return (md_vec){roundf(x * canvas->scale) / canvas->scale, plot.y + plot.height * (1 - share)};
}

static uint32_t peak_of(const md_report *report)
{
    uint32_t peak = 1;
    for (uint32_t i = 0; i < report->sample_count; i++)
        peak = md_max_u32(peak, report->samples[i].alive);
    return peak;
}

static uint32_t first_seen(const md_report *report)
{
    uint32_t first = 0;
    while (first < report->sample_count && !report->samples[first].level)
        first++;
    return first;
}

static void draw_horde(md_canvas *canvas, md_rect plot, const md_report *report, uint32_t shown)
{
    float peak = (float)peak_of(report), floor = plot.y + plot.height;
    for (uint32_t i = first_seen(report) + 1; i < shown; i++) {
        float before = (float)report->samples[i - 1].alive / peak;
        float now = (float)report->samples[i].alive / peak;
        md_vec from = plotted(canvas, plot, i - 1, report->sample_count, before);
        md_vec to = plotted(canvas, plot, i, report->sample_count, now);
        md_vec corners[] = {from, to, {to.x, floor}, {from.x, floor}};
        md_canvas_quad(canvas, corners, md_faded(HORDE_COLOUR, 0.08f + 0.5f * md_max(before, now)),
                       md_faded(HORDE_COLOUR, 0.08f));
        md_canvas_line(canvas, from, to, 1.5f, HORDE_COLOUR);
    }
}

static void draw_players(md_canvas *canvas, md_rect plot, const md_report *report, uint32_t shown)
{
    for (uint32_t i = first_seen(report) + 1; i < shown; i++) {
        md_sample before = report->samples[i - 1], now = report->samples[i];
        md_vec to = plotted(canvas, plot, i, report->sample_count, now.health);
        md_canvas_line(canvas, plotted(canvas, plot, i - 1, report->sample_count, before.health),
                       to, 2, HEALTH_COLOUR);
        if (now.level > before.level)
            md_canvas_arc(canvas, (md_vec){to.x, plot.y + plot.height},
                          (md_arc){MD_GOLD, 3, 3, 0, 1});
    }
}

static void draw_key(md_canvas *canvas, md_vec *pen, md_rgba colour, const char *text)
{
    md_canvas_arc(canvas, (md_vec){pen->x + 4, pen->y}, (md_arc){colour, 4, 4, 0, 1});
    pen->x += 28 + md_text(canvas, (md_vec){pen->x + 14, pen->y},
                           (md_text_style){.size = 12, .colour = MD_PALE}, text);
}

static void draw_axes(md_canvas *canvas, md_rect plot, uint32_t ticks)
{
    for (uint32_t line = 0; line <= 4; line++)
        md_canvas_box(canvas,
                      (md_rect){plot.x, plot.y + plot.height * (float)line / 4, plot.width, 1},
                      (md_box){.colour = line == 4 ? MD_TRACK : 0xffffff0cu});
    for (uint32_t half = 0; half <= 2; half++)
        md_text(canvas, md_rect_at(plot, plot.width * (float)half / 2, plot.height + 14),
                md_label_style((md_align)half), md_figure_time(ticks / 2 * half).text);
}

void md_draw_run_graph(md_canvas *canvas, md_rect area, const md_report *report, uint32_t ticks,
                       float grown)
{
    char horde[48];
    snprintf(horde, sizeof horde, "Horde, %s at most", md_figure_count(peak_of(report)).text);
    md_vec pen = md_rect_at(md_cut_top(&area, 18, 12), 0, 9);
    draw_key(canvas, &pen, HEALTH_COLOUR, "Health");
    draw_key(canvas, &pen, HORDE_COLOUR, horde);
    if (report->samples[report->sample_count - 1].level > report->samples[0].level)
        draw_key(canvas, &pen, MD_GOLD, "Level");
    md_cut_bottom(&area, 20, 0);
    draw_axes(canvas, area, ticks);
    uint32_t shown = (uint32_t)ceilf((float)report->sample_count * grown);
    draw_horde(canvas, area, report, shown);
    draw_players(canvas, area, report, shown);
}
