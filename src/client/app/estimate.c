#include "client/app/estimate.h"

#include "defs/arithmetic.h"

typedef struct {
    const md_defs *defs;
    bool lucky; /* every roll is at its highest */
    float vars[MD_VAR_COUNT];
    float own[MD_PROPERTY_COUNT];
} circumstances;

static circumstances at_the_start(const md_defs *defs, bool lucky)
{
    return (circumstances){
        .defs = defs,
        .lucky = lucky,
        .vars = {[MD_VAR_LEVEL] = 1, [MD_VAR_PLAYERS] = 1, [MD_VAR_STRENGTH] = 1},
    };
}

static float result_of(const circumstances *now, md_op op, const float *operands)
{
    switch (op.code) {
    case MD_OP_NUMBER:
        return op.number;
    case MD_OP_VAR:
        return now->vars[op.index];
    case MD_OP_VARIABLE:
        return now->defs->variables[op.index].initial;
    case MD_OP_PROPERTY:
        return op.subject == MD_SUBJECT_SELF ? now->own[op.index] : 0;
    case MD_OP_CHANCE:
        return (float)(now->lucky ? operands[0] > 0 : operands[0] >= 1);
    case MD_OP_RANDOM:
    case MD_OP_DICE:
        return operands[now->lucky];
    default:
        return md_op_compute(op.code, operands);
    }
}

static float evaluate(const circumstances *now, const md_formula *formula)
{
    if (!formula->count)
        return formula->constant;
    float stack[MD_FORMULA_STACK] = {0};
    uint32_t held = 0;
    for (uint32_t i = 0; i < formula->count; i++) {
        held -= md_ops[formula->ops[i].code].operands;
        stack[held] = result_of(now, formula->ops[i], &stack[held]);
        held++;
    }
    return md_clamp(stack[0], formula->low, formula->high);
}

static md_estimate both_ways(const circumstances now[2], const md_formula *formula)
{
    float a = evaluate(&now[0], formula), b = evaluate(&now[1], formula);
    return (md_estimate){md_min(a, b), md_max(a, b)};
}

md_estimate md_estimate_of(const md_defs *defs, const md_formula *formula)
{
    circumstances now[] = {at_the_start(defs, false), at_the_start(defs, true)};
    return both_ways(now, formula);
}

/* Works out one of a template's figures, and lets the next ones read it. */
static md_estimate fill(circumstances now[2], const md_formula *formula, md_property property)
{
    md_estimate estimate = both_ways(now, formula);
    for (size_t i = 0; i < 2; i++) {
        now[i].own[property] = evaluate(&now[i], formula);
        now[i].own[MD_PROPERTY_MAX_HEALTH] = now[i].own[MD_PROPERTY_HEALTH];
    }
    return estimate;
}

md_creature_estimate md_estimate_creature(const md_defs *defs, md_ref creature)
{
    const md_creature_def *def = &defs->creatures[creature];
    circumstances now[] = {at_the_start(defs, false), at_the_start(defs, true)};
    md_creature_estimate estimate;
    estimate.size = fill(now, &def->size, MD_PROPERTY_SIZE);
    estimate.health = fill(now, &def->health, MD_PROPERTY_HEALTH);
    estimate.speed = fill(now, &def->speed, MD_PROPERTY_SPEED);
    estimate.bite = fill(now, &def->bite, MD_PROPERTY_BITE);
    estimate.reward = fill(now, &def->reward, MD_PROPERTY_REWARD);
    return estimate;
}

md_colour md_estimate_tint(const md_defs *defs, md_ref creature)
{
    const md_tint_def *tint = &defs->creatures[creature].tint;
    const md_formula *channels[] = {&tint->red, &tint->green, &tint->blue};
    md_colour colour = 0;
    for (size_t i = 0; i < MD_COUNT(channels); i++) {
        md_estimate range = md_estimate_of(defs, channels[i]);
        colour = colour << 8 | (md_colour)(255 * md_clamp((range.low + range.high) / 2, 0, 1));
    }
    return colour;
}

md_estimate md_estimate_damage(const md_defs *defs, md_ref projectile)
{
    const md_projectile_def *def = &defs->projectiles[projectile];
    circumstances now[] = {at_the_start(defs, false), at_the_start(defs, true)};
    /* A shot that pierces deals what is left of its pool after the hit. */
    if (def->pierce > 1)
        return (md_estimate){def->pierce - 1, def->pierce - 1};
    now[0].vars[MD_VAR_LEFT] = now[1].vars[MD_VAR_LEFT] = def->seconds;
    return both_ways(now, &def->damage);
}
