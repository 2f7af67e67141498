/* Keys and mouse, into a player's input for one tick. */
#ifndef MD_CLIENT_SCREENS_CONTROLS_H
#define MD_CLIENT_SCREENS_CONTROLS_H

#include "client/platform/input.h"
#include "sim/types.h"

/* Starts as {0}. */
typedef struct {
    bool held[MD_KEY_COUNT];
    bool tapped[MD_KEY_COUNT]; /* pressed since the last tick, so that no press is too short */
} md_controls;

void md_controls_press(md_controls *controls, md_key key);
void md_controls_release(md_controls *controls, md_key key);
/* Drops the presses that no tick has seen, and keeps what is still held. */
void md_controls_forget_taps(md_controls *controls);
/* Call once for each tick. `aim` is a place in the world. */
md_input md_controls_take(md_controls *controls, md_vec aim);

#endif
