#include "client/platform/pads.h"

#include "core/hash.h"

/* Longer than a slow frame, and short enough that a pad falls still if the game stops. */
#define RUMBLE_MILLISECONDS 200

_Static_assert(MD_PAD_TOUCH - MD_PAD_SOUTH == SDL_CONTROLLER_BUTTON_TOUCHPAD, "SDL's order");
_Static_assert((int)MD_PAD_AXIS_RIGHT_TRIGGER == SDL_CONTROLLER_AXIS_TRIGGERRIGHT, "SDL's order");

void md_pads_start(void)
{
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    /* Without these, such pads rumble on a cable but not over Bluetooth. */
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/* MD_MAX_PADS if it has no number. Null finds a free one. */
static uint32_t number_of(const md_pads *pads, const SDL_GameController *controller)
{
    uint32_t pad = 0;
    while (pad < MD_MAX_PADS && pads->open[pad] != controller)
        pad++;
    return pad;
}

static uint32_t number_of_instance(const md_pads *pads, SDL_JoystickID instance)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    return controller ? number_of(pads, controller) : MD_MAX_PADS;
}

static md_pad_family family_of(SDL_GameController *controller)
{
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return MD_FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return MD_FAMILY_NINTENDO;
    default:
        return MD_FAMILY_XBOX;
    }
}

static uint64_t identity_of(SDL_GameController *controller)
{
    SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    const char *serial = SDL_GameControllerGetSerial(controller);
    uint64_t hash = md_hash_bytes(0, model.data, sizeof model.data);
    return serial ? md_hash_bytes(hash, serial, strlen(serial)) : hash;
}

static bool add(md_pads *pads, int device, md_signal *signal)
{
    signal->pad = number_of(pads, NULL);
    if (signal->pad == MD_MAX_PADS ||
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)))
        return false;
    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (!controller)
        return false;
    pads->open[signal->pad] = controller;
    signal->kind = MD_SIGNAL_PAD_ADDED;
    signal->family = family_of(controller);
    signal->identity = identity_of(controller);
    return true;
}

static bool drop(md_pads *pads, SDL_JoystickID instance, md_signal *signal)
{
    signal->kind = MD_SIGNAL_PAD_REMOVED;
    signal->pad = number_of_instance(pads, instance);
    if (signal->pad == MD_MAX_PADS)
        return false;
    SDL_GameControllerClose(pads->open[signal->pad]);
    pads->open[signal->pad] = NULL;
    return true;
}

bool md_pads_translate(md_pads *pads, const SDL_Event *event, md_signal *signal)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        return add(pads, event->cdevice.which, signal);
    case SDL_CONTROLLERDEVICEREMOVED:
        return drop(pads, event->cdevice.which, signal);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        signal->kind = event->cbutton.state == SDL_PRESSED ? MD_SIGNAL_PRESS : MD_SIGNAL_RELEASE;
        signal->key = (md_key)(MD_PAD_SOUTH + event->cbutton.button);
        signal->pad = number_of_instance(pads, event->cbutton.which);
        return signal->pad < MD_MAX_PADS && signal->key <= MD_PAD_TOUCH;
    case SDL_CONTROLLERAXISMOTION:
        signal->kind = MD_SIGNAL_AXIS;
        signal->axis = (md_pad_axis)event->caxis.axis;
        signal->tilt = md_max((float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX, -1);
        signal->pad = number_of_instance(pads, event->caxis.which);
        return signal->pad < MD_MAX_PADS && signal->axis < MD_PAD_AXIS_COUNT;
    default:
        return false;
    }
}

static uint16_t motor_speed(float share)
{
    return (uint16_t)(md_clamp(share, 0, 1) * UINT16_MAX);
}

void md_pads_rumble(md_pads *pads, uint32_t pad, md_rumble rumble)
{
    if (pads->open[pad])
        SDL_GameControllerRumble(pads->open[pad], motor_speed(rumble.heavy),
                                 motor_speed(rumble.light), RUMBLE_MILLISECONDS);
}
