/* Keeps a stereo signal under a ceiling without distorting it. It looks one block ahead, and so
 * delays the signal by one block. */
#ifndef MD_CLIENT_AUDIO_LIMITER_H
#define MD_CLIENT_AUDIO_LIMITER_H

#define MD_BLOCK_FRAMES 128
#define MD_LIMITER_CEILING 0.89f /* -1 dB leaves room for the device's resampling */

typedef struct {
    float frames[MD_BLOCK_FRAMES][2];
} md_audio_block;

/* Starts as {0}. */
typedef struct {
    md_audio_block waiting;
    float cut;         /* the share by which the gain is down */
    float waiting_cut; /* the least cut that `waiting` needs */
} md_limiter;

float md_block_peak(const md_audio_block *block);
/* Takes in `block`, and puts the one before it in its place. */
void md_limiter_pass(md_limiter *limiter, md_audio_block *block);

#endif
