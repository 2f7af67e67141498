#include "sim/stats.h"

#include "sim/foresight.h"
#include "sim/guns.h"
#include "sim/rules/rules.h"
#include "sim/statuses.h"

#define BIT MD_TRAIT_OF_STAT
#define KEPT_STATS                                                                            \
    (BIT(MD_STAT_SPEED) | BIT(MD_STAT_SIZE) | BIT(MD_STAT_PINNED) | BIT(MD_STAT_WEIGHTLESS) | \
     BIT(MD_STAT_DISARMED) | BIT(MD_STAT_MELEE_ONLY) | BIT(MD_STAT_FLEES) | BIT(MD_STAT_BITE))

const md_formula *md_entry_for(md_entries entries, int32_t key)
{
    for (uint32_t i = 0; i < entries.count; i++) {
        if (entries.items[i].key == key)
            return &entries.items[i].value;
    }
    return NULL;
}

/* Lists are in the order of their definitions, but the stacked instances of one are in the order
 * applied. Their values wait here and are folded smallest first, so that even rounding agrees. */
typedef struct {
    md_fold fold;
    float total;
    md_sort_key waiting_for;
    uint32_t waiting;
    float values[MD_MAX_STACKS];
} folder;

static void start_folding(folder *into, md_fold fold)
{
    into->fold = fold;
    into->total = fold == MD_FOLD_PRODUCT ? 1.0f : 0.0f;
    into->waiting_for = 0;
    into->waiting = 0;
}

static float flush(folder *into)
{
    for (uint32_t i = 0; i < into->waiting; i++) {
        float value = into->values[i];
        if (into->fold == MD_FOLD_PRODUCT)
            into->total = md_min(into->total * value, 1e30f);
        else if (into->fold == MD_FOLD_SUM)
            into->total += value;
        else
            into->total =
                md_max(into->total, into->fold == MD_FOLD_FLAG ? (float)(value != 0.0f) : value);
    }
    into->waiting = 0;
    return into->total;
}

static void fold_in(folder *into, const md_world *world, const md_status *status, md_body_id self,
                    const md_formula *formula)
{
    if (!formula)
        return;
    float value = formula->constant;
    if (formula->count) {
        md_scope scope = md_scope_of_status(world, status, self);
        value = md_evaluate(world, formula, &scope);
    }
    md_sort_key group = md_key_of(status->wearer, (uint32_t)status->def << 16 | status->faction);
    if (group != into->waiting_for || into->waiting == MD_MAX_STACKS)
        flush(into);
    into->waiting_for = group;
    uint32_t at = into->waiting++;
    for (; at > 0 && into->values[at - 1] > value; at--)
        into->values[at] = into->values[at - 1];
    into->values[at] = value;
}

/* Folds one entry of the statuses with a trait. Most bodies have none, and leave at once. */
static float fold_worn(const md_world *world, const md_body *body, uint64_t trait, int32_t key,
                       md_fold fold)
{
    md_worn worn = md_worn_by(world, body, trait);
    const md_status *status = md_worn_next(&worn);
    if (!status)
        return fold == MD_FOLD_PRODUCT ? 1.0f : 0.0f;
    folder into;
    start_folding(&into, fold);
    for (; status; status = md_worn_next(&worn)) {
        const md_status_def *def = md_status_def_of(world, status);
        md_entries entries = trait == MD_TRAIT_DEALT ? def->dealt : def->stats;
        fold_in(&into, world, status, body->id,
                md_entry_for(trait == MD_TRAIT_TAKEN ? def->taken : entries, key));
    }
    return flush(&into);
}

float md_fold_stat(const md_world *world, const md_body *body, md_stat stat)
{
    const md_stat_info *info = &md_stat_infos[stat];
    return md_clamp(fold_worn(world, body, BIT(stat), (int32_t)stat, info->fold), info->low,
                    info->high);
}

float md_dealt_factor(const md_world *world, const md_body *body, md_ref type)
{
    return fold_worn(world, body, MD_TRAIT_DEALT, type, MD_FOLD_PRODUCT);
}

float md_taken_factor(const md_world *world, const md_body *body, md_ref type)
{
    return fold_worn(world, body, MD_TRAIT_TAKEN, type, MD_FOLD_PRODUCT);
}

/* The winner of a choice so far: the highest priority, then the first by id, which is row order. */
static const md_status_def *prefer(const md_status_def *best, const md_status_def *def,
                                   bool chooses)
{
    if (!chooses)
        return best;
    bool wins =
        !best || def->priority > best->priority || (def->priority == best->priority && def < best);
    return wins ? def : best;
}

