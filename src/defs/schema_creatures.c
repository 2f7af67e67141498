/* The schema of body types and spawn templates. */
#include "defs/schema_rows.h"

#define OWNER md_weak_spot
static const md_field weak_spot_fields[] = {
    NUMBER(angle, -6.2832, 6.2832, 0, "The middle of the arc, from the way the body faces.",
           .unit = "rad"),
    NUMBER(arc, 0, 6.2832, 6.2832, "The arc's whole width.", .unit = "rad"),
    NUMBER(chance, 0, 1, 1, "The share of direct hits on that arc that find the spot."),
    NUMBER(factor, 0, 1000, 2, "Multiplies their damage."),
    END,
};
static const md_record weak_spot = {"weak spot", "Where a direct hit can do more.", sizeof(OWNER),
                                    weak_spot_fields};
#undef OWNER

#define OWNER md_body_def
static const md_field body_fields[] = {
    TEXT(name, "What players call it.", .flags = MD_LOOK),
    NUMBER(radius, 1, 200, 18, "Its circle at size 50.", .unit = "units"),
    NUMBER(reach, 0, 200, 4, "The widest gap between circles over which it bites.",
           .unit = "units"),
    NUMBER(sight, 0, 2000, 300, "How far off it notices a hostile body.", .unit = "units"),
    NUMBER(hover, 0, 500, 0, "The height at which it flies; 0 walks.", .unit = "units"),
    NUMBER(knock_back, 0, 100, 1,
           "Multiplies how far hits push it at size 50; larger ones move less."),
    NUMBER(grudge, 0, 1, 0,
           "The chance that a hit turns it on its attacker, whatever their factions."),
    REFS(collects, MD_KIND_ITEM,
         "Items that a creature of this type goes to fetch when it can use them."),
    BOOL(prop, false,
         "A breakable thing: it never acts, and is no creature in counts and rewards."),
    REF(bite_type, MD_KIND_DAMAGE_TYPE, "The damage type of its bite."),
    REFS(factions, MD_KIND_FACTION, "The factions that it belongs to."),
    REFS(immune, MD_KIND_STATUS, "Statuses that it refuses."),
    RANGED("taken", taken, MD_FIELD_ENTRIES, 0, 1e6, 0,
           "Factors on the damage done to it, by type: 0 is immunity, and 2 a weakness.",
           .kind = MD_KIND_DAMAGE_TYPE, .flags = MD_STEADY),
    RECORD(weak_spots, weak_spot, "Tried in order; the first that a hit finds counts.",
           .flags = MD_LISTED, .most = 16),
    RECORD(look, md_body_look_record, "How it is drawn.", .flags = MD_LOOK),
    RECORD(sounds, md_body_sounds_record, "Its banks of sounds.", .flags = MD_LOOK),
    END,
};
const md_record md_body_record = {"body", "A type of body: a species, the player or a prop.",
                                  sizeof(OWNER), body_fields};
#undef OWNER

static const md_word steering_words[] = {
    [MD_STEER_FLANK] = {"flank", "Closes in on its target from an angle of its own."},
    [MD_STEER_TIGHT_FLANK] = {"tight_flank", "Flanks in a narrower curve."},
    [MD_STEER_WIDE_FLANK] = {"wide_flank", "Flanks in a wider curve, from any distance."},
    [MD_STEER_CHARGE] = {"charge", "Runs straight at its target."},
    [MD_STEER_THRALL] = {"thrall", "Flanks, and is struck when its link dies."},
    [MD_STEER_ESCORT] = {"escort", "Keeps to its post beside its link."},
    [MD_STEER_TETHER] = {"tether",
                         "Escorts, slows near its post, and is struck when its link dies."},
    [MD_STEER_ORBIT] = {"orbit", "Circles its link."},
    [MD_STEER_HOLD] = {"hold", "Stands for `hold` seconds, then flanks."},
    END,
};

#define OWNER md_followers
static const md_field followers_fields[] = {
    REF(creature, MD_KIND_CREATURE, "Their template. Its own followers are not made.",
        .flags = MD_REQUIRED),
    WHOLE(count, 1, 1000, 1, "How many."),
    FORMULA(x, -4000, 4000, 0, "Each one's post and starting place, from its link.",
            .unit = "units"),
    FORMULA(y, -4000, 4000, 0, "Each one's post and starting place, from its link.",
            .unit = "units"),
    BOOL(chain, false, "Each is linked to the one before it, and only the first to the leader."),
    BOOL(loop, false, "The leader is linked to the last."),
    END,
};
static const md_record followers = {"followers", "Part of a formation.", sizeof(OWNER),
                                    followers_fields};
#undef OWNER

#define OWNER md_ranged_def
static const md_field ranged_fields[] = {
    REF(projectile, MD_KIND_PROJECTILE,
        "What it fires; with neither this nor a weapon it has no ranged attack."),
    REF(weapon, MD_KIND_WEAPON,
        "A gun that it carries, with that gun's clip, reload, pellets and spread. `projectile` "
        "replaces the gun's own."),
    FORMULA(
        interval, 0, LONGEST_TIME, 1,
        "Time between shots, and before the first. A gun fires no faster than its own `interval`.",
        .unit = "s"),
    NUMBER(min_range, 0, 4000, 64, "It holds its fire at a target nearer than this.",
           .unit = "units"),
    NUMBER(max_range, 0, WIDEST_WORLD, 500, "And at one farther than this.", .unit = "units"),
    BOOL(aimed, false, "It fires at its target, and not the way it faces."),
    NUMBER(spread, 0, 3.1416, 0,
           "Turns each shot at random by up to this much more than a gun's own `spread`.",
           .unit = "rad"),
    REF(sound, MD_KIND_SOUND, "Its fire sound.", .flags = MD_LOOK),
    END,
};
static const md_record ranged = {"ranged attack", "How a creature shoots.", sizeof(OWNER),
                                 ranged_fields};
