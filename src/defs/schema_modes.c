/* The schema of modes, which also carry the engine's capacities and constants. */
#include "defs/schema_rows.h"

#define OWNER md_limits
static const md_field limits_fields[] = {
    WHOLE(creatures, 1, MD_MAX_CREATURES, 1024,
          "Creatures and props. When full, a spawn is refused."),
    WHOLE(projectiles, 0, 1e6, 512, "Projectiles. When full, a creature's shot is refused."),
    WHOLE(player_projectiles, 1, 1e6, 1024,
          "More room that only players' shots can use. When that is full, they are refused."),
    WHOLE(items, 1, 4096, 32,
          "Items. When full, the one with least time left makes room, or else a drop is refused."),
    WHOLE(keys, 0, 256, 16, "More room that only keys can use."),
    WHOLE(statuses, 0, 16, 2,
          "Status instances for each creature of room. When full, creatures refuse more; players "
          "have room of their own."),
    WHOLE(rule_steps, 1, 1e4, 64,
          "Actions in one tick for each creature of room, counting at least 1,024 creatures. The "
          "rest are dropped, and reported once."),
    END,
};
static const md_record limits = {"limits", "How much a world can hold.", sizeof(OWNER),
                                 limits_fields};
#undef OWNER

#define OWNER md_crowd_def
static const md_field crowd_fields[] = {
    NUMBER(flank, 0, 2, 0.85,
           "A flanker heads for a point this share of its distance away from its target."),
    NUMBER(tight_flank, 0, 2, 0.55, "The same, in `tight_flank`."),
    NUMBER(wide_flank, 0, 2, 0.9, "The same, in `wide_flank`."),
    NUMBER(flank_range, 0, WIDEST_WORLD, 800,
           "Beyond this, all but wide flankers head straight in.", .unit = "units"),
    NUMBER(near, 0, WIDEST_WORLD, 40, "A point nearer than this is replaced by the target itself.",
           .unit = "units"),
    NUMBER(far, 0, WIDEST_WORLD, 400, "So is one farther than this.", .unit = "units"),
    NUMBER(tether_slack, 1, 4000, 64, "A tethered follower slows within this distance of its post.",
           .unit = "units"),
    NUMBER(turn_speed, 0.1, 1000, 22.5,
           "The walking speed at which a creature turns at up to 1 rad/s.", .unit = "units/s"),
    NUMBER(orphan_damage, 0, HUGE_AMOUNT, 1000,
           "Taken by a thrall or tethered follower whose link is dead."),
    NUMBER(bite_interval, 0, 100, 0.5, "Time between bites.", .unit = "s"),
    NUMBER(flash, 0, 4, 0.2, "How long a hit flash lasts.", .unit = "s"),
    NUMBER(cell, 8, 512, 48, "The side of a grid cell. Bodies wider than that take a slower path.",
           .unit = "units"),
    NUMBER(push, 0, 1, 0.1, "How hard overlapping bodies push each other."),
    WHOLE(bands, 1, 8, 2,
          "Pushes are worked out for one band of the crowd in each tick, so each body's holds for "
          "this many. More bands need a softer `push`."),
    NUMBER(max_push, 0, 16, 3, "The farthest that this moves a body in a tick.", .unit = "units"),
    NUMBER(brake, 0, 100, 1.5, "How much overlap slows walking."),
    NUMBER(friction, 0.01, 1, 0.25, "The share of a knock-back that is travelled each tick."),
    NUMBER(gravity, 0, 1e4, 900, "How fast falling bodies gain speed.", .unit = "units/s^2"),
    NUMBER(step, 0, 1000, 20, "The highest step that a walker climbs.", .unit = "units"),
    NUMBER(climb, 0, 1e4, 90, "How fast flyers change height.", .unit = "units/s"),
    END,
};
static const md_record crowd = {"crowd", "The constants of steering, separation and falling.",
                                sizeof(OWNER), crowd_fields};
#undef OWNER

#define OWNER md_handling_def
static const md_field handling_fields[] = {
    NUMBER(
        min_heat, 0, 2, 0.01,
        "The least heat. A shot strays from the aim point by up to heat times half the distance."),
    NUMBER(max_heat, 0, 2, 0.48, "The most heat."),
    NUMBER(cooling, 0, 100, 0.4, "Heat lost each second."),
    NUMBER(from_bites, 0, 2, 0.01, "Heat gained for each point of a bite's damage."),
    NUMBER(muzzle, 0, 200, 16, "How far from the shooter's centre a shot starts.", .unit = "units"),
    NUMBER(reach, 0, 200, 24,
           "The widest gap over which a player presses a switch or opens a door.", .unit = "units"),
    END,
};
static const md_record handling = {"handling", "How players' guns handle.", sizeof(OWNER),
                                   handling_fields};
#undef OWNER

#define OWNER md_rescue_def
static const md_field rescue_fields[] = {
    NUMBER(seconds, 0, 600, 0, "How long it takes one helper; 0 has no rescues.", .unit = "s"),
    NUMBER(radius, 1, WIDEST_WORLD, 70, "How near a helper must stand.", .unit = "units"),
    NUMBER(fading, 0, 100, 0.5, "Seconds of help that are lost in each second without any."),
    NUMBER(health, 0.01, 1, 1, "The share of their health that they get up with."),
    ACTIONS("actions", actions, "Run when self has got up. Other is a helper."),
    END,
};
static const md_record rescue = {"rescue", "How players help the fallen up, by standing near them.",
                                 sizeof(OWNER), rescue_fields};
