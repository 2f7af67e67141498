/* A pad that SDL takes for a real one, in this process. A window must be open. */
#ifndef MD_TESTS_WINDOW_VIRTUAL_PAD_H
#define MD_TESTS_WINDOW_VIRTUAL_PAD_H

#include "client/platform/input.h"

#include <SDL.h>

/* Must not move while it is plugged in. */
typedef struct {
    SDL_Joystick *joystick;
    md_rumble rumble; /* as last asked for */
    float strongest;  /* that either motor has been asked for */
} virtual_pad;

/* Pads of one name are twins. */
void pad_plug(virtual_pad *pad, const char *name, md_pad_family family);
void pad_unplug(virtual_pad *pad);
/* SDL reads these when it is next polled, and sees only the last state. */
void pad_hold(virtual_pad *pad, md_key button, bool down);
void pad_tilt(virtual_pad *pad, md_pad_axis axis, float tilt);

#endif
