/* What each signal means. */
#include "client/input/seats_private.h"

#define FIRST_REPEAT 0.38f /* seconds */
#define NEXT_REPEAT 0.085f
/* A mouse that moves less than this share of the window has only been jogged. */
#define JOG 0.03f

static const md_intent nothing = {.control = MD_CONTROL_COUNT, .player = MD_NOBODY};

static md_intent meaning(md_intent intent, md_intent_kind kind)
{
    intent.kind = kind;
    return intent;
}

void md_seats_set_context(md_seats *seats, md_input_context context)
{
    if (context == seats->context)
        return;
    seats->context = context;
    seats->repeating = nothing;
    md_devices_forget_taps(&seats->devices);
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        seats->seats[player].rumble = (md_rumble){0};
}

void md_seats_release(md_seats *seats)
{
    md_devices_release(&seats->devices);
    seats->repeating = nothing;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        seats->seats[player].firing = false;
}

static bool either_held(const md_seats *seats, md_key left)
{
    const bool *held = seats->devices.keyboard.held;
    return held[left] || held[left + (MD_KEY_RIGHT_CTRL - MD_KEY_LEFT_CTRL)];
}

static md_intent describe(const md_seats *seats, md_key key, uint32_t pad)
{
    md_device device = md_seats_device_of(seats, key, pad);
    return (md_intent){
        .key = key,
        .control = md_control_of(md_seats_keys(seats, device), key),
        .device = device,
        .player = md_seats_player_of(seats, device),
    };
}

/* Someone who plays alone follows their hands. In a fight, walking with one device does not take
 * the aim away from another. */
static void touch(md_seats *seats, md_device device, md_control control)
{
    seats->latest = device;
    seats->resting = seats->pointer;
    if (seats->party)
        return;
    bool fight = md_seats_in_fight(seats), walks = control <= MD_CONTROL_RIGHT;
    if (!fight || !walks || seats->seats[seats->lone].unplugged)
        md_seat_hand(seats, seats->lone, device);
    if (!fight || walks)
        seats->seats[seats->lone].mover = device;
}

static void point(md_seats *seats, const md_signal *signal)
{
    seats->pointer = signal->pointer;
    if (signal->still)
        seats->resting = seats->pointer;
    else if (md_distance(seats->pointer, seats->resting) > JOG)
        touch(seats, MD_DEVICE_KEYS, MD_CONTROL_COUNT);
}

static void type(md_seats *seats, uint32_t letter)
{
    uint32_t player = md_seats_player_of(seats, MD_DEVICE_KEYS);
    if (seats->context == MD_CONTEXT_TYPING && player != MD_NOBODY)
        md_seat_order(&seats->seats[player], (md_order){MD_CONTROL_COUNT, letter});
}

static void edit(md_seats *seats, md_key key)
{
    if (key == MD_KEY_BACKSPACE)
        type(seats, either_held(seats, MD_KEY_LEFT_CTRL) ? MD_LETTER_CLEAR : MD_LETTER_ERASE);
    else if (key == MD_KEY_DELETE || key == MD_KEY_ENTER)
        type(seats, MD_LETTER_CLEAR);
}

static md_intent press_in_fight(md_seats *seats, md_intent press)
{
    if (press.key == MD_KEY_ESCAPE || press.key == MD_PAD_START)
        return meaning(press, MD_INTENT_PAUSE);
    if (seats->context == MD_CONTEXT_TYPING && press.key < MD_KEY_MOUSE_LEFT) {
        edit(seats, press.key);
        return press.key == MD_KEY_PAUSE ? meaning(press, MD_INTENT_PAUSE) : nothing;
    }
    if (press.player == MD_NOBODY || press.control == MD_CONTROL_COUNT)
        return nothing;
    md_seat *seat = &seats->seats[press.player];
    if (press.control == MD_CONTROL_PAUSE)
        return meaning(press, MD_INTENT_PAUSE);
    if (press.control == MD_CONTROL_PERKS)
        return meaning(press, MD_INTENT_PERKS);
    if (press.control == MD_CONTROL_FIRE)
        seat->firing = seats->options.toggle_fire && !seat->firing;
    else if (press.control >= MD_CONTROL_NEXT_GUN)
        md_seat_order(seat, (md_order){.control = press.control});
    return nothing;
}

