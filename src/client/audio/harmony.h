/* From the steps of a pattern to pitches. */
#ifndef MD_CLIENT_AUDIO_HARMONY_H
#define MD_CLIENT_AUDIO_HARMONY_H

#include "defs/notation.h"

typedef struct {
    md_wholes scale; /* never empty */
    int32_t key;     /* semitones */
    md_music_step chord;
} md_harmony;

/* At a time in the section, in bars from its start. A hold or a rest keeps the chord before it. */
md_harmony md_harmony_at(const md_music_def *music, const md_music_section *section, double bars);

/* In semitones from the instrument's own pitch. `voice` is a place in the layer's stack. */
int32_t md_pitch_of(const md_harmony *harmony, const md_music_layer *layer, md_music_step step,
                    uint32_t voice);

#endif
