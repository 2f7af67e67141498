#include "client/audio/tape.h"

#include "art/synth.h"
#include "core/maths.h"

#include <errno.h>

#define FRAME_BYTES 4u
#define HEADER_BYTES 44u

static void put(md_tape *tape, uint32_t value, uint32_t bytes)
{
    for (uint32_t i = 0; i < bytes; i++)
        if (putc_unlocked((int)(value >> 8 * i & 0xff), tape->file) == EOF && !tape->failure)
            tape->failure = errno;
}

static void put_header(md_tape *tape, uint32_t data_bytes)
{
    fputs("RIFF", tape->file);
    put(tape, data_bytes + HEADER_BYTES - 8, 4);
    fputs("WAVEfmt ", tape->file);
    put(tape, 16, 4); /* bytes in this chunk */
    put(tape, 1, 2);  /* whole numbers */
    put(tape, 2, 2);  /* channels */
    put(tape, MD_SYNTH_RATE, 4);
    put(tape, MD_SYNTH_RATE * FRAME_BYTES, 4);
    put(tape, FRAME_BYTES, 2);
    put(tape, 16, 2); /* bits in a sample */
    fputs("data", tape->file);
    put(tape, data_bytes, 4);
}

bool md_tape_open(md_tape *tape, const char *path)
{
    *tape = (md_tape){.file = fopen(path, "wb")};
    /* A pipe cannot be rewound, so its reader is told to go on to the end. */
    if (tape->file)
        put_header(tape, UINT32_MAX - HEADER_BYTES + 1);
    return tape->file != NULL;
}

void md_tape_write(md_tape *tape, const float *stereo, uint32_t frames)
{
    for (size_t i = 0; i < 2 * (size_t)frames; i++) {
        float sample = md_clamp(stereo[i], -1.0f, 1.0f);
        tape->peak = md_max(tape->peak, md_abs(sample));
        tape->energy += (double)sample * sample;
        put(tape, (uint32_t)(int32_t)md_floor(sample * MD_CLIP_FULL + 0.5f), 2);
    }
    tape->frames += frames;
}

bool md_tape_close(md_tape *tape)
{
    if (fflush(tape->file) != 0 && !tape->failure)
        tape->failure = errno;
    if (fseek(tape->file, 0, SEEK_SET) == 0)
        put_header(tape, tape->frames * FRAME_BYTES);
    if (fclose(tape->file) != 0 && !tape->failure)
        tape->failure = errno;
    errno = tape->failure;
    return tape->failure == 0;
}
