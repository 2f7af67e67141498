/* Summing up a list of measurements. */
#ifndef MD_CLI_STATISTICS_H
#define MD_CLI_STATISTICS_H

#include <stddef.h>

/* 0 for an empty list. */
double md_mean(const double *values, size_t count);
/* The value below which that share lies, interpolated; 0 for an empty list. Sorts `values`. */
double md_quantile(double *values, size_t count, double share);

#endif
