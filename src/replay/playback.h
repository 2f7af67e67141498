/* A replay being played: a world that can be taken to any tick of it.
 *
 * Going back means restoring a checkpoint and stepping on from there. Checkpoints are laid wherever
 * a world passes, and a survey sends a second world ahead to lay them and to find the moments worth
 * marking. Long work is done in slices that the caller sizes, so it knows no clock. */
#ifndef MD_REPLAY_PLAYBACK_H
#define MD_REPLAY_PLAYBACK_H

#include "replay/replay.h"

/* What the game allows for checkpoints. Two worlds and the replay itself come on top. */
#define MD_CHECKPOINT_MEGABYTES 256
#define MD_MAX_MOMENTS 1024

typedef struct md_playback md_playback;

typedef enum {
    MD_MOMENT_LEVEL,     /* `number` is the new level */
    MD_MOMENT_DEATH,     /* the player, from 1 */
    MD_MOMENT_OBJECTIVE, /* which was met, from 1 */
} md_moment_kind;

typedef struct {
    uint32_t tick; /* the first at which it has happened */
    md_moment_kind kind;
    uint32_t number;
} md_moment;

/* What is known of the replay so far. */
typedef struct {
    uint32_t surveyed;                 /* the rest holds up to this tick */
    md_moment moments[MD_MAX_MOMENTS]; /* in order. Any more are left out */
    uint32_t moment_count;
    bool differs;        /* from the recording, by a hash */
    uint32_t differs_at; /* the tick of the first such hash */
} md_playback_notes;

/* Starts at tick 0. Borrows both; `defs` must play as the replay's own do. Checkpoints are thinned
 * out to stay within `checkpoint_bytes`, but for that of tick 0. Null if out of memory. */
md_playback *md_playback_create(const md_replay *replay, const md_defs *defs,
                                size_t checkpoint_bytes);
/* Accepts null. */
void md_playback_destroy(md_playback *playback);

/* Always the same one. */
const md_world *md_playback_world(const md_playback *playback);
uint32_t md_playback_tick(const md_playback *playback);
const md_playback_notes *md_playback_notes_of(const md_playback *playback);
size_t md_playback_checkpoint_bytes(const md_playback *playback);

/* Runs the next tick. False at the end. */
bool md_playback_step(md_playback *playback);
/* These run at most `most` ticks, and return true once they are done. */
/* Takes the world toward that tick, or the last if it is beyond that. */
bool md_playback_seek(md_playback *playback, uint32_t tick, uint32_t most);
/* Leaves the world alone. If there is no memory for a second, it is done at once. */
bool md_playback_survey(md_playback *playback, uint32_t most);

#endif
