/* Figures, drawn. `grown` runs from 0 to 1 as a chart comes in. */
#ifndef MD_CLIENT_SCREENS_CHARTS_H
#define MD_CLIENT_SCREENS_CHARTS_H

#include "client/app/report.h"
#include "client/ui/canvas.h"

#define MD_BAR_PITCH 40.0f

typedef struct {
    md_picture picture;
    const char *name, *figure;
    float share; /* of the longest bar */
    md_rgba colour;
} md_chart_bar;

/* One row of a bar chart, MD_BAR_PITCH high. */
void md_draw_chart_bar(md_canvas *canvas, md_rect row, md_chart_bar bar);
/* Health, the horde's size and the levels, over a run of `ticks`. */
void md_draw_run_graph(md_canvas *canvas, md_rect area, const md_report *report, uint32_t ticks,
                       float grown);

#endif
