#include "sim/damage.h"

#include "sim/factions.h"
#include "sim/inventory.h"
#include "sim/rules/rules.h"
#include "sim/stats.h"
#include "sim/statuses.h"

#define FARTHEST_KNOCK 400.0f

void md_knock_back(md_world *world, const md_body *body, md_vec push)
{
    uint32_t row = body->row;
    if (md_marked(world, row, MD_MARK_ANCHORED))
        return;
    float lightness = md_min(MD_NOMINAL_SIZE / md_size_now(world, row), 2.0f);
    float factor = md_body_type(world, row)->knock_back *
                   md_stat_of(world, body, MD_STAT_KNOCK_BACK) * lightness;
    md_vec left =
        md_add(md_lengthen(world->rows.knock[row], MD_KNOCK_STEPS), md_scale(push, factor));
    world->rows.knock[row] = md_shorten((md_vec){md_clamp(left.x, -FARTHEST_KNOCK, FARTHEST_KNOCK),
                                                 md_clamp(left.y, -FARTHEST_KNOCK, FARTHEST_KNOCK)},
                                        MD_KNOCK_STEPS);
}

float md_heal(md_world *world, md_body *body, float amount)
{
    float before = body->health;
    if (md_marked(world, body->row, MD_MARK_DEAD))
        return 0.0f;
    body->health = md_min(before + amount, body->max_health);
    float gained = body->health - before;
    if (gained >= 1.0f) /* a trickle, every tick, is nothing to show */
        md_emit_for(world, body, (md_event){.kind = MD_EVENT_HEAL, .amount = gained});
    return gained;
}

/* By its own body type: a swap changes no immunity (S7). */
static float resistance(const md_world *world, const md_body *victim, md_ref type)
{
    const md_formula *factor = md_entry_for(md_own_body_type(world, victim->row)->taken, type);
    if (!factor || factor->count == 0)
        return factor ? factor->constant : 1.0f;
    md_scope scope = md_scope_of(world, victim->id);
    return md_evaluate(world, factor, &scope);
}

/* Shields and dodging. */
static md_hit_result try_to_avoid(md_world *world, const md_body *victim, const md_hit *hit)
{
    bool from_within = hit->steady && hit->cause.kind != MD_KIND_LIQUID;
    if (!from_within && md_flag_of(world, victim, MD_STAT_SHIELDED))
        return MD_HIT_BLOCKED;
    float dodge =
        hit->steady || hit->flags.no_dodge ? 0.0f : md_stat_of(world, victim, MD_STAT_DODGE);
    return dodge > 0.0f && md_rng_chance(&world->state->rng, dodge) ? MD_HIT_MISSED : MD_HIT_LANDED;
}

/* Null if the hit finds none. */
static const md_weak_spot *find_weak_spot(md_world *world, uint32_t row, const md_hit *hit)
{
    const md_body_def *type = md_body_type(world, row);

    for (uint32_t i = 0; i < type->weak_spots.count; i++) {
        const md_weak_spot *spot = &type->weak_spots.items[i];
        if (!md_rng_chance(&world->state->rng, spot->chance))
            continue;
        md_vec toward =
            md_unit(md_sub(hit->point, md_position(world, row)), md_scale(hit->direction, -1.0f));
        md_vec middle = md_rotate(md_heading(world, row), md_direction(spot->angle));
        if (md_abs(md_atan2(md_cross(middle, toward), md_dot(middle, toward))) <= spot->arc * 0.5f)
            return spot;
    }
    return NULL;
}

static float times(float amount, float factor)
{
    return md_min(amount * factor, MD_MOST);
}

/* The factors of D3 that come before the resistance, in its order. */
static float weigh(const md_world *world, const md_body *victim, const md_hit *hit,
                   const md_weak_spot *spot)
{
    float amount = hit->amount;
    const md_body *attacker = md_body_of(world, hit->source);
    /* What raises the damage that a body deals does not raise what it does to itself. */
    if (attacker && attacker != victim &&
        (md_traits_near(world, attacker) &
         (MD_TRAIT_OF_STAT(MD_STAT_DAMAGE_DEALT) | MD_TRAIT_DEALT))) {
        amount = times(amount, md_stat_of(world, attacker, MD_STAT_DAMAGE_DEALT));
        amount = times(amount, md_dealt_factor(world, attacker, hit->type));
    }
    if (md_traits_near(world, victim) & (MD_TRAIT_OF_STAT(MD_STAT_DAMAGE_TAKEN) | MD_TRAIT_TAKEN)) {
        amount = times(amount, md_stat_of(world, victim, MD_STAT_DAMAGE_TAKEN));
        amount = times(amount, md_taken_factor(world, victim, hit->type));
    }
    return times(amount, spot ? spot->factor : 1.0f);
}

