#include "client/audio/survey.h"

#define RANGE 800.0f /* units at the usual zoom: a little past the picture's corners */

static void offer_walker(md_findings *found, md_body_id id, float distance)
{
    uint32_t place = 0;
    for (uint32_t i = 1; i < MD_WALKERS; i++)
        if (!found->walkers[i] ||
            (found->walkers[place] && found->distances[i] > found->distances[place]))
            place = i;
    if (!found->walkers[place] || distance < found->distances[place]) {
        found->walkers[place] = id;
        found->distances[place] = distance;
    }
}

static md_body_id first_player(md_bodies_view bodies)
{
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++)
        if (bodies.id[row])
            return bodies.id[row];
    return 0;
}

void md_audio_survey_advance(md_audio_survey *survey, const md_world *world, md_listener listener)
{
    const md_defs *defs = md_view_run(world).defs;
    md_bodies_view bodies = md_view_bodies(world);
    md_body_id player = first_player(bodies);
    md_findings *found = &survey->so_far;
    float range = RANGE * listener.reach;
    uint32_t row = md_max_u32(survey->row, MD_MAX_PLAYERS);
    for (uint32_t end = md_min_u32(row + MD_SURVEY_ROWS, bodies.count); row < end; row++) {
        float distance = md_distance(listener.position, (md_vec){bodies.x[row], bodies.y[row]});
        if (distance >= range)
            continue;
        const md_creature_def *creature = &defs->creatures[bodies.creature[row]];
        const md_body_def *type = &defs->bodies[creature->body];
        if (type->sounds.step.count)
            offer_walker(found, bodies.id[row], distance / md_max(bodies.radius[row], 1.0f));
        if (type->prop || !player || !md_view_hostile(world, bodies.id[row], player))
            continue;
        found->threat += 1.0f - distance / range;
        found->boss |= creature->look.health_bar;
    }
    survey->row = row;
    if (row >= bodies.count)
        *survey = (md_audio_survey){.found = *found};
}
