/* Random numbers (SplitMix64). Never draw twice in one expression: C leaves the order open. */
#ifndef MD_CORE_RANDOM_H
#define MD_CORE_RANDOM_H

#include "core/hash.h"

#include <stdbool.h>

typedef struct {
    uint64_t state;
} md_rng;

/* Streams with different keys are unrelated. */
static inline md_rng md_rng_keyed(uint64_t seed, uint64_t key)
{
    return (md_rng){md_hash_u64(md_scramble(seed), key)};
}

static inline uint32_t md_rng_bits(md_rng *rng)
{
    rng->state += MD_GOLDEN_GAMMA;
    return (uint32_t)(md_scramble(rng->state) >> 32);
}

/* In [0, count). */
static inline uint32_t md_rng_below(md_rng *rng, uint32_t count)
{
    return (uint32_t)(((uint64_t)md_rng_bits(rng) * count) >> 32);
}

/* In [0, 1). */
static inline float md_rng_unit(md_rng *rng)
{
    return (float)(md_rng_bits(rng) >> 8) * (1.0f / 16777216.0f);
}

static inline float md_rng_between(md_rng *rng, float low, float high)
{
    return low + (high - low) * md_rng_unit(rng);
}

static inline bool md_rng_chance(md_rng *rng, float probability)
{
    return md_rng_unit(rng) < probability;
}

/* A weighted draw in one pass, with no list. Starts as {.rng = ...}; `winner` stays 0 until an
 * entry with some weight comes. */
typedef struct {
    md_rng *rng;
    float total;
    uint32_t winner;
} md_lottery;

static inline void md_lottery_enter(md_lottery *lottery, uint32_t entry, float weight)
{
    if (weight <= 0.0f)
        return;
    lottery->total += weight;
    if (md_rng_chance(lottery->rng, weight / lottery->total))
        lottery->winner = entry;
}

#endif
