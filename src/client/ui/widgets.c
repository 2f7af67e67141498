#include "client/ui/widgets.h"

#include "client/ui/list.h"

#include <math.h>

#define ARROW 30.0f /* the width that answers a click on one */

void md_plate(md_canvas *canvas, md_rect rect, float glow)
{
    md_canvas_box(canvas, rect,
                  (md_box){.colour = md_blend(0x1c222de8u, 0x3d3620f4u, glow),
                           .bottom = md_blend(0x141922e8u, 0x26231af4u, glow),
                           .radius = MD_CORNER});
    md_canvas_box(canvas, rect,
                  (md_box){.colour = md_blend(0xffffff14u, MD_GOLD, glow),
                           .radius = MD_CORNER,
                           .stroke = glow > 0.5f ? 2 : 1});
}

md_rgba md_plate_ink(float glow)
{
    return md_blend(MD_PALE, MD_GOLD, glow);
}

void md_chevron(md_canvas *canvas, md_vec centre, md_vec way, md_rgba colour)
{
    md_vec tip = md_add(centre, md_scale(way, 2.5f)), back = md_sub(centre, md_scale(way, 2.5f));
    md_vec wing = {-5 * way.y, 5 * way.x};
    md_canvas_line(canvas, md_add(back, wing), tip, 2, colour);
    md_canvas_line(canvas, md_sub(back, wing), tip, 2, colour);
}

static void draw_main_plate(md_canvas *canvas, md_rect rect, float glow)
{
    md_box fill = md_glossy(md_blend(0xb81f2bffu, MD_RED, glow));
    fill.radius = MD_CORNER;
    md_canvas_box(canvas, rect,
                  (md_box){.colour = md_faded(MD_RED, 0.45f * glow), .radius = 12, .blur = 12});
    md_canvas_box(canvas, rect, fill);
    md_canvas_box(canvas, rect,
                  (md_box){.colour = md_faded(MD_GOLD, glow), .radius = MD_CORNER, .stroke = 2});
}

bool md_keyed_button(md_ui *ui, md_rect rect, const char *text, md_nav key, bool main)
{
    md_canvas *canvas = ui->canvas;
    md_widget widget = md_ui_widget(ui, rect, text, main ? MD_WIDGET_FIRST : 0);
    if (key && md_ui_take(ui, key)) {
        widget.chosen = true;
        md_ui_sound(ui, key == MD_NAV_BACK ? MD_SOUND_BACK : MD_SOUND_ACCEPT);
    }
    (main ? draw_main_plate : md_plate)(canvas, rect, widget.glow);
    md_prompt prompt = key ? md_nav_prompt(ui->seats, key) : (md_prompt){0};
    float cap = md_prompt_cap_width(canvas, &prompt), kept = cap > 0 ? cap + 10 : 0;
    md_text_style style = md_heading_style(15, main ? MD_WHITE : md_plate_ink(widget.glow));
    style.width = rect.width - 20 - kept;
    float width = md_text_width(canvas, style, text);
    /* The words stay in the middle, unless the key is in their way. */
    float x = md_min(rect.width / 2, rect.width - 10 - kept - width / 2);
    md_text(canvas, md_rect_at(rect, x, rect.height / 2), style, text);
    md_prompt_cap(canvas, md_rect_at(rect, rect.width - 11 - cap, rect.height / 2), &prompt);
    return widget.chosen;
}

bool md_button(md_ui *ui, md_rect rect, const char *text)
{
    return md_keyed_button(ui, rect, text, MD_NAV_NONE, false);
}

bool md_main_button(md_ui *ui, md_rect rect, const char *text)
{
    return md_keyed_button(ui, rect, text, MD_NAV_NONE, true);
}

/* Where a row shows its value. */
static md_rect value_part(md_rect row)
{
    float width = md_min(row.width * 0.58f, 300);
    return (md_rect){row.x + row.width - width - 8, row.y, width, row.height};
}

static void draw_row(md_canvas *canvas, md_rect row, const char *label, float room, float glow)
{
    md_text_style style = {.size = 15, .colour = md_plate_ink(glow), .width = room};
    md_plate(canvas, row, glow);
    md_text(canvas, md_rect_at(row, MD_PADDING, row.height / 2), style, label);
}

static md_widget labelled_row(md_ui *ui, md_rect row, const char *label, uint32_t flags)
{
    md_widget widget = md_ui_widget(ui, row, label, flags);
    draw_row(ui->canvas, row, label, value_part(row).x - row.x - MD_PADDING - 4, widget.glow);
    return widget;
}

