/* Records what the synthesiser and the mixer make, and measures it. */
#ifndef MD_TESTS_AUDIO_LISTENING_H
#define MD_TESTS_AUDIO_LISTENING_H

#include "art/synth.h"
#include "client/audio/audio.h"
#include "support/fixture.h"

#define SILENCE 1e-12 /* the filters keep a trace, to stay out of subnormal numbers */

/* Starts as {0}. Its samples are the caller's to free. */
typedef struct {
    float *stereo;
    uint32_t frames;
} recording;

/* Both fail the test on a warning. */
md_clips *clips_of(const fixture *f);
md_audio *audio_of(const fixture *f);

/* Lengthens the recording by that many frames, for the caller to fill. */
float *record_more(recording *tape, uint32_t frames);
recording record_clip(const md_clip *clip);
/* Steps the world, and adds what the first player hears. */
void record_ticks(recording *tape, fixture *f, md_audio *audio, int ticks);
/* Reads a WAV file that `madder sound` wrote. */
recording record_file(const char *path);
/* Borrows the part between two times, in seconds. */
recording excerpt(recording tape, float from, float to);

/* NaN if any sample is. */
float peak_of(recording tape);
/* The mean of all samples. */
float offset_of(recording tape);
/* The largest change from one frame to the next: a click is a large one. */
float steepest_of(recording tape);
/* Of the loudest tenth of a second, in decibels: a full-scale square wave is 0. */
float loudness_of(recording tape);
/* The same, of all of it. */
float level_of(recording tape);
/* The same, of the part of the left ear that has that pitch. */
float level_at(recording tape, double hertz);
/* By how many decibels the right ear gets more than the left. */
float balance_of(recording tape);
/* In hertz, by counting rises through zero in the left ear. */
float frequency_of(recording tape);

#endif
