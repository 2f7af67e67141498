/* Joins the game's thread to the device's. Cues cross in a ring with one writer and one reader;
 * besides that, the two share only two flags and what is read-only. */
#include "client/audio/audio.h"

#include "client/audio/mixer.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define RING 256 /* a power of two, so the counts may wrap round */

_Static_assert(MD_AUDIO_RATE == MD_SYNTH_RATE, "clips are played at the rate they were made for");

typedef struct {
    md_cue cue;
    uint32_t resets; /* how many there had been when it was sent */
} letter;

struct md_audio {
    md_clips *clips;

    /* Written by the game's thread. */
    md_cuer *cuer;
    md_sound_role role;
    md_volumes volumes;
    md_music_use music;
    letter ring[RING];
    _Atomic uint32_t sent, resets;
    atomic_bool paused;

    /* Written by the device's thread. */
    _Atomic uint32_t received;
    uint32_t resets_obeyed;
    md_mixer mixer;
    md_audio_block block;
    uint32_t frames_left; /* at the end of `block`, not yet handed out */
};

md_audio *md_audio_create(const md_defs *defs, md_errors *warnings)
{
    md_audio *audio = calloc(1, sizeof *audio);
    if (!audio)
        return NULL;
    audio->clips = md_clips_create(defs, warnings);
    audio->cuer = md_cuer_create(defs);
    if (!audio->clips || !audio->cuer) {
        md_audio_destroy(audio);
        return NULL;
    }
    audio->mixer = (md_mixer){.defs = defs, .clips = audio->clips};
    return audio;
}

void md_audio_destroy(md_audio *audio)
{
    if (!audio)
        return;
    md_cuer_destroy(audio->cuer);
    md_clips_destroy(audio->clips);
    free(audio);
}

void md_audio_observe(md_audio *audio, const md_world *world, md_vec listener)
{
    md_run_view run = md_view_run(world);
    md_cues cues = md_cuer_hear(audio->cuer, md_view_events(world),
                                (md_listener){listener, run.mode, run.time_scale});
    uint32_t sent = atomic_load(&audio->sent);
    uint32_t count = md_min_u32(cues.count, RING - (sent - atomic_load(&audio->received)));
    for (uint32_t i = 0; i < count; i++)
        audio->ring[(sent + i) % RING] = (letter){cues.items[i], atomic_load(&audio->resets)};
    atomic_store(&audio->sent, sent + count);
}

void md_audio_hear(md_audio *audio, const md_world *world, md_ears ears)
{
    md_audio_observe(audio, world, ears.position);
}

void md_audio_play(md_audio *audio, md_sound_role role)
{
    audio->role = role;
}

void md_audio_set_volumes(md_audio *audio, md_volumes volumes)
{
    audio->volumes = volumes;
}

void md_audio_set_music(md_audio *audio, md_music_use use)
{
    audio->music = use;
}

void md_audio_reset(md_audio *audio)
{
    md_cuer_reset(audio->cuer);
    atomic_fetch_add(&audio->resets, 1);
}

void md_audio_pause(md_audio *audio, bool paused)
{
    atomic_store(&audio->paused, paused);
}

static void receive(md_audio *audio)
{
    /* In this order, no letter up to `sent` is newer than `resets`. */
    uint32_t sent = atomic_load(&audio->sent);
    uint32_t resets = atomic_load(&audio->resets);
    if (resets != audio->resets_obeyed)
        md_mixer_stop(&audio->mixer);
    audio->resets_obeyed = resets;
    for (uint32_t i = atomic_load(&audio->received); i != sent; i++) {
        if (audio->ring[i % RING].resets == resets)
            md_mixer_start(&audio->mixer, audio->ring[i % RING].cue);
    }
    atomic_store(&audio->received, sent);
    audio->mixer.paused = atomic_load(&audio->paused);
}

void md_audio_mix(md_audio *audio, float *stereo, uint32_t frames)
{
    while (frames > 0) {
        if (audio->frames_left == 0) {
            receive(audio);
            md_mixer_render(&audio->mixer, &audio->block);
            audio->frames_left = MD_BLOCK_FRAMES;
        }
        uint32_t count = md_min_u32(frames, audio->frames_left);
        memcpy(stereo, &audio->block.frames[MD_BLOCK_FRAMES - audio->frames_left],
               count * sizeof *audio->block.frames);
        audio->frames_left -= count;
        stereo += 2 * (size_t)count;
        frames -= count;
    }
}
