/* What devices mean in menus, and how their keys are shown. */
#include "client/input/prompts.h"
#include "input/couch.h"

static couch *in_menu(void **state)
{
    couch *c = *state;
    md_seats_set_context(&c->seats, MD_CONTEXT_MENU);
    return c;
}

static int repeats_within(couch *c, float seconds, float rate)
{
    int count = 0;
    for (int frame = 0; frame < (int)(seconds * rate); frame++)
        count += md_seats_repeat(&c->seats, 1 / rate).kind == MD_INTENT_PRESS;
    return count;
}

static void test_a_held_stick_steps_once_waits_and_repeats_alike_at_any_frame_rate(void **state)
{
    couch *c = in_menu(state);
    static const float rates[] = {30, 60, 144};
    for (size_t i = 0; i < MD_COUNT(rates); i++) {
        assert_int_equal(tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){0.3f, 0.8f}).nav, MD_NAV_DOWN);
        assert_int_equal(tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){0.75f, 0.65f}).kind,
                         MD_INTENT_NONE);
        assert_int_equal(repeats_within(c, 0.3f, rates[i]), 0);
        assert_in_range(repeats_within(c, 1, rates[i]), 10, 11);
        tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){0});
        assert_int_equal(repeats_within(c, 1, rates[i]), 0);
    }
    press(c, 0, MD_PAD_DOWN);
    assert_int_equal(md_seats_repeat(&c->seats, 2).kind, MD_INTENT_NONE);
}

static md_intent repeat(couch *c, md_key key)
{
    return signal_to(c, (md_signal){MD_SIGNAL_REPEAT, .key = key});
}

static void test_nothing_that_is_held_as_a_menu_opens_works_it_until_a_fresh_press(void **state)
{
    couch *c = *state;
    press(c, 0, MD_KEY_S);
    press(c, 0, MD_KEY_SPACE);
    move_axis(c, 0, MD_PAD_AXIS_RIGHT_TRIGGER, 1);
    tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){1, 0});
    in_menu(state);
    assert_int_equal(repeat(c, MD_KEY_S).kind, MD_INTENT_NONE);
    assert_int_equal(repeat(c, MD_KEY_SPACE).kind, MD_INTENT_NONE);
    assert_int_equal(move_axis(c, 0, MD_PAD_AXIS_RIGHT_TRIGGER, 0.9f).kind, MD_INTENT_NONE);
    assert_int_equal(tilt(c, 0, MD_PAD_AXIS_LEFT_X, (md_vec){0.9f, 0.1f}).kind, MD_INTENT_NONE);
    assert_int_equal(repeats_within(c, 2, 60), 0);

    assert_int_equal(press(c, 0, MD_KEY_S).nav, MD_NAV_DOWN);
    assert_true(repeat(c, MD_KEY_S).repeated);
    assert_int_equal(press(c, 0, MD_KEY_SPACE).nav, MD_NAV_ACCEPT);
    assert_int_equal(repeat(c, MD_KEY_SPACE).kind, MD_INTENT_NONE);
}

static void test_the_button_marked_a_accepts_on_every_family_of_pad(void **state)
{
    couch *c = in_menu(state);
    static const char *const labels[MD_FAMILY_COUNT] = {"A", "Cross", "A"};
    for (md_pad_family family = 0; family < MD_FAMILY_COUNT; family++) {
        plug(c, family, family, family);
        tap(c, family, MD_PAD_UP);
        md_prompt prompt = md_nav_prompt(&c->seats, MD_NAV_ACCEPT);
        assert_int_equal(prompt.kind, MD_PROMPT_FACE);
        assert_string_equal(prompt.label, labels[family]);
        assert_int_equal(tap(c, family, prompt.key).nav, MD_NAV_ACCEPT);
    }
    tap(c, 0, MD_KEY_UP);
    assert_string_equal(md_nav_prompt(&c->seats, MD_NAV_ACCEPT).label, "Enter");
}

static void test_a_text_field_keeps_its_letters_and_a_capture_takes_any_key(void **state)
{
    couch *c = *state;
    md_seats_set_context(&c->seats, MD_CONTEXT_NAME);
    assert_int_equal(tap(c, 0, MD_KEY_W).nav, MD_NAV_NONE);
    assert_int_equal(tap(c, 0, MD_KEY_SPACE).nav, MD_NAV_NONE);
    assert_int_equal(tap(c, 0, MD_KEY_ENTER).nav, MD_NAV_ACCEPT);
    md_seats_set_context(&c->seats, MD_CONTEXT_CAPTURE);
    md_intent caught = move_axis(c, 3, MD_PAD_AXIS_LEFT_TRIGGER, 0.6f);
    assert_true(caught.key == MD_PAD_LEFT_TRIGGER && caught.device == PAD(3) && !caught.nav);
    assert_int_equal(tap(c, 0, MD_KEY_F11).kind, MD_INTENT_FULLSCREEN);
    press(c, 0, MD_KEY_LEFT_ALT);
    assert_int_equal(tap(c, 0, MD_KEY_ENTER).kind, MD_INTENT_FULLSCREEN);
}

static void expect_prompt(const couch *c, uint32_t player, const char *name, const char *label)
{
    md_prompt prompt;
    assert_true(md_named_prompt(&c->seats, player, name, &prompt));
    assert_string_equal(prompt.label, label);
}

static void test_prompts_follow_the_device_in_use_and_its_bindings(void **state)
{
    couch *c = in_menu(state);
    expect_prompt(c, 0, "move", "WASD");
    expect_prompt(c, 0, "aim", "Mouse");
    expect_prompt(c, 0, "fire", "Left click");
    c->seats.bindings.sets[MD_KEYSET_FIRST].aim = MD_AIM_TURN;
    md_bind(&c->seats.bindings.sets[MD_KEYSET_FIRST], MD_CONTROL_UP, 0, MD_KEY_HOME);
    expect_prompt(c, 0, "move", "Home/A/S/D");
    expect_prompt(c, 0, "aim", "JL");
    expect_prompt(c, 0, "fire", "F");

    plug(c, 0, MD_FAMILY_PLAYSTATION, 1);
    tap(c, 0, MD_PAD_SOUTH);
    expect_prompt(c, 0, "move", "Left stick");
    expect_prompt(c, 0, "fire", "R2");
    expect_prompt(c, 0, "pause", "Options");
    assert_int_equal(md_control_prompt(&c->seats, 0, MD_CONTROL_GUN_1).kind, MD_PROMPT_NONE);
    md_prompt none;
    assert_false(md_named_prompt(&c->seats, 0, "dance", &none));

    md_seats_open_party(&c->seats);
    md_seats_join(&c->seats, MD_DEVICE_KEYS);
    md_seats_join(&c->seats, MD_DEVICE_SECOND_KEYS);
    expect_prompt(c, 1, "move", "Arrows");
    expect_prompt(c, 1, "perks", "Enter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(test_a_held_stick_steps_once_waits_and_repeats_alike_at_any_frame_rate),
        COUCH_TEST(test_nothing_that_is_held_as_a_menu_opens_works_it_until_a_fresh_press),
        COUCH_TEST(test_the_button_marked_a_accepts_on_every_family_of_pad),
        COUCH_TEST(test_a_text_field_keeps_its_letters_and_a_capture_takes_any_key),
        COUCH_TEST(test_prompts_follow_the_device_in_use_and_its_bindings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
