#include "profile/daily.h"

#include "core/hash.h"

#include <time.h>

md_day md_day_of(int64_t time)
{
    md_day day;
    struct tm parts;
    time_t seconds = (time_t)time;
    if (gmtime_r(&seconds, &parts) && strftime(day.text, sizeof day.text, "%F", &parts))
        return day;
    return (md_day){""};
}

uint64_t md_daily_seed(md_day day)
{
    uint64_t number = 0;
    for (const char *at = day.text; *at; at++)
        if (*at != '-')
            number = number * 10 + (uint64_t)(*at - '0');
    return md_scramble(number + MD_GOLDEN_GAMMA) % 1000000000u;
}
