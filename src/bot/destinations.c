#include "bot/destinations.h"

#include "bot/fire_lines.h"
#include "bot/posts.h"
#include "bot/taste.h"

#include <float.h>

/* How much farther than it is each sort of goal is made to seem. */
#define PLAIN 450.0f    /* an item of great worth has less */
#define OFF_LIFT 120.0f /* a switch is best pressed from the lift that it may well move */
#define BLIND 300.0f    /* a stand with a doubtful line of fire, or a post with none */
#define QUARRY 600.0f
#define PREY 700.0f
#define SWITCH 250.0f
#define ARRIVAL 750.0f
#define EXIT 1200.0f
#define RESORT 2500.0f
#define NO_RETURN 2500.0f
#define LOYALTY 60.0f /* and how much nearer the present one */
#define DETOUR 0.3f   /* the share of the way round to an objective that the unseen is charged */

#define LONGEST_FETCH 650.0f /* for each unit of an item's worth */
#define SLIGHT_WORTH 0.3f    /* it makes no trip for less */
#define GREAT_WORTH 2.0f /* it goes back for an item that has respawned only if it is this good */

/* Costs of routes. The second is a tenth of that of a harmful cell. */
#define LONGEST_WALK 6000.0f
#define WADE_PER_HEALTH 200.0f

#define GLEANING_SECONDS 8.0f
#define DISTASTE_RATE 100.0f /* units a second, after that */

#define FIRING_RANGE 300.0f
#define MOST_PREY 4 /* that it looks for a line of fire on */

#define ON_THE_WAY 150.0f /* it goes so far aside for an item, bound for a post */

