/* What time does to statuses: countdowns, repeating rules, steady damage and expiry. */
#include "sim/damage.h"
#include "sim/foresight.h"
#include "sim/rules/rules.h"
#include "sim/statuses.h"

/* By the time that has `elapsed`. */
static inline void run_timers(md_world *world, md_status *status)
{
    const md_status_def *def = md_status_def_of(world, status);

    for (uint32_t i = 0; i < def->every.count; i++) {
        status->timers[i] -= status->elapsed;
        if (status->timers[i] > 0.0f)
            continue;
        const md_timer *timer = &def->every.items[i];
        md_scope scope = md_scope_of_status(world, status, status->wearer);
        float wait = md_ticks(md_evaluate(world, &timer->seconds, &scope));
        status->timers[i] = md_max(status->timers[i] + wait, 0.0f);
        md_queue(world, &timer->actions, &scope);
    }
}

static inline void count_down(md_status *status, float ticks)
{
    if (status->left != MD_FOREVER) {
        ticks = md_min(ticks, status->left);
        status->left -= ticks;
    }
    status->elapsed = ticks;
}

static void advance(md_world *world, md_status *status)
{
    count_down(status, md_status_pace(world, status));
    run_timers(world, status);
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

/* Counts down the creatures' instances in the order of their table, which is quick and changes
 * nothing else. Marks in `owing` the slots of those that have more to do. */
static void count_down_creatures(md_world *world)
{
    const float time_scale = world->state->time_scale;
    for (uint32_t i = 1; i < world->state->statuses; i++) {
        md_status *status = &world->statuses[i];
        uint32_t slot = md_slot_of(status->wearer);
        if (slot < MD_MAX_PLAYERS || status->ended)
            continue;
        uint64_t traits = world->traits[status->def];
        count_down(status, traits & MD_TRAIT_OF_STAT(MD_STAT_TIME_SCALE) ? 1.0f : time_scale);
        uint64_t owes =
            (status->left == 0.0f) | ((traits & (MD_TRAIT_DAMAGE | MD_TRAIT_TIMERS)) != 0);
        world->owing[slot / 64] |= owes << slot % 64;
    }
}

static inline void foresee(const md_world *world, uint32_t soon, uint32_t later)
{
    md_foresee_body(&world->bodies[later]);
    md_foresee(&world->rows.creature[world->bodies[soon].row]);
    md_foresee_belongings(world, &world->bodies[soon]);
}

void md_phase_statuses(md_world *world)
{
    memset(world->owing, 0, (world->state->slots / 64 + 1) * sizeof *world->owing);
    world->owing[0] = (1u << MD_MAX_PLAYERS) - 1; /* theirs were advanced in their own turn (P1) */
    count_down_creatures(world);
    const uint32_t *slots = world->listed;
    uint32_t count = md_list_slots(world, world->owing);
    for (uint32_t i = 0; i < count; i++) {
        if (i + 2 * MD_LOOK_AHEAD < count && md_needs_foresight(world))
            foresee(world, slots[i + MD_LOOK_AHEAD], slots[i + 2 * MD_LOOK_AHEAD]);
        md_body *body = &world->bodies[slots[i]];
        if (body->health <= 0.0f)
            continue;
        for (uint32_t each = md_is_player(body->id) ? 0 : body->statuses; each;
             each = world->statuses[each].next)
            run_timers(world, &world->statuses[each]);
        settle(world, &body->statuses, body);
    }
    advance_shared(world, false);
    settle(world, &world->state->world_statuses, NULL);
}
