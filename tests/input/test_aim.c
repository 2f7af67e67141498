/* The schemes of aim that need no mouse (P4). */
#include "input/couch.h"

static float angle_of(const couch *c)
{
    md_vec offset = md_seats_aim(&c->seats, 0);
    return md_atan2(offset.y, offset.x);
}

static float aim_stick(couch *c, float angle, float reach, int ticks)
{
    tilt(c, 0, MD_PAD_AXIS_RIGHT_X, md_scale(md_direction(angle), reach));
    couch_run(c, ticks);
    return angle_of(c);
}

static void
test_P4_a_flick_of_the_stick_aims_in_one_tick_whichever_way_the_player_walks(void **state)
{
    couch *c = *state;
    tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){1, 0});
    expect_within("a flick", aim_stick(c, 2.5f, 1, 1), 2.5, 0.001);
    expect_within("across the seam", aim_stick(c, -3, 1, 1), -3, 0.001);
    couch_run(c, 10);
    md_vec heading = fixture_body(&c->f, fixture_player(&c->f, 0)).heading;
    expect_within("the body", md_atan2(heading.y, heading.x), -3, 0.01);
    expect_within("a tremor", aim_stick(c, -2.96f, 1, 1), -2.98, 0.005);
}

static void test_a_stick_that_springs_back_past_its_centre_leaves_the_aim_where_it_was(void **state)
{
    couch *c = *state;
    aim_stick(c, 1, 1, 20);
    float distance = md_length(md_seats_aim(&c->seats, 0));
    aim_stick(c, 1.3f, 0.55f, 1);
    aim_stick(c, 1 + MD_PI, 0.45f, 2);
    aim_stick(c, 0.5f, 0.25f, 1);
    expect_within("let go", aim_stick(c, 0, 0, 60), 1, 0.001);
    expect_near("its distance", md_length(md_seats_aim(&c->seats, 0)), distance);
    expect_within("a light touch later", aim_stick(c, -1, 0.3f, 5), -1, 0.001);
}

static void test_assist_halves_a_small_miss_never_jumps_and_can_be_turned_off(void **state)
{
    couch *c = *state;
    fixture_spawn(&c->f, "dummy", 1300, 1000);
    expect_within("a small miss", aim_stick(c, 0.08f, 1, 40), 0.04, 0.002);
    expect_within("the crosshair", md_length(md_seats_aim(&c->seats, 0)), 300, 5);
    float before = aim_stick(c, -0.5f, 1, 30);
    expect_within("a wide one", before, -0.5, 0.001);
    for (int step = -49; step <= 50; step++) {
        float now = aim_stick(c, 0.01f * (float)step, 1, 1);
        expect_between("a step of a slow sweep", now - before, 0, 0.04);
        before = now;
    }
    c->seats.options.aim_assist = 0;
    expect_within("with none", aim_stick(c, 0.08f, 1, 40), 0.08, 0.001);
}

static void test_P4_two_keys_turn_the_aim_finely_by_a_tap_and_fast_when_held(void **state)
{
    couch *c = *state;
    c->seats.bindings.sets[MD_KEYSET_FIRST].aim = MD_AIM_TURN;
    press(c, 0, MD_KEY_L);
    couch_run(c, 3);
    release(c, 0, MD_KEY_L);
    couch_run(c, 30);
    expect_between("a tap", angle_of(c), 0.05, 0.1);
    press(c, 0, MD_KEY_J);
    couch_run(c, 30);
    expect_between("half a second", angle_of(c), -2.5, -1.8);
}

static void test_four_keys_aim_and_keep_a_diagonal_when_let_go_unevenly(void **state)
{
    couch *c = *state;
    c->seats.bindings.sets[MD_KEYSET_FIRST].aim = MD_AIM_STICK;
    press(c, 0, MD_KEY_I);
    press(c, 0, MD_KEY_J);
    couch_run(c, 1);
    expect_within("an about-turn", angle_of(c), -0.75f * MD_PI, 0.001);
    release(c, 0, MD_KEY_I);
    couch_run(c, 2);
    release(c, 0, MD_KEY_J);
    couch_run(c, 30);
    expect_within("let go", angle_of(c), -0.75f * MD_PI, 0.11);
}

static void test_P4_automatic_aim_takes_the_nearest_enemy_in_sight_and_then_the_next(void **state)
{
    couch *c = *state;
    couch_use(c, fixture_on(".........\n...#.....\n...#@....\n...#.....\n.........\n.........\n"
                            ".........\n.........\n",
                            "%s", ""));
    c->seats.bindings.sets[MD_KEYSET_FIRST].aim = MD_AIM_AUTOMATIC;
    md_vec here = fixture_body(&c->f, fixture_player(&c->f, 0)).position;
    fixture_spawn(&c->f, "dummy", here.x - 2 * MD_CELL, here.y);
    fixture_spawn(&c->f, "hero", here.x, here.y - MD_CELL);
    md_body_id near = fixture_spawn(&c->f, "dummy", here.x + 3 * MD_CELL, here.y);
    md_body_id far = fixture_spawn(&c->f, "dummy", here.x, here.y + 5 * MD_CELL);
    couch_run(c, 20);
    expect_within("the nearest", angle_of(c), 0, 0.02);
    fixture_act(&c->f, "slay", near, near);
    couch_run(c, 10);
    expect_within("the next", angle_of(c), MD_PI / 2, 0.02);
    fixture_act(&c->f, "slay", far, far);
    press(c, 0, MD_KEY_D);
    couch_run(c, 10);
    expect_within("with none, the way they walk", angle_of(c), 0, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(test_P4_a_flick_of_the_stick_aims_in_one_tick_whichever_way_the_player_walks),
        COUCH_TEST(test_a_stick_that_springs_back_past_its_centre_leaves_the_aim_where_it_was),
        COUCH_TEST(test_assist_halves_a_small_miss_never_jumps_and_can_be_turned_off),
        COUCH_TEST(test_P4_two_keys_turn_the_aim_finely_by_a_tap_and_fast_when_held),
        COUCH_TEST(test_four_keys_aim_and_keep_a_diagonal_when_let_go_unevenly),
        COUCH_TEST(test_P4_automatic_aim_takes_the_nearest_enemy_in_sight_and_then_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
