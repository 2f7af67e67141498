#include "core/arena.h"
#include "core/bytes.h"
#include "support/expect.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

static void test_whole_numbers_come_back_and_a_short_read_fails(void **state)
{
    (void)state;
    static const uint64_t numbers[] = {0, 127, 128, 300, UINT32_MAX, UINT64_MAX};
    md_bytes bytes = {0};
    for (size_t i = 0; i < MD_COUNT(numbers); i++)
        md_bytes_put_whole(&bytes, numbers[i]);
    assert_memory_equal(bytes.data, "\x00\x7f\x80\x01\xac\x02", 6);

    md_reader whole = {.next = bytes.data, .left = bytes.size};
    md_reader cut = {.next = bytes.data, .left = bytes.size - 1};
    for (size_t i = 0; i < MD_COUNT(numbers); i++) {
        assert_true(md_read_whole(&whole) == numbers[i]);
        md_read_whole(&cut);
    }
    assert_true(!whole.failed && whole.left == 0 && cut.failed);
    assert_null(md_read(&whole, UINT64_MAX));
    free(bytes.data);
}

static void test_printed_bytes_stay_a_text_as_they_grow(void **state)
{
    (void)state;
    md_bytes text = {0};
    for (int i = 0; i < 1000; i++)
        md_bytes_print(&text, "%03d", i);
    expect_equal("length", strlen((const char *)text.data), 3000);
    assert_string_equal((const char *)text.data + 2994, "998999");
    free(text.data);
}

static void test_pieces_of_an_arena_are_aligned_zeroed_and_apart(void **state)
{
    (void)state;
    md_arena *arena = md_arena_create();
    const char *first = md_arena_format(arena, "%s %d", "piece", 1);
    for (size_t size = 0; size < 200000; size = size * 5 / 4 + 1) {
        uint8_t *piece = md_arena_alloc(arena, size, 1);
        assert_true(piece && (uintptr_t)piece % alignof(max_align_t) == 0);
        assert_null(memchr(piece, 0xff, size));
        memset(piece, 0xff, size);
    }
    assert_string_equal(first, "piece 1");
    md_arena_destroy(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_whole_numbers_come_back_and_a_short_read_fails),
        cmocka_unit_test(test_printed_bytes_stay_a_text_as_they_grow),
        cmocka_unit_test(test_pieces_of_an_arena_are_aligned_zeroed_and_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
