/* How intense the fight is, and the moments that the music marks. */
#ifndef MD_CLIENT_AUDIO_TENSION_H
#define MD_CLIENT_AUDIO_TENSION_H

#include "client/audio/survey.h"

/* Starts as {0}, for each run. */
typedef struct {
    float intensity;   /* from 0, at rest, to 1. It rises within a bar, and falls over several */
    float action;      /* recent kills and wounds, fading */
    float usual;       /* the pressure of the last minute or so */
    float boss_memory; /* seconds until a boss would be news again */
    bool over;
} md_tension;

/* Call once for each tick. Returns the MD_STING_BITs of what has just happened. */
uint32_t md_tension_advance(md_tension *tension, const md_world *world, md_events events,
                            const md_findings *found);

#endif
