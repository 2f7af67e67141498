/* What players of games like this one report about input and windows, tried on the whole game. */
#include "window/game.h"

#include <stdio.h>
#include <string.h>

static const md_vec dummy_from_player = {300, -100};
static virtual_pad pads[2];

static md_vec place_of(uint32_t player)
{
    return md_view_body(game_world(), md_view_player(game_world(), player).body).position;
}

static uint32_t tick(void)
{
    return app->match->standing.tick;
}

static void test_fire_held_or_mashed_as_the_perks_open_picks_nothing(void **state)
{
    (void)state;
    game_open("drill");
    pad_plug(&pads[0], "Pad", MD_FAMILY_XBOX);
    point_at((md_vec){320, 180});
    hold_key(MD_KEY_MOUSE_LEFT, true);
    hold_button(&pads[0], MD_PAD_SOUTH, true);
    hold_button(&pads[0], MD_PAD_RIGHT_TRIGGER, true);
    push_stick(&pads[0], MD_PAD_AXIS_RIGHT_X, md_unit(dummy_from_player, (md_vec){0}));
    PLAY_UNTIL(10, md_view_player(game_world(), 0).picks);

    tap_button(&pads[0], MD_PAD_NORTH);
    hold_button(&pads[0], MD_PAD_SOUTH, false);
    hold_button(&pads[0], MD_PAD_SOUTH, true);
    game_run(2 * MD_TICK_RATE);
    hold_key(MD_KEY_MOUSE_LEFT, false);
    hold_button(&pads[0], MD_PAD_RIGHT_TRIGGER, false);
    tap_button(&pads[0], MD_PAD_RIGHT_TRIGGER);
    hold_button(&pads[0], MD_PAD_SOUTH, false);
    expect_screen("choosing a perk");

    tap_key(MD_KEY_MOUSE_LEFT);
    expect_screen("playing");
    assert_int_equal(md_view_player(game_world(), 0).picks, 0);
}

/* A pad, the keyboard's two players, and another pad. */
static void gather_four(void)
{
    game_open(NULL);
    pad_plug(&pads[0], "First", MD_FAMILY_XBOX);
    pad_plug(&pads[1], "Second", MD_FAMILY_PLAYSTATION);
    choose(BY_PAD, &pads[0], "Not now");
    choose(BY_PAD, &pads[0], "Co-op");
    expect_screen("co-op");
    tap_key(MD_KEY_SPACE);
    tap_key(MD_KEY_RIGHT_CTRL);
    tap_button(&pads[1], MD_PAD_SOUTH);
    pad_unplug(&pads[1]);
    choose(BY_PAD, &pads[0], "Choose a mode");
    expect_screen("co-op");
    pad_plug(&pads[1], "Second", MD_FAMILY_PLAYSTATION);
    choose(BY_PAD, &pads[0], "Choose a mode");
    choose(BY_PAD, &pads[0], "Rush");
    expect_screen("playing");
}

/* Of the four players, as bits. */
static uint32_t who_moves(void)
{
    md_vec before[MD_MAX_PLAYERS];
    game_run(MD_TICK_RATE / 2);
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        before[player] = place_of(player);
    game_run(10);
    uint32_t movers = 0;
    for (uint32_t player = 0; player < MD_MAX_PLAYERS; player++)
        movers |= (uint32_t)(md_distance(before[player], place_of(player)) > 8) << player;
    return movers;
}

static void test_a_pad_unplugged_in_co_op_pauses_and_returns_to_its_player(void **state)
{
    (void)state;
    gather_four();
    hold_key(MD_KEY_DOWN, true);
    push_stick(&pads[0], MD_PAD_AXIS_LEFT_X, (md_vec){-1, 0});
    assert_int_equal(who_moves(), 1 | 4);
    hold_key(MD_KEY_DOWN, false);

    uint32_t before = tick();
    pad_unplug(&pads[0]);
    pad_unplug(&pads[1]);
    expect_screen("paused");
    assert_int_equal(tick(), before);
    pad_plug(&pads[1], "Second", MD_FAMILY_PLAYSTATION);
    pad_plug(&pads[0], "First", MD_FAMILY_XBOX);
    game_run(1);
    tap_button(&pads[1], MD_PAD_START);
    push_stick(&pads[1], MD_PAD_AXIS_LEFT_X, (md_vec){1, 0});
    assert_int_equal(who_moves(), 8);
}

