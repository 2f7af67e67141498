/* What the crowd loop works out once for a run. */
#include "sim/crowd/crowd.h"

#include "sim/crowd/kernels.h"

const char *const md_vectors_names[] = {"avx512", "avx2", "portable", NULL};

static md_vectors widest_vectors(void)
{
#ifdef MD_HAVE_AVX
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq"))
        return MD_VECTORS_AVX512;
    if (__builtin_cpu_supports("avx2"))
        return MD_VECTORS_AVX2;
#endif
    return MD_VECTORS_PORTABLE;
}

md_vectors md_world_vectors(const md_world *world)
{
    md_vectors widest = widest_vectors();
    return world->setup.vectors > widest ? world->setup.vectors : widest;
}

void md_crowd_prepare(md_world *world)
{
    static const md_kernels *const kernels[MD_VECTORS_COUNT] = {
#ifdef MD_HAVE_AVX
        [MD_VECTORS_AVX512] = &md_kernels_avx512,
        [MD_VECTORS_AVX2] = &md_kernels_avx2,
#endif
        [MD_VECTORS_PORTABLE] = &md_kernels_portable,
    };
    world->kernels = kernels[md_world_vectors(world)];

    const md_defs *defs = world->defs;
    world->slowest_turn_rate = MD_MOST;
    for (uint32_t i = 1; i < defs->count[MD_KIND_CREATURE]; i++) {
        world->slowest_turn_rate = md_min(world->slowest_turn_rate, defs->creatures[i].turn_rate);
        world->turn_rates[i] = defs->creatures[i].turn_rate;
        world->orbits[i] =
            md_scale(md_direction(defs->creatures[i].orbit_angle), defs->creatures[i].orbit_radius);
        world->longest_range = md_max(world->longest_range, defs->creatures[i].ranged.max_range);
    }
    for (uint32_t i = 1; i < defs->count[MD_KIND_BODY]; i++) {
        world->longest_reach = md_max(world->longest_reach, defs->bodies[i].reach);
        world->has_collectors |= defs->bodies[i].collects.count > 0;
    }
}

void md_still_the_padding(md_world *world)
{
    uint32_t count = world->state->rows;
    for (uint32_t row = count; row < count + MD_PADDING; row++) {
        world->rows.marks[row] = MD_MARK_DEAD | MD_MARK_ANCHORED;
        world->rows.x[row] = world->rows.y[row] = 0.0f;
        world->rows.radius[row] = world->rows.pace[row] = world->rows.pause[row] = 0.0f;
        world->rows.steering[row] = MD_STEER_CHARGE;
        world->rows.target[row] = 0;
    }
}

uint32_t md_list_marked(md_world *world, int32_t mark)
{
    return world->kernels->find_marked(world, mark);
}
