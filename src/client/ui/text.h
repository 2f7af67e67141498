/* UTF-8 text in any script on a canvas. A byte that is not UTF-8 shows as one replacement
 * character. */
#ifndef MD_CLIENT_UI_TEXT_H
#define MD_CLIENT_UI_TEXT_H

#include "client/ui/canvas.h"

typedef enum {
    MD_ALIGN_LEFT,
    MD_ALIGN_CENTRE,
    MD_ALIGN_RIGHT
} md_align;

typedef struct {
    float size; /* points to the em */
    md_rgba colour;
    md_align align;
    bool capitals; /* spaced capitals, for labels */
    bool shadow;   /* for text that lies straight on the world */
    float width;   /* if not zero, longer text is made smaller, and at last cut short, to fit */
} md_text_style;

/* `at` is half way up the capital letters. Both return the width in points. */
float md_text(md_canvas *canvas, md_vec at, md_text_style style, const char *text);
float md_textf(md_canvas *canvas, md_vec at, md_text_style style, const char *format, ...)
    MD_PRINTF(4, 5);
float md_text_width(const md_canvas *canvas, md_text_style style, const char *text);

/* Breaks lines at spaces and newlines, and makes the text smaller if it would not fit the box. */
void md_paragraph(md_canvas *canvas, md_rect box, md_text_style style, const char *text);

#endif
