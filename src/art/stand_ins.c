#include "art/stand_ins.h"

#include "core/maths.h"

#define POINTS(...) \
    .points = {(const md_rig_point[]){__VA_ARGS__}, MD_COUNT(((const md_rig_point[]){__VA_ARGS__}))}
#define SOLID(shape_, length, width, height, ...)                          \
    {                                                                      \
        .shape = (shape_), .half_length = (length), .half_width = (width), \
        .half_height = (height), .copies = 1, __VA_ARGS__                  \
    }
#define PLAIN(colour, ...) .material = {.colours = {(colour), (colour)}, __VA_ARGS__}

/* Pale, so that each body type can tint it to a hue of its own. */
static const md_rig_part body[] = {
    SOLID(MD_PART_ELLIPSOID, 6, 4, 3, PLAIN(0x9c9c9c, .gloss = 0.4f), .mirror = true,
          POINTS({.x = 7, .y = 14, .z = 3, .move = {.x = 5, .mirror_phase = 0.5f}},
                 {.x = -9, .y = 14, .z = 3, .move = {.x = -5, .mirror_phase = 0.5f}})),
    SOLID(MD_PART_ELLIPSOID, 16, 13, 10, PLAIN(0xe0e0e0, .frequency = 0.4f, .bump = 0.5f),
          .blend = 2, POINTS({.x = -3, .z = 9})),
    SOLID(MD_PART_ELLIPSOID, 8, 8, 7, PLAIN(0xffffff, .gloss = 0.6f), POINTS({.x = 13, .z = 12})),
    SOLID(MD_PART_ELLIPSOID, 2, 2, 2, PLAIN(0x101010, .gloss = 1), .mirror = true,
          POINTS({.x = 17, .y = 3.5f, .z = 16.5f})),
};

static const md_rig_part gun[] = {
    SOLID(MD_PART_BOX, 4, 9, 2, PLAIN(0x66707c, .gloss = 0.4f), .yaw = 15,
          POINTS({.x = -18, .y = 9})),
    SOLID(MD_PART_BOX, 14, 2.5f, 2, PLAIN(0x66707c, .gloss = 0.4f), POINTS({.x = 20, .y = -2})),
    SOLID(MD_PART_BOX, 20, 5.5f, 3, PLAIN(0xc4ccd6, .gloss = 0.7f), POINTS({.x = -6, .y = -1})),
};

static const md_rig_part glyph[] = {
    SOLID(MD_PART_BOX, 8, 8, 1, PLAIN(0xffffff, .gloss = 0), .yaw = 45, POINTS({.x = 0})),
};

/* No mod's id has a hyphen, so their files in the cache are their own. */
const md_rig_def md_stand_ins[MD_STAND_IN_COUNT] = {
    [MD_STAND_IN_BODY] = {"stand-in-body", 1, 8, MD_DEATH_CURL, .detail = 1,
                          .parts = {body, MD_COUNT(body)}},
    [MD_STAND_IN_GUN] = {"stand-in-gun", 1, 1, .gun = true, .detail = 1,
                         .parts = {gun, MD_COUNT(gun)}},
    [MD_STAND_IN_GLYPH] = {"stand-in-glyph", 1, 1, .flat = true, .detail = 1,
                           .parts = {glyph, MD_COUNT(glyph)}},
};
