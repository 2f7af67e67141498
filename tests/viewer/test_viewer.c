/* The viewer, through the app. */
#include "viewer/films.h"

#include "menus/driver.h"

#define GIANTS                                                                       \
    "body 'a_giant' { radius = 40, factions = 'horde' }"                             \
    "creature 'a_giant' { body = 'a_giant', health = 300 }"                          \
    "projectile 'a_ball' { damage = 50 } weapon 'a_sling' { projectile = 'a_ball' }" \
    "patch.mode 'survival' { weapon = 'a_sling' } patch.weapon 'shotgun' { clip = 3 }"

static film made, other;

static uint32_t now(void)
{
    return md_view_run(md_app_world(app)).tick;
}

static void watch(const film *which)
{
    assert_true(md_show_replay(app, which->path.text));
    frame(0);
    expect_screen("viewer");
}

static void start_and_watch(film_desc desc)
{
    shoot_film(&made, "run.mdr", desc);
    md_app_desc start = driver_desc(NULL);
    start.replay = made.path.text;
    driver_start(start);
    expect_screen("viewer");
}

static void expect_tick_after(md_key key, uint32_t tick)
{
    tap(key);
    frame(0);
    assert_int_equal(now(), tick);
    expect_as_filmed(&made, md_app_world(app));
}

static void play_to_the_end(const film *which)
{
    for (int i = 0; i < MD_FASTEST_REPLAY; i++)
        tap(MD_KEY_E);
    while (!app->viewer->paused) {
        frame(1.0 / 30);
        expect_as_filmed(which, md_app_world(app));
    }
    assert_int_equal(now(), which->ticks);
    assert_false(md_playback_notes_of(app->viewer->playback)->differs);
}

static void point_along_timeline(float share)
{
    md_rect line = widget_labelled("Timeline").rect;
    point_at(md_rect_at(line, 8 + share * (line.width - 16), line.height / 2));
}

static void test_seeking_restarting_and_a_second_replay_give_the_same_hashes(void **state)
{
    (void)state;
    start_and_watch((film_desc){.seed = 3, .ticks = 1800});
    tap(MD_KEY_SPACE);
    expect_tick_after(MD_KEY_RIGHT, 300);
    expect_tick_after(MD_KEY_END, 1800);
    expect_tick_after(MD_KEY_LEFT, 1500);
    expect_tick_after(MD_KEY_COMMA, 1499);
    expect_tick_after(MD_KEY_FULL_STOP, 1500);
    expect_tick_after(MD_KEY_R, 0);
    expect_tick_after(MD_KEY_COMMA, 0);
    uint32_t moment = md_playback_notes_of(app->viewer->playback)->moments[0].tick;
    expect_tick_after(MD_KEY_RIGHT_BRACKET, moment - 3 * MD_TICK_RATE);
    expect_tick_after(MD_KEY_LEFT_BRACKET, 0);
    tap(MD_KEY_SPACE);
    play_to_the_end(&made);
    tap(MD_KEY_SPACE);
    play_to_the_end(&made);

    shoot_film(&other, "other.mdr", (film_desc){.mode = "rush", .ticks = 400});
    watch(&other);
    play_to_the_end(&other);
    tap(MD_KEY_ESCAPE);
    expect_screen("title");
    assert_true(pass(0.5) > 0);
}

static void test_every_speed_is_as_it_says_and_a_pause_holds(void **state)
{
    (void)state;
    start_and_watch((film_desc){.ticks = 2000});
    for (int i = 0; i < 9; i++)
        tap(MD_PAD_LEFT_SHOULDER);
    for (uint32_t quarters = 1; quarters <= 128; quarters *= 2, tap(MD_PAD_RIGHT_SHOULDER))
        expect_within("ticks in 0.4 s", pass(0.4), 6 * quarters, 1);
    assert_int_equal(app->viewer->speed, MD_FASTEST_REPLAY);
    tap(MD_PAD_START);
    assert_int_equal(pass(1), 0);
}

static void test_the_timeline_is_clicked_and_dragged(void **state)
{
    (void)state;
    start_and_watch((film_desc){.ticks = 1000});
    point_along_timeline(0.8f);
    hold(MD_KEY_MOUSE_LEFT, true);
    pass(0.2);
    expect_within("pressed", now(), 800, 1);
    point_along_timeline(1.02f);
    assert_int_equal(now(), 1000);
    point_along_timeline(0.25f);
    expect_within("dragged", now(), 250, 1);
    hold(MD_KEY_MOUSE_LEFT, false);
    expect_within("ticks once let go", pass(0.5), 30, 1);
    expect_as_filmed(&made, md_app_world(app));
}

