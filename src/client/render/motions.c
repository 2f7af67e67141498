#include "client/render/motions.h"

#include <stdlib.h>

#define LONG_AGO (-1000.0f)
#define FLINCH_REST 0.4f /* seconds: under steady fire a body still gets to walk */
#define ATTACK_REST 0.3f
#define FARTHEST_SHOVE 9.0f
#define REFRESH_TICKS 128
#define USUAL_RECOIL 2.5f
#define SLIP_KEPT 0.8f      /* the share that is left after a tick */
#define LONGEST_SLIP 160.0f /* what moves further has leapt */
#define MOST_SLIPPING 4096

md_motion *md_motion_of(const md_motions *motions, md_body_id id)
{
    md_motion *motion = &motions->motions[md_slot_of(id)];
    if (motion->id != id)
        *motion =
            (md_motion){id, LONG_AGO, LONG_AGO, LONG_AGO, LONG_AGO, LONG_AGO, .seen = LONG_AGO};
    return motion;
}

void md_motions_reset(md_motions *motions, const md_world *world)
{
    uint32_t slots = md_view_run(world).capacity;
    md_motions_free(motions);
    motions->motions = calloc(slots, sizeof *motions->motions);
    motions->dabs = calloc(slots, sizeof *motions->dabs);
    motions->glances = calloc(slots, sizeof *motions->glances);
    motions->slots = motions->motions && motions->dabs && motions->glances ? slots : 0;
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
    motions->dabs[md_slot_of(event->subject)] = 0;
    if (event->kind == MD_EVENT_STATUS_END && defs->statuses[event->ref].look.warning > 0.0f)
        md_motion_of(motions, event->subject)->struck = now;
}

/* A body that did not start its last step where it was last seen has been corrected. */
static void note_slips(md_motions *motions, const md_world *world, uint32_t tick)
{
    md_bodies_view bodies = md_view_bodies(world);
    for (uint32_t row = 0; row < md_min_u32(bodies.count, MOST_SLIPPING); row++) {
        if (!bodies.id[row])
            continue;
        md_motion *motion = md_motion_of(motions, bodies.id[row]);
        md_vec place = {bodies.x[row], bodies.y[row]};
        md_vec start = md_sub(place, (md_vec){bodies.step_x[row], bodies.step_y[row]});
        md_vec slip = md_add(md_scale(motion->slip, SLIP_KEPT), md_sub(motion->place, start));
        bool followed = motions->tick && motion->placed == motions->tick;
        motion->slip = followed && md_length(slip) < LONGEST_SLIP ? slip : (md_vec){0};
        motion->place = place;
        motion->placed = tick;
    }
    motions->tick = tick;
}

md_vec md_motions_place(const md_motions *motions, const md_body_view *body, float alpha)
{
    md_vec place = body->position;
    const md_motion *motion = motions->tick && body->id ? md_motion_of(motions, body->id) : NULL;
    if (motion && motion->placed == motions->tick)
        place = md_add(motion->place, md_scale(motion->slip, 1.0f - alpha * (1.0f - SLIP_KEPT)));
    return md_sub(place, md_scale(body->step, 1.0f - alpha));
}

void md_motions_observe(md_motions *motions, const md_world *world, const md_tidings *tidings,
                        float now)
{
    md_run_view run = md_view_run(world);
    const md_defs *defs = run.defs;
    md_events events = tidings->events;
    if (tidings->tentative && motions->slots)
        note_slips(motions, world, run.tick);
    /* A tick can have too many events to tell, and all wear what the world wears. So every body
     * is looked at afresh in its turn. */
    for (uint32_t slot = run.tick % REFRESH_TICKS; slot < motions->slots; slot += REFRESH_TICKS)
        motions->dabs[slot] = 0;
    for (const md_event *event = events.items; event < events.items + events.count; event++) {
        if (!event->subject || md_slot_of(event->subject) >= motions->slots)
            continue;
        if (event->kind == MD_EVENT_HURT)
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
    free(motions->dabs);
    free(motions->glances);
    *motions = (md_motions){0};
}
