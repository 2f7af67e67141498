/* Rule C12. The tables are results from Crimsonland 1.9.93, as documented by the banteg/crimson
 * project. */
#include "support/fixture.h"

#define MOST_CHILDREN 17
#define UNEVEN_TICKS 14

/* A case whose ticks last `tick` seconds is the same case in sixtieths with its times scaled. */
static fixture with_den(float first, float interval, int limit, double tick)
{
    fixture f = fixture_with("creature 'den' { body = 'monster', spawner = { creature = 'dummy',"
                             "  first = %.9g, interval = %.9g, limit = %d } }"
                             "status 'pace' { stats = { time_scale = var.a / 16 } }"
                             "script 'slower' { store('a', 0) } script 'faster' { tally('a') }",
                             first / tick / 60, interval / tick / 60, limit);
    fixture_spawn(&f, "den", 300, 300);
    fixture_forget(&f);
    return f;
}

/* Call after each tick. `want` lists the ticks on which children appear, and ends with 0. */
static void expect_children(const fixture *f, const int *want, int slack)
{
    int tick = (int)md_view_run(f->world).tick, due = 0, possible = 0;
    for (; *want; want++) {
        due += *want + slack <= tick;
        possible += *want - slack <= tick;
    }
    expect_between("children", fixture_count(f, MD_EVENT_SPAWN, ANYBODY), due, possible);
}

static void test_C12_children_appear_on_the_reference_ticks(void **state)
{
    (void)state;
    static const struct {
        float first, interval;
        int limit, ticks_per_second, ticks, slack;
        int want[MOST_CHILDREN];
    } cases[] = {
        {1, 2.4f, 100, 60, 1230, 1, {60, 205, 349, 493, 637, 781, 925, 1069, 1213}},
        {1,
         2.2f,
         16,
         60,
         2500,
         1,
         {60, 193, 325, 457, 589, 721, 853, 985, 1117, 1249, 1381, 1513, 1645, 1777, 1909, 2041}},
        {2, 6.2f, 100, 60, 2000, 1, {121, 493, 865, 1237, 1609, 1981}},
        {1.5f, 2.2f, 100, 60, 1000, 1, {91, 223, 355, 487, 619, 751, 883}},
        {1, 0.9f, 812, 60, 630, 1, {60, 114, 168, 222, 276, 330, 384, 438, 492, 546, 600}},
        {1, 3, 100, 60, 1100, 1, {60, 241, 421, 601, 781, 961}},
        {1, 0.5f, 3, 4, 16, 0, {5, 7, 9}},
        {0, 1, 10, 4, 14, 0, {1, 5, 9, 13}},
        {0.25f, 0.75f, 0, 4, 12, 0, {0}},
        {1, 0.125f, 50, 2, 10, 0, {3, 4, 5, 6, 7, 8, 9, 10}},
        {0.5f, 0.5f, 0, 4, 9, 0, {0}},
        {0.125f, 0.0625f, 9, 4, 14, 0, {1, 2, 3, 4, 5, 6, 7, 8, 9}},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = with_den(cases[i].first, cases[i].interval, cases[i].limit,
                             1.0 / cases[i].ticks_per_second);
        for (int tick = 0; tick < cases[i].ticks; tick++) {
            fixture_run(&f, 1);
            expect_children(&f, cases[i].want, cases[i].slack);
        }
        fixture_destroy(&f);
    }
}

