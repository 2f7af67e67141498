/* Giving and ending statuses. What time does to them is in status_time.c. */
#include "sim/statuses.h"

#include "sim/factions.h"
#include "sim/rules/rules.h"
#include "sim/stats.h"

static void note_wearing(md_world *world, const md_body *body)
{
    uint32_t slot = md_slot_of(body->id);
    uint64_t bit = (uint64_t)1 << slot % 64;
    world->wearing[slot / 64] = (world->wearing[slot / 64] & ~bit) | (body->statuses ? bit : 0);
}

void md_statuses_prepare(md_world *world)
{
    for (uint32_t i = 1; i < world->defs->count[MD_KIND_STATUS]; i++) {
        const md_status_def *def = &world->defs->statuses[i];
        uint64_t traits = def->stat_mask | MD_TRAIT_ANY;
        for (uint32_t trigger = 0; trigger < MD_TRIGGER_COUNT; trigger++)
            traits |= def->on[trigger].count ? MD_TRAIT_OF_TRIGGER(trigger) : 0;
        traits |= def->dealt.count ? MD_TRAIT_DEALT : 0;
        traits |= def->taken.count ? MD_TRAIT_TAKEN : 0;
        traits |=
            def->body || def->lends || def->projectile || def->factions.count ? MD_TRAIT_CHOICE : 0;
        traits |= md_is_journey(&def->journey) ? MD_TRAIT_CHOICE : 0;
        traits |= def->immune.count ? MD_TRAIT_IMMUNE : 0;
        traits |= md_formula_is_zero(&def->damage.per_second) ? 0 : MD_TRAIT_DAMAGE;
        traits |= def->every.count ? MD_TRAIT_TIMERS : 0;
        world->traits[i] = traits;
    }
}

static void note_shared_traits(md_world *world)
{
    world->shared_traits = 0;
    for (uint32_t i = world->state->world_statuses; i; i = world->statuses[i].next)
        world->shared_traits |= world->traits[world->statuses[i].def];
}

void md_statuses_index(md_world *world)
{
    note_shared_traits(world);
    memset(world->wearing, 0, (world->capacity.bodies / 64 + 1) * sizeof *world->wearing);
    for (uint32_t slot = 0; slot < world->state->slots; slot++) {
        if (world->bodies[slot].statuses)
            note_wearing(world, &world->bodies[slot]);
    }
}

uint32_t md_list_slots(md_world *world, const uint64_t *set)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < world->state->slots; slot += 64) {
        for (uint64_t bits = set[slot / 64]; bits; bits &= bits - 1)
            world->listed[count++] = slot + (uint32_t)__builtin_ctzll(bits);
    }
    return count;
}

/* By its type or its own statuses: those of the world cannot decide which of them apply. */
static bool refuses(const md_world *world, const md_body *body, md_ref status)
{
    for (uint32_t i = body->statuses; i; i = world->statuses[i].next) {
        if (md_lists(md_status_def_of(world, &world->statuses[i])->immune, status))
            return true;
    }
    return md_lists(md_own_body_type(world, body->row)->immune, status);
}

bool md_status_covers(const md_world *world, const md_status *status, const md_body *body)
{
    if (status->faction && !md_side_has(world, md_own_side(world, body), status->faction))
        return false;
    if (refuses(world, body, status->def))
        return false;
    switch (md_status_def_of(world, status)->affects) {
    case MD_AFFECTS_PLAYERS:
        return md_is_player(body->id);
    case MD_AFFECTS_CREATURES:
        return md_is_creature(world, body->row);
    case MD_AFFECTS_ENEMIES:
        return md_hostile(world, md_players_side(world), md_own_side(world, body));
    default:
        return true;
    }
}

bool md_has_status(const md_world *world, const md_body *body, md_ref status)
{
    md_worn worn = md_worn_by(world, body, MD_TRAIT_ANY);
    for (const md_status *each; (each = md_worn_next(&worn));) {
        if (each->def == status)
            return true;
    }
    return false;
}

