#include "client/audio/cues.h"

#include "sim/view.h"

#include "core/random.h"

#include <stdlib.h>

/* In world units, at the usual zoom. What is on screen stays plain to hear, and what is off it
 * gives a warning. */
#define NEAR 150.0f      /* full volume within this */
#define HALVING 450.0f   /* half the volume this much further out */
#define EARSHOT 1600.0f  /* silence from here on */
#define PAN_WIDTH 450.0f /* the widest pan from this far to one side */
#define WIDEST_PAN 0.75f /* a sound in one ear alone is tiring */
#define OWN_PAN 0.5f     /* of a player's sound, as the camera leads away from them */
#define DEEPEST 0.7f     /* of a body's size's effect on its voice */
#define SHRILLEST 1.3f
#define SLOWEST 0.6f  /* of slow motion's effect on a voice */
#define STAGGER 0.08f /* seconds over which a tick's sounds of one priority are spread */

typedef struct {
    uint64_t started, ready; /* ticks */
    uint32_t cue;            /* its place among the cues of the tick in which it started */
} sound_state;

struct md_cuer {
    const md_defs *defs;
    const md_roles *roles;
    md_rng rng;
    uint64_t tick; /* counts calls from 1, so a restored or new world cannot confuse it */
    sound_state *sounds;
    md_cue *cues; /* room for one of each sound */
    uint32_t cue_count;
};

/* Of two neighbours it takes the one heard longer ago, so no sound comes twice in a row. */
static md_ref draw(md_cuer *cuer, md_refs bank)
{
    if (bank.count == 1)
        return bank.items[0];
    uint32_t pick = md_rng_below(&cuer->rng, bank.count);
    md_ref first = bank.items[pick];
    md_ref second = bank.items[(pick + 1) % bank.count];
    bool stale = cuer->sounds[first].started > cuer->sounds[second].started;
    return stale ? second : first;
}

/* Borrows `sound`. */
static md_refs just(const md_ref *sound)
{
    return (md_refs){sound, *sound != 0};
}

static md_refs fire_sound(const md_defs *defs, md_cause cause)
{
    if (cause.kind == MD_KIND_WEAPON)
        return just(&defs->weapons[cause.ref].fire_sound);
    return just(&defs->creatures[cause.kind == MD_KIND_CREATURE ? cause.ref : 0].ranged.sound);
}

static bool is_powerup(const md_defs *defs, md_ref status)
{
    for (uint32_t i = 1; i < defs->count[MD_KIND_ITEM]; i++)
        if (md_lists(defs->items[i].statuses, status) ||
            md_lists(defs->items[i].world_statuses, status))
            return true;
    return false;
}

static md_sound_role role_of(const md_defs *defs, const md_event *event)
{
    bool player = md_is_player(event->subject);
    switch (event->kind) {
    case MD_EVENT_SPAWN:
        return player && event->tick > 1 ? MD_SOUND_REVIVAL : MD_SOUND_NO_ROLE;
    case MD_EVENT_RELOADED:
        return MD_SOUND_RELOADED;
    case MD_EVENT_HURT:
        if (player)
            return event->flags & MD_EVENT_ARMOURED ? MD_SOUND_ARMOUR : MD_SOUND_NO_ROLE;
        return (event->flags & MD_EVENT_WEAK_SPOT) && md_is_player(event->other)
                   ? MD_SOUND_WEAK_SPOT
                   : MD_SOUND_NO_ROLE;
    case MD_EVENT_BLOCK:
        return player ? MD_SOUND_BLOCK : MD_SOUND_NO_ROLE;
    case MD_EVENT_DROP:
        return MD_SOUND_DROP;
    case MD_EVENT_STATUS_END:
        return (player || !event->subject) && is_powerup(defs, event->ref) ? MD_SOUND_EXPIRED
                                                                           : MD_SOUND_NO_ROLE;
    case MD_EVENT_LOCKED:
        return MD_SOUND_LOCKED;
    case MD_EVENT_OBJECTIVE:
        return event->amount == (float)MD_GOAL_MET ? MD_SOUND_OBJECTIVE : MD_SOUND_NO_ROLE;
    case MD_EVENT_SECRET:
        return MD_SOUND_SECRET;
    case MD_EVENT_LEVEL:
        return MD_SOUND_LEVEL;
    case MD_EVENT_PERK:
        return MD_SOUND_PERK;
    default:
        return MD_SOUND_NO_ROLE;
    }
}

