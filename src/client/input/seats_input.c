/* What is held and what waits, into a player's input for one tick. */
#include "client/input/seats_private.h"

#include <math.h>

/* Walking toward the aim stops this near to it, or the player would dance round the pointer. */
#define ARRIVED 12.0f

static bool has_key(const md_seats *seats, md_device device, md_key key)
{
    if (md_key_on_pad(key))
        return true;
    bool is_letter = seats->context == MD_CONTEXT_TYPING && !md_key_on_mouse(key);
    return !is_letter && md_seats_device_of(seats, key, 0) == device;
}

static float strength_on(const md_seats *seats, md_device device, md_control control)
{
    const md_device_state *state = md_state_of_device(&seats->devices, device);
    const md_key *keys = md_seats_keys(seats, device)->keys[control];
    bool steers = control < MD_CONTROL_FIRE;
    float strength = 0;
    for (uint32_t i = 0; i < MD_KEYS_PER_CONTROL && keys[i]; i++)
        if (has_key(seats, device, keys[i]) && (steers || state->in_fight[keys[i]]))
            strength = md_max(strength, md_key_strength(state, keys[i], seats->options.dead_zones));
    return strength;
}

static float strength_of(const md_seats *seats, const md_seat *seat, md_control control)
{
    if (seat->unplugged)
        return 0;
    return md_max(strength_on(seats, seat->device, control),
                  strength_on(seats, seat->mover, control));
}

/* Of the four controls from `up` on: up, left, down and right. */
static md_vec way_of(const md_seats *seats, const md_seat *seat, md_control up)
{
    float each[4];
    for (uint32_t i = 0; i < MD_COUNT(each); i++)
        each[i] = strength_of(seats, seat, (md_control)(up + i));
    return (md_vec){each[3] - each[1], each[2] - each[0]};
}

bool md_seats_aims_by_mouse(const md_seats *seats, uint32_t player)
{
    const md_seat *seat = &seats->seats[player];
    return seat->taken && md_seats_keys(seats, seat->device)->aim == MD_AIM_MOUSE;
}

md_vec md_seats_aim(const md_seats *seats, uint32_t player)
{
    return md_aim_offset(&seats->seats[player].aim);
}

static md_vec aim_of(md_seats *seats, uint32_t player, const md_world *world,
                     const md_body_view *body, md_vec pointer)
{
    md_seat *seat = &seats->seats[player];
    if (md_seats_aims_by_mouse(seats, player)) {
        seat->aim = (md_aim){0}; /* so that a pad takes over from where the body faces */
        return pointer;
    }
    const md_keyset_bindings *keys = md_seats_keys(seats, seat->device);
    md_vec stick = way_of(seats, seat, MD_CONTROL_AIM_UP);
    md_aim_wish wish = {
        .scheme = keys->aim,
        .stick =
            keys->aim == MD_AIM_STICK ? md_scale(stick, 1 / md_max(md_length(stick), 1)) : stick,
        .digital = keys->keys[MD_CONTROL_AIM_UP][0] < MD_PAD_LEFT_STICK_UP,
        .walk = way_of(seats, seat, MD_CONTROL_UP),
        .assist = seats->options.aim_assist,
    };
    md_aim_step(&seat->aim, wish, world, body);
    return md_add(body->position, md_aim_offset(&seat->aim));
}

static md_vec walk_of(const md_seats *seats, const md_seat *seat, md_vec toward_aim)
{
    if (strength_of(seats, seat, MD_CONTROL_WALK) > 0 && md_length(toward_aim) > ARRIVED)
        return md_scale(md_unit(toward_aim, (md_vec){0}),
                        strength_of(seats, seat, MD_CONTROL_WALK));
    return way_of(seats, seat, MD_CONTROL_UP);
}

static bool is_down(const md_seats *seats, const md_seat *seat, md_control control)
{
    return strength_of(seats, seat, control) > 0.25f;
}

