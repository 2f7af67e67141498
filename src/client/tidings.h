/* What there is to see and hear after a tick. Offline that is the tick's events. Online, ticks are
 * guessed and run again, so it is what has not been shown yet, and word of
 * which earlier events turned out to be true. */
#ifndef MD_CLIENT_TIDINGS_H
#define MD_CLIENT_TIDINGS_H

#include "sim/view.h"

/* Events are numbered in the order in which they are told. */
typedef uint64_t md_serial;

typedef struct {
    md_events events;
    bool tentative;               /* the world may yet be corrected. If not, the rest is zero */
    md_serial first;              /* that of the first of `events` */
    md_serial settled;            /* those below this did happen, unless they have been withdrawn */
    MD_LIST(md_serial) withdrawn; /* since the last tidings, in rising order */
} md_tidings;

static inline md_tidings md_tidings_of(const md_world *world)
{
    return (md_tidings){.events = md_view_events(world)};
}

static inline bool md_tidings_withdraw(const md_tidings *tidings, md_serial serial)
{
    uint32_t low = 0, high = tidings->withdrawn.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (tidings->withdrawn.items[middle] < serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low < tidings->withdrawn.count && tidings->withdrawn.items[low] == serial;
}

#endif
