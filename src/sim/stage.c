#include "sim/stage.h"

#include "sim/bodies.h"
#include "sim/factions.h"
#include "sim/goals.h"
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/players.h"
#include "sim/spawn.h"
#include "sim/statuses.h"

static void finish(md_world *world)
{
    md_rules_begin_tick(world);
    md_rules_run(world);
    md_tidy_up(world);
}

md_body_id md_stage_spawn(md_world *world, md_ref creature, md_vec position, float heading)
{
    md_body_id id = md_spawn(world, creature, position, heading);
    finish(world);
    return id;
}

void md_stage_place(md_world *world, md_body_id id, md_vec position, float z)
{
    const md_body *body = md_body_of(world, id);
    if (!body)
        return;
    md_body_place(world, body->row, position);
    world->rows.z[body->row] = md_clamp(z, world->rows.z[body->row], MD_OUTSKIRTS);
}

uint32_t md_stage_drop(md_world *world, md_ref item, md_vec position)
{
    md_scope scope = md_scope_of(world, 0);
    scope.here = position;
    uint32_t serial = md_drop(world, (md_drop_order){.item = item, .position = position}, &scope);
    finish(world);
    return serial;
}

void md_stage_give(md_world *world, md_body_id id, md_cause gift)
{
    md_give(world, id, gift);
    finish(world);
}

void md_stage_act(md_world *world, const md_actions *actions, md_body_id self, md_body_id other)
{
    md_scope scope = md_scope_of(world, self);
    scope.other = other;
    scope.self_attacks = true;
    md_queue(world, actions, &scope);
    finish(world);
}

static bool is_in_an_objective(const md_world *world, md_kind kind, md_ref ref)
{
    const md_level_def *level = md_level_of(world);
    for (uint32_t i = 0; i < level->objectives.count; i++) {
        const md_goal_def *goal = &level->objectives.items[i];
        if ((kind == MD_KIND_ITEM ? goal->item : goal->creature) == ref)
            return true;
    }
    return false;
}

static bool is_in_the_way(const md_world *world, uint32_t row)
{
    return md_is_creature(world, row) && !md_marked(world, row, MD_MARK_DEAD) &&
           !is_in_an_objective(world, MD_KIND_CREATURE, world->rows.creature[row]) &&
           (md_level_of(world)->objectives.count == 0 ||
            md_hostile(world, world->rows.side[row], md_players_side(world)));
}

static void dismiss(md_world *world, md_body *body)
{
    world->state->alive--;
    world->census[world->rows.creature[body->row]]--;
    md_end_statuses(world, body);
    md_body_release(world, body);
    md_index_body(world, body);
}

void md_stage_clear(md_world *world)
{
    for (uint32_t row = MD_MAX_PLAYERS; row < world->state->rows; row++)
        if (is_in_the_way(world, row))
            dismiss(world, md_body_at(world, row));
    md_bodies_compact(world);
    world->state->shots = 0;
    for (md_item *item = world->items; item < world->items + world->state->items; item++)
        item->gone |= !item->placed && world->defs->items[item->def].kind != MD_ITEM_KEY &&
                      !is_in_an_objective(world, MD_KIND_ITEM, item->def);
    finish(world);
}

void md_stage_protect(md_world *world, bool invulnerable)
{
    world->setup.invulnerable = invulnerable;
}

void md_stage_steer(md_world *world, md_body_id id, const md_stage_steering *steering)
{
    md_body *body = md_living(world, id);
    if (!body || md_is_player(id))
        return;
    md_columns *rows = &world->rows;
    int32_t flank = md_to_int(md_floor(steering->flank_angle / MD_TAU * MD_FLANK_ANGLES + 0.5f));
    rows->flank[body->row] =
        (uint8_t)((flank % MD_FLANK_ANGLES + MD_FLANK_ANGLES) % MD_FLANK_ANGLES);
    rows->steering[body->row] = (uint8_t)steering->steering;
    rows->point_x[body->row] = steering->target_point.x;
    rows->point_y[body->row] = steering->target_point.y;
    if (steering->steering == MD_STEER_HOLD)
        rows->pause[body->row] = md_ticks(steering->hold);
    md_link(world, body->row, steering->link, steering->offset);
}

void md_stage_shuffle(md_world *world, uint64_t seed)
{
    md_rng rng = md_rng_keyed(seed, 0);
    uint32_t count = world->state->rows - MD_MAX_PLAYERS;
    for (uint32_t i = 0; i < count; i++)
        world->listed[i] = MD_MAX_PLAYERS + md_rng_below(&rng, i + 1);
    md_bodies_swap(world, MD_MAX_PLAYERS, world->listed, count);
}

void md_stage_watch(md_world *world, md_phase_watcher watcher)
{
    world->watcher = watcher;
}
