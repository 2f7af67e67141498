/* One frame of the interface, as a list of shapes for the painter. It needs no OpenGL itself.
 * Callers work in points (rect.h); edges are snapped to pixels so that they are crisp. */
#ifndef MD_CLIENT_UI_CANVAS_H
#define MD_CLIENT_UI_CANVAS_H

#include "client/render/scene.h"
#include "client/ui/font.h"
#include "client/ui/rect.h"

#define MD_MAX_SHAPES 12288

/* sRGB with straight alpha, as 0xRRGGBBAA. */
typedef uint32_t md_rgba;

/* The painter's shaders know these numbers. */
typedef enum {
    MD_CANVAS_BOX,
    MD_CANVAS_ARC,
    MD_CANVAS_GLYPH,
    MD_CANVAS_PICTURE,
    MD_CANVAS_QUAD
} md_canvas_kind;

/* In pixels. */
typedef struct {
    md_rect rect;
    /* A box's radius, stroke, blur and slant. An arc's start, stroke and sweep. The texels of a
     * glyph's corners, or the texture coordinates of a picture's. A quad's corners, from the
     * middle of `rect`. */
    float detail[8];
    float clip[2]; /* it shows only between these heights */
    md_rgba top, bottom;
    uint32_t kind; /* md_canvas_kind */
    uint32_t texture;
} md_canvas_shape;

typedef struct {
    md_font *font;
    md_vec pixels, size; /* of the target: in pixels, and in points */
    float scale;         /* pixels to a point */
    float opacity;       /* multiplies whatever is added */
    float clip[2];       /* given to whatever is added */
    uint32_t count;
    md_canvas_shape shapes[MD_MAX_SHAPES];
} md_canvas;

/* What is left zero is off. */
typedef struct {
    md_rgba colour;
    md_rgba bottom; /* fades to this colour from top to bottom */
    float radius;
    float stroke; /* draws only a line of this width, inside the edge */
    float blur;   /* the edge fades over this distance on either side */
    float slant;  /* how far right of the bottom edge the top edge lies */
} md_box;

/* Angles are in turns, clockwise from straight up. A stroke as wide as the radius gives a disc. */
typedef struct {
    md_rgba colour;
    float radius, stroke; /* the stroke lies inside the radius */
    float start, sweep;
} md_arc;

static inline md_rgba md_opaque(md_colour colour)
{
    return colour << 8 | 0xffu;
}

/* With its alpha multiplied by `share`. */
md_rgba md_faded(md_rgba colour, float share);
md_rgba md_blend(md_rgba from, md_rgba to, float share);

/* Empties the canvas, for a target of that many pixels. Borrows `font`. */
void md_canvas_begin(md_canvas *canvas, md_font *font, md_vec pixels);
/* Makes what follows `zoom` times its usual size, and so leaves the canvas fewer points. */
void md_canvas_zoom(md_canvas *canvas, float zoom);
/* What follows shows only between these two heights, until md_canvas_unclip(). */
void md_canvas_clip(md_canvas *canvas, float top, float bottom);
void md_canvas_unclip(md_canvas *canvas);

/* Drops the shape if it is invisible or the canvas is full. */
void md_canvas_add(md_canvas *canvas, md_canvas_shape shape);
void md_canvas_box(md_canvas *canvas, md_rect rect, md_box box);
void md_canvas_arc(md_canvas *canvas, md_vec centre, md_arc arc);
/* A convex shape, with its corners clockwise. Give one twice for a triangle. It fades from the
 * colour of its highest point to that of its lowest. */
void md_canvas_quad(md_canvas *canvas, const md_vec corners[4], md_rgba top, md_rgba bottom);
void md_canvas_line(md_canvas *canvas, md_vec from, md_vec to, float width, md_rgba colour);
/* As large as fits in `within`, and centred there. Draws nothing if there is no picture. */
void md_canvas_picture(md_canvas *canvas, md_rect within, md_picture picture);

#endif
