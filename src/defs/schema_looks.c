/* The schema of the looks that bodies, weapons, statuses, items and modes carry. */
#include "defs/schema_looks.h"

static const md_word strip_words[] = {
    [MD_STRIP_USUAL] = {"usual", "For a creature, its body type's; for a body type, `long`."},
    [MD_STRIP_LONG] = {"long", "Every frame in turn."},
    [MD_STRIP_PING_PONG] = {"ping_pong", "Half of the frames, forward and then backward."},
    END,
};

#define OWNER md_body_look
static const md_field body_look_fields[] = {
    REF(rig, MD_KIND_RIG, "Its model at size 50."),
    ENUM(strip, strip_words, "How the rig's frames are played."),
    NUMBER(rate, 0, 100, 2, "Walk cycles for each 100 units walked at size 50."),
    NUMBER(idle_rate, 0, 60, 0, "Cycles each second on top of that, for wings and pulses."),
    REF(corpse, MD_KIND_RIG, "The rig whose dead poses it leaves, if not its own."),
    BOOL(bleeds, true, "Wounds and death spill blood."),
    COLOUR(blood, 0x8a0c16, "Its fresh blood."),
    REF(death_effect, MD_KIND_EFFECT, "Shown when it dies."),
    REF(gibs, MD_KIND_EFFECT,
        "Shown in place of its corpse when it is torn apart, with full gore."),
    NUMBER(gib_damage, 0, 1000000, 160,
           "The damage of a killing blow that does so at size 50; it grows with the size to the "
           "fourth."),
    NUMBER(shadow, 0, 100, 14, "The length of its shadow: about 14 upright, 8 low.",
           .unit = "units"),
    NUMBER(lift, 0, 100, 0, "How far above its true height it seems to hover.", .unit = "units"),
    NUMBER(stain, 0, 500, 0, "The radius of the veined stain where it appears.", .unit = "units"),
    COLOUR(stain_colour, 0x5c2238, "That stain's colour."),
    NUMBER(ring, 0, 500, 0, "The radius of a ring that picks it out.", .unit = "units"),
    COLOUR(ring_colour, 0x7fe0ff, "That ring's colour, unless it is a player."),
    NUMBER(muzzle_x, -500, 500, 20, "How far ahead its shots leave it, if it holds no gun.",
           .unit = "units"),
    NUMBER(muzzle_y, -500, 500, 0, "And how far to the right.", .unit = "units"),
    RECORD(light, md_light_record, "The light that it carries."),
    END,
};
const md_record md_body_look_record = {"body look", "How a body type is drawn.", sizeof(OWNER),
                                       body_look_fields};
#undef OWNER

#define OWNER md_creature_look
static const md_field creature_look_fields[] = {
    REF(rig, MD_KIND_RIG, "A model in place of its body type's."),
    ENUM(strip, strip_words, "How the rig's frames are played."),
    REF(gesture, MD_KIND_EFFECT, "It plays its attack when one of its rules shows this."),
    BOOL(health_bar, false, "The HUD shows its name and health, whatever its body type."),
    END,
};
const md_record md_creature_look_record = {"creature look",
                                           "Applies while the creature has its own body type.",
                                           sizeof(OWNER), creature_look_fields};
#undef OWNER

static const md_word flash_words[] = {
    [MD_FLASH_PETALS] = {"petals", "One long tongue and two short ones."},
    [MD_FLASH_BRAKE] = {"brake", "A tongue, and jets to both sides."},
    [MD_FLASH_CONE] = {"cone", "A wide, ragged fan."},
    [MD_FLASH_LANCE] = {"lance", "A thin spike."},
    [MD_FLASH_BLOOM] = {"bloom", "A ball of light with rays."},
    [MD_FLASH_WAVE] = {"wave", "A bow wave."},
    [MD_FLASH_ARC] = {"arc", "A bolt."},
    END,
};

#define OWNER md_weapon_look
static const md_field weapon_look_fields[] = {
    REF(rig, MD_KIND_RIG, "Its picture and its model: the gun on its side, about 90 units long."),
    NUMBER(recoil, 0, 30, 3.5, "How far a shot drives it back in the hands.", .unit = "units"),
    NUMBER(flash, 0, 500, 48, "The length of its muzzle flash; 0 has none.", .unit = "units"),
    COLOUR(flash_colour, 0xffb45c, "That flash's colour."),
    ENUM(flash_shape, flash_words, "And its shape."),
    REF(muzzle, MD_KIND_EFFECT, "Shown at the muzzle with each shot: smoke, sparks, a back-blast."),
    RECORD(
        shot, md_projectile_look_record,
        "How its own `projectile` looks from this gun, if that has a `shape` other than `plain`."),
    BOOL(casings, true, "Each shot throws a casing, which stays on the ground."),
    COLOUR(casing_colour, 0xd8a848, "The casing's colour."),
    NUMBER(casing_size, 1, 50, 5, "And its length.", .unit = "units"),
    NUMBER(shake, 0, 50, 0, "How far a shot kicks the camera back.", .unit = "units"),
    END,
};
const md_record md_weapon_look_record = {"weapon look", "How a gun is drawn.", sizeof(OWNER),
                                         weapon_look_fields};
