/* Suspending a run, and going on with it. */
#include "keeping/person.h"

#include "profile/files.h"
#include "sim/stage.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void test_a_run_that_is_left_twice_ends_as_if_it_never_was(void **state)
{
    (void)state;
    md_report report;
    install(NULL);
    legacy straight = played_straight(&report);
    assert_true(straight.statistics[0] > 0 && straight.statistics[1] > 0);

    open_game("survival");
    play_to(straight.ticks / 3);
    uint64_t hash = hash_now();
    leave_by("Suspend");
    expect_equal("runs", runs_entered(), 0);
    continue_run();
    assert_int_equal(hash_now(), hash);
    expect_equal("ticks played again", app->keeping.replayed, 0);
    expect_equal("ticks while it waits", pass(1), 0);

    play_to(straight.ticks - 7);
    signal_of(MD_SIGNAL_CLOSE);
    open_game(NULL);
    expect_equal("runs", runs_entered(), 0);
    continue_run();
    expect_equal("tick", tick_now(), straight.ticks - 7);
    play_to(TO_THE_END);
    expect_legacy(straight);
    assert_memory_equal(app->match->report.samples, report.samples, sizeof report.samples);
    expect_equal("samples", app->match->report.sample_count, report.sample_count);
    md_app_show_title(app);
    frame(0);
    assert_false(has_widget("Continue"));
    assert_int_equal(rmdir(md_archive_folder(MD_ARCHIVE_SUSPENDED).text), 0);
}

static md_bytes read_checkpoint(md_path path)
{
    md_bytes bytes = {0};
    assert_int_equal(md_file_read(path.text, SIZE_MAX, &bytes), 0);
    return bytes;
}

/* Suspends a new run at that tick. */
static md_path checkpoint_at(uint32_t tick)
{
    open_game("survival");
    play_to(tick);
    md_path path = md_archive_checkpoint_path(md_recording_hold(app->match->recording)->name);
    md_app_suspend(app);
    return path;
}

static void expect_continue_to_play(uint32_t ticks, uint64_t hash)
{
    md_app_find_suspended(app);
    md_app_continue(app, app->keeping.suspended);
    await_continue();
    expect_equal("ticks played again", app->keeping.replayed, ticks);
    assert_int_equal(hash_now(), hash);
    md_app_suspend(app);
}

static void test_a_checkpoint_that_will_not_do_is_passed_over(void **state)
{
    (void)state;
    install(NULL);
    installed.plan.setup.seed = 2;
    md_bytes strangers = read_checkpoint(checkpoint_at(360));
    installed.plan.setup.seed = 1;
    md_bytes early = read_checkpoint(checkpoint_at(240));
    md_bytes unvouched = read_checkpoint(checkpoint_at(250));
    md_path path = checkpoint_at(400);
    uint64_t hash = hash_now();
    md_bytes good = read_checkpoint(path);

    md_file_replace(path.text, early.data, early.size);
    expect_continue_to_play(160, hash);
    unlink(path.text);
    expect_continue_to_play(400, hash);
    const md_bytes bad[] = {strangers, unvouched, {good.data, good.size / 2, 0}};
    for (size_t i = 0; i < MD_COUNT(bad); i++) {
        md_file_replace(path.text, bad[i].data, bad[i].size);
        expect_continue_to_play(400, hash);
    }
    /* The format's version, the layout, and the report, which no hash covers. */
    static const size_t places[] = {8, 12, 40};
    for (size_t i = 0; i < MD_COUNT(places); i++) {
        good.data[places[i]] ^= 1;
        md_file_replace(path.text, good.data, good.size);
        good.data[places[i]] ^= 1;
        expect_continue_to_play(400, hash);
    }
    free(strangers.data);
    free(early.data);
    free(unvouched.data);
    free(good.data);
}

static void test_a_run_outlives_its_mod(void **state)
{
    (void)state;
    install("projectile 'quill' { damage = 20 }\n"
            "weapon 'aardvark' { projectile = 'quill', clip = 40 }\n"
            "mode 'zoo' { player = 'player', weapon = 'aardvark', score = var.time,\n"
            "  every = { { seconds = 1, spawn { creature = 'yak', at = 'edge' } } } }\n"
            "creature 'yak' { body = 'zombie', health = 30, speed = 200, bite = 20 }\n");
    open_game("zoo");
    play_to(200);
    uint64_t hash = hash_now();
    install("patch.weapon 'pistol' { clip = 3 }");
    open_game(NULL);
    continue_run();
    assert_int_equal(hash_now(), hash);
    expect_equal("ticks played again", app->keeping.replayed, 0);
    play_to(400);
    leave_by("Give up");
    assert_ptr_equal(app->defs, installed.defs);
    md_replay_summary replay = latest_verified();
    assert_string_equal(replay.label.mode, "zoo");
    expect_equal("ticks", replay.ticks, 400);
    expect_equal("runs", md_profile_statistic(app->profile, "mode", "zoo", "runs"), 1);
}

