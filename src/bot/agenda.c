#include "bot/agenda.h"

#include "bot/fire_lines.h"
#include "bot/posts.h"
#include "bot/taste.h"

#define PLAN_TICKS 30 /* the most between two plans */

#define WALK_URGE 0.6f
#define FIGHT_URGE 0.15f /* it deals with enemies before it goes on */
#define HURRY_URGE 1.5f
#define FIGHT_RANGE 300.0f
#define PATIENCE 8.0f    /* seconds without progress that it takes in its stride */
#define IMPATIENCE 0.06f /* what each second of delay adds to its urge, if it is unhurt */
#define MOST_URGE 6.0f

#define GUARDING_DUTY 0.4f
#define HOLDING_DUTY 1.5f

#define PENNED_SECONDS 8.0f    /* in one place; twice that in a fight */
#define CIRCLING_SECONDS 40.0f /* on old ground */
#define SHUN_TICKS (12 * MD_TICK_RATE)

#define BITING_RANGE 220.0f /* with only jaws, it turns aside for an enemy this near */
#define SWITCH_BERTH 100.0f /* a partner this near may be about to press it */
#define YIELDING_LOOKS 10

static void plan(md_agenda *agenda, const md_prospects *survey, const md_bot_call *post)
{
    agenda->goal = md_choose_destination(survey, post, &agenda->goal);
    agenda->planned_at = survey->now->run.tick;
    agenda->attending = post != NULL;
    if (agenda->goal.kind)
        agenda->trail = md_routes_trail(
            survey->routes, md_chart_cell(survey->chart, agenda->goal.spot), agenda->goal.point);
}

/* A search is costly, so it keeps to the last one's trail for as long as that will do. */
static md_leg next_leg(md_agenda *agenda, const md_prospects *survey, const md_bot_call *post)
{
    bool fresh = survey->now->run.tick - agenda->planned_at < PLAN_TICKS &&
                 agenda->quest.news_at < agenda->planned_at && agenda->attending == (post != NULL);
    if (fresh && !agenda->goal.kind)
        return (md_leg){0};
    if (fresh && md_destination_stands(survey, post, &agenda->goal)) {
        md_leg leg = md_trail_leg(&agenda->trail, survey->chart, survey->now);
        if (!leg.lost)
            return leg;
    }
    plan(agenda, survey, post);
    return agenda->goal.kind ? md_trail_leg(&agenda->trail, survey->chart, survey->now)
                             : (md_leg){0};
}

/* Whether an enemy is near that can, or that cannot, be hurt. */
static bool is_pressed_by(const md_situation *now, const md_glimpse *known, bool sturdy)
{
    float range = md_min(md_weapon_range(now->run.defs, now->player.weapon) / 2.0f, FIGHT_RANGE);
    for (uint32_t i = 0; i < known->enemies.count; i++) {
        const md_sighting *enemy = &known->enemies.items[i];
        if (enemy->sturdy == sturdy && !enemy->hidden &&
            enemy->distance < (sturdy ? FIGHT_RANGE : range))
            return true;
    }
    return false;
}

static bool is_fighting(const md_situation *now, const md_glimpse *known)
{
    return is_pressed_by(now, known, false);
}

static float urge_to_go(const md_agenda *agenda, const md_situation *now, const md_glimpse *known)
{
    const md_destination *goal = &agenda->goal;
    const md_calls *calls = &known->calls;
    bool pressed = now->run.tick < agenda->quest.hurry_until || calls->hurried ||
                   (agenda->attending && (goal->kind == MD_FOR_POST || calls->lasting)) ||
                   !now->shoots || is_pressed_by(now, known, true);
    float urge = pressed ? HURRY_URGE : (is_fighting(now, known) ? FIGHT_URGE : WALK_URGE);
    bool waiting = md_calls_for_patience(calls) && goal->kind != MD_FOR_POST;
    float delayed = md_max(md_seconds_since(now, agenda->calm_at),
                           md_seconds_since(now, agenda->quest.progress_at) - PATIENCE);
    if (!waiting)
        urge += IMPATIENCE * delayed * (1.0f - now->wounds);
    return md_max(md_min(urge, MOST_URGE), md_draw_of(goal->worth, goal->cost));
}

/* Two who press one switch may undo each other, so the later player waits a moment. */
static bool may_press(md_agenda *agenda, const md_situation *now, const md_glimpse *known)
{
    const md_sighting *fellow = md_sighting_nearest(&known->fellows, now->body.position);
    bool yields = fellow && fellow->name < now->body.id && fellow->distance < SWITCH_BERTH;
    agenda->waiting_for = yields ? agenda->waiting_for + 1 : 0;
    return agenda->waiting_for % YIELDING_LOOKS == 0;
}

static void give_up(md_agenda *agenda, md_chart *chart, const md_situation *now, md_spot step)
{
    md_charted *goal = md_chart_mark(chart, agenda->goal.spot);
    md_charted *next = md_chart_mark(chart, step);
    if (goal)
        goal->shunned_until = now->run.tick + SHUN_TICKS;
    if (next)
        next->balked_until = now->run.tick + SHUN_TICKS;
    agenda->unstuck_at = agenda->quest.news_at = now->run.tick;
}

static bool is_stuck(const md_agenda *agenda, const md_situation *now, bool fighting)
{
    const md_quest *quest = &agenda->quest;
    uint32_t excused_at = md_max_u32(agenda->unstuck_at, quest->progress_at);
    float penned = md_seconds_since(now, md_max_u32(excused_at, quest->anchored_at));
    float circling = md_seconds_since(now, md_max_u32(excused_at, quest->moved_on_at));
    return penned > (fighting ? 2.0f : 1.0f) * PENNED_SECONDS || circling > CIRCLING_SECONDS;
}

