/* What is plugged in, and what is held down on it. */
#ifndef MD_CLIENT_INPUT_DEVICES_H
#define MD_CLIENT_INPUT_DEVICES_H

#include "client/input/bindings.h"

/* What one player holds in their hands. */
typedef enum {
    MD_DEVICE_KEYS,        /* the keyboard and the mouse */
    MD_DEVICE_SECOND_KEYS, /* a second player's part of the keyboard */
    MD_DEVICE_PAD,         /* the other pads follow, by their numbers in signals */
    MD_DEVICE_COUNT = MD_DEVICE_PAD + MD_MAX_PADS
} md_device;

static inline md_keyset md_keyset_of(md_device device)
{
    return device >= MD_DEVICE_PAD ? MD_KEYSET_PAD : (md_keyset)device;
}

/* Shares of a stick's reach. Within `inner` it is at rest, and beyond `outer` at full tilt. */
typedef struct {
    float inner, outer;
} md_dead_zones;

/* Keeps the direction, and stretches the length so that it runs from 0 to 1 between the zones. */
md_vec md_stick_tilt(md_vec raw, md_dead_zones zones);

/* The keyboard with the mouse, or one pad. */
typedef struct {
    bool held[MD_KEY_COUNT];
    bool tapped[MD_KEY_COUNT];   /* pressed since the last tick, so that no press is too short */
    bool in_fight[MD_KEY_COUNT]; /* where its last press was made */
    float axes[MD_PAD_AXIS_COUNT];
    bool plugged;
    md_pad_family family;
    uint64_t identity;
} md_device_state;

/* Starts as {0}. */
typedef struct {
    md_device_state keyboard, pads[MD_MAX_PADS];
} md_devices;

/* Takes note of a signal, and returns the key that has gone down by it, if one has. That may be a
 * trigger, or a stick that is now well over to one side. */
md_key md_devices_signal(md_devices *devices, const md_signal *signal, bool in_fight);
/* Lets go of every key. */
void md_devices_release(md_devices *devices);
void md_devices_forget_taps(md_devices *devices);
const md_device_state *md_state_of_device(const md_devices *devices, md_device device);
/* From 0 to 1: only a stick gives what lies between. */
float md_key_strength(const md_device_state *state, md_key key, md_dead_zones zones);

#endif
