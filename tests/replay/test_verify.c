/* What verifying finds, and what keeps a run from ranking. */
#include "cli/program.h"
#include "profile/ledger.h"
#include "profile/ranking.h"
#include "replay/forgery.h"

#include <string.h>

#define NAME "run.mdr"
#define PATH (scratch_path(NAME).text)
#define TICKS 600

/* The score is the time, so it rises for as long as the world is stepped. */
#define BUSY                                                                               \
    "creature 'gnat' { body = 'monster', health = 1, reward = 1 } "                        \
    "patch.mode 'bare' { players = 1, score = var.time, every = { { seconds = 1, spawn { " \
    "creature = 'gnat' } } } } "
#define WON_IN_TWO_SECONDS \
    BUSY "patch.mode 'bare' { every = append { { seconds = 2, end_level { won = true } } } } "

static md_verdict verdict_on(const md_replay *replay)
{
    md_verdict verdict;
    assert_true(md_replay_verify(replay, (md_verify_progress){0}, &verdict));
    return verdict;
}

static md_replay *recorded(const char *lua)
{
    fixture f = fixture_with("%s", lua);
    take(&f, PATH, TICKS);
    fixture_destroy(&f);
    return load(NAME);
}

static void test_an_altered_input_is_found_at_the_next_check(void **state)
{
    (void)state;
    md_replay *replay = recorded(BUSY);
    md_input *input = &replay->tape.turns[300].of[0];
    input->move_x = (int8_t)-input->move_x;
    md_verdict verdict = verdict_on(replay);
    assert_int_equal(verdict.finding, MD_FOUND_DIVERGED);
    assert_int_equal(verdict.agreed_tick, 240);
    assert_int_equal(verdict.result.ticks, 360);
    md_verdict_free(&verdict);

    rewrite(replay, NAME);
    assert_int_equal(MADDER("replay", "verify", PATH, "--json"), 1);
    expect_text("madder.err", "first differs at the check of tick 360; it agreed up to tick 240");
    expect_text("madder.out", "{\"kind\": \"hash\", \"tick\": 360, \"agreed_tick\": 240}");
}

static void test_each_false_claim_is_found_even_with_no_hash_on_the_way(void **state)
{
    (void)state;
    md_replay *replay = recorded(BUSY);
    md_replay_result *claim = &replay->summary.result, truth = *claim;
    assert_in_range(truth.score, 9, 10);
    for (uint32_t lie = 0; lie < 10; lie++) {
        *claim = truth;
        claim->score += lie % 5 == 0;
        claim->level += lie % 5 == 1;
        claim->kills += lie % 5 == 2;
        claim->hash += lie % 5 == 3;
        claim->outcome = lie % 5 == 4 ? MD_WON : truth.outcome;
        if (lie == 5)
            replay->tape.check_count = 0;
        md_verdict verdict = verdict_on(replay);
        assert_int_equal(verdict.finding, lie == 8 ? MD_FOUND_DIVERGED : MD_FOUND_FALSE_CLAIM);
        assert_int_equal(verdict.result.score, truth.score);
        md_verdict_free(&verdict);
    }
    *claim = truth;
    claim->score = 1000000;
    rewrite(replay, NAME);
    assert_int_equal(MADDER("replay", "verify", PATH), 1);
    expect_text("madder.err", truth.score == 9 ? "true score is 9" : "true score is 10");
    expect_text("madder.out", "score 1000000");
}

static void test_inputs_after_the_end_raise_no_score(void **state)
{
    (void)state;
    fixture f = fixture_with(WON_IN_TWO_SECONDS);
    md_recorder *recorder = take_open(&f, PATH, NULL);
    md_replay_result ending = {0};
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        md_turn turn = wild_turn(tick);
        md_world_step(f.world, turn.of);
        md_recorder_add_checked(recorder, &turn, md_world_hash(f.world));
        if (ending.outcome == MD_RUNNING)
            ending = md_replay_result_of(f.world);
    }
    take_close(&f, recorder);
    fixture_destroy(&f);

    md_replay *replay = load(NAME);
    assert_true(ending.outcome == MD_WON && replay->summary.result.score > ending.score);
    md_verdict verdict = verdict_on(replay);
    assert_int_equal(verdict.finding, MD_FOUND_FALSE_CLAIM);
    assert_int_equal(verdict.result.score, ending.score);
    assert_int_equal(verdict.ignored_ticks, TICKS - ending.ticks);
    md_verdict_free(&verdict);

    replay->summary.result = ending;
    verdict = verdict_on(replay);
    assert_int_equal(verdict.finding, MD_FOUND_TRUE);
    md_verdict_free(&verdict);
    md_replay_destroy(replay);
}

