#include "keeping/person.h"

#include "replay/verify.h"

#include <stdlib.h>

md_app_desc installed;

void install(const char *lua)
{
    installed = driver_desc(lua);
}

void close_game(void)
{
    md_app_destroy(app);
    app = NULL;
}

void open_game(const char *mode)
{
    md_app_desc desc = installed;
    close_game();
    desc.straight = mode != NULL;
    if (mode)
        desc.plan.setup.mode = md_defs_find(desc.defs, MD_KIND_MODE, mode);
    driver_start(desc);
    if (app->top->screen == &md_screen_question)
        md_app_close(app); /* whether to play the tutorial */
}

uint32_t tick_now(void)
{
    return app->match->standing.tick;
}

uint64_t hash_now(void)
{
    return md_world_hash(md_match_world(app->match));
}

static void play_a_tick(void)
{
    static const md_key ways[] = {MD_KEY_W, MD_KEY_D, MD_KEY_S, MD_KEY_A};
    const md_world *world = md_match_world(app->match);
    md_bodies_view bodies = md_view_bodies(world);
    md_vec at = md_view_body(world, md_view_player(world, 0).body).position, aim = {0};
    for (uint32_t row = MD_MAX_PLAYERS; row < bodies.count; row++) {
        md_vec body = {bodies.x[row], bodies.y[row]};
        if (md_distance(body, at) < md_distance(aim, at))
            aim = body;
    }
    md_key way = ways[tick_now() / 50 % MD_COUNT(ways)];
    hold(way, true);
    hold(MD_KEY_MOUSE_LEFT, true);
    if (md_match_cards(app->match, 0))
        md_match_pick(app->match, 0, 0);
    md_app_tick(app, aim);
    hold(way, false);
    hold(MD_KEY_MOUSE_LEFT, false);
}

void play_to(uint32_t tick)
{
    while (tick_now() < tick && !md_match_has_ended(app->match)) {
        if (!md_app_is_fighting(app))
            md_app_resume(app);
        assert_true(tick_now() < 600 * MD_TICK_RATE);
        play_a_tick();
    }
}

void leave_by(const char *button)
{
    if (md_app_is_fighting(app))
        tap(MD_KEY_ESCAPE);
    click(button);
    expect_screen("title");
}

static bool has_stopped_waiting(void)
{
    frame(0);
    return app->top->screen != &md_screen_continuing;
}

void await_continue(void)
{
    WAIT_UNTIL(has_stopped_waiting());
}

void continue_run(void)
{
    click("Continue");
    await_continue();
    assert_true(md_app_in_run(app));
    expect_screen(md_match_has_ended(app->match) ? "results" : "pause");
}

uint32_t count_replays(md_archive_part part)
{
    md_archive_list list = {0};
    md_archive_scan(part, &list);
    free(list.items);
    return list.count;
}

md_archive_entry latest_replay(md_archive_part part)
{
    md_archive_list list = {0};
    md_archive_scan(part, &list);
    assert_true(list.count > 0);
    md_archive_entry latest = list.count ? list.items[0] : (md_archive_entry){0};
    free(list.items);
    return latest;
}

double runs_entered(void)
{
    return md_profile_statistic(app->profile, "", "", "runs");
}

md_replay_summary verified(const char *path)
{
    md_errors errors = {0};
    md_verdict verdict;
    md_replay *replay = md_replay_load(path, &errors);
    expect_silence(&errors);
    assert_true(md_replay_verify(replay, (md_verify_progress){0}, &verdict));
    assert_int_equal(verdict.finding, MD_FOUND_TRUE);
    assert_int_equal(verdict.result.ticks, replay->summary.ticks);
    md_replay_summary summary = replay->summary;
    summary.result = verdict.result;
    md_verdict_free(&verdict);
    md_replay_destroy(replay);
    return summary;
}

md_replay_summary latest_verified(void)
{
    return verified(md_archive_find(latest_replay(MD_ARCHIVE_FINISHED).name).text);
}

legacy legacy_now(void)
{
    static const char *const statistics[][3] = {
        {"", "", "shots"},
        {"", "", "perks"},
        {"", "", "pickups"},
        {"", "", "damage"},
        {"weapon", "pistol", "seconds"},
        {"", "", "deaths"},
    };
    md_board board;
    md_score scores[2];
    expect_equal("runs", runs_entered(), 1);
    expect_equal("tables", md_profile_boards(app->profile, 0, &board, 1), 1);
    expect_equal("scores", md_profile_scores(app->profile, &board, scores, 2), 1);
    md_replay_summary replay = verified(md_archive_find(scores[0].replay).text);
    assert_false(replay.cut_short);
    legacy left = {replay.result.hash, scores[0].ticks, scores[0].score, {0}};
    for (size_t i = 0; i < MD_COUNT(statistics); i++)
        left.statistics[i] = md_profile_statistic(app->profile, statistics[i][0], statistics[i][1],
                                                  statistics[i][2]);
    return left;
}

void expect_legacy(legacy want)
{
    legacy got = legacy_now();
    expect_equal("ticks", got.ticks, want.ticks);
    expect_equal("score", got.score, want.score);
    assert_int_equal(got.hash, want.hash);
    for (size_t i = 0; i < MD_COUNT(got.statistics); i++)
        expect_equal("statistic", got.statistics[i], want.statistics[i]);
    expect_equal("finished", count_replays(MD_ARCHIVE_FINISHED), 1);
    expect_equal("suspended", count_replays(MD_ARCHIVE_SUSPENDED), 0);
}

legacy played_straight(md_report *report)
{
    setenv("MADDER_HOME", scratch_path("straight").text, 1);
    open_game("survival");
    play_to(TO_THE_END);
    legacy left = legacy_now();
    if (report)
        *report = app->match->report;
    close_game();
    setenv("MADDER_HOME", scratch_path(".").text, 1);
    return left;
}
