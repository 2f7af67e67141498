#include "client/ui/text.h"

#include "client/ui/letters.h"

#include <math.h>
#include <stdarg.h>

#define ELLIPSIS 0x2026u
#define CAPITAL_SPACING 0.09f /* ems */
#define LINE_HEIGHT 1.36f     /* ems */
#define MARK_ON_TOP 0.4f      /* ems above the baseline */
#define MARK_GAP 0.05f        /* ems */
#define SMALLEST_SHARE 0.7f   /* of the size asked for */

typedef struct {
    const uint32_t *codes;
    uint32_t count;
} span;

static uint32_t printable(uint32_t code)
{
    return code < ' ' ? ' ' : code;
}

/* In ems. */
static float advance_at(const md_canvas *canvas, span line, uint32_t i, bool capitals)
{
    uint32_t code = printable(line.codes[i]);
    if (md_letter_is_mark(code))
        return 0;
    bool last = i + 1 == line.count;
    float spacing = capitals && !last && !md_letter_joins(code) ? CAPITAL_SPACING : 0;
    uint32_t next = last ? 0 : printable(line.codes[i + 1]);
    return md_font_advance(canvas->font, code, next) + spacing;
}

static float ems_of(const md_canvas *canvas, span line, bool capitals)
{
    float ems = 0;
    for (uint32_t i = 0; i < line.count; i++)
        ems += advance_at(canvas, line, i, capitals);
    return ems;
}

/* The size at which text is really set: a whole number of pixels. */
static float pixels_to_em(const md_canvas *canvas, float size)
{
    return md_clamp(roundf(size * canvas->scale), 1, MD_ATLAS_SIDE / 4.0f);
}

static float width_of(const md_canvas *canvas, span line, md_text_style style)
{
    return ems_of(canvas, line, style.capitals) * pixels_to_em(canvas, style.size) / canvas->scale;
}

/* `pen` is in pixels, on the baseline. */
static void add_glyph(md_canvas *canvas, md_vec pen, float em, uint32_t code, md_rgba colour)
{
    float column = floorf(pen.x);
    uint16_t phase = (uint16_t)((pen.x - column) * MD_GLYPH_PHASES) % MD_GLYPH_PHASES;
    md_glyph glyph = md_font_glyph(canvas->font, (md_glyph_key){code, (uint16_t)em, phase});
    md_rect texels = {glyph.x, glyph.y, glyph.width, glyph.height};
    md_canvas_shape shape = {
        .kind = MD_CANVAS_GLYPH,
        .rect = {column + (float)glyph.left, pen.y + (float)glyph.top, texels.width, texels.height},
        .detail = {texels.x, texels.y, texels.x + texels.width, texels.y + texels.height},
        .top = colour,
        .bottom = colour,
    };
    md_canvas_add(canvas, shape);
}

/* Moves a mark to the middle of `ink`, and clear above it if it belongs on top. Adds it to `ink`.
 * The mark and its letter may be of different fonts, so neither can say where it goes. */
static md_vec seat_mark(md_ink mark, md_ink *ink)
{
    md_vec shift = {(ink->left + ink->right - mark.left - mark.right) / 2, 0};
    if (mark.bottom > MARK_ON_TOP)
        shift.y = md_max(ink->top + MARK_GAP - mark.bottom, 0);
    ink->top = md_max(ink->top, mark.top + shift.y);
    return (md_vec){shift.x, -shift.y};
}

static void add_glyphs(md_canvas *canvas, md_vec pen, md_text_style style, span line)
{
    float em = pixels_to_em(canvas, style.size);
    for (uint32_t i = 0; i < line.count;) {
        uint32_t letter = i++, code = printable(line.codes[letter]);
        add_glyph(canvas, pen, em, code, style.colour);
        md_ink ink = {0};
        for (; i < line.count && md_letter_is_mark(line.codes[i]); i++) {
            ink = i == letter + 1 ? md_font_ink(canvas->font, code) : ink;
            md_vec shift = md_scale(seat_mark(md_font_ink(canvas->font, line.codes[i]), &ink), em);
            md_vec at = {pen.x + shift.x, roundf(pen.y + shift.y)};
            add_glyph(canvas, at, em, line.codes[i], style.colour);
        }
        pen.x += advance_at(canvas, line, letter, style.capitals) * em;
    }
}

static span whole(const md_glyph_codes *text)
{
    return (span){text->codes, text->count};
}

