/* One layer of a recipe: oscillator, filter, envelope. A repeat takes over from the strike before
 * it, so the work follows the layer's length, however many repeats it has. */
#include "art/synth_stages.h"

#define HIGHEST 0.45f     /* of any frequency, in cycles a frame */
#define GLIDE_FRAMES 24   /* a glide moves in steps this long */
#define WIDEST_RATIO 1e3f /* between a repeat and the first strike */
#define NOISE_FLOOR 1e-9f /* keeps the filter out of slow subnormal numbers between clicks */

typedef struct {
    md_rng noise;
    float phase, vibrato_phase; /* in cycles */
    float haste, height;        /* of this cycle, which roughness varies */
} oscillator;

/* A state-variable filter, integrated by the trapezoid rule: stable under any glide. */
typedef struct {
    float gain, damping, scale;
    float band, low;
} filter;

typedef struct {
    const md_sound_layer *def;
    oscillator source;
    filter colour;
    float level; /* of the envelope */
} layer_state;

/* Rounds off a jump at phase 0, which would otherwise alias. */
static float soften(float phase, float step)
{
    if (phase < step) {
        float after = phase / step - 1.0f;
        return -after * after;
    }
    if (phase > 1.0f - step) {
        float before = (phase - 1.0f) / step + 1.0f;
        return before * before;
    }
    return 0.0f;
}

static float wrap(float phase)
{
    return phase >= 1.0f ? phase - 1.0f : phase;
}

static float saw(float phase, float step)
{
    return 2.0f * phase - 1.0f - soften(phase, step);
}

static float wave_sample(md_wave wave, oscillator *source, float step)
{
    switch (wave) {
    case MD_WAVE_SINE:
        return md_sin(MD_TAU * source->phase);
    case MD_WAVE_TRIANGLE:
        return 1.0f - 4.0f * md_abs(wrap(source->phase + 0.25f) - 0.5f);
    case MD_WAVE_SQUARE:
        return saw(wrap(source->phase + 0.5f), step) - saw(source->phase, step);
    case MD_WAVE_SAW:
        return saw(source->phase, step);
    case MD_WAVE_CRACKLE: {
        float size = md_rng_chance(&source->noise, step) ? 1.0f : NOISE_FLOOR;
        return size * md_rng_between(&source->noise, -1.0f, 1.0f);
    }
    default:
        return md_rng_between(&source->noise, -1.0f, 1.0f);
    }
}

static float oscillate(oscillator *source, const md_sound_layer *def, float hertz)
{
    if (def->vibrato.depth > 0.0f) {
        hertz *= 1.0f + def->vibrato.depth * md_sin(MD_TAU * source->vibrato_phase);
        source->vibrato_phase = wrap(source->vibrato_phase + def->vibrato.rate / MD_SYNTH_RATE);
    }
    float step = md_min(hertz * source->haste / MD_SYNTH_RATE, HIGHEST);
    float sample = source->height * wave_sample(def->wave, source, step);
    source->phase += step;
    if (source->phase >= 1.0f) {
        source->phase -= 1.0f;
        source->haste = 1.0f + def->roughness * md_rng_between(&source->noise, -0.35f, 0.35f);
        source->height = 1.0f - def->roughness * md_rng_between(&source->noise, 0.0f, 0.9f);
    }
    return sample;
}

static void tune(filter *colour, float hertz, float resonance)
{
    float angle = MD_PI * md_min(hertz / MD_SYNTH_RATE, HIGHEST);
    colour->gain = md_sin(angle) / md_cos(angle);
    colour->damping = 1.0f / resonance + colour->gain;
    colour->scale = 1.0f / (1.0f + colour->gain * colour->damping);
}

static float filter_sample(filter *colour, md_filter kind, float sample)
{
    if (kind == MD_FILTER_NONE)
        return sample;
    float high = (sample - colour->damping * colour->band - colour->low) * colour->scale;
    float band = colour->band + colour->gain * high;
    float low = colour->low + colour->gain * band;
    colour->band = band + colour->gain * high;
    colour->low = low + colour->gain * band;
    if (kind == MD_FILTER_LOWPASS)
        return low;
    return kind == MD_FILTER_BANDPASS ? band : high;
}

void md_synth_signal_dull(md_synth_signal signal, float cutoff)
{
    filter colour = {0};
    tune(&colour, md_max(cutoff, 20.0f), 0.8f);
    for (uint32_t i = 0; i < signal.count; i++)
        signal.samples[i] =
            filter_sample(&colour, MD_FILTER_LOWPASS, signal.samples[i] + NOISE_FLOOR);
}

/* The decay is a fourth power, which sounds exponential yet reaches true silence. */
static float envelope(const md_sound_layer *def, float seconds, float from, float peak)
{
    if (seconds < def->attack)
        return from + (peak - from) * seconds / def->attack;
    float left = md_clamp(1.0f - (seconds - def->attack - def->hold) / def->decay, 0.0f, 1.0f);
    return peak * left * left * left * left;
}

static float strike_seconds(const md_sound_layer *def)
{
    return def->attack + def->hold + def->decay;
}

/* Moves by equal musical steps. An `end` of 0 means no change. */
static float glide(float start, float end, float progress)
{
    if (end == 0.0f)
        return start;
    end = md_max(end, 1.0f);
    return progress >= 1.0f ? end : start * md_pow(end / start, progress);
}

static void strike(layer_state *state, float transpose, float peak, md_synth_signal out)
{
    const md_sound_layer *def = state->def;
    float glide_seconds = def->glide > 0.0f ? def->glide : strike_seconds(def);
    float from = state->level;
    float pitch = 0.0f;
    for (uint32_t i = 0; i < out.count; i++) {
        float seconds = (float)i / MD_SYNTH_RATE;
        if (i % GLIDE_FRAMES == 0) {
            float progress = seconds / glide_seconds;
            float cutoff = transpose * glide(def->cutoff, def->cutoff_end, progress);
            pitch = transpose * glide(def->pitch, def->pitch_end, progress);
            tune(&state->colour, cutoff, def->resonance);
        }
        float raw = oscillate(&state->source, def, pitch);
        state->level = envelope(def, seconds, from, peak);
        out.samples[i] = state->level * filter_sample(&state->colour, def->filter, raw);
    }
}

uint32_t md_layer_frames(const md_sound_layer *layer)
{
    return (uint32_t)layer->repeats.count * md_synth_frames(layer->repeats.interval) +
           md_synth_frames(strike_seconds(layer));
}

void md_layer_render(const md_sound_layer *layer, md_rng noise, md_synth_signal out)
{
    layer_state state = {.def = layer, .source = {.noise = noise, .haste = 1.0f, .height = 1.0f}};
    uint32_t interval = md_synth_frames(layer->repeats.interval);
    float transpose = 1.0f;
    float peak = 1.0f;
    for (int32_t repeats = layer->repeats.count; out.count > 0; repeats--) {
        uint32_t frames = repeats > 0 ? md_min_u32(interval, out.count) : out.count;
        strike(&state, transpose, peak, (md_synth_signal){out.samples, frames});
        out = (md_synth_signal){out.samples + frames, out.count - frames};
        transpose = md_clamp(transpose * layer->repeats.pitch, 1.0f / WIDEST_RATIO, WIDEST_RATIO);
        peak = md_min(peak * layer->repeats.volume, WIDEST_RATIO);
    }
}
