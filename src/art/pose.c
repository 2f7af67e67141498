/* Moves, mirrors and copies a rig's parts into the solids of one pose. */
#include "art/solid.h"

#include "core/random.h"

#define COPY_PHASE 0.37f /* keeps the copies of a part out of step with each other */
#define DEGREE (MD_PI / 180.0f)
#define HIP_HEIGHT 19.0f /* what a falling body turns about */
/* A gun is modelled large and on its side. In a hand it is tilted, so that both its top and its
 * side can be seen, and this point of it lies in the palm. */
#define HELD_SCALE 0.52f
#define HELD_TILT (48.0f * DEGREE)
#define HELD_PALM ((md_vec3){-17.0f, 0.0f, 3.5f})

/* One copy of one part, in one pose. */
typedef struct {
    md_pose pose;
    md_rig_death death;
    float fallen;  /* 0 while it lives, and 1 once it lies */
    md_vec topple; /* the cosine and sine of how far it has tipped over */
    float size;
    const md_rig_part *part;
    uint32_t group;
    float cycle;
    bool mirrored;
    md_vec turn;
} placing;

static md_vec3 mix3(md_vec3 a, md_vec3 b, float share)
{
    return md_add3(a, md_scale3(md_sub3(b, a), share));
}

static md_vec3 gait_offset(const placing *placed, const md_rig_move *move)
{
    float angle =
        MD_TAU * (placed->cycle + move->phase + (placed->mirrored ? move->mirror_phase : 0.0f));
    float swing = md_sin(angle);
    return (md_vec3){move->x * swing, move->y * swing, move->z * md_max(md_cos(angle), 0.0f)};
}

/* Key 1 is the first. Before it, and after the last, the point is at rest. */
static md_vec3 key_at(const md_rig_keys *keys, uint32_t number)
{
    if (number < 1 || number > keys->count)
        return (md_vec3){0};
    const md_rig_key *key = &keys->items[number - 1];
    return (md_vec3){key->x, key->y, key->z};
}

static md_vec3 keyed_offset(const placing *placed, const md_rig_move *move)
{
    md_pose pose = placed->pose;
    const md_rig_keys *keys = &move->keys[pose.anim == MD_ANIM_DEAD ? MD_ANIM_DYING : pose.anim];
    float count = (float)keys->count, frame = (float)pose.frame, frames = (float)pose.frames;
    float place = 1.0f + count * frame / frames; /* it starts at the first key */
    if (pose.anim == MD_ANIM_WINDUP)
        place = count * (frame + 1.0f) / frames;
    else if (pose.anim == MD_ANIM_RELOAD)
        place = (count + 1.0f) * (frame + 1.0f) / (frames + 1.0f);
    else if (placed->fallen > 0.0f)
        place = count * placed->fallen;
    uint32_t from = (uint32_t)place;
    bool wraps = pose.anim == MD_ANIM_IDLE && from == keys->count;
    return mix3(key_at(keys, from), key_at(keys, wraps ? 1 : from + 1), place - (float)from);
}

/* Points that swing alike in life are thrown alike in death, so joints stay together. While it is
 * dying they are thrown another way in each frame. */
static md_vec3 flung_offset(const placing *placed, const md_rig_move *move)
{
    uint64_t swing = md_hash_float(md_hash_float(md_hash_float(0, move->x), move->y), move->phase);
    uint32_t pose = 2 * placed->pose.frame + (placed->pose.anim == MD_ANIM_DEAD);
    md_rng rng = md_rng_keyed(2 * pose + placed->mirrored, swing);
    float reach = md_min(1.2f * md_length((md_vec){move->x, move->y}), 6.0f);
    reach *= placed->pose.anim == MD_ANIM_DEAD ? 1.0f : 0.55f;
    float x = md_rng_between(&rng, -reach, reach);
    float y = md_rng_between(&rng, -0.5f * reach, reach);
    return (md_vec3){x, y, 0.0f};
}

static md_vec3 offset_of(const placing *placed, const md_rig_move *move)
{
    md_anim anim = placed->pose.anim;
    if (anim == MD_ANIM_HELD)
        return (md_vec3){0};
    bool walks = anim == MD_ANIM_WALK || anim == MD_ANIM_LEGS;
    return walks ? gait_offset(placed, move) : keyed_offset(placed, move);
}

/* Turns a direction as the whole rig is turned. */
static md_vec3 tilt(const placing *placed, md_vec3 v)
{
    if (placed->pose.anim == MD_ANIM_HELD) {
        md_vec rolled = md_rotate((md_vec){v.y, v.z}, md_direction(-HELD_TILT));
        return (md_vec3){v.x, rolled.x, rolled.y};
    }
    md_vec tipped = md_rotate((md_vec){v.x, v.z}, placed->topple);
    return (md_vec3){tipped.x, v.y, tipped.y};
}

/* It lands on its back. Whatever it held out at its sides drops beside it. */
static md_vec3 fall(const placing *placed, md_vec3 at)
{
    float held_out = md_max(at.x - 4.0f, 0.0f) * md_smoothstep(4.0f, 8.0f, md_abs(at.y));
    held_out *= placed->fallen;
    md_vec3 dropped = {at.x - 0.85f * held_out, at.y + (at.y < 0.0f ? -0.5f : 0.5f) * held_out,
                       at.z - HIP_HEIGHT + 0.45f * held_out};
    return md_add3(tilt(placed, dropped), (md_vec3){0.0f, 0.0f, HIP_HEIGHT});
}