#undef OWNER

#define OWNER md_typing_def
static const md_field typing_fields[] = {
    TEXT(words, "What names are joined from, unless the player brings their own.",
         .flags = MD_LISTED),
    FORMULA(length, 1, MD_MAX_NAME_WORDS, 1, "How many words a name has. Self is the creature."),
    WHOLE(longest, 1, MD_LONGEST_NAME, 15, "No word is added that would take a name past this.",
          .unit = "letters"),
    NUMBER(rest, 0, 100, 0.5, "One that outlives its name gets another after this.", .unit = "s"),
    ACTIONS("hit", hit, "Run when self has typed the name of other, of `var.amount` letters."),
    ACTIONS("miss", miss, "Run when self has typed a letter that fits no name."),
    END,
};
static const md_record typing = {
    "typing", "With any words, enemies bear names, and players aim and fire by typing them.",
    sizeof(OWNER), typing_fields};
#undef OWNER

#define OWNER md_mode_def
static const md_field mode_fields[] = {
    ROW("traits", status, MD_FIELD_INLINE, .record = &md_traits_record),
    TEXT(text, "What players are told about it.", .flags = MD_LOOK),
    BOOL(hidden, false, "It is left out of menus.", .flags = MD_LOOK),
    FORMULA(width, 128, WIDEST_WORLD, 1600, "The world's width, worked out once.", .unit = "units",
            .flags = MD_STEADY),
    FORMULA(height, 128, WIDEST_WORLD, 1200, "The world's height, worked out once.",
            .unit = "units", .flags = MD_STEADY),
    REF(level, MD_KIND_LEVEL,
        "Its map, unless the run names another. With none the world is flat and open."),
    WHOLE(players, 1, MD_MAX_PLAYERS, MD_MAX_PLAYERS, "The most who can play."),
    REF(player, MD_KIND_CREATURE, "The players' template.", .flags = MD_REQUIRED),
    REF(weapon, MD_KIND_WEAPON, "The gun that they start with."),
    WHOLE(guns, 1, MD_MAX_GUNS, 1, "How many guns a player carries."),
    REF(gun_item, MD_KIND_ITEM,
        "The weapon item that a dropped gun lies as; with none, guns cannot be dropped."),
    REF(grenade, MD_KIND_WEAPON,
        "What the grenade button throws, straight from its reserve, which is never bottomless."),
    BOOL(grudges, true, "Creatures can bear grudges."),
    BOOL(bottomless, true, "Reserves never run out."),
    REFS(weapons, MD_KIND_WEAPON, "Locked weapons that can drop here all the same."),
    FORMULA(score, 0, 2e9, 0, "The run's score.", .flags = MD_STEADY),
    FORMULA(next_level, 0, 2e9, 0, "The experience at which `var.level` ends; 0 has no levels.",
            .flags = MD_STEADY),
    WHOLE(offer, 1, MD_MAX_OFFER, 5, "How many perks a level offers."),
    REFS(without_perks, MD_KIND_PERK, "Perks that are never offered here."),
    REFS(only_perks, MD_KIND_PERK, "If there are any, no others are offered here."),
    REF(fallback_perk, MD_KIND_PERK, "Offered when no other perk is left."),
    BOOL(player_friendly_fire, false, "Players' shots hit their own side."),
    BOOL(creature_friendly_fire, true, "Creatures' shots hit their own side."),
    BOOL(only_player_kills_pay, false, "A death pays experience only if a player caused it."),
    BOOL(together, false,
         "A player whom a gate, a lift or a fall cuts off from the rest is brought to them."),
    BOOL(shared_keys, false, "A key that one player takes is everyone's, and is never dropped."),
    BOOL(all_unlocked, false, "No weapon or perk is locked here."),
    REFS(difficulties, MD_KIND_DIFFICULTY, "Those that a run can choose from, easiest first."),
    REF(difficulty, MD_KIND_DIFFICULTY, "That of a run which chooses none of them."),
    ACTIONS("drops", drops,
            "Run when a creature with no `drops` of its own dies. Other is the killer."),
    ROW("on", status.on, MD_FIELD_RECORD, .record = &md_status_triggers,
        .help = "Its rules. The world wears the mode, so those about a body run for every body."),
    RECORD(limits, limits, "How much its world can hold."),
    RECORD(crowd, crowd, "The constants of the crowd."),
    RECORD(handling, handling, "How guns handle."),
    RECORD(rescue, rescue, "Whether and how the fallen can be helped up."),
    RECORD(typing, typing, "Whether and how it is played by typing."),
    RECORD(look, md_mode_look_record, "How its world is drawn.", .flags = MD_LOOK),
    RECORD(sounds, md_mode_sounds_record, "Its sounds.", .flags = MD_LOOK),
    END,
};
const md_record md_mode_record = {"mode", "A way to play.", sizeof(OWNER), mode_fields};
