/* Arithmetic that gives the same bits on every platform: only + - * / and sqrt underneath. */
#ifndef MD_CORE_MATHS_H
#define MD_CORE_MATHS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MD_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define MD_PI 3.14159265f
#define MD_TAU 6.28318531f

typedef struct {
    float x, y;
} md_vec;

static inline float md_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float md_max(float a, float b)
{
    return a > b ? a : b;
}

/* NaN gives `low`. */
static inline float md_clamp(float value, float low, float high)
{
    return md_min(md_max(value, low), high);
}

static inline float md_abs(float value)
{
    return __builtin_fabsf(value);
}

/* 0 for a negative number. */
static inline float md_sqrt(float value)
{
    return __builtin_sqrtf(md_max(value, 0.0f));
}

/* 0 for a division by zero. */
static inline float md_divide(float a, float b)
{
    return b == 0.0f ? 0.0f : a / b;
}

/* Rounds toward zero and saturates, where a plain cast would be undefined. */
static inline int32_t md_to_int(float value)
{
    return (int32_t)md_clamp(value, -2147483520.0f, 2147483520.0f);
}

static inline uint32_t md_min_u32(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline uint32_t md_max_u32(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

/* Adds to a counter, which stops at its largest value. */
static inline void md_count_up(uint32_t *counter, uint32_t amount)
{
    *counter += md_min_u32(amount, UINT32_MAX - *counter);
}

float md_floor(float value);
float md_sin(float radians);
float md_cos(float radians);
/* In [-pi, pi]; 0 at the origin. */
float md_atan2(float y, float x);
/* 0 where the result is no real number; the largest float where it overflows. */
float md_pow(float base, float exponent);

static inline md_vec md_add(md_vec a, md_vec b)
{
    return (md_vec){a.x + b.x, a.y + b.y};
}

static inline md_vec md_sub(md_vec a, md_vec b)
{
    return (md_vec){a.x - b.x, a.y - b.y};
}

static inline md_vec md_scale(md_vec v, float factor)
{
    return (md_vec){v.x * factor, v.y * factor};
}

static inline float md_dot(md_vec a, md_vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float md_cross(md_vec a, md_vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline float md_length(md_vec v)
{
    return md_sqrt(md_dot(v, v));
}

static inline float md_distance(md_vec a, md_vec b)
{
    return md_length(md_sub(a, b));
}

/* `v` at length 1, or `fallback` if it is too short to have a direction. */
static inline md_vec md_unit(md_vec v, md_vec fallback)
{
    float length = md_length(v);
    return length > 1e-6f ? (md_vec){v.x / length, v.y / length} : fallback;
}

/* The unit vector at an angle: 0 is +x, and y grows downward. */
static inline md_vec md_direction(float radians)
{
    return (md_vec){md_cos(radians), md_sin(radians)};
}

/* `v` turned by the angle of the unit vector `by`. */
static inline md_vec md_rotate(md_vec v, md_vec by)
{
    return (md_vec){v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}

#endif