static void test_a_long_seek_comes_in_slices_with_progress(void **state)
{
    (void)state;
    shoot_film(&made, "run.mdr", (film_desc){.ticks = 1500});
    md_replay *replay = load_film(&made);
    md_viewer viewer;
    assert_true(md_viewer_open(&viewer, replay, replay->opening.defs));
    md_viewer_nudge(&viewer, 1400);
    float progress = -1;
    uint32_t frames = 0;
    for (; md_playback_tick(viewer.playback) != 1400; frames++) {
        assert_true(md_viewer_progress(&viewer) >= progress);
        progress = md_viewer_progress(&viewer);
        md_viewer_begin_frame(&viewer, 0.03, 0.001);
        /* As if each tick took a millisecond. */
        for (uint32_t ticks = 0; md_viewer_advance(&viewer, ticks / 1000.0); ticks++)
            assert_true(ticks < 40);
    }
    expect_between("the last progress", progress, 0.9, 1);
    assert_true(frames > 30 && md_viewer_progress(&viewer) < 0);
    expect_as_filmed(&made, md_viewer_world(&viewer));
    md_viewer_close(&viewer);
    md_replay_destroy(replay);
}

static void test_the_camera_follows_each_player_and_goes_free(void **state)
{
    (void)state;
    start_and_watch((film_desc){.players = 2, .ticks = 600});
    const md_lens *lens = &app->viewer->lens;
    app->viewer->view = (md_scene_view){{800, 800}, 1, 1280, 720, 1};
    for (uint32_t player = 1; player <= 2; player++) {
        click("Camera");
        assert_true(lens->player == player && !lens->free);
    }
    tap(MD_PAD_SELECT);
    assert_true(lens->free);
    tap(MD_KEY_C);
    assert_true(!lens->player && !lens->free);

    point_at((md_vec){640, 300});
    hold(MD_KEY_MOUSE_LEFT, true);
    point_at((md_vec){540, 350});
    hold(MD_KEY_MOUSE_LEFT, false);
    expect_point("dragged", lens->centre, 900, 750);
    assert_false(app->viewer->paused);
    hold(MD_KEY_A, true);
    pass(3);
    hold(MD_KEY_A, false);
    expect_point("steered to the edge", lens->centre, 0, 750);
    md_app_signal(app, &(md_signal){MD_SIGNAL_AXIS, .axis = MD_PAD_AXIS_RIGHT_X, .tilt = 1});
    pass(0.5);
    assert_true(lens->centre.x > 200);
    tap(MD_KEY_WHEEL_UP);
    assert_true(lens->zoom > 0);
}

static void test_a_hidden_interface_comes_back_by_each_device(void **state)
{
    (void)state;
    static const md_key ways[] = {MD_KEY_MOUSE_LEFT, MD_KEY_ESCAPE, MD_PAD_EAST, MD_KEY_H};
    start_and_watch((film_desc){.ticks = 100});
    for (size_t i = 0; i < MD_COUNT(ways); i++) {
        click("Hide the interface");
        assert_int_equal(canvas.count, 0);
        tap(ways[i]);
        frame(0);
        assert_true(has_widget("Timeline"));
    }
}

static void test_settings_and_time_in_menus_change_nothing_and_nor_does_watching(void **state)
{
    (void)state;
    shoot_film(&made, "run.mdr", (film_desc){.ticks = LONGEST_FILM, .idle = true});
    driver_play(NULL, "rush");
    tap(MD_KEY_ESCAPE);
    pass(2);
    uint64_t waiting = md_world_hash(md_match_world(app->match));
    app->settings.gore = MD_GORE_OFF;
    app->settings.quality = MD_SETTING_QUALITY_LOW;
    app->settings.master_volume = 0;
    md_app_apply_settings(app);
    watch(&made);
    play_to_the_end(&made);
    assert_int_equal(md_view_run(md_app_world(app)).outcome, MD_DEAD);
    pass(3);
    click("Back");

    expect_screen("pause");
    assert_int_equal(md_world_hash(md_app_world(app)), waiting);
    assert_false(app->match->settled);
    md_board board;
    assert_int_equal(md_profile_boards(app->profile, 0, &board, 1), 0);
}

static void test_it_plays_without_the_mod_that_it_was_recorded_with(void **state)
{
    (void)state;
    start_and_watch((film_desc){.lua = GIANTS, .ticks = 900});
    const md_defs *defs = md_view_run(md_app_world(app)).defs;
    md_cause gun = {MD_KIND_WEAPON, md_view_body_at(md_app_world(app), 0).weapon};
    assert_string_equal(md_name_of(defs, gun), "A Sling");
    assert_int_equal(app->viewer->stand_ins, 4);
    play_to_the_end(&made);
    tap(MD_KEY_ESCAPE);
    assert_ptr_equal(md_view_run(md_app_world(app)).defs, md_app_installed(app));
}

