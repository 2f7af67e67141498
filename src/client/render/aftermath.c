#include "client/render/aftermath.h"

#include "client/render/bursts.h"
#include "client/render/gore.h"
#include "client/render/marks.h"
#include "client/render/muzzles.h"

#include <string.h>

#define FLASH_SECONDS 0.075f
#define SPENT_SECONDS 0.05f
#define BLOCKED 0xa0d0ff
#define DUST 0x8c847c
#define MOST_TRAIL_STEPS 16

/* How many of each a tick shows. */
#define MOST_EVENTS 32
#define MOST_BURSTS 96
#define MOST_REMAINS 160
#define MOST_UNWATCHED 8

static void throw_casing(md_aftermath *after, const md_weapon_look *look, const md_event *fire)
{
    md_vec way = md_rotate(fire->direction, md_direction(md_rng_between(&after->rng, 1.5f, 2.3f)));
    md_vec port = md_add(fire->position, md_scale(fire->direction, 16.0f));
    float thrown = md_rng_between(&after->rng, 30.0f, 68.0f);
    md_piece casing = {.born = after->before,
                       .seconds = 0.25f + 0.004f * thrown,
                       .origin = port,
                       .rest = md_add(port, md_scale(way, thrown)),
                       .size = 0.5f * look->casing_size,
                       .colour = md_rgb_of(look->casing_colour),
                       .cause = after->origin};
    casing.axis = md_any_direction(&after->rng);
    md_pieces_add(&after->pieces, casing);
}

static void on_fire(md_aftermath *after, const md_world *world, const md_event *event)
{
    md_weapon_look look = {.flash = 26.0f,
                           .flash_shape = MD_FLASH_BLOOM,
                           .flash_colour = after->defs->projectiles[event->ref].look.colour};
    if (event->cause.kind == MD_KIND_WEAPON)
        look = after->defs->weapons[event->cause.ref].look;
    else if (event->cause.kind != MD_KIND_CREATURE)
        return;

    float size = look.flash * md_rng_between(&after->rng, 0.85f, 1.15f);
    if (size > 0.0f)
        md_particles_add(&after->particles, (md_particle){
                                                .shape = MD_PARTICLE_MUZZLE,
                                                .born = after->before,
                                                .seconds = FLASH_SECONDS,
                                                .size = size,
                                                .colour = md_rgb_of(look.flash_colour),
                                                .choice = md_rng_bits(&after->rng),
                                                .owner = event->subject,
                                                .flash = look.flash_shape,
                                            });
    md_body_view body = md_view_body(world, event->subject);
    if (body.id)
        md_burst_effect(after, world, look.muzzle,
                        (md_burst){md_add(body.position, md_muzzle_offset(after->defs, &body)),
                                   body.heading, 0.0f});
    if (look.casings)
        throw_casing(after, &look, event);
}

static void on_impact(md_aftermath *after, const md_world *world, const md_event *event)
{
    const md_projectile_look *look = md_look_of_shot(after->defs, event->ref, event->cause);
    /* A fast shot may hit before it is ever drawn, so its last stretch is shown now. */
    if (look->shape == MD_SHOT_TRACER || look->shape == MD_SHOT_HELIX ||
        (look->shape == MD_SHOT_PLAIN && md_is_player(event->other)))
        md_burst_particle(after, (md_particle){
                                     .shape = MD_PARTICLE_SPENT,
                                     .born = after->before,
                                     .seconds = SPENT_SECONDS,
                                     .origin = event->position,
                                     .way = event->direction,
                                     .travel = event->amount,
                                     .shot = look,
                                 });
    md_burst_effect(after, world, look->impact,
                    (md_burst){event->position, md_scale(md_way_of(after, event), -1.0f), 0.0f});
}

