/* What a person does with the keyboard, the mouse and the window, free of any library's types. */
#ifndef MD_CLIENT_PLATFORM_INPUT_H
#define MD_CLIENT_PLATFORM_INPUT_H

#include "core/maths.h"

/* A key is a place on the keyboard, named after what a US layout has there. The values are USB
 * usage codes, so a key without a name here is still a valid md_key. */
typedef enum {
    MD_KEY_NONE = 0,
    MD_KEY_A = 4,
    MD_KEY_B = 5,
    MD_KEY_C = 6,
    MD_KEY_D = 7,
    MD_KEY_E = 8,
    MD_KEY_G = 10,
    MD_KEY_N = 17,
    MD_KEY_Q = 20,
    MD_KEY_R = 21,
    MD_KEY_S = 22,
    MD_KEY_T = 23,
    MD_KEY_V = 25,
    MD_KEY_W = 26,
    MD_KEY_X = 27,
    MD_KEY_Z = 29,
    MD_KEY_1 = 30, /* 2 to 9 and 0 follow */
    MD_KEY_ENTER = 40,
    MD_KEY_ESCAPE = 41,
    MD_KEY_SPACE = 44,
    MD_KEY_F11 = 68,
    MD_KEY_RIGHT = 79,
    MD_KEY_LEFT = 80,
    MD_KEY_DOWN = 81,
    MD_KEY_UP = 82,
    MD_KEY_PAD_ENTER = 88,
    MD_KEY_PAD_1 = 89, /* 2 to 9 follow */
    /* Mouse buttons come after every key. */
    MD_KEY_MOUSE_LEFT = 256,
    MD_KEY_MOUSE_MIDDLE,
    MD_KEY_MOUSE_RIGHT,
    MD_KEY_WHEEL_UP, /* pressed for each notch, and never released */
    MD_KEY_WHEEL_DOWN,
    MD_KEY_COUNT
} md_key;

typedef struct {
    char text[24];
} md_key_label;

/* What the user's layout prints on a key, in UTF-8. A window must be open. */
md_key_label md_key_label_of(md_key key);

typedef enum {
    MD_SIGNAL_PRESS, /* never a repeat */
    MD_SIGNAL_RELEASE,
    MD_SIGNAL_POINTER,
    MD_SIGNAL_FOCUS_LOST,
    MD_SIGNAL_CLOSE
} md_signal_kind;

typedef struct {
    md_signal_kind kind;
    md_key key;
    /* As shares of the window's width and height, so that it means the same at any pixel density.
     * It may lie outside 0 to 1 during a drag. */
    md_vec pointer;
} md_signal;

#endif
