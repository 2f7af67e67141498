#include "core/random.h"
#include "core/sort.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

#define MOST_KEYS 3000

static int ascending(const void *a, const void *b)
{
    md_sort_key first = *(const md_sort_key *)a, second = *(const md_sort_key *)b;
    return (first > second) - (first < second);
}

/* Masks make keys that are equal, or differ only in a few high, low or scattered bits. */
static void test_keys_come_out_as_the_library_sorts_them(void **state)
{
    (void)state;
    static const md_sort_key masks[] = {UINT64_MAX,        0, 1, 0xff, 0xffff00000000ffff,
                                        0x8000000100000001};
    static md_sort_key keys[MOST_KEYS], expected[MOST_KEYS];
    md_rng rng = md_rng_keyed(1, 0);
    for (uint32_t round = 0; round < 300; round++) {
        uint32_t count = md_rng_below(&rng, round % 5 ? 300 : MOST_KEYS);
        for (uint32_t i = 0; i < count; i++) {
            uint32_t order = md_rng_bits(&rng);
            keys[i] = expected[i] = md_key_of(order, md_rng_bits(&rng)) & masks[round % 6];
        }
        md_sort(keys, count);
        qsort(expected, count, sizeof *expected, ascending);
        assert_memory_equal(keys, expected, count * sizeof *keys);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_keys_come_out_as_the_library_sorts_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
