#include "client/input/bindings.h"

#include <string.h>

#define NUMBER_PAD(digit) ((md_key)(MD_KEY_NUM_1 + ((digit) + 9) % 10))

typedef struct {
    const char *name, *title;
    md_key defaults[MD_KEYSET_COUNT][MD_KEYS_PER_CONTROL];
} control_row;

#define GUN(n)                                    \
    [MD_CONTROL_GUN_1 + (n)-1] = {                \
        "gun_" #n,                                \
        "Gun " #n,                                \
        {{(md_key)(MD_KEY_1 + (n)-1)}, {0}, {0}}, \
    }
#define PACK(n, key, button)        \
    [MD_CONTROL_PACK_1 + (n)-1] = { \
        "pack_" #n,                 \
        "Pack item " #n,            \
        {{key}, {0}, {button}},     \
    }

/* On a pad, all that is needed in a hurry is under the fingers, as both thumbs are on sticks. */
static const control_row rows[MD_CONTROL_COUNT] = {
    [MD_CONTROL_UP] = {"up",
                       "Move up",
                       {{MD_KEY_W, MD_KEY_UP}, {MD_KEY_UP}, {MD_PAD_LEFT_STICK_UP}}},
    [MD_CONTROL_LEFT] = {"left",
                         "Move left",
                         {{MD_KEY_A, MD_KEY_LEFT}, {MD_KEY_LEFT}, {MD_PAD_LEFT_STICK_LEFT}}},
    [MD_CONTROL_DOWN] = {"down",
                         "Move down",
                         {{MD_KEY_S, MD_KEY_DOWN}, {MD_KEY_DOWN}, {MD_PAD_LEFT_STICK_DOWN}}},
    [MD_CONTROL_RIGHT] = {"right",
                          "Move right",
                          {{MD_KEY_D, MD_KEY_RIGHT}, {MD_KEY_RIGHT}, {MD_PAD_LEFT_STICK_RIGHT}}},
    [MD_CONTROL_WALK] = {"walk", "Walk toward the aim", {{MD_KEY_MOUSE_FORWARD}}},
    [MD_CONTROL_AIM_UP] = {"aim_up",
                           "Aim up",
                           {{MD_KEY_I}, {NUMBER_PAD(8)}, {MD_PAD_RIGHT_STICK_UP}}},
    [MD_CONTROL_AIM_LEFT] = {"aim_left",
                             "Aim left",
                             {{MD_KEY_J}, {NUMBER_PAD(4)}, {MD_PAD_RIGHT_STICK_LEFT}}},
    [MD_CONTROL_AIM_DOWN] = {"aim_down",
                             "Aim down",
                             {{MD_KEY_K},
                              {NUMBER_PAD(5), NUMBER_PAD(2)},
                              {MD_PAD_RIGHT_STICK_DOWN}}},
    [MD_CONTROL_AIM_RIGHT] = {"aim_right",
                              "Aim right",
                              {{MD_KEY_L}, {NUMBER_PAD(6)}, {MD_PAD_RIGHT_STICK_RIGHT}}},
    [MD_CONTROL_FIRE] = {"fire",
                         "Fire",
                         {{MD_KEY_MOUSE_LEFT, MD_KEY_F},
                          {MD_KEY_RIGHT_CTRL, NUMBER_PAD(0), MD_KEY_M},
                          {MD_PAD_RIGHT_TRIGGER}}},
    [MD_CONTROL_RELOAD] = {"reload",
                           "Reload",
                           {{MD_KEY_R}, {MD_KEY_RIGHT_SHIFT}, {MD_PAD_WEST, MD_PAD_LEFT_SHOULDER}}},
    [MD_CONTROL_GRENADE] = {"grenade",
                            "Grenade",
                            {{MD_KEY_G, MD_KEY_MOUSE_MIDDLE},
                             {MD_KEY_SLASH},
                             {MD_PAD_LEFT_TRIGGER}}},
    [MD_CONTROL_USE] = {"use",
                        "Use, or take a gun",
                        {{MD_KEY_E}, {MD_KEY_FULL_STOP}, {MD_PAD_SOUTH}}},
    [MD_CONTROL_PERKS] = {"perks",
                          "Choose a perk",
                          {{MD_KEY_SPACE, MD_KEY_MOUSE_RIGHT},
                           {MD_KEY_ENTER, MD_KEY_NUM_ENTER},
                           {MD_PAD_NORTH}}},
    [MD_CONTROL_PAUSE] = {"pause", "Pause", {{MD_KEY_PAUSE, MD_KEY_MOUSE_BACK}}},
    [MD_CONTROL_NEXT_GUN] = {"next_gun",
                             "Next gun",
                             {{MD_KEY_WHEEL_DOWN, MD_KEY_TAB},
                              {MD_KEY_COMMA},
                              {MD_PAD_RIGHT_SHOULDER}}},
    [MD_CONTROL_PREVIOUS_GUN] = {"previous_gun", "Previous gun", {{MD_KEY_WHEEL_UP}}},
    [MD_CONTROL_DROP_GUN] = {"drop_gun", "Drop the gun", {{MD_KEY_T}, {0}, {MD_PAD_EAST}}},
    PACK(1, MD_KEY_Z, MD_PAD_LEFT),
    PACK(2, MD_KEY_X, MD_PAD_UP),
    PACK(3, MD_KEY_C, MD_PAD_RIGHT),
    PACK(4, MD_KEY_V, MD_PAD_DOWN),
    PACK(5, MD_KEY_B, MD_PAD_LEFT_CLICK),
    PACK(6, MD_KEY_N, MD_PAD_RIGHT_CLICK),
    GUN(1),
    GUN(2),
    GUN(3),
    GUN(4),
    GUN(5),
    GUN(6),
    GUN(7),
    GUN(8),
    GUN(9),
    GUN(10),
};

