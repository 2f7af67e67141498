/* Scopes, and the queue from which triggered rules run. */
#include "sim/factions.h"
#include "sim/rules/rules.h"
#include "sim/statuses.h"

#define LEAST_BUDGETED_CREATURES 1024

md_scope md_scope_of(const md_world *world, md_body_id self)
{
    const md_body *body = md_body_of(world, self);
    md_vec here = body ? md_position(world, body->row) : md_scale(world->state->size, 0.5f);
    return (md_scope){
        .self = self,
        .it = self,
        .source = self,
        .here = here,
        .centre = here,
        .direction = body ? md_heading(world, body->row) : (md_vec){1.0f, 0.0f},
        .side = body ? world->rows.side[body->row] : md_players_side(world),
        .dt = md_seconds(md_pace_of_time(world, self)),
        .rng = &world->state->rng,
    };
}

static void attach_status(const md_world *world, md_scope *scope, const md_status *status)
{
    scope->status = (uint32_t)(status - world->statuses);
    scope->source = status->source ? status->source : scope->self;
    scope->cause = status->cause;
    scope->left = md_seconds(md_max(status->left, 0.0f));
    scope->dt = md_seconds(md_status_pace(world, status));
}

md_scope md_scope_of_status(const md_world *world, const md_status *status, md_body_id self)
{
    md_scope scope = md_scope_of(world, self);
    attach_status(world, &scope, status);
    return scope;
}

md_scope md_scope_of_hit(const md_world *world, const md_hit *hit, bool for_attacker)
{
    md_scope scope = md_scope_of(world, for_attacker ? hit->source : hit->victim);
    const md_body *victim = md_body_of(world, hit->victim);
    scope.other = for_attacker ? hit->victim : hit->source;
    scope.self_attacks = for_attacker;
    scope.amount = hit->amount;
    scope.type = hit->type;
    if (victim)
        scope.here = scope.centre = md_position(world, victim->row);
    if (hit->direction.x != 0.0f || hit->direction.y != 0.0f)
        scope.direction = hit->direction;
    return scope;
}

void md_overrun(md_world *world, md_cause cause)
{
    world->rule_steps = 0;
    if (world->state->overrun.kind != MD_KIND_NONE)
        return;
    world->state->overrun =
        cause.kind != MD_KIND_NONE ? cause : (md_cause){MD_KIND_MODE, world->setup.mode};
    md_emit(world, (md_event){.kind = MD_EVENT_OVERRUN, .cause = world->state->overrun});
}

/* The definition in which the rule is written, as far as a scope knows. */
static md_cause owner_of_rule(const md_world *world, const md_scope *scope)
{
    const md_status_def *def = md_status_def_of(world, &world->statuses[scope->status]);
    return scope->status ? (md_cause){(uint16_t)def->owner_kind, def->owner} : scope->cause;
}

uint32_t md_rules_budget(const md_world *world)
{
    uint64_t steps = (uint64_t)world->mode->limits.rule_steps *
                     md_max_u32(world->setup.creatures, LEAST_BUDGETED_CREATURES);
    return steps < UINT32_MAX ? (uint32_t)steps : UINT32_MAX;
}

/* A rule that starts with little budget left may be a bystander to an endless chain, but the rule
 * that set it off is part of that chain. */
static md_cause culprit(const md_world *world, const md_scope *scope)
{
    bool bystander = world->running && world->running->set_off_by.kind != MD_KIND_NONE &&
                     world->steps_before_running < md_rules_budget(world) / 2;
    return bystander ? world->running->set_off_by : owner_of_rule(world, scope);
}

bool md_spend(md_world *world, uint32_t steps, const md_scope *scope)
{
    if (steps > world->rule_steps) {
        md_overrun(world, culprit(world, scope));
        return false;
    }
    world->rule_steps -= steps;
    return true;
}

void md_queue(md_world *world, const md_actions *actions, const md_scope *scope)
{
    if (actions->count == 0)
        return;
    md_cause set_off_by =
        world->running ? owner_of_rule(world, &world->running->scope) : (md_cause){0};
    if (world->rule_count == world->capacity.rules)
        md_overrun(world, world->running ? set_off_by : owner_of_rule(world, scope));
    else
        world->rules[world->rule_count++] = (struct md_rule){actions, *scope, set_off_by};
}

static void queue_for_status(md_world *world, const md_status *status, md_trigger trigger,
                             const md_scope *scope)
{
    const md_actions *actions = &md_status_def_of(world, status)->on[trigger];
    if (actions->count == 0)
        return;
    md_scope own = *scope;
    attach_status(world, &own, status);
    md_queue(world, actions, &own);
}

/* Most bodies have no rule for most triggers. */
static inline bool may_react(const md_world *world, const md_body *body, md_trigger trigger)
{
    return body && (md_template(world, body->row)->on[trigger].count ||
                    (md_traits_near(world, body) & MD_TRAIT_OF_TRIGGER(trigger)));
}

void md_trigger_on(md_world *world, md_trigger trigger, const md_scope *scope)
{
    const md_body *body = md_body_of(world, scope->self);
    if (!may_react(world, body, trigger))
        return;
    const md_actions *own_rule = &md_template(world, body->row)->on[trigger];
    if (own_rule->count) {
        md_scope own = *scope;
        own.cause = (md_cause){MD_KIND_CREATURE, world->rows.creature[body->row]};
        md_queue(world, own_rule, &own);
    }
    md_worn worn = md_worn_by(world, body, MD_TRAIT_OF_TRIGGER(trigger));
    for (const md_status *status; (status = md_worn_next(&worn));)
        queue_for_status(world, status, trigger, scope);
}

void md_trigger_by_hit(md_world *world, md_trigger trigger, const md_hit *hit)
{
    bool for_attacker = trigger == MD_ON_BITE || trigger == MD_ON_KILL;
    if (!may_react(world, md_body_of(world, for_attacker ? hit->source : hit->victim), trigger))
        return;
    md_scope scope = md_scope_of_hit(world, hit, for_attacker);
    md_trigger_on(world, trigger, &scope);
}

static void queue_level_for(md_world *world, uint32_t first, md_body_id self)
{
    md_scope scope = md_scope_of(world, self);
    scope.amount = (float)world->state->level;
    for (uint32_t i = first; i; i = world->statuses[i].next)
        queue_for_status(world, &world->statuses[i], MD_ON_LEVEL, &scope);
}

void md_trigger_level(md_world *world)
{
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        queue_level_for(world, world->bodies[i].statuses, world->rows.id[i]);
    queue_level_for(world, world->state->world_statuses, 0);
}

void md_rules_begin_tick(md_world *world)
{
    world->rule_steps = md_rules_budget(world);
}

void md_rules_run(md_world *world)
{
    for (uint32_t i = 0; i < world->rule_count; i++) {
        world->running = &world->rules[i];
        world->steps_before_running = world->rule_steps;
        md_run_actions(world, world->running->actions, &world->running->scope);
    }
    world->running = NULL;
    world->rule_count = 0;
}
