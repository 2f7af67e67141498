/* What each verb does. */
#include "sim/crowd/habits.h"
#include "sim/damage.h"
#include "sim/factions.h"
#include "sim/foresight.h"
#include "sim/guns.h"
#include "sim/items.h"
#include "sim/map/map.h"
#include "sim/pickups.h"
#include "sim/players.h"
#include "sim/progress.h"
#include "sim/shots.h"
#include "sim/spawn.h"
#include "sim/statuses.h"

typedef void verb(md_world *world, const md_action *action, const md_scope *scope);

static void run_action(md_world *world, const md_action *action, const md_scope *scope);

static md_vec place_of(md_world *world, const md_action *action, const md_scope *scope)
{
    md_vec place = md_place_of(world, action->at, scope);
    if (action->area)
        place = md_spot_in_area(world, action->area, place);
    place.x += md_evaluate(world, &action->x, scope);
    place.y += md_evaluate(world, &action->y, scope);
    return md_inside(world, place, -MD_OUTSKIRTS);
}

static uint32_t count_of(const md_world *world, const md_action *action, const md_scope *scope)
{
    return (uint32_t)md_to_int(md_evaluate(world, &action->count, scope));
}

/* Runs `each` with every member of the selection as `it`, and releases the selection. */
static void apply_to(md_world *world, md_selection selection, verb *each, const md_action *action,
                     const md_scope *scope)
{
    for (uint32_t i = 0; i < selection.count && md_spend(world, 1, scope); i++) {
        md_scope inner = md_scope_of_selected(&selection, i, scope);
        each(world, action, &inner);
    }
    md_release(world, &selection);
}

/* Runs `each` as many times as the action's `count` says, with `var.index` counting. */
static void repeat(md_world *world, verb *each, const md_action *action, const md_scope *scope)
{
    uint32_t count = count_of(world, action, scope);
    md_scope inner = *scope;
    bool counted = action->count.count || count != 1; /* else an outer count stays in view */
    for (uint32_t i = 0; i < count && md_spend(world, 1, scope); i++) {
        inner.index = counted ? i : scope->index;
        each(world, action, &inner);
    }
}

static md_vec away_from_centre(const md_world *world, const md_scope *scope)
{
    return md_unit(md_sub(md_position_of_it(world, scope), scope->centre), scope->direction);
}

static md_hit hit_on_it(const md_world *world, const md_action *action, const md_scope *scope)
{
    return (md_hit){
        .victim = scope->it,
        .source = scope->source,
        .amount = md_evaluate(world, &action->amount, scope),
        .type = action->type,
        .cause = scope->cause,
        .flags = action->flags,
        .direction = away_from_centre(world, scope),
    };
}

static void damage_it(md_world *world, const md_action *action, const md_scope *scope)
{
    md_damage(world, hit_on_it(world, action, scope));
}

static void heal_it(md_world *world, const md_action *action, const md_scope *scope)
{
    md_body *body = md_living(world, scope->it);
    if (body)
        md_heal(world, body, md_evaluate(world, &action->amount, scope));
}

static void revive_it(md_world *world, const md_action *action, const md_scope *scope)
{
    (void)action;
    md_player *player = md_player_of(world, scope->it);
    if (player && !md_living(world, scope->it))
        player->reviving = true;
}

static void push_it(md_world *world, const md_action *action, const md_scope *scope)
{
    const md_body *body = md_living(world, scope->it);
    md_vec way = action->to.who >= MD_WHO_PLAYERS || action->to.who == MD_WHO_IT
                     ? away_from_centre(world, scope)
                     : scope->direction;
    if (body)
        md_knock_back(world, body, md_scale(way, md_evaluate(world, &action->amount, scope)));
}

static void grant_to_it(md_world *world, const md_action *action, const md_scope *scope)
{
    bool shared = action->to.who == MD_WHO_WORLD;
    md_grant_order order = {.status = action->ref,
                            .wearer = shared ? 0 : scope->it,
                            .faction = shared ? action->to.faction : 0,
                            .source = scope->source,
                            .cause = scope->cause};
    order.seconds = md_evaluate(world, &action->seconds, scope);
    order.strength = md_evaluate(world, &action->amount, scope);
    if (shared || order.wearer)
        md_grant(world, order);
}

static void revoke_from_it(md_world *world, const md_action *action, const md_scope *scope)
{
    if (action->to.who == MD_WHO_WORLD)
        md_revoke(world, 0, action->to.faction, action->ref);
    else if (scope->it)
        md_revoke(world, scope->it, 0, action->ref);
}

