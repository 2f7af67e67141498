/* The audio device. Without one the game is silent, and picks one up when it appears. */
#ifndef MD_CLIENT_PLATFORM_SPEAKER_H
#define MD_CLIENT_PLATFORM_SPEAKER_H

#include "client/audio/audio.h"

/* Starts as {.audio = mixer}, which it borrows and pulls from on a thread of its own. */
typedef struct {
    md_audio *audio;
    uint32_t device;     /* 0 while there is none */
    double next_attempt; /* in md_system_seconds() */
} md_speaker;

/* Opens the default device, and opens it again if it has been unplugged. Call it every frame. */
void md_speaker_maintain(md_speaker *speaker);
void md_speaker_close(md_speaker *speaker);

#endif
