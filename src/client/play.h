/* The app in a window, with its picture and its sound. */
#ifndef MD_CLIENT_PLAY_H
#define MD_CLIENT_PLAY_H

#include "client/app/app.h"

typedef struct md_play md_play;

typedef struct {
    md_app_desc app;
    /* Unless zero, these hold in place of the settings, until the player changes those. */
    md_pixel_size size;
    uint32_t quality; /* MD_SETTING_QUALITY_ */
    bool offscreen;   /* and silent. It needs a size */
    /* If not 0, every frame counts as this many seconds, whatever the clock says. */
    double frame_seconds;
} md_play_desc;

/* Null, with an entry added to `errors`, on failure. Borrows `errors` until it is closed. */
md_play *md_play_open(const md_play_desc *desc, md_errors *errors);
/* Accepts null. */
void md_play_close(md_play *play);

/* Takes the window's signals, runs the ticks that are due, and draws. False once the player has
 * quit, or after a failure that has added to the errors. */
bool md_play_frame(md_play *play);
/* The same, but for the drawing: for those who drive the app and do not look at every frame. */
bool md_play_blind_frame(md_play *play);

md_app *md_play_app(md_play *play);
md_window *md_play_window(md_play *play);

#endif
