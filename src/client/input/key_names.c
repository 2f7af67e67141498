#include "client/input/key_names.h"

#include <stdio.h>
#include <strings.h>

static const char from_a[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890";
static const char *const from_enter[] = {
    "Enter",       "Escape",      "Backspace",    "Tab",       "Space",    "Minus",
    "Equals",      "LeftBracket", "RightBracket", "Backslash", "Hash",     "Semicolon",
    "Apostrophe",  "Grave",       "Comma",        "Period",    "Slash",    "CapsLock",
    "F1",          "F2",          "F3",           "F4",        "F5",       "F6",
    "F7",          "F8",          "F9",           "F10",       "F11",      "F12",
    "PrintScreen", "ScrollLock",  "Pause",        "Insert",    "Home",     "PageUp",
    "Delete",      "End",         "PageDown",     "Right",     "Left",     "Down",
    "Up",          "NumLock",     "NumDivide",    "NumTimes",  "NumMinus", "NumPlus",
    "NumEnter",    "Num1",        "Num2",         "Num3",      "Num4",     "Num5",
    "Num6",        "Num7",        "Num8",         "Num9",      "Num0",     "NumPeriod",
    "LessThan",    "Menu"};
static const char *const from_ctrl[] = {"LeftCtrl",  "LeftShift",  "LeftAlt",  "LeftSystem",
                                        "RightCtrl", "RightShift", "RightAlt", "RightSystem"};
static const char *const from_mouse[] = {
    "MouseLeft",       "MouseMiddle",    "MouseRight",     "MouseBack",      "MouseForward",
    "WheelUp",         "WheelDown",      "South",          "East",           "West",
    "North",           "Select",         "Guide",          "Start",          "LeftStickClick",
    "RightStickClick", "LeftShoulder",   "RightShoulder",  "PadUp",          "PadDown",
    "PadLeft",         "PadRight",       "Share",          "Paddle1",        "Paddle2",
    "Paddle3",         "Paddle4",        "Touchpad",       "LeftTrigger",    "RightTrigger",
    "LeftStickUp",     "LeftStickDown",  "LeftStickLeft",  "LeftStickRight", "RightStickUp",
    "RightStickDown",  "RightStickLeft", "RightStickRight"};

_Static_assert(MD_KEY_MOUSE_LEFT + MD_COUNT(from_mouse) == MD_KEY_COUNT, "each has a name");

static const char *word_for(md_key key)
{
    if (key >= MD_KEY_MOUSE_LEFT)
        return from_mouse[key - MD_KEY_MOUSE_LEFT];
    if (key >= MD_KEY_LEFT_CTRL && key <= MD_KEY_RIGHT_SYSTEM)
        return from_ctrl[key - MD_KEY_LEFT_CTRL];
    if (key >= MD_KEY_ENTER && key < MD_KEY_ENTER + MD_COUNT(from_enter))
        return from_enter[key - MD_KEY_ENTER];
    return NULL;
}

md_key_label md_key_name(md_key key)
{
    md_key_label name = {0};
    const char *word = word_for(key);
    if (word)
        snprintf(name.text, sizeof name.text, "%s", word);
    else if (key >= MD_KEY_A && key < MD_KEY_ENTER)
        name.text[0] = from_a[key - MD_KEY_A];
    else
        snprintf(name.text, sizeof name.text, "Key%d", (int)key);
    return name;
}

md_key md_key_named(const char *name)
{
    for (md_key key = MD_KEY_A; key < MD_KEY_COUNT; key++)
        if (strcasecmp(name, md_key_name(key).text) == 0)
            return key;
    return MD_KEY_NONE;
}
