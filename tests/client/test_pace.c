#include "client/app/governor.h"
#include "client/app/pace.h"
#include "support/expect.h"

typedef struct {
    uint32_t ticks, frames;
    uint32_t fewest, most; /* ticks in one frame, after the first second */
} tally;

/* Plays for that long on an imaginary machine, where drawing and each tick take the given times. */
static tally play(md_pace *pace, double seconds, double drawing, double tick_cost)
{
    tally sum = {.fewest = UINT32_MAX};
    double spent = 0, now = 0;
    while (now < seconds) {
        now += drawing + spent;
        md_pace_begin_frame(pace, drawing + spent, drawing);
        uint32_t ticks = 0;
        while (md_pace_take_tick(pace, ticks * tick_cost))
            ticks++;
        spent = ticks * tick_cost;
        sum.ticks += ticks;
        sum.frames++;
        if (now > 1) {
            sum.fewest = md_min_u32(sum.fewest, ticks);
            sum.most = md_max_u32(sum.most, ticks);
        }
    }
    return sum;
}

static void test_the_game_has_the_same_speed_at_any_frame_rate(void **state)
{
    (void)state;
    static const double rates[] = {3, 10, 30, 59.94, 60, 144, 1000};
    for (size_t i = 0; i < MD_COUNT(rates); i++) {
        md_pace pace = {0};
        tally sum = play(&pace, 10, 1 / rates[i], 0);
        expect_within("ticks", sum.ticks, 60 * sum.frames / rates[i], 1.001);
        expect_equal("speed", md_pace_speed(&pace), 1);
    }
}

static void test_drawn_time_moves_evenly_between_ticks(void **state)
{
    (void)state;
    md_pace pace = {0};
    uint32_t ticks = 0;
    for (int frame = 1; frame <= 300; frame++) {
        md_pace_begin_frame(&pace, 1.0 / 144, 1.0 / 144);
        while (md_pace_take_tick(&pace, 0))
            ticks++;
        expect_within("drawn time", (float)ticks + md_pace_alpha(&pace), frame * 60.0 / 144, 0.001);
    }
}

static void test_a_slow_renderer_does_not_slow_the_game(void **state)
{
    (void)state;
    md_pace pace = {0};
    expect_between("ticks", play(&pace, 20, 0.25, 0.005).ticks, 1199, 1225);
    expect_equal("speed", md_pace_speed(&pace), 1);
}

static void test_slow_ticks_slow_the_game_evenly_and_it_says_so(void **state)
{
    (void)state;
    md_pace pace = {0};
    tally sum = play(&pace, 10, 0.004, 0.03);
    expect_equal("ticks in each frame", sum.fewest, sum.most);
    expect_between("frames, each of which takes input", sum.frames, 140, 170);
    expect_within("speed", md_pace_speed(&pace), sum.ticks / 600.0, 0.03);

    sum = play(&pace, 6, 0.01, 0);
    expect_within("ticks afterwards, with no catching up", sum.ticks, 360, 2);
    expect_equal("speed afterwards", md_pace_speed(&pace), 1);
}

static void test_a_long_hitch_is_not_played_through(void **state)
{
    (void)state;
    md_pace pace = {0};
    expect_between("ticks", play(&pace, 1, 4, 0).ticks, 29, 30);
}

static void test_a_lead_in_rises_from_a_standstill_at_any_frame_rate(void **state)
{
    (void)state;
    static const double frames[] = {1.0 / 256, 1.0 / 16};
    for (size_t i = 0; i < MD_COUNT(frames); i++) {
        md_pace pace = {0};
        md_pace_lead_in(&pace);
        expect_equal("left at first", md_pace_lead_in_left(&pace), 1);
        expect_equal("ticks in the first eighth", play(&pace, 0.125, frames[i], 0).ticks, 0);
        expect_within("ticks in the rest", play(&pace, 0.875, frames[i], 0).ticks, 39, 1);
        expect_equal("left at last", md_pace_lead_in_left(&pace), 0);
        expect_equal("speed", md_pace_speed(&pace), 1);
    }
}

static uint32_t drops_in(md_governor *governor, int frames, double drawing)
{
    uint32_t drops = 0;
    for (int i = 0; i < frames; i++)
        drops += md_governor_observe(governor, drawing);
    return drops;
}

static void test_slow_frames_lower_the_quality_a_step_at_a_time(void **state)
{
    (void)state;
    md_governor governor = {.quality = MD_QUALITY_HIGH, .refresh = 1.0 / 60};
    expect_equal("drops", drops_in(&governor, 50, 0.05), 1);
    assert_int_equal(governor.quality, MD_QUALITY_MEDIUM);
    expect_equal("further drops", drops_in(&governor, 1000, 0.05), 1);
    assert_int_equal(governor.quality, MD_QUALITY_LOW);
}

static void test_hitches_and_slow_screens_keep_the_quality(void **state)
{
    (void)state;
    md_governor governor = {.quality = MD_QUALITY_HIGH, .refresh = 1.0 / 60};
    for (int i = 0; i < 20; i++)
        expect_equal("drops", drops_in(&governor, 1, 3) + drops_in(&governor, 60, 1.0 / 60), 0);
    governor.refresh = 1.0 / 30;
    expect_equal("drops on a 30 Hz screen", drops_in(&governor, 1000, 1.0 / 30), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_game_has_the_same_speed_at_any_frame_rate),
        cmocka_unit_test(test_drawn_time_moves_evenly_between_ticks),
        cmocka_unit_test(test_a_slow_renderer_does_not_slow_the_game),
        cmocka_unit_test(test_slow_ticks_slow_the_game_evenly_and_it_says_so),
        cmocka_unit_test(test_a_long_hitch_is_not_played_through),
        cmocka_unit_test(test_a_lead_in_rises_from_a_standstill_at_any_frame_rate),
        cmocka_unit_test(test_slow_frames_lower_the_quality_a_step_at_a_time),
        cmocka_unit_test(test_hitches_and_slow_screens_keep_the_quality),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
