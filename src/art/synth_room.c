#include "art/synth_room.h"

#include "art/synth.h"
#include "core/maths.h"

#define RUMBLE_HZ 250.0f
#define SMEAR 0.65f  /* the gain of each all-pass filter */
#define FLOOR 1e-20f /* keeps dying echoes out of slow subnormal numbers */

/* Primes, so that no two echoes keep coinciding. */
static const uint32_t line_frames[MD_ROOM_LINES] = {887, 1129, 1451, 1777, 2153, 2633, 3119, 3727};
static const uint32_t diffuser_frames[MD_ROOM_DIFFUSERS] = {113, 199, 337, 523};

static float delayed(const float ring[MD_ROOM_RING], uint32_t now, uint32_t frames)
{
    return ring[(now - frames) % MD_ROOM_RING];
}

/* Takes off the top, and the bottom too: deep tones would boom on at the room's own pitches. */
static float narrow(md_synth_room *room, float sample)
{
    for (size_t i = 0; i < MD_COUNT(room->dulled); i++) {
        room->dulled[i] += room->dulling * (sample - room->dulled[i]);
        sample = room->dulled[i];
    }
    room->rumble += MD_TAU * RUMBLE_HZ / MD_SYNTH_RATE * (sample - room->rumble);
    return sample - room->rumble + FLOOR;
}

static float diffuse(md_synth_room *room, float sample)
{
    for (uint32_t i = 0; i < MD_ROOM_DIFFUSERS; i++) {
        float old = delayed(room->diffusers[i], room->now, diffuser_frames[i]);
        float fed = sample + SMEAR * old;
        room->diffusers[i][room->now % MD_ROOM_RING] = fed;
        sample = old - SMEAR * fed;
    }
    return sample;
}

/* Mixes the lines by a Householder reflection, which neither gains nor loses energy. */
static void circulate(md_synth_room *room, float sample, float *left, float *right)
{
    float echo[MD_ROOM_LINES];
    float sum = 0.0f;
    for (uint32_t i = 0; i < MD_ROOM_LINES; i++) {
        echo[i] = room->keep[i] * delayed(room->lines[i], room->now, line_frames[i]);
        sum += echo[i];
    }
    for (uint32_t i = 0; i < MD_ROOM_LINES; i++)
        room->lines[i][room->now % MD_ROOM_RING] = sample + echo[i] - sum * (2.0f / MD_ROOM_LINES);
    *left = echo[0] - echo[3] + echo[5] - echo[6];
    *right = echo[1] - echo[2] + echo[4] - echo[7];
}

void md_synth_room_open(md_synth_room *room, float seconds, float cutoff)
{
    float turn = MD_TAU * cutoff / MD_SYNTH_RATE;
    *room = (md_synth_room){.dulling = turn / (1.0f + turn)};
    for (uint32_t i = 0; i < MD_ROOM_LINES; i++) {
        float trip = (float)line_frames[i] / MD_SYNTH_RATE;
        room->keep[i] = md_pow(0.001f, md_min(trip / seconds, 1.0f));
    }
}

void md_synth_room_pass(md_synth_room *room, const float *dry, uint32_t frames, float *left,
                        float *right)
{
    for (uint32_t i = 0; i < frames; i++, room->now++)
        circulate(room, diffuse(room, narrow(room, dry[i] + FLOOR)), &left[i], &right[i]);
}
