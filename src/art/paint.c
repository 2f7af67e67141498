#include "art/paint.h"

/* Within 1% of a gamma of 2.2, and the same curve as to_linear() in the shaders. */
static float to_linear(uint32_t byte)
{
    float value = (float)(byte & 0xff) / 255.0f;
    return value * value * (0.72f + 0.28f * value);
}

md_rgb md_rgb_of(md_colour colour)
{
    return (md_rgb){to_linear(colour >> 16), to_linear(colour >> 8), to_linear(colour)};
}

static float lattice(uint32_t x, uint32_t y, uint32_t z)
{
    uint32_t bits = x * 0x8da6b343u + y * 0xd8163841u + z * 0xcb1ab31fu;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
    return (float)(bits >> 8) * (1.0f / 16777216.0f);
}

/* A coordinate's lattice cell, and its eased place in that cell. */
typedef struct {
    uint32_t cell;
    float share;
} split;

static split split_of(float value)
{
    int32_t cell = md_to_int(value) - (value < 0.0f);
    return (split){(uint32_t)cell, md_smoothstep(0.0f, 1.0f, value - (float)cell)};
}

static float plane_noise(split x, split y, uint32_t z)
{
    return md_mix(
        md_mix(lattice(x.cell, y.cell, z), lattice(x.cell + 1, y.cell, z), x.share),
        md_mix(lattice(x.cell, y.cell + 1, z), lattice(x.cell + 1, y.cell + 1, z), x.share),
        y.share);
}

float md_noise(md_vec3 at)
{
    split x = split_of(at.x), y = split_of(at.y), z = split_of(at.z);
    return md_mix(plane_noise(x, y, z.cell), plane_noise(x, y, z.cell + 1), z.share);
}

float md_clouds(md_vec at, uint32_t layer)
{
    float sum = 0.0f, weight = 8.0f / 15.0f;
    for (uint32_t octave = 0; octave < 4; octave++) {
        sum += weight * plane_noise(split_of(at.x), split_of(at.y), layer * 4 + octave);
        at = md_rotate(at, (md_vec){1.6f, 1.2f});
        weight *= 0.5f;
    }
    return sum;
}
