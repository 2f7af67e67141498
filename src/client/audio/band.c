#include "client/audio/band.h"

#include "core/maths.h"

#include <string.h>

#define HALL_SECONDS 2.6f
#define HALL_CUTOFF 4500.0f
#define HALL_GAIN 0.22f /* so that a send of 1 is about as loud as the note */
#define ECHO_FEEDBACK 0.5f
#define ECHO_DULLING 0.3f
#define LOOP_FADE 0.03f /* seconds: a loop starts in mid-wave */
#define FLOOR 1e-20f    /* keeps dying echoes out of slow subnormal numbers */

typedef struct {
    float echo[MD_BLOCK_FRAMES], hall[MD_BLOCK_FRAMES];
} sends;

void md_band_open(md_band *band)
{
    memset(band, 0, sizeof *band);
    md_synth_room_open(&band->hall, HALL_SECONDS, HALL_CUTOFF);
    md_band_set_echo(band, 1.0f);
}

void md_band_set_echo(md_band *band, float seconds)
{
    band->echo_frames = md_min_u32((uint32_t)(seconds * MD_SYNTH_RATE), MD_ECHO_RING - 1);
}

static float power_of(const md_band_voice *voice)
{
    if (!voice->note.clip)
        return -1.0f;
    if (voice->note.loop && voice->note.held)
        return 1e9f; /* nothing would start it again */
    float gain = voice->note.gain * voice->level;
    return gain * gain * voice->note.clip->power[(uint32_t)voice->note.position / MD_CLIP_STEP];
}

void md_band_play(md_band *band, md_band_note note)
{
    if (note.clip->frames == 0)
        return;
    md_band_voice *faintest = band->voices;
    for (uint32_t i = 1; i < MD_BAND_VOICES; i++)
        if (power_of(&band->voices[i]) < power_of(faintest))
            faintest = &band->voices[i];
    *faintest = (md_band_voice){.note = note,
                                .level = note.loop ? 0.0f : 1.0f,
                                .slope = 1.0f / (LOOP_FADE * MD_SYNTH_RATE)};
}

static void fade(md_band_voice *voice, float seconds, uint32_t delay)
{
    voice->slope = md_min(voice->slope, -1.0f / (seconds * MD_SYNTH_RATE));
    voice->fade_delay = delay;
    voice->note.held = false;
}

void md_band_release(md_band *band, const md_music_layer *layer, uint32_t delay)
{
    for (md_band_voice *voice = band->voices; voice < band->voices + MD_BAND_VOICES; voice++)
        if (voice->note.clip && voice->note.held && voice->note.layer == layer)
            fade(voice, layer->release, delay);
}

void md_band_hush(md_band *band, float seconds, bool stings_too)
{
    for (md_band_voice *voice = band->voices; voice < band->voices + MD_BAND_VOICES; voice++)
        if (voice->note.clip && (stings_too || !voice->note.layer->sting))
            fade(voice, seconds, 0);
}

/* The four frames round a place. `spare` is used where they are not side by side. */
static const int16_t *frames_round(const md_band_note *note, uint32_t frame, int16_t spare[8])
{
    const md_clip *clip = note->clip;
    if (frame >= 1 && frame + 2 < clip->frames)
        return &clip->stereo[2 * ((size_t)frame - 1)];
    memset(spare, 0, 8 * sizeof *spare);
    for (size_t i = 0; i < 4; i++) {
        size_t at = frame + i - 1;
        if (at < clip->frames || note->loop)
            memcpy(&spare[2 * i], &clip->stereo[2 * ((at + clip->frames) % clip->frames)],
                   2 * sizeof *spare);
    }
    return spare;
}

/* A cubic through one ear's four samples: a straight line would add a rasp to a pure tone. */
static float between(const int16_t *samples, float share)
{
    float before = samples[0], from = samples[2], to = samples[4], after = samples[6];
    float bend = 2.0f * before - 5.0f * from + 4.0f * to - after;
    float twist = 3.0f * (from - to) + after - before;
    return from + 0.5f * share * (to - before + share * (bend + share * twist));
}

/* Adds one block of the voice. False once it is over. */
static bool play(md_band_voice *voice, md_audio_block *out, sends *sent)
{
    md_band_note *note = &voice->note;
    float left_gain = note->gain / MD_CLIP_FULL * md_sqrt(1.0f - note->pan);
    float right_gain = note->gain / MD_CLIP_FULL * md_sqrt(1.0f + note->pan);
    for (uint32_t i = note->delay; i < MD_BLOCK_FRAMES; i++) {
        if (i >= voice->fade_delay)
            voice->level = md_min(voice->level + voice->slope, 1.0f);
        if (voice->level <= 0.0f)
            return false;
        int16_t spare[8];
        uint32_t frame = (uint32_t)note->position;
        const int16_t *near = frames_round(note, frame, spare);
        float share = (float)(note->position - frame);
        float left = left_gain * voice->level * voice->level * between(near, share);
        float right = right_gain * voice->level * voice->level * between(near + 1, share);
        out->frames[i][0] += left;
        out->frames[i][1] += right;
        sent->echo[i] += 0.5f * note->layer->echo * (left + right);
        sent->hall[i] += 0.5f * note->layer->reverb * (left + right);
        note->position += note->speed;
        while (note->loop && note->position >= note->clip->frames)
            note->position -= note->clip->frames;
        if (note->position >= note->clip->frames)
            return false;
    }
    note->delay = voice->fade_delay = 0;
    return true;
}

/* It bounces from ear to ear, duller each time. */
static void add_echo(md_band *band, const float *sent, md_audio_block *out)
{
    for (uint32_t i = 0; i < MD_BLOCK_FRAMES; i++, band->now++) {
        uint32_t then = (band->now - band->echo_frames) % MD_ECHO_RING;
        float left = band->echoes[0][then];
        float right = band->echoes[1][then];
        band->dulled += ECHO_DULLING * (sent[i] + ECHO_FEEDBACK * right + FLOOR - band->dulled);
        band->echoes[0][band->now % MD_ECHO_RING] = band->dulled;
        band->echoes[1][band->now % MD_ECHO_RING] = 0.75f * left;
        out->frames[i][0] += left;
        out->frames[i][1] += right;
    }
}

void md_band_render(md_band *band, md_audio_block *out)
{
    sends sent = {0};
    *out = (md_audio_block){0};
    for (md_band_voice *voice = band->voices; voice < band->voices + MD_BAND_VOICES; voice++)
        if (voice->note.clip && !play(voice, out, &sent))
            voice->note.clip = NULL;
    add_echo(band, sent.echo, out);
    float left[MD_BLOCK_FRAMES];
    float right[MD_BLOCK_FRAMES];
    md_synth_room_pass(&band->hall, sent.hall, MD_BLOCK_FRAMES, left, right);
    for (uint32_t i = 0; i < MD_BLOCK_FRAMES; i++) {
        out->frames[i][0] += HALL_GAIN * left[i];
        out->frames[i][1] += HALL_GAIN * right[i];
    }
}
