#include "bot/taste.h"

#include "defs/arithmetic.h"
#include "defs/schema.h"

#define TYPICAL_RANGE 200.0f  /* units */
#define TYPICAL_HEALTH 70.0f  /* of an enemy: damage beyond it is wasted */
#define TYPICAL_SPACING 45.0f /* units between enemies in a crowd */
#define TYPICAL_PIERCED 3.0f  /* enemies in a line */
#define ROUNDS_WORTH 0.6f     /* of spare ones, beside an ordinary bonus */
#define NEEDED_WORTH 2.0f     /* of rounds for a gun that is running dry */
#define LOW_SHARE 0.15f       /* of a full reserve */

static bool reads_health(const md_op *op)
{
    return op->code == MD_OP_PROPERTY &&
           (op->index == MD_PROPERTY_HEALTH || op->index == MD_PROPERTY_MAX_HEALTH);
}

/* The formula's value if every fact of the run that it reads were `fact`, and every draw fair. */
static float suppose(const md_formula *formula, float fact)
{
    if (formula->count == 0)
        return formula->constant;
    float stack[MD_FORMULA_STACK] = {0};
    uint32_t depth = 0;
    for (uint32_t i = 0; i < formula->count; i++) {
        const md_op *op = &formula->ops[i];
        const md_op_info *info = &md_ops[op->code];
        depth -= info->operands;
        float *top = &stack[depth++];
        if (op->code == MD_OP_NUMBER)
            *top = op->number;
        else if (op->code == MD_OP_VAR && op->index == MD_VAR_TRAVELLED)
            *top = TYPICAL_RANGE;
        else if (reads_health(op))
            *top = TYPICAL_HEALTH;
        else if (info->operands == 0)
            *top = fact;
        else if (!info->random)
            *top = md_op_compute(op->code, top);
        else
            *top = (top[0] + top[info->operands - 1]) / 2.0f;
    }
    return md_clamp(stack[0], formula->low, formula->high);
}

float md_guess(const md_formula *formula)
{
    return (suppose(formula, 0.0f) + suppose(formula, 1.0f)) / 2.0f;
}

static float hit_worth(const md_projectile_def *projectile)
{
    float worth = md_min(md_guess(&projectile->damage), TYPICAL_HEALTH);
    if (projectile->pierce > 1.0f)
        worth = md_min(projectile->pierce, TYPICAL_HEALTH) * TYPICAL_PIERCED;
    const md_actions *on_hit = &projectile->on[MD_ON_HIT];
    for (uint32_t i = 0; i < on_hit->count; i++) {
        const md_action *action = &on_hit->items[i];
        if (action->verb == MD_DO_BLAST) {
            float caught = md_guess(&action->radius) / TYPICAL_SPACING;
            worth += md_min(md_guess(&action->amount), TYPICAL_HEALTH) * caught;
        }
    }
    return worth;
}

float md_weapon_range(const md_defs *defs, md_ref weapon)
{
    const md_projectile_def *shot = &defs->projectiles[defs->weapons[weapon].projectile];
    float last_speed =
        md_clamp(shot->speed + shot->acceleration * shot->seconds, 0.0f, shot->max_speed);
    return (shot->speed + last_speed) / 2.0f * shot->seconds;
}

float md_longest_range(const md_situation *now)
{
    float range = md_weapon_range(now->run.defs, now->player.weapon);
    for (uint32_t slot = 0; slot < MD_MAX_GUNS && !now->player.lent; slot++) {
        if (md_has_rounds(&now->player.guns[slot]))
            range = md_max(range, md_weapon_range(now->run.defs, now->player.guns[slot].weapon));
    }
    return range;
}

float md_weapon_worth(const md_defs *defs, md_ref weapon)
{
    if (weapon == 0)
        return 0.0f;
    const md_weapon_def *gun = &defs->weapons[weapon];
    float seconds_a_shot =
        md_max(gun->interval, MD_TICK_SECONDS) + gun->reload * gun->cost / (float)gun->clip;
    float reach = md_min(md_weapon_range(defs, weapon) / (1.5f * TYPICAL_RANGE), 1.0f);
    float shot = (float)gun->pellets * hit_worth(&defs->projectiles[gun->projectile]);
    return reach * shot / seconds_a_shot;
}

