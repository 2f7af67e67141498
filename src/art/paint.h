/* The arithmetic of pictures: blending, colour and noise. */
#ifndef MD_ART_PAINT_H
#define MD_ART_PAINT_H

#include "core/maths.h"
#include "defs/basics.h"

typedef struct {
    float x, y, z;
} md_vec3;

/* Linear light. */
typedef struct {
    float r, g, b;
} md_rgb;

#define MD_RGB_WHITE ((md_rgb){1.0f, 1.0f, 1.0f})

static inline float md_mix(float a, float b, float share)
{
    return a + (b - a) * share;
}

/* Eases from 0 at `from` to 1 at `to`, whichever is the larger. */
static inline float md_smoothstep(float from, float to, float value)
{
    float t = md_clamp((value - from) / (to - from), 0.0f, 1.0f);
    return t * t * (3.0f - 2.0f * t);
}

static inline float md_fraction(float value)
{
    return value - md_floor(value);
}

static inline float md_square(float value)
{
    return value * value;
}

static inline md_vec3 md_add3(md_vec3 a, md_vec3 b)
{
    return (md_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline md_vec3 md_sub3(md_vec3 a, md_vec3 b)
{
    return (md_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline md_vec3 md_scale3(md_vec3 v, float factor)
{
    return (md_vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline float md_dot3(md_vec3 a, md_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float md_length3(md_vec3 v)
{
    return md_sqrt(md_dot3(v, v));
}

static inline md_rgb md_rgb_scale(md_rgb colour, float factor)
{
    return (md_rgb){colour.r * factor, colour.g * factor, colour.b * factor};
}

static inline md_rgb md_rgb_times(md_rgb a, md_rgb b)
{
    return (md_rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline md_rgb md_rgb_mix(md_rgb a, md_rgb b, float share)
{
    return (md_rgb){md_mix(a.r, b.r, share), md_mix(a.g, b.g, share), md_mix(a.b, b.b, share)};
}

/* 0 to 1 as 0 to 255, clamped. */
static inline uint8_t md_to_byte(float value)
{
    return (uint8_t)(md_clamp(value, 0.0f, 1.0f) * 255.0f + 0.5f);
}

md_rgb md_rgb_of(md_colour colour);

/* Smooth value noise in [0, 1], with features one unit apart. */
float md_noise(md_vec3 at);
/* Four octaves of it in a plane; `layer` picks an unrelated pattern. */
float md_clouds(md_vec at, uint32_t layer);

#endif
