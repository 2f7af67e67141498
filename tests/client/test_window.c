/* Plays the real game in a real window, on an X server of its own, with real keys and clicks. What
 * happened is read from the window's title, the event log and the results that are printed. */
#include "client/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define XDOTOOL(...) assert_int_equal(process_run("xdotool", WORDS("xdotool", __VA_ARGS__)), 0)

static char window[32];

static void start_display(void)
{
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", 1);
    process_start("xvfb", WORDS("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24",
                                "-nolisten", "tcp", "-noreset"));
    WAIT_UNTIL(strchr(scratch_text("xvfb.out"), '\n'));
    char display[32];
    snprintf(display, sizeof display, ":%ld", strtol(scratch_text("xvfb.out"), NULL, 10));
    setenv("DISPLAY", display, 1);
}

static bool find_window(void)
{
    if (process_run("xdotool", WORDS("xdotool", "search", "--name", "^Madder - ")) != 0)
        return false;
    snprintf(window, sizeof window, "%ld", strtol(scratch_text("xdotool.out"), NULL, 10));
    return true;
}

static pid_t start_game(const char *mode, const char *audio_driver)
{
    start_display();
    setenv("SDL_AUDIODRIVER", audio_driver, 1);
    pid_t game = process_start("madder", WORDS(MD_PROGRAM, "--mod", MD_DRILL_MOD, "--mode", mode,
                                               "--seed", "7", "--size", "640x360", "--events",
                                               scratch_path("events").text));
    WAIT_UNTIL(find_window());
    XDOTOOL("windowfocus", "--sync", window);
    return game;
}

static bool title_has(const char *part)
{
    XDOTOOL("getwindowname", window);
    return strstr(scratch_text("xdotool.out"), part) != NULL;
}

static uint32_t logged(const char *part)
{
    uint32_t count = 0;
    for (const char *at = scratch_text("events"); (at = strstr(at, part)); at++)
        count++;
    return count;
}

/* Where the latest shot was fired from, or (0, 0). A line still being written does not count. */
static md_vec last_shot(void)
{
    static const char start[] = "\"type\": \"fire\", \"x\": ";
    md_vec place = {0};
    for (const char *at = strstr(scratch_text("events"), start); at && strchr(at, '\n');
         at = strstr(at + 1, start)) {
        char *rest = NULL;
        place.x = strtof(at + strlen(start), &rest);
        place.y = strtof(strchr(rest, ':') + 1, NULL);
    }
    return place;
}

/* A click is ignored just after a screen opens, so it is repeated until it has worked. */
static bool click_leads_to(const char *title)
{
    if (title_has(title))
        return true;
    XDOTOOL("click", "1");
    return false;
}

static void test_a_person_shoots_moves_picks_a_perk_dies_restarts_and_quits(void **state)
{
    (void)state;
    pid_t game = start_game("drill", "dummy");
    assert_true(title_has("playing - seed 7\n"));

    /* The dummy stands at (300, -100) from the player, and this window shows all at half size. */
    XDOTOOL("mousemove", "--window", window, "470", "130", "mousedown", "1");
    WAIT_UNTIL(logged("\"type\": \"level\""));
    md_vec start = last_shot();
    expect_within("distance from the middle", md_distance(start, (md_vec){1500, 1500}), 0, 60);

    XDOTOOL("keydown", "s");
    WAIT_UNTIL(last_shot().y > start.y + 60);
    XDOTOOL("keyup", "s", "keydown", "Left");
    WAIT_UNTIL(last_shot().x < start.x - 60);
    XDOTOOL("keyup", "Left", "mouseup", "1");

    XDOTOOL("key", "space");
    WAIT_UNTIL(title_has("choosing a perk"));
    assert_false(logged("\"type\": \"perk\""));
    XDOTOOL("mousemove", "--window", window, "320", "180");
    WAIT_UNTIL(click_leads_to("playing"));
    WAIT_UNTIL(logged("\"perk\": \"medal\""));

    XDOTOOL("key", "r");
    WAIT_UNTIL(title_has("game over"));
    expect_text("madder.out", "drill, seed 7: dead");
    expect_text("madder.out", "killed by reaper, score 100, level 2, 1 kills");

    XDOTOOL("key", "r");
    WAIT_UNTIL(title_has("playing"));
    assert_false(title_has("seed 7\n"));
    XDOTOOL("key", "Escape");
    WAIT_UNTIL(title_has("paused"));
    XDOTOOL("key", "q");
    assert_int_equal(process_finish(game), 0);
    expect_text("madder.out", "score 0, level 1, 0 kills");
}

