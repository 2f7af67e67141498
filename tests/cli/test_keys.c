/* Scripts rely on the keys of --json: one may be added, and none renamed or taken away. Those of
 * the commands that draw, and of scores, are pinned beside their other tests. */
#include "cli/program.h"

#include <string.h>

#define TRIAL_KEYS SUMMARY_KEYS "seconds first_level_up first_enemy_seen tallies "
#define QUARTILE_KEYS "lower_quartile median upper_quartile "
#define REPLAY_KEYS "cut_short bytes unmodified definitions release fingerprint setup label "
#define RESULT_KEYS "ticks hash outcome score level kills "
#define PROBLEM_KEYS "file line message fix "

static const json_t *at(const json_t *object, const char *key)
{
    return json_object_get(object, key);
}

static const json_t *first_of(const json_t *object, const char *key)
{
    return json_array_get(at(object, key), 0);
}

static void test_sim(void **state)
{
    (void)state;
    const json_t *run = MADDER_JSON("sim", "--ticks=600");
    expect_keys(run, "commands.md", TRIAL_KEYS VERDICT_KEYS);
    assert_true(json_is_true(at(run, "ok")));
    expect_keys(at(at(at(run, "tallies"), "weapon"), "pistol"), "commands.md", "damage kills ");
    expect_keys(MADDER_JSON("sim", "--ticks=1", "--level=proving_ground"), "commands.md",
                TRIAL_KEYS "difficulty objective secrets secrets_found failure " VERDICT_KEYS);
    expect_keys(MADDER_JSON("sim", "--ticks=1", "--mode=typing"), "commands.md",
                TRIAL_KEYS "words_a_minute accuracy " VERDICT_KEYS);
}

static void test_many_runs(void **state)
{
    (void)state;
    const json_t *all = MADDER_JSON("sim", "--ticks=600", "--runs=2");
    expect_keys(all, "commands.md", "runs tallies " QUARTILE_KEYS VERDICT_KEYS);
    expect_keys(first_of(all, "runs"), "commands.md", TRIAL_KEYS);
    expect_keys(at(all, "median"), "commands.md",
                "seconds first_level_up first_enemy_seen ticks score level xp kills ");
    const json_t *pistol = at(at(at(all, "tallies"), "weapon"), "pistol");
    expect_keys(pistol, "commands.md", "runs share damage kills ");
    expect_keys(at(pistol, "damage"), "commands.md", "total " QUARTILE_KEYS);
}

static void test_a_killer_is_named_with_its_kind_as_in_the_scores(void **state)
{
    (void)state;
    const char *killer = text_at(MADDER_JSON("sim", "--bot=idle"), "killed_by");
    assert_memory_equal(killer, "creature.", strlen("creature."));
}

static void test_a_success_lists_the_warnings_that_were_told(void **state)
{
    (void)state;
    md_path mod = scratch_mod("busy", "faction 'meek' {}\n"
                                      "mode 'busy' { player = 'player', every = { { group {\n"
                                      "  count = 100000, experience { amount = 1 } } } } }");
    const json_t *run = MADDER_JSON("sim", "--mod", mod.text, "--mode=busy", "--ticks=1");
    assert_true(json_is_true(at(run, "ok")));
    assert_int_equal(json_array_size(at(run, "errors")), 0);
    assert_int_equal(json_array_size(at(run, "warnings")), 2);
    expect_keys(first_of(run, "warnings"), "commands.md", PROBLEM_KEYS);
    expect_equal("line", number_at(first_of(run, "warnings"), "line"), 1);
    assert_non_null(strstr(text_at(json_array_get(at(run, "warnings"), 1), "fix"), "rule_steps"));
}

static void test_a_failure_with_nothing_to_report(void **state)
{
    (void)state;
    static const char *const commands[] = {"dump", "new", "zip"};
    for (size_t i = 0; i < MD_COUNT(commands); i++) {
        assert_int_equal(MADDER("mod", commands[i], "/dev/null/mod", "--json"), 1);
        const json_t *answer = output_as_json(0);
        expect_keys(answer, "commands.md", VERDICT_KEYS);
        expect_keys(first_of(answer, "errors"), "commands.md", PROBLEM_KEYS);
    }
}

