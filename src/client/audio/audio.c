/* Joins the game's thread to the device's. Cues cross in a ring with one writer and one reader, and
 * settings in a mailbox; besides that, the two share only atomics and what is read-only. */
#include "client/audio/audio.h"

#include "client/audio/desk.h"
#include "client/audio/mixer.h"
#include "client/audio/noises.h"
#include "client/audio/sequencer.h"
#include "client/audio/tension.h"
#include "core/priority.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define RING 256      /* a power of two, so the counts may wrap round */
#define BACKDROP 0.2f /* the gain of a fight behind the menu */
#define FRESH 4u      /* in `posted`: the device has not taken it yet */

_Static_assert(MD_AUDIO_RATE == MD_SYNTH_RATE, "clips are played at the rate they were made for");

typedef struct {
    md_cue cue;
    md_bus bus;
    uint32_t flushes; /* how many there had been when it was sent */
} letter;

typedef struct {
    md_desk_setting desk;
    md_music_wish music;
} setting;

/* The game's thread's own. */
typedef struct {
    md_cuer *cuer;
    md_audio_survey survey;
    md_tension tension;
    md_noises noises;
    md_volumes volumes;
    md_music_use use;
    bool paused;
    const md_refs *run_music; /* null until a run has been heard */
    uint32_t run_seed;
    uint32_t writing; /* its place in the mailbox */
} game_side;

/* The device's thread's own. */
typedef struct {
    uint32_t flushes_obeyed;
    uint32_t reading; /* its place in the mailbox */
    md_mixer mixers[MD_BUS_MUSIC];
    md_sequencer sequencer;
    md_desk desk;
    md_audio_block block;
    uint32_t frames_left; /* at the end of `block`, not yet handed out */
} device_side;

struct md_audio {
    md_clips *clips;
    md_roles *roles;
    pthread_t maker;
    bool making;
    atomic_bool abandoned;

    letter ring[RING];
    _Atomic uint32_t sent, received, flushes;
    /* Each side has one of the three to itself, and swaps it for the one that is posted. */
    setting mailbox[3];
    _Atomic uint32_t posted;
    _Atomic uint32_t stings;

    game_side game;
    device_side device;
};

static md_music_wish wish_of(const md_audio *audio)
{
    const game_side *game = &audio->game;
    const md_refs *music = audio->roles->music;
    switch (game->use) {
    case MD_MUSIC_MENU:
        return (md_music_wish){&music[MD_PIECE_MENU], .intensity = 1.0f};
    case MD_MUSIC_RUN:
        return (md_music_wish){game->run_music, game->run_seed, game->tension.intensity,
                               .over = game->tension.over};
    case MD_MUSIC_RESULTS:
        return (md_music_wish){&music[MD_PIECE_RESULTS], .intensity = 1.0f, .patient = true};
    default:
        return (md_music_wish){0};
    }
}

/* A slider at a half is 12 dB down, which sounds a little under half as loud. */
static float gain_of(float slider)
{
    slider = md_clamp(slider, 0.0f, 1.0f);
    return slider * slider;
}

static void post_setting(md_audio *audio)
{
    game_side *game = &audio->game;
    float effects = gain_of(game->volumes.effects);
    audio->mailbox[game->writing] =
        (setting){.desk = {.gains = {[MD_BUS_WORLD] =
                                         effects * (game->use == MD_MUSIC_MENU ? BACKDROP : 1.0f),
                                     [MD_BUS_INTERFACE] = effects,
                                     [MD_BUS_MUSIC] = gain_of(game->volumes.music)},
                           .master = gain_of(game->volumes.master),
                           .muffled = game->paused},
                  .music = wish_of(audio)};
    game->writing = atomic_exchange(&audio->posted, game->writing | FRESH) & ~FRESH;
}

static void *make_clips(void *argument)
{
    md_audio *audio = argument;
    while (!audio->abandoned && md_clips_render_next(audio->clips))
        continue;
    return NULL;
}

