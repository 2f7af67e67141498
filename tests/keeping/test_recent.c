/* What becomes of a recording: its label, the list of recent runs, watching it and taking over. */
#include "keeping/person.h"

#include "cli/program.h"
#include "client/app/campaign.h"
#include "run/run.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void play_rush(uint32_t ticks)
{
    open_game("rush");
    play_to(ticks);
    md_app_settle(app);
}

static md_recent_run *listed(uint32_t index)
{
    return md_recent_at(&app->keeping.recent, app->profile, index);
}

static void test_a_daily_run_is_labelled_and_copied_to_the_file_that_was_asked_for(void **state)
{
    (void)state;
    md_path copy = scratch_path("мой забег.mdr");
    md_day day = md_day_of(1790000000);
    install(NULL);
    installed.record = copy.text;
    open_game(NULL);
    snprintf(app->settings.name, sizeof app->settings.name, "Мила");
    md_app_play(app, (md_offer){.mode = md_daily_mode(app->defs), .day = day});
    play_to(10);
    leave_by("Suspend");
    expect_equal("ticks", verified(copy.text).ticks, 10);
    continue_run();
    play_to(200);
    md_app_settle(app);
    assert_string_equal(app->match->score.board.day.text, day.text);
    md_replay_summary replay = latest_verified();
    assert_string_equal(replay.label.day, day.text);
    assert_string_equal(replay.label.names[0], "Мила");
    assert_false(replay.label.practice || replay.label.online || replay.label.bots);
    assert_int_equal(verified(copy.text).result.hash, replay.result.hash);
}

static void test_results_and_high_scores_lead_to_the_replay(void **state)
{
    (void)state;
    md_path copy = scratch_path("copy.mdr");
    install(NULL);
    installed.record = copy.text;
    play_rush(TO_THE_END);
    md_path path = md_archive_find(app->match->replay);
    md_show_results(app);
    click("Name");
    type("s");
    tap(MD_KEY_ENTER);
    assert_string_not_equal(app->settings.name, "Player");
    assert_string_equal(verified(path.text).label.names[0], app->settings.name);
    assert_string_equal(verified(copy.text).label.names[0], app->settings.name);
    click("Watch");
    expect_screen("viewer");
    md_app_stop_watching(app);
    click("High scores");
    click(app->settings.name);
    expect_screen("viewer");
    md_app_stop_watching(app);

    const json_t *table = json_array_get(json_object_get(MADDER_JSON("scores"), "tables"), 0);
    assert_string_equal(text_at(json_array_get(json_object_get(table, "scores"), 0), "replay"),
                        path.text);
    unlink(path.text);
    click(app->settings.name);
    expect_screen("scores");
    assert_non_null(strstr(app->toasts.texts[app->toasts.count - 1], "deleted"));
}

static void test_a_run_is_kept_watched_and_deleted(void **state)
{
    (void)state;
    install(NULL);
    play_rush(200);
    md_archive_entry entry = latest_replay(MD_ARCHIVE_FINISHED);
    open_game(NULL);
    click("Recent runs");
    expect_equal("rank", listed(0)->rank, 1);
    click("Keep");
    open_game(NULL);
    assert_int_equal(md_profile_recording(app->profile, entry.name), MD_RECORDING_KEPT);
    click("Recent runs");
    tap(MD_KEY_ENTER);
    expect_screen("viewer");
    md_app_stop_watching(app);
    click("Stop keeping");
    assert_int_equal(md_profile_recording(app->profile, entry.name), MD_RECORDING_ENTERED);

    tap(MD_KEY_DELETE);
    redraw(1);
    tap(MD_KEY_ENTER);
    expect_screen("recent");
    expect_equal("replays after a hasty Enter", count_replays(MD_ARCHIVE_FINISHED), 1);
    tap(MD_KEY_DELETE);
    click("Delete");
    expect_equal("replays", count_replays(MD_ARCHIVE_FINISHED), 0);
    expect_equal("rows", app->keeping.recent.list.count, 0);
    expect_equal("runs", runs_entered(), 1);
}

static void test_a_suspended_run_is_continued_or_deleted_from_the_list(void **state)
{
    (void)state;
    install(NULL);
    open_game("rush");
    play_to(100);
    leave_by("Suspend");
    click("Recent runs");
    continue_run();
    leave_by("Suspend");
    click("Recent runs");
    click("Delete");
    click("Delete");
    click("Back");
    assert_false(has_widget("Continue"));
    assert_int_equal(rmdir(md_archive_folder(MD_ARCHIVE_SUSPENDED).text), 0);
}

static void test_strangers_and_damaged_files_are_listed_and_only_those_in_view_read(void **state)
{
    (void)state;
    install(NULL);
    play_rush(200);
    md_path own = md_archive_find(app->match->replay);
    for (uint32_t i = 0; i < 3000; i++) {
        char name[32];
        snprintf(name, sizeof name, "friend %u.MDR", i);
        assert_int_equal(link(own.text, md_archive_path(MD_ARCHIVE_FINISHED, name).text), 0);
    }
    scratch_write("data/replays/suspended/%s\xff.mdr", "no replay");
    scratch_write("data/replays/notes.txt", "");
    open_game(NULL);
    assert_false(has_widget("Continue"));
    click("Recent runs");
    const md_recent *recent = &app->keeping.recent;
    expect_equal("rows", recent->list.count, 3002);
    assert_true(listed(0)->errors.errors && !has_widget("Watch") && has_widget("Delete"));
    tap(MD_KEY_DOWN);
    frame(0);
    assert_int_equal(listed(1)->kind, MD_RECENT_COPIED_IN);
    assert_true(has_widget("Watch") && !has_widget("Keep"));
    tap(MD_KEY_END);
    pass(0.1);
    uint32_t read = 0;
    for (uint32_t i = 0; i < recent->list.count; i++)
        read += recent->runs[i] != NULL;
    expect_between("files read", read, 10, 150);
}

