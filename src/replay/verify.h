/* Plays a replay's inputs again, to learn whether it tells the truth. */
#ifndef MD_REPLAY_VERIFY_H
#define MD_REPLAY_VERIFY_H

#include "replay/replay.h"
#include "run/run.h"

typedef enum {
    MD_FOUND_TRUE,       /* every hash agrees, and so does the result if it has one */
    MD_FOUND_DIVERGED,   /* a hash differs */
    MD_FOUND_FALSE_CLAIM /* the hashes agree, but the result is not what the inputs lead to */
} md_finding;

typedef struct {
    md_finding finding;
    /* It stands where the run ended, the inputs ran out or a hash differed. */
    md_run *run;
    md_replay_result result; /* of that world */
    uint32_t checks;         /* how many hashes agreed */
    uint32_t agreed_tick;    /* that of the last of them, or 0 */
    uint32_t ignored_ticks;  /* inputs after the end of the run, which are never played */
    uint32_t players;        /* the most who were in it at once */
} md_verdict;

/* `report` is called now and then, and last with done == total. It may be null. */
typedef struct {
    void (*report)(void *user, uint32_t done, uint32_t total);
    void *user;
} md_verify_progress;

/* The verdict borrows the replay. False, with nothing to free, if out of memory. */
bool md_replay_verify(const md_replay *replay, md_verify_progress progress, md_verdict *verdict);
/* Adds an error unless it was found true, and a warning if it was cut short. */
void md_verdict_explain(const md_verdict *verdict, const md_replay *replay, const char *path,
                        md_errors *errors);
void md_verdict_free(md_verdict *verdict);

#endif
