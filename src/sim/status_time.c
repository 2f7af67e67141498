/* What time does to statuses: countdowns, repeating rules, steady damage and expiry. */
#include "sim/damage.h"
#include "sim/rules/rules.h"
#include "sim/statuses.h"

static void run_timers(md_world *world, md_status *status, float ticks)
{
    const md_status_def *def = md_status_def_of(world, status);

    for (uint32_t i = 0; i < def->every.count; i++) {
        status->timers[i] -= ticks;
        if (status->timers[i] > 0.0f)
            continue;
        const md_timer *timer = &def->every.items[i];
        md_scope scope = md_scope_of_status(world, status, status->wearer);
        float wait = md_ticks(md_evaluate(world, &timer->seconds, &scope));
        status->timers[i] = md_max(status->timers[i] + wait, 0.0f);
        md_queue(world, &timer->actions, &scope);
    }
}

static inline void advance(md_world *world, md_status *status)
{
    float ticks = md_status_pace(world, status);
    if (status->left != MD_FOREVER) {
        ticks = md_min(ticks, status->left);
        status->left -= ticks;
    }
    status->elapsed = ticks;
    if (md_status_def_of(world, status)->every.count)
        run_timers(world, status, ticks);
}

void md_statuses_advance(md_world *world, const md_body *body)
{
    for (uint32_t i = body->statuses; i; i = world->statuses[i].next)
        advance(world, &world->statuses[i]);
}

static void advance_shared(md_world *world, bool the_mode)
{
    for (uint32_t i = world->state->world_statuses; i; i = world->statuses[i].next) {
        if ((world->statuses[i].def == world->mode->worn) == the_mode)
            advance(world, &world->statuses[i]);
    }
}

void md_mode_advance(md_world *world)
{
    advance_shared(world, true);
}

static void hurt(md_world *world, const md_status *status, const md_body *body)
{
    const md_status_def *def = md_status_def_of(world, status);
    float per_second = def->damage.per_second.constant;
    if (def->damage.per_second.count) {
        md_scope scope = md_scope_of_status(world, status, body->id);
        per_second = md_evaluate(world, &def->damage.per_second, &scope);
    }
    md_damage(world, (md_hit){
                         .victim = body->id,
                         .source = status->source,
                         .amount = per_second * status->strength * md_seconds(status->elapsed),
                         .type = def->damage.type,
                         .cause = status->cause,
                         .steady = true,
                     });
}

static void hurt_all_covered(md_world *world, const md_status *status)
{
    for (uint32_t slot = 0; slot < world->state->slots; slot++) {
        const md_body *body = md_living(world, world->bodies[slot].id);
        if (body && md_status_covers(world, status, body))
            hurt(world, status, body);
    }
}

/* Deals the damage that a list owes, and ends what has run out. */
static void settle(md_world *world, uint32_t *link, md_body *wearer)
{
    while (*link) {
        md_status *status = &world->statuses[*link];
        if (status->elapsed > 0.0f && (world->traits[status->def] & MD_TRAIT_DAMAGE)) {
            if (wearer)
                hurt(world, status, wearer);
            else
                hurt_all_covered(world, status);
        }
        status->elapsed = 0.0f;
        /* A dying body keeps its statuses, for their rules on death. */
        if (status->left == 0.0f && (!wearer || wearer->health > 0.0f))
            md_status_finish(world, link, wearer);
        else
            link = &status->next;
    }
}

/* Leaves in the list those that have something to settle, and returns how many there are. */
static uint32_t advance_wearers(md_world *world, uint32_t *slots, uint32_t count)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        /* Wearers lie all over memory, and waiting for each in turn would be most of the cost. */
        if (i + 4 * MD_LOOK_AHEAD < count) {
            __builtin_prefetch(&world->bodies[slots[i + 4 * MD_LOOK_AHEAD]].statuses);
            __builtin_prefetch(&world->bodies[slots[i + 4 * MD_LOOK_AHEAD]]);
            const md_status *soon =
                &world->statuses[world->bodies[slots[i + 2 * MD_LOOK_AHEAD]].statuses];
            __builtin_prefetch(soon);
            __builtin_prefetch(&soon->elapsed);
        }
        const md_body *body = &world->bodies[slots[i]];
        bool owes = slots[i] < MD_MAX_PLAYERS; /* whose were advanced in their own turn (P1) */
        for (uint32_t each = body->health > 0.0f && !owes ? body->statuses : 0; each;) {
            md_status *status = &world->statuses[each];
            advance(world, status);
            owes |= (status->left == 0.0f) | ((world->traits[status->def] & MD_TRAIT_DAMAGE) != 0);
            each = status->next;
        }
        slots[kept] = slots[i];
        kept += owes;
    }
    return kept;
}

void md_phase_statuses(md_world *world)
{
    uint32_t *slots = world->listed;
    uint32_t count = advance_wearers(world, slots, md_list_wearers(world));
    for (uint32_t i = 0; i < count; i++) {
        if (i + MD_LOOK_AHEAD < count) {
            const md_body *soon = &world->bodies[slots[i + MD_LOOK_AHEAD]];
            __builtin_prefetch(&world->rows.creature[soon->row]);
            __builtin_prefetch(&world->kits[soon->kit]);
        }
        md_body *body = &world->bodies[slots[i]];
        if (body->health > 0.0f)
            settle(world, &body->statuses, body);
    }
    advance_shared(world, false);
    settle(world, &world->state->world_statuses, NULL);
}
