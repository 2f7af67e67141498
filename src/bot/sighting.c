#include "bot/sighting.h"

#include "bot/taste.h"

#define STURDY_HEALTH 5000.0f /* a prop with more is scenery */

md_sighting md_sight(const md_situation *now, uint32_t name, md_vec position, float radius)
{
    return (md_sighting){
        .name = name,
        .distance = md_distance(position, now->body.position),
        .position = position,
        .radius = radius,
    };
}

md_sighting md_sight_body(const md_world *world, const md_situation *now, const md_body_view *body)
{
    const md_creature_def *creature = &now->run.defs->creatures[body->creature];
    md_sighting seen = md_sight(now, body->id, body->position, body->radius);
    seen.velocity = md_scale(body->step, MD_TICK_RATE);
    seen.type = body->type;
    seen.prop = now->run.defs->bodies[body->type].prop;
    if (seen.prop)
        seen.blast = md_blast_radius(creature->on);
    if (!now->on_mission)
        return seen;
    seen.sturdy = md_is_ward(now, body->creature) || md_is_invulnerable(world, body->id) ||
                  (seen.prop && body->health > STURDY_HEALTH);
    bool holds = seen.prop && seen.blast == 0.0f &&
                 (creature->drops.count || md_can_help(&creature->on[MD_ON_DEATH]));
    seen.prized = !seen.sturdy && (holds || creature->spawner.creature);
    return seen;
}

static bool comes_before(const md_sighting *a, const md_sighting *b)
{
    return a->distance < b->distance || (a->distance == b->distance && a->name < b->name);
}

void md_keep_in_mind(md_sightings *kept, md_sighting seen)
{
    if (kept->count < MD_MOST_SIGHTINGS)
        kept->count++;
    else if (!comes_before(&seen, &kept->items[MD_MOST_SIGHTINGS - 1]))
        return;
    uint32_t place = kept->count - 1;
    for (; place > 0 && comes_before(&seen, &kept->items[place - 1]); place--)
        kept->items[place] = kept->items[place - 1];
    kept->items[place] = seen;
}

const md_sighting *md_sighting_nearest(const md_sightings *sightings, md_vec point)
{
    const md_sighting *nearest = NULL;
    for (uint32_t i = 0; i < sightings->count; i++) {
        const md_sighting *seen = &sightings->items[i];
        if (!nearest || md_distance(seen->position, point) < md_distance(nearest->position, point))
            nearest = seen;
    }
    return nearest;
}

float md_bulk_round(const md_situation *now, const md_sightings *bodies, md_vec centre,
                    float radius)
{
    float bulk = 0.0f;
    for (uint32_t i = 0; i < bodies->count; i++) {
        float size = md_divide(bodies->items[i].radius, now->body.radius);
        bulk += md_distance(bodies->items[i].position, centre) < radius ? size * size : 0.0f;
    }
    return bulk;
}

float md_room_before(const md_sighting *thing, md_vec from, md_vec way, float radius, float length)
{
    md_vec offset = md_sub(thing->position, from);
    float along = md_dot(offset, way);
    float aside = md_cross(offset, way);
    float touching = radius + thing->radius;
    if (along <= 0.0f || md_abs(aside) >= touching)
        return length;
    return md_clamp(along - md_sqrt(touching * touching - aside * aside), 0.0f, length);
}