static const md_spot sides[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* One cell being weighed against the best goal so far. */
typedef struct {
    const md_prospects *survey;
    const md_bot_call *post;
    const md_destination *present;
    const md_bot_call *beacon; /* the objective that it explores toward, or null */
    const md_charted *cell;
    float cost;
    bool searching; /* and so the cell is one that the routes have given */
    md_destination best;
} weighing;

static void offer(weighing *w, md_destination goal, float delay)
{
    goal.spot = w->cell->spot;
    goal.cost = w->cost;
    bool same = goal.kind == w->present->kind && md_same_spot(goal.spot, w->present->spot);
    goal.rank = w->cost + delay + (same ? 0.0f : LOYALTY);
    if (goal.rank >= w->best.rank || (!w->searching && !same))
        return;
    if (w->searching && !md_routes_can_return(w->survey->routes, w->cell)) {
        if (goal.kind == MD_FOR_ITEM && goal.worth < MD_KEY_WORTH)
            return;
        goal.rank += NO_RETURN;
    }
    if (goal.rank < w->best.rank)
        w->best = goal;
}

static void offer_cell(weighing *w, md_purpose kind, float delay)
{
    offer(w, (md_destination){.kind = kind, .point = md_spot_middle(w->cell->spot)}, delay);
}

/* What is on the screen is known. What is not may be wanted more than when it was seen. */
static float worth_at(const weighing *w)
{
    const md_charted *cell = w->cell;
    const md_situation *now = w->survey->now;
    bool recalled = cell->supply && cell->seen_at != w->survey->known->tick &&
                    now->run.tick >= cell->supply_from;
    return recalled ? md_max(cell->worth, md_supply_worth(now, cell->supply)) : cell->worth;
}

static bool is_handy_to_post(const weighing *w, float worth)
{
    if (w->post->kind == MD_CALL_RESCUE)
        return false;
    bool great = worth >= GREAT_WORTH;
    float slack = md_post_radius(w->post) + ON_THE_WAY * (great ? md_min(worth, 3.0f) : 0.7f);
    return md_distance(w->cell->prize, w->post->mark.position) < slack ||
           (w->cost < ON_THE_WAY * (great ? 1.0f : 0.5f) &&
            w->post->mark.distance > slack + 2.0f * ON_THE_WAY);
}

/* Where kills drop items there is always one more, so it takes fewer when getting nowhere. */
static float distaste(const weighing *w, float worth)
{
    const md_prospects *survey = w->survey;
    if (worth > GREAT_WORTH || md_calls_for_patience(&survey->known->calls))
        return 0.0f;
    float stalled = md_seconds_since(survey->now, survey->quest->progress_at) - GLEANING_SECONDS;
    bool needed = worth == GREAT_WORTH && (md_calls_nearest(&survey->known->calls, MD_CALL_SLAY) ||
                                           md_calls_nearest(&survey->known->calls, MD_CALL_HUNT));
    return md_clamp(stalled * DISTASTE_RATE / md_max(worth, 1.0f), 0.0f,
                    needed ? LOYALTY : 1.5f * RESORT);
}

static void weigh_item(weighing *w)
{
    float worth = worth_at(w);
    if (worth < (w->cell->looted ? GREAT_WORTH : SLIGHT_WORTH))
        return;
    float longest = w->survey->known->calls.hurried ? ON_THE_WAY : LONGEST_FETCH;
    bool near = worth >= MD_KEY_WORTH || w->cost < longest * worth;
    if (near && (!w->post || is_handy_to_post(w, worth)))
        offer(w, (md_destination){.kind = MD_FOR_ITEM, .point = w->cell->prize, .worth = worth},
              PLAIN * md_max(1.2f - 0.3f * worth, 0.0f) + distaste(w, worth));
}

static bool is_called_to_press(const weighing *w, const md_charted *cell)
{
    const md_calls *calls = &w->survey->known->calls;
    for (const md_bot_call *call = calls->items; call < calls->items + calls->count; call++) {
        if (call->kind == MD_CALL_PRESS && call->fixture == cell->ground.cell.fixture)
            return true;
    }
    return false;
}

/* A switch that an objective will ask for is left until it does. */
static bool has_its_turn(const md_situation *now, md_ref area)
{
    const md_level_def *level = &now->run.defs->levels[now->run.map];
    for (uint32_t i = 0; i < level->objectives.count; i++) {
        const md_goal_def *goal = &level->objectives.items[i];
        if (goal->kind == MD_GOAL_PRESS && goal->area == area && !goal->optional)
            return true;
    }
    return false;
}

/* How much farther a switch or a trigger is made to seem; negative if it is to be left alone. */
static float delay_of(const weighing *w, const md_charted *cell, md_trigger trigger)
{
    const md_situation *now = w->survey->now;
    const md_quest *quest = w->survey->quest;
    const md_area_def *area = &now->run.defs->areas[cell->ground.area];
    md_quest_trial trial = quest->trials[cell->ground.cell.fixture];
    if (!area->on[trigger].count || trial == MD_TRIED || cell->ground.spent ||
        !md_holds_key(now, area->key) || md_ending_of(area->on) == MD_DEAD)
        return -1.0f;
    bool trap = !md_can_help(&area->on[trigger]) &&
                (trigger == MD_ON_ENTER || md_find_action(&area->on[trigger], MD_DO_SPAWN));
    if (is_called_to_press(w, cell))
        return w->survey->known->calls.hurried ? 0.0f : SWITCH;
    if (trap || trial == MD_RETRY || has_its_turn(now, cell->ground.area))
        return quest->resort == MD_RESORT_SWITCHES ? RESORT : -1.0f;
    return md_can_win(area->on) ? EXIT : (trigger == MD_ON_PRESS ? SWITCH : PLAIN);
}

static void weigh_trigger(weighing *w)
{
    const md_prospects *survey = w->survey;
    uint32_t underfoot = survey->quest->underfoot;
    float delay = delay_of(w, w->cell, MD_ON_ENTER);
    if (delay >= 0.0f && w->cell->ground.cell.fixture != underfoot)
        offer_cell(w, MD_FOR_PLACE, delay);
}

/* A trigger underfoot runs again only after a step off it. */
static void weigh_step_off(weighing *w)
{
    const md_prospects *survey = w->survey;
    const md_charted *here = md_chart_cell(survey->chart, md_spot_at(survey->now->body.position));
    uint32_t underfoot = survey->quest->underfoot;
    if (here && survey->quest->trials[underfoot] == MD_RETRY &&
        w->cell->ground.cell.fixture != underfoot && delay_of(w, here, MD_ON_ENTER) >= 0.0f)
        offer_cell(w, MD_FOR_PLACE, RESORT);
}

static void weigh_unseen(weighing *w)
{
    float detour = 0.0f;
    if (w->beacon) {
        float rest = md_distance(md_spot_middle(w->cell->spot), w->beacon->mark.position);
        detour = md_max(w->cost + rest - w->beacon->mark.distance, 0.0f);
    }
    offer_cell(w, MD_FOR_PLACE, PLAIN + DETOUR * detour);
}

static void weigh_switch(weighing *w, const md_charted *lever)
{
    float delay = delay_of(w, lever, MD_ON_PRESS);
    if (delay < 0.0f)
        return;
    bool lift = w->survey->now->run.defs->areas[w->cell->ground.area].kind == MD_AREA_LIFT;
    md_vec middle = md_spot_middle(w->cell->spot);
    md_vec edge = md_add(middle, md_scale(md_sub(md_spot_middle(lever->spot), middle), 0.4f));
    offer(
        w,
        (md_destination){.kind = MD_FOR_SWITCH, .point = edge, .lever = lever->ground.cell.fixture},
        delay + (lift ? 0.0f : OFF_LIFT));
}

static void weigh_surroundings(weighing *w)
{
    md_vec size = w->survey->now->run.size;
    for (size_t i = 0; i < MD_COUNT(sides); i++) {
        md_spot spot = {w->cell->spot.column + sides[i].column, w->cell->spot.line + sides[i].line};
        const md_charted *beside = md_chart_cell(w->survey->chart, spot);
        md_vec there = md_spot_middle(spot);
        if (beside && beside->ground.area)
            weigh_switch(w, beside);
        else if (!beside && there.x > 0.0f && there.x < size.x && there.y > 0.0f &&
                 there.y < size.y)
            weigh_unseen(w);
    }
}

static void weigh_attack(weighing *w, const md_sighting *target, md_purpose kind, float delay)
{
    const md_situation *now = w->survey->now;
    md_vec from = md_spot_middle(w->cell->spot);
    md_vec line = md_sub(target->position, from);
    float gap = md_length(line) - target->radius;
    float nearest = target->blast > 0.0f ? target->blast + MD_CELL : -FLT_MAX;
    if (target->sturdy || gap > md_max(FIRING_RANGE, nearest + MD_CELL) || w->cell->harmful ||
        w->cost + delay >= w->best.rank)
        return;
    if (now->hunts_by_jaw) {
        if (md_same_spot(md_spot_at(target->position), w->cell->spot))
            offer(w, (md_destination){.kind = kind, .point = target->position}, delay);
        return;
    }
    /* Better to stand in a blast than never to set it off. */
    bool exposed = gap < nearest;
    delay += exposed ? RESORT : 0.0f;
    const md_world *world = w->survey->world;
    if (gap > 0.7f * md_longest_range(now) ||
        !md_glimpse_would_cover(now, from, target->position) ||
        !md_line_is_clear(world, now, w->survey->known, from, line, target->name))
        return;
    delay += md_commands(world, now, w->survey->known, from, target) ? 0.0f : BLIND;
    offer(w, (md_destination){.kind = kind, .point = from, .risk = exposed ? target->name : 0},
          delay);
}

static void weigh_some(weighing *w, const md_sightings *targets, bool only_prized)
{
    for (uint32_t i = 0, weighed = 0; i < targets->count && weighed < MOST_PREY; i++) {
        if (!only_prized || targets->items[i].prized) {
            weigh_attack(w, &targets->items[i], MD_FOR_PREY, RESORT);
            weighed++;
        }
    }
}

static void weigh_prey(weighing *w)
{
    const md_glimpse *known = w->survey->known;
    weigh_some(w, &known->enemies, false);
    weigh_some(w, &known->lurkers, false);
    weigh_some(w, &known->props, true);
    if ((w->cell->haunted || w->cell->stocked) && w->cell->seen_at != known->tick)
        offer_cell(w, MD_FOR_PLACE, RESORT);
}

static bool is_at(const md_charted *cell, const md_bot_call *call)
{
    return call->area ? cell->ground.area == call->area
                      : md_same_spot(cell->spot, md_spot_at(call->mark.position));
}

static void weigh_call(weighing *w, const md_bot_call *call)
{
    bool hurried = w->survey->known->calls.hurried;
    md_vec point = call->area ? md_spot_middle(w->cell->spot) : call->mark.position;
    bool bored = md_is_bored(w->survey->quest, MD_VIGIL_QUARRY, w->survey->now);
    if (call->kind == MD_CALL_FETCH && is_at(w->cell, call))
        offer(w, (md_destination){.kind = MD_FOR_ITEM, .point = point, .worth = MD_KEY_WORTH},
              PLAIN);
    if (bored)
        return;
    if (call->kind == MD_CALL_SLAY)
        weigh_attack(w, &call->mark, MD_FOR_QUARRY, hurried ? 0.0f : QUARRY);
    else if (call->kind == MD_CALL_HUNT)
        weigh_attack(w, &call->mark, MD_FOR_PREY, hurried ? 0.0f : PREY);
    else if (call->kind == MD_CALL_REACH && is_at(w->cell, call))
        offer(w, (md_destination){.kind = MD_FOR_ARRIVAL, .point = point},
              hurried ? 0.0f : ARRIVAL);
    else if (call->kind == MD_CALL_LEAD && is_at(w->cell, call))
        offer(w, (md_destination){.kind = MD_FOR_ARRIVAL, .point = point}, QUARRY);
}

static bool covers_threat(const weighing *w, md_vec from)
{
    const md_prospects *survey = w->survey;
    const md_sighting *threat = md_threat_to(survey->known, w->post);
    return !threat || md_commands(survey->world, survey->now, survey->known, from, threat);
}

static void weigh_post(weighing *w)
{
    const md_bot_call *post = w->post;
    md_vec middle = md_spot_middle(w->cell->spot);
    bool within = post->area ? w->cell->ground.area == post->area
                             : md_distance(middle, post->mark.position) < md_post_radius(post);
    if (within && !w->cell->cluttered &&
        (post->area || md_view_clear_share(w->survey->world, middle, post->mark.position) == 1.0f))
        offer_cell(w, MD_FOR_POST,
                   2.0f * PLAIN + (w->cell->harmful ? RESORT : 0.0f) +
                       (covers_threat(w, middle) ? 0.0f : BLIND));
}

static void weigh(weighing *w)
{
    const md_quest *quest = w->survey->quest;
    if (w->survey->now->run.tick < w->cell->shunned_until)
        return;
    if (w->cell->worth > 0.0f || w->cell->supply)
        weigh_item(w);
    if (w->post) {
        weigh_post(w);
        return;
    }
    if (w->cell->ground.area)
        weigh_trigger(w);
    if (quest->resort == MD_RESORT_SWITCHES)
        weigh_step_off(w);
    if (quest->resort == MD_RESORT_SWEEP && w->cell->seen_at < quest->sweep_at && !w->cell->harmful)
        offer_cell(w, MD_FOR_PLACE, RESORT);
    weigh_surroundings(w);
    for (uint32_t i = 0; i < w->survey->known->calls.count; i++)
        weigh_call(w, &w->survey->known->calls.items[i]);
    if (quest->resort == MD_RESORT_PREY ||
        (w->survey->now->hunts_by_jaw && w->survey->known->calls.count == 0))
        weigh_prey(w);
}

static const md_bot_call *beacon_of(const md_calls *calls)
{
    const md_bot_call *nearest = NULL;
    for (uint32_t i = 0; i < calls->count; i++) {
        const md_bot_call *call = &calls->items[i];
        bool leads =
            call->kind != MD_CALL_GUARD || (!calls->busy && !md_is_journey(&call->journey));
        if (leads && (!nearest || call->mark.distance < nearest->mark.distance))
            nearest = call;
    }
    return nearest;
}

/* A wade that would take much of its health waits until it has tried every resort. */
static float dearest_route(const md_prospects *survey)
{
    const md_charted *here = md_chart_cell(survey->chart, md_spot_at(survey->now->body.position));
    if ((here && here->harmful) || survey->quest->resorts_taken >= MD_RESORT_COUNT)
        return FLT_MAX;
    return LONGEST_WALK + WADE_PER_HEALTH * survey->now->body.health;
}

static md_destination search(const md_prospects *survey, const md_bot_call *post,
                             const md_destination *present)
{
    weighing w = {.survey = survey,
                  .post = post,
                  .present = present,
                  .searching = true,
                  .beacon = beacon_of(&survey->known->calls),
                  .best.rank = FLT_MAX};
    md_routes_begin(survey->routes, survey->chart, survey->now);
    float dearest = dearest_route(survey);
    while ((w.cell = md_routes_next(survey->routes, &w.cost)) &&
           w.cost < md_min(w.best.rank, dearest))
        weigh(&w);
    return w.best;
}

md_destination md_choose_destination(const md_prospects *survey, const md_bot_call *post,
                                     const md_destination *present)
{
    md_destination goal = post ? search(survey, post, present) : (md_destination){0};
    /* With no way to the post, it goes on as ever, which is how it will find one. */
    return goal.kind ? goal : search(survey, NULL, present);
}

bool md_destination_stands(const md_prospects *survey, const md_bot_call *post,
                           const md_destination *goal)
{
    weighing w = {.survey = survey,
                  .post = goal->kind == MD_FOR_POST ? post : NULL,
                  .present = goal,
                  .cell = md_chart_cell(survey->chart, goal->spot),
                  .best.rank = FLT_MAX};
    if (w.cell)
        weigh(&w);
    return w.best.kind == goal->kind;
}
