/* The controls of a replay: a bar under the HUD, and a camera that can be dragged and steered. */
#include "client/screens/screens.h"
#include "client/screens/timeline.h"
#include "client/screens/viewer_actions.h"

#include <stdarg.h>

#define BAR 80.0f
#define WIDEST_BAR 1400.0f
#define ROW 34.0f
#define KEY_WIDTH 38.0f
#define KEY_GAP 4.0f
#define NOTICE_PITCH 21.0f
#define PAN_SPEED 0.9f /* heights of the window in a second */

typedef struct {
    bool dragging; /* the world, by the mouse */
    bool moved;    /* since the button went down */
    md_vec last;   /* the pointer, as a share of the window */
} state;

typedef struct {
    struct {
        char text[160];
        md_rgba colour;
    } items[4];
    uint32_t count;
} notices;

static void add_notice(notices *list, md_rgba colour, const char *format, ...) MD_PRINTF(3, 4);

static void add_notice(notices *list, md_rgba colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(list->items[list->count].text, sizeof list->items[0].text, format, arguments);
    va_end(arguments);
    list->items[list->count++].colour = colour;
}

static notices notices_of(const md_viewer *viewer)
{
    const md_playback_notes *notes = md_playback_notes_of(viewer->playback);
    notices list = {0};
    if (notes->differs)
        add_notice(
            &list, 0xff7a80ffu,
            "By %s this no longer matches the recording, so it is not the run that was played.",
            md_figure_time(notes->differs_at).text);
    if (viewer->replay->summary.cut_short)
        add_notice(&list, MD_GOLD, "The recording was cut short. It plays as far as it goes.");
    if (viewer->stand_ins)
        add_notice(
            &list, MD_PALE,
            "It was played with content that is not installed. Stand-ins are shown for that.");
    return list;
}

static void draw_triangle(md_canvas *canvas, md_vec at, float way, float size, md_rgba ink)
{
    md_vec tip = {at.x + way * size, at.y}, top = {at.x - way * size * 0.7f, at.y - size};
    md_vec bottom = {top.x, at.y + size};
    md_canvas_quad(canvas, (md_vec[]){top, way > 0 ? tip : bottom, way > 0 ? bottom : tip, top},
                   ink, ink);
}

static void draw_post(md_canvas *canvas, md_vec at, float aside, float height, md_rgba ink)
{
    md_canvas_box(canvas, md_rect_around((md_vec){at.x + aside, at.y}, height / 4, height),
                  (md_box){.colour = ink});
}

static void draw_sign(md_canvas *canvas, md_vec at, md_watch_action action, bool paused,
                      md_rgba ink)
{
    float way = action == MD_WATCH_PREVIOUS || action == MD_WATCH_TICK_BACK ? -1 : 1;
    if (action == MD_WATCH_PLAY && paused) {
        draw_triangle(canvas, at, 1, 8, ink);
    } else if (action == MD_WATCH_PLAY) {
        draw_post(canvas, at, -4, 16, ink);
        draw_post(canvas, at, 4, 16, ink);
    } else if (action == MD_WATCH_PREVIOUS || action == MD_WATCH_NEXT) {
        draw_triangle(canvas, (md_vec){at.x - 6 * way, at.y}, way, 5, ink);
        draw_triangle(canvas, (md_vec){at.x + 2 * way, at.y}, way, 5, ink);
        draw_post(canvas, at, 8 * way, 10, ink);
    } else if (action == MD_WATCH_TICK_BACK || action == MD_WATCH_TICK_ON) {
        draw_post(canvas, at, -5 * way, 10, ink);
        draw_triangle(canvas, (md_vec){at.x + 2 * way, at.y}, way, 5, ink);
    } else {
        md_canvas_box(canvas, md_rect_around(at, 12, 2), (md_box){.colour = ink});
        if (action == MD_WATCH_FASTER || action == MD_WATCH_ZOOM_IN)
            md_canvas_box(canvas, md_rect_around(at, 2, 12), (md_box){.colour = ink});
    }
}

/* The row of buttons, as it is being filled. */
typedef struct {
    md_ui *ui;
    const md_viewer *viewer;
    md_rect room;
    float ceiling; /* the top of the bar */
    md_watch_action chosen;
} row;

