/* Snapshots of one run in bounded memory: thickest round a tick of interest, and thin elsewhere. */
#ifndef MD_REPLAY_CHECKPOINTS_H
#define MD_REPLAY_CHECKPOINTS_H

#include "sim/world.h"

#define MD_MAX_CHECKPOINTS 2048

typedef struct {
    uint32_t tick;
    size_t size;
    void *snapshot;
} md_checkpoint;

/* Starts as {0}, but for `most_bytes`. */
typedef struct {
    md_checkpoint items[MD_MAX_CHECKPOINTS]; /* in the order of their ticks */
    uint32_t count;
    size_t bytes, most_bytes;
} md_checkpoints;

/* Drops others to make room, but never the first, which is taken whatever its size. Does nothing
 * if there is one at that tick, or if it cannot be made to fit. */
void md_checkpoints_lay(md_checkpoints *checkpoints, const md_world *world, uint32_t interest);
/* The latest at or before that tick, which must not be before the first. */
const md_checkpoint *md_checkpoint_before(const md_checkpoints *checkpoints, uint32_t tick);
void md_checkpoints_free(md_checkpoints *checkpoints);

#endif