/* One volley: at `it`, or with no target the way the event points. */
static void fire_volley(md_world *world, const md_action *action, const md_scope *scope)
{
    const md_body *owner = md_body_of(world, scope->source);
    md_launch launch = {
        .projectile = action->ref,
        .owner = scope->source,
        .spared = scope->other ? scope->other : scope->self,
        .side = owner ? world->rows.side[owner->row] : scope->side,
        .cause = scope->cause,
        .depth = scope->depth + scope->from_shot,
    };
    uint32_t count = count_of(world, action, scope);
    float arc = md_evaluate(world, &action->arc, scope);
    bool aimed = action->to.who != MD_WHO_NOBODY;
    if (aimed && scope->it == launch.spared)
        launch.spared = 0;

    md_scope inner = *scope;
    for (inner.index = 0; inner.index < count && md_spend(world, 1, scope); inner.index++) {
        launch.position = place_of(world, action, &inner);
        launch.aim = aimed ? md_position_of_it(world, scope) : launch.position;
        md_vec ahead = md_unit(md_sub(launch.aim, launch.position), scope->direction);
        float turn =
            md_fan_angle(arc, count, inner.index) + md_evaluate(world, &action->angle, &inner);
        launch.direction = md_rotate(ahead, md_direction(turn));
        launch.spread = md_evaluate(world, &action->spread, &inner);
        launch.speed = md_evaluate(world, &action->amount, &inner);
        md_launch_shot(world, &launch);
    }
}

static void show(md_world *world, const md_action *action, const md_scope *scope, md_vec place,
                 float radius)
{
    if (action->effect)
        md_emit(world, (md_event){.kind = MD_EVENT_EFFECT,
                                  .ref = action->effect,
                                  .subject = scope->self,
                                  .cause = scope->cause,
                                  .position = place,
                                  .direction = scope->direction,
                                  .amount = radius});
}

static void do_show(md_world *world, const md_action *action, const md_scope *scope)
{
    md_vec place = place_of(world, action, scope);
    show(world, action, scope, place, md_evaluate(world, &action->radius, scope));
}

static void do_blast(md_world *world, const md_action *action, const md_scope *scope)
{
    md_vec place = place_of(world, action, scope);
    float radius = md_evaluate(world, &action->radius, scope);
    show(world, action, scope, place, radius);
    md_selector caught = {.who = action->to.who, .where = {.constant = 1.0f}};
    md_selection selection = md_select_around(world, &caught, scope, place, radius);
    for (uint32_t i = 0; i < selection.count && md_spend(world, 1, scope); i++) {
        if (!selection.items)
            md_foresee_victims(world, selection.keys, i, selection.count);
        md_scope inner = md_scope_of_selected(&selection, i, scope);
        if (!md_sees(world, place, md_position_of_it(world, &inner)))
            continue;
        float way_out = md_min(md_distance(md_position_of_it(world, &inner), place) / radius, 1.0f);
        float share = 1.0f - way_out * md_evaluate(world, &action->falloff, &inner);
        md_hit hit = hit_on_it(world, action, &inner);
        hit.amount *= share;
        hit.push = md_evaluate(world, &action->push, &inner) * share;
        md_damage(world, hit);
    }
    md_release(world, &selection);
}

static void spawn_once(md_world *world, const md_action *action, const md_scope *scope)
{
    md_vec place = place_of(world, action, scope);
    md_spawn(world, action->ref, place, md_evaluate(world, &action->angle, scope));
}

static void do_spawn(md_world *world, const md_action *action, const md_scope *scope)
{
    repeat(world, spawn_once, action, scope);
}

static void do_drop(md_world *world, const md_action *action, const md_scope *scope)
{
    md_drop_order order = {
        .item = action->ref, .weapon = action->weapon, .possession = action->possession};
    order.position = place_of(world, action, scope);
    order.seconds = md_evaluate(world, &action->seconds, scope);
    md_drop(world, order, scope);
}

static void collect_it(md_world *world, const md_action *action, const md_scope *scope)
{
    md_item *item = scope->item ? md_item_of(world, scope->item) : NULL;
    if (action->ref)
        md_give_item(world, scope->self, action->ref);
    else if (item)
        md_pick_up(world, scope->self, item);
}

static void equip_it(md_world *world, const md_action *action, const md_scope *scope)
{
    md_equip(world, scope->it, md_new_gun(action->weapon ? action->weapon : md_draw_weapon(world)));
}

static void refill_it(md_world *world, const md_action *action, const md_scope *scope)
{
    (void)action;
    md_refill(world, scope->it);
}

static void do_experience(md_world *world, const md_action *action, const md_scope *scope)
{
    md_add_experience(world, md_evaluate(world, &action->amount, scope));
}

static void do_level_up(md_world *world, const md_action *action, const md_scope *scope)
{
    for (uint32_t count = count_of(world, action, scope); count > 0 && md_spend(world, 1, scope);
         count--)
        md_gain_level(world);
}

static void do_set(md_world *world, const md_action *action, const md_scope *scope)
{
    float value = md_evaluate(world, &action->amount, scope);
    if (action->ref)
        world->state->variables[action->ref] = value;
    else if (scope->status && action->memory >= 0)
        world->statuses[scope->status].memory[action->memory] = value;
}

