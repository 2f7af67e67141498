#include "sim/goals.h"

#include "sim/factions.h"
#include "sim/party.h"
#include "sim/players.h"
#include "sim/rules/rules.h"
#include "sim/statuses.h"

static uint32_t goal_count(const md_world *world)
{
    return md_level_of(world)->objectives.count;
}

static const md_goal_def *def_of(const md_world *world, uint32_t index)
{
    return &md_level_of(world)->objectives.items[index];
}

static md_scope scope_of_goals(const md_world *world)
{
    uint32_t leader = md_leader(world);
    md_scope scope = md_scope_of(world, leader < MD_MAX_PLAYERS ? world->rows.id[leader] : 0);
    scope.cause = (md_cause){MD_KIND_LEVEL, world->setup.level};
    scope.source = 0; /* what a mission does is no player's doing */
    scope.side = md_players_side(world);
    return scope;
}

static void change(md_world *world, uint32_t index, md_goal_state to, const md_actions *rule)
{
    const md_goal_def *def = def_of(world, index);
    md_goal *goal = &world->state->mission.goals[index];
    if (to == MD_GOAL_ACTIVE)
        md_grant_to_world(world, def->statuses);
    for (uint32_t i = 0; i < def->statuses.count && goal->state == MD_GOAL_ACTIVE; i++)
        md_revoke(world, 0, 0, def->statuses.items[i]);
    goal->state = to;
    md_scope scope = scope_of_goals(world);
    md_emit(world, (md_event){.kind = MD_EVENT_OBJECTIVE,
                              .ref = world->setup.level,
                              .subject = index + 1,
                              .position = scope.here,
                              .amount = (float)to});
    md_queue(world, rule, &scope);
}

static void finish(md_world *world, uint32_t index)
{
    const md_goal_def *def = def_of(world, index);
    if (def->area && md_player_in(world, def->area) < MD_MAX_PLAYERS)
        world->state->mission.leader = md_player_in(world, def->area);
    change(world, index, MD_GOAL_MET, &def->on.finish);
}

static void fail(md_world *world, uint32_t index, md_failure why)
{
    md_state *state = world->state;
    change(world, index, MD_GOAL_FAILED, &def_of(world, index)->on.fail);
    if (def_of(world, index)->optional || md_run_is_over(world))
        return;
    state->ended = MD_DEAD;
    state->mission.failure = why;
    state->mission.failed = index + 1;
}

void md_goals_begin_stage(md_world *world)
{
    md_mission_state *mission = &world->state->mission;
    for (uint32_t i = 0; i < goal_count(world); i++) {
        if (def_of(world, i)->stage == mission->stage && mission->goals[i].state == MD_GOAL_PENDING)
            change(world, i, MD_GOAL_ACTIVE, &def_of(world, i)->on.start);
    }
}

void md_goals_note_death(md_world *world, uint32_t row)
{
    for (uint32_t i = 0; i < goal_count(world); i++) {
        const md_goal_def *def = def_of(world, i);
        md_goal *goal = &world->state->mission.goals[i];
        bool counts = def->kind == MD_GOAL_DESTROY ||
                      (def->kind != MD_GOAL_COLLECT && goal->state == MD_GOAL_ACTIVE);
        md_count_up(&goal->tally, counts && md_goal_concerns(world, def, row));
    }
}

void md_goals_note_pickup(md_world *world, md_body_id taker, md_ref item)
{
    md_mission_state *mission = &world->state->mission;
    for (uint32_t i = 0; i < goal_count(world) && md_is_player(taker); i++) {
        if (def_of(world, i)->item != item)
            continue;
        md_count_up(&mission->goals[i].tally, 1);
        mission->leader = md_slot_of(taker);
    }
}

static bool can_be_lost(const md_goal_def *def)
{
    return def->kind == MD_GOAL_COLLECT || def->kind == MD_GOAL_PROTECT ||
           def->kind == MD_GOAL_ESCORT;
}