/* With no `text` it shows the action's sign. */
static void add_button(row *buttons, md_rect rect, md_watch_action action, const char *text)
{
    md_ui *ui = buttons->ui;
    const char *name = md_watch_action_name(action);
    md_widget widget = md_ui_widget(ui, rect, name, MD_WIDGET_SILENT);
    md_text_style style = md_heading_style(13, md_plate_ink(widget.glow));
    style.width = rect.width - 16;
    md_plate(ui->canvas, rect, widget.glow);
    if (text)
        md_text(ui->canvas, md_rect_centre(rect), style, text);
    else
        draw_sign(ui->canvas, md_rect_centre(rect), action, buttons->viewer->paused, style.colour);
    md_prompt prompt = md_watch_action_prompt(ui->seats, action);
    if (widget.focused)
        md_tooltip(ui->canvas, (md_vec){md_rect_centre(rect).x, buttons->ceiling}, name, &prompt);
    if (widget.chosen)
        buttons->chosen = action;
}

static void add_key(row *buttons, md_watch_action action)
{
    add_button(buttons, md_cut_left(&buttons->room, KEY_WIDTH, KEY_GAP), action, NULL);
}

/* A figure between the button that lowers it and the next, which raises it. */
static void add_dial(row *buttons, md_watch_action lower, const char *label, const char *figure)
{
    md_canvas *canvas = buttons->ui->canvas;
    md_cut_left(&buttons->room, MD_GAP - KEY_GAP, 0);
    add_key(buttons, lower);
    md_rect face = md_cut_left(&buttons->room, 56, KEY_GAP);
    md_text(canvas, md_rect_at(face, face.width / 2, 7), md_label_style(MD_ALIGN_CENTRE), label);
    md_text(canvas, md_rect_at(face, face.width / 2, 24), md_figure_style(15, MD_ALIGN_CENTRE),
            figure);
    add_key(buttons, lower + 1);
}

static void add_buttons(row *buttons)
{
    const md_viewer *viewer = buttons->viewer;
    char text[32];
    for (md_watch_action action = MD_WATCH_PREVIOUS; action <= MD_WATCH_NEXT; action++)
        add_key(buttons, action);
    snprintf(text, sizeof text, "%g×", (double)md_pow(2, (float)viewer->speed));
    add_dial(buttons, MD_WATCH_SLOWER, "Speed", text);
    snprintf(text, sizeof text, "%.0f%%", 100 * (double)md_pow(2, viewer->lens.zoom));
    add_dial(buttons, MD_WATCH_ZOOM_OUT, "Zoom", text);

    md_rect room = buttons->room;
    md_rect leave = md_cut_right(&room, 76, KEY_GAP), take = md_cut_right(&room, 124, MD_GAP);
    md_rect hide = md_cut_right(&room, 72, KEY_GAP), camera = md_cut_right(&room, 136, 0);
    if (viewer->lens.player && !viewer->lens.free)
        snprintf(text, sizeof text, "Player %u", viewer->lens.player);
    else
        snprintf(text, sizeof text, "%s", viewer->lens.free ? "Free camera" : "Following");
    add_button(buttons, camera, MD_WATCH_CAMERA, text);
    add_button(buttons, hide, MD_WATCH_HIDE, "Hide");
    add_button(buttons, take, MD_WATCH_TAKE_OVER, "Take over");
    add_button(buttons, leave, MD_WATCH_LEAVE, "Back");
}

static md_watch_action run_bar(md_ui *ui, md_viewer *viewer)
{
    md_canvas *canvas = ui->canvas;
    notices list = notices_of(viewer);
    float height = BAR + NOTICE_PITCH * (float)list.count;
    md_rect bar = {0, canvas->size.y - height, canvas->size.x, height};
    viewer->covered = height / canvas->size.y;
    md_canvas_box(canvas, bar, (md_box){.colour = 0x0b0e14e4u, .bottom = 0x0b0e14f8u});
    md_canvas_box(canvas, (md_rect){0, bar.y, bar.width, 1}, (md_box){.colour = MD_TRACK});

    md_rect room = md_rect_around(md_rect_centre(bar),
                                  md_min(bar.width - 2 * MD_MARGIN, WIDEST_BAR), height - 10);
    for (uint32_t i = 0; i < list.count; i++) {
        md_text_style style = {.size = 13,
                               .colour = list.items[i].colour,
                               .align = MD_ALIGN_CENTRE,
                               .width = room.width};
        md_text(canvas, md_rect_centre(md_cut_top(&room, NOTICE_PITCH, 0)), style,
                list.items[i].text);
    }
    row buttons = {ui, viewer, md_cut_bottom(&room, ROW, 6), bar.y, MD_WATCH_NOTHING};
    md_timeline(ui, viewer, room, bar.y);
    add_buttons(&buttons);
    return buttons.chosen;
}

