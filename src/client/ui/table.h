/* A list whose rows have columns, under headings. */
#ifndef MD_CLIENT_UI_TABLE_H
#define MD_CLIENT_UI_TABLE_H

#include "client/ui/list.h"

typedef struct {
    const char *heading;
    float share; /* of the width */
    md_align align;
} md_column;

typedef struct {
    const char *text; /* may be null */
    md_rgba colour;
} md_table_entry;

/* Draws the headings, and begins the list under them. */
md_list md_table_begin(md_ui *ui, md_rect area, const md_column *columns, uint32_t count,
                       uint32_t rows);
/* The second cell names the row. */
md_widget md_table_row(md_ui *ui, md_rect row, const md_column *columns,
                       const md_table_entry *cells, uint32_t count);
/* The same for a row that picks what the rest of the screen shows, as md_index_row() does. */
md_widget md_table_index_row(md_ui *ui, md_rect row, const md_column *columns,
                             const md_table_entry *cells, uint32_t count, bool selected);
md_rect md_table_cell(md_rect row, const md_column *columns, uint32_t index);

#endif