/* What it is worth to raise each stat by 1. */
static const float stat_worths[MD_STAT_COUNT] = {
    [MD_STAT_SPEED] = 2.0f,          [MD_STAT_PINNED] = -5.0f,       [MD_STAT_DISARMED] = -5.0f,
    [MD_STAT_MELEE_ONLY] = -5.0f,    [MD_STAT_DAMAGE_DEALT] = 1.0f,  [MD_STAT_DAMAGE_TAKEN] = -2.0f,
    [MD_STAT_DODGE] = 2.0f,          [MD_STAT_SHIELDED] = 2.0f,      [MD_STAT_KNOCK_BACK] = -0.1f,
    [MD_STAT_INTERVAL] = -2.0f,      [MD_STAT_RELOAD_TIME] = -1.0f,  [MD_STAT_RELOAD_RATE] = 0.1f,
    [MD_STAT_FIRE_RELOADING] = 0.4f, [MD_STAT_CLIP] = 0.8f,          [MD_STAT_CLIP_EXTRA] = 0.03f,
    [MD_STAT_AMMO_USE] = -0.5f,      [MD_STAT_HEAT] = -0.4f,         [MD_STAT_SHOT_SPEED] = 0.1f,
    [MD_STAT_KILL_REWARD] = 0.5f,    [MD_STAT_KILL_PAYMENTS] = 0.5f, [MD_STAT_KILL_EXTRA] = 0.1f,
    [MD_STAT_POWERUP_TIME] = 0.5f,   [MD_STAT_OFFER_EXTRA] = 0.1f,   [MD_STAT_TIME_SCALE] = -2.0f,
};

static float stats_worth(const md_entries *stats)
{
    float worth = 0.0f;
    for (uint32_t i = 0; i < stats->count; i++) {
        const md_entry *stat = &stats->items[i];
        float neutral = md_stat_infos[stat->key].fold == MD_FOLD_PRODUCT ? 1.0f : 0.0f;
        worth += stat_worths[stat->key] * (md_guess(&stat->value) - neutral);
    }
    return worth;
}

/* The gain from factors on damage: in full for `type`, and a little for the others. */
static float factors_worth(const md_entries *factors, md_ref type)
{
    float worth = 0.0f;
    for (uint32_t i = 0; i < factors->count; i++) {
        const md_entry *factor = &factors->items[i];
        worth += (md_guess(&factor->value) - 1.0f) * (factor->key == type ? 1.0f : 0.2f);
    }
    return worth;
}

/* A rule is taken to help, unless it hurts its own wearer or costs experience. */
static float actions_worth(const md_actions *actions)
{
    float worth = 0.0f;
    for (uint32_t i = 0; i < actions->count; i++) {
        const md_action *action = &actions->items[i];
        bool on_self = action->to.who == MD_WHO_IT || action->to.who == MD_WHO_SELF ||
                       action->to.who == MD_WHO_PLAYERS;
        if (action->verb == MD_DO_DAMAGE && on_self)
            worth -= 0.5f;
        else if (action->verb == MD_DO_EXPERIENCE)
            worth += md_guess(&action->amount) < 0.0f ? -0.3f : 0.1f;
        else if (action->verb == MD_DO_HEAL)
            worth += 0.5f;
        else if (action->verb != MD_DO_SET && action->verb != MD_DO_REVOKE)
            worth += 0.25f;
    }
    return worth;
}

float md_perk_worth(const md_defs *defs, md_ref perk, md_ref in_hand)
{
    const md_status_def *status = &defs->perks[perk].status;
    md_ref type = defs->projectiles[defs->weapons[in_hand].projectile].type;
    float worth = stats_worth(&status->stats) + factors_worth(&status->dealt, type) -
                  factors_worth(&status->taken, 0) - md_guess(&status->damage.per_second);
    for (uint32_t trigger = 0; trigger < MD_TRIGGER_COUNT; trigger++)
        worth += actions_worth(&status->on[trigger]);
    for (uint32_t i = 0; i < status->every.count; i++)
        worth += actions_worth(&status->every.items[i].actions);
    return worth;
}

bool md_is_running_dry(const md_defs *defs, const md_gun_view *gun)
{
    return gun->weapon && gun->reserve >= 0.0f &&
           gun->reserve <= LOW_SHARE * (float)defs->weapons[gun->weapon].pool;
}

static bool is_short_of(const md_situation *now, md_ref ammo)
{
    bool short_of = false;
    for (uint32_t slot = 0; slot < MD_MAX_GUNS; slot++) {
        const md_gun_view *gun = &now->player.guns[slot];
        short_of = short_of || (md_is_running_dry(now->run.defs, gun) &&
                                now->run.defs->weapons[gun->weapon].ammo == ammo);
    }
    return short_of;
}