static md_nav nav_of(const md_seats *seats, md_intent press)
{
    bool writes = press.key < MD_KEY_ENTER || press.key == MD_KEY_SPACE;
    if (seats->context == MD_CONTEXT_CAPTURE || (seats->context == MD_CONTEXT_NAME && writes))
        return MD_NAV_NONE;
    if (press.key == MD_KEY_TAB && either_held(seats, MD_KEY_LEFT_SHIFT))
        return MD_NAV_PREVIOUS_TAB;
    return md_nav_of(press.key, md_state_of_device(&seats->devices, press.device)->family);
}

static md_intent press_in_menu(md_seats *seats, md_intent press)
{
    press.kind = MD_INTENT_PRESS;
    press.nav = nav_of(seats, press);
    /* The keyboard repeats by itself. */
    seats->repeating = md_key_on_pad(press.key) && md_nav_repeats(press.nav) ? press : nothing;
    seats->repeat_in = FIRST_REPEAT;
    return press;
}

/* Returns whether the press was used up in taking the place of a pad that has gone. */
static bool stand_in(md_seats *seats, md_intent press)
{
    uint32_t waiting = md_seats_unplugged(seats);
    if (waiting == MD_NOBODY || press.player != MD_NOBODY || !md_key_on_pad(press.key))
        return false;
    md_seat_hand(seats, waiting, press.device);
    return true;
}

static md_intent take_press(md_seats *seats, md_key key, uint32_t pad)
{
    md_intent press = describe(seats, key, pad);
    touch(seats, press.device, press.control);
    if (key == MD_KEY_F11 || (key == MD_KEY_ENTER && seats->devices.keyboard.held[MD_KEY_LEFT_ALT]))
        return meaning(press, MD_INTENT_FULLSCREEN);
    if (stand_in(seats, press))
        return nothing;
    return md_seats_in_fight(seats) ? press_in_fight(seats, press) : press_in_menu(seats, press);
}

/* A key that has been down since the fight does not run through the menu that opens over it. */
static md_intent take_repeat(md_seats *seats, md_key key)
{
    const md_device_state *keyboard = &seats->devices.keyboard;
    if (md_seats_in_fight(seats)) {
        if (key == MD_KEY_BACKSPACE)
            edit(seats, key);
        return nothing;
    }
    md_intent press = describe(seats, key, 0);
    press.nav = nav_of(seats, press);
    press.repeated = true;
    bool erases = seats->context == MD_CONTEXT_NAME && press.nav == MD_NAV_CLEAR;
    bool fresh = keyboard->held[key] && !keyboard->in_fight[key];
    return fresh && (md_nav_repeats(press.nav) || erases) ? meaning(press, MD_INTENT_PRESS)
                                                          : nothing;
}

static md_intent take_removal(md_seats *seats, md_device pad)
{
    md_intent intent = {MD_INTENT_PAUSE, .control = MD_CONTROL_COUNT, .device = pad,
                        .player = md_seats_lose_pad(seats, pad)};
    return intent.player == MD_NOBODY ? nothing : intent;
}

md_intent md_seats_signal(md_seats *seats, const md_signal *signal)
{
    md_key pressed = md_devices_signal(&seats->devices, signal, md_seats_in_fight(seats));
    if (pressed)
        return take_press(seats, pressed, signal->pad);
    switch (signal->kind) {
    case MD_SIGNAL_REPEAT:
        return take_repeat(seats, signal->key);
    case MD_SIGNAL_PAD_REMOVED:
        return take_removal(seats, (md_device)(MD_DEVICE_PAD + signal->pad));
    case MD_SIGNAL_FOCUS_LOST:
        md_seats_release(seats);
        return meaning(nothing, MD_INTENT_PAUSE);
    case MD_SIGNAL_PAD_ADDED:
        md_seats_return_pad(seats, (md_device)(MD_DEVICE_PAD + signal->pad));
        break;
    case MD_SIGNAL_POINTER:
        point(seats, signal);
        break;
    case MD_SIGNAL_TEXT:
        type(seats, signal->letter);
        break;
    default:
        break;
    }
    return nothing;
}

md_intent md_seats_repeat(md_seats *seats, float elapsed)
{
    md_intent press = seats->repeating;
    if (!press.kind || !md_state_of_device(&seats->devices, press.device)->held[press.key])
        return nothing;
    /* One long frame must not turn a tap into a hold: its release may still be on the way. */
    seats->repeat_in -= md_min(elapsed, NEXT_REPEAT);
    if (seats->repeat_in > 0)
        return nothing;
    seats->repeat_in += NEXT_REPEAT;
    press.repeated = true;
    return press;
}
