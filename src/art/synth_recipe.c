/* One recipe: its layers summed, driven, given a tail and brought to its volume. */
#include "art/synth_stages.h"

#define FADE_FRAMES 480 /* at the end, so that a sound that is cut short does not click */
#define LOWEST_HZ 20.0f /* what is below this only wastes headroom */
#define SILENCE 1e-12f  /* a peak that is not worth raising */

static float peak_of(md_synth_signal signal)
{
    float peak = 0.0f;
    for (uint32_t i = 0; i < signal.count; i++)
        peak = md_max(peak, md_abs(signal.samples[i]));
    return peak;
}

static float energy_of(md_synth_signal signal)
{
    double sum = 0.0;
    for (uint32_t i = 0; i < signal.count; i++)
        sum += (double)signal.samples[i] * signal.samples[i];
    return (float)sum;
}

static float gain_to(float wanted, float found)
{
    return found > SILENCE ? wanted / found : 0.0f;
}

/* Brings the peak to 1, along a curve that flattens more as `drive` grows. */
static void saturate(md_synth_signal signal, float drive)
{
    float gain = gain_to(1.0f, peak_of(signal));
    float squash = drive * drive;
    for (uint32_t i = 0; i < signal.count; i++) {
        float sample = gain * signal.samples[i];
        signal.samples[i] = sample * md_sqrt((1.0f + squash) / (1.0f + squash * sample * sample));
    }
}

static void remove_offset(md_synth_signal signal)
{
    float offset = 0.0f;
    for (uint32_t i = 0; i < signal.count; i++) {
        /* The small bias keeps `offset` out of slow subnormal numbers. */
        offset += (signal.samples[i] + 1e-20f - offset) * (MD_TAU * LOWEST_HZ / MD_SYNTH_RATE);
        signal.samples[i] -= offset;
    }
}

static void add_layer(const md_sound_layer *layer, md_rng noise, md_synth_scratch *scratch,
                      md_synth_signal sum)
{
    uint32_t start = md_min_u32(md_synth_frames(layer->delay), sum.count);
    md_synth_signal alone = {scratch->layer, md_min_u32(md_layer_frames(layer), sum.count - start)};
    md_layer_render(layer, noise, alone);
    saturate(alone, layer->drive);
    for (uint32_t i = 0; i < alone.count; i++)
        sum.samples[start + i] += layer->volume * alone.samples[i];
}

/* Turns `ear` from bare reverberation into all that it hears. */
static void blend(md_synth_signal dry, float wetness, md_synth_signal ear)
{
    float gain = gain_to(wetness * md_sqrt(energy_of(dry)), md_sqrt(energy_of(ear)));
    for (uint32_t i = 0; i < dry.count; i++)
        ear.samples[i] = dry.samples[i] + gain * ear.samples[i];
}

static void write_stereo(md_synth_signal left, md_synth_signal right, float volume, int16_t *stereo)
{
    float gain = gain_to(volume * MD_CLIP_FULL, md_max(peak_of(left), peak_of(right)));
    float fade_frames = md_min(FADE_FRAMES, (float)left.count / 4.0f);
    for (uint32_t i = 0; i < left.count; i++) {
        float faded = gain * md_min((float)(left.count - 1 - i) / fade_frames, 1.0f);
        *stereo++ = (int16_t)(faded * left.samples[i]);
        *stereo++ = (int16_t)(faded * right.samples[i]);
    }
}

uint32_t md_recipe_frames(const md_sound_def *sound)
{
    uint32_t frames = 0;
    for (uint32_t i = 0; i < sound->layers.count; i++) {
        const md_sound_layer *layer = &sound->layers.items[i];
        frames = md_max_u32(frames, md_synth_frames(layer->delay) + md_layer_frames(layer));
    }
    if (frames == 0)
        return 0;
    return md_min_u32(frames + md_synth_frames(sound->tail.seconds), MD_SYNTH_LONGEST);
}

void md_recipe_render(const md_sound_def *sound, md_synth_scratch *scratch, int16_t *stereo,
                      uint32_t frames)
{
    uint64_t seed = md_hash_bytes(0, sound->id, strlen(sound->id));
    md_synth_signal dry = {scratch->dry, frames};
    memset(dry.samples, 0, frames * sizeof *dry.samples);
    for (uint32_t i = 0; i < sound->layers.count; i++)
        add_layer(&sound->layers.items[i], md_rng_keyed(seed, i), scratch, dry);
    saturate(dry, sound->drive);
    if (sound->cutoff > 0.0f)
        md_synth_signal_dull(dry, sound->cutoff);
    remove_offset(dry);

    md_synth_signal left = dry;
    md_synth_signal right = dry;
    if (sound->tail.seconds > 0.0f) {
        left.samples = scratch->left;
        right.samples = scratch->right;
        md_synth_room_open(&scratch->room, sound->tail.seconds, sound->tail.cutoff);
        md_synth_room_pass(&scratch->room, dry.samples, frames, left.samples, right.samples);
        blend(dry, sound->tail.volume, left);
        blend(dry, sound->tail.volume, right);
    }
    write_stereo(left, right, sound->volume, stereo);
}
