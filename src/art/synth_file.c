/* What the formats share: telling them apart, and bringing their samples to our rate. */
#include "art/synth_file.h"

#include "core/maths.h"

#include <stdlib.h>
#include <string.h>

#define LOWEST_RATE 4000
#define HIGHEST_RATE 192000

/* The resampler's kernel: a sinc under a Blackman window. */
#define LOBES 16         /* on each side */
#define LOBE_ENTRIES 256 /* of its table */
#define PASSBAND 0.92f   /* where it cuts, as a share of half the lower rate */

const char *md_sound_file_open(const md_file *file, md_sound_file *recording)
{
    *recording = (md_sound_file){0};
    const char *fault = "it is neither WAV nor Ogg Vorbis";
    if (file->size >= 12 && memcmp(file->bytes, "RIFF", 4) == 0 &&
        memcmp(file->bytes + 8, "WAVE", 4) == 0)
        fault = md_wav_open(file, recording);
    else if (file->size >= 4 && memcmp(file->bytes, "OggS", 4) == 0)
        fault = md_ogg_open(file, recording);
    if (fault)
        return fault;
    if (recording->rate < LOWEST_RATE || recording->rate > HIGHEST_RATE)
        return "its rate is not between 4 and 192 kHz";
    if (recording->channels > MD_MAX_CHANNELS)
        return "it has more than 8 channels";
    return recording->frames == 0 ? "it holds no samples" : NULL;
}

uint64_t md_sound_file_length(const md_sound_file *recording)
{
    return ((uint64_t)recording->frames * MD_SYNTH_RATE + recording->rate - 1) / recording->rate;
}

void md_fold_to_stereo(const float *samples, const md_speaker_place *places, uint32_t channels,
                       float *pair)
{
    static const float shares[][2] = {
        [MD_FRONT_LEFT] = {1.0f, 0.0f}, [MD_FRONT_RIGHT] = {0.0f, 1.0f},
        [MD_CENTRE] = {0.7f, 0.7f},     [MD_REAR_LEFT] = {0.7f, 0.0f},
        [MD_REAR_RIGHT] = {0.0f, 0.7f}, [MD_SUBWOOFER] = {0.5f, 0.5f},
    };
    for (uint32_t ear = 0; ear < 2; ear++) {
        float sum = 0.0f;
        float weight = 0.0f;
        for (uint32_t i = 0; i < channels; i++) {
            sum += shares[places[i]][ear] * samples[i];
            weight += shares[places[i]][ear];
        }
        pair[ear] = sum / weight;
    }
}

static int16_t quantise(float sample)
{
    return (int16_t)md_clamp(sample * MD_CLIP_FULL + (sample < 0.0f ? -0.5f : 0.5f), -MD_CLIP_FULL,
                             MD_CLIP_FULL);
}

typedef struct {
    float at[LOBES * LOBE_ENTRIES + 2];
    float cut; /* lobes to a frame of the input */
} kernel;

static void shape_kernel(kernel *k, uint32_t rate)
{
    *k = (kernel){.at = {1.0f}, .cut = PASSBAND * md_min(1.0f, MD_SYNTH_RATE / (float)rate)};
    for (uint32_t i = 1; i < LOBES * LOBE_ENTRIES; i++) {
        float angle = MD_PI * (float)i / LOBE_ENTRIES;
        float window = 0.42f + 0.5f * md_cos(angle / LOBES) + 0.08f * md_cos(2.0f * angle / LOBES);
        k->at[i] = window * md_sin(angle) / angle;
    }
}

/* The signal at a place between its frames. */
static md_vec sample_at(const kernel *k, const float *stereo, uint32_t frames, double place)
{
    double reach = LOBES / (double)k->cut;
    uint32_t first = place > reach ? (uint32_t)(place - reach) + 1 : 0;
    uint32_t end = md_min_u32((uint32_t)(place + reach) + 1, frames);
    float start = (float)(first - place);
    md_vec sum = {0};
    for (uint32_t i = first; i < end; i++) {
        float entry = md_abs(start + (float)(i - first)) * k->cut * LOBE_ENTRIES;
        const float *near = &k->at[(uint32_t)entry];
        float weight = near[0] + (entry - (float)(uint32_t)entry) * (near[1] - near[0]);
        sum.x += weight * stereo[2 * (size_t)i];
        sum.y += weight * stereo[2 * (size_t)i + 1];
    }
    return md_scale(sum, k->cut);
}

void md_sound_file_render(const md_file *file, float volume, int16_t *stereo, uint32_t frames)
{
    md_sound_file recording;
    if (md_sound_file_open(file, &recording))
        return;
    float *raw = calloc(2 * (size_t)recording.frames, sizeof *raw);
    if (!raw)
        return;
    (recording.sample_bytes ? md_wav_decode : md_ogg_decode)(&recording, raw);
    kernel k;
    shape_kernel(&k, recording.rate);
    for (size_t i = 0; i < frames; i++) {
        double place = (double)i * recording.rate / MD_SYNTH_RATE;
        md_vec pair = recording.rate == MD_SYNTH_RATE ? (md_vec){raw[2 * i], raw[2 * i + 1]}
                                                      : sample_at(&k, raw, recording.frames, place);
        stereo[2 * i] = quantise(volume * pair.x);
        stereo[2 * i + 1] = quantise(volume * pair.y);
    }
    free(raw);
}
