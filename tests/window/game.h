/* The whole game in this process, in a real window on the test's own desktop, and a person at it.
 * Whatever they do goes through X or SDL. The game's time passes only with its frames, so a busy
 * machine changes nothing but how long the test takes. */
#ifndef MD_TESTS_WINDOW_GAME_H
#define MD_TESTS_WINDOW_GAME_H

#include "client/play.h"
#include "window/desktop.h"
#include "window/virtual_pad.h"

#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, game_set_up, game_tear_down)

/* All that a person works the menus with. */
typedef enum {
    BY_KEYS,
    BY_MOUSE,
    BY_PAD
} means;

/* Of the game that is open. */
extern md_app *app;

int game_set_up(void **state);
int game_tear_down(void **state);
/* With the base game, less its sounds. A `mode` of the drills starts at once, and null
 * starts with the title. */
void game_open(const char *mode);
void game_close(void);
void game_run(int frames);
/* One frame that is drawn too, as the others are not. */
void game_draw(void);
/* Runs frames until the condition holds, which must be within so many of the game's seconds. */
#define PLAY_UNTIL(seconds, condition)                        \
    for (int frame_ = 0; !(condition); frame_++, game_run(1)) \
        if (frame_ > (seconds)*MD_TICK_RATE)                  \
    fail_msg("on the screen \"%s\", never %s", app->top->screen->caption, #condition)
/* Checks the window's title, and waits until the screen is ready for a press. */
void expect_screen(const char *caption);
const md_world *game_world(void);

/* These return once the game has seen it. A key may be the mouse's, and is otherwise a place. */
void hold_key(md_key key, bool down);
void tap_key(md_key key);
void point_at(md_vec pixel);
/* Moves the mouse by as much as the first player's aim is off that place in the world. */
void point_toward(md_vec place);
/* The same for a button or a trigger. */
void hold_button(virtual_pad *pad, md_key button, bool down);
void tap_button(virtual_pad *pad, md_key button);
void push_stick(virtual_pad *pad, md_pad_axis x, md_vec tilt);

/* Finds the widget of that label on the open screen, and works it. `pad` may be null if unused. */
void choose(means by, virtual_pad *pad, const char *label);
/* Null if the open screen has none. Valid until the next frame. */
const md_placed_widget *widget_called(const char *label);

#endif
