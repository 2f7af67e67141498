#include "menus/driver.h"

#include "client/platform/font_file.h"
#include "core/utf8.h"

#include <stdlib.h>
#include <string.h>

#define FRAME (1.0 / 30)

md_app *app;
md_canvas canvas;
md_vec pixels;

static md_font *font;
static md_defs *defs;

int driver_set_up(void **state)
{
    md_errors errors = {0};
    font = md_font_open(md_font_file().text, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    pixels = (md_vec){1280, 720};
    if (!font || scratch_open(state) != 0)
        return -1;
    return setenv("MADDER_HOME", scratch_path(".").text, 1);
}

int driver_tear_down(void **state)
{
    driver_quit();
    md_font_close(font);
    return scratch_close(state);
}

md_app_desc driver_desc(const char *lua)
{
    static const char *const base = MD_SOURCE_DIR "/mods/base";
    md_mod_list mods = {.paths = &base, .path_count = 1, .source = lua};
    md_errors errors = {0};
    driver_quit();
    defs = md_mods_load(&mods, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    assert_non_null(defs);
    md_setup setup = {.mode = md_daily_mode(defs), .seed = 1, .players = 1, .all_unlocked = true};
    return (md_app_desc){.defs = defs, .mods = mods, .plan.setup = setup, .seeded = true};
}

void driver_start(md_app_desc desc)
{
    app = md_app_create(&desc);
    md_canvas_begin(&canvas, font, pixels);
    app->canvas = &canvas;
    app->sizes = (md_display_sizes){{{1024, 768}, {1920, 1080}}, 2};
    md_app_start(app);
    frame(0);
}

void driver_play(const char *lua, const char *mode)
{
    md_app_desc desc = driver_desc(lua);
    desc.straight = true;
    desc.plan.setup.mode = md_defs_find(desc.defs, MD_KIND_MODE, mode);
    driver_start(desc);
    pass(1);
}

void driver_quit(void)
{
    md_app_destroy(app);
    md_defs_destroy(defs);
    app = NULL;
    defs = NULL;
}

void redraw(float seconds)
{
    md_canvas_begin(&canvas, font, pixels);
    md_app_draw(app, &canvas, seconds);
}

uint32_t frame(double seconds)
{
    uint32_t ticks = 0;
    if (md_app_needs_reload(app))
        md_app_reload(app);
    md_app_begin_frame(app, seconds, seconds);
    for (; md_app_take_tick(app, 0); ticks++)
        md_app_tick(app, (md_vec){0});
    for (md_viewer_work work; app->viewer && (work = md_viewer_advance(app->viewer, 0));)
        ticks += work == MD_VIEWER_PLAYED;
    redraw((float)seconds);
    return ticks;
}

uint32_t pass(double seconds)
{
    uint32_t ticks = 0;
    for (int i = 0; i < (int)(seconds / FRAME + 0.5); i++)
        ticks += frame(FRAME);
    return ticks;
}

void signal_of(md_signal_kind kind)
{
    md_app_signal(app, &(md_signal){.kind = kind});
}

static void hold_on(uint32_t pad, md_key key, bool down)
{
    if (md_key_on_pad(key) && !app->seats.devices.pads[pad].plugged)
        md_app_signal(app, &(md_signal){.kind = MD_SIGNAL_PAD_ADDED, .pad = pad, .identity = pad});
    md_app_signal(app, &(md_signal){.kind = down ? MD_SIGNAL_PRESS : MD_SIGNAL_RELEASE,
                                    .key = key,
                                    .pad = pad,
                                    .pointer = app->seats.pointer});
}

void hold(md_key key, bool down)
{
    hold_on(0, key, down);
}

void tap_on(uint32_t pad, md_key key)
{
    hold_on(pad, key, true);
    hold_on(pad, key, false);
}

void tap(md_key key)
{
    tap_on(0, key);
}

void type(const char *text)
{
    while (*text)
        md_app_signal(app, &(md_signal){.kind = MD_SIGNAL_TEXT, .letter = md_utf8_next(&text)});
}

void point_at(md_vec point)
{
    md_vec share = {point.x / canvas.size.x, point.y / canvas.size.y};
    md_app_signal(app, &(md_signal){.kind = MD_SIGNAL_POINTER, .pointer = share});
    frame(0);
}

static const md_placed_widget *find_widget(const char *label)
{
    for (uint32_t i = 0; i < app->ui.widget_count; i++)
        if (strcmp(app->ui.widgets[i].label, label) == 0)
            return &app->ui.widgets[i];
    return NULL;
}

bool has_widget(const char *label)
{
    return find_widget(label) != NULL;
}

md_placed_widget widget_labelled(const char *label)
{
    const md_placed_widget *widget = find_widget(label);
    if (!widget)
        fail_msg("the screen \"%s\" has no \"%s\"", app->top->screen->name, label);
    return widget ? *widget : (md_placed_widget){0};
}

void click(const char *label)
{
    frame(0);
    redraw(1);
    point_at(md_rect_centre(widget_labelled(label).seen));
    tap(MD_KEY_MOUSE_LEFT);
    frame(0);
}
