#include "window/virtual_pad.h"

#include "support/expect.h"

static int on_rumble(void *user, Uint16 heavy, Uint16 light)
{
    virtual_pad *pad = user;
    pad->rumble = (md_rumble){(float)heavy / UINT16_MAX, (float)light / UINT16_MAX};
    pad->strongest = md_max(pad->strongest, md_max(pad->rumble.heavy, pad->rumble.light));
    return 0;
}

void pad_plug(virtual_pad *pad, const char *name, md_pad_family family)
{
    /* The USB vendor and product of an Xbox 360 pad, a DualShock 4 and a Switch Pro pad. */
    static const Uint16 models[MD_FAMILY_COUNT][2] = {
        {0x045e, 0x028e}, {0x054c, 0x09cc}, {0x057e, 0x2009}};
    SDL_VirtualJoystickDesc desc = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .vendor_id = models[family][0],
        .product_id = models[family][1],
        .name = name,
        .userdata = pad,
        .Rumble = on_rumble,
    };
    *pad = (virtual_pad){.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc))};
    assert_non_null(pad->joystick);
}

void pad_unplug(virtual_pad *pad)
{
    int device = 0;
    while (SDL_JoystickGetDeviceInstanceID(device) != SDL_JoystickInstanceID(pad->joystick))
        assert_in_range(++device, 0, SDL_NumJoysticks() - 1);
    SDL_JoystickClose(pad->joystick);
    assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
    pad->joystick = NULL;
}

void pad_hold(virtual_pad *pad, md_key button, bool down)
{
    assert_int_equal(
        SDL_JoystickSetVirtualButton(pad->joystick, (int)(button - MD_PAD_SOUTH), down), 0);
}

void pad_tilt(virtual_pad *pad, md_pad_axis axis, float tilt)
{
    /* A trigger rests at the low end of its range. */
    float value = axis >= MD_PAD_AXIS_LEFT_TRIGGER ? 2 * tilt - 1 : tilt;
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad->joystick, (int)axis,
                                                (Sint16)(value * SDL_JOYSTICK_AXIS_MAX)),
                     0);
}