static void test_it_plays_without_sound_pauses_when_hidden_and_aims_after_a_resize(void **state)
{
    (void)state;
    pid_t game = start_game("drill", "none");
    expect_text("madder.err", "low quality");

    XDOTOOL("windowunmap", "--sync", window);
    WAIT_UNTIL(title_has("paused"));
    XDOTOOL("windowmap", "--sync", window, "windowmove", window, "0", "0");
    XDOTOOL("windowsize", "--sync", window, "800", "600", "windowfocus", "--sync", window);
    XDOTOOL("key", "Escape");
    WAIT_UNTIL(title_has("playing"));

    /* 800x600 has the area of 1280x720 at a zoom of 0.72. */
    XDOTOOL("mousemove", "--window", window, "617", "228", "mousedown", "1");
    WAIT_UNTIL(logged("\"type\": \"death\""));
    XDOTOOL("key", "Escape", "key", "Up", "key", "Return");
    assert_int_equal(process_finish(game), 0);
    expect_text("madder.out", "1 kills");
}

static void test_a_person_uses_guns_a_grenade_the_pack_and_a_switch_and_wins(void **state)
{
    (void)state;
    pid_t game = start_game("kit_drill", "dummy");
    XDOTOOL("mousemove", "--window", window, "400", "180");
    WAIT_UNTIL(logged("\"type\": \"pickup\"") == 3);

    /* The shotgun that was just picked up is in hand, and the wheel leads back to it. */
    XDOTOOL("key", "1", "mousedown", "1");
    WAIT_UNTIL(logged("\"projectile\": \"pistol_round\""));
    assert_false(logged("\"projectile\": \"pellet\""));
    XDOTOOL("click", "5");
    WAIT_UNTIL(logged("\"projectile\": \"pellet\""));
    XDOTOOL("mouseup", "1", "key", "g");
    WAIT_UNTIL(logged("\"weapon\": \"drill_bomb\""));

    uint32_t drops = logged("\"type\": \"drop\"");
    XDOTOOL("key", "z", "key", "t");
    WAIT_UNTIL(logged("\"type\": \"use\"") && logged("\"type\": \"drop\"") == drops + 1);

    XDOTOOL("key", "e");
    WAIT_UNTIL(title_has("game over"));
    XDOTOOL("key", "q");
    assert_int_equal(process_finish(game), 0);
    expect_text("madder.out", "kit_drill, seed 7: won");
}

static void test_a_display_without_opengl_gets_a_clear_message(void **state)
{
    (void)state;
    static const char *const ways[][2] = {
        {"MESA_GL_VERSION_OVERRIDE", "2.1"},
        {"LIBGL_DRIVERS_PATH", "/nonexistent"},
    };
    start_display();
    for (size_t i = 0; i < MD_COUNT(ways); i++) {
        setenv(ways[i][0], ways[i][1], 1);
        int status = process_run("madder", WORDS(MD_PROGRAM, "--ticks", "1"));
        unsetenv(ways[i][0]);
        assert_int_equal(status, 1);
        expect_text("madder.err", "OpenGL 3.3 is not available");
        expect_text("madder.err", "libgl1-mesa-dri");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_person_shoots_moves_picks_a_perk_dies_restarts_and_quits),
        SCRATCH_TEST(test_it_plays_without_sound_pauses_when_hidden_and_aims_after_a_resize),
        SCRATCH_TEST(test_a_person_uses_guns_a_grenade_the_pack_and_a_switch_and_wins),
        SCRATCH_TEST(test_a_display_without_opengl_gets_a_clear_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
