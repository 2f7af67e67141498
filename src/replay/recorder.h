/* Writes a run to a file as it goes, so that a crash loses at most its last two seconds.
 *
 * Trouble with the disk never stops a run: the recorder gives up, and says why when it is closed.
 * What it had written by then plays as a recording that was cut short. */
#ifndef MD_REPLAY_RECORDER_H
#define MD_REPLAY_RECORDER_H

#include "replay/label.h"
#include "run/tape.h"

typedef struct md_recorder md_recorder;

/* Starts the file, in place of any at `path`. `opening` is from md_opening_write(). To go on from
 * an earlier recording, give its tape as `so_far`, which may otherwise be null: the old file stays
 * whole until the new one holds all of that. Borrows nothing. Null, with an error, on failure. */
md_recorder *md_recorder_open(const char *path, const md_replay_label *label,
                              const md_bytes *opening, const md_tape *so_far, md_errors *errors);

/* The next four accept a null recorder, and then do nothing. */
/* Call after each tick. `after` is the world that `turn` led to, or null if that is not at hand,
 * which leaves the tick without a hash. A recording ends with its run: once `after` is over, later
 * turns are dropped, and its result stands in for the one given to md_recorder_close(). */
void md_recorder_add(md_recorder *recorder, const md_turn *turn, const md_world *after);
/* The same for one who has only the hash that `turn` led to, or needs that tick to have one. It
 * puts all that was added in the file. */
void md_recorder_add_checked(md_recorder *recorder, const md_turn *turn, uint64_t hash);
/* Puts all that was added in the file now, as when the game pauses. */
void md_recorder_flush(md_recorder *recorder);
/* Replaces the label, unless the file has had all that it may. */
void md_recorder_relabel(md_recorder *recorder, const md_replay_label *label);

/* Whether it has given up. */
bool md_recorder_has_failed(const md_recorder *recorder);
/* Adds the result, seals the file and frees. With a null result it stays cut short. False, with an
 * error, if it had given up or the result is not that of its last tick. Accepts a null recorder. */
bool md_recorder_close(md_recorder *recorder, const md_replay_result *result, md_errors *errors);

#endif
