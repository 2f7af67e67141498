/* Summing up a list of measurements. */
#ifndef MD_CLI_STATISTICS_H
#define MD_CLI_STATISTICS_H

#include <stddef.h>

/* 0 for an empty list. */
double md_mean(const double *values, size_t count);
/* The value below which that share lies, interpolated; 0 for an empty list. Sorts `values`. */
double md_quantile(double *values, size_t count, double share);

typedef enum {
    MD_LOWER_QUARTILE,
    MD_MEDIAN,
    MD_UPPER_QUARTILE,
    MD_QUARTILE_COUNT
} md_quartile;

typedef struct {
    size_t count;
    double total, least, most;
    double quartiles[MD_QUARTILE_COUNT];
} md_spread;

/* All 0 for an empty list. Sorts `values`. */
md_spread md_spread_of(double *values, size_t count);

#endif
