/* One player's keys, mouse and pad, into inputs. */
#include "input/couch.h"

static void expect_move(md_input input, int x, int y)
{
    expect_equal("x", input.move_x, x * MD_AXIS_FULL);
    expect_equal("y", input.move_y, y * MD_AXIS_FULL);
}

static void expect_command(md_input input, md_command command, int32_t argument)
{
    assert_int_equal(input.command, command);
    assert_int_equal(input.argument, argument);
}

static void test_letters_and_arrows_move_and_opposites_cancel(void **state)
{
    couch *c = *state;
    press(c, 0, MD_KEY_W);
    press(c, 0, MD_KEY_RIGHT);
    expect_move(couch_run(c, 1), 1, -1);
    press(c, 0, MD_KEY_D);
    press(c, 0, MD_KEY_S);
    expect_move(couch_run(c, 1), 1, 0);
    release(c, 0, MD_KEY_RIGHT);
    release(c, 0, MD_KEY_W);
    md_input input = couch_run(c, 1);
    expect_move(input, 1, 1);
    expect_point("aim", ((md_vec){(float)input.aim_x, (float)input.aim_y}), 1100, 1000);
}

static void test_a_press_shorter_than_a_tick_counts_once(void **state)
{
    static const struct {
        md_key key;
        int button;
    } cases[] = {{MD_KEY_MOUSE_LEFT, MD_BUTTON_FIRE}, {MD_KEY_R, MD_BUTTON_RELOAD},
                 {MD_KEY_G, MD_BUTTON_GRENADE},       {MD_KEY_E, MD_BUTTON_USE},
                 {MD_PAD_WEST, MD_BUTTON_RELOAD},     {MD_PAD_SOUTH, MD_BUTTON_USE}};
    couch *c = *state;
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        tap(c, 0, cases[i].key);
        assert_int_equal(couch_run(c, 1).buttons, cases[i].button);
        assert_int_equal(couch_run(c, 1).buttons, 0);
    }
}

static void test_commands_within_one_tick_all_arrive_in_order_behind_an_urgent_one(void **state)
{
    couch *c = *state;
    tap(c, 0, MD_KEY_X);
    tap(c, 0, (md_key)(MD_KEY_1 + 9));
    tap(c, 0, MD_KEY_T);
    expect_command(md_seats_input(&c->seats, 0, c->f.world, c->pointer, MD_COMMAND_PICK_PERK, 2),
                   MD_COMMAND_PICK_PERK, 2);
    expect_command(couch_run(c, 1), MD_COMMAND_USE_PACK, 1);
    expect_command(couch_run(c, 1), MD_COMMAND_SWITCH_GUN, 9);
    expect_command(couch_run(c, 1), MD_COMMAND_DROP_GUN, 0);
    expect_command(couch_run(c, 1), MD_COMMAND_NONE, 0);

    tap(c, 0, MD_KEY_T);
    md_seats_begin_run(&c->seats);
    expect_command(couch_run(c, 1), MD_COMMAND_NONE, 0);
}

static void test_the_wheel_goes_round_the_guns_that_are_carried(void **state)
{
    couch *c = *state;
    couch_use(c,
              fixture_with("weapon 'b' { projectile = 'slug' } weapon 'c' { projectile = 'slug' }"
                           "patch.mode 'bare' { guns = 4 }"));
    fixture_give(&c->f, fixture_player(&c->f, 0), MD_KIND_WEAPON, "b");
    fixture_give(&c->f, fixture_player(&c->f, 0), MD_KIND_WEAPON, "c");
    assert_int_equal(md_view_player(c->f.world, 0).hand, 2);
    press(c, 0, MD_KEY_WHEEL_DOWN);
    press(c, 0, MD_KEY_WHEEL_DOWN);
    press(c, 0, MD_KEY_WHEEL_UP);
    expect_command(couch_run(c, 1), MD_COMMAND_SWITCH_GUN, 0);
    expect_command(couch_run(c, 1), MD_COMMAND_SWITCH_GUN, 1);
    expect_command(couch_run(c, 1), MD_COMMAND_SWITCH_GUN, 0);
}

