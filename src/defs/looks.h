/* How things are drawn. The simulation reads none of this. Their schema is in schema_looks.c. */
#ifndef MD_DEFS_LOOKS_H
#define MD_DEFS_LOOKS_H

#include "defs/basics.h"

typedef struct {
    const char *id;
} md_rig_def;
typedef struct {
    const char *id;
} md_terrain_def;
typedef struct {
    const char *id;
} md_effect_def;
typedef struct {
    md_ref rig;
} md_body_look;
typedef struct {
    md_ref rig;
} md_creature_look;
typedef struct {
    md_colour colour;
} md_projectile_look;
typedef struct {
    md_ref rig;
} md_weapon_look;
typedef struct {
    md_colour colour;
} md_status_look;
typedef struct {
    md_colour colour;
} md_item_look;
typedef struct {
    md_ref terrain;
} md_mode_look;

#endif
