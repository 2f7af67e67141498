#include "core/encoding.h"
#include "support/expect.h"

#include <stdlib.h>

#define BYTES(literal)                                            \
    {                                                             \
        .data = (uint8_t[]){literal}, .size = sizeof(literal) - 1 \
    }

static void test_each_encoding_is_read_and_written_back_the_same(void **state)
{
    (void)state;
    const md_bytes files[MD_ENCODING_COUNT] = {
        [MD_ENCODING_UTF8] = BYTES("xé😀"),
        [MD_ENCODING_UTF8_MARKED] = BYTES("\xef\xbb\xbfxé😀"),
        [MD_ENCODING_UTF16_LE] = BYTES("\xff\xfex\0\xe9\0\x3d\xd8\0\xde"),
        [MD_ENCODING_UTF16_BE] = BYTES("\xfe\xff\0x\0\xe9\xd8\x3d\xde\0"),
    };
    for (md_encoding each = 0; each < MD_ENCODING_COUNT; each++) {
        md_bytes text = {0}, again = {0};
        assert_int_equal(md_encoding_of(&files[each]), each);
        assert_true(md_decode_text(&files[each], &text));
        assert_string_equal((const char *)text.data, "xé😀");
        md_encode_text(&text, each, &again);
        assert_int_equal(again.size, files[each].size);
        assert_memory_equal(again.data, files[each].data, again.size);
        free(text.data);
        free(again.data);
    }
}

static void test_reading_stops_at_a_zero_or_a_broken_character(void **state)
{
    (void)state;
    const md_bytes files[] = {
        BYTES("x\0y"),
        BYTES("\xff\xfex\0\0\0"),
        BYTES("\xff\xfex\0y"),
        BYTES("\xff\xfex\0\x3d\xd8"),
        BYTES("\xff\xfex\0\x3d\xd8y\0"),
        BYTES("\xff\xfex\0\0\xde"),
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        md_bytes text = {0};
        assert_false(md_decode_text(&files[i], &text));
        assert_string_equal((const char *)text.data, "x");
        free(text.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_encoding_is_read_and_written_back_the_same),
        cmocka_unit_test(test_reading_stops_at_a_zero_or_a_broken_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
