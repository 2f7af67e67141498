/* Rules F1 to F3: who is hostile to whom. */
#include "support/fixture.h"

static const char factions[] =
    "faction 'cats' { hostile = { 'mice', 'birds' } }"
    "faction 'dogs' { hostile = { 'cats', 'birds' }, friendly = { 'sheep' } }"
    "faction 'mice' { friendly = { 'birds' } } faction 'birds' { friendly = { 'mice' } }"
    "faction 'sheep' { friendly = { 'dogs' } }";

static bool hostile(const char *a, const char *b)
{
    fixture f = fixture_with("%s body 'a' { factions = { %s } } creature 'a' { body = 'a' }"
                             "body 'b' { factions = { %s } } creature 'b' { body = 'b' }",
                             factions, a, b);
    md_body_id first = fixture_spawn(&f, "a", 300, 300);
    md_body_id second = fixture_spawn(&f, "b", 400, 300);
    fixture_run(&f, 16);
    bool answer = md_view_hostile(f.world, first, second);
    expect_equal("target", fixture_body(&f, first).target, answer ? second : 0);
    fixture_destroy(&f);
    return answer;
}

static void test_F1_a_status_replaces_the_whole_set_while_it_lasts(void **state)
{
    (void)state;
    fixture f = fixture_with("status 'charmed' { seconds = 1, factions = { 'good' } }"
                             "creature 'biter' { body = 'monster', bite = 5 }");
    md_body_id player = fixture_player(&f, 0);
    md_body_id biter = fixture_spawn(&f, "biter", 978, 1000);
    md_body_id dummy = fixture_spawn(&f, "dummy", 956, 1000);
    fixture_run(&f, 20);
    fixture_grant(&f, biter, "charmed");
    fixture_forget(&f);
    fixture_run(&f, 59);
    assert_false(md_view_hostile(f.world, biter, player) ||
                 md_view_hostile(f.world, player, biter));
    assert_true(md_view_hostile(f.world, biter, dummy) && md_view_hostile(f.world, dummy, biter));
    expect_equal("bites on its new friend", fixture_count(&f, MD_EVENT_HURT, player), 0);
    expect_equal("bites on its old one", fixture_count(&f, MD_EVENT_HURT, dummy), 2);
    fixture_run(&f, 2);
    assert_true(md_view_hostile(f.world, biter, player));
    assert_false(md_view_hostile(f.world, biter, dummy));
    fixture_destroy(&f);
}

static void test_F2_stances_are_one_way_and_neutral_by_default(void **state)
{
    (void)state;
    assert_true(hostile("'cats'", "'mice'"));
    assert_false(hostile("'mice'", "'cats'"));
    assert_false(hostile("'cats'", "'dogs'"));
    assert_false(hostile("'dogs'", "'sheep'"));
}

static void test_F2_a_body_without_a_faction_is_neutral_both_ways(void **state)
{
    (void)state;
    assert_false(hostile("", "'mice'"));
    assert_false(hostile("'cats'", ""));
    assert_false(hostile("", ""));
}

static void test_F3_a_shared_faction_keeps_the_peace(void **state)
{
    (void)state;
    assert_false(hostile("'cats'", "'cats'"));
    assert_false(hostile("'cats'", "'cats', 'mice'"));
}

static void test_F3_one_friendly_stance_keeps_the_peace(void **state)
{
    (void)state;
    assert_true(hostile("'dogs'", "'birds', 'mice'"));
    assert_false(hostile("'dogs'", "'birds', 'sheep'"));
    assert_false(hostile("'cats', 'dogs'", "'birds', 'sheep'"));
}

static void
test_F3_every_faction_of_the_one_must_be_hostile_to_some_faction_of_the_other(void **state)
{
    (void)state;
    assert_true(hostile("'cats', 'dogs'", "'birds'"));
    assert_false(hostile("'cats', 'dogs'", "'mice'"));
    assert_true(hostile("'cats', 'dogs'", "'mice', 'birds'"));
    assert_false(hostile("'cats', 'sheep'", "'mice'"));
}

static void test_F6_creatures_hunt_and_bite_the_creatures_that_they_are_hostile_to(void **state)
{
    (void)state;
    fixture f = fixture_with(
        "%s body 'cat' { factions = { 'cats' } } body 'mouse' { factions = { 'mice' } }"
        "creature 'cat' { body = 'cat', speed = 120, bite = 30, steering = 'charge' }"
        "creature 'mouse' { body = 'mouse', bite = 30 }",
        factions);
    md_body_id cat = fixture_spawn(&f, "cat", 800, 1000);
    md_body_id mouse = fixture_spawn(&f, "mouse", 1050, 1000);
    fixture_run(&f, 240);
    expect_equal("killer", fixture_event(&f, MD_EVENT_DEATH, mouse, 0).other, cat);
    expect_equal("others hurt", fixture_count(&f, MD_EVENT_HURT, ANYBODY), 2);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_F1_a_status_replaces_the_whole_set_while_it_lasts),
        cmocka_unit_test(test_F2_stances_are_one_way_and_neutral_by_default),
        cmocka_unit_test(test_F2_a_body_without_a_faction_is_neutral_both_ways),
        cmocka_unit_test(test_F3_a_shared_faction_keeps_the_peace),
        cmocka_unit_test(test_F3_one_friendly_stance_keeps_the_peace),
        cmocka_unit_test(
            test_F3_every_faction_of_the_one_must_be_hostile_to_some_faction_of_the_other),
        cmocka_unit_test(test_F6_creatures_hunt_and_bite_the_creatures_that_they_are_hostile_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
