/* What the rules bring a tour: creatures, items, open doors and the level's end. */
#include "mod/proof/tour.h"

#include "defs/arithmetic.h"

static void set(md_tour *tour, bool *flag)
{
    tour->changed |= !*flag;
    *flag = true;
}

void md_tour_meet(md_tour *tour, md_kind kind, md_ref ref, md_meeting met)
{
    /* What can move comes to the player. */
    if (kind == MD_KIND_CREATURE && met == MD_MET_SEEN &&
        !md_formula_is_zero(&tour->defs->creatures[ref].speed))
        met = MD_MET_NEAR;
    if (ref && tour->met[kind][ref] < met) {
        tour->met[kind][ref] = (uint8_t)met;
        tour->changed = true;
    }
}

/* A creature or an item that a rule puts into the world. */
static void make(md_tour *tour, md_kind kind, md_ref ref, md_meeting met)
{
    uint8_t *made = kind == MD_KIND_CREATURE ? tour->made_creatures : tour->made_items;
    tour->changed |= made[ref] < met;
    made[ref] = (uint8_t)md_max_u32(made[ref], met);
    md_tour_meet(tour, kind, ref, met);
}

static void wear(md_tour *tour, md_ref status)
{
    md_tour_meet(tour, MD_KIND_STATUS, status, MD_MET_NEAR);
    set(tour, &tour->worn[status]);
}

static void wear_all(md_tour *tour, md_refs statuses)
{
    for (uint32_t i = 0; i < statuses.count; i++)
        wear(tour, statuses.items[i]);
}

/* A formula's value, where it is bound to have just one. */
typedef struct {
    bool known;
    float number;
} guess;

static guess guess_op(const md_tour *tour, md_op op, const guess *operands)
{
    if (op.code == MD_OP_NUMBER)
        return (guess){true, op.number};
    if (op.code == MD_OP_VARIABLE)
        return (guess){!tour->met[MD_KIND_VARIABLE][op.index],
                       tour->defs->variables[op.index].initial};
    if (op.code == MD_OP_CARRIES)
        return (guess){tour->met[MD_KIND_ITEM][op.index] < MD_MET_NEAR &&
                           tour->defs->items[op.index].kind == MD_ITEM_KEY,
                       0};
    bool known = op.code >= MD_OP_NEGATE && !md_ops[op.code].random;
    float numbers[3] = {0};
    for (uint32_t i = 0; i < md_ops[op.code].operands; i++) {
        if (op.code == MD_OP_ALL && operands[i].known && operands[i].number == 0.0f)
            return operands[i];
        known &= operands[i].known;
        numbers[i] = operands[i].number;
    }
    return (guess){known, known ? md_op_compute(op.code, numbers) : 0};
}

static guess guess_formula(const md_tour *tour, const md_formula *formula)
{
    if (formula->count > 0 && tour->unhindered)
        return (guess){0};
    guess stack[MD_FORMULA_STACK] = {{true, formula->constant}};
    for (uint32_t i = 0, depth = 0; i < formula->count; i++, depth++) {
        depth -= md_ops[formula->ops[i].code].operands;
        stack[depth] = guess_op(tour, formula->ops[i], &stack[depth]);
    }
    return stack[0];
}

uint32_t md_fixed_cell(const md_level_def *level, const md_action *action)
{
    if (action->area || action->at != MD_AT_ORIGIN || action->x.count || action->y.count ||
        action->x.constant < 0 || action->y.constant < 0)
        return MD_NO_CELL;
    uint32_t x = (uint32_t)(action->x.constant / MD_CELL);
    uint32_t y = (uint32_t)(action->y.constant / MD_CELL);
    if (!level->repeats && (x >= level->width || y >= level->height))
        return MD_NO_CELL;
    return y % level->height * level->width + x % level->width;
}

