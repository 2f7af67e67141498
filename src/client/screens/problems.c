#include "client/screens/problems.h"

#include "client/ui/page.h"

#include <string.h>

/* Of a long path it is the end that matters, so folders are dropped from its start. */
static void draw_origin(md_canvas *canvas, md_rect line, const md_error *error, md_rgba colour)
{
    md_text_style style = {.size = 13, .colour = colour};
    const char *file = error->file ? error->file : error->warning ? "Warning" : "Error";
    const char *cut = "";
    while (md_text_width(canvas, style, file) > line.width - 110 && strchr(file + 1, '/')) {
        file = strchr(file + 1, '/');
        cut = "…";
    }
    style.width = line.width - 90;
    md_vec pen = md_rect_at(line, 0, line.height / 2);
    pen.x += md_textf(canvas, pen, style, "%s%s", cut, file);
    if (error->line)
        md_textf(canvas, pen, style, ", line %u", error->line);
}

void md_draw_problem(md_canvas *canvas, md_rect row, const md_error *error, float glow)
{
    md_rgba colour = error->warning ? MD_GOLD : MD_ROSE;
    md_plate(canvas, row, 0.4f * glow);
    md_canvas_box(canvas, (md_rect){row.x, row.y + 8, 3, row.height - 16},
                  (md_box){.colour = colour});
    md_rect rest = {row.x + MD_PADDING, row.y + 6, row.width - 2 * MD_PADDING, row.height - 12};
    draw_origin(canvas, md_cut_top(&rest, 18, 0), error, colour);
    md_paragraph(canvas, md_cut_top(&rest, 42, 0), (md_text_style){.size = 15, .colour = MD_WHITE},
                 error->message);
    md_paragraph(canvas, rest, (md_text_style){.size = 13, .colour = MD_GREY}, error->fix);
}

void md_list_problems(md_ui *ui, md_rect area, const md_errors *errors)
{
    md_list list = md_list_begin(ui, area, errors->kept, MD_PROBLEM_PITCH);
    for (uint32_t i = list.first; i < list.end; i++) {
        md_rect row = md_list_row(ui, &list, i);
        md_widget widget = md_ui_widget(ui, row, errors->items[i].message, MD_WIDGET_SILENT);
        md_draw_problem(ui->canvas, row, &errors->items[i], widget.glow);
    }
    md_list_end(ui, &list);
}
