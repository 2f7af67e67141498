/* The real app in an online game with bots, over a simulated link. */
#include "menus/driver.h"

#include "client/app/campaign.h"
#include "client/app/online.h"
#include "online/party.h"
#include "online/turf.h"
#include "replay/verify.h"
#include "sim/stage.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SLOW ((ether_line){.delay = 0.06, .jitter = 0.02, .loss = 0.1f})

/* Each shot scorches the ground, and nothing else marks it. Reloading gives a level. */
static const char range[] =
    "effect 'singe' { radius = 20, scorch = 1 } "
    "weapon 'marker' { projectile = 'rifle_round', clip = 1000, look = { muzzle = 'singe', "
    "  casings = false } } "
    "perk 'medal' { name = 'Medal', weight = 1e6 } "
    "creature 'prize' { body = 'zombie', health = 1, speed = 0, bite = 0, reward = 100 } "
    "creature 'herald' { body = 'zombie', speed = 0, on = { start = { end_level {} } } } "
    "mode 'range' { width = 3000, height = 3000, player = 'player', weapon = 'marker', "
    "  score = var.xp, next_level = 100 * var.level, offer = 1, players = 4 } "
    "mode 'prize' { width = 3000, height = 3000, player = 'player', weapon = 'marker', "
    "  score = var.xp, next_level = 100 * var.level, offer = 1, players = 4, "
    "  on = { start = { spawn { creature = 'prize', x = 200 } } } }";

static void expect_message(const char *title, const char *text, const char *advice)
{
    expect_screen("message");
    const md_message_box *box = app->top->state;
    assert_string_equal(box->title, title);
    assert_string_equal(box->text, text);
    assert_string_equal(box->advice, advice);
}

static void expect_true_replay(const char *name)
{
    md_errors errors = {0};
    md_verdict verdict;
    md_replay *replay = md_replay_load(md_archive_path(MD_ARCHIVE_FINISHED, name).text, &errors);
    assert_non_null(replay);
    assert_true(md_replay_verify(replay, (md_verify_progress){0}, &verdict));
    md_verdict_explain(&verdict, replay, name, &errors);
    md_errors_print(&errors, stderr);
    assert_int_equal(errors.kept, 0);
    assert_true(replay->summary.label.online && replay->summary.ticks > 0);
    md_verdict_free(&verdict);
    md_replay_destroy(replay);
}

static void test_each_shot_is_shown_once_through_rollbacks(void **state)
{
    (void)state;
    start_app(NULL);
    md_setup setup = setup_of(app->defs, "survival");
    setup.invulnerable = true;
    member *host = bot_hosts(app->defs, setup);
    join_and_play(SLOW);
    assert_int_equal(app->seats.lone, 1);
    uint32_t first = md_view_run(md_match_world(app->match)).tick;
    hold(MD_KEY_MOUSE_LEFT, true);
    live(15 * MD_TICK_RATE);
    hold(MD_KEY_MOUSE_LEFT, false);
    live(MD_TICK_RATE);
    expect_equal("ticks shown", ticks_shown, md_view_run(md_match_world(app->match)).tick - first);
    expect_between("rollbacks", stats().rollbacks, 100, 1e6);
    finish();

    uint32_t fired = md_view_player(md_match_certain_world(app->match), 1).shots;
    expect_between("shots", fired, 10, 1000);
    expect_equal("own shots shown", own_shots, fired);
    /* The other's can never be foreseen at first, and now and then one is foreseen wrongly. */
    expect_between("all shots shown", shown[MD_EVENT_FIRE], host->happened[MD_EVENT_FIRE],
                   host->happened[MD_EVENT_FIRE] + 3);
    expect_equal("league", app->match->score.board.league, MD_LEAGUE_ASSISTED);
    expect_true_replay(app->match->replay);
    click("To the lobby");
    expect_screen("lobby");
}

