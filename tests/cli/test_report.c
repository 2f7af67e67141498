/* What madder sim measures, in a mode where every figure is known. */
#include "cli/program.h"

#include <string.h>

/* One target comes into view each second, from second 2, and the perk kills it. The third kill
 * brings a level. One more stands just off screen from the start. */
static const char gallery[] =
    "creature 'target' { body = 'zombie', health = dice(10, 1000), reward = 1, drops = group {} }\n"
    "perk 'glare' { every = { { seconds = 0.25, damage { to = { who = 'enemies', radius = 300 },\n"
    "                                    amount = 1e6 } } } }\n"
    "mode 'gallery' { player = 'player', width = 4000, height = 4000, next_level = 3 * var.level,\n"
    "  on = { start = spawn { creature = 'target', at = 'origin', x = 2700, y = 2000 } },\n"
    "  every = { { first = 2, seconds = 1,\n"
    "              spawn { creature = 'target', at = 'origin', x = 2200, y = 2000 } } } }\n";

#define GALLERY(mod) "sim", "--mod", (mod).text, "--mode=gallery", "--bot=idle", "--give=glare"

static const json_t *tally_of(const json_t *report, const char *kind, const char *id)
{
    return json_object_get(json_object_get(json_object_get(report, "tallies"), kind), id);
}

static void test_a_run_reports_its_first_enemy_first_level_and_tallies(void **state)
{
    (void)state;
    md_path mod = scratch_mod("gallery", gallery);
    const json_t *run = MADDER_JSON(GALLERY(mod), "--ticks=330");
    expect_near("seconds", number_at(run, "seconds"), 5.5);
    expect_within("the one off screen does not count", number_at(run, "first_enemy_seen"), 2, 0.02);
    expect_within("first level", number_at(run, "first_level_up"), 4.15, 0.15);
    expect_equal("kills", number_at(tally_of(run, "perk", "glare"), "kills"), 4);
    expect_between("damage", number_at(tally_of(run, "perk", "glare"), "damage"), 40, 4000);
    assert_int_equal(json_object_size(json_object_get(run, "tallies")), 1);
}

static void test_what_never_happened_is_null(void **state)
{
    (void)state;
    md_path mod = scratch_mod("gallery", gallery);
    const json_t *all = MADDER_JSON(GALLERY(mod), "--ticks=60", "--runs=2");
    const json_t *reports[] = {json_array_get(json_object_get(all, "runs"), 0),
                               json_object_get(all, "median")};
    for (size_t i = 0; i < MD_COUNT(reports); i++) {
        assert_true(json_is_null(json_object_get(reports[i], "first_level_up")));
        assert_true(json_is_null(json_object_get(reports[i], "first_enemy_seen")));
    }
    assert_int_equal(json_object_size(json_object_get(all, "tallies")), 0);
}

static void test_the_quartiles_of_five_runs_are_the_second_third_and_fourth(void **state)
{
    (void)state;
    static const char *const keys[] = {"lower_quartile", "median", "upper_quartile"};
    md_path mod = scratch_mod("gallery", gallery);
    const json_t *all = MADDER_JSON(GALLERY(mod), "--ticks=330", "--runs=5");
    const json_t *glare = tally_of(all, "perk", "glare");
    expect_equal("runs", number_at(glare, "runs"), 5);
    expect_equal("share", number_at(glare, "share"), 1);
    expect_equal("kills", number_at(json_object_get(glare, "kills"), "total"), 20);
    for (size_t i = 0; i < MD_COUNT(keys); i++) {
        double quartile = number_at(json_object_get(glare, "damage"), keys[i]);
        size_t below = 0;
        for (size_t n = 0; n < 5; n++) {
            const json_t *run = json_array_get(json_object_get(all, "runs"), n);
            below += number_at(tally_of(run, "perk", "glare"), "damage") < quartile;
        }
        assert_int_equal(below, i + 1);
        expect_equal(keys[i], number_at(json_object_get(all, keys[i]), "level"), 2);
    }
}

static void test_the_shares_of_all_causes_in_survival_make_a_whole(void **state)
{
    (void)state;
    const json_t *all = MADDER_JSON("sim", "--ticks=1800", "--runs=3");
    const char *kind = NULL;
    const char *id = NULL;
    json_t *causes = NULL;
    json_t *cause = NULL;
    double shares = 0.0;
    json_object_foreach(json_object_get(all, "tallies"), kind, causes)
    {
        json_object_foreach(causes, id, cause) shares += number_at(cause, "share");
    }
    expect_within("shares", shares, 1, 1e-4);
    expect_equal("the starting gun", number_at(tally_of(all, "weapon", "pistol"), "runs"), 3);
}

static size_t width_of_line(const char *start)
{
    const char *line = strstr(scratch_text("madder.out"), start);
    assert_non_null(line);
    return strcspn(line + 1, "\n");
}

static void test_the_tables_line_up(void **state)
{
    (void)state;
    md_path mod = scratch_mod("gallery", gallery);
    assert_int_equal(MADDER(GALLERY(mod), "--ticks=330", "--runs=2"), 0);
    expect_text("madder.out", "gallery, seed 2: running");
    expect_text("madder.out", "Survival, s                   2       5.5       5.5       5.5");
    assert_int_equal(width_of_line("\nSurvival"), width_of_line("\n   "));
    assert_int_equal(width_of_line("\nKills"), width_of_line("\n   "));
    assert_int_equal(width_of_line("\nglare"), width_of_line("\nPerk"));
    assert_null(strstr(scratch_text("madder.out"), "Weapon"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_run_reports_its_first_enemy_first_level_and_tallies),
        SCRATCH_TEST(test_what_never_happened_is_null),
        SCRATCH_TEST(test_the_quartiles_of_five_runs_are_the_second_third_and_fourth),
        SCRATCH_TEST(test_the_shares_of_all_causes_in_survival_make_a_whole),
        SCRATCH_TEST(test_the_tables_line_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
