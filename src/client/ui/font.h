/* A typeface, rasterised glyph by glyph at exactly the sizes that are asked for, into one atlas.
 * A letter that it lacks comes from the first fallback font that has it, which is read only then.
 * One that all lack is a box. */
#ifndef MD_CLIENT_UI_FONT_H
#define MD_CLIENT_UI_FONT_H

#include "core/errors.h"

#define MD_ATLAS_SIDE 2048
/* A glyph is rasterised at this many offsets within a pixel, which keeps small text evenly spaced.
 */
#define MD_GLYPH_PHASES 4

typedef struct md_font md_font;

typedef struct {
    uint32_t code;  /* a Unicode code point */
    uint16_t size;  /* pixels to the em */
    uint16_t phase; /* below MD_GLYPH_PHASES */
} md_glyph_key;

typedef struct {
    uint16_t x, y, width, height; /* in the atlas */
    int16_t left, top;            /* from the pen, which is on the baseline */
} md_glyph;

/* The bounds of a glyph, in ems to the right of the pen and up from the baseline. */
typedef struct {
    float left, right, bottom, top;
} md_ink;

/* Whole rows of the atlas, one byte of coverage to a pixel. */
typedef struct {
    const uint8_t *pixels;
    uint32_t first, count;
} md_atlas_rows;

/* The file is trusted. Null, with an entry added to `errors`, on failure. */
md_font *md_font_open(const char *path, md_errors *errors);
/* Accepts null. */
void md_font_close(md_font *font);

/* In ems. The advance includes the kerning against `next`, which may be 0. */
float md_font_advance(md_font *font, uint32_t code, uint32_t next);
md_ink md_font_ink(md_font *font, uint32_t code);
float md_font_cap_height(const md_font *font);

/* Empty if the atlas is full. Valid until md_font_begin_frame(). */
md_glyph md_font_glyph(md_font *font, md_glyph_key key);
/* Empties the atlas if it is nearly full, as it will be after a window has had many sizes. */
void md_font_begin_frame(md_font *font);
/* The rows that have changed since the last call. */
md_atlas_rows md_font_take_changes(md_font *font);

#endif
