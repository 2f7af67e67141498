/* Makes tidings of an online game's ticks. The session says which events are fresh; this keeps
 * them until the picture next moves on, and then says which of them the confirmed ticks bore out.
 */
#ifndef MD_CLIENT_APP_WITNESS_H
#define MD_CLIENT_APP_WITNESS_H

#include "client/tidings.h"
#include "core/bytes.h"

#define MD_WITNESS_FACTS 16384

typedef struct {
    uint32_t likeness, tick;
} md_claim;

/* Starts as {0} for each game. */
typedef struct {
    md_bytes untold;    /* of md_event */
    md_bytes claims;    /* of md_claim: the events from `settled` on that have been told */
    md_bytes withdrawn; /* of md_serial */
    md_serial settled;
    uint32_t confirmed;               /* the last such tick */
    md_claim facts[MD_WITNESS_FACTS]; /* the latest confirmed events, by their likeness */
} md_witness;

void md_witness_free(md_witness *witness);
void md_witness_hear(md_witness *witness, md_events fresh);
/* Give it each confirmed tick's world. */
void md_witness_confirm(md_witness *witness, const md_world *world);
/* All that is new since the last call. It is valid until the next call of any kind. */
md_tidings md_witness_tell(md_witness *witness);

#endif