static void *make_clips_politely(void *audio)
{
    md_thread_give_way();
    return make_clips(audio);
}

static void stop_making(md_audio *audio)
{
    audio->abandoned = true;
    md_audio_wait(audio);
}

/* `heirlooms` may be null. */
static md_audio *create(const md_defs *defs, md_clips *heirlooms, md_errors *warnings)
{
    md_audio *audio = calloc(1, sizeof *audio);
    if (!audio)
        return NULL;
    audio->clips = md_clips_create(defs, warnings);
    audio->roles = md_roles_create(defs);
    audio->game.cuer = md_cuer_create(defs, audio->roles);
    if (!audio->clips || !audio->roles || !audio->game.cuer) {
        md_audio_destroy(audio);
        return NULL;
    }
    if (heirlooms)
        md_clips_inherit(audio->clips, heirlooms);
    for (size_t bus = 0; bus < MD_COUNT(audio->device.mixers); bus++)
        audio->device.mixers[bus] = (md_mixer){.defs = defs, .clips = audio->clips};
    md_sequencer_open(&audio->device.sequencer, defs, audio->clips);
    audio->game.writing = 1;
    audio->device.reading = 2;
    md_audio_set_volumes(audio, (md_volumes){1.0f, 1.0f, 1.0f});
    audio->making = pthread_create(&audio->maker, NULL, make_clips_politely, audio) == 0;
    if (!audio->making)
        make_clips(audio);
    return audio;
}

md_audio *md_audio_create(const md_defs *defs, md_errors *warnings)
{
    return create(defs, NULL, warnings);
}

md_audio *md_audio_replace(md_audio *old, const md_defs *defs, md_errors *warnings)
{
    stop_making(old);
    md_audio *audio = create(defs, old->clips, warnings);
    md_audio_destroy(old);
    return audio;
}

void md_audio_wait(md_audio *audio)
{
    if (audio->making)
        pthread_join(audio->maker, NULL);
    audio->making = false;
}

void md_audio_destroy(md_audio *audio)
{
    if (!audio)
        return;
    stop_making(audio);
    md_cuer_destroy(audio->game.cuer);
    free(audio->roles);
    md_clips_destroy(audio->clips);
    free(audio);
}

static void send(md_audio *audio, md_cues cues, md_bus bus)
{
    uint32_t sent = atomic_load(&audio->sent);
    uint32_t count = md_min_u32(cues.count, RING - (sent - atomic_load(&audio->received)));
    for (uint32_t i = 0; i < count; i++)
        audio->ring[(sent + i) % RING] = (letter){cues.items[i], bus, atomic_load(&audio->flushes)};
    atomic_store(&audio->sent, sent + count);
}

static const md_refs *music_of(const md_roles *roles, md_run_view run)
{
    const md_refs *of_level = &run.defs->levels[run.map].sounds.music;
    const md_refs *of_mode = &run.defs->modes[run.mode].sounds.music;
    if (of_level->count)
        return of_level;
    return of_mode->count ? of_mode : &roles->music[MD_PIECE_RUN];
}

void md_audio_hear(md_audio *audio, const md_world *world, md_events events, md_ears ears)
{
    game_side *game = &audio->game;
    md_run_view run = md_view_run(world);
    md_listener listener = {ears.position, md_clamp(ears.view / MD_USUAL_VIEW, 0.5f, 100.0f),
                            run.time_scale};
    md_audio_survey_advance(&game->survey, world, listener);
    const md_findings *found = &game->survey.found;
    md_noise_list noises = md_noises_find(&game->noises, world, audio->roles, found, listener);
    send(audio, md_cuer_hear(game->cuer, events, noises, listener), MD_BUS_WORLD);

    uint32_t stings = md_tension_advance(&game->tension, world, events, found);
    if (game->use == MD_MUSIC_RUN)
        atomic_fetch_or(&audio->stings, stings);
    game->run_music = music_of(audio->roles, run);
    game->run_seed = (uint32_t)run.seed;
    post_setting(audio);
}

