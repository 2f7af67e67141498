#include "client/ui/page.h"

#include <stdarg.h>

#define WIDEST_PAGE 1180.0f
#define TALLEST_PAGE 800.0f
#define HEAD 46.0f
#define ENTRANCE 0.22f /* seconds */

static const md_text_style hint_style = {.size = 12, .colour = MD_PALE, .capitals = true};

void md_veil(md_canvas *canvas, md_rgba top, md_rgba bottom)
{
    md_canvas_box(canvas, md_rect_grown((md_rect){0, 0, canvas->size.x, canvas->size.y}, 2),
                  (md_box){.colour = top, .bottom = bottom});
}

static float entered(const md_ui *ui)
{
    return md_ease_out(ui->memory->age / ENTRANCE);
}

md_rect md_frame_begin(md_ui *ui)
{
    md_vec size = ui->canvas->size;
    float margin = md_clamp((size.y - MD_LEAST_HEIGHT) / 8 + 12, 12, 30);
    md_rect frame = md_rect_around(md_scale(size, 0.5f), md_min(size.x - 56, WIDEST_PAGE),
                                   md_min(size.y - 2 * margin, TALLEST_PAGE));
    md_rect foot = md_cut_bottom(&frame, MD_FOOT, 8);
    ui->foot = foot;
    ui->canvas->opacity = 0.15f + 0.85f * entered(ui);
    return frame;
}

/* Returns the width that it took. */
static float draw_title(md_canvas *canvas, md_rect line, const char *title, float size)
{
    md_text_style style = {
        .size = size, .colour = MD_WHITE, .capitals = true, .width = line.width - 24};
    md_box mark = md_glossy(MD_RED);
    mark.slant = size / 6;
    md_canvas_box(canvas, md_rect_around(md_rect_at(line, 6, line.height / 2), 7, size * 0.9f),
                  mark);
    return 24 + md_text(canvas, md_rect_at(line, 24, line.height / 2), style, title);
}

md_page md_page_begin(md_ui *ui, const char *title)
{
    md_veil(ui->canvas, 0x06080dd8u, 0x12050af0u);
    md_page page = {.body = md_frame_begin(ui)};
    page.beside_title = md_cut_top(&page.body, HEAD, MD_GAP);
    md_cut_left(&page.beside_title, draw_title(ui->canvas, page.beside_title, title, 28), 28);
    page.body.y += 10 * (1 - entered(ui));
    return page;
}

md_rect md_box_begin(md_ui *ui, const char *title, md_vec size)
{
    const float padding = 22;
    md_veil(ui->canvas, 0x05070ab0u, 0x05070ac8u);
    md_vec centre = md_rect_centre(md_frame_begin(ui));
    centre.y += 12 * (1 - entered(ui));
    md_rect room = md_rect_around(centre, size.x, size.y + HEAD);
    md_rect box = md_rect_grown(room, padding);
    md_canvas_box(ui->canvas, box, (md_box){.colour = 0x000000a0u, .radius = 20, .blur = 26});
    md_canvas_box(ui->canvas, box,
                  (md_box){.colour = 0x141924ffu, .bottom = MD_INK, .radius = MD_CORNER});
    md_canvas_box(ui->canvas, box,
                  (md_box){.colour = 0xffffff20u, .radius = MD_CORNER, .stroke = 1});
    draw_title(ui->canvas, md_cut_top(&room, HEAD - MD_GAP, MD_GAP), title, 22);
    return room;
}

static md_rect place_hint(md_ui *ui, const md_prompt *prompt, const char *text)
{
    float width =
        md_prompt_cap_width(ui->canvas, prompt) + md_text_width(ui->canvas, hint_style, text) + 28;
    return md_cut_right(&ui->foot, width, 6);
}

static void draw_hint(md_canvas *canvas, md_rect rect, const md_prompt *prompt, const char *text,
                      md_rgba ink)
{
    md_vec pen = md_rect_at(rect, 8, rect.height / 2);
    md_text_style style = hint_style;
    style.colour = ink;
    pen.x += md_prompt_cap(canvas, pen, prompt) + 9;
    md_text(canvas, pen, style, text);
}

