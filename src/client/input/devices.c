#include "client/input/devices.h"

#include <string.h>

/* Each pair is apart, so that a finger which hovers at the edge does not stutter. */
#define TRIGGER_DOWN 0.3f
#define TRIGGER_UP 0.2f
#define STICK_DOWN 0.55f
#define STICK_UP 0.35f
/* How far a stick must favour a new direction over the one that it is held in. */
#define STICK_LOYALTY 1.5f

#define STICK_KEYS 4

md_vec md_stick_tilt(md_vec raw, md_dead_zones zones)
{
    float live = md_max(zones.outer - zones.inner, 0.01f);
    return md_scale(md_unit(raw, (md_vec){0}),
                    md_clamp((md_length(raw) - zones.inner) / live, 0, 1));
}

static bool is_stick(md_key key)
{
    return key >= MD_PAD_LEFT_STICK_UP;
}

static md_vec stick_of(const md_device_state *state, md_key key)
{
    md_pad_axis x = key >= MD_PAD_RIGHT_STICK_UP ? MD_PAD_AXIS_RIGHT_X : MD_PAD_AXIS_LEFT_X;
    return (md_vec){state->axes[x], state->axes[x + 1]};
}

static float tilt_toward(md_vec stick, md_key key)
{
    static const md_vec ways[STICK_KEYS] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    return md_dot(stick, ways[(key - MD_PAD_LEFT_STICK_UP) % STICK_KEYS]);
}

static md_key pull_trigger(md_device_state *pad, md_key key, float tilt)
{
    if (tilt < TRIGGER_UP)
        pad->held[key] = false;
    return tilt > TRIGGER_DOWN && !pad->held[key] ? key : MD_KEY_NONE;
}

/* A stick holds one direction at a time, so that a diagonal takes one step in a menu. */
static md_key push_stick(md_device_state *pad, md_key first)
{
    md_vec stick = stick_of(pad, first);
    md_key best = first;
    for (md_key key = first; key < first + STICK_KEYS; key++)
        if (tilt_toward(stick, key) > tilt_toward(stick, best))
            best = key;
    for (md_key key = first; key < first + STICK_KEYS; key++) {
        float tilt = tilt_toward(stick, key);
        if (pad->held[key] && tilt > STICK_UP && tilt * STICK_LOYALTY > tilt_toward(stick, best))
            return MD_KEY_NONE;
        pad->held[key] = false;
    }
    return tilt_toward(stick, best) > STICK_DOWN ? best : MD_KEY_NONE;
}

static md_key move_axis(md_device_state *pad, md_pad_axis axis, float tilt)
{
    pad->axes[axis] = tilt;
    if (axis >= MD_PAD_AXIS_LEFT_TRIGGER)
        return pull_trigger(
            pad, axis == MD_PAD_AXIS_LEFT_TRIGGER ? MD_PAD_LEFT_TRIGGER : MD_PAD_RIGHT_TRIGGER,
            tilt);
    return push_stick(pad,
                      axis >= MD_PAD_AXIS_RIGHT_X ? MD_PAD_RIGHT_STICK_UP : MD_PAD_LEFT_STICK_UP);
}

static md_key press(md_device_state *state, md_key key, bool in_fight)
{
    if (!key)
        return key;
    state->held[key] = key != MD_KEY_WHEEL_UP && key != MD_KEY_WHEEL_DOWN;
    state->tapped[key] = state->in_fight[key] = in_fight;
    return key;
}

md_key md_devices_signal(md_devices *devices, const md_signal *signal, bool in_fight)
{
    md_device_state *pad = &devices->pads[signal->pad];
    md_device_state *state = md_key_on_pad(signal->key) ? pad : &devices->keyboard;
    switch (signal->kind) {
    case MD_SIGNAL_PRESS:
        return press(state, signal->key, in_fight);
    case MD_SIGNAL_AXIS:
        return press(pad, move_axis(pad, signal->axis, signal->tilt), in_fight);
    case MD_SIGNAL_RELEASE:
        state->held[signal->key] = false;
        break;
    case MD_SIGNAL_PAD_ADDED:
        *pad = (md_device_state){
            .plugged = true, .family = signal->family, .identity = signal->identity};
        break;
    case MD_SIGNAL_PAD_REMOVED:
        *pad = (md_device_state){0};
        break;
    default:
        break;
    }
    return MD_KEY_NONE;
}

void md_devices_forget_taps(md_devices *devices)
{
    memset(devices->keyboard.tapped, 0, sizeof devices->keyboard.tapped);
    for (uint32_t pad = 0; pad < MD_MAX_PADS; pad++)
        memset(devices->pads[pad].tapped, 0, sizeof devices->pads[pad].tapped);
}

/* Axes are left as they are: a pad goes on reporting a stick that returns to its centre, and what
 * it holds must not count as a fresh press at its next tremor. */
void md_devices_release(md_devices *devices)
{
    md_devices_forget_taps(devices);
    memset(devices->keyboard.held, 0, sizeof devices->keyboard.held);
    for (uint32_t pad = 0; pad < MD_MAX_PADS; pad++) {
        memset(devices->pads[pad].held, 0, MD_PAD_LEFT_TRIGGER * sizeof(bool));
        memset(devices->pads[pad].in_fight, 0, sizeof devices->pads[pad].in_fight);
    }
}

const md_device_state *md_state_of_device(const md_devices *devices, md_device device)
{
    return device >= MD_DEVICE_PAD ? &devices->pads[device - MD_DEVICE_PAD] : &devices->keyboard;
}

float md_key_strength(const md_device_state *state, md_key key, md_dead_zones zones)
{
    if (is_stick(key))
        return md_max(tilt_toward(md_stick_tilt(stick_of(state, key), zones), key), 0);
    return state->held[key] || state->tapped[key] ? 1.0f : 0.0f;
}
