#include "client/audio/cues.h"

#include "core/random.h"

#include <stdlib.h>

/* In world units. What is on screen stays plain to hear, and what is off it gives a warning. */
#define NEAR 150.0f      /* full volume within this */
#define HALVING 450.0f   /* half the volume this much further out */
#define EARSHOT 1600.0f  /* silence from here on */
#define PAN_WIDTH 450.0f /* the widest pan from this far to one side */
#define WIDEST_PAN 0.75f /* a sound in one ear alone is tiring */
#define SLOWEST 0.6f     /* of slow motion's effect on a voice */
#define STAGGER 0.08f    /* seconds over which a tick's sounds of one priority are spread */

typedef struct {
    uint64_t started, ready; /* ticks */
    uint32_t cue;            /* its place among the cues of the tick in which it started */
} sound_state;

struct md_cuer {
    const md_defs *defs;
    md_rng rng;
    uint64_t tick; /* counts calls from 1, so a restored or new world cannot confuse it */
    sound_state *sounds;
    md_cue *cues; /* room for one of each sound */
    uint32_t cue_count;
};

/* Of two neighbours it takes the one heard longer ago, so no sound comes twice in a row. */
static md_ref draw(md_cuer *cuer, md_refs bank)
{
    if (bank.count == 0)
        return 0;
    uint32_t pick = md_rng_below(&cuer->rng, bank.count);
    md_ref first = bank.items[pick];
    md_ref second = bank.items[(pick + 1) % bank.count];
    bool stale = cuer->sounds[first].started > cuer->sounds[second].started;
    return stale ? second : first;
}

static md_ref fire_sound(const md_defs *defs, md_cause cause)
{
    if (cause.kind == MD_KIND_WEAPON)
        return defs->weapons[cause.ref].fire_sound;
    return cause.kind == MD_KIND_CREATURE ? defs->creatures[cause.ref].ranged.sound : 0;
}

static md_ref sound_of(md_cuer *cuer, const md_event *event, const md_mode_sounds *mode)
{
    const md_defs *defs = cuer->defs;
    switch (event->kind) {
    case MD_EVENT_FIRE:
        return fire_sound(defs, event->cause);
    case MD_EVENT_RELOAD:
        return defs->weapons[event->ref].reload_sound;
    case MD_EVENT_RELOADED:
        return mode->reloaded;
    case MD_EVENT_HURT:
        if (mode->armour && md_is_player(event->subject) && (event->flags & MD_EVENT_ARMOURED))
            return mode->armour;
        return draw(cuer, defs->bodies[event->ref].sounds.hurt);
    case MD_EVENT_BITE:
        return draw(cuer, defs->bodies[event->ref].sounds.contact);
    case MD_EVENT_DEATH:
        return draw(cuer, defs->bodies[event->ref].sounds.death);
    case MD_EVENT_BLOCK:
        return md_is_player(event->subject) ? mode->block : 0;
    case MD_EVENT_EFFECT:
        return defs->effects[event->ref].sound;
    case MD_EVENT_WALL_IMPACT:
        return defs->projectiles[event->ref].wall_sound;
    case MD_EVENT_SPLASH:
        return defs->liquids[event->ref].sound;
    case MD_EVENT_OPERATE:
    case MD_EVENT_PRESS:
        return defs->areas[event->ref].sound;
    case MD_EVENT_LOCKED:
        return mode->locked;
    case MD_EVENT_PICKUP:
        /* A creature's find is no reward to the listener. */
        return md_is_player(event->subject) ? defs->items[event->ref].sound : 0;
    case MD_EVENT_USE:
        return defs->items[event->ref].sound;
    case MD_EVENT_LEVEL:
        return mode->level_up;
    case MD_EVENT_PERK:
        return mode->perk;
    default:
        return 0;
    }
}

/* The subject of a shot's or a fixture's event is a number that may look like a player's id. */
static bool is_players(const md_event *event)
{
    return event->kind != MD_EVENT_WALL_IMPACT && event->kind != MD_EVENT_OPERATE &&
           md_is_player(event->subject);
}

static md_cue place(md_ref sound, const md_event *event, md_listener listener)
{
    md_cue cue = {.sound = sound, .gain = 1.0f, .speed = 1.0f};
    if (event->kind == MD_EVENT_LEVEL || event->kind == MD_EVENT_PERK)
        return cue;
    md_vec offset = md_sub(event->position, listener.position);
    float beyond = md_clamp(md_length(offset), NEAR, EARSHOT) - NEAR;
    float reach = beyond / (EARSHOT - NEAR);
    cue.gain = HALVING / (HALVING + beyond) * (1.0f - reach * reach * reach * reach);
    cue.pan = WIDEST_PAN * md_clamp(offset.x / PAN_WIDTH, -1.0f, 1.0f);
    if (!is_players(event))
        cue.speed = md_clamp(md_sqrt(listener.time_scale), SLOWEST, 1.0f);
    return cue;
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
    cue.speed *= 1.0f + def->pitch_variation * md_rng_between(&cuer->rng, -1.0f, 1.0f);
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

md_cues md_cuer_hear(md_cuer *cuer, md_events events, md_listener listener)
{
    const md_mode_sounds *mode = &cuer->defs->modes[listener.mode].sounds;
    cuer->tick++;
    cuer->cue_count = 0;
    for (uint32_t i = 0; i < events.count; i++) {
        md_ref sound = sound_of(cuer, &events.items[i], mode);
        if (sound)
            offer(cuer, place(sound, &events.items[i], listener));
    }
    stagger(cuer);
    return (md_cues){cuer->cues, cuer->cue_count};
}

md_cuer *md_cuer_create(const md_defs *defs)
{
    md_cuer *cuer = calloc(1, sizeof *cuer);
    if (!cuer)
        return NULL;
    cuer->defs = defs;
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
