/* Saving a mod while it is being played. */
#include "dev/modder.h"

#include <string.h>
#include <unistd.h>

#define FAN(clip) "weapon 'fan' { projectile = 'pellet', clip = " #clip " }\n"
#define WITH_FAN(clip) FAN(clip) "patch.mode 'yard' { weapon = 'fan' }\n"

static uint32_t shapes_drawn(void)
{
    app->toasts.count = 0;
    app->dev->sandbox.news[0] = '\0';
    redraw(0);
    return canvas.count;
}

static void test_a_save_restarts_the_run_with_the_new_figures_as_a_new_recording(void **state)
{
    (void)state;
    open_yard(WITH_FAN(3));
    pass(2);
    assert_true(tick_now() > 60 && player_now().clip == 3);
    save(WITH_FAN(9));
    expect_screen("fight");
    expect_equal("clip", player_now().clip, 9);
    expect_equal("tick", tick_now(), 0);
    expect_equal("seed", (double)app->match->standing.seed, SEED);
    uint32_t ticks = pass(1);
    close_game();
    expect_equal("recorded", dev_replay().ticks, ticks);
}

static void test_new_deleted_and_overwritten_files_are_noticed_in_the_base_mod_too(void **state)
{
    (void)state;
    open_yard(WITH_FAN(3));
    save("require 'guns.fan'");
    assert_true(app->dev->stale);
    save_as("ember/guns/fan.lua", WITH_FAN(5));
    expect_equal("a new file", player_now().clip, 5);
    assert_int_equal(unlink(scratch_path("ember/guns/fan.lua").text), 0);
    await_load();
    assert_true(app->dev->stale);

    scratch_write("ember/main.lua", "");
    scratch_write("game/main.lua", "body 'b' {} creature 'c' { body = 'b', health = 42 }"
                                   "mode 'yard' { player = 'c' }");
    WAIT_UNTIL((frame(0), md_view_body_at(world_now(), 0).max_health == 42));
}

static void test_a_file_that_the_mod_reads_restarts_it_and_other_files_do_not(void **state)
{
    (void)state;
    write_mods(FAN(3) "read_text 'waves.csv'");
    scratch_write("ember/waves.csv", "1");
    open_dev((md_request){.mode = "yard"});
    pass(1);
    uint32_t runs = app->run_count;
    save_as("ember/tests/fan.lua", "-- to do");
    expect_equal("after a test", app->run_count, runs);
    save_as("ember/waves.csv", "2");
    expect_equal("after its data", app->run_count, runs + 1);
}

static void test_a_broken_save_shows_where_while_play_goes_on_until_it_is_fixed(void **state)
{
    (void)state;
    open_yard(WITH_FAN(3));
    pass(1);
    uint32_t quiet = shapes_drawn(), tick = tick_now();
    save("\n\n" WITH_FAN(0));
    const md_error *error = &app->dev->problems.items[0];
    assert_string_equal(error->file, scratch_path("ember/main.lua").text);
    assert_true(error->line == 3 && strstr(error->message, "clip") && error->fix[0]);
    pass(10);
    expect_screen("fight");
    assert_true(tick_now() > tick && player_now().clip == 3);
    assert_true(shapes_drawn() > quiet + strlen(error->message) / 2);
    tap(MD_KEY_PROBLEMS);
    assert_true(shapes_drawn() < quiet + 20);

    save(WITH_FAN(7));
    expect_equal("clip", player_now().clip, 7);
    expect_equal("shapes", shapes_drawn(), quiet);
}

static void test_a_mod_that_is_broken_from_the_start_gets_its_run_once_it_loads(void **state)
{
    (void)state;
    static const char *const gifts[] = {"fan"};
    write_mods("mode 'pit' {");
    open_dev((md_request){.mode = "pit", .gifts = gifts, .gift_count = 1});
    expect_screen("title");
    expect_equal("errors", app->dev->problems.errors, 1);
    save(FAN(3) "mode 'pit' { player = 'hero' }");
    expect_screen("fight");
    assert_string_equal(weapon_now(), "fan");

    /* And so it does when it has been lost for a while. */
    save(FAN(3) "mode 'pti' { player = 'hero' }");
    expect_screen("title");
    assert_non_null(strstr(app->dev->problems.items[0].message, "unknown mode \"pit\""));
    save(FAN(3) "mode 'pit' { player = 'hero' }");
    expect_screen("fight");
}