/* Flames, and what only comes to rest there, kick up no dust. */
static void on_wall_impact(md_aftermath *after, const md_world *world, const md_event *event)
{
    const md_projectile_look *look = md_look_of_shot(after->defs, event->ref, event->cause);
    on_impact(after, world, event);
    if (after->defs->projectiles[event->ref].ghost || look->shape == MD_SHOT_FLAME ||
        look->shape == MD_SHOT_JET)
        return;
    md_vec back = md_scale(md_way_of(after, event), -1.0f);
    md_effect_layer dust = {.shape = MD_PARTICLE_SMOKE,
                            .count = 2,
                            .colour = DUST,
                            .brightness = 0.8f,
                            .seconds = 0.5f,
                            .size = 0.2f,
                            .growth = 2.4f,
                            .travel = 0.7f,
                            .arc = 2.0f};
    md_burst_layer(after, &dust, (md_burst){event->position, back, 24.0f});
    md_burst_sparks(after, event->position, back, look->colour);
}

static void on_hurt(md_aftermath *after, const md_world *world, const md_event *event)
{
    if (md_is_player(event->subject)) {
        float jolt = md_min(1.5f + 0.4f * event->amount, 8.0f);
        md_shake_kick(&after->shake, md_scale(md_way_of(after, event), jolt));
        md_shake_rumble(&after->shake, 0.4f * jolt);
    }
    md_gore_wound(after, world, event);
}

static void stain(md_aftermath *after, md_ref creature, md_vec at, float size)
{
    const md_body_look *look = &after->defs->bodies[after->defs->creatures[creature].body].look;
    if (look->stain > 0.0f)
        md_stamp_mark(after, md_mark_stain(&after->rng, at, look->stain * size / MD_NOMINAL_SIZE,
                                           look->stain_colour));
}

static void on_splash(md_aftermath *after, const md_event *event)
{
    md_colour colour = after->defs->liquids[event->ref].look.colour;
    md_effect_layer ring = {.shape = MD_PARTICLE_RING,
                            .count = 1,
                            .colour = colour,
                            .brightness = 2.5f,
                            .seconds = 0.6f,
                            .size = 0.4f,
                            .growth = 2.6f};
    md_effect_layer drops = {.shape = MD_PARTICLE_DROP,
                             .count = 12,
                             .colour = colour,
                             .brightness = 3.0f,
                             .seconds = 0.45f,
                             .size = 0.05f,
                             .growth = 0.6f,
                             .scatter = 0.35f,
                             .travel = 0.6f,
                             .arc = MD_TAU};
    md_burst_layer(after, &ring, (md_burst){event->position, MD_EAST, event->size});
    md_burst_layer(after, &drops, (md_burst){event->position, MD_EAST, event->size});
}

/* A ring and motes that say "something good happened here". */
static void sparkle(md_aftermath *after, md_vec at, md_colour colour, float radius)
{
    md_effect_layer ring = {.shape = MD_PARTICLE_RING,
                            .count = 1,
                            .colour = colour,
                            .brightness = 2.0f,
                            .seconds = 0.4f,
                            .size = 0.35f,
                            .growth = 3.5f};
    md_effect_layer motes = {.shape = MD_PARTICLE_SPARK,
                             .count = 10,
                             .colour = colour,
                             .brightness = 3.0f,
                             .seconds = 0.45f,
                             .size = 0.18f,
                             .growth = 0.6f,
                             .scatter = 0.3f,
                             .travel = 0.9f,
                             .arc = MD_TAU};
    md_burst_layer(after, &ring, (md_burst){at, MD_EAST, radius});
    md_burst_layer(after, &motes, (md_burst){at, MD_EAST, radius});
}

static void on_level(md_aftermath *after, const md_world *world)
{
    for (uint32_t row = 0; row < MD_MAX_PLAYERS; row++) {
        md_body_view player = md_view_body_at(world, row);
        if (player.id && player.alive)
            sparkle(after, player.position, md_player_colour(row, after->options->colour_blind),
                    100.0f);
    }
}

