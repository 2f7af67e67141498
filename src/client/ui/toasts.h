/* Short messages that come over any screen, one after another, and go by themselves. */
#ifndef MD_CLIENT_UI_TOASTS_H
#define MD_CLIENT_UI_TOASTS_H

#include "client/ui/theme.h"
#include "core/errors.h"

#define MD_MAX_TOASTS 6

/* Starts as {0}. */
typedef struct {
    char texts[MD_MAX_TOASTS][320]; /* the first is showing */
    uint32_t count;
    float shown; /* seconds */
} md_toasts;

/* Does nothing if the same words are waiting, or if too many are. */
void md_toast(md_toasts *toasts, const char *format, ...) MD_PRINTF(2, 3);
/* One for each entry from `first` on, which starts with the name of its file. */
void md_toast_problems(md_toasts *toasts, const md_errors *problems, uint32_t first);
/* `elapsed` is in seconds. */
void md_toasts_draw(md_toasts *toasts, md_canvas *canvas, float elapsed);

#endif
