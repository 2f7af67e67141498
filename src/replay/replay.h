/* Reads a run from a file. Replays come from strangers, so nothing in one is trusted. */
#ifndef MD_REPLAY_REPLAY_H
#define MD_REPLAY_REPLAY_H

#include "replay/label.h"
#include "run/opening.h"
#include "run/tape.h"

#define MD_MAX_REPLAY_MEGABYTES 64

/* All that a list of replays needs. */
typedef struct {
    md_replay_label label;
    uint32_t ticks;
    bool cut_short;          /* its recording was never finished, so it has no result */
    md_replay_result result; /* as it claims. MD_RUNNING if the run was left or suspended */
    size_t size;             /* bytes */
} md_replay_summary;

typedef struct {
    md_replay_summary summary;
    md_opening opening;
    md_bytes opening_bytes; /* that it was read from */
    md_tape tape;
} md_replay;

/* Null, with errors that name the file, on failure. */
md_replay *md_replay_load(const char *path, md_errors *errors);
/* The same from memory, which it does not borrow. `name` is for the errors. */
md_replay *md_replay_parse(const uint8_t *data, size_t size, const char *name, md_errors *errors);
/* Accepts null. */
void md_replay_destroy(md_replay *replay);

/* Checks the checksums, but builds no definitions and keeps no inputs. */
bool md_replay_peek(const char *path, md_replay_summary *summary, md_errors *errors);

#endif
