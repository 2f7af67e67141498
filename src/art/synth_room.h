/* Reverberation: all-pass filters smear the sound, and delay lines that feed each other make it
 * ring on. The two ears hear different lines, which gives the width. */
#ifndef MD_ART_SYNTH_ROOM_H
#define MD_ART_SYNTH_ROOM_H

#include <stdint.h>

#define MD_ROOM_LINES 8
#define MD_ROOM_DIFFUSERS 4
#define MD_ROOM_RING 4096 /* frames; longer than any delay */

typedef struct {
    float lines[MD_ROOM_LINES][MD_ROOM_RING], diffusers[MD_ROOM_DIFFUSERS][MD_ROOM_RING];
    float keep[MD_ROOM_LINES]; /* the share that survives one trip down a line */
    float dulled[2], rumble;
    float dulling;
    uint32_t now;
} md_synth_room;

/* A silent room that dies away by 60 dB in `seconds`, and is dull above `cutoff`. */
void md_synth_room_open(md_synth_room *room, float seconds, float cutoff);
/* Writes the next `frames` of reverberation alone, at no particular level. */
void md_synth_room_pass(md_synth_room *room, const float *dry, uint32_t frames, float *left,
                        float *right);

#endif