/* How close the player comes to what an action puts into the world. */
static md_meeting meeting_at(const md_tour *tour, md_ruler ruler, const md_action *action)
{
    uint32_t cell = md_fixed_cell(tour->level, action);
    if (cell != MD_NO_CELL)
        return md_tour_meeting(tour, cell);
    md_meeting in_area = tour->met[MD_KIND_AREA][action->area];
    return in_area ? in_area : ruler.met;
}

static void grant(md_tour *tour, md_ruler ruler, const md_action *action)
{
    bool by_creature =
        ruler.kind == MD_KIND_CREATURE || (ruler.kind == MD_KIND_STATUS && !tour->worn[ruler.ref]);
    md_who who = action->to.who;
    bool to_creatures = who == MD_WHO_CREATURES || who == MD_WHO_ENEMIES;
    if (who == MD_WHO_PLAYERS || who == MD_WHO_WORLD || (!by_creature && !to_creatures))
        wear(tour, action->ref);
    else
        md_tour_meet(tour, MD_KIND_STATUS, action->ref, ruler.met);
}

static void perform(md_tour *tour, md_ruler ruler, const md_action *action)
{
    switch (action->verb) {
    case MD_DO_GRANT:
        grant(tour, ruler, action);
        break;
    case MD_DO_FIRE:
        md_tour_meet(tour, MD_KIND_PROJECTILE, action->ref, MD_MET_NEAR);
        break;
    case MD_DO_SPAWN:
        make(tour, MD_KIND_CREATURE, action->ref, meeting_at(tour, ruler, action));
        break;
    case MD_DO_DROP:
        make(tour, MD_KIND_ITEM, action->ref, meeting_at(tour, ruler, action));
        md_tour_meet(tour, MD_KIND_WEAPON, action->weapon, meeting_at(tour, ruler, action));
        break;
    case MD_DO_COLLECT:
        make(tour, MD_KIND_ITEM, action->ref, MD_MET_NEAR);
        break;
    case MD_DO_EQUIP:
        md_tour_meet(tour, MD_KIND_WEAPON, action->weapon, MD_MET_NEAR);
        break;
    case MD_DO_SET:
        md_tour_meet(tour, MD_KIND_VARIABLE, action->ref, MD_MET_NEAR);
        break;
    case MD_DO_OPERATE:
        if (action->operation == MD_OPERATE_OPEN || action->operation == MD_OPERATE_TOGGLE)
            set(tour, &tour->areas[action->area].operated);
        break;
    case MD_DO_END_LEVEL:
        if (action->won)
            set(tour, &tour->won);
        break;
    default:
        break;
    }
}

/* Recurses only as deep as the definitions nest, which loading bounds. */
static void follow(md_tour *tour, md_ruler ruler, md_actions actions)
{
    for (const md_action *action = actions.items; action && action < actions.items + actions.count;
         action++) {
        guess when = guess_formula(tour, &action->when);
        bool bound = when.known && when.number != 0.0f;
        if (!bound || action->verb == MD_DO_GROUP)
            follow(tour, ruler, action->otherwise);
        if (when.known && !bound)
            continue;
        if (tour->inspect)
            tour->inspect(tour->user, ruler, action);
        perform(tour, ruler, action);
        follow(tour, ruler, action->actions);
    }
}

/* What nobody has come to runs only the rules that need no fight. */
static void follow_triggers(md_tour *tour, md_ruler ruler, const md_actions *on)
{
    for (md_trigger trigger = 0; trigger < MD_TRIGGER_COUNT; trigger++) {
        if (ruler.met >= MD_MET_SEEN || trigger == MD_ON_START || trigger == MD_ON_FINISH ||
            trigger == MD_ON_TICK)
            follow(tour, ruler, on[trigger]);
    }
}

