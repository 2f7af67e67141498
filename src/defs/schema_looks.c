/* The schema of how things are drawn. */
#include "defs/schema_rows.h"

#define OWNER md_rig_def
static const md_field rig_fields[] = {END};
const md_record md_rig_record = {"rig", "", sizeof(OWNER), rig_fields};
#undef OWNER

#define OWNER md_terrain_def
static const md_field terrain_fields[] = {END};
const md_record md_terrain_record = {"terrain", "", sizeof(OWNER), terrain_fields};
#undef OWNER

#define OWNER md_effect_def
static const md_field effect_fields[] = {END};
const md_record md_effect_record = {"effect", "", sizeof(OWNER), effect_fields};
#undef OWNER

#define OWNER md_body_look
static const md_field body_look_fields[] = {END};
const md_record md_body_look_record = {"body look", "", sizeof(OWNER), body_look_fields};
#undef OWNER

#define OWNER md_creature_look
static const md_field creature_look_fields[] = {END};
const md_record md_creature_look_record = {"creature look", "", sizeof(OWNER),
                                           creature_look_fields};
#undef OWNER

#define OWNER md_projectile_look
static const md_field projectile_look_fields[] = {END};
const md_record md_projectile_look_record = {"projectile look", "", sizeof(OWNER),
                                             projectile_look_fields};
#undef OWNER

#define OWNER md_weapon_look
static const md_field weapon_look_fields[] = {END};
const md_record md_weapon_look_record = {"weapon look", "", sizeof(OWNER), weapon_look_fields};
#undef OWNER

#define OWNER md_status_look
static const md_field status_look_fields[] = {END};
const md_record md_status_look_record = {"status look", "", sizeof(OWNER), status_look_fields};
#undef OWNER

#define OWNER md_item_look
static const md_field item_look_fields[] = {END};
const md_record md_item_look_record = {"item look", "", sizeof(OWNER), item_look_fields};
#undef OWNER

#define OWNER md_mode_look
static const md_field mode_look_fields[] = {END};
const md_record md_mode_look_record = {"mode look", "", sizeof(OWNER), mode_look_fields};
#undef OWNER
