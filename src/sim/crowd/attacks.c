/* Bites and ranged attacks (C10, C11), for the few creatures that the kernel finds near enough. */
#include "sim/crowd/crowd.h"
#include "sim/crowd/kernels.h"
#include "sim/crowd/search.h"
#include "sim/damage.h"
#include "sim/factions.h"
#include "sim/foresight.h"
#include "sim/guns.h"
#include "sim/map/map.h"
#include "sim/rules/rules.h"
#include "sim/shots.h"
#include "sim/stats.h"

#define LEAST_STAGGERED 2048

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
        .amount = biter->bite + md_stat_of(world, biter, MD_STAT_BITE),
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

/* Whether a target is still alive, and still an enemy, since it was chosen. */
static inline bool is_victim(const md_world *world, uint32_t row, uint32_t target)
{
    return !md_marked(world, target, MD_MARK_DEAD) &&
           (md_marked(world, row, MD_MARK_GRUDGE) ||
            md_hostile(world, world->rows.side[row], world->rows.side[target]));
}

static bool can_reach(const md_world *world, uint32_t row, uint32_t victim)
{
    const md_columns *rows = &world->rows;
    md_vec from = md_position(world, row);
    md_vec to = md_position(world, victim);
    return md_distance(from, to) <=
               rows->radius[row] + rows->radius[victim] + md_body_type(world, row)->reach &&
           md_within_height(world, row, rows->z[victim], md_body_type(world, victim)->hover) &&
           md_sees(world, from, to);
}

static bool touches(const md_world *world, uint32_t row, uint32_t target)
{
    return md_marked(world, row, MD_MARK_BITES) && is_victim(world, row, target) &&
           can_reach(world, row, target);
}

bool md_in_contact(const md_world *world, uint32_t row)
{
    uint32_t target = md_living_row(world, world->rows.target[row]);
    return md_marked(world, row, MD_MARK_CLOSE) && target != MD_NO_ROW &&
           touches(world, row, target);
}

/* For a row whose timer has gone below zero. Out of reach, it stops there. */
static void try_bite(md_world *world, uint32_t row)
{
    float *timer = &world->rows.bite_timer[row];
    if (touches(world, row, world->target_rows[row])) {
        *timer += md_ticks(world->mode->crowd.bite_interval);
        bite(world, md_body_at(world, row), md_body_at(world, world->target_rows[row]));
    }
    *timer = md_max(*timer, 0.0f);
}

/* A player with a bite has as target the nearest enemy within reach. */
static void make_player_contact(md_world *world, uint32_t row)
{
    md_columns *rows = &world->rows;
    md_vec centre = md_position(world, row);
    md_sort_key nearest = UINT64_MAX;
    md_nearby near = {0};
    if (md_marked(world, row, MD_MARK_BITES))
        near = md_bodies_near(world, centre, centre,
                              rows->radius[row] + md_body_type(world, row)->reach);
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t other = near.rows[i];
        if (md_marked(world, other, MD_MARK_DEAD) ||
            !md_hostile(world, rows->side[row], rows->side[other]) || !can_reach(world, row, other))
            continue;
        md_sort_key key =
            md_key_of(md_order_of(md_distance(centre, md_position(world, other))), rows->id[other]);
        if (key < nearest) {
            nearest = key;
            world->target_rows[row] = other;
        }
    }
    rows->target[row] = nearest == UINT64_MAX ? 0 : md_key_payload(nearest);
    rows->bite_timer[row] -= 1.0f;
    rows->marks[row] |= MD_MARK_CLOSE;
    if (rows->target[row] && rows->bite_timer[row] < 0.0f)
        try_bite(world, row);
    rows->bite_timer[row] = md_max(rows->bite_timer[row], 0.0f);
}

/* Works a creature's own gun for one shot, and returns the seconds that it needs before the next.
 * An empty gun is refilled when that time is up. */
static float work_gun(md_world *world, const md_body *body, md_gun *gun, float wait)
{
    const md_weapon_def *def = &world->defs->weapons[gun->weapon];
    if (gun->rounds == 0.0f)
        md_refill(world, body->id);
    md_spend_rounds(world, body, gun);
    md_add_heat(world, gun, -world->mode->handling.cooling * wait);
    md_add_heat(world, gun, def->heat * md_stat_of(world, body, MD_STAT_HEAT));
    return gun->rounds == 0.0f
               ? md_max(wait, def->reload * md_stat_of(world, body, MD_STAT_RELOAD_TIME))
               : wait;
}