static void test_marks_wait_until_their_ticks_are_confirmed(void **state)
{
    (void)state;
    start_app(range);
    bot_hosts(app->defs, setup_of(app->defs, "range"))->play = stand;
    join_and_play((ether_line){.delay = 0.1});
    live(MD_TICK_RATE);
    turf_lay(md_match_world(app->match));

    tap(MD_KEY_MOUSE_LEFT);
    live(2);
    expect_equal("shots shown at once", own_shots, 1);
    for (; !md_view_player(md_match_certain_world(app->match), 1).shots; live(1))
        expect_equal("marks of a guess", turf_marks(), 0);
    live(2);
    expect_equal("marks", turf_marks(), 1);

    /* This one never reaches the host, who fills in for it. */
    live(MD_TICK_RATE);
    g->net.nodes[node].line.cut = true;
    tap(MD_KEY_MOUSE_LEFT);
    live(3 * MD_TICK_RATE / 2);
    g->net.nodes[node].line.cut = false;
    live(3 * MD_TICK_RATE);
    expect_equal("shots shown", own_shots, 2);
    expect_equal("true shots", md_view_player(md_match_certain_world(app->match), 1).shots, 1);
    expect_equal("marks", turf_marks(), 1);
    expect_equal("marks held", turf_held(), 0);
}

static void expect_no_stall(const char *screen)
{
    const member *host = g->members;
    uint32_t before = host->confirmed, filled = member_stats(host).filled;
    live(2 * MD_TICK_RATE);
    expect_screen(screen);
    expect_within("the host's ticks", host->confirmed - before, 2 * MD_TICK_RATE, 6);
    expect_equal("inputs made up", member_stats(host).filled, filled);
}

static void test_menus_stall_nobody(void **state)
{
    (void)state;
    start_app(range);
    member *host = bot_hosts(app->defs, setup_of(app->defs, "prize"));
    join_and_play((ether_line){.delay = 0.05});
    UNTIL(md_match_cards(app->match, 1));
    host->play = stand;
    live(MD_TICK_RATE);
    tap(MD_KEY_SPACE);
    expect_no_stall("perks");
    click("Medal");
    live(MD_TICK_RATE);
    expect_screen("fight");
    md_ref medal = md_defs_find(app->defs, MD_KIND_PERK, "medal");
    expect_equal("medals", md_view_perk(md_session_confirmed_world(host->session), 1, medal), 1);

    signal_of(MD_SIGNAL_FOCUS_LOST);
    md_vec place = md_view_body_at(md_match_world(app->match), 1).position;
    hold(MD_KEY_S, true);
    expect_no_stall("pause");
    expect_point("one who is in a menu", md_view_body_at(md_match_world(app->match), 1).position,
                 place.x, place.y);
    redraw(1);
    assert_false(has_widget("Suspend") || has_widget("Restart") || has_widget("End the run"));
}

static void test_a_hosts_mods_are_not_needed_and_never_rank_as_standard(void **state)
{
    (void)state;
    md_errors errors = {0};
    start_app(NULL);
    md_mod_list mods = app->desc.mods;
    mods.source = "patch.weapon 'pistol' { clip = 99 }";
    hosts_defs = md_mods_load(&mods, &errors);
    hosts_defs->mods.count = 1; /* so it claims to have none */
    bot_hosts(hosts_defs, setup_of(hosts_defs, "survival"));
    join_and_play((ether_line){0});
    expect_equal("clip", md_view_player(md_match_world(app->match), 1).clip, 99);
    UNTIL(app->match->standing.score > 0);
    finish();
    expect_equal("league", app->match->score.board.league, MD_LEAGUE_MODDED);
    expect_equal("rank", app->match->rank, 1);
    click("Leave");
    expect_screen("question");
    click("Leave");
    expect_screen("title");
    assert_ptr_equal(app->defs, app->desc.defs);
}

static void test_joining_late_and_losing_the_host(void **state)
{
    (void)state;
    start_app(NULL);
    member *host = bot_hosts(app->defs, setup_of(app->defs, "survival"));
    assert_true(group_start(g));
    group_run(g, 20);
    call(SLOW);
    UNTIL(app->top->screen == &md_screen_joining);
    UNTIL(app->online->joining.done > 0);
    UNTIL(md_app_is_fighting(app));
    expect_equal("ticks shown while catching up", ticks_shown, 0);
    md_errors errors = {0};
    md_profile *after_a_crash = md_profile_inspect(NULL, &errors);
    assert_int_equal(md_profile_recording(after_a_crash, app->match->replay), MD_RECORDING_ENTERED);
    md_profile_close(after_a_crash, &errors);

    member *third = group_add(g, "Cy", (ether_line){0});
    UNTIL(was_told("Cy joined"));
    md_session_leave(third->session);
    UNTIL(was_told("Cy left"));
    md_session_leave(host->session);
    UNTIL(app->top->screen == &md_screen_message);
    expect_message("The online game is over", "The host left the game.", "Your replay is kept.");
    click("Carry on");
    expect_screen("results");
    expect_equal("league", app->match->score.board.league, MD_LEAGUE_STANDARD);
    expect_true_replay(app->match->replay);
    click("Play online");
    expect_screen("online");
    assert_null(app->online);
    assert_int_equal(app->seats.lone, 0);
    assert_string_equal(app->keeping.suspended, "");
}

