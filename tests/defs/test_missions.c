/* What loading says of objectives and chapters that make no sense. */
#include "mod/loading.h"

/* The objectives begin on line 2. */
#define MISSION(objectives)                                                          \
    "tile 'floor' {} area 'pad' {} area 'moon' {} body 'b' {} "                      \
    "creature 'c' { body = 'b' } mode 'm' { player = 'c' } level 'l' { map = '.p', " \
    "legend = { ['.'] = 'floor', p = { area = 'pad' } }, objectives = {\n" objectives " } }"

static void test_an_objective_has_what_its_kind_needs_and_no_more(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {MISSION("{ text = 'Go' }"), 2, "kind", ""},
        {MISSION("{ kind = 'surive' }"), 2, "kind", "\"survive\""},
        {MISSION("{ kind = 'clear' },\n{ kind = 'hold', area = 'pad' }"), 3, "no `seconds`", ""},
        {MISSION("{ kind = 'escort', creature = 'c' }"), 2, "no `area`", ""},
        {MISSION("{ kind = 'destroy', creature = 'c', seconds = 9 }"), 2, "no use for", ""},
        {MISSION("{ kind = 'reach', area = 'moon' }"), 2, "not on the map", "legend"},
        {MISSION("{ kind = 'press', area = 'pad' }"), 2, "no switch", "on.press"},
        {MISSION("{ kind = 'clear', statuses = 'm' }"), 2, "names a mode", ""},
        {MISSION("{ kind = 'clear', count = dice(1, 6) }"), 2, "cannot use `dice`",
         "no random number"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_objectives_that_would_win_at_once_or_never_begin_are_refused(void **state)
{
    (void)state;
    static const refusal cases[] = {
        {MISSION("{ kind = 'protect', creature = 'c' }"), 2, "no objective after it", "List it"},
        {MISSION("{ kind = 'clear' },\n{ kind = 'reach', area = 'pad', optional = true }"), 3,
         "no objective after it", "List it"},
    };
    expect_refusals(cases, MD_COUNT(cases));
}

static void test_a_chapter_needs_missions_that_have_a_mode(void **state)
{
    (void)state;
    expect_refusals(&(refusal){MISSION("{ kind = 'clear' }") "\nchapter 'one' { missions = 'l' }",
                               3, "has no mode", "`mode`"},
                    1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_objective_has_what_its_kind_needs_and_no_more),
        cmocka_unit_test(test_objectives_that_would_win_at_once_or_never_begin_are_refused),
        cmocka_unit_test(test_a_chapter_needs_missions_that_have_a_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