static bool is_immune(const md_world *world, const md_body *body, md_ref status)
{
    md_worn worn = md_worn_by(world, body, MD_TRAIT_IMMUNE);
    for (const md_status *each; (each = md_worn_next(&worn));) {
        if (md_lists(md_status_def_of(world, each)->immune, status))
            return true;
    }
    return md_lists(md_own_body_type(world, body->row)->immune, status);
}

/* Keeps every count and index in step with an instance that came (+1) or went (-1). */
static void account(md_world *world, const md_status *status, const md_body *wearer, int32_t change)
{
    md_state *state = world->state;
    world->wearers[status->def] += (uint32_t)change;
    if (md_status_keeps_changing(md_status_def_of(world, status)))
        state->changing_statuses += (uint32_t)change;
    if (wearer)
        note_wearing(world, wearer);
    else
        note_shared_traits(world);
}

static void announce(md_world *world, const md_status *status, const md_body *wearer,
                     md_event_kind kind)
{
    if (md_status_def_of(world, status)->owner_kind != MD_KIND_STATUS)
        return;
    md_event event = {.kind = (uint8_t)kind,
                      .ref = status->def,
                      .other = status->source,
                      .amount = md_seconds(md_max(status->left, 0.0f))};
    if (wearer)
        md_emit_for(world, wearer, event);
    else
        md_emit(world, event);
}

/* Such an instance counts against the creatures' room until it is freed, not just until it ends. */
static bool is_creatures(md_body_id wearer)
{
    return wearer && !md_is_player(wearer);
}

static uint32_t claim(md_world *world, md_body_id wearer)
{
    md_state *state = world->state;
    if (is_creatures(wearer) && state->creature_statuses >= world->capacity.creature_statuses)
        return 0;
    uint32_t index = state->free_status;
    if (index)
        state->free_status = world->statuses[index].next;
    else if (state->statuses < world->capacity.statuses)
        index = state->statuses++;
    state->creature_statuses += index && is_creatures(wearer);
    return index;
}

static bool outlasts(float left, float other)
{
    return other != MD_FOREVER && (left == MD_FOREVER || left > other);
}

static void renew(md_status *status, const md_grant_order *order, float ticks)
{
    if (outlasts(ticks, status->left))
        status->left = status->total = ticks;
    if (order->strength >= status->strength) {
        status->strength = order->strength;
        status->source = order->source;
        status->cause = order->cause;
    }
}

static void start(md_world *world, uint32_t *link, md_body *wearer, const md_grant_order *order,
                  float ticks)
{
    uint32_t index = claim(world, order->wearer);
    if (!index)
        return;
    md_status *status = &world->statuses[index];
    *status = (md_status){.def = order->status,
                          .faction = (uint8_t)order->faction,
                          .next = *link,
                          .wearer = order->wearer,
                          .source = order->source,
                          .cause = order->cause,
                          .strength = order->strength,
                          .left = ticks,
                          .total = ticks};
    *link = index;
    account(world, status, wearer, 1);

    const md_status_def *def = md_status_def_of(world, status);
    md_scope scope = md_scope_of_status(world, status, order->wearer);
    for (uint32_t i = 0; i < def->every.count; i++) {
        const md_timer *timer = &def->every.items[i];
        const md_formula *wait =
            md_formula_is_zero(&timer->first) ? &timer->seconds : &timer->first;
        status->timers[i] = md_ticks(md_evaluate(world, wait, &scope));
    }
    announce(world, status, wearer, MD_EVENT_STATUS_START);
    md_queue(world, &def->on[MD_ON_START], &scope);
}