static md_vec walk_for(couch *c, md_vec stick)
{
    tilt(c, 0, MD_PAD_AXIS_LEFT_X, stick);
    md_input input = couch_run(c, 1);
    return md_scale((md_vec){input.move_x, input.move_y}, 1.0f / MD_AXIS_FULL);
}

static void test_a_stick_rolled_round_its_rim_and_near_its_centre_has_radial_zones(void **state)
{
    couch *c = *state;
    c->seats.options.dead_zones = (md_dead_zones){0.2f, 0.9f};
    plug(c, 0, MD_FAMILY_XBOX, 1);
    for (int degrees = 0; degrees < 360; degrees += 3) {
        md_vec way = md_direction((float)degrees * MD_TAU / 360);
        /* A worn stick falls short of its rim, and one with a square gate goes beyond. */
        float reaches[] = {0.91f, 1, 1 / md_max(md_abs(way.x), md_abs(way.y))};
        for (size_t i = 0; i < MD_COUNT(reaches); i++)
            expect_within("full tilt", md_distance(walk_for(c, md_scale(way, reaches[i])), way), 0,
                          0.007);
        expect_within("a tenth",
                      md_distance(walk_for(c, md_scale(way, 0.27f)), md_scale(way, 0.1f)), 0,
                      0.007);
        expect_equal("at rest", md_length(walk_for(c, md_scale(way, 0.195f))), 0);
    }
}

static void test_a_trigger_that_hovers_at_its_edge_toggles_fire_once(void **state)
{
    couch *c = *state;
    c->seats.options.toggle_fire = true;
    static const float pulls[] = {0.28f, 0.32f, 0.27f, 0.33f, 0.26f, 0.31f, 0.29f, 0.34f, 1, 0};
    for (size_t i = 0; i < MD_COUNT(pulls); i++)
        move_axis(c, 0, MD_PAD_AXIS_RIGHT_TRIGGER, pulls[i]);
    assert_int_equal(couch_run(c, 30).buttons, MD_BUTTON_FIRE);
    move_axis(c, 0, MD_PAD_AXIS_RIGHT_TRIGGER, 1);
    assert_int_equal(couch_run(c, 1).buttons, 0);
}

static void test_what_was_pressed_in_a_menu_moves_but_does_not_fire(void **state)
{
    couch *c = *state;
    md_seats_set_context(&c->seats, MD_CONTEXT_MENU);
    press(c, 0, MD_KEY_MOUSE_LEFT);
    press(c, 0, MD_KEY_R);
    press(c, 0, MD_KEY_A);
    tap(c, 0, MD_KEY_1);
    md_seats_set_context(&c->seats, MD_CONTEXT_FIGHT);
    md_input input = couch_run(c, 1);
    expect_move(input, -1, 0);
    assert_int_equal(input.buttons, 0);
    assert_int_equal(input.command, MD_COMMAND_NONE);

    /* Fire that is held right through a menu goes on. */
    release(c, 0, MD_KEY_MOUSE_LEFT);
    press(c, 0, MD_KEY_MOUSE_LEFT);
    md_seats_set_context(&c->seats, MD_CONTEXT_MENU);
    md_seats_set_context(&c->seats, MD_CONTEXT_FIGHT);
    assert_int_equal(couch_run(c, 1).buttons, MD_BUTTON_FIRE);
}

static void test_losing_focus_asks_for_a_pause_and_lets_go_of_everything(void **state)
{
    couch *c = *state;
    for (int toggled = 0; toggled < 2; toggled++) {
        c->seats.options.toggle_fire = toggled;
        press(c, 0, MD_KEY_W);
        move_axis(c, 0, MD_PAD_AXIS_RIGHT_TRIGGER, 0);
        move_axis(c, 0, MD_PAD_AXIS_RIGHT_TRIGGER, 1);
        assert_int_equal(couch_run(c, 1).buttons, MD_BUTTON_FIRE);
        assert_int_equal(signal_to(c, (md_signal){.kind = MD_SIGNAL_FOCUS_LOST}).kind,
                         MD_INTENT_PAUSE);
        move_axis(c, 0, MD_PAD_AXIS_RIGHT_TRIGGER, 0.98f);
        md_input input = couch_run(c, 1);
        expect_move(input, 0, 0);
        assert_int_equal(input.buttons, 0);
    }
}