/* Returns the hash there. */
static uint64_t take_over(const char *path, uint32_t tick)
{
    md_errors errors = {0};
    md_replay *replay = md_replay_load(path, &errors);
    expect_silence(&errors);
    md_app_visit(app, &replay->opening);
    md_run *run = md_run_create(app->defs, &app->visit.setup, MD_MAX_PLAYERS, MD_BOT_DEFAULT);
    for (uint32_t i = 0; i < tick; i++)
        md_run_step(run, replay->tape.turns[i].of);
    uint64_t hash = md_world_hash(md_run_world(run));
    md_app_take_over(app, replay, md_run_world(run));
    md_run_destroy(run);
    md_replay_destroy(replay);
    return hash;
}

static void test_practice_is_recorded_from_tick_0_and_counts_for_nothing(void **state)
{
    (void)state;
    md_path path = scratch_path("theirs.mdr");
    assert_int_equal(MADDER("sim", "--players", "2", "--ticks", "2000", "--record", path.text), 0);
    install(NULL);
    open_game(NULL);
    uint64_t hash = take_over(path.text, 1777);
    expect_screen("fight");
    assert_int_equal(hash_now(), hash);
    assert_non_null(strstr(app->toasts.texts[app->toasts.count - 1], "practice"));
    const md_report *report = &app->match->report;
    expect_equal("the graph before", report->samples[report->sample_count - 2].level, 0);
    assert_true(report->samples[report->sample_count - 1].level > 0);
    play_to(1900);
    leave_by("Suspend");
    continue_run();
    uint32_t shots = 0;
    for (uint32_t tick = 1901; tick < 2200; tick++) {
        play_to(tick);
        shots += md_run_last_turn(app->match->run)->of[1].buttons != 0;
    }
    assert_true(shots > 0);
    md_app_settle(app);
    assert_true(app->match->standing.score > 0);
    expect_equal("rank", app->match->rank, 0);
    expect_equal("runs", runs_entered(), 0);
    md_replay_summary replay = latest_verified();
    expect_equal("ticks", replay.ticks, 2199);
    assert_true(replay.label.practice);
    expect_equal("bots", replay.label.bots, 2);
    md_app_play_again(app);
    assert_false(app->match->plan.practice);
}

static void test_a_run_with_a_bot_is_in_the_league_that_verifying_names(void **state)
{
    (void)state;
    install(NULL);
    installed.plan.setup.players = 2;
    for (int continued = 0; continued < 2; continued++) {
        open_game("survival");
        md_offer offer = {.mode = app->match->standing.mode};
        expect_equal("the table", md_app_board(app, offer).league, MD_LEAGUE_ASSISTED);
        play_to(600);
        if (continued) {
            leave_by("Suspend");
            continue_run();
        }
        md_app_settle(app);
        assert_true(app->match->rank > 0);
        expect_equal("in the profile", app->match->score.board.league, MD_LEAGUE_ASSISTED);
        md_path path = md_archive_find(app->match->replay);
        assert_string_equal(text_at(MADDER_JSON("replay", "verify", path.text), "league"),
                            "assisted");
    }
}

static void test_a_mission_that_is_won_in_practice_unlocks_nothing(void **state)
{
    (void)state;
    md_path path = scratch_path("theirs.mdr");
    install(NULL);
    md_campaign campaign = {0};
    for (md_ref mode = 1; !campaign.count; mode++)
        campaign = md_campaign_of(installed.defs, mode);
    md_ref level = campaign.missions[0].level;
    const json_t *won =
        MADDER_JSON("sim", "--level", md_defs_id(installed.defs, MD_KIND_LEVEL, level),
                    "--difficulty", "easy", "--record", path.text);
    assert_string_equal(text_at(won, "outcome"), "won");
    open_game(NULL);
    take_over(path.text, (uint32_t)number_at(won, "ticks") - 1);
    md_run_seat_bot(app->match->run, 0, MD_BOT_DEFAULT);
    play_to(TO_THE_END);
    assert_int_equal(app->match->standing.outcome, MD_WON);
    assert_false(md_honours_in(app->profile, app->defs, level).won);
    expect_equal("unlocked", app->match->unlocked.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(test_a_daily_run_is_labelled_and_copied_to_the_file_that_was_asked_for),
        APP_TEST(test_results_and_high_scores_lead_to_the_replay),
        APP_TEST(test_a_run_is_kept_watched_and_deleted),
        APP_TEST(test_a_suspended_run_is_continued_or_deleted_from_the_list),
        APP_TEST(test_strangers_and_damaged_files_are_listed_and_only_those_in_view_read),
        APP_TEST(test_practice_is_recorded_from_tick_0_and_counts_for_nothing),
        APP_TEST(test_a_run_with_a_bot_is_in_the_league_that_verifying_names),
        APP_TEST(test_a_mission_that_is_won_in_practice_unlocks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
