/* How much of something may be spent: it comes in at a steady rate, and only so much is saved. */
#ifndef MD_NET_ALLOWANCE_H
#define MD_NET_ALLOWANCE_H

#include <stdbool.h>

/* Starts as {0}, with nothing owed. */
typedef struct {
    double paid_off; /* the time at which all that was spent will have been earned */
    double spare;    /* see md_allowance_excuse() */
} md_allowance;

/* After that long without looking: all that could have been spent meanwhile may be spent now. */
static inline void md_allowance_excuse(md_allowance *allowance, double seconds)
{
    if (seconds > allowance->spare)
        allowance->spare = seconds;
}

static inline void md_allowance_spend(md_allowance *allowance, double now, double seconds)
{
    if (allowance->spare >= seconds)
        allowance->spare -= seconds;
    else
        allowance->paid_off = (allowance->paid_off > now ? allowance->paid_off : now) + seconds;
}

/* Whether it owes no more than `credit` seconds' worth. */
static inline bool md_allowance_is_open(const md_allowance *allowance, double now, double credit)
{
    return allowance->paid_off <= now + credit;
}

#endif