static void test_it_plays_with_a_mod_that_has_changed_and_outlasts_a_reload(void **state)
{
    (void)state;
    shoot_film(&made, "run.mdr", (film_desc){.ticks = 600});
    driver_start(driver_desc(GIANTS));
    watch(&made);
    app->reload_wanted = true;
    assert_int_equal(app->viewer->stand_ins, 0);
    play_to_the_end(&made);
    assert_true(app->reload_wanted);
}

static void test_each_doubt_about_a_replay_takes_a_line_on_the_bar(void **state)
{
    (void)state;
    start_and_watch((film_desc){.ticks = 300});
    assert_ptr_equal(app->viewer->defs, app->defs);
    float plain = app->viewer->covered;
    shoot_film(&other, "cut.mdr", (film_desc){.ticks = 300, .cut_short = true});
    watch(&other);
    float line = app->viewer->covered - plain;
    assert_true(line > 0);
    play_to_the_end(&other);

    shoot_film(&other, "all.mdr", (film_desc){.lua = GIANTS, .ticks = 900, .cut_short = true});
    md_replay *replay = load_film(&other);
    replay->tape.turns[5].of[0].move_x = 77;
    assert_true(md_app_watch(app, replay));
    frame(0);
    expect_near("three lines", app->viewer->covered, plain + 3 * line);
}

static void drop(const char *name)
{
    md_path path = scratch_path(name);
    md_app_signal(app, &(md_signal){MD_SIGNAL_DROP, .path = path.text});
    frame(0);
}

static void test_a_dropped_replay_opens_unless_it_is_broken_or_a_run_is_on(void **state)
{
    (void)state;
    shoot_film(&made, "мой забег.MDR", (film_desc){.ticks = 50});
    scratch_write("broken.mdr", "no replay");
    driver_play(NULL, "rush");
    drop("мой забег.MDR");
    expect_screen("fight");
    md_app_show_title(app);
    drop("мой забег.MDR");
    expect_screen("viewer");
    drop("broken.mdr");
    expect_screen("notices");
    drop("мой забег.MDR");
    expect_screen("viewer");
    tap(MD_KEY_ESCAPE);
    expect_screen("title");
}

static void test_taking_over_starts_a_practice_run_from_there(void **state)
{
    (void)state;
    start_and_watch((film_desc){.lua = GIANTS, .ticks = 900});
    tap(MD_KEY_SPACE);
    tap(MD_KEY_RIGHT);
    click("Take over from here");
    assert_true(md_app_in_run(app) && !app->viewer && app->match->plan.practice);
    assert_int_equal(now(), 300);
    expect_as_filmed(&made, md_app_world(app));
    assert_ptr_not_equal(app->defs, md_app_installed(app));

    md_app_play_again(app);
    assert_ptr_equal(app->defs, md_app_installed(app));
    assert_string_equal(app->defs->modes[app->match->standing.mode].status.id, "survival");
}

static void test_a_run_that_is_over_is_not_taken_over(void **state)
{
    (void)state;
    start_and_watch((film_desc){.mode = "rush", .ticks = LONGEST_FILM, .idle = true});
    expect_tick_after(MD_KEY_END, made.ticks);
    tap(MD_KEY_T);
    expect_screen("viewer");
    assert_int_equal(app->toasts.count, 1);
}

static void test_a_mode_that_is_not_installed_is_not_played_again(void **state)
{
    (void)state;
    start_and_watch(
        (film_desc){.lua = "mode 'a_walk' { player = 'player' }", .mode = "a_walk", .ticks = 99});
    tap(MD_KEY_T);
    assert_true(md_app_in_run(app));
    md_app_play_again(app);
    expect_screen("title");
    assert_ptr_equal(app->defs, md_app_installed(app));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_seeking_restarting_and_a_second_replay_give_the_same_hashes),
        APP_TEST(test_every_speed_is_as_it_says_and_a_pause_holds),
        APP_TEST(test_the_timeline_is_clicked_and_dragged),
        APP_TEST(test_a_long_seek_comes_in_slices_with_progress),
        APP_TEST(test_the_camera_follows_each_player_and_goes_free),
        APP_TEST(test_a_hidden_interface_comes_back_by_each_device),
        APP_TEST(test_settings_and_time_in_menus_change_nothing_and_nor_does_watching),
        APP_TEST(test_it_plays_without_the_mod_that_it_was_recorded_with),
        APP_TEST(test_it_plays_with_a_mod_that_has_changed_and_outlasts_a_reload),
        APP_TEST(test_each_doubt_about_a_replay_takes_a_line_on_the_bar),
        APP_TEST(test_a_dropped_replay_opens_unless_it_is_broken_or_a_run_is_on),
        APP_TEST(test_taking_over_starts_a_practice_run_from_there),
        APP_TEST(test_a_run_that_is_over_is_not_taken_over),
        APP_TEST(test_a_mode_that_is_not_installed_is_not_played_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
