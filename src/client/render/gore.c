#include "client/render/gore.h"

#include "client/render/bursts.h"
#include "client/render/extras.h"
#include "client/render/marks.h"

#define ARMOUR_GLINT 0xa0d0ff
#define BLOODLESS 0xe8e0d0 /* what a hit throws up where there is no blood to show */
#define HEAVY_WOUND 45.0f
#define PLACE_SIZE 56.0f
#define SOAKED_SECONDS 20.0f
#define MOST_SWELL 3.0f

/* Ground that has just taken blood takes no more for a while, so a killing field stays a pattern of
 * pools, and never becomes one red sheet. */
static bool soak(md_aftermath *after, md_vec at, float seconds)
{
    uint64_t column = (uint32_t)md_to_int(at.x / PLACE_SIZE),
             line = (uint32_t)md_to_int(at.y / PLACE_SIZE);
    float *until = &after->soaked[md_hash_u64(column, line << 32) % MD_SOAKED_PLACES];
    if (after->now < *until)
        return false;
    *until = after->now + seconds;
    return true;
}

static void spray(md_aftermath *after, const md_body_look *look, md_burst burst, int32_t drops,
                  float arc)
{
    bool blood = after->options->gore != MD_GORE_OFF;
    md_effect_layer mist = {.shape = MD_PARTICLE_SMOKE,
                            .count = 1 + drops / 6,
                            .colour = blood ? look->blood : BLOODLESS,
                            .brightness = blood ? 0.85f : 0.6f,
                            .seconds = 0.32f,
                            .size = 0.22f,
                            .growth = 1.9f,
                            .travel = 0.55f,
                            .arc = arc,
                            .gore = blood};
    md_effect_layer droplets = {.shape = blood ? MD_PARTICLE_DROP : MD_PARTICLE_SHARD,
                                .count = drops,
                                .colour = mist.colour,
                                .brightness = blood ? 2.4f : 1.0f,
                                .seconds = 0.38f,
                                .size = 0.08f,
                                .growth = 0.6f,
                                .scatter = 0.2f,
                                .travel = 1.3f,
                                .arc = arc,
                                .gore = blood};
    md_burst_layer(after, &mist, burst);
    md_burst_layer(after, &droplets, burst);
}

static md_body_id *torn_place(md_aftermath *after, md_body_id id)
{
    return &after->torn[md_slot_of(id) % MD_TORN_PLACES];
}

void md_gore_weigh(md_aftermath *after, const md_event *hurt)
{
    const md_body_look *look = &after->defs->bodies[hurt->ref].look;
    if (look->gibs && after->options->gore == MD_GORE_FULL && !md_is_player(hurt->subject) &&
        hurt->amount >= look->gib_damage * md_square(md_square(hurt->size / MD_NOMINAL_SIZE)))
        *torn_place(after, hurt->subject) = hurt->subject;
}

void md_gore_wound(md_aftermath *after, const md_world *world, const md_event *hurt)
{
    const md_body_look *look = &after->defs->bodies[hurt->ref].look;
    md_vec at = hurt->position, way = md_way_of(after, hurt);
    if (hurt->flags & MD_EVENT_ARMOURED)
        md_burst_sparks(after, at, md_scale(way, -1.0f), ARMOUR_GLINT);
    if (hurt->amount < 1.0f)
        return;
    if (!look->bleeds) {
        md_burst_sparks(after, at, md_scale(way, -1.0f), BLOODLESS);
        return;
    }
    bool weak_spot = hurt->flags & MD_EVENT_WEAK_SPOT;
    float reach = md_min(24.0f + 0.4f * hurt->amount, 42.0f);
    spray(after, look, (md_burst){at, way, reach}, weak_spot ? 14 : 5, 1.1f);
    bool gory = md_extra_of(world, hurt->other, MD_EXTRA_GORE) != NULL;
    if (gory)
        spray(after, look, (md_burst){at, way, 1.5f * reach}, 8, 2.2f);
    if (after->options->gore != MD_GORE_FULL)
        return;
    /* Only a shot that tells leaves a streak, which then shows where it came from. */
    md_vec behind = md_add(at, md_scale(way, reach));
    bool telling = hurt->flags & MD_EVENT_DIRECT && (weak_spot || hurt->amount >= HEAVY_WOUND);
    if (gory)
        md_leave_mark(after, md_mark_spatter(&after->rng, at, way, 1.2f * reach, look->blood));
    else if (telling && md_rng_chance(&after->rng, 0.4f) &&
             soak(after, behind, 0.5f * SOAKED_SECONDS))
        md_leave_mark(after, md_mark_smear(&after->rng, behind, way, 0.8f * reach, look->blood));
}

static float swell_of(float crowd)
{
    return md_min(md_sqrt(crowd), MOST_SWELL);
}

void md_gore_burst(md_aftermath *after, const md_world *world, const md_event *death, float crowd)
{
    const md_body_def *body = &after->defs->bodies[death->ref];
    const md_body_look *look = &body->look;
    float scale = death->size / MD_NOMINAL_SIZE;
    md_burst burst = {death->position, md_way_of(after, death),
                      md_min(2.2f * body->radius * scale, 70.0f) * swell_of(crowd)};
    if (look->bleeds)
        spray(after, look, burst, crowd > 1.0f ? 6 : 14, 4.0f);
    burst.radius = after->defs->effects[look->death_effect].radius * scale;
    md_burst_effect(after, world, look->death_effect, burst);
    burst.radius = after->defs->effects[look->gibs].radius * scale;
    if (*torn_place(after, death->subject) == death->subject)
        md_burst_effect(after, world, look->gibs, burst);
}

static void leave_corpse(md_aftermath *after, const md_event *event, md_vec slide)
{
    md_quad corpse;
    /* A player may get up again, and must leave no imprint then. */
    if (md_fallen_add(&after->fallen, after->defs, after->atlas, event, slide, after->before,
                      &corpse) &&
        !md_is_player(event->subject))
        md_leave_mark(after, md_mark_corpse(corpse));
}

void md_gore_remains(md_aftermath *after, const md_event *death, float crowd)
{
    const md_body_def *body = &after->defs->bodies[death->ref];
    md_gore gore = after->options->gore;
    md_vec way = md_way_of(after, death);
    md_vec slide = md_scale(way, 9.0f * md_min(body->knock_back, 2.0f));
    md_vec at = md_add(death->position, slide);
    float spill = body->radius * death->size / MD_NOMINAL_SIZE * swell_of(crowd) *
                  md_rng_between(&after->rng, 0.55f, 0.95f) * (gore == MD_GORE_FULL ? 1.0f : 0.55f);
    if (body->look.bleeds && gore != MD_GORE_OFF && soak(after, at, SOAKED_SECONDS))
        md_leave_mark(after, md_mark_pool(&after->rng, at, way, spill, body->look.blood));
    if (*torn_place(after, death->subject) != death->subject || crowd > 1.0f)
        leave_corpse(after, death, slide);
}
