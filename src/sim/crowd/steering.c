/* The steering modes that have a timer or a link (C5, C6). They set the target point and the speed
 * scale; the kernel then does the flanking modes, the near and far rule, and all turning. */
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

static void post(md_world *world, uint32_t row, md_vec point)
{
    if (md_marked(world, row, MD_MARK_DETOUR))
        return;
    world->rows.point_x[row] = point.x;
    world->rows.point_y[row] = point.y;
    world->rows.marks[row] |= MD_MARK_POSTED;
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
        post(world, row, md_position(world, row));
        world->speed_scales[row] = 0.0f;
        return;
    }
    fall_back_to_flank(world, row);
    if (md_marked(world, row, MD_MARK_DARTS))
        *pause =
            md_max(draw_pause(world, row, &md_template(world, row)->stop_and_go.run) - ticks, 0.0f);
}

/* Returns whether the follower is to be struck for the loss of its link. */
static bool follow(md_world *world, uint32_t row, md_steering steering)
{
    md_columns *rows = &world->rows;
    const md_body *link = md_living(world, rows->link[row]);
    if (!link) {
        bool had_link = rows->link[row] != 0;
        rows->link[row] = 0;
        fall_back_to_flank(world, row);
        return had_link && (steering == MD_STEER_THRALL || steering == MD_STEER_TETHER);
    }
    md_vec anchor = md_position(world, link->row);
    if (steering == MD_STEER_ORBIT) {
        const md_creature_def *def = md_template(world, row);
        md_vec way = md_rotate(md_heading(world, row), md_direction(def->orbit_angle));
        post(world, row, md_add(anchor, md_scale(way, def->orbit_radius)));
    } else if (steering != MD_STEER_THRALL) {
        md_vec point = md_add(anchor, (md_vec){rows->post_x[row], rows->post_y[row]});
        post(world, row, point);
        if (steering == MD_STEER_TETHER)
            world->speed_scales[row] *= md_min(md_distance(point, md_position(world, row)) /
                                                   world->mode->crowd.tether_slack,
                                               1.0f);
    }
    return false;
}

void md_steer(md_world *world)
{
    md_columns *rows = &world->rows;
    uint32_t listed = world->kernels->pace_pauses(world);
    uint32_t orphans = 0;
    for (uint32_t i = 0; i < listed; i++) {
        uint32_t row = world->listed[i];
        if (i + MD_LOOK_AHEAD < listed)
            __builtin_prefetch(
                &world->bodies[md_slot_of(rows->link[world->listed[i + MD_LOOK_AHEAD]])]);
        if (rows->pause[row] < 0.0f) {
            rows->steering[row] = MD_STEER_HOLD;
            rows->pause[row] = draw_pause(world, row, &md_template(world, row)->stop_and_go.stop);
        }
        if (rows->steering[row] == MD_STEER_HOLD)
            hold(world, row,
                 md_marked(world, row, MD_MARK_PINNED) ? 0.0f : world->state->time_scale);
        else if (follow(world, row, rows->steering[row]))
            world->keys[orphans++] = md_key_of(rows->id[row], row);
    }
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
