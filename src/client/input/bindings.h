/* What a player can do in a fight, and which keys do it. */
#ifndef MD_CLIENT_INPUT_BINDINGS_H
#define MD_CLIENT_INPUT_BINDINGS_H

#include "client/platform/input.h"
#include "defs/defs.h"

#define MD_KEYS_PER_CONTROL 3
#define MD_GUN_CONTROLS 10 /* the next and the previous gun reach the other slots */

typedef enum {
    MD_CONTROL_UP,
    MD_CONTROL_LEFT,
    MD_CONTROL_DOWN,
    MD_CONTROL_RIGHT,
    MD_CONTROL_WALK, /* toward the aim, for those who play with one hand */
    MD_CONTROL_AIM_UP,
    MD_CONTROL_AIM_LEFT, /* also turns left */
    MD_CONTROL_AIM_DOWN,
    MD_CONTROL_AIM_RIGHT, /* also turns right */
    MD_CONTROL_FIRE,
    MD_CONTROL_RELOAD,
    MD_CONTROL_GRENADE,
    MD_CONTROL_USE,
    MD_CONTROL_PERKS,
    MD_CONTROL_PAUSE,
    MD_CONTROL_NEXT_GUN,
    MD_CONTROL_PREVIOUS_GUN,
    MD_CONTROL_DROP_GUN,
    MD_CONTROL_PACK_1,
    MD_CONTROL_GUN_1 = MD_CONTROL_PACK_1 + MD_MAX_PACK,
    MD_CONTROL_COUNT = MD_CONTROL_GUN_1 + MD_GUN_CONTROLS /* also stands for none */
} md_control;

/* Each has bindings of its own. While a second player is at the keyboard, a key that is in both
 * of its sets is theirs. */
typedef enum {
    MD_KEYSET_FIRST,  /* the keyboard and the mouse */
    MD_KEYSET_SECOND, /* a second player on the keyboard */
    MD_KEYSET_PAD,    /* every pad */
    MD_KEYSET_COUNT
} md_keyset;

typedef enum {
    MD_AIM_MOUSE, /* only for MD_KEYSET_FIRST */
    MD_AIM_STICK, /* a stick, or four keys, give the direction */
    MD_AIM_TURN,  /* two keys turn it */
    MD_AIM_AUTOMATIC,
    MD_AIM_SCHEME_COUNT
} md_aim_scheme;

typedef struct {
    md_aim_scheme aim;
    /* Filled from the front. No key is here twice. */
    md_key keys[MD_CONTROL_COUNT][MD_KEYS_PER_CONTROL];
} md_keyset_bindings;

typedef struct {
    md_keyset_bindings sets[MD_KEYSET_COUNT];
} md_bindings;

/* As in the settings file and in a mod's hints: "fire", "next_gun". */
const char *md_control_name(md_control control);
/* For people: "Fire", "Next gun". */
const char *md_control_title(md_control control, md_aim_scheme aim);
/* A sentence or two. */
const char *md_control_help(md_control control);
/* Whether it does anything under that scheme. */
bool md_control_applies(md_control control, md_aim_scheme aim);

md_bindings md_default_bindings(void);
void md_bindings_reset(md_bindings *bindings, md_keyset set);

bool md_keyset_can_aim(md_keyset set, md_aim_scheme aim);
/* False for a key of another device, and for those that the game or the desktop keeps. */
bool md_keyset_can_bind(md_keyset set, md_key key);
/* MD_CONTROL_COUNT if the key does nothing. */
md_control md_control_of(const md_keyset_bindings *bindings, md_key key);

/* What became of the control that had the key before. */
typedef struct {
    md_control loser; /* MD_CONTROL_COUNT if there was none */
    md_key given;     /* to it in exchange, or MD_KEY_NONE */
} md_rebinding;

/* Puts the key at that place among the control's keys, or at the first free one. A control that
 * had the key gets in exchange the one that it replaces. */
md_rebinding md_bind(md_keyset_bindings *bindings, md_control control, uint32_t place, md_key key);
void md_unbind(md_keyset_bindings *bindings, md_control control, uint32_t place);

#endif