#undef OWNER

#define OWNER md_spawner_def
static const md_field spawner_fields[] = {
    REF(creature, MD_KIND_CREATURE, "What it makes; with none it is no spawner."),
    NUMBER(first, 0, LONGEST_TIME, 1, "Time before the first child.", .unit = "s"),
    NUMBER(interval, 0, LONGEST_TIME, 2, "Time between children.", .unit = "s"),
    WHOLE(limit, 0, 1e9, 100, "How many it makes in its life."),
    END,
};
static const md_record spawner = {"spawner", "How a creature makes others.", sizeof(OWNER),
                                  spawner_fields};
#undef OWNER

#define OWNER md_split_def
static const md_field split_fields[] = {
    WHOLE(count, 0, 16, 0, "Children left by its death; 0 does not split."),
    NUMBER(above_size, 1, 500, 35, "It splits only if it is larger than this."),
    NUMBER(shrink, 1, 500, 8, "How much smaller each child is."),
    NUMBER(health_share, 0.001, 10, 0.25, "A child's share of its maximum health."),
    NUMBER(speed_gain, -1000, 1000, 3, "Added to a child's speed.", .unit = "units/s"),
    NUMBER(bite_share, 0, 10, 0.7, "A child's share of its bite."),
    NUMBER(reward_share, 0, 10, 2.0 / 3.0, "A child's share of its reward."),
    END,
};
static const md_record split = {"split", "How a creature divides when it dies.", sizeof(OWNER),
                                split_fields};
#undef OWNER

#define OWNER md_stop_and_go_def
static const md_field stop_and_go_fields[] = {
    FORMULA(run, 0, LONGEST_TIME, 0, "The length of each run; 0 never stops.", .unit = "s"),
    FORMULA(stop, 0, LONGEST_TIME, 0.5, "The length of each stop. After one it flanks.",
            .unit = "s"),
    END,
};
static const md_record stop_and_go = {"stop and go", "Moving in darts.", sizeof(OWNER),
                                      stop_and_go_fields};
#undef OWNER

#define OWNER md_tint_def
static const md_field tint_fields[] = {
    FORMULA(red, 0, 1, 1, "Multiplies the red of its picture."),
    FORMULA(green, 0, 1, 1, "Multiplies the green."),
    FORMULA(blue, 0, 1, 1, "Multiplies the blue."),
    FORMULA(alpha, 0, 1, 1, "Its opacity."),
    END,
};
static const md_record tint = {"tint", "A creature's own shade.", sizeof(OWNER), tint_fields};
#undef OWNER

#define OWNER md_creature_def
static const md_field creature_fields[] = {
    TEXT(name, "What players call it, if not by its body's name.", .flags = MD_LOOK),
    REF(body, MD_KIND_BODY, "Its body type.", .flags = MD_REQUIRED),
    FORMULA(size, 1, 500, MD_NOMINAL_SIZE,
            "Scales its radius and picture; 50 is the body type's own."),
    FORMULA(health, 0.001, HUGE_AMOUNT, 50, "Its health and maximum. May read `self.size`."),
    FORMULA(speed, 0, 1200, 0, "Walking speed; at 0 nothing moves it. May read the two above.",
            .unit = "units/s"),
    FORMULA(bite, 0, HUGE_AMOUNT, 0, "Damage of a bite; 0 never bites. May read the three above."),
    FORMULA(reward, 0, HUGE_AMOUNT, 0, "Experience that its death pays. May read the four above."),
    NUMBER(turn_rate, 0, 30, 8, "The fastest that it turns.", .unit = "rad/s"),
    ENUM(steering, steering_words, "How it approaches its target."),
    NUMBER(hold, 0, LONGEST_TIME, LONGEST_TIME, "How long it stands, if it starts in `hold`.",
           .unit = "s"),
    NUMBER(orbit_angle, -6.2832, 6.2832, 0,
           "In `orbit`: added to its own heading, to give the way from its link.", .unit = "rad"),
    NUMBER(orbit_radius, 0, 4000, 100, "In `orbit`: how far that way.", .unit = "units"),
    REF(armour, MD_KIND_ARMOUR, "The class of armour that it starts with, at full points."),
    RECORD(stop_and_go, stop_and_go, "Makes it move in darts."),
    RECORD(ranged, ranged, "Makes it shoot."),
    RECORD(spawner, spawner, "Makes it breed."),
    RECORD(split, split, "Makes it divide."),
    RECORD(followers, followers, "Makes it the leader of a formation.", .flags = MD_LISTED,
           .most = 16),
    ACTIONS("drops", drops,
            "Run when it dies, in place of the mode's `drops`. Other is the killer."),
    RECORD(on, md_creature_triggers, "Its rules."),
    RECORD(tint, tint, "Its own shade.", .flags = MD_LOOK),
    RECORD(look, md_creature_look_record, "How it differs from its body type's look.",
           .flags = MD_LOOK),
    END,
};
const md_record md_creature_record = {
    "creature", "A template from which bodies are spawned, players and props too.", sizeof(OWNER),
    creature_fields};
