/* Finds the right name that is nearest to a wrong one, for "Did you mean ...?". */
#ifndef MD_CORE_NEAREST_H
#define MD_CORE_NEAREST_H

#include <stdint.h>

#define MD_SLIP_EDITS 2 /* a name that is farther from any right one is hardly mistyped */

/* Starts as {.typed = name}. After the offers, `best` is null only if there were none. */
typedef struct {
    const char *typed;
    const char *best;
    uint32_t edits; /* insertions, deletions, changes and swaps between the two */
} md_nearest;

/* Borrows `candidate`. Short of a slip, one that differs by whole words beats one that is fewer
 * edits away, so `limit` finds `time_limit`. The first offer wins a tie. */
void md_nearest_offer(md_nearest *nearest, const char *candidate);

#endif
