/* Rigs: what sprites are made from. Each field's unit, range, default and meaning stand in
 * schema_looks_rigs.c. */
#ifndef MD_DEFS_RIGS_H
#define MD_DEFS_RIGS_H

#include "core/maths.h"
#include "defs/basics.h"

/* The animations that a rig can have, in the order in which their poses are numbered. */
typedef enum {
    MD_ANIM_WALK,
    MD_ANIM_IDLE,
    MD_ANIM_WINDUP,
    MD_ANIM_ATTACK,
    MD_ANIM_HURT,
    MD_ANIM_RELOAD,
    MD_ANIM_DYING,
    MD_ANIM_DEAD,
    MD_ANIM_LEGS, /* the walk of the parts that turn apart from the rest */
    MD_ANIM_HELD, /* a gun, as seen in a hand */
    MD_ANIM_COUNT
} md_anim;

typedef enum {
    MD_PATTERN_NOISE,
    MD_PATTERN_BLOTCH,
    MD_PATTERN_STRIPE,
    MD_PATTERN_BAND,
    MD_PATTERN_VEIN,
    MD_PATTERN_WORN
} md_pattern;

typedef struct {
    md_colour colour, pattern_colour;
} md_rig_colours;

typedef struct {
    md_rig_colours colours;
    md_pattern pattern;
    float frequency, gloss, glow, bump;
    bool livery;
    MD_LIST(md_rig_colours) variants;
} md_rig_material;

typedef struct {
    float x, y, z;
} md_rig_key;

typedef MD_LIST(md_rig_key) md_rig_keys;

typedef struct {
    float x, y, z, phase, mirror_phase;
    md_rig_keys keys[MD_ANIM_DYING + 1]; /* none for the walk */
} md_rig_move;

typedef struct {
    float x, y, z, radius;
    md_rig_move move;
} md_rig_point;

typedef enum {
    MD_PART_ELLIPSOID,
    MD_PART_BOX,
    MD_PART_PLATE,
    MD_PART_CYLINDER,
    MD_PART_LIMB,
    MD_PART_FIN
} md_part_shape;

typedef struct {
    md_part_shape shape;
    md_rig_material material;
    MD_LIST(md_rig_point) points;
    float half_length, half_width, half_height, hole, yaw, pitch, roll, blend;
    int32_t copies;
    bool mirror, paint, legs;
} md_rig_part;

typedef enum {
    MD_DEATH_VANISH,
    MD_DEATH_FALL,
    MD_DEATH_CURL,
    MD_DEATH_SAG
} md_rig_death;

typedef struct {
    int32_t first, last; /* from 1; 0 if not given */
} md_frame_range;

typedef struct {
    md_file image, normals;
    int32_t columns, rows;
    float x, y, gloss;
    md_frame_range anims[MD_ANIM_COUNT];
} md_rig_sheet;

typedef struct {
    const char *id;
    float scale;
    int32_t frames;
    md_rig_death death;
    bool flat, gun;
    float detail;
    md_rig_point grip;
    md_rig_sheet sheet;
    MD_LIST(md_rig_part) parts;
} md_rig_def;

#define MD_MAX_SOLIDS 512 /* in a rig, with every copy, mirror image and link of a limb */

static inline bool md_rig_is_drawn(const md_rig_def *rig)
{
    return rig->sheet.image.name && rig->sheet.image.name[0];
}

static inline bool md_rig_has_grip(const md_rig_def *rig)
{
    return rig->grip.x != 0.0f || rig->grip.y != 0.0f;
}

/* The points that one solid of the part spans: two for a capsule, three for a triangle. */
static inline uint32_t md_part_corners(const md_rig_part *part)
{
    uint32_t wanted = part->shape == MD_PART_FIN ? 3 : part->shape == MD_PART_LIMB ? 2 : 1;
    return md_max_u32(md_min_u32(wanted, part->points.count), 1);
}

/* The solids in one copy of it. */
static inline uint32_t md_part_links(const md_rig_part *part)
{
    return part->points.count + 1 - md_part_corners(part);
}

static inline uint32_t md_rig_solid_count(const md_rig_def *rig)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < rig->parts.count; i++) {
        const md_rig_part *part = &rig->parts.items[i];
        count += md_part_links(part) * (uint32_t)part->copies * (part->mirror ? 2 : 1);
    }
    return count;
}

#endif
