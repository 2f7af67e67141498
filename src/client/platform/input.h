/* What a person does with the keyboard, the mouse, pads and the window, free of any library's
 * types. */
#ifndef MD_CLIENT_PLATFORM_INPUT_H
#define MD_CLIENT_PLATFORM_INPUT_H

#include "core/maths.h"

#define MD_MAX_PADS 8

/* Anything that can be pressed. A key of the keyboard is a place on it, named after what a US
 * layout has there. Their values are USB usage codes, so one without a name here is still valid. */
typedef enum {
    MD_KEY_NONE = 0,
    MD_KEY_A = 4,
    MD_KEY_B,
    MD_KEY_C,
    MD_KEY_D,
    MD_KEY_E,
    MD_KEY_F,
    MD_KEY_G,
    MD_KEY_H,
    MD_KEY_I,
    MD_KEY_J,
    MD_KEY_K,
    MD_KEY_L,
    MD_KEY_M,
    MD_KEY_N,
    MD_KEY_O,
    MD_KEY_P,
    MD_KEY_Q,
    MD_KEY_R,
    MD_KEY_S,
    MD_KEY_T,
    MD_KEY_U,
    MD_KEY_V,
    MD_KEY_W,
    MD_KEY_X,
    MD_KEY_Y,
    MD_KEY_Z,
    MD_KEY_1, /* 2 to 9 and 0 follow */
    MD_KEY_ENTER = 40,
    MD_KEY_ESCAPE,
    MD_KEY_BACKSPACE,
    MD_KEY_TAB,
    MD_KEY_SPACE,
    MD_KEY_MINUS,
    MD_KEY_EQUALS,
    MD_KEY_LEFT_BRACKET,
    MD_KEY_RIGHT_BRACKET,
    MD_KEY_COMMA = 54,
    MD_KEY_FULL_STOP,
    MD_KEY_SLASH,
    MD_KEY_F1 = 58, /* up to F12 follow */
    MD_KEY_F11 = 68,
    MD_KEY_PAUSE = 72,
    MD_KEY_HOME = 74,
    MD_KEY_PAGE_UP,
    MD_KEY_DELETE,
    MD_KEY_END,
    MD_KEY_PAGE_DOWN,
    MD_KEY_RIGHT,
    MD_KEY_LEFT,
    MD_KEY_DOWN,
    MD_KEY_UP,
    MD_KEY_NUM_ENTER = 88, /* of the number pad */
    MD_KEY_NUM_1,          /* 2 to 9 and 0 follow */
    MD_KEY_LEFT_CTRL = 224,
    MD_KEY_LEFT_SHIFT,
    MD_KEY_LEFT_ALT,
    MD_KEY_LEFT_SYSTEM,
    MD_KEY_RIGHT_CTRL,
    MD_KEY_RIGHT_SHIFT,
    MD_KEY_RIGHT_ALT,
    MD_KEY_RIGHT_SYSTEM,

    MD_KEY_MOUSE_LEFT = 256,
    MD_KEY_MOUSE_MIDDLE,
    MD_KEY_MOUSE_RIGHT,
    MD_KEY_MOUSE_BACK,
    MD_KEY_MOUSE_FORWARD,
    MD_KEY_WHEEL_UP, /* pressed for each notch, and never released */
    MD_KEY_WHEEL_DOWN,

    /* A pad's buttons are places too: south is A on an Xbox pad and B on a Nintendo one. */
    MD_PAD_SOUTH,
    MD_PAD_EAST,
    MD_PAD_WEST,
    MD_PAD_NORTH,
    MD_PAD_SELECT,
    MD_PAD_GUIDE,
    MD_PAD_START,
    MD_PAD_LEFT_CLICK, /* of the stick */
    MD_PAD_RIGHT_CLICK,
    MD_PAD_LEFT_SHOULDER,
    MD_PAD_RIGHT_SHOULDER,
    MD_PAD_UP, /* of the cross */
    MD_PAD_DOWN,
    MD_PAD_LEFT,
    MD_PAD_RIGHT,
    MD_PAD_SHARE,
    MD_PAD_PADDLE_1, /* 2 to 4 follow */
    MD_PAD_TOUCH = MD_PAD_PADDLE_1 + 4,
    /* These are in no signal: client/input makes them from the axes. */
    MD_PAD_LEFT_TRIGGER,
    MD_PAD_RIGHT_TRIGGER,
    MD_PAD_LEFT_STICK_UP,
    MD_PAD_LEFT_STICK_DOWN,
    MD_PAD_LEFT_STICK_LEFT,
    MD_PAD_LEFT_STICK_RIGHT,
    MD_PAD_RIGHT_STICK_UP,
    MD_PAD_RIGHT_STICK_DOWN,
    MD_PAD_RIGHT_STICK_LEFT,
    MD_PAD_RIGHT_STICK_RIGHT,
    MD_KEY_COUNT
} md_key;

