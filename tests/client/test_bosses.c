/* Whose health bars the HUD shows, and how it words a score. */
#include "client/ui/bosses.h"
#include "client/ui/words.h"
#include "support/fixture.h"

static void test_the_nearest_bosses_get_bars_in_a_steady_order(void **state)
{
    (void)state;
    fixture f = fixture_with("creature 'boss' { body = 'monster', look = { health_bar = true } }");
    const md_vec origin = {0, 1000};
    fixture_spawn(&f, "dummy", 50, 1000);
    expect_equal("bars with no boss", md_bosses_near(f.world, origin).count, 0);

    static const float places[] = {400, 900, 300, 200, 800};
    md_body_id ids[MD_COUNT(places)];
    for (size_t i = 0; i < MD_COUNT(places); i++)
        ids[i] = fixture_spawn(&f, "boss", places[i], 1000);
    md_bosses bosses = md_bosses_near(f.world, origin);
    expect_equal("bars", bosses.count, MD_MAX_BOSS_BARS);
    assert_memory_equal(bosses.ids, ((md_body_id[]){ids[0], ids[2], ids[3]}), sizeof bosses.ids);

    fixture_act(&f, "slay", 0, ids[2]);
    fixture_run(&f, 1);
    bosses = md_bosses_near(f.world, origin);
    assert_memory_equal(bosses.ids, ((md_body_id[]){ids[0], ids[3], ids[4]}), sizeof bosses.ids);
    fixture_destroy(&f);
}

static void test_a_score_reads_as_a_count_or_as_a_time(void **state)
{
    (void)state;
    static const struct {
        const char *is_time, *want;
    } cases[] = {{"false", "3,725"}, {"true", "1:02:05"}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = fixture_with(
            "patch.mode 'bare' { score = 3725, look = { score_is_time = %s } }", cases[i].is_time);
        fixture_run(&f, 1);
        md_run_view run = md_view_run(f.world);
        assert_string_equal(md_figure_score(&run).text, cases[i].want);
        fixture_destroy(&f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_nearest_bosses_get_bars_in_a_steady_order),
        cmocka_unit_test(test_a_score_reads_as_a_count_or_as_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