md_widget md_value_row(md_ui *ui, md_rect rect, const char *label, const char *value)
{
    md_widget widget = labelled_row(ui, rect, label, 0);
    md_rect part = value_part(rect);
    md_text_style style = md_figure_style(15, MD_ALIGN_RIGHT);
    style.width = part.width - ARROW;
    md_text(ui->canvas, md_rect_at(part, part.width - ARROW, part.height / 2), style, value);
    md_chevron(ui->canvas, md_rect_at(part, part.width - ARROW / 2, part.height / 2),
               (md_vec){1, 0}, md_blend(MD_GREY, MD_GOLD, widget.glow));
    return widget;
}

md_widget md_choice_row(md_ui *ui, md_rect rect, const char *label, const char *value)
{
    md_widget widget = labelled_row(ui, rect, label, MD_WIDGET_STEPS | MD_WIDGET_SILENT);
    md_rect part = value_part(rect), back = {part.x - 8, part.y, ARROW + 24, part.height};
    if (widget.chosen)
        widget.step = widget.clicked && md_rect_holds(back, ui->pointer) ? -1 : 1;
    if (widget.step)
        md_ui_sound(ui, MD_SOUND_CHANGE);
    md_rgba arrows = md_blend(MD_GREY, MD_GOLD, widget.glow);
    md_text_style style = md_figure_style(15, MD_ALIGN_CENTRE);
    style.width = part.width - 2 * ARROW;
    md_text(ui->canvas, md_rect_centre(part), style, value);
    md_chevron(ui->canvas, md_rect_at(part, ARROW / 2, part.height / 2), (md_vec){-1, 0}, arrows);
    md_chevron(ui->canvas, md_rect_at(part, part.width - ARROW / 2, part.height / 2),
               (md_vec){1, 0}, arrows);
    return widget;
}

md_widget md_switch_row(md_ui *ui, md_rect rect, const char *label, bool *on)
{
    md_canvas *canvas = ui->canvas;
    md_widget widget = md_ui_widget(ui, rect, label, MD_WIDGET_SILENT);
    if (widget.chosen) {
        *on = !*on;
        md_ui_sound(ui, MD_SOUND_CHANGE);
    }
    draw_row(canvas, rect, label, rect.width - 124, widget.glow);
    md_rect track = md_rect_around(md_rect_at(rect, rect.width - 38, rect.height / 2), 42, 20);
    md_canvas_box(canvas, track, (md_box){.colour = *on ? MD_GOLD : MD_TRACK, .radius = 10});
    md_canvas_arc(canvas, md_rect_at(track, *on ? 32 : 10, 10),
                  (md_arc){*on ? MD_INK : MD_GREY, 7, 7, 0, 1});
    md_text(canvas, md_rect_at(track, -10, 10), md_figure_style(15, MD_ALIGN_RIGHT),
            *on ? "On" : "Off");
    return widget;
}

md_widget md_slider_row(md_ui *ui, md_rect rect, const char *label, int32_t *value, md_range range)
{
    md_widget widget = labelled_row(ui, rect, label, MD_WIDGET_STEPS | MD_WIDGET_SILENT);
    md_rect part = value_part(rect);
    md_rect track = {part.x + 14, part.y + part.height / 2 - 3, part.width - 84, 6};
    float span = (float)(range.high - range.low), step = (float)range.step;
    float above = (float)(*value - range.low) + (float)widget.step * step;
    bool gripped = ui->event.kind == MD_UI_POINT || ui->pointer.x >= part.x;
    if (widget.dragged && gripped)
        above = roundf((ui->pointer.x - track.x) / track.width * span / step) * step;
    else if (widget.dragged)
        ui->memory->held = 0; /* a press on the label is no grip */
    above = md_clamp(above, 0, span);
    if (range.low + (int32_t)above != *value)
        md_ui_sound(ui, MD_SOUND_CHANGE);
    *value = range.low + (int32_t)above;

    float share = md_divide(above, span), knob = 7 + widget.glow;
    md_bar(ui->canvas, track, share, MD_GOLD);
    md_canvas_arc(ui->canvas, md_rect_at(track, share * track.width, 3),
                  (md_arc){MD_WHITE, knob, knob, 0, 1});
    md_textf(ui->canvas, md_rect_at(part, part.width - 9, part.height / 2),
             md_figure_style(15, MD_ALIGN_RIGHT), "%d%%", *value);
    return widget;
}

