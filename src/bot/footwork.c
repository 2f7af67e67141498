#include "bot/footwork.h"

#define WAYS 16

/* Costs are in about the units of one bite. */
#define ENEMY_BERTH 90.0f  /* the gap within which an enemy is a worry */
#define HIDDEN_SHARE 0.25f /* of that worry, with a wall between */
#define SHOT_BERTH 14.0f
#define FELLOW_BERTH 130.0f
#define FELLOW_COST 0.8f
#define WALL_BERTH 160.0f
#define LOOK_AHEAD 1.0f   /* seconds */
#define BLOCKED_COST 0.3f /* of a walk that is stopped at once */
#define HARM_COST 8.0f    /* of a walk that is all through a harmful liquid */
#define FALL_COST 1.5f    /* of one that leads off a ledge */
#define BLOW_COST 5.0f    /* of being at the heart of a blow's circle when it lands */
#define FIDGET_COST 0.04f /* of walking on with nowhere to go */
#define BLOW_BERTH 15.0f
#define DOORWAY_COST 0.1f /* of idling in one, or on a lift */

/* One walk that it might take. */
typedef struct {
    md_vec way;
    md_stride stride;
} walk;

/* 1 with no gap left, easing to 0 at `berth`. */
static float closeness(float gap, float berth)
{
    float share = md_clamp(1.0f - gap / berth, 0.0f, 1.5f);
    return share * share;
}

static md_vec position_after(const md_situation *now, const walk *w, float seconds)
{
    float distance = md_min(now->speed * w->stride.pace * seconds, w->stride.free);
    md_vec to = md_add(now->body.position, md_scale(w->way, distance));
    return (md_vec){md_clamp(to.x, 0.0f, now->run.size.x), md_clamp(to.y, 0.0f, now->run.size.y)};
}

static float enemies_cost(const md_walker *walker, const walk *w)
{
    static const float moments[] = {0.25f * LOOK_AHEAD, 0.6f * LOOK_AHEAD};
    const md_situation *now = walker->now;
    const md_sightings *enemies = &walker->known->enemies;
    float age = md_seconds_since(now, walker->known->tick);
    float cost = 0.0f;
    for (size_t m = 0; m < MD_COUNT(moments); m++) {
        md_vec me = position_after(now, w, moments[m]);
        for (uint32_t i = 0; i < enemies->count; i++) {
            const md_sighting *enemy = &enemies->items[i];
            md_vec there = md_sighting_after(enemy, age + moments[m]);
            float gap = md_distance(me, there) - now->body.radius - enemy->radius;
            /* The large are the dangerous. */
            float fear = closeness(gap, ENEMY_BERTH) * enemy->radius / now->body.radius;
            cost += enemy->hidden ? HIDDEN_SHARE * fear : fear;
        }
    }
    return cost;
}

/* The least gap to something within the next second, if both keep going. */
static float nearest_pass(const md_walker *walker, const md_sighting *thing, const walk *w)
{
    const md_situation *now = walker->now;
    md_vec there = md_sighting_after(thing, md_seconds_since(now, walker->known->tick));
    md_vec offset = md_sub(there, now->body.position);
    float speed = md_min(now->speed * w->stride.pace, w->stride.free / LOOK_AHEAD);
    md_vec closing = md_sub(md_scale(w->way, speed), thing->velocity);
    float when = md_divide(md_dot(offset, closing), md_dot(closing, closing));
    md_vec miss = md_sub(offset, md_scale(closing, md_clamp(when, 0.0f, LOOK_AHEAD)));
    return md_length(miss) - now->body.radius - thing->radius;
}

/* Of running into shots, and into items that it had better leave. */
static float touches_cost(const md_walker *walker, const walk *w)
{
    const md_glimpse *known = walker->known;
    float cost = 0.0f;
    for (uint32_t i = 0; i < known->shots.count; i++)
        cost += closeness(nearest_pass(walker, &known->shots.items[i], w), SHOT_BERTH);
    for (uint32_t i = 0; i < known->pickups.count; i++) {
        const md_sighting *pickup = &known->pickups.items[i];
        if (pickup->worth < 0.0f)
            cost -= pickup->worth * closeness(nearest_pass(walker, pickup, w), SHOT_BERTH);
    }
    return cost;
}

/* Without this, bots that think alike would walk inside one another. The later player gives way. */
static float fellows_cost(const md_walker *walker, const walk *w)
{
    const md_sightings *fellows = &walker->known->fellows;
    const float moment = 0.5f * LOOK_AHEAD;
    md_vec me = position_after(walker->now, w, moment);
    float age = md_seconds_since(walker->now, walker->known->tick), cost = 0.0f;
    for (uint32_t i = 0; i < fellows->count; i++) {
        md_vec there = md_sighting_after(&fellows->items[i], age + moment);
        if (fellows->items[i].name < walker->now->body.id)
            cost += FELLOW_COST * closeness(md_distance(me, there), FELLOW_BERTH);
    }
    return cost;
}

