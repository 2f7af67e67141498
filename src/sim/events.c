#include "sim/internal.h"
#include "sim/stats.h"

static const struct {
    const char *name;
    md_kind ref;
} kinds[MD_EVENT_KIND_COUNT] = {
    [MD_EVENT_SPAWN] = {"spawn", MD_KIND_CREATURE},
    [MD_EVENT_FIRE] = {"fire", MD_KIND_PROJECTILE},
    [MD_EVENT_RELOAD] = {"reload", MD_KIND_WEAPON},
    [MD_EVENT_RELOADED] = {"reloaded", MD_KIND_WEAPON},
    [MD_EVENT_IMPACT] = {"impact", MD_KIND_PROJECTILE},
    [MD_EVENT_HURT] = {"hurt", MD_KIND_BODY},
    [MD_EVENT_BITE] = {"bite", MD_KIND_BODY},
    [MD_EVENT_BLOCK] = {"block", MD_KIND_NONE},
    [MD_EVENT_HEAL] = {"heal", MD_KIND_NONE},
    [MD_EVENT_DEATH] = {"death", MD_KIND_BODY},
    [MD_EVENT_EFFECT] = {"effect", MD_KIND_EFFECT},
    [MD_EVENT_DROP] = {"drop", MD_KIND_ITEM},
    [MD_EVENT_PICKUP] = {"pickup", MD_KIND_ITEM},
    [MD_EVENT_STATUS_START] = {"status_start", MD_KIND_STATUS},
    [MD_EVENT_STATUS_END] = {"status_end", MD_KIND_STATUS},
    [MD_EVENT_LEVEL] = {"level", MD_KIND_NONE},
    [MD_EVENT_PERK] = {"perk", MD_KIND_PERK},
    [MD_EVENT_WALL_IMPACT] = {"wall_impact", MD_KIND_PROJECTILE},
    [MD_EVENT_SPLASH] = {"splash", MD_KIND_LIQUID},
    [MD_EVENT_OPERATE] = {"operate", MD_KIND_AREA},
    [MD_EVENT_PRESS] = {"press", MD_KIND_AREA},
    [MD_EVENT_LOCKED] = {"locked", MD_KIND_ITEM},
    [MD_EVENT_USE] = {"use", MD_KIND_ITEM},
    [MD_EVENT_OBJECTIVE] = {"objective", MD_KIND_LEVEL},
    [MD_EVENT_SECRET] = {"secret", MD_KIND_AREA},
    [MD_EVENT_OVERRUN] = {"overrun", MD_KIND_NONE},
};

const char *md_event_name(md_event_kind kind)
{
    return kinds[kind].name;
}

md_kind md_event_ref_kind(md_event_kind kind)
{
    return kinds[kind].ref;
}

/* The buffer's last places are kept for what concerns the players, so that a massacre cannot hide
 * a level-up or a player's death. */
#define RESERVED_EVENTS 256

/* Wounds come before deaths in a tick, and would leave no room for them, so what comes by the
 * thousand stops at half of the buffer. */
static uint32_t places_for(const md_world *world, md_event_kind kind, md_body_id subject)
{
    if (md_is_player(subject) || kind == MD_EVENT_LEVEL || kind == MD_EVENT_OBJECTIVE ||
        kind == MD_EVENT_OVERRUN)
        return world->capacity.events;
    if (kind == MD_EVENT_DEATH || kind == MD_EVENT_EFFECT)
        return world->capacity.events - RESERVED_EVENTS;
    return world->capacity.events / 2;
}

/* Of more deaths than can fit, an even sample is told, and not the first, which lie together. */
static bool is_sampled(const md_world *world, md_event_kind kind, md_body_id subject)
{
    uint32_t room = world->capacity.events / 2 - RESERVED_EVENTS;
    return kind != MD_EVENT_DEATH || world->state->dying <= room || md_is_player(subject) ||
           md_scramble(subject) % world->state->dying < room;
}

static bool has_room(md_world *world, md_event_kind kind, md_body_id subject)
{
    if (world->event_count < places_for(world, kind, subject) && is_sampled(world, kind, subject))
        return true;
    md_count_up(&world->events_lost, 1);
    return false;
}

void md_emit(md_world *world, md_event event)
{
    event.tick = world->state->tick;
    if (has_room(world, event.kind, event.subject))
        world->events[world->event_count++] = event;
}

void md_emit_for(md_world *world, const md_body *body, md_event event)
{
    event.subject = body->id;
    if (event.position.x == 0.0f && event.position.y == 0.0f)
        event.position = md_position(world, body->row);
    event.creature = world->rows.creature[body->row];
    event.heading = md_heading(world, body->row);
    event.size = md_size_now(world, body->row);
    event.z = world->rows.z[body->row];
    event.tint = body->tint;
    md_emit(world, event);
}
