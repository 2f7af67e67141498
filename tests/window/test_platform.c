/* What a real window makes of a real keyboard and mouse, and of pads. */
#include "client/input/prompts.h"
#include "client/platform/window.h"
#include "window/desktop.h"
#include "window/virtual_pad.h"

#define WINDOW_TEST(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

/* X's codes for places on the keyboard. */
#define PLACE_W "25"
#define PLACE_E "26"
#define PLACE_AFTER_P "34"

static md_window *window;
static md_signal got;

static bool came(md_signal_kind kind)
{
    while (md_window_poll(window, &got))
        if (got.kind == kind)
            return true;
    return false;
}

static md_signal next(md_signal_kind kind)
{
    WAIT_UNTIL(came(kind));
    return got;
}

static void open_with(md_window_desc desc)
{
    md_errors errors = {0};
    if (md_display_present())
        window = md_window_open(&desc, &errors);
    md_errors_print(&errors, stderr);
    md_errors_free(&errors);
    assert_non_null(window);
    desktop_find_window();
    next(MD_SIGNAL_FOCUS_GAINED);
}

static int open_window(void **state)
{
    if (scratch_open(state) != 0)
        return -1;
    desktop_start();
    open_with((md_window_desc){.size = {400, 300}});
    return 0;
}

static int close_window(void **state)
{
    md_window_close(window);
    window = NULL;
    return scratch_close(state);
}

static void expect_label(md_key key, const char *label)
{
    assert_string_equal(md_key_prompt(key, MD_FAMILY_XBOX).label, label);
}

static void use_layout(const char *layout)
{
    desktop_set_layout(layout);
    XDOTOOL("key", PLACE_W);
    WAIT_UNTIL(came(MD_SIGNAL_RELEASE) && got.key == MD_KEY_W);
}

static void test_on_azerty_keys_keep_their_places_and_are_labelled_by_the_layout(void **state)
{
    (void)state;
    expect_label(MD_KEY_W, "W");
    use_layout("fr");
    static md_seats seats;
    md_seats_init(&seats);
    md_prompt move;
    assert_true(md_named_prompt(&seats, 0, "move", &move));
    assert_string_equal(move.label, "ZQSD");
    expect_label(MD_KEY_1, "1");
    expect_label(MD_KEY_M, ",");
    use_layout("ru");
    expect_label(MD_KEY_W, "Ц");
}

static void test_a_dead_key_and_its_letter_come_as_one_and_a_burst_comes_whole(void **state)
{
    (void)state;
    use_layout("fr");
    md_window_take_text(window, true);
    XDOTOOL("key", PLACE_AFTER_P, PLACE_E, PLACE_W);
    assert_int_equal(next(MD_SIGNAL_TEXT).letter, 0xea);
    assert_int_equal(next(MD_SIGNAL_TEXT).letter, 'z');

    static const char burst[] = "the quick brown fox jumps over all the lazy dogs";
    XDOTOOL("type", "--delay", "0", burst);
    for (const char *letter = burst; *letter; letter++)
        assert_int_equal(next(MD_SIGNAL_TEXT).letter, *letter);

    /* An input method commits a whole word at once. */
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "日本"}});
    assert_int_equal(next(MD_SIGNAL_TEXT).letter, 0x65e5);
    assert_int_equal(next(MD_SIGNAL_TEXT).letter, 0x672c);
}

static float told_by_xdotool(const char *name)
{
    const char *at = strstr(scratch_text("xdotool.out"), name);
    assert_non_null(at);
    return strtof(at + strlen(name), NULL);
}

/* Whether the X server agrees that the window is that wide, and with the last pointer signal. */
static bool has_settled_at(uint32_t width)
{
    static md_vec pointer;
    while (came(MD_SIGNAL_POINTER))
        pointer = got.pointer;
    int x = 0, y = 0;
    SDL_GetWindowPosition(SDL_GL_GetCurrentWindow(), &x, &y);
    md_pixel_size size = md_window_size(window);
    md_vec place = {(float)x + pointer.x * (float)size.width,
                    (float)y + pointer.y * (float)size.height};
    XDOTOOL("getmouselocation", "--shell", "getwindowgeometry", "--shell", desktop_window());
    return size.width == width && told_by_xdotool("WIDTH=") == (float)width &&
           md_distance(place, (md_vec){told_by_xdotool("X="), told_by_xdotool("Y=")}) < 1;
}

