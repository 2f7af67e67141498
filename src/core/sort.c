#include "core/sort.h"

#define BUCKETS 256

static void insertion_sort(md_sort_key *keys, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        md_sort_key key = keys[i];
        uint32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

/* Sorts by the highest byte's worth of bits in which the keys differ, in place, and then each
 * bucket likewise. That goes at most thirteen deep. */
static void radix_sort(md_sort_key *keys, uint32_t count)
{
    md_sort_key differences = 0;
    for (uint32_t i = 1; i < count; i++)
        differences |= keys[i] ^ keys[0];
    if (differences == 0)
        return;
    int bits = count < BUCKETS ? 5 : 8;
    int shift = 64 - __builtin_clzll(differences | (md_sort_key)1 << (bits - 1)) - bits;
    uint32_t last = (1u << bits) - 1;

    uint32_t next[BUCKETS], ends[BUCKETS];
    memset(ends, 0, (last + 1) * sizeof *ends);
    for (uint32_t i = 0; i < count; i++)
        ends[keys[i] >> shift & last]++;
    for (uint32_t bucket = 0, total = 0; bucket <= last; bucket++) {
        next[bucket] = total;
        ends[bucket] = total += ends[bucket];
    }
    /* Each swap puts one key in its bucket, and none waits for the one before. */
    for (uint32_t left = count; left > 0;) {
        for (uint32_t bucket = 0; bucket <= last; bucket++) {
            left -= ends[bucket] - next[bucket];
            for (uint32_t i = next[bucket]; i < ends[bucket]; i++) {
                md_sort_key key = keys[i];
                uint32_t place = next[key >> shift & last]++;
                keys[i] = keys[place];
                keys[place] = key;
            }
        }
    }
    for (uint32_t bucket = 0, first = 0; bucket <= last; first = ends[bucket++])
        md_sort(keys + first, ends[bucket] - first);
}

void md_sort(md_sort_key *keys, uint32_t count)
{
    if (count <= 24)
        insertion_sort(keys, count);
    else
        radix_sort(keys, count);
}
