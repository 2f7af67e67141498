/* A peer's replay of a game, which starts afresh from the host's tape when its world is reset. */
#ifndef MD_NET_SESSION_ACCOUNT_H
#define MD_NET_SESSION_ACCOUNT_H

#include "net/session.h"
#include "replay/recorder.h"

/* Until it has a path, every call does nothing. */
typedef struct {
    md_bytes path;
    md_replay_label label;
    const md_bytes *opening;
    const md_tape *tape;
    md_errors *errors;
    md_recorder *recorder;
    bool set_aside;
} md_account;

/* Writes the file anew: the tape up to that tick, with the host's hashes. */
void md_account_restart(md_account *account, uint32_t tick);
/* The first time, seals the file with that world's result and moves it to NAME-mismatch.mdr.
 * Restart it afterward. */
void md_account_set_aside(md_account *account, const md_world *world);
/* Puts the members' names in the label. */
void md_account_name(md_account *account, const md_member members[MD_MAX_PLAYERS]);
/* Seals it with that world's result, or leaves it cut short for null, and frees. */
void md_account_close(md_account *account, const md_world *world);

#endif