static void test_a_guest_is_waited_for_while_its_sprites_are_baked(void **state)
{
    (void)state;
    start_app(NULL);
    member *host = bot_hosts(app->defs, setup_of(app->defs, "survival"));
    call((ether_line){0});
    UNTIL(app->top->screen == &md_screen_lobby);
    click("Ready");
    UNTIL(md_session_start(host->session));
    UNTIL(app->top->screen == &md_screen_joining && app->match->session);
    for (uint32_t frame = 0; frame < 5 * MD_TICK_RATE; frame++) {
        group_run(g, MD_TICK_SECONDS);
        md_online_advance(app, g->net.now, NULL);
    }
    expect_equal("the host's ticks", host->reached, 0);
    UNTIL(md_app_is_fighting(app));
    live(MD_TICK_RATE);
    expect_equal("inputs made up", member_stats(host).filled, 0);
}

static bool exists_beside_replay(const char *ending)
{
    md_path path = md_archive_path(MD_ARCHIVE_FINISHED, app->match->replay);
    char *dot = strrchr(path.text, '.');
    snprintf(dot, sizeof path.text - (size_t)(dot - path.text), "%s", ending);
    return access(path.text, R_OK) == 0;
}

static double total(const char *measure)
{
    return md_profile_statistic(app->profile, "", "", measure);
}

/* The app's world alone gets a creature that wins the run. Returns the host. */
static member *win_falsely(void)
{
    start_app(range);
    member *host = bot_hosts(app->defs, setup_of(app->defs, "range"));
    host->play = stand;
    join_and_play((ether_line){.delay = 0.05});
    UNTIL(app->match->standing.tick > 130);
    md_stage_spawn((md_world *)md_match_certain_world(app->match),
                   md_defs_find(app->defs, MD_KIND_CREATURE, "herald"), (md_vec){9, 9}, 0.0f);
    UNTIL(md_match_has_ended(app->match));
    return host;
}

static void test_a_mismatch_is_told_and_the_run_goes_on(void **state)
{
    (void)state;
    member *host = win_falsely();
    UNTIL(was_told("Your game differed from the host's at tick 240."));
    UNTIL(was_told("Your game has been put right."));
    live(MD_TICK_RATE);
    assert_true(md_app_is_fighting(app) && !md_match_has_ended(app->match));
    finish();
    expect_equal("ticks", app->match->standing.tick, host->confirmed);
    expect_true_replay(app->match->replay);
    assert_true(exists_beside_replay("-mismatch.mdr"));
    expect_equal("wins", total("wins"), 0);
}

static void test_a_false_win_that_is_found_at_the_end_gives_way_to_the_truth(void **state)
{
    (void)state;
    member *host = win_falsely();
    finish();
    assert_string_equal(app->match->score.outcome, "quit");
    expect_equal("ticks", app->match->score.ticks, host->confirmed);
    expect_equal("wins", total("wins"), 0);
}

static void test_a_win_that_the_host_never_confirms_does_not_count(void **state)
{
    (void)state;
    md_session_leave(win_falsely()->session);
    UNTIL(was_told("The host did not confirm this result"));
    expect_equal("rank", app->match->rank, 0);
    expect_equal("runs", total("runs"), 0);
}

