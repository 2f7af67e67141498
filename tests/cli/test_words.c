/* A player's own word list, as people and their editors save one. */
#include "cli/program.h"
#include "profile/word_file.h"

#include <stdio.h>
#include <string.h>

static md_path saved(const char *bytes, size_t size)
{
    md_path path = scratch_path("мои слова %s.txt");
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

#define SAVED(literal) saved(literal, sizeof(literal) - 1)

static void expect_words(md_path path, const char *wanted)
{
    md_errors errors = {0};
    md_word_file *file = md_word_file_load(path.text, &errors);
    assert_non_null(file);
    char all[256] = "";
    for (uint32_t i = 0; i < file->words.count; i++)
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s|", file->words.items[i]);
    assert_string_equal(all, wanted);
    md_word_file_destroy(file);
    md_errors_free(&errors);
}

static void test_every_way_of_saving_a_list_gives_the_same_words(void **state)
{
    (void)state;
    const char *wanted = "ox|été|";
    expect_words(SAVED("été\nox\n"), wanted);
    expect_words(SAVED("\xef\xbb\xbf# French\r\nox\r\n\r\n  été"), wanted);
    expect_words(SAVED("ox\re\xcc\x81te\xcc\x81\r"), wanted);
    expect_words(SAVED("\"ox\",\"été\";OX\tÉté\xc2\xa0o\xe2\x80\x8bx"), wanted);
    expect_words(SAVED("\xff\xfeo\0x\0\r\0\n\0\xe9\0t\0\xe9\0"), wanted);
    expect_words(SAVED("\xfe\xff\0o\0x\0\n\0\xe9\0t\0\xe9"), wanted);
}

static void expect_refusal(md_path path, const char *reason)
{
    assert_int_equal(MADDER("sim", "--mode", "typing", "--words", path.text), 1);
    expect_text("madder.err", path.text);
    expect_text("madder.err", reason);
}

static void test_a_list_that_cannot_be_used_says_why(void **state)
{
    (void)state;
    expect_refusal(SAVED(""), "has no words");
    expect_refusal(SAVED("# nothing\n \n"), "has no words");
    expect_refusal(SAVED("ox\n\xe9t\xe9\n"), ":2: the word list is not UTF-8");
    expect_refusal(SAVED("o\0x\0"), ":1: the word list is not UTF-8");
    expect_refusal(SAVED("ox\nx\xff\xfe"), "not UTF-8");
    expect_refusal(scratch_path("absent.txt"), "cannot be read");
    expect_refusal(scratch_path("."), "is not a file");
    assert_int_equal(MADDER("sim", "--words", SAVED("ox").text), 1);
    expect_text("madder.err", "has no use for --words");
}

static void expect_playable(md_path path)
{
    const json_t *run =
        MADDER_JSON("sim", "--mode", "typing", "--ticks", "1500", "--words", path.text);
    assert_string_equal(text_at(run, "outcome"), "running");
    assert_true(number_at(run, "kills") >= 10 && number_at(run, "words_a_minute") > 10);
}

static void test_lists_of_one_word_and_of_a_hundred_thousand_are_played(void **state)
{
    (void)state;
    expect_playable(SAVED("猫\nRindfleischetikettierungsueberwachungsgesetz\n"));
    expect_text("madder.err", ":2: warning: left out 1 word of more than 32 letters");

    md_path path = scratch_path("many.txt");
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    for (int i = 0; i < 100000; i++)
        fprintf(file, "w%x\n", (unsigned)i);
    assert_int_equal(fclose(file), 0);
    expect_playable(path);
}

static void test_a_mods_word_that_cannot_be_typed_is_an_error(void **state)
{
    (void)state;
    md_path mod = scratch_mod("spaced", "patch.mode 'typing' { typing = { words = { 'a b' } } }");
    assert_int_equal(MADDER("mod", "check", mod.text), 1);
    expect_text("madder.err", "has the word \"a b\", which cannot be typed");
}

static void test_more_players_than_a_mode_has_room_for_are_refused(void **state)
{
    (void)state;
    assert_int_equal(MADDER("sim", "--mode", "typing", "--players", "2"), 1);
    expect_text("madder.err", "has room for 1 player\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_every_way_of_saving_a_list_gives_the_same_words),
        SCRATCH_TEST(test_a_list_that_cannot_be_used_says_why),
        SCRATCH_TEST(test_lists_of_one_word_and_of_a_hundred_thousand_are_played),
        SCRATCH_TEST(test_a_mods_word_that_cannot_be_typed_is_an_error),
        SCRATCH_TEST(test_more_players_than_a_mode_has_room_for_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