static float gun_item_worth(const md_situation *now, const md_item_view *item)
{
    const md_defs *defs = now->run.defs;
    const md_mode_def *mode = &defs->modes[now->run.mode];
    bool only_rounds = item->weapon == 0 || item->weapon == mode->grenade;
    bool room = false;
    for (uint32_t slot = 0; slot < now->player.gun_slots; slot++) {
        only_rounds = only_rounds || now->player.guns[slot].weapon == item->weapon;
        room = room || now->player.guns[slot].weapon == 0;
    }
    if (only_rounds && now->on_mission && is_short_of(now, item->ammo))
        return NEEDED_WORTH;
    if (only_rounds)
        return mode->bottomless && item->weapon != mode->grenade ? 0.0f : ROUNDS_WORTH;

    const md_gun_view *in_hand = &now->player.guns[now->player.hand];
    bool empty = !mode->bottomless && item->rounds == 0.0f && item->amount == 0.0f;
    float held = md_has_rounds(in_hand) ? md_weapon_worth(defs, in_hand->weapon) : 0.0f;
    float offered = empty ? 0.0f : md_weapon_worth(defs, item->weapon);
    float gain = 3.0f * md_divide(offered - held, md_max(offered, held));
    return md_clamp(gain, room ? 1.0f : -1.0f, 2.0f);
}

float md_supply_worth(const md_situation *now, md_ref item)
{
    const md_item_def *def = &now->run.defs->items[item];
    if (def->kind == MD_ITEM_AMMO)
        return is_short_of(now, def->ammo) ? NEEDED_WORTH : 0.0f;
    bool refused = def->overflow == MD_OVERFLOW_REFUSE &&
                   def->amount > now->body.max_health - now->body.health;
    return def->kind == MD_ITEM_HEALTH && now->wounds > 0.35f && !refused ? 4.0f * now->wounds
                                                                          : 0.0f;
}

float md_item_worth(const md_situation *now, const md_item_view *item)
{
    switch (now->run.defs->items[item->item].kind) {
    case MD_ITEM_HEALTH:
        return 4.0f * now->wounds;
    case MD_ITEM_AMMO:
        return now->on_mission ? md_max(md_supply_worth(now, item->item), ROUNDS_WORTH)
                               : ROUNDS_WORTH;
    case MD_ITEM_WEAPON:
        return gun_item_worth(now, item);
    case MD_ITEM_KEY:
        return MD_KEY_WORTH;
    default:
        return 1.0f;
    }
}

bool md_liquid_harms(const md_defs *defs, md_ref liquid)
{
    const md_liquid_def *def = &defs->liquids[liquid];
    const md_status_def *status = &defs->statuses[def->status];
    return md_guess(&def->damage.per_second) > 0.0f ||
           md_guess(&status->damage.per_second) > 0.0f || stats_worth(&status->stats) <= -1.0f;
}

const md_action *md_find_action(const md_actions *actions, md_verb verb)
{
    const md_action *found = NULL;
    for (uint32_t i = 0; i < actions->count && !found; i++) {
        const md_action *action = &actions->items[i];
        found = action->verb == verb ? action : md_find_action(&action->actions, verb);
        found = found ? found : md_find_action(&action->otherwise, verb);
    }
    return found;
}

float md_blast_radius(const md_actions on[MD_TRIGGER_COUNT])
{
    float radius = 0.0f;
    for (uint32_t trigger = 0; trigger < MD_TRIGGER_COUNT; trigger++) {
        const md_action *blast = md_find_action(&on[trigger], MD_DO_BLAST);
        radius = blast ? md_max(radius, md_guess(&blast->radius)) : radius;
    }
    return radius;
}

md_outcome md_ending_of(const md_actions on[MD_TRIGGER_COUNT])
{
    for (uint32_t trigger = 0; trigger < MD_TRIGGER_COUNT; trigger++) {
        const md_action *end = md_find_action(&on[trigger], MD_DO_END_LEVEL);
        if (end)
            return end->won ? MD_WON : MD_DEAD;
    }
    return MD_RUNNING;
}

bool md_can_help(const md_actions *actions)
{
    static const md_verb helpful[] = {MD_DO_OPERATE, MD_DO_END_LEVEL, MD_DO_SET,  MD_DO_STANCE,
                                      MD_DO_GRANT,   MD_DO_REVOKE,    MD_DO_DROP, MD_DO_COLLECT,
                                      MD_DO_EQUIP,   MD_DO_REFILL,    MD_DO_HEAL, MD_DO_EXPERIENCE};
    bool helps = false;
    for (size_t i = 0; i < MD_COUNT(helpful) && actions->count; i++)
        helps = helps || md_find_action(actions, helpful[i]);
    return helps;
}

float md_harm_radius(const md_actions *actions)
{
    const md_action *blast = md_find_action(actions, MD_DO_BLAST);
    const md_action *damage = md_find_action(actions, MD_DO_DAMAGE);
    return md_max(blast ? md_guess(&blast->radius) : 0.0f,
                  damage ? md_guess(&damage->to.radius) : 0.0f);
}
