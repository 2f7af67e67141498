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
    RECORD(variants, colours, "Other colours. Each adds a variant that bodies take at random.",
           .flags = MD_LISTED, .most = 7),
    END,
};
static const md_record material = {"material", "The surface of a part.", sizeof(OWNER),
                                   material_fields};
#undef OWNER

#define OWNER md_rig_move
static const md_field move_fields[] = {
    NUMBER(x, -REACH, REACH, 0, "Swing forward and back, by the sine of the cycle."),
    NUMBER(y, -REACH, REACH, 0, "Swing right and left, by its sine."),
    NUMBER(z, -REACH, REACH, 0, "Lift, by the positive half of its cosine."),
    NUMBER(phase, -1, 1, 0, "Where in the cycle it starts.", .unit = "cycles"),
    NUMBER(mirror_phase, -1, 1, 0, "Added to `phase` in the mirror image.", .unit = "cycles"),
    END,
};
static const md_record move = {"move", "How a point moves in the walk cycle.", sizeof(OWNER),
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
    NUMBER(yaw, -360, 360, 0, "Turns an ellipsoid or a box.", .unit = "degrees"),
    NUMBER(blend, 0, 20, 0, "How widely it melts into earlier parts; 0 leaves a seam."),
    BOOL(paint, false, "It has no shape, and gives its material to earlier parts inside it."),
    BOOL(mirror, false, "It has a mirror image on the other side."),
    WHOLE(copies, 1, 16, 1, "Copies turned evenly about the origin, each at its own phase."),
    END,
};
static const md_record part = {"part", "A piece of a rig.", sizeof(OWNER), part_fields};
#undef OWNER

static const md_word death_words[] = {
    [MD_DEATH_VANISH] = {"vanish", "It has no dead poses."},
    [MD_DEATH_FALL] = {"fall", "It topples forward."},
    [MD_DEATH_CURL] = {"curl", "It pulls its limbs in."},
    END,
};

#define OWNER md_rig_def
static const md_field rig_fields[] = {
    NUMBER(scale, 0.05, 10, 1, "World units for each unit of the rig."),
    WHOLE(frames, 1, 32, 1, "Pictures baked of the walk cycle."),
    ENUM(death, death_words, "How its corpses are posed."),
    BOOL(flat, false, "A glyph: baked finer, with no shading or outline."),
    RECORD(parts, part, "Its parts, in order.", .flags = MD_LISTED | MD_POSITIONAL, .most = 128),
    END,
};
const md_record md_rig_record = {"rig", "A solid model, baked into sprites as seen from above.",
                                 sizeof(OWNER), rig_fields};
#undef OWNER
