/* Decides what a tick's events sound like: which sounds start, how loud and from where. */
#ifndef MD_CLIENT_AUDIO_CUES_H
#define MD_CLIENT_AUDIO_CUES_H

#include "sim/types.h"

/* An order to start one voice. */
typedef struct {
    md_ref sound;
    float gain;  /* from 0 to 1 */
    float pan;   /* from -1, left, to 1 */
    float speed; /* 1 plays the clip as it is */
    float delay; /* seconds before it starts */
} md_cue;

typedef MD_LIST(md_cue) md_cues;

typedef struct {
    md_vec position;
    md_ref mode;
    float time_scale; /* slow motion deepens all but the players' own sounds */
} md_listener;

typedef struct md_cuer md_cuer;

/* Borrows `defs`. Null if out of memory. */
md_cuer *md_cuer_create(const md_defs *defs);
/* Accepts null. */
void md_cuer_destroy(md_cuer *cuer);
/* Lets every sound start again at once. */
void md_cuer_reset(md_cuer *cuer);
/* Call once for each tick. Gives at most one cue for each sound, from the nearest event that asks
 * for it, and none within the sound's interval. They are valid until the next call. */
md_cues md_cuer_hear(md_cuer *cuer, md_events events, md_listener listener);

#endif
