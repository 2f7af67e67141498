#include "art/trace.h"

#include <float.h>

#define MOST_STEPS 96
#define LEAST_STEP 0.2f /* hurries rays that graze a surface; no solid is thinner */
#define TOUCHING 0.04f
#define FAR_BELOW 2.0f

/* The solids that a ray can meet, in the rig's order. */
typedef struct {
    const md_solid *items[MD_MAX_SOLIDS];
    uint32_t count;
    float top, bottom;
} column;

static float melt(float a, float b, float blend)
{
    float overlap = md_max(blend - md_abs(a - b), 0.0f);
    return md_min(a, b) - md_divide(overlap * overlap, 4.0f * blend);
}

/* Less than the distance to a solid that lies well below: that cannot matter yet. */
static float distance_or_less(const md_solid *solid, md_vec3 at)
{
    float gap = at.z - solid->high.z;
    return gap > FAR_BELOW ? gap + solid->part->blend : md_solid_distance(solid, at);
}

static float distance_to(const column *near, md_vec3 at)
{
    float whole = FLT_MAX, group = FLT_MAX;
    for (uint32_t i = 0; i < near->count; i++) {
        const md_solid *solid = near->items[i];
        if (solid->part->paint)
            continue;
        group = md_min(group, distance_or_less(solid, at));
        if (i + 1 == near->count || near->items[i + 1]->group != solid->group) {
            whole = melt(whole, group, solid->part->blend);
            group = FLT_MAX;
        }
    }
    return whole;
}

static bool descend(const column *near, md_vec3 *at)
{
    at->z = near->top;
    for (uint32_t i = 0; i < MOST_STEPS && at->z >= near->bottom; i++) {
        float distance = distance_to(near, *at);
        if (distance < TOUCHING) {
            at->z -= distance;
            return true;
        }
        at->z -= md_max(distance, LEAST_STEP);
    }
    return false;
}

static md_vec3 unit_or_up(md_vec3 v)
{
    float length = md_length3(v);
    return length > 1e-9f ? md_scale3(v, 1.0f / length) : (md_vec3){0.0f, 0.0f, 1.0f};
}

/* The corners of a tetrahedron, from which four samples give a gradient. */
static const md_vec3 probes[] = {{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}};

static md_vec3 normal_at(const column *near, md_vec3 at)
{
    md_vec3 sum = {0};
    for (size_t i = 0; i < MD_COUNT(probes); i++) {
        float distance = distance_to(near, md_add3(at, md_scale3(probes[i], 0.1f)));
        sum = md_add3(sum, md_scale3(probes[i], distance));
    }
    return unit_or_up(sum);
}

static md_vec3 noise_gradient(md_vec3 at)
{
    const float reach = 0.15f;
    md_vec3 sum = {0};
    for (size_t i = 0; i < MD_COUNT(probes); i++)
        sum =
            md_add3(sum, md_scale3(probes[i], md_noise(md_add3(at, md_scale3(probes[i], reach)))));
    return md_scale3(sum, 0.25f / reach);
}

static float pattern_at(const md_rig_material *material, md_vec3 skin, float upness)
{
    float noise = md_noise(skin);
    switch (material->pattern) {
    case MD_PATTERN_NOISE:
        return md_smoothstep(0.25f, 0.9f, noise);
    case MD_PATTERN_BLOTCH:
        return md_smoothstep(0.52f, 0.6f, noise);
    case MD_PATTERN_STRIPE:
        return md_smoothstep(0.2f, 0.9f, md_sin(skin.x + 2.0f * noise));
    case MD_PATTERN_BAND:
        return md_smoothstep(0.2f, 0.7f, md_sin(md_length((md_vec){skin.x, skin.y})));
    case MD_PATTERN_WORN: {
        float edge = md_smoothstep(0.97f, 0.75f, upness), chips = md_noise(md_scale3(skin, 3.1f));
        return 0.3f * noise +
               0.7f * md_smoothstep(0.7f, 0.78f, 0.45f * noise + 0.5f * chips + 0.17f * edge);
    }
    case MD_PATTERN_VEIN:
        break;
    }
    float wander = 0.75f * noise + 0.25f * md_noise(md_scale3(skin, 2.7f));
    return md_smoothstep(0.075f, 0.0f, md_abs(wander - 0.5f)) * 0.8f + 0.2f * noise;
}

static md_surface surface_at(const column *near, md_vec3 at)
{
    md_surface surface = {.height = at.z};
    md_vec3 offset = {0};
    float nearest = FLT_MAX;
    for (uint32_t i = 0; i < near->count; i++) {
        const md_solid *solid = near->items[i];
        float distance = distance_or_less(solid, at);
        if (solid->part->paint ? distance < 0.0f : distance < nearest)
            surface.material = &solid->part->material;
        if (!solid->part->paint && distance < nearest) {
            nearest = distance;
            offset = solid->offset;
            surface.group = solid->group;
        }
    }
    if (!surface.material)
        return surface;

    md_vec3 skin = md_scale3(md_sub3(at, offset), surface.material->frequency);
    md_vec3 normal = normal_at(near, at);
    surface.upness = normal.z;
    surface.pattern = pattern_at(surface.material, skin, normal.z);
    float bump = surface.material->bump;
    surface.normal = bump > 0.0f
                         ? unit_or_up(md_sub3(normal, md_scale3(noise_gradient(skin), 0.6f * bump)))
                         : normal;
    return surface;
}

static void narrow(const column *row, md_vec at, column *near)
{
    near->count = 0;
    near->top = -FLT_MAX;
    near->bottom = FLT_MAX;
    for (uint32_t i = 0; i < row->count; i++) {
        const md_solid *solid = row->items[i];
        if (!md_solid_lies_under(solid, at))
            continue;
        near->items[near->count++] = solid;
        if (!solid->part->paint) {
            near->top = md_max(near->top, solid->high.z);
            near->bottom = md_min(near->bottom, solid->low.z);
        }
    }
}

void md_trace_row(const md_solid *solids, uint32_t solid_count, md_vec first, float step,
                  md_surface *surfaces, uint32_t count)
{
    column row, near;
    row.count = 0;
    for (uint32_t i = 0; i < solid_count; i++)
        if (first.y >= solids[i].low.y && first.y <= solids[i].high.y)
            row.items[row.count++] = &solids[i];

    for (uint32_t i = 0; i < count; i++) {
        md_vec3 at = {first.x + step * (float)i, first.y, 0.0f};
        narrow(&row, (md_vec){at.x, at.y}, &near);
        surfaces[i] = descend(&near, &at) ? surface_at(&near, at) : (md_surface){0};
    }
}
