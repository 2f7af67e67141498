/* Puts a canvas on the screen with OpenGL, in one draw call for each picture texture it uses. */
#ifndef MD_CLIENT_UI_PAINTER_H
#define MD_CLIENT_UI_PAINTER_H

#include "client/ui/canvas.h"

typedef struct md_painter md_painter;

/* Null, with an entry added to `errors`, on failure. */
md_painter *md_painter_create(const char *font_path, md_errors *errors);
/* Accepts null. */
void md_painter_destroy(md_painter *painter);

/* An empty canvas for a target of that many pixels. It belongs to the painter. */
md_canvas *md_painter_begin(md_painter *painter, md_vec pixels);
/* Blends the canvas over framebuffer 0. Leaves blending off. */
void md_painter_finish(md_painter *painter);

#endif
