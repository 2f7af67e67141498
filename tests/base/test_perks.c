/* The rules that name a perk of the base game. mods/base/tests has a trial of every perk. */
#include "base/range.h"

static void test_P2_the_player_walks_100_units_a_second(void **state)
{
    (void)state;
    fixture f = range_open();
    expect_within("speed", range_walk(&f, 60), 100, 0.01);
    fixture_destroy(&f);
}

static void test_P3_angry_reloader_hurries_only_during_a_reload(void **state)
{
    (void)state;
    fixture f = range_open();
    range_perk(&f, "angry_reloader");
    expect_within("before", range_walk(&f, 30), 100, 0.01);
    range_reload(&f);
    expect_within("reloading", range_walk(&f, 20), 125, 0.01);
    range_bonus(&f, "speed");
    expect_within("with Speed too", range_walk(&f, 20), 187.5, 0.01);
    fixture_destroy(&f);
}

static void test_P3_angry_reloader_throws_one_ring_half_way(void **state)
{
    (void)state;
    fixture f = range_with("patch.projectile 'plasma_spark' { speed = 50 }\n"
                           "patch.projectile 'pistol_round' { seconds = 0.1 }");
    range_perk(&f, "angry_reloader");
    range_reload(&f);
    fixture_run(&f, 33);
    expect_equal("before half way", md_view_shot_count(f.world), 0);
    fixture_run(&f, 5);
    expect_equal("after", md_view_shot_count(f.world), 7 + 4);
    fixture_run(&f, 60);
    expect_equal("at the end", md_view_shot_count(f.world), 7 + 4);
    fixture_destroy(&f);
}

static void test_P6_stationary_reloader_is_three_times_as_fast_at_rest(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        int8_t move;
        int ticks;
    } cases[] = {{"walking", MD_AXIS_FULL, 72}, {"standing", 0, 24}};
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = range_open();
        range_perk(&f, "stationary_reloader");
        f.input[0].move_y = cases[i].move;
        range_reload(&f);
        expect_within(cases[i].name, fixture_run_until(&f, MD_EVENT_RELOADED, 100), cases[i].ticks,
                      1);
        fixture_destroy(&f);
    }
}

static void test_K3_perks_and_double_experience_raise_the_reward(void **state)
{
    (void)state;
    fixture f = range_open();
    expect_equal("plain", range_kill(&f, "straw"), 9);
    range_perk(&f, "bloody_mess");
    expect_equal("the whole part of 11.7", range_kill(&f, "straw"), 11);
    range_bonus(&f, "double_experience");
    expect_equal("paid twice", range_kill(&f, "straw"), 22);
    range_perk(&f, "lean_mean_xp_machine");
    expect_equal("and a further amount", range_kill(&f, "straw"), 23);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_P2_the_player_walks_100_units_a_second),
        cmocka_unit_test(test_P3_angry_reloader_hurries_only_during_a_reload),
        cmocka_unit_test(test_P3_angry_reloader_throws_one_ring_half_way),
        cmocka_unit_test(test_P6_stationary_reloader_is_three_times_as_fast_at_rest),
        cmocka_unit_test(test_K3_perks_and_double_experience_raise_the_reward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
