/* What a replay says of itself, so that it can be listed without being played. None of it changes
 * the run, and only verifying shows whether the result is true. */
#ifndef MD_REPLAY_LABEL_H
#define MD_REPLAY_LABEL_H

#include "core/bytes.h"
#include "sim/view.h"

#define MD_LABEL_TEXT 128
#define MD_LABEL_DEVICE 16

typedef struct {
    int64_t date;     /* when it began: seconds since 1970, UTC */
    char version[32]; /* of the program */
    char mode[MD_LABEL_TEXT], level[MD_LABEL_TEXT], difficulty[MD_LABEL_TEXT]; /* ids, or empty */
    char mods[1024]; /* the ids of those beside the base mod, with commas between */
    char day[11];    /* of a daily run; otherwise empty */
    char names[MD_MAX_PLAYERS][MD_LABEL_TEXT];
    /* In co-op at one screen, what each holds: "keys", "second_keys" or "pad_N". Else empty. */
    char devices[MD_MAX_PLAYERS][MD_LABEL_DEVICE];
    uint32_t bots; /* a bit for each player whom a bot played */
    bool practice; /* taken over from a replay, or played while a mod was being worked on */
    bool online;
} md_replay_label;

typedef struct {
    uint32_t ticks;
    md_outcome outcome;
    uint32_t score, level, kills;
    uint64_t hash;
} md_replay_result;

/* For a run that starts now. The caller adds the day, the names and the flags. */
md_replay_label md_replay_label_of(const md_defs *defs, const md_setup *setup);
md_replay_result md_replay_result_of(const md_world *world);
md_replay_result md_replay_result_from(const md_run_view *run, uint64_t hash);

/* Both are stored as notes. Reading skips those that it does not know, and fails as `in` does. */
void md_replay_label_write(const md_replay_label *label, md_bytes *out);
md_replay_label md_replay_label_read(md_reader *in);
void md_replay_result_write(const md_replay_result *result, md_bytes *out);
md_replay_result md_replay_result_read(md_reader *in);

#endif
