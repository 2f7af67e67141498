/* Saves what has been drawn. */
#ifndef MD_CLIENT_PLATFORM_PNG_H
#define MD_CLIENT_PLATFORM_PNG_H

#include "client/platform/window.h"

/* `pixels` are RGB rows from the top down. False, with an entry added to `errors`, on failure. */
bool md_png_save(const uint8_t *pixels, md_pixel_size size, const char *path, md_errors *errors);

#endif
