#include "client/ui/canvas.h"

#include <math.h>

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
    canvas->size = md_size_in_points(pixels);
    canvas->scale = md_pixels_per_point(pixels);
    canvas->opacity = 1;
    canvas->count = 0;
}

void md_canvas_add(md_canvas *canvas, md_shape shape)
{
    shape.top = md_faded(shape.top, canvas->opacity);
    shape.bottom = md_faded(shape.bottom, canvas->opacity);
    bool visible = ((shape.top | shape.bottom) & 0xffu) && shape.rect.width > 0;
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
    md_shape shape = {
        .kind = MD_SHAPE_BOX,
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
    md_shape shape = {
        .kind = MD_SHAPE_ARC,
        .rect = md_rect_around(md_scale(centre, canvas->scale), diameter, diameter),
        .detail = {arc.start, arc.stroke * canvas->scale, arc.sweep},
        .top = arc.colour,
        .bottom = arc.colour,
    };
    if (arc.sweep > 0)
        md_canvas_add(canvas, shape);
}

void md_canvas_picture(md_canvas *canvas, md_rect within, md_picture picture)
{
    md_vec size = picture.size;
    float fit = md_min(md_divide(within.width, size.x), md_divide(within.height, size.y));
    md_shape shape = {
        .kind = MD_SHAPE_PICTURE,
        .rect = snapped(canvas, md_rect_around(md_rect_centre(within), size.x * fit, size.y * fit)),
        .detail = {picture.from.x, picture.from.y, picture.to.x, picture.to.y},
        .top = md_opaque(picture.colour),
        .bottom = md_opaque(picture.colour),
        .texture = picture.texture,
    };
    if (picture.texture)
        md_canvas_add(canvas, shape);
}
