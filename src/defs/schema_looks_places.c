/* The schema of how places are drawn. */
#include "defs/schema_looks.h"

static const md_word soil_words[] = {
    [MD_SOIL_EARTH] = {"earth", "Cracked dirt and patches of turf."},
    [MD_SOIL_SNOW] = {"snow",
                      "Drifts of `dust`. `cracks` is the share of bare ice, coloured `dirt`."},
    [MD_SOIL_SAND] = {"sand", "Dunes. `cracks` is the share of salt crust, coloured `stone`."},
    [MD_SOIL_ASH] = {"ash", "`cracks` is the share of rock, and `grass` what glows in its seams."},
    [MD_SOIL_MUD] = {"mud", "Roots, moss and sedge. `cracks` is the share of puddles."},
    END,
};

#define OWNER md_motes_look
static const md_field motes_fields[] = {
    WHOLE(count, 0, 400, 0, "How many there are over a square of 1000 units."),
    COLOUR(colour, 0xffffff, "Their colour."),
    NUMBER(brightness, 0, 10, 1, "How bright they are."),
    NUMBER(size, 0.5, 200, 3, "The radius of the largest.", .unit = "units"),
    NUMBER(east, -1000, 1000, 0, "Their speed toward the right.", .unit = "units/s"),
    NUMBER(south, -1000, 1000, 0, "Their speed downward.", .unit = "units/s"),
    NUMBER(flicker, 0, 1, 0, "How deeply each fades in and out."),
    END,
};
static const md_record motes_record = {"motes", "Specks that drift over a terrain.", sizeof(OWNER),
                                       motes_fields};
#undef OWNER

#define OWNER md_terrain_def
static const md_field terrain_fields[] = {
    ENUM(soil, soil_words, "The kind of ground, which says what its colours and amounts make."),
    COLOUR(dirt, 0x62564a, "The darker patches of bare ground."),
    COLOUR(dust, 0x8a7a62, "The paler patches."),
    COLOUR(grass, 0x424e3a, "What grows on it."),
    COLOUR(stone, 0x8c867c, "Its pebbles."),
    COLOUR(sun, 0xfdf1de, "The light from the upper left."),
    COLOUR(ambient, 0x788cac, "The light from the sky."),
    NUMBER(grass_cover, 0, 1, 0.45, "About how much of it is grown over."),
    NUMBER(cracks, 0, 1, 0.5, "About how much of the bare ground is cracked."),
    NUMBER(pebbles, 0, 1, 0.5, "How thickly pebbles lie."),
    NUMBER(tracks, 0, 1, 0.5, "How deep its tyre tracks are."),
    REFS(scatter, MD_KIND_RIG, "Things that lie about."),
    NUMBER(scatter_density, 0, 100, 4, "How many of those lie in a square of 1000 units."),
    REFS(border, MD_KIND_RIG, "Things that crowd beyond the world's edge, in place of `scatter`."),
    NUMBER(clouds, 0, 1, 0, "How much of the sun the shadows of passing clouds take."),
    RECORD(torch, md_light_record, "A beam that each player shines along their aim."),
    RECORD(motes, motes_record, "What drifts in the air: snow, dust, sparks or fireflies."),
    END,
};
const md_record md_terrain_record = {"terrain", "A recipe for ground, and the daylight on it.",
                                     sizeof(OWNER), terrain_fields};
#undef OWNER

#define OWNER md_liquid_look
static const md_field liquid_fields[] = {
    COLOUR(colour, 0x3c9898, "Its colour at the shore."),
    COLOUR(deep, 0x14586c, "Its colour a cell away from the shore."),
    NUMBER(clearness, 0, 1, 0.35, "How much of the floor shows through the shallows."),
    NUMBER(glow, 0, 10, 0, "How strongly its veins shine, and light what is near."),
    COLOUR(scum, 0x586838, "What floats on it: weed, ice or a crust."),
    NUMBER(scum_cover, 0, 1, 0, "About how much of it that covers."),
    END,
};
const md_record md_liquid_look_record = {"liquid look", "How a liquid is drawn.", sizeof(OWNER),
                                         liquid_fields};
#undef OWNER

static const md_word pattern_words[] = {
    [MD_TILE_USUAL] = {"usual", "`dark` for a wall, and `ground` for a floor."},
    [MD_TILE_GROUND] = {"ground", "The terrain."},
    [MD_TILE_DARK] = {"dark", "Darkness: the inside of a wall."},
    [MD_TILE_SMOOTH] = {"smooth", "Its colour, a little worn."},
    [MD_TILE_SLABS] = {"slabs", "Concrete, with the terrain's cracks, pebbles and grass as moss."},
    [MD_TILE_PLATES] = {"plates", "Steel with a raised tread, on girders."},
    [MD_TILE_MOSAIC] = {"mosaic", "Small square tiles."},
    [MD_TILE_STEPS] = {"steps", "Stairs that climb toward the higher of its neighbours."},
    [MD_TILE_POND] = {"pond", "A hollow in the terrain, with a muddy shore and no corners."},
    [MD_TILE_HEAP] = {"heap", "A pile of its `rigs` on the terrain, with no corners."},
    END,
};

#define OWNER md_tile_look
static const md_field tile_fields[] = {
    ENUM(pattern, pattern_words, "What its top is."),
    COLOUR(colour, 0x757067, "The colour of its top."),
    COLOUR(trim, 0x989ea8, "The band round its top, wherever the next cell is lower."),
    COLOUR(side, 0x787c88, "The face that it shows to a lower cell in the south."),
    COLOUR(stripe, 0x8c3838, "The line along that face, if it is a wall."),
    REFS(rigs, MD_KIND_RIG,
         "A heap is made of these, and a pond has them along its shore. On any other tile one is "
         "fitted to each cell, or to each square block of up to 4 by 4."),
    RECORD(lamp, md_light_record, "A lamp on each of its cells: a tube, or with `rigs` a fire."),
    END,
};
const md_record md_tile_look_record = {"tile look", "How a tile is drawn.", sizeof(OWNER),
                                       tile_fields};
#undef OWNER

#define OWNER md_area_look
static const md_field area_fields[] = {
    REF(glyph, MD_KIND_RIG,
        "Its sign, unless it has a key. Without either, a plain area is not seen."),
    COLOUR(colour, 0x58f0a0, "The colour of its sign and lights, unless it has a key."),
    END,
};
const md_record md_area_look_record = {"area look", "How a door, a lift or a place is drawn.",
                                       sizeof(OWNER), area_fields};
#undef OWNER

#define OWNER md_level_look
static const md_field level_fields[] = {
    REF(terrain, MD_KIND_TERRAIN, "Its ground and daylight, in place of the mode's."),
    REF(beyond, MD_KIND_TILE, "Drawn all round the map, in place of ground: indoors, a wall."),
    END,
};
const md_record md_level_look_record = {"level look", "How a level is drawn.", sizeof(OWNER),
                                        level_fields};
#undef OWNER

#define OWNER md_armour_look
static const md_field armour_fields[] = {COLOUR(colour, 0x58aaf5, "Its row on the HUD."), END};
const md_record md_armour_look_record = {"armour look", "How armour is shown.", sizeof(OWNER),
                                         armour_fields};
#undef OWNER