void md_fade_flashes(md_world *world)
{
    uint8_t *flashes = world->rows.flash;
    for (size_t row = 0, count = world->state->rows; row < count; row++)
        flashes[row] = (uint8_t)(flashes[row] - (flashes[row] > 0));
}

static void show_hurt(md_world *world, const md_body *victim, const md_hit *hit, uint32_t flags)
{
    world->rows.flash[victim->row] = md_flash_ticks(world);
    md_emit_for(world, victim,
                (md_event){
                    .kind = MD_EVENT_HURT,
                    .flags = (uint8_t)(flags | (hit->direct ? MD_EVENT_DIRECT : 0)),
                    .ref = world->rows.type[victim->row],
                    .other = hit->source,
                    .cause = hit->cause,
                    .direction = hit->direction,
                    .amount = hit->amount,
                });
}

static void tally(md_world *world, const md_body *victim, const md_hit *hit)
{
    if (!md_is_player(hit->source) || md_is_player(victim->id))
        return;
    md_tally *tally = md_tally_of(world, hit->cause);
    tally->damage += md_min(hit->amount, victim->health);
    md_count_up(&tally->kills, hit->amount >= victim->health && md_is_creature(world, victim->row));
}

static void latch_death(md_world *world, md_body *victim, const md_hit *hit)
{
    victim->health = 0.0f;
    victim->attacker = hit->source;
    world->rows.marks[victim->row] |= MD_MARK_DEAD;
    md_index_body(world, victim);
    md_derive_body(world, victim);
    world->dying[world->state->dying++] = *hit;
}

md_hit_result md_damage(md_world *world, md_hit hit)
{
    md_body *victim = md_living(world, hit.victim);
    if (!victim)
        return MD_HIT_MISSED;
    if (world->deaths_done) {
        if (world->state->postponed < world->capacity.rules)
            world->postponed[world->state->postponed++] = hit;
        else
            md_overrun(world, hit.cause);
        return MD_HIT_MISSED;
    }

    const md_weak_spot *spot = NULL;
    hit.amount = md_clamp(hit.amount, 0.0f, MD_MOST);
    if (!hit.flags.pure) {
        float resisted = resistance(world, victim, hit.type);
        md_hit_result result =
            resisted == 0.0f ? MD_HIT_BLOCKED : try_to_avoid(world, victim, &hit);
        if (result != MD_HIT_LANDED) {
            if (!hit.steady)
                md_emit_for(world, victim,
                            (md_event){.kind = MD_EVENT_BLOCK,
                                       .other = hit.source,
                                       .direction = hit.direction});
            return result;
        }
        spot = hit.direct ? find_weak_spot(world, victim->row, &hit) : NULL;
        hit.amount = times(weigh(world, victim, &hit, spot), resisted);
    }
    if (hit.push != 0.0f)
        md_knock_back(world, victim, md_scale(hit.direction, hit.push));
    if (hit.amount == 0.0f || (world->setup.invulnerable && md_is_player(hit.victim)))
        return MD_HIT_LANDED;

    float absorbed = hit.flags.pure || hit.flags.no_armour || !world->kits[victim->kit].armour
                         ? 0.0f
                         : md_absorb(world, victim, hit.amount);
    hit.amount -= absorbed;
    tally(world, victim, &hit);
    victim->health -= hit.amount;
    if (hit.source && hit.source != hit.victim)
        victim->attacker = hit.source;
    if (!hit.steady) {
        show_hurt(world, victim, &hit,
                  (spot ? MD_EVENT_WEAK_SPOT : 0u) | (absorbed > 0.0f ? MD_EVENT_ARMOURED : 0u));
        md_provoke(world, victim, hit.source);
        md_trigger_by_hit(world, MD_ON_HURT, &hit);
    }
    if (victim->health > 0.0f)
        return MD_HIT_LANDED;
    latch_death(world, victim, &hit);
    return MD_HIT_KILLED;
}

void md_phase_postponed_hits(md_world *world)
{
    for (uint32_t i = 0; i < world->state->postponed; i++)
        md_damage(world, world->postponed[i]);
    world->state->postponed = 0;
}
