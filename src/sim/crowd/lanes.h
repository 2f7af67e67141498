/* Vectors of floats as wide as the target likes, in the notation that gcc and clang share.
 * A comparison gives a mask: all ones in each lane where it holds. */
#ifndef MD_SIM_CROWD_LANES_H
#define MD_SIM_CROWD_LANES_H

#include "core/maths.h"

#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#define MD_LANES 8
#else
#define MD_LANES 4
#endif

typedef float floats __attribute__((vector_size(4 * MD_LANES)));
typedef int32_t ints __attribute__((vector_size(4 * MD_LANES)));
typedef uint32_t uints __attribute__((vector_size(4 * MD_LANES)));

#define EACH_LANE(lane) _Pragma("GCC unroll 8") for (uint32_t lane = 0; (lane) < MD_LANES; (lane)++)

static inline floats all(float value)
{
    return value - (floats){0};
}

static inline floats load(const float *from)
{
    floats values;
    memcpy(&values, from, sizeof values);
    return values;
}

static inline ints load_ints(const uint32_t *from)
{
    ints values;
    memcpy(&values, from, sizeof values);
    return values;
}

static inline ints load_bytes(const uint8_t *from)
{
#ifdef __AVX2__
    return (ints)_mm256_cvtepu8_epi32(_mm_loadu_si64(from));
#else
    return (ints){from[0], from[1], from[2], from[3]};
#endif
}

static inline void store(float *to, floats values)
{
    memcpy(to, &values, sizeof values);
}

static inline void store_ints(uint32_t *to, ints values)
{
    memcpy(to, &values, sizeof values);
}

/* `values` where the mask is set, else 0. */
static inline floats only(ints mask, floats values)
{
    return (floats)(mask & (ints)values);
}

static inline floats pick(ints mask, floats where_set, floats elsewhere)
{
    return (floats)((mask & (ints)where_set) | (~mask & (ints)elsewhere));
}

static inline floats magnitude(floats values)
{
    return (floats)((ints)values & INT32_MAX);
}

#ifdef __AVX2__
static inline floats least(floats a, floats b)
{
    return _mm256_min_ps(a, b);
}

static inline floats greatest(floats a, floats b)
{
    return _mm256_max_ps(a, b);
}

static inline floats root(floats values)
{
    return _mm256_sqrt_ps(values);
}

/* A bit for each lane that is set. */
static inline uint32_t lanes_set(ints mask)
{
    return (uint32_t)_mm256_movemask_ps((floats)mask);
}
#else
static inline floats least(floats a, floats b)
{
    return pick(a < b, a, b);
}

static inline floats greatest(floats a, floats b)
{
    return pick(a > b, a, b);
}

static inline floats root(floats values)
{
    EACH_LANE(lane)
    {
        values[lane] = __builtin_sqrtf(values[lane]);
    }
    return values;
}

static inline uint32_t lanes_set(ints mask)
{
    uint32_t bits = 0;
    EACH_LANE(lane)
    {
        bits |= (uint32_t)(mask[lane] & 1) << lane;
    }
    return bits;
}
#endif

/* Quickest when the indices are all the same, as a crowd's targets mostly are. */
static inline floats gather(const float *from, const uint32_t *indices)
{
    floats values = all(from[indices[0]]);
    if (!lanes_set(load_ints(indices) != (int32_t)indices[0]))
        return values;
    EACH_LANE(lane)
    {
        values[lane] = from[indices[lane]];
    }
    return values;
}

static inline floats clamp(floats values, floats low, floats high)
{
    return least(greatest(values, low), high);
}

static inline floats length(floats x, floats y)
{
    return root(x * x + y * y);
}

#endif
