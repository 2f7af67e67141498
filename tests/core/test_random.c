#include "core/random.h"
#include "support/expect.h"

/* SplitMix64 from state 0 begins e220a8397b1dcdaf, 6e789e6aa1b965f4, 06c45d188009454f. */
static void test_the_stream_is_splitmix64(void **state)
{
    (void)state;
    md_rng rng = {0};
    assert_int_equal(md_rng_bits(&rng), 0xe220a839u);
    assert_int_equal(md_rng_bits(&rng), 0x6e789e6au);
    assert_int_equal(md_rng_bits(&rng), 0x06c45d18u);
}

/* Of 16 buckets. A fair source passes 45 about once in 10,000 seeds. */
static double chi_square(const uint32_t counts[16], double expected)
{
    double sum = 0.0;
    for (int i = 0; i < 16; i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    return sum;
}

static void test_draws_are_even_and_neighbouring_keys_unrelated(void **state)
{
    (void)state;
    uint32_t single[16] = {0};
    uint32_t paired[16] = {0};
    md_rng first = md_rng_keyed(7, 1);
    md_rng second = md_rng_keyed(7, 2);
    for (int i = 0; i < 160000; i++) {
        uint32_t draw = md_rng_below(&first, 16);
        single[draw]++;
        paired[draw / 4 * 4 + md_rng_below(&second, 4)]++;
    }
    expect_between("one stream", chi_square(single, 10000), 0, 45);
    expect_between("two streams", chi_square(paired, 10000), 0, 45);
}

static void test_chances_hold_at_their_ends_and_between(void **state)
{
    (void)state;
    md_rng rng = md_rng_keyed(3, 0);
    uint32_t hits = 0;
    for (int i = 0; i < 100000; i++) {
        assert_false(md_rng_chance(&rng, 0.0f));
        assert_true(md_rng_chance(&rng, 1.0f));
        hits += md_rng_chance(&rng, 0.25f);
    }
    expect_within("hits", hits, 25000, 600);
}

static void test_a_hash_minds_order_but_not_the_sign_of_zero(void **state)
{
    (void)state;
    assert_true(md_hash_float(1, 0.0f) == md_hash_float(1, -0.0f));
    assert_true(md_hash_u64(md_hash_u64(0, 1), 2) != md_hash_u64(md_hash_u64(0, 2), 1));
    assert_true(md_hash_bytes(0, "a\0", 1) != md_hash_bytes(0, "a\0", 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_stream_is_splitmix64),
        cmocka_unit_test(test_draws_are_even_and_neighbouring_keys_unrelated),
        cmocka_unit_test(test_chances_hold_at_their_ends_and_between),
        cmocka_unit_test(test_a_hash_minds_order_but_not_the_sign_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
