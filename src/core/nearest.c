#include "core/nearest.h"

#include "core/maths.h"

#include <string.h>

#define LONGEST 64 /* letters past these are not compared */

static uint32_t edit_distance(const char *a, const char *b)
{
    uint32_t rows = (uint32_t)(strlen(a) < LONGEST ? strlen(a) : LONGEST);
    uint32_t columns = (uint32_t)(strlen(b) < LONGEST ? strlen(b) : LONGEST);
    uint32_t cost[LONGEST + 1][LONGEST + 1];
    for (uint32_t i = 0; i <= rows; i++) {
        for (uint32_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            uint32_t best = cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
            best = md_min_u32(best, md_min_u32(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = md_min_u32(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

void md_nearest_offer(md_nearest *nearest, const char *candidate)
{
    uint32_t edits = edit_distance(nearest->typed, candidate);
    if (!nearest->best || edits < nearest->edits) {
        nearest->best = candidate;
        nearest->edits = edits;
    }
}
