#include "client/ui/ui.h"

#include <float.h>

#define GLOW_SECONDS 0.16f
#define FIRST_SHORTCUT 0xff000000u /* their ids stand apart, since they come and go by device */
/* How much more a step aside counts than one ahead, in choosing where the focus goes. */
#define SIDEWAYS_COST 4.0f

void md_ui_begin(md_ui *ui, md_canvas *canvas, md_ui_memory *memory, md_ui_event event)
{
    md_vec pointer = ui->seats->pointer;
    ui->canvas = canvas;
    ui->memory = memory;
    ui->event = event;
    ui->pointer = (md_vec){pointer.x * canvas->size.x, pointer.y * canvas->size.y};
    ui->widget_count = ui->list = ui->list_count = 0;
    ui->next_id = 1;
    memory->age += event.elapsed;
    memory->focus_age += event.elapsed;
}

void md_ui_spend(md_ui *ui)
{
    if (ui->event.kind != MD_UI_DRAW)
        ui->event = (md_ui_event){.kind = MD_UI_SPENT};
}

bool md_ui_take(md_ui *ui, md_nav nav)
{
    if (ui->event.kind != MD_UI_PRESS || ui->event.intent.nav != nav)
        return false;
    md_ui_spend(ui);
    return true;
}

bool md_ui_take_key(md_ui *ui, md_key key)
{
    if (ui->event.kind != MD_UI_PRESS || ui->event.intent.key != key)
        return false;
    md_ui_spend(ui);
    return true;
}

void md_ui_sound(md_ui *ui, md_sound_role role)
{
    ui->sounds |= 1u << role;
}

void md_ui_focus(md_ui *ui, md_widget_id id)
{
    md_ui_memory *memory = ui->memory;
    if (memory->focus == id)
        return;
    memory->last_focus = memory->focus;
    memory->focus_age = memory->focus ? 0 : GLOW_SECONDS;
    memory->focus = id;
}

void md_ui_start_here(md_ui *ui)
{
    if (ui->memory->focus)
        return;
    md_ui_focus(ui, ui->next_id);
    ui->memory->reveal = true;
}

static md_placed_widget place(md_ui *ui, md_placed_widget widget, const char *label)
{
    widget.list = ui->list;
    widget.seen = widget.rect;
    if (ui->list) {
        md_rect view = ui->list_view;
        float bottom = md_min(widget.rect.y + widget.rect.height, view.y + view.height);
        widget.seen.y = md_max(widget.rect.y, view.y);
        widget.seen.height = md_max(bottom - widget.seen.y, 0);
    }
    snprintf(widget.label, sizeof widget.label, "%s", label);
    if (ui->widget_count < MD_MAX_WIDGETS)
        ui->widgets[ui->widget_count++] = widget;
    return widget;
}

/* A click is a press and a release on one widget, so a button that was already down does nothing.
 */
static md_widget follow_mouse(md_ui *ui, const md_placed_widget *placed)
{
    md_widget widget = {0};
    md_ui_memory *memory = ui->memory;
    bool over = md_rect_holds(placed->seen, ui->pointer);
    if (over && md_ui_take_key(ui, MD_KEY_MOUSE_LEFT)) {
        memory->held = placed->id;
        widget.dragged = true;
    } else if (memory->held == placed->id) {
        widget.dragged = ui->event.kind == MD_UI_POINT;
        widget.chosen = widget.clicked = ui->event.kind == MD_UI_RELEASE && over;
    }
    return widget;
}

static float glow_of(const md_ui_memory *memory, md_widget_id id)
{
    float risen = md_ease_out(memory->focus_age / GLOW_SECONDS);
    if (id == memory->focus)
        return risen;
    return id == memory->last_focus ? 1 - risen : 0;
}

md_widget md_ui_widget(md_ui *ui, md_rect rect, const char *label, uint32_t flags)
{
    if (flags & MD_WIDGET_FIRST)
        md_ui_start_here(ui);
    md_placed_widget placed =
        place(ui, (md_placed_widget){.id = ui->next_id++, .rect = rect, .flags = flags}, label);
    md_widget widget = follow_mouse(ui, &placed);
    bool hovered = ui->event.kind == MD_UI_POINT && !ui->memory->held &&
                   !(flags & MD_WIDGET_PROUD) && md_rect_holds(placed.seen, ui->pointer);
    if ((hovered || widget.dragged) && ui->memory->focus != placed.id) {
        md_ui_focus(ui, placed.id);
        md_ui_sound(ui, MD_SOUND_MOVE);
    }
    widget.focused = ui->memory->focus == placed.id;
    widget.glow = glow_of(ui->memory, placed.id);
    if (widget.focused && md_ui_take(ui, MD_NAV_ACCEPT))
        widget.chosen = true;
    if (widget.focused && (flags & MD_WIDGET_STEPS))
        widget.step = md_ui_take(ui, MD_NAV_LEFT) ? -1 : md_ui_take(ui, MD_NAV_RIGHT);
    if (widget.chosen && !(flags & MD_WIDGET_SILENT))
        md_ui_sound(ui, MD_SOUND_ACCEPT);
    return widget;
}

