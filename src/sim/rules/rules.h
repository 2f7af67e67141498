/* Running the vocabulary of defs/rules.h: formulas, the trigger queue, selectors and actions. */
#ifndef MD_SIM_RULES_RULES_H
#define MD_SIM_RULES_RULES_H

#include "sim/internal.h"

/* What a formula or an action knows of the event that it runs for. */
typedef struct {
    md_body_id self, other, it;
    md_body_id source; /* who is credited with what the rule does */
    uint32_t item;     /* the serial of `it`, when that is an item */
    uint32_t status;   /* the instance that the rule belongs to, or 0 */
    md_vec here, direction;
    md_vec centre; /* of the last search */
    float amount, left, travelled, age, dt;
    uint32_t index, depth;
    md_cause cause;
    md_ref type;
    uint8_t side; /* decides who "enemies" are */
    bool self_attacks, from_shot;
    md_rng *rng;
} md_scope;

struct md_rule {
    const md_actions *actions;
    md_scope scope;
    md_cause set_off_by; /* the owner of the rule that queued it, if one did */
};

/* For something that happens to a body where it stands; with id 0, in the middle of the world. */
md_scope md_scope_of(const md_world *world, md_body_id self);
md_scope md_scope_of_status(const md_world *world, const md_status *status, md_body_id self);
md_scope md_scope_of_hit(const md_world *world, const md_hit *hit, bool for_attacker);

float md_run_formula(const md_world *world, const md_formula *formula, const md_scope *scope);

/* Always finite, and within the field's range (T6). */
static inline float md_evaluate(const md_world *world, const md_formula *formula,
                                const md_scope *scope)
{
    return formula->count ? md_run_formula(world, formula, scope) : formula->constant;
}

/* Nothing runs a rule directly: it is queued, and runs at the next md_rules_run(). */
void md_queue(md_world *world, const md_actions *actions, const md_scope *scope);
/* Queues the rules for a trigger that the scope's `self` has, by its template and its statuses. */
void md_trigger_on(md_world *world, md_trigger trigger, const md_scope *scope);
/* The same, for whichever of the hit's two bodies the trigger speaks of. */
void md_trigger_by_hit(md_world *world, md_trigger trigger, const md_hit *hit);
void md_trigger_level(md_world *world);
/* The steps that one tick may spend. */
uint32_t md_rules_budget(const md_world *world);

/* Renews the budget. */
void md_rules_begin_tick(md_world *world);
/* Runs the queue until it is empty, or drops the rest once the tick's budget is spent (T6). */
void md_rules_run(md_world *world);
/* Ends the budget for this tick, and reports the cause if it is the run's first. */
void md_overrun(md_world *world, md_cause cause);
/* Takes steps from the budget. False, and the rule must stop, if there are not enough. */
bool md_spend(md_world *world, uint32_t steps, const md_scope *scope);

void md_run_actions(md_world *world, const md_actions *actions, const md_scope *scope);

/* Bodies, or items, in the order of their ids. It lies on the world's stack of keys, so nested
 * selections must be released in reverse. */
typedef struct {
    const md_sort_key *keys;
    uint32_t count;
    bool items;
    md_vec centre;
} md_selection;

md_vec md_place_of(md_world *world, md_place place, const md_scope *scope);
md_selection md_select(md_world *world, const md_selector *selector, const md_scope *scope);
/* A search round a given point. */
md_selection md_select_around(md_world *world, const md_selector *selector, const md_scope *scope,
                              md_vec centre, float radius);
/* The scope with that member of the selection as `it`. */
md_scope md_scope_of_selected(const md_selection *selection, uint32_t index, const md_scope *scope);
void md_release(md_world *world, const md_selection *selection);
/* Where `it` is, whether body or item; `here` if it is gone. */
md_vec md_position_of_it(const md_world *world, const md_scope *scope);

#endif
