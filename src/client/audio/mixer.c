#include "client/audio/mixer.h"

/* The voices of one priority may together have this many times the power of their loudest: 3 dB.
 * So a massacre sounds fuller than one death, but hardly louder, and it drowns nothing else. */
#define ALLOWANCE 2.0f
/* The most that a level moves in one block. A fade takes about 10 ms. */
#define FALL 0.25f
#define RISE 0.02f

static bool playing(const md_voice *voice)
{
    return voice->clip && !voice->fading;
}

static float power_of(const md_voice *voice)
{
    float clip_power = voice->clip->power[(uint32_t)voice->position / MD_CLIP_STEP];
    return voice->cue.gain * voice->cue.gain * clip_power;
}

static bool matters_less(const md_voice *a, const md_voice *b)
{
    return a->priority != b->priority ? a->priority < b->priority : power_of(a) < power_of(b);
}

/* Sees that fewer than `most` voices play `sound`, or any sound if that is 0. False if `wanted`
 * matters less than all of those. */
static bool make_room(md_mixer *mixer, const md_voice *wanted, md_ref sound, uint32_t most)
{
    md_voice *least = NULL;
    uint32_t count = 0;
    for (size_t i = 0; i < MD_COUNT(mixer->voices); i++) {
        md_voice *voice = &mixer->voices[i];
        if (!playing(voice) || (sound && voice->cue.sound != sound))
            continue;
        count++;
        if (!least || matters_less(voice, least))
            least = voice;
    }
    if (!least || count < most)
        return true;
    if (matters_less(wanted, least))
        return false;
    least->fading = true;
    return true;
}

/* A free voice, or else the faintest of those fading out, of which there are then many. */
static md_voice *spare_voice(md_mixer *mixer)
{
    md_voice *spare = NULL;
    for (size_t i = 0; i < MD_COUNT(mixer->voices); i++) {
        md_voice *voice = &mixer->voices[i];
        if (!voice->clip)
            return voice;
        if (voice->fading && (!spare || voice->level < spare->level))
            spare = voice;
    }
    return spare;
}

void md_mixer_start(md_mixer *mixer, md_cue cue)
{
    const md_sound_def *def = &mixer->defs->sounds[cue.sound];
    md_voice voice = {
        .clip = md_clip_of(mixer->clips, cue.sound),
        .cue = cue,
        .priority = (uint32_t)def->priority,
    };
    if (voice.clip->frames > 0 && make_room(mixer, &voice, cue.sound, (uint32_t)def->voices) &&
        make_room(mixer, &voice, 0, MD_VOICES))
        *spare_voice(mixer) = voice;
}

void md_mixer_stop(md_mixer *mixer)
{
    for (size_t i = 0; i < MD_COUNT(mixer->voices); i++)
        mixer->voices[i].fading = true;
}

static void share_loudness(const md_mixer *mixer, float levels[MD_SOUND_PRIORITIES])
{
    float total[MD_SOUND_PRIORITIES] = {0};
    float loudest[MD_SOUND_PRIORITIES] = {0};
    for (size_t i = 0; i < MD_COUNT(mixer->voices); i++) {
        const md_voice *voice = &mixer->voices[i];
        if (!playing(voice))
            continue;
        total[voice->priority] += power_of(voice);
        loudest[voice->priority] = md_max(loudest[voice->priority], power_of(voice));
    }
    for (uint32_t i = 0; i < MD_SOUND_PRIORITIES; i++) {
        float allowed = ALLOWANCE * loudest[i];
        levels[i] = total[i] > allowed ? md_sqrt(allowed / total[i]) : 1.0f;
    }
}

/* Adds one block of the voice, while its level moves to `level`. False once its clip is over. */
static bool play(md_voice *voice, float level, md_audio_block *out)
{
    float scale = voice->cue.gain / MD_CLIP_FULL;
    const float gains[2] = {scale * md_sqrt(1.0f - voice->cue.pan),
                            scale * md_sqrt(1.0f + voice->cue.pan)};
    float slope = (level - voice->level) / MD_BLOCK_FRAMES;
    for (uint32_t i = 0; i < MD_BLOCK_FRAMES; i++) {
        size_t frame = (size_t)voice->position;
        if (frame + 1 >= voice->clip->frames)
            return false;
        const int16_t *pair = &voice->clip->stereo[2 * frame];
        float between = (float)(voice->position - (double)frame);
        for (uint32_t ear = 0; ear < 2; ear++) {
            float sample = (float)pair[ear] + between * (float)(pair[ear + 2] - pair[ear]);
            out->frames[i][ear] += gains[ear] * (voice->level + slope * (float)i) * sample;
        }
        voice->position += voice->cue.speed;
    }
    voice->level = level;
    return voice->position < voice->clip->frames;
}

static void advance(md_voice *voice, float wanted, md_audio_block *out)
{
    if (voice->cue.delay > 0.0f && wanted > 0.0f) {
        voice->cue.delay -= (float)MD_BLOCK_FRAMES / MD_SYNTH_RATE;
        return;
    }
    /* A new voice starts at its level: a ramp would blunt its attack. */
    if (voice->position == 0.0)
        voice->level = wanted;
    if (voice->level == 0.0f && wanted == 0.0f) {
        if (voice->fading)
            voice->clip = NULL;
        return;
    }
    if (!play(voice, md_clamp(wanted, voice->level - FALL, voice->level + RISE), out))
        voice->clip = NULL;
}

void md_mixer_render(md_mixer *mixer, md_audio_block *out)
{
    float levels[MD_SOUND_PRIORITIES];
    share_loudness(mixer, levels);
    *out = (md_audio_block){0};
    for (size_t i = 0; i < MD_COUNT(mixer->voices); i++) {
        md_voice *voice = &mixer->voices[i];
        if (voice->clip)
            advance(voice, voice->fading || mixer->paused ? 0.0f : levels[voice->priority], out);
    }
}
