/* Writes sound to a WAV file, at 48 kHz in stereo and 16 bits, and measures it on the way. */
#ifndef MD_CLIENT_AUDIO_TAPE_H
#define MD_CLIENT_AUDIO_TAPE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define MD_TAPE_SECONDS (6 * 60 * 60) /* about all that a WAV file can hold */

typedef struct {
    FILE *file;
    uint32_t frames;
    float peak;
    double energy;
    int failure; /* the errno of the first write that failed, or 0 */
} md_tape;

/* These two give false, with errno set, on failure. After a failure to open, do not close. */
bool md_tape_open(md_tape *tape, const char *path);
bool md_tape_close(md_tape *tape);
void md_tape_write(md_tape *tape, const float *stereo, uint32_t frames);

#endif
