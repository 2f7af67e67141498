/* The widgets that screens are made of. Each works by mouse, by keyboard and by pad. */
#ifndef MD_CLIENT_UI_WIDGETS_H
#define MD_CLIENT_UI_WIDGETS_H

#include "client/ui/ui.h"

#define MD_BUTTON_HEIGHT 44.0f
#define MD_ROW_PITCH 44.0f /* suits a list of the rows below */
#define MD_PADDING 16.0f

/* The backing of a widget, lit by its `glow`. For those that the caller draws. */
void md_plate(md_canvas *canvas, md_rect rect, float glow);
/* Of text on such a plate. */
md_rgba md_plate_ink(float glow);

/* True when chosen. The main button is the one that most players want, and starts with the focus.
 */
bool md_button(md_ui *ui, md_rect rect, const char *text);
bool md_main_button(md_ui *ui, md_rect rect, const char *text);
/* Either of those, with a key that works it from anywhere on the screen. */
bool md_keyed_button(md_ui *ui, md_rect rect, const char *text, md_nav key, bool main);

/* These rows have a label on the left and a value on the right. */
/* Shows a value that is changed somewhere else. */
md_widget md_value_row(md_ui *ui, md_rect rect, const char *label, const char *value);
/* Its `step` is also set by a click on an arrow, and by accepting it. */
md_widget md_choice_row(md_ui *ui, md_rect rect, const char *label, const char *value);
md_widget md_switch_row(md_ui *ui, md_rect rect, const char *label, bool *on);

typedef struct {
    int32_t low, high, step;
} md_range;

/* `value` is a percentage. */
md_widget md_slider_row(md_ui *ui, md_rect rect, const char *label, int32_t *value, md_range range);

typedef struct {
    const char *name;
    const char *note; /* may be null */
    bool pictured;
    md_picture picture;
    bool selected;
} md_entry_look;

/* A row of an index, which picks what the rest of the screen shows: select it when it is focused.
 */
md_widget md_index_row(md_ui *ui, md_rect rect, md_entry_look look);

/* `index` moved by `step` among `count`, going round at the ends. */
uint32_t md_stepped(uint32_t index, int32_t step, uint32_t count);

/* The tab keys work it from anywhere on the screen. True if `selected` changed, which also takes
 * the screen's lists back to their tops. */
bool md_tabs(md_ui *ui, md_rect rect, const char *const *labels, uint32_t count,
             uint32_t *selected);

/* An arrowhead. `way` is a unit vector. */
void md_chevron(md_canvas *canvas, md_vec centre, md_vec way, md_rgba colour);

#endif
