/* The bounds of each shape of solid, and the signed distance to it. */
#include "art/solid.h"

#define BOX_ROUNDING 0.45f /* of its smallest half size */

static md_vec3 local(const md_solid *solid, md_vec3 at)
{
    md_vec3 from = md_sub3(at, solid->points[0]);
    return (md_vec3){md_dot3(from, solid->axes[0]), md_dot3(from, solid->axes[1]),
                     md_dot3(from, solid->axes[2])};
}

/* A first-order estimate: exact on the surface, which is where it matters. */
static float ellipsoid(md_vec3 at, md_vec3 half)
{
    md_vec3 once = {at.x / half.x, at.y / half.y, at.z / half.z};
    float level = md_length3(once);
    float slope = md_length3((md_vec3){once.x / half.x, once.y / half.y, once.z / half.z});
    return slope > 1e-6f ? level * (level - 1.0f) / slope : -half.z;
}

/* `over` is how far the point lies outside each pair of faces. */
static float rounded(md_vec3 over, float radius)
{
    md_vec3 q = {over.x + radius, over.y + radius, over.z + radius};
    md_vec3 outside = {md_max(q.x, 0.0f), md_max(q.y, 0.0f), md_max(q.z, 0.0f)};
    return md_length3(outside) + md_min(md_max(q.x, md_max(q.y, q.z)), 0.0f) - radius;
}

static float box(md_vec3 at, md_vec3 half)
{
    return rounded((md_vec3){md_abs(at.x) - half.x, md_abs(at.y) - half.y, md_abs(at.z) - half.z},
                   BOX_ROUNDING * md_min(half.x, md_min(half.y, half.z)));
}

/* A box with its edges cut off flat. Outside it this is less than the distance, which is safe. */
static float plate(md_vec3 at, md_vec3 half)
{
    const float diagonal = 0.70710678f;
    md_vec3 over = {md_abs(at.x) - half.x, md_abs(at.y) - half.y, md_abs(at.z) - half.z};
    float corner = 0.55f * md_min(half.x, half.y), bevel = md_min(0.8f * corner, half.z);
    float wall = md_max(md_max(over.x, over.y), diagonal * (over.x + over.y + corner));
    return md_max(md_max(wall, over.z), diagonal * (wall + over.z + bevel));
}

static float cylinder(md_vec3 at, md_vec3 half, float hole)
{
    float out = md_length((md_vec){at.x, at.y});
    float wall = hole > 0.0f ? md_max(out - half.x, hole - out) : out - half.x;
    float thinnest = md_min(md_abs(half.x - hole) * 0.5f, half.z);
    return rounded((md_vec3){wall, md_abs(at.z) - half.z, -1e6f}, md_min(0.8f * thinnest, 2.0f));
}

static float capsule(const md_solid *solid, uint32_t from, uint32_t to, md_vec3 at)
{
    md_vec3 along = md_sub3(solid->points[to], solid->points[from]);
    md_vec3 off = md_sub3(at, solid->points[from]);
    float share = md_clamp(md_divide(md_dot3(off, along), md_dot3(along, along)), 0.0f, 1.0f);
    return md_length3(md_sub3(off, md_scale3(along, share))) -
           md_mix(solid->radii[from], solid->radii[to], share);
}

static md_vec3 cross3(md_vec3 a, md_vec3 b)
{
    return (md_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static float triangle(const md_solid *solid, md_vec3 at)
{
    const md_vec3 *corner = solid->points;
    md_vec3 normal = cross3(md_sub3(corner[1], corner[0]), md_sub3(corner[2], corner[0]));
    bool over_face = true;
    for (uint32_t i = 0; i < 3; i++) {
        md_vec3 edge = md_sub3(corner[(i + 1) % 3], corner[i]);
        over_face &= md_dot3(cross3(edge, md_sub3(at, corner[i])), normal) > 0.0f;
    }
    if (over_face)
        return md_abs(md_dot3(md_sub3(at, corner[0]), normal)) / md_length3(normal) -
               solid->radii[0];
    return md_min(capsule(solid, 0, 1, at),
                  md_min(capsule(solid, 1, 2, at), capsule(solid, 2, 0, at)));
}

float md_solid_distance(const md_solid *solid, md_vec3 at)
{
    switch (solid->shape) {
    case MD_PART_ELLIPSOID:
        return ellipsoid(local(solid, at), solid->half);
    case MD_PART_BOX:
        return box(local(solid, at), solid->half);
    case MD_PART_PLATE:
        return plate(local(solid, at), solid->half);
    case MD_PART_CYLINDER:
        return cylinder(local(solid, at), solid->half, solid->hole);
    case MD_PART_LIMB:
        return capsule(solid, 0, 1, at);
    case MD_PART_FIN:
        break;
    }
    return triangle(solid, at);
}

bool md_solid_lies_under(const md_solid *solid, md_vec at)
{
    if (at.x < solid->low.x || at.x > solid->high.x)
        return false;
    if (solid->shape != MD_PART_LIMB)
        return true;
    md_vec from = {solid->points[0].x, solid->points[0].y}, off = md_sub(at, from);
    md_vec along = md_sub((md_vec){solid->points[1].x, solid->points[1].y}, from);
    float share = md_clamp(md_divide(md_dot(off, along), md_dot(along, along)), 0.0f, 1.0f);
    md_vec gap = md_sub(off, md_scale(along, share));
    float reach = md_max(solid->radii[0], solid->radii[1]) + solid->part->blend + 0.2f;
    return md_dot(gap, gap) < reach * reach;
}

/* How far a shape with half sizes reaches along a direction that is given in its own axes. */
static float reach_along(const md_solid *solid, md_vec3 way)
{
    md_vec3 half = solid->half;
    md_vec3 each = {md_abs(way.x) * half.x, md_abs(way.y) * half.y, md_abs(way.z) * half.z};
    if (solid->shape == MD_PART_ELLIPSOID)
        return md_length3(each);
    if (solid->shape == MD_PART_CYLINDER)
        return half.x * md_length((md_vec){way.x, way.y}) + each.z;
    return each.x + each.y + each.z;
}

static md_vec3 reach_from(const md_solid *solid, uint32_t corner)
{
    const md_vec3 *axes = solid->axes;
    if (solid->shape >= MD_PART_LIMB)
        return (md_vec3){solid->radii[corner], solid->radii[corner], solid->radii[corner]};
    return (md_vec3){reach_along(solid, (md_vec3){axes[0].x, axes[1].x, axes[2].x}),
                     reach_along(solid, (md_vec3){axes[0].y, axes[1].y, axes[2].y}),
                     reach_along(solid, (md_vec3){axes[0].z, axes[1].z, axes[2].z})};
}

void md_solid_bound(md_solid *solid)
{
    float blend = solid->part->blend;
    solid->low = solid->high = solid->points[0];
    for (uint32_t i = 0; i < md_part_corners(solid->part); i++) {
        md_vec3 reach = md_add3(reach_from(solid, i), (md_vec3){blend, blend, blend});
        md_vec3 low = md_sub3(solid->points[i], reach), high = md_add3(solid->points[i], reach);
        solid->low = (md_vec3){md_min(solid->low.x, low.x), md_min(solid->low.y, low.y),
                               md_min(solid->low.z, low.z)};
        solid->high = (md_vec3){md_max(solid->high.x, high.x), md_max(solid->high.y, high.y),
                                md_max(solid->high.z, high.z)};
    }
}