static float draw_line(md_canvas *canvas, md_vec at, md_text_style style, span line)
{
    float width = width_of(canvas, line, style);
    float cap_height = md_font_cap_height(canvas->font) * pixels_to_em(canvas, style.size);
    md_vec pen = {roundf((at.x - width * (float)style.align / 2) * canvas->scale),
                  roundf(at.y * canvas->scale + cap_height / 2)};
    md_glyph_codes arranged;
    md_letters_arrange(&arranged, line.codes, line.count);
    line = whole(&arranged);
    if (style.shadow) {
        float drop = md_max(roundf(style.size * canvas->scale / 14), 1);
        md_text_style dark = style;
        dark.colour = md_faded(style.colour & 0xffu, 0.8f);
        add_glyphs(canvas, md_add(pen, (md_vec){drop, drop}), dark, line);
    }
    add_glyphs(canvas, pen, style, line);
    return width;
}

static void fit(const md_canvas *canvas, md_glyph_codes *text, md_text_style *style)
{
    float width = width_of(canvas, whole(text), *style);
    if (style->width == 0 || width <= style->width)
        return;
    float share = md_max(style->width / width, SMALLEST_SHARE);
    style->size = floorf(pixels_to_em(canvas, style->size) * share) / canvas->scale;
    width = width_of(canvas, whole(text), *style);
    while (text->count > 1 && width > style->width) {
        /* Long text is cut in large steps first, since each step measures all of it. */
        text->count -= width > 2 * style->width ? (text->count + 2) / 3 : 1;
        text->codes[text->count - 1] = ELLIPSIS;
        width = width_of(canvas, whole(text), *style);
    }
}

float md_text(md_canvas *canvas, md_vec at, md_text_style style, const char *text)
{
    md_glyph_codes decoded;
    md_letters_decode(&decoded, text, style.capitals);
    fit(canvas, &decoded, &style);
    return draw_line(canvas, at, style, whole(&decoded));
}

float md_textf(md_canvas *canvas, md_vec at, md_text_style style, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return md_text(canvas, at, style, text);
}

float md_text_width(const md_canvas *canvas, md_text_style style, const char *text)
{
    md_glyph_codes decoded;
    md_letters_decode(&decoded, text, style.capitals);
    fit(canvas, &decoded, &style);
    return width_of(canvas, whole(&decoded), style);
}

/* Takes the first line off `rest`, which is not empty. A word wider than a line is split. */
static span take_line(const md_canvas *canvas, span *rest, md_text_style style, float width)
{
    float room = width * canvas->scale / pixels_to_em(canvas, style.size);
    uint32_t end = 0, space = 0;
    for (; end < rest->count && rest->codes[end] != '\n'; end++) {
        space = rest->codes[end] == ' ' ? end : space;
        room -= advance_at(canvas, *rest, end, style.capitals);
        if (room < 0 && end > 0) {
            end = space ? space : end;
            break;
        }
    }
    span line = {rest->codes, end};
    if (end < rest->count && printable(rest->codes[end]) == ' ')
        end++;
    *rest = (span){rest->codes + end, rest->count - end};
    return line;
}

static float height_of(const md_canvas *canvas, span rest, md_text_style style, float width)
{
    float height = 0;
    while (rest.count) {
        take_line(canvas, &rest, style, width);
        height += style.size * LINE_HEIGHT;
    }
    return height;
}

void md_paragraph(md_canvas *canvas, md_rect box, md_text_style style, const char *text)
{
    md_glyph_codes decoded;
    md_letters_decode(&decoded, text, style.capitals);
    span rest = whole(&decoded);
    float smallest = style.size * SMALLEST_SHARE;
    while (style.size - 1 >= smallest && height_of(canvas, rest, style, box.width) > box.height)
        style.size -= 1;

    float step = style.size * LINE_HEIGHT;
    uint32_t lines = (uint32_t)md_max(box.height / step, 1);
    for (uint32_t i = 0; i < lines && rest.count; i++) {
        span line = take_line(canvas, &rest, style, box.width);
        if (i + 1 == lines && rest.count && line.count)
            decoded.codes[line.codes - decoded.codes + line.count - 1] = ELLIPSIS;
        md_vec at = md_rect_at(box, box.width * (float)style.align / 2, step * ((float)i + 0.5f));
        draw_line(canvas, at, style, line);
    }
}