static void test_the_pointer_stays_true_when_the_window_changes_under_a_still_mouse(void **state)
{
    (void)state;
    desktop_move_mouse(500, 400);
    WAIT_UNTIL(has_settled_at(400));
    md_window_set_display(window, (md_display){.size = {800, 600}});
    WAIT_UNTIL(has_settled_at(800));
    XDOTOOL("windowmove", desktop_window(), "10", "20", "windowsize", desktop_window(), "700",
            "500");
    WAIT_UNTIL(has_settled_at(700));

    /* Changing something else leaves the size that the user dragged it to. */
    md_window_set_display(window, (md_display){.size = {800, 600}, .vsync = true});
    assert_int_equal(md_window_display(window).size.width, 700);
}

static void test_each_way_of_covering_the_screen_keeps_the_pointer_and_comes_back(void **state)
{
    (void)state;
    desktop_start();
    desktop_start_manager();
    open_with((md_window_desc){.size = {640, 480}, .mode = MD_DISPLAY_BORDERLESS});
    desktop_move_mouse(500, 400);
    WAIT_UNTIL(has_settled_at(1024));
    static const md_display_mode modes[] = {MD_DISPLAY_WINDOW, MD_DISPLAY_EXCLUSIVE,
                                            MD_DISPLAY_BORDERLESS, MD_DISPLAY_EXCLUSIVE,
                                            MD_DISPLAY_WINDOW};
    for (size_t i = 0; i < MD_COUNT(modes); i++) {
        md_window_set_display(window, (md_display){modes[i], {640, 480}, true});
        assert_int_equal(md_window_display(window).mode, modes[i]);
        WAIT_UNTIL(has_settled_at(modes[i] == MD_DISPLAY_WINDOW ? 640 : 1024));
    }
}

static void test_only_sizes_that_the_screen_holds_are_offered_or_taken(void **state)
{
    (void)state;
    md_display_sizes sizes = md_window_sizes(window, MD_DISPLAY_WINDOW);
    assert_int_equal(sizes.count, 2);
    assert_true(sizes.items[0].width == 960 && sizes.items[1].width == 1024);
    assert_int_equal(md_window_sizes(window, MD_DISPLAY_EXCLUSIVE).items[0].height, 768);
    md_window_set_display(window, (md_display){.size = {3840, 2160}});
    assert_int_equal(md_window_display(window).size.height, 768);
}

static void test_a_pad_is_read_by_place_rumbles_and_is_known_again(void **state)
{
    (void)state;
    virtual_pad first, second;
    pad_plug(&first, "First", MD_FAMILY_NINTENDO);
    md_signal added = next(MD_SIGNAL_PAD_ADDED);
    assert_true(added.pad == 0 && added.family == MD_FAMILY_NINTENDO);
    pad_plug(&second, "Second", MD_FAMILY_PLAYSTATION);
    assert_int_not_equal(next(MD_SIGNAL_PAD_ADDED).identity, added.identity);
    assert_true(got.pad == 1 && got.family == MD_FAMILY_PLAYSTATION);

    pad_hold(&second, MD_PAD_NORTH, true);
    assert_true(next(MD_SIGNAL_PRESS).key == MD_PAD_NORTH && got.pad == 1);
    pad_tilt(&first, MD_PAD_AXIS_RIGHT_Y, -0.5f);
    WAIT_UNTIL(came(MD_SIGNAL_AXIS) && got.axis == MD_PAD_AXIS_RIGHT_Y && got.tilt != 0);
    expect_within("tilt", got.tilt, -0.5, 0.001);
    md_window_rumble(window, 1, (md_rumble){0.75f, 0.25f});
    expect_within("rumble", second.rumble.heavy, 0.75, 0.001);
    expect_equal("the other's", first.strongest, 0);

    pad_unplug(&first);
    assert_int_equal(next(MD_SIGNAL_PAD_REMOVED).pad, 0);
    md_window_rumble(window, 0, (md_rumble){1, 1});
    pad_plug(&first, "First", MD_FAMILY_NINTENDO);
    assert_int_equal(next(MD_SIGNAL_PAD_ADDED).identity, added.identity);
    pad_unplug(&first);
    pad_unplug(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(test_on_azerty_keys_keep_their_places_and_are_labelled_by_the_layout),
        WINDOW_TEST(test_a_dead_key_and_its_letter_come_as_one_and_a_burst_comes_whole),
        WINDOW_TEST(test_the_pointer_stays_true_when_the_window_changes_under_a_still_mouse),
        cmocka_unit_test_setup_teardown(
            test_each_way_of_covering_the_screen_keeps_the_pointer_and_comes_back, scratch_open,
            close_window),
        WINDOW_TEST(test_only_sizes_that_the_screen_holds_are_offered_or_taken),
        WINDOW_TEST(test_a_pad_is_read_by_place_rumbles_and_is_known_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
