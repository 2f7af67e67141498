#include "client/screens/timeline.h"

#include "client/ui/widgets.h"
#include "client/ui/words.h"

#define STRIDE (5 * MD_TICK_RATE)  /* of a step to the left or the right */
#define LEAD_UP (3 * MD_TICK_RATE) /* how long before a moment to arrive, to see it happen */
#define TIME_WIDTH 62.0f
#define REACH 6.0f /* points, within which the pointer is on a moment */

void md_tooltip(md_canvas *canvas, md_vec foot, const char *text, const md_prompt *prompt)
{
    md_text_style style = {.size = 13, .colour = MD_WHITE};
    float cap = md_prompt_cap_width(canvas, prompt);
    float width = md_text_width(canvas, style, text) + 20 + (cap > 0 ? cap + 8 : 0);
    md_rect box = {md_clamp(foot.x - width / 2, 4, canvas->size.x - width - 4), foot.y - 36, width,
                   32};
    md_plate(canvas, box, 0);
    md_vec pen = md_rect_at(box, 10, box.height / 2);
    pen.x += md_text(canvas, pen, style, text) + 8;
    md_prompt_cap(canvas, pen, prompt);
}

static int64_t approach_to(const md_moment *moment)
{
    return moment->tick - md_min_u32(moment->tick, LEAD_UP);
}

void md_go_to_moment(md_viewer *viewer, int32_t way)
{
    const md_playback_notes *notes = md_playback_notes_of(viewer->playback);
    int64_t place = md_viewer_place(viewer), to = way < 0 ? 0 : notes->surveyed;
    /* Time moves on between two presses, and the second must still get past the first. */
    int64_t slack = viewer->paused ? 0 : MD_TICK_RATE;
    for (uint32_t i = 0; i < notes->moment_count; i++) {
        int64_t at = approach_to(&notes->moments[i]);
        if (way < 0 ? at < place - slack : at > place && at < to)
            to = at;
    }
    md_viewer_go(viewer, to);
}

static float x_of(const md_viewer *viewer, md_rect track, uint32_t tick)
{
    return track.x + track.width * md_divide((float)tick, (float)md_viewer_length(viewer));
}

static uint32_t tick_at(const md_viewer *viewer, md_rect track, float x)
{
    float share = md_clamp((x - track.x) / track.width, 0, 1);
    return (uint32_t)md_to_int(share * (float)md_viewer_length(viewer) + 0.5f);
}

/* Each kind has a shape as well as a colour. */
static void draw_moment(md_canvas *canvas, md_vec at, md_moment_kind kind)
{
    if (kind == MD_MOMENT_DEATH) {
        for (int side = -1; side <= 1; side += 2)
            md_canvas_line(canvas, md_add(at, (md_vec){-4, -4 * (float)side}),
                           md_add(at, (md_vec){4, 4 * (float)side}), 2.5f, MD_RED);
    } else if (kind == MD_MOMENT_LEVEL) {
        md_vec corners[] = {
            {at.x, at.y - 4}, {at.x + 4, at.y + 3}, {at.x - 4, at.y + 3}, {at.x, at.y - 4}};
        md_canvas_quad(canvas, corners, MD_GOLD, MD_GOLD);
    } else {
        md_canvas_arc(canvas, at, (md_arc){MD_CYAN, 4, 4, 0, 1});
    }
}

static void draw_track(md_canvas *canvas, const md_viewer *viewer, md_rect track, float glow)
{
    const md_playback_notes *notes = md_playback_notes_of(viewer->playback);
    float length = (float)md_viewer_length(viewer);
    md_bar(canvas, track, md_divide((float)notes->surveyed, length), 0x6b7788ffu);
    md_box played = md_glossy(MD_RED);
    played.radius = track.height / 2;
    md_canvas_box(
        canvas, md_rect_share(track, md_divide((float)md_playback_tick(viewer->playback), length)),
        played);
    for (uint32_t i = 0; i < notes->moment_count; i++)
        draw_moment(canvas, (md_vec){x_of(viewer, track, notes->moments[i].tick), track.y - 8},
                    notes->moments[i].kind);
    md_vec knob = {x_of(viewer, track, md_viewer_place(viewer)), md_rect_centre(track).y};
    float radius = 6 + 2 * glow;
    md_canvas_arc(canvas, knob, (md_arc){md_blend(MD_WHITE, MD_GOLD, glow), radius, radius, 0, 1});
}

