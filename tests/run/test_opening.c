#include "run/opening.h"
#include "support/fixture.h"

#include <stdlib.h>

static void test_every_part_of_a_set_up_comes_back(void **state)
{
    (void)state;
    fixture f = fixture_on("@..", "perk 'keen' {} status 'wet' {} difficulty 'hard' {}");
    const md_cause unlocks[] = {fixture_cause(&f, MD_KIND_PERK, "keen")};
    const md_cause gifts[] = {fixture_cause(&f, MD_KIND_WEAPON, "gun"),
                              fixture_cause(&f, MD_KIND_STATUS, "wet")};
    const char *words[] = {"été", "ox"};
    md_setup setup = {
        .mode = f.setup.mode,
        .level = fixture_ref(&f, MD_KIND_LEVEL, "here"),
        .difficulty = fixture_ref(&f, MD_KIND_DIFFICULTY, "hard"),
        .seed = UINT64_MAX,
        .players = 3,
        .creatures = 77,
        .invulnerable = true,
        .all_unlocked = true,
        .unlocks = {unlocks, MD_COUNT(unlocks)},
        .gifts = {gifts, MD_COUNT(gifts)},
        .words = {words, MD_COUNT(words)},
    };
    md_bytes bytes = md_opening_write(f.defs, &setup);
    md_errors errors = {0};
    md_opening opening;
    assert_true(md_opening_read(&opening, bytes.data, bytes.size, &errors));
    free(bytes.data);

    const md_setup *back = &opening.setup;
    assert_int_equal(back->rules, MD_RULES_LATEST);
    assert_true(back->mode == setup.mode && back->level == setup.level &&
                back->difficulty == setup.difficulty && back->seed == setup.seed);
    assert_true(back->players == 3 && back->creatures == 77);
    assert_true(back->invulnerable && back->all_unlocked);
    assert_true(back->unlocks.count == 1 && back->gifts.count == 2 && back->words.count == 2);
    assert_memory_equal(back->unlocks.items, unlocks, sizeof unlocks);
    assert_memory_equal(back->gifts.items, gifts, sizeof gifts);
    assert_string_equal(back->words.items[0], "été");
    assert_true(opening.defs_digest == md_defs_digest(f.defs));
    assert_true(opening.defs_digest == md_defs_digest(opening.defs));
    md_opening_free(&opening);
    md_errors_free(&errors);
    fixture_destroy(&f);
}

static void test_an_opening_that_is_cut_anywhere_is_refused(void **state)
{
    (void)state;
    fixture f = fixture_with("%s", "");
    md_bytes bytes = md_opening_write(f.defs, &f.setup);
    for (size_t size = 0; size < bytes.size; size += size < 200 ? 1 : 41) {
        md_errors errors = {0};
        md_opening opening;
        assert_false(md_opening_read(&opening, bytes.data, size, &errors));
        assert_int_equal(errors.errors, 1);
        md_errors_free(&errors);
    }
    free(bytes.data);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_part_of_a_set_up_comes_back),
        cmocka_unit_test(test_an_opening_that_is_cut_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
