/* SDL's events, into signals. Private to the platform: others go through the window. */
#ifndef MD_CLIENT_PLATFORM_SIGNALS_H
#define MD_CLIENT_PLATFORM_SIGNALS_H

#include "client/platform/pads.h"

typedef struct {
    SDL_Window *window;
    md_pads pads;
    /* In the desktop's points, as of the last event read. The desktop says nothing of a mouse at
     * rest when the window changes under it, so its place in the window is worked out from these.
     */
    SDL_Point corner, mouse;
    bool mouse_seen;
    /* One event may bring several letters or notches, and a signal has one. */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    size_t text_read;
    int32_t notches;
} md_signals;

/* Borrows the window. */
md_signals md_signals_of(SDL_Window *window);
/* Takes the oldest that waits. False if there is none. */
bool md_signals_poll(md_signals *signals, md_signal *signal);

#endif
