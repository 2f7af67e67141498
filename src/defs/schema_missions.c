/* The schema of objectives, chapters and difficulties. */
#include "defs/schema_rows.h"

#define NAME TEXT(name, "What players call it.", .flags = MD_LOOK)
#define ABOUT TEXT(text, "What players are told about it.", .flags = MD_LOOK)

const md_word md_goal_kind_words[] = {
    [MD_GOAL_CLEAR] = {"clear", "Kill every enemy, or `count` of them from now on. A `creature`, "
                                "`faction` or `area` narrows who is meant."},
    [MD_GOAL_DESTROY] = {"destroy", "Kill every `creature`, or `count` of them in all. It waits "
                                    "for the first to appear."},
    [MD_GOAL_SURVIVE] = {"survive", "Live for `seconds`."},
    [MD_GOAL_HOLD] = {"hold", "Have a player in `area` for `seconds` in all."},
    [MD_GOAL_REACH] = {"reach", "Have a player in `area`."},
    [MD_GOAL_PRESS] = {"press", "Have pressed every switch of `area`, or `count` of them."},
    [MD_GOAL_COLLECT] = {"collect", "Have picked up every `item`, or `count` of them. Name the "
                                    "`creature` that drops it, if one does."},
    [MD_GOAL_PROTECT] = {"protect", "Keep every `creature` alive, or `count` of them: for "
                                    "`seconds`, or else until its stage ends."},
    [MD_GOAL_ESCORT] = {"escort", "Have every `creature`, or `count` of them, alive in `area`."},
    END,
};

#define OWNER md_goal_rules
static const md_field goal_rules_fields[] = {
    ACTIONS("start", start, "It began."),
    ACTIONS("finish", finish, "It was met."),
    ACTIONS("fail", fail, "It can no longer be met."),
    END,
};
static const md_record goal_rules = {
    "objective triggers", "Lists of actions. Self is the player who last moved the mission on.",
    sizeof(OWNER), goal_rules_fields};
#undef OWNER

#define OWNER md_goal_def
static const md_field goal_fields[] = {
    ENUM(kind, md_goal_kind_words, "What it asks.", .flags = MD_REQUIRED),
    TEXT(text, "Its line on the HUD.", .flags = MD_LOOK),
    TEXT(failure, "What players are told if it fails, in place of the usual words.",
         .flags = MD_LOOK),
    REF(creature, MD_KIND_CREATURE, "The template that it is about."),
    REF(faction, MD_KIND_FACTION, "The faction to clear."),
    REF(area, MD_KIND_AREA, "The area that it is about."),
    REF(item, MD_KIND_ITEM, "The item to collect."),
    FORMULA(count, 0, MD_MAX_CREATURES, 0, "How many; 0 is all.", .flags = MD_STEADY),
    FORMULA(seconds, 0, LONGEST_TIME, 0, "How long to survive, hold or protect.", .unit = "s",
            .flags = MD_STEADY),
    FORMULA(time_limit, 0, LONGEST_TIME, 0, "It fails this long after it began; 0 is never.",
            .unit = "s", .flags = MD_STEADY),
    FORMULA(when, -HUGE_AMOUNT, HUGE_AMOUNT, 1, "It is not met while this is 0.",
            .flags = MD_STEADY),
    FORMULA(fails, -HUGE_AMOUNT, HUGE_AMOUNT, 0, "Once begun, it fails if this is not 0.",
            .flags = MD_STEADY),
    BOOL(awake, false, "A clear leaves out those who are asleep."),
    BOOL(optional, false, "Nothing waits for it, and its failure loses nothing."),
    BOOL(throughout, false, "It begins with the run, and only the win waits for it."),
    BOOL(alongside, false, "It begins together with the one before it."),
    REFS(statuses, MD_KIND_STATUS, "Worn by the world for as long as it lasts."),
    RECORD(on, goal_rules, "Its rules."),
    END,
};
const md_record md_goal_record = {"level objective", "One thing that a mission asks.",
                                  sizeof(OWNER), goal_fields};
#undef OWNER

#define OWNER md_start_kit
static const md_field start_kit_fields[] = {
    REFS(weapons, MD_KIND_WEAPON, "Guns, after the mode's own. The last is in hand."),
    REFS(items, MD_KIND_ITEM, "Items, as if picked up."),
    REFS(perks, MD_KIND_PERK, "Perks."),
    REFS(statuses, MD_KIND_STATUS, "Statuses."),
    END,
};
const md_record md_start_kit_record = {"kit", "What each player starts a level with.",
                                       sizeof(OWNER), start_kit_fields};
#undef OWNER

#define OWNER md_unlocks
static const md_field unlocks_fields[] = {
    REFS(weapons, MD_KIND_WEAPON, "Weapons that are `locked`."),
    REFS(perks, MD_KIND_PERK, "Perks that are `locked`."),
    END,
};
const md_record md_unlocks_record = {"unlocks", "What a win opens up in the other modes.",
                                     sizeof(OWNER), unlocks_fields};
#undef OWNER

#define OWNER md_chapter_def
static const md_field chapter_fields[] = {
    NAME,
    ABOUT,
    WHOLE(order, -1000, 1000, 0, "Chapters are listed by this, and then by id."),
    REFS(missions, MD_KIND_LEVEL, "Its levels, in order. Each is played in its own `mode`."),
    END,
};
const md_record md_chapter_record = {"chapter", "A row of missions in the campaign's menu.",
                                     sizeof(OWNER), chapter_fields};
#undef OWNER

#define OWNER md_difficulty_def
static const md_field difficulty_fields[] = {
    NAME,
    ABOUT,
    NUMBER(rank, -100, 100, 0, "What formulas read as `var.difficulty`."),
    REFS(statuses, MD_KIND_STATUS, "Worn by the world from the start."),
    END,
};
const md_record md_difficulty_record = {"difficulty", "How hard a mode that lists it can be made.",
                                        sizeof(OWNER), difficulty_fields};
