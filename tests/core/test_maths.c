/* The engine's own functions, against the C library's in double precision. */
#include "core/random.h"
#include "support/expect.h"

#include <float.h>
#include <math.h>

#define SAMPLES 50000

static void test_sine_and_cosine_are_right_to_a_float(void **state)
{
    (void)state;
    md_rng rng = md_rng_keyed(1, 0);
    for (int i = 0; i < SAMPLES; i++) {
        float angle = md_rng_between(&rng, -1.0f, 1.0f) * (i % 2 ? 7.0f : 1e5f);
        expect_within("sin", md_sin(angle), sin((double)angle), FLT_EPSILON);
        expect_within("cos", md_cos(angle), cos((double)angle), FLT_EPSILON);
    }
    expect_equal("sin 0", md_sin(0.0f), 0);
    expect_equal("cos 0", md_cos(0.0f), 1);
    expect_between("sin of the largest float", md_sin(FLT_MAX), -1, 1);
}

static void test_arctangent_is_right_in_every_quadrant(void **state)
{
    (void)state;
    md_rng rng = md_rng_keyed(2, 0);
    for (int i = 0; i < SAMPLES; i++) {
        float y = md_rng_between(&rng, -1e3f, 1e3f);
        float x = md_rng_between(&rng, -1.0f, 1.0f) * (i % 2 ? 1.0f : 1e4f);
        expect_within("atan2", md_atan2(y, x), atan2((double)y, (double)x), 2 * FLT_EPSILON);
    }
    expect_equal("the origin", md_atan2(0.0f, 0.0f), 0);
    expect_equal("straight back", md_atan2(0.0f, -1.0f), MD_PI);
}

static void test_power_is_right_and_always_finite(void **state)
{
    (void)state;
    md_rng rng = md_rng_keyed(3, 0);
    for (int i = 0; i < SAMPLES; i++) {
        float base = md_rng_between(&rng, 0.01f, 100.0f);
        float exponent = md_rng_between(&rng, -12.0f, 12.0f);
        expect_within("ratio", md_pow(base, exponent) / pow((double)base, (double)exponent), 1,
                      FLT_EPSILON);
    }
    expect_equal("a whole power", md_pow(2.0f, 10.0f), 1024);
    expect_equal("an odd power of a negative", md_pow(-2.0f, 3.0f), -8);
    expect_equal("an even one", md_pow(-2.0f, 2.0f), 4);
    expect_equal("no real number", md_pow(-2.0f, 0.5f), 0);
    expect_equal("overflow", md_pow(10.0f, 50.0f), FLT_MAX);
    expect_equal("NaN", md_pow(NAN, 2.0f), 0);
}

static void test_floor_matches_the_c_library(void **state)
{
    (void)state;
    static const float cases[] = {0.0f, 0.5f, -0.5f, -1.0f, 2.999f, 8388607.5f, -3e9f, 1e30f};
    for (size_t i = 0; i < MD_COUNT(cases); i++)
        expect_equal("floor", md_floor(cases[i]), floorf(cases[i]));
}

static void test_nothing_is_left_undefined(void **state)
{
    (void)state;
    expect_equal("NaN clamped", md_clamp(NAN, 2.0f, 3.0f), 2);
    expect_equal("the root of a negative", md_sqrt(-4.0f), 0);
    expect_equal("a division by zero", md_divide(1.0f, 0.0f), 0);
    assert_true(md_to_int(INFINITY) > 2000000000 && md_to_int(-INFINITY) < -2000000000);
    expect_equal("toward zero", md_to_int(-2.9f), -2);
    expect_point("no direction", md_unit((md_vec){0, 0}, (md_vec){0, 1}), 0, 1);
    uint32_t counter = UINT32_MAX - 1;
    md_count_up(&counter, 5);
    expect_equal("a full counter", counter, UINT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sine_and_cosine_are_right_to_a_float),
        cmocka_unit_test(test_arctangent_is_right_in_every_quadrant),
        cmocka_unit_test(test_power_is_right_and_always_finite),
        cmocka_unit_test(test_floor_matches_the_c_library),
        cmocka_unit_test(test_nothing_is_left_undefined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
