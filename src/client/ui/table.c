#include "client/ui/table.h"

#include "client/ui/widgets.h"

#define PITCH 40.0f
#define GUTTER 14.0f

md_rect md_table_cell(md_rect row, const md_column *columns, uint32_t index)
{
    float width = row.width - GUTTER, x = row.x + GUTTER;
    for (uint32_t i = 0; i < index; i++)
        x += columns[i].share * width;
    return (md_rect){x, row.y, columns[index].share * width - GUTTER, row.height};
}

static void draw_cell(md_canvas *canvas, md_rect cell, md_text_style style, const char *text)
{
    style.width = cell.width;
    md_text(canvas, md_rect_at(cell, cell.width * (float)style.align / 2, cell.height / 2), style,
            text);
}

md_list md_table_begin(md_ui *ui, md_rect area, const md_column *columns, uint32_t count,
                       uint32_t rows)
{
    md_rect head = md_cut_top(&area, 22, MD_ROW_GAP);
    if ((float)rows * PITCH - MD_ROW_GAP > area.height)
        head.width -= MD_SCROLL_BAR;
    for (uint32_t i = 0; i < count; i++)
        draw_cell(ui->canvas, md_table_cell(head, columns, i), md_label_style(columns[i].align),
                  columns[i].heading);
    return md_list_begin(ui, area, rows, PITCH);
}

static void draw_cells(md_canvas *canvas, md_rect row, const md_column *columns,
                       const md_table_entry *cells, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        md_text_style style = {.size = 15, .colour = cells[i].colour, .align = columns[i].align};
        if (cells[i].text)
            draw_cell(canvas, md_table_cell(row, columns, i), style, cells[i].text);
    }
}

md_widget md_table_row(md_ui *ui, md_rect row, const md_column *columns,
                       const md_table_entry *cells, uint32_t count)
{
    md_widget widget = md_ui_widget(ui, row, cells[1].text, MD_WIDGET_SILENT);
    md_plate(ui->canvas, row, 0.45f * widget.glow);
    draw_cells(ui->canvas, row, columns, cells, count);
    return widget;
}

md_widget md_table_index_row(md_ui *ui, md_rect row, const md_column *columns,
                             const md_table_entry *cells, uint32_t count, bool selected)
{
    md_widget widget = md_ui_widget(ui, row, cells[1].text, MD_WIDGET_PROUD | MD_WIDGET_SILENT);
    md_plate(ui->canvas, row, md_max(0.55f * widget.glow, selected ? 0.3f : 0));
    draw_cells(ui->canvas, row, columns, cells, count);
    return widget;
}
