/* Which screen is showing, whether the world is stepped, and with what input. This is all that the
 * game does about keys, clicks and time; it knows no window and draws nothing.
 *
 * A frame is: md_flow_signal() for each signal, md_flow_begin_frame(), and then, for as long as
 * md_flow_take_tick() allows, a step with md_flow_input() followed by md_flow_observe(). */
#ifndef MD_CLIENT_SCREENS_FLOW_H
#define MD_CLIENT_SCREENS_FLOW_H

#include "client/screens/controls.h"
#include "client/screens/menu.h"
#include "client/screens/pace.h"
#include "sim/view.h"

/* What only the caller can do. */
typedef enum {
    MD_REQUEST_NONE,
    MD_REQUEST_RESTART,
    MD_REQUEST_QUIT,
    MD_REQUEST_FULLSCREEN
} md_request;

typedef struct {
    md_screen screen;
    float shown;       /* seconds since the screen opened */
    uint32_t selected; /* in its menu */
    md_vec pointer;    /* as in md_signal */
    md_controls controls;
    md_pace pace;
    uint32_t cards;     /* on offer; 0 if there is no perk to pick */
    uint32_t pick;      /* the card, from 1, that the next input takes; else 0 */
    bool picked;        /* by the last input */
    bool ended;         /* the run is over, though the world may still be stepped */
    uint32_t aftermath; /* ticks since then */
} md_flow;

md_flow md_flow_new(void);
/* For a new run. Keeps the pointer and the keys that are held. */
void md_flow_restart(md_flow *flow);

/* `size` is the canvas's. */
md_request md_flow_signal(md_flow *flow, md_signal signal, md_vec size);
/* The pointer, on a canvas or a framebuffer of that size. */
md_vec md_flow_pointer(const md_flow *flow, md_vec size);

/* Their arguments are those of the same calls in pace.h. */
void md_flow_begin_frame(md_flow *flow, double elapsed, double drawing);
bool md_flow_take_tick(md_flow *flow, double spent);
/* `aim` is the place in the world that is under the pointer. */
md_input md_flow_input(md_flow *flow, const md_player_view *player, md_vec aim);
/* Call at the start of a run too. */
void md_flow_observe(md_flow *flow, md_outcome outcome, const md_player_view *player);

#endif
