/* A match as it stood at one tick, in a file beside its recording, so that Continue need not play
 * it all again. It is only a short cut: whatever is wrong with it, the inputs are still there.
 *
 *   file  "MDCHECK" and a zero; the format's version in 4 bytes; in 8 bytes each, a digest of the
 *         program's version and of its layout of a world, and a checksum of the body; the body
 *   body  as md_match_write() */
#ifndef MD_CLIENT_APP_CHECKPOINT_H
#define MD_CLIENT_APP_CHECKPOINT_H

#include "core/bytes.h"

/* Of processor time: the most that a crash leaves to be played again. */
#define MD_CHECKPOINT_SECONDS 1.0

typedef struct md_checkpointer md_checkpointer;

/* One is due whenever the ticks since the last have cost `seconds`. Never null. */
md_checkpointer *md_checkpointer_create(const char *path, double seconds);
/* Waits for the file to be written. Accepts null. */
void md_checkpointer_destroy(md_checkpointer *checkpointer);

/* Call after each tick, with what it cost. Returns whether a checkpoint is due. */
bool md_checkpointer_charge(md_checkpointer *checkpointer, double seconds);
/* Returns the bytes to add a body to, once the last has been written. */
md_bytes *md_checkpointer_begin(md_checkpointer *checkpointer);
/* Has another thread put them in the file, whole or not at all. Nobody is told of a failure. */
void md_checkpointer_commit(md_checkpointer *checkpointer);

/* False if the file is missing, damaged or of another version. Otherwise `body` points into `file`.
 * Free that either way. */
bool md_checkpoint_read(const char *path, md_bytes *file, md_reader *body);

#endif
