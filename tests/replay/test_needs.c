/* What a world needs, and how much of that a stranger may ask for. */
#include "run/opening.h"
#include "support/fixture.h"

#include <stdlib.h>
#include <string.h>

#define PLAIN \
    "tile 'floor' {} level 'here' { repeats = true, map = '.', legend = { ['.'] = 'floor' } } "

static md_setup setup_of(const fixture *f, const char *mode)
{
    return (md_setup){.mode = fixture_ref(f, MD_KIND_MODE, mode)};
}

static void test_needs_follow_the_set_up_and_the_formula_of_the_size(void **state)
{
    (void)state;
    fixture f = fixture_with(PLAIN "patch.mode 'bare' { level = 'here',"
                                   "  width = 4 * var.capacity, height = 400 * var.players,"
                                   "  limits = { rule_steps = 10 } }");
    f.setup.players = 2;
    f.setup.creatures = 2000;
    md_needs needs = md_world_needs(f.defs, &f.setup);
    expect_equal("cells", needs.map_cells, 200 * 20);
    expect_equal("steps", needs.rule_steps, 20000);
    f.setup.creatures = 12000;
    expect_between("bytes for each further creature",
                   (double)(md_world_needs(f.defs, &f.setup).bytes - needs.bytes) / 10000, 500,
                   2000);
    fixture_destroy(&f);
}

static void test_every_mode_of_the_game_fits_and_the_largest_bench_can_be_made(void **state)
{
    (void)state;
    fixture f = fixture_base("survival", "");
    md_errors errors = {0};
    for (uint32_t mode = 1; mode < f.defs->count[MD_KIND_MODE]; mode++) {
        md_setup setup = {.mode = (md_ref)mode, .players = MD_MAX_PLAYERS};
        expect_equal(f.defs->modes[mode].status.id, md_opening_fits(f.defs, &setup, &errors), true);
    }
    md_setup bench = setup_of(&f, "bench");
    bench.creatures = MD_MAX_CREATURES;
    expect_between("MB", (double)md_world_needs(f.defs, &bench).bytes / MD_MEGABYTE,
                   MD_MAX_SHARED_MEGABYTES, MD_MAX_WORLD_MEGABYTES * 0.6);
    fixture_destroy(&f);
}

static void test_a_world_over_its_cap_is_not_made(void **state)
{
    (void)state;
    fixture f = fixture_with(
        PLAIN "mode 'vast' { player = 'hero', level = 'here', width = 1e5, height = 1e5,"
              "  limits = { creatures = 2e6, statuses = 16,"
              "  projectiles = 1e6, player_projectiles = 1e6 } }");
    md_setup setup = setup_of(&f, "vast");
    assert_true(md_world_needs(f.defs, &setup).bytes > MD_MAX_WORLD_MEGABYTES * MD_MEGABYTE);
    assert_null(md_world_create(f.defs, &setup));
    fixture_destroy(&f);
}

static void test_an_opening_that_asks_too_much_is_refused_and_says_of_what(void **state)
{
    (void)state;
    static const struct {
        const char *fields;
        uint32_t creatures;
        const char *complaint;
    } cases[] = {
        {"limits = { creatures = 1e6 }", 0, "MB"},
        {"", 1000000, "MB"},
        {"limits = { creatures = 3e5, statuses = 16 }", 0, "MB"},
        {"level = 'here', width = 1e5, height = 1e5", 0, "cells of map"},
        {"limits = { creatures = 1e4, rule_steps = 1e4 }", 0, "steps of rules"},
        {"limits = { creatures = 5e5 }", 0, NULL},
        {"level = 'here', width = 40960, height = 40960", 0, NULL},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with(PLAIN "mode 'vast' { player = 'hero', %s }", cases[i].fields);
        md_setup setup = setup_of(&f, "vast");
        setup.creatures = cases[i].creatures;
        md_bytes bytes = md_opening_write(f.defs, &setup);
        md_opening opening;
        md_errors errors = {0};
        expect_equal(cases[i].fields, md_opening_read(&opening, bytes.data, bytes.size, &errors),
                     !cases[i].complaint);
        if (cases[i].complaint)
            assert_non_null(strstr(errors.items[0].message, cases[i].complaint));
        md_errors_free(&errors);
        md_opening_free(&opening);
        free(bytes.data);
        fixture_destroy(&f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_needs_follow_the_set_up_and_the_formula_of_the_size),
        cmocka_unit_test(test_every_mode_of_the_game_fits_and_the_largest_bench_can_be_made),
        cmocka_unit_test(test_a_world_over_its_cap_is_not_made),
        cmocka_unit_test(test_an_opening_that_asks_too_much_is_refused_and_says_of_what),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
