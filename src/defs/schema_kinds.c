/* The table of kinds, and the schema of weapons, items and the small kinds. */
#include "defs/schema_rows.h"

#define NAME TEXT(name, "What players call it.", .flags = MD_LOOK)

#define OWNER md_ammo_def
static const md_field ammo_fields[] = {
    NAME, BOOL(endless, false, "Its reserve never runs out, in any mode."), END};
static const md_record ammo = {"ammo", "A class of ammunition, with one reserve for all its guns.",
                               sizeof(OWNER), ammo_fields};
#undef OWNER

#define OWNER md_armour_def
static const md_field armour_fields[] = {
    NAME,
    NUMBER(share, 0.01, 1, 0.5,
           "The share of damage that it absorbs. The larger share is the higher class."),
    NUMBER(max_points, 1, HUGE_AMOUNT, 100, "The most points that it holds."),
    RECORD(look, md_armour_look_record, "How it is shown.", .flags = MD_LOOK),
    END,
};
static const md_record armour = {"armour", "A class of armour.", sizeof(OWNER), armour_fields};
#undef OWNER

#define OWNER md_damage_type_def
static const md_field damage_type_fields[] = {NAME, END};
static const md_record damage_type = {"damage_type",
                                      "A type of damage, which factors can single out.",
                                      sizeof(OWNER), damage_type_fields};
#undef OWNER

#define OWNER md_variable_def
static const md_field variable_fields[] = {
    NUMBER(initial, -HUGE_AMOUNT, HUGE_AMOUNT, 0, "Its value when a run starts."), END};
static const md_record variable = {
    "variable", "A number that a run remembers: read as `var.ID`, written by `set`.", sizeof(OWNER),
    variable_fields};
#undef OWNER

#define OWNER md_faction_def
static const md_field faction_fields[] = {
    NAME,
    REFS(hostile, MD_KIND_FACTION, "Factions that it is hostile to."),
    REFS(friendly, MD_KIND_FACTION, "Factions that it is friendly to. To the rest it is neutral."),
    BOOL(infighting, true, "Its members can bear grudges against each other."),
    REFS(forgives, MD_KIND_FACTION, "Factions against whose members its own bear no grudge."),
    END,
};
static const md_record faction = {"faction",
                                  "A party to the fight, with its stances toward the others.",
                                  sizeof(OWNER), faction_fields};
#undef OWNER

#define OWNER md_projectile_def
static const md_field projectile_fields[] = {
    NUMBER(speed, 0, 2e4, 1000, "Its speed at launch.", .unit = "units/s"),
    NUMBER(acceleration, -1e5, 1e5, 0, "Speed gained each second, down to 0 or up to `max_speed`.",
           .unit = "units/s^2"),
    NUMBER(max_speed, 0, 2e4, 2e4, "Where acceleration stops.", .unit = "units/s"),
    NUMBER(homing, 0, 60, 0, "How fast it turns toward an enemy.", .unit = "rad/s"),
    NUMBER(radius, 0, 500, 1, "Its circle.", .unit = "units"),
    NUMBER(seconds, 0.01, 600, 10, "How long it flies, unless it leaves the world first.",
           .unit = "s"),
    FORMULA(damage, 0, HUGE_AMOUNT, 10, "Damage of a hit. Self is the owner and other the victim."),
    REF(type, MD_KIND_DAMAGE_TYPE, "The type of damage."),
    NUMBER(pierce, 1, 1e6, 1,
           "A pool that each hit lowers by 1. While some is left the hit deals that in place of "
           "`damage`, and the pool loses the health that the victim keeps."),
    NUMBER(push, -1000, 1000, 0, "How far a hit pushes, times the victim's `knock_back`.",
           .unit = "units"),
    BOOL(lobbed, false,
         "It flies only as fast as it must to end at the aim point, and comes to rest against a "
         "wall."),
    BOOL(ghost, false, "It hits no body, and acts only through its rules."),
    RECORD(on, md_projectile_triggers, "Its rules."),
    REF(wall_sound, MD_KIND_SOUND, "Played when it strikes a wall.", .flags = MD_LOOK),
    REF(perk_sound, MD_KIND_SOUND, "Played when a perk or a status fires it.", .flags = MD_LOOK),
    RECORD(look, md_projectile_look_record, "How it is drawn.", .flags = MD_LOOK),
    END,
};
static const md_record projectile = {"projectile", "Something in flight.", sizeof(OWNER),
                                     projectile_fields};
