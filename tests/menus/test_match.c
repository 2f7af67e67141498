/* The screens round a run: perks, pause and results. */
#include "menus/driver.h"

#include "sim/stage.h"

/* Nothing happens in it but what a test brings about. */
static const char lua[] =
    "creature 'prize' { body = 'zombie', health = 1, speed = 0, bite = 0, reward = 100 }\n"
    "creature 'reaper' { body = 'spider', health = 1e6, speed = 300, bite = 1000 }\n"
    "for i = 1, 9 do perk ('medal' .. i) { name = 'Medal ' .. i, weight = 1e6 } end\n"
    "item 'lesson' { kind = 'powerup', on = { pickup = { spawn { creature = 'prize', at = 'self', "
    "x = 300 }, damage { to = 'creatures', amount = 5 } } } }\n"
    "mode 'still' { player = 'player', weapon = 'pistol', score = var.xp,\n"
    "  next_level = 100 * var.level }\n";

static const md_world *world(void)
{
    return md_match_world(app->match);
}

static void level_up(uint32_t times)
{
    md_cause lesson = {MD_KIND_ITEM, md_defs_find(app->defs, MD_KIND_ITEM, "lesson")};
    for (uint32_t i = 0; i < times; i++) {
        md_stage_give(md_run_stage(app->match->run), md_view_player(world(), 0).body, lesson);
        pass(0.2);
    }
    expect_equal("picks", md_view_player(world(), 0).picks, times);
}

static void die(void)
{
    md_vec beside =
        md_add(md_view_body(world(), md_view_player(world(), 0).body).position, (md_vec){40, 0});
    md_stage_spawn(md_run_stage(app->match->run),
                   md_defs_find(app->defs, MD_KIND_CREATURE, "reaper"), beside, 0);
    for (int i = 0; i < 100 && !md_match_has_ended(app->match); i++)
        pass(0.1);
    assert_true(md_match_has_ended(app->match));
}

static void test_X3_the_offer_opens_only_when_asked_and_stops_the_world(void **state)
{
    (void)state;
    driver_play(lua, "still");
    tap(MD_KEY_SPACE);
    expect_screen("fight");
    level_up(1);
    expect_screen("fight");
    tap(MD_KEY_MOUSE_RIGHT);
    expect_screen("perks");
    expect_equal("ticks", pass(2), 0);
    tap(MD_KEY_SPACE);
    assert_true(pass(1) > 0);
    expect_equal("picks after closing it", md_view_player(world(), 0).picks, 1);
}

static void test_a_pad_unplugged_under_the_offer_pauses_when_that_closes(void **state)
{
    (void)state;
    driver_play(lua, "still");
    md_app_show_title(app);
    md_app_open(app, &md_screen_join);
    pass(0.5);
    tap(MD_KEY_ENTER);
    tap(MD_PAD_SOUTH);
    assert_true(app->ui.sounds >> MD_SOUND_JOIN & 1);
    md_app_play(app, (md_offer){.mode = md_defs_find(app->defs, MD_KIND_MODE, "still")});
    level_up(1);
    md_offer_perks(app, 0);
    signal_of(MD_SIGNAL_PAD_REMOVED);
    expect_screen("perks");
    pass(1);
    tap(MD_KEY_ESCAPE);
    expect_screen("pause");
}

static void test_X3_a_number_picks_its_card_as_one_input(void **state)
{
    (void)state;
    static const md_key thirds[] = {MD_KEY_1 + 2, MD_KEY_NUM_1 + 2};
    driver_play(lua, "still");
    for (size_t i = 0; i < MD_COUNT(thirds); i++) {
        level_up(1);
        md_ref third = md_view_player(world(), 0).offer[2];
        tap(MD_KEY_SPACE);
        tap(MD_KEY_1 + 5);
        expect_screen("perks");
        tap(thirds[i]);
        pass(1);
        expect_equal("the third card's perk", md_view_perk(world(), 0, third), 1);
        expect_screen("fight");
    }
}

static void test_fire_held_or_mashed_as_the_offer_opens_picks_nothing(void **state)
{
    (void)state;
    driver_play(lua, "still");
    level_up(1);
    md_ref fourth = md_view_player(world(), 0).offer[3];
    hold(MD_KEY_MOUSE_LEFT, true);
    tap(MD_KEY_SPACE);
    pass(0.1);
    point_at(md_rect_centre(widget_labelled(app->defs->perks[fourth].status.name).rect));
    hold(MD_KEY_MOUSE_LEFT, false);
    hold(MD_KEY_MOUSE_LEFT, true);
    pass(1);
    hold(MD_KEY_MOUSE_LEFT, false);
    expect_screen("perks");

    uint32_t shots = md_view_player(world(), 0).shots;
    tap(MD_KEY_MOUSE_LEFT);
    pass(1);
    expect_equal("the fourth card's perk", md_view_perk(world(), 0, fourth), 1);
    expect_equal("shots, after the click that picked", md_view_player(world(), 0).shots, shots);
}

