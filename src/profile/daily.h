/* The daily run, which is the same for everyone on one UTC date. */
#ifndef MD_PROFILE_DAILY_H
#define MD_PROFILE_DAILY_H

#include <stdint.h>

typedef struct {
    char text[11]; /* "2031-12-24" */
} md_day;

/* The UTC date of a time in seconds since 1970. Empty after the year 9999. */
md_day md_day_of(int64_t time);
/* The first output of SplitMix64 from the state YYYYMMDD, modulo 10^9. */
uint64_t md_daily_seed(md_day day);

#endif
