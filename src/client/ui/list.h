/* Rows of one height that scroll: by the wheel, the bar, the page keys, or to follow the focus.
 *
 *     md_list list = md_list_begin(ui, area, count, 40);
 *     for (uint32_t i = list.first; i < list.end; i++)
 *         if (md_button(ui, md_list_row(ui, &list, i), names[i])) ...
 *     md_list_end(ui, &list);
 *
 * A row may hold several widgets, or none. */
#ifndef MD_CLIENT_UI_LIST_H
#define MD_CLIENT_UI_LIST_H

#include "client/ui/ui.h"

#define MD_ROW_GAP 4.0f
#define MD_SCROLL_BAR 14.0f /* taken from the width of the rows, if they do not all fit */

typedef struct {
    uint32_t first, end; /* the rows to lay out: those in view, and one more either way */
    uint32_t count;
    md_rect area;
    float pitch;
    md_widget_id id_after;
} md_list;

/* `pitch` includes MD_ROW_GAP. */
md_list md_list_begin(md_ui *ui, md_rect area, uint32_t count, float pitch);
/* Starts a row, and returns where it lies. */
md_rect md_list_row(md_ui *ui, const md_list *list, uint32_t row);
void md_list_end(md_ui *ui, const md_list *list);

/* Gives that row of the next list the focus, if the screen has just opened. */
void md_list_start_at(md_ui *ui, uint32_t row);
/* Takes every list back to its top, for when they show something else. */
void md_lists_rewind(md_ui *ui);

#endif