bool md_hint(md_ui *ui, md_nav nav, const char *text)
{
    md_prompt prompt = md_nav_prompt(ui->seats, nav);
    md_rect rect = place_hint(ui, &prompt, text);
    md_widget widget = md_ui_shortcut(ui, rect, text, nav);
    md_plate(ui->canvas, rect, widget.glow);
    draw_hint(ui->canvas, rect, &prompt, text, md_plate_ink(widget.glow));
    return widget.chosen;
}

void md_tip(md_ui *ui, md_nav nav, const char *text)
{
    md_prompt prompt = md_nav_prompt(ui->seats, nav);
    draw_hint(ui->canvas, place_hint(ui, &prompt, text), &prompt, text, MD_GREY);
}

void md_footnote(md_ui *ui, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    md_text_style style = {.size = 13, .colour = MD_GREY, .width = ui->foot.width - MD_GAP};
    md_text(ui->canvas, md_rect_at(ui->foot, 0, MD_FOOT / 2), style, text);
}

md_rect md_titled_panel(md_canvas *canvas, md_rect rect, const char *caption)
{
    md_panel(canvas, rect);
    rect = md_rect_grown(rect, -MD_PADDING);
    md_caption(canvas, md_cut_top(&rect, 12, 10), caption);
    return rect;
}

void md_portrait(md_canvas *canvas, md_rect within, md_picture picture, md_rgba light)
{
    float side = md_min(within.width, within.height);
    md_canvas_box(canvas, md_rect_around(md_rect_centre(within), 0.6f * side, 0.6f * side),
                  (md_box){.colour = md_faded(light, 0.4f), .radius = side, .blur = 0.3f * side});
    md_icon(canvas, within, picture);
}

void md_caption(md_canvas *canvas, md_rect line, const char *text)
{
    md_text_style style = md_label_style(MD_ALIGN_LEFT);
    style.width = line.width;
    float x = md_text(canvas, md_rect_at(line, 0, line.height / 2), style, text) + 10;
    md_canvas_box(canvas, (md_rect){line.x + x, line.y + line.height / 2, line.width - x, 1},
                  (md_box){.colour = 0xffffff18u});
}

void md_labelled_figure(md_canvas *canvas, md_rect rect, const char *label, const char *figure)
{
    md_text_style small = md_label_style(MD_ALIGN_LEFT), large = md_figure_style(23, MD_ALIGN_LEFT);
    small.width = large.width = rect.width - 8;
    md_text(canvas, md_rect_at(rect, 0, rect.height / 2 - 14), small, label);
    md_text(canvas, md_rect_at(rect, 0, rect.height / 2 + 9), large, figure);
}

float md_badge(md_canvas *canvas, md_vec right, const char *text, md_rgba colour)
{
    md_text_style style = md_heading_style(11, colour);
    float width = md_text_width(canvas, style, text) + 18;
    md_rect rect = {right.x - width, right.y - 10, width, 20};
    md_canvas_box(canvas, rect, (md_box){.colour = md_blend(MD_INK, colour, 0.14f), .radius = 10});
    md_canvas_box(canvas, rect,
                  (md_box){.colour = md_faded(colour, 0.6f), .radius = 10, .stroke = 1});
    md_text(canvas, md_rect_centre(rect), style, text);
    return width;
}

void md_blank(md_canvas *canvas, md_rect rect, const char *title, const char *text)
{
    md_vec centre = md_rect_centre(rect);
    float width = md_min(rect.width - 2 * MD_PADDING, 560);
    md_text_style heading = md_heading_style(18, MD_PALE);
    heading.width = width;
    md_text(canvas, (md_vec){centre.x, centre.y - 34}, heading, title);
    md_paragraph(canvas, (md_rect){centre.x - width / 2, centre.y - 12, width, 104},
                 (md_text_style){.size = 15, .colour = MD_GREY, .align = MD_ALIGN_CENTRE}, text);
}
