/* The schema of rigs: the solids that sprites are baked from. */
#include "defs/schema_rows.h"

#define REACH 200 /* rig units from the origin */

#define OWNER md_rig_colours
static const md_field colours_fields[] = {
    COLOUR(colour, 0xffffff, "The main colour."),
    COLOUR(pattern_colour, 0xffffff, "The colour that the pattern mixes in."),
    END,
};
static const md_record colours = {"colours", "The two colours of a material.", sizeof(OWNER),
                                  colours_fields};
#undef OWNER

static const md_word pattern_words[] = {
    [MD_PATTERN_NOISE] = {"noise", "Soft mottling."},
    [MD_PATTERN_BLOTCH] = {"blotch", "Patches with sharp edges."},
    [MD_PATTERN_STRIPE] = {"stripe", "Stripes across the body."},
    [MD_PATTERN_BAND] = {"band", "Rings round the origin."},
    [MD_PATTERN_VEIN] = {"vein", "Thin wandering lines."},
    [MD_PATTERN_WORN] = {"worn", "Chipped paint, most of all along edges."},
    END,
};

#define OWNER md_rig_material
static const md_field material_fields[] = {
    ROW("colours", colours, MD_FIELD_INLINE, .record = &colours),
    ENUM(pattern, pattern_words, "How `pattern_colour` is mixed in."),
    NUMBER(frequency, 0, 10, 0.5, "How fine the pattern and the bumps are."),
    NUMBER(gloss, 0, 1, 0.3, "From matt to wet."),
    NUMBER(glow, 0, 4, 0, "Light given off, as a multiple of its colour."),
    NUMBER(bump, 0, 2, 0, "How rough its surface is."),
    BOOL(livery, false, "On a player, it takes that player's colour."),
    RECORD(variants, colours, "Other colours. Each adds a variant that bodies take at random.",
           .flags = MD_LISTED, .most = 7),
    END,
};
static const md_record material = {"material", "The surface of a part.", sizeof(OWNER),
                                   material_fields};
#undef OWNER

#define OWNER md_rig_key
static const md_field key_fields[] = {
    NUMBER(x, -REACH, REACH, 0, "Forward."),
    NUMBER(y, -REACH, REACH, 0, "To the right."),
    NUMBER(z, -REACH, REACH, 0, "Up."),
    END,
};
static const md_record key = {"key", "How far a point is from its place at one moment.",
                              sizeof(OWNER), key_fields};
#undef OWNER

#define KEYS(name, anim, help_)                                                           \
    ROW(name, keys[anim], MD_FIELD_RECORD, .record = &key, .flags = MD_LISTED, .most = 8, \
        .help = (help_))

#define OWNER md_rig_move
static const md_field move_fields[] = {
    NUMBER(x, -REACH, REACH, 0, "Swing forward and back, by the sine of the cycle."),
    NUMBER(y, -REACH, REACH, 0, "Swing right and left, by its sine."),
    NUMBER(z, -REACH, REACH, 0, "Lift, by the positive half of its cosine."),
    NUMBER(phase, -1, 1, 0, "Where in the cycle it starts.", .unit = "cycles"),
    NUMBER(mirror_phase, -1, 1, 0, "Added to `phase` in the mirror image.", .unit = "cycles"),
    KEYS("idle", MD_ANIM_IDLE, "It goes round these while the body stands."),
    KEYS("windup", MD_ANIM_WINDUP, "It goes through these while a status warns of a blow."),
    KEYS("attack", MD_ANIM_ATTACK, "It jumps to the first, and goes through them back to rest."),
    KEYS("hurt", MD_ANIM_HURT, "The same, when the body is hit."),
    KEYS("reload", MD_ANIM_RELOAD, "It goes from rest through these to rest, over a reload."),
    KEYS("dying", MD_ANIM_DYING, "It goes through these as the body dies, and stays at the last."),
    END,
};
static const md_record move = {
    "move", "How a point moves: a swing in the walk cycle, and keys for the rest.", sizeof(OWNER),
    move_fields};
#undef OWNER

#define OWNER md_rig_point
static const md_field point_fields[] = {
    NUMBER(x, -REACH, REACH, 0, "Forward."),
    NUMBER(y, -REACH, REACH, 0, "To the right."),
    NUMBER(z, -REACH, REACH, 0, "Up."),
    NUMBER(radius, 0.1, REACH, 1, "A limb's radius here, or half a fin's thickness."),
    RECORD(move, move, "How it moves."),
    END,
};
static const md_record point = {"point", "A place in a rig.", sizeof(OWNER), point_fields};
#undef OWNER

static const md_word shape_words[] = {
    [MD_PART_ELLIPSOID] = {"ellipsoid", "One at each point."},
    [MD_PART_BOX] = {"box", "One with rounded edges at each point."},
    [MD_PART_PLATE] = {"plate", "A box with flat bevels at each point, for armour."},
    [MD_PART_CYLINDER] = {"cylinder", "An upright one at each point, of radius `half_length`."},
    [MD_PART_LIMB] = {"limb", "A chain of tapered capsules through the points."},
    [MD_PART_FIN] = {"fin", "A fan of triangles from the first point; a limb if there are two."},
    END,
};