void md_audio_play(md_audio *audio, md_sound_role role)
{
    md_cue cue = md_cuer_role(audio->game.cuer, role);
    send(audio, (md_cues){&cue, cue.sound != 0}, MD_BUS_INTERFACE);
}

void md_audio_flush(md_audio *audio)
{
    atomic_store(&audio->stings, 0);
    atomic_fetch_add(&audio->flushes, 1);
}

void md_audio_reset(md_audio *audio)
{
    audio->game.run_music = NULL;
    md_audio_jump(audio);
}

void md_audio_jump(md_audio *audio)
{
    game_side *game = &audio->game;
    md_cuer_reset(game->cuer);
    game->survey = (md_audio_survey){0};
    game->tension = (md_tension){0};
    game->noises = (md_noises){0};
    md_audio_flush(audio);
}

void md_audio_set_volumes(md_audio *audio, md_volumes volumes)
{
    audio->game.volumes = volumes;
    post_setting(audio);
}

void md_audio_set_music(md_audio *audio, md_music_use use)
{
    audio->game.use = use;
    post_setting(audio);
}

void md_audio_pause(md_audio *audio, bool paused)
{
    audio->game.paused = paused;
    post_setting(audio);
}

/* A flush spares the interface's newest sound, which may be that of the button that caused it. */
static void receive_letters(md_audio *audio)
{
    device_side *device = &audio->device;
    /* In this order, no letter up to `sent` is newer than `flushes`. */
    uint32_t sent = atomic_load(&audio->sent);
    uint32_t flushes = atomic_load(&audio->flushes);
    if (flushes != device->flushes_obeyed)
        md_mixer_stop(&device->mixers[MD_BUS_WORLD]);
    device->flushes_obeyed = flushes;
    md_cue spared = {0};
    for (uint32_t i = atomic_load(&audio->received); i != sent; i++) {
        const letter *next = &audio->ring[i % RING];
        if (next->flushes == flushes)
            md_mixer_start(&device->mixers[next->bus], next->cue);
        else if (next->bus == MD_BUS_INTERFACE)
            spared = next->cue;
    }
    if (spared.sound)
        md_mixer_start(&device->mixers[MD_BUS_INTERFACE], spared);
    atomic_store(&audio->received, sent);
}

static void render_block(md_audio *audio)
{
    device_side *device = &audio->device;
    receive_letters(audio);
    if (atomic_load(&audio->posted) & FRESH)
        device->reading = atomic_exchange(&audio->posted, device->reading) & ~FRESH;
    setting now = audio->mailbox[device->reading];
    now.music.stings = atomic_exchange(&audio->stings, 0);
    device->mixers[MD_BUS_WORLD].paused = now.desk.muffled;

    md_audio_block buses[MD_BUS_COUNT];
    for (size_t bus = 0; bus < MD_COUNT(device->mixers); bus++)
        md_mixer_render(&device->mixers[bus], &buses[bus]);
    md_sequencer_render(&device->sequencer, now.music, &buses[MD_BUS_MUSIC]);
    md_desk_mix(&device->desk, now.desk, buses, &device->block);
}

void md_audio_mix(md_audio *audio, float *stereo, uint32_t frames)
{
    device_side *device = &audio->device;
    while (frames > 0) {
        if (device->frames_left == 0) {
            render_block(audio);
            device->frames_left = MD_BLOCK_FRAMES;
        }
        uint32_t count = md_min_u32(frames, device->frames_left);
        memcpy(stereo, &device->block.frames[MD_BLOCK_FRAMES - device->frames_left],
               count * sizeof *device->block.frames);
        device->frames_left -= count;
        stereo += 2 * (size_t)count;
        frames -= count;
    }
}