static void test_several_picks_follow_one_another_a_tick_apart(void **state)
{
    (void)state;
    driver_play(lua, "still");
    level_up(2);
    tap(MD_KEY_SPACE);
    tap(MD_KEY_1);
    expect_equal("ticks", pass(1), 1);
    expect_screen("perks");
    md_ref last = md_view_player(world(), 0).offer[4];
    tap(MD_KEY_LEFT);
    tap(MD_KEY_ENTER);
    pass(1);
    expect_equal("the last card's perk", md_view_perk(world(), 0, last), 1);
    expect_screen("fight");
}

static void test_a_pick_survives_a_pause_before_its_tick(void **state)
{
    (void)state;
    driver_play(lua, "still");
    level_up(1);
    md_ref first = md_view_player(world(), 0).offer[0];
    tap(MD_KEY_SPACE);
    tap(MD_KEY_1);
    tap(MD_KEY_SPACE);
    tap(MD_KEY_ESCAPE);
    pass(1);
    tap(MD_KEY_ESCAPE);
    pass(1);
    expect_equal("the first card's perk", md_view_perk(world(), 0, first), 1);
    tap(MD_KEY_ESCAPE);
    frame(0);
    assert_true(has_widget(app->defs->perks[first].status.name));
}

static void test_in_a_party_nobody_picks_for_another(void **state)
{
    (void)state;
    driver_play(lua, "still");
    tap_on(0, MD_PAD_LEFT);
    tap_on(1, MD_PAD_LEFT);
    md_seats_open_party(&app->seats);
    md_seats_join(&app->seats, MD_DEVICE_PAD);
    md_seats_join(&app->seats, MD_DEVICE_PAD + 1);
    md_app_play_again(app);
    pass(1);
    level_up(1);
    tap_on(1, app->seats.bindings.sets[MD_KEYSET_PAD].keys[MD_CONTROL_PERKS][0]);
    pass(1);
    tap_on(0, MD_PAD_SOUTH);
    tap(MD_KEY_ENTER);
    tap(MD_KEY_1);
    expect_screen("perks");
    tap_on(1, MD_PAD_SOUTH);
    pass(1);
    expect_equal("the first player's picks", md_view_player(world(), 0).picks, 1);
    expect_equal("the second player's picks", md_view_player(world(), 1).picks, 0);
}

static void test_the_pause_resumes_restarts_and_leaves(void **state)
{
    (void)state;
    driver_play(lua, "still");
    tap(MD_KEY_ESCAPE);
    expect_equal("ticks", pass(1), 0);
    click("Options");
    expect_equal("ticks under the options", pass(1), 0);
    tap(MD_KEY_ESCAPE);
    hold(MD_KEY_D, true);
    tap(MD_KEY_ESCAPE);
    pass(1);
    assert_true(md_view_body(world(), md_view_player(world(), 0).body).step.x > 0);

    tap(MD_KEY_ESCAPE);
    pass(0.5);
    tap(MD_KEY_R);
    expect_screen("fight");
    expect_equal("tick", app->match->standing.tick, 0);
    tap(MD_KEY_ESCAPE);
    click("Give up");
    expect_screen("title");
    expect_equal("runs in which nothing happened",
                 md_profile_statistic(app->profile, "", "", "runs"), 0);
    assert_true(pass(0.5) > 0);
    click("Quit");
    assert_true(app->quitting);
}

static void test_losing_focus_pauses_lets_go_and_resumes_gently(void **state)
{
    (void)state;
    driver_play(lua, "still");
    hold(MD_KEY_MOUSE_LEFT, true);
    signal_of(MD_SIGNAL_FOCUS_LOST);
    expect_screen("pause");
    expect_equal("ticks while away", pass(3), 0);
    signal_of(MD_SIGNAL_FOCUS_GAINED);
    tap(MD_KEY_ESCAPE);
    expect_between("ticks in the first half second", pass(0.5), 5, 15);
    expect_equal("shots", md_view_player(world(), 0).shots, 0);
}

static void test_waking_from_sleep_pauses_without_a_tick(void **state)
{
    (void)state;
    driver_play(lua, "still");
    expect_equal("ticks", frame(3600), 0);
    expect_screen("pause");
}

