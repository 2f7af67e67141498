/* The viewer in a real window, on a replay whose mod is not installed. */
#include "window/game.h"

static uint32_t now(void)
{
    return md_view_run(md_app_world(app)).tick;
}

static void drop(const char *path)
{
    static SDL_Event event;
    event.drop = (SDL_DropEvent){.type = SDL_DROPFILE, .file = SDL_strdup(path)};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void test_a_dropped_replay_is_watched_sought_through_and_taken_over(void **state)
{
    (void)state;
    md_path path = scratch_path("drill.mdr");
    assert_int_equal(MADDER("sim", "--mod", MD_DRILL_MOD, "--mode", "drill", "--invulnerable",
                            "--ticks", "900", "--record", path.text),
                     0);
    game_open(NULL);
    drop(path.text);
    expect_screen("replay");
    assert_true(app->viewer->stand_ins > 0 && now() > 0);
    assert_ptr_equal(md_scene_defs(app->scene), app->viewer->defs);

    tap_key(MD_KEY_SPACE);
    tap_key(MD_KEY_END);
    game_draw();
    assert_int_equal(now(), md_viewer_length(app->viewer));
    choose(BY_MOUSE, NULL, "Timeline");
    game_draw();
    uint32_t middle = now();
    expect_within("clicked", middle, md_viewer_length(app->viewer) / 2.0, 5);
    tap_key(MD_KEY_COMMA);
    float zoom = app->viewer->view.zoom;
    tap_key(MD_KEY_EQUALS);
    game_draw();
    assert_int_equal(now(), middle - 1);
    assert_true(app->viewer->view.zoom > zoom);
    assert_false(md_playback_notes_of(app->viewer->playback)->differs);

    tap_key(MD_KEY_T);
    PLAY_UNTIL(5, md_app_in_run(app));
    game_draw();
    assert_true(now() >= middle - 1);
    md_app_show_title(app);
    game_draw();
    assert_ptr_equal(md_scene_defs(app->scene), md_app_installed(app));
    game_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_a_dropped_replay_is_watched_sought_through_and_taken_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
