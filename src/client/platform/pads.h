/* The pads that are plugged in. Private to the platform: others go through the window. */
#ifndef MD_CLIENT_PLATFORM_PADS_H
#define MD_CLIENT_PLATFORM_PADS_H

#include "client/platform/input.h"

#include <SDL.h>

/* Starts as {0}. SDL_Quit() closes them. */
typedef struct {
    SDL_GameController *open[MD_MAX_PADS];
} md_pads;

/* If pads cannot be had, the game simply sees none. */
void md_pads_start(void);
/* False if the event is not about a pad that is in use. */
bool md_pads_translate(md_pads *pads, const SDL_Event *event, md_signal *signal);
void md_pads_rumble(md_pads *pads, uint32_t pad, md_rumble rumble);

#endif
