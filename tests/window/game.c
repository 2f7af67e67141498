#include "window/game.h"

#include "client/input/navigation.h"
#include "mod/mod.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_STEPS 80 /* to any widget */
#define SETTLING 24   /* frames in which a screen comes in and stops ignoring presses */

/* For what is on its way from the X server. */
#define AWAIT(condition) WAIT_UNTIL((game_run(1), (condition)))

md_app *app;

static md_play *play;
static md_defs *defs;
static md_errors errors;
static uint32_t releases; /* of keys and mouse buttons, that have reached SDL */

static int count_releases(void *user, SDL_Event *event)
{
    (void)user;
    releases += event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP;
    return 0;
}

int game_set_up(void **state)
{
    if (scratch_open(state) != 0)
        return -1;
    desktop_start();
    desktop_make_home();
    return 0;
}

int game_tear_down(void **state)
{
    md_play_close(play);
    play = NULL;
    md_defs_destroy(defs);
    defs = NULL;
    md_errors_free(&errors);
    return scratch_close(state);
}

/* Making the sounds would take longer than all the rest, and nobody listens. */
static void silence(md_defs *loaded)
{
    md_sound_def *sounds = (md_sound_def *)loaded->sounds;
    for (uint32_t i = 1; i < loaded->count[MD_KIND_SOUND]; i++) {
        sounds[i].layers.count = 0;
        sounds[i].tail.seconds = 0;
    }
}

void game_open(const char *mode)
{
    static const char *const paths[] = {MD_SOURCE_DIR "/mods/base", MD_DRILL_MOD};
    md_mod_list mods = {.paths = paths, .path_count = mode ? 2 : 1};
    if (!defs)
        defs = md_mods_load(&mods, &errors);
    md_errors_print(&errors, stderr);
    assert_non_null(defs);
    silence(defs);
    md_play_desc desc = {
        .app = {.defs = defs, .mods = mods, .plan.setup.seed = 7, .straight = mode, .seeded = true},
        .size = {640, 360},
        .quality = MD_SETTING_QUALITY_LOW,
        .frame_seconds = 1.0 / MD_TICK_RATE,
    };
    desc.app.plan.setup.mode = mode ? md_defs_find(defs, MD_KIND_MODE, mode) : 0;
    assert_true(md_display_present());
    play = md_play_open(&desc, &errors);
    md_errors_print(&errors, stderr);
    assert_non_null(play);
    app = md_play_app(play);
    SDL_AddEventWatch(count_releases, NULL);
    desktop_find_window();
    AWAIT(SDL_GetKeyboardFocus() != NULL);
}

void game_close(void)
{
    md_play_close(play);
    play = NULL;
    app = NULL;
    assert_int_equal(errors.errors, 0);
}

void game_run(int frames)
{
    for (int frame = 0; frame < frames && !app->quitting; frame++)
        assert_true(md_play_blind_frame(play) || app->quitting);
}

void expect_screen(const char *caption)
{
    game_run(SETTLING);
    assert_string_equal(app->top->screen->caption, caption);
    WAIT_UNTIL(title_has(caption));
}

const md_world *game_world(void)
{
    return md_match_world(app->match);
}

void game_draw(void)
{
    assert_true(md_play_frame(play));
}

/* X's code for the place, or its number for the mouse's button. */
static const char *code_of(md_key key)
{
    static const char *const codes[MD_KEY_COUNT] = {
        [MD_KEY_ESCAPE] = "Escape",  [MD_KEY_Q] = "24",           [MD_KEY_W] = "25",
        [MD_KEY_E] = "26",           [MD_KEY_R] = "27",           [MD_KEY_ENTER] = "36",
        [MD_KEY_A] = "38",           [MD_KEY_1] = "10",           [MD_KEY_T] = "28",
        [MD_KEY_G] = "42",           [MD_KEY_Z] = "52",           [MD_KEY_S] = "39",
        [MD_KEY_D] = "40",           [MD_KEY_F] = "41",           [MD_KEY_SPACE] = "65",
        [MD_KEY_RIGHT_CTRL] = "105", [MD_KEY_UP] = "111",         [MD_KEY_LEFT] = "113",
        [MD_KEY_RIGHT] = "114",      [MD_KEY_DOWN] = "116",       [MD_KEY_DELETE] = "119",
        [MD_KEY_MOUSE_LEFT] = "1",   [MD_KEY_MOUSE_MIDDLE] = "2", [MD_KEY_MOUSE_RIGHT] = "3",
        [MD_KEY_MOUSE_BACK] = "8",   [MD_KEY_END] = "115",        [MD_KEY_COMMA] = "59",
        [MD_KEY_EQUALS] = "21",
    };
    assert_non_null(codes[key]);
    return codes[key];
}

