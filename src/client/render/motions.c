#include "client/render/motions.h"

#include <stdlib.h>

#define LONG_AGO (-1000.0f)
#define FLINCH_REST 0.4f /* seconds: under steady fire a body still gets to walk */
#define ATTACK_REST 0.3f
#define FARTHEST_SHOVE 9.0f
#define USUAL_RECOIL 2.5f

md_motion *md_motion_of(const md_motions *motions, md_body_id id)
{
    md_motion *motion = &motions->motions[md_slot_of(id)];
    if (motion->id != id)
        *motion =
            (md_motion){id, LONG_AGO, LONG_AGO, LONG_AGO, LONG_AGO, LONG_AGO, .seen = LONG_AGO};
    return motion;
}

static md_glance glance_at(const md_world *world, const md_defs *defs, const md_body_view *body)
{
    md_status_view worn[16];
    md_glance glance = {.tint = body->tint};
    uint32_t count = md_view_statuses(world, body->id, worn, MD_COUNT(worn));
    for (uint32_t i = 0; i < count; i++)
        if (defs->statuses[worn[i].status].look.tint > 0.0f)
            glance.status = worn[i].status;
    return glance;
}

void md_motions_reset(md_motions *motions, const md_world *world)
{
    md_run_view run = md_view_run(world);
    md_motions_free(motions);
    motions->motions = calloc(run.capacity, sizeof *motions->motions);
    motions->glances = malloc(run.capacity * sizeof *motions->glances);
    if (!motions->motions || !motions->glances)
        return;
    motions->slots = run.capacity;
    for (uint32_t slot = 0; slot < run.capacity; slot++)
        motions->glances[slot] = (md_glance){.tint = UINT32_MAX};
    for (uint32_t row = MD_MAX_PLAYERS; row < md_view_bodies(world).count; row++) {
        md_body_view body = md_view_body_at(world, row);
        motions->glances[md_slot_of(body.id)] = glance_at(world, run.defs, &body);
    }
}

static void on_hurt(md_motion *motion, const md_defs *defs, const md_event *event, float now)
{
    float lightness = md_min(md_divide(MD_NOMINAL_SIZE, event->size), 1.3f) *
                      md_clamp(defs->bodies[event->ref].knock_back, 0.25f, 1.0f);
    float reach = md_min(2.5f + 0.09f * event->amount, FARTHEST_SHOVE) * lightness;
    motion->shove = md_scale(event->direction, reach);
    motion->shoved = now;
    if (now - motion->flinched > FLINCH_REST)
        motion->flinched = now;
}

static bool is_attack(const md_world *world, const md_defs *defs, const md_event *event)
{
    if (event->kind != MD_EVENT_EFFECT)
        return event->kind == MD_EVENT_BITE;
    md_body_view body = md_view_body(world, event->subject);
    return body.id && event->ref == defs->creatures[body.creature].look.gesture;
}

static void strike(md_motion *motion, float now)
{
    if (now - motion->struck > ATTACK_REST)
        motion->struck = now;
}

/* Shots that come from a status or a perk are not the body's own doing. */
static void on_fire(md_motion *motion, const md_defs *defs, const md_event *event, float now)
{
    if (event->cause.kind != MD_KIND_WEAPON && event->cause.kind != MD_KIND_CREATURE)
        return;
    md_ref weapon = event->cause.kind == MD_KIND_WEAPON
                        ? event->cause.ref
                        : defs->creatures[event->cause.ref].ranged.weapon;
    if (!weapon)
        strike(motion, now);
    motion->fired = now;
    motion->recoil = weapon ? defs->weapons[weapon].look.recoil : USUAL_RECOIL;
    motion->torso = md_unit(event->direction, motion->torso);
}

static void on_status(md_motions *motions, const md_defs *defs, const md_event *event, float now)
{
    const md_status_look *look = &defs->statuses[event->ref].look;
    md_glance *glance = &motions->glances[md_slot_of(event->subject)];
    if (event->kind == MD_EVENT_STATUS_START) {
        glance->status = look->tint > 0.0f ? event->ref : glance->status;
        return;
    }
    glance->status = glance->status == event->ref ? 0 : glance->status;
    if (look->warning > 0.0f)
        md_motion_of(motions, event->subject)->struck = now;
}

void md_motions_observe(md_motions *motions, const md_world *world, float now)
{
    const md_defs *defs = md_view_run(world).defs;
    md_events events = md_view_events(world);
    for (const md_event *event = events.items; event < events.items + events.count; event++) {
        if (!event->subject || md_slot_of(event->subject) >= motions->slots)
            continue;
        if (event->kind == MD_EVENT_SPAWN)
            motions->glances[md_slot_of(event->subject)] = (md_glance){.tint = event->tint};
        else if (event->kind == MD_EVENT_HURT)
            on_hurt(md_motion_of(motions, event->subject), defs, event, now);
        else if (is_attack(world, defs, event))
            strike(md_motion_of(motions, event->subject), now);
        else if (event->kind == MD_EVENT_FIRE)
            on_fire(md_motion_of(motions, event->subject), defs, event, now);
        else if (event->kind == MD_EVENT_STATUS_START || event->kind == MD_EVENT_STATUS_END)
            on_status(motions, defs, event, now);
    }
}

void md_motions_free(md_motions *motions)
{
    free(motions->motions);
    free(motions->glances);
    *motions = (md_motions){0};
}