_Static_assert(MD_MAX_PACK == 6 && MD_GUN_CONTROLS == 10, "each has a row above");

const char *md_control_name(md_control control)
{
    return rows[control].name;
}

static bool turns(md_control control)
{
    return control == MD_CONTROL_AIM_LEFT || control == MD_CONTROL_AIM_RIGHT;
}

const char *md_control_title(md_control control, md_aim_scheme aim)
{
    if (aim == MD_AIM_TURN && turns(control))
        return control == MD_CONTROL_AIM_LEFT ? "Turn left" : "Turn right";
    return rows[control].title;
}

const char *md_control_help(md_control control)
{
    /* A control that has none shares that of the one before it. */
    static const char *const helps[MD_CONTROL_COUNT] = {
        [MD_CONTROL_UP] = "You walk one way and aim another.",
        [MD_CONTROL_WALK] = "Hold it to walk where you aim: for playing with one hand.",
        [MD_CONTROL_AIM_UP] = "Your aim stays where it is when you let go.",
        [MD_CONTROL_FIRE] = "Hold it to keep firing. An option makes it a switch instead.",
        [MD_CONTROL_RELOAD] = "Reloads early. An empty gun reloads by itself.",
        [MD_CONTROL_GRENADE] = "Throws one where you aim, in modes that have them.",
        [MD_CONTROL_USE] = "Presses a switch. If swapping guns needs a key, this is that key.",
        [MD_CONTROL_PERKS] = "Opens the cards once you have gained a level. The fight waits.",
        [MD_CONTROL_PAUSE] = "Esc and a pad's Start always pause. These are extra.",
        [MD_CONTROL_NEXT_GUN] = "Goes round your guns, when you can carry several.",
        [MD_CONTROL_DROP_GUN] =
            "Leaves the gun in your hand on the ground, in modes that allow it.",
        [MD_CONTROL_PACK_1] = "Uses what is at that place in your pack, in modes that have one.",
        [MD_CONTROL_GUN_1] = "Takes the gun in that slot, when you can carry several.",
    };
    while (!helps[control])
        control--;
    return helps[control];
}

