/* Every option: its name in the file, its values, and its words on screen. */
#include "profile/settings.h"

#include "core/maths.h"

static const md_setting_choice off_on[] = {{"off", "Off"}, {"on", "On"}};
static const md_setting_choice window_modes[] = {
    [MD_WINDOW_MODE_WINDOWED] = {"windowed", "Windowed"},
    [MD_WINDOW_MODE_BORDERLESS] = {"borderless", "Borderless"},
    [MD_WINDOW_MODE_FULLSCREEN] = {"fullscreen", "Full screen"},
};
static const md_setting_choice qualities[] = {
    [MD_SETTING_QUALITY_AUTO] = {"auto", "Automatic"},
    [MD_SETTING_QUALITY_LOW] = {"low", "Low"},
    [MD_SETTING_QUALITY_MEDIUM] = {"medium", "Medium"},
    [MD_SETTING_QUALITY_HIGH] = {"high", "High"},
};
static const md_setting_choice gores[] = {
    [MD_SETTING_GORE_OFF] = {"off", "Off"},
    [MD_SETTING_GORE_LESS] = {"less", "Less"},
    [MD_SETTING_GORE_FULL] = {"full", "Full"},
};
static const md_setting_choice triggers[] = {
    [MD_TRIGGER_MODE_HOLD] = {"hold", "Hold"},
    [MD_TRIGGER_MODE_TOGGLE] = {"toggle", "Toggle"},
};
static const md_setting_choice replay_spaces[] = {
    [MD_REPLAY_SPACE_10_MB] = {"10MB", "10 MB"},
    [MD_REPLAY_SPACE_100_MB] = {"100MB", "100 MB"},
    [MD_REPLAY_SPACE_1_GB] = {"1GB", "1 GB"},
    [MD_REPLAY_SPACE_UNLIMITED] = {"unlimited", "Unlimited"},
};

uint64_t md_settings_replay_bytes(const md_settings *settings)
{
    static const uint64_t bytes[MD_COUNT(replay_spaces)] = {
        [MD_REPLAY_SPACE_10_MB] = 10000000,
        [MD_REPLAY_SPACE_100_MB] = 100000000,
        [MD_REPLAY_SPACE_1_GB] = 1000000000,
        [MD_REPLAY_SPACE_UNLIMITED] = UINT64_MAX,
    };
    return bytes[settings->replay_space];
}

/* An option has its member's name in the file, so renaming a member changes the format. */
#define ROW(type_, group_, member, initial_, label_, help_, ...)                           \
    {                                                                                      \
        .name = #member, .type = MD_SETTING_##type_, .group = MD_SETTINGS_##group_,        \
        .offset = offsetof(md_settings, member), .initial = (initial_), .label = (label_), \
        .help = (help_), __VA_ARGS__                                                       \
    }
#define AMONG(list) .high = MD_COUNT(list) - 1, .step = 1, .choices = (list)
#define SWITCH(group, member, initial, label, help) \
    ROW(SWITCH, group, member, initial, label, help, AMONG(off_on))
#define CHOICE(group, member, list, initial, label, help) \
    ROW(CHOICE, group, member, initial, label, help, AMONG(list))
#define PERCENT(group, member, low_, high_, step_, initial, label, help)              \
    ROW(PERCENT, group, member, initial, label, help, .low = (low_), .high = (high_), \
        .step = (step_))
#define TEXT(group, member, initial, label, help) \
    ROW(TEXT, group, member, initial, label, help, .high = sizeof((md_settings *)0)->member - 1)

const md_setting md_setting_table[] = {
    CHOICE(VIDEO, window_mode, window_modes, "windowed", "Window",
           "Borderless covers the desktop; full screen takes the display over."),
    ROW(SIZE, VIDEO, size, "auto", "Size", "Of the window, or of the display in full screen.",
        .low = 240, .high = 16384),
    SWITCH(VIDEO, vsync, "on", "Vertical sync", "Stops tearing, for a little delay."),
    CHOICE(VIDEO, quality, qualities, "auto", "Quality",
           "Automatic lowers it when frames are slow."),
    PERCENT(VIDEO, interface_scale, 75, 150, 5, "100%", "Interface scale",
            "The size of text, menus and the HUD."),

    PERCENT(SOUND, master_volume, 0, 100, 5, "100%", "Volume", "Of all sound."),
    PERCENT(SOUND, effects_volume, 0, 100, 5, "100%", "Effects", "Guns, creatures and menus."),
    PERCENT(SOUND, music_volume, 0, 100, 5, "70%", "Music", "It swells with the fight."),

    PERCENT(COMFORT, shake, 0, 150, 10, "100%", "Screen shake", "From shots, blasts and hits."),
    PERCENT(COMFORT, flashes, 0, 100, 10, "100%", "Flashes",
            "Sudden bright light. Being hit is plain to see without it."),
    PERCENT(COMFORT, camera_lead, 0, 150, 10, "100%", "Camera lead",
            "How far the view leans toward your aim."),
    CHOICE(COMFORT, gore, gores, "full", "Gore", "Blood, gibs and corpses."),
    SWITCH(COMFORT, colour_blind, "off", "Colour-blind palette",
           "Colours that need no telling of red from green."),

    CHOICE(CONTROLS, trigger, triggers, "hold", "Fire",
           "Hold the button down, or press it to start and again to stop."),
    SWITCH(CONTROLS, swap_needs_key, "off", "Swap guns by key",
           "Walking over a gun no longer swaps it for yours."),
    PERCENT(CONTROLS, inner_dead_zone, 0, 50, 1, "18%", "Inner dead zone",
            "Tilt that is ignored. Raise it if a stick drifts."),
    PERCENT(CONTROLS, outer_dead_zone, 0, 30, 1, "8%", "Outer dead zone",
            "Tilt this near the rim counts as full."),
    PERCENT(CONTROLS, aim_assist, 0, 100, 10, "50%", "Aim assist",
            "How far aim by stick or keys bends toward a creature near its line."),
    PERCENT(CONTROLS, rumble, 0, 100, 10, "100%", "Rumble", "How hard a pad shakes."),

    TEXT(GAME, name, "Player", "Name", "Goes beside your scores, and over your head online."),
    SWITCH(GAME, unlock_all, "off", "Unlock everything",
           "Every mission, weapon and perk, without winning them."),
    TEXT(GAME, word_list, "", "Word list",
         "A text file of your own words for typing mode. With none, words.txt is used."),
    CHOICE(GAME, replay_space, replay_spaces, "100MB", "Room for replays",
           "Beyond it the oldest go, but never a high score's or one that you keep."),

    TEXT(MODS, mods, "", "Mods", "The ids of the mods that are on, with commas between."),

    TEXT(ONLINE, address, "", "Address",
         "The host to join, such as 192.168.1.20 or example.org:24680."),
    TEXT(ONLINE, port, "24680", "Port", "The UDP port to host on."),
};

const uint32_t md_setting_count = MD_COUNT(md_setting_table);

const char *const md_setting_group_labels[MD_SETTING_GROUP_COUNT] = {
    [MD_SETTINGS_VIDEO] = "Video",     [MD_SETTINGS_SOUND] = "Sound",
    [MD_SETTINGS_COMFORT] = "Comfort", [MD_SETTINGS_CONTROLS] = "Controls",
    [MD_SETTINGS_GAME] = "Game",       [MD_SETTINGS_MODS] = "Mods",
    [MD_SETTINGS_ONLINE] = "Online",
};
