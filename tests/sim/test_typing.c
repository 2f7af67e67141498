/* Names on creatures, and typing them. */
#include "core/letters.h"
#include "core/utf8.h"
#include "support/fixture.h"

#include <string.h>

static fixture typed(const char *words, const char *more)
{
    return fixture_with("patch.mode 'bare' { stats = { interval = 0, ammo_use = 0 }, typing = {"
                        "  words = { %s }, hit = { store('a', var.amount), store('b', other.x) },"
                        "  miss = { tally('c') }, %s } }",
                        words, more);
}

static void type(fixture *f, const char *text)
{
    while (*text)
        fixture_command(f, 0, MD_COMMAND_LETTER, (int32_t)md_utf8_next(&text));
}

static md_name_view name_at(const fixture *f, uint32_t index)
{
    return md_view_name(f->world, index, 0);
}

static void spawn_named(fixture *f, int count)
{
    for (int i = 0; i < count; i++)
        fixture_spawn(f, "dummy", 1300 + 5 * (float)i, 1000);
    fixture_run(f, 1);
}

static void test_Y1_enemies_get_names_of_the_length_asked_for_while_they_fit(void **state)
{
    (void)state;
    fixture f = typed("'abcd'", "length = 6, longest = 13");
    fixture_spawn(&f, "hero", 500, 500);
    spawn_named(&f, 1);
    expect_equal("names", md_view_name_count(f.world), 1);
    assert_string_equal(name_at(&f, 0).text, "abcd abcd abcd");

    spawn_named(&f, MD_MAX_NAMES);
    expect_equal("names at most", md_view_name_count(f.world), MD_MAX_NAMES);
    md_body_id first = name_at(&f, 0).body;
    fixture_act(&f, "slay", fixture_player(&f, 0), first);
    fixture_run(&f, 1);
    expect_equal("with one that waited", md_view_name_count(f.world), MD_MAX_NAMES);
    assert_int_not_equal(name_at(&f, 0).body, first);
    fixture_destroy(&f);
}

static void test_Y1_the_set_ups_words_take_the_place_of_the_modes(void **state)
{
    (void)state;
    fixture f = typed("'theirs'", "longest = 3");
    assert_false(md_view_run(f.world).own_words);
    const char *own[] = {"mine"};
    f.setup.words = (md_texts){own, 1};
    fixture_restart(&f);
    spawn_named(&f, 1);
    assert_string_equal(name_at(&f, 0).text, "mine");
    assert_true(md_view_run(f.world).own_words);
    fixture_destroy(&f);
}

static void test_Y2_no_name_is_the_start_of_another_so_every_one_can_be_typed(void **state)
{
    (void)state;
    fixture f = typed("'a', 'an', 'ant', 'ante', 'b'", "rest = 100");
    for (f.setup.seed = 1; f.setup.seed <= 20; f.setup.seed++) {
        fixture_restart(&f);
        spawn_named(&f, 8);
        char names[8][sizeof name_at(&f, 0).text];
        for (uint32_t i = 0; i < 8; i++)
            memcpy(names[i], name_at(&f, i).text, sizeof names[i]);
        for (uint32_t i = 0; i < 8; i++)
            type(&f, names[i]);
        for (uint32_t i = 0; i < 8; i++)
            assert_string_equal(name_at(&f, i).text, "");
        expect_equal("slips", md_view_typing(f.world, 0).wrong, 0);
    }
    fixture_destroy(&f);
}

static void test_Y3_letters_add_up_whatever_their_case_and_can_be_taken_back(void **state)
{
    (void)state;
    fixture f = typed("'Ёжик'", "length = 2");
    spawn_named(&f, 1);
    type(&f, "ёЖ");
    expect_equal("bytes typed", name_at(&f, 0).typed, 4);
    type(&f, "x");
    expect_equal("after a slip", name_at(&f, 0).typed, 4);
    expect_equal("its rule", fixture_variable(&f, "c"), 1);
    type(&f, "\b");
    expect_equal("after a backspace", name_at(&f, 0).typed, 2);
    fixture_command(&f, 0, MD_COMMAND_LETTER, MD_LETTER_CLEAR);
    type(&f, "\b\n ");
    fixture_command(&f, 0, MD_COMMAND_LETTER, -5);
    expect_equal("cleared", name_at(&f, 0).typed, 0);
    type(&f, "ЁЖИК ёжик");
    expect_equal("letters of the name", fixture_variable(&f, "a"), 8);
    expect_equal("slips", md_view_typing(f.world, 0).wrong, 1);
    fixture_destroy(&f);
}

