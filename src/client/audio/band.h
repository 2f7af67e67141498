/* Plays notes: samples at other pitches, with an echo and a hall. For one thread. */
#ifndef MD_CLIENT_AUDIO_BAND_H
#define MD_CLIENT_AUDIO_BAND_H

#include "art/synth.h"
#include "art/synth_room.h"
#include "client/audio/limiter.h"

#define MD_BAND_VOICES 56
#define MD_ECHO_RING 65536 /* frames: 1.4 s, which is the longest echo */

typedef struct {
    const md_clip *clip;
    const md_music_layer *layer; /* for its release, echo and reverb */
    float gain, pan, speed;
    uint32_t delay;  /* frames into the next block */
    double position; /* in the clip's frames */
    bool held;       /* it ends with its layer's next step; if not it rings out */
    bool loop;       /* it fades in, and goes round until it ends */
} md_band_note;

typedef struct {
    md_band_note note; /* whose clip is null if the voice is free */
    float level, slope;
    uint32_t fade_delay; /* frames into the next block until a falling slope applies */
} md_band_voice;

typedef struct {
    md_band_voice voices[MD_BAND_VOICES];
    float echoes[2][MD_ECHO_RING];
    float dulled;
    uint32_t echo_frames, now;
    md_synth_room hall;
} md_band;

void md_band_open(md_band *band);
void md_band_set_echo(md_band *band, float seconds);
/* With no voice to spare, it replaces the faintest. */
void md_band_play(md_band *band, md_band_note note);
/* Ends the layer's held notes, that many frames into the next block. */
void md_band_release(md_band *band, const md_music_layer *layer, uint32_t delay);
/* Fades out every note, or every one but the stings'. */
void md_band_hush(md_band *band, float seconds, bool stings_too);
void md_band_render(md_band *band, md_audio_block *out);

#endif
