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

/* Whether `part` is one or more whole words of a snake_case name. */
static bool has_words(const char *name, const char *part)
{
    size_t length = strlen(part);
    for (const char *at = name; length && (at = strstr(at, part)); at++)
        if ((at == name || at[-1] == '_') && (!at[length] || at[length] == '_'))
            return true;
    return false;
}

/* Slips come first, then names with words added or left out, then the rest. */
static uint32_t rank_of(const char *typed, const char *name, uint32_t edits)
{
    if (edits <= MD_SLIP_EDITS || has_words(name, typed) || has_words(typed, name))
        return edits;
    return edits + LONGEST;
}

void md_nearest_offer(md_nearest *nearest, const char *candidate)
{
    uint32_t edits = edit_distance(nearest->typed, candidate);
    if (!nearest->best || rank_of(nearest->typed, candidate, edits) <
                              rank_of(nearest->typed, nearest->best, nearest->edits)) {
        nearest->best = candidate;
        nearest->edits = edits;
    }
}
