#include "cli/spacing.h"

#include "cli/statistics.h"

#include <float.h>
#include <stdlib.h>

static int by_x(const void *a, const void *b)
{
    float first = ((const md_circle *)a)->position.x;
    float second = ((const md_circle *)b)->position.x;
    return (first > second) - (first < second);
}

/* Walks both ways along the circles, sorted by x, until x alone is farther than the nearest. */
static double spacing_of(const md_circle *circles, size_t count, size_t index)
{
    const md_circle *own = &circles[index];
    float least_squared = FLT_MAX;
    float radii = 1.0f;
    for (ptrdiff_t way = -1; way <= 1; way += 2) {
        for (ptrdiff_t i = (ptrdiff_t)index + way; i >= 0 && i < (ptrdiff_t)count; i += way) {
            md_vec gap = md_sub(circles[i].position, own->position);
            if (gap.x * gap.x >= least_squared)
                break;
            if (md_dot(gap, gap) < least_squared) {
                least_squared = md_dot(gap, gap);
                radii = own->radius + circles[i].radius;
            }
        }
    }
    return (double)(md_sqrt(least_squared) / radii);
}

bool md_spacing_measure(md_circle *circles, size_t count, md_vec centre, md_spacing *spacing)
{
    *spacing = (md_spacing){0};
    if (count < 2)
        return true;
    double *values = malloc(count * sizeof *values);
    if (!values)
        return false;

    for (size_t i = 0; i < count; i++)
        values[i] = (double)md_distance(circles[i].position, centre);
    double heart_radius = md_quantile(values, count, 0.5);

    qsort(circles, count, sizeof *circles, by_x);
    double heart_sum = 0.0;
    double heart_count = 0.0;
    for (size_t i = 0; i < count; i++) {
        values[i] = spacing_of(circles, count, i);
        if ((double)md_distance(circles[i].position, centre) <= heart_radius) {
            heart_sum += values[i];
            heart_count += 1.0;
        }
    }
    spacing->heart = heart_sum / heart_count;
    spacing->mean = md_mean(values, count);
    spacing->fifth_percentile = md_quantile(values, count, 0.05);
    free(values);
    return true;
}