static void do_stance(md_world *world, const md_action *action, const md_scope *scope)
{
    (void)scope;
    md_set_stance(world, action->ref, action->toward, action->stance);
}

static void do_operate(md_world *world, const md_action *action, const md_scope *scope)
{
    (void)scope;
    md_operate(world, action->area, action->operation);
}

static void do_end_level(md_world *world, const md_action *action, const md_scope *scope)
{
    (void)scope;
    if (md_run_is_over(world))
        return;
    world->state->ended = action->won ? MD_WON : MD_DEAD;
    world->state->mission.failure = action->won ? MD_FAILURE_NONE : MD_FAILURE_RULE;
}

static void wake_it(md_world *world, const md_action *action, const md_scope *scope)
{
    (void)action;
    const md_body *body = md_living(world, scope->it);
    if (body)
        md_wake(world, body->row);
}

static void run_inner(md_world *world, const md_action *action, const md_scope *scope)
{
    md_run_actions(world, &action->actions, scope);
}

static void repeat_inner(md_world *world, const md_action *action, const md_scope *scope)
{
    repeat(world, run_inner, action, scope);
}

static void do_group(md_world *world, const md_action *action, const md_scope *scope)
{
    const md_selector *to = &action->to;
    /* With no selector it runs as it is, which a rule with no self needs. */
    if (to->who == MD_WHO_IT && !to->faction && md_formula_is_zero(&to->radius) &&
        !to->where.count && to->where.constant != 0.0f) {
        repeat_inner(world, action, scope);
        return;
    }
    md_selection selection = md_select(world, to, scope);
    apply_to(world, selection, repeat_inner, action, scope);
    if (selection.count == 0)
        md_run_actions(world, &action->otherwise, scope);
}

static void do_choose(md_world *world, const md_action *action, const md_scope *scope)
{
    md_lottery lottery = {.rng = scope->rng};
    for (uint32_t i = 0; i < action->actions.count; i++)
        md_lottery_enter(&lottery, i + 1,
                         md_evaluate(world, &action->actions.items[i].weight, scope));
    if (lottery.winner)
        run_action(world, &action->actions.items[lottery.winner - 1], scope);
}

static const struct {
    verb *run;
    bool for_each;  /* once for each one that `to` selects */
    md_who instead; /* but just once if `to` is this */
} verbs[MD_VERB_COUNT] = {
    [MD_DO_DAMAGE] = {damage_it, true, MD_WHO_COUNT},
    [MD_DO_HEAL] = {heal_it, true, MD_WHO_COUNT},
    [MD_DO_REVIVE] = {revive_it, true, MD_WHO_COUNT},
    [MD_DO_PUSH] = {push_it, true, MD_WHO_COUNT},
    [MD_DO_GRANT] = {grant_to_it, true, MD_WHO_WORLD},
    [MD_DO_REVOKE] = {revoke_from_it, true, MD_WHO_WORLD},
    [MD_DO_FIRE] = {fire_volley, true, MD_WHO_NOBODY},
    [MD_DO_COLLECT] = {collect_it, true, MD_WHO_COUNT},
    [MD_DO_EQUIP] = {equip_it, true, MD_WHO_COUNT},
    [MD_DO_REFILL] = {refill_it, true, MD_WHO_COUNT},
    [MD_DO_WAKE] = {wake_it, true, MD_WHO_COUNT},
    [MD_DO_BLAST] = {.run = do_blast},
    [MD_DO_SPAWN] = {.run = do_spawn},
    [MD_DO_DROP] = {.run = do_drop},
    [MD_DO_EXPERIENCE] = {.run = do_experience},
    [MD_DO_LEVEL_UP] = {.run = do_level_up},
    [MD_DO_SET] = {.run = do_set},
    [MD_DO_STANCE] = {.run = do_stance},
    [MD_DO_OPERATE] = {.run = do_operate},
    [MD_DO_END_LEVEL] = {.run = do_end_level},
    [MD_DO_SHOW] = {.run = do_show},
    [MD_DO_GROUP] = {.run = do_group},
    [MD_DO_CHOOSE] = {.run = do_choose},
};

/* Recurses only as deep as the definitions nest, which loading bounds. */
static void run_action(md_world *world, const md_action *action, const md_scope *scope)
{
    if (!md_spend(world, 1, scope))
        return;
    if (md_evaluate(world, &action->when, scope) == 0.0f)
        md_run_actions(world, &action->otherwise, scope);
    else if (verbs[action->verb].for_each && action->to.who != verbs[action->verb].instead)
        apply_to(world, md_select(world, &action->to, scope), verbs[action->verb].run, action,
                 scope);
    else
        verbs[action->verb].run(world, action, scope);
}

void md_run_actions(md_world *world, const md_actions *actions, const md_scope *scope)
{
    for (uint32_t i = 0; i < actions->count; i++)
        run_action(world, &actions->items[i], scope);
}