static float blows_cost(const md_walker *walker, const walk *w)
{
    const md_situation *now = walker->now;
    const md_sightings *blows = &walker->known->blows;
    float age = md_seconds_since(now, walker->known->tick), cost = 0.0f;
    for (uint32_t i = 0; i < blows->count; i++) {
        const md_sighting *blow = &blows->items[i];
        if (blow->seconds < age)
            continue;
        float moment = md_clamp(blow->seconds - age, 0.2f * LOOK_AHEAD, LOOK_AHEAD);
        md_vec there = md_sighting_after(blow, md_min(blow->seconds, age + LOOK_AHEAD));
        float reach = blow->radius + now->body.radius + BLOW_BERTH;
        float depth = 1.0f - md_distance(position_after(now, w, moment), there) / reach;
        cost += depth > 0.0f ? BLOW_COST * (0.5f + depth) : 0.0f;
    }
    return cost;
}

static md_ref area_at(const md_walker *walker, md_vec point)
{
    const md_charted *cell = md_chart_cell(walker->chart, md_spot_at(point));
    return cell ? cell->ground.area : 0;
}

/* Of leaving its post; or with none, and nowhere to go, of being in the way. */
static float place_cost(const md_walker *walker, const walk *w)
{
    const md_errand *errand = walker->errand;
    md_vec me = position_after(walker->now, w, 0.3f * LOOK_AHEAD);
    md_ref area = area_at(walker, me);
    if (errand->duty == 0.0f) {
        bool doorway = walker->now->run.defs->areas[area].kind != MD_AREA_PLAIN;
        return errand->roaming ? fellows_cost(walker, w) * 0.25f + (doorway ? DOORWAY_COST : 0.0f)
                               : 0.0f;
    }
    if (errand->post.area)
        return area == errand->post.area ? 0.0f : errand->duty;
    float beyond = md_distance(me, errand->post.centre) - errand->post.radius;
    return errand->duty * md_clamp(beyond / MD_CELL, 0.0f, 2.0f);
}

/* A corner of an arena is where a horde traps one. */
static float corners_cost(const md_situation *now, const walk *w)
{
    md_vec size = now->run.size;
    md_vec me = position_after(now, w, LOOK_AHEAD);
    md_vec room = {md_min(me.x, size.x - me.x), md_min(me.y, size.y - me.y)};
    float from_middle = md_distance(me, md_scale(size, 0.5f));
    return 2.0f * (closeness(room.x, WALL_BERTH) + closeness(room.y, WALL_BERTH)) +
           0.001f * md_max(from_middle, WALL_BERTH);
}

/* Toward the thick of the enemies on screen; no longer than 1. */
static md_vec crowd_bearing(const md_glimpse *glimpse)
{
    md_vec sum = {0};
    float total = 10.0f; /* so that a handful counts for little */
    for (uint32_t i = 0; i < MD_GLIMPSE_SECTORS; i++) {
        float count = (float)glimpse->crowd[i];
        sum = md_add(sum, md_scale(md_direction((float)i * MD_TAU / MD_GLIMPSE_SECTORS), count));
        total += count;
    }
    return md_scale(sum, 1.0f / total);
}

static float walk_cost(const md_walker *walker, md_vec crowd, const walk *w)
{
    const md_errand *errand = walker->errand;
    float length = walker->now->speed * LOOK_AHEAD;
    float blocked = md_divide(length - w->stride.free, length);
    float cost = touches_cost(walker, w) + BLOCKED_COST * blocked + HARM_COST * w->stride.harm -
                 0.8f * errand->urge * md_dot(errand->way, w->way) * (1.0f - blocked) +
                 0.03f * md_distance(w->way, walker->way);
    if (walker->now->on_mission)
        cost +=
            blows_cost(walker, w) + place_cost(walker, w) + (w->stride.falls ? FALL_COST : 0.0f);
    if (walker->now->on_mission && errand->urge == 0.0f)
        cost += FIDGET_COST * md_length(w->way);
    if (!errand->fearless)
        cost += enemies_cost(walker, w) + 0.15f * md_dot(crowd, w->way);
    return walker->in_arena ? cost + corners_cost(walker->now, w) + fellows_cost(walker, w) : cost;
}

md_vec md_footwork(const md_walker *walker)
{
    md_vec crowd = crowd_bearing(walker->known);
    float length = walker->now->speed * LOOK_AHEAD;
    walk best = {.stride = md_chart_stride(walker->chart, walker->now, (md_vec){0}, length)};
    float least = walk_cost(walker, crowd, &best);
    for (uint32_t i = 0; i <= WAYS; i++) {
        /* The errand's own way is taken on trust: it may lead through a door that has yet to open,
         * on to a lift that has yet to come, or across a liquid that there is no way round. */
        walk w = {walker->errand->way, {.free = length, .pace = 1.0f}};
        if (i < WAYS) {
            w.way = md_direction((float)i * MD_TAU / WAYS);
            w.stride = md_chart_stride(walker->chart, walker->now, w.way, length);
        } else if (walker->errand->urge == 0.0f) {
            break;
        }
        float cost = walk_cost(walker, crowd, &w);
        if (cost < least) {
            least = cost;
            best = w;
        }
    }
    return best.way;
}