static md_errand attend(const md_prospects *survey, const md_bot_call *post, md_vec stand)
{
    const md_situation *now = survey->now;
    md_errand errand = {
        .post = {post->mark.position, md_post_radius(post), post->area},
        .duty = post->kind == MD_CALL_GUARD ? GUARDING_DUTY : HOLDING_DUTY,
    };
    if (post->kind != MD_CALL_GUARD && post->mark.distance > errand.post.radius / 2.0f) {
        errand.way = md_unit(md_sub(post->mark.position, now->body.position), (md_vec){0});
        errand.urge = post->area ? 0.0f : FIGHT_URGE;
    }
    const md_sighting *threat = md_threat_to(survey->known, post);
    md_vec from = now->body.position;
    if (threat && md_distance(stand, from) > MD_FOOTING &&
        !md_line_is_clear(survey->world, now, survey->known, from, md_sub(threat->position, from),
                          threat->name)) {
        errand.way = md_unit(md_sub(stand, from), (md_vec){0});
        errand.urge = WALK_URGE;
    }
    return errand;
}

/* Whether it is where it should stay and fight. */
static bool has_arrived(const md_destination *goal, const md_situation *now)
{
    if (!md_same_spot(goal->spot, md_spot_at(now->body.position)))
        return false;
    return goal->kind == MD_FOR_POST || md_distance(goal->point, now->body.position) < MD_FOOTING;
}

static md_errand pursue(md_agenda *agenda, md_chart *chart, const md_prospects *survey,
                        const md_leg *leg)
{
    const md_situation *now = survey->now;
    const md_destination *goal = &agenda->goal;
    md_errand errand = md_errand_along(chart, now, leg, urge_to_go(agenda, now, survey->known));
    bool attack = goal->kind == MD_FOR_PREY || goal->kind == MD_FOR_QUARRY;
    bool near = goal->cost < 3.0f * MD_CELL;
    errand.fearless = attack && now->hunts_by_jaw && now->wounds < MD_FAINT;
    errand.roaming = attack && near && !errand.fearless;
    if (near && (attack || goal->kind == MD_FOR_ARRIVAL)) {
        md_quest_keep_vigil(&agenda->quest, MD_VIGIL_QUARRY, now, survey->known);
        agenda->unstuck_at = now->run.tick;
    }
    if (goal->kind == MD_FOR_POST && (near || survey->known->calls.busy))
        md_quest_keep_vigil(&agenda->quest, MD_VIGIL_POST, now, survey->known);
    if (attack && md_seconds_since(now, agenda->quest.progress_at) < PATIENCE / 4.0f)
        agenda->calm_at = now->run.tick;
    if (has_arrived(goal, now) && attack && !errand.fearless)
        errand.urge = 0.0f;
    /* It has come to where it was asked to, and is still being asked: that is a post. */
    md_ref area = md_chart_cell(chart, goal->spot)->ground.area;
    if (goal->kind == MD_FOR_ARRIVAL && goal->cost == 0.0f && area &&
        md_calls_nearest(&survey->known->calls, MD_CALL_REACH))
        errand = (md_errand){.post.area = area, .duty = HOLDING_DUTY};
    const md_bot_call *risk = md_calls_naming(&survey->known->calls, MD_CALL_SLAY, goal->risk);
    if (risk && has_arrived(goal, now))
        errand.obstacle = risk->mark;
    if (goal->kind == MD_FOR_SWITCH && now->player.switch_in_reach == goal->lever &&
        md_same_spot(goal->spot, md_spot_at(now->body.position)))
        errand.press = may_press(agenda, now, survey->known);
    if (is_stuck(agenda, now, is_fighting(now, survey->known)))
        give_up(agenda, chart, now, leg->next);
    return errand;
}

md_errand md_agenda_errand(md_agenda *agenda, md_chart *chart, md_routes *routes,
                           const md_world *world, const md_situation *now, const md_glimpse *known)
{
    if (!md_chart_cell(chart, md_spot_at(now->body.position)))
        return (md_errand){0};
    md_quest *quest = &agenda->quest;
    md_quest_review(quest, chart, now, known);
    if (!is_fighting(now, known) || !agenda->goal.kind || has_arrived(&agenda->goal, now))
        agenda->calm_at = now->run.tick;

    md_prospects survey = {world, now, known, chart, quest, routes};
    const md_bot_call *post = md_pressing_post(quest, now, &known->calls, agenda->attending);
    md_leg leg = next_leg(agenda, &survey, post);
    if (now->hunts_by_jaw && now->wounds < MD_FAINT && !md_is_bored(quest, MD_VIGIL_QUARRY, now) &&
        agenda->goal.kind != MD_FOR_QUARRY &&
        md_draw_of(agenda->goal.worth, agenda->goal.cost) < 1.0f && !known->calls.hurried &&
        md_any_within(&known->enemies, BITING_RANGE)) {
        md_errand errand = md_errand_to_bite(chart, now, known);
        if (errand.urge > 0.0f) {
            md_quest_keep_vigil(quest, MD_VIGIL_QUARRY, now, known);
            agenda->unstuck_at = now->run.tick;
            return errand;
        }
    }
    if (!agenda->goal.kind) {
        agenda->unstuck_at = now->run.tick;
        if (post || !md_calls_for_patience(&known->calls))
            md_quest_fall_back(quest, chart, now, known);
        return (md_errand){.roaming = true};
    }
    if (post && agenda->goal.kind == MD_FOR_POST && has_arrived(&agenda->goal, now)) {
        agenda->unstuck_at = now->run.tick;
        md_quest_keep_vigil(quest, MD_VIGIL_POST, now, known);
        return attend(&survey, post, agenda->goal.point);
    }
    return pursue(agenda, chart, &survey, &leg);
}