#undef OWNER

static const md_word extra_words[] = {
    [MD_EXTRA_NONE] = {"none", "Nothing."},
    [MD_EXTRA_LASER] = {"laser", "A beam along their aim, as far as the first wall."},
    [MD_EXTRA_HEALTH] = {"health", "The health of the body that they aim at."},
    [MD_EXTRA_ENEMIES] = {"enemies", "A glow under each of their enemies."},
    [MD_EXTRA_GORE] = {"gore", "More blood from the wounds that they deal."},
    END,
};

static const md_word aura_words[] = {
    [MD_AURA_USUAL] = {"usual", "`orbit` for a status with a name and no tint; else nothing."},
    [MD_AURA_NONE] = {"none", "Nothing."},
    [MD_AURA_BUBBLE] = {"bubble", "A shell round the wearer."},
    [MD_AURA_GLOW] = {"glow", "A pulsing light."},
    [MD_AURA_FLAMES] = {"flames", "Fire that licks over it."},
    [MD_AURA_FUMES] = {"fumes", "Rising motes."},
    [MD_AURA_CRYSTALS] = {"crystals", "A crust of splinters."},
    [MD_AURA_ARCS] = {"arcs", "Bolts that crackle over it."},
    [MD_AURA_DRIPS] = {"drips", "Drops that run off it."},
    [MD_AURA_SWARM] = {"swarm", "Flies."},
    [MD_AURA_PULSE] = {"pulse", "Rings that close in on it."},
    [MD_AURA_SIGN] = {"sign", "The status's `glyph`, over its head."},
    [MD_AURA_ORBIT] = {"orbit", "The status's `glyph` and a piece of a ring, which circle it."},
    END,
};

#define GLYPH REF(glyph, MD_KIND_RIG, "Its sign: a flat white rig, about 24 units across.")

#define OWNER md_status_look
static const md_field status_look_fields[] = {
    GLYPH,
    COLOUR(colour, 0xffc23a, "The colour of its sign, tint, aura and extra."),
    NUMBER(tint, 0, 1, 0, "How far the wearer takes on that colour."),
    ENUM(aura, aura_words, "What surrounds the wearer."),
    ENUM(extra, extra_words, "What else it adds to the picture, when a player wears it."),
    NUMBER(warning, 0, 500, 0,
           "The radius of a circle on the ground round the wearer, which fills as it runs out.",
           .unit = "units"),
    END,
};
const md_record md_status_look_record = {"status look", "How a status or a perk shows.",
                                         sizeof(OWNER), status_look_fields};
#undef OWNER

#define OWNER md_item_look
static const md_field item_look_fields[] = {
    GLYPH,
    COLOUR(colour, 0xffd45c, "The colour of its hexagon and sign."),
    END,
};
const md_record md_item_look_record = {"item look", "How a pickup is drawn.", sizeof(OWNER),
                                       item_look_fields};
#undef OWNER

#define OWNER md_pull_back_look
static const md_field pull_back_fields[] = {
    WHOLE(from, 1, MD_MAX_CREATURES, 300, "It starts when this many creatures are alive."),
    WHOLE(to, 1, MD_MAX_CREATURES, 100000, "It ends at this many. Each doubling is an equal step."),
    NUMBER(zoom, 0.15, 1, 1, "The size that things then have; 1 is the usual view."),
    END,
};
static const md_record pull_back_record = {"pull back", "A camera that rises as the crowd grows.",
                                           sizeof(OWNER), pull_back_fields};
#undef OWNER

#define OWNER md_mode_look
static const md_field mode_look_fields[] = {
    REF(terrain, MD_KIND_TERRAIN, "Its ground."),
    RECORD(pull_back, pull_back_record, "How the camera makes room for a large crowd."),
    BOOL(minimap, false, "The HUD has a map of the level, the crowd and the players."),
    BOOL(score_is_time, false, "Its score is shown as a time, of that many seconds."),
    WHOLE(order, 0, 1000, 100, "Its place in the menu: the lowest comes first."),
    REF(under, MD_KIND_MODE, "The menu offers it as a variant of that mode."),
    REF(mascot, MD_KIND_CREATURE, "Pictured with it in the menu."),
    COLOUR(colour, 0xe8323f, "Its colour in the menu."),
    BOOL(tutorial, false, "It is offered at the first start, and keeps no scores."),
    BOOL(daily, false, "The daily run is played in it, and so is the fight behind the title."),
    END,
};
const md_record md_mode_look_record = {"mode look", "How a mode is drawn and offered.",
                                       sizeof(OWNER), mode_look_fields};
#undef OWNER
