#include "client/audio/noises.h"

#include "client/low_health.h"

#define STRIDE 44.0f /* units between footfalls, at the nominal size */
#define WADING 0.6f  /* a liquid's sound, as a footstep */

/* Seconds. */
#define SLOWEST_BEAT 0.95f
#define FASTEST_BEAT 0.5f
#define AMBIENCE_SOONEST 1.8f
#define AMBIENCE_LATEST 3.6f

#define NEWEST_SHOTS 128       /* are looked at in one tick */
#define AMBIENCE_SPREAD 450.0f /* units to either side */

static void add(md_noises *noises, md_noise noise)
{
    if (noise.bank.count && noises->count < MD_COUNT(noises->found))
        noises->found[noises->count++] = noise;
}

static void add_footstep(md_noises *noises, const md_defs *defs, md_body_view body)
{
    float walked = md_divide(md_length(body.step) * MD_NOMINAL_SIZE, body.size);
    float since_footfall = body.gait - STRIDE * md_floor(body.gait / STRIDE);
    md_refs bank = defs->bodies[body.type].sounds.step;
    if (!body.alive || since_footfall >= walked || bank.count == 0 || body.z > body.floor + 1.0f)
        return;
    const md_ref *splash = &defs->liquids[body.liquid].sound;
    add(noises, (md_noise){.bank = *splash ? (md_refs){splash, 1} : bank,
                           .position = body.position,
                           .gain = *splash ? WADING : 1.0f,
                           .size = body.size,
                           .own = md_is_player(body.id)});
}

/* Returns their share of health, or 1 if they are not alive. */
static float add_player(md_noises *noises, const md_world *world, const md_roles *roles,
                        uint32_t number, bool follows)
{
    md_player_view player = md_view_player(world, number);
    if (!player.alive)
        return 1.0f;
    md_body_view body = md_view_body(world, player.body);
    add_footstep(noises, md_view_run(world).defs, body);
    md_heard_player was = noises->players[number];
    md_heard_player now = {player.body, player.hand,
                           player.typing ? md_view_typing(world, number).right : 0};
    noises->players[number] = now;
    bool known = follows && now.body == was.body;
    if (known && now.hand != was.hand)
        add(noises, (md_noise){roles->sounds[MD_SOUND_SWITCH], body.position, 1.0f, .own = true});
    if (known && now.letters > was.letters)
        add(noises, (md_noise){roles->sounds[MD_SOUND_LETTER], body.position, 1.0f, .own = true});
    return md_divide(body.health, body.max_health);
}

/* A ring's shots follow each other in the table, and make one noise. */
static void add_perk_shots(md_noises *noises, const md_world *world, bool follows)
{
    const md_defs *defs = md_view_run(world).defs;
    uint32_t count = md_view_shot_count(world);
    uint32_t heard = noises->newest_shot;
    md_ref last = 0;
    for (uint32_t row = count - md_min_u32(count, NEWEST_SHOTS); row < count; row++) {
        md_shot_view shot = md_view_shot(world, row);
        noises->newest_shot = md_max_u32(noises->newest_shot, shot.serial);
        const md_ref *sound = &defs->projectiles[shot.projectile].perk_sound;
        bool by_perk = shot.cause.kind == MD_KIND_PERK || shot.cause.kind == MD_KIND_STATUS;
        if (!follows || shot.serial <= heard || !by_perk || !*sound || *sound == last)
            continue;
        add(noises, (md_noise){.bank = {sound, 1}, .position = shot.origin, .gain = 1.0f});
        last = *sound;
    }
}

static void add_heartbeat(md_noises *noises, const md_roles *roles, float health, md_vec at)
{
    noises->next_beat = md_max(noises->next_beat - MD_TICK_SECONDS, 0.0f);
    if (health > MD_LOW_HEALTH || noises->next_beat > 0.0f)
        return;
    float calm = md_max(health, 0.0f) / MD_LOW_HEALTH;
    noises->next_beat = FASTEST_BEAT + calm * (SLOWEST_BEAT - FASTEST_BEAT);
    add(noises, (md_noise){roles->sounds[MD_SOUND_HEARTBEAT], at, 1.0f - 0.4f * calm, .own = true});
}

static void add_ambience(md_noises *noises, md_run_view run, md_listener listener)
{
    noises->next_ambience -= MD_TICK_SECONDS;
    if (noises->next_ambience > 0.0f)
        return;
    noises->next_ambience = md_rng_between(&noises->rng, AMBIENCE_SOONEST, AMBIENCE_LATEST);
    md_refs bank = run.defs->levels[run.map].sounds.ambience;
    md_vec at = listener.position;
    at.x += listener.reach * md_rng_between(&noises->rng, -AMBIENCE_SPREAD, AMBIENCE_SPREAD);
    add(noises, (md_noise){.bank = bank.count ? bank : run.defs->modes[run.mode].sounds.ambience,
                           .position = at,
                           .gain = 1.0f});
}

md_noise_list md_noises_find(md_noises *noises, const md_world *world, const md_roles *roles,
                             const md_findings *found, md_listener listener)
{
    md_run_view run = md_view_run(world);
    bool follows = run.tick == noises->tick + 1;
    noises->tick = run.tick;
    noises->count = 0;
    float health = 1.0f;
    for (uint32_t number = 0; number < MD_MAX_PLAYERS; number++)
        health = md_min(health, add_player(noises, world, roles, number, follows));
    for (uint32_t i = 0; i < MD_WALKERS; i++)
        if (found->walkers[i])
            add_footstep(noises, run.defs, md_view_body(world, found->walkers[i]));
    add_heartbeat(noises, roles, run.outcome == MD_RUNNING ? health : 1.0f, listener.position);
    add_ambience(noises, run, listener);
    add_perk_shots(noises, world, follows);
    return (md_noise_list){noises->found, noises->count};
}
