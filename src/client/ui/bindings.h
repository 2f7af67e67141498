/* Which key does what in play. The controls read these, and the HUD prints their labels. */
#ifndef MD_CLIENT_UI_BINDINGS_H
#define MD_CLIENT_UI_BINDINGS_H

#include "client/platform/input.h"
#include "defs/defs.h"

#define MD_BIND_UP MD_KEY_W
#define MD_BIND_LEFT MD_KEY_A
#define MD_BIND_DOWN MD_KEY_S
#define MD_BIND_RIGHT MD_KEY_D
#define MD_BIND_RELOAD MD_KEY_R
#define MD_BIND_GRENADE MD_KEY_G
#define MD_BIND_USE MD_KEY_E
#define MD_BIND_DROP_GUN MD_KEY_T
/* In menus. No action in play shares the key that quits, so a late press cannot end the game. */
#define MD_BIND_RESTART MD_KEY_R
#define MD_BIND_QUIT MD_KEY_Q

/* The first gun slots have the number row, from 1 to 0. The wheel reaches the rest. */
#define MD_NUMBERED_GUNS 10

static inline md_key md_gun_key(uint32_t slot)
{
    return slot < MD_NUMBERED_GUNS ? (md_key)(MD_KEY_1 + slot) : MD_KEY_NONE;
}

/* The places in the pack have the bottom row. */
static inline md_key md_pack_key(uint32_t place)
{
    static const md_key keys[MD_MAX_PACK] = {MD_KEY_Z, MD_KEY_X, MD_KEY_C,
                                             MD_KEY_V, MD_KEY_B, MD_KEY_N};
    return keys[place];
}

#endif
