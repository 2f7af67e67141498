/* WAV files of whole numbers from 8 to 32 bits, or of floats. */
#include "art/synth_file.h"
#include "core/bytes.h"
#include "core/maths.h"

#include <math.h>
#include <string.h>

#define RIFF_HEADER 12
#define UNKNOWN_SIZE 0x7ffff000u /* or more: left by a program that wrote to a pipe */

enum {
    TAG_WHOLE = 1,
    TAG_FLOAT = 3,
    TAG_EXTENSIBLE = 0xfffe
};

/* Places in the format chunk. */
enum {
    FORMAT_TAG = 0,
    FORMAT_CHANNELS = 2,
    FORMAT_RATE = 4,
    FORMAT_FRAME_BYTES = 12,
    FORMAT_BYTES = 16,
    FORMAT_REAL_TAG = 24
};

static const char *read_format(const uint8_t *chunk, uint64_t size, md_sound_file *recording)
{
    if (size < FORMAT_BYTES)
        return "it is damaged";
    uint64_t tag = md_little_endian(chunk + FORMAT_TAG, 2);
    if (tag == TAG_EXTENSIBLE && size >= FORMAT_REAL_TAG + 2)
        tag = md_little_endian(chunk + FORMAT_REAL_TAG, 2);
    if (tag != TAG_WHOLE && tag != TAG_FLOAT)
        return "it is a compressed kind of WAV";
    uint32_t frame_bytes = (uint32_t)md_little_endian(chunk + FORMAT_FRAME_BYTES, 2);
    recording->channels = (uint32_t)md_little_endian(chunk + FORMAT_CHANNELS, 2);
    recording->rate = (uint32_t)md_little_endian(chunk + FORMAT_RATE, 4);
    recording->floats = tag == TAG_FLOAT;
    if (recording->channels == 0 || frame_bytes % recording->channels != 0)
        return "it is damaged";
    uint32_t bytes = recording->sample_bytes = frame_bytes / recording->channels;
    bool known = recording->floats ? bytes == 4 || bytes == 8 : bytes >= 1 && bytes <= 4;
    return known ? NULL : "it is damaged";
}

const char *md_wav_open(const md_file *file, md_sound_file *recording)
{
    md_reader in = {.next = file->bytes + RIFF_HEADER, .left = file->size - RIFF_HEADER};
    for (const uint8_t *header; (header = md_read(&in, 8));) {
        uint64_t size = md_little_endian(header + 4, 4);
        bool is_data = memcmp(header, "data", 4) == 0;
        if (is_data && size >= UNKNOWN_SIZE)
            size = in.left;
        const uint8_t *chunk = md_read(&in, size);
        if (!chunk)
            break;
        if (is_data) {
            if (!recording->sample_bytes)
                return "it is damaged";
            recording->bytes = chunk;
            recording->size = (uint32_t)size;
            recording->frames = recording->size / (recording->sample_bytes * recording->channels);
            return NULL;
        }
        const char *fault =
            memcmp(header, "fmt ", 4) == 0 ? read_format(chunk, size, recording) : NULL;
        if (fault)
            return fault;
        md_read(&in, size % 2);
    }
    return "it is cut short";
}

static float float_sample(uint64_t bits, uint32_t bytes)
{
    uint32_t low_bits = (uint32_t)bits;
    float narrow;
    double wide;
    memcpy(&narrow, &low_bits, sizeof narrow);
    memcpy(&wide, &bits, sizeof wide);
    double value = bytes == sizeof wide ? wide : narrow;
    return isnan(value) ? 0.0f : (float)(value < -4.0 ? -4.0 : value > 4.0 ? 4.0 : value);
}

static float sample_of(const md_sound_file *recording, const uint8_t *at)
{
    uint32_t bytes = recording->sample_bytes;
    uint64_t bits = md_little_endian(at, bytes);
    if (recording->floats)
        return float_sample(bits, bytes);
    /* Only 8 bits are stored without a sign; flipping the top bit makes the others the same. */
    uint64_t middle = ((uint64_t)1 << 8 * bytes) / 2;
    return (float)((double)(bytes == 1 ? bits : bits ^ middle) / (double)middle - 1.0);
}

void md_wav_decode(const md_sound_file *recording, float *stereo)
{
    static const md_speaker_place mono[] = {MD_CENTRE};
    static const md_speaker_place quad[] = {MD_FRONT_LEFT, MD_FRONT_RIGHT, MD_REAR_LEFT,
                                            MD_REAR_RIGHT};
    static const md_speaker_place five[] = {MD_FRONT_LEFT, MD_FRONT_RIGHT, MD_CENTRE, MD_REAR_LEFT,
                                            MD_REAR_RIGHT};
    static const md_speaker_place usual[MD_MAX_CHANNELS] = {
        MD_FRONT_LEFT, MD_FRONT_RIGHT, MD_CENTRE,    MD_SUBWOOFER,
        MD_REAR_LEFT,  MD_REAR_RIGHT,  MD_REAR_LEFT, MD_REAR_RIGHT};
    static const md_speaker_place *const layouts[] = {NULL, mono,  usual, usual, quad,
                                                      five, usual, usual, usual};
    const uint8_t *at = recording->bytes;
    for (size_t frame = 0; frame < recording->frames; frame++) {
        float samples[MD_MAX_CHANNELS];
        for (uint32_t i = 0; i < recording->channels; i++, at += recording->sample_bytes)
            samples[i] = sample_of(recording, at);
        md_fold_to_stereo(samples, layouts[recording->channels], recording->channels,
                          &stereo[2 * frame]);
    }
}