bool md_control_applies(md_control control, md_aim_scheme aim)
{
    if (control < MD_CONTROL_AIM_UP || control > MD_CONTROL_AIM_RIGHT)
        return true;
    return aim == MD_AIM_STICK || (aim == MD_AIM_TURN && turns(control));
}

void md_bindings_reset(md_bindings *bindings, md_keyset set)
{
    static const md_aim_scheme schemes[] = {MD_AIM_MOUSE, MD_AIM_AUTOMATIC, MD_AIM_STICK};
    md_keyset_bindings *reset = &bindings->sets[set];
    reset->aim = schemes[set];
    for (md_control control = 0; control < MD_CONTROL_COUNT; control++)
        memcpy(reset->keys[control], rows[control].defaults[set], sizeof reset->keys[control]);
}

md_bindings md_default_bindings(void)
{
    md_bindings bindings;
    for (md_keyset set = 0; set < MD_KEYSET_COUNT; set++)
        md_bindings_reset(&bindings, set);
    return bindings;
}

bool md_keyset_can_aim(md_keyset set, md_aim_scheme aim)
{
    return aim != MD_AIM_MOUSE || set == MD_KEYSET_FIRST;
}

bool md_keyset_can_bind(md_keyset set, md_key key)
{
    static const md_key kept[] = {MD_KEY_ESCAPE,       MD_KEY_F11,   MD_KEY_LEFT_SYSTEM,
                                  MD_KEY_RIGHT_SYSTEM, MD_PAD_START, MD_PAD_GUIDE};
    for (size_t i = 0; i < MD_COUNT(kept); i++)
        if (key == kept[i])
            return false;
    if (md_key_on_mouse(key))
        return set == MD_KEYSET_FIRST;
    return key >= MD_KEY_A && md_key_on_pad(key) == (set == MD_KEYSET_PAD);
}

/* MD_KEYS_PER_CONTROL if it is not there. */
static uint32_t place_of(const md_key *keys, md_key key)
{
    uint32_t place = 0;
    while (place < MD_KEYS_PER_CONTROL && keys[place] != key)
        place++;
    return place;
}

md_control md_control_of(const md_keyset_bindings *bindings, md_key key)
{
    for (md_control control = 0; key && control < MD_CONTROL_COUNT; control++)
        if (place_of(bindings->keys[control], key) < MD_KEYS_PER_CONTROL)
            return control;
    return MD_CONTROL_COUNT;
}

void md_unbind(md_keyset_bindings *bindings, md_control control, uint32_t place)
{
    md_key *keys = bindings->keys[control];
    memmove(keys + place, keys + place + 1, (MD_KEYS_PER_CONTROL - 1 - place) * sizeof *keys);
    keys[MD_KEYS_PER_CONTROL - 1] = MD_KEY_NONE;
}

md_rebinding md_bind(md_keyset_bindings *bindings, md_control control, uint32_t place, md_key key)
{
    md_key *keys = bindings->keys[control];
    place = md_min_u32(place, place_of(keys, MD_KEY_NONE));
    md_key replaced = keys[place];
    md_control holder = md_control_of(bindings, key);
    if (holder == MD_CONTROL_COUNT) {
        keys[place] = key;
        return (md_rebinding){MD_CONTROL_COUNT, MD_KEY_NONE};
    }
    uint32_t held_at = place_of(bindings->keys[holder], key);
    keys[place] = key;
    if (replaced)
        bindings->keys[holder][held_at] = replaced;
    else
        md_unbind(bindings, holder, held_at);
    return holder == control ? (md_rebinding){MD_CONTROL_COUNT, MD_KEY_NONE}
                             : (md_rebinding){holder, replaced};
}