/* Uneven ticks are played through the time scale, which `var.a` sets in sixteenths. */
static void test_C12_the_timer_gains_one_interval_a_tick_with_no_catch_up(void **state)
{
    (void)state;
    static const struct {
        float first, interval;
        int limit;
        float seconds[UNEVEN_TICKS];
        int want[MOST_CHILDREN];
    } cases[] = {
        {2,
         0.5f,
         5,
         {0.0625f, 0.5f, 0, 0.25f, 1, 0.25f, 3.5f, 0, 0.25f, 0.0625f, 0.125f, 0.0625f, 1, 0.25f},
         {6, 7, 8, 9, 10}},
        {0.25f,
         1.5f,
         3,
         {0.5f, 0.125f, 1, 0.0625f, 0.125f, 0, 0.25f, 0.0625f, 0.0625f, 1, 0.0625f, 0.5f, 0.0625f,
          3.5f},
         {1, 5, 12}},
        {1,
         0.5f,
         3,
         {0.5f, 0.0625f, 0.5f, 1, 0.125f, 0.125f, 0.125f, 0, 1, 0.125f, 1, 1, 0.25f, 0},
         {3, 4, 5}},
        {1,
         1,
         3,
         {0.5f, 0.5f, 3.5f, 3.5f, 0.25f, 0, 0.25f, 0.5f, 0.25f, 0.125f, 0.25f, 0, 0.5f, 0.5f},
         {3, 4, 5}},
        {1,
         1,
         3,
         {0, 0.5f, 3.5f, 0.25f, 0.0625f, 0.5f, 0.5f, 0.25f, 0.25f, 0.5f, 0.25f, 0.25f, 0.25f, 1},
         {3, 4, 5}},
        {0.5f,
         0.5f,
         3,
         {0.125f, 0.0625f, 0.125f, 0.0625f, 0.125f, 0.5f, 1, 0.0625f, 0.125f, 0.25f, 0.0625f, 3.5f,
          1, 0},
         {6, 7, 8}},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        fixture f = with_den(cases[i].first, cases[i].interval, cases[i].limit, 1);
        fixture_grant(&f, fixture_player(&f, 0), "pace");
        for (int tick = 0; tick < UNEVEN_TICKS; tick++) {
            fixture_act(&f, "slower", 0, 0);
            for (int step = 0; step < md_to_int(16 * cases[i].seconds[tick]); step++)
                fixture_act(&f, "faster", 0, 0);
            fixture_run(&f, 1);
            expect_children(&f, cases[i].want, 0);
        }
        fixture_destroy(&f);
    }
}

static void test_C12_a_child_appears_on_its_owner_and_each_owner_has_its_own_count(void **state)
{
    (void)state;
    fixture f = with_den(0, 0.1f, 3, 1.0 / 60);
    fixture_run(&f, 60);
    fixture_spawn(&f, "den", 700, 400);
    fixture_forget(&f);
    fixture_run(&f, 60);
    expect_equal("children", fixture_census(&f, "dummy", NULL, 0), 6);
    expect_point("place", fixture_event(&f, MD_EVENT_SPAWN, ANYBODY, 0).position, 700, 400);
    fixture_destroy(&f);
}

static void test_C12_the_slot_dies_with_its_owner(void **state)
{
    (void)state;
    fixture f = with_den(0.5f, 0.5f, 100, 1.0 / 60);
    md_body_id den = 0;
    fixture_census(&f, "den", &den, 1);
    fixture_run(&f, 45);
    fixture_act(&f, "slay", 0, den);
    fixture_run(&f, 1);
    fixture_spawn(&f, "dummy", 300, 300);
    expect_equal("later spawns", fixture_run_until(&f, MD_EVENT_SPAWN, 200), 0);
    expect_equal("its child and the newcomer", md_view_run(f.world).alive, 2);
    fixture_destroy(&f);
}

static void test_T3_spawners_that_are_due_together_take_turns_by_id(void **state)
{
    (void)state;
    fixture f = with_den(0.5f, 9, 1, 1.0 / 60);
    md_body_id first = 0;
    fixture_census(&f, "den", &first, 1);
    fixture_spawn(&f, "den", 500, 300);
    fixture_spawn(&f, "den", 700, 300);
    fixture_act(&f, "slay", 0, first);
    fixture_forget(&f);
    fixture_run(&f, 40);
    expect_point("first child", fixture_event(&f, MD_EVENT_SPAWN, ANYBODY, 0).position, 500, 300);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_C12_children_appear_on_the_reference_ticks),
        cmocka_unit_test(test_C12_the_timer_gains_one_interval_a_tick_with_no_catch_up),
        cmocka_unit_test(test_C12_a_child_appears_on_its_owner_and_each_owner_has_its_own_count),
        cmocka_unit_test(test_C12_the_slot_dies_with_its_owner),
        cmocka_unit_test(test_T3_spawners_that_are_due_together_take_turns_by_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
