/* A person's run on its way into the archive, and into a file of their choice too.
 *
 * The files are started on another thread, as that takes a few frames. Trouble with a disk stops
 * nothing but the file that has it. All but md_recording_start() accept a null recording. */
#ifndef MD_CLIENT_APP_RECORDING_H
#define MD_CLIENT_APP_RECORDING_H

#include "profile/archive.h"
#include "replay/recorder.h"

typedef struct md_recording md_recording;

typedef struct {
    md_replay_label label;
    md_hold hold;     /* the name that it has in the archive; with none, it stays out of that */
    const char *copy; /* may be null */
    /* For a run from tick 0. The definitions and the words are borrowed until the end. */
    const md_defs *defs;
    md_setup setup;
    /* In their place, for one that goes on from an earlier recording. */
    md_bytes opening;
    md_tape so_far;
} md_recording_desc;

/* Takes over the hold, the opening and the tape. Never null. */
md_recording *md_recording_start(const md_recording_desc *desc);
/* What is not finished stays cut short, and what is still held stays suspended. */
void md_recording_destroy(md_recording *recording);

/* As the calls of replay/recorder.h. */
void md_recording_add(md_recording *recording, const md_turn *turn, const md_world *after);
void md_recording_add_checked(md_recording *recording, const md_turn *turn, uint64_t hash);
void md_recording_flush(md_recording *recording);
/* Does nothing if the label is as it was. */
void md_recording_relabel(md_recording *recording, const md_replay_label *label);
/* Closes the files, after which all that is added is ignored. A null result, or one of another
 * tick, leaves them cut short. Returns whether the archive has every tick. */
bool md_recording_finish(md_recording *recording, const md_replay_result *result);

/* These need a recording. */
/* False once the archive's file has been given up or finished. */
bool md_recording_is_archiving(const md_recording *recording);
const md_replay_label *md_recording_label(const md_recording *recording);
/* To file it away or discard it, once it is finished. */
md_hold *md_recording_hold(md_recording *recording);
/* What has gone wrong so far. The caller may empty it. */
md_errors *md_recording_trouble(md_recording *recording);

#endif
