/* How tightly a crowd is packed. It shares nothing with the simulation's grid, so that a fault
 * there cannot hide itself. */
#ifndef MD_CLI_SPACING_H
#define MD_CLI_SPACING_H

#include "core/maths.h"

typedef struct {
    md_vec position;
    float radius;
} md_circle;

/* A circle's spacing is the distance to the nearest centre, over the sum of the two radii: 1 if
 * they touch. */
typedef struct {
    double mean, fifth_percentile;
    double heart; /* the mean over the half nearest the centre, which stragglers cannot raise */
} md_spacing;

/* Reorders `circles`. All zero for fewer than two. False if out of memory. */
bool md_spacing_measure(md_circle *circles, size_t count, md_vec centre, md_spacing *spacing);

#endif