static md_refs named_sound(const md_defs *defs, const md_event *event)
{
    switch (event->kind) {
    case MD_EVENT_FIRE:
        return fire_sound(defs, event->cause);
    case MD_EVENT_RELOAD:
        return just(&defs->weapons[event->ref].reload_sound);
    case MD_EVENT_HURT:
        return defs->bodies[event->ref].sounds.hurt;
    case MD_EVENT_BITE:
        return defs->bodies[event->ref].sounds.bite;
    case MD_EVENT_DEATH:
        return defs->bodies[event->ref].sounds.death;
    case MD_EVENT_EFFECT:
        return just(&defs->effects[event->ref].sound);
    case MD_EVENT_WALL_IMPACT:
        return just(&defs->projectiles[event->ref].wall_sound);
    case MD_EVENT_SPLASH:
        return just(&defs->liquids[event->ref].sound);
    case MD_EVENT_OPERATE:
    case MD_EVENT_PRESS:
        return just(&defs->areas[event->ref].sound);
    case MD_EVENT_PICKUP:
        /* A creature's find is no reward to the listener. */
        return just(&defs->items[md_is_player(event->subject) ? event->ref : 0].sound);
    case MD_EVENT_USE:
        return just(&defs->items[event->ref].sound);
    default:
        return (md_refs){0};
    }
}

static bool is_own(const md_event *event)
{
    switch (event->kind) {
    /* The subject of these is a number that may look like a player's id. */
    case MD_EVENT_WALL_IMPACT:
    case MD_EVENT_OPERATE:
    case MD_EVENT_DROP:
    /* This one is where the rule puts it, whoever's it is. */
    case MD_EVENT_EFFECT:
        return false;
    default:
        return md_is_player(event->subject);
    }
}

static md_noise noise_of(const md_cuer *cuer, const md_event *event, md_listener listener)
{
    md_refs of_role = cuer->roles->sounds[role_of(cuer->defs, event)];
    bool nowhere = event->kind == MD_EVENT_LEVEL || event->kind == MD_EVENT_PERK ||
                   event->kind == MD_EVENT_OBJECTIVE || event->kind == MD_EVENT_SECRET ||
                   event->kind == MD_EVENT_STATUS_END;
    bool voiced = event->kind == MD_EVENT_HURT || event->kind == MD_EVENT_BITE ||
                  event->kind == MD_EVENT_DEATH;
    return (md_noise){.bank = of_role.count ? of_role : named_sound(cuer->defs, event),
                      .position = nowhere ? listener.position : event->position,
                      .gain = 1.0f,
                      .size = voiced && !of_role.count ? event->size : 0.0f,
                      .own = nowhere || is_own(event)};
}

static md_cue place(md_ref sound, const md_noise *noise, md_listener listener)
{
    md_vec offset = md_scale(md_sub(noise->position, listener.position), 1.0f / listener.reach);
    md_cue cue = {.sound = sound,
                  .gain = noise->gain,
                  .pan = WIDEST_PAN * md_clamp(offset.x / PAN_WIDTH, -1.0f, 1.0f),
                  .speed = 1.0f};
    if (noise->own) {
        cue.pan *= OWN_PAN;
        return cue;
    }
    float beyond = md_clamp(md_length(offset), NEAR, EARSHOT) - NEAR;
    float reach = beyond / (EARSHOT - NEAR);
    cue.gain *= HALVING / (HALVING + beyond) * (1.0f - reach * reach * reach * reach);
    cue.speed = md_clamp(md_sqrt(listener.time_scale), SLOWEST, 1.0f);
    if (noise->size > 0.0f)
        cue.speed *= md_clamp(md_sqrt(MD_NOMINAL_SIZE / noise->size), DEEPEST, SHRILLEST);
    return cue;
}

