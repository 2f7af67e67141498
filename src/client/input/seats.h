/* Which device drives which local player, and what each signal means. It knows no window.
 *
 * A frame is: md_seats_signal() for each signal; md_seats_repeat() once; and for each tick
 * md_seats_input() for each player, the step, and md_seats_feel(). Then hand md_seats_rumble() of
 * each pad to the window.
 *
 * One player alone is driven by whichever device was touched last. In a party each has their own.
 */
#ifndef MD_CLIENT_INPUT_SEATS_H
#define MD_CLIENT_INPUT_SEATS_H

#include "client/input/aim.h"
#include "client/input/devices.h"
#include "client/input/navigation.h"
#include "client/input/rumble.h"

#define MD_NOBODY MD_MAX_PLAYERS
#define MD_MAX_WAITING_ORDERS 1024

typedef struct {
    md_dead_zones dead_zones;
    float aim_assist; /* 0 to 1 */
    float rumble;     /* 0 to 1 */
    bool toggle_fire;
    bool swap_needs_key;
} md_input_options;

/* What the keys are being used for. */
typedef enum {
    MD_CONTEXT_MENU,
    MD_CONTEXT_FIGHT,
    MD_CONTEXT_TYPING,  /* a fight, in which keys are letters; see md_window_take_text() */
    MD_CONTEXT_NAME,    /* a menu with a text field: letters and Space are no menu actions */
    MD_CONTEXT_CAPTURE, /* any press is only reported, for a screen that rebinds or seats */
} md_input_context;

typedef enum {
    MD_INTENT_NONE,
    MD_INTENT_PRESS,     /* outside a fight: `key`, with `nav` if it means something in menus */
    MD_INTENT_PAUSE,     /* in a fight: its key. Anywhere: lost focus, or a player's pad is gone */
    MD_INTENT_PERKS,     /* in a fight: `player` asks for their cards */
    MD_INTENT_FULLSCREEN /* F11 or Alt+Enter, anywhere */
} md_intent_kind;

typedef struct {
    md_intent_kind kind;
    md_key key;
    md_nav nav;
    bool repeated;
    md_control control; /* what the key does in a fight, or MD_CONTROL_COUNT */
    md_device device;
    uint32_t player; /* whose device that is, or MD_NOBODY */
} md_intent;

/* A command that waits for a tick. */
typedef struct {
    md_control control; /* MD_CONTROL_COUNT for a letter */
    uint32_t letter;
} md_order;

typedef struct {
    bool taken;
    md_device device;
    md_device mover;   /* the same in a party. Alone, one may walk by stick and aim by mouse */
    bool unplugged;    /* their pad has gone, and they wait for it */
    uint64_t identity; /* of their pad */
    md_pad_family family;
    bool firing; /* by toggle */
    md_aim aim;
    md_rumble rumble;
    /* An input carries one command, so they wait their turn in this ring. */
    md_order orders[MD_MAX_WAITING_ORDERS];
    uint32_t first_order, order_count;
} md_seat;

typedef struct {
    /* The caller may change these two at any time. */
    md_bindings bindings;
    md_input_options options;

    md_input_context context;
    md_devices devices;
    md_vec pointer;   /* as in md_signal */
    md_vec resting;   /* where the pointer was when another device took over */
    md_device latest; /* touched last, by anyone */
    bool party;
    uint32_t lone; /* the number of one who is alone at this screen: 0, unless they are a guest */
    md_seat seats[MD_MAX_PLAYERS];
    md_intent repeating; /* a pad's held direction */
    float repeat_in;     /* seconds */
} md_seats;

/* One player, in a menu, with the default bindings and options. */
void md_seats_init(md_seats *seats);
/* Call whenever it may have changed. What was pressed for a menu does not reach the fight: a held
 * direction moves at once, but fire needs a fresh press. */
void md_seats_set_context(md_seats *seats, md_input_context context);
/* Call at the start of each run. */
void md_seats_begin_run(md_seats *seats);

/* Give it every signal, in every context. */
md_intent md_seats_signal(md_seats *seats, const md_signal *signal);
/* The repeat of a direction that is held on a pad, when one is due. `elapsed` is in seconds. */
md_intent md_seats_repeat(md_seats *seats, float elapsed);
/* Lets go of every key, as lost focus does: for waking from sleep. */
void md_seats_release(md_seats *seats);

/* Call once for each player in each tick. `pointer` is the place in the world that is under the
 * mouse. If `urgent` is not MD_COMMAND_NONE it is sent, and the player's own commands wait. */
md_input md_seats_input(md_seats *seats, uint32_t player, const md_world *world, md_vec pointer,
                        md_command urgent, int32_t argument);
/* If so, draw their crosshair at the pointer; otherwise at md_seats_aim() from their body. */
bool md_seats_aims_by_mouse(const md_seats *seats, uint32_t player);
md_vec md_seats_aim(const md_seats *seats, uint32_t player);

/* Call after each tick that people play. It also ends that tick's presses. */
void md_seats_feel(md_seats *seats, const md_world *world, md_events events);
/* None outside a fight. */
md_rumble md_seats_rumble(const md_seats *seats, uint32_t pad);

/* Starts a party, with every seat empty. */
void md_seats_open_party(md_seats *seats);
/* Goes back to one player. */
void md_seats_close_party(md_seats *seats);
/* Makes that one the player of another number. */
void md_seats_move_lone(md_seats *seats, uint32_t player);
/* Gives the device the first empty seat, unless it has one. Returns its player, or MD_NOBODY if the
 * party is full. */
uint32_t md_seats_join(md_seats *seats, md_device device);
/* Gives a player of a party that device. If it is a pad that is not there, they wait for one. */
void md_seats_assign(md_seats *seats, uint32_t player, md_device device);
/* The others keep their numbers, as they must during a run. There, from the next tick on,
 * md_seats_input() brings the world in line: it sends MD_COMMAND_LEAVE or MD_COMMAND_JOIN. */
void md_seats_leave(md_seats *seats, uint32_t player);
/* Moves players down into empty seats, for a new run. Returns how many there are. */
uint32_t md_seats_close_ranks(md_seats *seats);
uint32_t md_seats_count(const md_seats *seats);
/* MD_NOBODY if it has no seat. */
uint32_t md_seats_player_of(const md_seats *seats, md_device device);
/* The first player who waits for their pad, or MD_NOBODY. The same pad plugged in again returns to
 * them, and so does any free pad on which a button is pressed. */
uint32_t md_seats_unplugged(const md_seats *seats);
/* The pad that was touched last, or else the first that is plugged in. Null if none is. */
const md_device_state *md_pad_in_use(const md_seats *seats);

#endif
