#include "client/audio/wav_file.h"

#include "art/synth.h"
#include "core/maths.h"

#include <errno.h>

#define FRAME_BYTES 4u
#define HEADER_BYTES 44u

static void put(md_wav_file *wav, uint32_t value, uint32_t bytes)
{
    for (uint32_t i = 0; i < bytes; i++)
        if (putc_unlocked((int)(value >> 8 * i & 0xff), wav->file) == EOF && !wav->failure)
            wav->failure = errno;
}

static void put_header(md_wav_file *wav, uint32_t data_bytes)
{
    fputs("RIFF", wav->file);
    put(wav, data_bytes + HEADER_BYTES - 8, 4);
    fputs("WAVEfmt ", wav->file);
    put(wav, 16, 4); /* bytes in this chunk */
    put(wav, 1, 2);  /* whole numbers */
    put(wav, 2, 2);  /* channels */
    put(wav, MD_SYNTH_RATE, 4);
    put(wav, MD_SYNTH_RATE * FRAME_BYTES, 4);
    put(wav, FRAME_BYTES, 2);
    put(wav, 16, 2); /* bits in a sample */
    fputs("data", wav->file);
    put(wav, data_bytes, 4);
}

bool md_wav_file_open(md_wav_file *wav, const char *path)
{
    *wav = (md_wav_file){.file = fopen(path, "wb")};
    /* A pipe cannot be rewound, so its reader is told to go on to the end. */
    if (wav->file)
        put_header(wav, UINT32_MAX - HEADER_BYTES + 1);
    return wav->file != NULL;
}

void md_wav_file_write(md_wav_file *wav, const float *stereo, uint32_t frames)
{
    for (size_t i = 0; i < 2 * (size_t)frames; i++) {
        float sample = md_clamp(stereo[i], -1.0f, 1.0f);
        wav->peak = md_max(wav->peak, md_abs(sample));
        wav->energy += (double)sample * sample;
        put(wav, (uint32_t)(int32_t)md_floor(sample * MD_CLIP_FULL + 0.5f), 2);
    }
    wav->frames += frames;
}

bool md_wav_file_close(md_wav_file *wav)
{
    if (fflush(wav->file) != 0 && !wav->failure)
        wav->failure = errno;
    if (fseek(wav->file, 0, SEEK_SET) == 0)
        put_header(wav, wav->frames * FRAME_BYTES);
    if (fclose(wav->file) != 0 && !wav->failure)
        wav->failure = errno;
    errno = wav->failure;
    return wav->failure == 0;
}
