#include "client/ui/canvas.h"

#include <math.h>

#define FAR_AWAY 1e6f /* pixels */

md_rgba md_faded(md_rgba colour, float share)
{
    return md_blend(colour & ~0xffu, colour, share);
}

md_rgba md_blend(md_rgba from, md_rgba to, float share)
{
    share = md_clamp(share, 0, 1);
    md_rgba blend = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        float a = (float)(from >> shift & 0xffu), b = (float)(to >> shift & 0xffu);
        blend |= (md_rgba)roundf(a + (b - a) * share) << shift;
    }
    return blend;
}

void md_canvas_begin(md_canvas *canvas, md_font *font, md_vec pixels)
{
    md_font_begin_frame(font);
    canvas->font = font;
    canvas->pixels = pixels;
    canvas->opacity = 1;
    canvas->count = 0;
    md_canvas_zoom(canvas, 1);
    md_canvas_unclip(canvas);
}

void md_canvas_zoom(md_canvas *canvas, float zoom)
{
    canvas->scale = md_pixels_per_point(canvas->pixels) * zoom;
    canvas->size = md_scale(canvas->pixels, 1.0f / canvas->scale);
}

void md_canvas_clip(md_canvas *canvas, float top, float bottom)
{
    canvas->clip[0] = roundf(top * canvas->scale);
    canvas->clip[1] = roundf(bottom * canvas->scale);
}

void md_canvas_unclip(md_canvas *canvas)
{
    canvas->clip[0] = -FAR_AWAY;
    canvas->clip[1] = FAR_AWAY;
}

void md_canvas_add(md_canvas *canvas, md_canvas_shape shape)
{
    shape.top = md_faded(shape.top, canvas->opacity);
    shape.bottom = md_faded(shape.bottom, canvas->opacity);
    shape.clip[0] = canvas->clip[0];
    shape.clip[1] = canvas->clip[1];
    bool visible = ((shape.top | shape.bottom) & 0xffu) && shape.rect.width > 0 &&
                   shape.rect.y < shape.clip[1] && shape.rect.y + shape.rect.height > shape.clip[0];
    if (visible && canvas->count < MD_MAX_SHAPES)
        canvas->shapes[canvas->count++] = shape;
}

/* Sizes are rounded apart from places, so that equal boxes stay equal and a thin one survives. */
static float whole_pixels(const md_canvas *canvas, float points)
{
    return points > 0 ? md_max(roundf(points * canvas->scale), 1) : 0;
}

static md_rect snapped(const md_canvas *canvas, md_rect rect)
{
    return (md_rect){roundf(rect.x * canvas->scale), roundf(rect.y * canvas->scale),
                     whole_pixels(canvas, rect.width), whole_pixels(canvas, rect.height)};
}

void md_canvas_box(md_canvas *canvas, md_rect rect, md_box box)
{
    float scale = canvas->scale;
    md_canvas_shape shape = {
        .kind = MD_CANVAS_BOX,
        .rect = snapped(canvas, rect),
        .detail = {box.radius * scale, whole_pixels(canvas, box.stroke), box.blur * scale,
                   box.slant * scale},
        .top = box.colour,
        .bottom = box.bottom ? box.bottom : box.colour,
    };
    md_canvas_add(canvas, shape);
}

void md_canvas_arc(md_canvas *canvas, md_vec centre, md_arc arc)
{
    float diameter = 2 * arc.radius * canvas->scale;
    md_canvas_shape shape = {
        .kind = MD_CANVAS_ARC,
        .rect = md_rect_around(md_scale(centre, canvas->scale), diameter, diameter),
        .detail = {arc.start, arc.stroke * canvas->scale, arc.sweep},
        .top = arc.colour,
        .bottom = arc.colour,
    };
    if (arc.sweep > 0)
        md_canvas_add(canvas, shape);
}

void md_canvas_quad(md_canvas *canvas, const md_vec corners[4], md_rgba top, md_rgba bottom)
{
    md_vec low = corners[0], high = corners[0];
    for (size_t i = 1; i < 4; i++) {
        low = (md_vec){md_min(low.x, corners[i].x), md_min(low.y, corners[i].y)};
        high = (md_vec){md_max(high.x, corners[i].x), md_max(high.y, corners[i].y)};
    }
    md_vec middle = md_scale(md_add(low, high), 0.5f);
    md_vec size = md_scale(md_sub(high, low), canvas->scale);
    md_canvas_shape shape = {
        .kind = MD_CANVAS_QUAD,
        .rect = md_rect_around(md_scale(middle, canvas->scale), size.x, size.y),
        .top = top,
        .bottom = bottom,
    };
    for (size_t i = 0; i < 4; i++) {
        shape.detail[2 * i] = (corners[i].x - middle.x) * canvas->scale;
        shape.detail[2 * i + 1] = (corners[i].y - middle.y) * canvas->scale;
    }
    md_canvas_add(canvas, shape);
}

void md_canvas_line(md_canvas *canvas, md_vec from, md_vec to, float width, md_rgba colour)
{
    /* Each end runs on by half the width, so that lines which meet leave no notch. */
    md_vec along = md_scale(md_unit(md_sub(to, from), (md_vec){1, 0}), width / 2);
    md_vec left = {along.y, -along.x};
    from = md_sub(from, along);
    to = md_add(to, along);
    md_vec corners[] = {md_add(from, left), md_add(to, left), md_sub(to, left), md_sub(from, left)};
    md_canvas_quad(canvas, corners, colour, colour);
}

void md_canvas_picture(md_canvas *canvas, md_rect within, md_picture picture)
{
    md_vec size = picture.size;
    float fit = md_min(md_divide(within.width, size.x), md_divide(within.height, size.y));
    md_vec corner = md_sub(md_rect_centre(within), md_scale(size, 0.5f * fit));
    for (uint32_t i = 0; picture.texture && i < picture.part_count; i++) {
        md_picture_part part = picture.parts[i];
        md_vec at = md_add(corner, md_scale(part.low, fit));
        md_vec extent = md_scale(md_sub(part.high, part.low), fit);
        md_canvas_shape shape = {
            .kind = MD_CANVAS_PICTURE,
            .rect = snapped(canvas, (md_rect){at.x, at.y, extent.x, extent.y}),
            .detail = {part.from.x, part.from.y, part.to.x, part.to.y},
            .top = md_opaque(picture.colour),
            .bottom = md_opaque(picture.colour),
            .texture = picture.texture,
        };
        md_canvas_add(canvas, shape);
    }
}