md_widget md_ui_shortcut(md_ui *ui, md_rect rect, const char *label, md_nav nav)
{
    md_placed_widget placed = place(
        ui, (md_placed_widget){.id = FIRST_SHORTCUT + nav, .rect = rect, .shortcut = nav}, label);
    md_widget widget = follow_mouse(ui, &placed);
    widget.chosen |= md_ui_take(ui, nav);
    widget.focused = ui->seats->latest == MD_DEVICE_KEYS && md_rect_holds(rect, ui->pointer);
    widget.glow = widget.focused;
    if (widget.chosen)
        md_ui_sound(ui, nav == MD_NAV_BACK ? MD_SOUND_BACK : MD_SOUND_ACCEPT);
    return widget;
}

static bool is_in_view(const md_placed_widget *widget)
{
    return widget->seen.height > widget->rect.height / 2;
}

/* The one with the focus. If that has gone, the first that is in view takes it. */
static const md_placed_widget *settle_focus(md_ui *ui)
{
    const md_placed_widget *heir = NULL;
    for (uint32_t i = 0; i < ui->widget_count; i++) {
        const md_placed_widget *widget = &ui->widgets[i];
        if (widget->id == ui->memory->focus)
            return widget;
        if (!widget->shortcut && is_in_view(widget) && (!heir || (widget->list && !heir->list)))
            heir = widget;
    }
    if (heir && !ui->memory->reveal)
        md_ui_focus(ui, heir->id);
    return NULL;
}

typedef struct {
    float low, high;
} extent;

/* What a rectangle covers along a direction that is parallel to an axis. */
static extent extent_along(md_rect rect, md_vec way)
{
    float a = md_dot(md_rect_at(rect, 0, 0), way);
    float b = md_dot(md_rect_at(rect, rect.width, rect.height), way);
    return (extent){md_min(a, b), md_max(a, b)};
}

/* Lower is better. FLT_MAX if `to` does not lie that way, once it is moved on by `lap`. */
static float cost_of_step(md_rect from, md_rect to, md_vec way, float lap)
{
    md_vec aside = {-way.y, way.x};
    float ahead = extent_along(to, way).low + lap - extent_along(from, way).high;
    extent a = extent_along(from, aside), b = extent_along(to, aside);
    float apart = md_max(md_max(a.low - b.high, b.low - a.high) + 1, 0);
    /* Left and right wrap round only within a line. */
    if (ahead < -1 || (lap > 0 && way.x != 0 && apart > 0))
        return FLT_MAX;
    return ahead + SIDEWAYS_COST * apart + md_abs(a.low + a.high - b.low - b.high) / 100;
}

/* `list` is the only one to look in, rows out of view included, or 0 for all that can be seen. */
static const md_placed_widget *neighbour(const md_ui *ui, const md_placed_widget *from, md_vec way,
                                         uint32_t list, float lap)
{
    const md_placed_widget *best = NULL;
    float least = FLT_MAX;
    for (uint32_t i = 0; i < ui->widget_count; i++) {
        const md_placed_widget *to = &ui->widgets[i];
        if (to == from || to->shortcut || (list ? to->list != list : !is_in_view(to)))
            continue;
        /* A list is left for what lies outside it, so that its ends are where they seem. */
        if (!list && from->list && to->list == from->list && lap == 0)
            continue;
        float cost = cost_of_step(from->rect, to->rect, way, lap);
        if (cost < least) {
            least = cost;
            best = to;
        }
    }
    return best;
}

static void move_focus(md_ui *ui, const md_placed_widget *from, md_vec way)
{
    const md_placed_widget *to = from->list ? neighbour(ui, from, way, from->list, 0) : NULL;
    bool repeated = ui->event.intent.repeated;
    if (!to && !(repeated && from->list))
        to = neighbour(ui, from, way, 0, 0);
    if (!to && !repeated && !from->list)
        to = neighbour(ui, from, way, 0, ui->canvas->size.x + ui->canvas->size.y);
    if (!to)
        return;
    md_ui_focus(ui, to->id);
    md_ui_sound(ui, MD_SOUND_MOVE);
    ui->memory->reveal = to->list != 0;
}

void md_ui_end(md_ui *ui)
{
    static const md_vec ways[MD_NAV_COUNT] = {[MD_NAV_UP] = {0, -1},
                                              [MD_NAV_LEFT] = {-1, 0},
                                              [MD_NAV_DOWN] = {0, 1},
                                              [MD_NAV_RIGHT] = {1, 0}};
    if (ui->event.kind == MD_UI_RELEASE)
        ui->memory->held = 0;
    const md_placed_widget *focus = settle_focus(ui);
    if (focus && !focus->list)
        ui->memory->reveal = false;
    md_vec way = ways[ui->event.intent.nav];
    if (focus && md_length(way) > 0)
        move_focus(ui, focus, way);
}
