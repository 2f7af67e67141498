/* Keys and mouse, into a player's input for one tick. */
#ifndef MD_CLIENT_SCREENS_CONTROLS_H
#define MD_CLIENT_SCREENS_CONTROLS_H

#include "client/platform/input.h"
#include "sim/view.h"

#define MD_MAX_ORDERS 32

/* Starts as {0}. */
typedef struct {
    bool held[MD_KEY_COUNT];
    bool tapped[MD_KEY_COUNT]; /* pressed since the last tick, so that no press is too short */
    /* An input carries one command, so presses wait their turn here, oldest first. */
    md_key orders[MD_MAX_ORDERS];
    uint32_t order_count;
} md_controls;

void md_controls_press(md_controls *controls, md_key key);
void md_controls_release(md_controls *controls, md_key key);
/* Drops the presses that no tick has seen, and keeps what is still held. */
void md_controls_forget_taps(md_controls *controls);
/* Queues the press, in case it stands for a command. */
void md_controls_order(md_controls *controls, md_key key);

/* Call once for each tick. `aim` is a place in the world. The input has no command. */
md_input md_controls_take(md_controls *controls, md_vec aim);
/* Gives `input` the oldest command that waits, if any does. */
void md_controls_take_order(md_controls *controls, const md_player_view *player, md_input *input);

#endif
