/* Decides what a tick sounds like: which sounds start, how loud and from where. */
#ifndef MD_CLIENT_AUDIO_CUES_H
#define MD_CLIENT_AUDIO_CUES_H

#include "client/audio/roles.h"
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

/* Something that asks for one sound of a bank. */
typedef struct {
    md_refs bank;
    md_vec position;
    float gain;
    float size; /* of the body that makes it, whose voice deepens with it; or 0 */
    bool own;   /* a player's, which neither distance nor slow motion changes */
} md_noise;

typedef MD_LIST(md_noise) md_noise_list;

typedef struct {
    md_vec position;
    float reach;      /* multiplies all distances of hearing */
    float time_scale; /* slow motion deepens all but the players' own sounds */
} md_listener;

typedef struct md_cuer md_cuer;

/* Borrows both. Null if out of memory. */
md_cuer *md_cuer_create(const md_defs *defs, const md_roles *roles);
/* Accepts null. */
void md_cuer_destroy(md_cuer *cuer);
/* Lets every sound start again at once. */
void md_cuer_reset(md_cuer *cuer);
/* Call once for each tick. Gives at most one cue for each sound, from the nearest event or noise
 * that asks for it, and none within the sound's interval. They are valid until the next call. */
md_cues md_cuer_hear(md_cuer *cuer, md_events events, md_noise_list noises, md_listener listener);
/* A cue from nowhere in the world, at any time. Its sound is 0 if none has that role. */
md_cue md_cuer_role(md_cuer *cuer, md_sound_role role);

#endif
