/* The schema of effects, lights and projectiles' looks. */
#include "defs/schema_looks.h"

#define OWNER md_light_look
static const md_field light_fields[] = {
    COLOUR(colour, 0xffffff, "Its colour."),
    NUMBER(brightness, 0, 100, 1, "Multiplies the colour; the sun is about 1."),
    NUMBER(radius, 0, 2000, 0, "How far it reaches; 0 gives no light.", .unit = "units"),
    END,
};
const md_record md_light_record = {"light", "A light that falls on the ground and on bodies.",
                                   sizeof(OWNER), light_fields};
#undef OWNER

static const md_word particle_words[] = {
    [MD_PARTICLE_GLOW] = {"glow", "A soft spot of light."},
    [MD_PARTICLE_SMOKE] = {"smoke", "A puff that hides what is under it."},
    [MD_PARTICLE_FIRE] = {"fire",
                          "A puff that cools from white to soot; `brightness` is its heat."},
    [MD_PARTICLE_SPARK] = {"spark", "A streak of light along its way."},
    [MD_PARTICLE_RING] = {"ring", "A wave front."},
    [MD_PARTICLE_DROP] = {"drop", "A solid droplet."},
    [MD_PARTICLE_SHARD] = {"shard", "A solid tumbling splinter."},
    [MD_PARTICLE_ARC] = {"arc", "A flickering bolt."},
    [MD_PARTICLE_FLASH] = {"flash", "A star of light."},
    [MD_PARTICLE_BUBBLE] = {"bubble", "A thin shell."},
    [MD_PARTICLE_PIECE] = {"piece", "Its `rig`, which tumbles, lands and stays on the ground."},
    END,
};

#define OWNER md_effect_layer
static const md_field layer_fields[] = {
    ENUM(shape, particle_words, "What its particles are."),
    WHOLE(count, 1, 256, 1, "How many."),
    COLOUR(colour, 0xffffff, "Their colour."),
    NUMBER(brightness, 0, 100, 1, "Multiplies the colour; above 1 it blooms."),
    NUMBER(seconds, 0.01, 30, 0.5, "The longest that one lasts.", .unit = "s"),
    NUMBER(size, 0.001, 10, 0.25, "The radius of one when it starts.", .unit = "radii"),
    NUMBER(growth, 0, 100, 1, "Multiplies that by the time it ends."),
    NUMBER(scatter, 0, 10, 0, "The farthest from the centre that one starts.", .unit = "radii"),
    NUMBER(travel, 0, 10, 0, "The farthest that one flies outward.", .unit = "radii"),
    NUMBER(arc, 0, 6.2832, 6.2832, "The width of the spray round the way of the shot or blow.",
           .unit = "rad"),
    NUMBER(turn, -3.1416, 3.1416, 0, "Turns that spray to the right.", .unit = "rad"),
    NUMBER(delay, 0, 10, 0, "How much later than the effect they start.", .unit = "s"),
    REF(rig, MD_KIND_RIG, "The model of a `piece`, which `colour` tints."),
    BOOL(gore, false, "They are blood or flesh, which players can turn down or off."),
    END,
};
static const md_record layer = {"layer", "Particles of one sort.", sizeof(OWNER), layer_fields};
#undef OWNER

#define OWNER md_effect_def
static const md_field effect_fields[] = {
    NUMBER(radius, 1, 2000, 40, "Its size, where the action that shows it has none.",
           .unit = "units"),
    RECORD(layers, layer, "Its particles, from the bottom up.", .flags = MD_LISTED | MD_POSITIONAL,
           .most = 16),
    RECORD(light, md_light_record, "A flash that fades with the first layer."),
    NUMBER(scorch, 0, 10, 0, "The mark that it burns into the ground.", .unit = "radii"),
    COLOUR(scorch_colour, 0x272321, "That mark's colour."),
    NUMBER(shake, 0, 50, 0, "How far it shakes the camera.", .unit = "units"),
    REF(sound, MD_KIND_SOUND, "Played when a rule shows it."),
    END,
};
const md_record md_effect_record = {"effect", "Something brief to see and hear.", sizeof(OWNER),
                                    effect_fields};
#undef OWNER

static const md_word shot_words[] = {
    [MD_SHOT_PLAIN] = {"plain", "A tracer from a player, and a pink orb from anything else."},
    [MD_SHOT_TRACER] = {"tracer", "A thin streak."},
    [MD_SHOT_PLASMA] = {"plasma", "A white-hot core with a broad tail."},
    [MD_SHOT_FLAME] = {"flame", "A tongue of fire that swells and cools as it flies."},
    [MD_SHOT_ROCKET] = {"rocket", "A solid body with an exhaust."},
    [MD_SHOT_ARC] = {"arc", "A flickering bolt."},
    [MD_SHOT_HELIX] = {"helix", "A streak with two strands wound round it."},
    [MD_SHOT_CRESCENT] = {"crescent", "A bow wave."},
    [MD_SHOT_STAR] = {"star", "A spinning ball of rays, with a faint tail."},
    [MD_SHOT_DART] = {"dart", "A solid splinter at the head of a thin streak."},
    [MD_SHOT_GLOB] = {"glob", "A wobbling lump of liquid."},
    [MD_SHOT_SAW] = {"saw", "A spinning toothed disc."},
    [MD_SHOT_JET] = {"jet", "A tongue of clean flame, in its own colour."},
    [MD_SHOT_ORB] = {"orb", "A ringed disc, drawn over everything else: enemy fire."},
    [MD_SHOT_THROWN] = {"thrown", "Its `rig`, tumbling in an arc that is `length` high."},
    [MD_SHOT_BLAZE] = {"blaze", "A patch of fire that burns until it ends."},
    [MD_SHOT_WARNING] = {"warning", "A circle on the ground, which fills until it ends."},
    [MD_SHOT_HIDDEN] = {"hidden", "Nothing but its light and trail."},
    END,
};

#define OWNER md_projectile_look
static const md_field projectile_look_fields[] = {
    ENUM(shape, shot_words, "What it looks like."),
    COLOUR(colour, 0xffc254, "Its colour."),
    NUMBER(brightness, 0, 100, 7, "Multiplies the colour; above 1 it blooms."),
    NUMBER(length, 1, 2000, 85, "The length of its tail.", .unit = "units"),
    NUMBER(width, 0.5, 500, 4, "Its width. An orb is never smaller than its circle.",
           .unit = "units"),
    RECORD(light, md_light_record, "The light that it carries."),
    REF(rig, MD_KIND_RIG, "Its model, if it is `thrown`."),
    REF(trail, MD_KIND_EFFECT, "Left along its way, once in each of the effect's radii."),
    REF(impact, MD_KIND_EFFECT, "Shown where it hits."),
    END,
};
const md_record md_projectile_look_record = {"projectile look", "How a projectile is drawn.",
                                             sizeof(OWNER), projectile_look_fields};
#undef OWNER