#undef OWNER

#define OWNER md_weapon_def
static const md_field weapon_fields[] = {
    NAME,
    TEXT(text, "What players are told about it.", .flags = MD_LOOK),
    REF(ammo, MD_KIND_AMMO, "Its ammo class; with none its reserve never runs out."),
    WHOLE(clip, 1, 1e4, 10, "The rounds fired between reloads."),
    WHOLE(pool, 0, 1e5, 100, "The most rounds that it lets a player keep in reserve."),
    NUMBER(interval, 0, 100, 0.5, "Time between shots, rounded up to whole ticks.", .unit = "s"),
    NUMBER(reload, 0, 100, 1.2, "The length of a reload.", .unit = "s"),
    NUMBER(cost, 0, 1e4, 1, "Rounds spent on a shot; may be a fraction."),
    REF(projectile, MD_KIND_PROJECTILE, "What it fires.", .flags = MD_REQUIRED),
    WHOLE(pellets, 1, 256, 1, "Projectiles in one shot."),
    NUMBER(arc, 0, 6.2832, 0, "Fans the pellets evenly over this angle; 2 pi makes a ring.",
           .unit = "rad"),
    NUMBER(spread, 0, 3.1416, 0, "Turns each pellet at random by up to this much.", .unit = "rad"),
    FORMULA(pellet_speed, 0, 100, 1, "Multiplies each pellet's speed."),
    NUMBER(heat, 0, 2, 0.1,
           "Heat gained from a shot, which makes the next stray from the aim point."),
    BOOL(locked, false, "It drops only once unlocked, or in a mode that lists it."),
    BOOL(secret, false, "It is never drawn at random."),
    RECORD(on, md_weapon_triggers, "Its rules."),
    REF(fire_sound, MD_KIND_SOUND, "Played for each shot.", .flags = MD_LOOK),
    REF(reload_sound, MD_KIND_SOUND, "Played when a reload starts.", .flags = MD_LOOK),
    RECORD(look, md_weapon_look_record, "How it is drawn.", .flags = MD_LOOK),
    END,
};
static const md_record weapon = {"weapon", "A gun.", sizeof(OWNER), weapon_fields};
#undef OWNER

static const md_word item_kind_words[] = {
    [MD_ITEM_HEALTH] = {"health", "Heals `amount`."},
    [MD_ITEM_ARMOUR] = {"armour", "Gives `amount` points of armour."},
    [MD_ITEM_AMMO] = {"ammo", "Adds `amount` rounds to the reserve of `ammo`."},
    [MD_ITEM_WEAPON] = {"weapon", "Holds a gun."},
    [MD_ITEM_KEY] = {"key", "Goes on the key ring."},
    [MD_ITEM_POWERUP] = {"powerup", "Gives its statuses and runs its rules."},
    END,
};

static const md_word overflow_words[] = {
    [MD_OVERFLOW_WASTE] = {"waste", "It is taken, and the excess is lost."},
    [MD_OVERFLOW_LEAVE] = {"leave", "What fits is taken, and the rest stays lying."},
    [MD_OVERFLOW_REFUSE] = {"refuse", "It is not taken."},
    END,
};