static void follow_area(md_tour *tour, md_ruler ruler)
{
    const md_area_def *area = &tour->defs->areas[ruler.ref];
    bool entered = ruler.met == MD_MET_NEAR;
    ruler.met = MD_MET_NEAR; /* its rules run where the player stands */
    if (entered && md_tour_has_key_to(tour, ruler.ref))
        follow(tour, ruler, area->on[MD_ON_ENTER]);
    if (tour->areas[ruler.ref].beside && md_tour_has_key_to(tour, ruler.ref))
        follow(tour, ruler, area->on[MD_ON_PRESS]);
}

static void follow_creature(md_tour *tour, md_ruler ruler)
{
    const md_creature_def *creature = &tour->defs->creatures[ruler.ref];
    follow_triggers(tour, ruler, creature->on);
    if (ruler.met < MD_MET_SEEN && md_has_sleepers(tour->level))
        return;
    make(tour, MD_KIND_CREATURE, creature->spawner.creature, ruler.met);
    for (uint32_t i = 0; i < creature->followers.count; i++)
        make(tour, MD_KIND_CREATURE, creature->followers.items[i].creature, ruler.met);
    if (ruler.met < MD_MET_SEEN)
        return;
    follow(tour, ruler, creature->drops);
    md_tour_meet(tour, MD_KIND_PROJECTILE, creature->ranged.projectile, MD_MET_NEAR);
    md_tour_meet(tour, MD_KIND_WEAPON, creature->ranged.weapon, MD_MET_NEAR);
}

static void follow_item(md_tour *tour, md_ruler ruler)
{
    const md_item_def *item = &tour->defs->items[ruler.ref];
    follow_triggers(tour, ruler, item->on);
    wear_all(tour, item->statuses);
    wear_all(tour, item->world_statuses);
    md_tour_meet(tour, MD_KIND_WEAPON, item->weapon, MD_MET_NEAR);
}

static void follow_status(md_tour *tour, md_ruler ruler)
{
    const md_status_def *status = &tour->defs->statuses[ruler.ref];
    follow_triggers(tour, ruler, status->on);
    for (uint32_t i = 0; i < status->every.count; i++)
        follow(tour, ruler, status->every.items[i].actions);
    md_tour_meet(tour, MD_KIND_WEAPON, status->lends, ruler.met);
    md_tour_meet(tour, MD_KIND_PROJECTILE, status->projectile, ruler.met);
    if (tour->worn[ruler.ref] && status->affects <= MD_AFFECTS_PLAYERS &&
        tour->defs->bodies[status->body].hover > 0)
        set(tour, &tour->flies);
}

static void follow_weapon(md_tour *tour, md_ruler ruler)
{
    const md_weapon_def *weapon = &tour->defs->weapons[ruler.ref];
    follow_triggers(tour, ruler, weapon->on);
    md_tour_meet(tour, MD_KIND_PROJECTILE, weapon->projectile, MD_MET_NEAR);
}

static void follow_projectile(md_tour *tour, md_ruler ruler)
{
    follow_triggers(tour, ruler, tour->defs->projectiles[ruler.ref].on);
}

static void follow_liquid(md_tour *tour, md_ruler ruler)
{
    wear(tour, tour->defs->liquids[ruler.ref].status);
}

static void follow_mode(md_tour *tour)
{
    const md_mode_def *mode = tour->mode;
    md_ruler ruler = {MD_KIND_MODE, tour->level->mode, MD_MET_NEAR};
    wear(tour, mode->worn);
    md_tour_meet(tour, MD_KIND_CREATURE, mode->player, MD_MET_NEAR);
    md_tour_meet(tour, MD_KIND_WEAPON, mode->weapon, MD_MET_NEAR);
    md_tour_meet(tour, MD_KIND_WEAPON, mode->grenade, MD_MET_NEAR);
    follow(tour, ruler, mode->drops);
    follow(tour, ruler, mode->typing.hit);
}

static md_ruler level_as_ruler(const md_tour *tour)
{
    return (md_ruler){MD_KIND_LEVEL, (md_ref)(tour->level - tour->defs->levels), MD_MET_NEAR};
}