static void test_sound(void **state)
{
    (void)state;
    expect_keys(MADDER_JSON("sound", "--only=spit", "--out", scratch_path("a.wav").text),
                "commands.md", "seconds peak_db mean_db out " VERDICT_KEYS);
}

static void test_bench(void **state)
{
    (void)state;
    expect_keys(MADDER_JSON("bench", "--creatures=10", "--ticks=1"), "performance.md",
                "creatures ticks tick_ms_mean tick_ms_p99 tick_ms_max ns_per_creature phase_ms "
                "sprite_list_ms hash_ms admit_ms rollback_ms spacing spacing_p5 spacing_heart "
                "kills most_kills projectiles under_status state_bytes peak_bytes kernels "
                "hash " VERDICT_KEYS);
}

static void test_host(void **state)
{
    (void)state;
    expect_keys(MADDER_JSON("host", "--headless", "--bind=127.0.0.1", "--port=0", "--players=1",
                            "--ticks=1"),
                "commands.md",
                SUMMARY_KEYS
                "player rollbacks mismatches repairs bytes_sent bytes_received " VERDICT_KEYS);
}

static void test_replays(void **state)
{
    (void)state;
    md_path replay = scratch_path("run.mdr");
    assert_int_equal(MADDER("sim", "--ticks=1", "--record", replay.text), 0);
    const json_t *info = MADDER_JSON("replay", "info", replay.text);
    expect_keys(info, "replays.md", "mode map seed " RESULT_KEYS REPLAY_KEYS VERDICT_KEYS);
    expect_keys(at(info, "setup"), "replays.md",
                "rules map difficulty players invulnerable creatures words all_unlocked unlocks "
                "gifts ");
    expect_keys(at(info, "label"), "replays.md", "date version day mods players practice online ");
    expect_keys(first_of(at(info, "label"), "players"), "replays.md", "name bot ");

    const json_t *verdict = MADDER_JSON("replay", "verify", replay.text);
    expect_keys(verdict, "replays.md",
                SUMMARY_KEYS REPLAY_KEYS
                "checks ignored_ticks mismatch claimed most_players league "
                "eligible reasons " VERDICT_KEYS);
    expect_keys(at(verdict, "claimed"), "replays.md", RESULT_KEYS);
}

static void test_mods(void **state)
{
    (void)state;
    md_path mod = scratch_path("fresh"), zip = scratch_path("fresh.zip");
    expect_keys(MADDER_JSON("mod", "new", mod.text), "commands.md",
                "path id weapon files " VERDICT_KEYS);
    expect_keys(MADDER_JSON("mod", "check", mod.text), "commands.md", "definitions " VERDICT_KEYS);
    expect_keys(MADDER_JSON("mod", "zip", mod.text, "--out", zip.text), "commands.md",
                "out id version files " VERDICT_KEYS);

    const json_t *tested = MADDER_JSON("mod", "test", mod.text);
    expect_keys(tested, "testing.md", "tests passed failed " VERDICT_KEYS);
    expect_keys(first_of(tested, "tests"), "testing.md", "name file line " VERDICT_KEYS);

    const json_t *why = MADDER_JSON("mod", "dump", "--why=weapon.pistol.clip");
    expect_keys(why, "modding.md", "path value default history " VERDICT_KEYS);
    expect_keys(first_of(why, "history"), "modding.md", "mod file line value ");
}

static void test_a_dump_holds_nothing_but_definitions(void **state)
{
    (void)state;
    const char *script = "\"$0\" mod dump --json | tail -c 7";
    assert_int_equal(process_run("sh", WORDS("sh", "-c", script, MD_PROGRAM)), 0);
    assert_string_equal(scratch_text("sh.out"), "}\n }\n}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_sim),
        SCRATCH_TEST(test_many_runs),
        SCRATCH_TEST(test_a_killer_is_named_with_its_kind_as_in_the_scores),
        SCRATCH_TEST(test_a_success_lists_the_warnings_that_were_told),
        SCRATCH_TEST(test_a_failure_with_nothing_to_report),
        SCRATCH_TEST(test_sound),
        SCRATCH_TEST(test_bench),
        SCRATCH_TEST(test_host),
        SCRATCH_TEST(test_replays),
        SCRATCH_TEST(test_mods),
        SCRATCH_TEST(test_a_dump_holds_nothing_but_definitions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