static uint8_t buttons_of(const md_seats *seats, const md_seat *seat)
{
    bool fires = seats->options.toggle_fire ? seat->firing : is_down(seats, seat, MD_CONTROL_FIRE);
    return (uint8_t)(fires * MD_BUTTON_FIRE |
                     is_down(seats, seat, MD_CONTROL_RELOAD) * MD_BUTTON_RELOAD |
                     is_down(seats, seat, MD_CONTROL_GRENADE) * MD_BUTTON_GRENADE |
                     is_down(seats, seat, MD_CONTROL_USE) * MD_BUTTON_USE |
                     seats->options.swap_needs_key * MD_BUTTON_CHOOSY);
}

void md_seat_order(md_seat *seat, md_order order)
{
    if (seat->order_count < MD_MAX_WAITING_ORDERS)
        seat->orders[(seat->first_order + seat->order_count++) % MD_MAX_WAITING_ORDERS] = order;
}

static void command(md_input *input, md_command kind, uint32_t argument)
{
    input->command = (uint8_t)kind;
    input->argument = (int32_t)argument;
}

/* To the nearest filled slot from the one in hand, going round by `stride`. */
static void cycle_guns(md_input *input, const md_player_view *player, uint32_t stride)
{
    for (uint32_t i = 1; i < MD_MAX_GUNS && !input->command; i++) {
        uint32_t slot = (player->hand + i * stride) % MD_MAX_GUNS;
        if (player->guns[slot].weapon)
            command(input, MD_COMMAND_SWITCH_GUN, slot);
    }
}

/* An order becomes a command only now, so each notch of the wheel starts from the gun that the one
 * before it chose. */
static void take_order(md_seat *seat, const md_player_view *player, md_input *input)
{
    md_order order = seat->orders[seat->first_order];
    seat->first_order = (seat->first_order + 1) % MD_MAX_WAITING_ORDERS;
    seat->order_count--;
    if (order.control == MD_CONTROL_COUNT)
        command(input, MD_COMMAND_LETTER, order.letter);
    else if (order.control >= MD_CONTROL_GUN_1)
        command(input, MD_COMMAND_SWITCH_GUN, order.control - MD_CONTROL_GUN_1);
    else if (order.control >= MD_CONTROL_PACK_1)
        command(input, MD_COMMAND_USE_PACK, order.control - MD_CONTROL_PACK_1);
    else if (order.control == MD_CONTROL_DROP_GUN)
        command(input, MD_COMMAND_DROP_GUN, 0);
    else
        cycle_guns(input, player, order.control == MD_CONTROL_NEXT_GUN ? 1 : MD_MAX_GUNS - 1);
}

static int8_t axis_of(float share)
{
    return (int8_t)md_to_int(roundf(share * MD_AXIS_FULL));
}

md_input md_seats_input(md_seats *seats, uint32_t player, const md_world *world, md_vec pointer,
                        md_command urgent, int32_t argument)
{
    md_seat *seat = &seats->seats[player];
    md_player_view view = md_view_player(world, player);
    if (seat->taken != view.joined)
        return (md_input){.command = seat->taken ? MD_COMMAND_JOIN : MD_COMMAND_LEAVE};
    if (!seat->taken)
        return (md_input){0};
    seat->firing &= view.alive;

    md_body_view body = md_view_body(world, view.body);
    md_vec aim = aim_of(seats, player, world, &body, pointer);
    md_vec walk = walk_of(seats, seat, md_sub(aim, body.position));
    md_input input = {
        .move_x = axis_of(walk.x),
        .move_y = axis_of(walk.y),
        .buttons = buttons_of(seats, seat),
        .command = (uint8_t)urgent,
        .argument = argument,
        .aim_x = md_to_int(roundf(aim.x)),
        .aim_y = md_to_int(roundf(aim.y)),
    };
    while (seat->order_count && !input.command)
        take_order(seat, &view, &input);
    return input;
}