/* Null if the pointer is on none. */
static const md_moment *moment_at(const md_viewer *viewer, md_rect track, float x)
{
    const md_playback_notes *notes = md_playback_notes_of(viewer->playback);
    const md_moment *nearest = NULL;
    float least = REACH;
    for (uint32_t i = 0; i < notes->moment_count; i++) {
        float distance = md_abs(x_of(viewer, track, notes->moments[i].tick) - x);
        if (distance <= least) {
            nearest = &notes->moments[i];
            least = distance;
        }
    }
    return nearest;
}

static void label_place(md_canvas *canvas, const md_viewer *viewer, md_rect track, md_vec foot)
{
    const md_moment *moment = moment_at(viewer, track, foot.x);
    md_figure time = md_figure_time(moment ? moment->tick : tick_at(viewer, track, foot.x));
    char text[64];
    if (!moment)
        snprintf(text, sizeof text, "%s", time.text);
    else if (moment->kind == MD_MOMENT_LEVEL)
        snprintf(text, sizeof text, "%s  Level %u", time.text, moment->number);
    else if (moment->kind == MD_MOMENT_DEATH)
        snprintf(text, sizeof text, "%s  Player %u dies", time.text, moment->number);
    else
        snprintf(text, sizeof text, "%s  Objective %u is met", time.text, moment->number);
    md_tooltip(canvas, foot, text, &(md_prompt){0});
}

static void draw_time(md_canvas *canvas, md_rect within, uint32_t ticks, md_rgba colour)
{
    md_text_style style = {
        .size = 14, .colour = colour, .align = MD_ALIGN_CENTRE, .width = within.width};
    md_text(canvas, md_rect_at(within, within.width / 2, within.height - 10), style,
            md_figure_time(ticks).text);
}

static void stride(md_viewer *viewer, int32_t way)
{
    md_viewer_go(viewer, (int64_t)md_viewer_place(viewer) + (int64_t)way * STRIDE);
}

void md_timeline_keys(md_ui *ui, md_viewer *viewer)
{
    viewer->held = false;
    if (md_ui_take(ui, MD_NAV_LEFT))
        stride(viewer, -1);
    else if (md_ui_take(ui, MD_NAV_RIGHT))
        stride(viewer, 1);
    else if (md_ui_take(ui, MD_NAV_ACCEPT))
        md_viewer_toggle(viewer);
}

void md_timeline(md_ui *ui, md_viewer *viewer, md_rect line, float ceiling)
{
    md_rect left = md_cut_left(&line, TIME_WIDTH, 2), right = md_cut_right(&line, TIME_WIDTH, 2);
    md_rect track = {line.x + 8, line.y + line.height - 13, line.width - 16, 6};
    md_widget widget =
        md_ui_widget(ui, line, "Timeline", MD_WIDGET_STEPS | MD_WIDGET_FIRST | MD_WIDGET_SILENT);
    if (widget.dragged) {
        viewer->held = true;
        md_viewer_go(viewer, tick_at(viewer, track, ui->pointer.x));
    } else if (widget.step) {
        stride(viewer, widget.step);
    } else if (widget.chosen && !widget.clicked) {
        md_viewer_toggle(viewer);
    }
    viewer->held &= ui->seats->devices.keyboard.held[MD_KEY_MOUSE_LEFT];

    draw_time(ui->canvas, left, md_viewer_place(viewer), MD_WHITE);
    draw_time(ui->canvas, right, md_viewer_length(viewer), MD_GREY);
    draw_track(ui->canvas, viewer, track, widget.glow);
    if (viewer->held || (ui->seats->latest == MD_DEVICE_KEYS && md_rect_holds(line, ui->pointer)))
        label_place(ui->canvas, viewer, track, (md_vec){ui->pointer.x, ceiling});
}
