/* Sounds from files: WAV and Ogg Vorbis. Private to the synthesiser. */
#ifndef MD_ART_SYNTH_FILE_H
#define MD_ART_SYNTH_FILE_H

#include "art/synth.h"

#define MD_MAX_CHANNELS 8

/* What a file holds, as its headers tell. It borrows the file's bytes. */
typedef struct {
    uint32_t rate, channels, frames;
    const uint8_t *bytes; /* of a WAV, its samples; of an Ogg, all */
    uint32_t size;
    uint32_t sample_bytes; /* 0 for an Ogg */
    bool floats;
} md_sound_file;

/* These give null, or what is wrong with the file, as in "it is cut short". */
const char *md_sound_file_open(const md_file *file, md_sound_file *recording);
const char *md_wav_open(const md_file *file, md_sound_file *recording);
const char *md_ogg_open(const md_file *file, md_sound_file *recording);

/* These fill `stereo`, which starts as silence, with the recording's frames at its own rate. */
void md_wav_decode(const md_sound_file *recording, float *stereo);
void md_ogg_decode(const md_sound_file *recording, float *stereo);

typedef enum {
    MD_FRONT_LEFT,
    MD_FRONT_RIGHT,
    MD_CENTRE,
    MD_REAR_LEFT,
    MD_REAR_RIGHT,
    MD_SUBWOOFER
} md_speaker_place;

/* Makes a pair of one frame of `channels` samples, whose speakers are `places`. */
void md_fold_to_stereo(const float *samples, const md_speaker_place *places, uint32_t channels,
                       float *pair);

/* In frames at MD_SYNTH_RATE. */
uint64_t md_sound_file_length(const md_sound_file *recording);
/* Writes the first `frames` at MD_SYNTH_RATE, of a file that md_sound_file_open() accepts. Writes
 * nothing if out of memory. */
void md_sound_file_render(const md_file *file, float volume, int16_t *stereo, uint32_t frames);

#endif