static void test_a_player_leaves_a_co_op_run_and_joins_it_again(void **state)
{
    (void)state;
    gather_four();
    static const md_key presses[] = {MD_PAD_WEST, MD_PAD_SOUTH};
    for (uint32_t back = 0; back < MD_COUNT(presses); back++) {
        tap_button(&pads[0], MD_PAD_START);
        choose(BY_PAD, &pads[0], "Players");
        expect_screen("co-op");
        tap_button(&pads[1], presses[back]);
        choose(BY_PAD, &pads[0], "Done");
        choose(BY_PAD, &pads[0], "Resume");
        PLAY_UNTIL(1, md_view_player(game_world(), 3).joined == back);
    }
}

static void test_only_its_own_player_picks_a_perk_in_co_op(void **state)
{
    (void)state;
    game_open("drill");
    pad_plug(&pads[0], "Pad", MD_FAMILY_XBOX);
    game_run(1);
    md_seats_open_party(&app->seats);
    md_seats_join(&app->seats, MD_DEVICE_KEYS);
    md_seats_join(&app->seats, MD_DEVICE_PAD);
    md_app_play_again(app);
    game_run(2);
    hold_key(MD_KEY_MOUSE_LEFT, true);
    for (int nudge = 0; nudge < 4; nudge++) {
        point_toward(md_add((md_vec){1500, 1500}, dummy_from_player));
        game_run(MD_TICK_RATE);
    }
    hold_key(MD_KEY_MOUSE_LEFT, false);
    PLAY_UNTIL(5, md_view_player(game_world(), 1).picks);

    tap_button(&pads[0], MD_PAD_NORTH);
    expect_screen("choosing a perk");
    point_at((md_vec){320, 200});
    tap_key(MD_KEY_MOUSE_LEFT);
    tap_key(MD_KEY_ENTER);
    expect_screen("choosing a perk");
    tap_button(&pads[0], MD_PAD_SOUTH);
    PLAY_UNTIL(1, md_view_player(game_world(), 1).picks == 0);
    assert_int_equal(md_view_player(game_world(), 0).picks, 1);
}

static void expect_pause_that_lets_go(void)
{
    expect_screen("paused");
    assert_false(SDL_GetWindowMouseGrab(SDL_GL_GetCurrentWindow()));
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
    uint32_t paused = tick(), shots = md_view_player(game_world(), 0).shots;
    md_vec place = place_of(0);
    game_run(MD_TICK_RATE);
    tap_key(MD_KEY_ESCAPE);
    game_run(10);
    expect_between("ticks in the lead-in's first ten frames", tick() - paused, 0, 5);
    game_run(MD_TICK_RATE);
    expect_point("the player", place_of(0), place.x, place.y);
    assert_int_equal(md_view_player(game_world(), 0).shots, shots);
}

static void run_and_fire(void)
{
    game_open("drill");
    point_at((md_vec){100, 300});
    hold_key(MD_KEY_W, true);
    hold_key(MD_KEY_MOUSE_LEFT, true);
    PLAY_UNTIL(2, md_view_player(game_world(), 0).shots > 0);
    assert_true(SDL_GetWindowMouseGrab(SDL_GL_GetCurrentWindow()));
}

static void test_losing_focus_with_keys_down_pauses_lets_go_and_resumes_gently(void **state)
{
    (void)state;
    run_and_fire();
    /* They come up where the game cannot see it. */
    XDOTOOL("windowunmap", "--sync", desktop_window(), "keyup", "w", "mouseup", "1");
    WAIT_UNTIL((game_run(1), !md_app_is_fighting(app)));
    XDOTOOL("windowmap", "--sync", desktop_window(), "windowfocus", "--sync", desktop_window());
    WAIT_UNTIL((game_run(1), SDL_GetKeyboardFocus() != NULL));
    expect_pause_that_lets_go();
}