md_widget md_index_row(md_ui *ui, md_rect rect, md_entry_look look)
{
    md_canvas *canvas = ui->canvas;
    md_widget widget = md_ui_widget(ui, rect, look.name, MD_WIDGET_PROUD | MD_WIDGET_SILENT);
    bool hovered = ui->seats->latest == MD_DEVICE_KEYS && md_rect_holds(rect, ui->pointer);
    md_plate(canvas, rect, md_max(widget.glow, look.selected ? 0.4f : hovered ? 0.15f : 0));
    md_cut_left(&rect, look.pictured ? 8 : MD_PADDING, 0);
    if (look.pictured)
        md_icon(canvas, md_rect_grown(md_cut_left(&rect, 62, 6), -5), look.picture);
    md_text_style style = {
        .size = 15, .colour = look.selected ? MD_GOLD : MD_PALE, .width = rect.width - 10};
    float aside = look.note && *look.note ? 8 : 0;
    md_text(canvas, md_rect_at(rect, 0, rect.height / 2 - aside), style, look.name);
    style = (md_text_style){.size = 12, .colour = MD_GREY, .width = style.width};
    if (aside > 0)
        md_text(canvas, md_rect_at(rect, 0, rect.height / 2 + aside + 1), style, look.note);
    return widget;
}

uint32_t md_stepped(uint32_t index, int32_t step, uint32_t count)
{
    return count ? (uint32_t)((int64_t)index + count + step) % count : 0;
}

static md_text_style tab_style(bool selected)
{
    return md_heading_style(14, selected ? MD_WHITE : MD_GREY);
}

static void draw_tab(md_canvas *canvas, md_rect tab, const char *label, bool selected, float glow)
{
    md_rgba accent = md_blend(MD_RED, MD_GOLD, glow);
    md_text_style style = tab_style(selected);
    style.width = tab.width - 12;
    if (selected) {
        md_canvas_box(canvas, tab,
                      (md_box){.colour = md_faded(accent, 0), .bottom = md_faded(accent, 0.28f)});
        md_canvas_box(canvas, (md_rect){tab.x, tab.y + tab.height - 3, tab.width, 3},
                      (md_box){.colour = accent});
    }
    md_text(canvas, md_rect_centre(tab), style, label);
}

static int32_t tab_key(md_ui *ui, md_rect rect, md_nav nav, int32_t step)
{
    md_prompt prompt = md_nav_prompt(ui->seats, nav);
    float width = md_prompt_cap_width(ui->canvas, &prompt);
    md_prompt_cap(ui->canvas, md_rect_at(rect, (rect.width - width) / 2, rect.height / 2), &prompt);
    return md_ui_shortcut(ui, rect, step < 0 ? "Previous tab" : "Next tab", nav).chosen ? step : 0;
}

bool md_tabs(md_ui *ui, md_rect rect, const char *const *labels, uint32_t count, uint32_t *selected)
{
    const float key = 44;
    float widest = 150;
    for (uint32_t i = 0; i < count; i++)
        widest = md_max(widest, md_text_width(ui->canvas, tab_style(false), labels[i]) + 24);
    float pitch = md_min((rect.width - 2 * key) / (float)count, widest);
    md_rect strip = {rect.x + key, rect.y, pitch * (float)count, rect.height};
    md_rect before = {rect.x, rect.y, key, rect.height}, after = before;
    after.x = strip.x + strip.width;
    md_widget widget =
        md_ui_widget(ui, strip, "Tabs", MD_WIDGET_STEPS | MD_WIDGET_SILENT | MD_WIDGET_PROUD);
    int32_t step = widget.step + tab_key(ui, before, MD_NAV_PREVIOUS_TAB, -1);
    step += tab_key(ui, after, MD_NAV_NEXT_TAB, 1);
    uint32_t wanted = md_stepped(*selected, step, count);
    if (widget.clicked)
        wanted = md_min_u32((uint32_t)((ui->pointer.x - strip.x) / pitch), count - 1);
    bool changed = wanted != *selected;
    *selected = wanted;
    if (changed) {
        md_ui_sound(ui, MD_SOUND_CHANGE);
        md_lists_rewind(ui);
    }
    md_canvas_box(ui->canvas, (md_rect){strip.x, strip.y + strip.height - 1, strip.width, 1},
                  (md_box){.colour = MD_TRACK});
    for (uint32_t i = 0; i < count; i++)
        draw_tab(ui->canvas, (md_rect){strip.x + (float)i * pitch, strip.y, pitch, strip.height},
                 labels[i], i == wanted, widget.glow);
    return changed;
}
