#include "bot/posts.h"

#define GUARD_RADIUS 130.0f
#define LEASH 280.0f       /* how far it lets a ward fall behind */
#define ALARM_SECONDS 5.0f /* for which a ward counts as beset */

float md_post_radius(const md_bot_call *post)
{
    if (post->kind != MD_CALL_GUARD)
        return md_max(post->mark.radius, MD_CELL * 0.75f);
    float radius = GUARD_RADIUS + post->mark.radius;
    return post->journey.leash > 0.0f ? md_clamp(0.7f * post->journey.leash, MD_CELL, radius)
                                      : radius;
}

const md_sighting *md_threat_to(const md_glimpse *known, const md_bot_call *post)
{
    if (post->kind != MD_CALL_GUARD)
        return NULL;
    md_vec ward = post->mark.position;
    const md_sighting *hidden = md_sighting_nearest(&known->lurkers, ward);
    bool near = hidden && md_distance(hidden->position, ward) < GUARD_RADIUS;
    return near ? hidden : md_sighting_nearest(&known->enemies, ward);
}

static bool ward_needs_it(const md_quest *quest, const md_situation *now, const md_calls *calls,
                          const md_bot_call *ward, bool attending)
{
    bool alarmed = quest->alarm_at && md_seconds_since(now, quest->alarm_at) < ALARM_SECONDS;
    bool bored = md_is_bored(quest, MD_VIGIL_POST, now);
    if (ward->journey.follow > 0.0f && !ward->journey.area &&
        (calls->busy || md_calls_nearest(calls, MD_CALL_LEAD))) {
        float leash = ward->journey.leash > 0.0f ? md_min(ward->journey.leash, LEASH) : LEASH;
        return !bored && ward->mark.distance > (attending ? md_post_radius(ward) : leash);
    }
    if (ward->journey.area ? md_ward_is_held_up(quest, now, ward) : calls->busy)
        return alarmed && !bored;
    return alarmed || !bored;
}

const md_bot_call *md_pressing_post(const md_quest *quest, const md_situation *now,
                                    const md_calls *calls, bool attending)
{
    const md_bot_call *post =
        now->run.tick >= quest->forsaking_until ? md_calls_nearest(calls, MD_CALL_RESCUE) : NULL;
    if (!post && !md_is_bored(quest, MD_VIGIL_POST, now))
        post = md_calls_nearest(calls, MD_CALL_HOLD);
    if (post)
        return post;
    post = md_calls_naming(calls, MD_CALL_GUARD, quest->beset_ward);
    post = post ? post : md_calls_nearest(calls, MD_CALL_GUARD);
    return post && ward_needs_it(quest, now, calls, post, attending) ? post : NULL;
}
