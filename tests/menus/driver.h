/* Drives the real app a frame at a time, with no window and no OpenGL. */
#ifndef MD_TESTS_MENUS_DRIVER_H
#define MD_TESTS_MENUS_DRIVER_H

#include "client/process.h"
#include "client/screens/screens.h"
#include "support/expect.h"

#define APP_TEST(test) cmocka_unit_test_setup_teardown(test, driver_set_up, driver_tear_down)

extern md_app *app;
extern md_canvas canvas; /* holds the last frame */
extern md_vec pixels;    /* the window's size, which a test may change */

/* These give the test a scratch folder for its home, and take it away. */
int driver_set_up(void **state);
int driver_tear_down(void **state);

/* Loads the base mod and then `lua`, which may be null. */
md_app_desc driver_desc(const char *lua);
void driver_start(md_app_desc desc);
/* Straight into a run of that mode. */
void driver_play(const char *lua, const char *mode);
void driver_quit(void);

/* One frame of that length, and then as many usual ones as fill `seconds`. Both return the ticks
 * that ran. */
uint32_t frame(double seconds);
uint32_t pass(double seconds);
/* Draws as if that much time had gone by, but runs no tick. */
void redraw(float seconds);

void signal_of(md_signal_kind kind);
/* A pad's key goes to the first pad, which is plugged in when it is needed. */
void hold(md_key key, bool down);
void tap(md_key key);
void tap_on(uint32_t pad, md_key key);
void type(const char *text);
/* In points. */
void point_at(md_vec point);

/* Of the last frame. Fails the test if there is none. */
md_placed_widget widget_labelled(const char *label);
bool has_widget(const char *label);
/* Gives the screen time to open, and clicks the middle of a widget. */
void click(const char *label);
#define expect_screen(want) assert_string_equal(app->top->screen->name, want)

#endif
