#include "core/notes.h"
#include "support/expect.h"

#include <stdlib.h>

static void test_notes_come_back_and_a_cut_one_fails(void **state)
{
    (void)state;
    md_bytes bytes = {0};
    md_note_put_whole(&bytes, "seed", UINT64_MAX);
    size_t first = bytes.size;
    md_note_put(&bytes, "name", "Zoë");
    for (size_t size = 0; size <= bytes.size; size++) {
        md_reader in = {.next = bytes.data, .left = size};
        char name[8] = "";
        for (md_note note; md_note_read(&in, &note);) {
            if (md_note_is(note, "seed"))
                assert_true(md_note_whole(&in, note, UINT64_MAX) == UINT64_MAX);
            else
                md_note_copy(&in, note, name, sizeof name);
        }
        assert_int_equal(in.failed, size != 0 && size != first && size != bytes.size);
        assert_string_equal(name, size == bytes.size ? "Zoë" : "");
    }
    free(bytes.data);
}

static void test_a_value_of_the_wrong_kind_fails(void **state)
{
    (void)state;
    static const char *const numbers[] = {
        "", "-1", "+1", " 1", "1x", "101", "18446744073709551617"};
    for (size_t i = 0; i < MD_COUNT(numbers); i++) {
        md_reader in = {0};
        md_note_whole(&in, (md_note){"n", numbers[i]}, 100);
        expect_equal(numbers[i], in.failed, true);
    }
    static const char *const texts[] = {"eight ch", "\033[2J", "a\nb", "\xff", "\xc2\x9b"};
    for (size_t i = 0; i < MD_COUNT(texts); i++) {
        md_reader in = {0};
        char text[8] = "";
        md_note_copy(&in, (md_note){"t", texts[i]}, text, sizeof text);
        assert_true(in.failed);
        assert_string_equal(text, "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_notes_come_back_and_a_cut_one_fails),
        cmocka_unit_test(test_a_value_of_the_wrong_kind_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