static void test_Y3_what_was_typed_goes_with_the_last_name_that_it_fitted(void **state)
{
    (void)state;
    fixture f = typed("'word'", "");
    spawn_named(&f, 1);
    type(&f, "wo");
    fixture_act(&f, "slay", fixture_player(&f, 0), name_at(&f, 0).body);
    fixture_run(&f, 1);
    spawn_named(&f, 1);
    expect_equal("typed", name_at(&f, 0).typed, 0);
    fixture_destroy(&f);
}

static void test_Y4_a_name_fires_once_at_the_nearest_and_buttons_do_nothing(void **state)
{
    (void)state;
    fixture f = typed("'go'", "rest = 1");
    fixture_spawn(&f, "dummy", 1400, 1000);
    md_body_id near = fixture_spawn(&f, "dummy", 900, 1000);
    f.input[0].buttons = MD_BUTTON_FIRE;
    fixture_run(&f, 5);
    type(&f, "g");
    expect_equal("shots", md_view_player(f.world, 0).shots, 0);
    expect_point("aim", md_view_player(f.world, 0).aim, 900, 1000);
    type(&f, "o");
    fixture_run(&f, 30);
    expect_equal("shots", md_view_player(f.world, 0).shots, 1);
    expect_equal("damage", fixture_damage_taken(&f, near), 10);
    expect_equal("other in the rule", fixture_variable(&f, "b"), 900);
    assert_string_equal(name_at(&f, 1).text, "");
    fixture_run(&f, 30);
    assert_string_equal(name_at(&f, 1).text, "go");
    fixture_destroy(&f);
}

static void test_Y5_speed_counts_only_the_time_with_a_name_to_type(void **state)
{
    (void)state;
    fixture f = typed("'fives'", "rest = 100");
    fixture_run(&f, 600);
    spawn_named(&f, 1);
    fixture_run(&f, 54);
    type(&f, "fivxes");
    fixture_run(&f, 600);
    expect_near("words a minute", md_view_typing(f.world, 0).words_a_minute, 60);
    expect_near("accuracy", md_view_typing(f.world, 0).accuracy, 5.0 / 6);
    fixture_destroy(&f);
}

static void test_a_letter_reaches_the_hash_and_a_snapshot(void **state)
{
    (void)state;
    fixture f = typed("'word'", ""), copy = typed("'word'", "");
    spawn_named(&f, 1);
    type(&f, "w");
    fixture_copy_world(&f, &copy);
    assert_true(md_world_hash(f.world) == md_world_hash(copy.world));
    type(&f, "o");
    type(&copy, " ");
    assert_true(md_world_hash(f.world) != md_world_hash(copy.world));
    assert_string_equal(name_at(&copy, 0).text, "word");
    fixture_destroy(&f);
    fixture_destroy(&copy);
}

static void test_both_cases_of_a_letter_fold_alike_and_accents_stay_apart(void **state)
{
    (void)state;
    const char *upper = "AZÉŁŽΣΣЖЇԱᲐẞİI’𐐀7中", *lower = "azéłžσςжїաაßiı'𐐨7中";
    while (*upper)
        assert_int_equal(md_fold_letter(md_utf8_next(&upper)),
                         md_fold_letter(md_utf8_next(&lower)));
    assert_int_not_equal(md_fold_letter(0xc9), md_fold_letter('E'));
    assert_int_not_equal(md_fold_letter(0xd7), md_fold_letter(0xf7));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_Y1_enemies_get_names_of_the_length_asked_for_while_they_fit),
        cmocka_unit_test(test_Y1_the_set_ups_words_take_the_place_of_the_modes),
        cmocka_unit_test(test_Y2_no_name_is_the_start_of_another_so_every_one_can_be_typed),
        cmocka_unit_test(test_Y3_letters_add_up_whatever_their_case_and_can_be_taken_back),
        cmocka_unit_test(test_Y3_what_was_typed_goes_with_the_last_name_that_it_fitted),
        cmocka_unit_test(test_Y4_a_name_fires_once_at_the_nearest_and_buttons_do_nothing),
        cmocka_unit_test(test_Y5_speed_counts_only_the_time_with_a_name_to_type),
        cmocka_unit_test(test_a_letter_reaches_the_hash_and_a_snapshot),
        cmocka_unit_test(test_both_cases_of_a_letter_fold_alike_and_accents_stay_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