static void test_the_results_come_after_a_moment_and_one_key_restarts(void **state)
{
    (void)state;
    driver_play(lua, "still");
    level_up(1);
    die();
    tap(MD_KEY_R);
    tap(MD_KEY_SPACE);
    expect_screen("fight");
    expect_equal("rank, already", app->match->rank, 1);
    while (md_app_is_fighting(app))
        pass(0.1);
    tap(MD_KEY_R);
    expect_screen("results");
    expect_equal("ticks", pass(1), 0);

    const md_report *report = &app->match->report;
    assert_string_equal(md_defs_id(app->defs, report->killed_by.kind, report->killed_by.ref),
                        "reaper");
    expect_equal("damage", report->damage, 1);
    expect_equal("health at the end", report->samples[report->sample_count - 1].health, 0);
    uint64_t seed = app->match->standing.seed;
    tap(MD_KEY_R);
    expect_screen("fight");
    assert_true(app->match->standing.seed != seed);
}

static void test_a_score_takes_a_name_in_any_script_and_is_kept(void **state)
{
    (void)state;
    driver_play(lua, "still");
    level_up(1);
    die();
    pass(2);
    click("Name");
    type("Мила 水%s");
    tap(MD_KEY_BACKSPACE);
    tap(MD_KEY_ENTER);
    expect_screen("results");
    md_board board = app->match->score.board;

    driver_play(lua, "still");
    md_score scores[2];
    expect_equal("scores", md_profile_scores(app->profile, &board, scores, 2), 1);
    assert_string_equal(scores[0].name, "Мила 水%");
    assert_string_equal(app->settings.name, "Мила 水%");
    expect_equal("score", scores[0].score, 100);
}

static void test_the_graph_of_a_long_run_keeps_its_extremes(void **state)
{
    (void)state;
    driver_play(lua, "still");
    md_stage_spawn(md_run_stage(app->match->run),
                   md_defs_find(app->defs, MD_KIND_CREATURE, "prize"), (md_vec){50, 50}, 0);
    pass(0.1);
    md_stage_give(md_run_stage(app->match->run), md_view_player(world(), 0).body,
                  (md_cause){MD_KIND_ITEM, md_defs_find(app->defs, MD_KIND_ITEM, "lesson")});
    for (uint32_t tick = 0; tick < 40000; tick++)
        md_app_tick(app, (md_vec){0});
    const md_report *report = &app->match->report;
    assert_in_range(report->sample_count, MD_MAX_SAMPLES / 2, MD_MAX_SAMPLES);
    assert_int_equal(report->sample_count,
                     app->match->standing.tick / md_report_stride(report) + 1);
    assert_true(report->samples[0].alive >= 1);
    expect_equal("alive later", report->samples[1].alive, 0);
}

static void test_a_first_score_of_nothing_is_no_record(void **state)
{
    (void)state;
    driver_play(lua, "still");
    die();
    assert_true(app->match->rank == 1 && !md_match_is_record(app->match));
    md_app_play_again(app);
    level_up(1);
    die();
    assert_true(md_match_is_record(app->match));
}

static void test_the_tutorial_has_perks_though_it_counts_no_experience(void **state)
{
    (void)state;
    driver_play(NULL, "tutorial");
    assert_true(md_match_has_perks(app->match));
    md_app_play(app, (md_offer){.mode = md_defs_find(app->defs, MD_KIND_MODE, "rush")});
    assert_false(md_match_has_perks(app->match));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_X3_the_offer_opens_only_when_asked_and_stops_the_world),
        APP_TEST(test_a_pad_unplugged_under_the_offer_pauses_when_that_closes),
        APP_TEST(test_X3_a_number_picks_its_card_as_one_input),
        APP_TEST(test_fire_held_or_mashed_as_the_offer_opens_picks_nothing),
        APP_TEST(test_several_picks_follow_one_another_a_tick_apart),
        APP_TEST(test_a_pick_survives_a_pause_before_its_tick),
        APP_TEST(test_in_a_party_nobody_picks_for_another),
        APP_TEST(test_the_pause_resumes_restarts_and_leaves),
        APP_TEST(test_losing_focus_pauses_lets_go_and_resumes_gently),
        APP_TEST(test_waking_from_sleep_pauses_without_a_tick),
        APP_TEST(test_the_results_come_after_a_moment_and_one_key_restarts),
        APP_TEST(test_a_score_takes_a_name_in_any_script_and_is_kept),
        APP_TEST(test_the_graph_of_a_long_run_keeps_its_extremes),
        APP_TEST(test_a_first_score_of_nothing_is_no_record),
        APP_TEST(test_the_tutorial_has_perks_though_it_counts_no_experience),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
