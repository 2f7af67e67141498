/* Several players, and pads that come and go. */
#include "input/couch.h"

/* The keyboard's two players, and then pads 0 and 1. */
static void seat_four(couch *c)
{
    plug(c, 0, MD_FAMILY_XBOX, 100);
    plug(c, 1, MD_FAMILY_PLAYSTATION, 200);
    md_seats_open_party(&c->seats);
    for (md_device device = 0; device < MD_MAX_PLAYERS; device++)
        assert_int_equal(md_seats_join(&c->seats, device), device);
    couch_run(c, 1);
}

static void test_four_players_each_answer_to_their_own_device(void **state)
{
    couch *c = *state;
    seat_four(c);
    assert_int_equal(md_seats_join(&c->seats, PAD(2)), MD_NOBODY);
    assert_int_equal(md_seats_join(&c->seats, PAD(1)), 3);
    press(c, 0, MD_KEY_W);
    press(c, 0, MD_KEY_LEFT);
    press(c, 0, MD_KEY_RIGHT_CTRL);
    tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){1, 0});
    press(c, 1, MD_PAD_WEST);
    press(c, 2, MD_PAD_SOUTH);
    couch_run(c, 1);
    static const int expected[][3] = {
        {0, -1, 0}, {-1, 0, MD_BUTTON_FIRE}, {1, 0, 0}, {0, 0, MD_BUTTON_RELOAD}};
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++) {
        assert_true(md_view_player(c->f.world, player).joined);
        assert_int_equal(c->inputs[player].move_x, expected[player][0] * MD_AXIS_FULL);
        assert_int_equal(c->inputs[player].move_y, expected[player][1] * MD_AXIS_FULL);
        assert_int_equal(c->inputs[player].buttons, expected[player][2]);
    }
    md_intent perks = tap(c, 1, MD_PAD_NORTH);
    assert_true(perks.kind == MD_INTENT_PERKS && perks.player == 3);
    assert_int_equal(tap(c, 0, MD_KEY_ENTER).player, 1);
    assert_int_equal(tap(c, 2, MD_PAD_NORTH).kind, MD_INTENT_NONE);
}

static void test_one_who_leaves_goes_from_the_world_and_gives_back_their_keys(void **state)
{
    couch *c = *state;
    seat_four(c);
    md_seats_leave(&c->seats, 1);
    press(c, 0, MD_KEY_LEFT);
    assert_int_equal(couch_run(c, 1).move_x, -MD_AXIS_FULL);
    assert_false(md_view_player(c->f.world, 1).joined);
    assert_int_equal(md_seats_player_of(&c->seats, PAD(1)), 3);
    assert_int_equal(md_seats_close_ranks(&c->seats), 3);
    assert_int_equal(md_seats_player_of(&c->seats, PAD(1)), 2);
}

static void test_unplugging_pauses_and_each_pad_returns_to_its_own_player(void **state)
{
    couch *c = *state;
    seat_four(c);
    plug(c, 2, MD_FAMILY_XBOX, 300);
    assert_int_equal(unplug(c, 2).kind, MD_INTENT_NONE);
    tilt(c, 1, MD_PAD_AXIS_LEFT_X, (md_vec){1, 0});
    md_intent gone = unplug(c, 1);
    assert_true(gone.kind == MD_INTENT_PAUSE && gone.player == 3);
    assert_int_equal(unplug(c, 0).player, 2);

    /* They come back in the other order, and so with each other's numbers. */
    plug(c, 0, MD_FAMILY_PLAYSTATION, 200);
    assert_int_equal(md_seats_player_of(&c->seats, PAD(0)), 3);
    assert_int_equal(md_seats_unplugged(&c->seats), 2);
    tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){0, 1});
    couch_run(c, 1);
    assert_int_equal(c->inputs[2].move_y, 0);
    assert_true(c->inputs[3].move_x == 0 && c->inputs[3].move_y == MD_AXIS_FULL);
    plug(c, 1, MD_FAMILY_XBOX, 100);
    assert_int_equal(md_seats_player_of(&c->seats, PAD(1)), 2);
    assert_int_equal(md_seats_unplugged(&c->seats), MD_NOBODY);
}

static void test_a_spare_pad_stands_in_at_a_press_that_does_nothing_else(void **state)
{
    couch *c = *state;
    seat_four(c);
    unplug(c, 1);
    md_seats_set_context(&c->seats, MD_CONTEXT_MENU);
    plug(c, 1, MD_FAMILY_NINTENDO, 300);
    assert_int_equal(tap(c, 0, MD_PAD_SOUTH).player, 2);
    assert_int_equal(md_seats_unplugged(&c->seats), 3);
    assert_int_equal(tap(c, 1, MD_PAD_EAST).kind, MD_INTENT_NONE);
    assert_int_equal(tap(c, 1, MD_PAD_EAST).player, 3);
}

static void test_someone_alone_is_paused_only_by_the_pad_in_their_hands(void **state)
{
    couch *c = *state;
    plug(c, 0, MD_FAMILY_XBOX, 100);
    assert_int_equal(unplug(c, 0).kind, MD_INTENT_NONE);
    plug(c, 0, MD_FAMILY_XBOX, 100);
    tap(c, 0, MD_PAD_SOUTH);
    assert_int_equal(unplug(c, 0).kind, MD_INTENT_PAUSE);
    assert_int_equal(md_seats_unplugged(&c->seats), 0);
    press(c, 0, MD_KEY_D);
    assert_int_equal(md_seats_unplugged(&c->seats), MD_NOBODY);
    assert_int_equal(couch_run(c, 1).move_x, MD_AXIS_FULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(test_four_players_each_answer_to_their_own_device),
        COUCH_TEST(test_one_who_leaves_goes_from_the_world_and_gives_back_their_keys),
        COUCH_TEST(test_unplugging_pauses_and_each_pad_returns_to_its_own_player),
        COUCH_TEST(test_a_spare_pad_stands_in_at_a_press_that_does_nothing_else),
        COUCH_TEST(test_someone_alone_is_paused_only_by_the_pad_in_their_hands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
