/* Writes sound to a WAV file, at 48 kHz in stereo and 16 bits, and measures it on the way. */
#ifndef MD_CLIENT_AUDIO_WAV_FILE_H
#define MD_CLIENT_AUDIO_WAV_FILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define MD_WAV_SECONDS (6 * 60 * 60) /* about all that a WAV file can hold */

typedef struct {
    FILE *file;
    uint32_t frames;
    float peak;
    double energy;
    int failure; /* the errno of the first write that failed, or 0 */
} md_wav_file;

/* These two give false, with errno set, on failure. After a failure to open, do not close. */
bool md_wav_file_open(md_wav_file *wav, const char *path);
bool md_wav_file_close(md_wav_file *wav);
void md_wav_file_write(md_wav_file *wav, const float *stereo, uint32_t frames);

#endif
