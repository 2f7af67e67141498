/* The game's sound: a world's events in, stereo samples out. It knows no device, so it can also
 * render offline, and after md_audio_wait() the same calls give the same samples.
 *
 * md_audio_mix() may run on one thread, the device's, while one other thread calls the rest. No
 * lock is needed. Stop the device before md_audio_destroy() or md_audio_replace(). */
#ifndef MD_CLIENT_AUDIO_AUDIO_H
#define MD_CLIENT_AUDIO_AUDIO_H

#include "core/errors.h"
#include "sim/view.h"

#define MD_AUDIO_RATE 48000 /* frames a second */
#define MD_TICK_FRAMES (MD_AUDIO_RATE / MD_TICK_RATE)
#define MD_USUAL_VIEW 640.0f /* the `view` of md_ears at the camera's usual zoom */

typedef struct md_audio md_audio;

/* As sliders show them, from 0 to 1. The curve that the ear needs is applied here. */
typedef struct {
    float master, effects, music;
} md_volumes;

typedef struct {
    md_vec position;
    float view; /* world units from the middle of the picture to its side; hearing follows it */
} md_ears;

typedef enum {
    MD_MUSIC_OFF,
    MD_MUSIC_MENU, /* a fight that is heard meanwhile is a backdrop: faint, and with no stings */
    MD_MUSIC_RUN,  /* that of the level or mode being heard, following the fight */
    MD_MUSIC_RESULTS
} md_music_use;

/* Returns at once, and makes the sounds of `defs`, which it borrows, on a thread of its own; until
 * one is made it is silent. Warns of files that cannot be used, and if the sounds had to be
 * shortened to fit in memory. Null if out of memory. */
md_audio *md_audio_create(const md_defs *defs, md_errors *warnings);
/* The same, in place of `old`, which it destroys. Only the sounds that differ are made again. */
md_audio *md_audio_replace(md_audio *old, const md_defs *defs, md_errors *warnings);
/* Until every sound is made. */
void md_audio_wait(md_audio *audio);
/* Accepts null. */
void md_audio_destroy(md_audio *audio);

/* Starts the sounds of the last tick. Call it once after each step. It never waits: while nothing
 * mixes, sounds are dropped. */
void md_audio_hear(md_audio *audio, const md_world *world, md_events events, md_ears ears);
/* Plays one of the interface's sounds, paused or not. */
void md_audio_play(md_audio *audio, md_sound_role role);
/* For a new run: fades out the world's sounds, and forgets the fight. */
void md_audio_reset(md_audio *audio);
/* The same for a world that is at another tick of its run. The music goes on. */
void md_audio_jump(md_audio *audio);
/* For a new device: forgets the sounds that have waited for one. */
void md_audio_flush(md_audio *audio);

/* These three may be called in every frame. All volumes start at 1, and the music off. */
void md_audio_set_volumes(md_audio *audio, md_volumes volumes);
void md_audio_set_music(md_audio *audio, md_music_use use);
/* Holds the world's sounds and muffles the music. To let sounds ring out, just stop stepping. */
void md_audio_pause(md_audio *audio, bool paused);

/* Writes the next `frames` pairs of left and right samples, all within (-1, 1). It neither
 * allocates nor waits, and any number of frames will do. */
void md_audio_mix(md_audio *audio, float *stereo, uint32_t frames);

#endif