static void test_a_true_win_counts_though_the_host_leaves_in_its_aftermath(void **state)
{
    (void)state;
    start_app("patch.weapon 'pistol' { on = { fire = { end_level {} } } }");
    member *host = bot_hosts(app->defs, setup_of(app->defs, "survival"));
    host->play = stand;
    join_and_play((ether_line){.delay = 0.05});
    UNTIL(app->match->standing.tick > 130);
    tap(MD_KEY_MOUSE_LEFT);
    UNTIL(md_match_has_ended(app->match));
    uint32_t decided = app->match->standing.tick;
    live(MD_TICK_RATE / 2);
    md_session_leave(host->session);
    UNTIL(app->match->settled);
    expect_equal("wins", total("wins"), 1);
    expect_equal("ticks", app->match->score.ticks, decided);
}

static void test_a_run_that_was_only_caught_up_with_does_not_count(void **state)
{
    (void)state;
    start_app(NULL);
    bot_hosts(app->defs, setup_of(app->defs, "survival"));
    assert_true(group_start(g));
    group_run(g, 20);
    call(SLOW);
    UNTIL(app->match->session && app->match->standing.score > 0);
    expect_screen("joining");
    md_app_show_title(app);
    expect_equal("runs", total("runs"), 0);
}

static void test_a_run_is_recorded_to_a_file_without_the_archive(void **state)
{
    (void)state;
    md_path path = scratch_path("own.mdr");
    start_app(NULL);
    app->desc.transient = true;
    app->desc.record = path.text;
    bot_hosts(app->defs, setup_of(app->defs, "survival"));
    join_and_play((ether_line){0});
    finish();
    assert_int_equal(access(path.text, R_OK), 0);
}

static void test_one_who_is_turned_away_is_told_why(void **state)
{
    (void)state;
    start_app(NULL);
    bot_hosts(app->defs, setup_of(app->defs, "survival"));
    for (uint32_t seat = 1; seat < MD_MAX_PLAYERS; seat++)
        group_add(g, "Bo", (ether_line){0});
    group_run(g, 0.1);
    call((ether_line){0});
    UNTIL(!app->online);
    expect_message("Could not join", "The game is full.", md_parting_fix(MD_PARTING_FULL));
    click("Carry on");
    expect_screen("online");
}

static void app_hosts(void)
{
    member *place = bot_hosts(app->defs, setup_of(app->defs, "survival"));
    md_session_destroy(place->session);
    place->session = NULL;
    md_online_open(app, true, place->link, NULL);
}

static void test_a_mission_that_is_won_leads_to_the_next(void **state)
{
    (void)state;
    start_app("patch.weapon 'pistol' { on = { reload = { end_level {} } } }");
    app_hosts();
    member *guest = group_add(g, "Bo", SLOW);
    md_campaign campaign = md_campaign_of(app->defs, setup_of(app->defs, "campaign").mode);
    click("Change");
    click("Campaign");
    click(md_name_of(app->defs, (md_cause){MD_KIND_LEVEL, campaign.missions[0].level}));
    expect_screen("lobby");
    UNTIL(md_online_headcount(app->online) == 2 && md_session_start(app->online->session));
    guest->play = stand;
    UNTIL(md_app_is_fighting(app));
    tap(MD_KEY_MOUSE_LEFT);
    live(MD_TICK_RATE);
    tap(MD_KEY_R);
    UNTIL(app->top->screen == &md_screen_results);
    assert_int_equal(app->match->standing.outcome, MD_WON);
    assert_true(md_honours_in(app->profile, app->defs, campaign.missions[0].level).won);
    click("To the lobby");
    const char *next = md_defs_id(app->defs, MD_KIND_LEVEL, campaign.missions[1].level);
    UNTIL(strcmp(md_session_lobby(guest->session)->bill.level, next) == 0);
}

static void test_a_victory_that_was_only_guessed_unlocks_nothing(void **state)
{
    (void)state;
    start_app("patch.weapon 'pistol' { on = { fire = { end_level {} } } }");
    md_setup setup = setup_of(app->defs, "campaign");
    setup.level = md_campaign_of(app->defs, setup.mode).missions[0].level;
    bot_hosts(app->defs, setup)->play = stand;
    join_and_play((ether_line){.delay = 0.1});
    live(MD_TICK_RATE);

    /* This shot never reaches the host. */
    g->net.nodes[node].line.cut = true;
    tap(MD_KEY_MOUSE_LEFT);
    UNTIL(md_view_run(md_match_world(app->match)).outcome == MD_WON);
    live(3 * MD_TICK_RATE / 2);
    g->net.nodes[node].line.cut = false;
    live(3 * MD_TICK_RATE);
    assert_int_equal(md_view_run(md_match_world(app->match)).outcome, MD_RUNNING);
    assert_false(app->match->settled || md_honours_in(app->profile, app->defs, setup.level).won);

    tap(MD_KEY_MOUSE_LEFT);
    UNTIL(app->top->screen == &md_screen_results);
    assert_true(md_honours_in(app->profile, app->defs, setup.level).won);
    expect_equal("rank", app->match->rank, 1);
}

