/* A window's place on the screen. Private to the platform: others go through the window. */
#ifndef MD_CLIENT_PLATFORM_DISPLAY_H
#define MD_CLIENT_PLATFORM_DISPLAY_H

#include "client/platform/window.h"

#include <SDL.h>

/* `size`, cut down to what that screen has. Zero gives one that leaves some of the desktop showing,
 * and no more than 1280x720 if `modest`. */
md_pixel_size md_display_fit(int screen, md_pixel_size size, bool modest);
md_display_sizes md_display_list(int screen, md_display_mode mode);
/* Returns the mode that the window has afterwards, which is a lesser one if the desktop refuses. */
md_display_mode md_display_arrange(SDL_Window *window, md_display_mode mode, md_pixel_size size);

#endif
