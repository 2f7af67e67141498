/* What is round the listener. It looks at a bounded number of bodies in each tick, so that in a
 * huge crowd its findings are merely older. */
#ifndef MD_CLIENT_AUDIO_SURVEY_H
#define MD_CLIENT_AUDIO_SURVEY_H

#include "client/audio/cues.h"
#include "sim/view.h"

#define MD_SURVEY_ROWS 1024 /* in one tick */
#define MD_WALKERS 3

typedef struct {
    float threat; /* the enemies in and near the picture, each counted by how close it is */
    bool boss;    /* one of them has a health bar */
    md_body_id walkers[MD_WALKERS]; /* with footsteps, and nearest for their size; or 0 */
    float distances[MD_WALKERS];
} md_findings;

/* Starts as {0}. */
typedef struct {
    md_findings found; /* by the last whole round */
    md_findings so_far;
    uint32_t row;
} md_audio_survey;

/* Call once for each tick. */
void md_audio_survey_advance(md_audio_survey *survey, const md_world *world, md_listener listener);

#endif
