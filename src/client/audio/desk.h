/* The last stage: sums the world, the interface and the music at their volumes, and keeps the sum
 * from clipping. For one thread. */
#ifndef MD_CLIENT_AUDIO_DESK_H
#define MD_CLIENT_AUDIO_DESK_H

#include "client/audio/limiter.h"

#include <stdbool.h>

typedef enum {
    MD_BUS_WORLD,
    MD_BUS_INTERFACE,
    MD_BUS_MUSIC,
    MD_BUS_COUNT
} md_bus;

typedef struct {
    float gains[MD_BUS_COUNT];
    float master; /* after the limiter, so that it changes nothing but the volume */
    bool muffled; /* the music, as if from the next room */
} md_desk_setting;

/* Starts as {0}. */
typedef struct {
    float gains[MD_BUS_COUNT], master; /* as they are on their way to the setting's */
    float world_level;                 /* falls slowly */
    float muffle, dulled[2][2];
    bool started;
    md_limiter limiter;
} md_desk;

/* Changes the music's block on the way. */
void md_desk_mix(md_desk *desk, md_desk_setting setting, md_audio_block buses[MD_BUS_COUNT],
                 md_audio_block *out);

#endif
