/* What each kind of objective counts (M2). */
#include "sim/factions.h"
#include "sim/goals.h"
#include "sim/inventory.h"
#include "sim/map/map.h"
#include "sim/rules/rules.h"

static float evaluate(const md_world *world, const md_formula *formula)
{
    md_scope scope = md_scope_of(world, 0);
    return md_evaluate(world, formula, &scope);
}

static bool stands_in(const md_world *world, uint32_t row, md_ref area)
{
    return world->map.patches[md_cell_at(world, md_position(world, row))->fixture].area == area;
}

uint32_t md_player_in(const md_world *world, md_ref area)
{
    uint32_t row = 0;
    while (row < MD_MAX_PLAYERS &&
           (md_marked(world, row, MD_MARK_DEAD) || !stands_in(world, row, area)))
        row++;
    return row;
}

bool md_goal_concerns(const md_world *world, const md_goal_def *goal, uint32_t row)
{
    if (row < MD_MAX_PLAYERS || (goal->creature && world->rows.creature[row] != goal->creature))
        return false;
    if (goal->kind != MD_GOAL_CLEAR)
        return goal->creature;
    uint8_t side = world->rows.side[row];
    if ((goal->area && !stands_in(world, row, goal->area)) ||
        (goal->awake && md_marked(world, row, MD_MARK_ASLEEP)))
        return false;
    if (goal->faction)
        return md_side_has(world, side, goal->faction);
    return goal->creature ||
           (md_is_creature(world, row) && md_hostile(world, md_players_side(world), side));
}

/* With an area, only those who stand in it. */
static uint32_t count_living(const md_world *world, const md_goal_def *goal)
{
    uint32_t count = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < world->state->rows; row++)
        count += !md_marked(world, row, MD_MARK_DEAD) && md_goal_concerns(world, goal, row) &&
                 (!goal->area || stands_in(world, row, goal->area));
    return count;
}

static md_goal_progress counted(uint32_t done, uint32_t goal)
{
    return (md_goal_progress){(float)done, (float)goal, .met = done >= goal};
}

static md_goal_progress timed(const md_world *world, const md_goal_def *goal, float ticks)
{
    float seconds = evaluate(world, &goal->seconds);
    return (md_goal_progress){md_seconds(ticks), seconds, .met = ticks >= md_ticks(seconds)};
}

static md_goal_progress measure_presses(const md_world *world, md_ref area, uint32_t count)
{
    uint32_t switches = 0, pressed = 0;
    for (uint32_t i = 1; i < world->state->fixtures; i++) {
        switches += world->map.patches[i].area == area;
        pressed += world->map.patches[i].area == area && world->fixtures[i].pressed;
    }
    return counted(pressed, count ? md_min_u32(count, switches) : switches);
}

/* What goes on the ring or in the pack can be dropped again, so it counts only while it is held. */
static uint32_t count_collected(const md_world *world, md_ref item, const md_goal *state)
{
    const md_item_def *def = &world->defs->items[item];
    if (def->kind != MD_ITEM_KEY && !def->pack)
        return state->tally;
    uint32_t held = 0;
    for (uint32_t i = 0; i < MD_MAX_PLAYERS; i++)
        held += md_carried(&world->state->players[i], item);
    return def->kind == MD_ITEM_KEY ? md_min_u32(held, 1) : held;
}

static md_goal_progress measure_collection(const md_world *world, const md_goal_def *goal,
                                           const md_goal *state, uint32_t count)
{
    const md_item_def *def = &world->defs->items[goal->item];
    uint32_t done = count_collected(world, goal->item, state);
    uint32_t supply = done + world->census[goal->creature];
    bool comes_back = goal->statuses.count > 0;
    for (const md_item *item = world->items; item < world->items + world->state->items; item++) {
        supply += item->def == goal->item && !item->gone && !item->hidden && !item->started;
        comes_back |= item->def == goal->item && item->placed && def->respawn > 0.0f;
    }
    uint32_t all = md_max_u32(md_max_u32(supply, state->most), 1);
    uint32_t wanted = def->kind == MD_ITEM_KEY ? 1 : (count ? count : all);
    md_goal_progress progress = counted(done, wanted);
    progress.supply = supply;
    progress.needed = comes_back ? 0 : wanted;
    return progress;
}

/* Before it begins, any that are left will do for "all". */
static md_goal_progress measure_wards(const md_world *world, const md_goal_def *goal,
                                      const md_goal *state, uint32_t count)
{
    uint32_t living = world->census[goal->creature];
    uint32_t all = state->state == MD_GOAL_PENDING ? 1 : md_max_u32(living + state->tally, 1);
    uint32_t needed = count ? count : all;
    md_goal_progress progress = {0};
    if (goal->kind == MD_GOAL_ESCORT)
        progress = counted(count_living(world, goal), needed);
    else if (!md_goal_is_watch(goal))
        progress = timed(world, goal, state->elapsed);
    progress.supply = living;
    progress.needed = needed;
    return progress;
}

static md_goal_progress measure(const md_world *world, const md_goal_def *goal,
                                const md_goal *state)
{
    uint32_t count = (uint32_t)md_to_int(evaluate(world, &goal->count));
    switch (goal->kind) {
    case MD_GOAL_CLEAR:
        return counted(state->tally, count ? count : state->tally + count_living(world, goal));
    case MD_GOAL_DESTROY:
        return counted(state->tally,
                       count ? count : md_max_u32(state->tally + world->census[goal->creature], 1));
    case MD_GOAL_SURVIVE:
        return timed(world, goal, state->elapsed);
    case MD_GOAL_HOLD:
        return timed(world, goal, state->held);
    case MD_GOAL_REACH:
        return (md_goal_progress){.met = md_player_in(world, goal->area) < MD_MAX_PLAYERS};
    case MD_GOAL_PRESS:
        return measure_presses(world, goal->area, count);
    case MD_GOAL_COLLECT:
        return measure_collection(world, goal, state, count);
    default:
        return measure_wards(world, goal, state, count);
    }
}

md_goal_progress md_measure_goal(const md_world *world, uint32_t index)
{
    const md_goal_def *goal = &md_level_of(world)->objectives.items[index];
    md_goal_progress progress = measure(world, goal, &world->state->mission.goals[index]);
    progress.met &= evaluate(world, &goal->when) != 0.0f;
    return progress;
}

float md_goal_time_left(const md_world *world, uint32_t index)
{
    float limit =
        md_ticks(evaluate(world, &md_level_of(world)->objectives.items[index].time_limit));
    float elapsed = world->state->mission.goals[index].elapsed;
    return limit > 0.0f ? md_seconds(md_max(limit - elapsed, 0.0f)) : -1.0f;
}
