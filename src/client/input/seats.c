/* Who sits where, and what becomes of them when pads come and go. */
#include "client/input/preferences.h"
#include "client/input/seats_private.h"

#include <string.h>

void md_seats_init(md_seats *seats)
{
    memset(seats, 0, sizeof *seats);
    md_settings defaults;
    md_settings_reset(&defaults);
    md_seats_adopt(seats, &defaults, NULL, NULL);
    seats->pointer = seats->resting = (md_vec){0.5f, 0.3f};
    md_seats_close_party(seats);
}

void md_seat_hand(md_seats *seats, uint32_t player, md_device device)
{
    md_seat *seat = &seats->seats[player];
    const md_device_state *state = md_state_of_device(&seats->devices, device);
    if (!seat->taken || seat->unplugged || seats->party)
        seat->mover = device;
    seat->taken = true;
    seat->unplugged = false;
    seat->device = device;
    seat->identity = state->identity;
    seat->family = state->family;
}

void md_seats_begin_run(md_seats *seats)
{
    md_devices_forget_taps(&seats->devices);
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        md_seat *seat = &seats->seats[player];
        seat->firing = false;
        seat->aim = (md_aim){0};
        seat->rumble = (md_rumble){0};
        seat->order_count = 0;
    }
}

void md_seats_open_party(md_seats *seats)
{
    memset(seats->seats, 0, sizeof seats->seats);
    seats->party = true;
}

void md_seats_close_party(md_seats *seats)
{
    memset(seats->seats, 0, sizeof seats->seats);
    seats->party = false;
    if (seats->latest == MD_DEVICE_SECOND_KEYS)
        seats->latest = MD_DEVICE_KEYS;
    seats->lone = 0;
    md_seat_hand(seats, 0, seats->latest);
}

void md_seats_move_lone(md_seats *seats, uint32_t player)
{
    md_seat seat = seats->seats[seats->lone];
    memset(seats->seats, 0, sizeof seats->seats);
    seats->lone = player;
    seats->seats[player] = seat;
}

uint32_t md_seats_player_of(const md_seats *seats, md_device device)
{
    if (!seats->party)
        return seats->lone;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        const md_seat *seat = &seats->seats[player];
        if (seat->taken && !seat->unplugged && seat->device == device)
            return player;
    }
    return MD_NOBODY;
}

uint32_t md_seats_join(md_seats *seats, md_device device)
{
    uint32_t player = md_seats_player_of(seats, device);
    if (player != MD_NOBODY)
        return player;
    for (player = 0; player < MD_MAX_PLAYERS; player++) {
        if (!seats->seats[player].taken) {
            md_seat_hand(seats, player, device);
            break;
        }
    }
    return player;
}

void md_seats_assign(md_seats *seats, uint32_t player, md_device device)
{
    bool free = md_seats_player_of(seats, device) == MD_NOBODY;
    md_seat_hand(seats, player, device);
    seats->seats[player].unplugged =
        device >= MD_DEVICE_PAD && !(free && md_state_of_device(&seats->devices, device)->plugged);
}

void md_seats_leave(md_seats *seats, uint32_t player)
{
    if (seats->party)
        memset(&seats->seats[player], 0, sizeof seats->seats[player]);
}

uint32_t md_seats_close_ranks(md_seats *seats)
{
    uint32_t count = 0;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        if (!seats->seats[player].taken)
            continue;
        if (player != count) {
            seats->seats[count] = seats->seats[player];
            md_seats_leave(seats, player);
        }
        count++;
    }
    return count;
}

uint32_t md_seats_count(const md_seats *seats)
{
    uint32_t count = 0;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        count += seats->seats[player].taken;
    return count;
}

const md_device_state *md_pad_in_use(const md_seats *seats)
{
    if (seats->latest >= MD_DEVICE_PAD)
        return md_state_of_device(&seats->devices, seats->latest);
    for (uint32_t pad = 0; pad < MD_MAX_PADS; pad++)
        if (seats->devices.pads[pad].plugged)
            return &seats->devices.pads[pad];
    return NULL;
}

uint32_t md_seats_unplugged(const md_seats *seats)
{
    uint32_t player = 0;
    while (player < MD_MAX_PLAYERS && !seats->seats[player].unplugged)
        player++;
    return player;
}

uint32_t md_seats_lose_pad(md_seats *seats, md_device pad)
{
    if (seats->latest == pad)
        seats->latest = MD_DEVICE_KEYS;
    uint32_t player = md_seats_player_of(seats, pad);
    if (player == MD_NOBODY)
        return MD_NOBODY;
    md_seat *seat = &seats->seats[player];
    if (seat->device != pad && seat->mover != pad)
        return MD_NOBODY;
    seat->unplugged = true;
    seat->firing = false;
    return player;
}

/* Twins cannot be told apart, but the one that comes back tends to get its old number. */
void md_seats_return_pad(md_seats *seats, md_device pad)
{
    uint64_t identity = md_state_of_device(&seats->devices, pad)->identity;
    uint32_t owner = MD_NOBODY;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        const md_seat *seat = &seats->seats[player];
        if (seat->unplugged && (seat->identity == identity || !seats->party) &&
            (owner == MD_NOBODY || seat->device == pad))
            owner = player;
    }
    if (owner == MD_NOBODY)
        return;
    md_seat_hand(seats, owner, pad);
    seats->latest = pad;
}

md_device md_seats_device_of(const md_seats *seats, md_key key, uint32_t pad)
{
    if (md_key_on_pad(key))
        return (md_device)(MD_DEVICE_PAD + pad);
    bool shared = seats->party && md_seats_player_of(seats, MD_DEVICE_SECOND_KEYS) != MD_NOBODY;
    if (shared && md_control_of(&seats->bindings.sets[MD_KEYSET_SECOND], key) != MD_CONTROL_COUNT)
        return MD_DEVICE_SECOND_KEYS;
    return MD_DEVICE_KEYS;
}

void md_seats_feel(md_seats *seats, const md_world *world, md_events events)
{
    md_devices_forget_taps(&seats->devices);
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        md_seat *seat = &seats->seats[player];
        if (!seat->taken || seat->device < MD_DEVICE_PAD)
            continue;
        md_body_view body = md_view_body(world, md_view_player(world, player).body);
        seat->rumble = md_rumble_after(seat->rumble, md_view_run(world).defs, events, &body);
    }
}

md_rumble md_seats_rumble(const md_seats *seats, uint32_t pad)
{
    md_device device = (md_device)(MD_DEVICE_PAD + pad);
    uint32_t player = md_seats_player_of(seats, device);
    if (!md_seats_in_fight(seats) || player == MD_NOBODY || seats->seats[player].device != device)
        return (md_rumble){0};
    md_rumble rumble = seats->seats[player].rumble;
    return (md_rumble){rumble.heavy * seats->options.rumble, rumble.light * seats->options.rumble};
}