static void count_report(void *user, uint32_t done, uint32_t total)
{
    uint32_t *last = user;
    assert_true(done >= *last && total == TICKS);
    *last = done;
}

static void test_a_replay_plays_alike_again_and_after_another(void **state)
{
    (void)state;
    md_replay *replays[] = {recorded(BUSY), recorded("")};
    assert_true(replays[0]->summary.result.hash != replays[1]->summary.result.hash);
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t done = 0;
        md_verdict verdict;
        assert_true(
            md_replay_verify(replays[i % 2], (md_verify_progress){count_report, &done}, &verdict));
        assert_int_equal(verdict.finding, MD_FOUND_TRUE);
        assert_int_equal(done, TICKS);
        md_verdict_free(&verdict);
    }
    md_replay_destroy(replays[0]);
    md_replay_destroy(replays[1]);
}

/* With the fixture's own definitions as the base mod, unless `base` is given. MD_BAR_COUNT stands
 * for none. It puts the set-up back as it was at first. */
static void expect_bar(fixture *f, const md_replay_label *label, const md_defs *base, md_bar bar,
                       md_league league)
{
    fixture_restart(f);
    md_recorder *recorder = take_open(f, PATH, label);
    take_play(f, recorder, TICKS);
    take_close(f, recorder);
    md_replay *replay = load(NAME);
    replay->summary.cut_short = bar == MD_BAR_CUT_SHORT;
    replay->summary.result.score += bar == MD_BAR_UNVERIFIED;
    md_verdict verdict = verdict_on(replay);
    md_ranking ranking = md_ranking_of(replay, &verdict, base ? base : f->defs);
    for (md_bar each = 0; each < MD_BAR_COUNT; each++)
        expect_equal(md_bar_names[each].id, ranking.bars[each], each == bar);
    assert_int_equal(ranking.eligible, bar == MD_BAR_COUNT);
    assert_int_equal(ranking.league, league);
    md_verdict_free(&verdict);
    md_replay_destroy(replay);
    f->setup = (md_setup){.mode = f->setup.mode};
}

static void test_the_set_up_bars_a_run_whatever_its_label_says(void **state)
{
    (void)state;
    fixture f = fixture_with(BUSY);
    const md_replay_label clean = {0};
    md_cause gun = fixture_cause(&f, MD_KIND_WEAPON, "gun");
    const char *word = "a";
    expect_bar(&f, &clean, NULL, MD_BAR_COUNT, MD_LEAGUE_STANDARD);
    f.setup.unlocks.items = &gun;
    f.setup.unlocks.count = 1;
    expect_bar(&f, &clean, NULL, MD_BAR_COUNT, MD_LEAGUE_STANDARD);
    f.setup.invulnerable = true;
    expect_bar(&f, &clean, NULL, MD_BAR_INVULNERABLE, MD_LEAGUE_ASSISTED);
    f.setup.gifts.items = &gun;
    f.setup.gifts.count = 1;
    expect_bar(&f, &clean, NULL, MD_BAR_GIFTS, MD_LEAGUE_ASSISTED);
    f.setup.creatures = 3;
    expect_bar(&f, &clean, NULL, MD_BAR_CREATURE_LIMIT, MD_LEAGUE_ASSISTED);
    f.setup.words = (md_texts){&word, 1};
    expect_bar(&f, &clean, NULL, MD_BAR_OWN_WORDS, MD_LEAGUE_MODDED);

    fixture other = fixture_with(BUSY "patch.weapon 'gun' { clip = 6 }");
    expect_bar(&f, &clean, other.defs, MD_BAR_DEFINITIONS, MD_LEAGUE_MODDED);
    fixture_destroy(&other);
    other = fixture_with(BUSY "patch.mode 'bare' { look = { tutorial = true } }");
    expect_bar(&f, &clean, other.defs, MD_BAR_TUTORIAL, MD_LEAGUE_STANDARD);
    fixture_destroy(&other);
    fixture_destroy(&f);
}

