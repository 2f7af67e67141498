/* The series run in double, whose basic operations are as exactly specified as those of float,
 * and are rounded once at the end. */
#include "core/maths.h"

#include <float.h>

#define PI 3.14159265358979323846
#define LN2 0.69314718055994530942

static double whole_below(double value)
{
    if (!(value > -4e15 && value < 4e15))
        return value;
    double whole = (double)(int64_t)value;
    return whole - (double)(whole > value);
}

float md_floor(float value)
{
    return (float)whole_below(value);
}

static float sine_of_turns(double turns)
{
    double part = turns - whole_below(turns + 0.5);
    /* Folded into a quarter turn each way, with no branch for a processor to guess. */
    part = part < 0.5 - part ? part : 0.5 - part;
    part = part > -0.5 - part ? part : -0.5 - part;
    double x = part * (2.0 * PI);
    double s = x * x;
    double tail = 1.0 / 362880.0 + s * (-1.0 / 39916800.0 + s * (1.0 / 6227020800.0));
    return (float)(x *
                   (1.0 + s * (-1.0 / 6.0 + s * (1.0 / 120.0 + s * (-1.0 / 5040.0 + s * tail)))));
}

float md_sin(float radians)
{
    return sine_of_turns((double)radians * (0.5 / PI));
}

float md_cos(float radians)
{
    return sine_of_turns((double)radians * (0.5 / PI) + 0.25);
}

/* For a slope in [0, 1]. Halving the angle first makes the series short. */
static double arctangent(double slope)
{
    double half = slope / (1.0 + __builtin_sqrt(1.0 + slope * slope));
    double sum = 0.0;
    for (int n = 19; n >= 1; n -= 2)
        sum = 1.0 / n - half * half * sum;
    return 2.0 * half * sum;
}

float md_atan2(float y, float x)
{
    double rise = md_abs(y);
    double run = md_abs(x);
    if (rise == 0.0 && run == 0.0)
        return 0.0f;
    double angle = rise <= run ? arctangent(rise / run) : PI / 2.0 - arctangent(run / rise);
    if (x < 0.0f)
        angle = PI - angle;
    return (float)(y < 0.0f ? -angle : angle);
}

/* For a positive, finite value. */
static double logarithm(double value)
{
    int twos = 0;
    for (; value > 1.5; twos++)
        value *= 0.5;
    for (; value < 0.75; twos--)
        value *= 2.0;
    double ratio = (value - 1.0) / (value + 1.0);
    double sum = 0.0;
    for (int n = 21; n >= 1; n -= 2)
        sum = 1.0 / n + ratio * ratio * sum;
    return 2.0 * ratio * sum + twos * LN2;
}

/* For a power within about 100 of zero. */
static double exponential(double power)
{
    int twos = (int)whole_below(power / LN2 + 0.5);
    double rest = power - twos * LN2;
    double sum = 1.0;
    for (int n = 14; n >= 1; n--)
        sum = 1.0 + sum * rest / n;
    for (; twos > 0; twos--)
        sum *= 2.0;
    for (; twos < 0; twos++)
        sum *= 0.5;
    return sum;
}

float md_pow(float base, float exponent)
{
    if (exponent == 0.0f)
        return 1.0f;
    if (base == 0.0f || !(md_abs(base) <= FLT_MAX) || !(md_abs(exponent) <= FLT_MAX))
        return 0.0f;
    if (base < 0.0f && md_floor(exponent) != exponent)
        return 0.0f;
    bool odd = md_floor(exponent * 0.5f) * 2.0f != exponent;
    float sign = base < 0.0f && odd ? -1.0f : 1.0f;
    double power = (double)exponent * logarithm(md_abs(base));
    if (power > 88.7)
        return sign * FLT_MAX;
    return power < -87.0 ? 0.0f : sign * (float)exponential(power);
}
