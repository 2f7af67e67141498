/* How much of something may be spent: it comes in at a steady rate, and only so much is saved. */
#ifndef MD_NET_ALLOWANCE_H
#define MD_NET_ALLOWANCE_H

#include <stdbool.h>

/* Starts as {0}, with nothing owed. */
typedef struct {
    double paid_off; /* the time at which all that was spent will have been earned */
} md_allowance;

static inline void md_allowance_spend(md_allowance *allowance, double now, double seconds)
{
    allowance->paid_off = (allowance->paid_off > now ? allowance->paid_off : now) + seconds;
}

/* Whether it owes no more than `credit` seconds' worth. */
static inline bool md_allowance_is_open(const md_allowance *allowance, double now, double credit)
{
    return allowance->paid_off <= now + credit;
}

#endif