static md_vec3 carry(const placing *placed, md_vec3 at)
{
    if (placed->pose.anim == MD_ANIM_HELD)
        return md_scale3(tilt(placed, md_sub3(at, HELD_PALM)), HELD_SCALE);
    if (placed->fallen == 0.0f)
        return at;
    if (placed->death == MD_DEATH_FALL)
        return fall(placed, at);
    if (placed->death == MD_DEATH_SAG)
        return mix3(at, (md_vec3){1.1f * at.x, 1.1f * at.y, 0.4f * at.z}, placed->fallen);
    /* The limbs are thrown wide before they are drawn in. */
    float curl = placed->fallen * (3.2f * placed->fallen - 2.2f);
    return mix3(at, (md_vec3){at.x, at.y / (1.0f + 0.018f * md_abs(at.y)), 0.7f * at.z}, curl);
}

static md_vec3 orient(const placing *placed, md_vec3 at)
{
    md_vec flat = md_rotate((md_vec){at.x, placed->mirrored ? -at.y : at.y}, placed->turn);
    return (md_vec3){flat.x, flat.y, at.z};
}

static void place_point(const placing *placed, const md_rig_point *point, md_solid *solid,
                        uint32_t corner)
{
    md_vec3 rest = {point->x, point->y, point->z};
    md_vec3 at = carry(placed, orient(placed, md_add3(rest, offset_of(placed, &point->move))));
    if (placed->fallen > 0.0f)
        at = md_add3(at, orient(placed, flung_offset(placed, &point->move)));
    solid->points[corner] = at;
    solid->radii[corner] = point->radius * placed->size;
    solid->offset = md_add3(solid->offset, md_sub3(at, orient(placed, rest)));
}

/* Rolled, then pitched, then yawed. */
static void place_axes(const placing *placed, md_solid *solid)
{
    const md_rig_part *part = placed->part;
    md_vec roll = md_direction(-part->roll * DEGREE), pitch = md_direction(part->pitch * DEGREE);
    md_vec yaw = md_direction(part->yaw * DEGREE);
    for (uint32_t i = 0; i < 3; i++) {
        md_vec yz = md_rotate((md_vec){i == 1, i == 2}, roll);
        md_vec xz = md_rotate((md_vec){i == 0, yz.y}, pitch);
        md_vec xy = md_rotate((md_vec){xz.x, yz.x}, yaw);
        solid->axes[i] = tilt(placed, orient(placed, (md_vec3){xy.x, xy.y, xz.y}));
    }
}

static md_solid make_solid(const placing *placed, uint32_t index)
{
    const md_rig_part *part = placed->part;
    uint32_t corners = md_part_corners(part);
    md_solid solid = {
        .part = part,
        .shape = part->shape == MD_PART_FIN && corners < 3 ? MD_PART_LIMB : part->shape,
        .group = placed->group,
        .half = md_scale3((md_vec3){part->half_length, part->half_width, part->half_height},
                          placed->size),
        .hole = part->hole * placed->size,
    };
    if (placed->death == MD_DEATH_SAG)
        solid.half.z *= 1.0f - 0.5f * placed->fallen;
    for (uint32_t i = 0; i < corners; i++) {
        bool hub = corners == 3 && i == 0;
        place_point(placed, &part->points.items[hub ? 0 : index + i], &solid, i);
    }
    if (corners == 1) {
        solid.points[1] = solid.points[0];
        solid.radii[1] = solid.radii[0];
    }
    solid.offset = md_scale3(solid.offset, 1.0f / (float)corners);
    if (solid.shape < MD_PART_LIMB)
        place_axes(placed, &solid);
    md_solid_bound(&solid);
    return solid;
}

static md_solid *place_copies(placing *placed, md_solid *solids)
{
    const md_rig_part *part = placed->part;
    float cycle = (float)placed->pose.frame / (float)placed->pose.frames;
    for (int32_t copy = 0; copy < part->copies; copy++, placed->group++) {
        placed->cycle = cycle + COPY_PHASE * (float)copy;
        placed->turn = md_direction(MD_TAU * (float)copy / (float)part->copies);
        for (uint32_t link = 0; link < md_part_links(part); link++)
            *solids++ = make_solid(placed, link);
    }
    return solids;
}

static float fallen_share(md_pose pose)
{
    if (pose.anim == MD_ANIM_DYING)
        return ((float)pose.frame + 1.0f) / ((float)pose.frames + 0.5f);
    return pose.anim == MD_ANIM_DEAD ? 1.0f : 0.0f;
}

uint32_t md_rig_pose(const md_rig_def *rig, md_pose pose, md_solid *solids)
{
    placing placed = {.pose = pose, .death = rig->death, .fallen = fallen_share(pose)};
    float tipped = rig->death == MD_DEATH_FALL ? placed.fallen * md_sqrt(placed.fallen) : 0.0f;
    placed.topple = md_direction(0.5f * MD_PI * tipped);
    placed.size = pose.anim == MD_ANIM_HELD ? HELD_SCALE : 1.0f;
    md_solid *next = solids;
    for (uint32_t i = 0; i < rig->parts.count; i++) {
        placed.part = &rig->parts.items[i];
        bool shown = placed.fallen > 0.0f || placed.part->legs == (pose.anim == MD_ANIM_LEGS);
        for (uint32_t side = 0; shown && side <= placed.part->mirror; side++) {
            placed.mirrored = side == 1;
            next = place_copies(&placed, next);
        }
    }
    return (uint32_t)(next - solids);
}

md_vec md_rig_grip(const md_rig_def *rig, md_pose pose)
{
    placing placed = {.pose = pose,
                      .fallen = fallen_share(pose),
                      .cycle = (float)pose.frame / (float)pose.frames};
    md_vec3 offset = offset_of(&placed, &rig->grip.move);
    return md_scale((md_vec){rig->grip.x + offset.x, rig->grip.y + offset.y}, rig->scale);
}