#define OWNER md_item_def
static const md_field item_fields[] = {
    NAME,
    TEXT(text, "What players are told about it.", .flags = MD_LOOK),
    ENUM(kind, item_kind_words, "What it is.", .initial = MD_ITEM_POWERUP),
    NUMBER(amount, 0, HUGE_AMOUNT, 0,
           "Health, armour points or rounds; for a gun, the rounds of reserve that come with it."),
    ENUM(overflow, overflow_words,
         "What happens when only part of it fits. What would give nothing at all is never taken."),
    REF(armour, MD_KIND_ARMOUR, "Its class of armour; with none it is a shard, which adds to any."),
    WHOLE(pack, 0, 99, 0,
          "How many of a powerup a player can keep in the pack for later; at 0 it acts at once."),
    REF(ammo, MD_KIND_AMMO, "The class of its rounds."),
    REF(weapon, MD_KIND_WEAPON, "Its gun. With none, one is drawn from the available weapons."),
    REFS(statuses, MD_KIND_STATUS, "Given to the taker."),
    REFS(world_statuses, MD_KIND_STATUS, "Given to the world."),
    NUMBER(max_health, 0, HUGE_AMOUNT, 0, "Added to the taker's maximum health for good."),
    NUMBER(radius, 0, 500, 13, "Its circle.", .unit = "units"),
    NUMBER(lifetime, 0, LONGEST_TIME, 0,
           "How long it lies when dropped; 0 is for ever. Its statuses have their own `seconds`.",
           .unit = "s"),
    NUMBER(respawn, 0, LONGEST_TIME, 0, "How soon one that a level placed comes back; 0 is never.",
           .unit = "s"),
    FORMULA(weight, 0, HUGE_AMOUNT, 0, "Its share of the draw for a random drop."),
    WHOLE(limit, 0, 4096, 0,
          "A random drop of it is cancelled while this many lie about; 0 is no limit."),
    RECORD(on, md_item_triggers, "Its rules."),
    REF(sound, MD_KIND_SOUND, "Played when it is picked up.", .flags = MD_LOOK),
    RECORD(look, md_item_look_record, "How it is drawn.", .flags = MD_LOOK),
    END,
};
static const md_record item = {"item", "Something to pick up.", sizeof(OWNER), item_fields};
#undef OWNER

#define KIND(record_, table_, ...)                                            \
    {                                                                         \
        .record = &(record_), .table = offsetof(md_defs, table_), __VA_ARGS__ \
    }
const md_kind_info md_kinds[MD_KIND_COUNT] = {
    [MD_KIND_AMMO] = KIND(ammo, ammo, .most = MD_MAX_AMMO_CLASSES),
    [MD_KIND_AREA] = KIND(md_area_record, areas, .most = 0),
    [MD_KIND_ARMOUR] = KIND(armour, armours, .most = 0),
    [MD_KIND_LEVEL] = KIND(md_level_record, levels, .most = 0),
    [MD_KIND_LIQUID] = KIND(md_liquid_record, liquids, .most = MD_MAX_LIQUIDS),
    [MD_KIND_TILE] = KIND(md_tile_record, tiles, .most = 0),
    [MD_KIND_BODY] = KIND(md_body_record, bodies, .most = 0),
    [MD_KIND_CHAPTER] = KIND(md_chapter_record, chapters, .most = 0),
    [MD_KIND_DIFFICULTY] = KIND(md_difficulty_record, difficulties, .most = 0),
    [MD_KIND_CREATURE] = KIND(md_creature_record, creatures, .most = 0),
    [MD_KIND_DAMAGE_TYPE] = KIND(damage_type, damage_types, .most = 0),
    [MD_KIND_FACTION] = KIND(faction, factions, .most = MD_MAX_FACTIONS),
    [MD_KIND_ITEM] = KIND(item, items, .most = 0),
    [MD_KIND_MODE] = KIND(md_mode_record, modes, .most = 0),
    [MD_KIND_PERK] = KIND(md_perk_record, perks, .most = MD_MAX_PERKS),
    [MD_KIND_PROJECTILE] = KIND(projectile, projectiles, .most = 0),
    [MD_KIND_STATUS] = KIND(md_status_record, statuses, .most = 0),
    [MD_KIND_VARIABLE] = KIND(variable, variables, .most = MD_MAX_VARIABLES),
    [MD_KIND_WEAPON] = KIND(weapon, weapons, .most = 0),
    [MD_KIND_EFFECT] = KIND(md_effect_record, effects, .look = true),
    [MD_KIND_MUSIC] = KIND(md_music_record, music, .look = true),
    [MD_KIND_RIG] = KIND(md_rig_record, rigs, .look = true),
    [MD_KIND_SOUND] = KIND(md_sound_record, sounds, .look = true),
    [MD_KIND_TERRAIN] = KIND(md_terrain_record, terrains, .look = true),
};
