#include "client/ui/theme.h"

static const md_text_style key_style = {.size = 12, .colour = MD_INK, .align = MD_ALIGN_CENTRE};

void md_panel(md_canvas *canvas, md_rect rect)
{
    md_canvas_box(canvas, rect, (md_box){.colour = md_faded(MD_INK, 0.91f), .radius = MD_CORNER});
    md_canvas_box(canvas, rect, (md_box){.colour = 0xffffff14u, .radius = MD_CORNER, .stroke = 1});
}

void md_halo(md_canvas *canvas, md_rect rect, md_rgba colour)
{
    md_canvas_box(canvas, md_rect_grown(rect, 2),
                  (md_box){.colour = md_faded(colour, 0.4f), .radius = 2 * MD_CORNER, .blur = 12});
    md_canvas_box(canvas, md_rect_grown(rect, 2),
                  (md_box){.colour = colour, .radius = MD_CORNER + 2, .stroke = 2});
}

md_box md_glossy(md_rgba colour)
{
    return (md_box){.colour = md_blend(colour, MD_WHITE, 0.22f),
                    .bottom = md_blend(colour, MD_BLACK, 0.14f)};
}

md_rect md_rect_share(md_rect rect, float share)
{
    rect.width *= md_clamp(share, 0, 1);
    return rect;
}

void md_bar(md_canvas *canvas, md_rect rect, float share, md_rgba colour)
{
    md_box fill = md_glossy(colour);
    fill.radius = rect.height / 2;
    md_canvas_box(canvas, rect, (md_box){.colour = MD_TRACK, .radius = fill.radius});
    md_canvas_box(canvas, md_rect_share(rect, share), fill);
}

void md_icon(md_canvas *canvas, md_rect within, md_picture glyph)
{
    float radius = within.height / 3;
    if (glyph.texture)
        md_canvas_picture(canvas, within, glyph);
    else
        md_canvas_arc(canvas, md_rect_centre(within),
                      (md_arc){md_opaque(glyph.colour), radius, radius, 0, 1});
}

float md_key_cap_width(const md_canvas *canvas, const char *label)
{
    return md_max(md_text_width(canvas, key_style, label) + 12, MD_KEY_CAP_HEIGHT);
}

float md_key_cap(md_canvas *canvas, md_vec at, const char *label)
{
    md_rect cap = {at.x, at.y - MD_KEY_CAP_HEIGHT / 2, md_key_cap_width(canvas, label),
                   MD_KEY_CAP_HEIGHT};
    md_canvas_box(canvas, cap, (md_box){.colour = 0x6c7886ffu, .radius = 4});
    cap.height -= 2;
    md_canvas_box(canvas, cap, (md_box){.colour = 0xf2f5f8ffu, .bottom = MD_PALE, .radius = 4});
    md_text(canvas, md_rect_centre(cap), key_style, label);
    return cap.width;
}

void md_edged_arc(md_canvas *canvas, md_vec centre, md_arc arc)
{
    md_arc edge = arc;
    edge.colour = md_faded(arc.colour & 0xffu, 0.8f);
    edge.radius += 1.25f;
    edge.stroke += 2.5f;
    md_canvas_arc(canvas, centre, edge);
    md_canvas_arc(canvas, centre, arc);
}

/* A dart, in two halves: a plain triangle would point three ways at once. */
static void draw_arrow(md_canvas *canvas, md_vec centre, md_vec way, float size, md_rgba colour)
{
    static const md_vec halves[2][4] = {{{1.15f, 0}, {-0.85f, 0.9f}, {-0.3f, 0}, {1.15f, 0}},
                                        {{1.15f, 0}, {-0.3f, 0}, {-0.85f, -0.9f}, {1.15f, 0}}};
    for (size_t half = 0; half < MD_COUNT(halves); half++) {
        md_vec corners[4];
        for (size_t i = 0; i < MD_COUNT(corners); i++)
            corners[i] = md_add(centre, md_scale(md_rotate(halves[half][i], way), size));
        md_canvas_quad(canvas, corners, colour, colour);
    }
}

void md_edged_arrow(md_canvas *canvas, md_vec centre, md_vec way, float size, md_rgba colour)
{
    draw_arrow(canvas, centre, way, size + 2.5f, md_faded(colour & 0xffu, 0.8f));
    draw_arrow(canvas, centre, way, size, colour);
}