static inline bool md_key_on_pad(md_key key)
{
    return key >= MD_PAD_SOUTH;
}

static inline bool md_key_on_mouse(md_key key)
{
    return key >= MD_KEY_MOUSE_LEFT && !md_key_on_pad(key);
}

typedef struct {
    char text[24];
} md_key_label;

/* What the user's layout prints on a key of the keyboard, in UTF-8. It is empty if that is not
 * known, as when no window is open. */
md_key_label md_key_label_of(md_key key);

typedef enum {
    MD_PAD_AXIS_LEFT_X,
    MD_PAD_AXIS_LEFT_Y, /* grows downward */
    MD_PAD_AXIS_RIGHT_X,
    MD_PAD_AXIS_RIGHT_Y,
    MD_PAD_AXIS_LEFT_TRIGGER,
    MD_PAD_AXIS_RIGHT_TRIGGER,
    MD_PAD_AXIS_COUNT
} md_pad_axis;

/* Decides what is printed on the buttons. */
typedef enum {
    MD_FAMILY_XBOX, /* and any pad that is not known */
    MD_FAMILY_PLAYSTATION,
    MD_FAMILY_NINTENDO,
    MD_FAMILY_COUNT
} md_pad_family;

typedef enum {
    MD_SIGNAL_PRESS,       /* `key`, and `pad` if it is on one. Never a repeat */
    MD_SIGNAL_REPEAT,      /* `key`, of the keyboard, at the rate that the user has set */
    MD_SIGNAL_RELEASE,     /* as a press */
    MD_SIGNAL_POINTER,     /* `pointer`; `still` if the window changed and not the mouse */
    MD_SIGNAL_TEXT,        /* `letter`, after any dead key or input method; see window.h */
    MD_SIGNAL_AXIS,        /* `pad`, `axis` and `tilt` */
    MD_SIGNAL_PAD_ADDED,   /* `pad`, `family` and `identity`; also for those there at the start */
    MD_SIGNAL_PAD_REMOVED, /* `pad` */
    MD_SIGNAL_FOCUS_LOST,
    MD_SIGNAL_FOCUS_GAINED,
    MD_SIGNAL_DROP, /* `path` */
    MD_SIGNAL_CLOSE
} md_signal_kind;

typedef struct {
    md_signal_kind kind;
    md_key key;
    /* As shares of the window's width and height, so that it means the same at any pixel density.
     * It may lie outside 0 to 1 during a drag. Mouse buttons have it too. */
    md_vec pointer;
    bool still;
    uint32_t letter; /* a Unicode code point */
    uint32_t pad;    /* below MD_MAX_PADS; a number is free again once its pad is removed */
    md_pad_axis axis;
    float tilt; /* -1 to 1, or 0 to 1 for a trigger, with no dead zone */
    md_pad_family family;
    uint64_t identity; /* the same whenever that pad is plugged in; twins may share one */
    const char *path;  /* of a file that was dropped on the window. Lasts until the next signal */
} md_signal;

/* How hard a pad's two motors turn, from 0 to 1. */
typedef struct {
    float heavy, light;
} md_rumble;

#endif
