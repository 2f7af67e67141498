#include "bot/fire_lines.h"

#define STRAY 6.0f      /* how far to the side of its line a shot may well go */
#define OVERSHOOT 80.0f /* and how far past its mark */

bool md_endangers_ward(const md_glimpse *known, md_vec centre, float radius)
{
    for (uint32_t i = 0; i < known->calls.count; i++) {
        const md_bot_call *call = &known->calls.items[i];
        if (call->kind == MD_CALL_GUARD &&
            md_distance(call->mark.position, centre) < radius + call->mark.radius)
            return true;
    }
    return false;
}

static bool is_met(const md_sighting *thing, md_vec from, md_vec way, float length)
{
    return md_room_before(thing, from, way, STRAY, length) < length;
}

static bool meets_prop(const md_situation *now, const md_glimpse *known, const md_sighting *prop,
                       md_vec from, md_vec line)
{
    md_vec way = md_unit(line, (md_vec){0});
    float length = md_length(line);
    bool risky =
        prop->blast > 0.0f && (md_distance(prop->position, from) < prop->blast + now->body.radius ||
                               md_endangers_ward(known, prop->position, prop->blast));
    if (risky)
        return is_met(prop, from, way, length + (now->on_mission ? OVERSHOOT : 0.0f));
    return prop->sturdy && is_met(prop, from, way, length);
}

bool md_line_is_clear(const md_world *world, const md_situation *now, const md_glimpse *known,
                      md_vec from, md_vec line, uint32_t meant)
{
    for (uint32_t i = 0; i < known->props.count; i++) {
        const md_sighting *prop = &known->props.items[i];
        if ((prop->blast > 0.0f || prop->sturdy) && prop->name != meant &&
            meets_prop(now, known, prop, from, line))
            return false;
    }
    for (uint32_t i = 0; i < known->bystanders.count; i++) {
        if (is_met(&known->bystanders.items[i], from, md_unit(line, (md_vec){0}), md_length(line)))
            return false;
    }
    return md_view_clear_share(world, from, md_add(from, line)) == 1.0f;
}

bool md_commands(const md_world *world, const md_situation *now, const md_glimpse *known,
                 md_vec from, const md_sighting *target)
{
    md_vec way = md_unit(md_sub(target->position, from), (md_vec){0});
    md_vec aside = {-way.y * MD_FOOTING, way.x * MD_FOOTING};
    md_vec left = md_sub(from, aside), right = md_add(from, aside);
    return md_line_is_clear(world, now, known, left, md_sub(target->position, left),
                            target->name) &&
           md_line_is_clear(world, now, known, right, md_sub(target->position, right),
                            target->name);
}

static bool spares_friends(const md_situation *now, const md_glimpse *known,
                           const md_sighting *prop)
{
    float berth = prop->blast + 2.0f * now->body.radius;
    const md_sighting *fellow = md_sighting_nearest(&known->fellows, prop->position);
    return md_distance(prop->position, now->body.position) > berth &&
           !(fellow && md_distance(fellow->position, prop->position) < berth) &&
           !md_endangers_ward(known, prop->position, prop->blast);
}

bool md_bursts_safely(const md_situation *now, const md_glimpse *known, const md_sighting *prop)
{
    const md_sighting *chain[MD_MOST_SIGHTINGS + 1] = {prop};
    bool caught[MD_MOST_SIGHTINGS] = {0};
    uint32_t count = 1;
    for (uint32_t link = 0; link < count; link++) {
        if (!spares_friends(now, known, chain[link]))
            return false;
        for (uint32_t i = 0; i < known->props.count; i++) {
            const md_sighting *next = &known->props.items[i];
            float gap = md_distance(next->position, chain[link]->position) - next->radius;
            if (!caught[i] && next->blast > 0.0f && gap < chain[link]->blast) {
                caught[i] = true;
                chain[count++] = next;
            }
        }
    }
    return true;
}
