/* How things are drawn. The simulation reads none of this. Each field's unit, range, default and
 * meaning stand in the schema: schema_looks.c and the files named after it. */
#ifndef MD_DEFS_LOOKS_H
#define MD_DEFS_LOOKS_H

#include "defs/rigs.h"

typedef struct {
    md_colour colour;
    float brightness, radius;
} md_light_look;

typedef enum {
    MD_SOIL_EARTH,
    MD_SOIL_SNOW,
    MD_SOIL_SAND,
    MD_SOIL_ASH,
    MD_SOIL_MUD
} md_soil;

typedef struct {
    int32_t count;
    md_colour colour;
    float brightness, size, east, south, flicker;
} md_motes_look;

typedef struct {
    const char *id;
    md_soil soil;
    md_colour dirt, dust, grass, stone, sun, ambient;
    float grass_cover, cracks, pebbles, tracks, scatter_density, clouds;
    md_refs scatter, border;
    md_light_look torch;
    md_motes_look motes;
} md_terrain_def;

typedef enum {
    MD_PARTICLE_GLOW,
    MD_PARTICLE_SMOKE,
    MD_PARTICLE_FIRE,
    MD_PARTICLE_SPARK,
    MD_PARTICLE_RING,
    MD_PARTICLE_DROP,
    MD_PARTICLE_SHARD,
    MD_PARTICLE_ARC,
    MD_PARTICLE_FLASH,
    MD_PARTICLE_BUBBLE,
    MD_PARTICLE_PIECE,
    MD_PARTICLE_SHAPE_COUNT
} md_particle_shape;

typedef struct {
    md_particle_shape shape;
    int32_t count;
    md_colour colour;
    float brightness, seconds, size, growth, scatter, travel, arc, turn, delay;
    md_ref rig;
    bool gore;
} md_effect_layer;

typedef struct {
    const char *id;
    float radius, shake, scorch;
    md_colour scorch_colour;
    MD_LIST(md_effect_layer) layers;
    md_light_look light;
    md_ref sound;
} md_effect_def;

typedef enum {
    MD_STRIP_USUAL,
    MD_STRIP_LONG,
    MD_STRIP_PING_PONG
} md_strip;

typedef struct {
    md_ref rig, corpse, death_effect, gibs;
    md_strip strip;
    float rate, idle_rate, shadow, lift, stain, ring, muzzle_x, muzzle_y;
    float gib_damage;
    md_colour blood, stain_colour, ring_colour;
    bool bleeds;
    md_light_look light;
} md_body_look;

typedef struct {
    md_ref rig, gesture;
    md_strip strip;
    bool health_bar;
} md_creature_look;

typedef enum {
    MD_SHOT_PLAIN,
    MD_SHOT_TRACER,
    MD_SHOT_PLASMA,
    MD_SHOT_FLAME,
    MD_SHOT_ROCKET,
    MD_SHOT_ARC,
    MD_SHOT_HELIX,
    MD_SHOT_CRESCENT,
    MD_SHOT_STAR,
    MD_SHOT_DART,
    MD_SHOT_GLOB,
    MD_SHOT_SAW,
    MD_SHOT_JET,
    MD_SHOT_ORB,
    MD_SHOT_THROWN,
    MD_SHOT_BLAZE,
    MD_SHOT_WARNING,
    MD_SHOT_HIDDEN
} md_shot_shape;

typedef struct {
    md_shot_shape shape;
    md_colour colour;
    float brightness, length, width;
    md_ref rig, trail, impact;
    md_light_look light;
} md_projectile_look;

typedef enum {
    MD_FLASH_PETALS,
    MD_FLASH_BRAKE,
    MD_FLASH_CONE,
    MD_FLASH_LANCE,
    MD_FLASH_BLOOM,
    MD_FLASH_WAVE,
    MD_FLASH_ARC,
    MD_FLASH_SHAPE_COUNT
} md_flash_shape;

typedef struct {
    md_ref rig;
    md_projectile_look shot;
    md_ref muzzle;
    md_flash_shape flash_shape;
    md_colour flash_colour, casing_colour;
    float flash, shake, recoil, casing_size;
    bool casings;
} md_weapon_look;

typedef enum {
    MD_AURA_USUAL,
    MD_AURA_NONE,
    MD_AURA_BUBBLE,
    MD_AURA_GLOW,
    MD_AURA_FLAMES,
    MD_AURA_FUMES,
    MD_AURA_CRYSTALS,
    MD_AURA_ARCS,
    MD_AURA_DRIPS,
    MD_AURA_SWARM,
    MD_AURA_PULSE,
    MD_AURA_SIGN,
    MD_AURA_ORBIT
} md_aura;

typedef enum {
    MD_EXTRA_NONE,
    MD_EXTRA_LASER,
    MD_EXTRA_HEALTH,
    MD_EXTRA_ENEMIES,
    MD_EXTRA_GORE
} md_extra;

typedef struct {
    md_ref glyph;
    md_colour colour;
    float tint;
    md_aura aura;
    md_extra extra;
    float warning;
} md_status_look;

typedef struct {
    md_ref glyph;
    md_colour colour;
} md_item_look;

typedef struct {
    int32_t from, to;
    float zoom;
} md_pull_back_look;

typedef struct {
    md_ref terrain;
    md_pull_back_look pull_back;
    bool minimap;
    bool score_is_time;
    int32_t order;
    md_ref under, mascot;
    md_colour colour;
    bool tutorial, daily;
} md_mode_look;

typedef struct {
    md_colour colour, deep, scum;
    float clearness, glow, scum_cover;
} md_liquid_look;

typedef enum {
    MD_TILE_USUAL,
    MD_TILE_GROUND,
    MD_TILE_DARK,
    MD_TILE_SMOOTH,
    MD_TILE_SLABS,
    MD_TILE_PLATES,
    MD_TILE_MOSAIC,
    MD_TILE_STEPS,
    MD_TILE_POND,
    MD_TILE_HEAP
} md_tile_pattern;

typedef struct {
    md_tile_pattern pattern;
    md_colour colour, trim, side, stripe;
    md_refs rigs;
    md_light_look lamp;
} md_tile_look;

typedef struct {
    md_ref glyph;
    md_colour colour;
} md_area_look;

typedef struct {
    md_ref terrain, beyond;
} md_level_look;

typedef struct {
    md_colour colour;
} md_armour_look;

#endif