static void follow_kit(md_tour *tour, const md_start_kit *kit)
{
    wear_all(tour, kit->statuses);
    for (uint32_t i = 0; i < kit->perks.count; i++)
        wear(tour, tour->defs->perks[kit->perks.items[i]].worn);
    for (uint32_t i = 0; i < kit->items.count; i++)
        make(tour, MD_KIND_ITEM, kit->items.items[i], MD_MET_NEAR);
    for (uint32_t i = 0; i < kit->weapons.count; i++)
        md_tour_meet(tour, MD_KIND_WEAPON, kit->weapons.items[i], MD_MET_NEAR);
}

static void follow_goal(md_tour *tour, const md_goal_def *goal, bool *achieved)
{
    md_ruler ruler = level_as_ruler(tour);
    wear_all(tour, goal->statuses);
    follow(tour, ruler, goal->on.start);
    guess when = guess_formula(tour, &goal->when);
    if (!*achieved && (!when.known || when.number != 0.0f) &&
        (tour->unhindered || md_tour_judge(tour, goal).met))
        set(tour, achieved);
    if (*achieved)
        follow(tour, ruler, goal->on.finish);
    if (goal->optional)
        follow(tour, ruler, goal->on.fail);
}

static void follow_goals(md_tour *tour)
{
    bool stage_over = true, all_done = true, has_next = false;
    for (uint32_t i = 0; i < tour->level->objectives.count; i++) {
        const md_goal_def *goal = &tour->level->objectives.items[i];
        bool begun = goal->stage <= tour->stage;
        if (begun)
            follow_goal(tour, goal, &tour->achieved[i]);
        stage_over &= !begun || tour->achieved[i] || !md_goal_blocks(goal);
        all_done &= tour->achieved[i] || goal->optional;
        has_next |= !begun;
    }
    if (stage_over && has_next) {
        tour->stage++;
        tour->changed = true;
    } else if (all_done && tour->level->objectives.count) {
        set(tour, &tour->won);
    }
}

static void follow_level(md_tour *tour)
{
    const md_level_def *level = tour->level;
    wear_all(tour, level->statuses);
    follow_kit(tour, &level->kit);
    follow_triggers(tour, level_as_ruler(tour), level->on);
}

static const struct {
    md_kind kind;
    md_meeting from; /* how close the player must come */
    void (*follow)(md_tour *tour, md_ruler ruler);
} rulers[] = {
    {MD_KIND_AREA, MD_MET_EXISTS, follow_area},
    {MD_KIND_CREATURE, MD_MET_EXISTS, follow_creature},
    {MD_KIND_ITEM, MD_MET_NEAR, follow_item},
    {MD_KIND_LIQUID, MD_MET_NEAR, follow_liquid},
    {MD_KIND_STATUS, MD_MET_EXISTS, follow_status},
    {MD_KIND_WEAPON, MD_MET_NEAR, follow_weapon},
    {MD_KIND_PROJECTILE, MD_MET_NEAR, follow_projectile},
};

void md_tour_follow_rules(md_tour *tour)
{
    do {
        tour->changed = false;
        follow_mode(tour);
        follow_level(tour);
        for (size_t i = 0; i < MD_COUNT(rulers); i++) {
            md_kind kind = rulers[i].kind;
            for (md_ref ref = 1; ref < tour->defs->count[kind]; ref++)
                if (tour->met[kind][ref] >= rulers[i].from)
                    rulers[i].follow(tour, (md_ruler){kind, ref, tour->met[kind][ref]});
        }
        follow_goals(tour);
    } while (tour->changed);
}

void md_tour_inspect(md_tour *tour, md_inspector *inspect, void *user)
{
    tour->inspect = inspect;
    tour->user = user;
    md_tour_follow_rules(tour);
    tour->inspect = NULL;
}
