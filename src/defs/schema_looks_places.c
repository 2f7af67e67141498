/* The schema of how places are drawn. */
#include "defs/schema_rows.h"

#define OWNER md_liquid_look
static const md_field liquid_fields[] = {COLOUR(colour, 0x808080, "Its colour."), END};
const md_record md_liquid_look_record = {"liquid look", "How it is drawn.", sizeof(OWNER),
                                         liquid_fields};
#undef OWNER

#define OWNER md_tile_look
static const md_field tile_fields[] = {COLOUR(colour, 0x808080, "Its colour."), END};
const md_record md_tile_look_record = {"tile look", "How it is drawn.", sizeof(OWNER), tile_fields};
#undef OWNER

#define OWNER md_area_look
static const md_field area_fields[] = {COLOUR(colour, 0x808080, "Its colour."), END};
const md_record md_area_look_record = {"area look", "How it is drawn.", sizeof(OWNER), area_fields};
#undef OWNER

#define OWNER md_level_look
static const md_field level_fields[] = {COLOUR(colour, 0x808080, "Its colour."), END};
const md_record md_level_look_record = {"level look", "How it is drawn.", sizeof(OWNER),
                                        level_fields};
#undef OWNER

#define OWNER md_armour_look
static const md_field armour_fields[] = {COLOUR(colour, 0x808080, "Its colour."), END};
const md_record md_armour_look_record = {"armour look", "How it is drawn.", sizeof(OWNER),
                                         armour_fields};
#undef OWNER
