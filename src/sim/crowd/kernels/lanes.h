/* Vectors as wide as the target likes, in the notation that gcc and clang share. All that differs
 * between processors is in this file. A comparison gives a mask: all ones in each lane where it
 * holds. */
#ifndef MD_SIM_CROWD_KERNELS_LANES_H
#define MD_SIM_CROWD_KERNELS_LANES_H

#include "core/maths.h"

#include <string.h>

#if defined(__AVX512F__)
#include <immintrin.h>
#define MD_LANES 16
#define DOUBLED 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14
#define ODD_LANES 1, 3, 5, 7, 9, 11, 13, 15
#elif defined(__AVX2__)
#include <immintrin.h>
#define MD_LANES 8
#define DOUBLED 0, 0, 1, 1, 2, 2, 3, 3
#define EVEN_LANES 0, 2, 4, 6
#define ODD_LANES 1, 3, 5, 7
#else
#define MD_LANES 4
#define DOUBLED 0, 0, 1, 1
#define EVEN_LANES 0, 2
#define ODD_LANES 1, 3
#endif

typedef float floats __attribute__((vector_size(4 * MD_LANES)));
typedef int32_t ints __attribute__((vector_size(4 * MD_LANES)));
typedef uint32_t uints __attribute__((vector_size(4 * MD_LANES)));

#define EACH_LANE(lane) \
    _Pragma("GCC unroll 16") for (uint32_t lane = 0; (lane) < MD_LANES; (lane)++)

static inline floats all(float value)
{
    return value - (floats){0};
}

/* `first`, and the numbers after it. */
static inline ints counting_from(uint32_t first)
{
    ints numbers = {0};
    EACH_LANE(lane)
    {
        numbers[lane] = (int32_t)lane;
    }
    return numbers + (int32_t)first;
}

static inline floats to_floats(ints values)
{
    return __builtin_convertvector(values, floats);
}

/* Rounds toward zero. The values must fit. */
static inline ints to_ints(floats values)
{
    return __builtin_convertvector(values, ints);
}

/* For two's complement bits that would overflow as signed numbers. */
static inline ints shift_up(ints values, uint32_t bits)
{
    return (ints)((uints)values << bits);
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

static inline void store(float *to, floats values)
{
    memcpy(to, &values, sizeof values);
}

static inline void store_ints(uint32_t *to, ints values)
{
    memcpy(to, &values, sizeof values);
}

/* Half as many values as there are lanes, each in two lanes. */
static inline floats load_doubled(const float *from)
{
    floats values = load(from);
    return __builtin_shufflevector(values, values, DOUBLED);
}

/* Two values, in every pair of lanes. */
static inline floats load_pair(const float *from)
{
    typedef uint64_t pairs __attribute__((vector_size(4 * MD_LANES)));
    uint64_t pair;
    memcpy(&pair, from, sizeof pair);
    return (floats)(pair + (pairs){0});
}

/* Half as many values as there are lanes: the sum of each pair. */
static inline void store_pair_sums(float *to, floats values)
{
    typedef float halves __attribute__((vector_size(2 * MD_LANES)));
    halves sums = __builtin_shufflevector(values, values, EVEN_LANES) +
                  __builtin_shufflevector(values, values, ODD_LANES);
    memcpy(to, &sums, sizeof sums);
}

/* `values` where the mask is set, else 0. */
static inline floats only(ints mask, floats values)
{
    return (floats)(mask & (ints)values);
}

static inline ints pick_ints(ints mask, ints where_set, ints elsewhere)
{
    return (mask & where_set) | (~mask & elsewhere);
}

static inline floats pick(ints mask, floats where_set, floats elsewhere)
{
    return (floats)pick_ints(mask, (ints)where_set, (ints)elsewhere);
}

static inline floats magnitude(floats values)
{
    return (floats)((ints)values & INT32_MAX);
}

/* In each version below:
 *   least() and greatest() give `b` if either is no number;
 *   lanes_set() has a bit for each lane of a mask that is set;
 *   append() adds the values of those lanes to a list, with no branch to guess wrong, and returns
 *   its new length. It may write a whole vector past the end. */
#if MD_LANES == 16
static inline floats least(floats a, floats b)
{
    return _mm512_min_ps(a, b);
}

static inline floats greatest(floats a, floats b)
{
    return _mm512_max_ps(a, b);
}

static inline floats root(floats values)
{
    return _mm512_sqrt_ps(values);
}

static inline ints load_bytes(const uint8_t *from)
{
    return (ints)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from));
}

static inline uint32_t lanes_set(ints mask)
{
    return _mm512_movepi32_mask((__m512i)mask);
}

static inline uint32_t append(uint32_t *list, uint32_t length, ints values, ints mask)
{
    __mmask16 bits = _mm512_movepi32_mask((__m512i)mask);
    store_ints(list + length, (ints)_mm512_maskz_compress_epi32(bits, (__m512i)values));
    return length + (uint32_t)__builtin_popcount(bits);
}
#elif MD_LANES == 8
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

static inline ints load_bytes(const uint8_t *from)
{
    return (ints)_mm256_cvtepu8_epi32(_mm_loadu_si64(from));
}

static inline uint32_t lanes_set(ints mask)
{
    return (uint32_t)_mm256_movemask_ps((floats)mask);
}

static inline uint32_t append(uint32_t *list, uint32_t length, ints values, ints mask)
{
    /* For each mask of four lanes, the numbers of those that are set, a byte each. */
    static const uint32_t set_lanes[16] = {0,     0,       1,       0x100,    2,     0x200,
                                           0x201, 0x20100, 3,       0x300,    0x301, 0x30100,
                                           0x302, 0x30200, 0x30201, 0x3020100};
    uint32_t bits = lanes_set(mask);
    uint64_t high = set_lanes[bits >> 4] + 0x4040404u;
    uint64_t order = set_lanes[bits & 15] | high << 8 * __builtin_popcount(bits & 15);
    __m256i lanes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)order));
    store_ints(list + length, (ints)_mm256_permutevar8x32_epi32((__m256i)values, lanes));
    return length + (uint32_t)__builtin_popcount(bits);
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

static inline ints load_bytes(const uint8_t *from)
{
    return (ints){from[0], from[1], from[2], from[3]};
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

static inline uint32_t append(uint32_t *list, uint32_t length, ints values, ints mask)
{
    EACH_LANE(lane)
    {
        list[length] = (uint32_t)values[lane];
        length += (uint32_t)mask[lane] & 1;
    }
    return length;
}
#endif

static inline floats clamp(floats values, floats low, floats high)
{
    return least(greatest(values, low), high);
}

static inline floats length(floats x, floats y)
{
    return root(x * x + y * y);
}

static inline float greatest_lane(floats values)
{
    float result = values[0];
    EACH_LANE(lane)
    {
        result = md_max(result, values[lane]);
    }
    return result;
}

#endif
