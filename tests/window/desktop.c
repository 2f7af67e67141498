#include "window/desktop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char window[32];

void desktop_start(void)
{
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XMODIFIERS");
    /* Were it unset, SDL's D-Bus would fork to start a bus. The address sanitizer's allocator can
     * hang in such a child, if the thread that loads the mods held its lock. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    process_start("xvfb", WORDS("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24",
                                "-nolisten", "tcp", "-noreset"));
    WAIT_UNTIL(strchr(scratch_text("xvfb.out"), '\n'));
    char display[32];
    snprintf(display, sizeof display, ":%ld", strtol(scratch_text("xvfb.out"), NULL, 10));
    setenv("DISPLAY", display, 1);
}

void desktop_make_home(void)
{
    mkdir(MD_SHARED_HOME, S_IRWXU);
    mkdir(MD_SHARED_HOME "/cache", S_IRWXU);
    assert_int_equal(mkdir(scratch_path("home").text, S_IRWXU), 0);
    assert_int_equal(symlink(MD_SHARED_HOME "/cache", scratch_path("home/cache").text), 0);
    setenv("MADDER_HOME", scratch_path("home").text, 1);
}

void desktop_start_manager(void)
{
    process_start("evilwm", WORDS("evilwm", "-fn", "fixed"));
    WAIT_UNTIL(process_run("xdotool", WORDS("xdotool", "get_desktop")) == 0);
}

void desktop_move_mouse(int x, int y)
{
    /* A jump is not reported as the mouse's own motion, so the last step is a true one. */
    char across[16], down[16];
    snprintf(across, sizeof across, "%d", x - 1);
    snprintf(down, sizeof down, "%d", y);
    XDOTOOL("mousemove", across, down, "mousemove_relative", "1", "0");
}

void desktop_set_layout(const char *layout)
{
    /* The keyboard that xdotool types on takes over at its first key, with a layout of its own. */
    XDOTOOL("key", "Shift_L");
    assert_int_equal(process_run("setxkbmap", WORDS("setxkbmap", layout)), 0);
}

static bool find_window(void)
{
    if (process_run("xdotool", WORDS("xdotool", "search", "--onlyvisible", "--name", "^Madder")) !=
        0)
        return false;
    snprintf(window, sizeof window, "%ld", strtol(scratch_text("xdotool.out"), NULL, 10));
    return true;
}

void desktop_find_window(void)
{
    WAIT_UNTIL(find_window());
    XDOTOOL("windowfocus", "--sync", window);
}

const char *desktop_window(void)
{
    return window;
}

bool title_has(const char *part)
{
    XDOTOOL("getwindowname", window);
    return strstr(scratch_text("xdotool.out"), part) != NULL;
}
