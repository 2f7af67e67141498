/* madder sim: its JSON, its event log and its options. */
#include "cli/program.h"

#include "sim/types.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash_of(const json_t *run)
{
    assert_int_equal(strspn(text_at(run, "hash"), "0123456789abcdef"), 16);
    return strtoull(text_at(run, "hash"), NULL, 16);
}

static void test_a_whole_run_ends_in_death_and_its_counts_add_up(void **state)
{
    (void)state;
    const json_t *run = MADDER_JSON("sim", "--mode", "survival", "--seed", "1");
    assert_string_equal(text_at(run, "outcome"), "dead");
    assert_true(number_at(run, "ticks") > 600);
    assert_true(number_at(run, "level") > 1);
    assert_true(number_at(run, "kills") > 0);
    expect_equal("score", number_at(run, "score"), number_at(run, "xp"));
    expect_equal("spawned", number_at(run, "spawned"),
                 number_at(run, "kills") + number_at(run, "alive"));
    assert_string_equal(scratch_text("madder.err"), "");
}

static void test_ticks_stops_a_run_early(void **state)
{
    (void)state;
    const json_t *run = MADDER_JSON("sim", "--ticks=90");
    assert_string_equal(text_at(run, "outcome"), "running");
    expect_equal("ticks", number_at(run, "ticks"), 90);
    expect_equal("no ticks", number_at(MADDER_JSON("sim", "--ticks", "0"), "ticks"), 0);

    assert_int_equal(MADDER("sim", "--ticks", "90", "--seed", "18446744073709551615"), 0);
    expect_text("madder.out", "survival, seed 18446744073709551615: running at 0:01 (90 ticks)");
}

static void test_a_missions_summary_names_the_mission_and_not_its_mode(void **state)
{
    (void)state;
    assert_int_equal(MADDER("sim", "--ticks=1", "--level=proving_ground"), 0);
    expect_text("madder.out", "proving_ground, seed 1: running");
}

static void test_each_run_option_reaches_the_run(void **state)
{
    (void)state;
    static const struct {
        const char *flag;
        bool changes;
    } cases[] = {
        {"--seed=1", false},     {"--kernels=portable", false}, {"--seed=2", true},
        {"--players=2", true},   {"--bot=idle", true},          {"--give=shotgun", true},
        {"--give=shield", true}, {"--give=status.speed", true},
    };
    uint64_t plain = hash_of(MADDER_JSON("sim", "--ticks=300"));
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        uint64_t hash = hash_of(MADDER_JSON("sim", "--ticks=300", cases[i].flag));
        expect_equal(cases[i].flag, hash != plain, cases[i].changes);
    }
}

static void test_a_mission_reports_its_difficulty_its_secrets_and_why_it_failed(void **state)
{
    (void)state;
    md_path mod =
        scratch_mod("late", "require('base:campaign.parts').mission 'late' {\n"
                            "  map = '@.$.X', legend = { ['$'] = { area = 'secret' } },\n"
                            "  objectives = { { kind = 'survive', seconds = 9, time_limit = 1,\n"
                            "    failure = 'Too \"late\".' } } }\n");
    const json_t *run = MADDER_JSON("sim", "--mod", mod.text, "--level=late", "--difficulty=hard");
    assert_string_equal(text_at(run, "difficulty"), "hard");
    expect_equal("ticks", number_at(run, "ticks"), 60);
    expect_equal("objective", number_at(run, "objective"), 1);
    expect_equal("secrets", number_at(run, "secrets"), 1);
    assert_string_equal(text_at(json_object_get(run, "failure"), "reason"), "time");
    assert_string_equal(text_at(json_object_get(run, "failure"), "text"), "Too \"late\".");

    assert_int_equal(MADDER("sim", "--level=proving_ground", "--difficulty=hrad"), 1);
    expect_text("madder.err", "Did you mean \"hard\"?");
    assert_int_equal(MADDER("sim", "--difficulty=hard"), 1);
    expect_text("madder.err", "mode \"survival\" has no difficulty");
}

static void test_a_level_brings_its_mode_unless_one_is_named(void **state)
{
    (void)state;
    md_path mod =
        scratch_mod("levels", "mode 'visit' { player = 'player', weapon = 'pistol' }\n"
                              "local legend = { { sign = '.' } }\n"
                              "level 'hall' { mode = 'visit', map = '...', legend = legend }\n"
                              "level 'yard' { map = '...', legend = legend }\n");
    static const struct {
        const char *level, *flag, *mode;
    } cases[] = {
        {"hall", "--seed=1", "visit"},
        {"hall", "--mode=survival", "survival"},
        {"yard", "--seed=1", "survival"},
        {"yard", "--mode=visit", "visit"},
    };
    for (size_t i = 0; i < MD_COUNT(cases); i++) {
        const json_t *run = MADDER_JSON("sim", "--ticks=1", "--mod", mod.text, "--level",
                                        cases[i].level, cases[i].flag);
        assert_string_equal(text_at(run, "mode"), cases[i].mode);
    }

    assert_int_equal(MADDER("sim", "--mod", mod.text, "--level", "hal"), 1);
    expect_text("madder.err", "unknown level \"hal\"");
    expect_text("madder.err", "Did you mean \"hall\"?");
}