/* The winning choice of a field of md_status_def that is a reference, or 0 if none makes it. */
static md_ref chosen(const md_world *world, const md_body *body, size_t field)
{
    const md_status_def *best = NULL;
    md_ref choice = 0;
    md_worn worn = md_worn_by(world, body, MD_TRAIT_CHOICE);
    for (const md_status *status; (status = md_worn_next(&worn));) {
        const md_status_def *def = md_status_def_of(world, status);
        md_ref ref;
        memcpy(&ref, (const char *)def + field, sizeof ref);
        best = prefer(best, def, ref);
        choice = best == def ? ref : choice;
    }
    return choice;
}

md_ref md_projectile_of(const md_world *world, const md_body *body, md_ref usual)
{
    md_ref choice = chosen(world, body, offsetof(md_status_def, projectile));
    return choice ? choice : usual;
}

md_ref md_lent_weapon(const md_world *world, const md_body *body)
{
    return chosen(world, body, offsetof(md_status_def, lends));
}

uint8_t md_own_side(const md_world *world, const md_body *body)
{
    const md_status_def *best = NULL;
    for (uint32_t i = body->statuses; i; i = world->statuses[i].next) {
        const md_status_def *def = md_status_def_of(world, &world->statuses[i]);
        best = prefer(best, def, def->factions.count);
    }
    return best ? best->side : md_own_body_type(world, body->row)->side;
}

static uint32_t derived_marks(const md_world *world, const md_body *body, uint64_t changed)
{
#define FLAG(stat) ((changed & BIT(stat)) && md_flag_of(world, body, stat))
    bool inert = md_marked(world, body->row, MD_MARK_DEAD | MD_MARK_PROP);
    bool pinned = inert || FLAG(MD_STAT_PINNED);
    bool disarmed = inert || FLAG(MD_STAT_DISARMED);
    const md_ranged_def *ranged = &md_template(world, body->row)->ranged;
    bool has_gun = md_is_player(body->id) || (ranged->projectile && !ranged->weapon) ||
                   md_weapon_in_hand(world, body);
    uint32_t marks = 0;
    marks |= pinned ? MD_MARK_PINNED : 0;
    marks |= pinned || body->speed == 0.0f ? MD_MARK_ANCHORED : 0;
    marks |= disarmed ? MD_MARK_DISARMED : 0;
    marks |= !disarmed && (body->bite > 0.0f || FLAG(MD_STAT_BITE)) ? MD_MARK_BITES : 0;
    marks |= !disarmed && has_gun && !FLAG(MD_STAT_MELEE_ONLY) ? MD_MARK_SHOOTS : 0;
    marks |= FLAG(MD_STAT_WEIGHTLESS) ? MD_MARK_WEIGHTLESS : 0;
    marks |= FLAG(MD_STAT_FLEES) ? MD_MARK_FLEES : 0;
    return marks;
#undef FLAG
}

const md_journey_def *md_journey_of(const md_world *world, const md_body *body)
{
    const md_status_def *best = NULL;
    md_worn worn = md_worn_by(world, body, MD_TRAIT_CHOICE);
    for (const md_status *status; (status = md_worn_next(&worn));) {
        const md_status_def *def = md_status_def_of(world, status);
        best = prefer(best, def, md_is_journey(&def->journey));
    }
    return &(best ? best : world->defs->statuses)->journey;
}

md_derived md_derived_of(const md_world *world, const md_body *body)
{
    const md_status_def *shape = NULL;
    const md_status_def *allegiance = NULL;
    uint64_t changed = 0;
    bool travels = false;
    md_worn worn = md_worn_by(world, body, MD_TRAIT_CHOICE | KEPT_STATS);
    for (const md_status *status; (status = md_worn_next(&worn));) {
        const md_status_def *def = md_status_def_of(world, status);
        shape = prefer(shape, def, def->body);
        allegiance = prefer(allegiance, def, def->factions.count);
        travels |= md_is_journey(&def->journey);
        changed |= def->stat_mask;
    }
    md_ref base = md_template(world, body->row)->body;
    md_derived derived = {
        .marks = derived_marks(world, body, changed) | (travels ? MD_MARK_TRAVELS : 0u),
        .type = shape ? shape->body : base,
        .side = allegiance ? allegiance->side : world->defs->bodies[base].side,
    };
    float size =
        body->size * (changed & BIT(MD_STAT_SIZE) ? md_stat_of(world, body, MD_STAT_SIZE) : 1.0f);
    float speed = body->speed *
                  (changed & BIT(MD_STAT_SPEED) ? md_stat_of(world, body, MD_STAT_SPEED) : 1.0f);
    speed *= world->defs->liquids[world->rows.liquid[body->row]].speed;
    derived.radius = md_min(world->defs->bodies[derived.type].radius * size / MD_NOMINAL_SIZE,
                            MD_LARGEST_RADIUS);
    derived.pace = derived.marks & MD_MARK_PINNED ? 0.0f : md_min(speed, MD_TOP_SPEED);
    return derived;
}

