#include "client/input/prompts.h"

#include "client/input/key_names.h"
#include "client/input/seats_private.h"
#include "core/utf8.h"

#include <stdio.h>
#include <string.h>

#define FACES 4

/* Where a family has no label of its own, it has that of the first. */
static const char *const labels[MD_KEY_COUNT][MD_FAMILY_COUNT] = {
    [MD_KEY_ENTER] = {"Enter"},
    [MD_KEY_ESCAPE] = {"Esc"},
    [MD_KEY_DELETE] = {"Del"},
    [MD_KEY_PAGE_UP] = {"Page Up"},
    [MD_KEY_PAGE_DOWN] = {"Page Down"},
    [MD_KEY_MOUSE_LEFT] = {"Left click"},
    [MD_KEY_MOUSE_MIDDLE] = {"Middle click"},
    [MD_KEY_MOUSE_RIGHT] = {"Right click"},
    [MD_KEY_MOUSE_BACK] = {"Mouse 4"},
    [MD_KEY_MOUSE_FORWARD] = {"Mouse 5"},
    [MD_KEY_WHEEL_UP] = {"Wheel up"},
    [MD_KEY_WHEEL_DOWN] = {"Wheel down"},
    [MD_PAD_SOUTH] = {"A", "Cross", "B"},
    [MD_PAD_EAST] = {"B", "Circle", "A"},
    [MD_PAD_WEST] = {"X", "Square", "Y"},
    [MD_PAD_NORTH] = {"Y", "Triangle", "X"},
    [MD_PAD_SELECT] = {"View", "Share", "Minus"},
    [MD_PAD_START] = {"Menu", "Options", "Plus"},
    [MD_PAD_LEFT_CLICK] = {"LS click", "L3"},
    [MD_PAD_RIGHT_CLICK] = {"RS click", "R3"},
    [MD_PAD_LEFT_SHOULDER] = {"LB", "L1", "L"},
    [MD_PAD_RIGHT_SHOULDER] = {"RB", "R1", "R"},
    [MD_PAD_UP] = {"D-pad up"},
    [MD_PAD_DOWN] = {"D-pad down"},
    [MD_PAD_LEFT] = {"D-pad left"},
    [MD_PAD_RIGHT] = {"D-pad right"},
    [MD_PAD_SHARE] = {"Share", "Mute", "Capture"},
    [MD_PAD_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
    [MD_PAD_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
    [MD_PAD_LEFT_STICK_UP] = {"L stick up"},
    [MD_PAD_LEFT_STICK_DOWN] = {"L stick down"},
    [MD_PAD_LEFT_STICK_LEFT] = {"L stick left"},
    [MD_PAD_LEFT_STICK_RIGHT] = {"L stick right"},
    [MD_PAD_RIGHT_STICK_UP] = {"R stick up"},
    [MD_PAD_RIGHT_STICK_DOWN] = {"R stick down"},
    [MD_PAD_RIGHT_STICK_LEFT] = {"R stick left"},
    [MD_PAD_RIGHT_STICK_RIGHT] = {"R stick right"},
};

static const uint32_t face_colours[MD_FAMILY_COUNT][FACES] = {
    [MD_FAMILY_XBOX] = {0x6fd05cffu, 0xf0605affu, 0x5aa9f0ffu, 0xf2cc48ffu},
    [MD_FAMILY_PLAYSTATION] = {0x86b4f0ffu, 0xf07070ffu, 0xe896d8ffu, 0x58d8b0ffu},
    [MD_FAMILY_NINTENDO] = {0xe8e8e8ffu, 0xe8e8e8ffu, 0xe8e8e8ffu, 0xe8e8e8ffu},
};

static md_prompt labelled(md_prompt_kind kind, const char *label)
{
    md_prompt prompt = {.kind = kind};
    snprintf(prompt.label, sizeof prompt.label, "%s", label);
    return prompt;
}

static md_prompt_kind kind_of(md_key key)
{
    if (md_key_on_pad(key))
        return key < MD_PAD_SOUTH + FACES ? MD_PROMPT_FACE : MD_PROMPT_PAD;
    return md_key_on_mouse(key) ? MD_PROMPT_MOUSE : MD_PROMPT_KEY;
}

md_prompt md_key_prompt(md_key key, md_pad_family family)
{
    if (!key)
        return (md_prompt){0};
    const char *label = labels[key][family] ? labels[key][family] : labels[key][0];
    /* The number row goes by its digits, even on a layout that needs Shift for them. */
    bool digit = key >= MD_KEY_1 && key < MD_KEY_ENTER;
    md_key_label printed = md_key_label_of(key);
    if (digit || !printed.text[0])
        printed = md_key_name(key);
    md_prompt prompt = labelled(kind_of(key), label ? label : printed.text);
    prompt.key = key;
    prompt.family = family;
    if (prompt.kind == MD_PROMPT_FACE)
        prompt.colour = face_colours[family][key - MD_PAD_SOUTH];
    return prompt;
}

/* Someone who does not aim with the mouse is shown a key if there is one, and a player who shares
 * the keyboard one that is still theirs. */
static md_key key_for(const md_seats *seats, md_device device, md_control control)
{
    if (control == MD_CONTROL_PAUSE)
        return device >= MD_DEVICE_PAD ? MD_PAD_START : MD_KEY_ESCAPE;
    const md_keyset_bindings *set = md_seats_keys(seats, device);
    md_key best = MD_KEY_NONE;
    for (uint32_t i = 0; i < MD_KEYS_PER_CONTROL; i++) {
        md_key key = set->keys[control][i];
        bool lost = device == MD_DEVICE_KEYS && md_seats_device_of(seats, key, 0) != device;
        if (key && !lost && (!best || (md_key_on_mouse(best) && set->aim != MD_AIM_MOUSE)))
            best = key;
    }
    return best;
}

md_prompt md_control_prompt(const md_seats *seats, uint32_t player, md_control control)
{
    const md_seat *seat = &seats->seats[player];
    return md_key_prompt(key_for(seats, seat->device, control), seat->family);
}

static bool is_one_letter(const char *label)
{
    return *label && md_utf8_next(&label) && !*label;
}

/* Letters run together, as in "WASD", and anything longer has slashes between. */
static md_prompt joined(const md_key *keys, uint32_t count, md_pad_family family)
{
    bool letters = true;
    for (uint32_t i = 0; i < count; i++)
        letters &= is_one_letter(md_key_prompt(keys[i], family).label);
    md_prompt all = {.family = family};
    for (uint32_t i = 0; i < count; i++) {
        md_prompt each = md_key_prompt(keys[i], family);
        size_t used = strlen(all.label);
        if (!each.kind || used + strlen(each.label) + 2 > sizeof all.label)
            continue;
        all.kind = md_key_on_pad(each.key) ? MD_PROMPT_PAD : MD_PROMPT_KEY;
        if (used && !letters)
            all.label[used++] = '/';
        memcpy(all.label + used, each.label, strlen(each.label));
    }
    return all;
}

/* For the four controls from `up` on, or only for left and right. */
static md_prompt cluster(const md_seats *seats, md_device device, md_control up, bool sideways)
{
    static const struct {
        md_key keys[4];
        const char *label;
    } known[] = {
        {{MD_KEY_UP, MD_KEY_LEFT, MD_KEY_DOWN, MD_KEY_RIGHT}, "Arrows"},
        {{MD_KEY_NUM_1 + 7, MD_KEY_NUM_1 + 3, MD_KEY_NUM_1 + 4, MD_KEY_NUM_1 + 5}, "Keypad 8456"},
        {{MD_PAD_UP, MD_PAD_LEFT, MD_PAD_DOWN, MD_PAD_RIGHT}, "D-pad"},
        {{MD_PAD_LEFT_STICK_UP, MD_PAD_LEFT_STICK_LEFT, MD_PAD_LEFT_STICK_DOWN,
          MD_PAD_LEFT_STICK_RIGHT},
         "Left stick"},
        {{MD_PAD_RIGHT_STICK_UP, MD_PAD_RIGHT_STICK_LEFT, MD_PAD_RIGHT_STICK_DOWN,
          MD_PAD_RIGHT_STICK_RIGHT},
         "Right stick"},
    };
    md_key keys[4];
    for (uint32_t i = 0; i < MD_COUNT(keys); i++)
        keys[i] = key_for(seats, device, (md_control)(up + i));
    md_pad_family family = md_state_of_device(&seats->devices, device)->family;
    if (sideways && keys[1] < MD_PAD_LEFT_STICK_UP)
        return joined((md_key[]){keys[1], keys[3]}, 2, family);
    for (size_t i = 0; i < MD_COUNT(known); i++)
        if (memcmp(keys, known[i].keys, sizeof keys) == 0)
            return labelled(md_key_on_pad(keys[0]) ? MD_PROMPT_PAD : MD_PROMPT_KEY, known[i].label);
    return joined(keys, MD_COUNT(keys), family);
}

static md_prompt aim_prompt(const md_seats *seats, md_device device)
{
    md_aim_scheme aim = md_seats_keys(seats, device)->aim;
    if (aim == MD_AIM_MOUSE)
        return labelled(MD_PROMPT_MOUSE, "Mouse");
    if (aim == MD_AIM_AUTOMATIC)
        return labelled(MD_PROMPT_KEY, "Automatic");
    return cluster(seats, device, MD_CONTROL_AIM_UP, aim == MD_AIM_TURN);
}

bool md_named_prompt(const md_seats *seats, uint32_t player, const char *name, md_prompt *prompt)
{
    md_control control = 0;
    while (control < MD_CONTROL_COUNT && strcmp(name, md_control_name(control)) != 0)
        control++;
    if (control < MD_CONTROL_COUNT)
        *prompt = md_control_prompt(seats, player, control);
    else if (strcmp(name, "move") == 0)
        *prompt = cluster(seats, seats->seats[player].mover, MD_CONTROL_UP, false);
    else if (strcmp(name, "aim") == 0)
        *prompt = aim_prompt(seats, seats->seats[player].device);
    else
        return false;
    return true;
}

md_prompt md_nav_prompt(const md_seats *seats, md_nav nav)
{
    md_pad_family family = md_state_of_device(&seats->devices, seats->latest)->family;
    md_key key = md_nav_key(nav, seats->latest >= MD_DEVICE_PAD, family);
    /* Where letters are typed, they are no way to change the tab. */
    if (seats->context == MD_CONTEXT_NAME && (key == MD_KEY_Q || key == MD_KEY_E))
        key = key == MD_KEY_E ? MD_KEY_TAB : MD_KEY_NONE;
    return md_key_prompt(key, family);
}