static void test_a_new_run_loses_nothing_of_a_suspended_one(void **state)
{
    (void)state;
    install(NULL);
    open_game("rush");
    play_to(300);
    uint64_t hash = hash_now();
    open_game("survival");
    play_to(100);
    open_game(NULL);
    expect_equal("suspended", count_replays(MD_ARCHIVE_SUSPENDED), 2);
    continue_run();
    expect_equal("the later one's tick", tick_now(), 100);
    leave_by("Give up");
    continue_run();
    assert_int_equal(hash_now(), hash);
    double before = runs_entered();
    click("Restart");
    expect_equal("runs", runs_entered(), before + 1);
    expect_equal("tick", tick_now(), 0);
    open_game(NULL);
    assert_false(has_widget("Continue"));
    expect_equal("finished, with none of no ticks", count_replays(MD_ARCHIVE_FINISHED), 2);
}

static void test_a_party_comes_back_and_waits_for_its_pads(void **state)
{
    (void)state;
    install(NULL);
    open_game(NULL);
    tap_on(1, MD_PAD_LEFT);
    md_seats_open_party(&app->seats);
    md_seats_join(&app->seats, MD_DEVICE_KEYS);
    md_seats_join(&app->seats, MD_DEVICE_SECOND_KEYS);
    md_seats_join(&app->seats, MD_DEVICE_PAD + 1);
    md_app_play(app, (md_offer){.mode = md_daily_mode(app->defs)});
    play_to(60);
    md_app_open(app, &md_screen_pause);
    md_seats_leave(&app->seats, 1);
    play_to(120);

    open_game(NULL);
    continue_run();
    expect_equal("seats", md_seats_count(&app->seats), 2);
    expect_equal("keyboard", md_seats_player_of(&app->seats, MD_DEVICE_KEYS), 0);
    expect_equal("who waits", md_seats_unplugged(&app->seats), 2);
    tap_on(0, MD_PAD_WEST);
    expect_equal("another pad", md_seats_player_of(&app->seats, MD_DEVICE_PAD), 2);
    play_to(180);
    const md_world *world = md_match_world(app->match);
    assert_true(md_view_player(world, 2).joined && !md_view_player(world, 1).joined);
    md_app_settle(app);
    expect_equal("its table's players", app->match->score.board.players, 3);
    expect_equal("ticks", latest_verified().ticks, 180);
}

static void test_cancelling_leaves_it_suspended(void **state)
{
    (void)state;
    install(NULL);
    unlink(checkpoint_at(600).text);
    md_app_show_title(app);
    md_app_continue(app, app->keeping.suspended);
    tap(MD_KEY_ESCAPE);
    expect_screen("title");
    pass(0.1);
    assert_false(md_app_in_run(app));
    md_app_continue(app, app->keeping.suspended);
    open_game(NULL);
    continue_run();
    expect_equal("tick", tick_now(), 600);
}

static void test_a_recording_that_its_inputs_belie_is_refused_and_left_alone(void **state)
{
    (void)state;
    install(NULL);
    open_game("survival");
    play_to(130);
    md_cause gun = {MD_KIND_WEAPON, md_defs_find(app->defs, MD_KIND_WEAPON, "shotgun")};
    md_stage_give(md_run_stage(app->match->run), md_view_player(md_match_world(app->match), 0).body,
                  gun);
    play_to(300);
    open_game(NULL);
    unlink(md_archive_checkpoint_path(app->keeping.suspended).text);
    click("Continue");
    await_continue();
    expect_screen("notices");
    assert_non_null(strstr(app->notices.items[0].message, "by tick 240"));
    expect_equal("suspended", count_replays(MD_ARCHIVE_SUSPENDED), 1);
}

static void test_two_copies_never_share_a_run(void **state)
{
    (void)state;
    install(NULL);
    open_game("rush");
    play_to(300);
    open_game(NULL);
    md_app *first = app;
    app = NULL;
    open_game(NULL);
    md_app *second = app;
    continue_run();

    app = first;
    click("Continue");
    expect_screen("title");
    assert_false(has_widget("Continue"));
    click("Recent runs");
    assert_false(has_widget("Delete") || has_widget("Continue"));
    md_app_play(app, (md_offer){.mode = md_defs_find(app->defs, MD_KIND_MODE, "rush")});
    play_to(200);
    md_app_settle(app);
    expect_equal("the first's ticks", latest_verified().ticks, 200);
    close_game();

    app = second;
    play_to(400);
    md_app_settle(app);
    expect_equal("the second's ticks", verified(md_archive_find(app->match->replay).text).ticks,
                 400);
    expect_equal("runs", runs_entered(), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_a_run_that_is_left_twice_ends_as_if_it_never_was),
        APP_TEST(test_a_checkpoint_that_will_not_do_is_passed_over),
        APP_TEST(test_a_run_outlives_its_mod),
        APP_TEST(test_a_new_run_loses_nothing_of_a_suspended_one),
        APP_TEST(test_a_party_comes_back_and_waits_for_its_pads),
        APP_TEST(test_cancelling_leaves_it_suspended),
        APP_TEST(test_a_recording_that_its_inputs_belie_is_refused_and_left_alone),
        APP_TEST(test_two_copies_never_share_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