static void test_waking_from_sleep_pauses_lets_go_and_does_not_catch_up(void **state)
{
    (void)state;
    run_and_fire();
    uint32_t before = tick();
    md_app_begin_frame(app, 3600, 0);
    game_run(1);
    assert_int_equal(tick(), before);
    expect_pause_that_lets_go();
}

static bool has_ring_at(md_vec pixel)
{
    for (uint32_t i = 0; i < app->canvas->count; i++) {
        const md_canvas_shape *shape = &app->canvas->shapes[i];
        if (shape->kind == MD_CANVAS_ARC && md_distance(md_rect_centre(shape->rect), pixel) < 1.5f)
            return true;
    }
    return false;
}

static void
test_the_crosshair_and_the_aim_stay_under_a_still_mouse_at_any_size_and_scale(void **state)
{
    (void)state;
    static const struct {
        md_setting_size size;
        float scale;
    } shapes[] = {{{840, 360}, 1}, {{480, 360}, 1}, {{480, 360}, 1.25f}};
    const md_vec from_middle = {120, -80}, middle_of_screen = {512, 384};
    game_open("drill");
    app->settings.camera_lead = 0;
    desktop_move_mouse((int)(middle_of_screen.x + from_middle.x),
                       (int)(middle_of_screen.y + from_middle.y));
    for (size_t i = 0; i < MD_COUNT(shapes); i++) {
        md_vec size = {(float)shapes[i].size.width, (float)shapes[i].size.height};
        md_vec pixel = md_add(md_scale(size, 0.5f), from_middle);
        app->settings.size = shapes[i].size;
        app->settings.interface_scale = shapes[i].scale;
        WAIT_UNTIL((game_draw(), app->canvas->pixels.x == size.x && has_ring_at(pixel)));
        game_run(MD_TICK_RATE);
        /* Every shape of window shows the same area of the world. */
        float zoom = md_sqrt(size.x * size.y / (MD_DESIGN_WIDTH * MD_DESIGN_HEIGHT));
        md_vec aim = md_sub(md_view_player(game_world(), 0).aim, place_of(0));
        expect_within("pixels off", md_distance(md_scale(aim, zoom), from_middle), 0, 1.5);
    }
}

static void test_a_word_typed_with_a_dead_key_on_azerty_shoots_its_creature(void **state)
{
    (void)state;
    char setting[sizeof(md_path) + 16];
    snprintf(setting, sizeof setting, "word_list = %s\n", scratch_path("words").text);
    scratch_write("home/config/settings.txt", setting);
    scratch_write("words", "âpre\n");
    desktop_set_layout("fr");
    game_open(NULL);
    choose(BY_KEYS, NULL, "Not now");
    choose(BY_KEYS, NULL, "Play");
    choose(BY_KEYS, NULL, "Typing");
    choose(BY_KEYS, NULL, "Your own words");

    PLAY_UNTIL(20, md_view_name_count(game_world()) > 0);
    assert_string_equal(md_view_name(game_world(), 0, 0).text, "âpre");
    /* The places of ^, A, P, R and E, all within one frame. */
    XDOTOOL("key", "--delay", "0", "34", "24", "33", "27", "26");
    WAIT_UNTIL((game_run(1), md_view_player(game_world(), 0).shots > 0));
    md_typing_view typed = md_view_typing(game_world(), 0);
    assert_true(typed.right == 4 && typed.wrong == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_fire_held_or_mashed_as_the_perks_open_picks_nothing),
        GAME_TEST(test_a_pad_unplugged_in_co_op_pauses_and_returns_to_its_player),
        GAME_TEST(test_a_player_leaves_a_co_op_run_and_joins_it_again),
        GAME_TEST(test_only_its_own_player_picks_a_perk_in_co_op),
        GAME_TEST(test_losing_focus_with_keys_down_pauses_lets_go_and_resumes_gently),
        GAME_TEST(test_waking_from_sleep_pauses_lets_go_and_does_not_catch_up),
        GAME_TEST(test_the_crosshair_and_the_aim_stay_under_a_still_mouse_at_any_size_and_scale),
        GAME_TEST(test_a_word_typed_with_a_dead_key_on_azerty_shoots_its_creature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
