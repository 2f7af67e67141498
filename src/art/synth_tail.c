/* Reverberation: all-pass filters smear the sound, and delay lines that feed each other make it
 * ring on. The two ears hear different lines, which gives the width. */
#include "art/synth_stages.h"

#define LINES 8
#define DIFFUSERS 4
#define RUMBLE_HZ 250.0f
#define RING 4096    /* frames; longer than any delay */
#define SMEAR 0.65f  /* the gain of each all-pass filter */
#define FLOOR 1e-20f /* keeps dying echoes out of slow subnormal numbers */

/* Primes, so that no two echoes keep coinciding. */
static const uint32_t line_frames[LINES] = {887, 1129, 1451, 1777, 2153, 2633, 3119, 3727};
static const uint32_t diffuser_frames[DIFFUSERS] = {113, 199, 337, 523};

typedef struct {
    float lines[LINES][RING], diffusers[DIFFUSERS][RING];
    float keep[LINES]; /* the share that survives one trip down a line */
    float dulled[2], rumble;
    float dulling;
    uint32_t now;
} room;

static float delayed(const float ring[RING], uint32_t now, uint32_t frames)
{
    return ring[(now - frames) % RING];
}

/* Takes off the top, and the bottom too: deep tones would boom on at the room's own pitches. */
static float narrow(room *hall, float sample)
{
    for (size_t i = 0; i < MD_COUNT(hall->dulled); i++) {
        hall->dulled[i] += hall->dulling * (sample - hall->dulled[i]);
        sample = hall->dulled[i];
    }
    hall->rumble += MD_TAU * RUMBLE_HZ / MD_SYNTH_RATE * (sample - hall->rumble);
    return sample - hall->rumble + FLOOR;
}

static float diffuse(room *hall, float sample)
{
    for (uint32_t i = 0; i < DIFFUSERS; i++) {
        float old = delayed(hall->diffusers[i], hall->now, diffuser_frames[i]);
        float fed = sample + SMEAR * old;
        hall->diffusers[i][hall->now % RING] = fed;
        sample = old - SMEAR * fed;
    }
    return sample;
}

/* Mixes the lines by a Householder reflection, which neither gains nor loses energy. */
static void circulate(room *hall, float sample, float *left, float *right)
{
    float echo[LINES];
    float sum = 0.0f;
    for (uint32_t i = 0; i < LINES; i++) {
        echo[i] = hall->keep[i] * delayed(hall->lines[i], hall->now, line_frames[i]);
        sum += echo[i];
    }
    for (uint32_t i = 0; i < LINES; i++)
        hall->lines[i][hall->now % RING] = sample + echo[i] - sum * (2.0f / LINES);
    *left = echo[0] - echo[3] + echo[5] - echo[6];
    *right = echo[1] - echo[2] + echo[4] - echo[7];
}

void md_tail_render(const md_tail_def *tail, md_signal dry, float *left, float *right)
{
    float cutoff = MD_TAU * tail->cutoff / MD_SYNTH_RATE;
    room hall = {.dulling = cutoff / (1.0f + cutoff)};
    /* Down by 60 dB when the tail's time is up. */
    for (uint32_t i = 0; i < LINES; i++) {
        float trip = (float)line_frames[i] / MD_SYNTH_RATE;
        hall.keep[i] = md_pow(0.001f, md_min(trip / tail->seconds, 1.0f));
    }
    for (; hall.now < dry.count; hall.now++) {
        float sample = diffuse(&hall, narrow(&hall, dry.samples[hall.now] + FLOOR));
        circulate(&hall, sample, &left[hall.now], &right[hall.now]);
    }
}
