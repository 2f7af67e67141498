/* What the files behind seats.h share. */
#ifndef MD_CLIENT_INPUT_SEATS_PRIVATE_H
#define MD_CLIENT_INPUT_SEATS_PRIVATE_H

#include "client/input/seats.h"

static inline bool md_seats_in_fight(const md_seats *seats)
{
    return seats->context == MD_CONTEXT_FIGHT || seats->context == MD_CONTEXT_TYPING;
}

static inline const md_keyset_bindings *md_seats_keys(const md_seats *seats, md_device device)
{
    return &seats->bindings.sets[md_keyset_of(device)];
}

/* Whose key that is. `pad` matters only if it is on one. */
md_device md_seats_device_of(const md_seats *seats, md_key key, uint32_t pad);
/* Puts the device in that player's hands. */
void md_seat_hand(md_seats *seats, uint32_t player, md_device device);
/* Returns the player who was using it, or MD_NOBODY. */
uint32_t md_seats_lose_pad(md_seats *seats, md_device pad);
void md_seats_return_pad(md_seats *seats, md_device pad);
/* Queues it for a tick to come. */
void md_seat_order(md_seat *seat, md_order order);

#endif
