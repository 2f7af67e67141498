/* Layout is in points. A 16:9 window of any size is 1280 by 720 of them, and a window of another
 * shape has more one way, so whatever fits the first fits them all. */
#ifndef MD_CLIENT_UI_RECT_H
#define MD_CLIENT_UI_RECT_H

#include "core/maths.h"

#define MD_DESIGN_WIDTH 1280.0f
#define MD_DESIGN_HEIGHT 720.0f

static inline float md_pixels_per_point(md_vec pixels)
{
    return md_min(pixels.x / MD_DESIGN_WIDTH, pixels.y / MD_DESIGN_HEIGHT);
}

typedef struct {
    float x, y, width, height;
} md_rect;

static inline md_rect md_rect_around(md_vec centre, float width, float height)
{
    return (md_rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline md_vec md_rect_centre(md_rect rect)
{
    return (md_vec){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* The point at an offset from the top left corner. */
static inline md_vec md_rect_at(md_rect rect, float x, float y)
{
    return (md_vec){rect.x + x, rect.y + y};
}

static inline md_rect md_rect_grown(md_rect rect, float by)
{
    return (md_rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

/* These take a strip off one side of `rest`, and a gap after it, and return the strip. */
static inline md_rect md_cut_top(md_rect *rest, float height, float gap)
{
    md_rect strip = {rest->x, rest->y, rest->width, height};
    rest->y += height + gap;
    rest->height -= height + gap;
    return strip;
}

static inline md_rect md_cut_bottom(md_rect *rest, float height, float gap)
{
    rest->height -= height + gap;
    return (md_rect){rest->x, rest->y + rest->height + gap, rest->width, height};
}

static inline md_rect md_cut_left(md_rect *rest, float width, float gap)
{
    md_rect strip = {rest->x, rest->y, width, rest->height};
    rest->x += width + gap;
    rest->width -= width + gap;
    return strip;
}

static inline md_rect md_cut_right(md_rect *rest, float width, float gap)
{
    rest->width -= width + gap;
    return (md_rect){rest->x + rest->width + gap, rest->y, width, rest->height};
}

/* One of `count` equal parts that stand side by side. */
static inline md_rect md_rect_column(md_rect rect, uint32_t index, uint32_t count, float gap)
{
    float pitch = (rect.width + gap) / (float)count;
    return (md_rect){rect.x + (float)index * pitch, rect.y, pitch - gap, rect.height};
}

static inline bool md_rect_holds(md_rect rect, md_vec point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* Along the axis on which they are farther apart. Negative if they overlap. */
static inline float md_rect_gap(md_rect a, md_rect b)
{
    md_vec apart = md_sub(md_rect_centre(a), md_rect_centre(b));
    return md_max(md_abs(apart.x) - (a.width + b.width) / 2,
                  md_abs(apart.y) - (a.height + b.height) / 2);
}

static inline bool md_rects_overlap(md_rect a, md_rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

#endif
