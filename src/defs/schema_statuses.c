/* The schema of stats, statuses and perks. */
#include "defs/schema_rows.h"

#define STATS(X)                                                                                   \
    X(SPEED, "speed", PRODUCT, 0, 100, "Walking speed.")                                           \
    X(SIZE, "size", PRODUCT, 0.05f, 20, "Size, and with it the radius.")                           \
    X(PINNED, "pinned", FLAG, 0, 1, "It cannot walk, turn, fly or be pushed.")                     \
    X(WEIGHTLESS, "weightless", FLAG, 0, 1, "Gravity leaves it where it is.")                      \
    X(DISARMED, "disarmed", FLAG, 0, 1, "It cannot bite, shoot or spawn.")                         \
    X(MELEE_ONLY, "melee_only", FLAG, 0, 1, "It cannot shoot.")                                    \
    X(FLEES, "flees", FLAG, 0, 1, "A creature runs from its target.")                              \
    X(BITE, "bite", SUM, 0, 1e6f,                                                                  \
      "Damage added to its bite. With any, a player bites enemies that they touch.")               \
    X(DAMAGE_DEALT, "damage_dealt", PRODUCT, 0, 1e6f, "All damage that it does.")                  \
    X(DAMAGE_TAKEN, "damage_taken", PRODUCT, 0, 1e6f, "All damage done to it.")                    \
    X(DODGE, "dodge", HIGHEST, 0, 1, "The chance that a bite, shot or blast misses it.")           \
    X(SHIELDED, "shielded", FLAG, 0, 1, "Only pure damage and that of its statuses reaches it.")   \
    X(KNOCK_BACK, "knock_back", PRODUCT, 0, 100,                                                   \
      "How far it is pushed, and how much bites spoil its aim.")                                   \
    X(INTERVAL, "interval", PRODUCT, 0, 100, "Time between its shots.")                            \
    X(RELOAD_TIME, "reload_time", PRODUCT, 0, 100, "The length of a reload, when it starts.")      \
    X(RELOAD_RATE, "reload_rate", PRODUCT, 0, 100, "How fast a reload runs, tick by tick.")        \
    X(FIRE_RELOADING, "fire_reloading", FLAG, 0, 1,                                                \
      "It can fire during a reload, spending no rounds.")                                          \
    X(CLIP, "clip", PRODUCT, 0, 100, "Clip size, rounded down; any gain is at least one round.")   \
    X(CLIP_EXTRA, "clip_extra", SUM, -1e4f, 1e4f, "Rounds added to the clip after that.")          \
    X(GUNS_EXTRA, "guns_extra", SUM, 0, MD_MAX_GUNS, "More guns that a player can take up.")       \
    X(AMMO_USE, "ammo_use", PRODUCT, 0, 100, "Rounds spent on a shot.")                            \
    X(HEAT, "heat", PRODUCT, 0, 100, "Heat gained from a shot.")                                   \
    X(SHOT_SPEED, "shot_speed", PRODUCT, 0, 100, "The speed of its projectiles.")                  \
    X(KILL_REWARD, "kill_reward", PRODUCT, 0, 1e3f, "A kill's reward, before it is rounded down.") \
    X(KILL_PAYMENTS, "kill_payments", PRODUCT, 0, 1e3f, "How many times that is paid.")            \
    X(KILL_EXTRA, "kill_extra", SUM, 0, 1e6f, "Experience added to each kill after that.")         \
    X(POWERUP_TIME, "powerup_time", PRODUCT, 0, 100,                                               \
      "How long the statuses from its pickups last.")                                              \
    X(OFFER_EXTRA, "offer_extra", SUM, -8, 8, "More perks to choose from.")                        \
    X(TIME_SCALE, "time_scale", PRODUCT, 0, 4,                                                     \
      "The pace of the world, when a player or the world wears it.")

#define WORD(id, name, fold, low, high, help) [MD_STAT_##id] = {name, help},
#define INFO(id, name, fold, low, high, help) [MD_STAT_##id] = {MD_FOLD_##fold, low, high},
const md_word md_stat_words[] = {STATS(WORD) END};
const md_stat_info md_stat_infos[MD_STAT_COUNT] = {STATS(INFO)};

static const md_word affects_words[] = {
    [MD_AFFECTS_ALL] = {"all", "Every body."},
    [MD_AFFECTS_PLAYERS] = {"players", "Players."},
    [MD_AFFECTS_CREATURES] = {"creatures", "Creatures."},
    [MD_AFFECTS_ENEMIES] = {"enemies", "Bodies that players are hostile to."},
    END,
};

#define OWNER md_steady_damage
static const md_field damage_fields[] = {
    FORMULA(per_second, 0, HUGE_AMOUNT, 0, "Health lost each second, times the strength."),
    REF(type, MD_KIND_DAMAGE_TYPE, "The type of damage."),
    END,
};
const md_record md_steady_damage_record = {"status damage", "A steady loss of health.",
                                           sizeof(OWNER), damage_fields};
#undef OWNER

