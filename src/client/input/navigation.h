/* What keys and pads mean in menus. These cannot be rebound, so nobody can lock themselves out. */
#ifndef MD_CLIENT_INPUT_NAVIGATION_H
#define MD_CLIENT_INPUT_NAVIGATION_H

#include "client/platform/input.h"

typedef enum {
    MD_NAV_NONE,
    MD_NAV_UP, /* arrows, WASD, the cross and the left stick */
    MD_NAV_LEFT,
    MD_NAV_DOWN,
    MD_NAV_RIGHT,
    MD_NAV_PAGE_UP, /* Page Up and Down, the triggers */
    MD_NAV_PAGE_DOWN,
    MD_NAV_SCROLL_UP, /* the wheel, the right stick */
    MD_NAV_SCROLL_DOWN,
    MD_NAV_PREVIOUS_TAB, /* Q and E, Shift+Tab and Tab, the shoulders */
    MD_NAV_NEXT_TAB,
    MD_NAV_FIRST, /* Home and End */
    MD_NAV_LAST,
    MD_NAV_ACCEPT, /* Enter, Space, A */
    MD_NAV_BACK,   /* Escape, the mouse's back button, B */
    MD_NAV_CLEAR,  /* Delete, Backspace, X */
    MD_NAV_AGAIN,  /* R, Y: restarts, or resets */
    MD_NAV_START,  /* a pad's Start */
    MD_NAV_COUNT
} md_nav;

/* On a Nintendo pad it is east that accepts, as that is its A. */
md_nav md_nav_of(md_key key, md_pad_family family);
/* The key to show for it. MD_KEY_NONE if that kind of device has none. */
md_key md_nav_key(md_nav nav, bool on_pad, md_pad_family family);
/* Whether holding its key does it again and again. */
bool md_nav_repeats(md_nav nav);

#endif
