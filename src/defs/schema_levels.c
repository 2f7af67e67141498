/* The schema of levels and what they are built from. */
#include "defs/schema_rows.h"

#define NAME TEXT(name, "What players call it.", .flags = MD_LOOK)

#define OWNER md_liquid_def
static const md_field liquid_fields[] = {
    NAME,
    NUMBER(speed, 0, 10, 1, "Multiplies the walking speed of those who stand in it."),
    RECORD(damage, md_steady_damage_record, "Steady damage to them."),
    REF(status, MD_KIND_STATUS, "Given to them in every tick that they stand in it."),
    REF(sound, MD_KIND_SOUND, "Played when a body steps into it.", .flags = MD_LOOK),
    RECORD(look, md_liquid_look_record, "How it is drawn.", .flags = MD_LOOK),
    END,
};
const md_record md_liquid_record = {"liquid", "What a floor can hold.", sizeof(OWNER),
                                    liquid_fields};
#undef OWNER

#define OWNER md_tile_def
static const md_field tile_fields[] = {
    BOOL(wall, false, "Nothing walks, flies, shoots or sees through it."),
    NUMBER(floor, -1000, 1000, 0, "The height of its floor.", .unit = "units"),
    REF(liquid, MD_KIND_LIQUID, "The liquid on its floor."),
    RECORD(look, md_tile_look_record, "How it is drawn.", .flags = MD_LOOK),
    END,
};
const md_record md_tile_record = {"tile", "What a cell of a map is made of.", sizeof(OWNER),
                                  tile_fields};
#undef OWNER

static const md_word area_kind_words[] = {
    [MD_AREA_PLAIN] = {"plain", "It does not move: a switch, a trigger, or just a place to name."},
    [MD_AREA_DOOR] = {"door", "A wall until it is fully open."},
    [MD_AREA_LIFT] = {"lift", "A floor that moves between its tile's height and `height`."},
    END,
};

#define OWNER md_area_def
static const md_field area_fields[] = {
    NAME,
    ENUM(kind, area_kind_words, "What it is."),
    BOOL(automatic, true,
         "A door opens for a player who comes near, and a lift goes up and down by itself. If not, "
         "only `operate` moves it."),
    REF(key, MD_KIND_ITEM, "The key that a player needs to open, press or trigger it."),
    NUMBER(height, -1000, 1000, 36, "Where a lift goes.", .unit = "units"),
    NUMBER(seconds, 0.01, 600, 0.5, "How long it takes to open, or to travel.", .unit = "s"),
    NUMBER(wait, 0, LONGEST_TIME, 0,
           "How long before it goes back; at 0 it stays. An automatic lift waits this long at each "
           "end.",
           .unit = "s"),
    BOOL(once, false, "Its rules run only the first time."),
    BOOL(secret, false, "Each patch is a secret, found by stepping into it or pressing it."),
    RECORD(on, md_area_triggers, "Its rules. With `press` it is a switch."),
    REF(sound, MD_KIND_SOUND, "Played when it starts to move, or is pressed.", .flags = MD_LOOK),
    RECORD(look, md_area_look_record, "How it is drawn.", .flags = MD_LOOK),
    END,
};
const md_record md_area_record = {
    "area", "A door, lift, switch or trigger. Each connected patch of its cells acts on its own.",
    sizeof(OWNER), area_fields};
#undef OWNER

#define OWNER md_legend_entry
static const md_field legend_fields[] = {
    TEXT(sign, "One character of the map.", .flags = MD_REQUIRED),
    REF(tile, MD_KIND_TILE, "The tile there; with none, that of the legend's first entry."),
    REF(area, MD_KIND_AREA, "The area that the cell belongs to."),
    REF(creature, MD_KIND_CREATURE, "Spawned there at the start."),
    NUMBER(heading, -1, 6.2832, -1, "Which way it faces; at random if negative.", .unit = "rad"),
    REF(item, MD_KIND_ITEM, "Placed there at the start."),
    REF(weapon, MD_KIND_WEAPON, "The gun that this item holds, in place of its own."),
    BOOL(start, false, "Players start there. With no such cell they start in the middle."),
    BOOL(awake, false, "Its creature starts awake, whatever the level's `sleep`."),
    END,
};
static const md_record legend = {"legend entry", "What one character of a map means.",
                                 sizeof(OWNER), legend_fields};
#undef OWNER

#define OWNER md_sleep_def
static const md_field sleep_fields[] = {
    NUMBER(sight, 0, WIDEST_WORLD, 0, "One wakes on seeing a player this near.", .unit = "units"),
    NUMBER(hearing, 0, WIDEST_WORLD, 0, "Or when a player shoots within a walk of this length.",
           .unit = "units"),
    END,
};
static const md_record sleep = {
    "sleep", "With either, what a level places does nothing until it is hurt or wakes.",
    sizeof(OWNER), sleep_fields};
#undef OWNER

#define OWNER md_level_def
static const md_field level_fields[] = {
    NAME,
    TEXT(text, "What players are told about it: a mission's briefing.", .flags = MD_LOOK),
    REF(mode, MD_KIND_MODE, "The mode that it is played in, unless the run names another."),
    TEXT(map,
         "Lines of equal length, one character for each cell of 40 units. Blank lines round it and "
         "spaces round each line are ignored. Or the name of a .tmx or .tmj file that Tiled saved, "
         "and then there is no `legend`.",
         .flags = MD_REQUIRED, .most = MD_MAX_MAP_BYTES),
    RECORD(legend, legend, "What each character means.", .flags = MD_LISTED | MD_REQUIRED,
           .most = MD_MAX_SIGNS),
    BOOL(repeats, false,
         "Its tiles are repeated over the mode's size, and nothing else is placed. If not, the "
         "world is the map's size."),
    REFS(statuses, MD_KIND_STATUS, "Worn by the world from the start."),
    RECORD(objectives, md_goal_record, "What it asks, in order. The last wins it.",
           .flags = MD_LISTED, .most = MD_MAX_GOALS),
    RECORD(kit, md_start_kit_record, "What each player starts with."),
    RECORD(sleep, sleep, "What wakes the creatures that it places."),
    NUMBER(par, 0, LONGEST_TIME, 0, "The time to beat; 0 is none.", .unit = "s", .flags = MD_LOOK),
    RECORD(unlocks, md_unlocks_record, "What winning it unlocks.", .flags = MD_LOOK),
    RECORD(on, md_level_triggers, "Its rules."),
    RECORD(look, md_level_look_record, "How it is drawn.", .flags = MD_LOOK),
    RECORD(sounds, md_mode_sounds_record, "Its music and ambience.", .flags = MD_LOOK),
    END,
};
const md_record md_level_record = {"level", "A map, and what stands on it.", sizeof(OWNER),
                                   level_fields};