static const md_key steering_keys[] = {MD_KEY_D, MD_KEY_A, MD_KEY_S, MD_KEY_W};
static const md_key steering_stick[] = {MD_PAD_RIGHT_STICK_RIGHT, MD_PAD_RIGHT_STICK_LEFT,
                                        MD_PAD_RIGHT_STICK_DOWN, MD_PAD_RIGHT_STICK_UP};

static md_vec tilt_of(const md_seats *seats, const md_device_state *device, const md_key keys[4])
{
    float pushes[4] = {0};
    for (size_t i = 0; device && i < MD_COUNT(pushes); i++)
        pushes[i] = md_key_strength(device, keys[i], seats->options.dead_zones);
    return (md_vec){pushes[0] - pushes[1], pushes[2] - pushes[3]};
}

/* These keys move the focus on other screens. */
static void steer(md_ui *ui, md_viewer *viewer)
{
    for (size_t i = 0; i < MD_COUNT(steering_keys); i++)
        md_ui_take_key(ui, steering_keys[i]);
    md_vec tilt = md_add(tilt_of(ui->seats, &ui->seats->devices.keyboard, steering_keys),
                         tilt_of(ui->seats, md_pad_in_use(ui->seats), steering_stick));
    tilt.x *= ui->canvas->size.y / ui->canvas->size.x;
    if (ui->event.elapsed > 0 && md_length(tilt) > 0)
        md_viewer_pan(viewer, md_scale(tilt, PAN_SPEED * md_min(ui->event.elapsed, 0.2f)));
}

/* True for a click on the world that did not drag it. */
static bool drag(md_ui *ui, md_viewer *viewer, state *own)
{
    const float jog = 0.005f;
    md_vec pointer = ui->seats->pointer;
    bool clicked = own->dragging && !own->moved && ui->event.kind == MD_UI_RELEASE;
    if ((viewer->bare || pointer.y < 1 - viewer->covered) && md_ui_take_key(ui, MD_KEY_MOUSE_LEFT))
        *own = (state){.dragging = true, .last = pointer};
    own->dragging &= ui->seats->devices.keyboard.held[MD_KEY_MOUSE_LEFT];
    if (own->dragging && (own->moved || md_distance(pointer, own->last) > jog)) {
        md_viewer_pan(viewer, md_sub(own->last, pointer));
        *own = (state){true, true, pointer};
    }
    return clicked;
}

/* With the bar out of sight, going back brings it back, and the timeline's keys still work. */
static md_watch_action run_bare(md_ui *ui, md_viewer *viewer, md_watch_action pressed)
{
    md_timeline_keys(ui, viewer);
    return pressed == MD_WATCH_LEAVE ? MD_WATCH_HIDE : pressed;
}

static void run(md_app *app, md_ui *ui, void *own)
{
    md_viewer *viewer = app->viewer;
    steer(ui, viewer);
    md_watch_action action = md_watch_action_pressed(ui);
    if (drag(ui, viewer, own))
        action = viewer->bare ? MD_WATCH_HIDE : MD_WATCH_PLAY;
    if (viewer->bare) {
        action = run_bare(ui, viewer, action);
    } else {
        md_watch_action chosen = run_bar(ui, viewer);
        action = chosen ? chosen : action;
    }
    md_watch_act(app, action);
}

const md_screen md_screen_viewer = {
    .name = "viewer",
    .caption = "replay",
    .run = run,
    .close = md_app_drop_viewer,
    .state_size = sizeof(state),
};