static bool has_shot(const md_world *world, uint32_t row)
{
    if (!md_marked(world, row, MD_MARK_SHOOTS) || world->rows.cooldown[row] > 0.0f)
        return false;
    const md_ranged_def *ranged = &md_template(world, row)->ranged;
    float range = md_length(to_target(world, row));
    return range > ranged->min_range && range <= ranged->max_range &&
           is_victim(world, row, world->target_rows[row]) &&
           md_sees(world, md_position(world, row), md_position(world, world->target_rows[row]));
}

static void shoot(md_world *world, uint32_t row)
{
    const md_ranged_def *ranged = &md_template(world, row)->ranged;
    md_vec toward = to_target(world, row);
    md_vec aim = md_position(world, world->target_rows[row]);
    const md_body *body = md_body_at(world, row);
    md_gun *gun = md_gun_of(world, body->id);
    md_ref weapon = md_weapon_in_hand(world, body);
    const md_weapon_def *def = &world->defs->weapons[weapon];
    bool as_issued = ranged->projectile && (!weapon || (gun && weapon == ranged->weapon));
    md_vec direction =
        ranged->aimed ? md_unit(toward, md_heading(world, row)) : md_heading(world, row);
    md_launch launch = {
        .projectile =
            md_projectile_of(world, body, as_issued ? ranged->projectile : def->projectile),
        .owner = body->id,
        .side = world->rows.side[row],
        .cause = {MD_KIND_CREATURE, world->rows.creature[row]},
        .position = md_muzzle(world, row, direction, world->rows.radius[row]),
        .direction = direction,
        .aim = aim,
        .spread = ranged->spread + def->spread,
    };
    md_fire_pellets(world, body, &launch, def);

    md_scope scope = md_scope_of(world, body->id);
    scope.other = world->rows.target[row];
    scope.self_attacks = true;
    float wait =
        md_max(md_evaluate(world, &ranged->interval, &scope), weapon ? def->interval : 0.0f);
    wait *= md_stat_of(world, body, MD_STAT_INTERVAL);
    world->rows.cooldown[row] = md_ticks(gun ? work_gun(world, body, gun, wait) : wait);
    scope.cause = (md_cause){MD_KIND_WEAPON, weapon};
    md_queue(world, &def->on[MD_ON_FIRE], &scope);
    md_trigger_on(world, MD_ON_FIRE, &scope);
}

/* When a great share of the crowd is ready to attack, as in a pile, only those whose turn it is to
 * look round go on. The rest stay ready, so the attacks are spread out but not lost. */
static uint32_t stagger(md_world *world, uint32_t count)
{
    if (count <= md_max_u32(world->state->rows / 8, LEAST_STAGGERED))
        return count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = world->listed[kept] = world->listed[i];
        bool its_turn =
            (md_slot_of(world->rows.id[row]) + world->state->tick) % MD_TICKS_BETWEEN_SEARCHES == 0;
        kept += its_turn;
        if (!its_turn)
            world->rows.bite_timer[row] = md_max(world->rows.bite_timer[row], 0.0f);
    }
    return kept;
}

/* Does one step for the listed rows that pass a test, in the order of their ids. */
static inline void in_order(md_world *world, uint32_t listed,
                            bool (*test)(const md_world *, uint32_t),
                            void (*step)(md_world *, uint32_t))
{
    md_sort_key *keys = world->keys;
    uint32_t count = 0;
    for (uint32_t i = 0; i < listed; i++) {
        keys[count] = md_key_of(world->rows.id[world->listed[i]], world->listed[i]);
        count += test(world, world->listed[i]);
    }

    md_sort(keys, count);
    for (uint32_t i = 0; i < count; i++) {
        if (i + 2 * MD_LOOK_AHEAD < count && md_needs_foresight(world)) {
            md_foresee_place(world, md_key_payload(keys[i + 2 * MD_LOOK_AHEAD]));
            md_foresee_hit(world, md_key_payload(keys[i + MD_LOOK_AHEAD]));
        }
        step(world, md_key_payload(keys[i]));
    }
}

static bool has_bite(const md_world *world, uint32_t row)
{
    return world->rows.bite_timer[row] < 0.0f;
}

void md_phase_attacks(md_world *world)
{
    uint32_t listed = stagger(world, world->kernels->engage(world));
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++)
        make_player_contact(world, row);
    in_order(world, listed, has_bite, try_bite);
    in_order(world, listed, has_shot, shoot);
}
