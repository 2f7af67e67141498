/* The sounds that no event asks for, read from the view: footsteps, a change of guns, typed
 * letters, what perks fire, the heartbeat and the ambience. */
#ifndef MD_CLIENT_AUDIO_NOISES_H
#define MD_CLIENT_AUDIO_NOISES_H

#include "client/audio/survey.h"
#include "core/random.h"

typedef struct {
    md_body_id body;
    uint32_t hand, letters;
} md_heard_player;

/* Starts as {0}, for each run. */
typedef struct {
    md_rng rng;
    float next_beat, next_ambience; /* seconds from now */
    /* As they were at the last call. */
    uint32_t tick;
    md_heard_player players[MD_MAX_PLAYERS];
    uint32_t newest_shot; /* its serial */
    md_noise found[32];
    uint32_t count;
} md_noises;

/* Call once for each tick that is heard; what changed in others makes no noise. The result is valid
 * until the next call. */
md_noise_list md_noises_find(md_noises *noises, const md_world *world, const md_roles *roles,
                             const md_findings *found, md_listener listener);

#endif