void hold_key(md_key key, bool down)
{
    const bool *held = &app->seats.devices.keyboard.held[key];
    if (*held == down)
        return;
    if (md_key_on_mouse(key))
        XDOTOOL(down ? "mousedown" : "mouseup", code_of(key));
    else
        XDOTOOL(down ? "keydown" : "keyup", "--delay", "0", code_of(key));
    AWAIT(*held == down || app->quitting);
}

void tap_key(md_key key)
{
    /* Down and up in one go, or on a busy machine the key would start to repeat. */
    uint32_t before = releases;
    XDOTOOL(md_key_on_mouse(key) ? "click" : "key", "--delay", "0", code_of(key));
    AWAIT(releases > before || app->quitting);
}

void point_at(md_vec pixel)
{
    md_vec size = app->canvas->pixels;
    int x = (int)md_clamp(pixel.x, 0, size.x - 1), y = (int)md_clamp(pixel.y, 0, size.y - 1);
    char across[16], down[16];
    snprintf(across, sizeof across, "%d", x);
    snprintf(down, sizeof down, "%d", y);
    XDOTOOL("mousemove", "--window", desktop_window(), across, down);
    AWAIT((int)(app->seats.pointer.x * size.x) == x && (int)(app->seats.pointer.y * size.y) == y);
}

void point_toward(md_vec place)
{
    /* This window shows the world at about half size. */
    md_vec size = app->canvas->pixels, miss = md_sub(place, md_view_player(game_world(), 0).aim);
    md_vec pointer = {app->seats.pointer.x * size.x, app->seats.pointer.y * size.y};
    if (md_length(miss) > 8)
        point_at(md_add(pointer, md_scale(miss, 0.5f)));
}

void hold_button(virtual_pad *pad, md_key button, bool down)
{
    if (button >= MD_PAD_LEFT_TRIGGER)
        pad_tilt(pad,
                 button == MD_PAD_LEFT_TRIGGER ? MD_PAD_AXIS_LEFT_TRIGGER
                                               : MD_PAD_AXIS_RIGHT_TRIGGER,
                 down);
    else
        pad_hold(pad, button, down);
    game_run(1);
}

void tap_button(virtual_pad *pad, md_key button)
{
    hold_button(pad, button, true);
    hold_button(pad, button, false);
}

void push_stick(virtual_pad *pad, md_pad_axis x, md_vec tilt)
{
    pad_tilt(pad, x, tilt.x);
    pad_tilt(pad, (md_pad_axis)(x + 1), tilt.y);
    game_run(1);
}

const md_placed_widget *widget_called(const char *label)
{
    for (uint32_t i = 0; i < app->ui.widget_count; i++)
        if (strcmp(app->ui.widgets[i].label, label) == 0)
            return &app->ui.widgets[i];
    return NULL;
}

static void click_on(const char *label)
{
    const md_placed_widget *widget = widget_called(label);
    for (int step = 0; !widget || widget->seen.height < widget->rect.height / 2; step++) {
        if (step == MOST_STEPS)
            fail_msg("the wheel never brings \"%s\" into view", label);
        point_at(md_scale(app->canvas->pixels, 0.5f));
        XDOTOOL("click", "--delay", "0", "5");
        game_run(SETTLING);
        widget = widget_called(label);
    }
    point_at(md_scale(md_rect_centre(widget->seen), app->canvas->scale));
    tap_key(MD_KEY_MOUSE_LEFT);
}

/* The way that a person would go from the focus: down, if they cannot see it yet. */
static md_nav way_to(const md_placed_widget *goal)
{
    if (!goal)
        return MD_NAV_DOWN;
    if (goal->shortcut)
        return goal->shortcut;
    md_rect from = goal->rect, to = goal->rect;
    for (uint32_t i = 0; i < app->ui.widget_count; i++)
        if (app->ui.widgets[i].id == app->top->memory.focus)
            from = app->ui.widgets[i].rect;
    if (goal->id == app->top->memory.focus)
        return MD_NAV_ACCEPT;
    if (to.y >= from.y + from.height || to.y + to.height <= from.y)
        return to.y > from.y ? MD_NAV_DOWN : MD_NAV_UP;
    return to.x > from.x ? MD_NAV_RIGHT : MD_NAV_LEFT;
}

void choose(means by, virtual_pad *pad, const char *label)
{
    game_run(SETTLING);
    if (by == BY_MOUSE) {
        click_on(label);
        return;
    }
    for (int step = 0; step < MOST_STEPS; step++) {
        const md_placed_widget *goal = widget_called(label);
        md_nav nav = way_to(goal);
        bool last = goal && (nav == MD_NAV_ACCEPT || goal->shortcut);
        if (by == BY_PAD)
            tap_button(pad, md_nav_key(nav, true, MD_FAMILY_XBOX));
        else
            tap_key(md_nav_key(nav, false, MD_FAMILY_XBOX));
        if (last)
            return;
        game_run(4);
    }
    fail_msg("on the screen \"%s\", \"%s\" cannot be reached", app->top->screen->caption, label);
}
