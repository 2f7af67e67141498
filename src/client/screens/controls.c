#include "client/screens/controls.h"

#include "client/ui/bindings.h"

#include <math.h>
#include <string.h>

void md_controls_press(md_controls *controls, md_key key)
{
    controls->held[key] = controls->tapped[key] = true;
}

void md_controls_release(md_controls *controls, md_key key)
{
    controls->held[key] = false;
}

void md_controls_forget_taps(md_controls *controls)
{
    memset(controls->tapped, 0, sizeof controls->tapped);
}

static bool is_down(const md_controls *controls, md_key key)
{
    return controls->held[key] || controls->tapped[key];
}

static bool either(const md_controls *controls, md_key key, md_key other)
{
    return is_down(controls, key) || is_down(controls, other);
}

md_input md_controls_take(md_controls *controls, md_vec aim)
{
    int x =
        either(controls, MD_BIND_RIGHT, MD_KEY_RIGHT) - either(controls, MD_BIND_LEFT, MD_KEY_LEFT);
    int y = either(controls, MD_BIND_DOWN, MD_KEY_DOWN) - either(controls, MD_BIND_UP, MD_KEY_UP);
    int buttons = is_down(controls, MD_KEY_MOUSE_LEFT) * MD_BUTTON_FIRE |
                  is_down(controls, MD_BIND_RELOAD) * MD_BUTTON_RELOAD |
                  either(controls, MD_BIND_GRENADE, MD_KEY_MOUSE_MIDDLE) * MD_BUTTON_GRENADE |
                  is_down(controls, MD_BIND_USE) * MD_BUTTON_USE;
    md_controls_forget_taps(controls);
    return (md_input){
        .move_x = (int8_t)(x * MD_AXIS_FULL),
        .move_y = (int8_t)(y * MD_AXIS_FULL),
        .buttons = (uint8_t)buttons,
        .aim_x = md_to_int(roundf(aim.x)),
        .aim_y = md_to_int(roundf(aim.y)),
    };
}

void md_controls_order(md_controls *controls, md_key key)
{
    if (controls->order_count < MD_MAX_ORDERS)
        controls->orders[controls->order_count++] = key;
}

typedef struct {
    md_command command;
    uint32_t argument;
} order;

/* The nearest filled slot from the one in hand, going round by `stride`. */
static order next_gun(const md_player_view *player, uint32_t stride)
{
    for (uint32_t i = 1; i < MD_MAX_GUNS; i++) {
        uint32_t slot = (player->hand + i * stride) % MD_MAX_GUNS;
        if (player->guns[slot].weapon)
            return (order){MD_COMMAND_SWITCH_GUN, slot};
    }
    return (order){0};
}

static order order_of(md_key key, const md_player_view *player)
{
    if (key == MD_BIND_DROP_GUN)
        return (order){MD_COMMAND_DROP_GUN, 0};
    if (key == MD_KEY_WHEEL_DOWN || key == MD_KEY_WHEEL_UP)
        return next_gun(player, key == MD_KEY_WHEEL_DOWN ? 1 : MD_MAX_GUNS - 1);
    for (uint32_t slot = 0; slot < MD_NUMBERED_GUNS; slot++)
        if (key == md_gun_key(slot))
            return (order){MD_COMMAND_SWITCH_GUN, slot};
    for (uint32_t place = 0; place < MD_MAX_PACK; place++)
        if (key == md_pack_key(place))
            return (order){MD_COMMAND_USE_PACK, place};
    return (order){0};
}

/* Keys are turned into commands only now, so each notch of the wheel starts from the gun that the
 * one before it chose. */
void md_controls_take_order(md_controls *controls, const md_player_view *player, md_input *input)
{
    order next = {0};
    uint32_t taken = 0;
    while (taken < controls->order_count && next.command == MD_COMMAND_NONE)
        next = order_of(controls->orders[taken++], player);
    controls->order_count -= taken;
    memmove(controls->orders, controls->orders + taken, controls->order_count * sizeof(md_key));
    input->command = (uint8_t)next.command;
    input->argument = (int32_t)next.argument;
}