static void test_an_invulnerable_player_outlives_a_mortal_one(void **state)
{
    (void)state;
    assert_string_equal(text_at(MADDER_JSON("sim", "--bot=idle", "--ticks=3600"), "outcome"),
                        "dead");
    const json_t *run = MADDER_JSON("sim", "--bot=idle", "--ticks=3600", "--invulnerable");
    assert_string_equal(text_at(run, "outcome"), "running");
}

static void test_a_run_that_cannot_end_is_stopped(void **state)
{
    (void)state;
    md_path mod =
        scratch_mod("calm", "mode 'calm' { player = 'player', limits = {creatures = 1} }");
    const json_t *run = MADDER_JSON("sim", "--mod", mod.text, "--mode=calm", "--bot=idle");
    expect_equal("ticks", number_at(run, "ticks"), 60 * 60 * 60);
    expect_text("madder.err", "--ticks");
}

static void test_runs_are_the_single_runs_in_order_with_their_median(void **state)
{
    (void)state;
    static const char *const seeds[] = {"5", "6", "7"};
    uint64_t hashes[MD_COUNT(seeds)];
    float ticks[MD_COUNT(seeds)];
    for (size_t i = 0; i < MD_COUNT(seeds); i++) {
        const json_t *run = MADDER_JSON("sim", "--bot=idle", "--seed", seeds[i]);
        hashes[i] = hash_of(run);
        ticks[i] = (float)number_at(run, "ticks");
    }
    const json_t *all = MADDER_JSON("sim", "--bot=idle", "--seed=5", "--runs=3");
    const json_t *runs = json_object_get(all, "runs");
    assert_int_equal(json_array_size(runs), MD_COUNT(seeds));
    for (size_t i = 0; i < MD_COUNT(seeds); i++)
        assert_int_equal(hash_of(json_array_get(runs, i)), hashes[i]);
    expect_equal("median", number_at(json_object_get(all, "median"), "ticks"),
                 md_clamp(ticks[0], md_min(ticks[1], ticks[2]), md_max(ticks[1], ticks[2])));

    all = MADDER_JSON("sim", "--ticks=1", "--runs=1");
    assert_int_equal(json_array_size(json_object_get(all, "runs")), 1);
}

static void test_events_are_json_lines_that_agree_with_the_summary(void **state)
{
    (void)state;
    md_path log = scratch_path("ход игры.jsonl");
    const json_t *run = MADDER_JSON("sim", "--ticks=1200", "--events", log.text);
    uint32_t deaths = 0;
    double last_tick = 0.0;
    for (const char *line = scratch_text("ход игры.jsonl"); *line; line = strchr(line, '\n') + 1) {
        json_t *event = json_loadb(line, strcspn(line, "\n"), JSON_REJECT_DUPLICATES, NULL);
        expect_between("tick", number_at(event, "tick"), last_tick, 1200);
        last_tick = number_at(event, "tick");
        if (strcmp(text_at(event, "type"), "death") == 0)
            deaths += strcmp(text_at(event, "creature"), "player") != 0;
        json_decref(event);
    }
    assert_true(deaths > 0);
    expect_equal("deaths", deaths, number_at(run, "kills"));
    expect_text("ход игры.jsonl", "\"cause\": {\"weapon\": \"pistol\"}");
}

static void test_the_manual_lists_every_type_of_event(void **state)
{
    (void)state;
    const char *manual = MD_SOURCE_DIR "/docs/commands.md";
    assert_int_equal(process_run("table", WORDS("sed", "-n", "/^### Events/,$p", manual)), 0);
    for (md_event_kind kind = MD_EVENT_SPAWN; kind < MD_EVENT_KIND_COUNT; kind++) {
        char quoted[32];
        snprintf(quoted, sizeof quoted, "`%s`", md_event_name(kind));
        expect_text("table.out", quoted);
    }
}

static void test_an_overrun_is_reported_once(void **state)
{
    (void)state;
    md_path mod = scratch_mod("busy", "mode 'busy' { player = 'player', every = { { group {\n"
                                      "  count = 100000, experience { amount = 1 } } } } }");
    assert_int_equal(MADDER("sim", "--mod", mod.text, "--mode=busy", "--ticks=5", "--runs=3"), 0);
    const char *first = strstr(scratch_text("madder.err"), "\"busy\" went over");
    assert_non_null(first);
    assert_null(strstr(first + 1, "\"busy\" went over"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_whole_run_ends_in_death_and_its_counts_add_up),
        SCRATCH_TEST(test_ticks_stops_a_run_early),
        SCRATCH_TEST(test_a_missions_summary_names_the_mission_and_not_its_mode),
        SCRATCH_TEST(test_each_run_option_reaches_the_run),
        SCRATCH_TEST(test_a_level_brings_its_mode_unless_one_is_named),
        SCRATCH_TEST(test_a_mission_reports_its_difficulty_its_secrets_and_why_it_failed),
        SCRATCH_TEST(test_an_invulnerable_player_outlives_a_mortal_one),
        SCRATCH_TEST(test_a_run_that_cannot_end_is_stopped),
        SCRATCH_TEST(test_runs_are_the_single_runs_in_order_with_their_median),
        SCRATCH_TEST(test_events_are_json_lines_that_agree_with_the_summary),
        SCRATCH_TEST(test_the_manual_lists_every_type_of_event),
        SCRATCH_TEST(test_an_overrun_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