static void test_with_the_option_a_gun_underfoot_is_taken_only_by_its_key(void **state)
{
    couch *c = *state;
    couch_use(c, fixture_with("weapon 'poor' { projectile = 'slug' } "
                              "item 'poor' { kind = 'weapon', weapon = 'poor' }"));
    md_ref poor = fixture_ref(&c->f, MD_KIND_WEAPON, "poor");
    c->seats.options.swap_needs_key = true;
    couch_run(c, 1);
    fixture_drop(&c->f, "poor", 1000, 1000);
    couch_run(c, 60);
    assert_int_not_equal(md_view_player(c->f.world, 0).weapon, poor);
    tap(c, 0, MD_KEY_E);
    couch_run(c, 1);
    assert_int_equal(md_view_player(c->f.world, 0).weapon, poor);
}

static void test_no_letter_is_lost_however_fast_and_none_acts_as_a_key(void **state)
{
    couch *c = *state;
    md_seats_set_context(&c->seats, MD_CONTEXT_TYPING);
    for (uint32_t burst = 0; burst < 3; burst++) {
        for (uint32_t i = 0; i < 700; i++) {
            assert_int_equal(press(c, 0, (md_key)(MD_KEY_A + i % 26)).kind, MD_INTENT_NONE);
            signal_to(c, (md_signal){MD_SIGNAL_TEXT, .letter = 0x4e00 + i});
        }
        assert_int_equal(tap(c, 0, MD_KEY_SPACE).kind, MD_INTENT_NONE);
        for (int32_t i = 0; i < 700; i++) {
            md_input input = couch_run(c, 1);
            expect_command(input, MD_COMMAND_LETTER, 0x4e00 + i);
            assert_int_equal(input.buttons | input.move_x | input.move_y, 0);
        }
    }
    press(c, 0, MD_KEY_BACKSPACE);
    signal_to(c, (md_signal){MD_SIGNAL_REPEAT, .key = MD_KEY_BACKSPACE});
    tap(c, 0, MD_KEY_ENTER);
    expect_command(couch_run(c, 1), MD_COMMAND_LETTER, MD_LETTER_ERASE);
    expect_command(couch_run(c, 1), MD_COMMAND_LETTER, MD_LETTER_ERASE);
    expect_command(couch_run(c, 1), MD_COMMAND_LETTER, MD_LETTER_CLEAR);
    assert_int_equal(tap(c, 0, MD_KEY_ESCAPE).kind, MD_INTENT_PAUSE);
}

static void point_at(couch *c, float x, bool still)
{
    signal_to(c, (md_signal){MD_SIGNAL_POINTER, .pointer = {x, 0.3f}, .still = still});
}

static void test_a_jogged_mouse_leaves_a_pad_in_charge_and_a_moved_one_takes_the_aim(void **state)
{
    couch *c = *state;
    tilt(c, 0, MD_PAD_AXIS_RIGHT_X, (md_vec){1, 0});
    point_at(c, 0.51f, false);
    point_at(c, 0.9f, true);
    assert_false(md_seats_aims_by_mouse(&c->seats, 0));
    point_at(c, 0.8f, false);
    assert_true(md_seats_aims_by_mouse(&c->seats, 0));

    tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){0, 1});
    press(c, 0, MD_KEY_MOUSE_LEFT);
    md_input input = couch_run(c, 1);
    expect_move(input, 0, 1);
    assert_int_equal(input.buttons, MD_BUTTON_FIRE);
    assert_int_equal(input.aim_x, 1100);
}

