#include "bot/footwork.h"

#define WAYS 16

/* Costs are in about the units of one bite. */
#define ENEMY_BERTH 90.0f /* the gap within which an enemy is a worry */
#define SHOT_BERTH 14.0f
#define WALL_BERTH 160.0f
#define LOOK_AHEAD 1.0f /* seconds */

/* 1 with no gap left, easing to 0 at `berth`. */
static float closeness(float gap, float berth)
{
    float share = md_clamp(1.0f - gap / berth, 0.0f, 1.5f);
    return share * share;
}

static md_vec position_after(const md_walker *walker, md_vec way, float seconds)
{
    md_vec to = md_add(walker->position, md_scale(way, walker->speed * seconds));
    return (md_vec){md_clamp(to.x, 0.0f, walker->world_size.x),
                    md_clamp(to.y, 0.0f, walker->world_size.y)};
}

static float enemies_cost(const md_walker *walker, const md_sightings *enemies, md_vec way)
{
    static const float moments[] = {0.25f * LOOK_AHEAD, 0.6f * LOOK_AHEAD};
    float cost = 0.0f;
    for (size_t m = 0; m < MD_COUNT(moments); m++) {
        md_vec me = position_after(walker, way, moments[m]);
        for (uint32_t i = 0; i < enemies->count; i++) {
            const md_sighting *enemy = &enemies->items[i];
            md_vec there = md_sighting_after(enemy, walker->glimpse_age + moments[m]);
            float gap = md_distance(me, there) - walker->radius - enemy->radius;
            /* The large are the dangerous. */
            cost += closeness(gap, ENEMY_BERTH) * enemy->radius / walker->radius;
        }
    }
    return cost;
}

/* The least gap to something within the next second, if both keep going. */
static float nearest_pass(const md_walker *walker, const md_sighting *thing, md_vec way)
{
    md_vec offset = md_sub(md_sighting_after(thing, walker->glimpse_age), walker->position);
    md_vec closing = md_sub(md_scale(way, walker->speed), thing->velocity);
    float when = md_divide(md_dot(offset, closing), md_dot(closing, closing));
    md_vec miss = md_sub(offset, md_scale(closing, md_clamp(when, 0.0f, LOOK_AHEAD)));
    return md_length(miss) - walker->radius - thing->radius;
}

static float shots_cost(const md_walker *walker, const md_sightings *shots, md_vec way)
{
    float cost = 0.0f;
    for (uint32_t i = 0; i < shots->count; i++)
        cost += closeness(nearest_pass(walker, &shots->items[i], way), SHOT_BERTH);
    return cost;
}

/* It makes for the one best pickup: a pull toward each would leave it standing between them. */
static float pickups_cost(const md_walker *walker, const md_sightings *pickups, md_vec way)
{
    float cost = 0.0f;
    float strongest = 0.0f;
    md_vec pull = {0};
    for (uint32_t i = 0; i < pickups->count; i++) {
        const md_sighting *pickup = &pickups->items[i];
        if (pickup->worth < 0.0f)
            cost -= pickup->worth * closeness(nearest_pass(walker, pickup, way), SHOT_BERTH);
        md_vec offset = md_sub(pickup->position, walker->position);
        float strength = pickup->worth * 200.0f / (200.0f + md_length(offset));
        if (strength > strongest) {
            strongest = strength;
            pull = md_scale(md_unit(offset, way), strength);
        }
    }
    return cost - 0.8f * md_dot(pull, way);
}

/* A corner is where a horde traps one. */
static float walls_cost(const md_walker *walker, md_vec way)
{
    md_vec me = position_after(walker, way, LOOK_AHEAD);
    md_vec room = {md_min(me.x, walker->world_size.x - me.x),
                   md_min(me.y, walker->world_size.y - me.y)};
    float from_middle = md_distance(me, md_scale(walker->world_size, 0.5f));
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

static float way_cost(const md_walker *walker, const md_glimpse *glimpse, md_vec crowd, md_vec way)
{
    float dithering = 0.03f * md_distance(way, walker->way);
    return enemies_cost(walker, &glimpse->enemies, way) + shots_cost(walker, &glimpse->shots, way) +
           pickups_cost(walker, &glimpse->pickups, way) + walls_cost(walker, way) +
           0.15f * md_dot(crowd, way) + dithering;
}

md_vec md_footwork(const md_walker *walker, const md_glimpse *glimpse)
{
    md_vec crowd = crowd_bearing(glimpse);
    md_vec best = {0};
    float least = way_cost(walker, glimpse, crowd, best);
    for (uint32_t i = 0; i < WAYS; i++) {
        md_vec way = md_direction((float)i * MD_TAU / WAYS);
        float cost = way_cost(walker, glimpse, crowd, way);
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}