static void test_hosting_from_the_lobby_and_back(void **state)
{
    (void)state;
    start_app(NULL);
    app_hosts();
    member *guest = group_add(g, "Bo", SLOW);
    guest->unready = true;
    UNTIL(md_online_headcount(app->online) == 2);
    click("Change");
    click("Rush");
    expect_screen("lobby");
    UNTIL(strcmp(md_session_lobby(guest->session)->bill.mode, "rush") == 0);
    click("Start");
    assert_true(was_told("Not everybody is ready"));

    guest->unready = false;
    uint64_t seed = 0;
    for (int game = 0; game < 2; game++) {
        UNTIL(md_session_can_start(app->online->session));
        click("Start");
        UNTIL(md_app_is_fighting(app) && guest->confirmed > 30);
        assert_int_not_equal(app->match->standing.seed, seed);
        seed = app->match->standing.seed;
        tap(MD_KEY_ESCAPE);
        click("End the run");
        UNTIL(app->top->screen == &md_screen_results);
        expect_true_replay(app->match->replay);
        click("To the lobby");
        UNTIL(member_phase(guest) == MD_SESSION_LOBBY);
    }
    click("Remove");
    UNTIL(member_phase(guest) == MD_SESSION_CLOSED);
    assert_int_equal(md_session_parting(guest->session), MD_PARTING_KICKED);
}

static void test_the_address_is_remembered_and_the_password_is_not(void **state)
{
    (void)state;
    start_app(NULL);
    click("Online");
    click("Address");
    type("localhost:7");
    hold(MD_KEY_LEFT_CTRL, true);
    tap(MD_KEY_V);
    hold(MD_KEY_LEFT_CTRL, false);
    assert_true(app->clipboard.paste);
    click("Done");
    click("Password");
    type("hunter2");
    click("Done");
    expect_screen("online");
    md_app_save(app);
    md_settings saved;
    md_settings_file file;
    md_settings_load(&file, NULL, &saved, &app->notices);
    assert_string_equal(saved.address, "localhost:7");
    assert_null(strstr(scratch_text(file.path.text + strlen(scratch_path("").text)), "hunter2"));
    assert_non_null(
        strstr(scratch_text(file.path.text + strlen(scratch_path("").text)), "localhost"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(test_each_shot_is_shown_once_through_rollbacks),
        ONLINE_TEST(test_marks_wait_until_their_ticks_are_confirmed),
        ONLINE_TEST(test_menus_stall_nobody),
        ONLINE_TEST(test_a_hosts_mods_are_not_needed_and_never_rank_as_standard),
        ONLINE_TEST(test_joining_late_and_losing_the_host),
        ONLINE_TEST(test_a_mission_that_is_won_leads_to_the_next),
        ONLINE_TEST(test_a_guest_is_waited_for_while_its_sprites_are_baked),
        ONLINE_TEST(test_a_mismatch_is_told_and_the_run_goes_on),
        ONLINE_TEST(test_a_false_win_that_is_found_at_the_end_gives_way_to_the_truth),
        ONLINE_TEST(test_a_win_that_the_host_never_confirms_does_not_count),
        ONLINE_TEST(test_a_true_win_counts_though_the_host_leaves_in_its_aftermath),
        ONLINE_TEST(test_a_run_that_was_only_caught_up_with_does_not_count),
        ONLINE_TEST(test_a_run_is_recorded_to_a_file_without_the_archive),
        ONLINE_TEST(test_a_victory_that_was_only_guessed_unlocks_nothing),
        ONLINE_TEST(test_one_who_is_turned_away_is_told_why),
        ONLINE_TEST(test_hosting_from_the_lobby_and_back),
        ONLINE_TEST(test_the_address_is_remembered_and_the_password_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