static void test_one_hand_on_the_mouse_walks_to_the_pointer_and_stops(void **state)
{
    couch *c = *state;
    c->pointer = (md_vec){1080, 940};
    press(c, 0, MD_KEY_MOUSE_FORWARD);
    expect_move(couch_run(c, 80), 0, 0);
    md_vec place = fixture_body(&c->f, fixture_player(&c->f, 0)).position;
    expect_between("from the pointer", md_distance(place, c->pointer), 5, 12);
}

static md_rumble rumble_of_blast(couch *c, float distance)
{
    md_body_id dummy = fixture_spawn(&c->f, "dummy", 1000 + distance, 1000);
    fixture_act(&c->f, "blow", dummy, dummy);
    md_seats_feel(&c->seats, c->f.world, md_view_events(c->f.world));
    md_rumble rumble = md_seats_rumble(&c->seats, 0);
    couch_run(c, 40);
    expect_equal("afterwards", md_seats_rumble(&c->seats, 0).heavy, 0);
    return rumble;
}

static void test_shots_wounds_and_near_blasts_rumble_by_the_option_and_die_away(void **state)
{
    couch *c = *state;
    couch_use(c,
              fixture_with("effect 'boom' { shake = 12 } script 'blow' { show { effect = 'boom' } }"
                           "script 'hurt' { damage { to = 'self', amount = 10 } }"));
    tap(c, 0, MD_PAD_SOUTH);
    float near = rumble_of_blast(c, 100).heavy;
    expect_between("a near blast", near, 0.6, 1);
    expect_between("a far one", rumble_of_blast(c, 500).heavy, 0.1, near / 2);
    expect_equal("one off the screen", rumble_of_blast(c, 900).heavy, 0);

    move_axis(c, 0, MD_PAD_AXIS_RIGHT_TRIGGER, 1);
    couch_run(c, 1);
    md_rumble shot = md_seats_rumble(&c->seats, 0);
    assert_true(shot.light > 0.2f && shot.heavy == 0);
    expect_equal("another pad", md_seats_rumble(&c->seats, 1).light, 0);

    fixture_act(&c->f, "hurt", fixture_player(&c->f, 0), 0);
    md_seats_feel(&c->seats, c->f.world, md_view_events(c->f.world));
    float wound = md_seats_rumble(&c->seats, 0).heavy;
    expect_between("a wound", wound, 0.5, 1);
    c->seats.options.rumble /= 2;
    expect_near("at half", md_seats_rumble(&c->seats, 0).heavy, wound / 2);
    md_seats_set_context(&c->seats, MD_CONTEXT_MENU);
    expect_equal("paused", md_seats_rumble(&c->seats, 0).heavy, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(test_letters_and_arrows_move_and_opposites_cancel),
        COUCH_TEST(test_a_press_shorter_than_a_tick_counts_once),
        COUCH_TEST(test_commands_within_one_tick_all_arrive_in_order_behind_an_urgent_one),
        COUCH_TEST(test_the_wheel_goes_round_the_guns_that_are_carried),
        COUCH_TEST(test_a_stick_rolled_round_its_rim_and_near_its_centre_has_radial_zones),
        COUCH_TEST(test_a_trigger_that_hovers_at_its_edge_toggles_fire_once),
        COUCH_TEST(test_what_was_pressed_in_a_menu_moves_but_does_not_fire),
        COUCH_TEST(test_losing_focus_asks_for_a_pause_and_lets_go_of_everything),
        COUCH_TEST(test_with_the_option_a_gun_underfoot_is_taken_only_by_its_key),
        COUCH_TEST(test_no_letter_is_lost_however_fast_and_none_acts_as_a_key),
        COUCH_TEST(test_a_jogged_mouse_leaves_a_pad_in_charge_and_a_moved_one_takes_the_aim),
        COUCH_TEST(test_one_hand_on_the_mouse_walks_to_the_pointer_and_stops),
        COUCH_TEST(test_shots_wounds_and_near_blasts_rumble_by_the_option_and_die_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
