/* The colours and the small parts that the HUD and the screens have in common. */
#ifndef MD_CLIENT_UI_THEME_H
#define MD_CLIENT_UI_THEME_H

#include "client/ui/text.h"

#define MD_WHITE 0xffffffffu
#define MD_BLACK 0x000000ffu
#define MD_INK 0x0b0e14ffu
#define MD_GREY 0x9aa8b8ffu
#define MD_PALE 0xd5dde6ffu
#define MD_TRACK 0xffffff24u /* the empty part of a bar or ring */
#define MD_RED 0xe8323fffu
#define MD_ROSE 0xff7078ffu /* a red that can be read as small text */
#define MD_GOLD 0xffc23affu
#define MD_CYAN 0x5fdcf5ffu

#define MD_MARGIN 16.0f
#define MD_CORNER 6.0f
#define MD_KEY_CAP_HEIGHT 22.0f

static inline md_text_style md_label_style(md_align align)
{
    return (md_text_style){.size = 11, .colour = MD_GREY, .align = align, .capitals = true};
}

static inline md_text_style md_figure_style(float size, md_align align)
{
    return (md_text_style){.size = size, .colour = MD_WHITE, .align = align};
}

static inline md_text_style md_heading_style(float size, md_rgba colour)
{
    return (md_text_style){
        .size = size, .colour = colour, .align = MD_ALIGN_CENTRE, .capitals = true};
}

/* Rises and falls between 0 and 1, `rate` times a second. */
static inline float md_pulse(float seconds, float rate)
{
    return 0.5f - 0.5f * md_cos(seconds * rate * MD_TAU);
}

/* From 0 to 1, quickly at first. */
static inline float md_ease_out(float share)
{
    float rest = 1 - md_clamp(share, 0, 1);
    return 1 - rest * rest * rest;
}

void md_panel(md_canvas *canvas, md_rect rect);
/* A coloured line round a panel, with a soft light outside it. Draw it before the panel. */
void md_halo(md_canvas *canvas, md_rect rect, md_rgba colour);
/* A fill that is lighter at the top. */
md_box md_glossy(md_rgba colour);
/* The left part of `rect`. */
md_rect md_rect_share(md_rect rect, float share);
/* A track with round ends, filled from the left. */
void md_bar(md_canvas *canvas, md_rect rect, float share, md_rgba colour);

/* An arc with a dark edge, which shows on any ground. */
void md_edged_arc(md_canvas *canvas, md_vec centre, md_arc arc);
/* An arrowhead with a dark edge, whose tip lies about `size` from `centre` along a unit vector. */
void md_edged_arrow(md_canvas *canvas, md_vec centre, md_vec way, float size, md_rgba colour);

/* A glyph, or a dot of its colour for something that a mod has given none. */
void md_icon(md_canvas *canvas, md_rect within, md_picture glyph);

/* A drawn key, whose left edge is at `at`. Both return its width. */
float md_key_cap(md_canvas *canvas, md_vec at, const char *label);
float md_key_cap_width(const md_canvas *canvas, const char *label);

#endif
