/* The game's sound: a world's events in, stereo samples out. It knows no device, so it can also
 * render offline, and the same calls give the same samples.
 *
 * md_audio_mix() may run on one thread, the device's, while one other thread calls the rest. No
 * lock is needed. Stop the device before md_audio_destroy(). */
#ifndef MD_CLIENT_AUDIO_AUDIO_H
#define MD_CLIENT_AUDIO_AUDIO_H

#include "core/errors.h"
#include "sim/view.h"

#define MD_AUDIO_RATE 48000 /* frames a second */

typedef struct md_audio md_audio;

/* Synthesises every sound of `defs`, which it borrows. Adds a warning to `warnings` if they had to
 * be shortened to fit in memory. Null if out of memory. */
md_audio *md_audio_create(const md_defs *defs, md_errors *warnings);
/* Accepts null. */
void md_audio_destroy(md_audio *audio);

/* Starts the sounds of the last tick, as heard from `listener`. Call it once after each step.
 * It never waits: while nothing mixes, sounds are dropped. */
void md_audio_observe(md_audio *audio, const md_world *world, md_vec listener);
/* Fades out what is playing and forgets what is waiting: for a new run, or a new device. */
void md_audio_reset(md_audio *audio);
/* Fades out and holds every voice, or lets them go on. To let them ring out, just stop stepping. */
void md_audio_pause(md_audio *audio, bool paused);

/* Writes the next `frames` pairs of left and right samples, all within (-1, 1). It neither
 * allocates nor waits, and any number of frames will do. */
void md_audio_mix(md_audio *audio, float *stereo, uint32_t frames);

#endif
