#include "bot/calls.h"

#define SHORT_TIME 75.0f  /* seconds left at which it hurries */
#define RESCUE_SHARE 0.7f /* of the ring round a fallen player, that it keeps within */
#define LAST_STRETCH 240.0f

static void add(md_calls *calls, md_bot_call call)
{
    if (calls->count < MD_MOST_CALLS)
        calls->items[calls->count++] = call;
}

static md_journey_def journey_of(const md_world *world, const md_situation *now, md_body_id body)
{
    md_status_view worn[MD_MOST_STATUSES];
    uint32_t count = md_view_statuses(world, body, worn, MD_MOST_STATUSES);
    for (uint32_t i = 0; i < count; i++) {
        if (md_is_journey(&now->run.defs->statuses[worn[i].status].journey))
            return now->run.defs->statuses[worn[i].status].journey;
    }
    return (md_journey_def){0};
}

static void hear_of_body(md_calls *calls, const md_world *world, const md_situation *now,
                         const md_goal_def *goal, md_body_id id)
{
    md_body_view body = md_view_body(world, id);
    md_bot_call call = {.mark = md_sight_body(world, now, &body), .health = body.health};
    if (md_is_ward(now, body.creature)) {
        call.kind = MD_CALL_GUARD;
        call.optional = goal && goal->optional;
        call.journey = journey_of(world, now, id);
    } else {
        call.kind = goal && goal->kind == MD_GOAL_CLEAR ? MD_CALL_HUNT : MD_CALL_SLAY;
        call.mark.sturdy = md_is_invulnerable(world, id);
        calls->quarry_health += call.kind == MD_CALL_SLAY ? body.health : 0.0f;
    }
    add(calls, call);
}

/* One who follows stops short, so at the end of the way the bot goes a little past the mark. */
static md_vec lead_to(const md_world *world, const md_objective_view *objective, md_vec heart,
                      const md_situation *now)
{
    for (uint32_t i = objective->destinations; i < objective->mark_count; i++) {
        const md_objective_mark *ward = &objective->marks[i];
        float follow = journey_of(world, now, ward->body).follow;
        if (md_distance(ward->position, heart) > LAST_STRETCH + follow ||
            md_distance(ward->position, heart) < MD_CELL)
            continue;
        md_vec way = md_unit(md_sub(heart, ward->position), (md_vec){0});
        float room =
            (follow + MD_CELL) *
            md_view_clear_share(world, heart, md_add(heart, md_scale(way, follow + MD_CELL)));
        return md_add(heart, md_scale(way, md_max(room - MD_CELL / 2.0f, 0.0f)));
    }
    return heart;
}

static void hear_of_place(md_calls *calls, const md_world *world, const md_situation *now,
                          const md_objective_view *objective, const md_objective_mark *mark)
{
    md_bot_call call = {.kind = MD_CALL_FETCH,
                        .mark = md_sight(now, 0, mark->position, mark->radius)};
    md_goal_kind kind = objective->def ? objective->def->kind : MD_GOAL_REACH;
    if (kind == MD_GOAL_ESCORT) {
        call.kind = MD_CALL_LEAD;
        call.mark = md_sight(now, 0, lead_to(world, objective, mark->position, now), mark->radius);
    } else if (mark->fixture) {
        call.fixture = mark->fixture;
        call.area = md_view_fixture(world, mark->fixture).area;
        bool lever = kind == MD_GOAL_PRESS ||
                     (!objective->def && now->run.defs->areas[call.area].on[MD_ON_PRESS].count);
        call.kind = kind == MD_GOAL_HOLD ? MD_CALL_HOLD : (lever ? MD_CALL_PRESS : MD_CALL_REACH);
    }
    calls->busy |= call.kind != MD_CALL_HOLD && call.kind != MD_CALL_LEAD;
    add(calls, call);
}

/* An objective may ask for switches that were pressed before, and those have no marks. */
static void hear_of_old_switches(md_calls *calls, const md_world *world, const md_situation *now,
                                 const md_objective_view *objective)
{
    for (uint32_t i = 1; i <= md_view_fixture_count(world); i++) {
        md_fixture_view lever = md_view_fixture(world, i);
        md_objective_mark mark = {md_spot_middle((md_spot){lever.left, lever.top}), .fixture = i};
        if (lever.area == objective->def->area && !lever.spent)
            hear_of_place(calls, world, now, objective, &mark);
    }
}

static void hear_objective(md_calls *calls, const md_world *world, const md_situation *now,
                           const md_objective_view *objective)
{
    const md_goal_def *goal = objective->def;
    if (goal && goal->optional && goal->kind != MD_GOAL_PROTECT)
        return;
    calls->stage = calls->stage * 31u + objective->number * 1024u + objective->status;
    if (!goal || !goal->optional) {
        bool hold = goal && goal->kind == MD_GOAL_HOLD;
        calls->lasting |= hold || (objective->timed && objective->done < objective->goal);
        calls->done += objective->timed && !hold ? 0.0f : objective->done;
        calls->hurried |=
            goal && !objective->timed && objective->left >= 0.0f && objective->left < SHORT_TIME;
        calls->busy |= goal && (goal->kind == MD_GOAL_DESTROY || goal->kind == MD_GOAL_COLLECT) &&
                       objective->mark_count > 0;
    }
    if (goal && goal->kind == MD_GOAL_PRESS && objective->mark_count == 0)
        hear_of_old_switches(calls, world, now, objective);
    for (uint32_t i = 0; i < objective->mark_count; i++) {
        if (objective->marks[i].body)
            hear_of_body(calls, world, now, goal, objective->marks[i].body);
        else
            hear_of_place(calls, world, now, objective, &objective->marks[i]);
    }
}

void md_calls_read(md_calls *calls, const md_world *world, const md_situation *now)
{
    const md_rescue_def *rescue = &now->run.defs->modes[now->run.mode].rescue;
    for (uint32_t row = 0; row < MD_MAX_PLAYERS && rescue->seconds > 0.0f; row++) {
        md_body_view fellow = md_view_body_at(world, row);
        if (fellow.id && !fellow.alive)
            add(calls, (md_bot_call){.kind = MD_CALL_RESCUE,
                                     .mark = md_sight(now, fellow.id, fellow.position,
                                                      RESCUE_SHARE * rescue->radius)});
    }
    md_objective_view objectives[MD_MOST_OBJECTIVES];
    uint32_t count = md_view_objectives(world, objectives, MD_MOST_OBJECTIVES);
    for (uint32_t i = 0; i < count; i++)
        hear_objective(calls, world, now, &objectives[i]);
}

const md_bot_call *md_calls_naming(const md_calls *calls, md_call_kind kind, md_body_id body)
{
    for (uint32_t i = 0; i < calls->count; i++) {
        if (calls->items[i].kind == kind && calls->items[i].mark.name == body)
            return &calls->items[i];
    }
    return NULL;
}

const md_bot_call *md_calls_nearest(const md_calls *calls, md_call_kind kind)
{
    const md_bot_call *nearest = NULL;
    for (const md_bot_call *call = calls->items; call < calls->items + calls->count; call++) {
        if (call->kind == kind && !call->optional &&
            (!nearest || call->mark.distance < nearest->mark.distance))
            nearest = call;
    }
    return nearest;
}