/* What has yet to appear is not lost, so there must once have been enough (M4). */
static bool has_run_short(const md_goal_def *def, md_goal *goal, md_goal_progress progress)
{
    goal->most = md_max_u32(goal->most, progress.supply);
    bool ward_died = def->kind != MD_GOAL_COLLECT && goal->tally > 0;
    return progress.supply < progress.needed && (goal->most >= progress.needed || ward_died);
}

static void judge(md_world *world, uint32_t index)
{
    const md_goal_def *def = def_of(world, index);
    md_goal *goal = &world->state->mission.goals[index];
    bool active = goal->state == MD_GOAL_ACTIVE;
    if (active) {
        goal->elapsed += world->state->time_scale;
        if (def->kind == MD_GOAL_HOLD && md_player_in(world, def->area) < MD_MAX_PLAYERS)
            goal->held += world->state->time_scale;
    } else if (goal->state != MD_GOAL_PENDING || !can_be_lost(def)) {
        return;
    }
    md_goal_progress progress = md_measure_goal(world, index);
    md_scope scope = md_scope_of(world, 0);
    if (has_run_short(def, goal, progress))
        fail(world, index, def->kind == MD_GOAL_COLLECT ? MD_FAILURE_ITEM : MD_FAILURE_WARD);
    else if (active && md_evaluate(world, &def->fails, &scope) != 0.0f)
        fail(world, index, MD_FAILURE_RULE);
    else if (active && progress.met)
        finish(world, index);
    else if (active && md_goal_time_left(world, index) == 0.0f)
        fail(world, index, MD_FAILURE_TIME);
}

static bool stage_is_over(const md_world *world)
{
    const md_mission_state *mission = &world->state->mission;
    for (uint32_t i = 0; i < goal_count(world); i++) {
        if (mission->goals[i].state == MD_GOAL_ACTIVE && md_goal_blocks(def_of(world, i)))
            return false;
    }
    return true;
}

static bool all_is_done(const md_world *world)
{
    for (uint32_t i = 0; i < goal_count(world); i++) {
        const md_goal_def *def = def_of(world, i);
        if (world->state->mission.goals[i].state != MD_GOAL_MET && !def->optional &&
            !md_goal_is_watch(def))
            return false;
    }
    return true;
}

static void end_watches(md_world *world, bool all)
{
    for (uint32_t i = 0; i < goal_count(world); i++) {
        const md_goal_def *def = def_of(world, i);
        if (world->state->mission.goals[i].state == MD_GOAL_ACTIVE && md_goal_is_watch(def) &&
            (all || !(def->throughout || def->optional)))
            finish(world, i);
    }
}

static bool has_next_stage(const md_world *world)
{
    for (uint32_t i = 0; i < goal_count(world); i++) {
        if (def_of(world, i)->stage > world->state->mission.stage)
            return true;
    }
    return false;
}

static uint32_t count_roused_enemies(const md_world *world)
{
    uint8_t side = md_players_side(world);
    uint32_t count = 0;
    for (uint32_t row = MD_MAX_PLAYERS; row < world->state->rows; row++)
        count += !md_marked(world, row, MD_MARK_DEAD | MD_MARK_PROP | MD_MARK_ASLEEP) &&
                 md_hostile(world, side, world->rows.side[row]);
    return count;
}

void md_phase_goals(md_world *world)
{
    md_mission_state *mission = &world->state->mission;
    if (goal_count(world) == 0)
        return;
    for (uint32_t i = 0; i < goal_count(world) && !md_run_is_over(world); i++)
        judge(world, i);
    if (!md_run_is_over(world) && stage_is_over(world)) {
        end_watches(world, all_is_done(world));
        if (all_is_done(world)) {
            world->state->ended = MD_WON;
        } else if (has_next_stage(world)) {
            mission->stage++;
            md_goals_begin_stage(world);
        }
    }
    md_rules_run(world);
    mission->enemies = count_roused_enemies(world);
}
