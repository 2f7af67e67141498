/* Moves, mirrors and copies a rig's parts into the solids of one pose. */
#include "art/solid.h"

#include "core/random.h"

#define COPY_PHASE 0.37f /* keeps the copies of a part out of step with each other */

/* One copy of one part, in one pose. */
typedef struct {
    const md_rig_part *part;
    md_rig_death death; /* MD_DEATH_VANISH while it lives */
    uint32_t pose, group;
    float cycle;
    bool mirrored;
    md_vec turn;
} placing;

uint32_t md_rig_pose_count(const md_rig_def *rig)
{
    return (uint32_t)rig->frames + (rig->death == MD_DEATH_VANISH ? 0 : MD_CORPSE_POSES);
}

static md_vec3 gait_offset(const placing *placed, const md_rig_move *move)
{
    float angle =
        MD_TAU * (placed->cycle + move->phase + (placed->mirrored ? move->mirror_phase : 0.0f));
    float swing = md_sin(angle);
    return (md_vec3){move->x * swing, move->y * swing, move->z * md_max(md_cos(angle), 0.0f)};
}

/* Points that move alike in life are thrown alike in death, so joints stay together. */
static md_vec3 death_offset(const placing *placed, const md_rig_move *move)
{
    md_rng rng =
        md_rng_keyed(placed->pose * 2 + placed->mirrored, md_hash_bytes(0, move, sizeof *move));
    float reach = md_min(1.3f * md_length((md_vec){move->x, move->y}), 7.0f);
    float x = md_rng_between(&rng, -reach, reach);
    float y = md_rng_between(&rng, -0.5f * reach, reach);
    return (md_vec3){x, y, 0.0f};
}

static md_vec3 lay_down(md_rig_death death, md_vec3 at)
{
    if (death == MD_DEATH_CURL)
        return (md_vec3){at.x, at.y / (1.0f + 0.018f * md_abs(at.y)), 0.7f * at.z};
    float ahead = md_max(at.x - 4.0f, 0.0f);
    return (md_vec3){1.12f * (at.z - 23.0f) + 0.55f * ahead, at.y * (1.0f + 0.06f * ahead),
                     8.0f - 0.45f * md_clamp(at.x, -8.0f, 6.0f)};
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
    bool dead = placed->death != MD_DEATH_VANISH;
    md_vec3 offset = dead ? death_offset(placed, &point->move) : gait_offset(placed, &point->move);
    solid->points[corner] =
        orient(placed, md_add3(dead ? lay_down(placed->death, rest) : rest, offset));
    solid->radii[corner] = point->radius;
    solid->offset = md_add3(solid->offset, orient(placed, offset));
}

static void bound(md_solid *solid, uint32_t corners)
{
    float across = solid->shape == MD_PART_BOX ? md_length((md_vec){solid->half.x, solid->half.y})
                                               : md_max(solid->half.x, solid->half.y);
    solid->low = solid->high = solid->points[0];
    for (uint32_t i = 0; i < corners; i++) {
        bool sized = solid->shape != MD_PART_LIMB && solid->shape != MD_PART_FIN;
        float flat = (sized ? across : solid->radii[i]) + solid->part->blend;
        float tall = (sized ? solid->half.z : solid->radii[i]) + solid->part->blend;
        md_vec3 at = solid->points[i], low = solid->low, high = solid->high;
        solid->low = (md_vec3){md_min(low.x, at.x - flat), md_min(low.y, at.y - flat),
                               md_min(low.z, at.z - tall)};
        solid->high = (md_vec3){md_max(high.x, at.x + flat), md_max(high.y, at.y + flat),
                                md_max(high.z, at.z + tall)};
    }
}

static md_solid make_solid(const placing *placed, uint32_t index)
{
    const md_rig_part *part = placed->part;
    uint32_t corners = md_part_corners(part);
    md_vec yaw = md_rotate(md_direction((placed->mirrored ? -part->yaw : part->yaw) * MD_PI / 180),
                           placed->turn);
    md_solid solid = {
        .part = part,
        .shape = part->shape == MD_PART_FIN && corners < 3 ? MD_PART_LIMB : part->shape,
        .group = placed->group,
        .half = {part->half_length, part->half_width, part->half_height},
        .unturn = {yaw.x, -yaw.y},
    };
    if (placed->death == MD_DEATH_FALL && part->shape != MD_PART_CYLINDER)
        solid.half = (md_vec3){part->half_height, part->half_width, part->half_length};
    for (uint32_t i = 0; i < corners; i++) {
        bool hub = corners == 3 && i == 0;
        place_point(placed, &part->points.items[hub ? 0 : index + i], &solid, i);
    }
    if (corners == 1) {
        solid.points[1] = solid.points[0];
        solid.radii[1] = solid.radii[0];
    }
    solid.offset = md_scale3(solid.offset, 1.0f / (float)corners);
    bound(&solid, corners);
    return solid;
}

static md_solid *place_copies(placing *placed, float cycle, md_solid *solids)
{
    const md_rig_part *part = placed->part;
    for (int32_t copy = 0; copy < part->copies; copy++, placed->group++) {
        placed->cycle = cycle + COPY_PHASE * (float)copy;
        placed->turn = md_direction(MD_TAU * (float)copy / (float)part->copies);
        for (uint32_t link = 0; link < md_part_links(part); link++)
            *solids++ = make_solid(placed, link);
    }
    return solids;
}

void md_rig_pose(const md_rig_def *rig, uint32_t pose, md_solid *solids)
{
    placing placed = {.pose = pose,
                      .death = pose < (uint32_t)rig->frames ? MD_DEATH_VANISH : rig->death};
    for (uint32_t i = 0; i < rig->parts.count; i++) {
        placed.part = &rig->parts.items[i];
        for (uint32_t side = 0; side <= placed.part->mirror; side++) {
            placed.mirrored = side == 1;
            solids = place_copies(&placed, (float)pose / (float)rig->frames, solids);
        }
    }
}
