/* The creatures' phase, as the steps of rule C4. */
#include "sim/crowd/crowd.h"

#include "sim/crowd/kernels.h"
#include "sim/rules/rules.h"
#include "sim/spawn.h"

static const md_kernels *best_kernels(void)
{
#ifdef MD_HAVE_AVX2
    if (__builtin_cpu_supports("avx2"))
        return &md_kernels_avx2;
#endif
    return &md_kernels_portable;
}

const char *md_world_kernels(const md_world *world)
{
    return world->kernels->name;
}

void md_crowd_prepare(md_world *world)
{
    const md_defs *defs = world->defs;
    const md_crowd_def *crowd = &world->mode->crowd;
    world->kernels = world->setup.portable ? &md_kernels_portable : best_kernels();

    const float swings[MD_STEERING_COUNT] = {
        [MD_STEER_FLANK] = crowd->flank,
        [MD_STEER_TIGHT_FLANK] = crowd->tight_flank,
        [MD_STEER_WIDE_FLANK] = crowd->wide_flank,
        [MD_STEER_THRALL] = crowd->flank,
    };
    for (uint32_t steering = 0; steering < MD_STEERING_COUNT; steering++) {

        for (uint32_t i = 0; i < MD_FLANK_ANGLES; i++)
            world->flanks[steering][i] =
                md_scale(md_direction(MD_TAU * (float)i / MD_FLANK_ANGLES), swings[steering]);
    }
    world->slowest_turn_rate = MD_MOST;
    for (uint32_t i = 1; i < defs->count[MD_KIND_CREATURE]; i++) {
        world->slowest_turn_rate = md_min(world->slowest_turn_rate, defs->creatures[i].turn_rate);
        world->turn_rates[i] = defs->creatures[i].turn_rate;
        world->longest_range = md_max(world->longest_range, defs->creatures[i].ranged.max_range);
    }
    for (uint32_t i = 1; i < defs->count[MD_KIND_BODY]; i++) {
        world->longest_reach = md_max(world->longest_reach, defs->bodies[i].reach);
        world->has_collectors |= defs->bodies[i].collects.count > 0;
    }
}

/* The lanes past the last row hold bodies that do nothing. */
static void still_the_padding(md_world *world)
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

void md_phase_creatures(md_world *world)
{
    still_the_padding(world);
    md_choose_targets(world);
    md_steer(world);
    md_move(world);
    md_attack(world);
    md_run_spawn_slots(world);
}