static void react(md_aftermath *after, const md_world *world, const md_event *event)
{
    switch (event->kind) {
    case MD_EVENT_FIRE:
        on_fire(after, world, event);
        break;
    case MD_EVENT_IMPACT:
        on_impact(after, world, event);
        break;
    case MD_EVENT_HURT:
        on_hurt(after, world, event);
        break;
    case MD_EVENT_EFFECT:
        md_burst_effect(after, world, event->ref,
                        (md_burst){event->position, md_way_of(after, event), event->amount});
        break;
    case MD_EVENT_BLOCK:
        sparkle(after, event->position, BLOCKED, 28.0f);
        break;
    case MD_EVENT_WALL_IMPACT:
        on_wall_impact(after, world, event);
        break;
    case MD_EVENT_SPLASH:
        on_splash(after, event);
        break;
    case MD_EVENT_LEVEL:
        on_level(after, world);
        break;
    case MD_EVENT_PRESS:
        sparkle(after, event->position, after->defs->areas[event->ref].look.colour, 36.0f);
        break;
    case MD_EVENT_PICKUP:
    case MD_EVENT_USE:
        sparkle(after, event->position, after->defs->items[event->ref].look.colour, 50.0f);
        break;
    default:
        break;
    }
}

/* Events of one kind, either in view or out of it. */
typedef struct {
    uint32_t total, met;
} tally;

typedef struct {
    tally kinds[MD_EVENT_KIND_COUNT][2];
} census;

static bool is_watched(const md_aftermath *after, const md_event *event)
{
    float reach = event->kind == MD_EVENT_EFFECT
                      ? 2.0f * md_max(event->amount, after->defs->effects[event->ref].radius)
                      : 0.0f;
    return md_is_watched(after, event->position, reach);
}

/* How many events the one just met stands for, if about `most` are taken; else 0. Steps of the
 * golden ratio spread them evenly, and unlike equal steps they fall in with no rows of a crowd. */
static float sampled(tally of, uint32_t most)
{
    if (of.total <= most)
        return 1.0f;
    uint64_t place = (of.met * MD_GOLDEN_GAMMA >> 32) * of.total >> 32;
    return place < most ? (float)of.total / (float)most : 0.0f;
}

/* What befalls a player is never left out. */
static float stands_for(const md_event *event, tally of, uint32_t most)
{
    bool personal = md_is_player(event->subject) && event->kind != MD_EVENT_EFFECT &&
                    event->kind != MD_EVENT_WALL_IMPACT;
    return personal ? 1.0f : sampled(of, most);
}

/* In a massacre the deaths tell all, and need the particles. */
static uint32_t most_in_view(const md_event *event, const census *all)
{
    bool massacre = all->kinds[MD_EVENT_DEATH][true].total > MOST_BURSTS;
    return massacre && event->kind == MD_EVENT_HURT ? 0 : MOST_EVENTS;
}

static void take_in(md_aftermath *after, const md_world *world, const md_event *event, census *all)
{
    bool watched = is_watched(after, event);
    tally *of = &all->kinds[event->kind][watched];
    of->met++;
    if (event->kind == MD_EVENT_SPAWN) {
        stain(after, event->ref, event->position, event->size);
    } else if (event->kind == MD_EVENT_DEATH) {
        float lying = stands_for(event, *of, watched ? MOST_REMAINS : MOST_UNWATCHED);
        float flying = stands_for(event, *of, watched ? MOST_BURSTS : MOST_UNWATCHED);
        if (lying > 0.0f)
            md_gore_remains(after, event, watched ? lying : 1.0f);
        if (flying > 0.0f)
            md_gore_burst(after, world, event, flying);
    } else if (stands_for(event, *of, watched ? most_in_view(event, all) : MOST_UNWATCHED) > 0.0f) {
        react(after, world, event);
    }
}

/* Effects come last, so that fire lies over the blood that it spills. */
static void take_in_events(md_aftermath *after, const md_world *world, const md_tidings *tidings)
{
    md_events events = tidings->events;
    const md_event *end = events.items + events.count;
    census all = {0};
    for (const md_event *event = events.items; event < end; event++) {
        all.kinds[event->kind][is_watched(after, event)].total++;
        if (event->kind == MD_EVENT_HURT)
            md_gore_weigh(after, event);
    }
    for (int effects = 0; effects <= 1; effects++) {
        for (uint32_t i = 0; i < events.count; i++) {
            after->origin = tidings->first + i;
            if ((events.items[i].kind == MD_EVENT_EFFECT) == effects)
                take_in(after, world, &events.items[i], &all);
        }
    }
}