static float vary(md_cuer *cuer, md_ref sound)
{
    return 1.0f +
           cuer->defs->sounds[sound].pitch_variation * md_rng_between(&cuer->rng, -1.0f, 1.0f);
}

static void offer(md_cuer *cuer, md_cue cue)
{
    const md_sound_def *def = &cuer->defs->sounds[cue.sound];
    sound_state *state = &cuer->sounds[cue.sound];
    if (state->started != cuer->tick) {
        if (cue.gain <= 0.0f || cuer->tick < state->ready)
            return;
        state->started = cuer->tick;
        state->ready = cuer->tick + (uint32_t)md_floor(def->interval * MD_TICK_RATE + 0.5f);
        state->cue = cuer->cue_count++;
    } else if (cue.gain <= cuer->cues[state->cue].gain) {
        return;
    }
    cue.speed *= vary(cuer, cue.sound);
    cuer->cues[state->cue] = cue;
}

/* Sounds that start together add up in step, to one loud thud. So only the first of each priority
 * starts at once. */
static void stagger(md_cuer *cuer)
{
    bool begun[MD_SOUND_PRIORITIES] = {0};
    for (uint32_t i = 0; i < cuer->cue_count; i++) {
        int32_t priority = cuer->defs->sounds[cuer->cues[i].sound].priority;
        if (begun[priority])
            cuer->cues[i].delay = md_rng_between(&cuer->rng, 0.0f, STAGGER);
        begun[priority] = true;
    }
}

static void hear(md_cuer *cuer, md_noise noise, md_listener listener)
{
    if (noise.bank.count)
        offer(cuer, place(draw(cuer, noise.bank), &noise, listener));
}

md_cues md_cuer_hear(md_cuer *cuer, md_events events, md_noise_list noises, md_listener listener)
{
    cuer->tick++;
    cuer->cue_count = 0;
    for (uint32_t i = 0; i < events.count; i++)
        hear(cuer, noise_of(cuer, &events.items[i], listener), listener);
    for (uint32_t i = 0; i < noises.count; i++)
        hear(cuer, noises.items[i], listener);
    stagger(cuer);
    return (md_cues){cuer->cues, cuer->cue_count};
}

md_cue md_cuer_role(md_cuer *cuer, md_sound_role role)
{
    md_refs bank = cuer->roles->sounds[role];
    md_ref sound = bank.count ? bank.items[md_rng_below(&cuer->rng, bank.count)] : 0;
    return (md_cue){.sound = sound, .gain = 1.0f, .speed = vary(cuer, sound)};
}

md_cuer *md_cuer_create(const md_defs *defs, const md_roles *roles)
{
    md_cuer *cuer = calloc(1, sizeof *cuer);
    if (!cuer)
        return NULL;
    cuer->defs = defs;
    cuer->roles = roles;
    cuer->sounds = calloc(defs->count[MD_KIND_SOUND], sizeof *cuer->sounds);
    cuer->cues = calloc(defs->count[MD_KIND_SOUND], sizeof *cuer->cues);
    if (!cuer->sounds || !cuer->cues) {
        md_cuer_destroy(cuer);
        return NULL;
    }
    return cuer;
}

void md_cuer_destroy(md_cuer *cuer)
{
    if (!cuer)
        return;
    free(cuer->sounds);
    free(cuer->cues);
    free(cuer);
}

void md_cuer_reset(md_cuer *cuer)
{
    memset(cuer->sounds, 0, cuer->defs->count[MD_KIND_SOUND] * sizeof *cuer->sounds);
}
