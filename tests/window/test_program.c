/* Plays the built program in a real window, on an X server of its own, with real keys and clicks.
 * What happened is read from the window's title, the event log and the results that are printed. */
#include "window/desktop.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* With no sound device. */
static pid_t start_game(void)
{
    desktop_start();
    desktop_make_home();
    setenv("SDL_AUDIODRIVER", "none", 1);
    pid_t game = process_start("madder", WORDS(MD_PROGRAM, "--mod", MD_DRILL_MOD, "--mode", "drill",
                                               "--seed", "7", "--size", "640x360", "--events",
                                               scratch_path("events").text));
    desktop_find_window();
    WAIT_UNTIL(title_has("seed 7"));
    return game;
}

/* As closing the window does. */
static void quit(pid_t game)
{
    assert_int_equal(kill(game, SIGTERM), 0);
    assert_int_equal(process_finish(game), 0);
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

/* A press is ignored just after some screens open, so it is repeated until it has worked. */
static bool leads_to(const char *command, const char *what, const char *title)
{
    if (title_has(title))
        return true;
    XDOTOOL(command, what);
    return false;
}

static void test_a_person_shoots_moves_picks_a_perk_dies_restarts_and_quits(void **state)
{
    (void)state;
    pid_t game = start_game();
    expect_text("madder.err", "low quality");
    assert_true(title_has("playing - seed 7\n"));

    /* The dummy stands at (300, -100) from the player, and this window shows all at half size. */
    XDOTOOL("mousemove", "--window", desktop_window(), "470", "130", "mousedown", "1");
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
    XDOTOOL("mousemove", "--window", desktop_window(), "320", "180");
    WAIT_UNTIL(leads_to("click", "1", "playing"));
    WAIT_UNTIL(logged("\"perk\": \"medal\""));

    XDOTOOL("key", "r");
    WAIT_UNTIL(title_has("game over"));
    expect_text("madder.out", "drill, seed 7: dead");
    expect_text("madder.out", "killed by reaper, score 100, level 2, 1 kill");

    WAIT_UNTIL(leads_to("key", "Return", "playing"));
    assert_false(title_has("seed 7\n"));
    XDOTOOL("key", "Escape");
    WAIT_UNTIL(title_has("paused"));
    quit(game);
    expect_text("madder.out", "score 0, level 1, 0 kills");
}

static pid_t continue_from_the_title(void)
{
    pid_t game =
        process_start("madder", WORDS(MD_PROGRAM, "--mod", MD_DRILL_MOD, "--size", "640x360"));
    desktop_find_window();
    WAIT_UNTIL(title_has("title"));
    XDOTOOL("key", "Return");
    WAIT_UNTIL(title_has("paused - seed 7"));
    return game;
}

static void test_a_run_is_continued_after_a_signal_to_end_and_after_a_kill(void **state)
{
    (void)state;
    char left[256];
    pid_t game = start_game();
    XDOTOOL("mousemove", "--window", desktop_window(), "470", "130", "mousedown", "1");
    WAIT_UNTIL(logged("\"type\": \"level\""));
    XDOTOOL("mouseup", "1");
    quit(game);
    expect_text("madder.out", "score 100");
    snprintf(left, sizeof left, "%s", scratch_text("madder.out"));

    process_kill(continue_from_the_title());
    quit(continue_from_the_title());
    assert_string_equal(scratch_text("madder.out"), left);
    assert_int_equal(MADDER("scores", "--json"), 0);
    expect_text("madder.out", "\"tables\": []");
}

static void test_a_display_without_opengl_gets_a_clear_message(void **state)
{
    (void)state;
    static const char *const ways[][2] = {
        {"MESA_GL_VERSION_OVERRIDE", "2.1"},
        {"LIBGL_DRIVERS_PATH", "/nonexistent"},
    };
    desktop_start();
    for (size_t i = 0; i < MD_COUNT(ways); i++) {
        setenv(ways[i][0], ways[i][1], 1);
        int status = process_run("madder", WORDS(MD_PROGRAM, "--ticks", "1"));
        unsetenv(ways[i][0]);
        assert_int_equal(status, 1);
        expect_text("madder.err", "OpenGL 3.3 is not available");
        expect_text("madder.err", "libgl1-mesa-dri");
    }
}

#define WASP_MOD(id) \
    "creature '" id "' { body = 'zombie', speed = 0 } mode 'pit' { player = 'player' }"

static void test_a_modder_mends_a_mod_spawns_from_it_and_saves_it_again(void **state)
{
    (void)state;
    desktop_start();
    desktop_make_home();
    setenv("SDL_AUDIODRIVER", "none", 1);
    scratch_write("pit/mod.json", "{ \"format\": 1, \"id\": \"pit\", \"name\": \"Pit\", "
                                  "\"version\": \"1.0\", \"depends\": [\"base\"] }");
    scratch_write("pit/main.lua", "\ncreature 'wasp' {");
    pid_t game =
        process_start("madder", WORDS(MD_PROGRAM, "--dev", "--mod", scratch_path("pit").text,
                                      "--mode", "pit", "--seed", "7", "--size", "640x360"));
    desktop_find_window();
    expect_text("madder.err", "main.lua:2");
    scratch_write("pit/main.lua", WASP_MOD("wasp"));
    WAIT_UNTIL(title_has("playing - seed 7"));

    XDOTOOL("key", "F1");
    WAIT_UNTIL(title_has("sandbox"));
    XDOTOOL("key", "Return", "Escape");
    WAIT_UNTIL(title_has("playing"));
    scratch_write("pit/main.lua", WASP_MOD("hornet"));
    WAIT_UNTIL(strstr(scratch_text("madder.out"), "pit, seed 7"));
    expect_text("madder.out", "1 alive");
    quit(game);
    assert_int_equal(MADDER("replay", "verify", scratch_path("home/data/dev.mdr").text), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_person_shoots_moves_picks_a_perk_dies_restarts_and_quits),
        SCRATCH_TEST(test_a_run_is_continued_after_a_signal_to_end_and_after_a_kill),
        SCRATCH_TEST(test_a_display_without_opengl_gets_a_clear_message),
        SCRATCH_TEST(test_a_modder_mends_a_mod_spawns_from_it_and_saves_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
