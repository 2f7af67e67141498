#include "client/ui/list.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* The id of a widget in a list is made of the list, the row, and its place in the row. */
#define LIST_SHIFT 24
#define ROW_SHIFT 4
#define MOST_ROWS (1u << (LIST_SHIFT - ROW_SHIFT))
#define SCROLL_RATE 22.0f /* a second */

static md_widget_id id_of(uint32_t list, uint32_t row)
{
    return list << LIST_SHIFT | row << ROW_SHIFT;
}

static uint32_t focused_list(const md_ui *ui)
{
    return ui->memory->focus >> LIST_SHIFT;
}

static uint32_t focused_row(const md_ui *ui)
{
    return (ui->memory->focus >> ROW_SHIFT) % MOST_ROWS;
}

/* How far it can scroll. */
static float slack_of(const md_list *list)
{
    return md_max((float)list->count * list->pitch - MD_ROW_GAP - list->area.height, 0);
}

static md_rect bar_of(const md_list *list)
{
    md_rect area = list->area;
    return (md_rect){area.x + area.width - MD_SCROLL_BAR, area.y, MD_SCROLL_BAR, area.height};
}

static float thumb_height(const md_list *list)
{
    float height = list->area.height;
    return md_max(height * height / (height + slack_of(list)), 28);
}

static void drag_bar(md_ui *ui, const md_list *list, md_scroll *scroll)
{
    md_rect bar = bar_of(list);
    if (slack_of(list) > 0 && md_rect_holds(bar, ui->pointer) &&
        md_ui_take_key(ui, MD_KEY_MOUSE_LEFT))
        scroll->dragged = true;
    if (ui->event.kind == MD_UI_RELEASE)
        scroll->dragged = false;
    if (!scroll->dragged)
        return;
    float thumb = thumb_height(list);
    scroll->target =
        slack_of(list) * md_divide(ui->pointer.y - bar.y - thumb / 2, bar.height - thumb);
    md_ui_spend(ui);
}

/* The wheel goes to the list under the pointer, and all else to the one with the focus. */
static bool is_addressed(const md_ui *ui, const md_list *list)
{
    if (md_key_on_mouse(ui->event.intent.key))
        return md_rect_holds(list->area, ui->pointer);
    return focused_list(ui) == ui->list || !focused_list(ui);
}

/* How many rows the event asks to go down by. */
static float rows_asked(md_ui *ui, const md_list *list)
{
    float page = md_max(floorf(list->area.height / list->pitch) - 1, 1), all = (float)list->count;
    const struct {
        md_nav nav;
        float rows;
    } leaps[] = {{MD_NAV_SCROLL_UP, -2},   {MD_NAV_SCROLL_DOWN, 2}, {MD_NAV_PAGE_UP, -page},
                 {MD_NAV_PAGE_DOWN, page}, {MD_NAV_FIRST, -all},    {MD_NAV_LAST, all}};
    for (size_t i = 0; i < MD_COUNT(leaps); i++)
        if (md_ui_take(ui, leaps[i].nav))
            return leaps[i].rows;
    return 0;
}

static void leap(md_ui *ui, const md_list *list, md_scroll *scroll)
{
    bool wheel = md_key_on_mouse(ui->event.intent.key);
    float rows = list->count && is_addressed(ui, list) ? rows_asked(ui, list) : 0;
    scroll->target += rows * list->pitch;
    if (rows == 0 || wheel || focused_list(ui) != ui->list)
        return;
    float row = md_clamp((float)focused_row(ui) + rows, 0, (float)list->count - 1);
    md_ui_focus(ui, id_of(ui->list, (uint32_t)row));
    ui->memory->reveal = true;
}

/* Shows half a row beyond the focus, as a sign that there is more. */
static void reveal_focus(md_ui *ui, const md_list *list, md_scroll *scroll)
{
    if (!ui->memory->reveal || focused_list(ui) != ui->list)
        return;
    float top = (float)focused_row(ui) * list->pitch, margin = list->pitch / 2;
    scroll->target = md_max(scroll->target, top + list->pitch + margin - list->area.height);
    scroll->target = md_min(scroll->target, top - margin);
    ui->memory->reveal = false;
}

md_list md_list_begin(md_ui *ui, md_rect area, uint32_t count, float pitch)
{
    assert(ui->list_count < MD_MAX_LISTS);
    md_scroll *scroll = &ui->memory->scrolls[ui->list_count];
    md_list list = {.count = md_min_u32(count, MOST_ROWS),
                    .area = area,
                    .pitch = pitch,
                    .id_after = ui->next_id};
    ui->list = ++ui->list_count;
    ui->list_view = area;
    drag_bar(ui, &list, scroll);
    leap(ui, &list, scroll);
    reveal_focus(ui, &list, scroll);

    scroll->target = md_clamp(scroll->target, 0, slack_of(&list));
    /* It never trails by more than a view, which bounds the rows that are laid out. */
    float trail = md_clamp(scroll->shown - scroll->target, -area.height, area.height);
    scroll->shown = scroll->target + trail * expf(-SCROLL_RATE * ui->event.elapsed);
    float top = md_min(scroll->target, scroll->shown);
    float bottom = md_max(scroll->target, scroll->shown) + area.height;
    list.first = (uint32_t)md_max(top / pitch - 1, 0);
    list.end = md_min_u32((uint32_t)(bottom / pitch) + 2, list.count);
    md_canvas_clip(ui->canvas, area.y, area.y + area.height);
    return list;
}

md_rect md_list_row(md_ui *ui, const md_list *list, uint32_t row)
{
    float y = list->area.y + (float)row * list->pitch - ui->memory->scrolls[ui->list - 1].shown;
    float bar = slack_of(list) > 0 ? MD_SCROLL_BAR : 0;
    ui->next_id = id_of(ui->list, row);
    return (md_rect){list->area.x, y, list->area.width - bar, list->pitch - MD_ROW_GAP};
}

void md_list_end(md_ui *ui, const md_list *list)
{
    const md_scroll *scroll = &ui->memory->scrolls[ui->list - 1];
    md_canvas_unclip(ui->canvas);
    ui->list = 0;
    ui->next_id = list->id_after;
    if (slack_of(list) == 0)
        return;
    md_rect track = bar_of(list);
    bool lit = scroll->dragged || md_rect_holds(track, ui->pointer);
    track = (md_rect){track.x + track.width - 5, track.y, 5, track.height};
    md_rect thumb = track;
    thumb.height = thumb_height(list);
    thumb.y += (track.height - thumb.height) * md_clamp(scroll->shown / slack_of(list), 0, 1);
    md_canvas_box(ui->canvas, track, (md_box){.colour = 0xffffff12u, .radius = 3});
    md_canvas_box(ui->canvas, thumb, (md_box){.colour = lit ? MD_GOLD : MD_GREY, .radius = 3});
}

void md_list_start_at(md_ui *ui, uint32_t row)
{
    if (ui->memory->focus)
        return;
    md_ui_focus(ui, id_of(ui->list_count + 1, row));
    ui->memory->reveal = true;
}

void md_lists_rewind(md_ui *ui)
{
    memset(ui->memory->scrolls, 0, sizeof ui->memory->scrolls);
    if (focused_list(ui))
        md_ui_focus(ui, id_of(focused_list(ui), 0));
}
