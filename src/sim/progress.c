#include "sim/progress.h"

#include "sim/rules/rules.h"
#include "sim/stats.h"
#include "sim/statuses.h"

void md_add_experience(md_world *world, float amount)
{
    uint32_t whole = (uint32_t)md_to_int(md_abs(amount));
    if (amount > 0.0f)
        md_count_up(&world->state->xp, whole);
    else
        world->state->xp -= md_min_u32(whole, world->state->xp);
}

/* 1.3 as a float is a hair under 1.3, and ten times it must still have the whole part 13. */
static float whole_part(float value)
{
    float whole = md_floor(value);
    return value > whole && value * (1.0f + 2.4e-7f) >= whole + 1.0f ? whole + 1.0f : whole;
}

/* Whose stats count for a kill: the killer if that is a player, else the first player alive. */
static const md_body *earner(const md_world *world, md_body_id killer)
{
    if (md_player_of(world, killer))
        return md_body_of(world, killer);
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        if (!md_marked(world, row, MD_MARK_DEAD))
            return md_body_at(world, row);
    }
    return NULL;
}

uint32_t md_pay_for_kill(md_world *world, const md_body *victim, md_body_id killer)
{
    if (world->mode->only_player_kills_pay && !md_is_player(killer))
        return 0;
    const md_body *player = earner(world, killer);
    float pay = md_floor(victim->reward);
    if (player) {
        pay = whole_part(victim->reward * md_stat_of(world, player, MD_STAT_KILL_REWARD));
        pay *= md_stat_of(world, player, MD_STAT_KILL_PAYMENTS);
        pay += md_stat_of(world, player, MD_STAT_KILL_EXTRA);
    }
    md_add_experience(world, pay);
    return (uint32_t)md_to_int(pay);
}

uint32_t md_next_level_xp(const md_world *world)
{
    if (world->state->level >= MD_TOP_LEVEL)
        return 0;
    md_scope scope = md_scope_of(world, 0);
    return (uint32_t)md_to_int(md_evaluate(world, &world->mode->next_level, &scope));
}

bool md_unlocked(const md_world *world, md_kind kind, md_ref ref)
{
    for (uint32_t i = 0; i < world->setup.unlocks.count; i++) {
        md_cause unlock = world->setup.unlocks.items[i];
        if (unlock.kind == kind && unlock.ref == ref)
            return true;
    }
    return world->setup.all_unlocked;
}

void md_give_perk(md_world *world, md_body_id id, md_ref perk)
{
    const md_perk_def *def = &world->defs->perks[perk];
    const md_body *body = md_living(world, id);
    if (!body)
        return;
    md_player *player = md_player_of(world, id);
    if (player && player->perks[perk] < UINT8_MAX)
        player->perks[perk]++;
    md_emit_for(world, body, (md_event){.kind = MD_EVENT_PERK, .ref = perk});
    md_grant(world,
             (md_grant_order){.status = def->worn, .wearer = id, .source = id, .strength = 1.0f});

    md_scope scope = md_scope_of(world, id);
    scope.cause = (md_cause){MD_KIND_PERK, perk};
    for (uint32_t i = body->statuses; i; i = world->statuses[i].next) {
        if (world->statuses[i].def == def->worn)
            scope = md_scope_of_status(world, &world->statuses[i], id);
    }
    md_queue(world, &def->status.on[MD_ON_PICK], &scope);
}

void md_pick_perk(md_world *world, uint32_t number, int32_t card)
{
    md_player *player = &world->state->players[number];
    if (card < 0 || card >= player->offer_count || md_marked(world, number, MD_MARK_DEAD))
        return;
    player->picks--;
    player->offer_count = 0;
    md_give_perk(world, world->rows.id[number], player->offer[card]);
}

static float offer_weight(const md_world *world, const md_player *player, md_ref perk,
                          const md_scope *scope)
{
    const md_perk_def *def = &world->defs->perks[perk];
    if ((player->perks[perk] && !def->repeatable) || md_lists(world->mode->without_perks, perk))
        return 0.0f;
    if (world->mode->only_perks.count && !md_lists(world->mode->only_perks, perk))
        return 0.0f;
    if (def->locked && !md_unlocked(world, MD_KIND_PERK, perk))
        return 0.0f;
    for (uint32_t i = 0; i < def->requires.count; i++) {
        if (!player->perks[def->requires.items[i]])
            return 0.0f;
    }
    return md_evaluate(world, &def->weight, scope);
}

static void roll_offer(md_world *world, md_player *player, const md_body *body)
{
    md_scope scope = md_scope_of(world, body->id);
    uint32_t perks = world->defs->count[MD_KIND_PERK];
    float weights[MD_MAX_PERKS + 1] = {0};
    for (uint32_t perk = 1; perk < perks; perk++)
        weights[perk] = offer_weight(world, player, (md_ref)perk, &scope);

    float extra = md_stat_of(world, body, MD_STAT_OFFER_EXTRA);
    int32_t cards = md_to_int(md_clamp((float)world->mode->offer + extra, 1.0f, MD_MAX_OFFER));
    while (player->offer_count < cards) {
        md_lottery lottery = {.rng = scope.rng};
        for (uint32_t perk = 1; perk < perks; perk++)
            md_lottery_enter(&lottery, perk, weights[perk]);
        if (!lottery.winner)
            break;
        weights[lottery.winner] = 0.0f;
        player->offer[player->offer_count++] = (md_ref)lottery.winner;
    }
    if (player->offer_count == 0 && world->mode->fallback_perk)
        player->offer[player->offer_count++] = world->mode->fallback_perk;
}

void md_gain_level(md_world *world)
{
    md_state *state = world->state;
    if (state->level >= MD_TOP_LEVEL)
        return;
    state->level_xp = md_min_u32(md_next_level_xp(world), state->xp);
    state->level++;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        state->players[i].picks += state->players[i].joined || md_is_away(&state->absences[i]);
    md_emit(world, (md_event){.kind = MD_EVENT_LEVEL, .amount = (float)state->level});
    md_trigger_level(world);
}

void md_phase_progress(md_world *world)
{
    for (uint32_t next; (next = md_next_level_xp(world)) != 0 && world->state->xp >= next;) {
        md_gain_level(world);
        md_rules_run(world);
    }
    md_mode_advance(world);
    md_rules_run(world);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++) {
        md_player *player = &world->state->players[i];
        if (player->picks && !player->offer_count && !md_marked(world, i, MD_MARK_DEAD))
            roll_offer(world, player, md_body_at(world, i));
    }
}