void md_derive_body(md_world *world, const md_body *body)
{
    md_derived derived = md_derived_of(world, body);
    md_columns *rows = &world->rows;
    uint32_t row = body->row;
    if (derived.radius > rows->radius[row])
        md_grid_note_radius(&world->grid, row, derived.radius);
    if (derived.side != rows->side[row]) {
        md_grid_note_side(&world->grid, row, derived.side);
        rows->marks[row] |= MD_MARK_NEW;
    }
    rows->radius[row] = derived.radius;
    rows->pace[row] = derived.pace;
    rows->type[row] = derived.type;
    rows->side[row] = derived.side;
    rows->marks[row] =
        (rows->marks[row] & ~(uint32_t)MD_DERIVED_MARKS) | derived.marks | MD_MARK_UNSETTLED;
    if (row < MD_MAX_PLAYERS)
        md_lend(world, body, md_lent_weapon(world, body));
}

/* Bodies lie in no order of their rows, so in a crowd most of this would be waiting for them. */
void md_derive_all(md_world *world)
{
    for (uint32_t row = 0, rows = world->state->rows; row < rows; row++) {
        if (row + 2 * MD_LOOK_AHEAD < rows) {
            md_foresee_body(md_body_at(world, row + 2 * MD_LOOK_AHEAD));
            md_foresee_belongings(world, md_body_at(world, row + MD_LOOK_AHEAD));
        }
        if (!md_marked(world, row, MD_MARK_DEAD))
            md_derive_body(world, md_body_at(world, row));
    }
}

void md_derive_after(md_world *world, const md_body *body, const md_status_def *def)
{
    if (!(def->stat_mask & KEPT_STATS) && !def->body && !def->lends && !def->factions.count &&
        !def->immune.count && !md_is_journey(&def->journey))
        return;
    if (body)
        md_derive_body(world, body);
    else
        md_derive_all(world);
}

/* Whether it reads only numbers, and values that a body keeps until it is derived again. */
static bool is_settled(const md_formula *formula)
{
    for (uint32_t i = 0; i < formula->count; i++) {
        md_op op = formula->ops[i];
        bool base_value = op.code == MD_OP_PROPERTY && op.index <= MD_PROPERTY_REWARD &&
                          op.index != MD_PROPERTY_HEALTH;
        if (op.code != MD_OP_NUMBER && op.code < MD_OP_NEGATE && !base_value)
            return false;
    }
    return true;
}

bool md_status_keeps_changing(const md_status_def *def)
{
    for (uint32_t i = 0; i < def->stats.count; i++) {
        const md_entry *entry = &def->stats.items[i];
        if ((KEPT_STATS & BIT(entry->key)) && !is_settled(&entry->value))
            return true;
    }
    return false;
}

static bool list_keeps_changing(const md_world *world, uint32_t first)
{
    for (uint32_t i = first; i; i = world->statuses[i].next) {
        if (md_status_keeps_changing(md_status_def_of(world, &world->statuses[i])))
            return true;
    }
    return false;
}

bool md_body_keeps_changing(const md_world *world, const md_body *body)
{
    return list_keeps_changing(world, body->statuses) ||
           list_keeps_changing(world, world->state->world_statuses);
}

static void fold_time_scale(folder *into, const md_world *world, uint32_t first)
{
    for (uint32_t i = first; i; i = world->statuses[i].next) {
        const md_status *status = &world->statuses[i];
        const md_status_def *def = md_status_def_of(world, status);
        fold_in(into, world, status, status->wearer, md_entry_for(def->stats, MD_STAT_TIME_SCALE));
    }
}

void md_phase_derive(md_world *world)
{
    md_state *state = world->state;
    folder into;
    start_folding(&into, MD_FOLD_PRODUCT);
    fold_time_scale(&into, world, state->world_statuses);
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        fold_time_scale(&into, world, world->bodies[i].statuses);
    state->time_scale = md_min(flush(&into), md_stat_infos[MD_STAT_TIME_SCALE].high);

    if (state->changing_statuses == 0)
        return;
    if (list_keeps_changing(world, state->world_statuses)) {
        md_derive_all(world);
        return;
    }
    for (uint32_t i = 0, count = md_list_slots(world, world->wearing); i < count; i++) {
        const md_body *body = &world->bodies[world->listed[i]];
        if (list_keeps_changing(world, body->statuses))
            md_derive_body(world, body);
    }
}