#define OWNER md_rig_part
static const md_field part_fields[] = {
    ENUM(shape, shape_words, "What it is."),
    RECORD(material, material, "Its surface."),
    RECORD(points, point, "Where it is.", .flags = MD_LISTED | MD_REQUIRED, .most = 16),
    NUMBER(half_length, 0.1, REACH, 1, "Half its size along x."),
    NUMBER(half_width, 0.1, REACH, 1, "Half its size along y."),
    NUMBER(half_height, 0.1, REACH, 1, "Half its size along z."),
    NUMBER(hole, 0, REACH, 0, "The inner radius that makes a cylinder a ring."),
    NUMBER(yaw, -360, 360, 0, "Turns a shape that has half sizes to the right.", .unit = "degrees"),
    NUMBER(pitch, -360, 360, 0, "Raises its front.", .unit = "degrees"),
    NUMBER(roll, -360, 360, 0, "Lowers its right side.", .unit = "degrees"),
    NUMBER(blend, 0, 20, 0, "How widely it melts into earlier parts; 0 leaves a seam."),
    BOOL(paint, false, "It has no shape, and gives its material to earlier parts inside it."),
    BOOL(mirror, false, "It has a mirror image on the other side."),
    BOOL(legs, false, "It turns the way that the body walks, while the rest turn to its aim."),
    WHOLE(copies, 1, 16, 1, "Copies turned evenly about the origin, each at its own phase."),
    END,
};
static const md_record part = {"part", "A piece of a rig.", sizeof(OWNER), part_fields};
#undef OWNER

static const md_word death_words[] = {
    [MD_DEATH_VANISH] = {"vanish", "It has no dead poses."},
    [MD_DEATH_FALL] = {"fall", "It topples onto its back."},
    [MD_DEATH_CURL] = {"curl", "It pulls its limbs in."},
    [MD_DEATH_SAG] = {"sag", "It collapses where it is."},
    END,
};

#define MOST_FRAMES 1024

#define OWNER md_frame_range
static const md_field range_fields[] = {
    WHOLE(first, 0, MOST_FRAMES, 0, "Counted from 1, along the rows; 0 if there are none."),
    WHOLE(last, 0, MOST_FRAMES, 0, "0 if there is only the first."),
    END,
};
static const md_record range = {"frame range", "Some frames of a sheet.", sizeof(OWNER),
                                range_fields};
#undef OWNER

#define FRAMES(name, anim, help_) \
    ROW(name, anims[anim], MD_FIELD_RECORD, .record = &range, .help = (help_))

#define OWNER md_rig_sheet
static const md_field sheet_fields[] = {
    MOD_FILE(image, "A PNG of equal frames that face right. A pixel is one unit of the rig."),
    MOD_FILE(normals, "A normal map of the same size, green up; else they follow the outline."),
    WHOLE(columns, 1, 32, 1, "Frames across."),
    WHOLE(rows, 1, 32, 1, "Frames down."),
    NUMBER(x, 0, 1, 0.5, "Where the body's middle is in a frame, from the left."),
    NUMBER(y, 0, 1, 0.5, "And from the top."),
    NUMBER(gloss, 0, 1, 0.2, "From matt to wet."),
    FRAMES("walk", MD_ANIM_WALK, "The walk cycle, whose first is its picture; by default all."),
    FRAMES("idle", MD_ANIM_IDLE, "A loop for standing."),
    FRAMES("windup", MD_ANIM_WINDUP, "Played while a status warns of a blow."),
    FRAMES("attack", MD_ANIM_ATTACK, "Played at a bite, a shot or a birth."),
    FRAMES("hurt", MD_ANIM_HURT, "Played when it is hit."),
    FRAMES("reload", MD_ANIM_RELOAD, "Played over a reload."),
    FRAMES("dying", MD_ANIM_DYING, "Played when it dies, if it has `dead` frames."),
    FRAMES("dead", MD_ANIM_DEAD, "Corpses, of which one is left."),
    FRAMES("legs", MD_ANIM_LEGS, "A walk cycle that is drawn beneath, turned the way it walks."),
    FRAMES("held", MD_ANIM_HELD, "A gun as seen in a hand, with its grip in the middle."),
    END,
};
static const md_record sheet = {"sheet", "Drawn frames, in place of a rig's parts.", sizeof(OWNER),
                                sheet_fields};
#undef OWNER

#define OWNER md_rig_def
static const md_field rig_fields[] = {
    NUMBER(scale, 0.05, 10, 1, "World units for each unit of the rig."),
    WHOLE(frames, 1, 32, 1, "Pictures baked of the walk cycle."),
    ENUM(death, death_words, "How it dies, and how its corpses are posed."),
    BOOL(flat, false,
         "A glyph: baked finer, with no shading or outline, and shown in its owner's colour."),
    BOOL(gun, false, "A gun on its side with its grip at x = -17: also baked as seen in a hand."),
    NUMBER(detail, 0.5, 3, 1, "How finely it is baked: more for a body that is shown large."),
    RECORD(grip, point, "Where it holds its weapon. If this is the origin, none is shown."),
    RECORD(sheet, sheet, "Its drawn frames, if it is not made of parts."),
    RECORD(parts, part, "Its parts, in order.", .flags = MD_LISTED | MD_POSITIONAL, .most = 128),
    END,
};
const md_record md_rig_record = {"rig", "Sprites as seen from above: baked from solids, or drawn.",
                                 sizeof(OWNER), rig_fields};
#undef OWNER
