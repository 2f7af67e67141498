/* An X server of the test's own, with a real keyboard and mouse. It needs a scratch folder. */
#ifndef MD_TESTS_WINDOW_DESKTOP_H
#define MD_TESTS_WINDOW_DESKTOP_H

#include "client/process.h"

#define XDOTOOL(...) assert_int_equal(process_run("xdotool", WORDS("xdotool", __VA_ARGS__)), 0)

/* Its screen is 1024x768. This process and those that it starts use it from now on, and see none
 * of the machine's own pads. */
void desktop_start(void);
/* Gives the game a home in the scratch folder that is new but for its cache, which all tests share
 * so that sprites and sounds are made once. */
void desktop_make_home(void);
/* Without one, windows have no frames and cannot cover the screen. */
void desktop_start_manager(void);
/* To that place on the screen. */
void desktop_move_mouse(int x, int y);
/* Such as "fr", which is AZERTY. */
void desktop_set_layout(const char *layout);
/* Waits for the game's window, and gives it the focus. */
void desktop_find_window(void);
/* Its id, for xdotool. */
const char *desktop_window(void);
bool title_has(const char *part);

#endif
