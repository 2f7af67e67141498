/* The steering modes that have a timer or a link (C5, C6). They set the target point; the kernel
 * then does the flanking modes, a tether's slack, the near and far rule, and all turning. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"
#include "sim/damage.h"
#include "sim/rules/rules.h"
#include "sim/spawn.h"

static float draw_pause(const md_world *world, uint32_t row, const md_formula *seconds)
{
    md_rng rng = md_rng_for(world, world->rows.id[row], MD_DRAW_PAUSE);
    md_scope scope = md_scope_of(world, world->rows.id[row]);
    scope.rng = &rng;
    return md_ticks(md_evaluate(world, seconds, &scope));
}

/* One that is on a detour keeps its point. That cannot be guessed, so in place of a branch the
 * point goes to a row of the padding. */
static inline void post(md_world *world, uint32_t row, md_vec point, bool wanted)
{
    md_columns *rows = &world->rows;
    wanted &= !md_marked(world, row, MD_MARK_DETOUR);
    uint32_t to = wanted ? row : world->state->rows;
    rows->point_x[to] = point.x;
    rows->point_y[to] = point.y;
    rows->marks[to] |= MD_MARK_POSTED;
}

/* For this one tick the last target point stands. */
static void fall_back_to_flank(md_world *world, uint32_t row)
{
    world->rows.steering[row] = MD_STEER_FLANK;
    world->rows.marks[row] |= MD_MARK_POSTED;
}

static void hold(md_world *world, uint32_t row, float ticks)
{
    float *pause = &world->rows.pause[row];
    if (*pause > 0.0f) {
        *pause = md_max(*pause - ticks, 0.0f);
        post(world, row, md_position(world, row), true);
        world->speed_scales[row] = 0.0f;
        return;
    }
    fall_back_to_flank(world, row);
    if (md_marked(world, row, MD_MARK_DARTS))
        *pause =
            md_max(draw_pause(world, row, &md_template(world, row)->stop_and_go.run) - ticks, 0.0f);
}

static void run_holds(md_world *world, const uint32_t *holders, uint32_t count)
{
    md_columns *rows = &world->rows;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = holders[i];
        if (rows->pause[row] < 0.0f) {
            rows->steering[row] = MD_STEER_HOLD;
            rows->pause[row] = draw_pause(world, row, &md_template(world, row)->stop_and_go.stop);
        }
        hold(world, row, md_marked(world, row, MD_MARK_PINNED) ? 0.0f : world->state->time_scale);
    }
}

/* Returns whether the follower is to be struck for the loss of its link. */
static bool lose_link(md_world *world, uint32_t row)
{
    md_steering steering = world->rows.steering[row];
    bool had_link = world->rows.link[row] != 0;
    world->rows.link[row] = 0;
    fall_back_to_flank(world, row);
    return had_link && (steering == MD_STEER_THRALL || steering == MD_STEER_TETHER);
}

static inline void follow(md_world *world, uint32_t row, uint32_t link)
{
    md_columns *rows = &world->rows;
    const md_vec offsets[2] = {
        md_lengthen(rows->post[row], MD_POST_STEPS),
        md_rotate(md_heading(world, row), world->orbits[rows->creature[row]])};
    md_vec point = md_add(md_position(world, link), offsets[rows->steering[row] == MD_STEER_ORBIT]);
    post(world, row, point, rows->steering[row] != MD_STEER_THRALL);
}

/* Leaves in `keys` those that are to be struck, and returns how many there are. */
static uint32_t follow_links(md_world *world, const uint32_t *followers, uint32_t count)
{
    uint32_t *links = world->nearby;
    for (uint32_t i = 0; i < count; i++)
        links[i] = md_living_row(world, world->rows.link[followers[i]]);
    uint32_t orphans = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (links[i] != MD_NO_ROW)
            follow(world, followers[i], links[i]);
        else if (lose_link(world, followers[i]))
            world->keys[orphans++] = md_key_of(world->rows.id[followers[i]], followers[i]);
    }
    return orphans;
}

void md_phase_steering(md_world *world)
{
    md_columns *rows = &world->rows;
    md_steerers lists = {.holders = world->nearby, .followers = world->listed};
    world->kernels->pace_pauses(world, &lists);
    run_holds(world, lists.holders, lists.holder_count);
    uint32_t orphans = follow_links(world, lists.followers, lists.follower_count);
    world->kernels->steer(world);

    md_sort(world->keys, orphans);
    for (uint32_t i = 0; i < orphans; i++) {
        md_damage(world,
                  (md_hit){
                      .victim = md_key_order(world->keys[i]),
                      .amount = world->mode->crowd.orphan_damage,
                      .cause = {MD_KIND_CREATURE, rows->creature[md_key_payload(world->keys[i])]},
                      .flags = {.no_dodge = true},
                  });
    }
}
