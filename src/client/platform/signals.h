/* SDL's events, into signals. Private to the platform: others go through the window. */
#ifndef MD_CLIENT_PLATFORM_SIGNALS_H
#define MD_CLIENT_PLATFORM_SIGNALS_H

#include "client/platform/pads.h"

/* Starts as {.window = window}, which it borrows. */
typedef struct {
    SDL_Window *window;
    md_pads pads;
    SDL_Rect frame; /* the window's place on the desktop, when the pointer was last put right */
    /* One event may bring several letters or notches, and a signal has one. */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    size_t text_read;
    int32_t notches;
    char dropped[4096]; /* a path */
} md_signals;

/* Takes the oldest that waits. False if there is none. */
bool md_signals_poll(md_signals *signals, md_signal *signal);

#endif
