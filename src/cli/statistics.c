#include "cli/statistics.h"

#include <stdlib.h>

double md_mean(const double *values, size_t count)
{
    double sum = 0.0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return count ? sum / (double)count : 0.0;
}

static int by_value(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double md_quantile(double *values, size_t count, double share)
{
    if (count == 0)
        return 0.0;
    qsort(values, count, sizeof *values, by_value);
    double place = share * (double)(count - 1);
    size_t below = (size_t)place;
    size_t above = below + 1 < count ? below + 1 : below;
    return values[below] + (values[above] - values[below]) * (place - (double)below);
}

md_spread md_spread_of(double *values, size_t count)
{
    md_spread spread = {
        .count = count,
        .least = md_quantile(values, count, 0.0),
        .most = md_quantile(values, count, 1.0),
    };
    for (size_t i = 0; i < MD_QUARTILE_COUNT; i++)
        spread.quartiles[i] = md_quantile(values, count, 0.25 * (double)(i + 1));
    for (size_t i = 0; i < count; i++)
        spread.total += values[i];
    return spread;
}
