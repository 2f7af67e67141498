/* What screens stand in: a whole page or a box, with hints along the foot.
 * Every screen must fit a canvas of MD_LEAST_WIDTH by MD_LEAST_HEIGHT points. */
#ifndef MD_CLIENT_UI_PAGE_H
#define MD_CLIENT_UI_PAGE_H

#include "client/ui/list.h"
#include "client/ui/widgets.h"

#define MD_MOST_MENU_ZOOM 1.25f
#define MD_LEAST_WIDTH (MD_DESIGN_WIDTH / MD_MOST_MENU_ZOOM)
#define MD_LEAST_HEIGHT (MD_DESIGN_HEIGHT / MD_MOST_MENU_ZOOM)
#define MD_GAP 14.0f
#define MD_FOOT 34.0f /* the height of the hints */

typedef struct {
    md_rect beside_title; /* room for tabs */
    md_rect body;
} md_page;

/* Dims the world, and heads the page. All that follows fades and slides in as the screen opens. */
md_page md_page_begin(md_ui *ui, const char *title);
/* The same for a box in the middle. Returns the room under its title, which is of that size. */
md_rect md_box_begin(md_ui *ui, const char *title, md_vec size);
/* For a screen with a layout of its own: starts the fade, places the hints, and returns the part
 * of the canvas that pages keep to. */
md_rect md_frame_begin(md_ui *ui);
void md_veil(md_canvas *canvas, md_rgba top, md_rgba bottom);

/* Adds a key and what it does to the foot, from right to left. True when it is pressed or clicked.
 */
bool md_hint(md_ui *ui, md_nav nav, const char *text);
/* The same for what the focused widget does: it is only shown. */
void md_tip(md_ui *ui, md_nav nav, const char *text);
/* A remark at the foot, in the room that the hints have left. */
void md_footnote(md_ui *ui, const char *format, ...) MD_PRINTF(2, 3);

/* Returns the room under the caption. */
md_rect md_titled_panel(md_canvas *canvas, md_rect rect, const char *caption);
/* A picture, with light of that colour behind it. */
void md_portrait(md_canvas *canvas, md_rect within, md_picture picture, md_rgba light);
/* Small capitals over a part of a page, with a rule after them. */
void md_caption(md_canvas *canvas, md_rect line, const char *text);
/* A small label over a large figure. */
void md_labelled_figure(md_canvas *canvas, md_rect rect, const char *label, const char *figure);
/* A word on a lozenge of that colour, ending at `right`. Returns its width. */
float md_badge(md_canvas *canvas, md_vec right, const char *text, md_rgba colour);
/* Says why there is nothing in that place. */
void md_blank(md_canvas *canvas, md_rect rect, const char *title, const char *text);

#endif
