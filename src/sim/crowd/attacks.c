/* Bites and ranged attacks (C10, C11), for the few creatures that the kernel finds near enough. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"
#include "sim/damage.h"
#include "sim/guns.h"
#include "sim/rules/rules.h"
#include "sim/shots.h"
#include "sim/stats.h"

static md_vec to_target(const md_world *world, uint32_t row)
{
    return md_sub(md_position(world, world->target_rows[row]), md_position(world, row));
}

static void bite(md_world *world, const md_body *biter, const md_body *victim)
{
    uint32_t row = biter->row;
    md_hit hit = {
        .victim = victim->id,
        .source = biter->id,
        .amount = biter->bite,
        .type = md_body_type(world, row)->bite_type,
        .cause = {MD_KIND_CREATURE, world->rows.creature[row]},
        .direction = md_unit(to_target(world, row), md_heading(world, row)),
    };
    md_emit_for(world, biter,
                (md_event){.kind = MD_EVENT_BITE,
                           .ref = world->rows.type[row],
                           .other = victim->id,
                           .direction = hit.direction});
    if (md_damage(world, hit) < MD_HIT_LANDED)
        return;
    md_gun *gun = md_gun_of(world, victim->id);
    if (gun)
        md_add_heat(world, gun,
                    hit.amount * world->mode->handling.from_bites *
                        md_stat_of(world, victim, MD_STAT_KNOCK_BACK));
    md_trigger_by_hit(world, MD_ON_BITE, &hit);
    md_trigger_by_hit(world, MD_ON_BITTEN, &hit);
}

/* The kernel has marked it by the longest reach of any body type, and run its timer down. */
static void make_contact(md_world *world, uint32_t row)
{
    md_columns *rows = &world->rows;
    const md_body *victim = md_living(world, rows->target[row]);
    bool in_reach = victim && md_length(to_target(world, row)) <=
                                  rows->radius[row] + rows->radius[victim->row] +
                                      md_body_type(world, row)->reach;
    if (!in_reach || !md_marked(world, row, MD_MARK_BITES)) {
        rows->marks[row] &= ~(uint32_t)MD_MARK_CONTACT;
    } else if (rows->bite_timer[row] < 0.0f) {
        rows->bite_timer[row] += md_ticks(world->mode->crowd.bite_interval);
        bite(world, md_body_at(world, row), victim);
    }
    rows->bite_timer[row] = md_max(rows->bite_timer[row], 0.0f);
}

static void shoot(md_world *world, uint32_t row)
{
    const md_ranged_def *ranged = &md_template(world, row)->ranged;
    md_vec toward = to_target(world, row);
    float range = md_length(toward);
    if (range <= ranged->min_range || range > ranged->max_range ||
        !md_living(world, world->rows.target[row]))
        return;
    const md_body *body = md_body_at(world, row);
    md_vec direction =
        ranged->aimed ? md_unit(toward, md_heading(world, row)) : md_heading(world, row);
    md_launch launch = {
        .projectile = md_projectile_of(world, body, ranged->projectile),
        .owner = body->id,
        .side = world->rows.side[row],
        .cause = {MD_KIND_CREATURE, world->rows.creature[row]},
        .position = md_add(md_position(world, row), md_scale(direction, world->rows.radius[row])),
        .direction = direction,
        .aim = md_position(world, world->target_rows[row]),
        .jitter = ranged->jitter,
        .speed = 1.0f,
    };
    md_emit_fire(world, body, &launch);
    md_launch_shot(world, &launch);

    md_scope scope = md_scope_of(world, body->id);
    scope.other = world->rows.target[row];
    scope.self_attacks = true;
    float seconds = md_evaluate(world, &ranged->cooldown, &scope);
    world->rows.cooldown[row] = md_ticks(seconds * md_stat_of(world, body, MD_STAT_INTERVAL));
    md_trigger_on(world, MD_ON_FIRE, &scope);
}

void md_attack(md_world *world)
{
    uint32_t count = world->kernels->engage(world);
    for (uint32_t i = 0; i < count; i++)
        world->keys[i] = md_key_of(world->rows.id[world->listed[i]], world->listed[i]);
    md_sort(world->keys, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = md_key_payload(world->keys[i]);
        if (md_marked(world, row, MD_MARK_CONTACT))
            make_contact(world, row);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = md_key_payload(world->keys[i]);
        if (md_marked(world, row, MD_MARK_SHOOTS) && world->rows.cooldown[row] == 0.0f)
            shoot(world, row);
    }
}
