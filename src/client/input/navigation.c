#include "client/input/navigation.h"

/* The first key of each kind of device is the one that is shown. */
static const md_key keys[MD_NAV_COUNT][4] = {
    [MD_NAV_UP] = {MD_KEY_UP, MD_KEY_W, MD_PAD_UP, MD_PAD_LEFT_STICK_UP},
    [MD_NAV_LEFT] = {MD_KEY_LEFT, MD_KEY_A, MD_PAD_LEFT, MD_PAD_LEFT_STICK_LEFT},
    [MD_NAV_DOWN] = {MD_KEY_DOWN, MD_KEY_S, MD_PAD_DOWN, MD_PAD_LEFT_STICK_DOWN},
    [MD_NAV_RIGHT] = {MD_KEY_RIGHT, MD_KEY_D, MD_PAD_RIGHT, MD_PAD_LEFT_STICK_RIGHT},
    [MD_NAV_PAGE_UP] = {MD_KEY_PAGE_UP, MD_PAD_LEFT_TRIGGER},
    [MD_NAV_PAGE_DOWN] = {MD_KEY_PAGE_DOWN, MD_PAD_RIGHT_TRIGGER},
    [MD_NAV_SCROLL_UP] = {MD_KEY_WHEEL_UP, MD_PAD_RIGHT_STICK_UP},
    [MD_NAV_SCROLL_DOWN] = {MD_KEY_WHEEL_DOWN, MD_PAD_RIGHT_STICK_DOWN},
    [MD_NAV_PREVIOUS_TAB] = {MD_KEY_Q, MD_PAD_LEFT_SHOULDER},
    [MD_NAV_NEXT_TAB] = {MD_KEY_E, MD_KEY_TAB, MD_PAD_RIGHT_SHOULDER},
    [MD_NAV_FIRST] = {MD_KEY_HOME},
    [MD_NAV_LAST] = {MD_KEY_END},
    [MD_NAV_ACCEPT] = {MD_KEY_ENTER, MD_KEY_NUM_ENTER, MD_KEY_SPACE, MD_PAD_SOUTH},
    [MD_NAV_BACK] = {MD_KEY_ESCAPE, MD_KEY_MOUSE_BACK, MD_PAD_EAST},
    [MD_NAV_CLEAR] = {MD_KEY_DELETE, MD_KEY_BACKSPACE, MD_PAD_WEST},
    [MD_NAV_AGAIN] = {MD_KEY_R, MD_PAD_NORTH},
    [MD_NAV_START] = {MD_PAD_START},
};

static md_key as_labelled(md_key key, md_pad_family family)
{
    if (family != MD_FAMILY_NINTENDO || (key != MD_PAD_SOUTH && key != MD_PAD_EAST))
        return key;
    return key == MD_PAD_SOUTH ? MD_PAD_EAST : MD_PAD_SOUTH;
}

md_nav md_nav_of(md_key key, md_pad_family family)
{
    key = as_labelled(key, family);
    for (md_nav nav = 0; nav < MD_NAV_COUNT; nav++)
        for (size_t i = 0; i < MD_COUNT(keys[nav]); i++)
            if (keys[nav][i] == key)
                return nav;
    return MD_NAV_NONE;
}

md_key md_nav_key(md_nav nav, bool on_pad, md_pad_family family)
{
    for (size_t i = 0; i < MD_COUNT(keys[nav]); i++)
        if (md_key_on_pad(keys[nav][i]) == on_pad)
            return as_labelled(keys[nav][i], family);
    return MD_KEY_NONE;
}

bool md_nav_repeats(md_nav nav)
{
    return nav >= MD_NAV_UP && nav <= MD_NAV_SCROLL_DOWN;
}