static void test_the_label_and_the_file_bar_a_run(void **state)
{
    (void)state;
    fixture f = fixture_with(BUSY);
    expect_bar(&f, &(md_replay_label){.practice = true}, NULL, MD_BAR_PRACTICE, MD_LEAGUE_STANDARD);
    expect_bar(&f, &(md_replay_label){.bots = 1}, NULL, MD_BAR_BOTS, MD_LEAGUE_ASSISTED);
    expect_bar(&f, &(md_replay_label){.mods = "hats"}, NULL, MD_BAR_MODS, MD_LEAGUE_MODDED);
    expect_bar(&f, NULL, NULL, MD_BAR_CUT_SHORT, MD_LEAGUE_STANDARD);
    expect_bar(&f, NULL, NULL, MD_BAR_UNVERIFIED, MD_LEAGUE_STANDARD);

    const md_replay_label daily = {.day = "2031-12-24"};
    for (uint32_t i = 0; i < 3; i++) {
        f.setup.seed = md_daily_seed((md_day){"2031-12-24"}) + (i == 1);
        f.setup.all_unlocked = i != 2;
        expect_bar(&f, &daily, NULL, i ? MD_BAR_NOT_THE_DAILY_RUN : MD_BAR_COUNT,
                   MD_LEAGUE_STANDARD);
    }
    fixture_destroy(&f);
}

static void test_a_mission_must_be_won(void **state)
{
    (void)state;
    for (uint32_t seconds = 1; seconds <= 100; seconds += 99) {
        fixture f = fixture_on("@..",
                               "patch.mode 'bare' { players = 1 } patch.level 'here' {"
                               "  objectives = { { kind = 'survive', seconds = %u } } }",
                               seconds);
        expect_bar(&f, NULL, NULL, seconds == 1 ? MD_BAR_COUNT : MD_BAR_MISSION_NOT_WON,
                   MD_LEAGUE_STANDARD);
        fixture_destroy(&f);
    }
}

static void test_a_run_that_others_join_ranks_in_the_table_that_the_profile_chose(void **state)
{
    (void)state;
    fixture f = fixture_with("patch.mode 'bare' { players = 2 }");
    expect_bar(&f, NULL, NULL, MD_BAR_COUNT, MD_LEAGUE_STANDARD);

    fixture_restart(&f);
    md_ledger *ledger = md_ledger_create(f.defs, &f.setup, "", (md_day){0}, false);
    md_recorder *recorder =
        take_open(&f, PATH, &(md_replay_label){.names = {"First", "Latecomer"}});
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        take_play(&f, recorder, 1);
        md_ledger_watch(ledger, f.world);
    }
    take_close(&f, recorder);
    expect_equal("in the profile", md_ledger_score(ledger, f.world, "").board.players, 2);
    const json_t *said = MADDER_JSON("replay", "verify", PATH);
    expect_equal("by verifying", number_at(said, "most_players"), 2);
    expect_equal("at the start", number_at(json_object_get(said, "setup"), "players"), 1);
    expect_text("madder.out", "Latecomer");
    md_ledger_destroy(ledger);
    fixture_destroy(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_an_altered_input_is_found_at_the_next_check),
        SCRATCH_TEST(test_each_false_claim_is_found_even_with_no_hash_on_the_way),
        SCRATCH_TEST(test_inputs_after_the_end_raise_no_score),
        SCRATCH_TEST(test_a_replay_plays_alike_again_and_after_another),
        SCRATCH_TEST(test_the_set_up_bars_a_run_whatever_its_label_says),
        SCRATCH_TEST(test_the_label_and_the_file_bar_a_run),
        SCRATCH_TEST(test_a_mission_must_be_won),
        SCRATCH_TEST(test_a_run_that_others_join_ranks_in_the_table_that_the_profile_chose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