void md_grant(md_world *world, md_grant_order order)
{
    md_body *wearer = md_living(world, order.wearer);
    if (order.wearer && (!wearer || is_immune(world, wearer, order.status)))
        return;
    const md_status_def *def = &world->defs->statuses[order.status];
    if (def->owner_kind != MD_KIND_STATUS ||
        (order.cause.kind != MD_KIND_WEAPON && order.cause.kind != MD_KIND_PERK))
        order.cause = (md_cause){(uint16_t)def->owner_kind, def->owner};
    float seconds = order.seconds > 0.0f ? order.seconds : def->seconds;
    float ticks = seconds > 0.0f ? md_ticks(seconds) : MD_FOREVER;

    /* Find its place in the list, and among its like the one that will end first. */
    uint32_t *link = wearer ? &wearer->statuses : &world->state->world_statuses;
    md_sort_key place = md_key_of(order.status, order.faction);
    md_status *shortest = NULL;
    int32_t stacked = 0;
    for (; *link; link = &world->statuses[*link].next) {
        md_status *each = &world->statuses[*link];
        md_sort_key key = md_key_of(each->def, each->faction);
        if (key > place)
            break;
        if (key < place)
            continue;
        stacked++;
        if (!shortest || outlasts(shortest->left, each->left))
            shortest = each;
    }
    if (shortest && stacked >= def->stacks)
        renew(shortest, &order, ticks);
    else
        start(world, link, wearer, &order, ticks);
    md_derive_after(world, wearer, def);
}

void md_grant_to_world(md_world *world, md_refs statuses)
{
    for (uint32_t i = 0; i < statuses.count; i++)
        md_grant(world, (md_grant_order){.status = statuses.items[i], .strength = 1.0f});
}

/* Moves the instance at `link` to the list of the ended. */
static md_status *unlink_status(md_world *world, uint32_t *link, const md_body *wearer)
{
    uint32_t index = *link;
    md_status *status = &world->statuses[index];
    *link = status->next;
    status->ended = true;
    status->next = world->state->ended_status;
    world->state->ended_status = index;
    account(world, status, wearer, -1);
    return status;
}

void md_status_finish(md_world *world, uint32_t *link, md_body *wearer)
{
    md_status *status = unlink_status(world, link, wearer);
    const md_status_def *def = md_status_def_of(world, status);
    md_derive_after(world, wearer, def);
    announce(world, status, wearer, MD_EVENT_STATUS_END);
    md_scope scope = md_scope_of_status(world, status, status->wearer);
    md_queue(world, &def->on[MD_ON_FINISH], &scope);
}

void md_revoke(md_world *world, md_body_id wearer, md_ref faction, md_ref status)
{
    md_body *body = md_living(world, wearer);
    const md_status_def *def = &world->defs->statuses[status];
    /* Even a dead player loses the perk, or it would come back with them. */
    md_player *player = md_player_of(world, wearer);
    if (player && def->owner_kind == MD_KIND_PERK)
        player->perks[def->owner] = 0;
    if ((wearer && !body) || def->owner_kind == MD_KIND_MODE)
        return;
    for (uint32_t *link = body ? &body->statuses : &world->state->world_statuses; *link;) {
        md_status *each = &world->statuses[*link];
        if (each->def == status && each->faction == faction)
            md_status_finish(world, link, body);
        else
            link = &each->next;
    }
}

void md_end_statuses(md_world *world, md_body *body)
{
    while (body->statuses)
        unlink_status(world, &body->statuses, body);
}

uint32_t md_shelve_statuses(md_world *world, md_body *body)
{
    uint32_t first = body->statuses;
    body->statuses = 0;
    for (uint32_t i = first; i; i = world->statuses[i].next)
        account(world, &world->statuses[i], body, -1);
    return first;
}

void md_unshelve_statuses(md_world *world, md_body *body, uint32_t first)
{
    body->statuses = first;
    for (uint32_t i = first; i; i = world->statuses[i].next) {
        md_status *status = &world->statuses[i];
        if (status->source == status->wearer)
            status->source = body->id;
        status->wearer = body->id;
        account(world, status, body, 1);
    }
}

void md_statuses_end_tick(md_world *world)
{
    md_state *state = world->state;
    while (state->ended_status) {
        uint32_t index = state->ended_status;
        state->ended_status = world->statuses[index].next;
        world->statuses[index].next = state->free_status;
        state->free_status = index;
        state->creature_statuses -= is_creatures(world->statuses[index].wearer);
    }
}