static void test_even_a_broken_base_mod_opens_with_its_errors(void **state)
{
    (void)state;
    write_mods("");
    scratch_write("game/main.lua", "oops(");
    open_dev((md_request){.mode = "yard"});
    pass(1);
    click("Play");
    pass(1);
    assert_true(app->dev->stale && !app->match);
    write_mods("");
    WAIT_UNTIL((frame(0), md_app_is_fighting(app)));
}

static void test_the_sandbox_outlasts_a_reload_but_for_what_has_gone(void **state)
{
    (void)state;
    open_yard(FAN(3) "perk 'zeal' {} creature 'wasp' { body = 'pest' }");
    open_tab(0);
    click("wasp");
    open_tab(1);
    click("fan");
    click("zeal");
    open_tab(2);
    click("Invulnerable");
    click("Paused");
    /* Every ref moves. */
    save(FAN(8) "weapon 'axe' { projectile = 'pellet' } creature 'asp' { body = 'pest' }"
                "creature 'wasp' { body = 'pest' }");
    expect_screen("sandbox");
    assert_string_equal(weapon_now(), "fan");
    assert_true(player_now().clip == 8 && app->match->plan.setup.invulnerable);
    assert_non_null(app->match->recording);
    assert_non_null(strstr(app->dev->problems.items[0].message, "perk.zeal"));
    expect_equal("errors", app->dev->problems.errors, 0);
    tap(MD_KEY_SANDBOX);
    uint32_t warned = shapes_drawn();
    expect_equal("ticks while paused", pass(10), 0);
    assert_true(shapes_drawn() + 20 < warned);
    tap(MD_KEY_SPAWN);
    expect_equal("wasps", count_of("wasp"), 1);
}

static void test_the_run_waits_in_plain_view_while_the_editor_has_the_focus(void **state)
{
    (void)state;
    open_yard(WITH_FAN(3));
    signal_of(MD_SIGNAL_FOCUS_LOST);
    save(WITH_FAN(4));
    expect_equal("ticks", pass(2), 0);
    expect_screen("fight");
    signal_of(MD_SIGNAL_FOCUS_GAINED);
    assert_true(pass(2) > 60);
}

static void test_nothing_reaches_the_profile_or_displaces_a_suspended_run(void **state)
{
    (void)state;
    install(NULL);
    open_game("survival");
    play_to(100);
    close_game();
    md_archive_entry suspended = latest_replay(MD_ARCHIVE_SUSPENDED);

    open_yard("patch.mode 'yard' { on = { start = { spawn { creature = 'ant', count = 30,"
              "  at = 'self', x = 60 } } } }");
    play_to(TO_THE_END);
    pass(2);
    expect_screen("results");
    click("Watch");
    expect_screen("viewer");
    tap(MD_KEY_ESCAPE);
    tap(MD_KEY_RESTART);
    pass(1);
    md_app_show_title(app);
    frame(0);
    assert_false(has_widget("Continue"));
    md_app_continue(app, suspended.name);
    expect_screen("title");
    md_app_play(app, (md_offer){.mode = md_defs_find(app->defs, MD_KIND_MODE, "yard")});
    pass(1);
    close_game();

    open_game(NULL);
    md_board board;
    expect_equal("runs", runs_entered(), 0);
    expect_equal("tables", md_profile_boards(app->profile, 0, &board, 1), 0);
    expect_equal("finished", count_replays(MD_ARCHIVE_FINISHED), 0);
    expect_equal("suspended", count_replays(MD_ARCHIVE_SUSPENDED), 1);
    continue_run();
    expect_equal("tick", tick_now(), 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_a_save_restarts_the_run_with_the_new_figures_as_a_new_recording),
        APP_TEST(test_new_deleted_and_overwritten_files_are_noticed_in_the_base_mod_too),
        APP_TEST(test_a_file_that_the_mod_reads_restarts_it_and_other_files_do_not),
        APP_TEST(test_a_broken_save_shows_where_while_play_goes_on_until_it_is_fixed),
        APP_TEST(test_a_mod_that_is_broken_from_the_start_gets_its_run_once_it_loads),
        APP_TEST(test_even_a_broken_base_mod_opens_with_its_errors),
        APP_TEST(test_the_sandbox_outlasts_a_reload_but_for_what_has_gone),
        APP_TEST(test_the_run_waits_in_plain_view_while_the_editor_has_the_focus),
        APP_TEST(test_nothing_reaches_the_profile_or_displaces_a_suspended_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
