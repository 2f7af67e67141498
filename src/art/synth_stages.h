/* The stages that turn one recipe into samples. Private to the synthesiser. */
#ifndef MD_ART_SYNTH_STAGES_H
#define MD_ART_SYNTH_STAGES_H

#include "art/synth.h"
#include "art/synth_room.h"
#include "core/maths.h"
#include "core/random.h"

#define MD_SYNTH_LONGEST (MD_MAX_SOUND_SECONDS * MD_SYNTH_RATE)

/* A stretch of one channel. */
typedef struct {
    float *samples;
    uint32_t count;
} md_synth_signal;

/* Room to work in: too large for the stack. */
typedef struct {
    float layer[MD_SYNTH_LONGEST], dry[MD_SYNTH_LONGEST];
    float left[MD_SYNTH_LONGEST], right[MD_SYNTH_LONGEST];
    md_synth_room room;
} md_synth_scratch;

static inline uint32_t md_synth_frames(float seconds)
{
    return (uint32_t)md_floor(seconds * MD_SYNTH_RATE + 0.5f);
}

/* From its first strike to the end of its last: its delay is not counted. */
uint32_t md_layer_frames(const md_sound_layer *layer);
/* Fills `out` with the start of the layer, at no particular level and before its drive. */
void md_layer_render(const md_sound_layer *layer, md_rng noise, md_synth_signal out);

/* Takes off what is above `cutoff`, by 12 dB an octave. */
void md_synth_signal_dull(md_synth_signal signal, float cutoff);

/* At most MD_SYNTH_LONGEST. */
uint32_t md_recipe_frames(const md_sound_def *sound);
/* Writes the first `frames` of the sound, which are at most md_recipe_frames(). */
void md_recipe_render(const md_sound_def *sound, md_synth_scratch *scratch, int16_t *stereo,
                      uint32_t frames);

#endif
