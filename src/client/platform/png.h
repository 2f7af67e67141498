/* Saves what has been drawn. */
#ifndef MD_CLIENT_PLATFORM_PNG_H
#define MD_CLIENT_PLATFORM_PNG_H

#include "client/platform/window.h"

/* False, with an entry added to `errors`, on failure. */
bool md_png_save(const md_window *window, const char *path, md_errors *errors);

#endif