#define OWNER md_objective_def
static const md_field objective_fields[] = {
    TEXT(text,
         "A line for the players. A control's name in square brackets, such as [reload] or [move], "
         "is drawn as its key on their device.",
         .flags = MD_LOOK),
    FORMULA(done, 0, HUGE_AMOUNT, 0, "How much of the goal is done.", .flags = MD_STEADY),
    FORMULA(goal, 0, HUGE_AMOUNT, 0, "Unless this is 0, the line shows progress toward it.",
            .flags = MD_STEADY),
    FORMULA(x, 0, WIDEST_WORLD, 0, "A place to mark.", .unit = "units", .flags = MD_STEADY),
    FORMULA(y, 0, WIDEST_WORLD, 0, "A place to mark.", .unit = "units", .flags = MD_STEADY),
    NUMBER(radius, 0, 2000, 0, "Of the ring round that place; 0 marks none.", .unit = "units"),
    REF(creature, MD_KIND_CREATURE, "Marks the creatures of this template."),
    REF(item, MD_KIND_ITEM, "Marks these items where they lie."),
    REF(area, MD_KIND_AREA, "Marks each patch of this area."),
    END,
};
static const md_record objective = {
    "objective", "What the players are told to do. Bots go to the places that it marks.",
    sizeof(OWNER), objective_fields};
#undef OWNER

#define OWNER md_journey_def
static const md_field journey_fields[] = {
    REF(area, MD_KIND_AREA, "It walks to the middle of the nearest patch of this area, and stays."),
    NUMBER(follow, 0, 2000, 0, "Or it follows the nearest player, to within this.",
           .unit = "units"),
    NUMBER(leash, 0, WIDEST_WORLD, 0, "Unless this is 0, it waits while no player is so near.",
           .unit = "units"),
    BOOL(fights, false, "It turns aside for an enemy in sight. If not, it attacks in passing."),
    END,
};
static const md_record journey = {"journey", "Where a creature goes, in place of hunting.",
                                  sizeof(OWNER), journey_fields};
#undef OWNER

#define OWNER md_status_def
#define BY_TYPE(member, help_)                                                               \
    RANGED(#member, member, MD_FIELD_ENTRIES, 0, 1e6, 0, help_, .kind = MD_KIND_DAMAGE_TYPE, \
           .flags = MD_STEADY)
static const md_field traits_fields[] = {
    TEXT(name, "What players call it.", .flags = MD_LOOK),
    ROW("stats", stats, MD_FIELD_ENTRIES, .help = "The stats that it changes.", .flags = MD_STEADY),
    BY_TYPE(dealt, "Factors on the damage that the wearer does, by type."),
    BY_TYPE(taken, "Factors on the damage done to the wearer, by type."),
    RECORD(damage, md_steady_damage_record, "Steady damage to the wearer, credited to the source."),
    REF(body, MD_KIND_BODY, "A choice: the wearer's body type."),
    REF(lends, MD_KIND_WEAPON,
        "A choice: a gun lent to the wearer in place of its own, with a reserve that never runs "
        "out."),
    REF(projectile, MD_KIND_PROJECTILE, "A choice: what the wearer fires."),
    REFS(factions, MD_KIND_FACTION, "A choice: the wearer's factions."),
    RECORD(journey, journey, "A choice: where the wearer goes."),
    WHOLE(priority, -1000, 1000, 0,
          "Of two statuses that make one choice, the higher wins; then the first by id."),
    REFS(immune, MD_KIND_STATUS, "Statuses that the wearer refuses."),
    TEXT(memory, "Names of numbers that each instance keeps, from 0, read as `mem.NAME`.",
         .flags = MD_LISTED, .most = MD_MAX_MEMORY),
    RECORD(every, md_timer_record, "Actions that repeat while it lasts.", .flags = MD_LISTED,
           .most = MD_MAX_TIMERS),
    RECORD(objective, objective, "Shown for as long as the world wears it."),
    END,
};
const md_record md_traits_record = {"traits", "What statuses, perks and modes share.",
                                    sizeof(OWNER), traits_fields};

static const md_field status_fields[] = {
    NUMBER(seconds, 0, LONGEST_TIME, 0, "How long it lasts; 0 is without limit.", .unit = "s"),
    WHOLE(stacks, 1, MD_MAX_STACKS, 1, "How many instances one wearer can have."),
    REFS(doused_by, MD_KIND_LIQUID, "Liquids that end it for a wearer who stands in them."),
    ENUM(affects, affects_words, "Whom it applies to when the world or a faction wears it."),
    ROW("traits", id, MD_FIELD_INLINE, .record = &md_traits_record),
    RECORD(on, md_status_triggers, "Its rules. Self is the wearer."),
    RECORD(look, md_status_look_record, "How it shows.", .flags = MD_LOOK),
    END,
};
const md_record md_status_record = {"status",
                                    "An effect that lasts, worn by a body, a faction or the world.",
                                    sizeof(OWNER), status_fields};
#undef OWNER

#define OWNER md_perk_def
static const md_field perk_fields[] = {
    ROW("traits", status, MD_FIELD_INLINE, .record = &md_traits_record),
    TEXT(text, "The words on its card.", .flags = MD_LOOK),
    REFS(requires, MD_KIND_PERK, "Perks that the player must have first."),
    FORMULA(weight, 0, HUGE_AMOUNT, 1, "Its share of the draw for an offer. Self is the player."),
    BOOL(repeatable, false, "It can be picked again, which runs `on.pick` again."),
    BOOL(locked, false, "It is offered only once the player has unlocked it."),
    ROW("on", status.on, MD_FIELD_RECORD, .record = &md_perk_triggers,
        .help = "Its rules. Self is the player."),
    ROW("look", status.look, MD_FIELD_RECORD, .record = &md_status_look_record,
        .help = "How it shows.", .flags = MD_LOOK),
    END,
};
const md_record md_perk_record = {"perk",
                                  "A permanent status that a player picks on reaching a level.",
                                  sizeof(OWNER), perk_fields};
