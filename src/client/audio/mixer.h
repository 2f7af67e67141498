/* Plays cues: shares out the voices and the loudness, and sums them. For one thread. */
#ifndef MD_CLIENT_AUDIO_MIXER_H
#define MD_CLIENT_AUDIO_MIXER_H

#include "art/synth.h"
#include "client/audio/cues.h"
#include "client/audio/limiter.h"

#define MD_VOICES 40

typedef struct {
    const md_clip *clip; /* null if the voice is free */
    md_cue cue;
    uint32_t priority;
    double position; /* in the clip's frames */
    float level;     /* what is left of the cue's gain by the allowance and by fades */
    bool fading;     /* it has been stopped, and is freed once its level is 0 */
} md_voice;

/* Starts as {.defs, .clips}, both borrowed. */
typedef struct {
    const md_defs *defs;
    const md_clips *clips;
    bool paused;
    md_voice voices[2 * MD_VOICES]; /* the spare half is for those fading out */
} md_mixer;

/* With no voice to spare, the cue replaces the one that matters least, unless that is itself. */
void md_mixer_start(md_mixer *mixer, md_cue cue);
/* Fades out every voice. */
void md_mixer_stop(md_mixer *mixer);
void md_mixer_render(md_mixer *mixer, md_audio_block *out);

#endif