/* At whole multiples of the effect's radius from the origin, so it is even at any speed. */
static void leave_trail(md_aftermath *after, const md_world *world, const md_shot_view *shot)
{
    md_ref trail = md_look_of_shot(after->defs, shot->projectile, shot->cause)->trail;
    float step = md_length(shot->step);
    if (!trail || !md_is_watched(after, shot->position, step))
        return;
    float apart = after->defs->effects[trail].radius;
    float flown = md_distance(shot->position, shot->origin);
    float back = md_fraction(flown / apart) * apart;
    for (uint32_t i = 0; i < MOST_TRAIL_STEPS && back < md_min(step, flown - 30.0f); i++) {
        md_vec at = md_sub(shot->position, md_scale(shot->direction, back));
        md_burst_effect(after, world, trail, (md_burst){at, shot->direction, 0.0f});
        back += apart;
    }
}

/* Trails are the first thing to go when particles run short. */
static void leave_trails(md_aftermath *after, const md_world *world)
{
    uint32_t count = md_view_shot_count(world);
    for (uint32_t row = 0; row < count && after->allowance > 0.4f * MD_PARTICLE_ALLOWANCE; row++) {
        md_shot_view shot = md_view_shot(world, row);
        leave_trail(after, world, &shot);
    }
}

void md_aftermath_begin(md_aftermath *aftermath, const md_world *world)
{
    md_run_view run = md_view_run(world);
    aftermath->rng = md_rng_keyed(run.seed, run.tick);
    aftermath->before = aftermath->now = run.seconds;
    aftermath->allowance = MD_PARTICLE_ALLOWANCE;
    md_fallen_begin(&aftermath->fallen, world, aftermath->atlas);
    for (uint32_t row = MD_MAX_PLAYERS; row < md_view_bodies(world).count; row++) {
        md_body_view body = md_view_body_at(world, row);
        stain(aftermath, body.creature, body.position, body.size);
    }
}

static void land_pieces(md_aftermath *after, const md_tidings *tidings)
{
    for (uint32_t i = 0; i < MD_MAX_PIECES; i++) {
        md_piece *piece = &after->pieces.items[i];
        md_quad mark;
        after->origin = piece->cause;
        if (md_tidings_withdraw(tidings, piece->cause))
            *piece = (md_piece){0};
        else if (md_piece_land(piece, after->atlas, after->now, &mark))
            md_leave_mark(after, mark);
    }
}

static void settle_marks(md_aftermath *after, const md_tidings *tidings)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < after->held_count; i++) {
        md_held_mark held = after->held[i];
        if (md_tidings_withdraw(tidings, held.origin))
            continue;
        if (held.origin < tidings->settled)
            md_ground_mark(after->ground, held.mark, after->now);
        else
            after->held[kept++] = held;
    }
    after->held_count = kept;
}

void md_aftermath_observe(md_aftermath *aftermath, const md_world *world, const md_tidings *tidings)
{
    aftermath->tentative = tidings->tentative;
    aftermath->before = aftermath->now;
    aftermath->now = md_view_run(world).seconds;
    aftermath->allowance = md_min(aftermath->allowance + MD_PARTICLE_INCOME, MD_PARTICLE_ALLOWANCE);
    aftermath->marks = 0;
    memset(aftermath->torn, 0, sizeof aftermath->torn);
    md_shake_settle(&aftermath->shake);
    land_pieces(aftermath, tidings);
    take_in_events(aftermath, world, tidings);
    /* A trail is no event, so it shares the fate of the next one. */
    aftermath->origin = tidings->first + tidings->events.count;
    leave_trails(aftermath, world);
    if (tidings->tentative) {
        settle_marks(aftermath, tidings);
        md_fallen_forget_living(&aftermath->fallen, world);
    }
}

void md_aftermath_show(md_aftermath *aftermath, md_frame *frame)
{
    aftermath->view = frame->area;
    aftermath->zoom = frame->zoom;
    md_pieces_show(&aftermath->pieces, frame);
    md_particles_show(&aftermath->particles, frame);
}
