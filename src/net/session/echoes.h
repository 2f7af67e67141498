/* Tells new events from echoes: those that an earlier, predicted run has told of already.
 *
 * A rollback may move an event by a few ticks, so an echo is one of the same kind, about the same
 * bodies, at nearly the same time. Each that was told answers for one event in each later run. */
#ifndef MD_NET_SESSION_ECHOES_H
#define MD_NET_SESSION_ECHOES_H

#include "core/bytes.h"
#include "sim/types.h"

#define MD_ECHO_BUCKETS 512
#define MD_ECHO_WAYS 16

typedef struct {
    uint32_t key; /* 0 for none */
    uint32_t tick;
    uint32_t run; /* the last prediction in which it happened */
} md_echo;

/* Starts as {0}. */
typedef struct {
    md_echo told[MD_ECHO_BUCKETS][MD_ECHO_WAYS]; /* and not yet confirmed */
    uint32_t run, latest_tick;
    md_bytes fresh;
} md_echoes;

/* Those of a tick's events that are new. They last until the next call. */
md_events md_echoes_sift(md_echoes *echoes, md_events events, bool confirmed);
/* The prediction starts again from the confirmed world. */
void md_echoes_roll_back(md_echoes *echoes);
void md_echoes_free(md_echoes *echoes);

#endif
