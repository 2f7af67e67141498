/* A surface with a current OpenGL 3.3 core context: a real window, or one that needs no display.
 * Either way it is drawn to as framebuffer 0. Only one may be open at a time. */
#ifndef MD_CLIENT_PLATFORM_WINDOW_H
#define MD_CLIENT_PLATFORM_WINDOW_H

#include "client/platform/input.h"
#include "core/errors.h"

typedef struct md_window md_window;

typedef struct {
    uint32_t width, height;
} md_pixel_size;

typedef enum {
    MD_DISPLAY_WINDOW,
    MD_DISPLAY_BORDERLESS, /* covers the screen as it is, whatever the size */
    MD_DISPLAY_EXCLUSIVE   /* sets the screen to the size, or to the nearest that it has */
} md_display_mode;

typedef struct {
    md_display_mode mode;
    md_pixel_size size; /* in the desktop's points; zero picks one that suits the desktop */
    bool vsync;
} md_display;

#define MD_MAX_DISPLAY_SIZES 32

typedef struct {
    md_pixel_size items[MD_MAX_DISPLAY_SIZES];
    uint32_t count;
} md_display_sizes;

typedef struct {
    /* Zero picks a window that suits the desktop. An offscreen one must be given its size. */
    md_pixel_size size;
    bool offscreen;
    md_display_mode mode;
    bool unsynced; /* with no vertical sync */
} md_window_desc;

/* Whether there is a screen to put a window on. Ask while no window is open. If there is, it
 * stays connected until the next window closes. */
bool md_display_present(void);
/* Loads the graphics driver for a display that is present, which opening a window would otherwise
 * do. If it cannot, md_window_open() says so. */
void md_display_load_driver(void);

/* Null, with the reason and its fix added to `errors`, on failure. */
md_window *md_window_open(const md_window_desc *desc, md_errors *errors);
/* Accepts null. Close the speaker first. */
void md_window_close(md_window *window);

/* Of the framebuffer, which on a dense screen has more pixels than the window has points. */
md_pixel_size md_window_size(const md_window *window);
/* Whether OpenGL is being imitated on the processor. */
bool md_window_is_software(const md_window *window);
/* The time between two of the screen's pictures. */
double md_window_refresh_seconds(const md_window *window);
/* Waits until all that has been asked of OpenGL is done. */
void md_window_finish_drawing(md_window *window);
/* Shows what has been drawn, at the screen's next refresh where the driver can wait for that. */
void md_window_present(md_window *window);
/* What has been drawn, as RGB rows from the top down. The caller frees it. Null if out of memory.
 */
uint8_t *md_window_read_pixels(const md_window *window);

/* How the window is now. Its size follows the user's dragging, and is kept while it covers the
 * screen. */
md_display md_window_display(const md_window *window);
/* Acts on what differs from the last call, so it may be called at any time and undoes no dragging.
 * Where the desktop refuses a mode, the window gets the next best. */
void md_window_set_display(md_window *window, md_display display);
/* Those worth offering in that mode on the window's screen, smallest first. Never empty. */
md_display_sizes md_window_sizes(const md_window *window, md_display_mode mode);

/* Takes the oldest waiting signal. False if there is none. */
bool md_window_poll(md_window *window, md_signal *signal);
/* Answers the desktop during long work, and leaves the signals waiting. */
void md_window_keep_alive(md_window *window);
void md_window_set_title(md_window *window, const char *title);
/* The clipboard's text, which may be empty. The caller frees it. */
char *md_window_paste(md_window *window);
void md_window_copy(md_window *window, const char *text);
/* A captured pointer is hidden and cannot leave the window. */
void md_window_capture_pointer(md_window *window, bool captured);
/* MD_SIGNAL_TEXT comes only while this is on. Leave it off in a fight, where an input method would
 * swallow the keys. */
void md_window_take_text(md_window *window, bool taken);
/* Call in every frame. It dies away by itself if the calls stop. */
void md_window_rumble(md_window *window, uint32_t pad, md_rumble rumble);

#endif
